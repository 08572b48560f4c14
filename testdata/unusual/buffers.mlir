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
// -----
// A callee may do the update in place.
// expect: return %u
func.func private @step(%p: tensor<4x4xf32>, %q: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %e = tensor.empty() : tensor<4x4xf32>
  %m = linalg.add ins(%p, %q : tensor<4x4xf32>, tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  %u = linalg.copy ins(%m : tensor<4x4xf32>) outs(%p : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %u : tensor<4x4xf32>
}
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %y) -> tensor<4x4xf32> {
    %n = func.call @step(%a, %x) : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    scf.yield %n : tensor<4x4xf32>
  }
  return %r : tensor<4x4xf32>
}
// -----
// Or save what is then stored to.
// expect: return %u
func.func private @clone(%p: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %e = tensor.empty() : tensor<4x4xf32>
  %u = linalg.copy ins(%p : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %u : tensor<4x4xf32>
}
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9.0 : f32
  %m = memref.alloc() : memref<4x4xf32>
  bufferization.materialize_in_destination %y in writable %m : (tensor<4x4xf32>, memref<4x4xf32>) -> ()
  %t = bufferization.to_tensor %m restrict : memref<4x4xf32> to tensor<4x4xf32>
  %r = func.call @clone(%t) : (tensor<4x4xf32>) -> tensor<4x4xf32>
  memref.store %nine, %m[%c0,%c1] : memref<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
// Or look at the memory.
// expect: return %r
func.func private @view(%m: memref<4x4xf32>) -> tensor<4x4xf32> {
  %t = bufferization.to_tensor %m restrict : memref<4x4xf32> to tensor<4x4xf32>
  return %t : tensor<4x4xf32>
}
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9.0 : f32
  %m = memref.alloc() : memref<4x4xf32>
  bufferization.materialize_in_destination %y in writable %m : (tensor<4x4xf32>, memref<4x4xf32>) -> ()
  %t = func.call @view(%m) : (memref<4x4xf32>) -> tensor<4x4xf32>
  %e = tensor.empty() : tensor<4x4xf32>
  %r = linalg.copy ins(%t : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  memref.store %nine, %m[%c0,%c1] : memref<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
// Or save a destination.
// expect: return %u
func.func private @clone(%p: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %e = tensor.empty() : tensor<4x4xf32>
  %u = linalg.copy ins(%p : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %u : tensor<4x4xf32>
}
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %o = func.call @clone(%x) : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %r = bufferization.materialize_in_destination %y in %x : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  return %o, %r : tensor<4x4xf32>, tensor<4x4xf32>
}
// -----
// A buffer may come through a branch.
// expect: return %r
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9.0 : f32
  %m = memref.alloc() : memref<4x4xf32>
  bufferization.materialize_in_destination %y in writable %m : (tensor<4x4xf32>, memref<4x4xf32>) -> ()
  %t = bufferization.to_tensor %m restrict : memref<4x4xf32> to tensor<4x4xf32>
  cf.br ^n(%t : tensor<4x4xf32>)
^n(%v: tensor<4x4xf32>):
  %e = tensor.empty() : tensor<4x4xf32>
  %r = linalg.copy ins(%v : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  memref.store %nine, %m[%c0,%c0] : memref<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
// And so may a destination.
// expect: return %o, %r
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %e = tensor.empty() : tensor<4x4xf32>
  %o = linalg.copy ins(%x : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  cf.br ^n(%x : tensor<4x4xf32>)
^n(%v: tensor<4x4xf32>):
  %r = bufferization.materialize_in_destination %y in %v : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  return %o, %r : tensor<4x4xf32>, tensor<4x4xf32>
}
// -----
// A copy outlives its source.
// expect: return %r
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %d = bufferization.alloc_tensor() copy(%x) : tensor<4x4xf32>
  %e = tensor.empty() : tensor<4x4xf32>
  %r = linalg.copy ins(%d : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  bufferization.dealloc_tensor %d : tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
// Also one on the stack.
// expect: %r = linalg.copy
func.func private @g(%y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %m = memref.alloca() : memref<4x4xf32>
  bufferization.materialize_in_destination %y in writable %m : (tensor<4x4xf32>, memref<4x4xf32>) -> ()
  %t = bufferization.to_tensor %m restrict : memref<4x4xf32> to tensor<4x4xf32>
  %e = tensor.empty() : tensor<4x4xf32>
  %r = linalg.copy ins(%t : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %r = func.call @g(%x) : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
// -----
// A copy may change the memory space.
// expect: scf.yield %k
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>, %p: i1) -> (tensor<4x4xf32>) {
  %d = bufferization.alloc_tensor() {memory_space = 1 : i64} : tensor<4x4xf32>
  %u = linalg.abs ins(%x : tensor<4x4xf32>) outs(%d : tensor<4x4xf32>) -> tensor<4x4xf32>
  %r = scf.if %p -> tensor<4x4xf32> {
    %e = tensor.empty() : tensor<4x4xf32>
    %k = linalg.copy ins(%u : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
    scf.yield %k : tensor<4x4xf32>
  } else {
    scf.yield %y : tensor<4x4xf32>
  }
  return %r : tensor<4x4xf32>
}
// -----
// A select gives one of its buffers.
// expect: %u = linalg.copy
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>, %p: i1) -> (tensor<4x4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %y) -> tensor<4x4xf32> {
    %e = tensor.empty() : tensor<4x4xf32>
    %m = linalg.add ins(%a, %x : tensor<4x4xf32>, tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
    %u = linalg.copy ins(%m : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
    %v = linalg.abs ins(%u : tensor<4x4xf32>) outs(%u : tensor<4x4xf32>) -> tensor<4x4xf32>
    %n = arith.select %p, %v, %v : tensor<4x4xf32>
    scf.yield %n : tensor<4x4xf32>
  }
  return %r : tensor<4x4xf32>
}
// -----
// What a loop carries still looks at memory, so it is read before the store.
// expect: %a = linalg.transpose ins(%x
func.func @main() -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  %nine = arith.constant 9.0 : f32
  %m = memref.alloc() : memref<2x2xf32>
  memref.store %one, %m[%c0, %c0] : memref<2x2xf32>
  %t = bufferization.to_tensor %m restrict writable : memref<2x2xf32> to tensor<2x2xf32>
  %r:2 = scf.for %i = %c0 to %c1 step %c1 iter_args(%x = %t, %s = %one) -> (tensor<2x2xf32>, f32) {
    %ea = tensor.empty() : tensor<2x2xf32>
    %a = linalg.transpose ins(%x : tensor<2x2xf32>) outs(%ea : tensor<2x2xf32>) permutation = [1, 0]
    memref.store %nine, %m[%c0, %c0] : memref<2x2xf32>
    %eb = tensor.empty() : tensor<2x2xf32>
    %b = linalg.transpose ins(%a : tensor<2x2xf32>) outs(%eb : tensor<2x2xf32>) permutation = [1, 0]
    %v = tensor.extract %b[%c0, %c0] : tensor<2x2xf32>
    scf.yield %x, %v : tensor<2x2xf32>, f32
  }
  return %r#1 : f32
}
// -----
// So does an argument of scf.while.
// expect: %a = linalg.transpose ins(%x
func.func @main() -> f32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %nine = arith.constant 9.0 : f32
  %m = memref.alloc() : memref<2x2xf32>
  memref.store %one, %m[%c0, %c0] : memref<2x2xf32>
  %t = bufferization.to_tensor %m restrict writable : memref<2x2xf32> to tensor<2x2xf32>
  %no = arith.constant false
  %r:2 = scf.while (%x = %t) : (tensor<2x2xf32>) -> (tensor<2x2xf32>, f32) {
    %ea = tensor.empty() : tensor<2x2xf32>
    %a = linalg.transpose ins(%x : tensor<2x2xf32>) outs(%ea : tensor<2x2xf32>) permutation = [1, 0]
    memref.store %nine, %m[%c0, %c0] : memref<2x2xf32>
    %eb = tensor.empty() : tensor<2x2xf32>
    %b = linalg.transpose ins(%a : tensor<2x2xf32>) outs(%eb : tensor<2x2xf32>) permutation = [1, 0]
    %v = tensor.extract %b[%c0, %c0] : tensor<2x2xf32>
    scf.condition(%no) %x, %v : tensor<2x2xf32>, f32
  } do {
  ^bb0(%y: tensor<2x2xf32>, %z: f32):
    scf.yield %y : tensor<2x2xf32>
  }
  return %r#1 : f32
}
// -----
// A call is followed into its own module's function, not into another of that name.
// expect: %a = linalg.transpose ins(%x
func.func @g(%x: tensor<2x2xf32>, %m: memref<2x2xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9.0 : f32
  %ea = tensor.empty() : tensor<2x2xf32>
  %a = linalg.transpose ins(%x : tensor<2x2xf32>) outs(%ea : tensor<2x2xf32>) permutation = [1, 0]
  memref.store %nine, %m[%c0, %c0] : memref<2x2xf32>
  %eb = tensor.empty() : tensor<2x2xf32>
  %b = linalg.transpose ins(%a : tensor<2x2xf32>) outs(%eb : tensor<2x2xf32>) permutation = [1, 0]
  %v = tensor.extract %b[%c0, %c0] : tensor<2x2xf32>
  return %v : f32
}
func.func @main() -> f32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %m = memref.alloc() : memref<2x2xf32>
  memref.store %one, %m[%c0, %c0] : memref<2x2xf32>
  %t = bufferization.to_tensor %m restrict writable : memref<2x2xf32> to tensor<2x2xf32>
  %v = func.call @g(%t, %m) : (tensor<2x2xf32>, memref<2x2xf32>) -> f32
  return %v : f32
}
module @other {
  func.func @g() { return }
}
