// The 2-D pad is live anyway. Hoisting the flat pad makes it the same op, so sharing beats lateness (needs DAG cost).
func.func @shared_hoist_reuses_pad(%x: tensor<6x4xf32>) -> (tensor<8x4xf32>, tensor<32xf32>) {
  %c0 = arith.constant 0.0 : f32
  %pad0 = tensor.pad %x low[1, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %c0 : f32
  } : tensor<6x4xf32> to tensor<8x4xf32>
  %collapsed = tensor.collapse_shape %pad0 [[0, 1]] : tensor<8x4xf32> into tensor<32xf32>
  return %pad0, %collapsed : tensor<8x4xf32>, tensor<32xf32>
}
