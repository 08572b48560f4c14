package rulecheck

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// A tape holds the choices that a program is made from, so that a program can
// be varied or shrunk without knowing what is in it. Choice 0 is always the
// simplest.
type tape struct {
	choices []int
	used    int
	// random continues the tape. If it is nil, zeros do.
	random *rand.Rand
}

// choose returns a number below n.
func (t *tape) choose(n int) int {
	if t.used == len(t.choices) {
		t.choices = append(t.choices, 0)
		if t.random != nil {
			t.choices[t.used] = t.random.IntN(n)
		}
	}
	t.used++
	return t.choices[t.used-1] % n
}

func (t *tape) chance(percent int) bool { return t.choose(100) >= 100-percent }

func pick[T any](g *generator, choices ...T) T { return choices[g.choose(len(choices))] }

// aimAt sets the first choice, which is the program's corner.
func (t *tape) aimAt(c corner) {
	if len(t.choices) == 0 {
		t.choices = []int{0}
	}
	t.choices[0] = int(c)
}

// shuffled returns any permutation, each as likely as the others.
func (t *tape) shuffled(n int) []int {
	perm := upTo(n)
	for i := range n {
		j := i + t.choose(n-i)
		perm[i], perm[j] = perm[j], perm[i]
	}
	return perm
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

func each[T, U any](xs []T, f func(T) U) []U {
	ys := make([]U, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return ys
}

func filter[T any](xs []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(xs), func(x T) bool { return !keep(x) })
}

// at returns the items at some positions.
func at[T any](xs []T, positions []int) []T { return each(positions, func(i int) T { return xs[i] }) }

func upTo(n int) []int {
	ns := make([]int, n)
	for i := range ns {
		ns[i] = i
	}
	return ns
}

func without(ns, gone []int) []int {
	return filter(ns, func(n int) bool { return !slices.Contains(gone, n) })
}

func inverse(perm []int) []int {
	return each(upTo(len(perm)), func(i int) int { return slices.Index(perm, i) })
}

func product(ns []int) int {
	p := 1
	for _, n := range ns {
		p *= n
	}
	return p
}
