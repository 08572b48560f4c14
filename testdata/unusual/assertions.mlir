// The reshape needs %n to be 8, but only once the assertion has passed.
// expect: call @width(%s)
func.func private @width(%t: tensor<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %d = tensor.dim %t, %c0 : tensor<?xf32>
  return %d : index
}
func.func @f(%x: tensor<8xf32>, %n: index) -> tensor<2x4xf32> {
  %c8 = arith.constant 8 : index
  %s = tensor.extract_slice %x[0][%n][1] : tensor<8xf32> to tensor<?xf32>
  %w = call @width(%s) : (tensor<?xf32>) -> index
  %ok = arith.cmpi eq, %w, %c8 : index
  cf.assert %ok, "sizes differ"
  %sh = arith.constant dense<[2, 4]> : tensor<2xindex>
  %r = tensor.reshape %s(%sh) : (tensor<?xf32>, tensor<2xindex>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
// -----
// A call may assert, too.
// expect: call @demand(%s)
func.func private @demand(%t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %d = tensor.dim %t, %c0 : tensor<?xf32>
  %ok = arith.cmpi eq, %d, %c8 : index
  cf.assert %ok, "sizes differ"
  return
}
func.func @f(%x: tensor<8xf32>, %n: index) -> tensor<2x4xf32> {
  %s = tensor.extract_slice %x[0][%n][1] : tensor<8xf32> to tensor<?xf32>
  call @demand(%s) : (tensor<?xf32>) -> ()
  %sh = arith.constant dense<[2, 4]> : tensor<2xindex>
  %r = tensor.reshape %s(%sh) : (tensor<?xf32>, tensor<2xindex>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
// -----
// The early quotients are part of the late ones, which may trap until the assertion has passed.
// expect: %early = arith.divui %xs, %ys
func.func @f(%x: tensor<8xi32>, %y: tensor<8xi32>, %ok: i1) -> (tensor<6xi32>, tensor<8xi32>) {
  %xs = tensor.extract_slice %x[0][6][1] : tensor<8xi32> to tensor<6xi32>
  %ys = tensor.extract_slice %y[0][6][1] : tensor<8xi32> to tensor<6xi32>
  %early = arith.divui %xs, %ys : tensor<6xi32>
  cf.assert %ok, "a divisor is 0"
  %late = arith.divui %x, %y : tensor<8xi32>
  %part = tensor.extract_slice %late[0][6][1] : tensor<8xi32> to tensor<6xi32>
  %sum = arith.addi %early, %part : tensor<6xi32>
  return %sum, %late : tensor<6xi32>, tensor<8xi32>
}
