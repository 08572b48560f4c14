// The two bounds are equal, but an affine.for takes only the one from affine.apply.
func.func @f(%m: memref<?xf32>, %n: index, %v: f32) {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to 8 {
    %a = arith.muli %i, %c4 : index
    memref.store %v, %m[%a] : memref<?xf32>
    %b = affine.apply affine_map<(d0) -> (d0 * 4)>(%i)
    affine.for %j = 0 to affine_map<(d0)->(d0)>(%b) {
      affine.store %v, %m[%j] : memref<?xf32>
    }
  }
  return
}
