// Each function runs here and under MLIR, and the results must agree.

func.func @floats(%a: tensor<6x8xf32>, %b: tensor<1x8xf32>)
    -> (tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xi1>, tensor<6x8xi1>, tensor<6x8xi1>, tensor<6x8xf32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.add %a, %b : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xf32>
  %1 = tosa.sub %a, %b : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xf32>
  %2 = tosa.maximum %a, %b : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xf32>
  %3 = tosa.minimum %a, %b : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xf32>
  %4 = tosa.maximum %a, %b {nan_mode = IGNORE} : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xf32>
  %5 = tosa.mul %a, %b, %s : (tensor<6x8xf32>, tensor<1x8xf32>, tensor<1xi8>) -> tensor<6x8xf32>
  %6 = tosa.negate %a, %z, %z : (tensor<6x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<6x8xf32>
  %7 = tosa.abs %a : (tensor<6x8xf32>) -> tensor<6x8xf32>
  %8 = tosa.ceil %a : (tensor<6x8xf32>) -> tensor<6x8xf32>
  %9 = tosa.floor %a : (tensor<6x8xf32>) -> tensor<6x8xf32>
  %10 = tosa.reciprocal %a : (tensor<6x8xf32>) -> tensor<6x8xf32>
  %11 = tosa.rsqrt %a : (tensor<6x8xf32>) -> tensor<6x8xf32>
  %12 = tosa.clamp %a {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = PROPAGATE} : (tensor<6x8xf32>) -> tensor<6x8xf32>
  %13 = tosa.clamp %a {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE} : (tensor<6x8xf32>) -> tensor<6x8xf32>
  %14 = tosa.equal %a, %b : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xi1>
  %15 = tosa.greater %a, %b : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xi1>
  %16 = tosa.greater_equal %a, %b : (tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xi1>
  %17 = tosa.select %16, %a, %b : (tensor<6x8xi1>, tensor<6x8xf32>, tensor<1x8xf32>) -> tensor<6x8xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17 : tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xf32>, tensor<6x8xi1>, tensor<6x8xi1>, tensor<6x8xi1>, tensor<6x8xf32>
}

func.func @near(%a: tensor<4x8xf32>, %b: tensor<4x1xf32>)
    -> (tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>) {
  %0 = tosa.exp %a : (tensor<4x8xf32>) -> tensor<4x8xf32>
  %1 = tosa.log %a : (tensor<4x8xf32>) -> tensor<4x8xf32>
  %2 = tosa.sin %a : (tensor<4x8xf32>) -> tensor<4x8xf32>
  %3 = tosa.cos %a : (tensor<4x8xf32>) -> tensor<4x8xf32>
  %4 = tosa.tanh %a : (tensor<4x8xf32>) -> tensor<4x8xf32>
  %5 = tosa.erf %a : (tensor<4x8xf32>) -> tensor<4x8xf32>
  %6 = tosa.sigmoid %a : (tensor<4x8xf32>) -> tensor<4x8xf32>
  %7 = tosa.pow %a, %b : (tensor<4x8xf32>, tensor<4x1xf32>) -> tensor<4x8xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>
}

func.func @integers(%a: tensor<6x8xi32>, %b: tensor<6x1xi32>, %c: tensor<32xi8>, %d: tensor<32xi8>)
    -> (tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<32xi32>, tensor<32xi8>, tensor<32xi8>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>) {
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %t = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %n = "tosa.const"() <{values = dense<[[0, 1, 2, 3, 7, 16, 30, 31]]> : tensor<1x8xi32>}> : () -> tensor<1x8xi32>
  %0 = tosa.add %a, %b : (tensor<6x8xi32>, tensor<6x1xi32>) -> tensor<6x8xi32>
  %1 = tosa.sub %a, %b : (tensor<6x8xi32>, tensor<6x1xi32>) -> tensor<6x8xi32>
  %2 = tosa.maximum %a, %b : (tensor<6x8xi32>, tensor<6x1xi32>) -> tensor<6x8xi32>
  %3 = tosa.minimum %a, %b : (tensor<6x8xi32>, tensor<6x1xi32>) -> tensor<6x8xi32>
  %4 = tosa.bitwise_and %a, %b : (tensor<6x8xi32>, tensor<6x1xi32>) -> tensor<6x8xi32>
  %5 = tosa.bitwise_or %a, %b : (tensor<6x8xi32>, tensor<6x1xi32>) -> tensor<6x8xi32>
  %6 = tosa.bitwise_xor %a, %b : (tensor<6x8xi32>, tensor<6x1xi32>) -> tensor<6x8xi32>
  %7 = tosa.logical_left_shift %a, %n : (tensor<6x8xi32>, tensor<1x8xi32>) -> tensor<6x8xi32>
  %8 = tosa.logical_right_shift %a, %n : (tensor<6x8xi32>, tensor<1x8xi32>) -> tensor<6x8xi32>
  %9 = tosa.arithmetic_right_shift %a, %n {round = true} : (tensor<6x8xi32>, tensor<1x8xi32>) -> tensor<6x8xi32>
  %10 = tosa.arithmetic_right_shift %a, %n {round = false} : (tensor<6x8xi32>, tensor<1x8xi32>) -> tensor<6x8xi32>
  %11 = tosa.mul %a, %b, %s : (tensor<6x8xi32>, tensor<6x1xi32>, tensor<1xi8>) -> tensor<6x8xi32>
  %12 = tosa.mul %a, %b, %t : (tensor<6x8xi32>, tensor<6x1xi32>, tensor<1xi8>) -> tensor<6x8xi32>
  %13 = tosa.mul %c, %d, %s : (tensor<32xi8>, tensor<32xi8>, tensor<1xi8>) -> tensor<32xi32>
  %14 = tosa.negate %c, %t, %t : (tensor<32xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<32xi8>
  %15 = tosa.clamp %c {min_val = -5 : i8, max_val = 20 : i8} : (tensor<32xi8>) -> tensor<32xi8>
  %16 = tosa.abs %a : (tensor<6x8xi32>) -> tensor<6x8xi32>
  %17 = tosa.clz %a : (tensor<6x8xi32>) -> tensor<6x8xi32>
  %18 = tosa.bitwise_not %a : (tensor<6x8xi32>) -> tensor<6x8xi32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18 : tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<32xi32>, tensor<32xi8>, tensor<32xi8>, tensor<6x8xi32>, tensor<6x8xi32>, tensor<6x8xi32>
}

func.func @division(%a: tensor<8xi32>, %b: tensor<8xi32>)
    -> (tensor<8xi32>) {
  %0 = tosa.intdiv %a, %b : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

func.func @booleans(%a: tensor<4x3xi1>, %b: tensor<4x3xi1>)
    -> (tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x1xi1>, tensor<4x1xi1>, tensor<4x3xi8>, tensor<4x3xf32>) {
  %0 = tosa.logical_and %a, %b : (tensor<4x3xi1>, tensor<4x3xi1>) -> tensor<4x3xi1>
  %1 = tosa.logical_or %a, %b : (tensor<4x3xi1>, tensor<4x3xi1>) -> tensor<4x3xi1>
  %2 = tosa.logical_xor %a, %b : (tensor<4x3xi1>, tensor<4x3xi1>) -> tensor<4x3xi1>
  %3 = tosa.logical_not %a : (tensor<4x3xi1>) -> tensor<4x3xi1>
  %4 = tosa.reduce_all %a {axis = 1 : i32} : (tensor<4x3xi1>) -> tensor<4x1xi1>
  %5 = tosa.reduce_any %a {axis = 1 : i32} : (tensor<4x3xi1>) -> tensor<4x1xi1>
  %6 = tosa.cast %a : (tensor<4x3xi1>) -> tensor<4x3xi8>
  %7 = tosa.cast %a : (tensor<4x3xi1>) -> tensor<4x3xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x1xi1>, tensor<4x1xi1>, tensor<4x3xi8>, tensor<4x3xf32>
}

func.func @casts(%a: tensor<48xf32>, %h: tensor<48xf16>, %i: tensor<48xi32>)
    -> (tensor<48xi1>, tensor<48xi8>, tensor<48xi32>, tensor<48xf16>, tensor<48xbf16>, tensor<48xi16>, tensor<48xi32>, tensor<48xf32>, tensor<48xi1>, tensor<48xi8>, tensor<48xi64>, tensor<48xf32>) {
  %0 = tosa.cast %a : (tensor<48xf32>) -> tensor<48xi1>
  %1 = tosa.cast %a : (tensor<48xf32>) -> tensor<48xi8>
  %2 = tosa.cast %a : (tensor<48xf32>) -> tensor<48xi32>
  %3 = tosa.cast %a : (tensor<48xf32>) -> tensor<48xf16>
  %4 = tosa.cast %a : (tensor<48xf32>) -> tensor<48xbf16>
  %5 = tosa.cast %h : (tensor<48xf16>) -> tensor<48xi16>
  %6 = tosa.cast %h : (tensor<48xf16>) -> tensor<48xi32>
  %7 = tosa.cast %h : (tensor<48xf16>) -> tensor<48xf32>
  %8 = tosa.cast %i : (tensor<48xi32>) -> tensor<48xi1>
  %9 = tosa.cast %i : (tensor<48xi32>) -> tensor<48xi8>
  %10 = tosa.cast %i : (tensor<48xi32>) -> tensor<48xi64>
  %11 = tosa.cast %i : (tensor<48xi32>) -> tensor<48xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : tensor<48xi1>, tensor<48xi8>, tensor<48xi32>, tensor<48xf16>, tensor<48xbf16>, tensor<48xi16>, tensor<48xi32>, tensor<48xf32>, tensor<48xi1>, tensor<48xi8>, tensor<48xi64>, tensor<48xf32>
}

func.func @reductions(%a: tensor<12x3xf32>, %h: tensor<4x9xbf16>, %i: tensor<5x4xi32>)
    -> (tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<4x1xbf16>, tensor<12xi32>, tensor<12xi32>, tensor<5xi32>) {
  %0 = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<12x3xf32>) -> tensor<12x1xf32>
  %1 = tosa.reduce_sum %i {axis = 0 : i32} : (tensor<5x4xi32>) -> tensor<1x4xi32>
  %2 = tosa.reduce_product %a {axis = 1 : i32} : (tensor<12x3xf32>) -> tensor<12x1xf32>
  %3 = tosa.reduce_product %i {axis = 0 : i32} : (tensor<5x4xi32>) -> tensor<1x4xi32>
  %4 = tosa.reduce_max %a {axis = 1 : i32} : (tensor<12x3xf32>) -> tensor<12x1xf32>
  %5 = tosa.reduce_max %i {axis = 0 : i32} : (tensor<5x4xi32>) -> tensor<1x4xi32>
  %6 = tosa.reduce_min %a {axis = 1 : i32} : (tensor<12x3xf32>) -> tensor<12x1xf32>
  %7 = tosa.reduce_min %i {axis = 0 : i32} : (tensor<5x4xi32>) -> tensor<1x4xi32>
  %8 = tosa.reduce_max %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<12x3xf32>) -> tensor<12x1xf32>
  %9 = tosa.reduce_sum %h {axis = 1 : i32} : (tensor<4x9xbf16>) -> tensor<4x1xbf16>
  %10 = tosa.argmax %a {axis = 1 : i32} : (tensor<12x3xf32>) -> tensor<12xi32>
  %11 = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<12x3xf32>) -> tensor<12xi32>
  %12 = tosa.argmax %i {axis = 1 : i32} : (tensor<5x4xi32>) -> tensor<5xi32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12 : tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<1x4xi32>, tensor<12x1xf32>, tensor<4x1xbf16>, tensor<12xi32>, tensor<12xi32>, tensor<5xi32>
}

func.func @movement(%a: tensor<2x3x4xf32>, %v: tensor<1xf32>)
    -> (tensor<2x2x4xf32>, tensor<2x3x4xf32>, tensor<3x5x6xf32>, tensor<4x6xf32>, tensor<1x3x2xf32>, tensor<4x3x12xf32>, tensor<2x3x4xf32>, tensor<2x5x4xf32>, tensor<4x2x3xf32>) {
  %p = tosa.const_shape {values = dense<[1, 0, 0, 2, 1, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %r = tosa.const_shape {values = dense<[4, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %o = tosa.const_shape {values = dense<[1, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %s = tosa.const_shape {values = dense<[1, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %m = tosa.const_shape {values = dense<[2, 1, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %i = "tosa.const"() <{values = dense<[[2, 0], [1, 1]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %j = "tosa.const"() <{values = dense<[[2, 0], [1, 2]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %0 = tosa.gather %a, %i : (tensor<2x3x4xf32>, tensor<2x2xi32>) -> tensor<2x2x4xf32>
  %1 = tosa.scatter %a, %j, %0 : (tensor<2x3x4xf32>, tensor<2x2xi32>, tensor<2x2x4xf32>) -> tensor<2x3x4xf32>
  %2 = tosa.pad %a, %p, %v : (tensor<2x3x4xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<3x5x6xf32>
  %3 = tosa.reshape %a, %r : (tensor<2x3x4xf32>, !tosa.shape<2>) -> tensor<4x6xf32>
  %4 = tosa.slice %a, %o, %s : (tensor<2x3x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x3x2xf32>
  %5 = tosa.tile %a, %m : (tensor<2x3x4xf32>, !tosa.shape<3>) -> tensor<4x3x12xf32>
  %6 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  %7 = tosa.concat %a, %0 {axis = 1 : i32} : (tensor<2x3x4xf32>, tensor<2x2x4xf32>) -> tensor<2x5x4xf32>
  %8 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : tensor<2x2x4xf32>, tensor<2x3x4xf32>, tensor<3x5x6xf32>, tensor<4x6xf32>, tensor<1x3x2xf32>, tensor<4x3x12xf32>, tensor<2x3x4xf32>, tensor<2x5x4xf32>, tensor<4x2x3xf32>
}

func.func @windows_f32(%x: tensor<1x4x5x2xf32>, %w: tensor<3x2x3x2xf32>, %b: tensor<3xf32>, %d: tensor<2x3x2x2xf32>, %db: tensor<4xf32>, %p: tensor<2x3x4xf32>, %q: tensor<2x4x2xf32>)
    -> (tensor<1x3x3x3xf32>, tensor<1x3x3x4xf32>, tensor<2x3x2xf32>, tensor<1x4x3x2xf32>, tensor<1x4x3x2xf32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x3x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  %1 = tosa.depthwise_conv2d %x, %d, %db, %z, %z {acc_type = f32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<2x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x4xf32>
  %2 = tosa.matmul %p, %q, %z, %z : (tensor<2x3x4xf32>, tensor<2x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x2xf32>
  %3 = tosa.max_pool2d %x {kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>) -> tensor<1x4x3x2xf32>
  %4 = tosa.avg_pool2d %x, %z, %z {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x3x2xf32>
  return %0, %1, %2, %3, %4 : tensor<1x3x3x3xf32>, tensor<1x3x3x4xf32>, tensor<2x3x2xf32>, tensor<1x4x3x2xf32>, tensor<1x4x3x2xf32>
}

func.func @windows_f16(%x: tensor<1x4x5x2xf16>, %w: tensor<3x2x3x2xf16>, %b: tensor<3xf16>, %d: tensor<2x3x2x2xf16>, %db: tensor<4xf16>, %p: tensor<2x3x4xf16>, %q: tensor<2x4x2xf16>)
    -> (tensor<1x3x3x3xf16>, tensor<1x3x3x4xf16>, tensor<2x3x2xf16>, tensor<1x4x3x2xf16>, tensor<1x4x3x2xf16>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %0 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf16>, tensor<3x2x3x2xf16>, tensor<3xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x3x3xf16>
  %1 = tosa.depthwise_conv2d %x, %d, %db, %z, %z {acc_type = f32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf16>, tensor<2x3x2x2xf16>, tensor<4xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x3x4xf16>
  %2 = tosa.matmul %p, %q, %z, %z : (tensor<2x3x4xf16>, tensor<2x4x2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<2x3x2xf16>
  %3 = tosa.max_pool2d %x {kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf16>) -> tensor<1x4x3x2xf16>
  %4 = tosa.avg_pool2d %x, %z, %z {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x4x3x2xf16>
  return %0, %1, %2, %3, %4 : tensor<1x3x3x3xf16>, tensor<1x3x3x4xf16>, tensor<2x3x2xf16>, tensor<1x4x3x2xf16>, tensor<1x4x3x2xf16>
}

func.func @windows_i8(%x: tensor<1x4x5x2xi8>, %w: tensor<3x2x3x2xi8>, %b: tensor<3xi32>, %d: tensor<2x3x2x2xi8>, %db: tensor<4xi32>, %p: tensor<2x3x4xi8>, %q: tensor<2x4x2xi8>)
    -> (tensor<1x3x3x3xi32>, tensor<1x3x3x4xi32>, tensor<2x3x2xi32>, tensor<1x4x3x2xi8>, tensor<1x4x3x2xi8>) {
  %z = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi8>, tensor<3x2x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
  %1 = tosa.depthwise_conv2d %x, %d, %db, %z, %z {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi8>, tensor<2x3x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x4xi32>
  %2 = tosa.matmul %p, %q, %z, %z : (tensor<2x3x4xi8>, tensor<2x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x2xi32>
  %3 = tosa.max_pool2d %x {kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi8>) -> tensor<1x4x3x2xi8>
  %4 = tosa.avg_pool2d %x, %z, %z {acc_type = i32, kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x2xi8>
  return %0, %1, %2, %3, %4 : tensor<1x3x3x3xi32>, tensor<1x3x3x4xi32>, tensor<2x3x2xi32>, tensor<1x4x3x2xi8>, tensor<1x4x3x2xi8>
}

func.func @volume(%x: tensor<1x3x3x3x2xf32>, %w: tensor<2x2x2x2x2xf32>, %b: tensor<1xf32>)
    -> (tensor<1x3x2x2x2xf32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv3d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x3x3x3x2xf32>, tensor<2x2x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x2x2xf32>
  return %0 : tensor<1x3x2x2x2xf32>
}

func.func @quantized(%a: tensor<16x2xi32>, %c: tensor<32xi8>, %h: tensor<32xi16>, %t: tensor<256xi8>, %u: tensor<513xi16>)
    -> (tensor<16x2xi8>, tensor<16x2xi8>, tensor<32xi8>, tensor<32xi8>, tensor<32xi8>, tensor<32xi8>, tensor<32xi32>) {
  %m = "tosa.const"() <{values = dense<[1518500250, 1073741824]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %sh = "tosa.const"() <{values = dense<[33, 30]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %m1 = "tosa.const"() <{values = dense<19689> : tensor<1xi16>}> : () -> tensor<1xi16>
  %sh1 = "tosa.const"() <{values = dense<15> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %zp = "tosa.const"() <{values = dense<-100> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %a, %m, %sh, %z, %zp {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false} : (tensor<16x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<16x2xi8>
  %1 = tosa.rescale %a, %m, %sh, %z, %zp {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false} : (tensor<16x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<16x2xi8>
  %2 = tosa.rescale %c, %m1, %sh1, %zp, %zp {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<32xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<32xi8>
  %3 = tosa.rescale %c, %m1, %sh1, %zp, %zp {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<32xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<32xi8>
  %4 = tosa.rescale %c, %m1, %sh1, %zp, %zp {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = true} : (tensor<32xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<32xi8>
  %5 = tosa.table %c, %t : (tensor<32xi8>, tensor<256xi8>) -> tensor<32xi8>
  %6 = tosa.table %h, %u : (tensor<32xi16>, tensor<513xi16>) -> tensor<32xi32>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<16x2xi8>, tensor<16x2xi8>, tensor<32xi8>, tensor<32xi8>, tensor<32xi8>, tensor<32xi8>, tensor<32xi32>
}
