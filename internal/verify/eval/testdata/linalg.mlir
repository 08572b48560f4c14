// Each function runs here and under MLIR, and the results must agree. Random
// programs cover the common forms of the tensor and linalg ops; these are the rest.

func.func @maps_that_divide_and_reverse(%x: tensor<3x4xi32>, %y: tensor<12xi32>) -> tensor<12xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 4, i mod 4)>, affine_map<(i) -> (11 - i)>, affine_map<(i) -> (i)>],
                       iterator_types = ["parallel"]} ins(%x, %y : tensor<3x4xi32>, tensor<12xi32>) outs(%y : tensor<12xi32>) {
  ^bb0(%a: i32, %b: i32, %out: i32):
    %s = arith.subi %a, %b : i32
    linalg.yield %s : i32
  } -> tensor<12xi32>
  return %r : tensor<12xi32>
}

func.func @casts(%a: tensor<2x3xi8>, %b: tensor<3x2xi8>, %c: tensor<2x2xi32>, %f: tensor<2x3xf32>)
    -> (tensor<2x2xi32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<2x3xi8>, tensor<3x2xi8>) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  %1 = linalg.copy ins(%a : tensor<2x3xi8>) outs(%f : tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : tensor<2x3xi8>) outs(%f : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0, %1, %2 : tensor<2x2xi32>, tensor<2x3xf32>, tensor<2x3xf32>
}

func.func @booleans(%a: tensor<4x3xi1>, %b: tensor<3x4xi1>, %c: tensor<4x4xi1>, %x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %m = linalg.matmul ins(%a, %b : tensor<4x3xi1>, tensor<3x4xi1>) outs(%c : tensor<4x4xi1>) -> tensor<4x4xi1>
  %y = linalg.reciprocal ins(%x : tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  %r = linalg.select ins(%m, %x, %y : tensor<4x4xi1>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

func.func @near_softmax(%x: tensor<6x3xf32>) -> tensor<6x3xf32> {
  %r = linalg.softmax dimension(1) ins(%x : tensor<6x3xf32>) outs(%x : tensor<6x3xf32>) -> tensor<6x3xf32>
  return %r : tensor<6x3xf32>
}

func.func @wide_results(%a: i32, %b: i32) -> (i1, i32, i32, index, index, i1) {
  %sum, %carry = arith.addui_extended %a, %b : i32, i1
  %low, %signed = arith.mulsi_extended %a, %b : i32
  %same, %unsigned = arith.mului_extended %a, %b : i32
  %i = index.casts %a : i32 to index
  %j = index.castu %b : i32 to index
  %least = affine.min affine_map<(d)[s] -> (d floordiv 3 + s mod 5, d ceildiv 2)>(%i)[%j]
  %most = index.maxu %i, %j
  %less = index.cmp slt(%i, %j)
  return %carry, %signed, %unsigned, %least, %most, %less : i1, i32, i32, index, index, i1
}

func.func @forall(%x: tensor<4x6xf32>, %y: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %r = scf.forall (%i, %j) = (0, 1) to (4, 6) step (2, 3) shared_outs(%out = %y) -> (tensor<4x6xf32>) {
    %tile = tensor.extract_slice %x[%i, %j] [2, 2] [1, 1] : tensor<4x6xf32> to tensor<2x2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%i, %j] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x6xf32>
    }
  }
  return %r : tensor<4x6xf32>
}

func.func @branches(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  cf.cond_br %less, ^swap(%b, %a : i32, i32), ^done(%a : i32)
^swap(%x: i32, %y: i32):
  %d = arith.subi %x, %y : i32
  cf.br ^done(%d : i32)
^done(%r: i32):
  return %r : i32
}

func.func @memory(%x: f32) -> f32 {
  %one = arith.constant 1 : index
  %a = memref.alloca() : memref<2xf32>
  %b = memref.alloc() : memref<2xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<2xf32>)
  memref.copy %a, %b : memref<2xf32> to memref<2xf32>
  linalg.add ins(%a, %b : memref<2xf32>, memref<2xf32>) outs(%b : memref<2xf32>)
  %r = memref.load %b[%one] : memref<2xf32>
  memref.dealloc %b : memref<2xf32>
  return %r : f32
}
