package lower

import (
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// This file is more vocabulary, for dialects that have nothing but tensors.

// Contents returns the integer in a tensor of rank 0, as a leaf of sizes. The dialect that asks must spell that leaf itself.
func (v *Viewer) Contents(value *mlir.Value) index.Expr {
	info := v.Unit.values[value]
	if info == nil {
		return index.Invalid
	}
	if info.sizes == nil {
		info.sizes = []index.Expr{v.Unit.newSizeLeaf(value, -1)}
	}
	return info.sizes[0]
}

// Has reports whether a class can be raised. One that only [Speller.Reads] names cannot, where a choice is not from a menu.
func (r *Raiser) Has(class algebra.Term) bool {
	return r.raised[r.Find(class)] != nil || r.choice(r.Find(class)).Head != nil
}
