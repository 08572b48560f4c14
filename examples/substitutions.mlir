// Two convolutions of one image, whose results are joined. They can merge once the small filter is as wide as the large one.
func.func @branches(%x: tensor<1x6x6x2xf32>) -> tensor<1x6x6x2xf32> {
  %small = arith.constant dense<[[[[1.0], [2.0]]]]> : tensor<1x1x2x1xf32>
  %large = arith.constant dense<[[[[1.0], [2.0]], [[3.0], [4.0]], [[5.0], [6.0]]]]> : tensor<1x3x2x1xf32>
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<1x6x6x1xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<1x6x6x1xf32>) -> tensor<1x6x6x1xf32>
  %padded = tensor.pad %x low[0, 0, 1, 0] high[0, 0, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index):
    tensor.yield %zero : f32
  } : tensor<1x6x6x2xf32> to tensor<1x6x8x2xf32>
  %a = linalg.conv_2d_nhwc_hwcf ins(%x, %small : tensor<1x6x6x2xf32>, tensor<1x1x2x1xf32>) outs(%zeros : tensor<1x6x6x1xf32>) -> tensor<1x6x6x1xf32>
  %b = linalg.conv_2d_nhwc_hwcf ins(%padded, %large : tensor<1x6x8x2xf32>, tensor<1x3x2x1xf32>) outs(%zeros : tensor<1x6x6x1xf32>) -> tensor<1x6x6x1xf32>
  %r = tensor.concat dim(3) %a, %b : (tensor<1x6x6x1xf32>, tensor<1x6x6x1xf32>) -> tensor<1x6x6x2xf32>
  return %r : tensor<1x6x6x2xf32>
}
