// What IREE 3.14 reads, and MLIR 22 does not.
!m = tensor<4x4xf32>
!i = tensor<4x4xi8>
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> alignment = 64
func.func @new(%a: !m, %v: tensor<4xf32>, %q: !i, %s: f32, %i: i32) {
  %0 = linalg.elementwise <add> ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %1 = linalg.elementwise <log1p> indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] ins(%v : tensor<4xf32>) outs(%a : !m) -> !m
  %2 = linalg.elementwise <max_unsigned> ins(%q, %q : !i, !i) outs(%q : !i) -> !i
  %3 = linalg.elementwise <reciprocal> ins(%a : !m) outs(%a : !m) -> !m
  %4 = arith.addf %s, %s downward fastmath<nnan> : f32
  %5 = math.fma %s, %s, %s upward : f32
  %6 = arith.extui %i nneg : i32 to i64
  %7 = tosa.cast %q input_unsigned(true) : (!i) -> !m
  %8 = arith.constant dense<"0x010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000010000"> : tensor<102xi1>
  %9 = memref.alloc() alignment = 8 : memref<2xi32>
  return
}
