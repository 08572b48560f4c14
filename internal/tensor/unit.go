package tensor

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Options steer lowering.
type Options struct {
	// Views restates ops in the algebra. Without them nothing can be rewritten.
	Views bool
	// Reify answers size queries, CSE shares equal ops, and DCE drops the ops
	// that are dead in the input.
	Reify, CSE, DCE bool
	// MaxGrowth is how many bytes larger a folded constant may be than the
	// constants that it is made of.
	MaxGrowth int64
	// Declared are the ops that rule files add, by MLIR name.
	Declared map[string]*Signature
}

// NoFolding as [Options.MaxGrowth] lets no constant with data be made.
const NoFolding = math.MinInt64

// A Unit is a part of a file that shares no values with the rest: a function,
// or what lies outside all functions. Units can be worked on side by side.
type Unit struct {
	// Name is the function's, or empty.
	Name string
	// Blocks are set by Lower. Each comes before those whose values it may use.
	Blocks []*Block
	// Unknown counts the ops that we know nothing about, by name.
	Unknown map[string]int
	// Size counts the ops, at any depth, and Opaque those that could not be read.
	Size, Opaque int

	options    Options
	roots      []*mlir.Block
	apart      *set.Set[*mlir.Op] // ops that are units of their own
	pureTosa   bool               // it has TOSA ops, and none of tensor or linalg
	linalg     bool
	tosaLimits tosaLimits
	inPlace    *set.Set[*mlir.Op] // pure ops that are pinned for bufferization
	// hasAffineOps says that it has affine loops, loads or the like.
	hasAffineOps bool
	// packDialect is "tensor" if the input has pack or unpack under their older names.
	packDialect string

	space     index.Space
	leaves    []leafSize
	values    map[*mlir.Value]*valueInfo
	forward   *set.Set[*mlir.Value] // used before lowering met their definition
	types     map[typeKey]*Type
	sharp     map[typeKey]*Type
	models    map[string]*mlir.Op
	constants map[typeKey]*Data
	loaded    loadedData
	key       []byte
}

// A leafSize is what a leaf of a size stands for: a size of a tensor or, if
// axis is -1, an index.
type leafSize struct {
	value *mlir.Value
	axis  int
}

// valueInfo is what is known of a value. It flows into the blocks that use it.
type valueInfo struct {
	typ    *Type
	data   *Data
	sizes  []index.Expr // of an integer (one), or of a TOSA shape
	block  *Block
	class  Term    // in that block
	source *source // if a pure op defines it
}

// Units divides a file.
func Units(file *mlir.File) []*Unit {
	top := &Unit{roots: []*mlir.Block{file.Body}, apart: set.New[*mlir.Op](0)}
	units := []*Unit{top}
	var divide func(block *mlir.Block)
	divide = func(block *mlir.Block) {
		for _, op := range block.Ops {
			switch {
			case op.Name == "builtin.module":
				for inner := range blocksOf(op) {
					divide(inner)
				}
			case len(op.Regions) > 0 && len(op.Results) == 0 && (op.Name == "func.func" || len(captured(op)) == 0):
				name, _ := op.Attrs.Get("sym_name").(mlir.String)
				u := &Unit{Name: string(name), apart: set.New[*mlir.Op](0)}
				for inner := range blocksOf(op) {
					u.roots = append(u.roots, inner)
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
		Name: u.Name, Unknown: map[string]int{}, options: options, roots: u.roots, apart: u.apart,
		values: map[*mlir.Value]*valueInfo{}, forward: set.New[*mlir.Value](0),
		types: map[typeKey]*Type{}, sharp: map[typeKey]*Type{}, models: map[string]*mlir.Op{}, constants: map[typeKey]*Data{},
	}
	dialects := set.New[string](4)
	u.tosaLimits, u.inPlace = newTosaLimits(), u.inPlaceOps()
	for op := range u.ops {
		if u.Size++; op.Opaque {
			u.Opaque++
		}
		dialects.Insert(dialect(op))
		u.tosaLimits.admit(op)
		u.hasAffineOps = u.hasAffineOps || dialect(op) == "affine" && !isPureName(op.Name)
	}
	u.linalg = dialects.Contains("linalg")
	u.pureTosa = dialects.Contains("tosa") && !u.linalg && !dialects.Contains("tensor")
	for _, block := range u.roots {
		u.lowerBlock(ctx, block)
	}
	slices.Reverse(u.Blocks)
	return ctx.Err()
}

// ops yields the unit's ops, at any depth.
func (u *Unit) ops(yield func(*mlir.Op) bool) {
	var walk func(block *mlir.Block) bool
	walk = func(block *mlir.Block) bool {
		for _, op := range block.Ops {
			if u.apart.Contains(op) {
				continue
			}
			if !yield(op) {
				return false
			}
			for inner := range blocksOf(op) {
				if !walk(inner) {
					return false
				}
			}
		}
		return true
	}
	for _, block := range u.roots {
		if !walk(block) {
			return
		}
	}
}

// Describe returns the type of a lowered value, and for an index or a TOSA
// shape what it holds. The type is nil for a value inside an op's scalar body.
func (u *Unit) Describe(v *mlir.Value) (*Type, []index.Expr) {
	if info := u.values[v]; info != nil {
		return info.typ, info.sizes
	}
	return nil, nil
}

// SizeWork counts the work spent on sizes that are not static.
func (u *Unit) SizeWork() int { return u.space.Work() }

// Format spells a size in terms of the program's values.
func (u *Unit) Format(size index.Expr) string {
	return size.Format(func(a *index.Atom) string {
		leaf := u.leaves[a.Leaf]
		if leaf.axis < 0 {
			return leaf.value.Name
		}
		return fmt.Sprintf("dim(%s, %d)", leaf.value.Name, leaf.axis)
	})
}

func (u *Unit) newLeaf(v *mlir.Value, axis int) index.Expr {
	u.leaves = append(u.leaves, leafSize{v, axis})
	if axis >= 0 || v.Def != nil && v.Def.Name == "tensor.dim" {
		return u.space.NewLeaf(index.Size)
	}
	return u.space.NewLeaf(index.Integer)
}

func dialect(op *mlir.Op) string {
	name, _, _ := strings.Cut(op.Name, ".")
	return name
}

func blocksOf(op *mlir.Op) iter.Seq[*mlir.Block] {
	return func(yield func(*mlir.Block) bool) {
		for _, region := range op.Regions {
			for _, block := range region.Blocks {
				if !yield(block) {
					return
				}
			}
		}
	}
}

// captured lists the values that an op's regions use but do not define.
func captured(op *mlir.Op) []*mlir.Value {
	if len(op.Regions) == 0 {
		return nil
	}
	var used []*mlir.Value
	seen := map[*mlir.Value]bool{} // true if defined inside
	var walk func(op *mlir.Op)
	walk = func(op *mlir.Op) {
		for block := range blocksOf(op) {
			for _, v := range block.Args {
				seen[v] = true
			}
			for _, inner := range block.Ops {
				for _, v := range inner.Operands {
					if _, ok := seen[v]; !ok {
						seen[v], used = false, append(used, v)
					}
				}
				for _, v := range inner.Results {
					seen[v] = true
				}
				walk(inner)
			}
		}
	}
	walk(op)
	free := used[:0]
	for _, v := range used {
		if !seen[v] {
			free = append(free, v)
		}
	}
	return free
}
