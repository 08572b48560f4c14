// Control: the padded dim is not reshaped, so upstream can do this with the right test pass.
func.func @merge_plain_groups(%x: tensor<8x5xf32>) -> tensor<2x5x9xf32> {
  %c0 = arith.constant 0.0 : f32
  %expanded = tensor.expand_shape %x [[0, 1], [2]] output_shape [2, 4, 5] : tensor<8x5xf32> into tensor<2x4x5xf32>
  %padded = tensor.pad %expanded low[0, 1, 2] high[0, 0, 2] {
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    tensor.yield %c0 : f32
  } : tensor<2x4x5xf32> to tensor<2x5x9xf32>
  return %padded : tensor<2x5x9xf32>
}
