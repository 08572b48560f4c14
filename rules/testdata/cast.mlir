// expect: drop_cast
func.func @f(%arg0: tensor<2x6xf32>) -> (tensor<2x6xf32>) {
  %0 = tensor.cast %arg0 : tensor<2x6xf32> to tensor<2x6xf32>
  return %0 : tensor<2x6xf32>
}

// -----

// expect: merge_casts
// args: 2x3xf32
func.func @f(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>) {
  %0 = tensor.cast %arg0 : tensor<2x3xf32> to tensor<2x?xf32>
  %1 = tensor.cast %0 : tensor<2x?xf32> to tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// -----

// expect: fold_cast
// args: 5x6xi32
func.func @f(%arg0: tensor<5x6xi32>) -> (tensor<?x6xi32>) {
  %0 = tensor.cast %arg0 : tensor<5x6xi32> to tensor<?x6xi32>
  %1 = tensor.concat dim(0) %0 : (tensor<?x6xi32>) -> tensor<?x6xi32>
  return %1 : tensor<?x6xi32>
}

// -----

// expect: fold_cast_results
// args: 5x4xi32, 5x4xi32, 5x4xi32
func.func @f(%arg0: tensor<5x4xi32>, %arg1: tensor<5x4xi32>, %arg2: tensor<5x4xi32>) -> (tensor<5x4xi32>) {
  %0 = tensor.cast %arg0 : tensor<5x4xi32> to tensor<?x4xi32>
  %1:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<5x4xi32>) outs(%0, %arg2 : tensor<?x4xi32>, tensor<5x4xi32>) {
  ^bb0(%a: i32, %b: i32, %c: i32):
    %s = arith.subi %a, %b : i32
    %t = arith.subi %c, %s : i32
    linalg.yield %s, %t : i32, i32
  } -> (tensor<?x4xi32>, tensor<5x4xi32>)
  return %1#1 : tensor<5x4xi32>
}

// -----

// expect-not: drop_cast
// args: 3x6xi32
func.func @f(%arg0: tensor<?x6xi32>) -> (tensor<3x6xi32>) {
  %0 = tensor.cast %arg0 : tensor<?x6xi32> to tensor<3x6xi32>
  return %0 : tensor<3x6xi32>
}

// -----

// expect-not: merge_casts
// args: 2x6xf32
func.func @f(%arg0: tensor<?x6xf32>) -> (tensor<?x6xf32>) {
  %0 = tensor.cast %arg0 : tensor<?x6xf32> to tensor<2x6xf32>
  %1 = tensor.cast %0 : tensor<2x6xf32> to tensor<?x6xf32>
  return %1 : tensor<?x6xf32>
}
