// Two pads merge inside a loop, with an amount and a value that are constants of the enclosing block.
func.func @core_inside_loop(%x: tensor<4x6xf32>, %init: tensor<42xf32>) -> tensor<42xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f32
  %r = scf.for %n = %c0 to %c3 step %c1 iter_args(%acc = %init) -> (tensor<42xf32>) {
    %collapsed = tensor.collapse_shape %x [[0, 1]] : tensor<4x6xf32> into tensor<24xf32>
    %padded = tensor.pad %collapsed low[8] high[10] {
    ^bb0(%arg0: index):
      tensor.yield %zero : f32
    } : tensor<24xf32> to tensor<42xf32>
    %sum = linalg.add ins(%acc, %padded : tensor<42xf32>, tensor<42xf32>) outs(%acc : tensor<42xf32>) -> tensor<42xf32>
    scf.yield %sum : tensor<42xf32>
  }
  return %r : tensor<42xf32>
}
