// args: 1x3x96x96xf32
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x3x96x96xf32>) -> tensor<1x10xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense_resource<torch_tensor_10_torch.float32> : tensor<10xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_10_92_torch.float32> : tensor<10x92xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_92_torch.float32_3> : tensor<92xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_92_torch.float32_2> : tensor<92xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_92_torch.float32_1> : tensor<92xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_92_torch.float32> : tensor<92xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_8> : tensor<16x64x3x3xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_64_torch.float32_39> : tensor<64xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_64_torch.float32_38> : tensor<64xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_64_torch.float32_37> : tensor<64xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_64_torch.float32_36> : tensor<64xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_64_76_1_1_torch.float32> : tensor<64x76x1x1xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_76_torch.float32_3> : tensor<76xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_76_torch.float32_2> : tensor<76xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_76_torch.float32_1> : tensor<76xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_76_torch.float32> : tensor<76xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_7> : tensor<16x64x3x3xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_64_torch.float32_35> : tensor<64xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_64_torch.float32_34> : tensor<64xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_64_torch.float32_33> : tensor<64xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_64_torch.float32_32> : tensor<64xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_64_60_1_1_torch.float32> : tensor<64x60x1x1xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_60_torch.float32_3> : tensor<60xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_60_torch.float32_2> : tensor<60xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_60_torch.float32_1> : tensor<60xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_60_torch.float32> : tensor<60xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_6> : tensor<16x64x3x3xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_64_torch.float32_31> : tensor<64xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_64_torch.float32_30> : tensor<64xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_64_torch.float32_29> : tensor<64xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_64_torch.float32_28> : tensor<64xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_64_44_1_1_torch.float32> : tensor<64x44x1x1xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_44_torch.float32_3> : tensor<44xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_44_torch.float32_2> : tensor<44xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_44_torch.float32_1> : tensor<44xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_44_torch.float32> : tensor<44xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_44_88_1_1_torch.float32> : tensor<44x88x1x1xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_88_torch.float32_3> : tensor<88xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_88_torch.float32_2> : tensor<88xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_88_torch.float32_1> : tensor<88xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_88_torch.float32> : tensor<88xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_5> : tensor<16x64x3x3xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_64_torch.float32_27> : tensor<64xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_64_torch.float32_26> : tensor<64xf32>
    %cst_45 = arith.constant dense_resource<torch_tensor_64_torch.float32_25> : tensor<64xf32>
    %cst_46 = arith.constant dense_resource<torch_tensor_64_torch.float32_24> : tensor<64xf32>
    %cst_47 = arith.constant dense_resource<torch_tensor_64_72_1_1_torch.float32> : tensor<64x72x1x1xf32>
    %cst_48 = arith.constant dense_resource<torch_tensor_72_torch.float32_3> : tensor<72xf32>
    %cst_49 = arith.constant dense_resource<torch_tensor_72_torch.float32_2> : tensor<72xf32>
    %cst_50 = arith.constant dense_resource<torch_tensor_72_torch.float32_1> : tensor<72xf32>
    %cst_51 = arith.constant dense_resource<torch_tensor_72_torch.float32> : tensor<72xf32>
    %cst_52 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_4> : tensor<16x64x3x3xf32>
    %cst_53 = arith.constant dense_resource<torch_tensor_64_torch.float32_23> : tensor<64xf32>
    %cst_54 = arith.constant dense_resource<torch_tensor_64_torch.float32_22> : tensor<64xf32>
    %cst_55 = arith.constant dense_resource<torch_tensor_64_torch.float32_21> : tensor<64xf32>
    %cst_56 = arith.constant dense_resource<torch_tensor_64_torch.float32_20> : tensor<64xf32>
    %cst_57 = arith.constant dense_resource<torch_tensor_64_56_1_1_torch.float32> : tensor<64x56x1x1xf32>
    %cst_58 = arith.constant dense_resource<torch_tensor_56_torch.float32_3> : tensor<56xf32>
    %cst_59 = arith.constant dense_resource<torch_tensor_56_torch.float32_2> : tensor<56xf32>
    %cst_60 = arith.constant dense_resource<torch_tensor_56_torch.float32_1> : tensor<56xf32>
    %cst_61 = arith.constant dense_resource<torch_tensor_56_torch.float32> : tensor<56xf32>
    %cst_62 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_3> : tensor<16x64x3x3xf32>
    %cst_63 = arith.constant dense_resource<torch_tensor_64_torch.float32_19> : tensor<64xf32>
    %cst_64 = arith.constant dense_resource<torch_tensor_64_torch.float32_18> : tensor<64xf32>
    %cst_65 = arith.constant dense_resource<torch_tensor_64_torch.float32_17> : tensor<64xf32>
    %cst_66 = arith.constant dense_resource<torch_tensor_64_torch.float32_16> : tensor<64xf32>
    %cst_67 = arith.constant dense_resource<torch_tensor_64_40_1_1_torch.float32> : tensor<64x40x1x1xf32>
    %cst_68 = arith.constant dense_resource<torch_tensor_40_torch.float32_3> : tensor<40xf32>
    %cst_69 = arith.constant dense_resource<torch_tensor_40_torch.float32_2> : tensor<40xf32>
    %cst_70 = arith.constant dense_resource<torch_tensor_40_torch.float32_1> : tensor<40xf32>
    %cst_71 = arith.constant dense_resource<torch_tensor_40_torch.float32> : tensor<40xf32>
    %cst_72 = arith.constant dense_resource<torch_tensor_40_80_1_1_torch.float32> : tensor<40x80x1x1xf32>
    %cst_73 = arith.constant dense_resource<torch_tensor_80_torch.float32_3> : tensor<80xf32>
    %cst_74 = arith.constant dense_resource<torch_tensor_80_torch.float32_2> : tensor<80xf32>
    %cst_75 = arith.constant dense_resource<torch_tensor_80_torch.float32_1> : tensor<80xf32>
    %cst_76 = arith.constant dense_resource<torch_tensor_80_torch.float32> : tensor<80xf32>
    %cst_77 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_2> : tensor<16x64x3x3xf32>
    %cst_78 = arith.constant dense_resource<torch_tensor_64_torch.float32_15> : tensor<64xf32>
    %cst_79 = arith.constant dense_resource<torch_tensor_64_torch.float32_14> : tensor<64xf32>
    %cst_80 = arith.constant dense_resource<torch_tensor_64_torch.float32_13> : tensor<64xf32>
    %cst_81 = arith.constant dense_resource<torch_tensor_64_torch.float32_12> : tensor<64xf32>
    %cst_82 = arith.constant dense_resource<torch_tensor_64_64_1_1_torch.float32> : tensor<64x64x1x1xf32>
    %cst_83 = arith.constant dense_resource<torch_tensor_64_torch.float32_11> : tensor<64xf32>
    %cst_84 = arith.constant dense_resource<torch_tensor_64_torch.float32_10> : tensor<64xf32>
    %cst_85 = arith.constant dense_resource<torch_tensor_64_torch.float32_9> : tensor<64xf32>
    %cst_86 = arith.constant dense_resource<torch_tensor_64_torch.float32_8> : tensor<64xf32>
    %cst_87 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32_1> : tensor<16x64x3x3xf32>
    %cst_88 = arith.constant dense_resource<torch_tensor_64_torch.float32_7> : tensor<64xf32>
    %cst_89 = arith.constant dense_resource<torch_tensor_64_torch.float32_6> : tensor<64xf32>
    %cst_90 = arith.constant dense_resource<torch_tensor_64_torch.float32_5> : tensor<64xf32>
    %cst_91 = arith.constant dense_resource<torch_tensor_64_torch.float32_4> : tensor<64xf32>
    %cst_92 = arith.constant dense_resource<torch_tensor_64_48_1_1_torch.float32> : tensor<64x48x1x1xf32>
    %cst_93 = arith.constant dense_resource<torch_tensor_48_torch.float32_3> : tensor<48xf32>
    %cst_94 = arith.constant dense_resource<torch_tensor_48_torch.float32_2> : tensor<48xf32>
    %cst_95 = arith.constant dense_resource<torch_tensor_48_torch.float32_1> : tensor<48xf32>
    %cst_96 = arith.constant dense_resource<torch_tensor_48_torch.float32> : tensor<48xf32>
    %cst_97 = arith.constant dense_resource<torch_tensor_16_64_3_3_torch.float32> : tensor<16x64x3x3xf32>
    %cst_98 = arith.constant dense_resource<torch_tensor_64_torch.float32_3> : tensor<64xf32>
    %cst_99 = arith.constant dense_resource<torch_tensor_64_torch.float32_2> : tensor<64xf32>
    %cst_100 = arith.constant dense_resource<torch_tensor_64_torch.float32_1> : tensor<64xf32>
    %cst_101 = arith.constant dense_resource<torch_tensor_64_torch.float32> : tensor<64xf32>
    %cst_102 = arith.constant dense_resource<torch_tensor_64_32_1_1_torch.float32> : tensor<64x32x1x1xf32>
    %cst_103 = arith.constant dense_resource<torch_tensor_32_torch.float32_7> : tensor<32xf32>
    %cst_104 = arith.constant dense_resource<torch_tensor_32_torch.float32_6> : tensor<32xf32>
    %cst_105 = arith.constant dense_resource<torch_tensor_32_torch.float32_5> : tensor<32xf32>
    %cst_106 = arith.constant dense_resource<torch_tensor_32_torch.float32_4> : tensor<32xf32>
    %cst_107 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_108 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_109 = arith.constant 1.000000e-05 : f64
    %cst_110 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_111 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_112 = arith.constant dense_resource<torch_tensor_32_3_7_7_torch.float32> : tensor<32x3x7x7xf32>
    %cst_113 = arith.constant 4.000000e+00 : f32
    %cst_114 = arith.constant 3.600000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 3, 3] high[0, 0, 3, 3] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x3x96x96xf32> to tensor<1x3x102x102xf32>
    %0 = tensor.empty() : tensor<1x32x48x48xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x32x48x48xf32>) -> tensor<1x32x48x48xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_112 : tensor<1x3x102x102xf32>, tensor<32x3x7x7xf32>) outs(%1 : tensor<1x32x48x48xf32>) -> tensor<1x32x48x48xf32>
    %3 = tensor.empty() : tensor<32xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_110 : tensor<32xf32>) outs(%3 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<32xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<32xf32>) outs(%3 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<32xf32>
    %expanded = tensor.expand_shape %cst_111 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_115 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%0 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x48x48xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_115 : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%0 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x48x48xf32>
    %expanded_116 = tensor.expand_shape %cst_108 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_116 : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%0 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x48x48xf32>
    %expanded_117 = tensor.expand_shape %cst_107 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_117 : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%0 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x48x48xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<1x32x48x48xf32>) outs(%0 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x32x48x48xf32>
    %padded_118 = tensor.pad %10 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst_0 : f32
    } : tensor<1x32x48x48xf32> to tensor<1x32x50x50xf32>
    %11 = tensor.empty() : tensor<1x32x24x24xf32>
    %12 = linalg.fill ins(%cst_0 : f32) outs(%11 : tensor<1x32x24x24xf32>) -> tensor<1x32x24x24xf32>
    %13 = tensor.empty() : tensor<3x3xf32>
    %14 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_118, %13 : tensor<1x32x50x50xf32>, tensor<3x3xf32>) outs(%12 : tensor<1x32x24x24xf32>) -> tensor<1x32x24x24xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_105 : tensor<32xf32>) outs(%3 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<32xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%15 : tensor<32xf32>) outs(%3 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<32xf32>
    %expanded_119 = tensor.expand_shape %cst_106 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_120 = tensor.expand_shape %16 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %expanded_119 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%11 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x24x24xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %expanded_120 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%11 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_121 = tensor.expand_shape %cst_104 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%18, %expanded_121 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%11 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_122 = tensor.expand_shape %cst_103 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%19, %expanded_122 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%11 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x32x24x24xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20 : tensor<1x32x24x24xf32>) outs(%11 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x32x24x24xf32>
    %22 = tensor.empty() : tensor<1x64x24x24xf32>
    %23 = linalg.fill ins(%cst : f32) outs(%22 : tensor<1x64x24x24xf32>) -> tensor<1x64x24x24xf32>
    %24 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%21, %cst_102 : tensor<1x32x24x24xf32>, tensor<64x32x1x1xf32>) outs(%23 : tensor<1x64x24x24xf32>) -> tensor<1x64x24x24xf32>
    %25 = tensor.empty() : tensor<64xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_100 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%26 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_123 = tensor.expand_shape %cst_101 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_124 = tensor.expand_shape %27 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %expanded_123 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28, %expanded_124 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_125 = tensor.expand_shape %cst_99 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29, %expanded_125 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_126 = tensor.expand_shape %cst_98 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %expanded_126 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31 : tensor<1x64x24x24xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x24x24xf32>
    %padded_127 = tensor.pad %32 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x24x24xf32> to tensor<1x64x26x26xf32>
    %33 = tensor.empty() : tensor<1x16x24x24xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%33 : tensor<1x16x24x24xf32>) -> tensor<1x16x24x24xf32>
    %35 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_127, %cst_97 : tensor<1x64x26x26xf32>, tensor<16x64x3x3xf32>) outs(%34 : tensor<1x16x24x24xf32>) -> tensor<1x16x24x24xf32>
    %concat = tensor.concat dim(1) %14, %35 : (tensor<1x32x24x24xf32>, tensor<1x16x24x24xf32>) -> tensor<1x48x24x24xf32>
    %36 = tensor.empty() : tensor<48xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_95 : tensor<48xf32>) outs(%36 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<48xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%37 : tensor<48xf32>) outs(%36 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<48xf32>
    %expanded_128 = tensor.expand_shape %cst_96 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %expanded_129 = tensor.expand_shape %38 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %39 = tensor.empty() : tensor<1x48x24x24xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat, %expanded_128 : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%39 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x48x24x24xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_129 : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%39 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x48x24x24xf32>
    %expanded_130 = tensor.expand_shape %cst_94 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %expanded_130 : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%39 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x48x24x24xf32>
    %expanded_131 = tensor.expand_shape %cst_93 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %expanded_131 : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%39 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x48x24x24xf32>
    %44 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<1x48x24x24xf32>) outs(%39 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x48x24x24xf32>
    %45 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%44, %cst_92 : tensor<1x48x24x24xf32>, tensor<64x48x1x1xf32>) outs(%23 : tensor<1x64x24x24xf32>) -> tensor<1x64x24x24xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_90 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%46 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_132 = tensor.expand_shape %cst_91 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_133 = tensor.expand_shape %47 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %expanded_132 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %expanded_133 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_134 = tensor.expand_shape %cst_89 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49, %expanded_134 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_135 = tensor.expand_shape %cst_88 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %51 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %expanded_135 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %52 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51 : tensor<1x64x24x24xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x24x24xf32>
    %padded_136 = tensor.pad %52 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x24x24xf32> to tensor<1x64x26x26xf32>
    %53 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_136, %cst_87 : tensor<1x64x26x26xf32>, tensor<16x64x3x3xf32>) outs(%34 : tensor<1x16x24x24xf32>) -> tensor<1x16x24x24xf32>
    %concat_137 = tensor.concat dim(1) %concat, %53 : (tensor<1x48x24x24xf32>, tensor<1x16x24x24xf32>) -> tensor<1x64x24x24xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_85 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%54 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_138 = tensor.expand_shape %cst_86 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_139 = tensor.expand_shape %55 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %56 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_137, %expanded_138 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %57 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56, %expanded_139 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_140 = tensor.expand_shape %cst_84 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %58 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %expanded_140 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_141 = tensor.expand_shape %cst_83 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %59 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %expanded_141 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59 : tensor<1x64x24x24xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x24x24xf32>
    %61 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%60, %cst_82 : tensor<1x64x24x24xf32>, tensor<64x64x1x1xf32>) outs(%23 : tensor<1x64x24x24xf32>) -> tensor<1x64x24x24xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_80 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%62 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_142 = tensor.expand_shape %cst_81 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_143 = tensor.expand_shape %63 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %expanded_142 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64, %expanded_143 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_144 = tensor.expand_shape %cst_79 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %66 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65, %expanded_144 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %expanded_145 = tensor.expand_shape %cst_78 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %67 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %expanded_145 : tensor<1x64x24x24xf32>, tensor<64x1x1xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x24x24xf32>
    %68 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67 : tensor<1x64x24x24xf32>) outs(%22 : tensor<1x64x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x24x24xf32>
    %padded_146 = tensor.pad %68 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x24x24xf32> to tensor<1x64x26x26xf32>
    %69 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_146, %cst_77 : tensor<1x64x26x26xf32>, tensor<16x64x3x3xf32>) outs(%34 : tensor<1x16x24x24xf32>) -> tensor<1x16x24x24xf32>
    %concat_147 = tensor.concat dim(1) %concat_137, %69 : (tensor<1x64x24x24xf32>, tensor<1x16x24x24xf32>) -> tensor<1x80x24x24xf32>
    %70 = tensor.empty() : tensor<80xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_75 : tensor<80xf32>) outs(%70 : tensor<80xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<80xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%71 : tensor<80xf32>) outs(%70 : tensor<80xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<80xf32>
    %expanded_148 = tensor.expand_shape %cst_76 [[0, 1, 2]] output_shape [80, 1, 1] : tensor<80xf32> into tensor<80x1x1xf32>
    %expanded_149 = tensor.expand_shape %72 [[0, 1, 2]] output_shape [80, 1, 1] : tensor<80xf32> into tensor<80x1x1xf32>
    %73 = tensor.empty() : tensor<1x80x24x24xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_147, %expanded_148 : tensor<1x80x24x24xf32>, tensor<80x1x1xf32>) outs(%73 : tensor<1x80x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x80x24x24xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %expanded_149 : tensor<1x80x24x24xf32>, tensor<80x1x1xf32>) outs(%73 : tensor<1x80x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x80x24x24xf32>
    %expanded_150 = tensor.expand_shape %cst_74 [[0, 1, 2]] output_shape [80, 1, 1] : tensor<80xf32> into tensor<80x1x1xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75, %expanded_150 : tensor<1x80x24x24xf32>, tensor<80x1x1xf32>) outs(%73 : tensor<1x80x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x80x24x24xf32>
    %expanded_151 = tensor.expand_shape %cst_73 [[0, 1, 2]] output_shape [80, 1, 1] : tensor<80xf32> into tensor<80x1x1xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76, %expanded_151 : tensor<1x80x24x24xf32>, tensor<80x1x1xf32>) outs(%73 : tensor<1x80x24x24xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x80x24x24xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77 : tensor<1x80x24x24xf32>) outs(%73 : tensor<1x80x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x80x24x24xf32>
    %79 = tensor.empty() : tensor<1x40x24x24xf32>
    %80 = linalg.fill ins(%cst : f32) outs(%79 : tensor<1x40x24x24xf32>) -> tensor<1x40x24x24xf32>
    %81 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%78, %cst_72 : tensor<1x80x24x24xf32>, tensor<40x80x1x1xf32>) outs(%80 : tensor<1x40x24x24xf32>) -> tensor<1x40x24x24xf32>
    %82 = tensor.empty() : tensor<1x40x12x12xf32>
    %83 = linalg.fill ins(%cst : f32) outs(%82 : tensor<1x40x12x12xf32>) -> tensor<1x40x12x12xf32>
    %84 = tensor.empty() : tensor<2x2xf32>
    %85 = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%81, %84 : tensor<1x40x24x24xf32>, tensor<2x2xf32>) outs(%83 : tensor<1x40x12x12xf32>) -> tensor<1x40x12x12xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%85 : tensor<1x40x12x12xf32>) outs(%82 : tensor<1x40x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.divf %in, %cst_113 : f32
      linalg.yield %236 : f32
    } -> tensor<1x40x12x12xf32>
    %87 = tensor.empty() : tensor<40xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_70 : tensor<40xf32>) outs(%87 : tensor<40xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<40xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%88 : tensor<40xf32>) outs(%87 : tensor<40xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<40xf32>
    %expanded_152 = tensor.expand_shape %cst_71 [[0, 1, 2]] output_shape [40, 1, 1] : tensor<40xf32> into tensor<40x1x1xf32>
    %expanded_153 = tensor.expand_shape %89 [[0, 1, 2]] output_shape [40, 1, 1] : tensor<40xf32> into tensor<40x1x1xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%86, %expanded_152 : tensor<1x40x12x12xf32>, tensor<40x1x1xf32>) outs(%82 : tensor<1x40x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x40x12x12xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%90, %expanded_153 : tensor<1x40x12x12xf32>, tensor<40x1x1xf32>) outs(%82 : tensor<1x40x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x40x12x12xf32>
    %expanded_154 = tensor.expand_shape %cst_69 [[0, 1, 2]] output_shape [40, 1, 1] : tensor<40xf32> into tensor<40x1x1xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91, %expanded_154 : tensor<1x40x12x12xf32>, tensor<40x1x1xf32>) outs(%82 : tensor<1x40x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x40x12x12xf32>
    %expanded_155 = tensor.expand_shape %cst_68 [[0, 1, 2]] output_shape [40, 1, 1] : tensor<40xf32> into tensor<40x1x1xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%92, %expanded_155 : tensor<1x40x12x12xf32>, tensor<40x1x1xf32>) outs(%82 : tensor<1x40x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x40x12x12xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%93 : tensor<1x40x12x12xf32>) outs(%82 : tensor<1x40x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x40x12x12xf32>
    %95 = tensor.empty() : tensor<1x64x12x12xf32>
    %96 = linalg.fill ins(%cst : f32) outs(%95 : tensor<1x64x12x12xf32>) -> tensor<1x64x12x12xf32>
    %97 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%94, %cst_67 : tensor<1x40x12x12xf32>, tensor<64x40x1x1xf32>) outs(%96 : tensor<1x64x12x12xf32>) -> tensor<1x64x12x12xf32>
    %98 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_65 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%98 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_156 = tensor.expand_shape %cst_66 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_157 = tensor.expand_shape %99 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%97, %expanded_156 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %expanded_157 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_158 = tensor.expand_shape %cst_64 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101, %expanded_158 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_159 = tensor.expand_shape %cst_63 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102, %expanded_159 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %104 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103 : tensor<1x64x12x12xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x12x12xf32>
    %padded_160 = tensor.pad %104 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x12x12xf32> to tensor<1x64x14x14xf32>
    %105 = tensor.empty() : tensor<1x16x12x12xf32>
    %106 = linalg.fill ins(%cst : f32) outs(%105 : tensor<1x16x12x12xf32>) -> tensor<1x16x12x12xf32>
    %107 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_160, %cst_62 : tensor<1x64x14x14xf32>, tensor<16x64x3x3xf32>) outs(%106 : tensor<1x16x12x12xf32>) -> tensor<1x16x12x12xf32>
    %concat_161 = tensor.concat dim(1) %86, %107 : (tensor<1x40x12x12xf32>, tensor<1x16x12x12xf32>) -> tensor<1x56x12x12xf32>
    %108 = tensor.empty() : tensor<56xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_60 : tensor<56xf32>) outs(%108 : tensor<56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<56xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%109 : tensor<56xf32>) outs(%108 : tensor<56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<56xf32>
    %expanded_162 = tensor.expand_shape %cst_61 [[0, 1, 2]] output_shape [56, 1, 1] : tensor<56xf32> into tensor<56x1x1xf32>
    %expanded_163 = tensor.expand_shape %110 [[0, 1, 2]] output_shape [56, 1, 1] : tensor<56xf32> into tensor<56x1x1xf32>
    %111 = tensor.empty() : tensor<1x56x12x12xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_161, %expanded_162 : tensor<1x56x12x12xf32>, tensor<56x1x1xf32>) outs(%111 : tensor<1x56x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x56x12x12xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112, %expanded_163 : tensor<1x56x12x12xf32>, tensor<56x1x1xf32>) outs(%111 : tensor<1x56x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x56x12x12xf32>
    %expanded_164 = tensor.expand_shape %cst_59 [[0, 1, 2]] output_shape [56, 1, 1] : tensor<56xf32> into tensor<56x1x1xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%113, %expanded_164 : tensor<1x56x12x12xf32>, tensor<56x1x1xf32>) outs(%111 : tensor<1x56x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x56x12x12xf32>
    %expanded_165 = tensor.expand_shape %cst_58 [[0, 1, 2]] output_shape [56, 1, 1] : tensor<56xf32> into tensor<56x1x1xf32>
    %115 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%114, %expanded_165 : tensor<1x56x12x12xf32>, tensor<56x1x1xf32>) outs(%111 : tensor<1x56x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x56x12x12xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%115 : tensor<1x56x12x12xf32>) outs(%111 : tensor<1x56x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x56x12x12xf32>
    %117 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%116, %cst_57 : tensor<1x56x12x12xf32>, tensor<64x56x1x1xf32>) outs(%96 : tensor<1x64x12x12xf32>) -> tensor<1x64x12x12xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_55 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %119 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%118 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_166 = tensor.expand_shape %cst_56 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_167 = tensor.expand_shape %119 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %expanded_166 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %121 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120, %expanded_167 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_168 = tensor.expand_shape %cst_54 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%121, %expanded_168 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_169 = tensor.expand_shape %cst_53 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %123 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%122, %expanded_169 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%123 : tensor<1x64x12x12xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x12x12xf32>
    %padded_170 = tensor.pad %124 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x12x12xf32> to tensor<1x64x14x14xf32>
    %125 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_170, %cst_52 : tensor<1x64x14x14xf32>, tensor<16x64x3x3xf32>) outs(%106 : tensor<1x16x12x12xf32>) -> tensor<1x16x12x12xf32>
    %concat_171 = tensor.concat dim(1) %concat_161, %125 : (tensor<1x56x12x12xf32>, tensor<1x16x12x12xf32>) -> tensor<1x72x12x12xf32>
    %126 = tensor.empty() : tensor<72xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_50 : tensor<72xf32>) outs(%126 : tensor<72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<72xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%127 : tensor<72xf32>) outs(%126 : tensor<72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<72xf32>
    %expanded_172 = tensor.expand_shape %cst_51 [[0, 1, 2]] output_shape [72, 1, 1] : tensor<72xf32> into tensor<72x1x1xf32>
    %expanded_173 = tensor.expand_shape %128 [[0, 1, 2]] output_shape [72, 1, 1] : tensor<72xf32> into tensor<72x1x1xf32>
    %129 = tensor.empty() : tensor<1x72x12x12xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_171, %expanded_172 : tensor<1x72x12x12xf32>, tensor<72x1x1xf32>) outs(%129 : tensor<1x72x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x72x12x12xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%130, %expanded_173 : tensor<1x72x12x12xf32>, tensor<72x1x1xf32>) outs(%129 : tensor<1x72x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x72x12x12xf32>
    %expanded_174 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [72, 1, 1] : tensor<72xf32> into tensor<72x1x1xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%131, %expanded_174 : tensor<1x72x12x12xf32>, tensor<72x1x1xf32>) outs(%129 : tensor<1x72x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x72x12x12xf32>
    %expanded_175 = tensor.expand_shape %cst_48 [[0, 1, 2]] output_shape [72, 1, 1] : tensor<72xf32> into tensor<72x1x1xf32>
    %133 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%132, %expanded_175 : tensor<1x72x12x12xf32>, tensor<72x1x1xf32>) outs(%129 : tensor<1x72x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x72x12x12xf32>
    %134 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%133 : tensor<1x72x12x12xf32>) outs(%129 : tensor<1x72x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x72x12x12xf32>
    %135 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%134, %cst_47 : tensor<1x72x12x12xf32>, tensor<64x72x1x1xf32>) outs(%96 : tensor<1x64x12x12xf32>) -> tensor<1x64x12x12xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_45 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %137 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%136 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_176 = tensor.expand_shape %cst_46 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_177 = tensor.expand_shape %137 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %138 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%135, %expanded_176 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%138, %expanded_177 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_178 = tensor.expand_shape %cst_44 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%139, %expanded_178 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_179 = tensor.expand_shape %cst_43 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%140, %expanded_179 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x12x12xf32>
    %142 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%141 : tensor<1x64x12x12xf32>) outs(%95 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x12x12xf32>
    %padded_180 = tensor.pad %142 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x12x12xf32> to tensor<1x64x14x14xf32>
    %143 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_180, %cst_42 : tensor<1x64x14x14xf32>, tensor<16x64x3x3xf32>) outs(%106 : tensor<1x16x12x12xf32>) -> tensor<1x16x12x12xf32>
    %concat_181 = tensor.concat dim(1) %concat_171, %143 : (tensor<1x72x12x12xf32>, tensor<1x16x12x12xf32>) -> tensor<1x88x12x12xf32>
    %144 = tensor.empty() : tensor<88xf32>
    %145 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_40 : tensor<88xf32>) outs(%144 : tensor<88xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<88xf32>
    %146 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%145 : tensor<88xf32>) outs(%144 : tensor<88xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<88xf32>
    %expanded_182 = tensor.expand_shape %cst_41 [[0, 1, 2]] output_shape [88, 1, 1] : tensor<88xf32> into tensor<88x1x1xf32>
    %expanded_183 = tensor.expand_shape %146 [[0, 1, 2]] output_shape [88, 1, 1] : tensor<88xf32> into tensor<88x1x1xf32>
    %147 = tensor.empty() : tensor<1x88x12x12xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_181, %expanded_182 : tensor<1x88x12x12xf32>, tensor<88x1x1xf32>) outs(%147 : tensor<1x88x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x88x12x12xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%148, %expanded_183 : tensor<1x88x12x12xf32>, tensor<88x1x1xf32>) outs(%147 : tensor<1x88x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x88x12x12xf32>
    %expanded_184 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [88, 1, 1] : tensor<88xf32> into tensor<88x1x1xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149, %expanded_184 : tensor<1x88x12x12xf32>, tensor<88x1x1xf32>) outs(%147 : tensor<1x88x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x88x12x12xf32>
    %expanded_185 = tensor.expand_shape %cst_38 [[0, 1, 2]] output_shape [88, 1, 1] : tensor<88xf32> into tensor<88x1x1xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%150, %expanded_185 : tensor<1x88x12x12xf32>, tensor<88x1x1xf32>) outs(%147 : tensor<1x88x12x12xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x88x12x12xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%151 : tensor<1x88x12x12xf32>) outs(%147 : tensor<1x88x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x88x12x12xf32>
    %153 = tensor.empty() : tensor<1x44x12x12xf32>
    %154 = linalg.fill ins(%cst : f32) outs(%153 : tensor<1x44x12x12xf32>) -> tensor<1x44x12x12xf32>
    %155 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%152, %cst_37 : tensor<1x88x12x12xf32>, tensor<44x88x1x1xf32>) outs(%154 : tensor<1x44x12x12xf32>) -> tensor<1x44x12x12xf32>
    %156 = tensor.empty() : tensor<1x44x6x6xf32>
    %157 = linalg.fill ins(%cst : f32) outs(%156 : tensor<1x44x6x6xf32>) -> tensor<1x44x6x6xf32>
    %158 = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%155, %84 : tensor<1x44x12x12xf32>, tensor<2x2xf32>) outs(%157 : tensor<1x44x6x6xf32>) -> tensor<1x44x6x6xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%158 : tensor<1x44x6x6xf32>) outs(%156 : tensor<1x44x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.divf %in, %cst_113 : f32
      linalg.yield %236 : f32
    } -> tensor<1x44x6x6xf32>
    %160 = tensor.empty() : tensor<44xf32>
    %161 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_35 : tensor<44xf32>) outs(%160 : tensor<44xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<44xf32>
    %162 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%161 : tensor<44xf32>) outs(%160 : tensor<44xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<44xf32>
    %expanded_186 = tensor.expand_shape %cst_36 [[0, 1, 2]] output_shape [44, 1, 1] : tensor<44xf32> into tensor<44x1x1xf32>
    %expanded_187 = tensor.expand_shape %162 [[0, 1, 2]] output_shape [44, 1, 1] : tensor<44xf32> into tensor<44x1x1xf32>
    %163 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%159, %expanded_186 : tensor<1x44x6x6xf32>, tensor<44x1x1xf32>) outs(%156 : tensor<1x44x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x44x6x6xf32>
    %164 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%163, %expanded_187 : tensor<1x44x6x6xf32>, tensor<44x1x1xf32>) outs(%156 : tensor<1x44x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x44x6x6xf32>
    %expanded_188 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [44, 1, 1] : tensor<44xf32> into tensor<44x1x1xf32>
    %165 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%164, %expanded_188 : tensor<1x44x6x6xf32>, tensor<44x1x1xf32>) outs(%156 : tensor<1x44x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x44x6x6xf32>
    %expanded_189 = tensor.expand_shape %cst_33 [[0, 1, 2]] output_shape [44, 1, 1] : tensor<44xf32> into tensor<44x1x1xf32>
    %166 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%165, %expanded_189 : tensor<1x44x6x6xf32>, tensor<44x1x1xf32>) outs(%156 : tensor<1x44x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x44x6x6xf32>
    %167 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%166 : tensor<1x44x6x6xf32>) outs(%156 : tensor<1x44x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x44x6x6xf32>
    %168 = tensor.empty() : tensor<1x64x6x6xf32>
    %169 = linalg.fill ins(%cst : f32) outs(%168 : tensor<1x64x6x6xf32>) -> tensor<1x64x6x6xf32>
    %170 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%167, %cst_32 : tensor<1x44x6x6xf32>, tensor<64x44x1x1xf32>) outs(%169 : tensor<1x64x6x6xf32>) -> tensor<1x64x6x6xf32>
    %171 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_30 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %172 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%171 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_190 = tensor.expand_shape %cst_31 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_191 = tensor.expand_shape %172 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %173 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%170, %expanded_190 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %174 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%173, %expanded_191 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_192 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %175 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%174, %expanded_192 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_193 = tensor.expand_shape %cst_28 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%175, %expanded_193 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%176 : tensor<1x64x6x6xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x6x6xf32>
    %padded_194 = tensor.pad %177 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x6x6xf32> to tensor<1x64x8x8xf32>
    %178 = tensor.empty() : tensor<1x16x6x6xf32>
    %179 = linalg.fill ins(%cst : f32) outs(%178 : tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %180 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_194, %cst_27 : tensor<1x64x8x8xf32>, tensor<16x64x3x3xf32>) outs(%179 : tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %concat_195 = tensor.concat dim(1) %159, %180 : (tensor<1x44x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x60x6x6xf32>
    %181 = tensor.empty() : tensor<60xf32>
    %182 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_25 : tensor<60xf32>) outs(%181 : tensor<60xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<60xf32>
    %183 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%182 : tensor<60xf32>) outs(%181 : tensor<60xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<60xf32>
    %expanded_196 = tensor.expand_shape %cst_26 [[0, 1, 2]] output_shape [60, 1, 1] : tensor<60xf32> into tensor<60x1x1xf32>
    %expanded_197 = tensor.expand_shape %183 [[0, 1, 2]] output_shape [60, 1, 1] : tensor<60xf32> into tensor<60x1x1xf32>
    %184 = tensor.empty() : tensor<1x60x6x6xf32>
    %185 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_195, %expanded_196 : tensor<1x60x6x6xf32>, tensor<60x1x1xf32>) outs(%184 : tensor<1x60x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x60x6x6xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%185, %expanded_197 : tensor<1x60x6x6xf32>, tensor<60x1x1xf32>) outs(%184 : tensor<1x60x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x60x6x6xf32>
    %expanded_198 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [60, 1, 1] : tensor<60xf32> into tensor<60x1x1xf32>
    %187 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%186, %expanded_198 : tensor<1x60x6x6xf32>, tensor<60x1x1xf32>) outs(%184 : tensor<1x60x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x60x6x6xf32>
    %expanded_199 = tensor.expand_shape %cst_23 [[0, 1, 2]] output_shape [60, 1, 1] : tensor<60xf32> into tensor<60x1x1xf32>
    %188 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%187, %expanded_199 : tensor<1x60x6x6xf32>, tensor<60x1x1xf32>) outs(%184 : tensor<1x60x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x60x6x6xf32>
    %189 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%188 : tensor<1x60x6x6xf32>) outs(%184 : tensor<1x60x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x60x6x6xf32>
    %190 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%189, %cst_22 : tensor<1x60x6x6xf32>, tensor<64x60x1x1xf32>) outs(%169 : tensor<1x64x6x6xf32>) -> tensor<1x64x6x6xf32>
    %191 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_20 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %192 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%191 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_200 = tensor.expand_shape %cst_21 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_201 = tensor.expand_shape %192 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %193 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%190, %expanded_200 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %194 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%193, %expanded_201 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_202 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %195 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%194, %expanded_202 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_203 = tensor.expand_shape %cst_18 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %196 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%195, %expanded_203 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %197 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196 : tensor<1x64x6x6xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x6x6xf32>
    %padded_204 = tensor.pad %197 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x6x6xf32> to tensor<1x64x8x8xf32>
    %198 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_204, %cst_17 : tensor<1x64x8x8xf32>, tensor<16x64x3x3xf32>) outs(%179 : tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %concat_205 = tensor.concat dim(1) %concat_195, %198 : (tensor<1x60x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x76x6x6xf32>
    %199 = tensor.empty() : tensor<76xf32>
    %200 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_15 : tensor<76xf32>) outs(%199 : tensor<76xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<76xf32>
    %201 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%200 : tensor<76xf32>) outs(%199 : tensor<76xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<76xf32>
    %expanded_206 = tensor.expand_shape %cst_16 [[0, 1, 2]] output_shape [76, 1, 1] : tensor<76xf32> into tensor<76x1x1xf32>
    %expanded_207 = tensor.expand_shape %201 [[0, 1, 2]] output_shape [76, 1, 1] : tensor<76xf32> into tensor<76x1x1xf32>
    %202 = tensor.empty() : tensor<1x76x6x6xf32>
    %203 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_205, %expanded_206 : tensor<1x76x6x6xf32>, tensor<76x1x1xf32>) outs(%202 : tensor<1x76x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x76x6x6xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%203, %expanded_207 : tensor<1x76x6x6xf32>, tensor<76x1x1xf32>) outs(%202 : tensor<1x76x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x76x6x6xf32>
    %expanded_208 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [76, 1, 1] : tensor<76xf32> into tensor<76x1x1xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%204, %expanded_208 : tensor<1x76x6x6xf32>, tensor<76x1x1xf32>) outs(%202 : tensor<1x76x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x76x6x6xf32>
    %expanded_209 = tensor.expand_shape %cst_13 [[0, 1, 2]] output_shape [76, 1, 1] : tensor<76xf32> into tensor<76x1x1xf32>
    %206 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%205, %expanded_209 : tensor<1x76x6x6xf32>, tensor<76x1x1xf32>) outs(%202 : tensor<1x76x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x76x6x6xf32>
    %207 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%206 : tensor<1x76x6x6xf32>) outs(%202 : tensor<1x76x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x76x6x6xf32>
    %208 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%207, %cst_12 : tensor<1x76x6x6xf32>, tensor<64x76x1x1xf32>) outs(%169 : tensor<1x64x6x6xf32>) -> tensor<1x64x6x6xf32>
    %209 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_10 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<64xf32>
    %210 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%209 : tensor<64xf32>) outs(%25 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<64xf32>
    %expanded_210 = tensor.expand_shape %cst_11 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_211 = tensor.expand_shape %210 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %211 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%208, %expanded_210 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %212 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%211, %expanded_211 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_212 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %213 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212, %expanded_212 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_213 = tensor.expand_shape %cst_8 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %214 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%213, %expanded_213 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x64x6x6xf32>
    %215 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%214 : tensor<1x64x6x6xf32>) outs(%168 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x64x6x6xf32>
    %padded_214 = tensor.pad %215 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x6x6xf32> to tensor<1x64x8x8xf32>
    %216 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_214, %cst_7 : tensor<1x64x8x8xf32>, tensor<16x64x3x3xf32>) outs(%179 : tensor<1x16x6x6xf32>) -> tensor<1x16x6x6xf32>
    %concat_215 = tensor.concat dim(1) %concat_205, %216 : (tensor<1x76x6x6xf32>, tensor<1x16x6x6xf32>) -> tensor<1x92x6x6xf32>
    %217 = tensor.empty() : tensor<92xf32>
    %218 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_5 : tensor<92xf32>) outs(%217 : tensor<92xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.truncf %cst_109 : f64 to f32
      %237 = arith.addf %in, %236 : f32
      linalg.yield %237 : f32
    } -> tensor<92xf32>
    %219 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%218 : tensor<92xf32>) outs(%217 : tensor<92xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = math.rsqrt %in : f32
      linalg.yield %236 : f32
    } -> tensor<92xf32>
    %expanded_216 = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [92, 1, 1] : tensor<92xf32> into tensor<92x1x1xf32>
    %expanded_217 = tensor.expand_shape %219 [[0, 1, 2]] output_shape [92, 1, 1] : tensor<92xf32> into tensor<92x1x1xf32>
    %220 = tensor.empty() : tensor<1x92x6x6xf32>
    %221 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_215, %expanded_216 : tensor<1x92x6x6xf32>, tensor<92x1x1xf32>) outs(%220 : tensor<1x92x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.subf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x92x6x6xf32>
    %222 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%221, %expanded_217 : tensor<1x92x6x6xf32>, tensor<92x1x1xf32>) outs(%220 : tensor<1x92x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x92x6x6xf32>
    %expanded_218 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [92, 1, 1] : tensor<92xf32> into tensor<92x1x1xf32>
    %223 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%222, %expanded_218 : tensor<1x92x6x6xf32>, tensor<92x1x1xf32>) outs(%220 : tensor<1x92x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.mulf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x92x6x6xf32>
    %expanded_219 = tensor.expand_shape %cst_3 [[0, 1, 2]] output_shape [92, 1, 1] : tensor<92xf32> into tensor<92x1x1xf32>
    %224 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%223, %expanded_219 : tensor<1x92x6x6xf32>, tensor<92x1x1xf32>) outs(%220 : tensor<1x92x6x6xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x92x6x6xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%224 : tensor<1x92x6x6xf32>) outs(%220 : tensor<1x92x6x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.cmpf ugt, %in, %cst : f32
      %237 = arith.select %236, %in, %cst : f32
      linalg.yield %237 : f32
    } -> tensor<1x92x6x6xf32>
    %226 = tensor.empty() : tensor<1x92x1x1xf32>
    %227 = linalg.fill ins(%cst : f32) outs(%226 : tensor<1x92x1x1xf32>) -> tensor<1x92x1x1xf32>
    %228 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%225 : tensor<1x92x6x6xf32>) outs(%227 : tensor<1x92x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.addf %in, %out : f32
      linalg.yield %236 : f32
    } -> tensor<1x92x1x1xf32>
    %229 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%228 : tensor<1x92x1x1xf32>) outs(%226 : tensor<1x92x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %236 = arith.divf %in, %cst_114 : f32
      linalg.yield %236 : f32
    } -> tensor<1x92x1x1xf32>
    %collapsed = tensor.collapse_shape %229 [[0], [1, 2, 3]] : tensor<1x92x1x1xf32> into tensor<1x92xf32>
    %230 = tensor.empty() : tensor<92x10xf32>
    %transposed = linalg.transpose ins(%cst_2 : tensor<10x92xf32>) outs(%230 : tensor<92x10xf32>) permutation = [1, 0] 
    %231 = tensor.empty() : tensor<1x10xf32>
    %232 = linalg.fill ins(%cst : f32) outs(%231 : tensor<1x10xf32>) -> tensor<1x10xf32>
    %233 = linalg.matmul ins(%collapsed, %transposed : tensor<1x92xf32>, tensor<92x10xf32>) outs(%232 : tensor<1x10xf32>) -> tensor<1x10xf32>
    %234 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_1 : tensor<10xf32>) outs(%231 : tensor<1x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x10xf32>
    %235 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%233, %234 : tensor<1x10xf32>, tensor<1x10xf32>) outs(%231 : tensor<1x10xf32>) {
    ^bb0(%in: f32, %in_220: f32, %out: f32):
      %236 = arith.addf %in, %in_220 : f32
      linalg.yield %236 : f32
    } -> tensor<1x10xf32>
    return %235 : tensor<1x10xf32>
  }
}
