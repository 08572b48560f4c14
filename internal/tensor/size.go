package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// Size is an index, as an expression in sizes and other indexes. Asking a
// tensor for a size therefore never keeps that tensor alive.
type Size struct{ Value index.Expr }

var (
	_ = define[Size]("index", "value")
	_ = views("tensor.dim", viewDim)
	_ = views("tensor.rank", func(v *viewer) Term { return v.computes(index.Const(int64(len(v.Shape(v.in(0)))))) })
	_ = views("affine.apply affine.min affine.max", viewAffine, "map")
)

// computes views an op that computes the given size.
func (v *viewer) computes(size index.Expr) Term {
	if !v.options.Reify || !size.Valid() {
		return Refused
	}
	v.sizes = []index.Expr{size}
	// An affine loop or load takes only some ways to compute an index, so there equal ones are not interchangeable.
	if v.result.Type.Kind != mlir.IndexType || v.hasAffineOps && !size.Static() && (v.op.Name != "tensor.dim" || v.isInAffineOp()) {
		return Refused
	}
	if atom := size.Atom(); atom != nil && atom.IsLeaf() && v.leaves[atom.Leaf].axis < 0 {
		v.answered = true
		return v.class(v.leaves[atom.Leaf].value)
	}
	if size.Static() {
		return v.Make(v.scalar(mlir.Index, uint64(size.Int())))
	}
	return v.Make(Size{size})
}

func viewDim(v *viewer) Term {
	shape, axis := v.Shape(v.in(0)), v.size(v.op.Operands[1])
	if !axis.Static() || axis.Int() < 0 || axis.Int() >= int64(len(shape)) {
		return Refused
	}
	size := shape[axis.Int()]
	atom := size.Atom()
	v.answered = atom == nil || !atom.IsLeaf() || v.leaves[atom.Leaf].value != v.op.Operands[0]
	return v.computes(size)
}

func viewAffine(v *viewer) Term {
	m, operands := v.op.Attrs.Get("map").(*mlir.AffineMap), each(v.op.Operands, v.size)
	var eval func(e *mlir.AffineExpr) index.Expr
	eval = func(e *mlir.AffineExpr) index.Expr {
		switch e.Op {
		case mlir.AffineConst:
			return index.Const(e.N)
		case mlir.AffineDim:
			return operands[e.N]
		case mlir.AffineSymbol:
			return operands[m.Dims+int(e.N)]
		}
		return affineOps[e.Op](eval(e.X), eval(e.Y))
	}
	size := index.Invalid
	for i, result := range each(m.Results, eval) {
		switch {
		case i == 0:
			size = result
		case v.op.Name == "affine.min":
			size = size.Min(result)
		default:
			size = size.Max(result)
		}
	}
	return v.computes(size)
}

type sizeFunc func(a, b index.Expr) index.Expr

var affineOps = map[mlir.AffineOp]sizeFunc{
	mlir.AffineAdd: index.Expr.Add, mlir.AffineMul: index.Expr.Mul,
	mlir.AffineFloorDiv: index.Expr.FloorDiv, mlir.AffineCeilDiv: index.Expr.CeilDiv, mlir.AffineMod: index.Expr.Mod,
}

// integerOps are the ops on 64-bit integers that sizes can express. Sums and
// products wrap as sizes would. The rest must not have met an overflow, and
// only when no operand is negative do signed and unsigned, floor and
// truncation agree.
var integerOps = map[string]sizeFunc{
	"arith.addi": index.Expr.Add, "arith.subi": index.Expr.Sub, "arith.muli": index.Expr.Mul,
	"index.add": index.Expr.Add, "index.sub": index.Expr.Sub, "index.mul": index.Expr.Mul,
	"arith.floordivsi": modest(index.Expr.FloorDiv), "arith.ceildivsi": modest(index.Expr.CeilDiv),
	"arith.minsi": modest(index.Expr.Min), "arith.maxsi": modest(index.Expr.Max),
	"arith.divui": natural(index.Expr.FloorDiv), "arith.divsi": natural(index.Expr.FloorDiv),
	"arith.remui": natural(index.Expr.Mod), "arith.remsi": natural(index.Expr.Mod),
	"arith.minui": natural(index.Expr.Min), "arith.maxui": natural(index.Expr.Max),
	"arith.ceildivui":  natural(index.Expr.CeilDiv),
	"arith.index_cast": func(a, _ index.Expr) index.Expr { return a },
}

// modest restricts f to operands that look like sizes, not like hashes.
func modest(f sizeFunc) sizeFunc {
	return func(a, b index.Expr) index.Expr {
		huge := func(n int64) bool { return max(n, -n) >= 1<<31 }
		for _, e := range []index.Expr{a, b} {
			for leaf := range e.Leaves() {
				if leaf.Kind == index.Integer && e.Atom() == nil { // the arithmetic on it may have wrapped
					return index.Invalid
				}
			}
			if !e.Static() && huge(e.Int()) || slices.ContainsFunc(e.Terms(), func(t index.Term) bool { return huge(t.Coef) }) {
				return index.Invalid
			}
		}
		return f(a, b)
	}
}

func natural(f sizeFunc) sizeFunc {
	return func(a, b index.Expr) index.Expr {
		if !a.NonNegative() || !b.NonNegative() {
			return index.Invalid
		}
		return modest(f)(a, b)
	}
}

// viewInteger views arithmetic on sizes. It returns Refused for other arithmetic.
func viewInteger(v *viewer) Term {
	f := integerOps[v.op.Name]
	if f == nil || v.result.Type.Width != 64 || v.result.Type.Kind == mlir.FloatType {
		return Refused
	}
	return v.computes(f(v.size(v.op.Operands[0]), v.size(v.op.Operands[len(v.op.Operands)-1])))
}

func (op Size) infer(g *Graph, _ []Term) (*Type, error) {
	if !op.Value.Valid() {
		return nil, errMismatch
	}
	return g.typed(mlir.Index, nil), nil
}

func (op Size) data(t *Type, _ []*Data) *Data {
	if !op.Value.Static() {
		return nil
	}
	return splatData(t, uint64(op.Value.Int()))
}

func (Size) usage(*Meter, Node) cost.Op { return cost.Op{Name: "affine.apply"} }

func (r *raiser) size(n index.Expr) *mlir.Value {
	if n.Static() {
		return r.spare(r.scalar(mlir.Index, uint64(n.Int())))
	}
	return r.spare(Size{n})
}

// dynamic returns the operands for those sizes that are not static.
func (r *raiser) dynamic(lists ...[]index.Expr) []*mlir.Value {
	return each(slices.DeleteFunc(slices.Concat(lists...), index.Expr.Static), r.size)
}

func (op Size) emit(r *raiser, _ Node) *mlir.Value {
	atom := op.Value.Atom()
	switch {
	case op.Value.Static():
		return r.size(op.Value)
	case atom == nil || atom.Kind == index.FloorDiv:
		return r.affine(op.Value)
	case atom.Kind == index.Minimum:
		return r.add("arith.minsi", mlir.Index, list(r.size(atom.X), r.size(atom.Y)))
	case atom.Kind == index.Maximum:
		return r.add("arith.maxsi", mlir.Index, list(r.size(atom.X), r.size(atom.Y)))
	}
	leaf := r.leaves[atom.Leaf]
	if leaf.axis < 0 {
		return r.original(leaf.value)
	}
	return r.add("tensor.dim", mlir.Index, list(r.original(leaf.value), r.size(index.Const(int64(leaf.axis)))))
}

func (b *Block) isInAffineOp() bool {
	for block := b.MLIR; block.Parent != nil; block = block.Parent.Parent.Parent {
		if dialect(block.Parent.Parent) == "affine" {
			return true
		}
	}
	return false
}

// affine computes a size with one affine.apply, and arith for the products that it cannot hold.
func (r *raiser) affine(size index.Expr) *mlir.Value {
	// Inside an affine op, not every value may be a symbol.
	kind := mlir.AffineSymbol
	if r.isInAffineOp() {
		kind = mlir.AffineDim
	}
	var operands []*mlir.Value
	variable := func(v *mlir.Value) *mlir.AffineExpr {
		if !slices.Contains(operands, v) {
			operands = append(operands, v)
		}
		return &mlir.AffineExpr{Op: kind, N: int64(slices.Index(operands, v))}
	}
	combine := func(op mlir.AffineOp, x *mlir.AffineExpr, n, neutral int64) *mlir.AffineExpr {
		if n == neutral {
			return x
		}
		return &mlir.AffineExpr{Op: op, X: x, Y: &mlir.AffineExpr{N: n}}
	}
	var build func(e index.Expr) *mlir.AffineExpr
	build = func(e index.Expr) (sum *mlir.AffineExpr) {
		for _, t := range e.Terms() {
			var x *mlir.AffineExpr
			if first := t.Factors[0]; len(t.Factors) == 1 && first.Kind == index.FloorDiv {
				x = combine(mlir.AffineFloorDiv, build(first.X), first.Y.Int(), 1)
			} else {
				x = variable(r.product(t.Factors))
			}
			if x = combine(mlir.AffineMul, x, t.Coef, 1); sum == nil {
				sum = x
			} else {
				sum = &mlir.AffineExpr{Op: mlir.AffineAdd, X: sum, Y: x}
			}
		}
		return combine(mlir.AffineAdd, sum, e.Int(), 0)
	}
	m := &mlir.AffineMap{Results: []*mlir.AffineExpr{build(size)}}
	if m.Results[0].Op == kind {
		return operands[0]
	}
	if m.Symbols = len(operands); kind == mlir.AffineDim {
		m.Dims, m.Symbols = m.Symbols, 0
	}
	return r.add("affine.apply", mlir.Index, operands, attr("map", m))
}

func (r *raiser) product(factors []*index.Atom) *mlir.Value {
	if len(factors) == 1 {
		return r.size(factors[0].Expr())
	}
	exprs := each(factors, (*index.Atom).Expr)
	head := r.head(Size{index.Product(exprs)}, r.typed(mlir.Index, nil), 0)
	if r.spares[head] == nil {
		r.spares[head] = r.add("arith.muli", mlir.Index, list(r.product(factors[:len(factors)-1]), r.size(exprs[len(exprs)-1])))
	}
	return r.spares[head]
}
