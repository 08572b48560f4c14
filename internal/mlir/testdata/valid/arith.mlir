func.func @arithmetic(%f: f32, %i: i32, %n: index, %v: vector<[4]xf32>, %t: tensor<2x?xi8>, %scale: f8E8M0FNU, %tiny: f4E2M1FN) {
  %0 = arith.addf %f, %f fastmath<fast> {tag} : f32
  %1 = arith.muli %i, %i overflow<nuw, nsw> : i32
  %2 = arith.divsi %t, %t exact : tensor<2x?xi8>
  %3 = arith.cmpf uno, %v, %v fastmath<none> : vector<[4]xf32>
  %4 = arith.cmpi "ult", %t, %t : tensor<2x?xi8>
  %5 = arith.select %4, %t, %2 : tensor<2x?xi1>, tensor<2x?xi8>
  %low, %high = arith.mului_extended %i, %i : i32
  %sum:2 = arith.addui_extended %low, %high : i32, i1
  %6 = arith.select %sum#1, %sum, %i : i32
  %7 = arith.truncf %f toward_zero fastmath<nnan> : f32 to bf16
  %8 = arith.extf %7 : bf16 to f64
  %9 = arith.trunci %i overflow<nsw> : i32 to i1
  %10 = arith.index_castui %n : index to i16
  %11 = arith.bitcast %f : f32 to i32
  %12 = arith.scaling_extf %tiny, %scale : f4E2M1FN, f8E8M0FNU to f32
  %13 = arith.scaling_truncf %f, %scale upward : f32, f8E8M0FNU to f4E2M1FN
  arith.negf %f : f32
  %14 = math.fma %f, %f, %f : f32
  %15 = math.fpowi %f, %i : f32, i32
  %16 = math.clampf %f to [%0, %14] fastmath<afn> : f32
  %17 = math.isnan %v : vector<[4]xf32>
  %18:2 = math.sincos %f : f32
  %19 = math.ctpop %i : i32
  %20 = index.constant -3
  %21 = index.floordivs %n, %20
  %22 = index.cmp sle(%n, %21)
  %23 = index.casts %i : i32 to index
  %24 = index.bool.constant true
  %25 = affine.apply affine_map<(a)[b] -> (2 * a - (b + 3) floordiv 2 - b * 4 + 1 - 5)>(%n)[%n]
  %26 = affine.min affine_map<()[b] -> (-b, b mod 3, 7 ceildiv 2, -7 floordiv 2)>()[%n]
  %27 = affine.max affine_map<(a, b) -> (a - (b + 1), a - b mod 2)>(%n, %25)
  return
}
