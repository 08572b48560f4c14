func.func @f(%x: tensor<?x4xf32>, %y: tensor<2x3xf32>) -> (tensor<?xf32>, tensor<3x2xf32>) {
  %zero = arith.constant 0.0 : f32
  %p = tensor.pad %x low[1, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x4xf32> to tensor<?x4xf32>
  %r = tensor.collapse_shape %p [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %k = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %c = tensor.concat dim(0) %y, %k : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  %s = tensor.extract_slice %c[1, 0] [2, 3] [1, 1] : tensor<4x3xf32> to tensor<2x3xf32>
  %e = tensor.empty() : tensor<3x2xf32>
  %t = linalg.transpose ins(%s : tensor<2x3xf32>) outs(%e : tensor<3x2xf32>) permutation = [1, 0]
  %n = linalg.negf ins(%t : tensor<3x2xf32>) outs(%e : tensor<3x2xf32>) -> tensor<3x2xf32>
  return %r, %n : tensor<?xf32>, tensor<3x2xf32>
}
