// A cast hides the static size. Cast folding and dim folding must run before the pad can divide through the expand.
func.func @cast_dim_then_merge(%x: tensor<20xf32>) -> tensor<8x6xf32> {
  %c0 = arith.constant 0.0 : f32
  %expanded = tensor.expand_shape %x [[0, 1]] output_shape [5, 4] : tensor<20xf32> into tensor<5x4xf32>
  %padded = tensor.pad %expanded low[1, 0] high[2, 2] {
  ^bb0(%arg0: index, %arg1: index):
    tensor.yield %c0 : f32
  } : tensor<5x4xf32> to tensor<8x6xf32>
  return %padded : tensor<8x6xf32>
}
