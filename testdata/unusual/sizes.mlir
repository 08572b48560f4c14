// A transposed splat of 10^12 elements stays a splat.
// expect-not: linalg.transpose
func.func @f() -> tensor<1000000x1000000xf32> {
  %z = arith.constant 0.0 : f32
  %k = arith.constant dense<1.0> : tensor<1000000x1000000xf32>
  %e = tensor.empty() : tensor<1000000x1000000xf32>
  %r = linalg.transpose ins(%k : tensor<1000000x1000000xf32>) outs(%e : tensor<1000000x1000000xf32>) permutation = [1, 0]
  return %r : tensor<1000000x1000000xf32>
}
// The sizes are past any memory on purpose.
// cannot tell: too large to run

// -----

// Padded with another value, it would have to be written out.
// expect: tensor.pad
func.func @f() -> tensor<1000002x1000002xf32> {
  %z = arith.constant 0.0 : f32
  %k = arith.constant dense<1.0> : tensor<1000000x1000000xf32>
  %r = tensor.pad %k low[1, 1] high[1, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %z : f32
  } : tensor<1000000x1000000xf32> to tensor<1000002x1000002xf32>
  return %r : tensor<1000002x1000002xf32>
}

// -----

// A reduction of it is too much work.
// expect: linalg.reduce
func.func @f() -> tensor<f32> {
  %z = arith.constant 0.0 : f32
  %k = arith.constant dense<1.0> : tensor<1000000x1000000xf32>
  %e = arith.constant dense<0.0> : tensor<f32>
  %r = linalg.reduce {arith.addf} ins(%k : tensor<1000000x1000000xf32>) outs(%e : tensor<f32>) dimensions = [0, 1]
  return %r : tensor<f32>
}
// The sizes are past any memory on purpose.
// cannot tell: too large to run

// -----

// As a shape, it is never read.
// expect: tensor.reshape
func.func @f(%x: tensor<1xf32>) -> tensor<*xf32> {
  %z = arith.constant 0.0 : f32
  %k = arith.constant dense<1> : tensor<1000000000000xindex>
  %r = tensor.reshape %x(%k) : (tensor<1xf32>, tensor<1000000000000xindex>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}
// The sizes are past any memory on purpose.
// cannot tell: too large to run

// -----

// One element of a huge pad.
// expect: dense<2.0
func.func @f() -> tensor<1xf32> {
  %z = arith.constant 0.0 : f32
  %k = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %p = tensor.pad %k low[0] high[1000000000000] {
  ^bb0(%i0: index):
    tensor.yield %z : f32
  } : tensor<2xf32> to tensor<1000000000002xf32>
  %r = tensor.extract_slice %p[1] [1] [1] : tensor<1000000000002xf32> to tensor<1xf32>
  return %r : tensor<1xf32>
}
// The sizes are past any memory on purpose.
// cannot tell: too large to run

// -----

// Amounts whose sum overflows do not merge.
// expect: tensor.pad %p
func.func @f(%x: tensor<?xf32>) -> tensor<?xf32> {
  %z = arith.constant 0.0 : f32
  %p = tensor.pad %x low[9223372036854775807] high[0] {
  ^bb0(%i0: index):
    tensor.yield %z : f32
  } : tensor<?xf32> to tensor<?xf32>
  %r = tensor.pad %p low[9223372036854775807] high[9223372036854775807] {
  ^bb0(%i0: index):
    tensor.yield %z : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// Sizes whose product overflows.
// expect: tensor<?xf32>
func.func @f(%x: tensor<4294967296x4294967296xf32>) -> tensor<?xf32> {
  %z = arith.constant 0.0 : f32
  %c = tensor.cast %x : tensor<4294967296x4294967296xf32> to tensor<?x?xf32>
  %r = tensor.collapse_shape %c [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}
// The sizes are past any memory on purpose.
// cannot tell: too large to run

// -----

// A ceiling by a negative number has no symbolic form.
// expect-not: constant 1 :
func.func @f() -> index {
  %a = arith.constant 0x1 : index
  %b = arith.constant -2 : index
  %r = arith.ceildivsi %a, %b : index
  return %r : index
}
// -----
// A size that turns out negative is no internal error.
// expect: tensor.empty(%n)
func.func @f() -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = index.sub %c1, %c2
  %e = tensor.empty(%n) : tensor<?xf32>
  return %e : tensor<?xf32>
}
