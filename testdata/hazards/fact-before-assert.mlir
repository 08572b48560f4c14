// The addition shows that the slice is whole, but only once the assertion has passed.
func.func private @width(%t: tensor<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %d = tensor.dim %t, %c0 : tensor<?xf32>
  return %d : index
}
func.func @f(%x: tensor<8xf32>, %n: index) -> tensor<8xf32> {
  %c8 = arith.constant 8 : index
  %s = tensor.extract_slice %x[0][%n][1] : tensor<8xf32> to tensor<?xf32>
  %w = call @width(%s) : (tensor<?xf32>) -> index
  %ok = arith.cmpi eq, %w, %c8 : index
  cf.assert %ok, "sizes differ"
  %e = tensor.empty() : tensor<8xf32>
  %r = linalg.add ins(%s, %x : tensor<?xf32>, tensor<8xf32>) outs(%e : tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}
