// A concat with a zero fill is a pad under another name; it merges with the real pad.
func.func @concat_zeros_is_pad(%x: tensor<4x5xf32>) -> tensor<6x7xf32> {
  %c0 = arith.constant 0.0 : f32
  %padded = tensor.pad %x low[0, 1] high[2, 1] {
  ^bb0(%arg0: index, %arg1: index):
    tensor.yield %c0 : f32
  } : tensor<4x5xf32> to tensor<6x7xf32>
  return %padded : tensor<6x7xf32>
}
