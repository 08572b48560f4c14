// Fill and pad hold the same value, so the best program is one fill.
func.func @core_fill_pad_expand(%x: tensor<512x256x256xf32>) -> tensor<32x16x258x258xf32> {
  %c0 = arith.constant 0.0 : f32
  %0 = tensor.empty() : tensor<32x16x258x258xf32>
  %1 = linalg.fill ins(%c0 : f32) outs(%0 : tensor<32x16x258x258xf32>) -> tensor<32x16x258x258xf32>
  return %1 : tensor<32x16x258x258xf32>
}
