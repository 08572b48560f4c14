// The pad values differ (1.0, 2.5) but 2*1.0+0.5 = 2.5: evaluate the body on the pad value, then merge.
func.func @sink_changes_value(%x: tensor<5x5xf32>) -> tensor<7x8xf32> {
  %c1 = arith.constant 2.0 : f32
  %c2 = arith.constant 0.5 : f32
  %c3 = arith.constant 2.5 : f32
  %0 = tensor.empty() : tensor<5x5xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<5x5xf32>) outs(%0 : tensor<5x5xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.mulf %in, %c1 : f32
    %3 = arith.addf %2, %c2 : f32
    linalg.yield %3 : f32
  } -> tensor<5x5xf32>
  %padded = tensor.pad %1 low[1, 1] high[1, 2] {
  ^bb0(%arg0: index, %arg1: index):
    tensor.yield %c3 : f32
  } : tensor<5x5xf32> to tensor<7x8xf32>
  return %padded : tensor<7x8xf32>
}
