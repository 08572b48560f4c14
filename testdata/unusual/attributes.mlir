// An op with an unknown attribute is left alone.
// expect: %a = arith.addf %x, %x {lowering_config
// expect: %u = tosa.exp %t {lowering_config
// expect: %d = arith.addf %c, %c {keep_me}
// expect: , %z {lowering_config = #my.tiles<[8, 8]>} : tensor<64x32xf32>
func.func @f(%x: tensor<64x32xf32>, %y: tensor<32x64xf32>) -> (tensor<2x2xf32>, tensor<64x32xf32>, tensor<2xf32>, tensor<32x64xf32>) {
  %a = arith.addf %x, %x {lowering_config = #my.tiles<[64, 32]>} : tensor<64x32xf32> loc("a")
  %s = tensor.extract_slice %a[0, 0] [2, 2] [1, 1] : tensor<64x32xf32> to tensor<2x2xf32> loc("s")
  %t = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<32x64xf32>) -> tensor<64x32xf32> loc("t")
  %u = tosa.exp %t {lowering_config = #my.tiles<[64, 1]>} : (tensor<64x32xf32>) -> tensor<64x32xf32> loc("u")
  %v = tosa.transpose %u {perms = array<i32: 1, 0>} : (tensor<64x32xf32>) -> tensor<32x64xf32> loc("v")
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %d = arith.addf %c, %c {keep_me} : tensor<2xf32> loc("d")
  %z = arith.constant dense<2.0> : tensor<64x32xf32>
  %e = tensor.empty() : tensor<64x32xf32>
  %w = linalg.transpose ins(%y : tensor<32x64xf32>) outs(%e : tensor<64x32xf32>) permutation = [1, 0] loc("w")
  %m = arith.mulf %w, %z {lowering_config = #my.tiles<[8, 8]>} : tensor<64x32xf32> loc("m")
  return %s, %m, %d, %v : tensor<2x2xf32>, tensor<64x32xf32>, tensor<2xf32>, tensor<32x64xf32>
}
// -----
// What such an op captures stays.
// expect: %t = tensor.cast
#id = affine_map<(i) -> (i)>
func.func @gather(%table: tensor<16xf32>, %ids: tensor<4xindex>, %init: tensor<4xf32>) -> tensor<4xf32> {
  %t = tensor.cast %table : tensor<16xf32> to tensor<?xf32>
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]} ins(%ids : tensor<4xindex>) outs(%init : tensor<4xf32>) attrs = {tag} {
  ^bb0(%i: index, %o: f32):
    %v = tensor.extract %t[%i] : tensor<?xf32>
    linalg.yield %v : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}
// -----
// A rewritten op and its body keep their locations.
// expect: } -> tensor<6x4xf32> loc("gelu")
// expect: : f32 loc("exp")
// expect: : f32 loc("add")
// expect: : f32 loc("yield")
// expect-not: linalg.transpose
func.func @f(%x: tensor<4x8xf32>, %w: tensor<6x8xf32>, %o: tensor<4x6xf32>) -> tensor<6x4xf32> {
  %mm = linalg.matmul indexing_maps = [affine_map<(i,j,k)->(i,k)>, affine_map<(i,j,k)->(j,k)>, affine_map<(i,j,k)->(i,j)>] ins(%x, %w : tensor<4x8xf32>, tensor<6x8xf32>) outs(%o : tensor<4x6xf32>) -> tensor<4x6xf32> loc("matmul")
  %e = tensor.empty() : tensor<4x6xf32>
  %g = linalg.generic {indexing_maps=[affine_map<(i,j)->(i,j)>,affine_map<(i,j)->(i,j)>], iterator_types=["parallel","parallel"]} ins(%mm : tensor<4x6xf32>) outs(%e : tensor<4x6xf32>) {
  ^bb0(%a: f32 loc("arg"), %b: f32):
    %q = math.exp %a : f32 loc("exp")
    %r = arith.addf %q, %a : f32 loc("add")
    linalg.yield %r : f32 loc("yield")
  } -> tensor<4x6xf32> loc("gelu")
  %e2 = tensor.empty() : tensor<6x4xf32>
  %t = linalg.transpose ins(%g : tensor<4x6xf32>) outs(%e2 : tensor<6x4xf32>) permutation = [1, 0] loc("transpose")
  return %t : tensor<6x4xf32>
}
// -----
// Equal ops keep theirs apart.
// expect: math.exp %x : tensor<4x8xf32> loc("first")
// expect: math.exp %0 : tensor<4x8xf32> loc("second")
func.func @f(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x8xf32>) -> tensor<8x4xf32> loc("there")
  %a = math.exp %t : tensor<8x4xf32> loc("first")
  %b = math.exp %a : tensor<8x4xf32> loc("second")
  %r = tosa.transpose %b {perms = array<i32: 1, 0>} : (tensor<8x4xf32>) -> tensor<4x8xf32> loc("back")
  return %r : tensor<4x8xf32>
}
// -----
// A destination with an attribute keeps its writer.
// expect: my.space = 3
// expect: my.space = 4
func.func @f(%x: tensor<4x4xf32>, %o: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %e = tensor.empty() {my.space = 3} : tensor<4x4xf32>
  %e1 = tensor.empty() : tensor<4x4xf32>
  %t = linalg.transpose ins(%x : tensor<4x4xf32>) outs(%e1 : tensor<4x4xf32>) permutation = [1, 0]
  %a = linalg.abs ins(%t : tensor<4x4xf32>) outs(%e : tensor<4x4xf32>) -> tensor<4x4xf32>
  %e2 = tensor.empty() {my.space = 4} : tensor<4x4xf32>
  %b = linalg.add ins(%x, %o : tensor<4x4xf32>, tensor<4x4xf32>) outs(%e2 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %e3 = tensor.empty() : tensor<4x4xf32>
  %c = linalg.transpose ins(%b : tensor<4x4xf32>) outs(%e3 : tensor<4x4xf32>) permutation = [1, 0]
  return %a, %c : tensor<4x4xf32>, tensor<4x4xf32>
}
// -----
// The two are spelled alike, but for the number of their operands.
// expect: tensor.concat dim(0) %x, %x {kept}
// expect: tensor.concat dim(0) %y, %y, %x {kept}
func.func @f(%x: tensor<2xf32>, %y: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = tensor.concat dim(0) %y, %y, %x {kept} : (tensor<1xf32>, tensor<1xf32>, tensor<2xf32>) -> tensor<4xf32>
  %b = tensor.concat dim(0) %x, %x {kept} : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return %a, %b : tensor<4xf32>, tensor<4xf32>
}
