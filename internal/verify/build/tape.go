package build

import (
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A Tape holds the choices that a program is made from, so that a program can
// be varied or shrunk without knowing what is in it. Choice 0 is always the
// simplest.
type Tape struct {
	Choices []int
	Used    int
	// Random continues the tape. If it is nil, zeros do.
	Random *rand.Rand
}

// Choose returns a number below n.
func (t *Tape) Choose(n int) int {
	if t.Used == len(t.Choices) {
		t.Choices = append(t.Choices, 0)
		if t.Random != nil {
			t.Choices[t.Used] = t.Random.IntN(n)
		}
	}
	t.Used++
	return t.Choices[t.Used-1] % n
}

// Chance is true so many times in a hundred.
func (t *Tape) Chance(percent int) bool { return t.Choose(100) >= 100-percent }

// Pick returns one of some choices.
func Pick[T any](t *Tape, choices ...T) T { return choices[t.Choose(len(choices))] }

// Shuffled returns any permutation, each as likely as the others.
func (t *Tape) Shuffled(n int) []int {
	perm := lists.Range(n)
	for i := range n {
		j := i + t.Choose(n-i)
		perm[i], perm[j] = perm[j], perm[i]
	}
	return perm
}

// Permutation returns an order of n axes. Few of a high rank have any pattern, so it favours
// earlier ones, those that guards ask for, and those that are not their own inverse.
func (b *Builder) Permutation(n int) []int {
	perm, kind := b.Shuffled(n), b.Choose(10)
	switch old := lists.Filter(b.permutations, func(p []int) bool { return len(p) == n }); {
	case n < 3:
	case len(old) > 0 && b.Chance(30):
		if perm = slices.Clone(Pick(b.Tape, old...)); b.Chance(50) {
			perm = lists.Inverse(perm)
		}
	case b.Chance(b.Cyclic):
		perm = cycle(n, perm[:3+b.Choose(n-2)])
	case kind == 4:
		perm = cycle(n, perm[:2])
	case kind == 5 || kind == 6:
		perm = cycle(n, perm[:3])
	case kind == 7: // one axis moves, and others make way
		perm = slices.Insert(lists.Without(lists.Range(n), perm[0]), perm[1], perm[0])
	case kind == 8:
		perm = slices.Concat(lists.Range(n)[perm[0]:], lists.Range(perm[0]))
	case kind == 9 && n > 3:
		perm = lists.Range(n)
		slices.Reverse(perm[Pick(b.Tape, n-2, 0, n):])
	}
	if b.Chance(b.Reversed) && slices.IsSorted(perm) {
		slices.Reverse(perm)
	}
	b.permutations = append(b.permutations, slices.Clone(perm))
	return perm
}

// cycle returns the permutation of n axes that moves each of some to the next.
func cycle(n int, axes []int) []int {
	perm := lists.Range(n)
	for i, d := range axes {
		perm[d] = axes[(i+1)%len(axes)]
	}
	return perm
}
