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

// -----

// expect: sink_concat_convolution
func.func @f(%arg0: tensor<19x6x4xi32>, %arg1: tensor<2x4x3xi32>, %arg2: tensor<19x2x3xi32>) -> (tensor<19x2x3xi32>) {
  %0 = tensor.concat dim(0) %arg0 : (tensor<19x6x4xi32>) -> tensor<19x6x4xi32>
  %1 = linalg.conv_1d_nwc_wcf {dilations = dense<[1]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%0, %arg1 : tensor<19x6x4xi32>, tensor<2x4x3xi32>) outs(%arg2 : tensor<19x2x3xi32>) -> tensor<19x2x3xi32>
  return %1 : tensor<19x2x3xi32>
}

// -----

// expect: convolve_by_piece
func.func @f(%arg0: tensor<3x2x1x6x5xf32>, %arg1: tensor<3x2x3x6x5xf32>, %arg2: tensor<2x5x4x1x1xf32>, %arg3: tensor<3x2x5x6x4xf32>) -> (tensor<3x2x5x6x4xf32>) {
  %0 = tensor.concat dim(2) %arg1, %arg0 : (tensor<3x2x3x6x5xf32>, tensor<3x2x1x6x5xf32>) -> tensor<3x2x4x6x5xf32>
  %1 = linalg.conv_2d_ngchw_gfchw ins(%0, %arg2 : tensor<3x2x4x6x5xf32>, tensor<2x5x4x1x1xf32>) outs(%arg3 : tensor<3x2x5x6x4xf32>) -> tensor<3x2x5x6x4xf32>
  return %1 : tensor<3x2x5x6x4xf32>
}

// -----

// expect: sink_pad_convolution
func.func @f(%arg0: tensor<1x1x1xf32>) -> (tensor<3x2x5xf32>) {
  %0 = arith.constant 0.0 : f32
  %1 = tensor.pad %arg0 low[1, 1, 3] high[1, 0, 0] {
  ^bb0(%i0: index, %i1: index, %i2: index):
    tensor.yield %0 : f32
  } : tensor<1x1x1xf32> to tensor<3x2x4xf32>
  %2 = arith.constant dense<[[[1.75, -2.00, 2.25, 2.50, -2.75], [3.00, 3.25, -3.50, 3.75, 4.00], [-4.25, 4.50, 4.75, -5.00, 5.25], [5.50, -5.75, 6.00, 6.25, -6.50]]]> : tensor<1x4x5xf32>
  %3 = arith.constant dense<[[[-0.50, 0.75, 1.00, -1.25, 1.50], [1.75, -2.00, 2.25, 2.50, -2.75]], [[3.00, 3.25, -3.50, 3.75, 4.00], [-4.25, 4.50, 4.75, -5.00, 5.25]], [[5.50, -5.75, 6.00, 6.25, -6.50], [6.75, 7.00, -7.25, 7.50, 7.75]]]> : tensor<3x2x5xf32>
  %4 = linalg.conv_1d_nwc_wcf ins(%1, %2 : tensor<3x2x4xf32>, tensor<1x4x5xf32>) outs(%3 : tensor<3x2x5xf32>) -> tensor<3x2x5xf32>
  return %4 : tensor<3x2x5xf32>
}

// -----

// expect: patch_convolution_is_pointwise
func.func @f(%arg0: tensor<2x4x6xf32>, %arg1: tensor<3x4x3xf32>, %arg2: tensor<2x3x2xf32>) -> (tensor<2x3x2xf32>) {
  %0 = linalg.conv_1d_ncw_fcw {dilations = dense<[1]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x4x6xf32>, tensor<3x4x3xf32>) outs(%arg2 : tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
  return %0 : tensor<2x3x2xf32>
}

// -----

// expect: convolution_is_pointwise
func.func @f(%arg0: tensor<3x5x6x4xf32>, %arg1: tensor<4x5x3x4xf32>, %arg2: tensor<4xf32>) -> (tensor<3x5x6x4xf32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 4, 0, 2, 0>, stride = array<i64: 1, 1>} : (tensor<3x5x6x4xf32>, tensor<4x5x3x4xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x5x6x4xf32>
  return %2 : tensor<3x5x6x4xf32>
}

// -----

// expect: convolve_by_tap
func.func @f(%arg0: tensor<3x5x6x7x4xf32>) -> (tensor<3x2x4x3x2xf32>) {
  %0 = arith.constant dense<1.0> : tensor<2x2x2x4x2xf32>
  %1 = arith.constant dense<0.0> : tensor<3x2x4x3x2xf32>
  %2 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %0 : tensor<3x5x6x7x4xf32>, tensor<2x2x2x4x2xf32>) outs(%1 : tensor<3x2x4x3x2xf32>) -> tensor<3x2x4x3x2xf32>
  return %2 : tensor<3x2x4x3x2xf32>
}

// -----

// expect: convolve_by_piece_reordered
func.func @f() -> (tensor<3x2x3xi32>) {
  %0 = arith.constant dense<0> : tensor<3x4x1xi32>
  %1 = arith.constant dense<0> : tensor<3x4x2xi32>
  %2 = tensor.concat dim(2) %0, %1 : (tensor<3x4x1xi32>, tensor<3x4x2xi32>) -> tensor<3x4x3xi32>
  %3 = arith.constant dense<-1> : tensor<3x3x3xi32>
  %4 = arith.constant dense<0> : tensor<3x2x3xi32>
  %5 = linalg.conv_1d_nwc_wcf ins(%2, %3 : tensor<3x4x3xi32>, tensor<3x3x3xi32>) outs(%4 : tensor<3x2x3xi32>) -> tensor<3x2x3xi32>
  return %5 : tensor<3x2x3xi32>
}

// -----

// expect-not: patch_convolution_is_pointwise
// args: 2x4x3xi32, 2x3x3xi32, 2x2x3xi32
func.func @f(%arg0: tensor<2x?x3xi32>, %arg1: tensor<2x?x3xi32>, %arg2: tensor<?x2x3xi32>) -> (tensor<?x2x3xi32>) {
  %0 = linalg.conv_1d_nwc_wcf {dilations = dense<[1]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x?x3xi32>, tensor<2x?x3xi32>) outs(%arg2 : tensor<?x2x3xi32>) -> tensor<?x2x3xi32>
  return %0 : tensor<?x2x3xi32>
}

// -----

// expect-not: patch_convolution_is_pointwise
func.func @f(%arg0: tensor<3x5x3xi32>, %arg1: tensor<1x3x3xi32>, %arg2: tensor<3x5x3xi32>) -> (tensor<3x5x3xi32>) {
  %0 = linalg.conv_1d_nwc_wcf ins(%arg0, %arg1 : tensor<3x5x3xi32>, tensor<1x3x3xi32>) outs(%arg2 : tensor<3x5x3xi32>) -> tensor<3x5x3xi32>
  return %0 : tensor<3x5x3xi32>
}

// -----

// expect-not: convolution_is_pointwise
func.func @f(%arg0: tensor<3x3x9x3xf32>, %arg1: tensor<3x1x2x3xf32>, %arg2: tensor<3xf32>) -> (tensor<3x3x5x3xf32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 2>} : (tensor<3x3x9x3xf32>, tensor<3x1x2x3xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x3x5x3xf32>
  return %2 : tensor<3x3x5x3xf32>
}

// -----

// expect-not: convolve_by_tap
func.func @f(%arg0: tensor<5x3x2xi32>, %arg1: tensor<1x2x6xi32>, %arg2: tensor<5x2x6xi32>) -> (tensor<5x2x6xi32>) {
  %0 = linalg.conv_1d_nwc_wcf ins(%arg0, %arg1 : tensor<5x3x2xi32>, tensor<1x2x6xi32>) outs(%arg2 : tensor<5x2x6xi32>) -> tensor<5x2x6xi32>
  return %0 : tensor<5x2x6xi32>
}

// -----

// expect-not: convolve_by_tap
func.func @f(%x: tensor<1x29x2xf32>, %w: tensor<28x2x3xf32>, %c: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %0 = linalg.conv_1d_nwc_wcf ins(%x, %w : tensor<1x29x2xf32>, tensor<28x2x3xf32>) outs(%c : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// -----

// expect-not: convolve_by_tap
func.func @f(%x: tensor<1x9x2xf32>, %w: tensor<3x2x6xf32>, %c: tensor<1x7x6xf32>, %e: tensor<1x3x7x2xf32>) -> tensor<1x3x7x2xf32> {
  %0 = linalg.conv_1d_nwc_wcf ins(%x, %w : tensor<1x9x2xf32>, tensor<3x2x6xf32>) outs(%c : tensor<1x7x6xf32>) -> tensor<1x7x6xf32>
  %1 = tensor.expand_shape %0 [[0], [1], [2, 3]] output_shape [1, 7, 3, 2] : tensor<1x7x6xf32> into tensor<1x7x3x2xf32>
  %2 = linalg.transpose ins(%1 : tensor<1x7x3x2xf32>) outs(%e : tensor<1x3x7x2xf32>) permutation = [0, 2, 1, 3]
  return %2 : tensor<1x3x7x2xf32>
}

// -----

// expect: hoist_slice_convolution
func.func @f(%x: tensor<1x9x2xf32>, %w: tensor<3x2x3xf32>, %c: tensor<1x7x3xf32>) -> tensor<1x3x3xf32> {
  %0 = linalg.conv_1d_nwc_wcf ins(%x, %w : tensor<1x9x2xf32>, tensor<3x2x3xf32>) outs(%c : tensor<1x7x3xf32>) -> tensor<1x7x3xf32>
  %1 = tensor.extract_slice %0[0, 1, 0] [1, 3, 3] [1, 2, 1] : tensor<1x7x3xf32> to tensor<1x3x3xf32>
  return %1 : tensor<1x3x3xf32>
}

// -----

// expect-not: hoist_slice_convolution
func.func @f(%x: tensor<1x9x2xf32>, %w: tensor<3x2x3xf32>, %c: tensor<1x7x3xf32>) -> (tensor<1x7x3xf32>, tensor<1x3x3xf32>) {
  %0 = linalg.conv_1d_nwc_wcf ins(%x, %w : tensor<1x9x2xf32>, tensor<3x2x3xf32>) outs(%c : tensor<1x7x3xf32>) -> tensor<1x7x3xf32>
  %1 = tensor.extract_slice %0[0, 1, 0] [1, 3, 3] [1, 2, 1] : tensor<1x7x3xf32> to tensor<1x3x3xf32>
  return %0, %1 : tensor<1x7x3xf32>, tensor<1x3x3xf32>
}
