// TOSA has no tensors without elements, so the slice must not move above the addition.
func.func @f(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>) -> tensor<0x4xf32> {
  %s = tosa.add %a, %b : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  %r = tensor.extract_slice %s[0,0][0,4][1,1] : tensor<4x4xf32> to tensor<0x4xf32>
  return %r : tensor<0x4xf32>
}
