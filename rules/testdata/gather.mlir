// expect: hoist_gather_elementwise
func.func @f(%arg0: tensor<3x4x2xf32>) -> (tensor<3x5x2xf32>) {
  %0 = tosa.abs %arg0 : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %1 = "tosa.const"() <{values = dense<[[3, 3, 3, 3, 3], [3, 3, 3, 3, 3], [3, 3, 3, 3, 3]]> : tensor<3x5xi32>}> : () -> tensor<3x5xi32>
  %2 = tosa.gather %0, %1 : (tensor<3x4x2xf32>, tensor<3x5xi32>) -> tensor<3x5x2xf32>
  return %2 : tensor<3x5x2xf32>
}

// -----

// expect: hoist_slice_gather
func.func @f(%arg0: tensor<3x6xi16>) -> (tensor<2x4xi16>) {
  %0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %1 = tensor.empty() : tensor<2x6xi16>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<2xi32>) outs(%1 : tensor<2x6xi16>) {
  ^bb0(%a: i32, %out: i16):
    %3 = linalg.index 1 : index
    %4 = arith.index_cast %a : i32 to index
    %5 = tensor.extract %arg0[%4, %3] : tensor<3x6xi16>
    linalg.yield %5 : i16
  } -> tensor<2x6xi16>
  %6 = tensor.extract_slice %2[0, 1] [2, 4] [1, 1] : tensor<2x6xi16> to tensor<2x4xi16>
  return %6 : tensor<2x4xi16>
}

// -----

// expect: sink_transpose_gather
func.func @f(%arg0: tensor<6x3xi1>) -> (tensor<3x6xi1>) {
  %0 = tensor.empty() : tensor<3x6xi1>
  %1 = linalg.transpose ins(%arg0 : tensor<6x3xi1>) outs(%0 : tensor<3x6xi1>) permutation = [1, 0]
  %2 = arith.constant dense<[1, 1, 1]> : tensor<3xi32>
  %3 = tensor.empty() : tensor<3x6xi1>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%2 : tensor<3xi32>) outs(%3 : tensor<3x6xi1>) {
  ^bb0(%a: i32, %out: i1):
    %5 = linalg.index 1 : index
    %6 = arith.index_cast %a : i32 to index
    %7 = tensor.extract %1[%6, %5] : tensor<3x6xi1>
    linalg.yield %7 : i1
  } -> tensor<3x6xi1>
  return %4 : tensor<3x6xi1>
}

// -----

// expect-not: sink_transpose_gather
func.func @f(%arg0: tensor<25x1xi32>) -> (tensor<25xi32>) {
  %0 = tensor.empty() : tensor<1x25xi32>
  %1 = linalg.transpose ins(%arg0 : tensor<25x1xi32>) outs(%0 : tensor<1x25xi32>) permutation = [1, 0]
  %2 = arith.constant dense<0> : tensor<i32>
  %3 = tensor.empty() : tensor<25xi32>
  %4 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%2 : tensor<i32>) outs(%3 : tensor<25xi32>) {
  ^bb0(%a: i32, %out: i32):
    %5 = linalg.index 0 : index
    %6 = arith.index_cast %a : i32 to index
    %7 = tensor.extract %1[%6, %5] : tensor<1x25xi32>
    linalg.yield %7 : i32
  } -> tensor<25xi32>
  return %4 : tensor<25xi32>
}

// -----

// expect-not: hoist_gather_elementwise
func.func @f(%x: tensor<1x5x2xf32>, %i: tensor<1x3xi32>) -> (tensor<1x5x2xf32>, tensor<1x3x2xf32>) {
  %0 = tosa.abs %x : (tensor<1x5x2xf32>) -> tensor<1x5x2xf32>
  %1 = tosa.gather %0, %i : (tensor<1x5x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %0, %1 : tensor<1x5x2xf32>, tensor<1x3x2xf32>
}

// -----

// expect-not: hoist_slice_gather
func.func @f(%x: tensor<1x5x2xf32>, %i: tensor<1x3xi32>) -> (tensor<1x3x2xf32>, tensor<1x2x2xf32>) {
  %0 = tosa.gather %x, %i : (tensor<1x5x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  %1 = tensor.extract_slice %0[0, 1, 0] [1, 2, 2] [1, 1, 1] : tensor<1x3x2xf32> to tensor<1x2x2xf32>
  return %0, %1 : tensor<1x3x2xf32>, tensor<1x2x2xf32>
}

// -----

// expect-not: hoist_gather_elementwise
// args: 3x4xf32
func.func @f(%arg0: tensor<?x?xf32>) -> (tensor<3x?x?xf32>) {
  %0 = arith.constant 0 : index
  %1 = tensor.dim %arg0, %0 : tensor<?x?xf32>
  %2 = arith.constant 1 : index
  %3 = arith.subi %1, %2 : index
  %4 = arith.constant 0 : index
  %5 = tensor.dim %arg0, %4 : tensor<?x?xf32>
  %6 = arith.constant 1 : index
  %7 = tensor.dim %arg0, %6 : tensor<?x?xf32>
  %8 = tensor.empty(%5, %7, %3) : tensor<3x?x?x?xf32>
  %9 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%arg0 : tensor<?x?xf32>) outs(%8 : tensor<3x?x?x?xf32>) {
  ^bb0(%a: f32, %out: f32):
    %10 = arith.constant 3.0 : f32
    %11 = arith.divf %10, %a : f32
    linalg.yield %11 : f32
  } -> tensor<3x?x?x?xf32>
  %12 = arith.constant dense<3> : tensor<i32>
  %13 = arith.constant 1 : index
  %14 = tensor.dim %9, %13 : tensor<3x?x?x?xf32>
  %15 = arith.constant 3 : index
  %16 = tensor.dim %9, %15 : tensor<3x?x?x?xf32>
  %17 = tensor.empty(%14, %16) : tensor<3x?x?xf32>
  %18 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%12 : tensor<i32>) outs(%17 : tensor<3x?x?xf32>) {
  ^bb0(%a: i32, %out: f32):
    %19 = linalg.index 0 : index
    %20 = linalg.index 1 : index
    %21 = linalg.index 2 : index
    %22 = arith.index_cast %a : i32 to index
    %23 = tensor.extract %9[%19, %20, %22, %21] : tensor<3x?x?x?xf32>
    linalg.yield %23 : f32
  } -> tensor<3x?x?xf32>
  return %18 : tensor<3x?x?xf32>
}
