// Package explain says why an optimization gave its result, and why not another.
//
// The engine keeps no proofs. While it runs, a [log] notes both sides of every
// match. Afterwards, [proofs] turns each class into a small graph: its nodes,
// and the matches as moves between them.
//
// A [replay] then rewrites the input in place, as a pass would. It takes the
// classes of the output, users first, and for each has a [planner] find a route
// from the node that the program has to the one that was extracted. A move may
// need the operands in some shape, which takes routes in their classes in turn.
// The [program] is a DAG throughout, so a shared value is rewritten once.
//
// [WhyNot] needs no replay: it matches rules against the saturated e-graph.
package explain
