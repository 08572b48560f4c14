// Casts that only erase sizes feed an unpack whose tile size is a constant in disguise.
func.func @core_cast_unpack(%x: tensor<3x5x4xf32>, %d: tensor<10x5xf32>) -> tensor<10x5xf32> {
  %unpack = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<3x5x4xf32> -> tensor<10x5xf32>
  return %unpack : tensor<10x5xf32>
}
