// Row padding, flatten, more padding. A pad on the outermost dim of a group scales by the inner size, then the two merge.
func.func @outer_pad_collapse_merge(%x: tensor<6x4xf32>) -> tensor<40xf32> {
  %c0 = arith.constant 0.0 : f32
  %collapsed = tensor.collapse_shape %x [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %padded = tensor.pad %collapsed low[7] high[9] {
  ^bb0(%arg0: index):
    tensor.yield %c0 : f32
  } : tensor<24xf32> to tensor<40xf32>
  return %padded : tensor<40xf32>
}
