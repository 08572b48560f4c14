// Package gen writes random MLIR programs for tests.
//
// A program is a small DAG of tensor ops, in linalg or in TOSA. It is valid,
// and at the sizes in its "// args:" line it is defined in every element,
// whatever the data. Random ops seldom meet a rewrite, so each value remembers
// how to undo the layout ops that led to it. The generator often does that,
// exactly or with a slip, and draws amounts and constants from small sets.
// A [Family] says which ops a program is made of.
package gen

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// Function is the name of the public function of each program.
const Function = "f"

const (
	maxRank     = 5
	maxElements = 400
)

// program writes a chain of steps that branches at times, and starts anew at others.
func (g *generator) program(all []weighted) string {
	// A few kinds of op are favoured, so that they meet each other.
	for _, s := range all {
		g.steps = append(g.steps, slices.Repeat([]step{s.step}, s.weight)...)
	}
	for _, m := range build.Movers {
		g.steps = append(g.steps, slices.Repeat([]step{mover(m)}, m.Weight)...)
	}
	for range 3 {
		g.steps = append(g.steps, slices.Repeat([]step{pick(g, g.steps...)}, 20)...)
	}
	x := g.source(g.elem, g.shape())
	for range g.between(2, pick(g, 4, 8, 14)) {
		switch {
		case g.Chance(15):
			x = pick(g, g.Values...)
		case g.Chance(4), x.Count() > maxElements:
			x = g.source(g.elem, g.shape())
		}
		x = g.advance(x)
	}
	return g.finish(x)
}

// A step applies some op to a value. It returns nil if the op does not suit the value.
type step func(g *generator, x *value) *value

type weighted struct {
	weight int
	step   step
}

type generator struct {
	*build.Builder
	family Family
	elem   string
	// tagged and located are the percentages of ops with an unknown attribute, and with a location.
	tagged, located int
	steps           []step
	// channelsFirst is the layout that most convolutions have.
	channelsFirst bool
	// undo has, for a value, the step that takes any tensor of its shape back to the shape that it came from.
	undo map[*value]step
	// used holds the values that some other one is made from.
	used map[*value]bool
	// padding is the last one, which is likely to be used again.
	padding *border
	// helpers and resources surround the function.
	helpers, resources []string
	// depth counts the enclosing regions of control flow, and counters has those of loops, each at its last value.
	depth    int
	counters []index
}

type (
	value = build.Value
	index = build.Index
)

func (g *generator) between(lo, hi int) int { return lo + g.Choose(hi-lo+1) }

func pick[T any](g *generator, choices ...T) T { return build.Pick(g.Tape, choices...) }

// advance applies a step to x, and offers the result to later steps.
func (g *generator) advance(x *value) *value {
	for {
		s := pick(g, g.steps...)
		if g.undo[x] != nil && g.Chance(30) {
			s = g.undo[x]
		}
		if y := s(g, x); y != nil {
			// TOSA has no layout op for i48.
			if g.undo[y] == nil && slices.Equal(y.Shape, x.Shape) && y.Elem != "i48" {
				g.undo[y] = g.undo[x]
			}
			g.used[x] = true
			g.Values = append(g.Values, y)
			return y
		}
	}
}

// undoable records how to take y back to the shape of x, from where x's own undo goes on.
func (g *generator) undoable(y, x *value, undo func(v *value) *value) *value {
	g.undo[y] = func(_ *generator, v *value) *value {
		back := undo(v)
		if back != nil && back != v && slices.Equal(back.Shape, x.Shape) {
			g.undo[back] = g.undo[x]
		}
		return back
	}
	return y
}

// finish returns the last value, the ends of other chains, and at times one that is also used.
func (g *generator) finish(last *value) string {
	results := lists.Filter(g.Values, func(v *value) bool { return v == last || !g.used[v] && g.Chance(85) || g.Chance(5) })
	if x := pick(g, g.Values...); !g.TOSA && x.Rank() > 0 && g.Chance(15) {
		results = append(results, g.Measure(x, g.Choose(x.Rank())).Value())
	}
	args, function, _ := strings.Cut(g.Program(Function, results...), "\n")
	text := args + "\n" + strings.Join(g.helpers, "") + function
	if len(g.resources) > 0 {
		text += "{-#\n  dialect_resources: {\n    builtin: {\n      " + strings.Join(g.resources, ",\n      ") + "\n    }\n  }\n#-}\n"
	}
	return text
}
