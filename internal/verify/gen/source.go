package gen

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
)

func isFloat(elem string) bool { return elem[0] != 'i' }

func (g *generator) size() int64 {
	if !g.tosa && g.chance(2) {
		return 0
	}
	return pick[int64](g, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 8)
}

func (g *generator) shape() []int64 {
	if g.family == Profiles && g.chance(35) {
		return g.deepShape()
	}
	for {
		shape := make([]int64, pick(g, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4))
		for d := range shape {
			shape[d] = g.size()
		}
		if product(shape) <= maxElements/4 {
			return shape
		}
	}
}

// number returns a literal. The few choices make equal constants likely, and near ones too.
func (g *generator) number(elem string) string {
	if elem == "i1" {
		return pick(g, "false", "false", "true")
	}
	if !isFloat(elem) {
		return pick(g, "0", "0", "0", "0", "0", "1", "1", "-1", "7", "127")
	}
	if elem == "f32" && g.chance(6) {
		return pick(g, "0xFF800000", "0x7F800000", "0x7FC00000", "0x7FC00055")
	}
	return pick(g, "0.0", "0.0", "0.0", "0.0", "0.0", "0.0", "-0.0", "1.0", "1.0", "-2.5", "0.1")
}

// scalar returns a constant or an argument, most often one that is in use already.
func (g *generator) scalar(elem string) string {
	if known := filter(g.scalars, func(s scalar) bool { return s.elem == elem }); len(known) > 0 && g.chance(70) {
		s := pick(g, known...)
		if s.text != "" && g.chance(25) {
			return g.emit("arith.constant %s : %s", s.text, elem)
		}
		return s.name
	}
	s := scalar{elem: elem}
	if g.chance(15) {
		s.name = g.param(elem, elem)
	} else {
		s.text = g.number(elem)
		s.name = g.emit("arith.constant %s : %s", s.text, elem)
	}
	g.scalars = append(g.scalars, s)
	return s.name
}

// named returns the name of a value that holds an index.
func (g *generator) named(i index) string {
	if i.dynamic() {
		return i.text
	}
	return g.emit("arith.constant %d : index", i.n)
}

// amount returns n as a literal, or in a dynamic program at times as a value.
func (g *generator) amount(n int64) index {
	if !g.chance(g.dynamic) || n == 0 && g.chance(80) {
		return literal(n)
	}
	if known := filter(g.indices, func(i index) bool { return i.n == n }); len(known) > 0 && g.chance(75) {
		return pick(g, known...)
	}
	i := literal(n)
	switch {
	case g.chance(20):
		i.text = g.named(i)
	case n > 0 && n%2 == 0 && g.chance(30):
		i.text = g.named(g.compute(g.amount(n/2), "*", literal(2)))
	default:
		i.text = g.param("index", fmt.Sprint("index=", n))
	}
	g.indices = append(g.indices, i)
	return i
}

// compute does arithmetic on indices, in arith or in affine. A divisor is a positive literal.
func (g *generator) compute(a index, op string, b index) index {
	var n int64
	var name string
	switch op {
	case "+":
		n, name = a.n+b.n, "addi"
	case "-":
		n, name = a.n-b.n, "subi"
	case "*":
		n, name = a.n*b.n, "muli"
	case "floordiv":
		n, name = a.n/b.n, pick(g, "divui", "divsi", "floordivsi")
	case "ceildiv":
		n, name = (a.n+b.n-1)/b.n, pick(g, "ceildivui", "ceildivsi")
	}
	switch {
	case !a.dynamic() && !b.dynamic():
		return literal(n)
	case b.text == "0" && (op == "+" || op == "-"), b.text == "1" && op != "+" && op != "-":
		return a
	case g.chance(50):
		return index{g.emit("arith.%s %s, %s : index", name, g.named(a), g.named(b)), n}
	case b.dynamic():
		return index{g.emit("affine.apply affine_map<()[s0, s1] -> (s0 %s s1)>()[%s, %s]", op, g.named(a), b), n}
	}
	return index{g.emit("affine.apply affine_map<()[s0] -> (s0 %s %s)>()[%s]", op, b, a), n}
}

// dim asks for a size, even a static one.
func (g *generator) dim(x *value, d int) index {
	return index{g.emit("tensor.dim %s, %s : %s", x, g.named(literal(int64(d))), x.typ()), x.shape[d]}
}

func (g *generator) sizeOf(x *value, d int) index {
	if x.dynamic[d] {
		return g.dim(x, d)
	}
	return literal(x.shape[d])
}

func (g *generator) sizes(x *value) []index {
	return each(upTo(x.rank()), func(d int) index { return g.sizeOf(x, d) })
}

func (g *generator) empty(elem string, sizes []index) *value {
	v := tensor(elem, sizes)
	return g.define(v, "tensor.empty(%s) : %s", join(filter(sizes, index.dynamic)), v.typ())
}

func (g *generator) fill(elem string, sizes []index) *value {
	v := tensor(elem, sizes)
	if g.chance(20) {
		operands := ""
		if !v.static() {
			operands = "[" + join(filter(sizes, index.dynamic)) + "]"
		}
		return g.define(v, "tensor.splat %s%s : %s", g.scalar(elem), operands, v.typ())
	}
	return g.define(v, "linalg.fill ins(%s : %s) outs(%s) -> %s", g.scalar(elem), elem, typed(g.empty(elem, sizes)), v.typ())
}

// source returns a new tensor that depends on no other, and offers it to later steps.
func (g *generator) source(elem string, shape []int64) *value {
	v := tensor(elem, each(shape, literal))
	switch kind := g.random.IntN(100); {
	case kind < 15 && v.count() > 0:
		g.constant(v)
	case g.tosa || kind >= 30:
		for d := range shape {
			v.dynamic[d] = g.chance(g.dynamic) && (!g.tosa || d == 0)
		}
		v.name = g.param(v.typ(), strings.TrimSuffix(tensor(elem, each(shape, literal)).typ()[len("tensor<"):], ">"))
	case kind < 24:
		v = g.fill(elem, each(shape, g.amount))
	case kind < 27 && v.count() > 0 && v.count() <= 8:
		g.define(v, "tensor.from_elements %s : %s", join(each(upTo(int(v.count())), func(int) string { return g.scalar(elem) })), v.typ())
	default:
		sizes := each(shape, g.amount)
		v = tensor(elem, sizes)
		g.define(v, "tensor.generate %s {", join(filter(sizes, index.dynamic)))
		g.yielding(v, "")
		g.end(" : " + v.typ())
	}
	v.inner = true
	g.values = append(g.values, v)
	return v
}

// yielding writes the block of a pad or a generate. Unless it is given an
// element to yield, it computes one from its position.
func (g *generator) yielding(v *value, element string) {
	at := each(v.shape, func(int64) string { return g.name() })
	if len(at) > 0 {
		g.line("^bb0(%s):", join(each(at, func(name string) string { return name + ": index" })))
	}
	g.nested(func() {
		if element == "" && len(at) > 0 && g.chance(75) {
			element = g.fromIndex(pick(g, at...), v.elem)
		} else if element == "" {
			element = g.scalar(v.elem)
		}
		g.line("tensor.yield %s : %s", element, v.elem)
	})
}

func (g *generator) fromIndex(name, elem string) string {
	if isFloat(elem) {
		return g.emit("arith.sitofp %s : i32 to %s", g.fromIndex(name, "i32"), elem)
	}
	return g.emit("arith.index_cast %s : index to %s", name, elem)
}

// constant defines a static, non-empty v as a splat, a literal or a resource.
func (g *generator) constant(v *value) *value {
	var data string
	switch next := g.between(-9, 3); {
	case g.chance(30):
		data = "dense<" + g.number(v.elem) + ">"
	case g.chance(30) && (v.elem == "f32" || v.elem == "i32") && v.rank() > 0: // MLIR 22 hangs in lowering a resource of rank 0
		blob := []byte{4, 0, 0, 0} // the alignment
		for i := range v.count() {
			b := uint32(next + i)
			if v.elem == "f32" {
				b = math.Float32bits(float32(next+i) / 4)
			}
			blob = binary.LittleEndian.AppendUint32(blob, b)
		}
		name := fmt.Sprint("blob", len(g.resources))
		g.resources = append(g.resources, fmt.Sprintf(`%s: "0x%X"`, name, blob))
		data = "dense_resource<" + name + ">"
	default:
		var list func(shape []int64) string
		list = func(shape []int64) string {
			if len(shape) > 0 {
				return "[" + join(each(upTo(int(shape[0])), func(int) string { return list(shape[1:]) })) + "]"
			}
			if next++; isFloat(v.elem) {
				return fmt.Sprintf("%.2f", float64(next)/4)
			}
			if v.elem == "i1" {
				return fmt.Sprint(g.chance(50))
			}
			return fmt.Sprint(next % 100)
		}
		data = "dense<" + list(v.shape) + ">"
	}
	return g.constantOf(v, data)
}

func (g *generator) constantOf(v *value, data string) *value {
	if g.tosa {
		return g.define(v, `"tosa.const"() <{values = %s : %s}> : () -> %[2]s`, data, v.typ())
	}
	return g.define(v, "arith.constant %s : %s", data, v.typ())
}

// partner returns a second operand of a shape: a value in scope, or a new one
// that may come through a layout op, as the first often has.
func (g *generator) partner(elem string, shape []int64) *value {
	fits := filter(g.values, func(v *value) bool { return v.elem == elem && slices.Equal(v.shape, shape) })
	if len(fits) > 0 && g.chance(45) {
		v := pick(g, fits...)
		v.inner = true
		return v
	}
	switch rank := len(shape); {
	case rank > 1 && g.chance(25):
		order := g.order(rank)
		return g.transposed(g.source(elem, permute(shape, inverse(order))), order)
	case rank > 0 && !g.tosa && g.chance(20):
		added := g.random.IntN(rank)
		x := g.source(elem, slices.Delete(slices.Clone(shape), added, added+1))
		return g.broadcasted(x, []int{added}, []index{g.amount(shape[added])})
	case g.padding != nil && len(g.padding.low) == rank && g.chance(70):
		inner := each(upTo(rank), func(d int) int64 { return shape[d] - g.padding.low[d] - g.padding.high[d] })
		if rank > 0 && slices.Min(inner) > 0 {
			return g.padded(g.source(elem, inner), *g.padding)
		}
	}
	return g.source(elem, shape)
}
