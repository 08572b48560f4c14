// expect: pad_into_convolution
func.func @f(%arg0: tensor<4x8x2x3xi32>) -> (tensor<4x5x2x3xi32>) {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<-2147483648> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<4x8x2x3xi32>, !tosa.shape<8>, tensor<1xi32>) -> tensor<4x9x2x3xi32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 2, 0>, stride = array<i64: 2, 1>} : (tensor<4x9x2x3xi32>) -> tensor<4x5x2x3xi32>
  return %3 : tensor<4x5x2x3xi32>
}

// -----

// expect: sink_transpose_reduce
func.func @f(%arg0: tensor<4x2xi32>) -> (tensor<1x2xi32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<4x2xi32>) -> tensor<4x2xi32>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<4x2xi32>) -> tensor<1x2xi32>
  return %1 : tensor<1x2xi32>
}

// -----

// expect: flip_matmul
func.func @f(%arg0: tensor<5x2x4xf32>, %arg1: tensor<5x3x4xf32>) -> (tensor<5x2x3xf32>) {
  %0 = tosa.transpose %arg1 {perms = array<i32: 0, 2, 1>} : (tensor<5x3x4xf32>) -> tensor<5x4x3xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<5x2x4xf32>, tensor<5x4x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<5x2x3xf32>
  return %3 : tensor<5x2x3xf32>
}

// -----

// expect: flip_matmul_left
func.func @f(%arg0: tensor<3x5x2xf32>, %arg1: tensor<2x5x2xf32>) -> (tensor<2x3x2xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 0, 1>} : (tensor<3x5x2xf32>) -> tensor<2x3x5xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.matmul %0, %arg1, %1, %2 : (tensor<2x3x5xf32>, tensor<2x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x2xf32>
  return %3 : tensor<2x3x2xf32>
}
