// expect: drop_reverses
func.func @f(%arg0: tensor<2x6xi1>) -> (tensor<2x6xi1>) {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<2x6xi1>) -> tensor<2x6xi1>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<2x6xi1>) -> tensor<2x6xi1>
  return %1 : tensor<2x6xi1>
}

// -----

// expect: drop_reverse
func.func @f(%arg0: tensor<1xi1>) -> (tensor<1xi1>) {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1xi1>) -> tensor<1xi1>
  return %0 : tensor<1xi1>
}

// -----

// expect: hoist_transpose_reverse
func.func @f(%arg0: tensor<5x3xi1>) -> (tensor<5x3xi1>) {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<5x3xi1>) -> tensor<5x3xi1>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1>} : (tensor<5x3xi1>) -> tensor<5x3xi1>
  return %1 : tensor<5x3xi1>
}

// -----

// expect: sink_transpose_reverse
func.func @f(%arg0: tensor<2x6xi32>) -> (tensor<2x6xi32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<2x6xi32>) -> tensor<2x6xi32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<2x6xi32>) -> tensor<2x6xi32>
  return %1 : tensor<2x6xi32>
}

// -----

// expect: hoist_slice_reverse
func.func @f(%arg0: tensor<3x8xi32>) -> (tensor<3x8xi32>) {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<3x8xi32>) -> tensor<3x8xi32>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[3, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<3x8xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x8xi32>
  return %3 : tensor<3x8xi32>
}
