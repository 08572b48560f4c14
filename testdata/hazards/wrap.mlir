// Arithmetic on an index may wrap, so neither result simplifies.
func.func @g(%a: index) -> (index, index) {
  %c4 = arith.constant 1000000000 : index
  %c1 = arith.constant 1 : index
  %m = arith.muli %a, %c4 : index
  %q = arith.floordivsi %m, %c4 : index
  %p = arith.addi %a, %c1 : index
  %s = arith.maxsi %p, %a : index
  return %q, %s : index, index
}
func.func @f() -> (index, index) {
  %a = arith.constant 9223372036854775807 : index
  %r:2 = call @g(%a) : (index) -> (index, index)
  return %r#0, %r#1 : index, index
}
