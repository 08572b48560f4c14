!row = tensor<?x4xf32>
func.func @layout(%x: !row {my.tag = 1}, %any: tensor<*xf32>, %n: index, %v: f32, %at: tensor<3x1xindex>) -> (tensor<?x6xf32> {my.out}) {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim {tag} %x, %c0 : !row
  %rank = tensor.rank %any : tensor<*xf32>
  %cast = tensor.cast %any {tag = "a\22b\\\n"} : tensor<*xf32> to !row
  %bits = tensor.bitcast %x : !row to tensor<?x4xi32>
  %flat = tensor.collapse_shape %x [[0, 1]] : !row into tensor<?xf32>
  %tall = tensor.expand_shape %x [[0], [1, 2]] output_shape [%dim, 2, 2] : !row into tensor<?x2x2xf32>
  %both = tensor.concat dim(1) %x, %cast : (!row, !row) -> tensor<?x8xf32>
  %empty = tensor.empty(%n) : tensor<?x4xf32, "encoded">
  %one = tensor.extract %x[%c0, %n] : !row
  %set = tensor.insert %one into %x[%n, %n] : !row
  %line = tensor.extract_slice %x[%n, 0] [1, 4] [1, 1] : !row to tensor<4xf32>
  %back = tensor.insert_slice %line into %x[0, 0] [1, 4] [%n, 1] : tensor<4xf32> into !row
  %sizes = tensor.from_elements %n, %dim : tensor<2xindex>
  %none = tensor.from_elements : tensor<0xindex>
  %shaped = tensor.reshape %any(%sizes) : (tensor<*xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %splat = tensor.splat %v[%n] : !row
  %point = tensor.splat %v : tensor<f32>
  %unit = tensor.expand_shape %point [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
  %some = tensor.gather %line[%at] gather_dims([0]) unique : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  %put = tensor.scatter %some into %line[%at] scatter_dims([0]) unique : (tensor<3xf32>, tensor<4xf32>, tensor<3x1xindex>) -> tensor<4xf32>
  %made = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  %padded = tensor.pad %x nofold low[%n, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } {tag} : !row to tensor<?x6xf32> loc("here")
  return %padded : tensor<?x6xf32>
}
