module @outer attributes {my.flag} {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 64 : i64}
  memref.global @state : memref<f32> = uninitialized
  func.func private @"outside world"(i32 {my.tag}) -> (i32, i1)
  func.func @control(%n: index, %i: i32 loc("i"), %t: tensor<8xf32>) -> i32 attributes {my.entry} {
    %r:2 = call @"outside world"(%i) : (i32) -> (i32, i1)
    %table = memref.get_global @table : memref<2xi32>
    %buffer = memref.alloc(%n) {alignment = 8 : i64} : memref<?xi32>
    %sum = scf.for %k = %i to %i step %i iter_args(%acc = %i) -> (i32) : i32 {
      %x = memref.load %table[%n] : memref<2xi32>
      scf.if %r#1 { memref.store %x, %buffer[%n] : memref<?xi32> }
      scf.yield %x : i32
    } {tag}
    %choice = scf.if %r#1 -> i32 { scf.yield %i : i32 } else { scf.yield %sum : i32 }
    %last = scf.while (%a = %i) : (i32) -> index {
      scf.condition(%r#1) %n : index
    } do {
    ^bb0(%b: index):
      scf.yield %i : i32
    } attributes {tag}
    %once = scf.execute_region -> i32 { scf.yield %i : i32 }
    %all = scf.forall (%a, %b) = (0, %n) to (%n, 4) step (2, 1) shared_outs(%out = %t) -> (tensor<8xf32>) {
      %part = tensor.extract_slice %t[%a] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %part into %out[%a] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    cf.assert %r#1, "must hold"
    cf.br ^define
  ^use(%arg: i32):
    %late = arith.addi %defined, %arg : i32
    return %late : i32 loc(#later)
  ^define:
    %defined = arith.addi %i, %i : i32
    cf.cond_br %r#1, ^use(%i : i32), ^use(%choice : i32)
  }
  "my.graph"() ({
    %a = "my.node"(%b) : (i8) -> i8  %b = "my.node"(%a) : (i8) -> i8
  }) : () -> ()
}
#later = loc("file":1:2)
