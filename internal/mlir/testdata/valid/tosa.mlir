!x = tensor<1x4x4x2xf32>
!one = tensor<1xf32>
!byte = tensor<1xi8>
!v = tensor<1x1x1x1x1xf32>
!data = tensor<1x1x32xf8E4M3FN>
!scale = tensor<1x1x1xf8E8M0FNU>
func.func @tosa(%x: !x, %any: tensor<*xf32>, %w: tensor<3x2x2x2xf32>, %q: !byte, %m: tensor<1xi32>,
    %k: tensor<1x1x2x1xf32>, %v: !v, %b: tensor<1x1x32xf32>) {
  %zero = "tosa.const"() <{values = dense<0.0> : !one}> : () -> !one
  %amounts = tosa.const_shape {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %flat = tosa.const_shape {values = dense<[1, -1, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %ones = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %start = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %x, %amounts, %zero : (!x, !tosa.shape<8>, !one) -> tensor<1x6x6x2xf32>
  %1 = tosa.reshape %x, %flat : (!x, !tosa.shape<3>) -> tensor<1x8x4xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<1x8x4xf32>) -> tensor<1x4x8xf32>
  %3 = tosa.matmul %1, %2, %zero, %zero : (tensor<1x8x4xf32>, tensor<1x4x8xf32>, !one, !one) -> tensor<1x8x8xf32>
  %4 = tosa.slice %x, %start, %ones : (!x, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x1x1xf32>
  %5 = tosa.tile %x, %ones : (!x, !tosa.shape<4>) -> !x
  %6 = tosa.mul %x, %4, %q : (!x, tensor<1x1x1x1xf32>, !byte) -> !x
  %7 = tosa.maximum %x, %any {nan_mode = IGNORE} : (!x, tensor<*xf32>) -> tensor<*xf32>
  %8 = tosa.minimum %x, %x {nan_mode = PROPAGATE} : (!x, !x) -> !x
  %9 = tosa.concat %x, %x {axis = 3 : i32} : (!x, !x) -> tensor<1x4x4x4xf32>
  %10 = tosa.reduce_sum %x {axis = 1 : i32} : (!x) -> tensor<1x1x4x2xf32>
  %11 = tosa.argmax %x {axis = 3 : i32} : (!x) -> tensor<1x4x4xi32>
  %12 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32} : (!x) -> !x
  %13 = tosa.greater %x, %x : (!x, !x) -> tensor<1x4x4x2xi1>
  %14 = tosa.select %13, %x, %12 : (tensor<1x4x4x2xi1>, !x, !x) -> !x
  %15 = tosa.conv2d %x, %w, %zero, %zero, %zero {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>}
      : (!x, tensor<3x2x2x2xf32>, !one, !one, !one) -> tensor<1x2x2x3xf32>
  %16 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (!x) -> tensor<1x2x2x2xf32>
  %17 = tosa.rescale %q, %m, %q, %q, %q {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false}
      : (!byte, tensor<1xi32>, !byte, !byte, !byte) -> !byte
  %18 = tosa.dim %any {axis = 2 : i32} : (tensor<*xf32>) -> !tosa.shape<1>
  %19 = tosa.add_shape %ones, %start : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %20 = tosa.reverse %x {axis = 1 : i32} : (!x) -> !x
  %21 = tosa.reduce_max %x {axis = 1 : i32, nan_mode = IGNORE, mine = 1} : (!x) -> tensor<1x1x4x2xf32>
  %22 = tosa.arithmetic_right_shift %q, %q {round = true} : (!byte, !byte) -> !byte
  %23 = tosa.cast %q : (!byte) -> !one
  %24 = tosa.avg_pool2d %x, %zero, %zero {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
      : (!x, !one, !one) -> tensor<1x2x2x2xf32>
  %25 = tosa.depthwise_conv2d %x, %k, %zero, %zero, %zero
      {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, local_bound = true}
      : (!x, tensor<1x1x2x1xf32>, !one, !one, !one) -> !x
  %26 = tosa.transpose_conv2d %x, %w, %zero, %zero, %zero {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
      : (!x, tensor<3x2x2x2xf32>, !one, !one, !one) -> tensor<1x5x5x3xf32>
  %27 = tosa.conv3d %v, %v, %zero, %zero, %zero
      {acc_type = f32, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>, dilation = array<i64: 1, 1, 1>} : (!v, !v, !one, !one, !one) -> !v
  %none = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %28 = tosa.resize %x, %ones, %none, %none {mode = BILINEAR} : (!x, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> !x
  %29:2 = tosa.fft2d %3, %3 {inverse = true} : (tensor<1x8x8xf32>, tensor<1x8x8xf32>) -> (tensor<1x8x8xf32>, tensor<1x8x8xf32>)
  %30:2 = tosa.rfft2d %3 {local_bound = true} : (tensor<1x8x8xf32>) -> (tensor<1x8x5xf32>, tensor<1x8x5xf32>)
  %31 = tosa.apply_scale %m, %m, %q {rounding_mode = SINGLE_ROUND} : (tensor<1xi32>, tensor<1xi32>, !byte) -> tensor<1xi32>
  %32 = tosa.custom %x {operator_name = "op", domain_name = "mine", implementation_attrs = ""} : (!x) -> !x
  %33:2 = tosa.cast_to_block_scaled %b {block_size = BLOCK_SIZE_32} : (tensor<1x1x32xf32>) -> (!data, !scale)
  %34 = tosa.cast_from_block_scaled %33#0, %33#1 {block_size = BLOCK_SIZE_32} : (!data, !scale) -> tensor<1x1x32xf32>
  %35 = tosa.matmul_t_block_scaled %33#0, %33#1, %33#0, %33#1 {block_size = BLOCK_SIZE_32} : (!data, !scale, !data, !scale) -> tensor<1x1x1xf32>
  %36 = tosa.clamp %q {min_val = -3 : i8, max_val = 6 : i8, nan_mode = IGNORE} : (!byte) -> !byte
  %37 = tosa.negate %x, %zero, %zero : (!x, !one, !one) -> !x
  %38 = tosa.argmax %x {axis = 3 : i32, nan_mode = IGNORE} : (!x) -> tensor<1x4x4xi32>
  %39 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, nan_mode = IGNORE} : (!x) -> !x
  return
}
