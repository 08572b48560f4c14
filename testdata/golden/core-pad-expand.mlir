// The pad moves after the reshape. No bytes are saved: lateness decides.
func.func @core_pad_expand(%x: tensor<512x256x256xf32>) -> tensor<32x16x258x258xf32> {
  %c0 = arith.constant 0.0 : f32
  %expanded = tensor.expand_shape %x [[0, 1], [2], [3]] output_shape [32, 16, 256, 256] : tensor<512x256x256xf32> into tensor<32x16x256x256xf32>
  %padded = tensor.pad %expanded low[0, 0, 1, 1] high[0, 0, 1, 1] {
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index):
    tensor.yield %c0 : f32
  } : tensor<32x16x256x256xf32> to tensor<32x16x258x258xf32>
  return %padded : tensor<32x16x258x258xf32>
}
