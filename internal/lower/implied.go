package lower

import (
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// This file is more vocabulary, for dialects whose ops imply more than one node says.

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

// Costs prices the op being viewed at some work, and not at that of the last node of its view.
func (v *Viewer) Costs(op algebra.Op, work algebra.Work) {
	head := *v.Head(op, work.Out, 0)
	head.Op = priced{op, work}
	v.OnMake(algebra.Node{Head: &head})
}

type priced struct {
	algebra.Op
	work algebra.Work
}

func (op priced) Work(*algebra.Graph, algebra.Node) algebra.Work { return op.work }

// Has reports whether a class can be raised. One that only [Speller.Reads] names cannot, where a choice is not from a menu.
func (r *Raiser) Has(class algebra.Term) bool {
	return r.raised[r.Find(class)] != nil || r.choice(r.Find(class)).Head != nil
}
