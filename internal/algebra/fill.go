package algebra

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/types"
)

// Fill is a tensor whose elements are all one scalar. A splat constant is one too.
type Fill struct{ Sizes []index.Expr }

// Empty is a tensor of undefined elements, of the type that Like computes.
type Empty struct {
	Like  *Body
	Sizes []index.Expr
}

var (
	_ = Define[Fill]("fill", "value", "sizes")
	_ = Define[Empty]("empty", "like", "sizes")
)

// Empty returns the op for undefined elements of a type.
func (g *Graph) Empty(elem *types.Type, sizes []index.Expr) Empty {
	if g.emptyOf[elem.Text] == nil {
		g.emptyOf[elem.Text] = g.Intern(&Body{Elem: elem})
	}
	return Empty{g.emptyOf[elem.Text], sizes}
}

// Like returns a body that has the element type of a term, as rules see it.
func (g *Graph) Like(t Term) Value { return Int(g.Empty(g.Elem(t), nil).Like.id) }

func (op Fill) Infer(g *Graph, in []Term) (*Type, error) {
	if t := g.Type(in[0]); t.IsTensor() || t.Results != nil {
		return nil, ErrMismatch
	}
	return g.Types.Tensor(g.Elem(in[0]), op.Sizes)
}

func (op Empty) Infer(g *Graph, _ []Term) (*Type, error) {
	return g.Types.Tensor(op.Like.Elem, op.Sizes)
}

func (op Empty) normal(g *Graph) Op { return g.Empty(op.Like.Elem, op.Sizes) }

func (op Fill) data(t *Type, in []*Data) *Data {
	if in[0] == nil || !AllStatic(op.Sizes) {
		return nil
	}
	return &Data{Type: t, Splat: true, Bits: in[0].Bits}
}

func (Fill) Work(g *Graph, n Node) Work  { return g.Reads(cost.Fill, n) }
func (Empty) Work(g *Graph, n Node) Work { return g.Reads(cost.Empty, n) }
