package explain

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/lists"
)

// A diff divides the ops that only one of two programs has into changes.
//
// A value that both programs compute is a cut. What a program does differently between one cut and the
// cuts before it belongs to one change, and so does whatever shares an op with that.
//
// A layout that changes throughout a network leaves no cut in it. So in a change
// that is too large to draw, a value that both have in different layouts is a cut too.
type diff struct{ sides [2]*side }

// A side is the input or the output, in a diff.
type side struct {
	ops   []Op
	users [][]int
	// shares are the costs of the ops, with that of an inlined function charged to its call.
	shares []float64
	// inlined marks the ops of the functions that the other side lacks.
	inlined []bool
	// cuts has, for an op whose value both sides compute, the place of the output's op for it, and else -1.
	cuts []int
	// makers leads back from a cut to an op of this side.
	makers map[int]int
	// first is the number of its first op among those of both sides.
	first int
	// drawn counts the changes that have each op.
	drawn map[int]int
}

// legible is about how many ops one picture can hold.
const legible = 40

// compare gives the ops of both programs their fates, and returns the changes, of which the first saves most.
func compare(l *lineage, input, output *flow) []Change {
	d := newDiff(l, input, output)
	groups := d.groups()
	for _, g := range groups {
		if max(len(g[0]), len(g[1])) > legible {
			d.cutLayouts(g, func(i int) (int, bool) {
				j, ok := output.defined[last(l, l.alike, input.sources[i].Results[0])]
				return j, ok
			})
		}
	}
	groups = d.groups()
	changes := lists.Map(groups, d.change)
	for i, group := range groups {
		changes[i].Saving = d.sides[0].cost(group[0]) - d.sides[1].cost(group[1])
		d.pair(group)
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(b.Saving, a.Saving) })
	return changes
}

func newDiff(l *lineage, input, output *flow) *diff {
	before, after := newSide(input.ops, output.ops, 0, Removed), newSide(output.ops, input.ops, len(input.ops), New)
	d := &diff{[2]*side{before, after}}
	for v, i := range input.defined {
		if j, ok := output.defined[last(l, l.equal, v)]; ok && v.Def == nil {
			d.link(i, j, Kept)
			d.cut(i, j)
		}
	}
	for op, i := range input.places {
		if j, ok := output.places[last(l, l.kept, op)]; ok {
			d.link(i, j, Kept)
			d.cut(i, j)
		}
	}
	for i, op := range input.sources {
		if before.ops[i].Fate == Kept || op == nil {
			continue
		}
		for _, v := range op.Results {
			if j, ok := output.defined[last(l, l.equal, v)]; ok {
				d.cut(i, j)
			}
		}
	}
	before.shares, after.shares = input.shares(), output.shares()
	return d
}

func newSide(ops, others []Op, first int, fate Fate) *side {
	functions := set.FromFunc(others, func(op Op) string { return op.Function })
	for i := range ops {
		ops[i].Fate, ops[i].Changed = fate, true
	}
	inlined := lists.Map(ops, func(op Op) bool { return op.Function != "" && !functions.Contains(op.Function) })
	return &side{ops: ops, users: users(ops), inlined: inlined, cuts: slices.Repeat([]int{-1}, len(ops)), makers: map[int]int{}, first: first}
}

// cut notes that two ops compute one value. Of several ops for a value, or values of an op, the first counts.
func (d *diff) cut(i, j int) {
	before, after := d.sides[0], d.sides[1]
	if before.cuts[i] < 0 {
		before.cuts[i] = j
	}
	if after.cuts[j] < 0 {
		before.makers[j], after.makers[j], after.cuts[j] = i, j, j
	}
}

func (d *diff) link(i, j int, fate Fate) {
	before, after := &d.sides[0].ops[i], &d.sides[1].ops[j]
	before.Fate, before.Changed, before.Counterpart = fate, fate != Kept, &j
	after.Fate, after.Changed, after.Counterpart = fate, fate != Kept, &i
}

func (s *side) differs(i int) bool { return s.ops[i].Changed && !s.ops[i].Auxiliary && !s.inlined[i] }

// isInner reports whether an op computes a value that the other side does without.
func (s *side) isInner(i int) bool { return s.differs(i) && s.cuts[i] < 0 }

// An op that is made in a few steps, as a fill or a mask is, may serve every layer.
// It is drawn in each change that needs it, and does not join them.
const (
	fewSteps = 12
	fewUsers = 4
)

// join puts the ops of a change in one set.
func (d *diff) join() lists.Partition[int] {
	before, after := d.sides[0], d.sides[1]
	joined := lists.NewPartition(len(before.ops) + len(after.ops))
	for _, s := range d.sides {
		steps, fixed := make([]int, len(s.ops)), make([]bool, len(s.ops))
		for i := range s.ops {
			if !s.isInner(i) {
				continue
			}
			steps[i], fixed[i] = 1, true
			for _, from := range operands(s.ops, i) {
				steps[i], fixed[i] = min(steps[i]+steps[from], fewSteps+1), fixed[i] && fixed[from]
			}
			if n := len(s.users[i]); steps[i] > fewSteps || n == 1 || n <= fewUsers && !fixed[i] {
				for _, user := range lists.Filter(s.users[i], s.differs) {
					joined.Union(s.first+i, s.first+user)
				}
			}
		}
	}
	for j, i := range before.makers { // a duplicate is a change of its own
		if before.differs(i) && after.differs(j) {
			joined.Union(i, after.first+j)
		}
	}
	return joined
}

// A group has the ops of a change on each side, in order.
type group [2][]int

// groups starts from the cuts and the dead ops, and gives each set of those all inner ops that they need.
func (d *diff) groups() (groups []group) {
	joined, numbers := d.join(), map[int]int{}
	for k, s := range d.sides {
		s.drawn = map[int]int{}
		for i := range s.ops {
			if !s.differs(i) || s.isInner(i) && slices.ContainsFunc(s.users[i], s.differs) {
				continue
			}
			root := joined.Find(s.first + i)
			if _, ok := numbers[root]; !ok {
				numbers[root], groups = len(groups), append(groups, group{})
			}
			groups[numbers[root]][k] = append(groups[numbers[root]][k], i)
		}
	}
	for g := range groups {
		for k, s := range d.sides {
			groups[g][k] = s.cone(groups[g][k], s.isInner)
			for _, i := range groups[g][k] {
				s.drawn[i]++
			}
		}
	}
	return groups
}

// cutLayouts makes cuts of the ops that compute the same elements on both sides of a group.
func (d *diff) cutLayouts(g group, alike func(i int) (j int, ok bool)) {
	before, after := d.sides[0], d.sides[1]
	for _, i := range g[0] {
		if !before.isInner(i) || rearranges(before.ops[i].Kind) || before.ops[i].Value == "" || len(operands(before.ops, i)) == 0 {
			continue
		}
		j, ok := alike(i)
		for ok && rearranges(after.ops[j].Kind) && len(after.ops[j].Operands) > 0 {
			j = after.ops[j].Operands[0].From
		}
		if ok && after.isInner(j) {
			d.cut(i, j)
			before.ops[i].Rearranged, after.ops[j].Rearranged = true, true
		}
	}
}

// cone returns some ops, and those that they need by way of ops that pass a test, in order.
func (s *side) cone(ops []int, passes func(int) bool) []int {
	ops, seen := slices.Clone(ops), set.From(ops)
	for n := 0; n < len(ops); n++ {
		for _, from := range operands(s.ops, ops[n]) {
			if !seen.Contains(from) && passes(from) {
				seen.Insert(from)
				ops = append(ops, from)
			}
		}
	}
	slices.Sort(ops)
	return ops
}

// cost is that of the ops of a change. One that several changes have is divided among them.
func (s *side) cost(ops []int) (sum float64) {
	for _, i := range ops {
		sum += s.shares[i] / float64(s.drawn[i])
	}
	return sum
}

// pair marks an op as changed if one of its kind took its place: one for the same value or, if both
// sides have equally many others of the kind, the one that comes in the same turn.
func (d *diff) pair(g group) {
	before, after := d.sides[0], d.sides[1]
	for _, i := range g[0] {
		if j := before.cuts[i]; j >= 0 && after.ops[j].Fate == New && family(before.ops[i]) == family(after.ops[j]) {
			d.link(i, j, Changed)
		}
	}
	unpaired := map[cost.Kind]group{}
	for k, s := range d.sides {
		for _, i := range g[k] {
			if op := s.ops[i]; op.Counterpart == nil && s.drawn[i] == 1 {
				same := unpaired[family(op)]
				same[k] = append(same[k], i)
				unpaired[family(op)] = same
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(unpaired)) {
		if same := unpaired[kind]; len(same[0]) == len(same[1]) {
			for n, i := range same[0] {
				d.link(i, same[1][n], Changed)
			}
		}
	}
}

// family is an op's kind, except that a convolution is a product too.
func family(op Op) cost.Kind {
	if op.Kind == cost.Convolution {
		return cost.Contraction
	}
	return op.Kind
}
