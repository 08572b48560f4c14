// Package tensor is the algebra that rules rewrite, and the way into and out
// of it.
//
// Each block of a program becomes one e-graph. Ops that may have effects stay
// outside it, in order: their results are leaves, and their operands are roots.
// Every other op gets a class, and where we understand the op, the class holds
// its view: the op restated in a small algebra that serves all dialects.
//
//	%s = tensor.extract_slice %x[2, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
//
// has the view reshape(slice(x, [2, 0], [1, 8], [1, 1]), [8]). Rules see only
// views. The extractor also sees the op as it was written, at a slightly lower
// price, so what no rule improves keeps its bytes.
//
// An op of the algebra has one file, which holds its parameters, the views that
// lead to it, its type, its traffic, its value on constants and its spellings.
package tensor
