// A cast that only erases sizes feeds a pack.
func.func @core_cast_pack(%x: tensor<10x5xf32>) -> tensor<3x5x4xf32> {
  %c3 = arith.constant 0.0 : f32
  %0 = tensor.empty() : tensor<3x5x4xf32>
  %pack = linalg.pack %x padding_value(%c3 : f32) inner_dims_pos = [0] inner_tiles = [4] into %0 : tensor<10x5xf32> -> tensor<3x5x4xf32>
  return %pack : tensor<3x5x4xf32>
}
