package dense

import "math"

// A Func is a scalar operation of up to three operands. It returns false
// where its result is undefined.
type Func func(a, b, c uint64) (uint64, bool)

// Operation returns the meaning of an arith or math op whose first operand has
// the type in, or nil unless IEEE 754 or two's complement define it exactly.
// The predicate is that of a comparison.
func Operation(name string, predicate int64, in, out Number) Func {
	switch {
	case name == "arith.select":
		return func(a, b, c uint64) (uint64, bool) { return choose(a != 0, b, c), true }
	case name == "arith.bitcast":
		return unary(func(a uint64) uint64 { return a })
	case in.format != integer:
		return floatOperation(name, predicate, in, out)
	case out.format != integer:
		return intToFloat(name, in, out)
	}
	f := intOperation(name, predicate, in)
	if f == nil {
		return nil
	}
	return func(a, b, c uint64) (uint64, bool) {
		x, ok := f(a, b, c)
		return out.wrap(x), ok
	}
}

func choose(condition bool, a, b uint64) uint64 {
	if condition {
		return a
	}
	return b
}

func unary(f func(a uint64) uint64) Func {
	return func(a, _, _ uint64) (uint64, bool) { return f(a), true }
}

func total(f func(a, b uint64) uint64) Func {
	return func(a, b, _ uint64) (uint64, bool) { return f(a, b), true }
}

func intOperation(name string, predicate int64, t Number) Func {
	signed := func(f func(a, b int64) int64) Func {
		return total(func(a, b uint64) uint64 { return uint64(f(t.signed(a), t.signed(b))) })
	}
	where := func(defined func(a, b uint64) bool, f Func) Func {
		return func(a, b, c uint64) (uint64, bool) {
			if !defined(a, b) {
				return 0, false
			}
			return f(a, b, c)
		}
	}
	nonZero := func(_, b uint64) bool { return b != 0 }
	divisible := func(a, b uint64) bool { return b != 0 && (a != t.signBit() || t.signed(b) != -1) }
	shiftable := func(_, b uint64) bool { return b < uint64(t.bits) }
	switch name {
	case "arith.addi":
		return total(func(a, b uint64) uint64 { return a + b })
	case "arith.subi":
		return total(func(a, b uint64) uint64 { return a - b })
	case "arith.muli":
		return total(func(a, b uint64) uint64 { return a * b })
	case "arith.andi":
		return total(func(a, b uint64) uint64 { return a & b })
	case "arith.ori":
		return total(func(a, b uint64) uint64 { return a | b })
	case "arith.xori":
		return total(func(a, b uint64) uint64 { return a ^ b })
	case "arith.maxui":
		return total(func(a, b uint64) uint64 { return max(a, b) })
	case "arith.minui":
		return total(func(a, b uint64) uint64 { return min(a, b) })
	case "arith.maxsi":
		return signed(func(a, b int64) int64 { return max(a, b) })
	case "arith.minsi":
		return signed(func(a, b int64) int64 { return min(a, b) })
	case "math.absi":
		return signed(func(a, _ int64) int64 { return max(a, -a) })
	case "arith.divui":
		return where(nonZero, total(func(a, b uint64) uint64 { return a / b }))
	case "arith.remui":
		return where(nonZero, total(func(a, b uint64) uint64 { return a % b }))
	case "arith.divsi":
		return where(divisible, signed(func(a, b int64) int64 { return a / b }))
	case "arith.remsi":
		return where(divisible, signed(func(a, b int64) int64 { return a % b }))
	case "arith.shli":
		return where(shiftable, total(func(a, b uint64) uint64 { return a << b }))
	case "arith.shrui":
		return where(shiftable, total(func(a, b uint64) uint64 { return a >> b }))
	case "arith.shrsi":
		return where(shiftable, total(func(a, b uint64) uint64 { return uint64(t.signed(a) >> b) }))
	case "arith.extsi", "arith.index_cast":
		return signed(func(a, _ int64) int64 { return a })
	case "arith.extui", "arith.index_castui", "arith.trunci":
		return unary(func(a uint64) uint64 { return a })
	case "arith.cmpi":
		// eq, ne, then lt, le, gt and ge, signed and unsigned.
		accepted := []ordering{equal, less | greater, less, less | equal, greater, greater | equal, less, less | equal, greater, greater | equal}[predicate]
		return total(func(a, b uint64) uint64 {
			if predicate < 6 {
				return accepted.has(order(t.signed(a), t.signed(b)))
			}
			return accepted.has(order(a, b))
		})
	}
	return nil
}

// An ordering is a set of ways in which two numbers can compare.
type ordering uint8

const (
	less ordering = 1 << iota
	equal
	greater
	unordered
)

func (o ordering) has(p ordering) uint64 { return choose(o&p != 0, 1, 0) }

func order[N int64 | uint64 | float64](a, b N) ordering {
	switch {
	case a < b:
		return less
	case a == b:
		return equal
	case a > b:
		return greater
	}
	return unordered
}

func floatOperation(name string, predicate int64, t, out Number) Func {
	rounded := func(f func(a, b float64) float64) Func {
		return total(func(a, b uint64) uint64 { return out.Round(f(t.decode(a), t.decode(b))) })
	}
	single := func(f func(float64) float64) Func { return rounded(func(a, _ float64) float64 { return f(a) }) }
	truncate := func(lo, hi float64, convert func(float64) uint64) Func {
		return func(a, _, _ uint64) (uint64, bool) {
			if x := math.Trunc(t.decode(a)); lo <= x && x < hi {
				return out.wrap(convert(x)), true
			}
			return 0, false
		}
	}
	switch name {
	case "arith.addf":
		return rounded(func(a, b float64) float64 { return a + b })
	case "arith.subf":
		return rounded(func(a, b float64) float64 { return a - b })
	case "arith.mulf":
		return rounded(func(a, b float64) float64 { return a * b })
	case "arith.divf":
		return rounded(func(a, b float64) float64 { return a / b })
	case "arith.maximumf":
		return rounded(func(a, b float64) float64 { return max(a, b) })
	case "arith.minimumf":
		return rounded(func(a, b float64) float64 { return min(a, b) })
	case "arith.negf":
		return unary(func(a uint64) uint64 { return a ^ t.signBit() })
	case "math.absf":
		return unary(func(a uint64) uint64 { return a &^ t.signBit() })
	case "math.sqrt":
		return single(math.Sqrt)
	case "math.floor":
		return single(math.Floor)
	case "math.ceil":
		return single(math.Ceil)
	case "math.trunc":
		return single(math.Trunc)
	case "math.round":
		return single(math.Round)
	case "math.roundeven":
		return single(math.RoundToEven)
	case "arith.extf", "arith.truncf":
		if t == F64 && out.bits < 32 {
			return nil // back ends differ on whether it rounds once or twice
		}
		return single(func(a float64) float64 { return a })
	case "arith.fptosi":
		limit := math.Ldexp(1, out.bits-1)
		return truncate(-limit, limit, func(x float64) uint64 { return uint64(int64(x)) })
	case "arith.fptoui":
		return truncate(0, math.Ldexp(1, out.bits), func(x float64) uint64 { return uint64(x) })
	case "arith.cmpf":
		// false, oeq, ogt, oge, olt, ole, one, ord, then the same but unordered too, uno and true.
		ordered := []ordering{0, equal, greater, greater | equal, less, less | equal, less | greater, less | equal | greater}
		accepted := ordered[predicate%8]
		if predicate >= 8 {
			accepted = unordered | ordered[[]int{1, 2, 3, 4, 5, 6, 0, 7}[predicate-8]]
		}
		return total(func(a, b uint64) uint64 { return accepted.has(order(t.decode(a), t.decode(b))) })
	}
	return nil
}

func intToFloat(name string, t, out Number) Func {
	switch {
	case out == BF16 && t.bits > 24:
		return nil // it would round twice
	case name == "arith.sitofp" && out == F64:
		return unary(func(a uint64) uint64 { return out.Round(float64(t.signed(a))) })
	case name == "arith.sitofp":
		return unary(func(a uint64) uint64 { return out.Round(float64(float32(t.signed(a)))) })
	case name == "arith.uitofp" && out == F64:
		return unary(func(a uint64) uint64 { return out.Round(float64(a)) })
	case name == "arith.uitofp":
		return unary(func(a uint64) uint64 { return out.Round(float64(float32(a))) })
	}
	return nil
}
