package tensor

import (
	"context"
	"reflect"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// A Block is a block of MLIR and its e-graph.
type Block struct {
	*Graph
	MLIR *mlir.Block

	sources []*source
	outer   map[*mlir.Value]Term // values of other blocks, as leaves
	shared  map[string]*mlir.Op  // foreign ops by spelling and operands
	pins    int                  // how many pinned ops have been lowered
	// guarded says that a barrier stands between here and an op that dynamic says there is: one whose sizes are not all static.
	guarded, dynamic bool
	// required are sizes that the input needs to be at least 0.
	required []index.Expr
}

// A source is an op of the input.
type source struct {
	op *mlir.Op
	// pinned marks an op that may have effects. It has no class, and stays in place.
	pinned bool
	// class is that of the op's result, or of the tuple of its results.
	class Term
	// uses are its operands and what its regions capture, and in their classes.
	uses []*mlir.Value
	in   []Term
	// spare is set if the op makes something that new ops may need too,
	// such as a constant, a size or an empty tensor.
	spare *Head
	// answered marks a computation or a size query whose result we know.
	answered bool
	// priced is the view of a declared op, whose declaration gives its cost.
	priced Node
	// departures is as in [cost.Op].
	departures int
	// defined is the time from which the op is defined, if it traps.
	traps   bool
	defined int
	// kind and steps are as in view, if the op has a location.
	kind  kind
	steps []*mlir.Op
}

func (u *Unit) lowerBlock(ctx context.Context, block *mlir.Block) {
	b := &Block{Graph: newGraph(u), MLIR: block, outer: map[*mlir.Value]Term{}, shared: map[string]*mlir.Op{}}
	for _, v := range block.Args {
		b.addLeaf(v, u.describe(v, nil))
	}
	u.Blocks = append(u.Blocks, b)
	for i, op := range block.Ops {
		if i%256 == 0 && ctx.Err() != nil {
			return
		}
		s := &source{op: op, uses: op.Operands, pinned: !b.isPure(op)}
		if s.pinned && !hasScalarBody(op) {
			for inner := range blocksOf(op) {
				if !u.apart.Contains(op) {
					u.lowerBlock(ctx, inner)
				}
			}
		} else {
			s.uses = slices.Concat(s.uses, captured(op))
		}
		s.in = each(s.uses, b.class)
		// In a graph region, an earlier op may use a result, and so may the op itself.
		if s.pinned = s.pinned || u.inPlace.Contains(op) || slices.ContainsFunc(op.Results, u.forward.Contains); s.pinned {
			b.lowerPinned(s)
		} else {
			b.lowerPure(s)
			b.noteTrap(s)
			for _, v := range op.Results {
				b.values[v].source = s
			}
		}
		b.Discard()
		b.sources, b.lowered = append(b.sources, s), max(b.lowered, egraph.ID(s.class)+1)
	}
	b.E.Rebuild()
}

// class returns the class of a value. One of another block is a leaf, of
// which we know what was known there.
func (b *Block) class(v *mlir.Value) Term {
	if class, ok := b.outer[v]; ok {
		return class
	}
	info := b.values[v]
	if info == nil {
		b.forward.Insert(v)
		info = b.describe(v, nil)
	} else if info.block == b {
		return info.class
	}
	class := b.Commit(b.Make(Leaf{Value: v, typ: info.typ}))
	b.outer[v] = class
	if info.data != nil && info.data.literal && b.options.CSE {
		if t := b.Retype(b.constant(info.data), v.Type); t != Refused {
			b.Equate(class, t)
		}
	}
	return class
}

func (b *Block) addLeaf(v *mlir.Value, info *valueInfo) {
	info.block, info.class = b, b.Commit(b.Make(Leaf{Value: v, typ: info.typ, time: b.pins}))
	b.values[v] = info
}

// describe gives a value the sizes that shape knows, and leaves for the rest.
func (u *Unit) describe(v *mlir.Value, shape []index.Expr) *valueInfo {
	switch {
	case v.Type == nil:
		return &valueInfo{typ: u.typed(untyped, nil)}
	case v.Type.Kind == mlir.IndexType:
		return &valueInfo{typ: u.typed(v.Type, nil), sizes: []index.Expr{u.newLeaf(v, -1)}}
	case v.Type.Kind != mlir.TensorType:
		return &valueInfo{typ: u.typed(v.Type, nil)}
	}
	sizes := make([]index.Expr, len(v.Type.Shape))
	for d, n := range v.Type.Shape {
		if n != mlir.Dynamic {
			continue
		}
		if len(shape) == len(sizes) && shape[d].Valid() {
			sizes[d] = shape[d]
		} else {
			sizes[d] = u.newLeaf(v, d)
		}
	}
	return &valueInfo{typ: u.typed(v.Type, sizes)}
}

func (b *Block) lowerPinned(s *source) {
	b.pins++
	if isBarrier(s.op) {
		b.now, b.hasBarrier, b.guarded = b.pins, b.hasBarrier || len(b.sources) > 0, b.guarded || b.dynamic
	}
	if !isUnderstood(s.op) && !b.isPure(s.op) {
		b.Unknown[s.op.Name]++
	}
	for i, v := range s.op.Results {
		b.addLeaf(v, b.describe(v, b.view(s.op, i).shape))
	}
}

func (b *Block) lowerPure(s *source) {
	op := s.op
	views := make([]view, len(op.Results))
	for i := range views {
		views[i] = b.view(op, i)
	}
	if len(views) == 1 && views[0].term != Refused {
		b.lowerViewed(s, views[0])
		return
	}
	model, twin := b.modelOf(s)
	infos := make([]*valueInfo, len(views))
	for i, v := range op.Results {
		if twin != nil {
			same := *b.values[twin.Results[i]]
			infos[i] = &same
		} else if infos[i] = b.describe(v, views[i].shape); views[i].sizes != nil {
			infos[i].sizes = views[i].sizes
		}
		b.values[v] = infos[i]
	}
	typ := infos[0].typ
	if len(infos) > 1 {
		typ = tuple(each(infos, func(info *valueInfo) *Type { return info.typ }))
	}
	s.class = b.Commit(b.Make(Foreign{model, typ}, s.in...))
	s.traps = len(s.in) > 0
	s.kind = kind{sig: byGoType[reflect.TypeFor[Foreign]()], model: model}
	for i, info := range infos {
		if info.block, info.class = b, s.class; len(infos) > 1 {
			info.class = b.Commit(b.Make(Result{i}, s.class))
			if views[i].term != Refused {
				b.Equate(info.class, views[i].term)
			}
		}
	}
}

func (b *Block) lowerViewed(s *source, view view) {
	v := s.op.Results[0]
	s.class, s.traps = b.Commit(view.term), view.traps
	info := &valueInfo{typ: b.Type(s.class), data: b.fact(s.class).data, sizes: view.sizes, block: b, class: s.class}
	if info.sizes == nil && v.Type.Kind == mlir.IndexType {
		if info.data != nil {
			info.sizes = []index.Expr{index.Const(int64(info.data.bits))}
		} else {
			info.sizes = []index.Expr{b.newLeaf(v, -1)}
		}
	}
	b.values[v] = info
	s.priced, s.departures, s.kind, s.steps = view.node, view.departures, view.kind, view.steps
	s.answered = view.answered || len(s.in) > 0 && info.data != nil && !info.typ.IsTensor()
	if !s.answered {
		s.spare = view.spare
	}
}

// IsAllPinned reports whether the block has nothing to optimize.
func (b *Block) IsAllPinned() bool {
	return !slices.ContainsFunc(b.sources, func(s *source) bool { return !s.pinned })
}
