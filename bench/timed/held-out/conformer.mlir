// args: 1x128x80xf32
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map8 = affine_map<(d0) -> (d0)>
#map9 = affine_map<(d0, d1, d2) -> (d1, 0)>
module {
  func.func @main(%arg0: tensor<1x128x80xf32>) -> tensor<1x128x144xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 0xFF800000 : f32
    %cst_3 = arith.constant dense_resource<torch_tensor_144_torch.float32_38> : tensor<144xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_144_torch.float32_37> : tensor<144xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_144_torch.float32_36> : tensor<144xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_144_576_torch.float32_3> : tensor<144x576xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_576_torch.float32_3> : tensor<576xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_576_144_torch.float32_3> : tensor<576x144xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_144_torch.float32_35> : tensor<144xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_144_torch.float32_34> : tensor<144xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_144_torch.float32_33> : tensor<144xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_144_144_1_torch.float32_1> : tensor<144x144x1xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_144_torch.float32_32> : tensor<144xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_144_torch.float32_31> : tensor<144xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_144_torch.float32_30> : tensor<144xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_144_torch.float32_29> : tensor<144xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_144_torch.float32_28> : tensor<144xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_144_1_15_torch.float32_1> : tensor<144x1x15xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_288_torch.float32_1> : tensor<288xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_288_144_1_torch.float32_1> : tensor<288x144x1xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_144_torch.float32_27> : tensor<144xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_144_torch.float32_26> : tensor<144xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_144_torch.float32_25> : tensor<144xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_144_144_torch.float32_1> : tensor<144x144xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_432_torch.float32_1> : tensor<432xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_432_144_torch.float32_1> : tensor<432x144xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_144_torch.float32_24> : tensor<144xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_144_torch.float32_23> : tensor<144xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_144_torch.float32_22> : tensor<144xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_144_576_torch.float32_2> : tensor<144x576xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_576_torch.float32_2> : tensor<576xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_576_144_torch.float32_2> : tensor<576x144xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_144_torch.float32_21> : tensor<144xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_144_torch.float32_20> : tensor<144xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_144_torch.float32_19> : tensor<144xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_144_torch.float32_18> : tensor<144xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_144_torch.float32_17> : tensor<144xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_144_576_torch.float32_1> : tensor<144x576xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_576_torch.float32_1> : tensor<576xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_576_144_torch.float32_1> : tensor<576x144xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_144_torch.float32_16> : tensor<144xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_144_torch.float32_15> : tensor<144xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_144_torch.float32_14> : tensor<144xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_144_144_1_torch.float32> : tensor<144x144x1xf32>
    %cst_45 = arith.constant dense_resource<torch_tensor_144_torch.float32_13> : tensor<144xf32>
    %cst_46 = arith.constant dense_resource<torch_tensor_144_torch.float32_12> : tensor<144xf32>
    %cst_47 = arith.constant dense_resource<torch_tensor_144_torch.float32_11> : tensor<144xf32>
    %cst_48 = arith.constant dense_resource<torch_tensor_144_torch.float32_10> : tensor<144xf32>
    %cst_49 = arith.constant dense_resource<torch_tensor_144_torch.float32_9> : tensor<144xf32>
    %cst_50 = arith.constant dense_resource<torch_tensor_144_1_15_torch.float32> : tensor<144x1x15xf32>
    %cst_51 = arith.constant dense_resource<torch_tensor_288_torch.float32> : tensor<288xf32>
    %cst_52 = arith.constant dense_resource<torch_tensor_288_144_1_torch.float32> : tensor<288x144x1xf32>
    %cst_53 = arith.constant dense_resource<torch_tensor_144_torch.float32_8> : tensor<144xf32>
    %cst_54 = arith.constant dense_resource<torch_tensor_144_torch.float32_7> : tensor<144xf32>
    %cst_55 = arith.constant dense_resource<torch_tensor_144_torch.float32_6> : tensor<144xf32>
    %cst_56 = arith.constant dense_resource<torch_tensor_144_144_torch.float32> : tensor<144x144xf32>
    %cst_57 = arith.constant 0.16666666666666666 : f64
    %cst_58 = arith.constant dense_resource<torch_tensor_432_torch.float32> : tensor<432xf32>
    %cst_59 = arith.constant dense_resource<torch_tensor_432_144_torch.float32> : tensor<432x144xf32>
    %cst_60 = arith.constant dense_resource<torch_tensor_144_torch.float32_5> : tensor<144xf32>
    %cst_61 = arith.constant dense_resource<torch_tensor_144_torch.float32_4> : tensor<144xf32>
    %cst_62 = arith.constant dense_resource<torch_tensor_144_torch.float32_3> : tensor<144xf32>
    %cst_63 = arith.constant dense_resource<torch_tensor_144_576_torch.float32> : tensor<144x576xf32>
    %cst_64 = arith.constant dense_resource<torch_tensor_576_torch.float32> : tensor<576xf32>
    %cst_65 = arith.constant dense_resource<torch_tensor_576_144_torch.float32> : tensor<576x144xf32>
    %cst_66 = arith.constant dense_resource<torch_tensor_144_torch.float32_2> : tensor<144xf32>
    %cst_67 = arith.constant dense_resource<torch_tensor_144_torch.float32_1> : tensor<144xf32>
    %cst_68 = arith.constant 1.000000e-05 : f64
    %cst_69 = arith.constant dense_resource<torch_tensor_144_torch.float32> : tensor<144xf32>
    %cst_70 = arith.constant dense_resource<torch_tensor_144_80_torch.float32> : tensor<144x80xf32>
    %cst_71 = arith.constant 1.440000e+02 : f64
    %cst_72 = arith.constant 1.440000e+02 : f32
    %cst_73 = arith.constant 5.000000e-01 : f32
    %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<1x128x80xf32> into tensor<128x80xf32>
    %0 = tensor.empty() : tensor<80x144xf32>
    %transposed = linalg.transpose ins(%cst_70 : tensor<144x80xf32>) outs(%0 : tensor<80x144xf32>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<128x144xf32>
    %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %3 = linalg.matmul ins(%collapsed, %transposed : tensor<128x80xf32>, tensor<80x144xf32>) outs(%2 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_69 : tensor<144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x144xf32>
    %5 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%3, %4 : tensor<128x144xf32>, tensor<128x144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x144xf32>
    %expanded = tensor.expand_shape %5 [[0, 1], [2]] output_shape [1, 128, 144] : tensor<128x144xf32> into tensor<1x128x144xf32>
    %6 = tensor.empty() : tensor<1x128x144xf64>
    %7 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %8 = tensor.empty() : tensor<1x128x1xf64>
    %9 = linalg.fill ins(%cst_0 : f64) outs(%8 : tensor<1x128x1xf64>) -> tensor<1x128x1xf64>
    %10 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%7 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %11 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %12 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7, %11 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %13 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %12 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %14 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%13 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %15 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %16 = tensor.empty() : tensor<1x128x1xf32>
    %17 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %18 = linalg.fill ins(%cst : f32) outs(%16 : tensor<1x128x1xf32>) -> tensor<1x128x1xf32>
    %19 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %20 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %21 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %22 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %23 = tensor.empty() : tensor<1x128x144xf32>
    %24 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %20 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %25 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %22 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %26 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25, %cst_67 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %27 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %cst_66 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %collapsed_74 = tensor.collapse_shape %27 [[0, 1], [2]] : tensor<1x128x144xf32> into tensor<128x144xf32>
    %28 = tensor.empty() : tensor<144x576xf32>
    %transposed_75 = linalg.transpose ins(%cst_65 : tensor<576x144xf32>) outs(%28 : tensor<144x576xf32>) permutation = [1, 0] 
    %29 = tensor.empty() : tensor<128x576xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%29 : tensor<128x576xf32>) -> tensor<128x576xf32>
    %31 = linalg.matmul ins(%collapsed_74, %transposed_75 : tensor<128x144xf32>, tensor<144x576xf32>) outs(%30 : tensor<128x576xf32>) -> tensor<128x576xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_64 : tensor<576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x576xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%31, %32 : tensor<128x576xf32>, tensor<128x576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x576xf32>
    %expanded_76 = tensor.expand_shape %33 [[0, 1], [2]] output_shape [1, 128, 576] : tensor<128x576xf32> into tensor<1x128x576xf32>
    %34 = tensor.empty() : tensor<1x128x576xf32>
    %35 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_76 : tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x128x576xf32>
    %36 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_76, %35 : tensor<1x128x576xf32>, tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x576xf32>
    %collapsed_77 = tensor.collapse_shape %36 [[0, 1], [2]] : tensor<1x128x576xf32> into tensor<128x576xf32>
    %37 = tensor.empty() : tensor<576x144xf32>
    %transposed_78 = linalg.transpose ins(%cst_63 : tensor<144x576xf32>) outs(%37 : tensor<576x144xf32>) permutation = [1, 0] 
    %38 = linalg.matmul ins(%collapsed_77, %transposed_78 : tensor<128x576xf32>, tensor<576x144xf32>) outs(%2 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_62 : tensor<144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x144xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%38, %39 : tensor<128x144xf32>, tensor<128x144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x144xf32>
    %expanded_79 = tensor.expand_shape %40 [[0, 1], [2]] output_shape [1, 128, 144] : tensor<128x144xf32> into tensor<1x128x144xf32>
    %41 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_79 : tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.mulf %in, %cst_73 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %42 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %41 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %43 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %44 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%43 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %45 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %46 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43, %45 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %47 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %46 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %48 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%47 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %49 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %50 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %51 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%42 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %52 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %53 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%50 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %54 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %55 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %52 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %56 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %54 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %57 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56, %cst_61 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %58 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57, %cst_60 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %collapsed_80 = tensor.collapse_shape %58 [[0, 1], [2]] : tensor<1x128x144xf32> into tensor<128x144xf32>
    %59 = tensor.empty() : tensor<144x432xf32>
    %transposed_81 = linalg.transpose ins(%cst_59 : tensor<432x144xf32>) outs(%59 : tensor<144x432xf32>) permutation = [1, 0] 
    %60 = tensor.empty() : tensor<128x432xf32>
    %61 = linalg.fill ins(%cst : f32) outs(%60 : tensor<128x432xf32>) -> tensor<128x432xf32>
    %62 = linalg.matmul ins(%collapsed_80, %transposed_81 : tensor<128x144xf32>, tensor<144x432xf32>) outs(%61 : tensor<128x432xf32>) -> tensor<128x432xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_58 : tensor<432xf32>) outs(%60 : tensor<128x432xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x432xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%62, %63 : tensor<128x432xf32>, tensor<128x432xf32>) outs(%60 : tensor<128x432xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x432xf32>
    %expanded_82 = tensor.expand_shape %64 [[0, 1], [2, 3, 4]] output_shape [1, 128, 3, 4, 36] : tensor<128x432xf32> into tensor<1x128x3x4x36xf32>
    %65 = tensor.empty() : tensor<3x1x4x128x36xf32>
    %transposed_83 = linalg.transpose ins(%expanded_82 : tensor<1x128x3x4x36xf32>) outs(%65 : tensor<3x1x4x128x36xf32>) permutation = [2, 0, 3, 1, 4] 
    %extracted_slice = tensor.extract_slice %transposed_83[0, 0, 0, 0, 0] [1, 1, 4, 128, 36] [1, 1, 1, 1, 1] : tensor<3x1x4x128x36xf32> to tensor<1x1x4x128x36xf32>
    %extracted_slice_84 = tensor.extract_slice %transposed_83[1, 0, 0, 0, 0] [1, 1, 4, 128, 36] [1, 1, 1, 1, 1] : tensor<3x1x4x128x36xf32> to tensor<1x1x4x128x36xf32>
    %extracted_slice_85 = tensor.extract_slice %transposed_83[2, 0, 0, 0, 0] [1, 1, 4, 128, 36] [1, 1, 1, 1, 1] : tensor<3x1x4x128x36xf32> to tensor<1x1x4x128x36xf32>
    %collapsed_86 = tensor.collapse_shape %extracted_slice_84 [[0, 1], [2], [3], [4]] : tensor<1x1x4x128x36xf32> into tensor<1x4x128x36xf32>
    %66 = tensor.empty() : tensor<1x4x36x128xf32>
    %transposed_87 = linalg.transpose ins(%collapsed_86 : tensor<1x4x128x36xf32>) outs(%66 : tensor<1x4x36x128xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_88 = tensor.collapse_shape %extracted_slice [[0, 1, 2], [3], [4]] : tensor<1x1x4x128x36xf32> into tensor<4x128x36xf32>
    %collapsed_89 = tensor.collapse_shape %transposed_87 [[0, 1], [2], [3]] : tensor<1x4x36x128xf32> into tensor<4x36x128xf32>
    %67 = tensor.empty() : tensor<4x128x128xf32>
    %68 = linalg.fill ins(%cst : f32) outs(%67 : tensor<4x128x128xf32>) -> tensor<4x128x128xf32>
    %69 = linalg.batch_matmul ins(%collapsed_88, %collapsed_89 : tensor<4x128x36xf32>, tensor<4x36x128xf32>) outs(%68 : tensor<4x128x128xf32>) -> tensor<4x128x128xf32>
    %expanded_90 = tensor.expand_shape %69 [[0, 1], [2], [3]] output_shape [1, 4, 128, 128] : tensor<4x128x128xf32> into tensor<1x4x128x128xf32>
    %70 = tensor.empty() : tensor<1x4x128x128xf32>
    %71 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_90 : tensor<1x4x128x128xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_57 : f64 to f32
      %298 = arith.mulf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x4x128x128xf32>
    %72 = tensor.empty() : tensor<1x4x128xi64>
    %73 = linalg.fill ins(%c0_i64 : i64) outs(%72 : tensor<1x4x128xi64>) -> tensor<1x4x128xi64>
    %74 = tensor.empty() : tensor<1x4x128xf32>
    %75 = linalg.fill ins(%cst_2 : f32) outs(%74 : tensor<1x4x128xf32>) -> tensor<1x4x128xf32>
    %76:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%71 : tensor<1x4x128x128xf32>) outs(%75, %73 : tensor<1x4x128xf32>, tensor<1x4x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_167: i64):
      %297 = linalg.index 3 : index
      %298 = arith.index_cast %297 : index to i64
      %299 = arith.maximumf %in, %out : f32
      %300 = arith.cmpf ogt, %in, %out : f32
      %301 = arith.select %300, %298, %out_167 : i64
      linalg.yield %299, %301 : f32, i64
    } -> (tensor<1x4x128xf32>, tensor<1x4x128xi64>)
    %expanded_91 = tensor.expand_shape %76#0 [[0], [1], [2, 3]] output_shape [1, 4, 128, 1] : tensor<1x4x128xf32> into tensor<1x4x128x1xf32>
    %77 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_91 : tensor<1x4x128x128xf32>, tensor<1x4x128x1xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x128xf32>
    %78 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77 : tensor<1x4x128x128xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.exp %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x128xf32>
    %79 = tensor.empty() : tensor<1x4x128x1xf32>
    %80 = linalg.fill ins(%cst : f32) outs(%79 : tensor<1x4x128x1xf32>) -> tensor<1x4x128x1xf32>
    %81 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%78 : tensor<1x4x128x128xf32>) outs(%80 : tensor<1x4x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x1xf32>
    %82 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %81 : tensor<1x4x128x128xf32>, tensor<1x4x128x1xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.divf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x128xf32>
    %collapsed_92 = tensor.collapse_shape %82 [[0, 1], [2], [3]] : tensor<1x4x128x128xf32> into tensor<4x128x128xf32>
    %collapsed_93 = tensor.collapse_shape %extracted_slice_85 [[0, 1, 2], [3], [4]] : tensor<1x1x4x128x36xf32> into tensor<4x128x36xf32>
    %83 = tensor.empty() : tensor<4x128x36xf32>
    %84 = linalg.fill ins(%cst : f32) outs(%83 : tensor<4x128x36xf32>) -> tensor<4x128x36xf32>
    %85 = linalg.batch_matmul ins(%collapsed_92, %collapsed_93 : tensor<4x128x128xf32>, tensor<4x128x36xf32>) outs(%84 : tensor<4x128x36xf32>) -> tensor<4x128x36xf32>
    %expanded_94 = tensor.expand_shape %85 [[0, 1], [2], [3]] output_shape [1, 4, 128, 36] : tensor<4x128x36xf32> into tensor<1x4x128x36xf32>
    %86 = tensor.empty() : tensor<1x128x4x36xf32>
    %transposed_95 = linalg.transpose ins(%expanded_94 : tensor<1x4x128x36xf32>) outs(%86 : tensor<1x128x4x36xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_96 = tensor.collapse_shape %transposed_95 [[0, 1], [2, 3]] : tensor<1x128x4x36xf32> into tensor<128x144xf32>
    %87 = tensor.empty() : tensor<144x144xf32>
    %transposed_97 = linalg.transpose ins(%cst_56 : tensor<144x144xf32>) outs(%87 : tensor<144x144xf32>) permutation = [1, 0] 
    %88 = linalg.matmul ins(%collapsed_96, %transposed_97 : tensor<128x144xf32>, tensor<144x144xf32>) outs(%2 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_55 : tensor<144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x144xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%88, %89 : tensor<128x144xf32>, tensor<128x144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x144xf32>
    %expanded_98 = tensor.expand_shape %90 [[0, 1], [2]] output_shape [1, 128, 144] : tensor<128x144xf32> into tensor<1x128x144xf32>
    %91 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %expanded_98 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %92 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %93 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%92 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %94 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %95 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92, %94 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %96 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %95 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %97 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %98 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %99 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %100 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%91 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %101 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %102 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %103 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %104 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91, %101 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %105 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104, %103 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %106 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %cst_54 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %107 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %cst_53 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %108 = tensor.empty() : tensor<1x144x128xf32>
    %transposed_99 = linalg.transpose ins(%107 : tensor<1x128x144xf32>) outs(%108 : tensor<1x144x128xf32>) permutation = [0, 2, 1] 
    %109 = tensor.empty() : tensor<1x288x128xf32>
    %broadcasted = linalg.broadcast ins(%cst_51 : tensor<288xf32>) outs(%109 : tensor<1x288x128xf32>) dimensions = [0, 2] 
    %110 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%transposed_99, %cst_52 : tensor<1x144x128xf32>, tensor<288x144x1xf32>) outs(%broadcasted : tensor<1x288x128xf32>) -> tensor<1x288x128xf32>
    %extracted_slice_100 = tensor.extract_slice %110[0, 0, 0] [1, 144, 128] [1, 1, 1] : tensor<1x288x128xf32> to tensor<1x144x128xf32>
    %extracted_slice_101 = tensor.extract_slice %110[0, 144, 0] [1, 144, 128] [1, 1, 1] : tensor<1x288x128xf32> to tensor<1x144x128xf32>
    %111 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_101 : tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x144x128xf32>
    %112 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_100, %111 : tensor<1x144x128xf32>, tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %expanded_102 = tensor.expand_shape %112 [[0], [1], [2, 3]] output_shape [1, 144, 128, 1] : tensor<1x144x128xf32> into tensor<1x144x128x1xf32>
    %expanded_103 = tensor.expand_shape %cst_50 [[0], [1], [2, 3]] output_shape [144, 1, 15, 1] : tensor<144x1x15xf32> into tensor<144x1x15x1xf32>
    %padded = tensor.pad %expanded_102 low[0, 0, 7, 0] high[0, 0, 7, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x144x128x1xf32> to tensor<1x144x142x1xf32>
    %113 = tensor.empty() : tensor<1x144x128x1xf32>
    %broadcasted_104 = linalg.broadcast ins(%cst_49 : tensor<144xf32>) outs(%113 : tensor<1x144x128x1xf32>) dimensions = [0, 2, 3] 
    %collapsed_105 = tensor.collapse_shape %expanded_103 [[0, 1], [2], [3]] : tensor<144x1x15x1xf32> into tensor<144x15x1xf32>
    %114 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %collapsed_105 : tensor<1x144x142x1xf32>, tensor<144x15x1xf32>) outs(%broadcasted_104 : tensor<1x144x128x1xf32>) -> tensor<1x144x128x1xf32>
    %collapsed_106 = tensor.collapse_shape %114 [[0], [1], [2, 3]] : tensor<1x144x128x1xf32> into tensor<1x144x128xf32>
    %115 = tensor.empty() : tensor<144xf32>
    %116 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%cst_47 : tensor<144xf32>) outs(%115 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<144xf32>
    %117 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%116 : tensor<144xf32>) outs(%115 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<144xf32>
    %expanded_107 = tensor.expand_shape %cst_48 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %expanded_108 = tensor.expand_shape %117 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %118 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_106, %expanded_107 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %119 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118, %expanded_108 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %expanded_109 = tensor.expand_shape %cst_46 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %120 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%119, %expanded_109 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %expanded_110 = tensor.expand_shape %cst_45 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %121 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120, %expanded_110 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %122 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121 : tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x144x128xf32>
    %123 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121, %122 : tensor<1x144x128xf32>, tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %broadcasted_111 = linalg.broadcast ins(%cst_43 : tensor<144xf32>) outs(%108 : tensor<1x144x128xf32>) dimensions = [0, 2] 
    %124 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%123, %cst_44 : tensor<1x144x128xf32>, tensor<144x144x1xf32>) outs(%broadcasted_111 : tensor<1x144x128xf32>) -> tensor<1x144x128xf32>
    %transposed_112 = linalg.transpose ins(%124 : tensor<1x144x128xf32>) outs(%23 : tensor<1x128x144xf32>) permutation = [0, 2, 1] 
    %125 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91, %transposed_112 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %126 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %127 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%126 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %128 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %129 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %128 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %130 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129, %129 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %131 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%130 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %132 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%131 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %133 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %134 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%125 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %135 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %136 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%133 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %137 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %138 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125, %135 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %139 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138, %137 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %140 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139, %cst_42 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %141 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %cst_41 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %collapsed_113 = tensor.collapse_shape %141 [[0, 1], [2]] : tensor<1x128x144xf32> into tensor<128x144xf32>
    %transposed_114 = linalg.transpose ins(%cst_40 : tensor<576x144xf32>) outs(%28 : tensor<144x576xf32>) permutation = [1, 0] 
    %142 = linalg.matmul ins(%collapsed_113, %transposed_114 : tensor<128x144xf32>, tensor<144x576xf32>) outs(%30 : tensor<128x576xf32>) -> tensor<128x576xf32>
    %143 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_39 : tensor<576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x576xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%142, %143 : tensor<128x576xf32>, tensor<128x576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x576xf32>
    %expanded_115 = tensor.expand_shape %144 [[0, 1], [2]] output_shape [1, 128, 576] : tensor<128x576xf32> into tensor<1x128x576xf32>
    %145 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_115 : tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x128x576xf32>
    %146 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_115, %145 : tensor<1x128x576xf32>, tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x576xf32>
    %collapsed_116 = tensor.collapse_shape %146 [[0, 1], [2]] : tensor<1x128x576xf32> into tensor<128x576xf32>
    %transposed_117 = linalg.transpose ins(%cst_38 : tensor<144x576xf32>) outs(%37 : tensor<576x144xf32>) permutation = [1, 0] 
    %147 = linalg.matmul ins(%collapsed_116, %transposed_117 : tensor<128x576xf32>, tensor<576x144xf32>) outs(%2 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %148 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_37 : tensor<144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x144xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%147, %148 : tensor<128x144xf32>, tensor<128x144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x144xf32>
    %expanded_118 = tensor.expand_shape %149 [[0, 1], [2]] output_shape [1, 128, 144] : tensor<128x144xf32> into tensor<1x128x144xf32>
    %150 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_118 : tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.mulf %in, %cst_73 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %151 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125, %150 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %152 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %153 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%152 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %154 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %155 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152, %154 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %156 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155, %155 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %157 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%156 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %158 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %159 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %160 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%151 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %161 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %162 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %163 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %164 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %161 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %165 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %163 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %166 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165, %cst_36 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %167 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166, %cst_35 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %168 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %169 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%168 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %170 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %171 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168, %170 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %172 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %171 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %173 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%172 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %174 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %175 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %176 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%167 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %177 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %178 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %179 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %180 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %177 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %181 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180, %179 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %182 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181, %cst_34 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %183 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182, %cst_33 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %collapsed_119 = tensor.collapse_shape %183 [[0, 1], [2]] : tensor<1x128x144xf32> into tensor<128x144xf32>
    %transposed_120 = linalg.transpose ins(%cst_32 : tensor<576x144xf32>) outs(%28 : tensor<144x576xf32>) permutation = [1, 0] 
    %184 = linalg.matmul ins(%collapsed_119, %transposed_120 : tensor<128x144xf32>, tensor<144x576xf32>) outs(%30 : tensor<128x576xf32>) -> tensor<128x576xf32>
    %185 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_31 : tensor<576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x576xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%184, %185 : tensor<128x576xf32>, tensor<128x576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x576xf32>
    %expanded_121 = tensor.expand_shape %186 [[0, 1], [2]] output_shape [1, 128, 576] : tensor<128x576xf32> into tensor<1x128x576xf32>
    %187 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_121 : tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x128x576xf32>
    %188 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_121, %187 : tensor<1x128x576xf32>, tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x576xf32>
    %collapsed_122 = tensor.collapse_shape %188 [[0, 1], [2]] : tensor<1x128x576xf32> into tensor<128x576xf32>
    %transposed_123 = linalg.transpose ins(%cst_30 : tensor<144x576xf32>) outs(%37 : tensor<576x144xf32>) permutation = [1, 0] 
    %189 = linalg.matmul ins(%collapsed_122, %transposed_123 : tensor<128x576xf32>, tensor<576x144xf32>) outs(%2 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %190 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_29 : tensor<144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x144xf32>
    %191 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%189, %190 : tensor<128x144xf32>, tensor<128x144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x144xf32>
    %expanded_124 = tensor.expand_shape %191 [[0, 1], [2]] output_shape [1, 128, 144] : tensor<128x144xf32> into tensor<1x128x144xf32>
    %192 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_124 : tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.mulf %in, %cst_73 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %193 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %192 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %194 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %195 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%194 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %196 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%195 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %197 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%194, %196 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %198 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%197, %197 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %199 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%198 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %200 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%199 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %201 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %202 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%193 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %203 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %204 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%201 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %205 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %206 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193, %203 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %207 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%206, %205 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %208 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207, %cst_28 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %209 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208, %cst_27 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %collapsed_125 = tensor.collapse_shape %209 [[0, 1], [2]] : tensor<1x128x144xf32> into tensor<128x144xf32>
    %transposed_126 = linalg.transpose ins(%cst_26 : tensor<432x144xf32>) outs(%59 : tensor<144x432xf32>) permutation = [1, 0] 
    %210 = linalg.matmul ins(%collapsed_125, %transposed_126 : tensor<128x144xf32>, tensor<144x432xf32>) outs(%61 : tensor<128x432xf32>) -> tensor<128x432xf32>
    %211 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_25 : tensor<432xf32>) outs(%60 : tensor<128x432xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x432xf32>
    %212 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%210, %211 : tensor<128x432xf32>, tensor<128x432xf32>) outs(%60 : tensor<128x432xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x432xf32>
    %expanded_127 = tensor.expand_shape %212 [[0, 1], [2, 3, 4]] output_shape [1, 128, 3, 4, 36] : tensor<128x432xf32> into tensor<1x128x3x4x36xf32>
    %transposed_128 = linalg.transpose ins(%expanded_127 : tensor<1x128x3x4x36xf32>) outs(%65 : tensor<3x1x4x128x36xf32>) permutation = [2, 0, 3, 1, 4] 
    %extracted_slice_129 = tensor.extract_slice %transposed_128[0, 0, 0, 0, 0] [1, 1, 4, 128, 36] [1, 1, 1, 1, 1] : tensor<3x1x4x128x36xf32> to tensor<1x1x4x128x36xf32>
    %extracted_slice_130 = tensor.extract_slice %transposed_128[1, 0, 0, 0, 0] [1, 1, 4, 128, 36] [1, 1, 1, 1, 1] : tensor<3x1x4x128x36xf32> to tensor<1x1x4x128x36xf32>
    %extracted_slice_131 = tensor.extract_slice %transposed_128[2, 0, 0, 0, 0] [1, 1, 4, 128, 36] [1, 1, 1, 1, 1] : tensor<3x1x4x128x36xf32> to tensor<1x1x4x128x36xf32>
    %collapsed_132 = tensor.collapse_shape %extracted_slice_130 [[0, 1], [2], [3], [4]] : tensor<1x1x4x128x36xf32> into tensor<1x4x128x36xf32>
    %transposed_133 = linalg.transpose ins(%collapsed_132 : tensor<1x4x128x36xf32>) outs(%66 : tensor<1x4x36x128xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_134 = tensor.collapse_shape %extracted_slice_129 [[0, 1, 2], [3], [4]] : tensor<1x1x4x128x36xf32> into tensor<4x128x36xf32>
    %collapsed_135 = tensor.collapse_shape %transposed_133 [[0, 1], [2], [3]] : tensor<1x4x36x128xf32> into tensor<4x36x128xf32>
    %213 = linalg.batch_matmul ins(%collapsed_134, %collapsed_135 : tensor<4x128x36xf32>, tensor<4x36x128xf32>) outs(%68 : tensor<4x128x128xf32>) -> tensor<4x128x128xf32>
    %expanded_136 = tensor.expand_shape %213 [[0, 1], [2], [3]] output_shape [1, 4, 128, 128] : tensor<4x128x128xf32> into tensor<1x4x128x128xf32>
    %214 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_136 : tensor<1x4x128x128xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_57 : f64 to f32
      %298 = arith.mulf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x4x128x128xf32>
    %215:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%214 : tensor<1x4x128x128xf32>) outs(%75, %73 : tensor<1x4x128xf32>, tensor<1x4x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_167: i64):
      %297 = linalg.index 3 : index
      %298 = arith.index_cast %297 : index to i64
      %299 = arith.maximumf %in, %out : f32
      %300 = arith.cmpf ogt, %in, %out : f32
      %301 = arith.select %300, %298, %out_167 : i64
      linalg.yield %299, %301 : f32, i64
    } -> (tensor<1x4x128xf32>, tensor<1x4x128xi64>)
    %expanded_137 = tensor.expand_shape %215#0 [[0], [1], [2, 3]] output_shape [1, 4, 128, 1] : tensor<1x4x128xf32> into tensor<1x4x128x1xf32>
    %216 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%214, %expanded_137 : tensor<1x4x128x128xf32>, tensor<1x4x128x1xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x128xf32>
    %217 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%216 : tensor<1x4x128x128xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.exp %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x128xf32>
    %218 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%217 : tensor<1x4x128x128xf32>) outs(%80 : tensor<1x4x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x1xf32>
    %219 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%217, %218 : tensor<1x4x128x128xf32>, tensor<1x4x128x1xf32>) outs(%70 : tensor<1x4x128x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.divf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x4x128x128xf32>
    %collapsed_138 = tensor.collapse_shape %219 [[0, 1], [2], [3]] : tensor<1x4x128x128xf32> into tensor<4x128x128xf32>
    %collapsed_139 = tensor.collapse_shape %extracted_slice_131 [[0, 1, 2], [3], [4]] : tensor<1x1x4x128x36xf32> into tensor<4x128x36xf32>
    %220 = linalg.batch_matmul ins(%collapsed_138, %collapsed_139 : tensor<4x128x128xf32>, tensor<4x128x36xf32>) outs(%84 : tensor<4x128x36xf32>) -> tensor<4x128x36xf32>
    %expanded_140 = tensor.expand_shape %220 [[0, 1], [2], [3]] output_shape [1, 4, 128, 36] : tensor<4x128x36xf32> into tensor<1x4x128x36xf32>
    %transposed_141 = linalg.transpose ins(%expanded_140 : tensor<1x4x128x36xf32>) outs(%86 : tensor<1x128x4x36xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_142 = tensor.collapse_shape %transposed_141 [[0, 1], [2, 3]] : tensor<1x128x4x36xf32> into tensor<128x144xf32>
    %transposed_143 = linalg.transpose ins(%cst_24 : tensor<144x144xf32>) outs(%87 : tensor<144x144xf32>) permutation = [1, 0] 
    %221 = linalg.matmul ins(%collapsed_142, %transposed_143 : tensor<128x144xf32>, tensor<144x144xf32>) outs(%2 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %222 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_23 : tensor<144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x144xf32>
    %223 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%221, %222 : tensor<128x144xf32>, tensor<128x144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x144xf32>
    %expanded_144 = tensor.expand_shape %223 [[0, 1], [2]] output_shape [1, 128, 144] : tensor<128x144xf32> into tensor<1x128x144xf32>
    %224 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193, %expanded_144 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %225 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %226 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%225 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %227 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %228 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%225, %227 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %229 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%228, %228 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %230 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%229 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %231 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%230 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %232 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%231 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %233 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%224 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %234 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%233 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %235 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %236 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%235 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %237 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224, %234 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %238 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%237, %236 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %239 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%238, %cst_22 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %240 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%239, %cst_21 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %transposed_145 = linalg.transpose ins(%240 : tensor<1x128x144xf32>) outs(%108 : tensor<1x144x128xf32>) permutation = [0, 2, 1] 
    %broadcasted_146 = linalg.broadcast ins(%cst_19 : tensor<288xf32>) outs(%109 : tensor<1x288x128xf32>) dimensions = [0, 2] 
    %241 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%transposed_145, %cst_20 : tensor<1x144x128xf32>, tensor<288x144x1xf32>) outs(%broadcasted_146 : tensor<1x288x128xf32>) -> tensor<1x288x128xf32>
    %extracted_slice_147 = tensor.extract_slice %241[0, 0, 0] [1, 144, 128] [1, 1, 1] : tensor<1x288x128xf32> to tensor<1x144x128xf32>
    %extracted_slice_148 = tensor.extract_slice %241[0, 144, 0] [1, 144, 128] [1, 1, 1] : tensor<1x288x128xf32> to tensor<1x144x128xf32>
    %242 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_148 : tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x144x128xf32>
    %243 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_147, %242 : tensor<1x144x128xf32>, tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %expanded_149 = tensor.expand_shape %243 [[0], [1], [2, 3]] output_shape [1, 144, 128, 1] : tensor<1x144x128xf32> into tensor<1x144x128x1xf32>
    %expanded_150 = tensor.expand_shape %cst_18 [[0], [1], [2, 3]] output_shape [144, 1, 15, 1] : tensor<144x1x15xf32> into tensor<144x1x15x1xf32>
    %padded_151 = tensor.pad %expanded_149 low[0, 0, 7, 0] high[0, 0, 7, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x144x128x1xf32> to tensor<1x144x142x1xf32>
    %broadcasted_152 = linalg.broadcast ins(%cst_17 : tensor<144xf32>) outs(%113 : tensor<1x144x128x1xf32>) dimensions = [0, 2, 3] 
    %collapsed_153 = tensor.collapse_shape %expanded_150 [[0, 1], [2], [3]] : tensor<144x1x15x1xf32> into tensor<144x15x1xf32>
    %244 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_151, %collapsed_153 : tensor<1x144x142x1xf32>, tensor<144x15x1xf32>) outs(%broadcasted_152 : tensor<1x144x128x1xf32>) -> tensor<1x144x128x1xf32>
    %collapsed_154 = tensor.collapse_shape %244 [[0], [1], [2, 3]] : tensor<1x144x128x1xf32> into tensor<1x144x128xf32>
    %245 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%cst_15 : tensor<144xf32>) outs(%115 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<144xf32>
    %246 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%245 : tensor<144xf32>) outs(%115 : tensor<144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<144xf32>
    %expanded_155 = tensor.expand_shape %cst_16 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %expanded_156 = tensor.expand_shape %246 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %247 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_154, %expanded_155 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %248 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%247, %expanded_156 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %expanded_157 = tensor.expand_shape %cst_14 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %249 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%248, %expanded_157 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %expanded_158 = tensor.expand_shape %cst_13 [[0, 1]] output_shape [144, 1] : tensor<144xf32> into tensor<144x1xf32>
    %250 = linalg.generic {indexing_maps = [#map2, #map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%249, %expanded_158 : tensor<1x144x128xf32>, tensor<144x1xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %251 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%250 : tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x144x128xf32>
    %252 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%250, %251 : tensor<1x144x128xf32>, tensor<1x144x128xf32>) outs(%108 : tensor<1x144x128xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x144x128xf32>
    %broadcasted_159 = linalg.broadcast ins(%cst_11 : tensor<144xf32>) outs(%108 : tensor<1x144x128xf32>) dimensions = [0, 2] 
    %253 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%252, %cst_12 : tensor<1x144x128xf32>, tensor<144x144x1xf32>) outs(%broadcasted_159 : tensor<1x144x128xf32>) -> tensor<1x144x128xf32>
    %transposed_160 = linalg.transpose ins(%253 : tensor<1x144x128xf32>) outs(%23 : tensor<1x128x144xf32>) permutation = [0, 2, 1] 
    %254 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224, %transposed_160 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %255 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%254 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %256 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%255 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %257 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%256 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %258 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%255, %257 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %259 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%258, %258 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %260 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%259 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %261 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%260 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %262 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%261 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %263 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%254 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %264 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%263 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %265 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%262 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %266 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%265 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %267 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%254, %264 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %268 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%267, %266 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %269 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%268, %cst_10 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %270 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%269, %cst_9 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %collapsed_161 = tensor.collapse_shape %270 [[0, 1], [2]] : tensor<1x128x144xf32> into tensor<128x144xf32>
    %transposed_162 = linalg.transpose ins(%cst_8 : tensor<576x144xf32>) outs(%28 : tensor<144x576xf32>) permutation = [1, 0] 
    %271 = linalg.matmul ins(%collapsed_161, %transposed_162 : tensor<128x144xf32>, tensor<144x576xf32>) outs(%30 : tensor<128x576xf32>) -> tensor<128x576xf32>
    %272 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_7 : tensor<576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x576xf32>
    %273 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%271, %272 : tensor<128x576xf32>, tensor<128x576xf32>) outs(%29 : tensor<128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x576xf32>
    %expanded_163 = tensor.expand_shape %273 [[0, 1], [2]] output_shape [1, 128, 576] : tensor<128x576xf32> into tensor<1x128x576xf32>
    %274 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_163 : tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.negf %in : f32
      %298 = math.exp %297 : f32
      %299 = arith.addf %298, %cst_1 : f32
      %300 = arith.divf %cst_1, %299 : f32
      linalg.yield %300 : f32
    } -> tensor<1x128x576xf32>
    %275 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_163, %274 : tensor<1x128x576xf32>, tensor<1x128x576xf32>) outs(%34 : tensor<1x128x576xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x576xf32>
    %collapsed_164 = tensor.collapse_shape %275 [[0, 1], [2]] : tensor<1x128x576xf32> into tensor<128x576xf32>
    %transposed_165 = linalg.transpose ins(%cst_6 : tensor<144x576xf32>) outs(%37 : tensor<576x144xf32>) permutation = [1, 0] 
    %276 = linalg.matmul ins(%collapsed_164, %transposed_165 : tensor<128x576xf32>, tensor<576x144xf32>) outs(%2 : tensor<128x144xf32>) -> tensor<128x144xf32>
    %277 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_5 : tensor<144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x144xf32>
    %278 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%276, %277 : tensor<128x144xf32>, tensor<128x144xf32>) outs(%1 : tensor<128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<128x144xf32>
    %expanded_166 = tensor.expand_shape %278 [[0, 1], [2]] output_shape [1, 128, 144] : tensor<128x144xf32> into tensor<1x128x144xf32>
    %279 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_166 : tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.mulf %in, %cst_73 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %280 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%254, %279 : tensor<1x128x144xf32>, tensor<1x128x144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %281 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%280 : tensor<1x128x144xf32>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f32, %out: f64):
      %297 = arith.extf %in : f32 to f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %282 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%281 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %283 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%282 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %284 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%281, %283 : tensor<1x128x144xf64>, tensor<1x128x1xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.subf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %285 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%284, %284 : tensor<1x128x144xf64>, tensor<1x128x144xf64>) outs(%6 : tensor<1x128x144xf64>) {
    ^bb0(%in: f64, %in_167: f64, %out: f64):
      %297 = arith.mulf %in, %in_167 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x144xf64>
    %286 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%285 : tensor<1x128x144xf64>) outs(%9 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.addf %in, %out : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %287 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%286 : tensor<1x128x1xf64>) outs(%8 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %297 = arith.divf %in, %cst_71 : f64
      linalg.yield %297 : f64
    } -> tensor<1x128x1xf64>
    %288 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%287 : tensor<1x128x1xf64>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %297 = arith.truncf %in : f64 to f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %289 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%280 : tensor<1x128x144xf32>) outs(%18 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.addf %in, %out : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %290 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.divf %in, %cst_72 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %291 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%288 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = arith.truncf %cst_68 : f64 to f32
      %298 = arith.addf %in, %297 : f32
      linalg.yield %298 : f32
    } -> tensor<1x128x1xf32>
    %292 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%291 : tensor<1x128x1xf32>) outs(%16 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %297 = math.rsqrt %in : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x1xf32>
    %293 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%280, %290 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.subf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %294 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%293, %292 : tensor<1x128x144xf32>, tensor<1x128x1xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %295 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%294, %cst_4 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.mulf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    %296 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%295, %cst_3 : tensor<1x128x144xf32>, tensor<144xf32>) outs(%23 : tensor<1x128x144xf32>) {
    ^bb0(%in: f32, %in_167: f32, %out: f32):
      %297 = arith.addf %in, %in_167 : f32
      linalg.yield %297 : f32
    } -> tensor<1x128x144xf32>
    return %296 : tensor<1x128x144xf32>
  }
}
