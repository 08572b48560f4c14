// expect: spell_out_pack
func.func @f(%arg0: tensor<4x6xf32>) -> (tensor<4x2x3xf32>) {
  %0 = tensor.empty() : tensor<4x2x3xf32>
  %1 = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [3] into %0 : tensor<4x6xf32> -> tensor<4x2x3xf32>
  return %1 : tensor<4x2x3xf32>
}

// -----

// expect: spell_out_unpack
func.func @f(%arg0: tensor<6x2x3xf32>) -> (tensor<6x4xf32>) {
  %0 = tensor.empty() : tensor<6x4xf32>
  %1 = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [3] into %0 : tensor<6x2x3xf32> -> tensor<6x4xf32>
  return %1 : tensor<6x4xf32>
}

// -----

// expect: pad_into_pack
func.func @f(%arg0: tensor<21x5xi32>) -> (tensor<5x6x4xi32>) {
  %0 = arith.constant 1 : i32
  %1 = tensor.pad %arg0 low[0, 0] high[3, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : i32
  } : tensor<21x5xi32> to tensor<24x5xi32>
  %2 = tensor.empty() : tensor<5x6x4xi32>
  %3 = linalg.pack %1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %2 : tensor<24x5xi32> -> tensor<5x6x4xi32>
  return %3 : tensor<5x6x4xi32>
}

// -----

// expect: slice_into_unpack
func.func @f(%arg0: tensor<2x4x3xf32>) -> (tensor<4x6xf32>) {
  %0 = tensor.empty() : tensor<4x6xf32>
  %1 = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3] into %0 : tensor<2x4x3xf32> -> tensor<4x6xf32>
  %2 = tensor.extract_slice %1[0, 0] [4, 6] [1, 1] : tensor<4x6xf32> to tensor<4x6xf32>
  return %2 : tensor<4x6xf32>
}

// -----

// expect: transpose_into_pack
func.func @f(%arg0: tensor<6x10xf32>) -> (tensor<6x5x2xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<6x10xf32>) -> tensor<6x10xf32>
  %1 = tensor.empty() : tensor<6x5x2xf32>
  %2 = linalg.pack %0 inner_dims_pos = [1] inner_tiles = [2] into %1 : tensor<6x10xf32> -> tensor<6x5x2xf32>
  return %2 : tensor<6x5x2xf32>
}

// -----

// expect: unpack_into_transpose
func.func @f(%arg0: tensor<3x5x2xi32>) -> (tensor<5x6xi32>) {
  %0 = tensor.empty() : tensor<6x5xi32>
  %1 = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<3x5x2xi32> -> tensor<6x5xi32>
  %2 = tensor.empty() : tensor<5x6xi32>
  %3 = linalg.transpose ins(%1 : tensor<6x5xi32>) outs(%2 : tensor<5x6xi32>) permutation = [1, 0]
  return %3 : tensor<5x6xi32>
}

// -----

// expect: pack_into_transpose
func.func @f(%arg0: tensor<18x4xf32>) -> (tensor<6x4x3xf32>) {
  %0 = tensor.empty() : tensor<6x4x3xf32>
  %1 = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [3] into %0 : tensor<18x4xf32> -> tensor<6x4x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 2>} : (tensor<6x4x3xf32>) -> tensor<6x4x3xf32>
  return %2 : tensor<6x4x3xf32>
}

// -----

// expect: transpose_into_unpack
func.func @f(%arg0: tensor<3x4x2x3xf32>) -> (tensor<4x3x4xf32>) {
  %0 = tensor.empty() : tensor<4x3x2x3xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<3x4x2x3xf32>) outs(%0 : tensor<4x3x2x3xf32>) permutation = [1, 0, 2, 3]
  %2 = tensor.empty() : tensor<4x3x4xf32>
  %3 = linalg.unpack %1 outer_dims_perm = [2, 1, 0] inner_dims_pos = [0] inner_tiles = [3] into %2 : tensor<4x3x2x3xf32> -> tensor<4x3x4xf32>
  return %3 : tensor<4x3x4xf32>
}

// -----

// expect-not: spell_out_pack
// args: 8xf32
func.func @f(%arg0: tensor<?xf32>) -> (tensor<?x4xf32>) {
  %0 = arith.constant 0 : index
  %1 = tensor.dim %arg0, %0 : tensor<?xf32>
  %2 = arith.constant 4 : index
  %3 = arith.ceildivui %1, %2 : index
  %4 = tensor.empty(%3) : tensor<?x4xf32>
  %5 = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %4 : tensor<?xf32> -> tensor<?x4xf32>
  return %5 : tensor<?x4xf32>
}
