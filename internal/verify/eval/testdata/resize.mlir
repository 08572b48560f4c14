func.func @resize(%a: tensor<1x3x4x2xf32>, %b: tensor<1x3x4x2xi8>, %c: tensor<1x1x4x2xi8>, %h: tensor<1x3x4x2xf16>, %p: tensor<1x1x1x2xi8>) -> (tensor<1x6x8x2xf32>, tensor<1x6x8x2xf32>, tensor<1x6x8x2xi32>, tensor<1x6x8x2xi8>, tensor<1x2x8x2xi32>, tensor<1x6x8x2xf16>, tensor<1x2x2x2xi32>) {
  %s = tosa.const_shape {values = dense<[4, 2, 6, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %o = tosa.const_shape {values = dense<[-1, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %s, %o, %d {mode = BILINEAR} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xf32>
  %1 = tosa.resize %a, %s, %o, %d {mode = NEAREST_NEIGHBOR} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xf32>
  %2 = tosa.resize %b, %s, %o, %d {mode = BILINEAR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xi32>
  %3 = tosa.resize %b, %s, %o, %d {mode = NEAREST_NEIGHBOR} : (tensor<1x3x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xi8>
  %4 = tosa.resize %c, %s, %o, %d {mode = BILINEAR} : (tensor<1x1x4x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x8x2xi32>
  %5 = tosa.resize %h, %s, %o, %d {mode = NEAREST_NEIGHBOR} : (tensor<1x3x4x2xf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xf16>
  %6 = tosa.resize %p, %s, %o, %d {mode = BILINEAR} : (tensor<1x1x1x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x2xi32>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<1x6x8x2xf32>, tensor<1x6x8x2xf32>, tensor<1x6x8x2xi32>, tensor<1x6x8x2xi8>, tensor<1x2x8x2xi32>, tensor<1x6x8x2xf16>, tensor<1x2x2x2xi32>
}
