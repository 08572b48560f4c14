// expect: drop_pad
func.func @f(%arg0: tensor<5x3xi32>) -> (tensor<5x3xi32>) {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<7> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<5x3xi32>, !tosa.shape<4>, tensor<1xi32>) -> tensor<5x3xi32>
  return %2 : tensor<5x3xi32>
}

// -----

// expect: merge_pads
func.func @f(%arg0: tensor<1x4xf32>) -> (tensor<4x6xf32>) {
  %0 = arith.constant 7.0 : f32
  %1 = tensor.pad %arg0 low[1, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : f32
  } : tensor<1x4xf32> to tensor<2x5xf32>
  %2 = tensor.pad %1 low[2, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : f32
  } : tensor<2x5xf32> to tensor<4x6xf32>
  return %2 : tensor<4x6xf32>
}

// -----

// expect: pad_nothing
func.func @f(%arg0: tensor<2x1x0xi32>) -> (tensor<4x2x4xi32>) {
  %0 = arith.constant 7 : i32
  %1 = tensor.pad %arg0 low[1, 1, 1] high[1, 0, 3] {
  ^bb0(%i0: index, %i1: index, %i2: index):
    tensor.yield %0 : i32
  } : tensor<2x1x0xi32> to tensor<4x2x4xi32>
  return %1 : tensor<4x2x4xi32>
}

// -----

// expect: sink_pad_transpose
func.func @f() -> (tensor<2x6xi32>) {
  %0 = arith.constant dense<0> : tensor<3x2xi32>
  %1 = arith.constant 7 : i32
  %2 = tensor.pad %0 low[2, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %1 : i32
  } : tensor<3x2xi32> to tensor<6x2xi32>
  %3 = tensor.empty() : tensor<2x6xi32>
  %4 = linalg.transpose ins(%2 : tensor<6x2xi32>) outs(%3 : tensor<2x6xi32>) permutation = [1, 0]
  return %4 : tensor<2x6xi32>
}

// -----

// expect: hoist_pad_transpose
func.func @f(%arg0: tensor<6x3xi32>, %arg1: i32) -> (tensor<6x6xi32>) {
  %0 = tensor.empty() : tensor<3x6xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<6x3xi32>) outs(%0 : tensor<3x6xi32>) permutation = [1, 0]
  %2 = tensor.pad %1 low[3, 0] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg1 : i32
  } : tensor<3x6xi32> to tensor<6x6xi32>
  return %2 : tensor<6x6xi32>
}

// -----

// expect: sink_pad_broadcast
func.func @f(%arg0: tensor<1x2xf32>, %arg1: f32) -> (tensor<6x2x3xf32>) {
  %0 = tensor.pad %arg0 low[1, 1] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg1 : f32
  } : tensor<1x2xf32> to tensor<2x3xf32>
  %1 = tensor.empty() : tensor<6x2x3xf32>
  %2 = linalg.broadcast ins(%0 : tensor<2x3xf32>) outs(%1 : tensor<6x2x3xf32>) dimensions = [0]
  return %2 : tensor<6x2x3xf32>
}

// -----

// expect: hoist_pad_broadcast
func.func @f(%arg0: tensor<4x3xi32>) -> (tensor<6x3x6xi32>) {
  %0 = tensor.empty() : tensor<4x3x6xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<4x3xi32>) outs(%0 : tensor<4x3x6xi32>) dimensions = [2]
  %2 = arith.constant 0 : i32
  %3 = tensor.pad %1 low[0, 0, 0] high[2, 0, 0] {
  ^bb0(%i0: index, %i1: index, %i2: index):
    tensor.yield %2 : i32
  } : tensor<4x3x6xi32> to tensor<6x3x6xi32>
  return %3 : tensor<6x3x6xi32>
}

// -----

// expect: sink_pad_elementwise
func.func @f(%arg0: tensor<1x4xi32>) -> (tensor<4x5xi32>) {
  %0 = arith.constant 7 : i32
  %1 = tensor.pad %arg0 low[3, 1] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : i32
  } : tensor<1x4xi32> to tensor<4x5xi32>
  %2 = tensor.pad %arg0 low[3, 1] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : i32
  } : tensor<1x4xi32> to tensor<4x5xi32>
  %3 = arith.subi %1, %2 : tensor<4x5xi32>
  return %3 : tensor<4x5xi32>
}

// -----

// expect: share_pads
func.func @f() -> (tensor<35x2xi1>, tensor<35x2xi1>) {
  %0 = arith.constant dense<0> : tensor<34x2xi1>
  %1 = arith.constant 0 : i1
  %2 = tensor.pad %0 low[0, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %1 : i1
  } : tensor<34x2xi1> to tensor<35x2xi1>
  %3 = tensor.pad %0 low[1, 0] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %1 : i1
  } : tensor<34x2xi1> to tensor<35x2xi1>
  return %2, %3 : tensor<35x2xi1>, tensor<35x2xi1>
}
