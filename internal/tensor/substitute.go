package tensor

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/mlir"
)

// Substitute raises a block that has not been saturated, with a term in place
// of a class, whatever the two cost. It does not equate them, so it can be
// called again with another claim. This is how one rewrite is tested alone.
func (b *Block) Substitute(out *Output, class, term Term) {
	term = b.Commit(term)
	b.E.Rebuild()
	class, term = b.Find(class), b.Find(term)
	// Classes are numbered in the order of the input. What comes before ours
	// stays as it was written. The rest may have ours inside its view.
	written := map[Term]Node{}
	for _, it := range b.Written() {
		if it.Class >= class {
			break
		}
		if written[it.Class].Head == nil && !isLeaf(b.Members(it.Class)[0]) {
			written[it.Class] = it.Node
		}
	}
	b.Raise(out, func(t Term) Node {
		if n, ok := written[t]; ok {
			return n
		}
		n := b.Members(t)[0]
		if t == class {
			return Node{Head: &Head{Op: substitution{class, term, n}, Type: n.Type}}
		}
		return n
	})
}

// A substitution computes a class as a term, which may use the class's old value.
type substitution struct {
	class, term Term
	old         Node
}

func (substitution) infer(*Graph, []Term) (*Type, error) { return nil, errMismatch }
func (substitution) usage(*Meter, Node) cost.Op          { return cost.Op{} }

func (op substitution) emit(r *raiser, _ Node) *mlir.Value {
	r.raised[op.class] = op.old.Op.emit(r, op.old)
	return r.value(op.term)
}
