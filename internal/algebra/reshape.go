package algebra

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// Reshape gives the same elements, in the same order, other sizes. It is
// expand_shape, collapse_shape and both general reshapes in one, so that a
// chain of them has a normal form. [Graph.Groups] recovers the reassociation.
type Reshape struct{ Sizes []index.Expr }

var _ = Define[Reshape]("reshape", "x", "sizes")

func (op Reshape) Infer(g *Graph, in []Term) (*Type, error) {
	if !g.HasRank(in[0]) || g.Sizes.Equal(index.Product(g.Shape(in[0])), index.Product(op.Sizes)) == index.False {
		return nil, Refusal("a reshape changes the number of elements")
	}
	return g.Types.Tensor(g.Elem(in[0]), op.Sizes)
}

func (Reshape) Work(g *Graph, n Node) Work { return g.Reads(cost.Reshape, n, n.In...) }

func (Reshape) fold(in []dense.Tensor, shape []int) dense.Tensor { return in[0].Reshape(shape) }

// A Group is a run of axes on each side of a reshape, with equally many elements.
type Group struct{ From, To []int }

// Groups divides two shapes of one tensor into the finest groups that are
// known to correspond. An axis of size 1 that has no partner joins the next
// group, or the last. If a shape has rank 0 there are no groups.
func (g *Graph) Groups(from, to []index.Expr) []Group {
	if len(from) == 0 || len(to) == 0 {
		return nil
	}
	next := func(i, j int) (p, q int, ok bool) {
		for p, a := i, index.Const(1); p < len(from); p++ {
			a = a.Mul(from[p])
			for q, b := j, index.Const(1); q < len(to); q++ {
				if b = b.Mul(to[q]); g.Sizes.Equal(a, b) == index.True {
					return p + 1, q + 1, true
				}
			}
		}
		return i, j, false
	}
	fromAxes, toAxes := lists.Range(len(from)), lists.Range(len(to))
	var groups []Group
	i, j := 0, 0
	for p, q, ok := next(0, 0); ok; p, q, ok = next(p, q) {
		groups = append(groups, Group{fromAxes[i:p:p], toAxes[j:q:q]})
		i, j = p, q
	}
	if len(groups) == 0 || !index.Product(slices.Concat(from[i:], to[j:])).Is(1) {
		return []Group{{fromAxes, toAxes}}
	}
	last := &groups[len(groups)-1]
	last.From, last.To = fromAxes[last.From[0]:], toAxes[last.To[0]:]
	return groups
}
