// Package algebra is the language that rules rewrite: a few ops on tensors that serve all dialects.
//
// An op has one file, which holds its parameters, its type, its work and its
// value on constants. How it is read from MLIR and written back is the business
// of each dialect. The only MLIR ops named here are the scalar steps of a [Body].
//
// A [Graph] is an e-graph of such ops. To build slice(x, [2], [4], [1]) in it,
// Make checks the node and returns a draft, and Commit or Equate adds that.
package algebra
