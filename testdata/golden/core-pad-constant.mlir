// A pad of a constant is a constant.
func.func @core_pad_constant() -> tensor<4x4xi32> {
  %cst = arith.constant dense<[[0, 0, 0, 0], [0, 6, 7, 0], [0, 8, 9, 0], [0, 0, 0, 0]]> : tensor<4x4xi32>
  return %cst : tensor<4x4xi32>
}
