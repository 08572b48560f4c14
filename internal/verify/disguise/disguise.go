// Package disguise writes random chains of copies that amount to one transpose, or to nothing.
//
// A chain does things to a tensor, such as a roll or a pad, and later undoes each. The two are
// spelled independently, and other steps come between them, so that no pair of ops cancels.
// All sizes and positions are static.
package disguise

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// A Chain is two programs that are equal.
type Chain struct {
	// Disguised is the chain of copies. Plain is the transpose, or the return, that it amounts to.
	Disguised, Plain string
	// Features names, in order, its dialect, its kinds of disguise, and the spellings that are hard to read.
	Features []string
}

const (
	maxStart    = 300  // elements of the argument
	maxElements = 1200 // past which a tensor gets no further disguise
)

// New returns the chain of a seed.
func New(seed uint64) Chain {
	g := &generator{Builder: build.New(&build.Tape{Random: rand.New(rand.NewPCG(seed, 0xd15c))}), features: map[string]bool{}}
	g.Reversed, g.Annotate = 90, func(op string) string { return strings.Replace(op, " nofold", "", 1) }
	if g.TOSA = g.Chance(35); g.TOSA {
		g.note("TOSA")
	} else {
		g.note("linalg")
	}
	t := build.Tensor(pick(g, "f32", "f32", "f32", "f16", "i32"), g.shape())
	g.x, g.axes = g.Argument(t), t.Axes()
	for range pick(g, 1, 2, 2, 3, 3, 4) {
		g.advance()
	}
	for len(g.pending) > 0 {
		g.undo()
	}
	if !slices.IsSorted(g.axes) && g.Chance(30) {
		g.transpose(lists.Inverse(g.axes))
	}

	plain := build.New(&build.Tape{})
	plain.TOSA = g.TOSA
	y := plain.Argument(t)
	if !slices.IsSorted(g.axes) {
		y = plain.Transpose(y, g.axes)
	}
	return Chain{g.Program("f", g.x), plain.Program("f", y), slices.Sorted(maps.Keys(g.features))}
}

type generator struct {
	*build.Builder
	// x is the end of the chain, and axes says which axis of the argument each of its own stands for.
	x    *value
	axes []int
	// pending holds what is yet to be undone, the oldest first.
	pending  []debt
	features map[string]bool
}

type value = build.Value

// A debt is the undoing of something that was done to two axes of the argument, which may be the same.
type debt struct {
	axes [2]int
	undo inverse
}

// A disguise changes x along axis a, and perhaps along b. It returns nil, and writes nothing, if the sizes do not suit.
// Its inverse is nil if the result equals x.
type disguise func(g *generator, x *value, a, b int) (*value, inverse)

// An inverse is told where the two axes are by now.
type inverse func(x *value, a, b int) *value

func pick[T any](g *generator, choices ...T) T { return build.Pick(g.Tape, choices...) }

func (g *generator) note(feature string) { g.features[feature] = true }

func (g *generator) shape() []int {
	for {
		shape := lists.Map(lists.Range(pick(g, 2, 3, 3, 4)), func(int) int { return pick(g, 2, 3, 4, 4, 5, 6, 6, 8, 12) })
		if lists.Product(shape) <= maxStart {
			return shape
		}
	}
}

// advance adds one disguise.
func (g *generator) advance() {
	for len(g.pending) > 0 && (g.x.Count() > maxElements || g.Chance(25)) {
		g.undo()
	}
	if g.Chance(25) {
		g.transpose(g.Permutation(g.x.Rank()))
		return
	}
	for {
		kind, order := pick(g, kinds...), g.Shuffled(g.x.Rank())
		y, undo := kind.apply(g, g.x, order[0], order[1])
		if y == nil {
			continue
		}
		g.note(kind.name)
		axes := [2]int{g.axes[order[0]], g.axes[order[0]]}
		if kind.twoAxes {
			axes[1] = g.axes[order[1]]
		}
		if g.x = y; undo != nil {
			g.pending = append(g.pending, debt{axes, undo})
		}
		return
	}
}

// undo pays any debt that shares no axis with a later one, at times after a transpose.
func (g *generator) undo() {
	if g.Chance(20) {
		g.transpose(g.Permutation(g.x.Rank()))
	}
	free := lists.Filter(lists.Range(len(g.pending)), func(i int) bool {
		return lists.All(g.pending[i+1:], func(later debt) bool {
			return !slices.Contains(later.axes[:], g.pending[i].axes[0]) && !slices.Contains(later.axes[:], g.pending[i].axes[1])
		})
	})
	i := pick(g, free...)
	d := g.pending[i]
	g.pending = slices.Delete(g.pending, i, i+1)
	g.x = d.undo(g.x, slices.Index(g.axes, d.axes[0]), slices.Index(g.axes, d.axes[1]))
}

func (g *generator) transpose(perm []int) {
	g.x, g.axes = g.transposed(g.x, perm), lists.Pick(g.axes, perm)
}
