// args: 4x6xf32, index=2, index=3
// Only the sizes of the pad are used, so the pad goes.
func.func @core_reify_pad_dim(%x: tensor<?x?xf32>, %l: index, %h: index) -> (index, index) {
  %c1 = arith.constant 0 : index
  %dim = tensor.dim %x, %c1 : tensor<?x?xf32>
  %0 = affine.apply affine_map<()[s0, s1, s2] -> (s0 + s1 + s2)>()[%dim, %l, %h]
  %c2 = arith.constant 1 : index
  %dim_0 = tensor.dim %x, %c2 : tensor<?x?xf32>
  %1 = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%dim_0]
  return %0, %1 : index, index
}
