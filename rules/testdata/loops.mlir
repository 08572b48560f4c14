// expect: split_loops_for_operand
func.func @f(%arg0: tensor<2x3x2x6x2xf32>, %arg1: tensor<6x2x6x2xf32>, %arg2: tensor<2x6xf32>, %arg3: f32) -> (tensor<2x6xf32>) {
  %0 = tensor.empty() : tensor<2x3x2x2x6x2xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<2x3x2x6x2xf32>) outs(%0 : tensor<2x3x2x2x6x2xf32>) dimensions = [2]
  %2 = tensor.collapse_shape %1 [[0], [1, 2], [3], [4], [5]] : tensor<2x3x2x2x6x2xf32> into tensor<2x6x2x6x2xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d2, d1, d0, d3) -> (d1, d2, d3, d0)>, affine_map<(d2, d1, d0, d3) -> (d0, d1, d2, d3, d2)>, affine_map<(d2, d1, d0, d3) -> (d0, d1)>], iterator_types = ["reduction", "parallel", "parallel", "reduction"]} ins(%arg1, %2 : tensor<6x2x6x2xf32>, tensor<2x6x2x6x2xf32>) outs(%arg2 : tensor<2x6xf32>) {
  ^bb0(%a0: f32, %a1: f32, %a2: f32):
    %t0 = arith.mulf %a0, %a1 : f32
    %t1 = arith.divf %t0, %a2 : f32
    %t2 = arith.maximumf %t1, %arg3 : f32
    linalg.yield %t2 : f32
  } -> tensor<2x6xf32>
  return %3 : tensor<2x6xf32>
}

// -----

// expect: split_loops_for_result
func.func @f(%a: tensor<2x12xf32>, %c: tensor<2x12xf32>) -> tensor<3x2x4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x12xf32>) outs(%c : tensor<2x12xf32>) {
  ^bb0(%x: f32, %y: f32):
    %z = arith.negf %x : f32
    linalg.yield %z : f32
  } -> tensor<2x12xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, 3, 4] : tensor<2x12xf32> into tensor<2x3x4xf32>
  %2 = tensor.empty() : tensor<3x2x4xf32>
  %3 = linalg.transpose ins(%1 : tensor<2x3x4xf32>) outs(%2 : tensor<3x2x4xf32>) permutation = [1, 0, 2]
  return %3 : tensor<3x2x4xf32>
}

// -----

// expect-not: split_loops_for_operand
func.func @f() -> (tensor<4x3xf32>) {
  %0 = arith.constant dense<[7.0, -8.0]> : tensor<2xf32>
  %1 = tensor.empty() : tensor<2x6xf32>
  %2 = linalg.broadcast ins(%0 : tensor<2xf32>) outs(%1 : tensor<2x6xf32>) dimensions = [1]
  %3 = arith.constant 4 : index
  %4 = arith.constant 3 : index
  %5 = tensor.from_elements %3, %4 : tensor<2xindex>
  %6 = tensor.reshape %2(%5) : (tensor<2x6xf32>, tensor<2xindex>) -> tensor<4x3xf32>
  %7 = arith.constant dense<0.0> : tensor<4x3xf32>
  %8 = tensor.empty() : tensor<4x3xf32>
  %9 = linalg.sub ins(%7, %6 : tensor<4x3xf32>, tensor<4x3xf32>) outs(%8 : tensor<4x3xf32>) -> tensor<4x3xf32>
  return %9 : tensor<4x3xf32>
}

// -----

// expect-not: split_loops_for_result
func.func @f(%arg0: tensor<3x4xi32>, %arg1: tensor<3x4xi32>) -> (tensor<4x3xi32>, tensor<3x4xi32>) {
  %0 = tensor.empty() : tensor<3x4xi32>
  %1 = linalg.map ins(%arg0, %arg1 : tensor<3x4xi32>, tensor<3x4xi32>) outs(%0 : tensor<3x4xi32>) (%a0: i32, %a1: i32, %a2: i32) {
    %t0 = arith.subi %a1, %a0 : i32
    linalg.yield %t0 : i32
  }
  %2 = arith.constant 3 : index
  %3 = arith.constant 4 : index
  %4 = tensor.from_elements %2, %3 : tensor<2xindex>
  %5 = tensor.reshape %1(%4) : (tensor<3x4xi32>, tensor<2xindex>) -> tensor<3x4xi32>
  %6 = tensor.empty() : tensor<4x3xi32>
  %7 = linalg.transpose ins(%5 : tensor<3x4xi32>) outs(%6 : tensor<4x3xi32>) permutation = [1, 0]
  return %7, %5 : tensor<4x3xi32>, tensor<3x4xi32>
}

// -----

// expect-not: split_loops_for_operand
func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2x4xf32>) -> (tensor<2x4xf32>) {
  %0 = tensor.empty() : tensor<4x2xf32>
  %1 = linalg.broadcast ins(%arg0 : tensor<2xf32>) outs(%0 : tensor<4x2xf32>) dimensions = [0]
  %2 = tensor.expand_shape %1 [[0, 1], [2]] output_shape [4, 1, 2] : tensor<4x2xf32> into tensor<4x1x2xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, 0, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%2 : tensor<4x1x2xf32>) outs(%arg1 : tensor<2x4xf32>) {
  ^bb0(%a0: f32, %a1: f32):
    %t0 = arith.maximumf %a0, %a1 : f32
    linalg.yield %t0 : f32
  } -> tensor<2x4xf32>
  return %3 : tensor<2x4xf32>
}

// -----

// expect-not: split_loops_for_result
func.func @f(%arg0: tensor<6x3xf32>) -> (tensor<6x3xf32>, tensor<6x3xf32>) {
  %0 = tosa.abs %arg0 : (tensor<6x3xf32>) -> tensor<6x3xf32>
  %1 = tosa.const_shape {values = dense<[6, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<6x3xf32>, !tosa.shape<2>) -> tensor<6x3xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 1>} : (tensor<6x3xf32>) -> tensor<6x3xf32>
  return %3, %2 : tensor<6x3xf32>, tensor<6x3xf32>
}

// -----

// expect: merge_product_loops
func.func @f(%arg0: tensor<6x8xi16>, %arg1: tensor<6x4xi16>, %arg2: tensor<4x8xi16>) -> (tensor<4x8xi16>) {
  %0 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0, %arg1 : tensor<6x8xi16>, tensor<6x4xi16>) outs(%arg2 : tensor<4x8xi16>) -> tensor<4x8xi16>
  return %0 : tensor<4x8xi16>
}

// -----

// expect-not: merge_product_loops
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<5x2xf32>, %arg2: tensor<3x5xf32>) -> (tensor<3x5xf32>) {
  %0 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<5x2xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}

// -----

// expect-not: split_loops_for_operand
func.func @f(%arg0: tensor<12x108x2xi32>, %arg1: tensor<6x6x6x2xi32>, %arg2: tensor<6x6x6x6xi32>) -> (tensor<6x6x6x6xi32>) {
  %0 = tensor.empty() : tensor<12x108x1x2xi32>
  %1 = linalg.broadcast ins(%arg0 : tensor<12x108x2xi32>) outs(%0 : tensor<12x108x1x2xi32>) dimensions = [2]
  %2 = arith.constant dense<[6, 6, 6, 6, 2]> : tensor<5xindex>
  %3 = tensor.reshape %1(%2) : (tensor<12x108x1x2xi32>, tensor<5xindex>) -> tensor<6x6x6x6x2xi32>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d1, d2, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]}
      ins(%3, %arg1 : tensor<6x6x6x6x2xi32>, tensor<6x6x6x2xi32>) outs(%arg2 : tensor<6x6x6x6xi32>) {
  ^bb0(%a: i32, %b: i32, %out: i32):
    %5 = arith.muli %b, %a : i32
    %6 = arith.andi %5, %out : i32
    linalg.yield %6 : i32
  } -> tensor<6x6x6x6xi32>
  return %4 : tensor<6x6x6x6xi32>
}

// -----

// expect-not: split_loops_for_result
func.func @f(%arg0: tensor<1024x2xi32>) -> (tensor<2x128x8xi32>, tensor<128x8x2xi32>) {
  %0 = arith.constant dense<1> : tensor<i32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<i32>) outs(%arg0 : tensor<1024x2xi32>) {
  ^bb0(%a: i32, %out: i32):
    %2 = arith.andi %a, %out : i32
    linalg.yield %2 : i32
  } -> tensor<1024x2xi32>
  %3 = tensor.expand_shape %1 [[0, 1], [2]] output_shape [128, 8, 2] : tensor<1024x2xi32> into tensor<128x8x2xi32>
  %4 = tensor.empty() : tensor<2x128x8xi32>
  %5 = linalg.transpose ins(%3 : tensor<128x8x2xi32>) outs(%4 : tensor<2x128x8xi32>) permutation = [2, 0, 1]
  return %5, %3 : tensor<2x128x8xi32>, tensor<128x8x2xi32>
}

// -----

// expect-not: split_loops_for_operand
// args: 6x0xi32, i32
func.func @f(%arg0: tensor<?x?xi32>, %arg1: tensor<i32>) -> (tensor<i32>) {
  %0 = arith.constant 0 : index
  %1 = tensor.dim %arg0, %0 : tensor<?x?xi32>
  %2 = arith.constant 1 : index
  %3 = tensor.dim %arg0, %2 : tensor<?x?xi32>
  %4 = tensor.empty(%1, %3) : tensor<?x0x?xi32>
  %5 = linalg.broadcast ins(%arg0 : tensor<?x?xi32>) outs(%4 : tensor<?x0x?xi32>) dimensions = [1]
  %6 = arith.constant dense<[0, 0]> : tensor<2xindex>
  %7 = tensor.reshape %5(%6) : (tensor<?x0x?xi32>, tensor<2xindex>) -> tensor<0x0xi32>
  %8 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = ["reduction", "reduction"]}
      ins(%7 : tensor<0x0xi32>) outs(%arg1 : tensor<i32>) {
  ^bb0(%a: i32, %out: i32):
    %9 = arith.cmpi slt, %out, %a : i32
    %10 = arith.select %9, %out, %a : i1, i32
    linalg.yield %10 : i32
  } -> tensor<i32>
  return %8 : tensor<i32>
}
