// Package lower takes MLIR into the algebra, and raises it back. What each op means
// and how each node is written, it learns from a [Table] of dialects.
//
// Each block of a program becomes one e-graph. Ops that may have effects stay
// outside it, in order: their results are leaves, and their operands are roots.
// Every other op gets a class, and where we understand the op, the class holds
// its view: the op restated in the algebra.
//
//	%s = tensor.extract_slice %x[2, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
//
// has the view reshape(slice(x, [2, 0], [1, 8], [1, 1]), [8]). Rules see only
// views. The extractor also sees the op as it was written, which wins ties, so
// what no rule improves keeps its bytes.
package lower
