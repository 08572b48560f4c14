// args: 8x5xf32, index=2, index=1
// The expand side, with dynamic sizes and dynamic amounts: the pad moves after the reshape.
func.func @core_expand_pad_dynamic(%x: tensor<?x?xf32>, %lo: index, %hi: index) -> tensor<?x4x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %dim = tensor.dim %x, %c0 : tensor<?x?xf32>
  %0 = affine.apply affine_map<()[s0] -> (s0 floordiv 4)>()[%dim]
  %dim_0 = tensor.dim %x, %c1 : tensor<?x?xf32>
  %expanded = tensor.expand_shape %x [[0, 1], [2]] output_shape [%0, 4, %dim_0] : tensor<?x?xf32> into tensor<?x4x?xf32>
  %padded = tensor.pad %expanded low[0, 0, %lo] high[0, 0, %hi] {
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    tensor.yield %zero : f32
  } : tensor<?x4x?xf32> to tensor<?x4x?xf32>
  return %padded : tensor<?x4x?xf32>
}
