// expect: copy_once
func.func @f(%arg0: tensor<6x2x7xi16>) -> (tensor<3x2x6xi16>) {
  %0 = tensor.extract_slice %arg0[0, 0, 0] [6, 2, 3] [1, 1, 3] : tensor<6x2x7xi16> to tensor<6x2x3xi16>
  %1 = tensor.empty() : tensor<3x2x6xi16>
  %2 = linalg.transpose ins(%0 : tensor<6x2x3xi16>) outs(%1 : tensor<3x2x6xi16>) permutation = [2, 1, 0]
  return %2 : tensor<3x2x6xi16>
}

// -----

// expect: concat_pieces
func.func @f(%arg0: tensor<2x6xi16>, %arg1: tensor<5x6xi16>) -> (tensor<3x2xi16>) {
  %0 = tensor.concat dim(0) %arg0, %arg1 : (tensor<2x6xi16>, tensor<5x6xi16>) -> tensor<7x6xi16>
  %1 = tensor.extract_slice %0[0, 1] [3, 2] [3, 3] : tensor<7x6xi16> to tensor<3x2xi16>
  return %1 : tensor<3x2xi16>
}

// -----

// expect: insert_pieces
func.func @f(%arg0: tensor<4x3x2x3xf32>, %arg1: tensor<125x3x2x3xf32>) -> (tensor<129x3x2x3xf32>) {
  %0 = tensor.concat dim(0) %arg0 : (tensor<4x3x2x3xf32>) -> tensor<4x3x2x3xf32>
  %1 = tensor.concat dim(0) %0, %arg1 : (tensor<4x3x2x3xf32>, tensor<125x3x2x3xf32>) -> tensor<129x3x2x3xf32>
  return %1 : tensor<129x3x2x3xf32>
}

// -----

// expect: roll_is_slice
func.func @f(%arg0: tensor<3x26xi16>) -> (tensor<3x26xi16>) {
  %0 = tensor.extract_slice %arg0[0, 2] [3, 24] [1, 1] : tensor<3x26xi16> to tensor<3x24xi16>
  %1 = tensor.extract_slice %arg0[0, 0] [3, 2] [1, 1] : tensor<3x26xi16> to tensor<3x2xi16>
  %2 = tensor.concat dim(1) %0, %1 : (tensor<3x24xi16>, tensor<3x2xi16>) -> tensor<3x26xi16>
  return %2 : tensor<3x26xi16>
}

// -----

// expect: merge_halos
func.func @f(%arg0: tensor<4x3xi1>, %arg1: tensor<2x3xi1>, %arg2: tensor<4x3xi1>, %arg3: tensor<4x2xi1>, %arg4: tensor<4x3xi1>) -> (tensor<10x3xi1>, tensor<4x8xi1>) {
  %0 = tensor.concat dim(0) %arg1, %arg0, %arg2 : (tensor<2x3xi1>, tensor<4x3xi1>, tensor<4x3xi1>) -> tensor<10x3xi1>
  %1 = tensor.concat dim(1) %arg3, %arg0, %arg4 : (tensor<4x2xi1>, tensor<4x3xi1>, tensor<4x3xi1>) -> tensor<4x8xi1>
  return %0, %1 : tensor<10x3xi1>, tensor<4x8xi1>
}

// -----

// expect-not: roll_is_slice
func.func @f(%arg0: tensor<11x4xi1>) -> (tensor<11x4xi1>) {
  %0 = tensor.extract_slice %arg0[2, 0] [9, 4] [1, 1] : tensor<11x4xi1> to tensor<9x4xi1>
  %1 = tensor.extract_slice %arg0[0, 0] [2, 4] [1, 1] : tensor<11x4xi1> to tensor<2x4xi1>
  %2 = tensor.concat dim(0) %0, %1 : (tensor<9x4xi1>, tensor<2x4xi1>) -> tensor<11x4xi1>
  return %2 : tensor<11x4xi1>
}
