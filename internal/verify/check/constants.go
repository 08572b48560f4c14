package check

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

const (
	// maxListed is the most elements of a tensor that are taken as constants.
	maxListed = 16
	// maxSolved is how many ops are undone on the way from a comparison to an input.
	maxSolved = 8
)

// A constant is a number at which a program may change its behaviour, as an
// integer and as a float.
type constant struct {
	n int64
	x float64
}

func integer(n int64) constant { return constant{n, float64(n)} }

func float(x float64) constant {
	if math.Abs(x) < 1<<62 {
		return constant{int64(x), x}
	}
	return constant{0, x}
}

func constantOf(s eval.Scalar, t *mlir.Type) constant {
	if isInteger(t) {
		return integer(mlir.Number{Type: t, Bits: s.Bits}.Int())
	}
	return float(s.Value(t))
}

// isOrdinary reports whether the planned inputs already surround a constant.
func (c constant) isOrdinary() bool {
	return math.IsNaN(c.x) || math.IsInf(c.x, 0) || c.x == 0 || math.Abs(c.x) == 1 || c.x == 2
}

// constants lists those of both functions and their callees. The ones that
// only one program has come first, and then the small ones, which are quick to try.
func (t *contest) constants() []constant {
	inA, inB := t.constantsOf(t.a, t.f), t.constantsOf(t.b, t.g)
	var lone, shared []constant
	for c := range inA {
		if inB[c] {
			shared = append(shared, c)
		} else {
			lone = append(lone, c)
		}
	}
	for c := range inB {
		if !inA[c] {
			lone = append(lone, c)
		}
	}
	slices.SortFunc(lone, bySize)
	slices.SortFunc(shared, bySize)
	return append(lone, shared...)
}

func bySize(c, d constant) int {
	return cmp.Or(cmp.Compare(math.Abs(c.x), math.Abs(d.x)), cmp.Compare(c.x, d.x), cmp.Compare(c.n, d.n))
}

// roots returns a function, or if it is nil, the ops outside all functions.
func (s *side) roots(fn *mlir.Op) []*mlir.Op {
	if fn == nil {
		return outside(s.file.Body)
	}
	return []*mlir.Op{fn}
}

func (t *contest) constantsOf(s *side, fn *mlir.Op) constantSet {
	found := constantSet{}
	s.reach(s.roots(fn), func(op *mlir.Op) {
		if op.Opaque {
			return
		}
		found.addValues(op)
		if t.sized {
			found.addSizes(op)
		}
	})
	return found
}

type constantSet map[constant]bool

func (set constantSet) add(list ...constant) {
	for _, c := range list {
		if !c.isOrdinary() {
			set[c] = true
		}
	}
}

// addValues adds the numbers that an op holds, compares with, or cannot convert.
func (set constantSet) addValues(op *mlir.Op) {
	for _, name := range []string{"value", "values", "initial_value", "min_val", "max_val"} {
		set.add(numbers(op.Attrs.Get(name))...)
	}
	switch op.Name {
	case "arith.cmpi", "arith.cmpf", "index.cmp", "tosa.equal", "tosa.greater", "tosa.greater_equal":
		for i, v := range op.Operands {
			if c, ok := valueOf(op.Operands[1-i]); ok {
				set.solve(v, c, maxSolved)
			}
		}
	case "arith.trunci", "arith.index_cast", "arith.index_castui", "index.casts", "index.castu", "arith.fptosi", "arith.fptoui":
		if width := eval.ElemType(op.Results[0].Type).Width; 0 < width && width < 63 {
			set.add(integer(1<<(width-1)), integer(1<<width))
		}
	case "arith.sitofp", "arith.uitofp":
		set.add(integer(largestExact[eval.ElemType(op.Results[0].Type).Text]))
	}
}

// largestExact gives the integer up to which a float type holds them all.
var largestExact = map[string]int64{"bf16": 1 << 8, "f16": 1 << 11, "f32": 1 << 24, "f64": 1 << 53}

// addSizes adds the static sizes, positions and steps of an op.
func (set constantSet) addSizes(op *mlir.Op) {
	var sizes []int64
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if v.Type != nil {
			sizes = append(sizes, v.Type.Shape...)
		}
	}
	for _, attr := range op.Attrs {
		if list, ok := attr.Value.(mlir.IntArray); ok && strings.HasPrefix(attr.Name, "static") {
			sizes = append(sizes, list.Values...)
		} else {
			set.addAffine(attr.Value)
		}
	}
	for _, n := range sizes {
		if n != mlir.Dynamic {
			set.add(integer(n))
		}
	}
}

func (set constantSet) addAffine(attr mlir.Attr) {
	switch attr := attr.(type) {
	case mlir.Array:
		for _, item := range attr {
			set.addAffine(item)
		}
	case *mlir.AffineMap:
		for pending := slices.Clone(attr.Results); len(pending) > 0; pending = pending[1:] {
			if e := pending[0]; e.Op == mlir.AffineConst {
				set.add(integer(max(e.N, -e.N)))
			} else if e.X != nil {
				pending = append(pending, e.X, e.Y)
			}
		}
	}
}

// solve adds the numbers from which the ops that lead to v would compute want.
// It need not be exact, as a wrong guess is only one more input.
func (set constantSet) solve(v *mlir.Value, want constant, depth int) {
	set.add(want)
	op := v.Def
	if depth == 0 || op == nil || op.Opaque || len(op.Operands) == 0 {
		return
	}
	if len(op.Operands) == 1 { // a cast, mostly
		if op.Name == "arith.negf" {
			want = float(-want.x)
		} else if op.Name == "arith.bitcast" && isInteger(eval.ElemType(v.Type)) {
			from := eval.ElemType(op.Operands[0].Type)
			want = constantOf(eval.Int(from, want.n), from)
		}
		set.solve(op.Operands[0], want, depth-1)
		return
	}
	for i, operand := range op.Operands[:2] {
		if k, ok := valueOf(op.Operands[1-i]); ok {
			set.solve(operand, undo(op.Name, want, k, i == 1), depth-1)
		}
	}
}

// undo returns the operand that gives a result, when the other operand is k.
func undo(op string, result, k constant, second bool) constant {
	_, name, _ := strings.Cut(op, ".")
	switch is := func(stem string) bool { return strings.Contains(name, stem) }; {
	case is("add"):
		return constant{result.n - k.n, result.x - k.x}
	case is("sub") && second:
		return constant{k.n - result.n, k.x - result.x}
	case is("sub"):
		return constant{result.n + k.n, result.x + k.x}
	case is("mul"):
		return float(result.x / k.x)
	case is("div"):
		return constant{result.n * k.n, result.x * k.x}
	case is("rem"):
		return integer(result.n + k.n)
	case is("xor"):
		return integer(result.n ^ k.n)
	case is("shl"):
		return integer(result.n >> uint64(k.n))
	case is("shr"):
		return integer(result.n << uint64(k.n))
	}
	return result
}

// valueOf returns the one number that a value holds, if a constant op defines it.
func valueOf(v *mlir.Value) (constant, bool) {
	if v.Def != nil {
		if list := numbers(cmp.Or(v.Def.Attrs.Get("value"), v.Def.Attrs.Get("values"))); len(list) == 1 {
			return list[0], true
		}
	}
	return constant{}, false
}

// numbers returns what a scalar, a splat or a short list holds.
func numbers(attr mlir.Attr) (list []constant) {
	switch attr := attr.(type) {
	case mlir.Number:
		return []constant{constantOf(eval.Scalar{Bits: attr.Bits}, attr.Type)}
	case *mlir.Elements:
		if attr.Splat {
			attr = &mlir.Elements{Type: mlir.Tensor(nil, attr.Type.Elem), Load: attr.Load}
		}
		if attr.Load == nil || eval.Count(attr.Type.Shape) > maxListed {
			return nil
		}
		t := eval.Load(attr)
		for i := range t.Len() {
			list = append(list, constantOf(t.At(i), t.Elem))
		}
	}
	return list
}
