func.func @there_and_back(%x: tensor<4x6xf32>) -> tensor<4x9xf32> {
  %zero = arith.constant 0.0 : f32
  %there = "acme.flip"(%x) {axis = 1 : i64} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %padded = tensor.pad %there low[0, 1] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<4x6xf32> to tensor<4x9xf32>
  %back = "acme.flip"(%padded) {axis = 1 : i64} : (tensor<4x9xf32>) -> tensor<4x9xf32>
  return %back : tensor<4x9xf32>
}
