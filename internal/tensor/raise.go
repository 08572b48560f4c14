package tensor

import (
	"cmp"
	"slices"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// An Output collects the raised blocks of one unit, in the order of [Unit.Blocks].
type Output struct {
	edits mlir.Edits
	live  *set.Set[*mlir.Value] // what the raised blocks use of other blocks
}

// NewOutput returns an output that has no block yet.
func NewOutput() *Output {
	return &Output{mlir.Edits{Blocks: map[*mlir.Block][]*mlir.Op{}, Uses: map[*mlir.Value]*mlir.Value{}}, set.New[*mlir.Value](0)}
}

// HasEdits reports whether anything has changed.
func (out *Output) HasEdits() bool { return len(out.edits.Blocks)+len(out.edits.Uses) > 0 }

// Raise raises the unit's blocks, innermost first, each as choose has it.
// Choose sees what the blocks before need, and no block that has nothing to optimize.
func (u *Unit) Raise(choose func(*Block, *Output) (Choice, error)) (*Output, error) {
	out := NewOutput()
	for _, b := range u.Blocks {
		choice := func(Term) Node { return Node{} }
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

// Edits joins the outputs of a file's units.
func Edits(outputs ...*Output) *mlir.Edits {
	all := NewOutput().edits
	for _, out := range outputs {
		for block, ops := range out.edits.Blocks {
			all.Blocks[block] = ops
		}
		for from, to := range out.edits.Uses {
			for out.edits.Uses[to] != nil { // to a value that an outer block replaced in turn
				to = out.edits.Uses[to]
			}
			all.Uses[from] = to
		}
	}
	return &all
}

// A Choice gives the node that computes a class, or one without a head if
// the class is not needed. It has no cycle.
type Choice func(class Term) Node

// A raiser turns a choice into ops. It walks the input in order, so that a new
// op stands where the one that it replaces stood. It builds whatever may be
// needed, and sweeps away the rest at the end.
type raiser struct {
	*Block
	choice  Choice
	at      *source           // the op being replaced
	origin  *source           // whose location new ops take
	claimed *set.Set[*source] // the origins so far
	dropped *source           // the last linalg op that is not needed as it was
	ops     []*mlir.Op
	raised  map[Term]*mlir.Value
	spares  map[*Head]*mlir.Value
	kept    map[*mlir.Op]*source
	retypes map[*mlir.Op]bool // new casts and collapses, which the op before may make needless
}

func newRaiser(b *Block, choice Choice) *raiser {
	return &raiser{
		Block: b, choice: choice, claimed: set.New[*source](0),
		raised: map[Term]*mlir.Value{}, spares: map[*Head]*mlir.Value{}, kept: map[*mlir.Op]*source{}, retypes: map[*mlir.Op]bool{},
	}
}

// Raise adds the block to out, as the choice has it.
func (b *Block) Raise(out *Output, choice Choice) {
	r := newRaiser(b, choice)
	for _, s := range b.sources {
		switch r.at, r.origin = s, s; {
		case s.pinned:
			r.keep(s)
		case s.spare != nil && r.choice(b.Find(s.class)).Head == nil:
			r.offer(s)
		default:
			for _, v := range s.op.Results {
				if class := b.Find(b.values[v].class); r.choice(class).Head != nil {
					r.value(class)
				} else if dialect(s.op) == "linalg" {
					r.dropped = s
				}
			}
		}
	}
	for _, s := range b.sources {
		for _, v := range s.op.Results {
			if to := r.raised[b.Find(b.values[v].class)]; !s.pinned && to != nil && to != v {
				out.edits.Uses[v] = to
			}
		}
	}
	if ops := r.sweep(out); !slices.Equal(ops, b.MLIR.Ops) {
		out.edits.Blocks[b.MLIR] = ops
	}
}

// offer keeps an op that nothing needs so far, in case that a new op does.
func (r *raiser) offer(s *source) {
	missing := func(t Term) bool { return r.ready(t) == nil }
	if r.spares[s.spare] == nil && r.raised[r.Find(s.class)] == nil && !slices.ContainsFunc(s.in, missing) {
		for _, t := range s.in { // a leaf may stand in for an op that is left out
			r.raised[r.Find(t)] = r.ready(t)
		}
		r.raised[r.Find(s.class)] = r.keep(s)
	}
}

// ready returns the value of a class that is a leaf or has been raised, or nil.
func (r *raiser) ready(class Term) *mlir.Value {
	if v := r.raised[r.Find(class)]; v != nil {
		return v
	}
	for _, n := range r.Members(class) {
		if leaf, ok := n.Op.(Leaf); ok {
			return leaf.Value
		}
	}
	return nil
}

func (r *raiser) keep(s *source) *mlir.Value {
	for _, t := range s.in {
		if r.choice(r.Find(t)).Head != nil {
			r.value(t)
		}
	}
	r.ops = append(r.ops, s.op)
	r.kept[s.op] = s
	if len(s.op.Results) == 0 {
		return nil
	}
	if s.spare != nil && r.spares[s.spare] == nil {
		r.spares[s.spare] = s.op.Results[0]
	}
	return s.op.Results[0]
}

// value returns the value of a chosen class, in the class's type.
func (r *raiser) value(class Term) *mlir.Value {
	class = r.Find(class)
	v := r.raised[class]
	if v == nil {
		if n := r.choice(class); n.Sig != nil && len(n.In) == 0 {
			v = r.spareFor(n.Head)
		} else {
			v = r.emit(n)
		}
		r.raised[class] = v
	}
	return v
}

// emit builds a node's ops, with the location of the op that it comes from.
func (r *raiser) emit(n Node) *mlir.Value {
	outer, want := r.origin, n.Type
	defer func() { r.origin = outer }()
	if r.origin = r.originOf(n); n.Sig == nil {
		return n.Op.emit(r, n)
	}
	if t := r.inferred(n); t != want {
		head := *n.Head
		head.Type = t
		return r.convert(n.Op.emit(r, Node{&head, n.In}), want.MLIR)
	}
	return n.Op.emit(r, n)
}

// inferred returns the type that a node's operands now give it. Since the node
// was made, one may have joined a class whose sizes are more or less static.
func (g *Graph) inferred(n Node) *Type {
	dynamic := func(t Term) bool { return slices.Contains(g.Type(t).MLIR.Shape, mlir.Dynamic) }
	if g.pureTosa || !slices.ContainsFunc(n.In, dynamic) {
		return n.Type
	}
	if t, err := n.Op.infer(g, n.In); err == nil && !t.MLIR.Equal(n.Type.MLIR) {
		return t
	}
	return n.Type
}

// operand returns the value of a class in its sharpest type, which is what
// the types of new ops are inferred from.
func (r *raiser) operand(class Term) *mlir.Value {
	if t := r.Type(class); t.vague() && !r.pureTosa {
		return r.convert(r.value(class), mlir.Tensor(staticSizes(t.Shape), t.Elem()))
	}
	return r.value(class)
}

// original returns what stands for a value of the input.
func (r *raiser) original(v *mlir.Value) *mlir.Value {
	if info := r.values[v]; info != nil && info.block == r.Block && r.choice(r.Find(info.class)).Head != nil {
		return r.value(info.class)
	}
	return v
}

// spare returns the value of an op without operands, which it makes only once.
func (r *raiser) spare(op Op) *mlir.Value {
	typ, _ := op.infer(r.Graph, nil)
	return r.spareFor(r.head(op, typ, 0))
}

func (r *raiser) spareFor(h *Head) *mlir.Value {
	if r.spares[h] == nil {
		r.spares[h] = h.Op.emit(r, Node{Head: h})
	}
	return r.spares[h]
}

func (r *raiser) append(op *mlir.Op) *mlir.Value {
	op.Loc = cmp.Or(op.Loc, r.origin.op.Loc)
	r.ops = append(r.ops, op)
	return op.Results[0]
}

// add builds an op with one result.
func (r *raiser) add(name string, typ *mlir.Type, operands []*mlir.Value, attrs ...mlir.NamedAttr) *mlir.Value {
	var sorted mlir.Attrs
	for _, a := range attrs {
		sorted = sorted.With(a.Name, a.Value)
	}
	return r.append(mlir.NewOp(name, operands, sorted, typ))
}

func attr(name string, value mlir.Attr) mlir.NamedAttr {
	return mlir.NamedAttr{Name: name, Value: value}
}

func intsAttr(name string, ns []int) mlir.NamedAttr {
	return attr(name, mlir.Ints(convert[int64](ns)...))
}

func intAttr(name string, width, n int) mlir.NamedAttr {
	return attr(name, mlir.Number{Type: mlir.Int(width), Bits: uint64(n)})
}

func sizesAttr(name string, sizes []index.Expr) mlir.NamedAttr {
	return attr(name, mlir.Ints(staticSizes(sizes)...))
}

func list(values ...*mlir.Value) []*mlir.Value { return values }

// sweep returns the ops that pinned ops and other blocks need, and tells out
// what those ops need in turn.
func (r *raiser) sweep(out *Output) []*mlir.Op {
	needed := map[*mlir.Value]int{} // how often
	need := func(v *mlir.Value) {
		if info := r.values[v]; info != nil && info.block != r.Block {
			out.live.Insert(v)
		} else if to := out.edits.Uses[v]; to != nil {
			if v = to; r.values[v] != nil && r.values[v].block != r.Block {
				out.live.Insert(v)
			}
		}
		needed[v]++
	}
	dead := r.deadValues()
	for _, s := range r.sources {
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
			uses = slices.Concat(op.Operands, captured(op))
		}
		for _, v := range uses {
			need(v)
		}
	}
	slices.Reverse(ops)
	return slices.DeleteFunc(ops, func(op *mlir.Op) bool { return r.retypes[op] && needed[op.Operands[0]] == 1 && retypeInPlace(op) })
}

// retypeInPlace gives the result of a cast or a collapse to the new op before
// it, which has no other use, if that op may have such a type.
func retypeInPlace(last *mlir.Op) bool {
	from, to := last.Operands[0], last.Results[0]
	op := from.Def
	if op == nil || op.Parent != nil || len(op.Results) > 1 {
		return false
	}
	var fits bool
	switch last.Name {
	case "tensor.cast": // more static than the operands show
		fits = (op.Name == "tensor.pad" || op.Name == "tensor.concat") && refines(to.Type, from.Type)
	case "tensor.collapse_shape":
		fits = op.Name == "tensor.extract_slice" && dropsUnitAxes(from.Type, to.Type)
	case "tosa.reshape": // any that is compatible
		fits = dialect(op) == "tosa" && op.Name != "tosa.const"
	}
	if fits {
		op.Results[0], to.Def = to, op
	}
	return fits
}
