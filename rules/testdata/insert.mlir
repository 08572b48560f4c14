// expect: insert_everything
func.func @f(%arg0: tensor<3x4xf32>) -> (tensor<3x4xf32>) {
  %0 = tensor.insert_slice %arg0 into %arg0[0, 0] [3, 4] [1, 1] : tensor<3x4xf32> into tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// -----

// expect: insert_nothing
func.func @f(%arg0: tensor<2x5x3xf32>, %arg1: tensor<0x5x3xf32>) -> (tensor<2x5x3xf32>) {
  %0 = tensor.insert_slice %arg1 into %arg0[1, 0, 0] [0, 5, 3] [1, 1, 1] : tensor<0x5x3xf32> into tensor<2x5x3xf32>
  return %0 : tensor<2x5x3xf32>
}

// -----

// expect: insert_own_slice
func.func @f(%arg0: tensor<3x2xf32>) -> (tensor<3x2xf32>) {
  %0 = tensor.extract_slice %arg0[0, 0] [3, 2] [1, 1] : tensor<3x2xf32> to tensor<3x2xf32>
  %1 = tensor.insert_slice %0 into %arg0[0, 0] [3, 2] [1, 1] : tensor<3x2xf32> into tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

// expect: skip_overwritten_insert
func.func @f(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>) {
  %0 = tensor.insert_slice %arg0 into %arg0[0, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<2x3xf32>
  %1 = tensor.insert_slice %0 into %0[0, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// -----

// expect: slice_inserted
func.func @f(%arg0: tensor<3x6xi32>, %arg1: tensor<2x4xi32>) -> (tensor<2x4xi32>) {
  %0 = tensor.insert_slice %arg1 into %arg0[1, 2] [2, 4] [1, 1] : tensor<2x4xi32> into tensor<3x6xi32>
  %1 = tensor.extract_slice %0[1, 2] [2, 4] [1, 1] : tensor<3x6xi32> to tensor<2x4xi32>
  return %1 : tensor<2x4xi32>
}

// -----

// expect: slice_within_insert
func.func @f(%arg0: tensor<8x3xf32>) -> (tensor<6x3xf32>) {
  %0 = tensor.insert_slice %arg0 into %arg0[0, 0] [8, 3] [1, 1] : tensor<8x3xf32> into tensor<8x3xf32>
  %1 = tensor.extract_slice %0[0, 0] [6, 3] [1, 1] : tensor<8x3xf32> to tensor<6x3xf32>
  return %1 : tensor<6x3xf32>
}

// -----

// expect: slice_beside_insert
func.func @f(%arg0: tensor<6x5xi32>, %arg1: tensor<2x5xi32>) -> (tensor<2x4xi32>) {
  %0 = tensor.insert_slice %arg1 into %arg0[0, 0] [2, 5] [1, 1] : tensor<2x5xi32> into tensor<6x5xi32>
  %1 = tensor.extract_slice %0[4, 0] [2, 4] [1, 1] : tensor<6x5xi32> to tensor<2x4xi32>
  return %1 : tensor<2x4xi32>
}

// -----

// expect: slice_around_insert
func.func @f(%arg0: tensor<5x2xi32>) -> (tensor<5x2xi32>) {
  %0 = tensor.insert_slice %arg0 into %arg0[0, 0] [5, 2] [1, 1] : tensor<5x2xi32> into tensor<5x2xi32>
  %1 = tensor.extract_slice %0[0, 0] [5, 2] [1, 1] : tensor<5x2xi32> to tensor<5x2xi32>
  return %1 : tensor<5x2xi32>
}

// -----

// expect: insert_into_fill
func.func @f(%arg0: f32) -> (tensor<6x3xf32>) {
  %0 = tensor.splat %arg0 : tensor<6x3xf32>
  %1 = tensor.insert_slice %0 into %0[0, 0] [6, 3] [1, 1] : tensor<6x3xf32> into tensor<6x3xf32>
  return %1 : tensor<6x3xf32>
}

// -----

// expect: hoist_inserted_pad
func.func @f(%arg0: tensor<5x6xi32>, %arg1: tensor<5x0xi32>, %arg2: tensor<2x5xi32>) -> (tensor<5x6xi32>) {
  %0 = tensor.insert_slice %arg1 into %arg0[0, 1] [5, 0] [1, 1] : tensor<5x0xi32> into tensor<5x6xi32>
  %1 = arith.constant 0 : i32
  %2 = tensor.pad %arg2 low[0, 0] high[3, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %1 : i32
  } : tensor<2x5xi32> to tensor<5x5xi32>
  %3 = tensor.insert_slice %2 into %0[0, 1] [5, 5] [1, 1] : tensor<5x5xi32> into tensor<5x6xi32>
  return %3 : tensor<5x6xi32>
}

// -----

// expect: insert_is_concat
func.func @f(%arg0: tensor<5x2xi32>, %arg1: tensor<5x2xi32>, %arg2: tensor<3x2xi32>) -> (tensor<5x2xi32>) {
  %0 = tensor.insert_slice %arg1 into %arg0[0, 0] [5, 2] [1, 1] : tensor<5x2xi32> into tensor<5x2xi32>
  %1 = tensor.insert_slice %arg2 into %0[2, 0] [3, 2] [1, 1] : tensor<3x2xi32> into tensor<5x2xi32>
  return %1 : tensor<5x2xi32>
}

// -----

// With a stride of -1 the insert reaches back to the slice.
// expect-not: slice_beside_insert
func.func @f(%dest: tensor<3xf32>, %x: tensor<2xf32>, %stride: index) -> tensor<1xf32> {
  %0 = tensor.insert_slice %x into %dest[1] [2] [%stride] : tensor<2xf32> into tensor<3xf32>
  %1 = tensor.extract_slice %0[0] [1] [1] : tensor<3xf32> to tensor<1xf32>
  return %1 : tensor<1xf32>
}

// -----

// With a stride of 0 only one element comes back, twice.
// expect-not: slice_inserted
func.func @f(%dest: tensor<3xf32>, %x: tensor<2xf32>, %stride: index) -> tensor<2xf32> {
  %0 = tensor.insert_slice %x into %dest[1] [2] [%stride] : tensor<2xf32> into tensor<3xf32>
  %1 = tensor.extract_slice %0[1] [2] [%stride] : tensor<3xf32> to tensor<2xf32>
  return %1 : tensor<2xf32>
}
