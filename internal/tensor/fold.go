package tensor

import (
	"slices"

	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Data is the value of a constant: a number, data of the input, or a recipe.
// A recipe is followed only when its result is printed, so saturation never
// copies weights.
type Data struct {
	typ   *Type
	splat bool // bits are every element
	bits  uint64
	// literal is false for the value of an op, such as a fill, that is better
	// left as that op than written as a constant.
	literal bool

	source  *mlir.Elements
	recipe  folder
	in      []*Data
	sources []*Data // the input's data that it is made of, or the first few
	// small is the result of a small recipe, so that a chain of them is followed once.
	small *dense.Tensor
}

const (
	maxSources = 64
	// smallData is how many bytes are looked at right away, to see whether they make a splat.
	smallData = 256
	// maxReduction bounds the steps of a folded reduction, whose work may far
	// exceed the size of its operands.
	maxReduction = 1 << 22
)

// IsConstant reports whether the value of a term is known.
func (g *Graph) IsConstant(t Term) bool { return g.fact(t).data != nil }

// IsLiteral reports whether a term can be written as a constant.
func (g *Graph) IsLiteral(t Term) bool { return g.IsConstant(t) && g.fact(t).data.literal }

// Fold returns the constant that a node computes from constant operands.
// It refuses what IEEE 754 and two's complement do not define exactly, and
// what would outgrow [Options.MaxGrowth].
func (g *Graph) Fold(n Node) Term {
	generic, computes := n.Op.(Generic)
	for i, t := range n.In {
		if unread := computes && i == 0 && !generic.Body.accumulates; !unread && !g.IsConstant(t) {
			return g.refuse(refusal("an operand is not constant"))
		}
	}
	recipe, ok := n.Op.(folder)
	if !ok || !allStatic(n.Type.Shape) || !(Value{List: n.Parameters}).Static() {
		return g.refuse(refusal("the op has no value until it runs"))
	}
	d := &Data{typ: n.Type, literal: true, recipe: recipe, in: each(n.In, func(t Term) *Data { return g.fact(t).data })}
	if computes && !generic.Body.accumulates {
		d.in[0] = splatData(d.typ, 0)
	}
	if computes && !generic.canFold(n.Type) {
		return g.refuse(refusal("the op is not exact, or too much work"))
	}
	for _, in := range d.in {
		for _, source := range in.sources {
			if len(d.sources) < maxSources && !slices.Contains(d.sources, source) {
				d.sources = append(d.sources, source)
			}
		}
	}
	uniform := !slices.ContainsFunc(d.in, func(in *Data) bool { return !in.splat || !computes && in.bits != d.in[0].bits })
	switch {
	case uniform && slices.ContainsFunc(d.in, func(in *Data) bool { return !in.literal }):
		return g.refuse(refusal("a fill stays a fill"))
	case uniform && !computes:
		return g.constant(splatData(d.typ, d.in[0].bits))
	case uniform:
		return g.constant(splatData(d.typ, generic.foldSplats(d.in)))
	case index.Product(d.typ.Shape).Is(1):
		return g.constant(splatData(d.typ, g.evaluate(d).First()))
	case d.bytes() <= smallData && d.bytes()-d.growth() <= smallData && g.settle(d).IsUniform():
		return g.constant(splatData(d.typ, g.evaluate(d).First()))
	case d.repeats():
		return g.refuse(refusal("the constant would store a broadcast"))
	case d.growth() > float64(g.options.MaxGrowth):
		return g.refuse(refusal("the constant would grow too much"))
	}
	return g.constant(d)
}

// repeats reports whether a recipe gives the same all along some axis. A back end reads such a tensor from the smaller one.
func (d *Data) repeats() bool {
	var varying []int
	switch op := d.recipe.(type) {
	case Broadcast:
		varying = op.Axes
	case Generic:
		if !d.in[0].splat || len(op.Reduced) > 0 {
			return false
		}
		for i, axes := range op.Maps {
			if !d.in[1+i].splat {
				varying = append(varying, axes...)
			}
		}
	default:
		return false
	}
	return !index.Product(pick(d.typ.Shape, without(count(len(d.typ.Shape)), varying))).Is(1)
}

func (d *Data) bytes() float64 {
	return float64(index.Product(d.typ.Shape).Int()) * float64(width(d.typ.Elem()))
}

func (d *Data) growth() float64 {
	growth := d.bytes()
	for _, source := range d.sources {
		growth -= source.bytes()
	}
	return growth
}

// loadedData is the data that was last decoded. Many slices of one large
// constant then decode it once.
type loadedData struct {
	of    *Data
	bytes []byte
}

// settle evaluates a small recipe for good.
func (u *Unit) settle(d *Data) dense.Tensor {
	d.small = new(u.evaluate(d).Clone())
	return *d.small
}

func (u *Unit) evaluate(d *Data) dense.Tensor {
	done := map[*Data]dense.Tensor{}
	var evaluate func(d *Data) dense.Tensor
	evaluate = func(d *Data) dense.Tensor {
		t, ok := done[d]
		switch shape, width := ints(d.typ.Shape), width(d.typ.Elem()); {
		case ok:
		case d.small != nil:
			t = *d.small
		case d.splat:
			t = dense.Splat(d.bits, width, shape)
		case d.source != nil:
			if u.loaded.of != d {
				u.loaded = loadedData{d, d.source.Load()}
			}
			t = dense.Of(u.loaded.bytes, width, shape)
		default:
			t = d.recipe.fold(each(d.in, evaluate), shape)
		}
		done[d] = t
		return t
	}
	return evaluate(d)
}

// integers returns the elements of a small constant list of sizes.
func (u *Unit) integers(d *Data) []int64 {
	var ns []int64
	t := u.evaluate(d).Clone()
	t.Update(func(elements []uint64) uint64 {
		ns = append(ns, mlir.Number{Type: d.typ.Elem(), Bits: elements[0]}.Int())
		return 0
	})
	return ns
}
