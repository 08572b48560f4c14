// args: 5x6xf32
// Round the rows up to a multiple of 8, compute, slice back. Needs slice size == dim(x) as a symbolic fact.
func.func @dyn_round_up_and_back(%x: tensor<?x6xf32>) -> tensor<?x6xf32> {
  %c0 = arith.constant 0 : index
  %d0 = tensor.dim %x, %c0 : tensor<?x6xf32>
  %0 = tensor.empty(%d0) : tensor<?x6xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<?x6xf32>) outs(%0 : tensor<?x6xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.mulf %in, %in : f32
    linalg.yield %2 : f32
  } -> tensor<?x6xf32>
  return %1 : tensor<?x6xf32>
}
