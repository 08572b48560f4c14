package linalg

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	attrs := []string{"inner_dims_pos", "outer_dims_perm", "static_inner_tiles"}
	view("linalg.pack tensor.pack", cost.Pack, viewPack, attrs...)
	view("linalg.unpack tensor.unpack", cost.Unpack, viewUnpack, attrs...)
	lower.Spell(Dialect, lower.Speller[algebra.Pack]{Describe: describePacking[algebra.Pack], Emit: emitPack})
	lower.Spell(Dialect, lower.Speller[algebra.Unpack]{Describe: describePacking[algebra.Unpack], Emit: emitUnpack})
}

func packPrefix(u *lower.Unit) string {
	if u.Syntax().Has(mlir.LinalgPack) {
		return "linalg."
	}
	return "tensor."
}

func describePacking[T algebra.Op](m *lower.Meter, _ T, n algebra.Node, usage cost.Op) []cost.Op {
	return lower.Renamed(usage, packPrefix(m.Block.Unit)+n.Sig.Name)
}

// tiling reads an op's tiled axes, permutation and tiles, and how many
// operands come before the tiles.
func tiling(v *lower.Viewer, rank int) (tiled, perm []int, tiles []index.Expr, fixed int) {
	static := v.Op.Attrs.Ints("static_inner_tiles")
	fixed = len(v.Op.Operands) - len(slices.DeleteFunc(slices.Clone(static), func(n int64) bool { return n != mlir.Dynamic }))
	if perm = v.Axes("outer_dims_perm"); len(perm) == 0 {
		perm = lists.Range(rank)
	}
	return v.Axes("inner_dims_pos"), perm, v.Mixed(v.Op.Operands[fixed:], static)[0], fixed
}

func viewPack(v *lower.Viewer) algebra.Term {
	x := v.In(0)
	tiled, perm, tiles, fixed := tiling(v, len(v.Shape(x)))
	sizes := slices.Concat(v.Shape(v.In(1))[:len(perm)], tiles)
	for i, d := range perm {
		if n, k := v.Shape(x)[d], slices.Index(tiled, d); k < 0 {
			if v.Assume(n, sizes[i]); n.Static() {
				sizes[i] = n
			}
		} else if n = n.Div(tiles[k]); n.Static() && fixed == 2 {
			sizes[i] = n
		}
	}
	return v.Make(algebra.Pack{Tiled: tiled, Perm: perm, Sizes: sizes}, append([]algebra.Term{x}, lists.Map(v.Op.Operands[2:fixed], v.Class)...)...)
}

func viewUnpack(v *lower.Viewer) algebra.Term {
	sizes := slices.Clone(v.Shape(v.In(1)))
	tiled, perm, tiles, _ := tiling(v, len(sizes))
	packed := slices.Concat(v.Shape(v.In(0))[:len(perm)], tiles)
	v.Agree(v.Shape(v.In(0)), packed)
	for i, d := range perm {
		if !slices.Contains(tiled, d) && packed[i].Static() {
			sizes[d] = packed[i]
		}
	}
	return v.Make(algebra.Unpack{Tiled: tiled, Perm: perm, Sizes: sizes}, asserted(v, v.In(0), packed))
}

func emitPack(r *lower.Raiser, op algebra.Pack, n algebra.Node) *mlir.Value {
	tiles := op.Sizes[len(op.Perm):]
	dynamic := r.Dynamic(tiles)
	operands := slices.Concat(lower.Values(r.Operand(n.In[0]), r.Scratch(n.Type)), lists.Map(n.In[1:], r.Value), dynamic)
	segments := mlir.IntArray{Width: 32, Values: []int64{1, 1, int64(len(n.In) - 1), int64(len(dynamic))}}
	attrs := append(tilingAttrs(op.Tiled, op.Perm, tiles), lower.Attr("operandSegmentSizes", segments))
	return r.Add(packPrefix(r.Unit)+"pack", n.Type.MLIR, operands, attrs...)
}

func emitUnpack(r *lower.Raiser, op algebra.Unpack, n algebra.Node) *mlir.Value {
	tiles := r.Shape(n.In[0])[len(op.Perm):]
	operands := append(lower.Values(r.Operand(n.In[0]), r.Scratch(n.Type)), r.Dynamic(tiles)...)
	return r.Add(packPrefix(r.Unit)+"unpack", n.Type.MLIR, operands, tilingAttrs(op.Tiled, op.Perm, tiles)...)
}

func tilingAttrs(tiled, perm []int, tiles []index.Expr) []mlir.NamedAttr {
	attrs := []mlir.NamedAttr{lower.IntsAttr("inner_dims_pos", tiled), lower.SizesAttr("static_inner_tiles", tiles)}
	if !slices.IsSorted(perm) {
		attrs = append(attrs, lower.IntsAttr("outer_dims_perm", perm))
	}
	return attrs
}
