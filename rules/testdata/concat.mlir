// expect: drop_concat_pieces
func.func @f(%arg0: tensor<4x5xf32>) -> (tensor<4x5xf32>) {
  %0 = tensor.concat dim(1) %arg0 : (tensor<4x5xf32>) -> tensor<4x5xf32>
  return %0 : tensor<4x5xf32>
}

// -----

// expect: merge_concats
func.func @f(%arg0: tensor<4x6xf32>) -> (tensor<4x6xf32>) {
  %0 = tensor.concat dim(0) %arg0 : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %1 = tensor.concat dim(0) %0 : (tensor<4x6xf32>) -> tensor<4x6xf32>
  return %1 : tensor<4x6xf32>
}

// -----

// expect: concat_is_pad
func.func @f(%arg0: f32, %arg1: tensor<4x5xf32>) -> (tensor<6x5xf32>) {
  %0 = tensor.empty() : tensor<2x5xf32>
  %1 = linalg.fill ins(%arg0 : f32) outs(%0 : tensor<2x5xf32>) -> tensor<2x5xf32>
  %2 = tensor.concat dim(0) %arg1, %1 : (tensor<4x5xf32>, tensor<2x5xf32>) -> tensor<6x5xf32>
  return %2 : tensor<6x5xf32>
}

// -----

// expect: sink_pad_concat
func.func @f(%arg0: tensor<2x3xi32>, %arg1: i32, %arg2: tensor<2x3xi32>) -> (tensor<4x5xi32>) {
  %0 = tensor.pad %arg0 low[0, 2] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg1 : i32
  } : tensor<2x3xi32> to tensor<2x5xi32>
  %1 = tensor.pad %arg2 low[0, 2] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg1 : i32
  } : tensor<2x3xi32> to tensor<2x5xi32>
  %2 = tensor.concat dim(0) %1, %0 : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<4x5xi32>
  return %2 : tensor<4x5xi32>
}

// -----

// expect: rejoin_slices
func.func @f(%arg0: tensor<8x11xf32>, %arg1: tensor<1x6xf32>) -> (tensor<6x6xf32>) {
  %0 = tensor.extract_slice %arg0[3, 1] [3, 6] [1, 1] : tensor<8x11xf32> to tensor<3x6xf32>
  %1 = tensor.extract_slice %arg0[6, 1] [2, 6] [1, 1] : tensor<8x11xf32> to tensor<2x6xf32>
  %2 = tensor.concat dim(0) %arg1, %0, %1 : (tensor<1x6xf32>, tensor<3x6xf32>, tensor<2x6xf32>) -> tensor<6x6xf32>
  return %2 : tensor<6x6xf32>
}

// -----

// expect: hoist_slice_concat
func.func @f(%arg0: tensor<5x4xf32>, %arg1: tensor<5x4xf32>) -> (tensor<2x3xf32>) {
  %0 = tensor.concat dim(1) %arg1, %arg0 : (tensor<5x4xf32>, tensor<5x4xf32>) -> tensor<5x8xf32>
  %1 = tensor.extract_slice %0[0, 3] [2, 3] [2, 1] : tensor<5x8xf32> to tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// -----

// expect: sink_transpose_concat
func.func @f(%arg0: tensor<4x2xf32>) -> (tensor<2x4xf32>) {
  %0 = tensor.empty() : tensor<2x4xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<4x2xf32>) outs(%0 : tensor<2x4xf32>) permutation = [1, 0]
  %2 = tensor.concat dim(1) %1 : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %2 : tensor<2x4xf32>
}

// -----

// expect: hoist_transpose_concat
func.func @f(%arg0: tensor<2x5xi32>) -> (tensor<5x2xi32>) {
  %0 = tensor.concat dim(1) %arg0 : (tensor<2x5xi32>) -> tensor<2x5xi32>
  %1 = tensor.empty() : tensor<5x2xi32>
  %2 = linalg.transpose ins(%0 : tensor<2x5xi32>) outs(%1 : tensor<5x2xi32>) permutation = [1, 0]
  return %2 : tensor<5x2xi32>
}

// -----

// expect-not: sink_transpose_concat
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> (tensor<2x6xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.concat %0, %arg1 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x6xf32>
  return %1 : tensor<2x6xf32>
}

// -----

// expect-not: hoist_transpose_concat
func.func @f(%arg0: tensor<4x2xf32>) -> (tensor<4x2xf32>) {
  %0 = tosa.concat %arg0 {axis = 0 : i32} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1>} : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// -----

// expect: concat_is_inserts
func.func @f(%arg0: tensor<6x2xf32>) -> (tensor<6x2xf32>) {
  %0 = tensor.concat dim(1) %arg0 : (tensor<6x2xf32>) -> tensor<6x2xf32>
  return %0 : tensor<6x2xf32>
}

// -----

// expect-not: concat_is_inserts
func.func @f(%arg0: tensor<11x11x11xi32>) -> (tensor<11x11x11xi32>) {
  %0 = tensor.concat dim(0) %arg0 : (tensor<11x11x11xi32>) -> tensor<11x11x11xi32>
  return %0 : tensor<11x11x11xi32>
}

// -----

// expect: sink_broadcast_concat
func.func @f(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> (tensor<4x6xf32>) {
  %0 = tensor.empty() : tensor<4x3xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<3xf32>) outs(%0 : tensor<4x3xf32>) dimensions = [0]
  %2 = tensor.empty() : tensor<4x3xf32>
  %3 = linalg.broadcast ins(%arg1 : tensor<3xf32>) outs(%2 : tensor<4x3xf32>) dimensions = [0]
  %4 = tensor.concat dim(1) %3, %1 : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x6xf32>
  return %4 : tensor<4x6xf32>
}
