// Ops at the top level.
// expect: low[2]
%x = "my.input"() : () -> tensor<2xf32>
%v = arith.constant 0.0 : f32
%p = tensor.pad %x low[1] high[0] {
^bb0(%k: index):
  tensor.yield %v : f32
} : tensor<2xf32> to tensor<3xf32>
%q = tensor.pad %p low[1] high[0] {
^bb0(%k: index):
  tensor.yield %v : f32
} : tensor<3xf32> to tensor<4xf32>
"my.use"(%q) : (tensor<4xf32>) -> ()

// -----

// A graph region uses values before their definitions.
// expect: %q = tensor.pad
"my.graph"() ({
  "my.use"(%q) : (tensor<4xf32>) -> ()
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32>
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<3xf32>
  %v = arith.constant 0.0 : f32
  %x = "my.input"() : () -> tensor<2xf32>
}) : () -> ()
// A value is used before its op, which no run can follow.
// cannot tell: uses a value that nothing has defined

// -----

// A cycle of pure ops, and an op that uses itself.
// expect: %c = arith.addf %c, %b
"my.graph"() ({
  %a = arith.negf %b : tensor<2xf32>
  %b = arith.negf %a : tensor<2xf32>
  %c = arith.addf %c, %b : tensor<2xf32>
  %d = tensor.cast %d : tensor<?xf32> to tensor<?xf32>
  "my.use"(%c, %d) : (tensor<2xf32>, tensor<?xf32>) -> ()
}) : () -> ()
// A value is used before its op, which no run can follow.
// cannot tell: uses a value that nothing has defined

// -----

// Sizes and pad values that come later.
// expect: arith.constant 0.0
"my.graph"() ({
  %e = tensor.empty(%n) : tensor<?xf32>
  %n = tensor.dim %e, %c0 : tensor<?xf32>
  %x = "my.input"(%e) : (tensor<?xf32>) -> tensor<2xf32>
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<3xf32>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32>
  "my.use"(%q) : (tensor<4xf32>) -> ()
  %c0 = arith.constant 0 : index
  %v = arith.constant 0.0 : f32
}) : () -> ()
// A value is used before its op, which no run can follow.
// cannot tell: a size, position or condition is undefined

// -----

// A block that is written before the one that dominates it.
// expect: low[2]
func.func @f(%x: tensor<2xf32>, %v: f32) -> tensor<4xf32> {
  cf.br ^first
^second:
  %p = tensor.pad %y low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<3xf32>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32>
  return %q : tensor<4xf32>
^first:
  %dead = arith.addf %x, %x : tensor<2xf32>
  %y = arith.addf %x, %x : tensor<2xf32>
  cf.br ^second
}

// -----

// A loop of blocks, and one that is never reached.
// expect: low[2]
func.func @f(%x: tensor<2xf32>, %v: f32, %c: i1) -> tensor<4xf32> {
  %false = arith.constant false
  cf.br ^loop(%x, %c : tensor<2xf32>, i1)
^loop(%y: tensor<2xf32>, %again: i1):
  %p = tensor.pad %y low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<3xf32>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32>
  %s = tensor.extract_slice %q[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  cf.cond_br %again, ^loop(%s, %false : tensor<2xf32>, i1), ^done
^never:
  %n = arith.negf %n : tensor<2xf32>
  cf.br ^loop(%n, %c : tensor<2xf32>, i1)
^done:
  return %q : tensor<4xf32>
}

// -----

// In an affine loop, the counter is no symbol.
// expect: affine.apply
func.func @f(%x: tensor<?xf32>, %v: f32) {
  affine.for %i = 0 to 4 {
    %p = tensor.pad %x low[%i] high[1] {
    ^bb0(%k: index):
      tensor.yield %v : f32
    } : tensor<?xf32> to tensor<?xf32>
    %q = tensor.pad %p low[%i] high[1] {
    ^bb0(%k: index):
      tensor.yield %v : f32
    } : tensor<?xf32> to tensor<?xf32>
    "my.use"(%q) : (tensor<?xf32>) -> ()
  }
  return
}

// -----

// An affine bound must stay a symbol.
// expect: affine.for
func.func @f(%x: tensor<?x?xf32>, %m: memref<?xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %y = tensor.collapse_shape %x [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
    %n = tensor.dim %x, %c0 : tensor<?x?xf32>
    %s = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%n]
    %t = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%s]
    affine.for %j = 0 to %t {
      affine.store %v, %m[%j + symbol(%t)] : memref<?xf32>
    }
  }
  return
}

// -----

// An unknown op in custom form, whose results have no type that we can see.
// expect: low[2]
func.func @f(%x: tensor<2xf32>, %v: f32, %m: memref<4xf32>) -> tensor<4xf32> {
  %r:2 = affine.for %i = 0 to 4 iter_args(%y = %x, %u = %v) -> (tensor<2xf32>, f32) {
    %l = affine.load %m[%i] : memref<4xf32>
    affine.yield %y, %l : tensor<2xf32>, f32
  }
  %p = tensor.pad %r#0 low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<3xf32>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32>
  return %q : tensor<4xf32>
}

// -----

// A region that is isolated from above, and nested modules.
// expect: low[2]
module @a {
  module @b {
    func.func private @declared(f32)
    func.func @f(%x: tensor<2xf32>, %v: f32) -> tensor<4xf32> {
      %p = tensor.pad %x low[1] high[0] {
      ^bb0(%k: index):
        tensor.yield %v : f32
      } : tensor<2xf32> to tensor<3xf32>
      %q = tensor.pad %p low[1] high[0] {
      ^bb0(%k: index):
        tensor.yield %v : f32
      } : tensor<3xf32> to tensor<4xf32>
      return %q : tensor<4xf32>
    }
  }
}

// -----

// Empty regions and blocks.
// expect: my.empty
"my.empty"() ({}, {
^bb0:
}) : () -> ()
module {}

// -----

// Buffers have effects.
// expect: linalg.fill
// expect: linalg.transpose
// expect: linalg.generic
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %v: f32) {
  %one = arith.constant 1.0 : f32
  %two = arith.addf %one, %one : f32
  linalg.fill ins(%v : f32) outs(%a : memref<2x2xf32>)
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [1, 0]
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%b : memref<2x2xf32>) {
  ^bb0(%o: f32):
    %s = arith.mulf %o, %two : f32
    linalg.yield %s : f32
  }
  return
}

// -----

// A body with an effect stays, though its result is dead.
// expect: my.print
func.func @f(%x: tensor<2xf32>, %v: f32) {
  %t = arith.negf %v : f32
  %g = tensor.generate {
  ^bb0(%i: index):
    "my.print"(%t) : (f32) -> ()
    tensor.yield %v : f32
  } : tensor<2xf32>
  return
}

// -----

// A new op takes the location of the one that it replaces.
// expect: low[2]
// expect: to tensor<4xf32> loc("second":2:2)
func.func @f(%x: tensor<2xf32>, %v: f32) -> tensor<4xf32> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<3xf32> loc("first":1:1)
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32> loc("second":2:2)
  return %q : tensor<4xf32>
}

// -----

// Attributes that we do not understand are never dropped.
// expect: my.first
// expect: my.second
func.func @f(%x: tensor<2xf32>, %v: f32) -> tensor<4xf32> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } {my.first} : tensor<2xf32> to tensor<3xf32>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } {my.second = [1, "x"]} : tensor<3xf32> to tensor<4xf32>
  return %q : tensor<4xf32>
}

// -----

// Nor from constants, arith, TOSA or the ops in a body.
// expect: my.a
// expect: my.b
// expect: my.c
// expect: tosa.abs %t
func.func @f(%x: tensor<2x2xf32>, %n: index) -> (tensor<2x2xf32>, index) {
  %k = arith.constant {my.a} dense<1.0> : tensor<2x2xf32>
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %s = tosa.abs %t {my.b} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %u = tosa.transpose %s {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %r = arith.addf %u, %k {my.c} : tensor<2x2xf32>
  return %r, %n : tensor<2x2xf32>, index
}
