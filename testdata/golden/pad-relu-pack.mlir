// Pad to a tile multiple, relu, pack. After sinking, the pad becomes the padding_value of the pack.
func.func @pad_relu_pack(%x: tensor<10x3xf32>) -> tensor<3x3x4xf32> {
  %c0 = arith.constant 0.0 : f32
  %e1 = tensor.empty() : tensor<3x3x4xf32>
  %0 = tensor.empty() : tensor<10x3xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<10x3xf32>) outs(%0 : tensor<10x3xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.maximumf %in, %c0 : f32
    linalg.yield %2 : f32
  } -> tensor<10x3xf32>
  %pack = linalg.pack %1 padding_value(%c0 : f32) inner_dims_pos = [0] inner_tiles = [4] into %e1 : tensor<10x3xf32> -> tensor<3x3x4xf32>
  return %pack : tensor<3x3x4xf32>
}
