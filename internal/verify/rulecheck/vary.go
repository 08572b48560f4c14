package rulecheck

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/verify/build"
)

// aimAt sets the first choices of a tape, which are the program's corners.
func aimAt(t *build.Tape, a aim) {
	t.Choices = append([]int{int(a[0]), int(a[1])}, t.Choices[min(len(a), len(t.Choices)):]...)
}

// varied returns choices of which a few are changed, and at times the last ones forgotten.
func varied(choices []int, random *rand.Rand) []int {
	choices = slices.Clone(choices)
	for range 1 + random.IntN(4) {
		choices[random.IntN(len(choices))] = random.IntN(100)
	}
	if random.IntN(4) == 0 {
		choices = choices[:random.IntN(len(choices))]
	}
	return choices
}

// simpler yields choices with a run left out or zeroed, or with one lowered, from position i.
func simpler(choices []int, i int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for _, n := range []int{16, 8, 4, 3, 2, 1} {
			end := min(i+n, len(choices))
			if !yield(slices.Concat(choices[:i], choices[end:])) ||
				slices.Max(choices[i:end]) > 0 && !yield(slices.Concat(choices[:i], make([]int, end-i), choices[end:])) {
				return
			}
		}
		for lower := 1; lower < min(choices[i], 6); lower++ {
			if !yield(slices.Concat(choices[:i], []int{lower}, choices[i+1:])) {
				return
			}
		}
	}
}
