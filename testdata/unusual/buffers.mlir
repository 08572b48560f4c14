// The copy is how the loop updates its value in place.
// expect: linalg.copy ins(%m
func.func @f(%x: tensor<4x8xf32>, %o: tensor<4x8xf32>, %n: index) -> tensor<4x8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %o) -> tensor<4x8xf32> {
    %e = tensor.empty() : tensor<4x8xf32>
    %m = linalg.add ins(%a, %x : tensor<4x8xf32>, tensor<4x8xf32>) outs(%e : tensor<4x8xf32>) -> tensor<4x8xf32>
    %c = linalg.copy ins(%m : tensor<4x8xf32>) outs(%a : tensor<4x8xf32>) -> tensor<4x8xf32>
    scf.yield %c : tensor<4x8xf32>
  }
  return %r : tensor<4x8xf32>
}
// -----
// The copy saves what is about to be overwritten.
// expect: return %old, %new
func.func @f(%x: tensor<4x8xf32>, %y: tensor<4x8xf32>) -> (tensor<4x8xf32>, tensor<4x8xf32>) {
  %e = tensor.empty() : tensor<4x8xf32>
  %old = linalg.copy ins(%x : tensor<4x8xf32>) outs(%e : tensor<4x8xf32>) -> tensor<4x8xf32>
  %new = bufferization.materialize_in_destination %y in %x : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
  return %old, %new : tensor<4x8xf32>, tensor<4x8xf32>
}
// -----
// Two destinations stay apart.
// expect: %b in %e2
func.func @f(%x: tensor<4x8xf32>) -> (tensor<4x8xf32>, tensor<4x8xf32>) {
  %e1 = tensor.empty() : tensor<4x8xf32>
  %e2 = tensor.empty() : tensor<4x8xf32>
  %e3 = tensor.empty() : tensor<4x8xf32>
  %e4 = tensor.empty() : tensor<4x8xf32>
  %a = linalg.exp ins(%x : tensor<4x8xf32>) outs(%e3 : tensor<4x8xf32>) -> tensor<4x8xf32>
  %b = linalg.abs ins(%x : tensor<4x8xf32>) outs(%e4 : tensor<4x8xf32>) -> tensor<4x8xf32>
  %p = bufferization.materialize_in_destination %a in %e1 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
  %q = bufferization.materialize_in_destination %b in %e2 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
  return %p, %q : tensor<4x8xf32>, tensor<4x8xf32>
}
// -----
// The copy reads memory before the store.
// expect: return %old
func.func @f(%y: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9.0 : f32
  %m = memref.alloc() : memref<4xf32>
  bufferization.materialize_in_destination %y in writable %m : (tensor<4xf32>, memref<4xf32>) -> ()
  %x = bufferization.to_tensor %m restrict : memref<4xf32> to tensor<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %old = linalg.copy ins(%x : tensor<4xf32>) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  memref.store %nine, %m[%c0] : memref<4xf32>
  return %old : tensor<4xf32>
}
// -----
// Around the ops that must stay, the rest is optimized.
// expect-not: linalg.transpose
// expect: ins(%a, %x : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a :
func.func @f(%x: tensor<4x4xf32>, %o: tensor<4x4xf32>, %n: index) -> tensor<4x4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %o) -> tensor<4x4xf32> {
    %e = tensor.empty() : tensor<4x4xf32>
    %t = linalg.transpose ins(%x : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) permutation = [1, 0]
    %u = linalg.transpose ins(%t : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) permutation = [1, 0]
    %m = linalg.add ins(%a, %u : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
    scf.yield %m : tensor<4x4xf32>
  }
  return %r : tensor<4x4xf32>
}
// -----
// A concat would move as much as these inserts, and some back ends take far longer for it.
// expect-not: tensor.concat
func.func @roll(%x: tensor<8x1xf32>, %y: tensor<8x7xf32>) -> tensor<8x8xf32> {
  %e = tensor.empty() : tensor<8x8xf32>
  %a = tensor.insert_slice %x into %e[0, 0] [8, 1] [1, 1] : tensor<8x1xf32> into tensor<8x8xf32>
  %b = tensor.insert_slice %y into %a[0, 1] [8, 7] [1, 1] : tensor<8x7xf32> into tensor<8x8xf32>
  return %b : tensor<8x8xf32>
}
