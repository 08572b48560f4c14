func.func @transposed_f32(%x: tensor<1x3x4x2xf32>, %w: tensor<3x3x2x2xf32>, %b: tensor<3xf32>) -> (tensor<1x6x6x3xf32>, tensor<1x7x11x3xf32>, tensor<1x8x6x3xf32>) {
  %z = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 1, 0, -1, 2>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xf32>, tensor<3x3x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x3xf32>
  %1 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<1x3x4x2xf32>, tensor<3x3x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x11x3xf32>
  %2 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: -1, 2, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x3x4x2xf32>, tensor<3x3x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x6x3xf32>
  return %0, %1, %2 : tensor<1x6x6x3xf32>, tensor<1x7x11x3xf32>, tensor<1x8x6x3xf32>
}

func.func @transposed_i8(%x: tensor<1x3x4x2xi8>, %w: tensor<3x3x2x2xi8>, %b: tensor<3xi32>) -> (tensor<1x6x6x3xi32>, tensor<1x7x11x3xi32>, tensor<1x8x6x3xi32>) {
  %z = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = i32, out_pad = array<i64: 1, 0, -1, 2>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xi8>, tensor<3x3x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x6x3xi32>
  %1 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<1x3x4x2xi8>, tensor<3x3x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x7x11x3xi32>
  %2 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = i32, out_pad = array<i64: -1, 2, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x3x4x2xi8>, tensor<3x3x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x6x3xi32>
  return %0, %1, %2 : tensor<1x6x6x3xi32>, tensor<1x7x11x3xi32>, tensor<1x8x6x3xi32>
}
