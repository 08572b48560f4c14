// Weights are padded, transposed, offset and flattened before use: all of it is one constant.
func.func @weights_fold(%x: tensor<12xi32>) -> tensor<12xi32> {
  %cst = arith.constant dense<[11, 14, 10, 8, 15, 10, 13, 4, 10, 10, 10, 10]> : tensor<12xi32>
  %e2 = tensor.empty() : tensor<12xi32>
  %g1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%x, %cst : tensor<12xi32>, tensor<12xi32>) outs(%e2 : tensor<12xi32>) {
  ^bb0(%u: i32, %v: i32, %o: i32):
    %r = arith.muli %u, %v : i32
    linalg.yield %r : i32
  } -> tensor<12xi32>
  return %g1 : tensor<12xi32>
}
