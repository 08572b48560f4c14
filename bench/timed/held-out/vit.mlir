// args: 1x3x128x128xf32
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map8 = affine_map<(d0, d1) -> (d0, d1)>
#map9 = affine_map<(d0, d1) -> (d1)>
module @module {
  util.global private @__auto.constant_192_3_16_16_torch.float32 = dense_resource<__auto.constant_192_3_16_16_torch.float32> : tensor<192x3x16x16xf32>
  util.global private @__auto.constant_1_65_192_torch.float32 = dense_resource<__auto.constant_1_65_192_torch.float32> : tensor<1x65x192xf32>
  util.global private @__auto.constant_576_192_torch.float32 = dense_resource<__auto.constant_576_192_torch.float32> : tensor<576x192xf32>
  util.global private @__auto.constant_192_192_torch.float32 = dense_resource<__auto.constant_192_192_torch.float32> : tensor<192x192xf32>
  util.global private @__auto.constant_768_192_torch.float32 = dense_resource<__auto.constant_768_192_torch.float32> : tensor<768x192xf32>
  util.global private @__auto.constant_192_768_torch.float32 = dense_resource<__auto.constant_192_768_torch.float32> : tensor<192x768xf32>
  util.global private @__auto.constant_576_192_torch.float32$1 = dense_resource<__auto.constant_576_192_torch.float32$1> : tensor<576x192xf32>
  util.global private @__auto.constant_192_192_torch.float32$1 = dense_resource<__auto.constant_192_192_torch.float32$1> : tensor<192x192xf32>
  util.global private @__auto.constant_768_192_torch.float32$1 = dense_resource<__auto.constant_768_192_torch.float32$1> : tensor<768x192xf32>
  util.global private @__auto.constant_192_768_torch.float32$1 = dense_resource<__auto.constant_192_768_torch.float32$1> : tensor<192x768xf32>
  util.global private @__auto.constant_576_192_torch.float32$2 = dense_resource<__auto.constant_576_192_torch.float32$2> : tensor<576x192xf32>
  util.global private @__auto.constant_192_192_torch.float32$2 = dense_resource<__auto.constant_192_192_torch.float32$2> : tensor<192x192xf32>
  util.global private @__auto.constant_768_192_torch.float32$2 = dense_resource<__auto.constant_768_192_torch.float32$2> : tensor<768x192xf32>
  util.global private @__auto.constant_192_768_torch.float32$2 = dense_resource<__auto.constant_192_768_torch.float32$2> : tensor<192x768xf32>
  util.global private @__auto.constant_10_192_torch.float32 = dense_resource<__auto.constant_10_192_torch.float32> : tensor<10x192xf32>
  util.func public @main$async(%arg0: !hal.buffer_view, %arg1: !hal.fence, %arg2: !hal.fence) -> !hal.buffer_view attributes {inlining_policy = #util.inline.never, iree.abi.model = "coarse-fences", iree.abi.stub} {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.41421354 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense_resource<torch_tensor_10_torch.float32> : tensor<10xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_192_torch.float32_20> : tensor<192xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_192_torch.float32_19> : tensor<192xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_192_torch.float32_18> : tensor<192xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_768_torch.float32_2> : tensor<768xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_192_torch.float32_17> : tensor<192xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_192_torch.float32_16> : tensor<192xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_192_torch.float32_15> : tensor<192xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_576_torch.float32_2> : tensor<576xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_192_torch.float32_14> : tensor<192xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_192_torch.float32_13> : tensor<192xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_192_torch.float32_12> : tensor<192xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_768_torch.float32_1> : tensor<768xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_192_torch.float32_11> : tensor<192xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_192_torch.float32_10> : tensor<192xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_192_torch.float32_9> : tensor<192xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_576_torch.float32_1> : tensor<576xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_192_torch.float32_8> : tensor<192xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_192_torch.float32_7> : tensor<192xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_192_torch.float32_6> : tensor<192xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_768_torch.float32> : tensor<768xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_192_torch.float32_5> : tensor<192xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_192_torch.float32_4> : tensor<192xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_192_torch.float32_3> : tensor<192xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_576_torch.float32> : tensor<576xf32>
    %cst_29 = arith.constant 1.000000e-05 : f64
    %cst_30 = arith.constant dense_resource<torch_tensor_192_torch.float32_2> : tensor<192xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_192_torch.float32_1> : tensor<192xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_192_torch.float32> : tensor<192xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_1_1_192_torch.float32> : tensor<1x1x192xf32>
    %cst_34 = arith.constant 1.920000e+02 : f32
    %cst_35 = arith.constant 1.250000e-01 : f32
    %0 = hal.tensor.import wait(%arg1) => %arg0 : !hal.buffer_view -> tensor<1x3x128x128xf32>
    %__auto.constant_192_3_16_16_torch.float32 = util.global.load @__auto.constant_192_3_16_16_torch.float32 : tensor<192x3x16x16xf32>
    %1 = tensor.empty() : tensor<1x192x8x8xf32>
    %broadcasted = linalg.broadcast ins(%cst_32 : tensor<192xf32>) outs(%1 : tensor<1x192x8x8xf32>) dimensions = [0, 2, 3] 
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<16> : vector<2xi64>} ins(%0, %__auto.constant_192_3_16_16_torch.float32 : tensor<1x3x128x128xf32>, tensor<192x3x16x16xf32>) outs(%broadcasted : tensor<1x192x8x8xf32>) -> tensor<1x192x8x8xf32>
    %collapsed = tensor.collapse_shape %2 [[0], [1], [2, 3]] : tensor<1x192x8x8xf32> into tensor<1x192x64xf32>
    %3 = tensor.empty() : tensor<1x64x192xf32>
    %transposed = linalg.transpose ins(%collapsed : tensor<1x192x64xf32>) outs(%3 : tensor<1x64x192xf32>) permutation = [0, 2, 1] 
    %concat = tensor.concat dim(1) %cst_33, %transposed : (tensor<1x1x192xf32>, tensor<1x64x192xf32>) -> tensor<1x65x192xf32>
    %__auto.constant_1_65_192_torch.float32 = util.global.load @__auto.constant_1_65_192_torch.float32 : tensor<1x65x192xf32>
    %4 = tensor.empty() : tensor<1x65x192xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat, %__auto.constant_1_65_192_torch.float32 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %6 = tensor.empty() : tensor<1x65x1xf32>
    %7 = linalg.fill ins(%cst : f32) outs(%6 : tensor<1x65x1xf32>) -> tensor<1x65x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%5 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_36 = tensor.collapse_shape %9 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_36 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %10 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %11 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%12 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.truncf %cst_29 : f64 to f32
      %203 = arith.addf %in, %202 : f32
      linalg.yield %203 : f32
    } -> tensor<1x65x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.rsqrt %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_37 = tensor.collapse_shape %16 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %17 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_37 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %17 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %cst_31 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %cst_30 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %__auto.constant_576_192_torch.float32 = util.global.load @__auto.constant_576_192_torch.float32 : tensor<576x192xf32>
    %21 = tensor.empty() : tensor<192x576xf32>
    %transposed_38 = linalg.transpose ins(%__auto.constant_576_192_torch.float32 : tensor<576x192xf32>) outs(%21 : tensor<192x576xf32>) permutation = [1, 0] 
    %22 = tensor.empty() : tensor<1x192x576xf32>
    %23 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_38 : tensor<192x576xf32>) outs(%22 : tensor<1x192x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x576xf32>
    %24 = tensor.empty() : tensor<1x65x576xf32>
    %25 = linalg.fill ins(%cst : f32) outs(%24 : tensor<1x65x576xf32>) -> tensor<1x65x576xf32>
    %26 = linalg.batch_matmul ins(%20, %23 : tensor<1x65x192xf32>, tensor<1x192x576xf32>) outs(%25 : tensor<1x65x576xf32>) -> tensor<1x65x576xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %cst_28 : tensor<1x65x576xf32>, tensor<576xf32>) outs(%24 : tensor<1x65x576xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x576xf32>
    %expanded = tensor.expand_shape %27 [[0], [1], [2, 3, 4]] output_shape [1, 65, 3, 3, 64] : tensor<1x65x576xf32> into tensor<1x65x3x3x64xf32>
    %28 = tensor.empty() : tensor<3x1x3x65x64xf32>
    %transposed_39 = linalg.transpose ins(%expanded : tensor<1x65x3x3x64xf32>) outs(%28 : tensor<3x1x3x65x64xf32>) permutation = [2, 0, 3, 1, 4] 
    %extracted_slice = tensor.extract_slice %transposed_39[0, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %extracted_slice_40 = tensor.extract_slice %transposed_39[1, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %extracted_slice_41 = tensor.extract_slice %transposed_39[2, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %collapsed_42 = tensor.collapse_shape %extracted_slice_40 [[0, 1], [2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<1x3x65x64xf32>
    %29 = tensor.empty() : tensor<1x3x64x65xf32>
    %transposed_43 = linalg.transpose ins(%collapsed_42 : tensor<1x3x65x64xf32>) outs(%29 : tensor<1x3x64x65xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_44 = tensor.collapse_shape %extracted_slice [[0, 1, 2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<3x65x64xf32>
    %collapsed_45 = tensor.collapse_shape %transposed_43 [[0, 1], [2], [3]] : tensor<1x3x64x65xf32> into tensor<3x64x65xf32>
    %30 = tensor.empty() : tensor<3x65x65xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%30 : tensor<3x65x65xf32>) -> tensor<3x65x65xf32>
    %32 = linalg.batch_matmul ins(%collapsed_44, %collapsed_45 : tensor<3x65x64xf32>, tensor<3x64x65xf32>) outs(%31 : tensor<3x65x65xf32>) -> tensor<3x65x65xf32>
    %expanded_46 = tensor.expand_shape %32 [[0, 1], [2], [3]] output_shape [1, 3, 65, 65] : tensor<3x65x65xf32> into tensor<1x3x65x65xf32>
    %33 = tensor.empty() : tensor<1x3x65x65xf32>
    %34 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_46 : tensor<1x3x65x65xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.mulf %in, %cst_35 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %35 = tensor.empty() : tensor<1x3x65xi64>
    %36 = linalg.fill ins(%c0_i64 : i64) outs(%35 : tensor<1x3x65xi64>) -> tensor<1x3x65xi64>
    %37 = tensor.empty() : tensor<1x3x65xf32>
    %38 = linalg.fill ins(%cst_0 : f32) outs(%37 : tensor<1x3x65xf32>) -> tensor<1x3x65xf32>
    %39:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%34 : tensor<1x3x65x65xf32>) outs(%38, %36 : tensor<1x3x65xf32>, tensor<1x3x65xi64>) {
    ^bb0(%in: f32, %out: f32, %out_111: i64):
      %202 = linalg.index 3 : index
      %203 = arith.index_cast %202 : index to i64
      %204 = arith.maximumf %in, %out : f32
      %205 = arith.cmpf ogt, %in, %out : f32
      %206 = arith.select %205, %203, %out_111 : i64
      linalg.yield %204, %206 : f32, i64
    } -> (tensor<1x3x65xf32>, tensor<1x3x65xi64>)
    %expanded_47 = tensor.expand_shape %39#0 [[0], [1], [2, 3]] output_shape [1, 3, 65, 1] : tensor<1x3x65xf32> into tensor<1x3x65x1xf32>
    %40 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34, %expanded_47 : tensor<1x3x65x65xf32>, tensor<1x3x65x1xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %41 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40 : tensor<1x3x65x65xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.exp %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %42 = tensor.empty() : tensor<1x3x65x1xf32>
    %43 = linalg.fill ins(%cst : f32) outs(%42 : tensor<1x3x65x1xf32>) -> tensor<1x3x65x1xf32>
    %44 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%41 : tensor<1x3x65x65xf32>) outs(%43 : tensor<1x3x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x1xf32>
    %45 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %44 : tensor<1x3x65x65xf32>, tensor<1x3x65x1xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.divf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %collapsed_48 = tensor.collapse_shape %45 [[0, 1], [2], [3]] : tensor<1x3x65x65xf32> into tensor<3x65x65xf32>
    %collapsed_49 = tensor.collapse_shape %extracted_slice_41 [[0, 1, 2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<3x65x64xf32>
    %46 = tensor.empty() : tensor<3x65x64xf32>
    %47 = linalg.fill ins(%cst : f32) outs(%46 : tensor<3x65x64xf32>) -> tensor<3x65x64xf32>
    %48 = linalg.batch_matmul ins(%collapsed_48, %collapsed_49 : tensor<3x65x65xf32>, tensor<3x65x64xf32>) outs(%47 : tensor<3x65x64xf32>) -> tensor<3x65x64xf32>
    %expanded_50 = tensor.expand_shape %48 [[0, 1], [2], [3]] output_shape [1, 3, 65, 64] : tensor<3x65x64xf32> into tensor<1x3x65x64xf32>
    %49 = tensor.empty() : tensor<1x65x3x64xf32>
    %transposed_51 = linalg.transpose ins(%expanded_50 : tensor<1x3x65x64xf32>) outs(%49 : tensor<1x65x3x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_52 = tensor.collapse_shape %transposed_51 [[0], [1], [2, 3]] : tensor<1x65x3x64xf32> into tensor<1x65x192xf32>
    %__auto.constant_192_192_torch.float32 = util.global.load @__auto.constant_192_192_torch.float32 : tensor<192x192xf32>
    %50 = tensor.empty() : tensor<192x192xf32>
    %transposed_53 = linalg.transpose ins(%__auto.constant_192_192_torch.float32 : tensor<192x192xf32>) outs(%50 : tensor<192x192xf32>) permutation = [1, 0] 
    %51 = tensor.empty() : tensor<1x192x192xf32>
    %52 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_53 : tensor<192x192xf32>) outs(%51 : tensor<1x192x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x192xf32>
    %53 = linalg.fill ins(%cst : f32) outs(%4 : tensor<1x65x192xf32>) -> tensor<1x65x192xf32>
    %54 = linalg.batch_matmul ins(%collapsed_52, %52 : tensor<1x65x192xf32>, tensor<1x192x192xf32>) outs(%53 : tensor<1x65x192xf32>) -> tensor<1x65x192xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54, %cst_27 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %55 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%56 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_54 = tensor.collapse_shape %58 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %59 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_54 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56, %59 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60, %60 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%61 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.truncf %cst_29 : f64 to f32
      %203 = arith.addf %in, %202 : f32
      linalg.yield %203 : f32
    } -> tensor<1x65x1xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.rsqrt %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_55 = tensor.collapse_shape %65 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %66 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_55 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60, %66 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67, %cst_26 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %cst_25 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %__auto.constant_768_192_torch.float32 = util.global.load @__auto.constant_768_192_torch.float32 : tensor<768x192xf32>
    %70 = tensor.empty() : tensor<192x768xf32>
    %transposed_56 = linalg.transpose ins(%__auto.constant_768_192_torch.float32 : tensor<768x192xf32>) outs(%70 : tensor<192x768xf32>) permutation = [1, 0] 
    %71 = tensor.empty() : tensor<1x192x768xf32>
    %72 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_56 : tensor<192x768xf32>) outs(%71 : tensor<1x192x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x768xf32>
    %73 = tensor.empty() : tensor<1x65x768xf32>
    %74 = linalg.fill ins(%cst : f32) outs(%73 : tensor<1x65x768xf32>) -> tensor<1x65x768xf32>
    %75 = linalg.batch_matmul ins(%69, %72 : tensor<1x65x192xf32>, tensor<1x192x768xf32>) outs(%74 : tensor<1x65x768xf32>) -> tensor<1x65x768xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %cst_24 : tensor<1x65x768xf32>, tensor<768xf32>) outs(%73 : tensor<1x65x768xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x768xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<1x65x768xf32>) outs(%73 : tensor<1x65x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_1 : f32
      %203 = math.erf %202 : f32
      %204 = arith.addf %203, %cst_2 : f32
      %205 = arith.mulf %204, %cst_3 : f32
      %206 = arith.mulf %in, %205 : f32
      linalg.yield %206 : f32
    } -> tensor<1x65x768xf32>
    %__auto.constant_192_768_torch.float32 = util.global.load @__auto.constant_192_768_torch.float32 : tensor<192x768xf32>
    %78 = tensor.empty() : tensor<768x192xf32>
    %transposed_57 = linalg.transpose ins(%__auto.constant_192_768_torch.float32 : tensor<192x768xf32>) outs(%78 : tensor<768x192xf32>) permutation = [1, 0] 
    %79 = tensor.empty() : tensor<1x768x192xf32>
    %80 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_57 : tensor<768x192xf32>) outs(%79 : tensor<1x768x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x768x192xf32>
    %81 = linalg.batch_matmul ins(%77, %80 : tensor<1x65x768xf32>, tensor<1x768x192xf32>) outs(%53 : tensor<1x65x192xf32>) -> tensor<1x65x192xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81, %cst_23 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %83 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56, %82 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%83 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_58 = tensor.collapse_shape %85 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %86 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_58 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83, %86 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %87 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%88 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.truncf %cst_29 : f64 to f32
      %203 = arith.addf %in, %202 : f32
      linalg.yield %203 : f32
    } -> tensor<1x65x1xf32>
    %92 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.rsqrt %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_59 = tensor.collapse_shape %92 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %93 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_59 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %93 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %cst_22 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %cst_21 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %__auto.constant_576_192_torch.float32$1 = util.global.load @__auto.constant_576_192_torch.float32$1 : tensor<576x192xf32>
    %transposed_60 = linalg.transpose ins(%__auto.constant_576_192_torch.float32$1 : tensor<576x192xf32>) outs(%21 : tensor<192x576xf32>) permutation = [1, 0] 
    %97 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_60 : tensor<192x576xf32>) outs(%22 : tensor<1x192x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x576xf32>
    %98 = linalg.batch_matmul ins(%96, %97 : tensor<1x65x192xf32>, tensor<1x192x576xf32>) outs(%25 : tensor<1x65x576xf32>) -> tensor<1x65x576xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98, %cst_20 : tensor<1x65x576xf32>, tensor<576xf32>) outs(%24 : tensor<1x65x576xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x576xf32>
    %expanded_61 = tensor.expand_shape %99 [[0], [1], [2, 3, 4]] output_shape [1, 65, 3, 3, 64] : tensor<1x65x576xf32> into tensor<1x65x3x3x64xf32>
    %transposed_62 = linalg.transpose ins(%expanded_61 : tensor<1x65x3x3x64xf32>) outs(%28 : tensor<3x1x3x65x64xf32>) permutation = [2, 0, 3, 1, 4] 
    %extracted_slice_63 = tensor.extract_slice %transposed_62[0, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %extracted_slice_64 = tensor.extract_slice %transposed_62[1, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %extracted_slice_65 = tensor.extract_slice %transposed_62[2, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %collapsed_66 = tensor.collapse_shape %extracted_slice_64 [[0, 1], [2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<1x3x65x64xf32>
    %transposed_67 = linalg.transpose ins(%collapsed_66 : tensor<1x3x65x64xf32>) outs(%29 : tensor<1x3x64x65xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_68 = tensor.collapse_shape %extracted_slice_63 [[0, 1, 2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<3x65x64xf32>
    %collapsed_69 = tensor.collapse_shape %transposed_67 [[0, 1], [2], [3]] : tensor<1x3x64x65xf32> into tensor<3x64x65xf32>
    %100 = linalg.batch_matmul ins(%collapsed_68, %collapsed_69 : tensor<3x65x64xf32>, tensor<3x64x65xf32>) outs(%31 : tensor<3x65x65xf32>) -> tensor<3x65x65xf32>
    %expanded_70 = tensor.expand_shape %100 [[0, 1], [2], [3]] output_shape [1, 3, 65, 65] : tensor<3x65x65xf32> into tensor<1x3x65x65xf32>
    %101 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_70 : tensor<1x3x65x65xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.mulf %in, %cst_35 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %102:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%101 : tensor<1x3x65x65xf32>) outs(%38, %36 : tensor<1x3x65xf32>, tensor<1x3x65xi64>) {
    ^bb0(%in: f32, %out: f32, %out_111: i64):
      %202 = linalg.index 3 : index
      %203 = arith.index_cast %202 : index to i64
      %204 = arith.maximumf %in, %out : f32
      %205 = arith.cmpf ogt, %in, %out : f32
      %206 = arith.select %205, %203, %out_111 : i64
      linalg.yield %204, %206 : f32, i64
    } -> (tensor<1x3x65xf32>, tensor<1x3x65xi64>)
    %expanded_71 = tensor.expand_shape %102#0 [[0], [1], [2, 3]] output_shape [1, 3, 65, 1] : tensor<1x3x65xf32> into tensor<1x3x65x1xf32>
    %103 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101, %expanded_71 : tensor<1x3x65x65xf32>, tensor<1x3x65x1xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %104 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103 : tensor<1x3x65x65xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.exp %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %105 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%104 : tensor<1x3x65x65xf32>) outs(%43 : tensor<1x3x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x1xf32>
    %106 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%104, %105 : tensor<1x3x65x65xf32>, tensor<1x3x65x1xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.divf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %collapsed_72 = tensor.collapse_shape %106 [[0, 1], [2], [3]] : tensor<1x3x65x65xf32> into tensor<3x65x65xf32>
    %collapsed_73 = tensor.collapse_shape %extracted_slice_65 [[0, 1, 2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<3x65x64xf32>
    %107 = linalg.batch_matmul ins(%collapsed_72, %collapsed_73 : tensor<3x65x65xf32>, tensor<3x65x64xf32>) outs(%47 : tensor<3x65x64xf32>) -> tensor<3x65x64xf32>
    %expanded_74 = tensor.expand_shape %107 [[0, 1], [2], [3]] output_shape [1, 3, 65, 64] : tensor<3x65x64xf32> into tensor<1x3x65x64xf32>
    %transposed_75 = linalg.transpose ins(%expanded_74 : tensor<1x3x65x64xf32>) outs(%49 : tensor<1x65x3x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_76 = tensor.collapse_shape %transposed_75 [[0], [1], [2, 3]] : tensor<1x65x3x64xf32> into tensor<1x65x192xf32>
    %__auto.constant_192_192_torch.float32$1 = util.global.load @__auto.constant_192_192_torch.float32$1 : tensor<192x192xf32>
    %transposed_77 = linalg.transpose ins(%__auto.constant_192_192_torch.float32$1 : tensor<192x192xf32>) outs(%50 : tensor<192x192xf32>) permutation = [1, 0] 
    %108 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_77 : tensor<192x192xf32>) outs(%51 : tensor<1x192x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x192xf32>
    %109 = linalg.batch_matmul ins(%collapsed_76, %108 : tensor<1x65x192xf32>, tensor<1x192x192xf32>) outs(%53 : tensor<1x65x192xf32>) -> tensor<1x65x192xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %cst_19 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %111 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83, %110 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %112 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%111 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%112 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_78 = tensor.collapse_shape %113 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %114 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_78 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %114 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %115 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%116 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %119 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.truncf %cst_29 : f64 to f32
      %203 = arith.addf %in, %202 : f32
      linalg.yield %203 : f32
    } -> tensor<1x65x1xf32>
    %120 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%119 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.rsqrt %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_79 = tensor.collapse_shape %120 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %121 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_79 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %122 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %121 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122, %cst_18 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %124 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %cst_17 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %__auto.constant_768_192_torch.float32$1 = util.global.load @__auto.constant_768_192_torch.float32$1 : tensor<768x192xf32>
    %transposed_80 = linalg.transpose ins(%__auto.constant_768_192_torch.float32$1 : tensor<768x192xf32>) outs(%70 : tensor<192x768xf32>) permutation = [1, 0] 
    %125 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_80 : tensor<192x768xf32>) outs(%71 : tensor<1x192x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x768xf32>
    %126 = linalg.batch_matmul ins(%124, %125 : tensor<1x65x192xf32>, tensor<1x192x768xf32>) outs(%74 : tensor<1x65x768xf32>) -> tensor<1x65x768xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %cst_16 : tensor<1x65x768xf32>, tensor<768xf32>) outs(%73 : tensor<1x65x768xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x768xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<1x65x768xf32>) outs(%73 : tensor<1x65x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_1 : f32
      %203 = math.erf %202 : f32
      %204 = arith.addf %203, %cst_2 : f32
      %205 = arith.mulf %204, %cst_3 : f32
      %206 = arith.mulf %in, %205 : f32
      linalg.yield %206 : f32
    } -> tensor<1x65x768xf32>
    %__auto.constant_192_768_torch.float32$1 = util.global.load @__auto.constant_192_768_torch.float32$1 : tensor<192x768xf32>
    %transposed_81 = linalg.transpose ins(%__auto.constant_192_768_torch.float32$1 : tensor<192x768xf32>) outs(%78 : tensor<768x192xf32>) permutation = [1, 0] 
    %129 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_81 : tensor<768x192xf32>) outs(%79 : tensor<1x768x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x768x192xf32>
    %130 = linalg.batch_matmul ins(%128, %129 : tensor<1x65x768xf32>, tensor<1x768x192xf32>) outs(%53 : tensor<1x65x192xf32>) -> tensor<1x65x192xf32>
    %131 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %cst_15 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %132 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %131 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %133 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%132 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %134 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%133 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_82 = tensor.collapse_shape %134 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %135 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_82 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132, %135 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %137 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %136 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %138 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%137 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %139 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %140 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.truncf %cst_29 : f64 to f32
      %203 = arith.addf %in, %202 : f32
      linalg.yield %203 : f32
    } -> tensor<1x65x1xf32>
    %141 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.rsqrt %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_83 = tensor.collapse_shape %141 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %142 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_83 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %143 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %142 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %144 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143, %cst_14 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %145 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144, %cst_13 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %__auto.constant_576_192_torch.float32$2 = util.global.load @__auto.constant_576_192_torch.float32$2 : tensor<576x192xf32>
    %transposed_84 = linalg.transpose ins(%__auto.constant_576_192_torch.float32$2 : tensor<576x192xf32>) outs(%21 : tensor<192x576xf32>) permutation = [1, 0] 
    %146 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_84 : tensor<192x576xf32>) outs(%22 : tensor<1x192x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x576xf32>
    %147 = linalg.batch_matmul ins(%145, %146 : tensor<1x65x192xf32>, tensor<1x192x576xf32>) outs(%25 : tensor<1x65x576xf32>) -> tensor<1x65x576xf32>
    %148 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147, %cst_12 : tensor<1x65x576xf32>, tensor<576xf32>) outs(%24 : tensor<1x65x576xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x576xf32>
    %expanded_85 = tensor.expand_shape %148 [[0], [1], [2, 3, 4]] output_shape [1, 65, 3, 3, 64] : tensor<1x65x576xf32> into tensor<1x65x3x3x64xf32>
    %transposed_86 = linalg.transpose ins(%expanded_85 : tensor<1x65x3x3x64xf32>) outs(%28 : tensor<3x1x3x65x64xf32>) permutation = [2, 0, 3, 1, 4] 
    %extracted_slice_87 = tensor.extract_slice %transposed_86[0, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %extracted_slice_88 = tensor.extract_slice %transposed_86[1, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %extracted_slice_89 = tensor.extract_slice %transposed_86[2, 0, 0, 0, 0] [1, 1, 3, 65, 64] [1, 1, 1, 1, 1] : tensor<3x1x3x65x64xf32> to tensor<1x1x3x65x64xf32>
    %collapsed_90 = tensor.collapse_shape %extracted_slice_88 [[0, 1], [2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<1x3x65x64xf32>
    %transposed_91 = linalg.transpose ins(%collapsed_90 : tensor<1x3x65x64xf32>) outs(%29 : tensor<1x3x64x65xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_92 = tensor.collapse_shape %extracted_slice_87 [[0, 1, 2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<3x65x64xf32>
    %collapsed_93 = tensor.collapse_shape %transposed_91 [[0, 1], [2], [3]] : tensor<1x3x64x65xf32> into tensor<3x64x65xf32>
    %149 = linalg.batch_matmul ins(%collapsed_92, %collapsed_93 : tensor<3x65x64xf32>, tensor<3x64x65xf32>) outs(%31 : tensor<3x65x65xf32>) -> tensor<3x65x65xf32>
    %expanded_94 = tensor.expand_shape %149 [[0, 1], [2], [3]] output_shape [1, 3, 65, 65] : tensor<3x65x65xf32> into tensor<1x3x65x65xf32>
    %150 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_94 : tensor<1x3x65x65xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.mulf %in, %cst_35 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %151:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%150 : tensor<1x3x65x65xf32>) outs(%38, %36 : tensor<1x3x65xf32>, tensor<1x3x65xi64>) {
    ^bb0(%in: f32, %out: f32, %out_111: i64):
      %202 = linalg.index 3 : index
      %203 = arith.index_cast %202 : index to i64
      %204 = arith.maximumf %in, %out : f32
      %205 = arith.cmpf ogt, %in, %out : f32
      %206 = arith.select %205, %203, %out_111 : i64
      linalg.yield %204, %206 : f32, i64
    } -> (tensor<1x3x65xf32>, tensor<1x3x65xi64>)
    %expanded_95 = tensor.expand_shape %151#0 [[0], [1], [2, 3]] output_shape [1, 3, 65, 1] : tensor<1x3x65xf32> into tensor<1x3x65x1xf32>
    %152 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%150, %expanded_95 : tensor<1x3x65x65xf32>, tensor<1x3x65x1xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %153 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%152 : tensor<1x3x65x65xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.exp %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %154 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%153 : tensor<1x3x65x65xf32>) outs(%43 : tensor<1x3x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x1xf32>
    %155 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%153, %154 : tensor<1x3x65x65xf32>, tensor<1x3x65x1xf32>) outs(%33 : tensor<1x3x65x65xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.divf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x3x65x65xf32>
    %collapsed_96 = tensor.collapse_shape %155 [[0, 1], [2], [3]] : tensor<1x3x65x65xf32> into tensor<3x65x65xf32>
    %collapsed_97 = tensor.collapse_shape %extracted_slice_89 [[0, 1, 2], [3], [4]] : tensor<1x1x3x65x64xf32> into tensor<3x65x64xf32>
    %156 = linalg.batch_matmul ins(%collapsed_96, %collapsed_97 : tensor<3x65x65xf32>, tensor<3x65x64xf32>) outs(%47 : tensor<3x65x64xf32>) -> tensor<3x65x64xf32>
    %expanded_98 = tensor.expand_shape %156 [[0, 1], [2], [3]] output_shape [1, 3, 65, 64] : tensor<3x65x64xf32> into tensor<1x3x65x64xf32>
    %transposed_99 = linalg.transpose ins(%expanded_98 : tensor<1x3x65x64xf32>) outs(%49 : tensor<1x65x3x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_100 = tensor.collapse_shape %transposed_99 [[0], [1], [2, 3]] : tensor<1x65x3x64xf32> into tensor<1x65x192xf32>
    %__auto.constant_192_192_torch.float32$2 = util.global.load @__auto.constant_192_192_torch.float32$2 : tensor<192x192xf32>
    %transposed_101 = linalg.transpose ins(%__auto.constant_192_192_torch.float32$2 : tensor<192x192xf32>) outs(%50 : tensor<192x192xf32>) permutation = [1, 0] 
    %157 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_101 : tensor<192x192xf32>) outs(%51 : tensor<1x192x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x192xf32>
    %158 = linalg.batch_matmul ins(%collapsed_100, %157 : tensor<1x65x192xf32>, tensor<1x192x192xf32>) outs(%53 : tensor<1x65x192xf32>) -> tensor<1x65x192xf32>
    %159 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158, %cst_11 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %160 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132, %159 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %161 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%160 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %162 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_102 = tensor.collapse_shape %162 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %163 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_102 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %164 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160, %163 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %165 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %164 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%165 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %167 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %168 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.truncf %cst_29 : f64 to f32
      %203 = arith.addf %in, %202 : f32
      linalg.yield %203 : f32
    } -> tensor<1x65x1xf32>
    %169 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.rsqrt %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_103 = tensor.collapse_shape %169 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %170 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_103 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %171 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %170 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %172 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %cst_10 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %173 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172, %cst_9 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %__auto.constant_768_192_torch.float32$2 = util.global.load @__auto.constant_768_192_torch.float32$2 : tensor<768x192xf32>
    %transposed_104 = linalg.transpose ins(%__auto.constant_768_192_torch.float32$2 : tensor<768x192xf32>) outs(%70 : tensor<192x768xf32>) permutation = [1, 0] 
    %174 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_104 : tensor<192x768xf32>) outs(%71 : tensor<1x192x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x192x768xf32>
    %175 = linalg.batch_matmul ins(%173, %174 : tensor<1x65x192xf32>, tensor<1x192x768xf32>) outs(%74 : tensor<1x65x768xf32>) -> tensor<1x65x768xf32>
    %176 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175, %cst_8 : tensor<1x65x768xf32>, tensor<768xf32>) outs(%73 : tensor<1x65x768xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x768xf32>
    %177 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176 : tensor<1x65x768xf32>) outs(%73 : tensor<1x65x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_1 : f32
      %203 = math.erf %202 : f32
      %204 = arith.addf %203, %cst_2 : f32
      %205 = arith.mulf %204, %cst_3 : f32
      %206 = arith.mulf %in, %205 : f32
      linalg.yield %206 : f32
    } -> tensor<1x65x768xf32>
    %__auto.constant_192_768_torch.float32$2 = util.global.load @__auto.constant_192_768_torch.float32$2 : tensor<192x768xf32>
    %transposed_105 = linalg.transpose ins(%__auto.constant_192_768_torch.float32$2 : tensor<192x768xf32>) outs(%78 : tensor<768x192xf32>) permutation = [1, 0] 
    %178 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_105 : tensor<768x192xf32>) outs(%79 : tensor<1x768x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x768x192xf32>
    %179 = linalg.batch_matmul ins(%177, %178 : tensor<1x65x768xf32>, tensor<1x768x192xf32>) outs(%53 : tensor<1x65x192xf32>) -> tensor<1x65x192xf32>
    %180 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179, %cst_7 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %181 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160, %180 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %182 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%181 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %183 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_106 = tensor.collapse_shape %183 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %184 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_106 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %185 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181, %184 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.subf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %186 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185, %185 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %187 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%186 : tensor<1x65x192xf32>) outs(%7 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.addf %in, %out : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %188 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.divf %in, %cst_34 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %189 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = arith.truncf %cst_29 : f64 to f32
      %203 = arith.addf %in, %202 : f32
      linalg.yield %203 : f32
    } -> tensor<1x65x1xf32>
    %190 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189 : tensor<1x65x1xf32>) outs(%6 : tensor<1x65x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %202 = math.rsqrt %in : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x1xf32>
    %collapsed_107 = tensor.collapse_shape %190 [[0], [1, 2]] : tensor<1x65x1xf32> into tensor<1x65xf32>
    %191 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_107 : tensor<1x65xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x65x192xf32>
    %192 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185, %191 : tensor<1x65x192xf32>, tensor<1x65x192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %193 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%192, %cst_6 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.mulf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %194 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193, %cst_5 : tensor<1x65x192xf32>, tensor<192xf32>) outs(%4 : tensor<1x65x192xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x65x192xf32>
    %extracted_slice_108 = tensor.extract_slice %194[0, 0, 0] [1, 1, 192] [1, 1, 1] : tensor<1x65x192xf32> to tensor<1x1x192xf32>
    %collapsed_109 = tensor.collapse_shape %extracted_slice_108 [[0, 1], [2]] : tensor<1x1x192xf32> into tensor<1x192xf32>
    %__auto.constant_10_192_torch.float32 = util.global.load @__auto.constant_10_192_torch.float32 : tensor<10x192xf32>
    %195 = tensor.empty() : tensor<192x10xf32>
    %transposed_110 = linalg.transpose ins(%__auto.constant_10_192_torch.float32 : tensor<10x192xf32>) outs(%195 : tensor<192x10xf32>) permutation = [1, 0] 
    %196 = tensor.empty() : tensor<1x10xf32>
    %197 = linalg.fill ins(%cst : f32) outs(%196 : tensor<1x10xf32>) -> tensor<1x10xf32>
    %198 = linalg.matmul ins(%collapsed_109, %transposed_110 : tensor<1x192xf32>, tensor<192x10xf32>) outs(%197 : tensor<1x10xf32>) -> tensor<1x10xf32>
    %199 = linalg.generic {indexing_maps = [#map8, #map9, #map8], iterator_types = ["parallel", "parallel"]} ins(%198, %cst_4 : tensor<1x10xf32>, tensor<10xf32>) outs(%196 : tensor<1x10xf32>) {
    ^bb0(%in: f32, %in_111: f32, %out: f32):
      %202 = arith.addf %in, %in_111 : f32
      linalg.yield %202 : f32
    } -> tensor<1x10xf32>
    %200 = hal.tensor.barrier join(%199 : tensor<1x10xf32>) => %arg2 : !hal.fence
    %201 = hal.tensor.export %200 : tensor<1x10xf32> -> !hal.buffer_view
    util.return %201 : !hal.buffer_view
  }
  util.func public @main(%arg0: !hal.buffer_view) -> !hal.buffer_view attributes {iree.abi.stub} {
    %0 = util.null : !hal.fence
    %c-1_i32 = arith.constant -1 : i32
    %c0 = arith.constant 0 : index
    %device_0 = hal.devices.get %c0 : !hal.device
    %fence = hal.fence.create device(%device_0 : !hal.device) flags("None") : !hal.fence
    %1 = util.call @main$async(%arg0, %0, %fence) : (!hal.buffer_view, !hal.fence, !hal.fence) -> !hal.buffer_view
    %status = hal.fence.await until([%fence]) timeout_millis(%c-1_i32) flags("None") : i32
    util.return %1 : !hal.buffer_view
  }
}
