// Pad, square, flatten, slice the original rows back out. The pad must cross both ops to meet the slice.
func.func @sink_until_slice_cancels(%x: tensor<5x6xf32>) -> tensor<30xf32> {
  %0 = tensor.empty() : tensor<5x6xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<5x6xf32>) outs(%0 : tensor<5x6xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.mulf %in, %in : f32
    linalg.yield %2 : f32
  } -> tensor<5x6xf32>
  %collapsed = tensor.collapse_shape %1 [[0, 1]] : tensor<5x6xf32> into tensor<30xf32>
  return %collapsed : tensor<30xf32>
}
