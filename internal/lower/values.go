package lower

import (
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/mlir"
)

// Values builds the ops of a choice once more, and returns the value of each chosen class.
func (b *Block) Values(choice Choice) map[algebra.Term]*mlir.Value {
	r := newRaiser(b, choice)
	for _, s := range b.sources {
		r.at, r.origin = s, s
		for _, v := range s.op.Results {
			if class := b.ClassOf(v); !s.pinned && choice(class).Head != nil {
				r.Value(class)
			}
		}
	}
	return r.raised
}

// ClassOf returns the class of a value that the block defines.
func (b *Block) ClassOf(v *mlir.Value) algebra.Term { return b.Find(b.Unit.values[v].class) }
