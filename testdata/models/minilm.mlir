// args: 1x32xi64, 1x32xi64, 1x32xi64
// ranges: 1000..30521, 0..1, 0..1
// sentence-transformers/all-MiniLM-L6-v2, in ONNX by Xenova, Apache License 2.0.
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map6 = affine_map<(d0, d1, d2) -> ()>
#map7 = affine_map<(d0, d1, d2) -> (d2)>
#map8 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, d3)>
#map10 = affine_map<(d0, d1) -> (d0, 0)>
module {
  func.func @forward(%arg0: tensor<1x32xi64>, %arg1: tensor<1x32xi64>, %arg2: tensor<1x32xi64>) -> tensor<1x32x384xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense<5.000000e-01> : tensor<f32>
    %cst_2 = arith.constant dense<1.41421354> : tensor<f32>
    %cst_3 = arith.constant dense<5.65685415> : tensor<f32>
    %cst_4 = arith.constant dense<9.99999996E-13> : tensor<f32>
    %cst_5 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_6 = arith.constant dense<1.000000e+00> : tensor<f32>
    %cst_7 = arith.constant dense_resource<dense_elements_f32> : tensor<30522x384xf32>
    %cst_8 = arith.constant dense_resource<dense_elements_f32_1> : tensor<512x384xf32>
    %cst_9 = arith.constant dense_resource<dense_elements_f32_2> : tensor<2x384xf32>
    %cst_10 = arith.constant dense_resource<dense_elements_f32_3> : tensor<384xf32>
    %cst_11 = arith.constant dense_resource<dense_elements_f32_4> : tensor<384xf32>
    %cst_12 = arith.constant dense_resource<dense_elements_f32_5> : tensor<384xf32>
    %cst_13 = arith.constant dense_resource<dense_elements_f32_6> : tensor<384xf32>
    %cst_14 = arith.constant dense_resource<dense_elements_f32_7> : tensor<384xf32>
    %cst_15 = arith.constant dense_resource<dense_elements_f32_8> : tensor<384xf32>
    %cst_16 = arith.constant dense_resource<dense_elements_f32_9> : tensor<384xf32>
    %cst_17 = arith.constant dense_resource<dense_elements_f32_10> : tensor<384xf32>
    %cst_18 = arith.constant dense_resource<dense_elements_f32_11> : tensor<1536xf32>
    %cst_19 = arith.constant dense_resource<dense_elements_f32_12> : tensor<384xf32>
    %cst_20 = arith.constant dense_resource<dense_elements_f32_13> : tensor<384xf32>
    %cst_21 = arith.constant dense_resource<dense_elements_f32_14> : tensor<384xf32>
    %cst_22 = arith.constant dense_resource<dense_elements_f32_15> : tensor<384xf32>
    %cst_23 = arith.constant dense_resource<dense_elements_f32_16> : tensor<384xf32>
    %cst_24 = arith.constant dense_resource<dense_elements_f32_17> : tensor<384xf32>
    %cst_25 = arith.constant dense_resource<dense_elements_f32_18> : tensor<384xf32>
    %cst_26 = arith.constant dense_resource<dense_elements_f32_19> : tensor<384xf32>
    %cst_27 = arith.constant dense_resource<dense_elements_f32_20> : tensor<384xf32>
    %cst_28 = arith.constant dense_resource<dense_elements_f32_21> : tensor<1536xf32>
    %cst_29 = arith.constant dense_resource<dense_elements_f32_22> : tensor<384xf32>
    %cst_30 = arith.constant dense_resource<dense_elements_f32_23> : tensor<384xf32>
    %cst_31 = arith.constant dense_resource<dense_elements_f32_24> : tensor<384xf32>
    %cst_32 = arith.constant dense_resource<dense_elements_f32_25> : tensor<384xf32>
    %cst_33 = arith.constant dense_resource<dense_elements_f32_26> : tensor<384xf32>
    %cst_34 = arith.constant dense_resource<dense_elements_f32_27> : tensor<384xf32>
    %cst_35 = arith.constant dense_resource<dense_elements_f32_28> : tensor<384xf32>
    %cst_36 = arith.constant dense_resource<dense_elements_f32_29> : tensor<384xf32>
    %cst_37 = arith.constant dense_resource<dense_elements_f32_30> : tensor<384xf32>
    %cst_38 = arith.constant dense_resource<dense_elements_f32_31> : tensor<1536xf32>
    %cst_39 = arith.constant dense_resource<dense_elements_f32_32> : tensor<384xf32>
    %cst_40 = arith.constant dense_resource<dense_elements_f32_33> : tensor<384xf32>
    %cst_41 = arith.constant dense_resource<dense_elements_f32_34> : tensor<384xf32>
    %cst_42 = arith.constant dense_resource<dense_elements_f32_35> : tensor<384xf32>
    %cst_43 = arith.constant dense_resource<dense_elements_f32_36> : tensor<384xf32>
    %cst_44 = arith.constant dense_resource<dense_elements_f32_37> : tensor<384xf32>
    %cst_45 = arith.constant dense_resource<dense_elements_f32_38> : tensor<384xf32>
    %cst_46 = arith.constant dense_resource<dense_elements_f32_39> : tensor<384xf32>
    %cst_47 = arith.constant dense_resource<dense_elements_f32_40> : tensor<384xf32>
    %cst_48 = arith.constant dense_resource<dense_elements_f32_41> : tensor<1536xf32>
    %cst_49 = arith.constant dense_resource<dense_elements_f32_42> : tensor<384xf32>
    %cst_50 = arith.constant dense_resource<dense_elements_f32_43> : tensor<384xf32>
    %cst_51 = arith.constant dense_resource<dense_elements_f32_44> : tensor<384xf32>
    %cst_52 = arith.constant dense_resource<dense_elements_f32_45> : tensor<384xf32>
    %cst_53 = arith.constant dense_resource<dense_elements_f32_46> : tensor<384xf32>
    %cst_54 = arith.constant dense_resource<dense_elements_f32_47> : tensor<384xf32>
    %cst_55 = arith.constant dense_resource<dense_elements_f32_48> : tensor<384xf32>
    %cst_56 = arith.constant dense_resource<dense_elements_f32_49> : tensor<384xf32>
    %cst_57 = arith.constant dense_resource<dense_elements_f32_50> : tensor<384xf32>
    %cst_58 = arith.constant dense_resource<dense_elements_f32_51> : tensor<1536xf32>
    %cst_59 = arith.constant dense_resource<dense_elements_f32_52> : tensor<384xf32>
    %cst_60 = arith.constant dense_resource<dense_elements_f32_53> : tensor<384xf32>
    %cst_61 = arith.constant dense_resource<dense_elements_f32_54> : tensor<384xf32>
    %cst_62 = arith.constant dense_resource<dense_elements_f32_55> : tensor<384xf32>
    %cst_63 = arith.constant dense_resource<dense_elements_f32_56> : tensor<384xf32>
    %cst_64 = arith.constant dense_resource<dense_elements_f32_57> : tensor<384xf32>
    %cst_65 = arith.constant dense_resource<dense_elements_f32_58> : tensor<384xf32>
    %cst_66 = arith.constant dense_resource<dense_elements_f32_59> : tensor<384xf32>
    %cst_67 = arith.constant dense_resource<dense_elements_f32_60> : tensor<384xf32>
    %cst_68 = arith.constant dense_resource<dense_elements_f32_61> : tensor<1536xf32>
    %cst_69 = arith.constant dense_resource<dense_elements_f32_62> : tensor<384xf32>
    %cst_70 = arith.constant dense_resource<dense_elements_f32_63> : tensor<384xf32>
    %cst_71 = arith.constant dense_resource<dense_elements_f32_64> : tensor<384xf32>
    %cst_72 = arith.constant dense_resource<dense_elements_f32_65> : tensor<384x384xf32>
    %cst_73 = arith.constant dense_resource<dense_elements_f32_66> : tensor<384x384xf32>
    %cst_74 = arith.constant dense_resource<dense_elements_f32_67> : tensor<384x384xf32>
    %cst_75 = arith.constant dense_resource<dense_elements_f32_68> : tensor<384x384xf32>
    %cst_76 = arith.constant dense_resource<dense_elements_f32_69> : tensor<384x1536xf32>
    %cst_77 = arith.constant dense_resource<dense_elements_f32_70> : tensor<1536x384xf32>
    %cst_78 = arith.constant dense_resource<dense_elements_f32_71> : tensor<384x384xf32>
    %cst_79 = arith.constant dense_resource<dense_elements_f32_72> : tensor<384x384xf32>
    %cst_80 = arith.constant dense_resource<dense_elements_f32_73> : tensor<384x384xf32>
    %cst_81 = arith.constant dense_resource<dense_elements_f32_74> : tensor<384x384xf32>
    %cst_82 = arith.constant dense_resource<dense_elements_f32_75> : tensor<384x1536xf32>
    %cst_83 = arith.constant dense_resource<dense_elements_f32_76> : tensor<1536x384xf32>
    %cst_84 = arith.constant dense_resource<dense_elements_f32_77> : tensor<384x384xf32>
    %cst_85 = arith.constant dense_resource<dense_elements_f32_78> : tensor<384x384xf32>
    %cst_86 = arith.constant dense_resource<dense_elements_f32_79> : tensor<384x384xf32>
    %cst_87 = arith.constant dense_resource<dense_elements_f32_80> : tensor<384x384xf32>
    %cst_88 = arith.constant dense_resource<dense_elements_f32_81> : tensor<384x1536xf32>
    %cst_89 = arith.constant dense_resource<dense_elements_f32_82> : tensor<1536x384xf32>
    %cst_90 = arith.constant dense_resource<dense_elements_f32_83> : tensor<384x384xf32>
    %cst_91 = arith.constant dense_resource<dense_elements_f32_84> : tensor<384x384xf32>
    %cst_92 = arith.constant dense_resource<dense_elements_f32_85> : tensor<384x384xf32>
    %cst_93 = arith.constant dense_resource<dense_elements_f32_86> : tensor<384x384xf32>
    %cst_94 = arith.constant dense_resource<dense_elements_f32_87> : tensor<384x1536xf32>
    %cst_95 = arith.constant dense_resource<dense_elements_f32_88> : tensor<1536x384xf32>
    %cst_96 = arith.constant dense_resource<dense_elements_f32_89> : tensor<384x384xf32>
    %cst_97 = arith.constant dense_resource<dense_elements_f32_90> : tensor<384x384xf32>
    %cst_98 = arith.constant dense_resource<dense_elements_f32_91> : tensor<384x384xf32>
    %cst_99 = arith.constant dense_resource<dense_elements_f32_92> : tensor<384x384xf32>
    %cst_100 = arith.constant dense_resource<dense_elements_f32_93> : tensor<384x1536xf32>
    %cst_101 = arith.constant dense_resource<dense_elements_f32_94> : tensor<1536x384xf32>
    %cst_102 = arith.constant dense_resource<dense_elements_f32_95> : tensor<384x384xf32>
    %cst_103 = arith.constant dense_resource<dense_elements_f32_96> : tensor<384x384xf32>
    %cst_104 = arith.constant dense_resource<dense_elements_f32_97> : tensor<384x384xf32>
    %cst_105 = arith.constant dense_resource<dense_elements_f32_98> : tensor<384x384xf32>
    %cst_106 = arith.constant dense_resource<dense_elements_f32_99> : tensor<384x1536xf32>
    %cst_107 = arith.constant dense_resource<dense_elements_f32_100> : tensor<1536x384xf32>
    %cst_108 = arith.constant 3.840000e+02 : f32
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c30522_i64 = arith.constant 30522 : i64
    %c512_i64 = arith.constant 512 : i64
    %cst_109 = arith.constant dense_resource<dense_elements_i64> : tensor<1x512xi64>
    %expanded = tensor.expand_shape %arg1 [[0], [1, 2, 3]] output_shape [1, 1, 1, 32] : tensor<1x32xi64> into tensor<1x1x1x32xi64>
    %0 = tensor.empty() : tensor<1x1x1x32xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x1x1x32xi64>) outs(%0 : tensor<1x1x1x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %388 = arith.sitofp %in : i64 to f32
      linalg.yield %388 : f32
    } -> tensor<1x1x1x32xf32>
    %2 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_6, %1 : tensor<f32>, tensor<1x1x1x32xf32>) outs(%0 : tensor<1x1x1x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x1x1x32xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %cst_5 : tensor<1x1x1x32xf32>, tensor<f32>) outs(%0 : tensor<1x1x1x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x1x1x32xf32>
    %extracted_slice = tensor.extract_slice %cst_109[0, 0] [1, 32] [1, 1] : tensor<1x512xi64> to tensor<1x32xi64>
    %4 = tensor.empty() : tensor<1x32xi1>
    %5 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x32xi64>) outs(%4 : tensor<1x32xi1>) {
    ^bb0(%in: i64, %out: i1):
      %388 = arith.cmpi slt, %in, %c0_i64 : i64
      linalg.yield %388 : i1
    } -> tensor<1x32xi1>
    %6 = tensor.empty() : tensor<1x32xi64>
    %7 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x32xi64>) outs(%6 : tensor<1x32xi64>) {
    ^bb0(%in: i64, %out: i64):
      %388 = arith.addi %in, %c30522_i64 : i64
      linalg.yield %388 : i64
    } -> tensor<1x32xi64>
    %8 = linalg.generic {indexing_maps = [#map2, #map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%5, %7, %arg0 : tensor<1x32xi1>, tensor<1x32xi64>, tensor<1x32xi64>) outs(%6 : tensor<1x32xi64>) {
    ^bb0(%in: i1, %in_210: i64, %in_211: i64, %out: i64):
      %388 = arith.select %in, %in_210, %in_211 : i64
      linalg.yield %388 : i64
    } -> tensor<1x32xi64>
    %collapsed = tensor.collapse_shape %8 [[0, 1]] : tensor<1x32xi64> into tensor<32xi64>
    %9 = tensor.empty() : tensor<32x384xf32>
    %10 = linalg.generic {indexing_maps = [#map3, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed : tensor<32xi64>) outs(%9 : tensor<32x384xf32>) {
    ^bb0(%in: i64, %out: f32):
      %388 = arith.index_cast %in : i64 to index
      %389 = linalg.index 1 : index
      %extracted = tensor.extract %cst_7[%388, %389] : tensor<30522x384xf32>
      linalg.yield %extracted : f32
    } -> tensor<32x384xf32>
    %expanded_110 = tensor.expand_shape %10 [[0, 1], [2]] output_shape [1, 32, 384] : tensor<32x384xf32> into tensor<1x32x384xf32>
    %11 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<1x32xi64>) outs(%4 : tensor<1x32xi1>) {
    ^bb0(%in: i64, %out: i1):
      %388 = arith.cmpi slt, %in, %c0_i64 : i64
      linalg.yield %388 : i1
    } -> tensor<1x32xi1>
    %12 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<1x32xi64>) outs(%6 : tensor<1x32xi64>) {
    ^bb0(%in: i64, %out: i64):
      %388 = arith.addi %in, %c2_i64 : i64
      linalg.yield %388 : i64
    } -> tensor<1x32xi64>
    %13 = linalg.generic {indexing_maps = [#map2, #map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%11, %12, %arg2 : tensor<1x32xi1>, tensor<1x32xi64>, tensor<1x32xi64>) outs(%6 : tensor<1x32xi64>) {
    ^bb0(%in: i1, %in_210: i64, %in_211: i64, %out: i64):
      %388 = arith.select %in, %in_210, %in_211 : i64
      linalg.yield %388 : i64
    } -> tensor<1x32xi64>
    %collapsed_111 = tensor.collapse_shape %13 [[0, 1]] : tensor<1x32xi64> into tensor<32xi64>
    %14 = linalg.generic {indexing_maps = [#map3, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_111 : tensor<32xi64>) outs(%9 : tensor<32x384xf32>) {
    ^bb0(%in: i64, %out: f32):
      %388 = arith.index_cast %in : i64 to index
      %389 = linalg.index 1 : index
      %extracted = tensor.extract %cst_9[%388, %389] : tensor<2x384xf32>
      linalg.yield %extracted : f32
    } -> tensor<32x384xf32>
    %expanded_112 = tensor.expand_shape %14 [[0, 1], [2]] output_shape [1, 32, 384] : tensor<32x384xf32> into tensor<1x32x384xf32>
    %15 = tensor.empty() : tensor<1x32x384xf32>
    %16 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_110, %expanded_112 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %17 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x32xi64>) outs(%4 : tensor<1x32xi1>) {
    ^bb0(%in: i64, %out: i1):
      %388 = arith.cmpi slt, %in, %c0_i64 : i64
      linalg.yield %388 : i1
    } -> tensor<1x32xi1>
    %18 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x32xi64>) outs(%6 : tensor<1x32xi64>) {
    ^bb0(%in: i64, %out: i64):
      %388 = arith.addi %in, %c512_i64 : i64
      linalg.yield %388 : i64
    } -> tensor<1x32xi64>
    %19 = linalg.generic {indexing_maps = [#map2, #map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%17, %18, %extracted_slice : tensor<1x32xi1>, tensor<1x32xi64>, tensor<1x32xi64>) outs(%6 : tensor<1x32xi64>) {
    ^bb0(%in: i1, %in_210: i64, %in_211: i64, %out: i64):
      %388 = arith.select %in, %in_210, %in_211 : i64
      linalg.yield %388 : i64
    } -> tensor<1x32xi64>
    %collapsed_113 = tensor.collapse_shape %19 [[0, 1]] : tensor<1x32xi64> into tensor<32xi64>
    %20 = linalg.generic {indexing_maps = [#map3, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_113 : tensor<32xi64>) outs(%9 : tensor<32x384xf32>) {
    ^bb0(%in: i64, %out: f32):
      %388 = arith.index_cast %in : i64 to index
      %389 = linalg.index 1 : index
      %extracted = tensor.extract %cst_8[%388, %389] : tensor<512x384xf32>
      linalg.yield %extracted : f32
    } -> tensor<32x384xf32>
    %expanded_114 = tensor.expand_shape %20 [[0, 1], [2]] output_shape [1, 32, 384] : tensor<32x384xf32> into tensor<1x32x384xf32>
    %21 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16, %expanded_114 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %22 = tensor.empty() : tensor<1x32x1xf32>
    %23 = linalg.fill ins(%cst : f32) outs(%22 : tensor<1x32x1xf32>) -> tensor<1x32x1xf32>
    %24 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%21 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %25 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %26 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %25 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %27 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %28 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%27 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %29 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %30 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %31 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %32 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %31 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %33 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %cst_10 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %34 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33, %cst_11 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %35 = tensor.empty() : tensor<1x384x384xf32>
    %36 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_72 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %37 = linalg.fill ins(%cst : f32) outs(%15 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %38 = linalg.batch_matmul ins(%34, %36 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %39 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_12, %38 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %40 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_73 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %41 = linalg.batch_matmul ins(%34, %40 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %42 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_13, %41 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_115 = tensor.expand_shape %42 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %43 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_74 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %44 = linalg.batch_matmul ins(%34, %43 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %45 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_14, %44 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_116 = tensor.expand_shape %45 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %46 = tensor.empty() : tensor<1x12x32x32xf32>
    %transposed = linalg.transpose ins(%expanded_116 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_117 = tensor.expand_shape %39 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_118 = linalg.transpose ins(%expanded_117 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_119 = linalg.transpose ins(%expanded_115 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_120 = tensor.collapse_shape %transposed_118 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %collapsed_121 = tensor.collapse_shape %transposed_119 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %47 = tensor.empty() : tensor<12x32x32xf32>
    %48 = linalg.fill ins(%cst : f32) outs(%47 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %49 = linalg.batch_matmul ins(%collapsed_120, %collapsed_121 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_122 = tensor.expand_shape %49 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_122, %cst_3 : tensor<1x12x32x32xf32>, tensor<f32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map9, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %3 : tensor<1x12x32x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %collapsed_123 = tensor.collapse_shape %51 [[0, 1, 2], [3]] : tensor<1x12x32x32xf32> into tensor<384x32xf32>
    %52 = tensor.empty() : tensor<384xi64>
    %53 = linalg.fill ins(%c0_i64 : i64) outs(%52 : tensor<384xi64>) -> tensor<384xi64>
    %54 = tensor.empty() : tensor<384xf32>
    %55 = linalg.fill ins(%cst_0 : f32) outs(%54 : tensor<384xf32>) -> tensor<384xf32>
    %56:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%collapsed_123 : tensor<384x32xf32>) outs(%55, %53 : tensor<384xf32>, tensor<384xi64>) {
    ^bb0(%in: f32, %out: f32, %out_210: i64):
      %388 = linalg.index 1 : index
      %389 = arith.index_cast %388 : index to i64
      %390 = arith.maximumf %in, %out : f32
      %391 = arith.cmpf ogt, %in, %out : f32
      %392 = arith.select %391, %389, %out_210 : i64
      linalg.yield %390, %392 : f32, i64
    } -> (tensor<384xf32>, tensor<384xi64>)
    %expanded_124 = tensor.expand_shape %56#0 [[0, 1]] output_shape [384, 1] : tensor<384xf32> into tensor<384x1xf32>
    %57 = tensor.empty() : tensor<384x32xf32>
    %58 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_123, %expanded_124 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %59 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%58 : tensor<384x32xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.exp %in : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %60 = tensor.empty() : tensor<384x1xf32>
    %61 = linalg.fill ins(%cst : f32) outs(%60 : tensor<384x1xf32>) -> tensor<384x1xf32>
    %62 = linalg.generic {indexing_maps = [#map2, #map10], iterator_types = ["parallel", "reduction"]} ins(%59 : tensor<384x32xf32>) outs(%61 : tensor<384x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<384x1xf32>
    %63 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%59, %62 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %expanded_125 = tensor.expand_shape %63 [[0, 1], [2]] output_shape [12, 32, 32] : tensor<384x32xf32> into tensor<12x32x32xf32>
    %collapsed_126 = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %64 = linalg.batch_matmul ins(%expanded_125, %collapsed_126 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_127 = tensor.expand_shape %64 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %65 = tensor.empty() : tensor<1x32x12x32xf32>
    %transposed_128 = linalg.transpose ins(%expanded_127 : tensor<1x12x32x32xf32>) outs(%65 : tensor<1x32x12x32xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_129 = tensor.collapse_shape %transposed_128 [[0], [1], [2, 3]] : tensor<1x32x12x32xf32> into tensor<1x32x384xf32>
    %66 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_75 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %67 = linalg.batch_matmul ins(%collapsed_129, %66 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %68 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_15, %67 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %69 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %34 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %70 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%69 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %71 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %72 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69, %71 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %73 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %74 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%73 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %75 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %76 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %77 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %78 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %77 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %79 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %cst_16 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %80 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79, %cst_17 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %81 = tensor.empty() : tensor<1x384x1536xf32>
    %82 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_76 : tensor<384x1536xf32>) outs(%81 : tensor<1x384x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x1536xf32>
    %83 = tensor.empty() : tensor<1x32x1536xf32>
    %84 = linalg.fill ins(%cst : f32) outs(%83 : tensor<1x32x1536xf32>) -> tensor<1x32x1536xf32>
    %85 = linalg.batch_matmul ins(%80, %82 : tensor<1x32x384xf32>, tensor<1x384x1536xf32>) outs(%84 : tensor<1x32x1536xf32>) -> tensor<1x32x1536xf32>
    %86 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_18, %85 : tensor<1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %87 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86, %cst_2 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %88 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.erf %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %89 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88, %cst_6 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %90 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86, %89 : tensor<1x32x1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %91 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %cst_1 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %92 = tensor.empty() : tensor<1x1536x384xf32>
    %93 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_77 : tensor<1536x384xf32>) outs(%92 : tensor<1x1536x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1536x384xf32>
    %94 = linalg.batch_matmul ins(%91, %93 : tensor<1x32x1536xf32>, tensor<1x1536x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %95 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_19, %94 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %96 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %80 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %97 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %98 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %99 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %98 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %100 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %101 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%100 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %102 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %103 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %104 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %105 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99, %104 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %106 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %cst_20 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %107 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %cst_21 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %108 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_78 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %109 = linalg.batch_matmul ins(%107, %108 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %110 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_22, %109 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %111 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_79 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %112 = linalg.batch_matmul ins(%107, %111 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %113 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_23, %112 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_130 = tensor.expand_shape %113 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %114 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_80 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %115 = linalg.batch_matmul ins(%107, %114 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %116 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_24, %115 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_131 = tensor.expand_shape %116 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_132 = linalg.transpose ins(%expanded_131 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_133 = tensor.expand_shape %110 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_134 = linalg.transpose ins(%expanded_133 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_135 = linalg.transpose ins(%expanded_130 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_136 = tensor.collapse_shape %transposed_134 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %collapsed_137 = tensor.collapse_shape %transposed_135 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %117 = linalg.batch_matmul ins(%collapsed_136, %collapsed_137 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_138 = tensor.expand_shape %117 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_138, %cst_3 : tensor<1x12x32x32xf32>, tensor<f32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %119 = linalg.generic {indexing_maps = [#map, #map9, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%118, %3 : tensor<1x12x32x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %collapsed_139 = tensor.collapse_shape %119 [[0, 1, 2], [3]] : tensor<1x12x32x32xf32> into tensor<384x32xf32>
    %120:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%collapsed_139 : tensor<384x32xf32>) outs(%55, %53 : tensor<384xf32>, tensor<384xi64>) {
    ^bb0(%in: f32, %out: f32, %out_210: i64):
      %388 = linalg.index 1 : index
      %389 = arith.index_cast %388 : index to i64
      %390 = arith.maximumf %in, %out : f32
      %391 = arith.cmpf ogt, %in, %out : f32
      %392 = arith.select %391, %389, %out_210 : i64
      linalg.yield %390, %392 : f32, i64
    } -> (tensor<384xf32>, tensor<384xi64>)
    %expanded_140 = tensor.expand_shape %120#0 [[0, 1]] output_shape [384, 1] : tensor<384xf32> into tensor<384x1xf32>
    %121 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_139, %expanded_140 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %122 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%121 : tensor<384x32xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.exp %in : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %123 = linalg.generic {indexing_maps = [#map2, #map10], iterator_types = ["parallel", "reduction"]} ins(%122 : tensor<384x32xf32>) outs(%61 : tensor<384x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<384x1xf32>
    %124 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%122, %123 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %expanded_141 = tensor.expand_shape %124 [[0, 1], [2]] output_shape [12, 32, 32] : tensor<384x32xf32> into tensor<12x32x32xf32>
    %collapsed_142 = tensor.collapse_shape %transposed_132 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %125 = linalg.batch_matmul ins(%expanded_141, %collapsed_142 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_143 = tensor.expand_shape %125 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %transposed_144 = linalg.transpose ins(%expanded_143 : tensor<1x12x32x32xf32>) outs(%65 : tensor<1x32x12x32xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_145 = tensor.collapse_shape %transposed_144 [[0], [1], [2, 3]] : tensor<1x32x12x32xf32> into tensor<1x32x384xf32>
    %126 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_81 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %127 = linalg.batch_matmul ins(%collapsed_145, %126 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %128 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_25, %127 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %129 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128, %107 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %130 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%129 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %131 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %132 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129, %131 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %133 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %134 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%133 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %135 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %136 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%135, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %137 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %138 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132, %137 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %139 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138, %cst_26 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %140 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139, %cst_27 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %141 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_82 : tensor<384x1536xf32>) outs(%81 : tensor<1x384x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x1536xf32>
    %142 = linalg.batch_matmul ins(%140, %141 : tensor<1x32x384xf32>, tensor<1x384x1536xf32>) outs(%84 : tensor<1x32x1536xf32>) -> tensor<1x32x1536xf32>
    %143 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_28, %142 : tensor<1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %144 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143, %cst_2 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %145 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.erf %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %146 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145, %cst_6 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %147 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143, %146 : tensor<1x32x1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %148 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147, %cst_1 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %149 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_83 : tensor<1536x384xf32>) outs(%92 : tensor<1x1536x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1536x384xf32>
    %150 = linalg.batch_matmul ins(%148, %149 : tensor<1x32x1536xf32>, tensor<1x1536x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %151 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_29, %150 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %152 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %140 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %153 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%152 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %154 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %155 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152, %154 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %156 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %157 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%156 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %158 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %159 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %160 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %161 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155, %160 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %162 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161, %cst_30 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %163 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162, %cst_31 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %164 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_84 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %165 = linalg.batch_matmul ins(%163, %164 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %166 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_32, %165 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %167 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_85 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %168 = linalg.batch_matmul ins(%163, %167 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %169 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_33, %168 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_146 = tensor.expand_shape %169 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %170 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_86 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %171 = linalg.batch_matmul ins(%163, %170 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %172 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_34, %171 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_147 = tensor.expand_shape %172 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_148 = linalg.transpose ins(%expanded_147 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_149 = tensor.expand_shape %166 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_150 = linalg.transpose ins(%expanded_149 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_151 = linalg.transpose ins(%expanded_146 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_152 = tensor.collapse_shape %transposed_150 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %collapsed_153 = tensor.collapse_shape %transposed_151 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %173 = linalg.batch_matmul ins(%collapsed_152, %collapsed_153 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_154 = tensor.expand_shape %173 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %174 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_154, %cst_3 : tensor<1x12x32x32xf32>, tensor<f32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %175 = linalg.generic {indexing_maps = [#map, #map9, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%174, %3 : tensor<1x12x32x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %collapsed_155 = tensor.collapse_shape %175 [[0, 1, 2], [3]] : tensor<1x12x32x32xf32> into tensor<384x32xf32>
    %176:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%collapsed_155 : tensor<384x32xf32>) outs(%55, %53 : tensor<384xf32>, tensor<384xi64>) {
    ^bb0(%in: f32, %out: f32, %out_210: i64):
      %388 = linalg.index 1 : index
      %389 = arith.index_cast %388 : index to i64
      %390 = arith.maximumf %in, %out : f32
      %391 = arith.cmpf ogt, %in, %out : f32
      %392 = arith.select %391, %389, %out_210 : i64
      linalg.yield %390, %392 : f32, i64
    } -> (tensor<384xf32>, tensor<384xi64>)
    %expanded_156 = tensor.expand_shape %176#0 [[0, 1]] output_shape [384, 1] : tensor<384xf32> into tensor<384x1xf32>
    %177 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_155, %expanded_156 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %178 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%177 : tensor<384x32xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.exp %in : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %179 = linalg.generic {indexing_maps = [#map2, #map10], iterator_types = ["parallel", "reduction"]} ins(%178 : tensor<384x32xf32>) outs(%61 : tensor<384x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<384x1xf32>
    %180 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%178, %179 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %expanded_157 = tensor.expand_shape %180 [[0, 1], [2]] output_shape [12, 32, 32] : tensor<384x32xf32> into tensor<12x32x32xf32>
    %collapsed_158 = tensor.collapse_shape %transposed_148 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %181 = linalg.batch_matmul ins(%expanded_157, %collapsed_158 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_159 = tensor.expand_shape %181 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %transposed_160 = linalg.transpose ins(%expanded_159 : tensor<1x12x32x32xf32>) outs(%65 : tensor<1x32x12x32xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_161 = tensor.collapse_shape %transposed_160 [[0], [1], [2, 3]] : tensor<1x32x12x32xf32> into tensor<1x32x384xf32>
    %182 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_87 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %183 = linalg.batch_matmul ins(%collapsed_161, %182 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %184 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_35, %183 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %185 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%184, %163 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %186 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%185 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %187 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%186 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %188 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185, %187 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %189 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %190 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%189 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %191 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%190 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %192 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%191, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %193 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%192 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %194 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188, %193 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %195 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%194, %cst_36 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %196 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%195, %cst_37 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %197 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_88 : tensor<384x1536xf32>) outs(%81 : tensor<1x384x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x1536xf32>
    %198 = linalg.batch_matmul ins(%196, %197 : tensor<1x32x384xf32>, tensor<1x384x1536xf32>) outs(%84 : tensor<1x32x1536xf32>) -> tensor<1x32x1536xf32>
    %199 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_38, %198 : tensor<1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %200 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%199, %cst_2 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %201 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200 : tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.erf %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %202 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%201, %cst_6 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %203 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%199, %202 : tensor<1x32x1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %204 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203, %cst_1 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %205 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_89 : tensor<1536x384xf32>) outs(%92 : tensor<1x1536x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1536x384xf32>
    %206 = linalg.batch_matmul ins(%204, %205 : tensor<1x32x1536xf32>, tensor<1x1536x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %207 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_39, %206 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %208 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207, %196 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %209 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%208 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %210 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%209 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %211 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208, %210 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %212 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%211 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %213 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%212 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %214 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%213 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %215 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%214, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %216 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%215 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %217 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%211, %216 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %218 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217, %cst_40 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %219 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218, %cst_41 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %220 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_90 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %221 = linalg.batch_matmul ins(%219, %220 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %222 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_42, %221 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %223 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_91 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %224 = linalg.batch_matmul ins(%219, %223 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %225 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_43, %224 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_162 = tensor.expand_shape %225 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %226 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_92 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %227 = linalg.batch_matmul ins(%219, %226 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %228 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_44, %227 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_163 = tensor.expand_shape %228 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_164 = linalg.transpose ins(%expanded_163 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_165 = tensor.expand_shape %222 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_166 = linalg.transpose ins(%expanded_165 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_167 = linalg.transpose ins(%expanded_162 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_168 = tensor.collapse_shape %transposed_166 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %collapsed_169 = tensor.collapse_shape %transposed_167 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %229 = linalg.batch_matmul ins(%collapsed_168, %collapsed_169 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_170 = tensor.expand_shape %229 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %230 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_170, %cst_3 : tensor<1x12x32x32xf32>, tensor<f32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %231 = linalg.generic {indexing_maps = [#map, #map9, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%230, %3 : tensor<1x12x32x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %collapsed_171 = tensor.collapse_shape %231 [[0, 1, 2], [3]] : tensor<1x12x32x32xf32> into tensor<384x32xf32>
    %232:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%collapsed_171 : tensor<384x32xf32>) outs(%55, %53 : tensor<384xf32>, tensor<384xi64>) {
    ^bb0(%in: f32, %out: f32, %out_210: i64):
      %388 = linalg.index 1 : index
      %389 = arith.index_cast %388 : index to i64
      %390 = arith.maximumf %in, %out : f32
      %391 = arith.cmpf ogt, %in, %out : f32
      %392 = arith.select %391, %389, %out_210 : i64
      linalg.yield %390, %392 : f32, i64
    } -> (tensor<384xf32>, tensor<384xi64>)
    %expanded_172 = tensor.expand_shape %232#0 [[0, 1]] output_shape [384, 1] : tensor<384xf32> into tensor<384x1xf32>
    %233 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_171, %expanded_172 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %234 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%233 : tensor<384x32xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.exp %in : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %235 = linalg.generic {indexing_maps = [#map2, #map10], iterator_types = ["parallel", "reduction"]} ins(%234 : tensor<384x32xf32>) outs(%61 : tensor<384x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<384x1xf32>
    %236 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%234, %235 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %expanded_173 = tensor.expand_shape %236 [[0, 1], [2]] output_shape [12, 32, 32] : tensor<384x32xf32> into tensor<12x32x32xf32>
    %collapsed_174 = tensor.collapse_shape %transposed_164 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %237 = linalg.batch_matmul ins(%expanded_173, %collapsed_174 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_175 = tensor.expand_shape %237 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %transposed_176 = linalg.transpose ins(%expanded_175 : tensor<1x12x32x32xf32>) outs(%65 : tensor<1x32x12x32xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_177 = tensor.collapse_shape %transposed_176 [[0], [1], [2, 3]] : tensor<1x32x12x32xf32> into tensor<1x32x384xf32>
    %238 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_93 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %239 = linalg.batch_matmul ins(%collapsed_177, %238 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %240 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_45, %239 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %241 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%240, %219 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %242 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%241 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %243 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%242 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %244 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%241, %243 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %245 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%244 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %246 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%245 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %247 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%246 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %248 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%247, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %249 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%248 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %250 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%244, %249 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %251 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%250, %cst_46 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %252 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%251, %cst_47 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %253 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_94 : tensor<384x1536xf32>) outs(%81 : tensor<1x384x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x1536xf32>
    %254 = linalg.batch_matmul ins(%252, %253 : tensor<1x32x384xf32>, tensor<1x384x1536xf32>) outs(%84 : tensor<1x32x1536xf32>) -> tensor<1x32x1536xf32>
    %255 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_48, %254 : tensor<1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %256 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%255, %cst_2 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %257 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%256 : tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.erf %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %258 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%257, %cst_6 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %259 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%255, %258 : tensor<1x32x1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %260 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%259, %cst_1 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %261 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_95 : tensor<1536x384xf32>) outs(%92 : tensor<1x1536x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1536x384xf32>
    %262 = linalg.batch_matmul ins(%260, %261 : tensor<1x32x1536xf32>, tensor<1x1536x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %263 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_49, %262 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %264 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%263, %252 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %265 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%264 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %266 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%265 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %267 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%264, %266 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %268 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%267 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %269 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%268 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %270 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%269 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %271 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%270, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %272 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%271 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %273 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%267, %272 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %274 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%273, %cst_50 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %275 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%274, %cst_51 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %276 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_96 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %277 = linalg.batch_matmul ins(%275, %276 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %278 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_52, %277 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %279 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_97 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %280 = linalg.batch_matmul ins(%275, %279 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %281 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_53, %280 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_178 = tensor.expand_shape %281 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %282 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_98 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %283 = linalg.batch_matmul ins(%275, %282 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %284 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_54, %283 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_179 = tensor.expand_shape %284 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_180 = linalg.transpose ins(%expanded_179 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_181 = tensor.expand_shape %278 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_182 = linalg.transpose ins(%expanded_181 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_183 = linalg.transpose ins(%expanded_178 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_184 = tensor.collapse_shape %transposed_182 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %collapsed_185 = tensor.collapse_shape %transposed_183 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %285 = linalg.batch_matmul ins(%collapsed_184, %collapsed_185 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_186 = tensor.expand_shape %285 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %286 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_186, %cst_3 : tensor<1x12x32x32xf32>, tensor<f32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %287 = linalg.generic {indexing_maps = [#map, #map9, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%286, %3 : tensor<1x12x32x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %collapsed_187 = tensor.collapse_shape %287 [[0, 1, 2], [3]] : tensor<1x12x32x32xf32> into tensor<384x32xf32>
    %288:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%collapsed_187 : tensor<384x32xf32>) outs(%55, %53 : tensor<384xf32>, tensor<384xi64>) {
    ^bb0(%in: f32, %out: f32, %out_210: i64):
      %388 = linalg.index 1 : index
      %389 = arith.index_cast %388 : index to i64
      %390 = arith.maximumf %in, %out : f32
      %391 = arith.cmpf ogt, %in, %out : f32
      %392 = arith.select %391, %389, %out_210 : i64
      linalg.yield %390, %392 : f32, i64
    } -> (tensor<384xf32>, tensor<384xi64>)
    %expanded_188 = tensor.expand_shape %288#0 [[0, 1]] output_shape [384, 1] : tensor<384xf32> into tensor<384x1xf32>
    %289 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_187, %expanded_188 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %290 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%289 : tensor<384x32xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.exp %in : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %291 = linalg.generic {indexing_maps = [#map2, #map10], iterator_types = ["parallel", "reduction"]} ins(%290 : tensor<384x32xf32>) outs(%61 : tensor<384x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<384x1xf32>
    %292 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%290, %291 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %expanded_189 = tensor.expand_shape %292 [[0, 1], [2]] output_shape [12, 32, 32] : tensor<384x32xf32> into tensor<12x32x32xf32>
    %collapsed_190 = tensor.collapse_shape %transposed_180 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %293 = linalg.batch_matmul ins(%expanded_189, %collapsed_190 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_191 = tensor.expand_shape %293 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %transposed_192 = linalg.transpose ins(%expanded_191 : tensor<1x12x32x32xf32>) outs(%65 : tensor<1x32x12x32xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_193 = tensor.collapse_shape %transposed_192 [[0], [1], [2, 3]] : tensor<1x32x12x32xf32> into tensor<1x32x384xf32>
    %294 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_99 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %295 = linalg.batch_matmul ins(%collapsed_193, %294 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %296 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_55, %295 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %297 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%296, %275 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %298 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%297 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %299 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%298 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %300 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%297, %299 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %301 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%300 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %302 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%301 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %303 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%302 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %304 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%303, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %305 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%304 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %306 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%300, %305 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %307 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%306, %cst_56 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %308 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%307, %cst_57 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %309 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_100 : tensor<384x1536xf32>) outs(%81 : tensor<1x384x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x1536xf32>
    %310 = linalg.batch_matmul ins(%308, %309 : tensor<1x32x384xf32>, tensor<1x384x1536xf32>) outs(%84 : tensor<1x32x1536xf32>) -> tensor<1x32x1536xf32>
    %311 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_58, %310 : tensor<1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %312 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%311, %cst_2 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %313 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%312 : tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.erf %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %314 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%313, %cst_6 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %315 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%311, %314 : tensor<1x32x1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %316 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%315, %cst_1 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %317 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_101 : tensor<1536x384xf32>) outs(%92 : tensor<1x1536x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1536x384xf32>
    %318 = linalg.batch_matmul ins(%316, %317 : tensor<1x32x1536xf32>, tensor<1x1536x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %319 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_59, %318 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %320 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%319, %308 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %321 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%320 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %322 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%321 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %323 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%320, %322 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %324 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%323 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %325 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%324 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %326 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%325 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %327 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%326, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %328 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%327 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %329 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%323, %328 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %330 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%329, %cst_60 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %331 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%330, %cst_61 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %332 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_102 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %333 = linalg.batch_matmul ins(%331, %332 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %334 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_62, %333 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %335 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_103 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %336 = linalg.batch_matmul ins(%331, %335 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %337 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_63, %336 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_194 = tensor.expand_shape %337 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %338 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_104 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %339 = linalg.batch_matmul ins(%331, %338 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %340 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_64, %339 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %expanded_195 = tensor.expand_shape %340 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_196 = linalg.transpose ins(%expanded_195 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_197 = tensor.expand_shape %334 [[0], [1], [2, 3]] output_shape [1, 32, 12, 32] : tensor<1x32x384xf32> into tensor<1x32x12x32xf32>
    %transposed_198 = linalg.transpose ins(%expanded_197 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_199 = linalg.transpose ins(%expanded_194 : tensor<1x32x12x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_200 = tensor.collapse_shape %transposed_198 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %collapsed_201 = tensor.collapse_shape %transposed_199 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %341 = linalg.batch_matmul ins(%collapsed_200, %collapsed_201 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_202 = tensor.expand_shape %341 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %342 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_202, %cst_3 : tensor<1x12x32x32xf32>, tensor<f32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %343 = linalg.generic {indexing_maps = [#map, #map9, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%342, %3 : tensor<1x12x32x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x12x32x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x12x32x32xf32>
    %collapsed_203 = tensor.collapse_shape %343 [[0, 1, 2], [3]] : tensor<1x12x32x32xf32> into tensor<384x32xf32>
    %344:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%collapsed_203 : tensor<384x32xf32>) outs(%55, %53 : tensor<384xf32>, tensor<384xi64>) {
    ^bb0(%in: f32, %out: f32, %out_210: i64):
      %388 = linalg.index 1 : index
      %389 = arith.index_cast %388 : index to i64
      %390 = arith.maximumf %in, %out : f32
      %391 = arith.cmpf ogt, %in, %out : f32
      %392 = arith.select %391, %389, %out_210 : i64
      linalg.yield %390, %392 : f32, i64
    } -> (tensor<384xf32>, tensor<384xi64>)
    %expanded_204 = tensor.expand_shape %344#0 [[0, 1]] output_shape [384, 1] : tensor<384xf32> into tensor<384x1xf32>
    %345 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed_203, %expanded_204 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %346 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%345 : tensor<384x32xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.exp %in : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %347 = linalg.generic {indexing_maps = [#map2, #map10], iterator_types = ["parallel", "reduction"]} ins(%346 : tensor<384x32xf32>) outs(%61 : tensor<384x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<384x1xf32>
    %348 = linalg.generic {indexing_maps = [#map2, #map10, #map2], iterator_types = ["parallel", "parallel"]} ins(%346, %347 : tensor<384x32xf32>, tensor<384x1xf32>) outs(%57 : tensor<384x32xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<384x32xf32>
    %expanded_205 = tensor.expand_shape %348 [[0, 1], [2]] output_shape [12, 32, 32] : tensor<384x32xf32> into tensor<12x32x32xf32>
    %collapsed_206 = tensor.collapse_shape %transposed_196 [[0, 1], [2], [3]] : tensor<1x12x32x32xf32> into tensor<12x32x32xf32>
    %349 = linalg.batch_matmul ins(%expanded_205, %collapsed_206 : tensor<12x32x32xf32>, tensor<12x32x32xf32>) outs(%48 : tensor<12x32x32xf32>) -> tensor<12x32x32xf32>
    %expanded_207 = tensor.expand_shape %349 [[0, 1], [2], [3]] output_shape [1, 12, 32, 32] : tensor<12x32x32xf32> into tensor<1x12x32x32xf32>
    %transposed_208 = linalg.transpose ins(%expanded_207 : tensor<1x12x32x32xf32>) outs(%65 : tensor<1x32x12x32xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_209 = tensor.collapse_shape %transposed_208 [[0], [1], [2, 3]] : tensor<1x32x12x32xf32> into tensor<1x32x384xf32>
    %350 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_105 : tensor<384x384xf32>) outs(%35 : tensor<1x384x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x384xf32>
    %351 = linalg.batch_matmul ins(%collapsed_209, %350 : tensor<1x32x384xf32>, tensor<1x384x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %352 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_65, %351 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %353 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%352, %331 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %354 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%353 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %355 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%354 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %356 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%353, %355 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %357 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%356 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %358 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%357 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %359 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%358 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %360 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%359, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %361 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%360 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %362 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%356, %361 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %363 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%362, %cst_66 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %364 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%363, %cst_67 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %365 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_106 : tensor<384x1536xf32>) outs(%81 : tensor<1x384x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x384x1536xf32>
    %366 = linalg.batch_matmul ins(%364, %365 : tensor<1x32x384xf32>, tensor<1x384x1536xf32>) outs(%84 : tensor<1x32x1536xf32>) -> tensor<1x32x1536xf32>
    %367 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_68, %366 : tensor<1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %368 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%367, %cst_2 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %369 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%368 : tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.erf %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %370 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%369, %cst_6 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %371 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%367, %370 : tensor<1x32x1536xf32>, tensor<1x32x1536xf32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %372 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%371, %cst_1 : tensor<1x32x1536xf32>, tensor<f32>) outs(%83 : tensor<1x32x1536xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1536xf32>
    %373 = linalg.generic {indexing_maps = [#map8, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_107 : tensor<1536x384xf32>) outs(%92 : tensor<1x1536x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1536x384xf32>
    %374 = linalg.batch_matmul ins(%372, %373 : tensor<1x32x1536xf32>, tensor<1x1536x384xf32>) outs(%37 : tensor<1x32x384xf32>) -> tensor<1x32x384xf32>
    %375 = linalg.generic {indexing_maps = [#map7, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_69, %374 : tensor<384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %376 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%375, %364 : tensor<1x32x384xf32>, tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %377 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%376 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %378 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%377 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %379 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%376, %378 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.subf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %380 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%379 : tensor<1x32x384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %381 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%380 : tensor<1x32x384xf32>) outs(%23 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.addf %in, %out : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %382 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%381 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = arith.divf %in, %cst_108 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %383 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%382, %cst_4 : tensor<1x32x1xf32>, tensor<f32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %384 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%383 : tensor<1x32x1xf32>) outs(%22 : tensor<1x32x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %388 = math.sqrt %in : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x1xf32>
    %385 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%379, %384 : tensor<1x32x384xf32>, tensor<1x32x1xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.divf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %386 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%385, %cst_70 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.mulf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    %387 = linalg.generic {indexing_maps = [#map4, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%386, %cst_71 : tensor<1x32x384xf32>, tensor<384xf32>) outs(%15 : tensor<1x32x384xf32>) {
    ^bb0(%in: f32, %in_210: f32, %out: f32):
      %388 = arith.addf %in, %in_210 : f32
      linalg.yield %388 : f32
    } -> tensor<1x32x384xf32>
    return %387 : tensor<1x32x384xf32>
  }
}
