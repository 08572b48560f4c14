// expect: drop_double_negation
func.func @f(%arg0: tensor<2x12xf32>, %arg1: tensor<2x12xf32>) -> (tensor<2x12xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%arg0 : tensor<2x12xf32>) outs(%arg1 : tensor<2x12xf32>) {
  ^bb0(%a: f32, %out: f32):
    %1 = arith.negf %a : f32
    linalg.yield %1 : f32
  } -> tensor<2x12xf32>
  %2 = tensor.empty() : tensor<2x12xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<2x12xf32>) outs(%2 : tensor<2x12xf32>) {
  ^bb0(%a: f32, %out: f32):
    %4 = arith.negf %a : f32
    linalg.yield %4 : f32
  } -> tensor<2x12xf32>
  return %3 : tensor<2x12xf32>
}

// -----

// expect: drop_widening
func.func @f(%arg0: tensor<2xi16>) -> (tensor<4x2xi16>) {
  %0 = tensor.empty() : tensor<4x2xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%arg0 : tensor<2xi16>) outs(%0 : tensor<4x2xi32>) {
  ^bb0(%a: i16, %out: i32):
    %2 = arith.extui %a : i16 to i32
    linalg.yield %2 : i32
  } -> tensor<4x2xi32>
  %3 = tensor.empty() : tensor<4x2xi16>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%1 : tensor<4x2xi32>) outs(%3 : tensor<4x2xi16>) {
  ^bb0(%a: i32, %out: i16):
    %5 = arith.trunci %a : i32 to i16
    linalg.yield %5 : i16
  } -> tensor<4x2xi16>
  return %4 : tensor<4x2xi16>
}

// -----

// expect: drop_neutral
func.func @f(%arg0: tensor<11x11x11xf32>) -> (tensor<11x11x11xf32>) {
  %0 = arith.constant dense<-0.0> : tensor<11x11x11xf32>
  %1 = arith.addf %0, %arg0 : tensor<11x11x11xf32>
  return %1 : tensor<11x11x11xf32>
}

// -----

// expect: drop_zero_term
func.func @f(%arg0: tensor<3x2xf32>) -> (tensor<3x2xf32>) {
  %0 = arith.constant 0.0 : f32
  %1 = tensor.splat %0 : tensor<3x2xf32>
  %2 = tensor.empty() : tensor<3x2xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%1, %arg0 : tensor<3x2xf32>, tensor<3x2xf32>) outs(%2 : tensor<3x2xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %4 = arith.addf %a, %b : f32
    linalg.yield %4 : f32
  } -> tensor<3x2xf32>
  return %3 : tensor<3x2xf32>
}

// -----

// expect: multiply_by_zero
func.func @f(%arg0: tensor<5x2xi1>) -> (tensor<5x2xi1>) {
  %0 = arith.constant 0 : i1
  %1 = tensor.empty() : tensor<5x2xi1>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%0, %arg0 : i1, tensor<5x2xi1>) outs(%1 : tensor<5x2xi1>) {
  ^bb0(%a: i1, %b: i1, %out: i1):
    %3 = arith.muli %a, %b : i1
    linalg.yield %3 : i1
  } -> tensor<5x2xi1>
  return %2 : tensor<5x2xi1>
}

// -----

// expect: select_side
func.func @f(%arg0: tensor<2x6xi1>, %arg1: tensor<2x6xi1>) -> (tensor<2x6xi1>) {
  %0 = arith.constant 0 : i1
  %1 = tensor.empty() : tensor<2x6xi1>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%0, %arg0, %arg1 : i1, tensor<2x6xi1>, tensor<2x6xi1>) outs(%1 : tensor<2x6xi1>) {
  ^bb0(%a: i1, %b: i1, %x2: i1, %out: i1):
    %3 = arith.select %a, %b, %x2 : i1, i1
    linalg.yield %3 : i1
  } -> tensor<2x6xi1>
  return %2 : tensor<2x6xi1>
}

// -----

// expect: reduce_without_repeats
func.func @f(%arg0: tensor<4x2x4xf32>, %arg1: tensor<2x4xf32>) -> (tensor<2x4xf32>) {
  %0 = tensor.empty() : tensor<2x4x2x4xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%arg0 : tensor<4x2x4xf32>) outs(%0 : tensor<2x4x2x4xf32>) {
  ^bb0(%a: f32, %out: f32):
    linalg.yield %a : f32
  } -> tensor<2x4x2x4xf32>
  %2 = linalg.reduce { arith.minimumf } ins(%1 : tensor<2x4x2x4xf32>) outs(%arg1 : tensor<2x4xf32>) dimensions = [2, 3]
  return %2 : tensor<2x4xf32>
}

// -----

// expect: add_pad_in_place
func.func @f(%arg0: tensor<8x5xi32>, %arg1: tensor<8x8xi32>) -> (tensor<8x8xi32>) {
  %0 = arith.constant 0 : i32
  %1 = tensor.pad %arg0 low[0, 3] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : i32
  } : tensor<8x5xi32> to tensor<8x8xi32>
  %2 = tensor.empty() : tensor<8x8xi32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%1, %arg1 : tensor<8x8xi32>, tensor<8x8xi32>) outs(%2 : tensor<8x8xi32>) {
  ^bb0(%a: i32, %b: i32, %out: i32):
    %4 = arith.addi %a, %b : i32
    linalg.yield %4 : i32
  } -> tensor<8x8xi32>
  return %3 : tensor<8x8xi32>
}

// -----

// expect: add_insert_in_place
func.func @f(%arg0: tensor<6x2xf32>, %arg1: tensor<197x2xf32>) -> (tensor<197x2xf32>) {
  %0 = arith.constant -0.0 : f32
  %1 = tensor.splat %0 : tensor<197x2xf32>
  %2 = tensor.insert_slice %arg0 into %1[0, 0] [6, 2] [33, 1] : tensor<6x2xf32> into tensor<197x2xf32>
  %3 = tensor.empty() : tensor<197x2xf32>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%2, %arg1 : tensor<197x2xf32>, tensor<197x2xf32>) outs(%3 : tensor<197x2xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %5 = arith.addf %a, %b : f32
    linalg.yield %5 : f32
  } -> tensor<197x2xf32>
  return %4 : tensor<197x2xf32>
}

// -----

// expect-not: drop_neutral
func.func @f(%arg0: tensor<4xf32>) -> (tensor<4x4x4xf32>) {
  %0 = arith.constant 1.0 : f32
  %1 = tensor.splat %0 : tensor<4x7x4xf32>
  %2 = tensor.empty() : tensor<4x4x4xf32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1 + d0, d2)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%1, %arg0 : tensor<4x7x4xf32>, tensor<4xf32>) outs(%2 : tensor<4x4x4xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %4 = arith.mulf %a, %b : f32
    linalg.yield %4 : f32
  } -> tensor<4x4x4xf32>
  return %3 : tensor<4x4x4xf32>
}

// -----

// expect-not: add_pad_in_place
func.func @f(%arg0: tensor<3x7xi16>, %arg1: i16, %arg2: tensor<3x28xi16>) -> (tensor<3x28xi16>) {
  %0 = tensor.pad %arg0 low[0, 5] high[0, 16] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %arg1 : i16
  } : tensor<3x7xi16> to tensor<3x28xi16>
  %1 = tensor.empty() : tensor<3x28xi16>
  %2 = linalg.sub ins(%arg2, %0 : tensor<3x28xi16>, tensor<3x28xi16>) outs(%1 : tensor<3x28xi16>) -> tensor<3x28xi16>
  return %2 : tensor<3x28xi16>
}

// -----

// expect-not: add_pad_in_place
func.func @f(%arg0: tensor<60x2xi32>, %arg1: tensor<66x2xi32>) -> (tensor<66x2xi32>) {
  %0 = arith.constant 0 : i32
  %1 = tensor.pad %arg0 low[2, 0] high[4, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %0 : i32
  } : tensor<60x2xi32> to tensor<66x2xi32>
  %2 = tensor.empty() : tensor<66x2xi32>
  %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%arg1, %1 : tensor<66x2xi32>, tensor<66x2xi32>) outs(%2 : tensor<66x2xi32>) {
  ^bb0(%a: i32, %b: i32, %out: i32):
    %4 = arith.addi %a, %b : i32
    linalg.yield %4 : i32
  } -> tensor<66x2xi32>
  return %3 : tensor<66x2xi32>
}

// -----

// expect-not: add_insert_in_place
func.func @f(%arg0: i1, %arg1: tensor<2x3x2xi1>, %arg2: tensor<2x3x2xi1>) -> (tensor<2x3x2xi1>) {
  %0 = tensor.empty() : tensor<2x3x2xi1>
  %1 = linalg.fill ins(%arg0 : i1) outs(%0 : tensor<2x3x2xi1>) -> tensor<2x3x2xi1>
  %2 = tensor.insert_slice %arg1 into %1[0, 0, 0] [2, 3, 2] [1, 1, 1] : tensor<2x3x2xi1> into tensor<2x3x2xi1>
  %3 = arith.xori %arg2, %2 : tensor<2x3x2xi1>
  return %3 : tensor<2x3x2xi1>
}
