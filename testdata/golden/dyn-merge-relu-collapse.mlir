// args: 2x3x5xf32, index=3
// Dynamic pad, relu, collapse of unpadded dims, pad. The tensor.empty reads dim(pad), which keeps the old pad alive unless reified.
func.func @dyn_merge_relu_collapse(%x: tensor<?x3x?xf32>, %h: index) -> tensor<?x?xf32> {
  %c0 = arith.constant 0.0 : f32
  %c1 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %dim = tensor.dim %x, %c1 : tensor<?x3x?xf32>
  %dim_0 = tensor.dim %x, %c2 : tensor<?x3x?xf32>
  %0 = tensor.empty(%dim, %dim_0) : tensor<?x3x?xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%x : tensor<?x3x?xf32>) outs(%0 : tensor<?x3x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %3 = arith.maximumf %in, %c0 : f32
    linalg.yield %3 : f32
  } -> tensor<?x3x?xf32>
  %collapsed = tensor.collapse_shape %1 [[0, 1], [2]] : tensor<?x3x?xf32> into tensor<?x?xf32>
  %2 = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%h]
  %padded = tensor.pad %collapsed low[0, 1] high[0, %2] {
  ^bb0(%arg0: index, %arg1: index):
    tensor.yield %c0 : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  return %padded : tensor<?x?xf32>
}
