// A folded constant with too many booleans for MLIR to print as a list.
func.func @mask() -> tensor<12x9xi1> {
  %c = arith.constant dense<[
    [true, false, false, false, false, false, false, false, false, false, false, false],
    [true, true, false, false, false, false, false, false, false, false, false, false],
    [true, true, true, false, false, false, false, false, false, false, false, false],
    [true, true, true, true, false, false, false, false, false, false, false, false],
    [true, true, true, true, true, false, false, false, false, false, false, false],
    [true, true, true, true, true, true, false, false, false, false, false, false],
    [true, true, true, true, true, true, true, false, false, false, false, false],
    [true, true, true, true, true, true, true, true, false, false, false, false],
    [true, true, true, true, true, true, true, true, true, false, false, false]]> : tensor<9x12xi1>
  %e = tensor.empty() : tensor<12x9xi1>
  %t = linalg.transpose ins(%c : tensor<9x12xi1>) outs(%e : tensor<12x9xi1>) permutation = [1, 0]
  return %t : tensor<12x9xi1>
}
