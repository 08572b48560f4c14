// Each named op, with a different size for each loop.
func.func @dot(%a: tensor<5xf32>, %b: tensor<5xf32>, %c: tensor<f32>) {
  %r = linalg.dot ins(%a, %b : tensor<5xf32>, tensor<5xf32>) outs(%c : tensor<f32>) -> tensor<f32>
  return
}
func.func @matvec(%a: tensor<3x5xf32>, %b: tensor<5xf32>, %c: tensor<3xf32>) {
  %r = linalg.matvec ins(%a, %b : tensor<3x5xf32>, tensor<5xf32>) outs(%c : tensor<3xf32>) -> tensor<3xf32>
  return
}
func.func @vecmat(%a: tensor<5xf32>, %b: tensor<5x4xf32>, %c: tensor<4xf32>) {
  %r = linalg.vecmat ins(%a, %b : tensor<5xf32>, tensor<5x4xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
  return
}
func.func @batch_matvec(%a: tensor<2x3x5xf32>, %b: tensor<2x5xf32>, %c: tensor<2x3xf32>) {
  %r = linalg.batch_matvec ins(%a, %b : tensor<2x3x5xf32>, tensor<2x5xf32>) outs(%c : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
func.func @batch_vecmat(%a: tensor<2x5xf32>, %b: tensor<2x5x4xf32>, %c: tensor<2x4xf32>) {
  %r = linalg.batch_vecmat ins(%a, %b : tensor<2x5xf32>, tensor<2x5x4xf32>) outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}
func.func @matmul(%a: tensor<3x5xf32>, %b: tensor<5x4xf32>, %c: tensor<3x4xf32>) {
  %r = linalg.matmul ins(%a, %b : tensor<3x5xf32>, tensor<5x4xf32>) outs(%c : tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}
func.func @batch_matmul(%a: tensor<2x3x5xf32>, %b: tensor<2x5x4xf32>, %c: tensor<2x3x4xf32>) {
  %r = linalg.batch_matmul ins(%a, %b : tensor<2x3x5xf32>, tensor<2x5x4xf32>) outs(%c : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}
func.func @batch_reduce_matmul(%a: tensor<2x3x5xf32>, %b: tensor<2x5x4xf32>, %c: tensor<3x4xf32>) {
  %r = linalg.batch_reduce_matmul ins(%a, %b : tensor<2x3x5xf32>, tensor<2x5x4xf32>) outs(%c : tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}
func.func @quantized_matmul(%a: tensor<3x5xi32>, %b: tensor<5x4xi32>, %c: i32, %d: i32, %e: tensor<3x4xi32>) {
  %r = linalg.quantized_matmul ins(%a, %b, %c, %d : tensor<3x5xi32>, tensor<5x4xi32>, i32, i32) outs(%e : tensor<3x4xi32>) -> tensor<3x4xi32>
  return
}
func.func @quantized_batch_matmul(%a: tensor<2x3x5xi32>, %b: tensor<2x5x4xi32>, %c: i32, %d: i32, %e: tensor<2x3x4xi32>) {
  %r = linalg.quantized_batch_matmul ins(%a, %b, %c, %d : tensor<2x3x5xi32>, tensor<2x5x4xi32>, i32, i32) outs(%e : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}
func.func @mmt4d(%a: tensor<3x5x6x8xf32>, %b: tensor<4x5x7x8xf32>, %c: tensor<3x4x6x7xf32>) {
  %r = linalg.mmt4d ins(%a, %b : tensor<3x5x6x8xf32>, tensor<4x5x7x8xf32>) outs(%c : tensor<3x4x6x7xf32>) -> tensor<3x4x6x7xf32>
  return
}
func.func @batch_mmt4d(%a: tensor<2x3x5x6x8xf32>, %b: tensor<2x4x5x7x8xf32>, %c: tensor<2x3x4x6x7xf32>) {
  %r = linalg.batch_mmt4d ins(%a, %b : tensor<2x3x5x6x8xf32>, tensor<2x4x5x7x8xf32>) outs(%c : tensor<2x3x4x6x7xf32>) -> tensor<2x3x4x6x7xf32>
  return
}
func.func @fill_rng_2d(%a: f64, %b: f64, %c: i32, %d: tensor<3x4xf32>) {
  %r = linalg.fill_rng_2d ins(%a, %b, %c : f64, f64, i32) outs(%d : tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}
func.func @conv_1d(%a: tensor<12xf32>, %b: tensor<4xf32>, %c: tensor<9xf32>) {
  %r = linalg.conv_1d ins(%a, %b : tensor<12xf32>, tensor<4xf32>) outs(%c : tensor<9xf32>) -> tensor<9xf32>
  return
}
func.func @conv_2d(%a: tensor<10x12xf32>, %b: tensor<3x4xf32>, %c: tensor<8x9xf32>) {
  %r = linalg.conv_2d ins(%a, %b : tensor<10x12xf32>, tensor<3x4xf32>) outs(%c : tensor<8x9xf32>) -> tensor<8x9xf32>
  return
}
func.func @conv_3d(%a: tensor<8x10x12xf32>, %b: tensor<2x3x4xf32>, %c: tensor<7x8x9xf32>) {
  %r = linalg.conv_3d ins(%a, %b : tensor<8x10x12xf32>, tensor<2x3x4xf32>) outs(%c : tensor<7x8x9xf32>) -> tensor<7x8x9xf32>
  return
}
func.func @conv_1d_nwc_wcf(%a: tensor<2x20x3xf32>, %b: tensor<4x3x4xf32>, %c: tensor<2x9x4xf32>) {
  %r = linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xf32>, tensor<4x3x4xf32>) outs(%c : tensor<2x9x4xf32>) -> tensor<2x9x4xf32>
  return
}
func.func @conv_1d_ncw_fcw(%a: tensor<2x3x20xf32>, %b: tensor<4x3x4xf32>, %c: tensor<2x4x9xf32>) {
  %r = linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x3x20xf32>, tensor<4x3x4xf32>) outs(%c : tensor<2x4x9xf32>) -> tensor<2x4x9xf32>
  return
}
func.func @conv_2d_nhwc_hwcf(%a: tensor<2x17x28x3xf32>, %b: tensor<3x4x3x4xf32>, %c: tensor<2x8x9x4xf32>) {
  %r = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xf32>, tensor<3x4x3x4xf32>) outs(%c : tensor<2x8x9x4xf32>) -> tensor<2x8x9x4xf32>
  return
}
func.func @conv_2d_nhwc_hwcf_q(%a: tensor<2x17x28x3xi32>, %b: tensor<3x4x3x4xi32>, %c: i32, %d: i32, %e: tensor<2x8x9x4xi32>) {
  %r = linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x17x28x3xi32>, tensor<3x4x3x4xi32>, i32, i32) outs(%e : tensor<2x8x9x4xi32>) -> tensor<2x8x9x4xi32>
  return
}
func.func @conv_2d_nhwc_fhwc(%a: tensor<2x17x28x3xf32>, %b: tensor<4x3x4x3xf32>, %c: tensor<2x8x9x4xf32>) {
  %r = linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xf32>, tensor<4x3x4x3xf32>) outs(%c : tensor<2x8x9x4xf32>) -> tensor<2x8x9x4xf32>
  return
}
func.func @conv_2d_nhwc_fhwc_q(%a: tensor<2x17x28x3xi32>, %b: tensor<4x3x4x3xi32>, %c: i32, %d: i32, %e: tensor<2x8x9x4xi32>) {
  %r = linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x17x28x3xi32>, tensor<4x3x4x3xi32>, i32, i32) outs(%e : tensor<2x8x9x4xi32>) -> tensor<2x8x9x4xi32>
  return
}
func.func @conv_2d_nchw_fchw(%a: tensor<2x3x17x28xf32>, %b: tensor<4x3x3x4xf32>, %c: tensor<2x4x8x9xf32>) {
  %r = linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x17x28xf32>, tensor<4x3x3x4xf32>) outs(%c : tensor<2x4x8x9xf32>) -> tensor<2x4x8x9xf32>
  return
}
func.func @conv_2d_nchw_fchw_q(%a: tensor<2x3x17x28xi32>, %b: tensor<4x3x3x4xi32>, %c: i32, %d: i32, %e: tensor<2x4x8x9xi32>) {
  %r = linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x3x17x28xi32>, tensor<4x3x3x4xi32>, i32, i32) outs(%e : tensor<2x4x8x9xi32>) -> tensor<2x4x8x9xi32>
  return
}
func.func @conv_2d_ngchw_fgchw(%a: tensor<2x5x3x17x28xf32>, %b: tensor<4x5x3x3x4xf32>, %c: tensor<2x5x4x8x9xf32>) {
  %r = linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x5x3x17x28xf32>, tensor<4x5x3x3x4xf32>) outs(%c : tensor<2x5x4x8x9xf32>) -> tensor<2x5x4x8x9xf32>
  return
}
func.func @conv_2d_ngchw_gfchw(%a: tensor<2x5x3x17x28xf32>, %b: tensor<5x4x3x3x4xf32>, %c: tensor<2x5x4x8x9xf32>) {
  %r = linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x5x3x17x28xf32>, tensor<5x4x3x3x4xf32>) outs(%c : tensor<2x5x4x8x9xf32>) -> tensor<2x5x4x8x9xf32>
  return
}
func.func @conv_2d_ngchw_gfchw_q(%a: tensor<2x5x3x17x28xi32>, %b: tensor<5x4x3x3x4xi32>, %c: i32, %d: i32, %e: tensor<2x5x4x8x9xi32>) {
  %r = linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x5x3x17x28xi32>, tensor<5x4x3x3x4xi32>, i32, i32) outs(%e : tensor<2x5x4x8x9xi32>) -> tensor<2x5x4x8x9xi32>
  return
}
func.func @conv_2d_nhwgc_gfhwc(%a: tensor<2x17x28x5x3xf32>, %b: tensor<5x4x3x4x3xf32>, %c: tensor<2x8x9x5x4xf32>) {
  %r = linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x5x3xf32>, tensor<5x4x3x4x3xf32>) outs(%c : tensor<2x8x9x5x4xf32>) -> tensor<2x8x9x5x4xf32>
  return
}
func.func @conv_2d_nhwgc_gfhwc_q(%a: tensor<2x17x28x5x3xi32>, %b: tensor<5x4x3x4x3xi32>, %c: i32, %d: i32, %e: tensor<2x8x9x5x4xi32>) {
  %r = linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x17x28x5x3xi32>, tensor<5x4x3x4x3xi32>, i32, i32) outs(%e : tensor<2x8x9x5x4xi32>) -> tensor<2x8x9x5x4xi32>
  return
}
func.func @conv_3d_ndhwc_dhwcf(%a: tensor<2x14x24x36x3xf32>, %b: tensor<2x3x4x3x4xf32>, %c: tensor<2x7x8x9x4xf32>) {
  %r = linalg.conv_3d_ndhwc_dhwcf {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x14x24x36x3xf32>, tensor<2x3x4x3x4xf32>) outs(%c : tensor<2x7x8x9x4xf32>) -> tensor<2x7x8x9x4xf32>
  return
}
func.func @conv_3d_ndhwc_dhwcf_q(%a: tensor<2x14x24x36x3xi32>, %b: tensor<2x3x4x3x4xi32>, %c: i32, %d: i32, %e: tensor<2x7x8x9x4xi32>) {
  %r = linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b, %c, %d : tensor<2x14x24x36x3xi32>, tensor<2x3x4x3x4xi32>, i32, i32) outs(%e : tensor<2x7x8x9x4xi32>) -> tensor<2x7x8x9x4xi32>
  return
}
func.func @conv_3d_ncdhw_fcdhw(%a: tensor<2x3x14x24x36xf32>, %b: tensor<4x3x2x3x4xf32>, %c: tensor<2x4x7x8x9xf32>) {
  %r = linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x3x14x24x36xf32>, tensor<4x3x2x3x4xf32>) outs(%c : tensor<2x4x7x8x9xf32>) -> tensor<2x4x7x8x9xf32>
  return
}
func.func @depthwise_conv_1d_nwc_wc(%a: tensor<2x20x3xf32>, %b: tensor<4x3xf32>, %c: tensor<2x9x3xf32>) {
  %r = linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xf32>, tensor<4x3xf32>) outs(%c : tensor<2x9x3xf32>) -> tensor<2x9x3xf32>
  return
}
func.func @depthwise_conv_1d_ncw_cw(%a: tensor<2x3x20xf32>, %b: tensor<3x4xf32>, %c: tensor<2x3x9xf32>) {
  %r = linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x3x20xf32>, tensor<3x4xf32>) outs(%c : tensor<2x3x9xf32>) -> tensor<2x3x9xf32>
  return
}
func.func @depthwise_conv_1d_nwc_wcm(%a: tensor<2x20x3xf32>, %b: tensor<4x3x6xf32>, %c: tensor<2x9x3x6xf32>) {
  %r = linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xf32>, tensor<4x3x6xf32>) outs(%c : tensor<2x9x3x6xf32>) -> tensor<2x9x3x6xf32>
  return
}
func.func @depthwise_conv_2d_nchw_chw(%a: tensor<2x3x17x28xf32>, %b: tensor<3x3x4xf32>, %c: tensor<2x3x8x9xf32>) {
  %r = linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x17x28xf32>, tensor<3x3x4xf32>) outs(%c : tensor<2x3x8x9xf32>) -> tensor<2x3x8x9xf32>
  return
}
func.func @depthwise_conv_3d_ndhwc_dhwc(%a: tensor<2x14x24x36x3xf32>, %b: tensor<2x3x4x3xf32>, %c: tensor<2x7x8x9x3xf32>) {
  %r = linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x14x24x36x3xf32>, tensor<2x3x4x3xf32>) outs(%c : tensor<2x7x8x9x3xf32>) -> tensor<2x7x8x9x3xf32>
  return
}
func.func @depthwise_conv_3d_ncdhw_cdhw(%a: tensor<2x3x14x24x36xf32>, %b: tensor<3x2x3x4xf32>, %c: tensor<2x3x7x8x9xf32>) {
  %r = linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x3x14x24x36xf32>, tensor<3x2x3x4xf32>) outs(%c : tensor<2x3x7x8x9xf32>) -> tensor<2x3x7x8x9xf32>
  return
}
func.func @depthwise_conv_3d_ndhwc_dhwcm(%a: tensor<2x14x24x36x3xf32>, %b: tensor<2x3x4x3x6xf32>, %c: tensor<2x7x8x9x3x6xf32>) {
  %r = linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x14x24x36x3xf32>, tensor<2x3x4x3x6xf32>) outs(%c : tensor<2x7x8x9x3x6xf32>) -> tensor<2x7x8x9x3x6xf32>
  return
}
func.func @depthwise_conv_2d_nhwc_hwc(%a: tensor<2x17x28x3xf32>, %b: tensor<3x4x3xf32>, %c: tensor<2x8x9x3xf32>) {
  %r = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xf32>, tensor<3x4x3xf32>) outs(%c : tensor<2x8x9x3xf32>) -> tensor<2x8x9x3xf32>
  return
}
func.func @depthwise_conv_2d_nhwc_hwc_q(%a: tensor<2x17x28x3xi32>, %b: tensor<3x4x3xi32>, %c: i32, %d: i32, %e: tensor<2x8x9x3xi32>) {
  %r = linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x17x28x3xi32>, tensor<3x4x3xi32>, i32, i32) outs(%e : tensor<2x8x9x3xi32>) -> tensor<2x8x9x3xi32>
  return
}
func.func @depthwise_conv_2d_nhwc_hwcm(%a: tensor<2x17x28x3xf32>, %b: tensor<3x4x3x6xf32>, %c: tensor<2x8x9x3x6xf32>) {
  %r = linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xf32>, tensor<3x4x3x6xf32>) outs(%c : tensor<2x8x9x3x6xf32>) -> tensor<2x8x9x3x6xf32>
  return
}
func.func @depthwise_conv_2d_nhwc_hwcm_q(%a: tensor<2x17x28x3xi32>, %b: tensor<3x4x3x6xi32>, %c: i32, %d: i32, %e: tensor<2x8x9x3x6xi32>) {
  %r = linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x17x28x3xi32>, tensor<3x4x3x6xi32>, i32, i32) outs(%e : tensor<2x8x9x3x6xi32>) -> tensor<2x8x9x3x6xi32>
  return
}
func.func @pooling_ncw_sum(%a: tensor<2x3x20xf32>, %b: tensor<4xf32>, %c: tensor<2x3x9xf32>) {
  %r = linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x3x20xf32>, tensor<4xf32>) outs(%c : tensor<2x3x9xf32>) -> tensor<2x3x9xf32>
  return
}
func.func @pooling_ncw_max(%a: tensor<2x3x20xf32>, %b: tensor<4xf32>, %c: tensor<2x3x9xf32>) {
  %r = linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x3x20xf32>, tensor<4xf32>) outs(%c : tensor<2x3x9xf32>) -> tensor<2x3x9xf32>
  return
}
func.func @pooling_nchw_sum(%a: tensor<2x3x17x28xf32>, %b: tensor<3x4xf32>, %c: tensor<2x3x8x9xf32>) {
  %r = linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x17x28xf32>, tensor<3x4xf32>) outs(%c : tensor<2x3x8x9xf32>) -> tensor<2x3x8x9xf32>
  return
}
func.func @pooling_nchw_max(%a: tensor<2x3x17x28xf32>, %b: tensor<3x4xf32>, %c: tensor<2x3x8x9xf32>) {
  %r = linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x17x28xf32>, tensor<3x4xf32>) outs(%c : tensor<2x3x8x9xf32>) -> tensor<2x3x8x9xf32>
  return
}
func.func @pooling_ndhwc_sum(%a: tensor<2x14x24x36x3xf32>, %b: tensor<2x3x4xf32>, %c: tensor<2x7x8x9x3xf32>) {
  %r = linalg.pooling_ndhwc_sum {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x14x24x36x3xf32>, tensor<2x3x4xf32>) outs(%c : tensor<2x7x8x9x3xf32>) -> tensor<2x7x8x9x3xf32>
  return
}
func.func @pooling_ndhwc_max(%a: tensor<2x14x24x36x3xf32>, %b: tensor<2x3x4xf32>, %c: tensor<2x7x8x9x3xf32>) {
  %r = linalg.pooling_ndhwc_max {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x14x24x36x3xf32>, tensor<2x3x4xf32>) outs(%c : tensor<2x7x8x9x3xf32>) -> tensor<2x7x8x9x3xf32>
  return
}
func.func @pooling_ndhwc_min(%a: tensor<2x14x24x36x3xf32>, %b: tensor<2x3x4xf32>, %c: tensor<2x7x8x9x3xf32>) {
  %r = linalg.pooling_ndhwc_min {strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x14x24x36x3xf32>, tensor<2x3x4xf32>) outs(%c : tensor<2x7x8x9x3xf32>) -> tensor<2x7x8x9x3xf32>
  return
}
func.func @pooling_nwc_sum(%a: tensor<2x20x3xf32>, %b: tensor<4xf32>, %c: tensor<2x9x3xf32>) {
  %r = linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xf32>, tensor<4xf32>) outs(%c : tensor<2x9x3xf32>) -> tensor<2x9x3xf32>
  return
}
func.func @pooling_nwc_max(%a: tensor<2x20x3xf32>, %b: tensor<4xf32>, %c: tensor<2x9x3xf32>) {
  %r = linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xf32>, tensor<4xf32>) outs(%c : tensor<2x9x3xf32>) -> tensor<2x9x3xf32>
  return
}
func.func @pooling_nwc_min(%a: tensor<2x20x3xf32>, %b: tensor<4xf32>, %c: tensor<2x9x3xf32>) {
  %r = linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xf32>, tensor<4xf32>) outs(%c : tensor<2x9x3xf32>) -> tensor<2x9x3xf32>
  return
}
func.func @pooling_nwc_max_unsigned(%a: tensor<2x20x3xi32>, %b: tensor<4xi32>, %c: tensor<2x9x3xi32>) {
  %r = linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xi32>, tensor<4xi32>) outs(%c : tensor<2x9x3xi32>) -> tensor<2x9x3xi32>
  return
}
func.func @pooling_nwc_min_unsigned(%a: tensor<2x20x3xi32>, %b: tensor<4xi32>, %c: tensor<2x9x3xi32>) {
  %r = linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x20x3xi32>, tensor<4xi32>) outs(%c : tensor<2x9x3xi32>) -> tensor<2x9x3xi32>
  return
}
func.func @pooling_nhwc_sum(%a: tensor<2x17x28x3xf32>, %b: tensor<3x4xf32>, %c: tensor<2x8x9x3xf32>) {
  %r = linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xf32>, tensor<3x4xf32>) outs(%c : tensor<2x8x9x3xf32>) -> tensor<2x8x9x3xf32>
  return
}
func.func @pooling_nhwc_max(%a: tensor<2x17x28x3xf32>, %b: tensor<3x4xf32>, %c: tensor<2x8x9x3xf32>) {
  %r = linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xf32>, tensor<3x4xf32>) outs(%c : tensor<2x8x9x3xf32>) -> tensor<2x8x9x3xf32>
  return
}
func.func @pooling_nhwc_min(%a: tensor<2x17x28x3xf32>, %b: tensor<3x4xf32>, %c: tensor<2x8x9x3xf32>) {
  %r = linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xf32>, tensor<3x4xf32>) outs(%c : tensor<2x8x9x3xf32>) -> tensor<2x8x9x3xf32>
  return
}
func.func @pooling_nhwc_max_unsigned(%a: tensor<2x17x28x3xi32>, %b: tensor<3x4xi32>, %c: tensor<2x8x9x3xi32>) {
  %r = linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xi32>, tensor<3x4xi32>) outs(%c : tensor<2x8x9x3xi32>) -> tensor<2x8x9x3xi32>
  return
}
func.func @pooling_nhwc_min_unsigned(%a: tensor<2x17x28x3xi32>, %b: tensor<3x4xi32>, %c: tensor<2x8x9x3xi32>) {
  %r = linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x17x28x3xi32>, tensor<3x4xi32>) outs(%c : tensor<2x8x9x3xi32>) -> tensor<2x8x9x3xi32>
  return
}
