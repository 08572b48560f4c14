// Casts fold into a destination-style op. Its result follows the destination's type, and is cast back.
func.func @core_cast_matmul(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %c: tensor<2x4xf32>) -> tensor<?x?xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  %cast = tensor.cast %0 : tensor<2x4xf32> to tensor<?x?xf32>
  return %cast : tensor<?x?xf32>
}
