// Package egraph is an e-graph for any language: hash-consing, deferred
// rebuilding, analyses, incremental matching and saturation under limits.
//
// An e-graph holds many equal terms at once. A node is a head applied to
// classes, and a class is a set of nodes that are all equal. Adding f(a) and
// f(b) makes four classes. After a union of a and b, and a rebuild, two are
// left: congruence has found that f(a) and f(b) are one node.
//
// The package never looks inside a head. A language numbers its operators,
// asks for a [Head] for each operator and payload that it meets ("transpose by
// [1, 0]"), and keeps the payloads in a table of its own. Patterns name
// operators, and a [Rule] reads the payloads of the nodes that it matched.
// A language without payloads needs only [Graph.Rewrite], and one of
// s-expressions is better served by the package eqsat.
//
// After [Graph.Record], the graph keeps the reason for each union, and
// [Graph.Explain] says why two terms are equal.
//
// A graph is not safe for concurrent use, even by readers. Graphs share nothing.
// [Runner.Parallel] puts a second processor to work inside one graph.
package egraph
