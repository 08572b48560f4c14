package lower

import (
	"context"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A Block is a block of MLIR and its e-graph. Its time counts the pinned ops that have run.
type Block struct {
	*algebra.Graph
	Unit *Unit
	MLIR *mlir.Block

	current func(algebra.Term) algebra.Term // see [Block.Separate]
	sources []*source
	leaves  []leaf
	outer   map[*mlir.Value]algebra.Term // values of other blocks, as leaves
	shared  map[string]*mlir.Op          // foreign ops by spelling and operands
	time    int
	// dynamic says that an op so far has sizes that only a run can check,
	// and guarded that an op that may stop the run has come since.
	dynamic, guarded bool
	// required are sizes that the input needs to be at least 0.
	required []index.Expr
	// inherited is set by [Block.MeasureLike].
	inherited []sample
}

// A leaf is the value behind an [algebra.Leaf], and the time from which it is there.
type leaf struct {
	value *mlir.Value
	time  int
}

// A source is an op of the input.
type source struct {
	op *mlir.Op
	// pinned marks an op that may have effects. It has no class, and stays in place.
	pinned bool
	// class is that of the op's result, or of the tuple of its results.
	class algebra.Term
	// uses are its operands and what its regions capture, and in their classes.
	uses []*mlir.Value
	in   []algebra.Term
	// earliest is the time before which it might trap.
	earliest int
	traits
}

func (u *Unit) lowerBlock(ctx context.Context, block *mlir.Block) {
	b := &Block{Unit: u, MLIR: block, outer: map[*mlir.Value]algebra.Term{}, shared: map[string]*mlir.Op{}}
	b.Graph = algebra.NewGraph(u.types, algebra.Options{
		MaxGrowth: u.options.MaxGrowth, SplatsAreFills: u.options.CSE, Format: u.Format, Record: u.options.Record,
		CanSpell: func(n algebra.Node) bool { return b.speller(n, 0) != nil }, SpellBody: b.spellBody,
	})
	for _, v := range block.Args {
		b.define(v, u.describe(v, nil))
	}
	u.Blocks = append(u.Blocks, b)
	for i, op := range block.Ops {
		if i%256 == 0 && ctx.Err() != nil {
			return
		}
		s := &source{op: op, uses: op.Operands, pinned: !u.IsPure(op)}
		dialect, _ := u.options.Dialects.find(op)
		if !s.pinned || dialect >= 0 && u.options.Dialects[dialect].ScalarBodies && mlir.Knows(op.Name) && u.Info(op).Effects != Stops {
			s.uses = slices.Concat(s.uses, op.Captures())
		} else if !u.apart.Contains(op) {
			for inner := range op.Blocks {
				u.lowerBlock(ctx, inner)
			}
		}
		b.Now.Dialect = max(dialect, 0)
		s.in = lists.Map(s.uses, b.class)
		// In a graph region, an earlier op may use a result, and so may the op itself.
		if s.pinned = s.pinned || u.file.pins.Contains(op) || slices.ContainsFunc(op.Results, u.forward.Contains); s.pinned {
			b.lowerPinned(s)
		} else {
			b.lowerPure(s)
			b.Input = max(b.Input, b.Find(s.class)+1)
		}
		b.Discard()
		b.sources = append(b.sources, s)
	}
	b.E.Rebuild()
	var roots []algebra.Term
	for _, s := range b.sources {
		if s.pinned {
			roots = append(roots, s.in...)
		}
	}
	b.Seal(roots, u.target.fusesSlices)
}

// class returns the class of a value. One of another block is a leaf, of
// which we know what was known there.
func (b *Block) class(v *mlir.Value) algebra.Term {
	if class, ok := b.outer[v]; ok {
		return class
	}
	info := b.Unit.values[v]
	if info == nil {
		b.Unit.forward.Insert(v)
		b.outer[v] = b.addLeaf(v, b.Unit.describe(v, nil).typ, 0, false)
		return b.outer[v]
	}
	if info.block == b {
		return info.class
	}
	class := b.addLeaf(v, info.typ, 0, info.block.IsKnown(info.class))
	b.outer[v] = class
	if info.block.IsLiteral(info.class) && b.Unit.options.CSE {
		if t := b.Retype(b.Constant(info.block.Data(info.class)), v.Type); t != algebra.Refused {
			b.Equate(class, t)
		}
	}
	return class
}

func (b *Block) addLeaf(v *mlir.Value, typ *algebra.Type, time int, known bool) algebra.Term {
	b.leaves = append(b.leaves, leaf{v, time})
	return b.Commit(b.Make(algebra.Leaf{ID: len(b.leaves) - 1, Type: typ, Known: known}))
}

// define makes a leaf of an argument of the block, or of a pinned op's result.
func (b *Block) define(v *mlir.Value, info *valueInfo) {
	info.block, info.class = b, b.addLeaf(v, info.typ, b.time, b.Unit.file.weights.Contains(v.Def))
	b.Unit.values[v] = info
}

// own returns what is known of a value of this block, and nil for any other.
func (b *Block) own(v *mlir.Value) *valueInfo {
	if info := b.Unit.values[v]; info != nil && info.block == b {
		return info
	}
	return nil
}

// describe gives a value the sizes that shape knows, and leaves for the rest.
func (u *Unit) describe(v *mlir.Value, shape []index.Expr) *valueInfo {
	switch {
	case v.Type == nil:
		return &valueInfo{typ: u.types.Of(algebra.Untyped, nil)}
	case v.Type.Kind == mlir.IndexType:
		return &valueInfo{typ: u.types.Of(v.Type, nil), sizes: []index.Expr{u.newSizeLeaf(v, -1)}}
	case v.Type.Kind != mlir.TensorType:
		return &valueInfo{typ: u.types.Of(v.Type, nil)}
	}
	sizes := make([]index.Expr, len(v.Type.Shape))
	for d, n := range v.Type.Shape {
		if n != mlir.Dynamic {
			continue
		}
		if len(shape) == len(sizes) && shape[d].Valid() {
			sizes[d] = shape[d]
		} else {
			sizes[d] = u.newSizeLeaf(v, d)
		}
	}
	return &valueInfo{typ: u.types.Of(v.Type, sizes)}
}

func (b *Block) lowerPinned(s *source) {
	if b.time++; b.Unit.mayStop(s.op) {
		b.Now.Time, b.guarded = b.time, b.dynamic
	}
	if b.Unit.Info(s.op).Effects == Unknown && !b.Unit.IsPure(s.op) {
		b.Unit.Unknown[s.op.Name]++
	}
	for i, v := range s.op.Results {
		b.define(v, b.Unit.describe(v, b.view(s.op, i).shape))
	}
}

func (b *Block) lowerPure(s *source) {
	views := lists.Map(s.op.Results, func(v *mlir.Value) view { return b.view(s.op, v.Index) })
	var infos []*valueInfo
	if len(views) == 1 && views[0].term != algebra.Refused {
		infos = []*valueInfo{b.lowerViewed(s, views[0])}
	} else {
		infos = b.lowerForeign(s, views)
	}
	for i, info := range infos {
		info.block, info.source, b.Unit.values[s.op.Results[i]] = b, s, info
	}
	if s.traps {
		isTensor := func(v *mlir.Value) bool { return v.Type != nil && v.Type.IsTensor() }
		s.earliest, b.dynamic = b.Now.Time, b.dynamic || slices.ContainsFunc(slices.Concat(s.uses, s.op.Results), isTensor)
	}
}

func (b *Block) lowerViewed(s *source, view view) *valueInfo {
	s.class, s.traits = b.Commit(view.term), view.traits
	v, data := s.op.Results[0], b.Data(s.class)
	info := &valueInfo{typ: b.Type(s.class), sizes: view.sizes, class: s.class}
	if info.sizes == nil && v.Type.Kind == mlir.IndexType {
		if data != nil {
			info.sizes = []index.Expr{index.Const(int64(data.Bits))}
		} else {
			info.sizes = []index.Expr{b.Unit.newSizeLeaf(v, -1)}
		}
	}
	if s.answered = s.answered || len(s.in) > 0 && data != nil && !info.typ.IsTensor(); s.answered {
		s.helper = nil
	}
	return info
}

// IsAllPinned reports whether the block has nothing to optimize.
func (b *Block) IsAllPinned() bool {
	return !slices.ContainsFunc(b.sources, func(s *source) bool { return !s.pinned })
}

// ValueOf returns the value that a leaf stands for.
func (b *Block) ValueOf(op algebra.Leaf) *mlir.Value { return b.leaves[op.ID].value }
