package check

import (
	"slices"
	"strconv"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

// maxPairings is how many ways of pairing elided constants are tried.
const maxPairings = 24

// A pairing names the data of the elided constants of both programs. Each in
// the first program is different, and nothing says which of them one in the
// second stands for.
type pairing map[*mlir.Op]string

// elidedType returns the type of the elided data that an op holds, or nil.
func elidedType(op *mlir.Op) *mlir.Type {
	for _, attr := range op.Attrs {
		if e, ok := attr.Value.(*mlir.Elements); ok && e.Resource == eval.ElidedResource {
			return e.Type
		}
	}
	return nil
}

// overPairings finds the programs the same if they are under some pairing,
// and different only if they are under all.
func (c *comparison) overPairings(f, g *mlir.Op) Verdict {
	if len(c.b.elided) == 0 {
		return c.trials(f, g, nil)
	}
	// An op that a rewrite leaves alone keeps its name, so that is the first guess.
	candidates := make([][]*mlir.Op, len(c.b.elided))
	for i, op := range c.b.elided {
		var named, others []*mlir.Op
		for _, from := range c.a.elided {
			switch {
			case !elidedType(from).Equal(elidedType(op)):
			case sameName(from, op):
				named = append(named, from)
			default:
				others = append(others, from)
			}
		}
		candidates[i] = append(named, others...)
	}
	base := pairing{}
	for i, op := range c.a.elided {
		base[op] = strconv.Itoa(i)
	}
	var first, last Verdict
	tried := 0
	exhausted := injections(candidates, nil, func(chosen []*mlir.Op) bool {
		for i, op := range c.b.elided {
			base[op] = base[chosen[i]]
		}
		if last, tried = c.trials(f, g, base), tried+1; tried == 1 {
			first = last
		}
		return last.Kind == Different && tried < maxPairings && len(c.b.elided) <= maxPairings
	})
	switch {
	case tried == 0:
		return *unknown("the second program has elided data that the first lacks")
	case last.Kind != Different:
		return last
	case exhausted:
		return first
	}
	// If all hold the same data, the pairing does not matter.
	for op := range base {
		base[op] = ""
	}
	if alike := c.trials(f, g, base); alike.Kind != Same {
		return alike
	}
	return *unknown("it depends on which elided constant stands for which")
}

func sameName(a, b *mlir.Op) bool {
	if len(a.Results) == 0 || len(b.Results) == 0 {
		return eval.SymbolName(a) == eval.SymbolName(b)
	}
	f, g := enclosing(a, "func.func"), enclosing(b, "func.func")
	return a.Results[0].Name == b.Results[0].Name && (f == nil || g == nil || eval.SymbolName(f) == eval.SymbolName(g))
}

// injections visits each way to choose a different candidate from every list,
// for as long as visit returns true. Two lists hold the same ops or share
// none, so a dead end would recur after any other choice, and ends the search.
func injections(candidates [][]*mlir.Op, chosen []*mlir.Op, visit func([]*mlir.Op) bool) bool {
	if len(candidates) == 0 {
		return visit(chosen)
	}
	found := false
	for _, op := range candidates[0] {
		if slices.Contains(chosen, op) {
			continue
		}
		if found = true; !injections(candidates[1:], append(chosen, op), visit) {
			return false
		}
	}
	return found
}
