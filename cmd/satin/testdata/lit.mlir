// RUN: satin opt --split-input-file %s | FileCheck %s
// RUN: mlir-opt --split-input-file %s | satin opt --split-input-file | mlir-opt --split-input-file | FileCheck %s
// RUN: mlir-opt --mlir-print-op-generic --mlir-print-debuginfo %s | satin opt | mlir-opt | FileCheck %s
// RUN: satin opt --rules none %s | FileCheck --check-prefix=NONE %s

// Satin keeps comments, so the patterns are written not to match themselves.

// CHECK-LABEL: {{^ *}}func.func @f
// CHECK: {{^ *%.*}} = tensor.pad %{{.*}} low[3] high[1]
// CHECK-NOT: {{^ *%.*}} = tensor.pad
// NONE-COUNT-2: {{^ *%.*}} = tensor.pad
func.func @f(%x: tensor<4xf32>) -> tensor<8xf32> {
  %zero = arith.constant 0.0 : f32
  %once = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<6xf32>
  %twice = tensor.pad %once low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<6xf32> to tensor<8xf32>
  return %twice : tensor<8xf32>
}

// -----

// CHECK-LABEL: {{^ *}}func.func @g
// CHECK-NEXT: return %{{x|arg0}}
func.func @g(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %back = tensor.expand_shape %flat [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %back : tensor<2x3xf32>
}
