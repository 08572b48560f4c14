package mlir

import (
	"strings"

	"github.com/satin/satin/internal/lists"
)

// An elementwiseKind is a function that linalg applies to each element.
type elementwiseKind struct {
	// op is the named op that does the same, if there is one.
	op     string
	inputs int
	// float and integer are the scalar ops.
	float, integer string
}

var elementwiseKinds = func() map[string]elementwiseKind {
	kinds := map[string]elementwiseKind{
		"add":          {"add", 2, "arith.addf", "arith.addi"},
		"sub":          {"sub", 2, "arith.subf", "arith.subi"},
		"mul":          {"mul", 2, "arith.mulf", "arith.muli"},
		"div":          {"div", 2, "arith.divf", "arith.divsi"},
		"div_unsigned": {"div_unsigned", 2, "", "arith.divui"},
		"max_signed":   {"max", 2, "arith.maximumf", "arith.maxsi"},
		"min_signed":   {"min", 2, "arith.minimumf", "arith.minsi"},
		"max_unsigned": {"", 2, "", "arith.maxui"},
		"min_unsigned": {"", 2, "", "arith.minui"},
		"powf":         {"powf", 2, "math.powf", ""},
		"select":       {"select", 3, "arith.select", "arith.select"},
		"square":       {"square", 1, "arith.mulf", ""},
		"reciprocal":   {"reciprocal", 1, "arith.divf", ""},
		"negf":         {"negf", 1, "arith.negf", ""},
		"abs":          {"abs", 1, "math.absf", ""},
	}
	for name := range strings.FieldsSeq("exp log ceil floor round sqrt rsqrt tanh erf") {
		kinds[name] = elementwiseKind{name, 1, "math." + name, ""}
	}
	for name := range strings.FieldsSeq("sin cos tan acos acosh asin asinh atan atanh log10 log1p log2") {
		kinds[name] = elementwiseKind{"", 1, "math." + name, ""}
	}
	return kinds
}()

// ElementwiseScalar returns the scalar op behind a kind of linalg.elementwise on some type, or "".
func ElementwiseScalar(kind string, elem *Type) string {
	if floats.has(elem) {
		return elementwiseKinds[kind].float
	}
	return elementwiseKinds[kind].integer
}

// A bodyBuilder makes the body that a named linalg op implies, which its generic form must spell out.
type bodyBuilder struct {
	op    *Op
	block *Block
	// ins and out are the block's arguments.
	ins []*Value
	out *Value
	// failed says that some step is not plain arithmetic, as on complex numbers.
	failed bool
}

// impliedRegions returns the one region of a named op, or nil if we cannot make it.
func (d *opDef) impliedRegions(op *Op) []*Region {
	if d.compute == nil {
		return nil
	}
	spelled := &Op{Name: op.Name, Attrs: op.Attrs, def: d}
	block := spelled.AddRegion(lists.Map(op.Operands, func(v *Value) *Type { return v.Type.Element() })...)
	last := len(block.Args) - 1
	b := bodyBuilder{op: spelled, block: block, ins: block.Args[:last], out: block.Args[last]}
	yield := NewOp("linalg.yield", []*Value{d.compute(&b)}, nil)
	if block.Ops = append(block.Ops, yield); b.failed || !yield.Operands[0].Type.Equal(b.out.Type) {
		return nil
	}
	return spelled.Regions
}

// step adds a scalar op, whose result is an element of the destination.
func (b *bodyBuilder) step(name string, attrs Attrs, operands ...*Value) *Value {
	op := NewOp(name, operands, attrs, b.out.Type)
	b.block.Ops, b.failed = append(b.block.Ops, op), b.failed || name == "" || Verify(op) != nil
	return op.Results[0]
}

// apply adds the steps of a kind of elementwise op.
func (b *bodyBuilder) apply(kind string, operands ...*Value) *Value {
	t := b.out.Type
	name := ElementwiseScalar(kind, t)
	switch {
	case kind == "square":
		operands = []*Value{operands[0], operands[0]}
	case kind == "reciprocal" && floats.has(t):
		one := Number{t, literal{digits: "1.0", float: true}.bits(t)}
		operands = []*Value{b.step("arith.constant", Attrs{{"value", one}}), operands[0]}
	case kind == "add" && t.Width == 1:
		name = "arith.ori"
	case kind == "mul" && t.Width == 1:
		name = "arith.andi"
	}
	return b.step(name, nil, operands...)
}

// cast returns an input in the type of the destination.
func (b *bodyBuilder) cast(input int) *Value {
	v := b.ins[input]
	from, to, sign := v.Type, b.out.Type, "si"
	if cast := b.op.Attrs.Get("cast"); cast != nil && b.op.def.owns("cast") && enumCase(cast) == "cast_unsigned" || strings.HasSuffix(b.op.Name, "_unsigned") {
		sign = "ui"
	}
	name := "arith.trunci"
	switch {
	case from.Equal(to):
		return v
	case floats.has(from) && floats.has(to) && from.Width < to.Width:
		name = "arith.extf"
	case floats.has(from) && floats.has(to):
		name = "arith.truncf"
	case floats.has(from):
		name = "arith.fpto" + sign
	case floats.has(to):
		name = "arith." + sign + "tofp"
	case from.Width < to.Width:
		name = "arith.ext" + sign
	}
	return b.step(name, nil, v)
}

func (b *bodyBuilder) copy() *Value { return b.cast(0) }

func (b *bodyBuilder) elementwise() *Value {
	return b.apply(enumCase(b.op.Attrs.Get("kind")), b.ins...)
}

// product adds a product to the destination. The zero points, if any, follow the factors.
func (b *bodyBuilder) product() *Value {
	factors := lists.Map([]int{0, 1}, func(i int) *Value {
		if len(b.ins) > 2 {
			return b.apply("sub", b.cast(i), b.cast(i+2))
		}
		return b.cast(i)
	})
	return b.apply("add", b.out, b.apply("mul", factors...))
}

func (b *bodyBuilder) pool() *Value {
	// The name is "pooling_LAYOUT_HOW".
	kind := strings.SplitN(b.op.Name, "_", 3)[2]
	switch kind {
	case "sum":
		kind = "add"
	case "max", "min":
		kind += "_signed"
	}
	return b.apply(kind, b.out, b.cast(0))
}
