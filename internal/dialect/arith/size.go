package arith

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func init() {
	Dialect.Op("affine.apply affine.min affine.max", lower.OpInfo{View: viewAffine, Attrs: []string{"map"}})
	lower.Spell(Dialect, lower.Speller[algebra.Size]{Name: "affine.apply", Emit: emitSize})
}

// hasAffineOps says whether a unit has affine loops, loads or the like.
var hasAffineOps = &lower.Survey[bool]{Find: func(u *lower.Unit) bool {
	for op := range u.Ops {
		if op.Dialect() == "affine" && !u.IsPure(op) {
			return true
		}
	}
	return false
}}

// ViewSize views an op that computes the given size.
func ViewSize(v *lower.Viewer, size index.Expr) algebra.Term {
	if !v.Reifies() || !size.Valid() {
		return algebra.Refused
	}
	v.Holds = []index.Expr{size}
	// An affine loop or load takes only some ways to compute an index, so there equal ones are not interchangeable.
	if v.Result.Type.Kind != mlir.IndexType || !size.Static() && hasAffineOps.Of(v.Unit) && (!v.Unit.Info(v.Op).IsSize || isInAffineOp(v.Op.Parent)) {
		return algebra.Refused
	}
	if atom := size.Atom(); atom != nil && atom.IsLeaf() {
		if value, axis := v.Unit.SizeLeaf(atom); axis < 0 {
			v.Answered = true
			return v.Class(value)
		}
	}
	if size.Static() {
		return v.Make(v.Scalar(mlir.Index, uint64(size.Int())))
	}
	return v.Make(algebra.Size{Value: size})
}

func viewAffine(v *lower.Viewer) algebra.Term {
	m, operands := v.Op.Attrs.Get("map").(*mlir.AffineMap), lists.Map(v.Op.Operands, v.Size)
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
	for i, result := range lists.Map(m.Results, eval) {
		switch {
		case i == 0:
			size = result
		case v.Op.Name == "affine.min":
			size = size.Min(result)
		default:
			size = size.Max(result)
		}
	}
	return ViewSize(v, size)
}

// A SizeFunc computes on two sizes.
type SizeFunc func(a, b index.Expr) index.Expr

var affineOps = map[mlir.AffineOp]SizeFunc{
	mlir.AffineAdd: index.Expr.Add, mlir.AffineMul: index.Expr.Mul,
	mlir.AffineFloorDiv: index.Expr.FloorDiv, mlir.AffineCeilDiv: index.Expr.CeilDiv, mlir.AffineMod: index.Expr.Mod,
}

// integerOps are the ops on 64-bit integers that sizes can express. Sums and
// products wrap as sizes would. The rest must not have met an overflow, and
// only when no operand is negative do signed and unsigned, floor and
// truncation agree.
var integerOps = map[string]SizeFunc{
	"arith.addi": index.Expr.Add, "arith.subi": index.Expr.Sub, "arith.muli": index.Expr.Mul,
	"index.add": index.Expr.Add, "index.sub": index.Expr.Sub, "index.mul": index.Expr.Mul,
	"arith.floordivsi": modest(index.Expr.FloorDiv), "arith.ceildivsi": modest(index.Expr.CeilDiv),
	"arith.minsi": modest(index.Expr.Min), "arith.maxsi": modest(index.Expr.Max),
	"arith.divui": Natural(index.Expr.FloorDiv), "arith.divsi": Natural(index.Expr.FloorDiv),
	"arith.remui": Natural(index.Expr.Mod), "arith.remsi": Natural(index.Expr.Mod),
	"arith.minui": Natural(index.Expr.Min), "arith.maxui": Natural(index.Expr.Max),
	"arith.ceildivui":  Natural(index.Expr.CeilDiv),
	"arith.index_cast": func(a, _ index.Expr) index.Expr { return a },
}

// modest restricts f to operands that look like sizes, not like hashes.
func modest(f SizeFunc) SizeFunc {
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

// Natural restricts f to sizes that are known not to be negative.
func Natural(f SizeFunc) SizeFunc {
	return func(a, b index.Expr) index.Expr {
		if !a.NonNegative() || !b.NonNegative() {
			return index.Invalid
		}
		return modest(f)(a, b)
	}
}

// viewInteger views arithmetic on sizes. It returns Refused for other arithmetic.
func viewInteger(v *lower.Viewer) algebra.Term {
	f := integerOps[v.Op.Name]
	if f == nil || v.Result.Type.Width != 64 || v.Result.Type.Kind == mlir.FloatType {
		return algebra.Refused
	}
	return ViewSize(v, f(v.Size(v.Op.Operands[0]), v.Size(v.Op.Operands[len(v.Op.Operands)-1])))
}

func emitSize(r *lower.Raiser, op algebra.Size, _ algebra.Node) *mlir.Value {
	atom, terms := op.Value.Atom(), op.Value.Terms()
	switch {
	case op.Value.Static():
		return r.Size(op.Value)
	case len(terms) == 1 && len(terms[0].Factors) > 1 && terms[0].Coef == 1 && op.Value.Int() == 0:
		factors := lists.Map(terms[0].Factors, (*index.Atom).Expr)
		last := len(factors) - 1
		return r.Add("arith.muli", mlir.Index, lower.Values(r.Size(index.Product(factors[:last])), r.Size(factors[last])))
	case atom == nil || atom.Kind == index.FloorDiv:
		return emitAffine(r, op.Value)
	case atom.Kind == index.Minimum:
		return r.Add("arith.minsi", mlir.Index, lower.Values(r.Size(atom.X), r.Size(atom.Y)))
	case atom.Kind == index.Maximum:
		return r.Add("arith.maxsi", mlir.Index, lower.Values(r.Size(atom.X), r.Size(atom.Y)))
	}
	value, axis := r.Unit.SizeLeaf(atom)
	if axis < 0 {
		return r.Original(value)
	}
	return r.Add("tensor.dim", mlir.Index, lower.Values(r.Original(value), r.Size(index.Const(int64(axis)))))
}

func isInAffineOp(block *mlir.Block) bool {
	for ; block.Parent != nil; block = block.Parent.Parent.Parent {
		if block.Parent.Parent.Dialect() == "affine" {
			return true
		}
	}
	return false
}

// emitAffine computes a size with one affine.apply, and arith for the products that it cannot hold.
func emitAffine(r *lower.Raiser, size index.Expr) *mlir.Value {
	// Inside an affine op, not every value may be a symbol.
	kind := mlir.AffineSymbol
	if isInAffineOp(r.Block()) {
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
				x = variable(r.Size(index.Product(lists.Map(t.Factors, (*index.Atom).Expr))))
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
	return r.Add("affine.apply", mlir.Index, operands, lower.Attr("map", m))
}
