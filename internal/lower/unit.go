package lower

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Options steer lowering.
type Options struct {
	Dialects Table
	// Views restates ops in the algebra. Without them nothing can be rewritten.
	Views bool
	// Reify answers size queries, CSE shares equal ops, and DCE drops the ops
	// that are dead in the input.
	Reify, CSE, DCE bool
	// MaxGrowth is as in [algebra.Options].
	MaxGrowth int64
	// Declared are the ops that rule files add, by MLIR name.
	Declared map[string]*algebra.Signature
	// Record makes each e-graph keep proofs.
	Record bool
}

// A Unit is a part of a file that shares no values with the rest: a function,
// or what lies outside all functions. Units can be worked on side by side.
type Unit struct {
	// Name is the function's, or empty.
	Name string
	// Roots are its outermost blocks.
	Roots []*mlir.Block

	// The rest is set by Lower. Each block comes before those whose values it may use.
	Blocks []*Block
	// Unknown counts the ops that we know nothing about, by name.
	Unknown map[string]int
	// Unviewed counts the pure ops on tensors that have no view, constants aside.
	Unviewed map[string]int
	// Size counts the ops, at any depth, and Opaque those that could not be read.
	Size, Opaque int

	apart    *set.Set[*mlir.Op] // ops that are units of their own
	options  Options
	prefixes *set.Set[string] // of its ops' names
	target   target
	file     *wholeFile
	surveys  map[any]any

	types      *algebra.Types
	space      index.Space
	sizes      []sizeLeaf
	values     map[*mlir.Value]*valueInfo
	forward    *set.Set[*mlir.Value] // used before lowering met their definition
	prototypes map[string]*mlir.Op
	constants  map[[2]string]*algebra.Data // by type and text
}

// A wholeFile is what the units of a file share.
type wholeFile struct {
	*mlir.File
	once          sync.Once
	pins, weights *set.Set[*mlir.Op]
}

// A sizeLeaf is what a leaf of a size stands for: a size of a tensor or, if axis is -1, an index.
type sizeLeaf struct {
	value *mlir.Value
	axis  int
}

// valueInfo is what is known of a value. It flows into the blocks that use it.
type valueInfo struct {
	typ    *algebra.Type
	sizes  []index.Expr // of an integer (one), or of a shape
	block  *Block
	class  algebra.Term // in that block
	source *source      // if a pure op defines it
}

// Units divides a file.
func Units(file *mlir.File) []*Unit {
	whole := &wholeFile{File: file, pins: set.New[*mlir.Op](0), weights: set.New[*mlir.Op](0)}
	top := &Unit{file: whole, Roots: []*mlir.Block{file.Body}, apart: set.New[*mlir.Op](0)}
	units := []*Unit{top}
	var divide func(block *mlir.Block)
	divide = func(block *mlir.Block) {
		for _, op := range block.Ops {
			switch {
			case op.Name == "builtin.module":
				for inner := range op.Blocks {
					divide(inner)
				}
			case len(op.Regions) > 0 && len(op.Results) == 0 && (op.Name == "func.func" || len(op.Captures()) == 0):
				name, _ := op.Attrs.Get("sym_name").(mlir.String)
				u := &Unit{Name: string(name), file: whole, apart: set.New[*mlir.Op](0)}
				for inner := range op.Blocks {
					u.Roots = append(u.Roots, inner)
				}
				top.apart.Insert(op)
				units = append(units, u)
			}
		}
	}
	divide(file.Body)
	return units
}

// Lower makes an e-graph of each of the unit's blocks, replacing any earlier ones.
func (u *Unit) Lower(ctx context.Context, options Options) error {
	*u = Unit{
		Name: u.Name, Roots: u.Roots, Unknown: map[string]int{}, Unviewed: map[string]int{}, apart: u.apart, file: u.file, options: options,
		prefixes: set.New[string](4), surveys: map[any]any{},
		types: algebra.NewTypes(), values: map[*mlir.Value]*valueInfo{}, forward: set.New[*mlir.Value](0),
		prototypes: map[string]*mlir.Op{}, constants: map[[2]string]*algebra.Data{},
	}
	for op := range u.Ops {
		u.prefixes.Insert(op.Dialect())
		if u.Size++; op.Opaque {
			u.Opaque++
		}
	}
	u.target = newTarget(options.Dialects, u.prefixes)
	u.file.once.Do(func() {
		for _, d := range options.Dialects {
			if d.Pins != nil {
				u.file.pins.InsertSet(d.Pins(u, u.file.File))
			}
			if d.Weights != nil {
				u.file.weights.InsertSet(d.Weights(u.file.File))
			}
		}
	})
	for _, block := range u.Roots {
		u.lowerBlock(ctx, block)
	}
	slices.Reverse(u.Blocks)
	return ctx.Err()
}

// Ops yields the unit's ops, at any depth.
func (u *Unit) Ops(yield func(*mlir.Op) bool) {
	var walk func(block *mlir.Block) bool
	walk = func(block *mlir.Block) bool {
		for _, op := range block.Ops {
			if u.apart.Contains(op) {
				continue
			}
			if !yield(op) {
				return false
			}
			for inner := range op.Blocks {
				if !walk(inner) {
					return false
				}
			}
		}
		return true
	}
	for _, block := range u.Roots {
		if !walk(block) {
			return
		}
	}
}

// Uses reports whether the unit has an op whose name starts with a prefix, such as "linalg".
func (u *Unit) Uses(prefix string) bool { return u.prefixes.Contains(prefix) }

// Syntax says what the MLIR that reads the unit's file has and lacks.
func (u *Unit) Syntax() *mlir.Syntax { return &u.file.Syntax }

// Describe returns the type of a lowered value, and for an index or a
// shape what it holds. The type is nil for a value inside an op's scalar body.
func (u *Unit) Describe(v *mlir.Value) (*algebra.Type, []index.Expr) {
	if info := u.values[v]; info != nil {
		return info.typ, info.sizes
	}
	return nil, nil
}

// SizeWork counts the work spent on sizes that are not static.
func (u *Unit) SizeWork() int { return u.space.Work() }

// SizeLeaf returns what a leaf of a size stands for: an axis of a tensor or, for -1, an index.
func (u *Unit) SizeLeaf(a *index.Atom) (value *mlir.Value, axis int) {
	return u.sizes[a.Leaf].value, u.sizes[a.Leaf].axis
}

// Format spells a size in terms of the program's values.
func (u *Unit) Format(size index.Expr) string {
	return size.Format(func(a *index.Atom) string {
		leaf := u.sizes[a.Leaf]
		if leaf.axis < 0 {
			return leaf.value.Name
		}
		return fmt.Sprintf("dim(%s, %d)", leaf.value.Name, leaf.axis)
	})
}

func (u *Unit) newSizeLeaf(v *mlir.Value, axis int) index.Expr {
	u.sizes = append(u.sizes, sizeLeaf{v, axis})
	if axis >= 0 || v.Def != nil && u.Info(v.Def).IsSize {
		return u.space.NewLeaf(index.Size)
	}
	return u.space.NewLeaf(index.Integer)
}
