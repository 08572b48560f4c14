package tensor

import (
	"cmp"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Pack cuts the axes Tiled of a tensor into tiles. The result has the given
// sizes: first the counts of tiles, permuted by Perm, and then the tiles.
// A second operand, if there is one, fills what the last tiles lack.
type Pack struct {
	Tiled, Perm []int
	Sizes       []index.Expr
}

// Unpack undoes a [Pack] of a tensor with the given sizes.
//
// MLIR's lowering pads or cuts whatever dynamic sizes do not fit, although its
// definitions forbid them. So neither op is taken as proof that they do.
type Unpack struct {
	Tiled, Perm []int
	Sizes       []index.Expr
}

var (
	_ = define[Pack]("pack", "x", "values...", "tiled", "perm", "sizes")
	_ = define[Unpack]("unpack", "x", "tiled", "perm", "sizes")
	_ = views("linalg.pack tensor.pack", viewPack, "inner_dims_pos", "outer_dims_perm", "static_inner_tiles")
	_ = views("linalg.unpack tensor.unpack", viewUnpack, "inner_dims_pos", "outer_dims_perm", "static_inner_tiles")
)

// tiling reads an op's tiled axes, permutation and tiles, and how many
// operands come before the tiles.
func (v *viewer) tiling(rank int) (tiled, perm []int, tiles []index.Expr, fixed int) {
	static := v.op.Attrs.Ints("static_inner_tiles")
	fixed = len(v.op.Operands) - len(slices.DeleteFunc(slices.Clone(static), func(n int64) bool { return n != mlir.Dynamic }))
	if perm = v.axes("outer_dims_perm"); len(perm) == 0 {
		perm = count(rank)
	}
	if dialect(v.op) == "tensor" {
		v.packDialect = "tensor"
	}
	return v.axes("inner_dims_pos"), perm, v.mixed(v.op.Operands[fixed:], static)[0], fixed
}

func viewPack(v *viewer) Term {
	x := v.in(0)
	tiled, perm, tiles, fixed := v.tiling(len(v.Shape(x)))
	sizes := slices.Concat(v.Shape(v.in(1))[:len(perm)], tiles)
	for i, d := range perm {
		if n, k := v.Shape(x)[d], slices.Index(tiled, d); k < 0 {
			if v.assume(n, sizes[i]); n.Static() {
				sizes[i] = n
			}
		} else if n = n.Div(tiles[k]); n.Static() && fixed == 2 {
			sizes[i] = n
		}
	}
	return v.Make(Pack{tiled, perm, sizes}, append([]Term{x}, each(v.op.Operands[2:fixed], v.class)...)...)
}

func viewUnpack(v *viewer) Term {
	sizes := slices.Clone(v.Shape(v.in(1)))
	tiled, perm, tiles, _ := v.tiling(len(sizes))
	packed := slices.Concat(v.Shape(v.in(0))[:len(perm)], tiles)
	v.agree(v.Shape(v.in(0)), packed)
	for i, d := range perm {
		if !slices.Contains(tiled, d) && packed[i].Static() {
			sizes[d] = packed[i]
		}
	}
	return v.Make(Unpack{tiled, perm, sizes}, v.asserted(v.in(0), packed))
}

// checkTiling refuses shapes that are known not to be each other's packed and plain form.
func checkTiling(g *Graph, plain, packed []index.Expr, tiled, perm []int, padding bool) error {
	rank := len(plain)
	if len(perm) != rank || len(packed) != rank+len(tiled) || !distinctAxes(perm, rank) || !distinctAxes(tiled, rank) {
		return errMismatch
	}
	for i, d := range perm {
		tile := index.Const(1)
		if k := slices.Index(tiled, d); k >= 0 {
			tile = packed[rank+k]
		}
		extra := packed[i].Mul(tile).Sub(plain[d])
		if g.negative(extra, tile.Sub(extra).Sub(index.Const(1))) || !padding && g.negative(index.Expr{}.Sub(extra)) ||
			!padding && plain[d].Static() && tile.Static() && !plain[d].Div(tile).Valid() {
			return refusal("the tiles do not just cover the tensor")
		}
		if !padding && !tile.Static() && plain[d].Static() && packed[i].Is(0) {
			return refusal("MLIR's verifier would divide by the count of tiles, which is 0")
		}
	}
	return nil
}

func (op Pack) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0]) || len(in) > 2 || len(in) == 2 && !g.Type(in[1]).MLIR.Equal(g.elem(in[0])) {
		return nil, errMismatch
	}
	if err := checkTiling(g, g.Shape(in[0]), op.Sizes, op.Tiled, op.Perm, len(in) == 2); err != nil {
		return nil, err
	}
	return g.tensor(g.elem(in[0]), op.Sizes)
}

func (op Unpack) infer(g *Graph, in []Term) (*Type, error) {
	if !g.hasRank(in[0]) {
		return nil, errMismatch
	}
	if err := checkTiling(g, op.Sizes, g.Shape(in[0]), op.Tiled, op.Perm, true); err != nil {
		return nil, err
	}
	return g.tensor(g.elem(in[0]), op.Sizes)
}

func (Pack) usage(m *Meter, n Node) cost.Op   { return m.moves("linalg.pack", n, n.In[0]) }
func (Unpack) usage(m *Meter, n Node) cost.Op { return m.moves("linalg.unpack", n, n.In[0]) }

func (op Pack) emit(r *raiser, n Node) *mlir.Value {
	tiles := op.Sizes[len(op.Perm):]
	dynamic := r.dynamic(tiles)
	operands := slices.Concat(list(r.operand(n.In[0]), r.destination(n.Type)), each(n.In[1:], r.value), dynamic)
	segments := mlir.IntArray{Width: 32, Values: []int64{1, 1, int64(len(n.In) - 1), int64(len(dynamic))}}
	attrs := append(tilingAttrs(op.Tiled, op.Perm, tiles), attr("operandSegmentSizes", segments))
	return r.add(cmp.Or(r.packDialect, "linalg")+".pack", n.Type.MLIR, operands, attrs...)
}

func (op Unpack) emit(r *raiser, n Node) *mlir.Value {
	tiles := r.Shape(n.In[0])[len(op.Perm):]
	operands := append(list(r.operand(n.In[0]), r.destination(n.Type)), r.dynamic(tiles)...)
	return r.add(cmp.Or(r.packDialect, "linalg")+".unpack", n.Type.MLIR, operands, tilingAttrs(op.Tiled, op.Perm, tiles)...)
}

func tilingAttrs(tiled, perm []int, tiles []index.Expr) []mlir.NamedAttr {
	attrs := []mlir.NamedAttr{intsAttr("inner_dims_pos", tiled), sizesAttr("static_inner_tiles", tiles)}
	if !slices.IsSorted(perm) {
		attrs = append(attrs, intsAttr("outer_dims_perm", perm))
	}
	return attrs
}
