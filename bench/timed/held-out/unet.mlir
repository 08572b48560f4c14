// args: 1x3x48x48xf32
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
module {
  func.func @main(%arg0: tensor<1x3x48x48xf32>) -> tensor<1x2x48x48xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense_resource<torch_tensor_2_torch.float32> : tensor<2xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_2_16_1_1_torch.float32> : tensor<2x16x1x1xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_16_torch.float32_15> : tensor<16xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_16_torch.float32_14> : tensor<16xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_16_torch.float32_13> : tensor<16xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_16_torch.float32_12> : tensor<16xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32_1> : tensor<16x16x3x3xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_16_torch.float32_11> : tensor<16xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_16_torch.float32_10> : tensor<16xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_16_torch.float32_9> : tensor<16xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_16_torch.float32_8> : tensor<16xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_16_48_3_3_torch.float32> : tensor<16x48x3x3xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_torch.float32_15> : tensor<32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_14> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_13> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32_12> : tensor<32xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_32_32_3_3_torch.float32_1> : tensor<32x32x3x3xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_32_torch.float32_11> : tensor<32xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_32_torch.float32_10> : tensor<32xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_32_torch.float32_9> : tensor<32xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_torch.float32_8> : tensor<32xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_32_96_3_3_torch.float32> : tensor<32x96x3x3xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_64_torch.float32_7> : tensor<64xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_64_torch.float32_6> : tensor<64xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_64_torch.float32_5> : tensor<64xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_64_torch.float32_4> : tensor<64xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_64_64_3_3_torch.float32> : tensor<64x64x3x3xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_64_torch.float32_3> : tensor<64xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_64_torch.float32_2> : tensor<64xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_64_torch.float32_1> : tensor<64xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_64_torch.float32> : tensor<64xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_64_32_3_3_torch.float32> : tensor<64x32x3x3xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_32_torch.float32_7> : tensor<32xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_32_torch.float32_6> : tensor<32xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_32_torch.float32_5> : tensor<32xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_32_torch.float32_4> : tensor<32xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_32_32_3_3_torch.float32> : tensor<32x32x3x3xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_32_16_3_3_torch.float32> : tensor<32x16x3x3xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_16_torch.float32_7> : tensor<16xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_16_torch.float32_6> : tensor<16xf32>
    %cst_45 = arith.constant dense_resource<torch_tensor_16_torch.float32_5> : tensor<16xf32>
    %cst_46 = arith.constant dense_resource<torch_tensor_16_torch.float32_4> : tensor<16xf32>
    %cst_47 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32> : tensor<16x16x3x3xf32>
    %cst_48 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_49 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_50 = arith.constant 1.000000e-05 : f64
    %cst_51 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_52 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_53 = arith.constant dense_resource<torch_tensor_16_3_3_3_torch.float32> : tensor<16x3x3x3xf32>
    %cst_54 = arith.constant 2.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %cst_55 = arith.constant 1.100000e+01 : f32
    %cst_56 = arith.constant 2.300000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x3x48x48xf32> to tensor<1x3x50x50xf32>
    %0 = tensor.empty() : tensor<1x16x48x48xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x16x48x48xf32>) -> tensor<1x16x48x48xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %cst_53 : tensor<1x3x50x50xf32>, tensor<16x3x3x3xf32>) outs(%1 : tensor<1x16x48x48xf32>) -> tensor<1x16x48x48xf32>
    %3 = tensor.empty() : tensor<16xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_51 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<16xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<16xf32>
    %expanded = tensor.expand_shape %cst_52 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_57 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_57 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_58 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_58 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_59 = tensor.expand_shape %cst_48 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_59 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<1x16x48x48xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x16x48x48xf32>
    %padded_60 = tensor.pad %10 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x48x48xf32> to tensor<1x16x50x50xf32>
    %11 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_60, %cst_47 : tensor<1x16x50x50xf32>, tensor<16x16x3x3xf32>) outs(%1 : tensor<1x16x48x48xf32>) -> tensor<1x16x48x48xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_45 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<16xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%12 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<16xf32>
    %expanded_61 = tensor.expand_shape %cst_46 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_62 = tensor.expand_shape %13 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %expanded_61 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %expanded_62 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_63 = tensor.expand_shape %cst_44 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %16 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15, %expanded_63 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_64 = tensor.expand_shape %cst_43 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%16, %expanded_64 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17 : tensor<1x16x48x48xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x16x48x48xf32>
    %19 = tensor.empty() : tensor<1x16x24x24xf32>
    %20 = linalg.fill ins(%cst_0 : f32) outs(%19 : tensor<1x16x24x24xf32>) -> tensor<1x16x24x24xf32>
    %21 = tensor.empty() : tensor<2x2xf32>
    %22 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%18, %21 : tensor<1x16x48x48xf32>, tensor<2x2xf32>) outs(%20 : tensor<1x16x24x24xf32>) -> tensor<1x16x24x24xf32>
    %padded_65 = tensor.pad %22 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x24x24xf32> to tensor<1x16x26x26xf32>
    %23 = tensor.empty() : tensor<1x32x24x24xf32>
    %24 = linalg.fill ins(%cst : f32) outs(%23 : tensor<1x32x24x24xf32>) -> tensor<1x32x24x24xf32>
    %25 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_65, %cst_42 : tensor<1x16x26x26xf32>, tensor<32x16x3x3xf32>) outs(%24 : tensor<1x32x24x24xf32>) -> tensor<1x32x24x24xf32>
    %26 = tensor.empty() : tensor<32xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_40 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<32xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%27 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<32xf32>
    %expanded_66 = tensor.expand_shape %cst_41 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_67 = tensor.expand_shape %28 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%25, %expanded_66 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29, %expanded_67 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_68 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %expanded_68 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_69 = tensor.expand_shape %cst_38 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %expanded_69 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<1x32x24x24xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x32x24x24xf32>
    %padded_70 = tensor.pad %33 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x32x24x24xf32> to tensor<1x32x26x26xf32>
    %34 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_70, %cst_37 : tensor<1x32x26x26xf32>, tensor<32x32x3x3xf32>) outs(%24 : tensor<1x32x24x24xf32>) -> tensor<1x32x24x24xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_35 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<32xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%35 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<32xf32>
    %expanded_71 = tensor.expand_shape %cst_36 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_72 = tensor.expand_shape %36 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %37 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34, %expanded_71 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37, %expanded_72 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_73 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %expanded_73 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_74 = tensor.expand_shape %cst_33 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_74 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40 : tensor<1x32x24x24xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x32x24x24xf32>
    %42 = tensor.empty() : tensor<1x32x12x12xf32>
    %43 = linalg.fill ins(%cst_0 : f32) outs(%42 : tensor<1x32x12x12xf32>) -> tensor<1x32x12x12xf32>
    %44 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%41, %21 : tensor<1x32x24x24xf32>, tensor<2x2xf32>) outs(%43 : tensor<1x32x12x12xf32>) -> tensor<1x32x12x12xf32>
    %padded_75 = tensor.pad %44 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x32x12x12xf32> to tensor<1x32x14x14xf32>
    %45 = tensor.empty() : tensor<1x64x12x12xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<1x64x12x12xf32>) -> tensor<1x64x12x12xf32>
    %47 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_75, %cst_32 : tensor<1x32x14x14xf32>, tensor<64x32x3x3xf32>) outs(%46 : tensor<1x64x12x12xf32>) -> tensor<1x64x12x12xf32>
    %48 = tensor.empty() : tensor<64xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_30 : tensor<64xf32>) outs(%48 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<64xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%49 : tensor<64xf32>) outs(%48 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<64xf32>
    %expanded_76 = tensor.expand_shape %cst_31 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_77 = tensor.expand_shape %50 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %51 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %expanded_76 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %52 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %expanded_77 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_78 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %53 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %expanded_78 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_79 = tensor.expand_shape %cst_28 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %54 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %expanded_79 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %55 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54 : tensor<1x64x12x12xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x64x12x12xf32>
    %padded_80 = tensor.pad %55 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x12x12xf32> to tensor<1x64x14x14xf32>
    %56 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_80, %cst_27 : tensor<1x64x14x14xf32>, tensor<64x64x3x3xf32>) outs(%46 : tensor<1x64x12x12xf32>) -> tensor<1x64x12x12xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_25 : tensor<64xf32>) outs(%48 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<64xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%57 : tensor<64xf32>) outs(%48 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<64xf32>
    %expanded_81 = tensor.expand_shape %cst_26 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_82 = tensor.expand_shape %58 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %59 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56, %expanded_81 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %expanded_82 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_83 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %61 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %expanded_83 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %expanded_84 = tensor.expand_shape %cst_23 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %62 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %expanded_84 : tensor<1x64x12x12xf32>, tensor<64x1x1xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x64x12x12xf32>
    %63 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62 : tensor<1x64x12x12xf32>) outs(%45 : tensor<1x64x12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x64x12x12xf32>
    %64 = tensor.empty() : tensor<1x64x24x24xf32>
    %65 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%64 : tensor<1x64x24x24xf32>) {
    ^bb0(%out: f32):
      %102 = linalg.index 1 : index
      %103 = linalg.index 2 : index
      %104 = linalg.index 3 : index
      %105 = arith.index_cast %103 : index to i64
      %106 = arith.sitofp %105 : i64 to f32
      %107 = arith.divf %106, %cst_54 : f32
      %108 = math.floor %107 : f32
      %109 = arith.maximumf %108, %cst : f32
      %110 = arith.minimumf %109, %cst_55 : f32
      %111 = arith.fptosi %110 : f32 to i64
      %112 = arith.index_cast %111 : i64 to index
      %113 = arith.index_cast %104 : index to i64
      %114 = arith.sitofp %113 : i64 to f32
      %115 = arith.divf %114, %cst_54 : f32
      %116 = math.floor %115 : f32
      %117 = arith.maximumf %116, %cst : f32
      %118 = arith.minimumf %117, %cst_55 : f32
      %119 = arith.fptosi %118 : f32 to i64
      %120 = arith.index_cast %119 : i64 to index
      %extracted = tensor.extract %63[%c0, %102, %112, %120] : tensor<1x64x12x12xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x64x24x24xf32>
    %concat = tensor.concat dim(1) %41, %65 : (tensor<1x32x24x24xf32>, tensor<1x64x24x24xf32>) -> tensor<1x96x24x24xf32>
    %padded_85 = tensor.pad %concat low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x96x24x24xf32> to tensor<1x96x26x26xf32>
    %66 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_85, %cst_22 : tensor<1x96x26x26xf32>, tensor<32x96x3x3xf32>) outs(%24 : tensor<1x32x24x24xf32>) -> tensor<1x32x24x24xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_20 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<32xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%67 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<32xf32>
    %expanded_86 = tensor.expand_shape %cst_21 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_87 = tensor.expand_shape %68 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %69 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %expanded_86 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %70 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69, %expanded_87 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_88 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %71 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%70, %expanded_88 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_89 = tensor.expand_shape %cst_18 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_89 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72 : tensor<1x32x24x24xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x32x24x24xf32>
    %padded_90 = tensor.pad %73 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x32x24x24xf32> to tensor<1x32x26x26xf32>
    %74 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_90, %cst_17 : tensor<1x32x26x26xf32>, tensor<32x32x3x3xf32>) outs(%24 : tensor<1x32x24x24xf32>) -> tensor<1x32x24x24xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_15 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<32xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%75 : tensor<32xf32>) outs(%26 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<32xf32>
    %expanded_91 = tensor.expand_shape %cst_16 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_92 = tensor.expand_shape %76 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %expanded_91 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77, %expanded_92 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_93 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %expanded_93 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %expanded_94 = tensor.expand_shape %cst_13 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79, %expanded_94 : tensor<1x32x24x24xf32>, tensor<32x1x1xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x32x24x24xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80 : tensor<1x32x24x24xf32>) outs(%23 : tensor<1x32x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x32x24x24xf32>
    %82 = tensor.empty() : tensor<1x32x48x48xf32>
    %83 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%82 : tensor<1x32x48x48xf32>) {
    ^bb0(%out: f32):
      %102 = linalg.index 1 : index
      %103 = linalg.index 2 : index
      %104 = linalg.index 3 : index
      %105 = arith.index_cast %103 : index to i64
      %106 = arith.sitofp %105 : i64 to f32
      %107 = arith.divf %106, %cst_54 : f32
      %108 = math.floor %107 : f32
      %109 = arith.maximumf %108, %cst : f32
      %110 = arith.minimumf %109, %cst_56 : f32
      %111 = arith.fptosi %110 : f32 to i64
      %112 = arith.index_cast %111 : i64 to index
      %113 = arith.index_cast %104 : index to i64
      %114 = arith.sitofp %113 : i64 to f32
      %115 = arith.divf %114, %cst_54 : f32
      %116 = math.floor %115 : f32
      %117 = arith.maximumf %116, %cst : f32
      %118 = arith.minimumf %117, %cst_56 : f32
      %119 = arith.fptosi %118 : f32 to i64
      %120 = arith.index_cast %119 : i64 to index
      %extracted = tensor.extract %81[%c0, %102, %112, %120] : tensor<1x32x24x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x32x48x48xf32>
    %concat_95 = tensor.concat dim(1) %18, %83 : (tensor<1x16x48x48xf32>, tensor<1x32x48x48xf32>) -> tensor<1x48x48x48xf32>
    %padded_96 = tensor.pad %concat_95 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x48x48x48xf32> to tensor<1x48x50x50xf32>
    %84 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_96, %cst_12 : tensor<1x48x50x50xf32>, tensor<16x48x3x3xf32>) outs(%1 : tensor<1x16x48x48xf32>) -> tensor<1x16x48x48xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_10 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<16xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%85 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<16xf32>
    %expanded_97 = tensor.expand_shape %cst_11 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_98 = tensor.expand_shape %86 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84, %expanded_97 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%87, %expanded_98 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_99 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %expanded_99 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_100 = tensor.expand_shape %cst_8 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %expanded_100 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%90 : tensor<1x16x48x48xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x16x48x48xf32>
    %padded_101 = tensor.pad %91 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x48x48xf32> to tensor<1x16x50x50xf32>
    %92 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_101, %cst_7 : tensor<1x16x50x50xf32>, tensor<16x16x3x3xf32>) outs(%1 : tensor<1x16x48x48xf32>) -> tensor<1x16x48x48xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_5 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.truncf %cst_50 : f64 to f32
      %103 = arith.addf %in, %102 : f32
      linalg.yield %103 : f32
    } -> tensor<16xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%93 : tensor<16xf32>) outs(%3 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = math.rsqrt %in : f32
      linalg.yield %102 : f32
    } -> tensor<16xf32>
    %expanded_102 = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_103 = tensor.expand_shape %94 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%92, %expanded_102 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.subf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%95, %expanded_103 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_104 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %expanded_104 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.mulf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %expanded_105 = tensor.expand_shape %cst_3 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%97, %expanded_105 : tensor<1x16x48x48xf32>, tensor<16x1x1xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %in_106: f32, %out: f32):
      %102 = arith.addf %in, %in_106 : f32
      linalg.yield %102 : f32
    } -> tensor<1x16x48x48xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98 : tensor<1x16x48x48xf32>) outs(%0 : tensor<1x16x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %102 = arith.cmpf ugt, %in, %cst : f32
      %103 = arith.select %102, %in, %cst : f32
      linalg.yield %103 : f32
    } -> tensor<1x16x48x48xf32>
    %100 = tensor.empty() : tensor<1x2x48x48xf32>
    %broadcasted = linalg.broadcast ins(%cst_1 : tensor<2xf32>) outs(%100 : tensor<1x2x48x48xf32>) dimensions = [0, 2, 3] 
    %101 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%99, %cst_2 : tensor<1x16x48x48xf32>, tensor<2x16x1x1xf32>) outs(%broadcasted : tensor<1x2x48x48xf32>) -> tensor<1x2x48x48xf32>
    return %101 : tensor<1x2x48x48xf32>
  }
}
