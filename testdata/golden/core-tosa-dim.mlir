// tosa.dim of a static size is a tosa.const_shape. mlir-opt 22 does not fold it, and cannot run it.
func.func @core_tosa_dim(%x: tensor<6xi32>) -> !tosa.shape<1> {
  %0 = tosa.const_shape  {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
  return %0 : !tosa.shape<1>
}
