// The slice in the loop bufferizes on a view of %big, but not on a buffer of the view's own shape.
func.func @f(%x: tensor<1x1x1x1x2xf32>, %n: index) -> tensor<1x1x1x1x2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  %padded = tensor.pad %x low[2, 0, 0, 0, 0] high[2, 4, 0, 0, 0] {
  ^bb0(%i0: index, %i1: index, %i2: index, %i3: index, %i4: index):
    tensor.yield %one : f32
  } : tensor<1x1x1x1x2xf32> to tensor<5x5x1x1x2xf32>
  %empty = tensor.empty() : tensor<5x5x1x1x2xf32>
  %big = linalg.floor ins(%padded : tensor<5x5x1x1x2xf32>) outs(%empty : tensor<5x5x1x1x2xf32>) -> tensor<5x5x1x1x2xf32>
  %view = tensor.extract_slice %big[2, 0, 0, 0, 0] [1, 1, 1, 1, 2] [1, 1, 1, 1, 1] : tensor<5x5x1x1x2xf32> to tensor<1x1x1x1x2xf32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %view) -> (tensor<1x1x1x1x2xf32>) {
    %part = tensor.extract_slice %t[0, 0, 0, 0, %i] [1, 1, 1, 1, 1] [1, 2, 1, 1, 1] : tensor<1x1x1x1x2xf32> to tensor<1x1x1xf32>
    %new = linalg.exp ins(%part : tensor<1x1x1xf32>) outs(%part : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %next = tensor.insert_slice %new into %t[0, 0, 0, 0, %i] [1, 1, 1, 1, 1] [1, 2, 1, 1, 1] : tensor<1x1x1xf32> into tensor<1x1x1x1x2xf32>
    scf.yield %next : tensor<1x1x1x1x2xf32>
  }
  return %r : tensor<1x1x1x1x2xf32>
}
