// expect: move_fill
func.func @f() -> (tensor<3x6x3xi32>) {
  %0 = arith.constant 7 : i32
  %1 = tensor.splat %0 : tensor<3x18xi32>
  %2 = tensor.expand_shape %1 [[0], [1, 2]] output_shape [3, 6, 3] : tensor<3x18xi32> into tensor<3x6x3xi32>
  return %2 : tensor<3x6x3xi32>
}

// -----

// expect: pad_fill
func.func @f(%arg0: i32) -> (tensor<6x4xi32>) {
  %0 = tensor.splat %arg0 : tensor<4x3xi32>
  %1 = tensor.pad %0 low[2, 1] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg0 : i32
  } : tensor<4x3xi32> to tensor<6x4xi32>
  return %1 : tensor<6x4xi32>
}

// -----

// expect: reuse_fill
func.func @f() -> (tensor<2x6x3xf32>) {
  %0 = arith.constant dense<1.0> : tensor<6x2x3xf32>
  %1 = tensor.empty() : tensor<2x6x3xf32>
  %2 = linalg.transpose ins(%0 : tensor<6x2x3xf32>) outs(%1 : tensor<2x6x3xf32>) permutation = [1, 0, 2]
  return %2 : tensor<2x6x3xf32>
}

// -----

// expect: move_empty
func.func @f() -> (tensor<3x4xi32>) {
  %0 = tensor.empty() : tensor<3x4xi32>
  %1 = tensor.cast %0 : tensor<3x4xi32> to tensor<3x4xi32>
  return %1 : tensor<3x4xi32>
}

// -----

// expect: absorb_fill
func.func @f(%arg0: tensor<4x6x2xf32>) -> (tensor<4x6x2xf32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<4x6x2xf32>}> : () -> tensor<4x6x2xf32>
  %1 = tosa.sub %0, %arg0 : (tensor<4x6x2xf32>, tensor<4x6x2xf32>) -> tensor<4x6x2xf32>
  return %1 : tensor<4x6x2xf32>
}

// -----

// expect: elementwise_of_fill
func.func @f(%arg0: f32) -> (tensor<2x5xf32>) {
  %0 = tensor.splat %arg0 : tensor<2x5xf32>
  %1 = arith.addf %0, %0 : tensor<2x5xf32>
  return %1 : tensor<2x5xf32>
}

// -----

// expect-not: absorb_fill
func.func @f(%arg0: i32, %arg1: tensor<2x3x2xi32>) -> (tensor<2x3x2xi32>) {
  %0 = tensor.empty() : tensor<2x3x2xi32>
  %1 = linalg.fill ins(%arg0 : i32) outs(%0 : tensor<2x3x2xi32>) -> tensor<2x3x2xi32>
  %2 = arith.divsi %1, %arg1 : tensor<2x3x2xi32>
  return %2 : tensor<2x3x2xi32>
}
