// args: 2x3x4xf32, index=2, index=1
// The collapse side, with dynamic sizes and dynamic amounts: the pad moves after the reshape.
func.func @core_collapse_pad_dynamic(%x: tensor<?x3x?xf32>, %lo: index, %hi: index) -> tensor<?x?xf32> {
  %zero = arith.constant 0.0 : f32
  %collapsed = tensor.collapse_shape %x [[0, 1], [2]] : tensor<?x3x?xf32> into tensor<?x?xf32>
  %padded = tensor.pad %collapsed low[0, %lo] high[0, %hi] {
  ^bb0(%arg0: index, %arg1: index):
    tensor.yield %zero : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  return %padded : tensor<?x?xf32>
}
