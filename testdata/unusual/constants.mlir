// A folded blob keeps its alignment.
// expect: w_0: "0x40000000
// expect-not: linalg.transpose
func.func @f() -> tensor<3x2xi32> {
  %c = arith.constant dense_resource<w> : tensor<2x3xi32>
  %e = tensor.empty() : tensor<3x2xi32>
  %t = linalg.transpose ins(%c : tensor<2x3xi32>) outs(%e : tensor<3x2xi32>) permutation = [1, 0]
  return %t : tensor<3x2xi32>
}
{-# dialect_resources: { builtin: { w: "0x40000000000000000100000002000000030000000400000005000000" } } #-}
// -----
// MLIR cannot lower a resource of i1.
// expect: dense<[true, false, true, false]>
func.func @f() -> tensor<4xi1> {
  %w = arith.constant dense_resource<w> : tensor<4xf32>
  %z = arith.constant dense<0.0> : tensor<4xf32>
  %r = arith.cmpf ogt, %w, %z : tensor<4xf32>
  return %r : tensor<4xi1>
}
{-# dialect_resources: { builtin: { w: "0x040000000000803F000080BF0000803F000080BF" } } #-}
// -----
// Nor one of i4 or i24.
// expect: dense<[1, -2]> : tensor<2xi4>
// expect: dense<[1, -2]> : tensor<2xi24>
func.func @f() -> (tensor<2xi4>, tensor<2xi24>) {
  %w = arith.constant dense_resource<w> : tensor<2xi32>
  %a = arith.trunci %w : tensor<2xi32> to tensor<2xi4>
  %b = arith.trunci %w : tensor<2xi32> to tensor<2xi24>
  return %a, %b : tensor<2xi4>, tensor<2xi24>
}
{-# dialect_resources: { builtin: { w: "0x0400000001000000FEFFFFFF" } } #-}
// -----
// Two elided constants differ, in bodies too.
// expect: return %0, %1
// expect-not: linalg.transpose
#id = affine_map<(i, j) -> (i, j)>
func.func @f(%x: tensor<4x8xi1>) -> (tensor<8x4xf32>, tensor<8x4xf32>) {
  %et = tensor.empty() : tensor<8x4xi1>
  %t = linalg.transpose ins(%x : tensor<4x8xi1>) outs(%et : tensor<8x4xi1>) permutation = [1, 0]
  %e = tensor.empty() : tensor<8x4xf32>
  %r0 = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%t : tensor<8x4xi1>) outs(%e : tensor<8x4xf32>) {
  ^bb0(%a: i1, %o: f32):
    %lut = arith.constant dense_resource<__elided__> : tensor<2xf32>
    %i = arith.index_castui %a : i1 to index
    %v = tensor.extract %lut[%i] : tensor<2xf32>
    linalg.yield %v : f32
  } -> tensor<8x4xf32>
  %r1 = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%t : tensor<8x4xi1>) outs(%e : tensor<8x4xf32>) {
  ^bb0(%a: i1, %o: f32):
    %lut = arith.constant dense_resource<__elided__> : tensor<2xf32>
    %i = arith.index_castui %a : i1 to index
    %v = tensor.extract %lut[%i] : tensor<2xf32>
    linalg.yield %v : f32
  } -> tensor<8x4xf32>
  return %r0, %r1 : tensor<8x4xf32>, tensor<8x4xf32>
}
// -----
// A back end reads a bias from the small tensor.
// expect: linalg.broadcast ins(%b : tensor<48xf32>)
func.func @main(%x: tensor<1x3x96x96xf32>, %w: tensor<48x3x4x4xf32>) -> (tensor<1x48x24x24xf32>) {
  %zero = arith.constant 0.0 : f32
  %b = arith.constant dense<[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0]> : tensor<48xf32>
  %e = tensor.empty() : tensor<1x48x24x24xf32>
  %i = linalg.broadcast ins(%b : tensor<48xf32>) outs(%e : tensor<1x48x24x24xf32>) dimensions = [0, 2, 3]
  %r = linalg.conv_2d_nchw_fchw {strides = dense<4> : vector<2xi64>} ins(%x, %w : tensor<1x3x96x96xf32>, tensor<48x3x4x4xf32>) outs(%i : tensor<1x48x24x24xf32>) -> tensor<1x48x24x24xf32>
  return %r : tensor<1x48x24x24xf32>
}
// -----
// Nor is a broadcast stored that an op has built in.
// expect-not: ]> : tensor<50x3xi32>
// expect: arith.subi
func.func @f() -> tensor<50x3xi32> {
  %b = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %zero = arith.constant 0 : i32
  %e = tensor.empty() : tensor<50x3xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%b : tensor<3xi32>) outs(%e : tensor<50x3xi32>) {
  ^bb0(%x: i32, %o: i32):
    %n = arith.subi %zero, %x : i32
    linalg.yield %n : i32
  } -> tensor<50x3xi32>
  return %r : tensor<50x3xi32>
}
// -----
// A function without TOSA gains none, even for a sign.
// expect: arith.constant dense<[[1, 4], [2, 5], [3, 6]]> : tensor<3x2xui8>
func.func @f() -> tensor<3x2xui8> {
  %c = arith.constant dense<[[1,2,3],[4,5,6]]> : tensor<2x3xui8>
  %e = tensor.empty() : tensor<3x2xui8>
  %t = linalg.transpose ins(%c : tensor<2x3xui8>) outs(%e : tensor<3x2xui8>) permutation = [1, 0]
  return %t : tensor<3x2xui8>
}
