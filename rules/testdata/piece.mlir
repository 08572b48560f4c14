// expect: sink_concat
func.func @f(%arg0: tensor<6x6x6x6xf32>) -> (tensor<6x6x6x6xf32>) {
  %0 = tosa.concat %arg0 {axis = 0 : i32} : (tensor<6x6x6x6xf32>) -> tensor<6x6x6x6xf32>
  %1 = tosa.reciprocal %0 : (tensor<6x6x6x6xf32>) -> tensor<6x6x6x6xf32>
  return %1 : tensor<6x6x6x6xf32>
}

// -----

// expect: reduce_by_piece
func.func @f(%arg0: tensor<65x3x7xi16>, %arg1: tensor<3x7xi16>) -> (tensor<3x7xi16>) {
  %0 = tensor.concat dim(0) %arg0 : (tensor<65x3x7xi16>) -> tensor<65x3x7xi16>
  %1 = linalg.reduce ins(%0 : tensor<65x3x7xi16>) outs(%arg1 : tensor<3x7xi16>) dimensions = [0] (%a: i16, %out: i16) {
    %2 = arith.subi %a, %out : i16
    linalg.yield %2 : i16
  }
  return %1 : tensor<3x7xi16>
}

// -----

// expect: insert_into_piece
func.func @f(%arg0: tensor<5x6xf32>, %arg1: tensor<4x6xf32>) -> (tensor<5x6xf32>) {
  %0 = tensor.concat dim(0) %arg0 : (tensor<5x6xf32>) -> tensor<5x6xf32>
  %1 = tensor.insert_slice %arg1 into %0[1, 0] [4, 6] [1, 1] : tensor<4x6xf32> into tensor<5x6xf32>
  return %1 : tensor<5x6xf32>
}

// -----

// expect: reduce_by_piece_reordered
func.func @f(%arg0: tensor<4x104x2xf32>, %arg1: tensor<4x24x2xf32>, %arg2: tensor<128x5x4xf32>, %arg3: tensor<5x2xf32>) -> (tensor<5x2xf32>) {
  %0 = tensor.concat dim(1) %arg1, %arg0 : (tensor<4x24x2xf32>, tensor<4x104x2xf32>) -> tensor<4x128x2xf32>
  %1 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d3, d0, d2)>, affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>] ins(%arg2, %0 : tensor<128x5x4xf32>, tensor<4x128x2xf32>) outs(%arg3 : tensor<5x2xf32>) -> tensor<5x2xf32>
  return %1 : tensor<5x2xf32>
}

// -----

// expect-not: sink_concat
func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<3xi32>) -> (tensor<3xi32>) {
  %0 = tosa.concat %arg1, %arg0 {axis = 0 : i32} : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %1 = tosa.sub %arg2, %0 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// expect-not: sink_concat
func.func @f(%arg0: tensor<3x4xi32>) -> (tensor<6x5xi32>) {
  %0 = tensor.concat dim(0) %arg0, %arg0 : (tensor<3x4xi32>, tensor<3x4xi32>) -> tensor<6x4xi32>
  %1 = arith.constant dense<[[-8, 9, 10, -11, 12], [13, -14, 15, 16, -17], [18, 19, -20, 21, 22], [-23, 24, 25, -26, 27]]> : tensor<4x5xi32>
  %2 = arith.constant dense<[[1, -2, 3, 4, -5], [6, 7, -8, 9, 10], [-11, 12, 13, -14, 15], [16, -17, 18, 19, -20], [21, 22, -23, 24, 25], [-26, 27, 28, -29, 30]]> : tensor<6x5xi32>
  %3 = linalg.matmul ins(%0, %1 : tensor<6x4xi32>, tensor<4x5xi32>) outs(%2 : tensor<6x5xi32>) -> tensor<6x5xi32>
  return %3 : tensor<6x5xi32>
}

// -----

// expect: add_sums_of_pieces
func.func @f(%arg0: tensor<3x4x3x4xi32>) -> (tensor<3x4xi32>) {
  %0 = tensor.concat dim(2) %arg0 : (tensor<3x4x3x4xi32>) -> tensor<3x4x3x4xi32>
  %1 = arith.constant dense<0> : tensor<3x4xi32>
  %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%0 : tensor<3x4x3x4xi32>) outs(%1 : tensor<3x4xi32>) {
  ^bb0(%a: i32, %out: i32):
    %3 = arith.addi %out, %a : i32
    linalg.yield %3 : i32
  } -> tensor<3x4xi32>
  return %2 : tensor<3x4xi32>
}

// -----

// expect: sink_concat_matmul
func.func @f(%arg0: tensor<6x2x5xf32>, %arg1: tensor<6x5x4xf32>) -> (tensor<6x2x4xf32>) {
  %0 = tosa.concat %arg1 {axis = 0 : i32} : (tensor<6x5x4xf32>) -> tensor<6x5x4xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<6x2x5xf32>, tensor<6x5x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<6x2x4xf32>
  return %3 : tensor<6x2x4xf32>
}

// -----

// expect: add_matmuls_of_pieces
func.func @f(%arg0: tensor<31x2x32xf32>, %arg1: tensor<31x32x3xf32>) -> (tensor<31x2x3xf32>) {
  %0 = tosa.concat %arg1 {axis = 1 : i32} : (tensor<31x32x3xf32>) -> tensor<31x32x3xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.matmul %arg0, %0, %1, %2 : (tensor<31x2x32xf32>, tensor<31x32x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<31x2x3xf32>
  return %3 : tensor<31x2x3xf32>
}
