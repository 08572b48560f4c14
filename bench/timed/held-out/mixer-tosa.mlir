// args: 1x3x64x64xf32
module {
  func.func @main(%arg0: tensor<1x3x64x64xf32>) -> tensor<1x10xf32> {
    %0 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32> : tensor<192xf32>}> : () -> tensor<192xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.const_shape  {values = dense<[1, 192, 64]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = tosa.const_shape  {values = dense<[1, 1, 192]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %5 = tosa.const_shape  {values = dense<[192, 64]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %6 = tosa.const_shape  {values = dense<[64, 192]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %7 = tosa.const_shape  {values = dense<[1, 64, 192]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %8 = tosa.const_shape  {values = dense<[64, 768]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %9 = tosa.const_shape  {values = dense<[1, 64, 768]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %10 = tosa.const_shape  {values = dense<[1, 192]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %11 = tosa.const_shape  {values = dense<[1, 10]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %12 = "tosa.const"() <{values = dense_resource<folded_0> : tensor<192x8x8x3xf32>}> : () -> tensor<192x8x8x3xf32>
    %13 = "tosa.const"() <{values = dense<0.005208333333333333> : tensor<1x1x1xf64>}> : () -> tensor<1x1x1xf64>
    %14 = "tosa.const"() <{values = dense<0.00520833349> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %15 = "tosa.const"() <{values = dense<9.99999974E-6> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %16 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_1> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %17 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_2> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %18 = "tosa.const"() <{values = dense_resource<folded_1> : tensor<1x64x128xf32>}> : () -> tensor<1x64x128xf32>
    %19 = "tosa.const"() <{values = dense_resource<torch_tensor_128_torch.float32> : tensor<1x1x128xf32>}> : () -> tensor<1x1x128xf32>
    %20 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %21 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %22 = "tosa.const"() <{values = dense<0.707106769> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
    %23 = "tosa.const"() <{values = dense_resource<folded_2> : tensor<1x128x64xf32>}> : () -> tensor<1x128x64xf32>
    %24 = "tosa.const"() <{values = dense_resource<torch_tensor_64_torch.float32> : tensor<1x64xf32>}> : () -> tensor<1x64xf32>
    %25 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_3> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %26 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_4> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %27 = "tosa.const"() <{values = dense_resource<folded_3> : tensor<1x192x768xf32>}> : () -> tensor<1x192x768xf32>
    %28 = "tosa.const"() <{values = dense_resource<torch_tensor_768_torch.float32> : tensor<1x768xf32>}> : () -> tensor<1x768xf32>
    %29 = "tosa.const"() <{values = dense_resource<folded_4> : tensor<1x768x192xf32>}> : () -> tensor<1x768x192xf32>
    %30 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_5> : tensor<1x192xf32>}> : () -> tensor<1x192xf32>
    %31 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_6> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %32 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_7> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %33 = "tosa.const"() <{values = dense_resource<folded_5> : tensor<1x64x128xf32>}> : () -> tensor<1x64x128xf32>
    %34 = "tosa.const"() <{values = dense_resource<torch_tensor_128_torch.float32_1> : tensor<1x1x128xf32>}> : () -> tensor<1x1x128xf32>
    %35 = "tosa.const"() <{values = dense_resource<folded_6> : tensor<1x128x64xf32>}> : () -> tensor<1x128x64xf32>
    %36 = "tosa.const"() <{values = dense_resource<torch_tensor_64_torch.float32_1> : tensor<1x64xf32>}> : () -> tensor<1x64xf32>
    %37 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_8> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %38 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_9> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %39 = "tosa.const"() <{values = dense_resource<folded_7> : tensor<1x192x768xf32>}> : () -> tensor<1x192x768xf32>
    %40 = "tosa.const"() <{values = dense_resource<torch_tensor_768_torch.float32_1> : tensor<1x768xf32>}> : () -> tensor<1x768xf32>
    %41 = "tosa.const"() <{values = dense_resource<folded_8> : tensor<1x768x192xf32>}> : () -> tensor<1x768x192xf32>
    %42 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_10> : tensor<1x192xf32>}> : () -> tensor<1x192xf32>
    %43 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_11> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %44 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_12> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %45 = "tosa.const"() <{values = dense_resource<folded_9> : tensor<1x64x128xf32>}> : () -> tensor<1x64x128xf32>
    %46 = "tosa.const"() <{values = dense_resource<torch_tensor_128_torch.float32_2> : tensor<1x1x128xf32>}> : () -> tensor<1x1x128xf32>
    %47 = "tosa.const"() <{values = dense_resource<folded_10> : tensor<1x128x64xf32>}> : () -> tensor<1x128x64xf32>
    %48 = "tosa.const"() <{values = dense_resource<torch_tensor_64_torch.float32_2> : tensor<1x64xf32>}> : () -> tensor<1x64xf32>
    %49 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_13> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %50 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_14> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %51 = "tosa.const"() <{values = dense_resource<folded_11> : tensor<1x192x768xf32>}> : () -> tensor<1x192x768xf32>
    %52 = "tosa.const"() <{values = dense_resource<torch_tensor_768_torch.float32_2> : tensor<1x768xf32>}> : () -> tensor<1x768xf32>
    %53 = "tosa.const"() <{values = dense_resource<folded_12> : tensor<1x768x192xf32>}> : () -> tensor<1x768x192xf32>
    %54 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_15> : tensor<1x192xf32>}> : () -> tensor<1x192xf32>
    %55 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_16> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %56 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_17> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %57 = "tosa.const"() <{values = dense_resource<folded_13> : tensor<1x64x128xf32>}> : () -> tensor<1x64x128xf32>
    %58 = "tosa.const"() <{values = dense_resource<torch_tensor_128_torch.float32_3> : tensor<1x1x128xf32>}> : () -> tensor<1x1x128xf32>
    %59 = "tosa.const"() <{values = dense_resource<folded_14> : tensor<1x128x64xf32>}> : () -> tensor<1x128x64xf32>
    %60 = "tosa.const"() <{values = dense_resource<torch_tensor_64_torch.float32_3> : tensor<1x64xf32>}> : () -> tensor<1x64xf32>
    %61 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_18> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %62 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_19> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %63 = "tosa.const"() <{values = dense_resource<folded_15> : tensor<1x192x768xf32>}> : () -> tensor<1x192x768xf32>
    %64 = "tosa.const"() <{values = dense_resource<torch_tensor_768_torch.float32_3> : tensor<1x768xf32>}> : () -> tensor<1x768xf32>
    %65 = "tosa.const"() <{values = dense_resource<folded_16> : tensor<1x768x192xf32>}> : () -> tensor<1x768x192xf32>
    %66 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_20> : tensor<1x192xf32>}> : () -> tensor<1x192xf32>
    %67 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_21> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %68 = "tosa.const"() <{values = dense_resource<torch_tensor_192_torch.float32_22> : tensor<1x1x192xf32>}> : () -> tensor<1x1x192xf32>
    %69 = "tosa.const"() <{values = dense<1.562500e-02> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %70 = "tosa.const"() <{values = dense_resource<folded_17> : tensor<1x192x10xf32>}> : () -> tensor<1x192x10xf32>
    %71 = "tosa.const"() <{values = dense_resource<torch_tensor_10_torch.float32> : tensor<1x10xf32>}> : () -> tensor<1x10xf32>
    %72 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x64x64xf32>) -> tensor<1x64x64x3xf32>
    %73 = tosa.conv2d %72, %12, %0, %1, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 8, 8>} : (tensor<1x64x64x3xf32>, tensor<192x8x8x3xf32>, tensor<192xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x192xf32>
    %74 = tosa.transpose %73 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x8x8x192xf32>) -> tensor<1x192x8x8xf32>
    %75 = tosa.reshape %74, %2 : (tensor<1x192x8x8xf32>, !tosa.shape<3>) -> tensor<1x192x64xf32>
    %76 = tosa.transpose %75 {perms = array<i32: 0, 2, 1>} : (tensor<1x192x64xf32>) -> tensor<1x64x192xf32>
    %77 = tosa.cast %76 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %78 = tosa.reduce_sum %77 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %79 = tosa.mul %78, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %80 = tosa.sub %77, %79 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %81 = tosa.mul %80, %80, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %82 = tosa.reduce_sum %81 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %83 = tosa.mul %82, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %84 = tosa.cast %83 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %85 = tosa.reduce_sum %76 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %86 = tosa.mul %85, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %87 = tosa.add %84, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %88 = tosa.rsqrt %87 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %89 = tosa.sub %76, %86 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %90 = tosa.mul %89, %88, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %91 = tosa.mul %90, %16, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %92 = tosa.add %91, %17 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %93 = tosa.transpose %92 {perms = array<i32: 0, 2, 1>} : (tensor<1x64x192xf32>) -> tensor<1x192x64xf32>
    %94 = tosa.matmul %93, %18, %1, %1 : (tensor<1x192x64xf32>, tensor<1x64x128xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x128xf32>
    %95 = tosa.add %94, %19 : (tensor<1x192x128xf32>, tensor<1x1x128xf32>) -> tensor<1x192x128xf32>
    %96 = tosa.mul %95, %22, %3 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %97 = tosa.erf %96 : (tensor<1x192x128xf32>) -> tensor<1x192x128xf32>
    %98 = tosa.add %97, %20 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>) -> tensor<1x192x128xf32>
    %99 = tosa.mul %21, %98, %3 : (tensor<1x1x1xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %100 = tosa.mul %95, %99, %3 : (tensor<1x192x128xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %101 = tosa.matmul %100, %23, %1, %1 : (tensor<1x192x128xf32>, tensor<1x128x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x64xf32>
    %102 = tosa.reshape %101, %5 : (tensor<1x192x64xf32>, !tosa.shape<2>) -> tensor<192x64xf32>
    %103 = tosa.add %102, %24 : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x64xf32>
    %104 = tosa.reshape %103, %2 : (tensor<192x64xf32>, !tosa.shape<3>) -> tensor<1x192x64xf32>
    %105 = tosa.transpose %104 {perms = array<i32: 0, 2, 1>} : (tensor<1x192x64xf32>) -> tensor<1x64x192xf32>
    %106 = tosa.add %76, %105 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %107 = tosa.cast %106 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %108 = tosa.reduce_sum %107 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %109 = tosa.mul %108, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %110 = tosa.sub %107, %109 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %111 = tosa.mul %110, %110, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %112 = tosa.reduce_sum %111 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %113 = tosa.mul %112, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %114 = tosa.cast %113 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %115 = tosa.reduce_sum %106 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %116 = tosa.mul %115, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %117 = tosa.add %114, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %118 = tosa.rsqrt %117 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %119 = tosa.sub %106, %116 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %120 = tosa.mul %119, %118, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %121 = tosa.mul %120, %25, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %122 = tosa.add %121, %26 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %123 = tosa.matmul %122, %27, %1, %1 : (tensor<1x64x192xf32>, tensor<1x192x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %124 = tosa.reshape %123, %8 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %125 = tosa.add %124, %28 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %126 = tosa.reshape %125, %9 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %127 = tosa.mul %126, %22, %3 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %128 = tosa.erf %127 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %129 = tosa.add %128, %20 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>) -> tensor<1x64x768xf32>
    %130 = tosa.mul %21, %129, %3 : (tensor<1x1x1xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %131 = tosa.mul %126, %130, %3 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %132 = tosa.matmul %131, %29, %1, %1 : (tensor<1x64x768xf32>, tensor<1x768x192xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x192xf32>
    %133 = tosa.reshape %132, %6 : (tensor<1x64x192xf32>, !tosa.shape<2>) -> tensor<64x192xf32>
    %134 = tosa.add %133, %30 : (tensor<64x192xf32>, tensor<1x192xf32>) -> tensor<64x192xf32>
    %135 = tosa.reshape %134, %7 : (tensor<64x192xf32>, !tosa.shape<3>) -> tensor<1x64x192xf32>
    %136 = tosa.add %106, %135 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %137 = tosa.cast %136 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %138 = tosa.reduce_sum %137 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %139 = tosa.mul %138, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %140 = tosa.sub %137, %139 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %141 = tosa.mul %140, %140, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %142 = tosa.reduce_sum %141 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %143 = tosa.mul %142, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %144 = tosa.cast %143 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %145 = tosa.reduce_sum %136 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %146 = tosa.mul %145, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %147 = tosa.add %144, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %148 = tosa.rsqrt %147 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %149 = tosa.sub %136, %146 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %150 = tosa.mul %149, %148, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %151 = tosa.mul %150, %31, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %152 = tosa.add %151, %32 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %153 = tosa.transpose %152 {perms = array<i32: 0, 2, 1>} : (tensor<1x64x192xf32>) -> tensor<1x192x64xf32>
    %154 = tosa.matmul %153, %33, %1, %1 : (tensor<1x192x64xf32>, tensor<1x64x128xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x128xf32>
    %155 = tosa.add %154, %34 : (tensor<1x192x128xf32>, tensor<1x1x128xf32>) -> tensor<1x192x128xf32>
    %156 = tosa.mul %155, %22, %3 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %157 = tosa.erf %156 : (tensor<1x192x128xf32>) -> tensor<1x192x128xf32>
    %158 = tosa.add %157, %20 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>) -> tensor<1x192x128xf32>
    %159 = tosa.mul %21, %158, %3 : (tensor<1x1x1xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %160 = tosa.mul %155, %159, %3 : (tensor<1x192x128xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %161 = tosa.matmul %160, %35, %1, %1 : (tensor<1x192x128xf32>, tensor<1x128x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x64xf32>
    %162 = tosa.reshape %161, %5 : (tensor<1x192x64xf32>, !tosa.shape<2>) -> tensor<192x64xf32>
    %163 = tosa.add %162, %36 : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x64xf32>
    %164 = tosa.reshape %163, %2 : (tensor<192x64xf32>, !tosa.shape<3>) -> tensor<1x192x64xf32>
    %165 = tosa.transpose %164 {perms = array<i32: 0, 2, 1>} : (tensor<1x192x64xf32>) -> tensor<1x64x192xf32>
    %166 = tosa.add %136, %165 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %167 = tosa.cast %166 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %168 = tosa.reduce_sum %167 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %169 = tosa.mul %168, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %170 = tosa.sub %167, %169 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %171 = tosa.mul %170, %170, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %172 = tosa.reduce_sum %171 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %173 = tosa.mul %172, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %174 = tosa.cast %173 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %175 = tosa.reduce_sum %166 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %176 = tosa.mul %175, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %177 = tosa.add %174, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %178 = tosa.rsqrt %177 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %179 = tosa.sub %166, %176 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %180 = tosa.mul %179, %178, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %181 = tosa.mul %180, %37, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %182 = tosa.add %181, %38 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %183 = tosa.matmul %182, %39, %1, %1 : (tensor<1x64x192xf32>, tensor<1x192x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %184 = tosa.reshape %183, %8 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %185 = tosa.add %184, %40 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %186 = tosa.reshape %185, %9 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %187 = tosa.mul %186, %22, %3 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %188 = tosa.erf %187 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %189 = tosa.add %188, %20 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>) -> tensor<1x64x768xf32>
    %190 = tosa.mul %21, %189, %3 : (tensor<1x1x1xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %191 = tosa.mul %186, %190, %3 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %192 = tosa.matmul %191, %41, %1, %1 : (tensor<1x64x768xf32>, tensor<1x768x192xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x192xf32>
    %193 = tosa.reshape %192, %6 : (tensor<1x64x192xf32>, !tosa.shape<2>) -> tensor<64x192xf32>
    %194 = tosa.add %193, %42 : (tensor<64x192xf32>, tensor<1x192xf32>) -> tensor<64x192xf32>
    %195 = tosa.reshape %194, %7 : (tensor<64x192xf32>, !tosa.shape<3>) -> tensor<1x64x192xf32>
    %196 = tosa.add %166, %195 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %197 = tosa.cast %196 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %198 = tosa.reduce_sum %197 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %199 = tosa.mul %198, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %200 = tosa.sub %197, %199 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %201 = tosa.mul %200, %200, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %202 = tosa.reduce_sum %201 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %203 = tosa.mul %202, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %204 = tosa.cast %203 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %205 = tosa.reduce_sum %196 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %206 = tosa.mul %205, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %207 = tosa.add %204, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %208 = tosa.rsqrt %207 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %209 = tosa.sub %196, %206 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %210 = tosa.mul %209, %208, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %211 = tosa.mul %210, %43, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %212 = tosa.add %211, %44 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %213 = tosa.transpose %212 {perms = array<i32: 0, 2, 1>} : (tensor<1x64x192xf32>) -> tensor<1x192x64xf32>
    %214 = tosa.matmul %213, %45, %1, %1 : (tensor<1x192x64xf32>, tensor<1x64x128xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x128xf32>
    %215 = tosa.add %214, %46 : (tensor<1x192x128xf32>, tensor<1x1x128xf32>) -> tensor<1x192x128xf32>
    %216 = tosa.mul %215, %22, %3 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %217 = tosa.erf %216 : (tensor<1x192x128xf32>) -> tensor<1x192x128xf32>
    %218 = tosa.add %217, %20 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>) -> tensor<1x192x128xf32>
    %219 = tosa.mul %21, %218, %3 : (tensor<1x1x1xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %220 = tosa.mul %215, %219, %3 : (tensor<1x192x128xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %221 = tosa.matmul %220, %47, %1, %1 : (tensor<1x192x128xf32>, tensor<1x128x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x64xf32>
    %222 = tosa.reshape %221, %5 : (tensor<1x192x64xf32>, !tosa.shape<2>) -> tensor<192x64xf32>
    %223 = tosa.add %222, %48 : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x64xf32>
    %224 = tosa.reshape %223, %2 : (tensor<192x64xf32>, !tosa.shape<3>) -> tensor<1x192x64xf32>
    %225 = tosa.transpose %224 {perms = array<i32: 0, 2, 1>} : (tensor<1x192x64xf32>) -> tensor<1x64x192xf32>
    %226 = tosa.add %196, %225 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %227 = tosa.cast %226 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %228 = tosa.reduce_sum %227 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %229 = tosa.mul %228, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %230 = tosa.sub %227, %229 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %231 = tosa.mul %230, %230, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %232 = tosa.reduce_sum %231 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %233 = tosa.mul %232, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %234 = tosa.cast %233 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %235 = tosa.reduce_sum %226 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %236 = tosa.mul %235, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %237 = tosa.add %234, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %238 = tosa.rsqrt %237 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %239 = tosa.sub %226, %236 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %240 = tosa.mul %239, %238, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %241 = tosa.mul %240, %49, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %242 = tosa.add %241, %50 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %243 = tosa.matmul %242, %51, %1, %1 : (tensor<1x64x192xf32>, tensor<1x192x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %244 = tosa.reshape %243, %8 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %245 = tosa.add %244, %52 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %246 = tosa.reshape %245, %9 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %247 = tosa.mul %246, %22, %3 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %248 = tosa.erf %247 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %249 = tosa.add %248, %20 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>) -> tensor<1x64x768xf32>
    %250 = tosa.mul %21, %249, %3 : (tensor<1x1x1xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %251 = tosa.mul %246, %250, %3 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %252 = tosa.matmul %251, %53, %1, %1 : (tensor<1x64x768xf32>, tensor<1x768x192xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x192xf32>
    %253 = tosa.reshape %252, %6 : (tensor<1x64x192xf32>, !tosa.shape<2>) -> tensor<64x192xf32>
    %254 = tosa.add %253, %54 : (tensor<64x192xf32>, tensor<1x192xf32>) -> tensor<64x192xf32>
    %255 = tosa.reshape %254, %7 : (tensor<64x192xf32>, !tosa.shape<3>) -> tensor<1x64x192xf32>
    %256 = tosa.add %226, %255 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %257 = tosa.cast %256 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %258 = tosa.reduce_sum %257 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %259 = tosa.mul %258, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %260 = tosa.sub %257, %259 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %261 = tosa.mul %260, %260, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %262 = tosa.reduce_sum %261 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %263 = tosa.mul %262, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %264 = tosa.cast %263 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %265 = tosa.reduce_sum %256 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %266 = tosa.mul %265, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %267 = tosa.add %264, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %268 = tosa.rsqrt %267 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %269 = tosa.sub %256, %266 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %270 = tosa.mul %269, %268, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %271 = tosa.mul %270, %55, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %272 = tosa.add %271, %56 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %273 = tosa.transpose %272 {perms = array<i32: 0, 2, 1>} : (tensor<1x64x192xf32>) -> tensor<1x192x64xf32>
    %274 = tosa.matmul %273, %57, %1, %1 : (tensor<1x192x64xf32>, tensor<1x64x128xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x128xf32>
    %275 = tosa.add %274, %58 : (tensor<1x192x128xf32>, tensor<1x1x128xf32>) -> tensor<1x192x128xf32>
    %276 = tosa.mul %275, %22, %3 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %277 = tosa.erf %276 : (tensor<1x192x128xf32>) -> tensor<1x192x128xf32>
    %278 = tosa.add %277, %20 : (tensor<1x192x128xf32>, tensor<1x1x1xf32>) -> tensor<1x192x128xf32>
    %279 = tosa.mul %21, %278, %3 : (tensor<1x1x1xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %280 = tosa.mul %275, %279, %3 : (tensor<1x192x128xf32>, tensor<1x192x128xf32>, tensor<1xi8>) -> tensor<1x192x128xf32>
    %281 = tosa.matmul %280, %59, %1, %1 : (tensor<1x192x128xf32>, tensor<1x128x64xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x192x64xf32>
    %282 = tosa.reshape %281, %5 : (tensor<1x192x64xf32>, !tosa.shape<2>) -> tensor<192x64xf32>
    %283 = tosa.add %282, %60 : (tensor<192x64xf32>, tensor<1x64xf32>) -> tensor<192x64xf32>
    %284 = tosa.reshape %283, %2 : (tensor<192x64xf32>, !tosa.shape<3>) -> tensor<1x192x64xf32>
    %285 = tosa.transpose %284 {perms = array<i32: 0, 2, 1>} : (tensor<1x192x64xf32>) -> tensor<1x64x192xf32>
    %286 = tosa.add %256, %285 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %287 = tosa.cast %286 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %288 = tosa.reduce_sum %287 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %289 = tosa.mul %288, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %290 = tosa.sub %287, %289 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %291 = tosa.mul %290, %290, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %292 = tosa.reduce_sum %291 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %293 = tosa.mul %292, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %294 = tosa.cast %293 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %295 = tosa.reduce_sum %286 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %296 = tosa.mul %295, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %297 = tosa.add %294, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %298 = tosa.rsqrt %297 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %299 = tosa.sub %286, %296 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %300 = tosa.mul %299, %298, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %301 = tosa.mul %300, %61, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %302 = tosa.add %301, %62 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %303 = tosa.matmul %302, %63, %1, %1 : (tensor<1x64x192xf32>, tensor<1x192x768xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x768xf32>
    %304 = tosa.reshape %303, %8 : (tensor<1x64x768xf32>, !tosa.shape<2>) -> tensor<64x768xf32>
    %305 = tosa.add %304, %64 : (tensor<64x768xf32>, tensor<1x768xf32>) -> tensor<64x768xf32>
    %306 = tosa.reshape %305, %9 : (tensor<64x768xf32>, !tosa.shape<3>) -> tensor<1x64x768xf32>
    %307 = tosa.mul %306, %22, %3 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %308 = tosa.erf %307 : (tensor<1x64x768xf32>) -> tensor<1x64x768xf32>
    %309 = tosa.add %308, %20 : (tensor<1x64x768xf32>, tensor<1x1x1xf32>) -> tensor<1x64x768xf32>
    %310 = tosa.mul %21, %309, %3 : (tensor<1x1x1xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %311 = tosa.mul %306, %310, %3 : (tensor<1x64x768xf32>, tensor<1x64x768xf32>, tensor<1xi8>) -> tensor<1x64x768xf32>
    %312 = tosa.matmul %311, %65, %1, %1 : (tensor<1x64x768xf32>, tensor<1x768x192xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x192xf32>
    %313 = tosa.reshape %312, %6 : (tensor<1x64x192xf32>, !tosa.shape<2>) -> tensor<64x192xf32>
    %314 = tosa.add %313, %66 : (tensor<64x192xf32>, tensor<1x192xf32>) -> tensor<64x192xf32>
    %315 = tosa.reshape %314, %7 : (tensor<64x192xf32>, !tosa.shape<3>) -> tensor<1x64x192xf32>
    %316 = tosa.add %286, %315 : (tensor<1x64x192xf32>, tensor<1x64x192xf32>) -> tensor<1x64x192xf32>
    %317 = tosa.cast %316 : (tensor<1x64x192xf32>) -> tensor<1x64x192xf64>
    %318 = tosa.reduce_sum %317 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %319 = tosa.mul %318, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %320 = tosa.sub %317, %319 : (tensor<1x64x192xf64>, tensor<1x64x1xf64>) -> tensor<1x64x192xf64>
    %321 = tosa.mul %320, %320, %3 : (tensor<1x64x192xf64>, tensor<1x64x192xf64>, tensor<1xi8>) -> tensor<1x64x192xf64>
    %322 = tosa.reduce_sum %321 {axis = 2 : i32} : (tensor<1x64x192xf64>) -> tensor<1x64x1xf64>
    %323 = tosa.mul %322, %13, %3 : (tensor<1x64x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x64x1xf64>
    %324 = tosa.cast %323 : (tensor<1x64x1xf64>) -> tensor<1x64x1xf32>
    %325 = tosa.reduce_sum %316 {axis = 2 : i32} : (tensor<1x64x192xf32>) -> tensor<1x64x1xf32>
    %326 = tosa.mul %325, %14, %3 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x64x1xf32>
    %327 = tosa.add %324, %15 : (tensor<1x64x1xf32>, tensor<1x1x1xf32>) -> tensor<1x64x1xf32>
    %328 = tosa.rsqrt %327 : (tensor<1x64x1xf32>) -> tensor<1x64x1xf32>
    %329 = tosa.sub %316, %326 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>) -> tensor<1x64x192xf32>
    %330 = tosa.mul %329, %328, %3 : (tensor<1x64x192xf32>, tensor<1x64x1xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %331 = tosa.mul %330, %67, %3 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>, tensor<1xi8>) -> tensor<1x64x192xf32>
    %332 = tosa.add %331, %68 : (tensor<1x64x192xf32>, tensor<1x1x192xf32>) -> tensor<1x64x192xf32>
    %333 = tosa.reduce_sum %332 {axis = 1 : i32} : (tensor<1x64x192xf32>) -> tensor<1x1x192xf32>
    %334 = tosa.reshape %333, %10 : (tensor<1x1x192xf32>, !tosa.shape<2>) -> tensor<1x192xf32>
    %335 = tosa.mul %334, %69, %3 : (tensor<1x192xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x192xf32>
    %336 = tosa.reshape %335, %4 : (tensor<1x192xf32>, !tosa.shape<3>) -> tensor<1x1x192xf32>
    %337 = tosa.matmul %336, %70, %1, %1 : (tensor<1x1x192xf32>, tensor<1x192x10xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x10xf32>
    %338 = tosa.reshape %337, %11 : (tensor<1x1x10xf32>, !tosa.shape<2>) -> tensor<1x10xf32>
    %339 = tosa.add %338, %71 : (tensor<1x10xf32>, tensor<1x10xf32>) -> tensor<1x10xf32>
    return %339 : tensor<1x10xf32>
  }
}
