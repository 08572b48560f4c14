// The reshape changes no size, but it closes the gaps of the slice. Without it, each collapse would copy.
func.func @f(%x: tensor<4x9xf32>, %n: index) -> tensor<4x6xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %view = tensor.extract_slice %x[0, 0] [4, 6] [1, 1] : tensor<4x9xf32> to tensor<4x6xf32>
  %shape = arith.constant dense<[4, 6]> : tensor<2xindex>
  %dense = tensor.reshape %view(%shape) : (tensor<4x6xf32>, tensor<2xindex>) -> tensor<4x6xf32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %dense) -> (tensor<4x6xf32>) {
    %split = tensor.expand_shape %t [[0, 1], [2]] output_shape [2, 2, 6] : tensor<4x6xf32> into tensor<2x2x6xf32>
    %new = linalg.exp ins(%split : tensor<2x2x6xf32>) outs(%split : tensor<2x2x6xf32>) -> tensor<2x2x6xf32>
    %next = tensor.collapse_shape %new [[0, 1], [2]] : tensor<2x2x6xf32> into tensor<4x6xf32>
    scf.yield %next : tensor<4x6xf32>
  }
  return %r : tensor<4x6xf32>
}
