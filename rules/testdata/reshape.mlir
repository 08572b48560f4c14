// expect: drop_reshape
func.func @f(%arg0: tensor<2x6xf32>) -> (tensor<2x6xf32>) {
  %0 = arith.constant 2 : index
  %1 = arith.constant 6 : index
  %2 = tensor.from_elements %0, %1 : tensor<2xindex>
  %3 = tensor.reshape %arg0(%2) : (tensor<2x6xf32>, tensor<2xindex>) -> tensor<2x6xf32>
  return %3 : tensor<2x6xf32>
}

// -----

// expect: merge_reshapes
func.func @f(%arg0: tensor<4x15xf32>) -> (tensor<5x4x3xf32>) {
  %0 = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x15xf32> into tensor<60xf32>
  %1 = tensor.expand_shape %0 [[0, 1, 2]] output_shape [5, 4, 3] : tensor<60xf32> into tensor<5x4x3xf32>
  return %1 : tensor<5x4x3xf32>
}

// -----

// expect: sink_reshape_elementwise
func.func @f(%arg0: tensor<6xi32>) -> (tensor<2x3xi32>) {
  %0 = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
  %1 = arith.subi %0, %0 : tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}
