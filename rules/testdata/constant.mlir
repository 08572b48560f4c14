// expect: fold_constants
func.func @f() -> (tensor<4x5xi32>) {
  %0 = arith.constant dense<0> : tensor<4x9xi32>
  %1 = tensor.extract_slice %0[0, 0] [4, 5] [1, 2] : tensor<4x9xi32> to tensor<4x5xi32>
  return %1 : tensor<4x5xi32>
}
