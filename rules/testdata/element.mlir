// expect: extract_fill
func.func @f() -> (i32) {
  %0 = arith.constant dense<0> : tensor<i32>
  %1 = tensor.extract %0[] : tensor<i32>
  return %1 : i32
}

// -----

// expect: extract_elements
func.func @f(%arg0: f32) -> (f32) {
  %0 = tensor.from_elements %arg0 : tensor<f32>
  %1 = tensor.extract %0[] : tensor<f32>
  return %1 : f32
}

// -----

// expect: reshape_elements
func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32) -> (tensor<4x2xi32>) {
  %0 = tensor.from_elements %arg2, %arg0, %arg4, %arg1, %arg2, %arg5, %arg3, %arg1 : tensor<8xi32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [4, 2] : tensor<8xi32> into tensor<4x2xi32>
  return %1 : tensor<4x2xi32>
}

// -----

// expect: extract_transpose
func.func @f(%arg0: tensor<3x5xi32>) -> (i32) {
  %0 = tensor.empty() : tensor<5x3xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<3x5xi32>) outs(%0 : tensor<5x3xi32>) permutation = [1, 0]
  %2 = arith.constant 4 : index
  %3 = arith.constant 2 : index
  %4 = tensor.extract %1[%2, %3] : tensor<5x3xi32>
  return %4 : i32
}

// -----

// expect: extract_broadcast
func.func @f(%arg0: tensor<f32>) -> (f32) {
  %0 = tensor.empty() : tensor<4x2xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<f32>) outs(%0 : tensor<4x2xf32>) dimensions = [0, 1]
  %2 = arith.constant 2 : index
  %3 = arith.constant 1 : index
  %4 = tensor.extract %1[%2, %3] : tensor<4x2xf32>
  return %4 : f32
}

// -----

// expect: extract_slice
func.func @f(%arg0: tensor<2x4xi32>) -> (i32) {
  %0 = tensor.extract_slice %arg0[0, 1] [2, 3] [1, 1] : tensor<2x4xi32> to tensor<2x3xi32>
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %3 = tensor.extract %0[%1, %2] : tensor<2x3xi32>
  return %3 : i32
}

// -----

// expect: extract_reshape
func.func @f(%arg0: tensor<3x2xi32>) -> (i32) {
  %0 = tensor.collapse_shape %arg0 [[0, 1]] : tensor<3x2xi32> into tensor<6xi32>
  %1 = arith.constant 2 : index
  %2 = tensor.extract %0[%1] : tensor<6xi32>
  return %2 : i32
}

// -----

// expect: extract_elementwise
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (f32) {
  %0 = arith.mulf %arg0, %arg1 : tensor<2x3xf32>
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %3 = tensor.extract %0[%1, %2] : tensor<2x3xf32>
  return %3 : f32
}
