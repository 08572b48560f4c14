package build

// This file has the ops of bodies. Those of arith take tensors too.

// Position returns, in a body, the counter of a loop.
func (b *Builder) Position(loop int) Index { return b.IndexOp(0, "linalg.index %d : index", loop) }

// Apply writes an op of arith or math, on scalars or tensors of one type.
func (b *Builder) Apply(op string, xs ...*Value) *Value {
	return b.Define(xs[0].Type, "%s %s :", op, Join(xs))
}

// Select writes a choice by a condition or a mask.
func (b *Builder) Select(mask, x, y *Value) *Value {
	return b.Define(x.Type, "arith.select %s, %s, %s : %s,", mask, x, y, mask.Type)
}

// Convert writes a cast of arith, such as "extf".
func (b *Builder) Convert(name string, x *Value, elem string) *Value {
	return b.Define(x.Of(elem), "arith.%s %s to", name, Typed(x))
}

// FromIndex turns an index that is a value into an element.
func (b *Builder) FromIndex(i Index, elem string) *Value {
	if IsFloat(elem) {
		return b.Convert("sitofp", b.FromIndex(i, "i32"), elem)
	}
	return b.Convert("index_cast", i.Value(), elem)
}

// Operator returns an op of two operands. Many tell them apart.
func (b *Builder) Operator(elem string) string {
	switch {
	case elem == "i1":
		return "arith." + Pick(b.Tape, "xori", "cmpi ult,", "xori", "cmpi uge,", "andi", "ori", "addi")
	case IsFloat(elem):
		return "arith." + Pick(b.Tape, "subf", "subf", "subf", "divf", "mulf", "mulf", "addf", "addf", "maximumf", "minimumf")
	case b.Chance(b.Traps):
		return "arith." + Pick(b.Tape, "divsi", "remui")
	}
	return "arith." + Pick(b.Tape, "subi", "subi", "subi", "subi", "addi", "addi", "muli", "muli", "xori", "maxsi", "minui", "andi")
}

// Compare writes a comparison that suits the type of its operands.
func (b *Builder) Compare(x, y *Value) *Value {
	test := "cmpi slt"
	if IsFloat(x.Elem) {
		test = Pick(b.Tape, "cmpf olt", "cmpf ugt")
	}
	return b.Op(x.Of("i1"), "arith.%s, %s, %s : %s", test, x, y, x.Type)
}

// Combine writes ops that combine some scalars, each in its own way, or one scalar with a constant.
func (b *Builder) Combine(scalars ...*Value) *Value {
	last := scalars[0]
	if len(scalars) == 1 {
		return b.Combine(last, b.Number(last.Elem, Numeral(last.Elem, 3)))
	}
	for _, x := range scalars[1:] {
		if b.Chance(50) {
			last, x = x, last
		}
		if b.Chance(8) {
			last = b.Select(b.Compare(last, x), last, x)
		} else {
			last = b.Apply(b.Operator(x.Elem), last, x)
		}
	}
	return last
}
