func.func @two_heads(%x: tensor<64x512xf32>, %v: tensor<512x4xf32>, %w: tensor<512x4xf32>) -> (tensor<64x4xf32>, tensor<64x4xf32>) {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<64x4xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<64x4xf32>) -> tensor<64x4xf32>
  %a = linalg.matmul ins(%x, %v : tensor<64x512xf32>, tensor<512x4xf32>) outs(%init : tensor<64x4xf32>) -> tensor<64x4xf32>
  %b = linalg.matmul ins(%x, %w : tensor<64x512xf32>, tensor<512x4xf32>) outs(%init : tensor<64x4xf32>) -> tensor<64x4xf32>
  return %a, %b : tensor<64x4xf32>, tensor<64x4xf32>
}
