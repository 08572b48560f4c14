// Package extract finds the cheapest acyclic term in an e-graph, paying once
// for what is shared.
//
// It knows an e-graph only as a [Problem]: classes, nodes with costs, and
// roots. Suppose that a root needs a and b, where each can be computed directly
// for 3, or for 1 from a class s that costs 3. Alone, neither gains from s;
// together they cost 5 instead of 6. [Greedy] chooses class by class and misses
// that. [Search], the one to use, finds it, and says whether it has proved its
// answer optimal. [ILP] asks an outside solver, as a second opinion.
//
// The problem is NP-hard, but the e-graphs of programs are long and narrow.
// Search removes what cannot be in an optimum, cuts the rest into independent
// parts, and solves each by dynamic programming, which takes linear time at a
// fixed width. Parts too wide for that get local search and a lower bound.
//
// Costs are compared as integers, in the finest binary unit at which the
// dearest nodes of all classes sum to less than 2^61. So a tie-break of 2^-12
// counts exactly beside a total of up to 2^49.
//
// A [Document] reads and writes a Problem as egraph-serialize JSON.
package extract
