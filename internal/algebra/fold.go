package algebra

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// Data is the value of a constant: a number, data of the input, or a recipe.
// A recipe is followed only when its result is printed, so saturation never
// copies weights.
type Data struct {
	Type  *Type
	Splat bool // Bits are every element
	Bits  uint64
	// Literal is false for the value of an op, such as a fill, that is better
	// left as that op than written as a constant.
	Literal bool

	source  *Blob
	recipe  folder
	in      []*Data
	sources []*Data // the input's data that it is made of, or the first few
	// small is the result of a small recipe, so that a chain of them is followed once.
	small *dense.Tensor
}

// A Blob is data of the input. Name and Alignment are set if it is kept apart from the ops.
type Blob struct {
	Load      func() []byte
	Name      string
	Alignment uint32
}

// NewData returns the value of a constant of the input.
func NewData(t *Type, blob Blob) *Data {
	d := &Data{Type: t, Literal: true, source: &blob}
	d.sources = []*Data{d}
	return d
}

// Blob returns a value's data, with the first name and the largest alignment of what it is made of.
func (g *Graph) Blob(d *Data) Blob {
	blob := Blob{Load: func() []byte { return g.Evaluate(d).Bytes() }}
	for _, from := range d.sources {
		blob.Name, blob.Alignment = cmp.Or(blob.Name, from.source.Name), max(blob.Alignment, from.source.Alignment)
	}
	return blob
}

const (
	maxSources = 64
	// smallData is how many bytes are looked at right away, to see whether they make a splat.
	smallData = 256
	// maxRepeated is how many bytes a constant may have that repeats its elements. Below that, a launch costs more than they do.
	maxRepeated = 512
	// maxReduction bounds the steps of a folded reduction, whose work may far
	// exceed the size of its operands.
	maxReduction = 1 << 22
)

// Fold returns the constant that a node computes from constant operands.
// It refuses what IEEE 754 and two's complement do not define exactly, and
// what would outgrow [Options.MaxGrowth].
func (g *Graph) Fold(n Node) Term {
	generic, computes := n.Op.(Generic)
	for i, t := range n.In {
		if unread := computes && i == 0 && !generic.Body.ReadsInit; !unread && !g.IsConstant(t) {
			return g.refuse(Refusal("an operand is not constant"))
		}
	}
	recipe, ok := n.Op.(folder)
	if !ok || !n.IsStatic() {
		return g.refuse(Refusal("the op has no value until it runs"))
	}
	d := &Data{Type: n.Type, Literal: true, recipe: recipe, in: lists.Map(n.In, func(t Term) *Data { return g.Data(t) })}
	if computes && !generic.Body.ReadsInit {
		d.in[0] = splatData(d.Type, 0)
	}
	if computes && !generic.canFold(n.Type) {
		return g.refuse(Limitation("the op is not exact, or too much work"))
	}
	for _, in := range d.in {
		for _, source := range in.sources {
			if len(d.sources) < maxSources && !slices.Contains(d.sources, source) {
				d.sources = append(d.sources, source)
			}
		}
	}
	uniform := !slices.ContainsFunc(d.in, func(in *Data) bool { return !in.Splat || !computes && in.Bits != d.in[0].Bits })
	switch {
	case uniform && slices.ContainsFunc(d.in, func(in *Data) bool { return !in.Literal }):
		return g.refuse(Refusal("a fill stays a fill"))
	case uniform && !computes:
		return g.Constant(splatData(d.Type, d.in[0].Bits))
	case uniform:
		return g.Constant(splatData(d.Type, generic.foldSplats(d.in)))
	case index.Product(d.Type.Shape).Is(1):
		return g.Constant(splatData(d.Type, g.Evaluate(d).First()))
	case d.bytes() <= smallData && d.bytes()-d.growth() <= smallData && g.settle(d).IsUniform():
		return g.Constant(splatData(d.Type, g.Evaluate(d).First()))
	case d.bytes() > maxRepeated && d.repeats():
		return g.refuse(Refusal("the constant would store a broadcast"))
	case d.growth() > float64(g.options.MaxGrowth):
		return g.refuse(Limitation("the constant would grow too much"))
	}
	return g.Constant(d)
}

// repeats reports whether a recipe gives the same all along some axis. A back end reads such a tensor from the smaller one.
func (d *Data) repeats() bool {
	var varying []int
	switch op := d.recipe.(type) {
	case Broadcast:
		varying = op.Axes
	case Generic:
		if !d.in[0].Splat || len(op.Reduced) > 0 {
			return false
		}
		for i, axes := range op.Maps {
			if !d.in[1+i].Splat {
				varying = append(varying, axes...)
			}
		}
	default:
		return false
	}
	return !index.Product(lists.Pick(d.Type.Shape, lists.Without(lists.Range(len(d.Type.Shape)), varying...))).Is(1)
}

func (d *Data) bytes() float64 {
	return float64(index.Product(d.Type.Shape).Int()) * float64(Width(d.Type.Elem()))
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
func (g *Graph) settle(d *Data) dense.Tensor {
	d.small = new(g.Evaluate(d).Clone())
	return *d.small
}

// Evaluate returns the elements of a value.
func (g *Graph) Evaluate(d *Data) dense.Tensor {
	done := map[*Data]dense.Tensor{}
	var evaluate func(d *Data) dense.Tensor
	evaluate = func(d *Data) dense.Tensor {
		t, ok := done[d]
		switch shape, width := ints(d.Type.Shape), Width(d.Type.Elem()); {
		case ok:
		case d.small != nil:
			t = *d.small
		case d.Splat:
			t = dense.Splat(d.Bits, width, shape)
		case d.source != nil:
			if g.loaded.of != d {
				g.loaded = loadedData{d, d.source.Load()}
			}
			t = dense.Of(g.loaded.bytes, width, shape)
		default:
			t = d.recipe.fold(lists.Map(d.in, evaluate), shape)
		}
		done[d] = t
		return t
	}
	return evaluate(d)
}
