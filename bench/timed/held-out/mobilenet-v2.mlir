// args: 1x3x96x96xf32
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> ()>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map5 = affine_map<(d0, d1) -> (d1)>
#map6 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x3x96x96xf32>) -> tensor<1x10xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<6.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = arith.constant dense_resource<torch_tensor_10_torch.float32> : tensor<10xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_10_384_torch.float32> : tensor<10x384xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_384_torch.float32_19> : tensor<384xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_384_torch.float32_18> : tensor<384xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_384_torch.float32_17> : tensor<384xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_384_torch.float32_16> : tensor<384xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_384_96_1_1_torch.float32> : tensor<384x96x1x1xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_96_torch.float32_11> : tensor<96xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_96_torch.float32_10> : tensor<96xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_96_torch.float32_9> : tensor<96xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_96_torch.float32_8> : tensor<96xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_96_384_1_1_torch.float32> : tensor<96x384x1x1xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_384_torch.float32_15> : tensor<384xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_384_torch.float32_14> : tensor<384xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_384_torch.float32_13> : tensor<384xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_384_torch.float32_12> : tensor<384xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_384_1_3_3_torch.float32_1> : tensor<384x1x3x3xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_384_torch.float32_11> : tensor<384xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_384_torch.float32_10> : tensor<384xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_384_torch.float32_9> : tensor<384xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_384_torch.float32_8> : tensor<384xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_384_64_1_1_torch.float32_1> : tensor<384x64x1x1xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_64_torch.float32_7> : tensor<64xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_64_torch.float32_6> : tensor<64xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_64_torch.float32_5> : tensor<64xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_64_torch.float32_4> : tensor<64xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_64_384_1_1_torch.float32> : tensor<64x384x1x1xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_384_torch.float32_7> : tensor<384xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_384_torch.float32_6> : tensor<384xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_384_torch.float32_5> : tensor<384xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_384_torch.float32_4> : tensor<384xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_384_1_3_3_torch.float32> : tensor<384x1x3x3xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_384_torch.float32_3> : tensor<384xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_384_torch.float32_2> : tensor<384xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_384_torch.float32_1> : tensor<384xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_384_torch.float32> : tensor<384xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_384_64_1_1_torch.float32> : tensor<384x64x1x1xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_64_torch.float32_3> : tensor<64xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_64_torch.float32_2> : tensor<64xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_64_torch.float32_1> : tensor<64xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_64_torch.float32> : tensor<64xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_64_192_1_1_torch.float32> : tensor<64x192x1x1xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_192_torch.float32_15> : tensor<192xf32>
    %cst_45 = arith.constant dense_resource<torch_tensor_192_torch.float32_14> : tensor<192xf32>
    %cst_46 = arith.constant dense_resource<torch_tensor_192_torch.float32_13> : tensor<192xf32>
    %cst_47 = arith.constant dense_resource<torch_tensor_192_torch.float32_12> : tensor<192xf32>
    %cst_48 = arith.constant dense_resource<torch_tensor_192_1_3_3_torch.float32_1> : tensor<192x1x3x3xf32>
    %cst_49 = arith.constant dense_resource<torch_tensor_192_torch.float32_11> : tensor<192xf32>
    %cst_50 = arith.constant dense_resource<torch_tensor_192_torch.float32_10> : tensor<192xf32>
    %cst_51 = arith.constant dense_resource<torch_tensor_192_torch.float32_9> : tensor<192xf32>
    %cst_52 = arith.constant dense_resource<torch_tensor_192_torch.float32_8> : tensor<192xf32>
    %cst_53 = arith.constant dense_resource<torch_tensor_192_32_1_1_torch.float32_1> : tensor<192x32x1x1xf32>
    %cst_54 = arith.constant dense_resource<torch_tensor_32_torch.float32_7> : tensor<32xf32>
    %cst_55 = arith.constant dense_resource<torch_tensor_32_torch.float32_6> : tensor<32xf32>
    %cst_56 = arith.constant dense_resource<torch_tensor_32_torch.float32_5> : tensor<32xf32>
    %cst_57 = arith.constant dense_resource<torch_tensor_32_torch.float32_4> : tensor<32xf32>
    %cst_58 = arith.constant dense_resource<torch_tensor_32_192_1_1_torch.float32> : tensor<32x192x1x1xf32>
    %cst_59 = arith.constant dense_resource<torch_tensor_192_torch.float32_7> : tensor<192xf32>
    %cst_60 = arith.constant dense_resource<torch_tensor_192_torch.float32_6> : tensor<192xf32>
    %cst_61 = arith.constant dense_resource<torch_tensor_192_torch.float32_5> : tensor<192xf32>
    %cst_62 = arith.constant dense_resource<torch_tensor_192_torch.float32_4> : tensor<192xf32>
    %cst_63 = arith.constant dense_resource<torch_tensor_192_1_3_3_torch.float32> : tensor<192x1x3x3xf32>
    %cst_64 = arith.constant dense_resource<torch_tensor_192_torch.float32_3> : tensor<192xf32>
    %cst_65 = arith.constant dense_resource<torch_tensor_192_torch.float32_2> : tensor<192xf32>
    %cst_66 = arith.constant dense_resource<torch_tensor_192_torch.float32_1> : tensor<192xf32>
    %cst_67 = arith.constant dense_resource<torch_tensor_192_torch.float32> : tensor<192xf32>
    %cst_68 = arith.constant dense_resource<torch_tensor_192_32_1_1_torch.float32> : tensor<192x32x1x1xf32>
    %cst_69 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_70 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_71 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_72 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_73 = arith.constant dense_resource<torch_tensor_32_144_1_1_torch.float32> : tensor<32x144x1x1xf32>
    %cst_74 = arith.constant dense_resource<torch_tensor_144_torch.float32_15> : tensor<144xf32>
    %cst_75 = arith.constant dense_resource<torch_tensor_144_torch.float32_14> : tensor<144xf32>
    %cst_76 = arith.constant dense_resource<torch_tensor_144_torch.float32_13> : tensor<144xf32>
    %cst_77 = arith.constant dense_resource<torch_tensor_144_torch.float32_12> : tensor<144xf32>
    %cst_78 = arith.constant dense_resource<torch_tensor_144_1_3_3_torch.float32_1> : tensor<144x1x3x3xf32>
    %cst_79 = arith.constant dense_resource<torch_tensor_144_torch.float32_11> : tensor<144xf32>
    %cst_80 = arith.constant dense_resource<torch_tensor_144_torch.float32_10> : tensor<144xf32>
    %cst_81 = arith.constant dense_resource<torch_tensor_144_torch.float32_9> : tensor<144xf32>
    %cst_82 = arith.constant dense_resource<torch_tensor_144_torch.float32_8> : tensor<144xf32>
    %cst_83 = arith.constant dense_resource<torch_tensor_144_24_1_1_torch.float32_1> : tensor<144x24x1x1xf32>
    %cst_84 = arith.constant dense_resource<torch_tensor_24_torch.float32_7> : tensor<24xf32>
    %cst_85 = arith.constant dense_resource<torch_tensor_24_torch.float32_6> : tensor<24xf32>
    %cst_86 = arith.constant dense_resource<torch_tensor_24_torch.float32_5> : tensor<24xf32>
    %cst_87 = arith.constant dense_resource<torch_tensor_24_torch.float32_4> : tensor<24xf32>
    %cst_88 = arith.constant dense_resource<torch_tensor_24_144_1_1_torch.float32> : tensor<24x144x1x1xf32>
    %cst_89 = arith.constant dense_resource<torch_tensor_144_torch.float32_7> : tensor<144xf32>
    %cst_90 = arith.constant dense_resource<torch_tensor_144_torch.float32_6> : tensor<144xf32>
    %cst_91 = arith.constant dense_resource<torch_tensor_144_torch.float32_5> : tensor<144xf32>
    %cst_92 = arith.constant dense_resource<torch_tensor_144_torch.float32_4> : tensor<144xf32>
    %cst_93 = arith.constant dense_resource<torch_tensor_144_1_3_3_torch.float32> : tensor<144x1x3x3xf32>
    %cst_94 = arith.constant dense_resource<torch_tensor_144_torch.float32_3> : tensor<144xf32>
    %cst_95 = arith.constant dense_resource<torch_tensor_144_torch.float32_2> : tensor<144xf32>
    %cst_96 = arith.constant dense_resource<torch_tensor_144_torch.float32_1> : tensor<144xf32>
    %cst_97 = arith.constant dense_resource<torch_tensor_144_torch.float32> : tensor<144xf32>
    %cst_98 = arith.constant dense_resource<torch_tensor_144_24_1_1_torch.float32> : tensor<144x24x1x1xf32>
    %cst_99 = arith.constant dense_resource<torch_tensor_24_torch.float32_3> : tensor<24xf32>
    %cst_100 = arith.constant dense_resource<torch_tensor_24_torch.float32_2> : tensor<24xf32>
    %cst_101 = arith.constant dense_resource<torch_tensor_24_torch.float32_1> : tensor<24xf32>
    %cst_102 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_103 = arith.constant dense_resource<torch_tensor_24_96_1_1_torch.float32> : tensor<24x96x1x1xf32>
    %cst_104 = arith.constant dense_resource<torch_tensor_96_torch.float32_7> : tensor<96xf32>
    %cst_105 = arith.constant dense_resource<torch_tensor_96_torch.float32_6> : tensor<96xf32>
    %cst_106 = arith.constant dense_resource<torch_tensor_96_torch.float32_5> : tensor<96xf32>
    %cst_107 = arith.constant dense_resource<torch_tensor_96_torch.float32_4> : tensor<96xf32>
    %cst_108 = arith.constant dense_resource<torch_tensor_96_1_3_3_torch.float32> : tensor<96x1x3x3xf32>
    %cst_109 = arith.constant dense_resource<torch_tensor_96_torch.float32_3> : tensor<96xf32>
    %cst_110 = arith.constant dense_resource<torch_tensor_96_torch.float32_2> : tensor<96xf32>
    %cst_111 = arith.constant dense_resource<torch_tensor_96_torch.float32_1> : tensor<96xf32>
    %cst_112 = arith.constant dense_resource<torch_tensor_96_torch.float32> : tensor<96xf32>
    %cst_113 = arith.constant dense_resource<torch_tensor_96_16_1_1_torch.float32> : tensor<96x16x1x1xf32>
    %cst_114 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_115 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_116 = arith.constant 1.000000e-05 : f64
    %cst_117 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_118 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_119 = arith.constant dense_resource<torch_tensor_16_3_3_3_torch.float32> : tensor<16x3x3x3xf32>
    %cst_120 = arith.constant 3.600000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x3x96x96xf32> to tensor<1x3x98x98xf32>
    %0 = tensor.empty() : tensor<1x16x48x48xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x16x48x48xf32>) -> tensor<1x16x48x48xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_119 : tensor<1x3x98x98xf32>, tensor<16x3x3x3xf32>) outs(%1 : tensor<1x16x48x48xf32>) -> tensor<1x16x48x48xf32>
    %3 = tensor.empty() : tensor<16xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_117 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<16xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<16xf32>
    %expanded = tensor.expand_shape %cst_118 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_121 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x16x48x48xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_121 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_122 = tensor.expand_shape %cst_115 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_122 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_123 = tensor.expand_shape %cst_114 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_123 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x16x48x48xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %cst_1 : tensor<1x16x48x48xf32>, tensor<f32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x16x48x48xf32>
    %11 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %10 : tensor<f32>, tensor<1x16x48x48xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x16x48x48xf32>
    %12 = tensor.empty() : tensor<1x96x48x48xf32>
    %13 = linalg.fill ins(%cst : f32) outs(%12 : tensor<1x96x48x48xf32>) -> tensor<1x96x48x48xf32>
    %14 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%11, %cst_113 : tensor<1x16x48x48xf32>, tensor<96x16x1x1xf32>) outs(%13 : tensor<1x96x48x48xf32>) -> tensor<1x96x48x48xf32>
    %15 = tensor.empty() : tensor<96xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_111 : tensor<96xf32>) outs(%15 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<96xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%16 : tensor<96xf32>) outs(%15 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<96xf32>
    %expanded_124 = tensor.expand_shape %cst_112 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %expanded_125 = tensor.expand_shape %17 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %expanded_124 : tensor<1x96x48x48xf32>, tensor<96x1x1xf32>) outs(%12 : tensor<1x96x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x48x48xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%18, %expanded_125 : tensor<1x96x48x48xf32>, tensor<96x1x1xf32>) outs(%12 : tensor<1x96x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x48x48xf32>
    %expanded_126 = tensor.expand_shape %cst_110 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%19, %expanded_126 : tensor<1x96x48x48xf32>, tensor<96x1x1xf32>) outs(%12 : tensor<1x96x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x48x48xf32>
    %expanded_127 = tensor.expand_shape %cst_109 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %expanded_127 : tensor<1x96x48x48xf32>, tensor<96x1x1xf32>) outs(%12 : tensor<1x96x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x48x48xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %cst_1 : tensor<1x96x48x48xf32>, tensor<f32>) outs(%12 : tensor<1x96x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x96x48x48xf32>
    %23 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %22 : tensor<f32>, tensor<1x96x48x48xf32>) outs(%12 : tensor<1x96x48x48xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x96x48x48xf32>
    %padded_128 = tensor.pad %23 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x96x48x48xf32> to tensor<1x96x50x50xf32>
    %24 = tensor.empty() : tensor<1x96x24x24xf32>
    %25 = linalg.fill ins(%cst : f32) outs(%24 : tensor<1x96x24x24xf32>) -> tensor<1x96x24x24xf32>
    %collapsed = tensor.collapse_shape %cst_108 [[0, 1], [2], [3]] : tensor<96x1x3x3xf32> into tensor<96x3x3xf32>
    %26 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_128, %collapsed : tensor<1x96x50x50xf32>, tensor<96x3x3xf32>) outs(%25 : tensor<1x96x24x24xf32>) -> tensor<1x96x24x24xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_106 : tensor<96xf32>) outs(%15 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<96xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%27 : tensor<96xf32>) outs(%15 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<96xf32>
    %expanded_129 = tensor.expand_shape %cst_107 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %expanded_130 = tensor.expand_shape %28 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%26, %expanded_129 : tensor<1x96x24x24xf32>, tensor<96x1x1xf32>) outs(%24 : tensor<1x96x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x24x24xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29, %expanded_130 : tensor<1x96x24x24xf32>, tensor<96x1x1xf32>) outs(%24 : tensor<1x96x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x24x24xf32>
    %expanded_131 = tensor.expand_shape %cst_105 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %expanded_131 : tensor<1x96x24x24xf32>, tensor<96x1x1xf32>) outs(%24 : tensor<1x96x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x24x24xf32>
    %expanded_132 = tensor.expand_shape %cst_104 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %expanded_132 : tensor<1x96x24x24xf32>, tensor<96x1x1xf32>) outs(%24 : tensor<1x96x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x24x24xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %cst_1 : tensor<1x96x24x24xf32>, tensor<f32>) outs(%24 : tensor<1x96x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x96x24x24xf32>
    %34 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %33 : tensor<f32>, tensor<1x96x24x24xf32>) outs(%24 : tensor<1x96x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x96x24x24xf32>
    %35 = tensor.empty() : tensor<1x24x24x24xf32>
    %36 = linalg.fill ins(%cst : f32) outs(%35 : tensor<1x24x24x24xf32>) -> tensor<1x24x24x24xf32>
    %37 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%34, %cst_103 : tensor<1x96x24x24xf32>, tensor<24x96x1x1xf32>) outs(%36 : tensor<1x24x24x24xf32>) -> tensor<1x24x24x24xf32>
    %38 = tensor.empty() : tensor<24xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_101 : tensor<24xf32>) outs(%38 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<24xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%39 : tensor<24xf32>) outs(%38 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<24xf32>
    %expanded_133 = tensor.expand_shape %cst_102 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_134 = tensor.expand_shape %40 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37, %expanded_133 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %expanded_134 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %expanded_135 = tensor.expand_shape %cst_100 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %expanded_135 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %expanded_136 = tensor.expand_shape %cst_99 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %44 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %expanded_136 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %45 = tensor.empty() : tensor<1x144x24x24xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<1x144x24x24xf32>) -> tensor<1x144x24x24xf32>
    %47 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%44, %cst_98 : tensor<1x24x24x24xf32>, tensor<144x24x1x1xf32>) outs(%46 : tensor<1x144x24x24xf32>) -> tensor<1x144x24x24xf32>
    %48 = tensor.empty() : tensor<144xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_96 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<144xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%49 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<144xf32>
    %expanded_137 = tensor.expand_shape %cst_97 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %expanded_138 = tensor.expand_shape %50 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %51 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %expanded_137 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %52 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %expanded_138 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %expanded_139 = tensor.expand_shape %cst_95 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %53 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %expanded_139 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %expanded_140 = tensor.expand_shape %cst_94 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %54 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %expanded_140 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %55 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %cst_1 : tensor<1x144x24x24xf32>, tensor<f32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x24x24xf32>
    %56 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %55 : tensor<f32>, tensor<1x144x24x24xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x24x24xf32>
    %padded_141 = tensor.pad %56 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x144x24x24xf32> to tensor<1x144x26x26xf32>
    %collapsed_142 = tensor.collapse_shape %cst_93 [[0, 1], [2], [3]] : tensor<144x1x3x3xf32> into tensor<144x3x3xf32>
    %57 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_141, %collapsed_142 : tensor<1x144x26x26xf32>, tensor<144x3x3xf32>) outs(%46 : tensor<1x144x24x24xf32>) -> tensor<1x144x24x24xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_91 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<144xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%58 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<144xf32>
    %expanded_143 = tensor.expand_shape %cst_92 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %expanded_144 = tensor.expand_shape %59 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %expanded_143 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %61 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %expanded_144 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %expanded_145 = tensor.expand_shape %cst_90 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %62 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %expanded_145 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %expanded_146 = tensor.expand_shape %cst_89 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %63 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %expanded_146 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %cst_1 : tensor<1x144x24x24xf32>, tensor<f32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x24x24xf32>
    %65 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %64 : tensor<f32>, tensor<1x144x24x24xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x24x24xf32>
    %66 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%65, %cst_88 : tensor<1x144x24x24xf32>, tensor<24x144x1x1xf32>) outs(%36 : tensor<1x24x24x24xf32>) -> tensor<1x24x24x24xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_86 : tensor<24xf32>) outs(%38 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<24xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%67 : tensor<24xf32>) outs(%38 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<24xf32>
    %expanded_147 = tensor.expand_shape %cst_87 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_148 = tensor.expand_shape %68 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %69 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %expanded_147 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %70 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69, %expanded_148 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %expanded_149 = tensor.expand_shape %cst_85 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %71 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%70, %expanded_149 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %expanded_150 = tensor.expand_shape %cst_84 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_150 : tensor<1x24x24x24xf32>, tensor<24x1x1xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44, %72 : tensor<1x24x24x24xf32>, tensor<1x24x24x24xf32>) outs(%35 : tensor<1x24x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x24x24x24xf32>
    %74 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%73, %cst_83 : tensor<1x24x24x24xf32>, tensor<144x24x1x1xf32>) outs(%46 : tensor<1x144x24x24xf32>) -> tensor<1x144x24x24xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_81 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<144xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%75 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<144xf32>
    %expanded_151 = tensor.expand_shape %cst_82 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %expanded_152 = tensor.expand_shape %76 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %expanded_151 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77, %expanded_152 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %expanded_153 = tensor.expand_shape %cst_80 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %expanded_153 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %expanded_154 = tensor.expand_shape %cst_79 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79, %expanded_154 : tensor<1x144x24x24xf32>, tensor<144x1x1xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x24x24xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %cst_1 : tensor<1x144x24x24xf32>, tensor<f32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x24x24xf32>
    %82 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %81 : tensor<f32>, tensor<1x144x24x24xf32>) outs(%45 : tensor<1x144x24x24xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x24x24xf32>
    %padded_155 = tensor.pad %82 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x144x24x24xf32> to tensor<1x144x26x26xf32>
    %83 = tensor.empty() : tensor<1x144x12x12xf32>
    %84 = linalg.fill ins(%cst : f32) outs(%83 : tensor<1x144x12x12xf32>) -> tensor<1x144x12x12xf32>
    %collapsed_156 = tensor.collapse_shape %cst_78 [[0, 1], [2], [3]] : tensor<144x1x3x3xf32> into tensor<144x3x3xf32>
    %85 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_155, %collapsed_156 : tensor<1x144x26x26xf32>, tensor<144x3x3xf32>) outs(%84 : tensor<1x144x12x12xf32>) -> tensor<1x144x12x12xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_76 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<144xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%86 : tensor<144xf32>) outs(%48 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<144xf32>
    %expanded_157 = tensor.expand_shape %cst_77 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %expanded_158 = tensor.expand_shape %87 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%85, %expanded_157 : tensor<1x144x12x12xf32>, tensor<144x1x1xf32>) outs(%83 : tensor<1x144x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x12x12xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %expanded_158 : tensor<1x144x12x12xf32>, tensor<144x1x1xf32>) outs(%83 : tensor<1x144x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x12x12xf32>
    %expanded_159 = tensor.expand_shape %cst_75 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %expanded_159 : tensor<1x144x12x12xf32>, tensor<144x1x1xf32>) outs(%83 : tensor<1x144x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x12x12xf32>
    %expanded_160 = tensor.expand_shape %cst_74 [[0, 1, 2]] output_shape [144, 1, 1] : tensor<144xf32> into tensor<144x1x1xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%90, %expanded_160 : tensor<1x144x12x12xf32>, tensor<144x1x1xf32>) outs(%83 : tensor<1x144x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x144x12x12xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91, %cst_1 : tensor<1x144x12x12xf32>, tensor<f32>) outs(%83 : tensor<1x144x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x12x12xf32>
    %93 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %92 : tensor<f32>, tensor<1x144x12x12xf32>) outs(%83 : tensor<1x144x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x144x12x12xf32>
    %94 = tensor.empty() : tensor<1x32x12x12xf32>
    %95 = linalg.fill ins(%cst : f32) outs(%94 : tensor<1x32x12x12xf32>) -> tensor<1x32x12x12xf32>
    %96 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%93, %cst_73 : tensor<1x144x12x12xf32>, tensor<32x144x1x1xf32>) outs(%95 : tensor<1x32x12x12xf32>) -> tensor<1x32x12x12xf32>
    %97 = tensor.empty() : tensor<32xf32>
    %98 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_71 : tensor<32xf32>) outs(%97 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<32xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%98 : tensor<32xf32>) outs(%97 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<32xf32>
    %expanded_161 = tensor.expand_shape %cst_72 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_162 = tensor.expand_shape %99 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %expanded_161 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %expanded_162 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %expanded_163 = tensor.expand_shape %cst_70 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101, %expanded_163 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %expanded_164 = tensor.expand_shape %cst_69 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102, %expanded_164 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %104 = tensor.empty() : tensor<1x192x12x12xf32>
    %105 = linalg.fill ins(%cst : f32) outs(%104 : tensor<1x192x12x12xf32>) -> tensor<1x192x12x12xf32>
    %106 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%103, %cst_68 : tensor<1x32x12x12xf32>, tensor<192x32x1x1xf32>) outs(%105 : tensor<1x192x12x12xf32>) -> tensor<1x192x12x12xf32>
    %107 = tensor.empty() : tensor<192xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_66 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<192xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%108 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<192xf32>
    %expanded_165 = tensor.expand_shape %cst_67 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %expanded_166 = tensor.expand_shape %109 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%106, %expanded_165 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %expanded_166 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %expanded_167 = tensor.expand_shape %cst_65 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%111, %expanded_167 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %expanded_168 = tensor.expand_shape %cst_64 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112, %expanded_168 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%113, %cst_1 : tensor<1x192x12x12xf32>, tensor<f32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x12x12xf32>
    %115 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %114 : tensor<f32>, tensor<1x192x12x12xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x12x12xf32>
    %padded_169 = tensor.pad %115 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x192x12x12xf32> to tensor<1x192x14x14xf32>
    %collapsed_170 = tensor.collapse_shape %cst_63 [[0, 1], [2], [3]] : tensor<192x1x3x3xf32> into tensor<192x3x3xf32>
    %116 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_169, %collapsed_170 : tensor<1x192x14x14xf32>, tensor<192x3x3xf32>) outs(%105 : tensor<1x192x12x12xf32>) -> tensor<1x192x12x12xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_61 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<192xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%117 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<192xf32>
    %expanded_171 = tensor.expand_shape %cst_62 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %expanded_172 = tensor.expand_shape %118 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%116, %expanded_171 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %expanded_172 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %expanded_173 = tensor.expand_shape %cst_60 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %121 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120, %expanded_173 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %expanded_174 = tensor.expand_shape %cst_59 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%121, %expanded_174 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %123 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%122, %cst_1 : tensor<1x192x12x12xf32>, tensor<f32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x12x12xf32>
    %124 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %123 : tensor<f32>, tensor<1x192x12x12xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x12x12xf32>
    %125 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%124, %cst_58 : tensor<1x192x12x12xf32>, tensor<32x192x1x1xf32>) outs(%95 : tensor<1x32x12x12xf32>) -> tensor<1x32x12x12xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_56 : tensor<32xf32>) outs(%97 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<32xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%126 : tensor<32xf32>) outs(%97 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<32xf32>
    %expanded_175 = tensor.expand_shape %cst_57 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_176 = tensor.expand_shape %127 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%125, %expanded_175 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128, %expanded_176 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %expanded_177 = tensor.expand_shape %cst_55 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%129, %expanded_177 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %expanded_178 = tensor.expand_shape %cst_54 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%130, %expanded_178 : tensor<1x32x12x12xf32>, tensor<32x1x1xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103, %131 : tensor<1x32x12x12xf32>, tensor<1x32x12x12xf32>) outs(%94 : tensor<1x32x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x32x12x12xf32>
    %133 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%132, %cst_53 : tensor<1x32x12x12xf32>, tensor<192x32x1x1xf32>) outs(%105 : tensor<1x192x12x12xf32>) -> tensor<1x192x12x12xf32>
    %134 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_51 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<192xf32>
    %135 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%134 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<192xf32>
    %expanded_179 = tensor.expand_shape %cst_52 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %expanded_180 = tensor.expand_shape %135 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%133, %expanded_179 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %137 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%136, %expanded_180 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %expanded_181 = tensor.expand_shape %cst_50 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %138 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%137, %expanded_181 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %expanded_182 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%138, %expanded_182 : tensor<1x192x12x12xf32>, tensor<192x1x1xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x12x12xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%139, %cst_1 : tensor<1x192x12x12xf32>, tensor<f32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x12x12xf32>
    %141 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %140 : tensor<f32>, tensor<1x192x12x12xf32>) outs(%104 : tensor<1x192x12x12xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x12x12xf32>
    %padded_183 = tensor.pad %141 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x192x12x12xf32> to tensor<1x192x14x14xf32>
    %142 = tensor.empty() : tensor<1x192x6x6xf32>
    %143 = linalg.fill ins(%cst : f32) outs(%142 : tensor<1x192x6x6xf32>) -> tensor<1x192x6x6xf32>
    %collapsed_184 = tensor.collapse_shape %cst_48 [[0, 1], [2], [3]] : tensor<192x1x3x3xf32> into tensor<192x3x3xf32>
    %144 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_183, %collapsed_184 : tensor<1x192x14x14xf32>, tensor<192x3x3xf32>) outs(%143 : tensor<1x192x6x6xf32>) -> tensor<1x192x6x6xf32>
    %145 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_46 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<192xf32>
    %146 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%145 : tensor<192xf32>) outs(%107 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<192xf32>
    %expanded_185 = tensor.expand_shape %cst_47 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %expanded_186 = tensor.expand_shape %146 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%144, %expanded_185 : tensor<1x192x6x6xf32>, tensor<192x1x1xf32>) outs(%142 : tensor<1x192x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x6x6xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%147, %expanded_186 : tensor<1x192x6x6xf32>, tensor<192x1x1xf32>) outs(%142 : tensor<1x192x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x6x6xf32>
    %expanded_187 = tensor.expand_shape %cst_45 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%148, %expanded_187 : tensor<1x192x6x6xf32>, tensor<192x1x1xf32>) outs(%142 : tensor<1x192x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x6x6xf32>
    %expanded_188 = tensor.expand_shape %cst_44 [[0, 1, 2]] output_shape [192, 1, 1] : tensor<192xf32> into tensor<192x1x1xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149, %expanded_188 : tensor<1x192x6x6xf32>, tensor<192x1x1xf32>) outs(%142 : tensor<1x192x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x192x6x6xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%150, %cst_1 : tensor<1x192x6x6xf32>, tensor<f32>) outs(%142 : tensor<1x192x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x6x6xf32>
    %152 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %151 : tensor<f32>, tensor<1x192x6x6xf32>) outs(%142 : tensor<1x192x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x192x6x6xf32>
    %153 = tensor.empty() : tensor<1x64x6x6xf32>
    %154 = linalg.fill ins(%cst : f32) outs(%153 : tensor<1x64x6x6xf32>) -> tensor<1x64x6x6xf32>
    %155 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%152, %cst_43 : tensor<1x192x6x6xf32>, tensor<64x192x1x1xf32>) outs(%154 : tensor<1x64x6x6xf32>) -> tensor<1x64x6x6xf32>
    %156 = tensor.empty() : tensor<64xf32>
    %157 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_41 : tensor<64xf32>) outs(%156 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<64xf32>
    %158 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%157 : tensor<64xf32>) outs(%156 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<64xf32>
    %expanded_189 = tensor.expand_shape %cst_42 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_190 = tensor.expand_shape %158 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%155, %expanded_189 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%159, %expanded_190 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_191 = tensor.expand_shape %cst_40 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%160, %expanded_191 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_192 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %162 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%161, %expanded_192 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %163 = tensor.empty() : tensor<1x384x6x6xf32>
    %164 = linalg.fill ins(%cst : f32) outs(%163 : tensor<1x384x6x6xf32>) -> tensor<1x384x6x6xf32>
    %165 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%162, %cst_38 : tensor<1x64x6x6xf32>, tensor<384x64x1x1xf32>) outs(%164 : tensor<1x384x6x6xf32>) -> tensor<1x384x6x6xf32>
    %166 = tensor.empty() : tensor<384xf32>
    %167 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_36 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<384xf32>
    %168 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%167 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<384xf32>
    %expanded_193 = tensor.expand_shape %cst_37 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %expanded_194 = tensor.expand_shape %168 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %169 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%165, %expanded_193 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %170 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%169, %expanded_194 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_195 = tensor.expand_shape %cst_35 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %171 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%170, %expanded_195 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_196 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %172 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%171, %expanded_196 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %173 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%172, %cst_1 : tensor<1x384x6x6xf32>, tensor<f32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %174 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %173 : tensor<f32>, tensor<1x384x6x6xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %padded_197 = tensor.pad %174 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x384x6x6xf32> to tensor<1x384x8x8xf32>
    %collapsed_198 = tensor.collapse_shape %cst_33 [[0, 1], [2], [3]] : tensor<384x1x3x3xf32> into tensor<384x3x3xf32>
    %175 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_197, %collapsed_198 : tensor<1x384x8x8xf32>, tensor<384x3x3xf32>) outs(%164 : tensor<1x384x6x6xf32>) -> tensor<1x384x6x6xf32>
    %176 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_31 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<384xf32>
    %177 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%176 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<384xf32>
    %expanded_199 = tensor.expand_shape %cst_32 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %expanded_200 = tensor.expand_shape %177 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %178 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%175, %expanded_199 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %179 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%178, %expanded_200 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_201 = tensor.expand_shape %cst_30 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %180 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%179, %expanded_201 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_202 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%180, %expanded_202 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %182 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%181, %cst_1 : tensor<1x384x6x6xf32>, tensor<f32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %183 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %182 : tensor<f32>, tensor<1x384x6x6xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %184 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%183, %cst_28 : tensor<1x384x6x6xf32>, tensor<64x384x1x1xf32>) outs(%154 : tensor<1x64x6x6xf32>) -> tensor<1x64x6x6xf32>
    %185 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_26 : tensor<64xf32>) outs(%156 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<64xf32>
    %186 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%185 : tensor<64xf32>) outs(%156 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<64xf32>
    %expanded_203 = tensor.expand_shape %cst_27 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_204 = tensor.expand_shape %186 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %187 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%184, %expanded_203 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %188 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%187, %expanded_204 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_205 = tensor.expand_shape %cst_25 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %189 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%188, %expanded_205 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %expanded_206 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %190 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%189, %expanded_206 : tensor<1x64x6x6xf32>, tensor<64x1x1xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %191 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162, %190 : tensor<1x64x6x6xf32>, tensor<1x64x6x6xf32>) outs(%153 : tensor<1x64x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x64x6x6xf32>
    %192 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%191, %cst_23 : tensor<1x64x6x6xf32>, tensor<384x64x1x1xf32>) outs(%164 : tensor<1x384x6x6xf32>) -> tensor<1x384x6x6xf32>
    %193 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_21 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<384xf32>
    %194 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%193 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<384xf32>
    %expanded_207 = tensor.expand_shape %cst_22 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %expanded_208 = tensor.expand_shape %194 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %195 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%192, %expanded_207 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %196 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%195, %expanded_208 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_209 = tensor.expand_shape %cst_20 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %197 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196, %expanded_209 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_210 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %198 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%197, %expanded_210 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %199 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%198, %cst_1 : tensor<1x384x6x6xf32>, tensor<f32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %200 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %199 : tensor<f32>, tensor<1x384x6x6xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %padded_211 = tensor.pad %200 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x384x6x6xf32> to tensor<1x384x8x8xf32>
    %collapsed_212 = tensor.collapse_shape %cst_18 [[0, 1], [2], [3]] : tensor<384x1x3x3xf32> into tensor<384x3x3xf32>
    %201 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_211, %collapsed_212 : tensor<1x384x8x8xf32>, tensor<384x3x3xf32>) outs(%164 : tensor<1x384x6x6xf32>) -> tensor<1x384x6x6xf32>
    %202 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_16 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<384xf32>
    %203 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%202 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<384xf32>
    %expanded_213 = tensor.expand_shape %cst_17 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %expanded_214 = tensor.expand_shape %203 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%201, %expanded_213 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%204, %expanded_214 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_215 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %206 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%205, %expanded_215 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_216 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %207 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%206, %expanded_216 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %208 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%207, %cst_1 : tensor<1x384x6x6xf32>, tensor<f32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %209 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %208 : tensor<f32>, tensor<1x384x6x6xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %210 = tensor.empty() : tensor<1x96x6x6xf32>
    %211 = linalg.fill ins(%cst : f32) outs(%210 : tensor<1x96x6x6xf32>) -> tensor<1x96x6x6xf32>
    %212 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%209, %cst_13 : tensor<1x384x6x6xf32>, tensor<96x384x1x1xf32>) outs(%211 : tensor<1x96x6x6xf32>) -> tensor<1x96x6x6xf32>
    %213 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_11 : tensor<96xf32>) outs(%15 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<96xf32>
    %214 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%213 : tensor<96xf32>) outs(%15 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<96xf32>
    %expanded_217 = tensor.expand_shape %cst_12 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %expanded_218 = tensor.expand_shape %214 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %215 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212, %expanded_217 : tensor<1x96x6x6xf32>, tensor<96x1x1xf32>) outs(%210 : tensor<1x96x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x6x6xf32>
    %216 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%215, %expanded_218 : tensor<1x96x6x6xf32>, tensor<96x1x1xf32>) outs(%210 : tensor<1x96x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x6x6xf32>
    %expanded_219 = tensor.expand_shape %cst_10 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %217 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%216, %expanded_219 : tensor<1x96x6x6xf32>, tensor<96x1x1xf32>) outs(%210 : tensor<1x96x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x6x6xf32>
    %expanded_220 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [96, 1, 1] : tensor<96xf32> into tensor<96x1x1xf32>
    %218 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%217, %expanded_220 : tensor<1x96x6x6xf32>, tensor<96x1x1xf32>) outs(%210 : tensor<1x96x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x96x6x6xf32>
    %219 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%218, %cst_8 : tensor<1x96x6x6xf32>, tensor<384x96x1x1xf32>) outs(%164 : tensor<1x384x6x6xf32>) -> tensor<1x384x6x6xf32>
    %220 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_6 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.truncf %cst_116 : f64 to f32
      %239 = arith.addf %in, %238 : f32
      linalg.yield %239 : f32
    } -> tensor<384xf32>
    %221 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%220 : tensor<384xf32>) outs(%166 : tensor<384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = math.rsqrt %in : f32
      linalg.yield %238 : f32
    } -> tensor<384xf32>
    %expanded_221 = tensor.expand_shape %cst_7 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %expanded_222 = tensor.expand_shape %221 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %222 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%219, %expanded_221 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.subf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %223 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%222, %expanded_222 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_223 = tensor.expand_shape %cst_5 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %224 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%223, %expanded_223 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.mulf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %expanded_224 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [384, 1, 1] : tensor<384xf32> into tensor<384x1x1xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%224, %expanded_224 : tensor<1x384x6x6xf32>, tensor<384x1x1xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x6x6xf32>
    %226 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%225, %cst_1 : tensor<1x384x6x6xf32>, tensor<f32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf ogt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %227 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %226 : tensor<f32>, tensor<1x384x6x6xf32>) outs(%163 : tensor<1x384x6x6xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.cmpf olt, %in, %in_226 : f32
      %239 = arith.select %238, %in, %in_226 : f32
      linalg.yield %239 : f32
    } -> tensor<1x384x6x6xf32>
    %228 = tensor.empty() : tensor<1x384x1x1xf32>
    %229 = linalg.fill ins(%cst : f32) outs(%228 : tensor<1x384x1x1xf32>) -> tensor<1x384x1x1xf32>
    %230 = linalg.generic {indexing_maps = [#map1, #map4], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%227 : tensor<1x384x6x6xf32>) outs(%229 : tensor<1x384x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.addf %in, %out : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x1x1xf32>
    %231 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%230 : tensor<1x384x1x1xf32>) outs(%228 : tensor<1x384x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %238 = arith.divf %in, %cst_120 : f32
      linalg.yield %238 : f32
    } -> tensor<1x384x1x1xf32>
    %collapsed_225 = tensor.collapse_shape %231 [[0], [1, 2, 3]] : tensor<1x384x1x1xf32> into tensor<1x384xf32>
    %232 = tensor.empty() : tensor<384x10xf32>
    %transposed = linalg.transpose ins(%cst_3 : tensor<10x384xf32>) outs(%232 : tensor<384x10xf32>) permutation = [1, 0] 
    %233 = tensor.empty() : tensor<1x10xf32>
    %234 = linalg.fill ins(%cst : f32) outs(%233 : tensor<1x10xf32>) -> tensor<1x10xf32>
    %235 = linalg.matmul ins(%collapsed_225, %transposed : tensor<1x384xf32>, tensor<384x10xf32>) outs(%234 : tensor<1x10xf32>) -> tensor<1x10xf32>
    %236 = linalg.generic {indexing_maps = [#map5, #map6], iterator_types = ["parallel", "parallel"]} ins(%cst_2 : tensor<10xf32>) outs(%233 : tensor<1x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x10xf32>
    %237 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel"]} ins(%235, %236 : tensor<1x10xf32>, tensor<1x10xf32>) outs(%233 : tensor<1x10xf32>) {
    ^bb0(%in: f32, %in_226: f32, %out: f32):
      %238 = arith.addf %in, %in_226 : f32
      linalg.yield %238 : f32
    } -> tensor<1x10xf32>
    return %237 : tensor<1x10xf32>
  }
}
