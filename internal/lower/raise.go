package lower

import (
	"slices"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/mlir"
)

// A Choice gives the node that computes a class, or one without a head if
// the class is not needed. It has no cycle.
type Choice func(class algebra.Term) algebra.Node

// Raise raises the unit's blocks, innermost first, each as choose has it.
// Choose sees what the blocks before need, and no block that has nothing to optimize.
func (u *Unit) Raise(choose func(*Block, *Output) (Choice, error)) (*Output, error) {
	out := NewOutput()
	for _, b := range u.Blocks {
		choice := func(algebra.Term) algebra.Node { return algebra.Node{} }
		if !b.IsAllPinned() {
			var err error
			if choice, err = choose(b, out); err != nil {
				return out, err
			}
		}
		b.Raise(out, choice)
	}
	return out, nil
}

// A Raiser turns a choice into ops. It walks the input in order, so that a new
// op stands where the one that it replaces stood. It builds whatever may be
// needed, and prunes the rest at the end.
type Raiser struct {
	*algebra.Graph
	Unit *Unit

	block   *Block
	choice  Choice
	at      *source           // the op being replaced
	dropped *source           // the last destination-style op that is not needed as it was
	dialect int               // that the class being built comes from
	origin  *source           // whose location new ops take
	claimed *set.Set[*source] // the origins so far
	ops     []*mlir.Op
	raised  map[algebra.Term]*mlir.Value
	helpers map[*algebra.Head]*mlir.Value
	kept    map[*mlir.Op]*source
	retypes *set.Set[*mlir.Op] // new ops that the op before may make needless
}

func newRaiser(b *Block, choice Choice) *Raiser {
	return &Raiser{
		Graph: b.Graph, Unit: b.Unit, block: b, choice: choice, claimed: set.New[*source](0), retypes: set.New[*mlir.Op](0),
		raised: map[algebra.Term]*mlir.Value{}, helpers: map[*algebra.Head]*mlir.Value{}, kept: map[*mlir.Op]*source{},
	}
}

// Raise adds the block to out, as the choice has it.
func (b *Block) Raise(out *Output, choice Choice) {
	r := newRaiser(b, choice)
	for _, s := range b.sources {
		switch r.at, r.origin = s, s; {
		case s.pinned:
			r.keep(s)
		case s.helper != nil && r.choice(b.Find(s.class)).Head == nil:
			r.offer(s)
		default:
			for _, v := range s.op.Results {
				if class := b.Find(b.Unit.values[v].class); r.choice(class).Head != nil {
					r.Value(class)
				} else if b.Unit.Destinations(s.op) != nil && s.work.Kind != cost.Insert {
					r.dropped = s
				}
			}
		}
	}
	for _, s := range b.sources {
		for _, v := range s.op.Results {
			if to := r.raised[b.Find(b.Unit.values[v].class)]; !s.pinned && to != nil && to != v {
				out.edits.Uses[v] = to
			}
		}
	}
	if ops := r.prune(out); !slices.Equal(ops, b.MLIR.Ops) {
		out.edits.Blocks[b.MLIR] = ops
	}
}

// offer keeps an op that nothing needs so far, in case that a new op does.
func (r *Raiser) offer(s *source) {
	missing := func(t algebra.Term) bool { return r.ready(t) == nil }
	if r.helpers[s.helper] == nil && r.raised[r.Find(s.class)] == nil && !slices.ContainsFunc(s.in, missing) {
		for _, t := range s.in { // a leaf may stand in for an op that is left out
			r.raised[r.Find(t)] = r.ready(t)
		}
		r.raised[r.Find(s.class)] = r.keep(s)
	}
}

// ready returns the value of a class that is a leaf or has been raised, or nil.
func (r *Raiser) ready(class algebra.Term) *mlir.Value {
	if v := r.raised[r.Find(class)]; v != nil {
		return v
	}
	for _, n := range r.Members(class) {
		if leaf, ok := n.Op.(algebra.Leaf); ok {
			return r.block.ValueOf(leaf)
		}
	}
	return nil
}

func (r *Raiser) keep(s *source) *mlir.Value {
	for _, t := range s.in {
		if r.choice(r.Find(t)).Head != nil {
			r.Value(t)
		}
	}
	r.ops = append(r.ops, s.op)
	r.kept[s.op] = s
	if len(s.op.Results) == 0 {
		return nil
	}
	if s.helper != nil && r.helpers[s.helper] == nil {
		r.helpers[s.helper] = s.op.Results[0]
	}
	return s.op.Results[0]
}

// Value returns the value of a chosen class, in the class's type.
func (r *Raiser) Value(class algebra.Term) *mlir.Value {
	class = r.Find(class)
	if r.raised[class] == nil {
		outer := r.dialect
		r.dialect = r.Origin(class).Dialect
		r.raised[class] = r.emit(r.choice(class))
		r.dialect = outer
	}
	return r.raised[class]
}

// emit builds a node's ops, with the location of the op that it comes from.
func (r *Raiser) emit(n algebra.Node) *mlir.Value {
	switch op := n.Op.(type) {
	case Kept:
		return r.keep(op.source)
	case substitution:
		return op.emit(r)
	}
	if v := r.helpers[n.Head]; v != nil {
		return v
	}
	outer, head := r.origin, r.block.inferred(n)
	r.origin = r.originOf(n)
	v := r.block.speller(n, r.dialect).Emit(r, n.Op, algebra.Node{Head: head, In: n.In})
	if head != n.Head {
		v = r.Convert(v, n.Type.MLIR)
	}
	if r.origin = outer; len(n.In) == 0 {
		r.helpers[n.Head] = v
	}
	return v
}

// prune returns the ops that pinned ops and other blocks need, and tells out
// what those ops need in turn.
func (r *Raiser) prune(out *Output) []*mlir.Op {
	needed := map[*mlir.Value]int{} // how often
	need := func(v *mlir.Value) {
		if info := r.Unit.values[v]; info != nil && info.block != r.block {
			out.live.Insert(v)
		} else if to := out.edits.Uses[v]; to != nil {
			if v = to; r.Unit.values[v] != nil && r.block.own(v) == nil {
				out.live.Insert(v)
			}
		}
		needed[v]++
	}
	dead := r.block.deadValues()
	for _, s := range r.block.sources {
		for _, v := range s.op.Results {
			if out.live.Contains(v) || dead[v] {
				need(v)
			}
		}
	}
	var ops []*mlir.Op
	for _, op := range slices.Backward(r.ops) {
		s := r.kept[op]
		if (s == nil || !s.pinned) && !slices.ContainsFunc(op.Results, func(v *mlir.Value) bool { return needed[v] > 0 }) {
			continue
		}
		ops = append(ops, op)
		var uses []*mlir.Value
		if s != nil {
			uses = s.uses
		} else {
			uses = slices.Concat(op.Operands, op.Captures())
		}
		for _, v := range uses {
			need(v)
		}
	}
	slices.Reverse(ops)
	return slices.DeleteFunc(ops, func(op *mlir.Op) bool { return r.retypes.Contains(op) && needed[op.Operands[0]] == 1 && r.merge(op) })
}

// merge gives the result of a new op to the new op before it, which has no other use, if that may have such a type.
func (r *Raiser) merge(last *mlir.Op) bool {
	op, to, fits := last.Operands[0].Def, last.Results[0], r.Unit.Info(last).MergesInto
	if op == nil || op.Parent != nil || len(op.Results) > 1 || fits == nil || !fits(op, to.Type) {
		return false
	}
	op.Results[0], to.Def = to, op
	return true
}
