// expect: named_absorb_transpose
func.func @f(%arg0: tensor<3x2x5xf32>) -> (tensor<3x2x5xf32>) {
  %0 = arith.constant dense<0.0> : tensor<2x3x5xf32>
  %1 = tensor.empty() : tensor<3x2x5xf32>
  %2 = linalg.transpose ins(%0 : tensor<2x3x5xf32>) outs(%1 : tensor<3x2x5xf32>) permutation = [1, 0, 2]
  %3 = arith.addf %2, %arg0 : tensor<3x2x5xf32>
  return %3 : tensor<3x2x5xf32>
}

// -----

// expect: named_absorb_result_transpose
func.func @f(%arg0: tensor<6x5x4xi32>, %arg1: tensor<6x5xi32>) -> (tensor<5x6xi32>) {
  %0 = linalg.reduce ins(%arg0 : tensor<6x5x4xi32>) outs(%arg1 : tensor<6x5xi32>) dimensions = [2] (%a0: i32, %a1: i32) {
    %t0 = arith.remui %a1, %a0 : i32
    linalg.yield %t0 : i32
  }
  %1 = tensor.empty() : tensor<5x6xi32>
  %2 = linalg.transpose ins(%0 : tensor<6x5xi32>) outs(%1 : tensor<5x6xi32>) permutation = [1, 0]
  return %2 : tensor<5x6xi32>
}

// -----

// expect: named_absorb_broadcast
func.func @f(%arg0: tensor<5x3xf32>) -> (tensor<5x2x3xf32>) {
  %0 = tensor.empty() : tensor<5x2x3xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<5x3xf32>) outs(%0 : tensor<5x2x3xf32>) dimensions = [1]
  %2 = tensor.empty() : tensor<5x2x3xf32>
  %3 = linalg.div ins(%1, %1 : tensor<5x2x3xf32>, tensor<5x2x3xf32>) outs(%2 : tensor<5x2x3xf32>) -> tensor<5x2x3xf32>
  return %3 : tensor<5x2x3xf32>
}

// -----

// expect: named_absorb_fill
func.func @f() -> (tensor<5x2x4xf32>) {
  %0 = arith.constant dense<0.0> : tensor<5x2x4xf32>
  %1 = tensor.empty() : tensor<5x2x4xf32>
  %2 = linalg.negf ins(%0 : tensor<5x2x4xf32>) outs(%1 : tensor<5x2x4xf32>) -> tensor<5x2x4xf32>
  return %2 : tensor<5x2x4xf32>
}

// -----

// expect: named_split_loops_for_operand
func.func @f(%arg0: tensor<3x2xf32>, %arg1: tensor<3x4x6xf32>) -> (tensor<3x4x6xf32>) {
  %0 = tensor.empty() : tensor<3x2x2x6xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<3x2xf32>) outs(%0 : tensor<3x2x2x6xf32>) dimensions = [1, 3]
  %2 = tensor.collapse_shape %1 [[0], [1, 2], [3]] : tensor<3x2x2x6xf32> into tensor<3x4x6xf32>
  %3 = arith.addf %2, %arg1 : tensor<3x4x6xf32>
  return %3 : tensor<3x4x6xf32>
}

// -----

// expect: named_split_loops_for_result
func.func @f(%arg0: tensor<24x6xf32>, %arg1: tensor<24x6xf32>) -> (tensor<6x6x4xf32>, tensor<6x4x6xf32>) {
  %0 = arith.subf %arg1, %arg0 : tensor<24x6xf32>
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [6, 4, 6] : tensor<24x6xf32> into tensor<6x4x6xf32>
  %2 = tensor.empty() : tensor<6x6x4xf32>
  %3 = linalg.transpose ins(%1 : tensor<6x4x6xf32>) outs(%2 : tensor<6x6x4xf32>) permutation = [2, 0, 1]
  return %3, %1 : tensor<6x6x4xf32>, tensor<6x4x6xf32>
}

// -----

// expect-not: named_absorb_transpose
func.func @f(%arg0: tensor<1x3xf32>, %arg1: tensor<3x4xf32>) -> (tensor<3x4xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<1x3xf32>) -> tensor<3x1xf32>
  %1 = tosa.sub %0, %arg1 : (tensor<3x1xf32>, tensor<3x4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// expect-not: named_absorb_result_transpose
func.func @f(%arg0: tensor<3x4xf32>) -> (tensor<3x4xf32>) {
  %0 = tosa.exp %arg0 : (tensor<3x4xf32>) -> tensor<3x4xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1>} : (tensor<3x4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// expect-not: named_absorb_broadcast
func.func @f(%arg0: tensor<5x8xi32>, %arg1: tensor<5x2x4xi32>) -> (tensor<5x4x2xi32>) {
  %0 = tensor.empty() : tensor<5x8x2xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<5x8xi32>) outs(%0 : tensor<5x8x2xi32>) dimensions = [2]
  %2 = tensor.empty() : tensor<5x4x2xi32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1 + d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %arg1 : tensor<5x8x2xi32>, tensor<5x2x4xi32>) outs(%2 : tensor<5x4x2xi32>) {
  ^bb0(%a0: i32, %a1: i32, %a2: i32):
    %t0 = arith.subi %a1, %a0 : i32
    linalg.yield %t0 : i32
  } -> tensor<5x4x2xi32>
  return %3 : tensor<5x4x2xi32>
}

// -----

// expect-not: named_absorb_fill
func.func @f(%arg0: tensor<1x4xi32>) -> (tensor<5x4xi32>) {
  %0 = "tosa.const"() <{values = dense<1> : tensor<5x4xi32>}> : () -> tensor<5x4xi32>
  %1 = tosa.maximum %0, %arg0 : (tensor<5x4xi32>, tensor<1x4xi32>) -> tensor<5x4xi32>
  return %1 : tensor<5x4xi32>
}

// -----

// expect-not: named_split_loops_for_operand
func.func @f(%arg0: tensor<3x3x2x1xf32>) -> (tensor<6x3xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<3x3x2x1xf32>) -> tensor<3x2x1x3xf32>
  %1 = tosa.const_shape {values = dense<[6, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<3x2x1x3xf32>, !tosa.shape<2>) -> tensor<6x3xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %2, %2, %3 : (tensor<6x3xf32>, tensor<6x3xf32>, tensor<1xi8>) -> tensor<6x3xf32>
  return %4 : tensor<6x3xf32>
}

// -----

// expect-not: named_split_loops_for_result
func.func @f() -> (tensor<6x5x4xf32>, tensor<4x6x5xf32>) {
  %0 = arith.constant dense<7.0> : tensor<f32>
  %1 = arith.constant dense<-1.0> : tensor<4x30xf32>
  %2 = tensor.empty() : tensor<4x30xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%1, %0 : tensor<4x30xf32>, tensor<f32>) outs(%2 : tensor<4x30xf32>) {
  ^bb0(%a0: f32, %a1: f32, %a2: f32):
    %t0 = arith.mulf %a1, %a0 : f32
    linalg.yield %t0 : f32
  } -> tensor<4x30xf32>
  %4 = tensor.expand_shape %3 [[0], [1, 2]] output_shape [4, 6, 5] : tensor<4x30xf32> into tensor<4x6x5xf32>
  %5 = tensor.empty() : tensor<6x5x4xf32>
  %6 = linalg.transpose ins(%4 : tensor<4x6x5xf32>) outs(%5 : tensor<6x5x4xf32>) permutation = [1, 2, 0]
  return %6, %4 : tensor<6x5x4xf32>, tensor<4x6x5xf32>
}
