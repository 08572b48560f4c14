// expect: transpose_weights
func.func @f(%arg0: tensor<1x2xi32>, %arg1: tensor<1x4xi32>) -> (tensor<1x4xi32>) {
  %0 = arith.constant dense<[[7, -8, 9, 10], [-11, 12, 13, -14]]> : tensor<2x4xi32>
  %1 = linalg.matmul ins(%arg0, %0 : tensor<1x2xi32>, tensor<2x4xi32>) outs(%arg1 : tensor<1x4xi32>) -> tensor<1x4xi32>
  return %1 : tensor<1x4xi32>
}

// -----

// expect: merge_products
func.func @f(%arg0: tensor<3x24xi32>, %arg1: tensor<3x2xi32>) -> (tensor<3x2xi32>, tensor<3x2xi32>) {
  %0 = arith.constant dense<[[-2, 3], [4, -5], [6, 7], [-8, 9], [10, -11], [12, 13], [-14, 15], [16, -17], [18, 19], [-20, 21], [22, -23], [24, 25], [-26, 27], [28, -29], [30, 31], [-32, 33], [34, -35], [36, 37], [-38, 39], [40, -41], [42, 43], [-44, 45], [46, -47], [48, 49]]> : tensor<24x2xi32>
  %1 = arith.constant dense<[[-8, 9], [10, -11], [12, 13]]> : tensor<3x2xi32>
  %2 = linalg.matmul ins(%arg0, %0 : tensor<3x24xi32>, tensor<24x2xi32>) outs(%1 : tensor<3x2xi32>) -> tensor<3x2xi32>
  %3 = arith.constant dense<[[1, -2], [3, 4], [-5, 6], [7, -8], [9, 10], [-11, 12], [13, -14], [15, 16], [-17, 18], [19, -20], [21, 22], [-23, 24], [25, -26], [27, 28], [-29, 30], [31, -32], [33, 34], [-35, 36], [37, -38], [39, 40], [-41, 42], [43, -44], [45, 46], [-47, 48]]> : tensor<24x2xi32>
  %4 = linalg.matmul ins(%arg0, %3 : tensor<3x24xi32>, tensor<24x2xi32>) outs(%arg1 : tensor<3x2xi32>) -> tensor<3x2xi32>
  return %2, %4 : tensor<3x2xi32>, tensor<3x2xi32>
}

// -----

// expect: merge_joined_products
func.func @f(%arg0: tensor<4x6xi32>) -> (tensor<4x3xi32>) {
  %0 = arith.constant dense<[[3], [4], [-5], [6], [7], [-8]]> : tensor<6x1xi32>
  %1 = arith.constant dense<[[1], [-2], [3], [4]]> : tensor<4x1xi32>
  %2 = linalg.matmul ins(%arg0, %0 : tensor<4x6xi32>, tensor<6x1xi32>) outs(%1 : tensor<4x1xi32>) -> tensor<4x1xi32>
  %3 = arith.constant dense<[[-5, 6], [7, -8], [9, 10], [-11, 12], [13, -14], [15, 16]]> : tensor<6x2xi32>
  %4 = arith.constant dense<[[-8, 9], [10, -11], [12, 13], [-14, 15]]> : tensor<4x2xi32>
  %5 = linalg.matmul ins(%arg0, %3 : tensor<4x6xi32>, tensor<6x2xi32>) outs(%4 : tensor<4x2xi32>) -> tensor<4x2xi32>
  %6 = tensor.concat dim(1) %2, %5 : (tensor<4x1xi32>, tensor<4x2xi32>) -> tensor<4x3xi32>
  return %6 : tensor<4x3xi32>
}

// -----

// expect: fold_scale_convolution
func.func @f(%arg0: tensor<6x2x3xf32>) -> (tensor<6x2x3xf32>) {
  %0 = arith.constant dense<[[-1.25, 1.50, 1.75]]> : tensor<1x3xf32>
  %1 = arith.constant dense<[[[-2.00, 2.25, 2.50], [-2.75, 3.00, 3.25]], [[-3.50, 3.75, 4.00], [-4.25, 4.50, 4.75]], [[-5.00, 5.25, 5.50], [-5.75, 6.00, 6.25]], [[-6.50, 6.75, 7.00], [-7.25, 7.50, 7.75]], [[-8.00, 8.25, 8.50], [-8.75, 9.00, 9.25]], [[-9.50, 9.75, 10.00], [-10.25, 10.50, 10.75]]]> : tensor<6x2x3xf32>
  %2 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[1]> : tensor<1xi64>} ins(%arg0, %0 : tensor<6x2x3xf32>, tensor<1x3xf32>) outs(%1 : tensor<6x2x3xf32>) -> tensor<6x2x3xf32>
  %3 = arith.constant dense<1.75> : tensor<f32>
  %4 = tensor.empty() : tensor<6x2x3xf32>
  %5 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>] ins(%2, %3 : tensor<6x2x3xf32>, tensor<f32>) outs(%4 : tensor<6x2x3xf32>) -> tensor<6x2x3xf32>
  return %5 : tensor<6x2x3xf32>
}

// -----

// expect: fold_shift_convolution
func.func @f(%arg0: tensor<4x2x3xf32>) -> (tensor<4x2x3xf32>) {
  %0 = arith.constant dense<[[-1.25, 1.50, 1.75]]> : tensor<1x3xf32>
  %1 = arith.constant dense<[[[-1.25, 1.50, 1.75], [-2.00, 2.25, 2.50]], [[-2.75, 3.00, 3.25], [-3.50, 3.75, 4.00]], [[-4.25, 4.50, 4.75], [-5.00, 5.25, 5.50]], [[-5.75, 6.00, 6.25], [-6.50, 6.75, 7.00]]]> : tensor<4x2x3xf32>
  %2 = linalg.depthwise_conv_1d_nwc_wc ins(%arg0, %0 : tensor<4x2x3xf32>, tensor<1x3xf32>) outs(%1 : tensor<4x2x3xf32>) -> tensor<4x2x3xf32>
  %3 = arith.constant dense<[-2.00, 2.25]> : tensor<2xf32>
  %4 = tensor.empty() : tensor<4x2x3xf32>
  %5 = linalg.elementwise kind=#linalg.elementwise_kind<add> indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>] ins(%2, %3 : tensor<4x2x3xf32>, tensor<2xf32>) outs(%4 : tensor<4x2x3xf32>) -> tensor<4x2x3xf32>
  return %5 : tensor<4x2x3xf32>
}

// -----

// expect: fold_scale_product
func.func @f(%arg0: tensor<6x4xi32>) -> (tensor<6x2xi32>) {
  %0 = arith.constant dense<[[1, -2], [3, 4], [-5, 6], [7, -8]]> : tensor<4x2xi32>
  %1 = arith.constant dense<[[3, 4], [-5, 6], [7, -8], [9, 10], [-11, 12], [13, -14]]> : tensor<6x2xi32>
  %2 = linalg.matmul ins(%arg0, %0 : tensor<6x4xi32>, tensor<4x2xi32>) outs(%1 : tensor<6x2xi32>) -> tensor<6x2xi32>
  %3 = arith.constant dense<6> : tensor<i32>
  %4 = tensor.empty() : tensor<6x2xi32>
  %5 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%3, %2 : tensor<i32>, tensor<6x2xi32>) outs(%4 : tensor<6x2xi32>) -> tensor<6x2xi32>
  return %5 : tensor<6x2xi32>
}

// -----

// expect: fold_shift_product
func.func @f(%arg0: tensor<6x3xf32>, %arg1: tensor<5x6xf32>) -> (tensor<5x3xf32>) {
  %0 = arith.constant dense<[[1.00, -1.25, 1.50], [1.75, -2.00, 2.25], [2.50, -2.75, 3.00], [3.25, -3.50, 3.75], [4.00, -4.25, 4.50]]> : tensor<5x3xf32>
  %1 = linalg.matmul ins(%arg1, %arg0 : tensor<5x6xf32>, tensor<6x3xf32>) outs(%0 : tensor<5x3xf32>) -> tensor<5x3xf32>
  %2 = arith.constant dense<1.00> : tensor<f32>
  %3 = tensor.empty() : tensor<5x3xf32>
  %4 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>] ins(%1, %2 : tensor<5x3xf32>, tensor<f32>) outs(%3 : tensor<5x3xf32>) -> tensor<5x3xf32>
  return %4 : tensor<5x3xf32>
}

// -----

// expect: associate_right
func.func @f(%arg0: tensor<3x1xf32>, %arg1: tensor<1x6xf32>, %arg2: tensor<3x5xf32>) -> (tensor<3x5xf32>) {
  %0 = arith.constant 0.0 : f32
  %1 = tensor.empty() : tensor<3x6xf32>
  %2 = linalg.fill ins(%0 : f32) outs(%1 : tensor<3x6xf32>) -> tensor<3x6xf32>
  %3 = linalg.matmul ins(%arg0, %arg1 : tensor<3x1xf32>, tensor<1x6xf32>) outs(%2 : tensor<3x6xf32>) -> tensor<3x6xf32>
  %4 = arith.constant dense<[[-2.00, 2.25, 2.50, -2.75, 3.00], [3.25, -3.50, 3.75, 4.00, -4.25], [4.50, 4.75, -5.00, 5.25, 5.50], [-5.75, 6.00, 6.25, -6.50, 6.75], [7.00, -7.25, 7.50, 7.75, -8.00], [8.25, 8.50, -8.75, 9.00, 9.25]]> : tensor<6x5xf32>
  %5 = linalg.matmul ins(%3, %4 : tensor<3x6xf32>, tensor<6x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %5 : tensor<3x5xf32>
}

// -----

// expect: associate_left
func.func @f(%arg0: tensor<3x2xf32>, %arg1: tensor<5x3xf32>, %arg2: tensor<5x2xf32>) -> (tensor<5x2xf32>) {
  %0 = arith.constant dense<[[0.75, 1.00], [-1.25, 1.50]]> : tensor<2x2xf32>
  %1 = arith.constant 0.0 : f32
  %2 = tensor.empty() : tensor<3x2xf32>
  %3 = linalg.fill ins(%1 : f32) outs(%2 : tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = linalg.matmul ins(%arg0, %0 : tensor<3x2xf32>, tensor<2x2xf32>) outs(%3 : tensor<3x2xf32>) -> tensor<3x2xf32>
  %5 = linalg.matmul ins(%arg1, %4 : tensor<5x3xf32>, tensor<3x2xf32>) outs(%arg2 : tensor<5x2xf32>) -> tensor<5x2xf32>
  return %5 : tensor<5x2xf32>
}

// -----

// expect: shuffle_filter
func.func @f(%arg0: tensor<3x13x2x2xf32>, %arg1: tensor<3x5x3xf32>) -> (tensor<3x5x3xf32>) {
  %0 = tensor.empty() : tensor<3x13x2x2xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<3x13x2x2xf32>) outs(%0 : tensor<3x13x2x2xf32>) permutation = [0, 1, 3, 2]
  %2 = arith.constant dense<[3, 13, 4]> : tensor<3xindex>
  %3 = tensor.reshape %1(%2) : (tensor<3x13x2x2xf32>, tensor<3xindex>) -> tensor<3x13x4xf32>
  %4 = arith.constant dense<[[[-1.25, 1.50, 1.75], [-2.00, 2.25, 2.50], [-2.75, 3.00, 3.25], [-3.50, 3.75, 4.00]]]> : tensor<1x4x3xf32>
  %5 = linalg.conv_1d_nwc_wcf {dilations = dense<[1]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%3, %4 : tensor<3x13x4xf32>, tensor<1x4x3xf32>) outs(%arg1 : tensor<3x5x3xf32>) -> tensor<3x5x3xf32>
  return %5 : tensor<3x5x3xf32>
}

// -----

// expect: shuffle_weights
func.func @f(%arg0: tensor<5x3x2xf32>) -> (tensor<5x3xf32>) {
  %0 = tensor.empty() : tensor<5x2x3xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<5x3x2xf32>) outs(%0 : tensor<5x2x3xf32>) permutation = [0, 2, 1]
  %2 = arith.constant 5 : index
  %3 = arith.constant 6 : index
  %4 = tensor.from_elements %2, %3 : tensor<2xindex>
  %5 = tensor.reshape %1(%4) : (tensor<5x2x3xf32>, tensor<2xindex>) -> tensor<5x6xf32>
  %6 = arith.constant dense<[[1.00, -1.25, 1.50], [1.75, -2.00, 2.25], [2.50, -2.75, 3.00], [3.25, -3.50, 3.75], [4.00, -4.25, 4.50], [4.75, -5.00, 5.25]]> : tensor<6x3xf32>
  %7 = arith.constant dense<[[-2.00, 2.25, 2.50], [-2.75, 3.00, 3.25], [-3.50, 3.75, 4.00], [-4.25, 4.50, 4.75], [-5.00, 5.25, 5.50]]> : tensor<5x3xf32>
  %8 = linalg.matmul ins(%5, %6 : tensor<5x6xf32>, tensor<6x3xf32>) outs(%7 : tensor<5x3xf32>) -> tensor<5x3xf32>
  return %8 : tensor<5x3xf32>
}

// -----

// expect-not: fold_scale_convolution
func.func @f(%arg0: tensor<2x2x4xf32>, %arg1: tensor<f32>) -> (tensor<2x1x5xf32>) {
  %0 = arith.constant dense<[[[-1.25, 1.50, 1.75, -2.00, 2.25], [2.50, -2.75, 3.00, 3.25, -3.50], [3.75, 4.00, -4.25, 4.50, 4.75], [-5.00, 5.25, 5.50, -5.75, 6.00]]]> : tensor<1x4x5xf32>
  %1 = arith.constant dense<[[[1.00, -1.25, 1.50, 1.75, -2.00]], [[2.25, 2.50, -2.75, 3.00, 3.25]]]> : tensor<2x1x5xf32>
  %2 = linalg.conv_1d_nwc_wcf ins(%arg0, %0 : tensor<2x2x4xf32>, tensor<1x4x5xf32>) outs(%1 : tensor<2x1x5xf32>) -> tensor<2x1x5xf32>
  %3 = tensor.empty() : tensor<2x1x5xf32>
  %4 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>] ins(%2, %arg1 : tensor<2x1x5xf32>, tensor<f32>) outs(%3 : tensor<2x1x5xf32>) -> tensor<2x1x5xf32>
  return %4 : tensor<2x1x5xf32>
}

// -----

// expect-not: merge_products
func.func @f(%arg0: tensor<4x6xf32>) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %0 = arith.constant dense<[[0.25, -0.50], [0.75, 1.00], [-1.25, 1.50], [1.75, -2.00], [2.25, 2.50], [-2.75, 3.00]]> : tensor<6x2xf32>
  %1 = arith.constant dense<[[1.00, -1.25], [1.50, 1.75], [-2.00, 2.25], [2.50, -2.75]]> : tensor<4x2xf32>
  %2 = linalg.matmul ins(%arg0, %0 : tensor<4x6xf32>, tensor<6x2xf32>) outs(%1 : tensor<4x2xf32>) -> tensor<4x2xf32>
  %3 = arith.constant dense<[[-2.00, 2.25], [2.50, -2.75], [3.00, 3.25], [-3.50, 3.75], [4.00, -4.25], [4.50, 4.75]]> : tensor<6x2xf32>
  %4 = arith.constant dense<[[-2.00, 2.25], [2.50, -2.75], [3.00, 3.25], [-3.50, 3.75]]> : tensor<4x2xf32>
  %5 = linalg.matmul ins(%arg0, %3 : tensor<4x6xf32>, tensor<6x2xf32>) outs(%4 : tensor<4x2xf32>) -> tensor<4x2xf32>
  return %2, %5 : tensor<4x2xf32>, tensor<4x2xf32>
}

// -----

// expect-not: fold_scale_product
func.func @f(%arg0: tensor<1x2x4xi16>, %arg1: tensor<1x4x3xi16>) -> (tensor<1x2x3xi16>) {
  %0 = arith.constant dense<[[[-5, 6, 7], [-8, 9, 10]]]> : tensor<1x2x3xi16>
  %1 = linalg.batch_matmul ins(%arg0, %arg1 : tensor<1x2x4xi16>, tensor<1x4x3xi16>) outs(%0 : tensor<1x2x3xi16>) -> tensor<1x2x3xi16>
  %2 = arith.constant dense<[-8, 9]> : tensor<2xi16>
  %3 = tensor.empty() : tensor<1x2x3xi16>
  %4 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>] ins(%1, %2 : tensor<1x2x3xi16>, tensor<2xi16>) outs(%3 : tensor<1x2x3xi16>) -> tensor<1x2x3xi16>
  return %4 : tensor<1x2x3xi16>
}

// -----

// expect-not: shuffle_weights
func.func @f(%arg0: tensor<3x2x2xi32>, %arg1: tensor<4x2xi32>) -> (tensor<3x2xi32>) {
  %0 = tensor.empty() : tensor<3x2x2xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<3x2x2xi32>) outs(%0 : tensor<3x2x2xi32>) permutation = [0, 2, 1]
  %2 = arith.constant dense<[3, 4]> : tensor<2xindex>
  %3 = tensor.reshape %1(%2) : (tensor<3x2x2xi32>, tensor<2xindex>) -> tensor<3x4xi32>
  %4 = arith.constant dense<[[1, -2], [3, 4], [-5, 6]]> : tensor<3x2xi32>
  %5 = linalg.matmul ins(%3, %arg1 : tensor<3x4xi32>, tensor<4x2xi32>) outs(%4 : tensor<3x2xi32>) -> tensor<3x2xi32>
  return %5 : tensor<3x2xi32>
}

// -----

// expect: fold_scale_tosa
func.func @f(%arg0: tensor<3x6x6x2xf32>) -> (tensor<3x6x3x2xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[[-2.00, 2.25], [2.50, -2.75], [3.00, 3.25]]], [[[-3.50, 3.75], [4.00, -4.25], [4.50, 4.75]]]]> : tensor<2x1x3x2xf32>}> : () -> tensor<2x1x3x2xf32>
  %1 = "tosa.const"() <{values = dense<[-2.00, 2.25]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 2>} : (tensor<3x6x6x2xf32>, tensor<2x1x3x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x6x3x2xf32>
  %5 = "tosa.const"() <{values = dense<[[[[-1.25]]]]> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<3x6x3x2xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<3x6x3x2xf32>
  return %7 : tensor<3x6x3x2xf32>
}

// -----

// expect: fold_shift_tosa
func.func @f(%arg0: tensor<4x5x5x2xf32>) -> (tensor<4x5x3x2xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[[-1.25, 1.50]]], [[[1.75, -2.00]]]]> : tensor<2x1x1x2xf32>}> : () -> tensor<2x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<[0.75, 1.00]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %4 = tosa.conv2d %arg0, %0, %1, %2, %3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<4x5x5x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4x5x3x2xf32>
  %5 = "tosa.const"() <{values = dense<[[[[1.50, 1.75]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %6 = tosa.add %4, %5 : (tensor<4x5x3x2xf32>, tensor<1x1x1x2xf32>) -> tensor<4x5x3x2xf32>
  return %6 : tensor<4x5x3x2xf32>
}

// -----

// expect-not: fold_scale_tosa
func.func @f(%arg0: tensor<6x3x9x3xf32>, %arg1: tensor<3x3x3x1xf32>) -> (tensor<6x2x5x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[-1.25, 1.50, 1.75]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.depthwise_conv2d %arg0, %arg1, %0, %1, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 2, 0>, stride = array<i64: 2, 2>} : (tensor<6x3x9x3xf32>, tensor<3x3x3x1xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<6x2x5x3xf32>
  %4 = "tosa.const"() <{values = dense<[[[[0.25, -0.50, 0.75]]]]> : tensor<1x1x1x3xf32>}> : () -> tensor<1x1x1x3xf32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<6x2x5x3xf32>, tensor<1x1x1x3xf32>, tensor<1xi8>) -> tensor<6x2x5x3xf32>
  return %6 : tensor<6x2x5x3xf32>
}
