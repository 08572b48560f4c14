// A constant bias is padded and reshaped at run time.
func.func @tosa_constant_bias(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = "tosa.const"() <{values = dense<[[1.000000e+00, 5.000000e-01, 1.500000e+00, -2.000000e+00], [4.000000e+00, 8.000000e+00, 1.000000e+00, 1.000000e+00]]> : tensor<2x4xf32>}> : () -> tensor<2x4xf32>
  %t2 = tosa.add %x, %0 : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %t2 : tensor<2x4xf32>
}
