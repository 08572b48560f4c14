// An encoding is left alone.
// expect-not: low[2]
func.func @f(%x: tensor<2xf32, "enc">, %v: f32) -> tensor<4xf32, "enc"> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<2xf32, "enc"> to tensor<3xf32, "enc">
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f32
  } : tensor<3xf32, "enc"> to tensor<4xf32, "enc">
  return %q : tensor<4xf32, "enc">
}

// -----

// Unranked tensors pass through.
// expect: tensor.rank
func.func @f(%x: tensor<*xf32>, %y: tensor<2xf32>) -> (index, index, tensor<?xf32>, tensor<*xf32>) {
  %c0 = arith.constant 0 : index
  %r = tensor.rank %x : tensor<*xf32>
  %d = tensor.dim %x, %c0 : tensor<*xf32>
  %u = tensor.cast %y : tensor<2xf32> to tensor<*xf32>
  %b = tensor.cast %u : tensor<*xf32> to tensor<?xf32>
  %a = tosa.abs %b : (tensor<?xf32>) -> tensor<*xf32>
  return %r, %d, %b, %a : index, index, tensor<?xf32>, tensor<*xf32>
}

// -----

// Arithmetic on vectors is no arithmetic on sizes.
// expect: arith.addi
func.func @f() -> (vector<2xi64>, vector<2xindex>) {
  %k = arith.constant dense<[1, 2]> : vector<2xi64>
  %s = arith.addi %k, %k : vector<2xi64>
  %c = arith.index_cast %s : vector<2xi64> to vector<2xindex>
  return %s, %c : vector<2xi64>, vector<2xindex>
}

// -----

// Pads of vector<2xf32> merge.
// expect: low[2]
func.func @f(%x: tensor<2xvector<2xf32>>, %v: vector<2xf32>) -> tensor<4xvector<2xf32>> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : vector<2xf32>
  } : tensor<2xvector<2xf32>> to tensor<3xvector<2xf32>>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : vector<2xf32>
  } : tensor<3xvector<2xf32>> to tensor<4xvector<2xf32>>
  return %q : tensor<4xvector<2xf32>>
}

// -----

// Pads of complex<f32> merge.
// expect: low[2]
func.func @f(%x: tensor<2xcomplex<f32>>, %v: complex<f32>) -> tensor<4xcomplex<f32>> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : complex<f32>
  } : tensor<2xcomplex<f32>> to tensor<3xcomplex<f32>>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : complex<f32>
  } : tensor<3xcomplex<f32>> to tensor<4xcomplex<f32>>
  return %q : tensor<4xcomplex<f32>>
}

// -----

// Pads of !quant.uniform<i8:f32, 0.5:3> merge.
// expect: low[2]
func.func @f(%x: tensor<2x!quant.uniform<i8:f32, 0.5:3>>, %v: !quant.uniform<i8:f32, 0.5:3>) -> tensor<4x!quant.uniform<i8:f32, 0.5:3>> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : !quant.uniform<i8:f32, 0.5:3>
  } : tensor<2x!quant.uniform<i8:f32, 0.5:3>> to tensor<3x!quant.uniform<i8:f32, 0.5:3>>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : !quant.uniform<i8:f32, 0.5:3>
  } : tensor<3x!quant.uniform<i8:f32, 0.5:3>> to tensor<4x!quant.uniform<i8:f32, 0.5:3>>
  return %q : tensor<4x!quant.uniform<i8:f32, 0.5:3>>
}

// -----

// Pads of ui8 merge.
// expect: low[2]
func.func @f(%x: tensor<2xui8>, %v: ui8) -> tensor<4xui8> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : ui8
  } : tensor<2xui8> to tensor<3xui8>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : ui8
  } : tensor<3xui8> to tensor<4xui8>
  return %q : tensor<4xui8>
}

// -----

// Pads of i128 merge.
// expect: low[2]
func.func @f(%x: tensor<2xi128>, %v: i128) -> tensor<4xi128> {
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i128
  } : tensor<2xi128> to tensor<3xi128>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i128
  } : tensor<3xi128> to tensor<4xi128>
  return %q : tensor<4xi128>
}

// -----

// Constants of i1 fold.
// expect-not: tensor.pad
func.func @f() -> tensor<4xi1> {
  %x = arith.constant dense<[true, false]> : tensor<2xi1>
  %v = arith.constant true
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i1
  } : tensor<2xi1> to tensor<3xi1>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i1
  } : tensor<3xi1> to tensor<4xi1>
  return %q : tensor<4xi1>
}

// -----

// Constants of i4 fold.
// expect-not: tensor.pad
func.func @f() -> tensor<4xi4> {
  %x = arith.constant dense<[-8, 7]> : tensor<2xi4>
  %v = arith.constant -1 : i4
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i4
  } : tensor<2xi4> to tensor<3xi4>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i4
  } : tensor<3xi4> to tensor<4xi4>
  return %q : tensor<4xi4>
}

// -----

// Constants of i33 fold.
// expect-not: tensor.pad
func.func @f() -> tensor<4xi33> {
  %x = arith.constant dense<[-4294967296, 7]> : tensor<2xi33>
  %v = arith.constant -1 : i33
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i33
  } : tensor<2xi33> to tensor<3xi33>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i33
  } : tensor<3xi33> to tensor<4xi33>
  return %q : tensor<4xi33>
}

// -----

// Constants of index fold.
// expect-not: tensor.pad
func.func @f() -> tensor<4xindex> {
  %x = arith.constant dense<[-1, 7]> : tensor<2xindex>
  %v = arith.constant 3 : index
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : index
  } : tensor<2xindex> to tensor<3xindex>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : index
  } : tensor<3xindex> to tensor<4xindex>
  return %q : tensor<4xindex>
}

// -----

// Constants of f8E5M2 fold.
// expect-not: tensor.pad
func.func @f() -> tensor<4xf8E5M2> {
  %x = arith.constant dense<[1.0, -2.0]> : tensor<2xf8E5M2>
  %v = arith.constant 0.5 : f8E5M2
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f8E5M2
  } : tensor<2xf8E5M2> to tensor<3xf8E5M2>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f8E5M2
  } : tensor<3xf8E5M2> to tensor<4xf8E5M2>
  return %q : tensor<4xf8E5M2>
}

// -----

// Constants of f4E2M1FN fold.
// expect-not: tensor.pad
func.func @f() -> tensor<4xf4E2M1FN> {
  %x = arith.constant dense<[1.0, -2.0]> : tensor<2xf4E2M1FN>
  %v = arith.constant 0.5 : f4E2M1FN
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f4E2M1FN
  } : tensor<2xf4E2M1FN> to tensor<3xf4E2M1FN>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f4E2M1FN
  } : tensor<3xf4E2M1FN> to tensor<4xf4E2M1FN>
  return %q : tensor<4xf4E2M1FN>
}

// -----

// Constants of tf32 fold.
// expect-not: tensor.pad
func.func @f() -> tensor<4xtf32> {
  %x = arith.constant dense<[1.0, -2.0]> : tensor<2xtf32>
  %v = arith.constant 0.5 : tf32
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : tf32
  } : tensor<2xtf32> to tensor<3xtf32>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : tf32
  } : tensor<3xtf32> to tensor<4xtf32>
  return %q : tensor<4xtf32>
}

// -----

// Constants of i128 are not decoded.
// expect: low[2]
func.func @f() -> tensor<4xi128> {
  %x = arith.constant dense<[36893488147419103232, -1]> : tensor<2xi128>
  %v = arith.constant -1 : i128
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i128
  } : tensor<2xi128> to tensor<3xi128>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : i128
  } : tensor<3xi128> to tensor<4xi128>
  return %q : tensor<4xi128>
}
// The interpreter has no numbers wider than 64 bits.
// cannot tell: cannot read a constant

// -----

// Constants of f80 are not decoded.
// expect: low[2]
func.func @f() -> tensor<4xf80> {
  %x = arith.constant dense<[1.0, -2.0]> : tensor<2xf80>
  %v = arith.constant 0.5 : f80
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f80
  } : tensor<2xf80> to tensor<3xf80>
  %q = tensor.pad %p low[1] high[0] {
  ^bb0(%k: index):
    tensor.yield %v : f80
  } : tensor<3xf80> to tensor<4xf80>
  return %q : tensor<4xf80>
}
// The interpreter has no numbers wider than 64 bits.
// cannot tell: cannot read a constant

// -----

// A TOSA constant of ui8 keeps its type.
// expect: tosa.const
func.func @f() -> tensor<2x2xui8> {
  %k = "tosa.const"() <{values = dense<[[1, 2], [3, 4]]> : tensor<2x2xui8>}> : () -> tensor<2x2xui8>
  %t = tosa.transpose %k {perms = array<i32: 1, 0>} : (tensor<2x2xui8>) -> tensor<2x2xui8>
  return %t : tensor<2x2xui8>
}

// -----

// A TOSA constant of !quant.uniform<i8:f32, 0.5:3> keeps its type.
// expect: tosa.const
func.func @f() -> tensor<2x2x!quant.uniform<i8:f32, 0.5:3>> {
  %k = "tosa.const"() <{values = dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>}> : () -> tensor<2x2x!quant.uniform<i8:f32, 0.5:3>>
  %t = tosa.transpose %k {perms = array<i32: 1, 0>} : (tensor<2x2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5:3>>
  return %t : tensor<2x2x!quant.uniform<i8:f32, 0.5:3>>
}

// -----

// A type that is quantized along an axis names that axis.
// expect: tensor<2x3x!quant
func.func @f(%x: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  %t = tosa.identity %x : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %t : tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

// A splat of an unsigned type has no scalar constant in arith.
// expect: ui8
func.func @f(%n: index) -> (ui8, tensor<?xui8>) {
  %c0 = arith.constant 0 : index
  %k = "tosa.const"() <{values = dense<200> : tensor<4xui8>}> : () -> tensor<4xui8>
  %e = tensor.extract %k[%c0] : tensor<4xui8>
  %s = tensor.extract_slice %k[0] [%n] [1] : tensor<4xui8> to tensor<?xui8>
  return %e, %s : ui8, tensor<?xui8>
}

// -----

// Complex and sparse constants are moved, but never decoded.
// expect: (1.0,2.0)
// expect: sparse<
func.func @f() -> (tensor<1x2xcomplex<f32>>, tensor<1x2xf32>) {
  %k = arith.constant dense<(1.0,2.0)> : tensor<2xcomplex<f32>>
  %s = arith.constant sparse<[[1]], [5.0]> : tensor<2xf32>
  %a = tensor.expand_shape %k [[0, 1]] output_shape [1, 2] : tensor<2xcomplex<f32>> into tensor<1x2xcomplex<f32>>
  %b = tensor.expand_shape %s [[0, 1]] output_shape [1, 2] : tensor<2xf32> into tensor<1x2xf32>
  return %a, %b : tensor<1x2xcomplex<f32>>, tensor<1x2xf32>
}

// -----

// A resource folds, and its old blob goes. One that is still used stays.
// expect: 0x0100000001030204
// expect-not: 0x0100000001020304
// expect: 0x0100000005060708
func.func @f() -> (tensor<2x2xi8>, tensor<4xi8>) {
  %k = arith.constant dense_resource<weights> : tensor<2x2xi8>
  %b = arith.constant dense_resource<bias> : tensor<4xi8>
  %e = tensor.empty() : tensor<2x2xi8>
  %t = linalg.transpose ins(%k : tensor<2x2xi8>) outs(%e : tensor<2x2xi8>) permutation = [1, 0]
  return %t, %b : tensor<2x2xi8>, tensor<4xi8>
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x0100000001020304",
      bias: "0x0100000005060708"
    }
  }
#-}
// -----
// The destination turns out to be static, and so must the result be.
// expect: outs(%cast : tensor<2x4xf32>) -> tensor<2x4xf32>
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %o: tensor<2x4xf32>, %n: index, %p: i1) -> tensor<2x?xf32> {
  %c = tensor.cast %o : tensor<2x4xf32> to tensor<2x?xf32>
  %q = scf.if %p -> tensor<2x?xf32> {
  %c2 = arith.constant 2 : index
  %s = tensor.extract_slice %c[0, 0] [%c2, %n] [1, 1] : tensor<2x?xf32> to tensor<?x?xf32>
  %m = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%s : tensor<?x?xf32>) -> tensor<?x?xf32>
  %r = tensor.cast %m : tensor<?x?xf32> to tensor<2x?xf32>
  scf.yield %r : tensor<2x?xf32>
  } else {
  scf.yield %c : tensor<2x?xf32>
  }
  return %q : tensor<2x?xf32>
}
// -----
// A type that names an axis keeps its rank.
// expect: %t = tosa.tile %x, %m
!q = !quant.uniform<i8:f32:2, {0.1, 0.2, 0.3}>
func.func @f(%x: tensor<1x1x3x!q>) -> tensor<1x4x3x!q> {
  %m = tosa.const_shape {values = dense<[1, 8, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %t = tosa.tile %x, %m : (tensor<1x1x3x!q>, !tosa.shape<3>) -> tensor<1x8x3x!q>
  %o = tosa.const_shape {values = dense<[0, 2, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %z = tosa.const_shape {values = dense<[1, 4, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %s = tosa.slice %t, %o, %z : (tensor<1x8x3x!q>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x3x!q>
  return %s : tensor<1x4x3x!q>
}
// -----
// TOSA has no rank above 6.
// expect: %a = tosa.tile %x, %m
func.func @f(%x: tensor<2x3x4x5xf32>, %y: tensor<4x6x8x10xf32>) -> tensor<10x8x6x4xf32> {
  %m = tosa.const_shape {values = dense<[2, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %a = tosa.tile %x, %m : (tensor<2x3x4x5xf32>, !tosa.shape<4>) -> tensor<4x6x8x10xf32>
  %b = tosa.transpose %a {perms = array<i32: 3, 2, 1, 0>} : (tensor<4x6x8x10xf32>) -> tensor<10x8x6x4xf32>
  return %b : tensor<10x8x6x4xf32>
}
// -----
// No profile can transpose an i48.
// expect: %v0 = tosa.transpose %b
func.func @i48_matmul2(%a: tensor<1x2x8xi16>, %b: tensor<1x32x8xi16>) -> tensor<1x2x32xi48> {
  %v0 = tosa.transpose %b {perms = array<i32: 0, 2, 1>} : (tensor<1x32x8xi16>) -> tensor<1x8x32xi16>
  %v1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %v2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %v3 = tosa.matmul %a, %v0, %v1, %v2 : (tensor<1x2x8xi16>, tensor<1x8x32xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x2x32xi48>
  return %v3 : tensor<1x2x32xi48>
}
// -----
// MLIR refuses an offset that it can see is at the end, even for no elements.
// expect: into %c[0]
func.func @f(%x: tensor<?xf32>, %d: tensor<0xf32>, %n: index) -> tensor<?xf32> {
  %c = tensor.cast %d : tensor<0xf32> to tensor<?xf32>
  %r = tensor.insert_slice %x into %c[0] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}
// -----
// A reverse that takes a linalg op's place is spelled in linalg, and one of a constant folds.
// expect: arith.subi
// expect: dense<[[3, 2, 1], [6, 5, 4]]>
// expect-not: transpose
func.func @f(%x: tensor<?x3xf32>) -> (tensor<?x3xf32>, tensor<2x3xi32>) {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?x3xf32>
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<?x3xf32>) -> tensor<3x?xf32>
  %v = tosa.reverse %t {axis = 1 : i32} : (tensor<3x?xf32>) -> tensor<3x?xf32>
  %e = tensor.empty(%n) : tensor<?x3xf32>
  %r = linalg.transpose ins(%v : tensor<3x?xf32>) outs(%e : tensor<?x3xf32>) permutation = [1, 0]
  %k = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %w = tosa.reverse %k {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r, %w : tensor<?x3xf32>, tensor<2x3xi32>
}
