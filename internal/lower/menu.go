package lower

import (
	"math"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// Kept is an op of the input, as it was written. It is no node of the
// e-graph, but extraction may choose it for its class.
type Kept struct{ source *source }

// MLIR returns the op.
func (op Kept) MLIR() *mlir.Op { return op.source.op }

func (Kept) Infer(*algebra.Graph, []algebra.Term) (*algebra.Type, error) {
	return nil, algebra.ErrMismatch
}

func (op Kept) Work(*algebra.Graph, algebra.Node) algebra.Work { return op.source.work }

// A Menu lists the ways to compute each class of a block, for extraction.
// Classes keep their numbers as terms, so not every number is in use.
type Menu struct {
	Classes int
	Items   []Item
	Roots   []algebra.Term
	// Input is the choice that the input makes: an item for each class, or -1.
	Input []int
}

// An Item is a node that may compute a class.
type Item struct {
	algebra.Node
	Class algebra.Term
	// Needs are the operands that its speller reads, and the classes that its sizes or body mention.
	Needs []algebra.Term
	// Kind is that of its work, or empty for a leaf or a result.
	Kind cost.Kind
	// earliest is the time before which it might trap.
	earliest int
}

// IsNew reports whether the item would add an op that the input does not have.
func (it Item) IsNew() bool {
	_, kept := it.Op.(Kept)
	return !kept && it.Sig != algebra.SignatureOf[algebra.Leaf]() && it.Sig != algebra.SignatureOf[algebra.Result]()
}

// Written returns the pure ops of the input, equal and dead ones too.
func (b *Block) Written() []Item {
	items := make([]Item, 0, len(b.sources))
	for _, s := range b.sources {
		if !s.pinned {
			n := algebra.Node{Head: &algebra.Head{Op: Kept{s}, Type: b.Type(s.class)}, In: lists.Map(s.in, b.Find)}
			items = append(items, Item{n, b.Find(s.class), n.In, s.work.Kind, s.earliest})
		}
	}
	return items
}

// Menu lists what can be chosen, once out has the blocks that come before this
// one. It leaves out a node that can only run later than the input needs its class.
func (b *Block) Menu(out *Output) *Menu {
	m := &Menu{Roots: b.Roots(out)}
	_, nodes := b.E.Size()
	// Leaves come first, and then the input in order, so that the first item
	// of each class needs only classes that have one already.
	items := make([]Item, 0, nodes+len(b.sources))
	for n := range b.E.Nodes() {
		class := algebra.Term(b.E.Class(n))
		if m.Classes = max(m.Classes, int(class)+1); (algebra.Node{Head: b.HeadOf(n)}).IsLeaf() {
			items = append(items, Item{Node: b.Node(n), Class: class})
		}
	}
	items = b.appendWritten(items)
	mentions := map[*algebra.Head][]algebra.Term{}
	for n := range b.E.Nodes() {
		it := Item{Node: b.Node(n), Class: algebra.Term(b.E.Class(n))}
		if it.IsLeaf() {
			continue
		}
		s := b.speller(it.Node, b.Origin(it.Class).Dialect)
		if s == nil { // its operands have changed since it was made
			continue
		}
		if _, ok := mentions[it.Head]; !ok {
			mentions[it.Head] = b.Mentions(it.Head)
		}
		it.Needs, it.Kind = append(slices.Clip(s.Reads(b, it.Op, it.Node)), mentions[it.Head]...), it.Op.Work(b.Graph, it.Node).Kind
		if head := b.inferred(it.Node); head != it.Head {
			it.Needs = append(it.Needs, b.Mentions(head)...)
		}
		if time := b.Origin(it.Class).Time; time > 0 && b.MayTrap(it.Node) {
			it.earliest = time
		}
		items = append(items, it)
	}
	times, fixed := b.classTimes(items, m.Classes)
	m.Items, m.Input = items[:0], slices.Repeat([]int{-1}, m.Classes)
	for _, it := range items {
		if b.timeOf(it, times) > times[it.Class] || slices.Contains(it.Needs, it.Class) {
			continue
		}
		if fixed[it.Class] && m.Input[it.Class] < 0 {
			m.Input[it.Class] = len(m.Items)
		}
		m.Items = append(m.Items, it)
	}
	return m
}

// appendWritten follows each op of the input that has several results by the nodes that select them.
func (b *Block) appendWritten(items []Item) []Item {
	for _, it := range b.Written() {
		items = append(items, it)
		for i, t := range it.Type.Results {
			class := b.Find(b.Unit.values[it.Op.(Kept).source.op.Results[i]].class)
			in := []algebra.Term{it.Class}
			items = append(items, Item{algebra.Node{Head: b.Head(algebra.Result{Position: i}, t, 1), In: in}, class, in, "", 0})
		}
	}
	return items
}

// classTimes returns how many pinned ops must have run before each class is
// computed. The input fixes that for its own classes. Any other is as early as it can be.
func (b *Block) classTimes(items []Item, classes int) (times []int, fixed []bool) {
	times, fixed = slices.Repeat([]int{math.MaxInt}, classes), make([]bool, classes)
	for _, it := range items {
		if !it.IsNew() && !fixed[it.Class] && b.timeOf(it, times) < math.MaxInt {
			times[it.Class], fixed[it.Class] = b.timeOf(it, times), true
		}
	}
	for changed := true; changed; {
		changed = false
		for _, it := range items {
			if t := b.timeOf(it, times); !fixed[it.Class] && t < times[it.Class] {
				times[it.Class], changed = t, true
			}
		}
	}
	return times, fixed
}

func (b *Block) timeOf(it Item, times []int) int {
	if leaf, ok := it.Op.(algebra.Leaf); ok {
		return b.leaves[leaf.ID].time
	}
	time := it.earliest
	for _, t := range it.Needs {
		time = max(time, times[t])
	}
	return time
}

// CanSpell reports whether a node can be an op. One that could when it was made may cease to, as more is learnt of its operands.
func (b *Block) CanSpell(n algebra.Node, class algebra.Term) bool {
	return b.speller(n, b.Origin(class).Dialect) != nil
}

// Operands returns what the op for a node of some class would read, which need not be the node's operands.
func (b *Block) Operands(n algebra.Node, class algebra.Term) []algebra.Term {
	if s := b.speller(n, b.Origin(class).Dialect); s != nil {
		return s.Reads(b, n.Op, n)
	}
	return n.In
}

// Mentions returns the classes of the block's values that a new op with this
// head may refer to, other than its operands.
func (b *Block) Mentions(h *algebra.Head) (classes []algebra.Term) {
	mention := func(v *mlir.Value) {
		if info := b.own(v); info != nil && !slices.Contains(classes, b.Find(info.class)) {
			classes = append(classes, b.Find(info.class))
		}
	}
	var scan func(v algebra.Value)
	scan = func(v algebra.Value) {
		for leaf := range v.Size.Leaves() {
			mention(b.Unit.sizes[leaf.Leaf].value)
		}
		for _, w := range v.List {
			scan(w)
		}
	}
	switch h.Op.(type) {
	case algebra.Foreign, algebra.Leaf, algebra.Result:
		return nil
	}
	scan(algebra.Value{List: h.Parameters})
	scan(h.Type.Sizes())
	if f := b.kindOf(h).body; f != nil {
		for _, c := range f.Captures {
			mention(c.Value.(capture).value)
		}
	}
	return classes
}

// inferred returns a node's head with the type that its operands now give it. Since
// the node was made, one may have joined a class whose sizes are more or less static.
func (b *Block) inferred(n algebra.Node) *algebra.Head {
	dynamic := func(t algebra.Term) bool { return slices.Contains(b.Type(t).MLIR.Shape, mlir.Dynamic) }
	if b.Unit.target.loose || !slices.ContainsFunc(n.In, dynamic) {
		return n.Head
	}
	head := *n.Head
	if head.Type, _ = n.Op.Infer(b.Graph, n.In); head.Type == nil || head.Type.MLIR.Equal(n.Type.MLIR) {
		return n.Head
	}
	return &head
}

// Roots returns the classes that must be computed: those that pinned ops and
// other blocks use and, without DCE, those that nothing uses.
func (b *Block) Roots(out *Output) []algebra.Term {
	var roots []algebra.Term
	dead := b.deadValues()
	for _, s := range b.sources {
		if s.pinned {
			roots = append(roots, s.in...)
			continue
		}
		for _, v := range s.op.Results {
			if out.live.Contains(v) || dead[v] {
				roots = append(roots, b.Unit.values[v].class)
			}
		}
	}
	roots = lists.Map(roots, b.Find)
	slices.Sort(roots)
	return slices.Compact(roots)
}

// deadValues returns the results that are unused in the input, but must stay.
func (b *Block) deadValues() map[*mlir.Value]bool {
	if b.Unit.options.DCE {
		return nil
	}
	dead := map[*mlir.Value]bool{}
	for _, s := range b.sources {
		for _, v := range s.op.Results {
			dead[v] = true
		}
		for _, v := range slices.Concat(s.op.Operands, s.op.Captures()) {
			delete(dead, v)
		}
	}
	return dead
}
