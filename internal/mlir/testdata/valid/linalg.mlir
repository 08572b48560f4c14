!m = tensor<4x4xf32>
!v = tensor<4xf32>
#same = affine_map<(i, j) -> (i, j)>
#traits = {indexing_maps = [#same, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i + 0)>], iterator_types = ["parallel", "reduction"], doc = "sum"}
#swapped = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
func.func @structured(%a: !m, %v: !v, %s: f32, %n: index, %buffer: memref<4x4xf32>, %mask: tensor<4x4xi1>) {
  %0 = linalg.generic #traits ins(%a, %s : !m, f32) outs(%v : !v) attrs = {tag} {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %i = linalg.index 1 : index
    %0 = arith.addf %x, %sum : f32
    linalg.yield %0 : f32
  } -> !v
  %1:2 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]} outs(%a, %a : !m, !m) {
  ^bb0(%x: f32, %y: f32):
    %2 = vector.broadcast %x : f32 to vector<2xf32>
    %3 = affine.for %k = 0 to %n iter_args(%acc = %y) -> (f32) {
      %4 = arith.mulf %acc, %s : f32
      affine.yield %4 : f32
    }
    linalg.yield %3, %x : f32, f32
  } -> (!m, !m)
  %2 = linalg.map { arith.addf } ins(%1#0, %1#1 : !m, !m) outs(%a : !m) {tag}
  %3 = linalg.map ins(%a : !m) outs(%a : !m) (%x: f32, %out: f32) { linalg.yield %s : f32 }
  %4 = linalg.reduce { arith.subf {fastmath = #arith.fastmath<ninf, nnan>} } ins(%a : !m) outs(%v : !v) dimensions = [1]
  %5 = linalg.reduce ins(%a : !m) outs(%v : !v) dimensions = [0] {tag} (%x: f32, %sum: f32) {
    %6 = arith.subf %x, %sum : f32
    linalg.yield %6 : f32
  }
  %6 = linalg.matmul indexing_maps = #swapped {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %7 = linalg.contract indexing_maps = #swapped ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %8 = linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(i, j) -> (j)>, #same] ins(%v : !v) outs(%a : !m) -> !m
  %9 = linalg.elementwise kind = #linalg.elementwise_kind<max_signed> ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %10 = linalg.transpose ins(%a : !m) outs(%a : !m) permutation = [1, 0]
  %11 = linalg.broadcast ins(%v : !v) outs(%a : !m) dimensions = [1] {tag}
  %12 = linalg.softmax dimension(1) ins(%a : !m) outs(%a : !m) -> !m
  %13 = linalg.fill ins(%s : f32) outs(%a : !m) -> !m
  %14 = linalg.copy ins(%a : !m) outs(%a : !m) -> !m
  %15 = linalg.select ins(%mask, %a, %a : tensor<4x4xi1>, !m, !m) outs(%a : !m) -> !m
  %16 = linalg.max ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  linalg.exp ins(%buffer : memref<4x4xf32>) outs(%buffer : memref<4x4xf32>)
  linalg.transpose ins(%buffer : memref<4x4xf32>) outs(%buffer : memref<4x4xf32>) permutation = [1, 0]
  %tiles = tensor.empty(%n, %n) : tensor<2x?x?x3xf32>
  %17 = linalg.pack %a padding_value(%s : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%n, 3] into %tiles : !m -> tensor<2x?x?x3xf32>
  %18 = linalg.unpack %17 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%n, 3] into %a {tag} : tensor<2x?x?x3xf32> -> !m
  return
}
