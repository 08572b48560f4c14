package eval

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// indexNames gives the ops of the index dialect their names in arith.
var indexNames = map[string]string{
	"add": "addi", "sub": "subi", "mul": "muli", "and": "andi", "or": "ori", "xor": "xori",
	"divs": "divsi", "divu": "divui", "rems": "remsi", "remu": "remui",
	"ceildivs": "ceildivsi", "ceildivu": "ceildivui", "floordivs": "floordivsi",
	"maxs": "maxsi", "maxu": "maxui", "mins": "minsi", "minu": "minui",
	"shl": "shli", "shrs": "shrsi", "shru": "shrui", "casts": "index_cast", "castu": "index_castui",
}

var indexPredicates = []string{"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"}

// kernelsOf returns a kernel for each result of an op of arith, math or
// index, and nil for any other op.
func (u *fpu) kernelsOf(op *mlir.Op) []kernel {
	dialect, name, _ := strings.Cut(op.Name, ".")
	if dialect != "arith" && dialect != "math" && dialect != "index" || len(op.Operands) == 0 {
		return nil
	}
	from, to := ElemType(op.Operands[0].Type), ElemType(op.Results[0].Type)
	if dialect == "index" && name != "cmp" {
		name = indexNames[name]
	}
	var k kernel
	switch name {
	case "select":
		k = choose
	case "bitcast":
		k = bitcast
	case "extsi", "extf", "trunci", "truncf", "sitofp", "fptosi", "index_cast":
		if intAttr(op, "roundingmode") != 0 {
			return nil
		}
		k = u.convert(from, to, false)
	case "extui", "uitofp", "fptoui", "index_castui":
		k = u.convert(from, to, true)
	case "cmpf":
		k = compare(from, floatPredicates[intAttr(op, "predicate")], false)
	case "cmpi", "cmp":
		code := int(intAttr(op, "predicate"))
		if name == "cmp" {
			code = slices.Index(indexPredicates, enumAttr(op, "pred"))
		}
		k = compare(from, intPredicates[code], code >= 6)
	case "fpowi":
		f, w := formatOf(from), intWidth(ElemType(op.Operands[1].Type))
		k = binary(func(a, b uint64) Scalar {
			x := f.decode(a)
			return u.finish(f, f.round(math.Pow(x, float64(w.signed(b)))), x, 0, neverExact)
		})
	case "sincos":
		return []kernel{u.floatKernel("sin", from), u.floatKernel("cos", from)}
	case "addui_extended":
		w := intWidth(from)
		return []kernel{intKernel("addi", from), binary(func(a, b uint64) Scalar { return boolean((a+b)&w.mask() < a) })}
	case "mulsi_extended", "mului_extended":
		w := intWidth(from)
		return []kernel{intKernel("muli", from), binary(func(a, b uint64) Scalar {
			high := w.widened("muli", a, b, name == "mulsi_extended")
			return exact(high.Rsh(high, uint(w)).And(high, new(big.Int).SetUint64(w.mask())).Uint64())
		})}
	default:
		if isFloat(from) {
			k = u.floatKernel(name, from)
		} else {
			k = intKernel(name, from)
		}
	}
	if k == nil {
		return nil
	}
	return []kernel{withOverflowFlags(op, name, withFastMath(op, k))}
}

// widened returns the result of an integer op before it is wrapped.
func (w width) widened(name string, a, b uint64, signed bool) *big.Int {
	x, y := new(big.Int).SetUint64(a), new(big.Int).SetUint64(b)
	if signed {
		x.SetInt64(w.signed(a))
		y.SetInt64(w.signed(b))
	}
	switch name {
	case "addi":
		return x.Add(x, y)
	case "subi":
		return x.Sub(x, y)
	case "muli":
		return x.Mul(x, y)
	case "shli":
		return x.Lsh(x, uint(b))
	}
	return x
}

// withOverflowFlags makes a result undefined if it wraps where nsw or nuw says that it will not.
func withOverflowFlags(op *mlir.Op, name string, k kernel) kernel {
	flags := enumAttr(op, "overflowFlags")
	nsw, nuw := strings.Contains(flags, "nsw"), strings.Contains(flags, "nuw")
	if !nsw && !nuw {
		return k
	}
	from, to := intWidth(ElemType(op.Operands[0].Type)), intWidth(ElemType(op.Results[0].Type))
	return func(a, b, c Scalar) Scalar {
		r := k(a, b, c)
		if r.State == Undefined ||
			nsw && from.widened(name, a.Bits, b.Bits, true).Cmp(big.NewInt(to.signed(r.Bits))) != 0 ||
			nuw && from.widened(name, a.Bits, b.Bits, false).Cmp(new(big.Int).SetUint64(r.Bits)) != 0 {
			return Scalar{}
		}
		return r
	}
}

// withFastMath makes a result undefined if the op meets a value that nnan or
// ninf rules out. The other flags allow what a bit-exact rewrite never does.
func withFastMath(op *mlir.Op, k kernel) kernel {
	flags := enumAttr(op, "fastmath")
	nnan, ninf := flags == "fast" || strings.Contains(flags, "nnan"), flags == "fast" || strings.Contains(flags, "ninf")
	if !nnan && !ninf {
		return k
	}
	var of [4]*format // the operands, then the result
	for i, v := range op.Operands {
		of[i] = formats[ElemType(v.Type).Text]
	}
	of[3] = formats[ElemType(op.Results[0].Type).Text]
	return func(a, b, c Scalar) Scalar {
		r := k(a, b, c)
		for i, s := range [...]Scalar{a, b, c, r} {
			if f := of[i]; f != nil && (nnan && math.IsNaN(f.decode(s.Bits)) || ninf && math.IsInf(f.decode(s.Bits), 0)) {
				return Scalar{}
			}
		}
		return r
	}
}

// evalAffine evaluates an expression on the values of its dimensions and symbols.
func evalAffine(e *mlir.AffineExpr, dims, symbols []int64) int64 {
	switch e.Op {
	case mlir.AffineConst:
		return e.N
	case mlir.AffineDim:
		return dims[e.N]
	case mlir.AffineSymbol:
		return symbols[e.N]
	}
	a, b := evalAffine(e.X, dims, symbols), evalAffine(e.Y, dims, symbols)
	switch {
	case e.Op == mlir.AffineAdd:
		return a + b
	case e.Op == mlir.AffineMul:
		return a * b
	case b <= 0:
		failSize(b, 1, "division by %d", b)
	case e.Op == mlir.AffineFloorDiv:
		return floorDiv(a, b)
	case e.Op == mlir.AffineCeilDiv:
		return ceilDiv(a, b)
	}
	return a - floorDiv(a, b)*b
}

// affine runs affine.apply, min or max, which pick one of a map's results.
func affine(pick func([]int64) int64) func(exec) {
	return func(x exec) {
		for i := range x.in {
			if x.scalar(i).State == Undefined {
				x.giveScalar(Scalar{})
				return
			}
		}
		m, operands := x.op.Attrs.Get("map").(*mlir.AffineMap), x.indices(0)
		results := lists.Map(m.Results, func(e *mlir.AffineExpr) int64 { return evalAffine(e, operands[:m.Dims], operands[m.Dims:]) })
		x.giveScalar(exact(uint64(pick(results))))
	}
}

var indexOps = map[string]func(exec){
	"affine.apply": affine(slices.Min),
	"affine.min":   affine(slices.Min),
	"affine.max":   affine(slices.Max),
	"index.sizeof": func(x exec) { x.giveScalar(exact(64)) },
}
