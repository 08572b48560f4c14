// Two pads merge, and so do two slices. Neither needs the other.
func.func @f(%x: tensor<4xf32>, %y: tensor<64xf32>) -> (tensor<8xf32>, tensor<16xf32>) {
  %zero = arith.constant 0.0 : f32
  %once = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<6xf32>
  %twice = tensor.pad %once low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<6xf32> to tensor<8xf32>
  %half = tensor.extract_slice %y[8] [32] [1] : tensor<64xf32> to tensor<32xf32>
  %quarter = tensor.extract_slice %half[4] [16] [1] : tensor<32xf32> to tensor<16xf32>
  return %twice, %quarter : tensor<8xf32>, tensor<16xf32>
}
