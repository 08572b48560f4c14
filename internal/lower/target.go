package lower

import (
	"slices"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A target is the dialects that a unit's new ops may be in.
type target struct {
	// dialects has, for each dialect of the table, those to try for a class that comes from it.
	dialects [][]*Dialect
	// loose says that all but the common ones have loose types, and fusesSlices that they have [Dialect.FusesSlices].
	loose, fusesSlices bool
}

func newTarget(table Table, prefixes *set.Set[string]) target {
	own := lists.Filter(table, func(d *Dialect) bool { return !d.Common && slices.ContainsFunc(d.Prefixes, prefixes.Contains) })
	if len(own) == 0 {
		own = table[:1]
	}
	all := lists.Filter(table, func(d *Dialect) bool { return d.Common || slices.Contains(own, d) })
	return target{
		dialects: lists.Map(table, func(first *Dialect) []*Dialect {
			if !slices.Contains(own, first) {
				first = own[0]
			}
			return slices.Concat([]*Dialect{first}, lists.Without(all, first), []*Dialect{core})
		}),
		loose:       lists.All(own, func(d *Dialect) bool { return d.LooseTypes }),
		fusesSlices: lists.All(own, func(d *Dialect) bool { return d.FusesSlices }),
	}
}

// speller returns how a node is written for a class that comes from some dialect, or nil if it cannot be.
func (b *Block) speller(n algebra.Node, from int) *speller {
	sig := n.Sig
	if sig.Declaration != nil {
		sig = algebra.SignatureOf[algebra.Declared]()
	}
	for _, d := range b.Unit.target.dialects[from] {
		if s := d.spellers[sig]; s != nil && s.Can(b, n.Op, n) {
			return s
		}
	}
	return nil
}

func (b *Block) spellBody(f *algebra.Body) bool {
	return slices.ContainsFunc(b.Unit.target.dialects[b.Now.Dialect], func(d *Dialect) bool { return d.SpellBody != nil && d.SpellBody(b.Unit, f) })
}

// core spells the nodes that belong to no dialect.
var core = &Dialect{}

func init() {
	Spell(core, Speller[algebra.Leaf]{
		Emit: func(r *Raiser, op algebra.Leaf, _ algebra.Node) *mlir.Value { return r.block.ValueOf(op) },
	})
	Spell(core, Speller[algebra.Result]{Emit: func(r *Raiser, op algebra.Result, n algebra.Node) *mlir.Value {
		return r.Value(n.In[0]).Def.Results[op.Position]
	}})
	// The op that reads an iota spells its position instead.
	Spell(core, Speller[algebra.Iota]{Emit: func(*Raiser, algebra.Iota, algebra.Node) *mlir.Value { return nil }})
	Spell(core, Speller[algebra.Foreign]{Describe: describeForeign, Emit: emitForeign})
	Spell(core, Speller[algebra.Declared]{Describe: describeDeclared, Emit: emitDeclared})
}
