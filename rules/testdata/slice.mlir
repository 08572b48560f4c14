// expect: drop_slice
func.func @f(%arg0: tensor<2x3xi32>) -> (tensor<2x3xi32>) {
  %0 = tensor.extract_slice %arg0[0, 0] [2, 3] [1, 1] : tensor<2x3xi32> to tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// -----

// expect: merge_slices
func.func @f(%arg0: tensor<9x7xi32>) -> (tensor<3x4xi32>) {
  %0 = tensor.extract_slice %arg0[0, 0] [5, 4] [2, 1] : tensor<9x7xi32> to tensor<5x4xi32>
  %1 = tensor.extract_slice %0[0, 0] [3, 4] [2, 1] : tensor<5x4xi32> to tensor<3x4xi32>
  return %1 : tensor<3x4xi32>
}

// -----

// expect: slice_pad
func.func @f(%arg0: tensor<7x5xf32>, %arg1: f32) -> (tensor<3x4xf32>) {
  %0 = tensor.pad %arg0 low[0, 1] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg1 : f32
  } : tensor<7x5xf32> to tensor<7x7xf32>
  %1 = tensor.extract_slice %0[4, 1] [3, 4] [1, 1] : tensor<7x7xf32> to tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// expect: hoist_slice_transpose
func.func @f(%arg0: tensor<7x7x4xi32>) -> (tensor<6x4x5xi32>) {
  %0 = tensor.empty() : tensor<7x4x7xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<7x7x4xi32>) outs(%0 : tensor<7x4x7xi32>) permutation = [1, 2, 0]
  %2 = tensor.extract_slice %1[0, 0, 0] [6, 4, 5] [1, 1, 1] : tensor<7x4x7xi32> to tensor<6x4x5xi32>
  return %2 : tensor<6x4x5xi32>
}

// -----

// expect: hoist_slice_broadcast
func.func @f(%arg0: tensor<f32>) -> (tensor<2x6xf32>) {
  %0 = tensor.empty() : tensor<2x6xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<f32>) outs(%0 : tensor<2x6xf32>) dimensions = [0, 1]
  %2 = tensor.extract_slice %1[0, 0] [2, 6] [1, 1] : tensor<2x6xf32> to tensor<2x6xf32>
  return %2 : tensor<2x6xf32>
}

// -----

// expect: hoist_slice_reshape
func.func @f(%arg0: tensor<6x15xf32>) -> (tensor<5x2x3xf32>) {
  %0 = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [6, 5, 3] : tensor<6x15xf32> into tensor<6x5x3xf32>
  %1 = tensor.extract_slice %0[1, 1, 0] [5, 2, 3] [1, 1, 1] : tensor<6x5x3xf32> to tensor<5x2x3xf32>
  return %1 : tensor<5x2x3xf32>
}

// -----

// expect: hoist_slice_unit_axes
func.func @f(%arg0: tensor<1x13x6xf32>) -> (tensor<5x2xf32>) {
  %0 = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<1x13x6xf32> into tensor<13x6xf32>
  %1 = tensor.extract_slice %0[0, 2] [5, 2] [2, 1] : tensor<13x6xf32> to tensor<5x2xf32>
  return %1 : tensor<5x2xf32>
}

// -----

// expect: hoist_slice_generic
func.func @f(%arg0: tensor<4x6xf32>, %arg1: tensor<4x6xf32>) -> (tensor<4x2xf32>) {
  %0 = arith.mulf %arg1, %arg0 : tensor<4x6xf32>
  %1 = tensor.extract_slice %0[0, 1] [4, 2] [1, 1] : tensor<4x6xf32> to tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// -----

// expect-not: merge_slices
// args: 7x6xi64, index=1, index=5
func.func @f(%arg0: tensor<7x6xi64>, %arg1: index, %arg2: index) -> (tensor<2x?xi64>) {
  %0 = tensor.extract_slice %arg0[%arg1, 0] [2, 6] [%arg1, %arg1] : tensor<7x6xi64> to tensor<2x6xi64>
  %1 = arith.constant 1 : index
  %2 = arith.subi %arg1, %1 : index
  %3 = tensor.extract_slice %0[0, %2] [2, %arg2] [%arg1, %arg1] : tensor<2x6xi64> to tensor<2x?xi64>
  return %3 : tensor<2x?xi64>
}

// -----

// expect: hoist_slice_softmax
func.func @f(%arg0: tensor<4x7xf32>) -> (tensor<4x3xf32>) {
  %0 = tensor.empty() : tensor<4x7xf32>
  %1 = linalg.softmax dimension(0) ins(%arg0 : tensor<4x7xf32>) outs(%0 : tensor<4x7xf32>) -> tensor<4x7xf32>
  %2 = tensor.extract_slice %1[0, 1] [4, 3] [1, 2] : tensor<4x7xf32> to tensor<4x3xf32>
  return %2 : tensor<4x3xf32>
}

// -----

// expect-not: hoist_slice_generic
func.func @f(%x: tensor<5xf32>) -> (tensor<5xf32>, tensor<2xf32>) {
  %0 = math.exp %x : tensor<5xf32>
  %1 = tensor.extract_slice %0[1] [2] [1] : tensor<5xf32> to tensor<2xf32>
  return %0, %1 : tensor<5xf32>, tensor<2xf32>
}
