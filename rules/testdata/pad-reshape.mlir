// expect: sink_pad_reshape
func.func @f(%arg0: tensor<2x8xi32>) -> (tensor<4x4x2xi32>) {
  %0 = arith.constant -1 : i32
  %1 = tensor.pad %arg0 low[2, 0] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : i32
  } : tensor<2x8xi32> to tensor<4x8xi32>
  %2 = tensor.expand_shape %1 [[0], [1, 2]] output_shape [4, 4, 2] : tensor<4x8xi32> into tensor<4x4x2xi32>
  return %2 : tensor<4x4x2xi32>
}

// -----

// expect: hoist_pad_reshape
func.func @f(%arg0: tensor<1x1x5xi32>, %arg1: i32) -> (tensor<3x5xi32>) {
  %0 = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<1x1x5xi32> into tensor<1x5xi32>
  %1 = tensor.pad %0 low[0, 0] high[2, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg1 : i32
  } : tensor<1x5xi32> to tensor<3x5xi32>
  return %1 : tensor<3x5xi32>
}

// -----

// expect-not: hoist_pad_reshape
// args: 3x1xi32, index=3
func.func @f(%arg0: tensor<?x?xi32>, %arg1: index) -> (tensor<?x?xi32>) {
  %0 = arith.constant 1 : index
  %1 = tensor.dim %arg0, %0 : tensor<?x?xi32>
  %2 = tensor.from_elements %arg1, %1 : tensor<2xindex>
  %3 = tensor.reshape %arg0(%2) : (tensor<?x?xi32>, tensor<2xindex>) -> tensor<?x?xi32>
  %4 = arith.constant 7 : i32
  %5 = tensor.pad %3 low[2, 0] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %4 : i32
  } : tensor<?x?xi32> to tensor<?x?xi32>
  return %5 : tensor<?x?xi32>
}

// -----

// expect-not: hoist_pad_reshape
// args: f32, f32, index=2
func.func @f(%arg0: tensor<f32>, %arg1: f32, %arg2: index) -> (tensor<?xf32>) {
  %0 = tensor.expand_shape %arg0 [] output_shape [1] : tensor<f32> into tensor<1xf32>
  %1 = tensor.pad %0 low[%arg2] high[%arg2] {
  ^bb0(%i0: index):
    tensor.yield %arg1 : f32
  } : tensor<1xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}
