package lower

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// Definition returns the node that lowering made of the op that defines a value.
func (b *Block) Definition(v *mlir.Value) (algebra.Node, bool) {
	if info := b.own(v); v.Def != nil && info != nil {
		n := b.Members(info.class)[0]
		if _, ok := n.Op.(algebra.Result); ok {
			n = b.Members(n.In[0])[0]
		}
		return n, !n.IsLeaf()
	}
	return algebra.Node{}, false
}

// FoldedSignature returns the operands and result types that [Graph.FoldCasts]
// gives the op that defines a value, as the op is written, or nil if it is refused.
func (b *Block) FoldedSignature(v *mlir.Value) (operands []*mlir.Value, results []*mlir.Type) {
	if _, ok := b.Definition(v); !ok {
		return nil, nil
	}
	operands = lists.Map(v.Def.Operands, func(x *mlir.Value) *mlir.Value {
		for n, ok := b.Definition(x); ok && b.IsCast(x) && b.CanFoldCast(n); n, ok = b.Definition(x) {
			x = x.Def.Operands[0]
		}
		return x
	})
	n, _ := b.Definition(v)
	if _, back := n.Op.(algebra.Cast); back && !b.IsCast(v) { // the view is sharper than the op already
		n = b.Members(n.In[0])[0]
	}
	defer b.Discard()
	folded := b.FoldCasts(n)
	if slices.Equal(operands, v.Def.Operands) || folded == algebra.Refused && n.Sig.Name == "" {
		return nil, nil
	}
	typ := n.Type
	if folded != algebra.Refused {
		typ = b.Type(folded)
	}
	return operands, lists.Map(algebra.ResultTypes(typ), func(t *algebra.Type) *mlir.Type { return t.MLIR })
}

// IsCast reports whether a value is the result of a cast.
func (b *Block) IsCast(v *mlir.Value) bool {
	return v.Def != nil && b.Unit.Info(v.Def).Kind == cost.Cast
}
