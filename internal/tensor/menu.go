package tensor

import (
	"math"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/mlir"
)

// Kept is an op of the input, as it was written. It is no node of the
// e-graph, but extraction may choose it for its class.
type Kept struct{ source *source }

// MLIR returns the op.
func (op Kept) MLIR() *mlir.Op { return op.source.op }

func (Kept) infer(*Graph, []Term) (*Type, error) { return nil, errMismatch }

func (op Kept) usage(m *Meter, n Node) cost.Op {
	if priced := op.source.priced; priced.Head != nil {
		return priced.Op.usage(m, priced)
	}
	usage := m.asWritten(op.source.op, n)
	usage.Vague, usage.Departures = op.source.answered, op.source.departures
	return usage
}

func (op Kept) emit(r *raiser, _ Node) *mlir.Value { return r.keep(op.source) }

// A Menu lists the ways to compute each class of a block, for extraction.
// Classes keep their numbers as terms, so not every number is in use.
type Menu struct {
	Classes int
	Items   []Item
	Roots   []Term
	// Input is the choice that the input makes: an item for each class, or -1.
	Input []int
}

// An Item is a node that may compute a class.
type Item struct {
	Node
	Class Term
	// Needs are its operands, and the classes that its sizes or body mention.
	Needs []Term
	// earliest is the time before which it might trap.
	earliest int
}

// IsNew reports whether the item would add an op that the input does not have.
func (it Item) IsNew() bool {
	_, kept := it.Op.(Kept)
	return !kept && roleOf(it.Node) != given
}

// Written returns the pure ops of the input, equal and dead ones too.
func (b *Block) Written() []Item {
	var items []Item
	for _, s := range b.sources {
		if !s.pinned {
			in := each(s.in, b.Find)
			items = append(items, Item{Node{&Head{Op: Kept{s}, Type: b.Type(s.class)}, in}, b.Find(s.class), in, s.defined})
		}
	}
	return items
}

// Menu lists what can be chosen, once out has the blocks that come before this
// one. It leaves out a node that needs a leaf which is defined later than any
// that the input needs for that class.
func (b *Block) Menu(out *Output) *Menu {
	m := &Menu{Roots: b.Roots(out)}
	var items []Item
	mentions := map[*Head][]Term{}
	for n := range b.E.Nodes() {
		it := Item{Node: b.Node(n), Class: Term(b.E.Class(n))}
		if _, ok := mentions[it.Head]; !ok {
			mentions[it.Head] = b.mentions(it.Head)
		}
		it.Needs = append(slices.Clip(it.In), mentions[it.Head]...)
		if t := b.inferred(it.Node); t != it.Type {
			it.Needs = append(it.Needs, b.mentions(&Head{Op: it.Op, Sig: it.Sig, Parameters: it.Parameters, Type: t})...)
		}
		if b.hasBarrier && b.mayTrap(it.Node) {
			it.earliest = b.definedFrom(it.Class)
		}
		items = append(items, it)
		m.Classes = max(m.Classes, int(it.Class)+1)
	}
	// Leaves come first, and then the input in order, so that the first item
	// of each class needs only classes that have one already.
	first := func(it Item) bool { return isLeaf(it.Node) }
	written := b.withResults(b.Written())
	items = slices.Concat(
		slices.DeleteFunc(slices.Clone(items), func(it Item) bool { return !first(it) }),
		written, slices.DeleteFunc(items, first))
	times, fixed := classTimes(items, m.Classes)
	m.Input = slices.Repeat([]int{-1}, m.Classes)
	for _, it := range items {
		if timeOf(it, times) > times[it.Class] || slices.Contains(it.Needs, it.Class) {
			continue
		}
		if fixed[it.Class] && m.Input[it.Class] < 0 {
			m.Input[it.Class] = len(m.Items)
		}
		m.Items = append(m.Items, it)
	}
	return m
}

// withResults follows each op that has several results by the nodes that select them.
func (b *Block) withResults(written []Item) []Item {
	var items []Item
	for _, it := range written {
		items = append(items, it)
		for i, t := range it.Type.Results {
			class := b.Find(b.values[it.Op.(Kept).source.op.Results[i]].class)
			in := []Term{it.Class}
			items = append(items, Item{Node{b.head(Result{i}, t, 1), in}, class, in, 0})
		}
	}
	return items
}

// classTimes returns how many pinned ops must have run before each class is
// computed. The input fixes that for its own classes. Any other is as early as it can be.
func classTimes(items []Item, classes int) (times []int, fixed []bool) {
	times, fixed = slices.Repeat([]int{math.MaxInt}, classes), make([]bool, classes)
	for _, it := range items {
		if !it.IsNew() && !fixed[it.Class] && timeOf(it, times) < math.MaxInt {
			times[it.Class], fixed[it.Class] = timeOf(it, times), true
		}
	}
	for changed := true; changed; {
		changed = false
		for _, it := range items {
			if t := timeOf(it, times); !fixed[it.Class] && t < times[it.Class] {
				times[it.Class], changed = t, true
			}
		}
	}
	return times, fixed
}

func timeOf(it Item, times []int) int {
	if leaf, ok := it.Op.(Leaf); ok {
		return leaf.time
	}
	time := it.earliest
	for _, t := range it.Needs {
		time = max(time, times[t])
	}
	return time
}

// mentions returns the classes of the block's values that a new op with this
// head may refer to, other than its operands.
func (b *Block) mentions(h *Head) []Term {
	var values []*mlir.Value
	var scan func(v Value)
	scan = func(v Value) {
		for leaf := range v.Size.Leaves() {
			values = append(values, b.leaves[leaf.Leaf].value)
		}
		for _, w := range v.List {
			scan(w)
		}
	}
	if _, foreign := h.Op.(Foreign); foreign || roleOf(Node{Head: h}) == given {
		return nil
	}
	scan(Value{List: h.Parameters})
	if !allStatic(h.Type.Shape) {
		scan(Sizes(h.Type.Shape))
	}
	for i, arg := range h.Sig.Args {
		if arg.Kind == BodyKind {
			values = append(values, b.Body(h.Parameters[i]).free...)
		}
	}
	var classes []Term
	for _, v := range values {
		if info := b.values[v]; info != nil && info.block == b && !slices.Contains(classes, b.Find(info.class)) {
			classes = append(classes, b.Find(info.class))
		}
	}
	return classes
}

// Roots returns the classes that must be computed: those that pinned ops and
// other blocks use and, without DCE, those that nothing uses.
func (b *Block) Roots(out *Output) []Term {
	var roots []Term
	dead := b.deadValues()
	for _, s := range b.sources {
		if s.pinned {
			roots = append(roots, s.in...)
			continue
		}
		for _, v := range s.op.Results {
			if out.live.Contains(v) || dead[v] {
				roots = append(roots, b.values[v].class)
			}
		}
	}
	roots = each(roots, b.Find)
	slices.Sort(roots)
	return slices.Compact(roots)
}

// deadValues returns the results that are unused in the input, but must stay.
func (b *Block) deadValues() map[*mlir.Value]bool {
	if b.options.DCE {
		return nil
	}
	dead := map[*mlir.Value]bool{}
	for _, s := range b.sources {
		for _, v := range s.op.Results {
			dead[v] = true
		}
		for _, v := range slices.Concat(s.op.Operands, captured(s.op)) {
			delete(dead, v)
		}
	}
	return dead
}
