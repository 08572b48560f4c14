// MLIR 22 rejects every part of this file.

// A pack under its older name is written back so.
// expect: = tensor.pack %x
// expect-not: linalg.
func.func @f(%x: tensor<8x3xf32>, %e: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %c = tensor.cast %x : tensor<8x3xf32> to tensor<?x3xf32>
  %p = tensor.pack %c inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<?x3xf32> -> tensor<2x3x4xf32>
  return %p : tensor<2x3x4xf32>
}

// -----

// A body without a terminator is left as it is.
// expect: arith.addf
func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "linalg.map"(%x, %x) ({
  ^bb0(%a: f32, %o: f32):
    %s = arith.addf %a, %a : f32
  }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// Named ops on operands that their bodies could not take.
// expect: linalg.copy
// expect: linalg.select
func.func @f(%v: vector<2xf32>, %c: f32, %x: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %k = arith.constant dense<1.0> : tensor<4x4xf32>
  %r = linalg.copy ins(%v : vector<2xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  %s = linalg.select ins(%c, %k, %k : f32, tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r, %s : tensor<4x4xf32>, tensor<4x4xf32>
}

// -----

// A loop counter where there is no loop.
// expect: linalg.index
func.func @f() -> tensor<4xindex> {
  %r = tensor.generate {
  ^bb0(%i: index):
    %j = linalg.index 0 : index
    tensor.yield %j : index
  } : tensor<4xindex>
  return %r : tensor<4xindex>
}

// -----

// A slice of a shape that starts before it.
// expect: tosa.slice_shape
%s = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
%start = arith.constant dense<-1> : tensor<1xi64>
%size = arith.constant dense<1> : tensor<1xi64>
%r = "tosa.slice_shape"(%s, %start, %size) : (!tosa.shape<2>, tensor<1xi64>, tensor<1xi64>) -> !tosa.shape<1>
"my.use"(%r) : (!tosa.shape<1>) -> ()
// -----
// It may change what the op computes.
// expect: "tosa.cast"(%c) <{input_unsigned = true}>
func.func @f() -> tensor<2xf32> {
  %c = "tosa.const"() <{values = dense<[-1, -128]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %r = "tosa.cast"(%c) <{input_unsigned = true}> : (tensor<2xi8>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
