// A regrouping reshape (6 wide to 4 wide): 2 rows of 6 are 3 rows of 4, so the pads merge.
func.func @tosa_pad_reshape_pad(%x: tensor<4x6xf32>) -> tensor<10x5xf32> {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.const_shape  {values = dense<[6, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %x, %0 : (tensor<4x6xf32>, !tosa.shape<2>) -> tensor<6x4xf32>
  %2 = tosa.const_shape  {values = dense<[3, 1, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.pad %1, %2, %k0 : (tensor<6x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<10x5xf32>
  return %3 : tensor<10x5xf32>
}
