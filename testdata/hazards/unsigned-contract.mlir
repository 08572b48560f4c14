// Only some products take a cast. linalg.matvec would ignore it, and extend the sign.
func.func @f(%a: tensor<4x8xi8>, %b: tensor<8xi8>, %c: tensor<4xi32>) -> tensor<4xi32> {
  %e = tensor.empty() : tensor<8x4xi8>
  %t = linalg.transpose ins(%a : tensor<4x8xi8>) outs(%e : tensor<8x4xi8>) permutation = [1, 0]
  %r = linalg.contract indexing_maps = [affine_map<(m,k)->(k,m)>, affine_map<(m,k)->(k)>, affine_map<(m,k)->(m)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%t, %b : tensor<8x4xi8>, tensor<8xi8>) outs(%c : tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}
