// expect: broadcast_is_reshape
func.func @f(%arg0: tensor<4x2xf32>) -> (tensor<1x4x2xf32>) {
  %0 = tensor.empty() : tensor<1x4x2xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<4x2xf32>) outs(%0 : tensor<1x4x2xf32>) dimensions = [0]
  return %1 : tensor<1x4x2xf32>
}

// -----

// expect: merge_broadcasts
func.func @f(%arg0: tensor<3xf32>) -> (tensor<4x3x4xf32>) {
  %0 = tensor.empty() : tensor<3x4xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<3xf32>) outs(%0 : tensor<3x4xf32>) dimensions = [1]
  %2 = tensor.empty() : tensor<4x3x4xf32>
  %3 = linalg.broadcast ins(%1 : tensor<3x4xf32>) outs(%2 : tensor<4x3x4xf32>) dimensions = [0]
  return %3 : tensor<4x3x4xf32>
}

// -----

// expect: merge_transpose_broadcast
func.func @f(%arg0: tensor<2x3xf32>) -> (tensor<4x3x2xf32>) {
  %0 = tensor.empty() : tensor<3x2xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<2x3xf32>) outs(%0 : tensor<3x2xf32>) permutation = [1, 0]
  %2 = tensor.empty() : tensor<4x3x2xf32>
  %3 = linalg.broadcast ins(%1 : tensor<3x2xf32>) outs(%2 : tensor<4x3x2xf32>) dimensions = [0]
  return %3 : tensor<4x3x2xf32>
}

// -----

// expect: sink_broadcast_transpose
func.func @f(%arg0: tensor<4x3xi32>) -> (tensor<3x4x2xi32>) {
  %0 = tensor.empty() : tensor<2x4x3xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<4x3xi32>) outs(%0 : tensor<2x4x3xi32>) dimensions = [0]
  %2 = tensor.empty() : tensor<3x4x2xi32>
  %3 = linalg.transpose ins(%1 : tensor<2x4x3xi32>) outs(%2 : tensor<3x4x2xi32>) permutation = [2, 1, 0]
  return %3 : tensor<3x4x2xi32>
}

// -----

// expect: sink_broadcast_reshape
func.func @f(%arg0: tensor<i32>) -> (tensor<3x4x5x6xi32>) {
  %0 = tensor.empty() : tensor<12x30xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<i32>) outs(%0 : tensor<12x30xi32>) dimensions = [0, 1]
  %2 = tensor.expand_shape %1 [[0, 1], [2, 3]] output_shape [3, 4, 5, 6] : tensor<12x30xi32> into tensor<3x4x5x6xi32>
  return %2 : tensor<3x4x5x6xi32>
}

// -----

// expect: absorb_broadcast
func.func @f(%arg0: tensor<i32>, %arg1: tensor<3x6xi32>, %arg2: i32) -> (tensor<3x6xi32>) {
  %0 = tensor.empty() : tensor<6x3xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<i32>) outs(%0 : tensor<6x3xi32>) dimensions = [0, 1]
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<6x3xi32>) outs(%arg1 : tensor<3x6xi32>) {
  ^bb0(%a0: i32, %a1: i32):
    %t0 = arith.muli %a0, %arg2 : i32
    linalg.yield %t0 : i32
  } -> tensor<3x6xi32>
  return %2 : tensor<3x6xi32>
}

// -----

// expect: sink_broadcast_elementwise
func.func @f(%arg0: tensor<3xf32>) -> (tensor<3x6xf32>) {
  %0 = tensor.empty() : tensor<3x6xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<3xf32>) outs(%0 : tensor<3x6xf32>) dimensions = [1]
  %2 = tensor.empty() : tensor<3x6xf32>
  %3 = linalg.exp ins(%1 : tensor<3x6xf32>) outs(%2 : tensor<3x6xf32>) -> tensor<3x6xf32>
  return %3 : tensor<3x6xf32>
}

// -----

// expect: shrink_elementwise
func.func @f(%arg0: tensor<2x5xi32>) -> (tensor<4x2x5xi32>) {
  %0 = tensor.empty() : tensor<4x2x5xi32>
  %1 = arith.constant 0 : i32
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d2, d1) -> (d1, d2)>, affine_map<(d0, d2, d1) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x5xi32>) outs(%0 : tensor<4x2x5xi32>) {
  ^bb0(%a0: i32, %a1: i32):
    %t0 = arith.addi %a0, %1 : i32
    linalg.yield %t0 : i32
  } -> tensor<4x2x5xi32>
  return %2 : tensor<4x2x5xi32>
}

// -----

// expect: merge_batches_into_rows
func.func @f(%arg0: tensor<3x4xi32>, %arg1: tensor<4x2x3xi32>, %arg2: tensor<4x2x4xi32>) -> (tensor<4x2x4xi32>) {
  %0 = tensor.empty() : tensor<4x3x4xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<3x4xi32>) outs(%0 : tensor<4x3x4xi32>) dimensions = [0]
  %2 = linalg.batch_matmul ins(%arg1, %1 : tensor<4x2x3xi32>, tensor<4x3x4xi32>) outs(%arg2 : tensor<4x2x4xi32>) -> tensor<4x2x4xi32>
  return %2 : tensor<4x2x4xi32>
}

// -----

// expect-not: sink_broadcast_elementwise
func.func @f(%arg0: tensor<4x2xf32>, %arg1: tensor<4x2x4xf32>) -> (tensor<4x2x4xf32>) {
  %0 = tensor.empty() : tensor<4x2x4xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<4x2xf32>) outs(%0 : tensor<4x2x4xf32>) dimensions = [2]
  %2 = tensor.empty() : tensor<4x2x4xf32>
  %3 = linalg.sub ins(%1, %arg1 : tensor<4x2x4xf32>, tensor<4x2x4xf32>) outs(%2 : tensor<4x2x4xf32>) -> tensor<4x2x4xf32>
  return %3 : tensor<4x2x4xf32>
}

// -----

// expect-not: absorb_broadcast
func.func @f(%arg0: tensor<3xi32>) -> (tensor<3x6xi32>) {
  %0 = tensor.empty() : tensor<3x6xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<3xi32>) outs(%0 : tensor<3x6xi32>) dimensions = [1]
  %2 = arith.muli %1, %1 : tensor<3x6xi32>
  return %2 : tensor<3x6xi32>
}
