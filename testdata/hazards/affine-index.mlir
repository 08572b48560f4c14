// The two indexes are equal, but an affine.store takes only the one from affine.apply.
func.func @f(%m: memref<16xf32>, %o: memref<16xf32>) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 8 {
    %a = arith.addi %i, %c1 : index
    %x = memref.load %o[%a] : memref<16xf32>
    %b = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    affine.store %x, %m[%b] : memref<16xf32>
  }
  return
}
