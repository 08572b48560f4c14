package algebra

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/types"
)

// Scalar is a constant number, compared by its bits.
type Scalar struct {
	Type *types.Type
	Bits uint64
}

// Splat is a constant tensor that is written as one number.
type Splat struct {
	Type *Type
	Bits uint64
}

// Constant is any other constant tensor.
type Constant struct{ Contents *Data }

var (
	_ = Define[Scalar]("scalar")
	_ = Define[Splat]("")
	_ = Define[Constant]("constant")
)

// A constantOp may know its value from those of its operands, which may be nil.
type constantOp interface {
	data(t *Type, in []*Data) *Data
}

// Scalar returns the op for a number.
func (g *Graph) Scalar(t *types.Type, bits uint64) Scalar {
	return Scalar{g.Types.Of(t, nil).MLIR, bits}
}

// Constant returns the node that spells some data.
func (g *Graph) Constant(d *Data) Term {
	switch {
	case !d.Type.IsTensor():
		return g.Make(g.Scalar(d.Type.MLIR, d.Bits))
	case d.Splat:
		return g.Make(Splat{d.Type, d.Bits})
	}
	return g.Make(Constant{d})
}

// Uniform returns the scalar that a constant tensor repeats.
func (g *Graph) Uniform(t Term) Term {
	d := g.Data(t)
	if d == nil || !d.Splat && !index.Product(d.Type.Shape).Is(1) {
		return Refused
	}
	return g.Make(g.Scalar(d.Type.Elem(), g.Evaluate(d).First()))
}

func (op Scalar) Infer(g *Graph, _ []Term) (*Type, error) { return g.Types.Of(op.Type, nil), nil }

func (op Splat) Infer(*Graph, []Term) (*Type, error) { return op.Type, nil }

func (op Constant) Infer(*Graph, []Term) (*Type, error) { return op.Contents.Type, nil }

func (op Scalar) data(t *Type, _ []*Data) *Data { return splatData(t, op.Bits) }

func (op Splat) data(t *Type, _ []*Data) *Data { return splatData(t, op.Bits) }

func (op Constant) data(*Type, []*Data) *Data { return op.Contents }

func splatData(t *Type, bits uint64) *Data {
	return &Data{Type: t, Splat: true, Literal: true, Bits: bits}
}

func (Scalar) Work(g *Graph, n Node) Work   { return g.Reads(cost.Scalar, n) }
func (Splat) Work(g *Graph, n Node) Work    { return g.Reads(cost.Splat, n) }
func (Constant) Work(g *Graph, n Node) Work { return g.Reads(cost.Constant, n) }
