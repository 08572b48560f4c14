package lower

import (
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/mlir"
)

// Substitute raises a block that has not been saturated, with a term in place
// of a class, whatever the two cost. It does not equate them, so it can be
// called again with another claim. This is how one rewrite is tested alone.
func (b *Block) Substitute(out *Output, class, term algebra.Term) {
	term = b.Commit(term)
	b.E.Rebuild()
	class, term = b.Find(class), b.Find(term)
	// Classes are numbered in the order of the input. What comes before ours
	// stays as it was written. The rest may have ours inside its view.
	written := map[algebra.Term]algebra.Node{}
	for _, it := range b.Written() {
		if it.Class >= class {
			break
		}
		if written[it.Class].Head == nil && !b.Members(it.Class)[0].IsLeaf() {
			written[it.Class] = it.Node
		}
	}
	b.Raise(out, func(t algebra.Term) algebra.Node {
		if n, ok := written[t]; ok {
			return n
		}
		n := b.Members(t)[0]
		if t == class {
			return algebra.Node{Head: &algebra.Head{Op: substitution{nil, class, term, n}, Type: n.Type}}
		}
		return n
	})
}

// A substitution computes a class as a term, which may use the class's old value.
type substitution struct {
	algebra.Op  // only raising sees it
	class, term algebra.Term
	old         algebra.Node
}

func (op substitution) emit(r *Raiser) *mlir.Value {
	r.raised[op.class] = r.emit(op.old)
	return r.Value(op.term)
}
