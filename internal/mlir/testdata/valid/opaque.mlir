#set = affine_set<(i) : (i - 2 >= 0)>
llvm.mlir.global private constant @text("% { \00") {addr_space = 0 : i32}
llvm.func @branches(%c: i1, %x: i32) -> i32 {
  llvm.cond_br %c, ^a(%x : i32), ^b
^a(%y: i32):
  llvm.return %y : i32
^b:
  llvm.switch %x : i32, ^a(%x : i32) [
    1: ^b
  ]
}
spirv.module Logical GLSL450 {
  spirv.func @empty(%x : i32) "None" {
    spirv.Return
  }
}
func.func @loops(%m: memref<8xf32>, %n: index, %f: f32) {
  affine.for %i = max affine_map<()[s] -> (0, s)>()[%n] to 8 {
    affine.if #set(%i) {
      %x = affine.load %m[%i - 1] : memref<8xf32>
      %y = arith.addf %x, %f : f32
      affine.store %y, %m[%i] : memref<8xf32>
    } else {
      vector.print str "%n"
    }
  }
  affine.for %j = 0 to 2 {}
  %i = vector.transfer_read %m[%n], %f // not %m2
      {in_bounds = [true]}
      : memref<8xf32>, vector<4xf32>  %k = arith.negf %i : vector<4xf32>
  %sum = scf.parallel (%a) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%l: f32, %r: f32):
      scf.reduce.return %l : f32
    }
  }
  scf.index_switch %n
  case 1 {
    %twice = arith.addi %n, %n : index
    scf.yield
  }
  default {
    %twice = arith.addi %n, %n : index
    scf.yield
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %id = arith.muli %bx, %sx : index
    gpu.terminator
  }
  vector.print %sum : f32 return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield
  }
}
