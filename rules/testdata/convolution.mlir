// expect: sink_transpose_convolution
func.func @f(%arg0: tensor<4x6x6xi16>, %arg1: tensor<3xi16>, %arg2: tensor<4x6x3xi16>) -> (tensor<4x6x3xi16>) {
  %0 = tensor.empty() : tensor<4x6x6xi16>
  %1 = linalg.transpose ins(%arg0 : tensor<4x6x6xi16>) outs(%0 : tensor<4x6x6xi16>) permutation = [0, 2, 1]
  %2 = linalg.pooling_ncw_sum ins(%1, %arg1 : tensor<4x6x6xi16>, tensor<3xi16>) outs(%arg2 : tensor<4x6x3xi16>) -> tensor<4x6x3xi16>
  return %2 : tensor<4x6x3xi16>
}

// -----

// expect: hoist_transpose_convolution
func.func @f() -> (tensor<2x3x5xi32>, tensor<2x5x3xi32>) {
  %0 = arith.constant dense<1> : tensor<2x5x3xi32>
  %1 = arith.constant dense<0> : tensor<1xi32>
  %2 = arith.constant dense<[[[1, -2, 3], [4, -5, 6], [7, -8, 9], [10, -11, 12], [13, -14, 15]], [[16, -17, 18], [19, -20, 21], [22, -23, 24], [25, -26, 27], [28, -29, 30]]]> : tensor<2x5x3xi32>
  %3 = linalg.pooling_nwc_max ins(%0, %1 : tensor<2x5x3xi32>, tensor<1xi32>) outs(%2 : tensor<2x5x3xi32>) -> tensor<2x5x3xi32>
  %4 = tensor.empty() : tensor<2x3x5xi32>
  %5 = linalg.transpose ins(%3 : tensor<2x5x3xi32>) outs(%4 : tensor<2x3x5xi32>) permutation = [0, 2, 1]
  return %5, %3 : tensor<2x3x5xi32>, tensor<2x5x3xi32>
}

// -----

// expect: transpose_filter
func.func @f(%arg0: tensor<7x2x7x2xi32>, %arg1: tensor<2x1x1x2xi32>, %arg2: tensor<7x2x3x2xi32>) -> (tensor<7x2x3x2xi32>) {
  %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 1]> : tensor<2xi64>, strides = dense<[1, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<7x2x7x2xi32>, tensor<2x1x1x2xi32>) outs(%arg2 : tensor<7x2x3x2xi32>) -> tensor<7x2x3x2xi32>
  return %0 : tensor<7x2x3x2xi32>
}

// -----

// expect: convolve_channels_last
func.func @f(%arg0: tensor<2x1x3xi16>, %arg1: tensor<3x1x1xi16>, %arg2: tensor<2x3x2xi16>) -> (tensor<2x3x2xi16>) {
  %0 = linalg.conv_1d_ncw_fcw ins(%arg0, %arg1 : tensor<2x1x3xi16>, tensor<3x1x1xi16>) outs(%arg2 : tensor<2x3x2xi16>) -> tensor<2x3x2xi16>
  return %0 : tensor<2x3x2xi16>
}

// -----

// expect: convolve_channels_first
func.func @f(%arg0: tensor<3x2x13x9xi32>, %arg1: tensor<1x2x2xi32>, %arg2: tensor<3x5x6x2xi32>) -> (tensor<3x5x6x2xi32>) {
  %0 = tensor.empty() : tensor<3x13x9x2xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<3x2x13x9xi32>) outs(%0 : tensor<3x13x9x2xi32>) permutation = [0, 2, 3, 1]
  %2 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[2, 2]> : tensor<2xi64>, strides = dense<[3, 1]> : tensor<2xi64>} ins(%1, %arg1 : tensor<3x13x9x2xi32>, tensor<1x2x2xi32>) outs(%arg2 : tensor<3x5x6x2xi32>) -> tensor<3x5x6x2xi32>
  return %2 : tensor<3x5x6x2xi32>
}

// -----

// expect: hoist_slice_convolution
func.func @f(%arg0: tensor<6x3x9xf32>, %arg1: tensor<3x1xf32>, %arg2: tensor<6x3x8xf32>) -> (tensor<6x3x5xf32>) {
  %0 = linalg.depthwise_conv_1d_ncw_cw ins(%arg0, %arg1 : tensor<6x3x9xf32>, tensor<3x1xf32>) outs(%arg2 : tensor<6x3x8xf32>) -> tensor<6x3x8xf32>
  %1 = tensor.extract_slice %0[0, 0, 1] [6, 3, 5] [1, 1, 1] : tensor<6x3x8xf32> to tensor<6x3x5xf32>
  return %1 : tensor<6x3x5xf32>
}

// -----

// expect: convolution_is_matmul
func.func @f(%arg0: tensor<2x3x4xf32>, %arg1: tensor<1x4x2xf32>, %arg2: tensor<2x3x2xf32>) -> (tensor<2x3x2xf32>) {
  %0 = linalg.conv_1d_nwc_wcf ins(%arg0, %arg1 : tensor<2x3x4xf32>, tensor<1x4x2xf32>) outs(%arg2 : tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
  return %0 : tensor<2x3x2xf32>
}

// -----

// expect: convolution_is_matmul_left
func.func @f() -> (tensor<3x2x3xi32>) {
  %0 = arith.constant dense<1> : tensor<3x4x3xi32>
  %1 = arith.constant dense<7> : tensor<2x4x1xi32>
  %2 = arith.constant dense<0> : tensor<3x2x3xi32>
  %3 = linalg.conv_1d_ncw_fcw ins(%0, %1 : tensor<3x4x3xi32>, tensor<2x4x1xi32>) outs(%2 : tensor<3x2x3xi32>) -> tensor<3x2x3xi32>
  return %3 : tensor<3x2x3xi32>
}

// -----

// expect-not: sink_transpose_convolution
func.func @f(%arg0: tensor<6x2x3xi32>, %arg1: tensor<1xi32>, %arg2: tensor<6x2x3xi32>) -> (tensor<6x2x3xi32>) {
  %0 = tensor.empty() : tensor<6x2x3xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%arg0 : tensor<6x2x3xi32>) outs(%0 : tensor<6x2x3xi32>) {
  ^bb0(%a: i32, %out: i32):
    linalg.yield %a : i32
  } -> tensor<6x2x3xi32>
  %2 = linalg.pooling_ncw_sum {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[1]> : tensor<1xi64>} ins(%1, %arg1 : tensor<6x2x3xi32>, tensor<1xi32>) outs(%arg2 : tensor<6x2x3xi32>) -> tensor<6x2x3xi32>
  return %2 : tensor<6x2x3xi32>
}

// -----

// expect-not: convolve_channels_first
func.func @f(%arg0: tensor<12x11x11xf32>, %arg1: tensor<2xf32>, %arg2: tensor<11x11x11xf32>) -> (tensor<11x11x11xf32>) {
  %0 = tensor.empty() : tensor<11x12x11xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<12x11x11xf32>) outs(%0 : tensor<11x12x11xf32>) permutation = [1, 0, 2]
  %2 = linalg.pooling_nwc_max ins(%1, %arg1 : tensor<11x12x11xf32>, tensor<2xf32>) outs(%arg2 : tensor<11x11x11xf32>) -> tensor<11x11x11xf32>
  return %2 : tensor<11x11x11xf32>
}

// -----

// expect-not: convolution_is_matmul_left
func.func @f() -> (tensor<3x2x3xi32>) {
  %0 = arith.constant dense<0> : tensor<3x6x4xi32>
  %1 = arith.constant dense<[[[1, -2, 3], [4, -5, 6], [7, -8, 9], [10, -11, 12]], [[13, -14, 15], [16, -17, 18], [19, -20, 21], [22, -23, 24]], [[25, -26, 27], [28, -29, 30], [31, -32, 33], [34, -35, 36]]]> : tensor<3x4x3xi32>
  %2 = arith.constant dense<0> : tensor<3x2x3xi32>
  %3 = linalg.conv_1d_nwc_wcf {dilations = dense<[1]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%0, %1 : tensor<3x6x4xi32>, tensor<3x4x3xi32>) outs(%2 : tensor<3x2x3xi32>) -> tensor<3x2x3xi32>
  return %3 : tensor<3x2x3xi32>
}
