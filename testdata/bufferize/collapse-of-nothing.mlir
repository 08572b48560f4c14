// A collapse of 0x? into ? is valid on tensors, but not on buffers.
func.func @f(%x: tensor<?x0xf32>) -> tensor<5x0x1x5xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?x0xf32>
  %empty = tensor.empty(%n) : tensor<0x?xf32>
  %turned = linalg.transpose ins(%x : tensor<?x0xf32>) outs(%empty : tensor<0x?xf32>) permutation = [1, 0] {kept}
  %shape = arith.constant dense<[5, 0, 1, 5]> : tensor<4xindex>
  %r = tensor.reshape %turned(%shape) : (tensor<0x?xf32>, tensor<4xindex>) -> tensor<5x0x1x5xf32>
  return %r : tensor<5x0x1x5xf32>
}
