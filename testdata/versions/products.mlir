// Transposes that a product can absorb, under one name or another.
func.func @matmul(%x: tensor<8x16xf32>, %w: tensor<4x16xf32>, %sum: tensor<8x4xf32>) -> tensor<8x4xf32> {
  %e = tensor.empty() : tensor<16x4xf32>
  %t = linalg.transpose ins(%w : tensor<4x16xf32>) outs(%e : tensor<16x4xf32>) permutation = [1, 0]
  %y = linalg.matmul ins(%x, %t : tensor<8x16xf32>, tensor<16x4xf32>) outs(%sum : tensor<8x4xf32>) -> tensor<8x4xf32>
  return %y : tensor<8x4xf32>
}
func.func @batch(%x: tensor<2x16x8xi8>, %w: tensor<2x16x4xi8>, %sum: tensor<2x8x4xi32>) -> tensor<2x8x4xi32> {
  %e = tensor.empty() : tensor<2x8x16xi8>
  %t = linalg.transpose ins(%x : tensor<2x16x8xi8>) outs(%e : tensor<2x8x16xi8>) permutation = [0, 2, 1]
  %y = linalg.batch_matmul ins(%t, %w : tensor<2x8x16xi8>, tensor<2x16x4xi8>) outs(%sum : tensor<2x8x4xi32>) -> tensor<2x8x4xi32>
  return %y : tensor<2x8x4xi32>
}
