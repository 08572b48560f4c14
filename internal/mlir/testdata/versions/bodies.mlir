// Named ops whose implied bodies convert, or work on booleans.
!bit = tensor<4x4xi1>
!byte = tensor<4x4xi8>
!int = tensor<4x4xi32>
!half = tensor<4x4xf16>
!float = tensor<4x4xf32>
func.func @casts(%bit: !bit, %byte: !byte, %int: !int, %half: !half, %float: !float, %zero: i32) {
  %0 = linalg.matmul ins(%bit, %bit : !bit, !bit) outs(%bit : !bit) -> !bit
  %1 = linalg.matmul ins(%byte, %half : !byte, !half) outs(%float : !float) -> !float
  %2 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%byte, %half : !byte, !half) outs(%int : !int) -> !int
  %3 = linalg.quantized_matmul ins(%byte, %byte, %zero, %zero : !byte, !byte, i32, i32) outs(%int : !int) -> !int
  %4 = linalg.copy ins(%float : !float) outs(%half : !half) -> !half
  %5 = linalg.copy ins(%int : !int) outs(%byte : !byte) -> !byte
  %6 = linalg.copy ins(%float : !float) outs(%int : !int) -> !int
  %7 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%int : !int) outs(%float : !float) -> !float
  return
}
func.func @pool(%x: tensor<1x4x1xi8>, %window: tensor<2xi8>, %y: tensor<1x3x1xi32>) {
  %0 = linalg.pooling_nwc_max_unsigned ins(%x, %window : tensor<1x4x1xi8>, tensor<2xi8>) outs(%y : tensor<1x3x1xi32>) -> tensor<1x3x1xi32>
  return
}
