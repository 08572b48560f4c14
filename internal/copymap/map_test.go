package copymap

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/satin/satin/internal/lists"
)

// A tensor is a map, with the position in the source of each of its elements.
type tensor struct {
	m        Map
	elements []int
}

func counting(n int) tensor {
	t := tensor{m: Identity(0, n)}
	for i := range n {
		t.elements = append(t.elements, i)
	}
	return t
}

// drawShape returns sizes whose product is n.
func drawShape(t *rapid.T, n int) (shape []int) {
	for range rapid.IntRange(0, 3).Draw(t, "rank") {
		size := lists.GCD(n, rapid.SampledFrom([]int{1, 2, 3, 4, 5, 6, 10, 12}).Draw(t, "size"))
		shape, n = append(shape, size), n/size
	}
	return append(shape, n)
}

func drawBox(t *rapid.T, shape []int) (b Box) {
	for _, n := range shape {
		offset, stride := rapid.IntRange(0, n/2).Draw(t, "offset"), rapid.IntRange(1, 3).Draw(t, "stride")
		size := rapid.IntRange(1, (n-offset-1)/stride+1).Draw(t, "count")
		b.Offsets, b.Sizes, b.Strides = append(b.Offsets, offset), append(b.Sizes, size), append(b.Strides, stride)
	}
	return b
}

// positions lists those of some counts of steps from a place, in order.
func positions(counts []int, p Place) []int {
	all := []int{p.Start}
	for d, n := range counts {
		var next []int
		for _, start := range all {
			for i := range n {
				next = append(next, start+i*p.Steps[d])
			}
		}
		all = next
	}
	return all
}

// move applies a random op to a tensor, under a random shape.
func move(t *rapid.T, c *Composer, x tensor) (y tensor, ok bool) {
	shape := drawShape(t, len(x.elements))
	counts, from := shape, Whole(shape)
	switch b, d := drawBox(t, shape), rapid.IntRange(0, len(shape)-1).Draw(t, "axis"); rapid.IntRange(0, 5).Draw(t, "op") {
	case 0:
		counts, from = b.Sizes, In(shape, b.Offsets, b.Strides)
	case 1:
		from.Start, from.Steps[d] = (shape[d]-1)*from.Steps[d], -from.Steps[d]
	case 2:
		counts, from.Steps = append(counts, 2), append(from.Steps, 0)
	case 3: // the first elements overwrite a box
		place := In(shape, b.Offsets, b.Strides)
		y.elements = append(y.elements, x.elements...)
		for i, p := range positions(b.Sizes, place) {
			y.elements[p] = x.elements[i]
		}
		top, ok := c.Compose(Map{Lattice(0, b.Sizes, place, Whole(b.Sizes))}, []Map{x.m})
		if ok {
			y.m, ok = c.Overwrite(x.m, top, Around(0, shape, b.Offsets, b.Sizes, b.Strides))
		}
		return y, ok
	default:
		counts[0], counts[d], from.Steps[0], from.Steps[d] = counts[d], counts[0], from.Steps[d], from.Steps[0]
	}
	for _, p := range positions(counts, from) {
		y.elements = append(y.elements, x.elements[p])
	}
	y.m, ok = c.Compose(Map{Lattice(0, counts, Whole(counts), from)}, []Map{x.m})
	return y, ok
}

// perform returns what a copy writes, by position.
func perform(c Copy) map[int]int {
	read, steps := positions(c.From.Sizes, In(c.From.Shape, c.From.Offsets, c.From.Strides)), Nowhere(len(c.Counts))
	for d, step := len(c.Read)-1, 1; d >= 0; d-- {
		steps.Steps[c.Read[d]], step = step, step*c.Counts[c.Read[d]]
	}
	for _, d := range c.Backward {
		i := c.Read[d]
		steps.Start, steps.Steps[i] = steps.Start+(c.Counts[i]-1)*steps.Steps[i], -steps.Steps[i]
	}
	written, order := map[int]int{}, positions(c.Counts, steps)
	for i, p := range positions(c.To.Sizes, In(c.To.Shape, c.To.Offsets, c.To.Strides)) {
		written[p] = read[order[i]]
	}
	return written
}

func TestMapsFollowTheirElements(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{1, 7, 24, 60, 120}).Draw(t, "elements")
		c, x := &Composer{Budget: 1 << 24}, counting(size)
		for range rapid.IntRange(1, 6).Draw(t, "ops") {
			y, ok := move(t, c, x)
			if !ok {
				break
			}
			x = y
			require.Equal(t, len(x.elements), x.m.Size())
			for position, want := range x.elements {
				_, got, ok := x.m.At(position)
				require.True(t, ok && got == want, "element %d of %v", position, x.m)
			}
		}
		for _, p := range x.m {
			if copies := p.Copies(drawShape(t, len(x.elements)), drawShape(t, size)); copies != nil {
				written := 0
				for _, c := range copies {
					for position, got := range perform(c) {
						require.Equal(t, x.elements[position], got, "%+v", c)
						written++
					}
				}
				require.Equal(t, p.Size(), written)
			}
		}
	})
}

func TestTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := rapid.SliceOfN(rapid.IntRange(0, 4), 1, 20).Draw(t, "positions")
		m, ok := (&Composer{Budget: 1 << 20}).Table(0, table)
		require.True(t, ok)
		require.Equal(t, len(table), m.Size())
		for position, want := range table {
			_, got, _ := m.At(position)
			require.Equal(t, want, got)
		}
	})
}

func TestUpsamplingIsOnePiece(t *testing.T) {
	m, _ := (&Composer{Budget: 1 << 20}).Table(0, []int{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3})
	assert.Equal(t, Map{{Loops: []Loop{{4, 3, 1}, {3, 1, 0}}}}, m)
}

func TestWorkDoesNotGrowWithSizes(t *testing.T) {
	const n = 1_000_000
	c, shape := &Composer{Budget: 1000}, []int{n, n}
	swap := Map{Lattice(0, shape, Whole(shape), Place{0, []int{1, n}})}
	m, ok := c.Compose(swap, []Map{swap})
	require.True(t, ok)
	assert.Equal(t, Identity(0, n*n), m)
}

func TestBudgetEndsTheWork(t *testing.T) {
	const n = 1009 // so that rows of n and of n+1 never line up
	rows := Map{Lattice(0, []int{n, n + 1}, Whole([]int{n, n + 1}), Place{0, []int{1, n}})}
	_, ok := (&Composer{Budget: 1000}).Compose(rows, []Map{rows})
	assert.False(t, ok)
}
