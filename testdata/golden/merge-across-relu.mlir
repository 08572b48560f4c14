// relu(+0.0) is +0.0, so the first pad sinks and merges.
func.func @merge_across_relu(%x: tensor<6x7xf32>) -> tensor<9x11xf32> {
  %c0 = arith.constant 0.0 : f32
  %0 = tensor.empty() : tensor<6x7xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<6x7xf32>) outs(%0 : tensor<6x7xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.maximumf %in, %c0 : f32
    linalg.yield %2 : f32
  } -> tensor<6x7xf32>
  %padded = tensor.pad %1 low[1, 3] high[2, 1] {
  ^bb0(%arg0: index, %arg1: index):
    tensor.yield %c0 : f32
  } : tensor<6x7xf32> to tensor<9x11xf32>
  return %padded : tensor<9x11xf32>
}
