// expect: transpose_is_reshape
func.func @f(%arg0: tensor<3x6xf32>) -> (tensor<3x6xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<3x6xf32>) -> tensor<3x6xf32>
  return %0 : tensor<3x6xf32>
}

// -----

// expect: merge_transposes
func.func @f() -> (tensor<2x3xi32>) {
  %0 = arith.constant dense<1> : tensor<2x3xi32>
  %1 = tensor.empty() : tensor<3x2xi32>
  %2 = linalg.transpose ins(%0 : tensor<2x3xi32>) outs(%1 : tensor<3x2xi32>) permutation = [1, 0]
  %3 = tensor.empty() : tensor<2x3xi32>
  %4 = linalg.transpose ins(%2 : tensor<3x2xi32>) outs(%3 : tensor<2x3xi32>) permutation = [1, 0]
  return %4 : tensor<2x3xi32>
}

// -----

// expect: sink_transpose_reshape
func.func @f(%arg0: tensor<12x5xi32>) -> (tensor<5x3x4xi32>) {
  %0 = tensor.empty() : tensor<5x12xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<12x5xi32>) outs(%0 : tensor<5x12xi32>) permutation = [1, 0]
  %2 = tensor.expand_shape %1 [[0], [1, 2]] output_shape [5, 3, 4] : tensor<5x12xi32> into tensor<5x3x4xi32>
  return %2 : tensor<5x3x4xi32>
}

// -----

// expect: hoist_transpose_reshape
func.func @f(%arg0: tensor<4x36xf32>) -> (tensor<4x2x3x6xf32>) {
  %0 = tensor.empty() : tensor<36x4xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<4x36xf32>) outs(%0 : tensor<36x4xf32>) permutation = [1, 0]
  %2 = tensor.expand_shape %1 [[0, 1, 2], [3]] output_shape [2, 3, 6, 4] : tensor<36x4xf32> into tensor<2x3x6x4xf32>
  %3 = tensor.empty() : tensor<4x2x3x6xf32>
  %4 = linalg.transpose ins(%2 : tensor<2x3x6x4xf32>) outs(%3 : tensor<4x2x3x6xf32>) permutation = [3, 0, 1, 2]
  return %4 : tensor<4x2x3x6xf32>
}

// -----

// expect: absorb_transpose
func.func @f(%arg0: tensor<4x2x3x5xf32>, %arg1: tensor<3x4x2x8xf32>, %arg2: tensor<3x4x2x5xf32>) -> (tensor<3x4x2x5xf32>) {
  %0 = tensor.empty() : tensor<3x4x2x5xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<4x2x3x5xf32>) outs(%0 : tensor<3x4x2x5xf32>) permutation = [2, 0, 1, 3]
  %2 = linalg.generic {indexing_maps = [affine_map<(d2, d0, d3, d1) -> (d0, d1, d2, d3 + d1)>, affine_map<(d2, d0, d3, d1) -> (d0, d1, d2, d3)>, affine_map<(d2, d0, d3, d1) -> (d0, d1, d2, d3)>, affine_map<(d2, d0, d3, d1) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1, %arg2, %1 : tensor<3x4x2x8xf32>, tensor<3x4x2x5xf32>, tensor<3x4x2x5xf32>) outs(%1 : tensor<3x4x2x5xf32>) {
  ^bb0(%a0: f32, %a1: f32, %a2: f32, %a3: f32):
    %t0 = arith.subf %a1, %a0 : f32
    %t1 = arith.addf %a2, %t0 : f32
    %t2 = arith.addf %a3, %t1 : f32
    linalg.yield %t2 : f32
  } -> tensor<3x4x2x5xf32>
  return %2 : tensor<3x4x2x5xf32>
}

// -----

// expect: absorb_result_transpose
func.func @f(%arg0: i32) -> (tensor<6x3xi32>) {
  %0 = tensor.empty() : tensor<3x6xi32>
  %1 = arith.constant 3 : i32
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : i32) outs(%0 : tensor<3x6xi32>) {
  ^bb0(%a0: i32, %a1: i32):
    %t0 = arith.subi %1, %a0 : i32
    linalg.yield %t0 : i32
  } -> tensor<3x6xi32>
  %3 = tensor.empty() : tensor<6x3xi32>
  %4 = linalg.transpose ins(%2 : tensor<3x6xi32>) outs(%3 : tensor<6x3xi32>) permutation = [1, 0]
  return %4 : tensor<6x3xi32>
}

// -----

// expect: sink_transpose_elementwise
func.func @f(%arg0: tensor<4x2x3xf32>) -> (tensor<2x3x4xf32>) {
  %0 = tensor.empty() : tensor<2x3x4xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<4x2x3xf32>) outs(%0 : tensor<2x3x4xf32>) permutation = [1, 2, 0]
  %2 = arith.addf %1, %1 : tensor<2x3x4xf32>
  return %2 : tensor<2x3x4xf32>
}

// -----

// expect: hoist_transpose_elementwise
func.func @f(%arg0: tensor<2x4xf32>) -> (tensor<4x2xf32>) {
  %0 = arith.subf %arg0, %arg0 : tensor<2x4xf32>
  %1 = tensor.empty() : tensor<4x2xf32>
  %2 = linalg.transpose ins(%0 : tensor<2x4xf32>) outs(%1 : tensor<4x2xf32>) permutation = [1, 0]
  return %2 : tensor<4x2xf32>
}

// -----

// expect-not: absorb_transpose
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>) -> (tensor<3x2xf32>) {
  %0 = tensor.empty() : tensor<3x2xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<2x3xf32>) outs(%0 : tensor<3x2xf32>) permutation = [1, 0]
  %2 = tensor.empty() : tensor<3x2xf32>
  %3 = linalg.div ins(%1, %arg1 : tensor<3x2xf32>, tensor<3x2xf32>) outs(%2 : tensor<3x2xf32>) -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// -----

// expect-not: absorb_result_transpose
func.func @f(%arg0: tensor<4x2xi32>, %arg1: tensor<2x3xi32>, %arg2: tensor<4x3xi32>) -> (tensor<3x4xi32>) {
  %0 = linalg.matmul ins(%arg0, %arg1 : tensor<4x2xi32>, tensor<2x3xi32>) outs(%arg2 : tensor<4x3xi32>) -> tensor<4x3xi32>
  %1 = tensor.empty() : tensor<3x4xi32>
  %2 = linalg.transpose ins(%0 : tensor<4x3xi32>) outs(%1 : tensor<3x4xi32>) permutation = [1, 0]
  return %2 : tensor<3x4xi32>
}

// -----

// expect-not: hoist_transpose_elementwise
func.func @f(%arg0: tensor<3x4xf32>) -> (tensor<3x4xf32>) {
  %0 = tosa.abs %arg0 : (tensor<3x4xf32>) -> tensor<3x4xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1>} : (tensor<3x4xf32>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// -----

// The map reads its destination, so it cannot be given an empty one.
// expect-not: hoist_transpose_elementwise
func.func @f(%x: tensor<2x3xf32>, %init: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = linalg.map ins(%x : tensor<2x3xf32>) outs(%init : tensor<2x3xf32>) (%a: f32, %out: f32) {
    %sum = arith.addf %a, %out : f32
    linalg.yield %sum : f32
  }
  %1 = tensor.empty() : tensor<3x2xf32>
  %2 = linalg.transpose ins(%0 : tensor<2x3xf32>) outs(%1 : tensor<3x2xf32>) permutation = [1, 0]
  return %2 : tensor<3x2xf32>
}

// -----

// expect: hoist_transpose_to_producer
func.func @f() -> (tensor<6x4xi32>) {
  %0 = arith.constant 3 : i32
  %1 = tensor.generate  {
  ^bb0(%i0: index, %i1: index, %i2: index):
    %p = arith.index_cast %i0 : index to i32
    %t0 = arith.subi %0, %p : i32
    tensor.yield %t0 : i32
  } : tensor<3x2x4xi32>
  %2 = tensor.collapse_shape %1 [[0, 1], [2]] : tensor<3x2x4xi32> into tensor<6x4xi32>
  %3 = tensor.empty() : tensor<6x4xi32>
  %4 = linalg.transpose ins(%2 : tensor<6x4xi32>) outs(%3 : tensor<6x4xi32>) permutation = [0, 1]
  return %4 : tensor<6x4xi32>
}

// -----

// expect-not: hoist_transpose_to_producer
func.func @f(%arg0: tensor<2x6xi32>, %arg1: tensor<2x6xi32>) -> (tensor<6x2xi32>) {
  %0 = tensor.empty() : tensor<2x6xi32>
  %1 = linalg.mul ins(%arg0, %arg1 : tensor<2x6xi32>, tensor<2x6xi32>) outs(%0 : tensor<2x6xi32>) -> tensor<2x6xi32>
  %2 = arith.constant 2 : index
  %3 = arith.constant 6 : index
  %4 = tensor.from_elements %2, %3 : tensor<2xindex>
  %5 = tensor.reshape %1(%4) : (tensor<2x6xi32>, tensor<2xindex>) -> tensor<2x6xi32>
  %6 = tensor.empty() : tensor<6x2xi32>
  %7 = linalg.transpose ins(%5 : tensor<2x6xi32>) outs(%6 : tensor<6x2xi32>) permutation = [1, 0]
  return %7 : tensor<6x2xi32>
}

// -----

// expect-not: absorb_transpose
func.func @f(%arg0: tensor<5x2xi1>, %arg1: tensor<5x2xi1>) -> (tensor<5x2xi1>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<5x2xi1>) -> tensor<5x2xi1>
  %1 = tosa.logical_and %0, %arg1 : (tensor<5x2xi1>, tensor<5x2xi1>) -> tensor<5x2xi1>
  return %1 : tensor<5x2xi1>
}

// -----

// expect-not: absorb_result_transpose
func.func @f(%arg0: tensor<3x101xf32>) -> (tensor<3x101xf32>) {
  %0 = tosa.sub %arg0, %arg0 : (tensor<3x101xf32>, tensor<3x101xf32>) -> tensor<3x101xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 1>} : (tensor<3x101xf32>) -> tensor<3x101xf32>
  return %1 : tensor<3x101xf32>
}

// -----

// expect: keep_channels_last
func.func @f(%arg0: tensor<5x2x3xi32>) -> (tensor<5x3x2xi32>) {
  %0 = tensor.empty() : tensor<5x3x2xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<5x2x3xi32>) outs(%0 : tensor<5x3x2xi32>) permutation = [0, 2, 1]
  %2 = tensor.empty() : tensor<5x3x2xi32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%1 : tensor<5x3x2xi32>) outs(%2 : tensor<5x3x2xi32>) {
  ^bb0(%a: i32, %out: i32):
    %4 = arith.constant 3 : i32
    %5 = arith.subi %4, %a : i32
    linalg.yield %5 : i32
  } -> tensor<5x3x2xi32>
  return %3 : tensor<5x3x2xi32>
}

// -----

// expect-not: keep_channels_last
func.func @f(%arg0: tensor<3x4x2xf32>, %arg1: tensor<3x2x4xf32>) -> (tensor<3x2x4xi1>) {
  %0 = tensor.empty() : tensor<3x2x4xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<3x4x2xf32>) outs(%0 : tensor<3x2x4xf32>) permutation = [0, 2, 1]
  %2 = arith.cmpf olt, %arg1, %1 : tensor<3x2x4xf32>
  return %2 : tensor<3x2x4xi1>
}

// -----

// expect-not: keep_channels_last
func.func @f(%arg0: tensor<2x16xf32>) -> (tensor<16x2xf32>) {
  %0 = tensor.empty() : tensor<16x2xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<2x16xf32>) outs(%0 : tensor<16x2xf32>) permutation = [1, 0]
  %2 = tensor.empty() : tensor<16x2xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%1 : tensor<16x2xf32>) outs(%2 : tensor<16x2xf32>) {
  ^bb0(%a: f32, %out: f32):
    %4 = arith.constant 3.0 : f32
    %5 = arith.addf %4, %a : f32
    linalg.yield %5 : f32
  } -> tensor<16x2xf32>
  return %3 : tensor<16x2xf32>
}

// -----

// expect: sink_transpose_softmax
func.func @f(%arg0: tensor<3x4xf32>) -> (tensor<4x3xf32>) {
  %0 = tensor.empty() : tensor<4x3xf32>
  %1 = linalg.transpose ins(%arg0 : tensor<3x4xf32>) outs(%0 : tensor<4x3xf32>) permutation = [1, 0]
  %2 = tensor.empty() : tensor<4x3xf32>
  %3 = linalg.softmax dimension(0) ins(%1 : tensor<4x3xf32>) outs(%2 : tensor<4x3xf32>) -> tensor<4x3xf32>
  return %3 : tensor<4x3xf32>
}

// -----

// expect-not: sink_transpose_reshape
// args: 1x1xf32, index=1, index=1
func.func @f(%x: tensor<1x1xf32>, %m: index, %n: index) -> tensor<?x?xf32> {
  %0 = tensor.empty() : tensor<1x1xf32>
  %1 = linalg.transpose ins(%x : tensor<1x1xf32>) outs(%0 : tensor<1x1xf32>) permutation = [1, 0]
  %2 = tensor.from_elements %m, %n : tensor<2xindex>
  %3 = tensor.reshape %1(%2) : (tensor<1x1xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %3 : tensor<?x?xf32>
}
