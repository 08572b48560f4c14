package gen

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

func (g *generator) size() int {
	if !g.TOSA && g.Chance(2) {
		return 0
	}
	return pick(g, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 8)
}

func (g *generator) shape() []int {
	if g.family == Networks {
		return g.imageShape()
	}
	if g.family == Profiles && g.Chance(35) {
		return g.deepShape()
	}
	for {
		shape := make([]int, pick(g, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4))
		for d := range shape {
			shape[d] = g.size()
		}
		if lists.Product(shape) <= maxElements/4 {
			return shape
		}
	}
}

// number returns a literal. The few choices make equal constants likely, and near ones too.
func (g *generator) number(elem string) string {
	if elem == "i1" {
		return pick(g, "0", "0", "1")
	}
	if !build.IsFloat(elem) {
		return pick(g, "0", "0", "0", "0", "0", "1", "1", "-1", "7", "127")
	}
	if elem == "f32" && g.Chance(6) {
		return pick(g, "0xFF800000", "0x7F800000", "0x7FC00000", "0x7FC00055")
	}
	return pick(g, "0.0", "0.0", "0.0", "0.0", "0.0", "0.0", "-0.0", "1.0", "1.0", "-2.5", "0.1")
}

// scalar returns a constant or an argument, most often one that is in use already.
func (g *generator) scalar(elem string) (s *value) {
	known := lists.Filter(g.Scalars, func(s *value) bool { return s.Elem == elem })
	switch {
	case len(known) > 0 && g.Chance(70):
		if s = pick(g, known...); s.Literal == "" || g.Chance(75) {
			return s
		}
		s = g.Number(elem, s.Literal)
	case g.Chance(15):
		s = g.Argument(build.Scalar(elem))
	default:
		s = g.Number(elem, g.number(elem))
	}
	g.Scalars = append(g.Scalars, s)
	return s
}

// amount returns n as a literal, or in a dynamic program at times as a value, which may be a constant.
func (g *generator) amount(n int) index {
	if !g.TOSA && g.Chance(g.Dynamic/8) {
		return g.Operand(build.Literal(n))
	}
	return g.Amount(n)
}

// sizes returns those of x. TOSA has no op to ask for them.
func (g *generator) sizes(x *value) []index {
	if g.TOSA {
		return build.Literals(x.Shape)
	}
	return g.Dims(x)
}

func (g *generator) fill(elem string, sizes []index) *value { return g.Fill(g.scalar(elem), sizes) }

// source returns a new tensor that depends on no other, and offers it to later steps.
func (g *generator) source(elem string, shape []int) (v *value) {
	t := build.Tensor(elem, shape)
	switch kind := g.Choose(100); {
	case kind < 15 && t.Count() > 0:
		v = g.constant(t)
	case g.TOSA || kind >= 30:
		v = g.Argument(t.Hiding(func(d int) bool { return g.Chance(g.Dynamic) && (!g.TOSA || d == 0) }))
	case kind < 24:
		v = g.fill(elem, lists.Map(shape, g.amount))
	case kind < 27 && t.Count() > 0 && t.Count() <= 8:
		v = g.FromElements(shape, lists.Map(slices.Repeat([]string{elem}, t.Count()), g.scalar)...)
	default:
		v = g.Generate(elem, lists.Map(shape, g.amount), g.byPosition(elem))
	}
	g.used[v] = true
	g.Values = append(g.Values, v)
	return v
}

// byPosition gives elements that most often follow from their positions.
func (g *generator) byPosition(elem string) build.Element {
	return func(position []index) *value {
		if len(position) > 0 && g.Chance(75) {
			return g.FromIndex(pick(g, position...), elem)
		}
		return g.scalar(elem)
	}
}

// constant returns a non-empty tensor that is a splat, a literal or a resource.
func (g *generator) constant(t build.Type) *value {
	if g.Chance(30) {
		return g.Dense(t, g.number(t.Elem))
	}
	if g.Chance(70) || t.Elem != "f32" && t.Elem != "i32" || t.Rank() == 0 { // MLIR 22 hangs in lowering a resource of rank 0
		return g.Varied(t)
	}
	blob, first := []byte{4, 0, 0, 0}, g.between(-9, 3) // the blob starts with its alignment
	for i := range t.Count() {
		b := uint32(first + i)
		if t.Elem == "f32" {
			b = math.Float32bits(float32(first+i) / 4)
		}
		blob = binary.LittleEndian.AppendUint32(blob, b)
	}
	name := fmt.Sprint("blob", len(g.resources))
	g.resources = append(g.resources, fmt.Sprintf(`%s: "0x%X"`, name, blob))
	return g.Constant(t, "dense_resource<"+name+">")
}

// partner returns a second operand of a shape: a value in scope, or a new one
// that may come through a layout op, as the first often has.
func (g *generator) partner(elem string, shape []int) *value {
	fits := lists.Filter(g.Values, func(v *value) bool { return v.Elem == elem && slices.Equal(v.Shape, shape) })
	if len(fits) > 0 && g.Chance(45) {
		v := pick(g, fits...)
		g.used[v] = true
		return v
	}
	switch rank := len(shape); {
	case rank > 1 && g.Chance(25):
		perm := g.Permutation(rank)
		return g.Transpose(g.source(elem, lists.Pick(shape, lists.Inverse(perm))), perm)
	case rank > 0 && !g.TOSA && g.Chance(20):
		axes := lists.Without(lists.Range(rank), g.Choose(rank))
		return g.Broadcast(g.source(elem, lists.Pick(shape, axes)), axes, lists.Map(shape, g.amount))
	case g.padding != nil && len(g.padding.low) == rank && g.Chance(70):
		inner := lists.Map(lists.Range(rank), func(d int) int { return shape[d] - g.padding.low[d] - g.padding.high[d] })
		if rank > 0 && slices.Min(inner) > 0 {
			return g.padded(g.source(elem, inner), *g.padding)
		}
	}
	return g.source(elem, shape)
}
