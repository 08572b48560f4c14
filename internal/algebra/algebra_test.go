package algebra

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/types"
)

var i8 = types.Int(8)

func sizes(ns ...int64) []index.Expr { return index.Consts(ns) }

func newGraph(options Options) *Graph { return NewGraph(NewTypes(), options) }

func leaf(g *Graph, known bool, shape ...int64) Term {
	t, _ := g.Types.Tensor(i8, sizes(shape...))
	classes, _ := g.E.Size()
	return g.Commit(g.Make(Leaf{classes, t, known}))
}

func constant(g *Graph, bytes []byte, shape ...int64) Term {
	t, _ := g.Types.Tensor(i8, sizes(shape...))
	return g.Commit(g.Constant(NewData(t, Blob{Load: func() []byte { return bytes }})))
}

func TestTypesAndWork(t *testing.T) {
	g := newGraph(Options{})
	x, zero := leaf(g, false, 2, 3), g.Make(g.Scalar(i8, 0))
	for _, c := range []struct {
		op   Op
		in   []Term
		want string
		kind cost.Kind
	}{
		{Transpose{[]int{1, 0}}, []Term{x}, "tensor<3x2xi8>", cost.Transpose},
		{Pad{sizes(1, 0), sizes(0, 2)}, []Term{x, zero}, "tensor<3x5xi8>", cost.Pad},
		{Slice{sizes(0, 0), sizes(2, 2), sizes(1, 2)}, []Term{x}, "tensor<2x2xi8>", cost.Slice},
		{Broadcast{[]int{2, 0}, sizes(3, 7, 2)}, []Term{x}, "tensor<3x7x2xi8>", cost.Broadcast},
		{Concat{1}, []Term{x, x}, "tensor<2x6xi8>", cost.Concat},
		{Reshape{sizes(6)}, []Term{x}, "tensor<6xi8>", cost.Reshape},
		{Cast{[]int{-1, 3}}, []Term{x}, "tensor<?x3xi8>", cost.Cast},
		{Transpose{[]int{1, 1}}, []Term{x}, "", ""},
		{Pad{sizes(-1, 0), sizes(0, 0)}, []Term{x, zero}, "", ""},
		{Slice{sizes(0, 1), sizes(2, 2), sizes(1, 2)}, []Term{x}, "", ""},
		{Reshape{sizes(7)}, []Term{x}, "", ""},
		{Cast{[]int{2, 4}}, []Term{x}, "", ""},
		{Reverse{2}, []Term{x}, "", ""},
	} {
		made := g.Make(c.op, c.in...)
		if c.want == "" {
			assert.Equal(t, Refused, made, "%#v", c.op)
		} else if assert.NotEqual(t, Refused, made, "%#v", c.op) {
			assert.Equal(t, c.want, g.Type(made).MLIR.Text)
			assert.Equal(t, c.kind, c.op.Work(g, g.Draft(made)).Kind)
		}
	}
}

func TestDraftsLeaveNothingBehind(t *testing.T) {
	g := newGraph(Options{})
	x := leaf(g, false, 2, 3)
	flat := func() Term { return g.Make(Reshape{sizes(6)}, g.Make(Transpose{[]int{1, 0}}, x)) }
	assert.Equal(t, flat(), flat())
	g.Discard()
	_, nodes := g.E.Size()
	assert.Equal(t, 1, nodes)
	class := g.Commit(flat())
	g.Discard()
	assert.Equal(t, class, flat(), "a node that is there is found")
}

func TestNoNodeWithoutASpelling(t *testing.T) {
	g := newGraph(Options{CanSpell: func(n Node) bool { return n.Sig != SignatureOf[Transpose]() }})
	assert.Equal(t, Refused, g.Make(Reshape{sizes(6)}, g.Make(Transpose{[]int{1, 0}}, leaf(g, false, 2, 3))))
	assert.ErrorContains(t, g.Refusal(), "no such form")
}

func TestFolding(t *testing.T) {
	g := newGraph(Options{MaxGrowth: 4})
	c, zero := constant(g, []byte{1, 2, 3, 4, 5, 6}, 2, 3), g.Make(g.Scalar(i8, 0))
	fold := func(op Op, in ...Term) []byte {
		if folded := g.Fold(g.Draft(g.Make(op, in...))); folded != Refused {
			return g.Blob(g.Data(folded)).Load()
		}
		return nil
	}
	assert.Equal(t, []byte{1, 4, 2, 5, 3, 6}, fold(Transpose{[]int{1, 0}}, c))
	assert.Equal(t, []byte{3, 2, 1, 6, 5, 4}, fold(Reverse{1}, c))
	assert.Equal(t, []byte{0, 1, 2, 3, 0, 4, 5, 6}, fold(Pad{sizes(0, 1), sizes(0, 0)}, c, zero))
	assert.Nil(t, fold(Pad{sizes(0, 3), sizes(0, 0)}, c, zero))
	assert.ErrorContains(t, g.Refusal(), "grow")
	assert.Nil(t, fold(Broadcast{[]int{0, 1}, sizes(2, 3, 200)}, c))
	assert.ErrorContains(t, g.Refusal(), "broadcast")
}

func TestWhatComesFromWeightsIsKnown(t *testing.T) {
	g := newGraph(Options{})
	x, w := leaf(g, false, 2, 3), leaf(g, true, 2, 3)
	assert.True(t, g.IsKnown(g.Make(Concat{0}, w, constant(g, make([]byte, 6), 2, 3))))
	assert.False(t, g.IsKnown(g.Make(Concat{0}, w, x)))
}

func TestAResultIsAsLateAsItsMatch(t *testing.T) {
	g := newGraph(Options{})
	early := leaf(g, false, 2, 3)
	g.Now = Origin{Time: 3, Dialect: 1}
	late := leaf(g, false, 2, 3)
	g.Matched(early, nil, []Term{early, late})
	joined := g.Commit(g.Make(Concat{0}, early, late))
	require.Equal(t, Origin{Time: 3}, g.Origin(joined))
	assert.Equal(t, Origin{}, g.Origin(early))
}
