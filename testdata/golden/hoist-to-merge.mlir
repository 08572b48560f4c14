// Uphill: the first pad cannot sink (inner dim of the group); the second must move EARLIER (16 = 2 rows of 8) to merge.
func.func @hoist_to_merge(%x: tensor<5x6xf32>) -> tensor<64xf32> {
  %c0 = arith.constant 0.0 : f32
  %padded = tensor.pad %x low[2, 1] high[1, 1] {
  ^bb0(%arg0: index, %arg1: index):
    tensor.yield %c0 : f32
  } : tensor<5x6xf32> to tensor<8x8xf32>
  %collapsed = tensor.collapse_shape %padded [[0, 1]] : tensor<8x8xf32> into tensor<64xf32>
  return %collapsed : tensor<64xf32>
}
