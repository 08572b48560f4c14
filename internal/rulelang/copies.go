package rulelang

import (
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/copymap"
	"github.com/satin/satin/internal/lists"
)

// ofCopies makes a builtin that lists something about each piece of the chain of copies that a matched op ends.
func ofCopies(item typ, describe func(*algebra.Graph, copymap.Copy) value) builtin {
	return function([]param{{"matched", termType}}, item.list(), func(e *Evaluator, args []value) (value, error) {
		n, err := e.matched(args[0])
		if err != nil {
			return value{}, err
		}
		copies, err := e.Graph.Copies(n, args[0].Term())
		return value{List: lists.Map(copies, func(c copymap.Copy) value { return describe(e.Graph, c) })}, err
	})
}

func copySource(g *algebra.Graph, c copymap.Copy) value {
	return algebra.Int(g.Find(algebra.Term(c.Source)))
}

func copyPiece(_ *algebra.Graph, c copymap.Copy) value {
	tuple := func(items ...[]int) value { return value{List: lists.Map(items, algebra.Ints)} }
	box := func(b copymap.Box) value { return tuple(b.Shape, b.Offsets, b.Sizes, b.Strides) }
	return value{List: []value{box(c.From), tuple(c.Counts, c.Read, c.Backward), box(c.To)}}
}
