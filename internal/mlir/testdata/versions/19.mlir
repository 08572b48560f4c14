// What MLIR 19 has, and 22 lacks.
!m = tensor<4x4xf32>
!b = tensor<2x4x4xf32>
func.func @old(%a: !m, %b: !b, %s: f32, %i: i8, %tiles: tensor<2x2x2x2xf32>) {
  %0 = linalg.matmul_transpose_a ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %1 = linalg.matmul_transpose_b {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %2 = linalg.batch_matmul_transpose_a ins(%b, %b : !b, !b) outs(%b : !b) -> !b
  %3 = linalg.batch_matmul_transpose_b ins(%b, %b : !b, !b) outs(%b : !b) -> !b
  %4 = linalg.map ins(%a : !m) outs(%a : !m) (%x: f32) {
    %y = arith.addf %x, %s : f32
    linalg.yield %y : f32
  }
  %5 = linalg.map { math.exp } ins(%a : !m) outs(%a : !m)
  %6 = linalg.fill ins(%i : i8) outs(%a : !m) -> !m
  %7 = tensor.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles : !m -> tensor<2x2x2x2xf32>
  %8 = tensor.unpack %7 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %a : tensor<2x2x2x2xf32> -> !m
  %9 = linalg.reciprocal ins(%a : !m) outs(%a : !m) -> !m
  %10 = linalg.square ins(%a : !m) outs(%a : !m) -> !m
  %11 = arith.constant dense<"0x0102030405060708090A0B0C0D"> : tensor<104xi1>
  return
}
