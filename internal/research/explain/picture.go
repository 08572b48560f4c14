package explain

import (
	"slices"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/lists"
)

// change makes both sides of a group functions of the same inputs, with the same outputs.
func (d *diff) change(g group) Change {
	outputs := d.outputs(g)
	var ends group // the ops for the outputs
	for k, s := range d.sides {
		ends[k] = lists.Map(outputs, func(cut int) int {
			if n := slices.IndexFunc(g[k], func(i int) bool { return s.cuts[i] == cut }); n >= 0 {
				return g[k][n]
			}
			return s.makers[cut]
		})
	}
	g = d.widen(g, ends)
	inputs := slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.sides[0].inputs(g[0], ends[0]), d.sides[1].inputs(g[1], ends[1])))))
	return Change{Before: d.sides[0].picture(inputs, g[0], ends[0]), After: d.sides[1].picture(inputs, g[1], ends[1])}
}

// outputs returns the cuts of a group that are not only for its own use.
func (d *diff) outputs(g group) (cuts []int) {
	for k, s := range d.sides {
		for _, i := range g[k] {
			isOwn := func(user int) bool { _, ok := slices.BinarySearch(g[k], user); return ok }
			if s.cuts[i] >= 0 && !d.sides[1].ops[s.cuts[i]].Auxiliary && (len(s.users[i]) == 0 || !lists.All(s.users[i], isOwn)) {
				cuts = append(cuts, s.cuts[i])
			}
		}
	}
	slices.Sort(cuts)
	return slices.Compact(cuts)
}

// inputs returns the cuts that some ops read, or that are handed on as they are.
func (s *side) inputs(ops, ends []int) (cuts []int) {
	read := slices.Clone(ends)
	for _, i := range ops {
		read = append(read, operands(s.ops, i)...)
	}
	for _, i := range read {
		if _, own := slices.BinarySearch(ops, i); !own && s.cuts[i] >= 0 {
			cuts = append(cuts, s.cuts[i])
		}
	}
	slices.Sort(cuts)
	return slices.Compact(cuts)
}

// mostContext is how many ops may be drawn to derive one input from the others.
const mostContext = 12

// widen deals with the inputs that only one side reads, the latest first. If that
// side computes one from the other inputs in a few steps, those ops join it.
func (d *diff) widen(g, ends group) group {
	for tried := set.New[int](0); ; {
		inputs := [2]*set.Set[int]{set.From(d.sides[0].inputs(g[0], ends[0])), set.From(d.sides[1].inputs(g[1], ends[1]))}
		all := inputs[0].Union(inputs[1])
		lone := all.Difference(inputs[0].Intersect(inputs[1])).Difference(tried).Slice()
		if len(lone) == 0 {
			return g
		}
		cut, k := slices.Max(lone), 0
		if tried.Insert(cut); inputs[1].Contains(cut) {
			k = 1
		}
		s, count := d.sides[k], 0
		context := s.cone([]int{s.makers[cut]}, func(i int) bool {
			if s.cuts[i] != cut && all.Contains(s.cuts[i]) {
				return false
			}
			count++
			return count <= mostContext
		})
		if count < mostContext && !slices.ContainsFunc(context, func(i int) bool { return s.ops[i].Name == Argument }) {
			g[k] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(g[k], context))))
		}
	}
}

// picture numbers the inputs of one side, and then its ops.
func (s *side) picture(inputs, ops, ends []int) Picture {
	p := Picture{Inputs: lists.Map(inputs, func(cut int) int { return s.makers[cut] }), Ops: append([]int{}, ops...)}
	number := func(i int) int {
		n, own := slices.BinarySearch(ops, i)
		if own {
			return len(inputs) + n
		}
		return slices.Index(inputs, s.cuts[i])
	}
	p.Outputs = lists.Map(ends, number)
	p.Operands = lists.Map(ops, func(i int) []int { return lists.Map(operands(s.ops, i), number) })
	return p
}
