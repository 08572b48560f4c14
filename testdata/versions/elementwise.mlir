// Named elementwise ops that absorb a transpose, and that move below a slice.
!m = tensor<8x8xf32>
func.func @transposed(%x: !m, %y: !m) -> !m {
  %e = tensor.empty() : !m
  %t = linalg.transpose ins(%x : !m) outs(%e : !m) permutation = [1, 0]
  %z = linalg.sub ins(%t, %y : !m, !m) outs(%e : !m) -> !m
  return %z : !m
}
func.func @sliced(%x: !m, %s: f32) -> tensor<2x8xf32> {
  %e = tensor.empty() : !m
  %y = linalg.exp ins(%x : !m) outs(%e : !m) -> !m
  %z = linalg.map { math.absf } ins(%y : !m) outs(%e : !m)
  %top = tensor.extract_slice %z[0, 0] [2, 8] [1, 1] : !m to tensor<2x8xf32>
  return %top : tensor<2x8xf32>
}
