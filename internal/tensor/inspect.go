package tensor

import (
	"slices"

	"github.com/satin/satin/internal/mlir"
)

// Definition returns the node that lowering made of the op that defines a value.
func (b *Block) Definition(v *mlir.Value) (Node, bool) {
	if info := b.values[v]; v.Def != nil && info != nil && info.block == b {
		n := b.Members(info.class)[0]
		if _, ok := n.Op.(Result); ok {
			n = b.Members(n.In[0])[0]
		}
		return n, !isLeaf(n)
	}
	return Node{}, false
}

// FoldedSignature returns the operands and result types that [Graph.FoldCasts]
// gives the op that defines a value, as the op is written, or nil if it is refused.
func (b *Block) FoldedSignature(v *mlir.Value) (operands []*mlir.Value, results []*mlir.Type) {
	if _, ok := b.Definition(v); !ok {
		return nil, nil
	}
	operands = each(v.Def.Operands, func(x *mlir.Value) *mlir.Value {
		for n, ok := b.Definition(x); ok && x.Def.Name == "tensor.cast" && b.CanFoldCast(n); n, ok = b.Definition(x) {
			x = x.Def.Operands[0]
		}
		return x
	})
	n, _ := b.Definition(v)
	if _, back := n.Op.(Cast); back && v.Def.Name != "tensor.cast" { // the view is sharper than the op already
		n = b.Members(n.In[0])[0]
	}
	defer b.Discard()
	folded := b.FoldCasts(n)
	if slices.Equal(operands, v.Def.Operands) || folded == Refused && n.Sig.Name == "" {
		return nil, nil
	}
	typ := n.Type
	if folded != Refused {
		typ = b.Type(folded)
	}
	return operands, each(resultTypes(typ), func(t *Type) *mlir.Type { return t.MLIR })
}
