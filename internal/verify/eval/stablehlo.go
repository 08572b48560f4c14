package eval

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// A StableHLO op means what the reference interpreter computes. Where the
// specification leaves a result open, as for a division by 0, it means what XLA computes.

func init() {
	for _, family := range []map[string]func(exec){stablehloOps, stablehloCopies, stablehloSums} {
		maps.Copy(meanings, family)
	}
	for name := range stablehloKernels {
		meanings[name] = onNumbers(stablehloElementwise)
	}
	terminators["stablehlo.return"] = true
	for op, attrs := range stablehloAttrs {
		for attr := range strings.FieldsSeq(attrs) {
			knownAttrs[attr] += " stablehlo." + op
		}
	}
}

// stablehloAttrs has the attributes of each op.
var stablehloAttrs = map[string]string{
	"compare":          "comparison_direction compare_type",
	"iota":             "iota_dimension",
	"transpose":        "permutation",
	"broadcast":        "broadcast_sizes",
	"broadcast_in_dim": "broadcast_dimensions",
	"reverse":          "dimensions",
	"concatenate":      "dimension",
	"slice":            "start_indices limit_indices strides",
	"dynamic_slice":    "slice_sizes",
	"pad":              "edge_padding_low edge_padding_high interior_padding",
	"gather":           "dimension_numbers slice_sizes indices_are_sorted",
	"scatter":          "scatter_dimension_numbers indices_are_sorted unique_indices",
	"dot_general":      "dot_dimension_numbers precision_config",
	"reduce":           "dimensions",
	"reduce_window":    "window_dimensions window_strides base_dilations window_dilations padding",
	"convolution": "dimension_numbers feature_group_count batch_group_count precision_config " +
		"window_strides padding lhs_dilation rhs_dilation window_reversal",
}

var stablehloOps = map[string]func(exec){
	"stablehlo.constant": constant("value"),
	"stablehlo.iota": onNumbers(func(x exec) {
		t, k := x.allocResult(x.resultType().Shape), x.stablehloConvert(mlir.Int(64), x.resultElem())
		axis := x.int("iota_dimension")
		x.each(t.Shape, func(i int64, at []int64) { t.Set(i, k(exact(uint64(at[axis])), Scalar{}, Scalar{})) })
		x.give(t)
	}),
	"stablehlo.select": func(x exec) { x.give(x.pointwise(x.resultElem(), choose, x.tensors(0)...)) },
	"stablehlo.if":     func(x exec) { x.giveRegisters(x.region(1-int(defined(x.tensor(0).At(0))), nil)) },
	"stablehlo.case": func(x exec) {
		branch := x.tensor(0).ints()[0]
		if branch < 0 || branch >= int64(len(x.regions)) {
			branch = int64(len(x.regions) - 1)
		}
		x.giveRegisters(x.region(int(branch), nil))
	},
	"stablehlo.while": func(x exec) {
		carried := x.read(x.in)
		for defined(x.region(0, carried)[0].tensor.At(0)) != 0 {
			carried = x.region(1, carried)
		}
		x.giveRegisters(carried)
	},
}

// onNumbers leaves an op opaque if it computes on complex or quantized elements.
func onNumbers(run func(exec)) func(exec) {
	return func(x exec) {
		if slices.ContainsFunc(slices.Concat(x.op.Operands, x.op.Results), func(v *mlir.Value) bool { return ElemType(v.Type).Kind == mlir.OtherType }) {
			opaque(x)
		} else {
			run(x)
		}
	}
}

func stablehloElementwise(x exec) {
	k, operands := stablehloKernels[x.op.Name](x, x.tensor(0).Elem), x.tensors(0)
	if x.op.Name == "stablehlo.clamp" { // its bounds may be scalars
		x.give(x.broadcasting(x.resultElem(), k, operands...))
	} else {
		x.give(x.pointwise(x.resultElem(), k, operands...))
	}
}

// A kernelMaker returns the kernel of an op whose first operand has some type of element.
type kernelMaker func(x exec, t *mlir.Type) kernel

// byType names the op of arith or math for floats, signed integers, unsigned ones and booleans. The last name serves for the rest.
func byType(names ...string) kernelMaker {
	return func(x exec, t *mlir.Type) kernel {
		kind := slices.Index([]bool{isFloat(t), !lacksSign(t), t.Width > 1, true}, true)
		name := names[min(kind, len(names)-1)]
		return x.arithmetic(t, name, name)
	}
}

func lacksSign(t *mlir.Type) bool { return isUnsigned(t) || t.Width == 1 }

var (
	stablehloAdd      = byType("addf", "addi", "addi", "ori")
	stablehloMultiply = byType("mulf", "muli")
	stablehloMaximum  = byType("maximumf", "maxsi", "maxui")
	stablehloMinimum  = byType("minimumf", "minsi", "minui")
)

var stablehloKernels = map[string]kernelMaker{
	"stablehlo.add": stablehloAdd, "stablehlo.subtract": byType("subf", "subi"), "stablehlo.multiply": stablehloMultiply,
	"stablehlo.maximum": stablehloMaximum, "stablehlo.minimum": stablehloMinimum,
	"stablehlo.and": byType("andi"), "stablehlo.or": byType("ori"), "stablehlo.xor": byType("xori"), "stablehlo.not": complement,
	"stablehlo.abs": byType("absf", "absi"), "stablehlo.power": byType("powf", "ipowi"), "stablehlo.atan2": byType("atan2"),
	"stablehlo.ceil": byType("ceil"), "stablehlo.floor": byType("floor"), "stablehlo.is_finite": byType("isfinite"),
	"stablehlo.round_nearest_afz": byType("round"), "stablehlo.round_nearest_even": byType("roundeven"),
	"stablehlo.sqrt": byType("sqrt"), "stablehlo.rsqrt": byType("rsqrt"), "stablehlo.cbrt": byType("cbrt"),
	"stablehlo.exponential": byType("exp"), "stablehlo.exponential_minus_one": byType("expm1"), "stablehlo.logistic": sigmoid,
	"stablehlo.log": byType("log"), "stablehlo.log_plus_one": byType("log1p"),
	"stablehlo.sine": byType("sin"), "stablehlo.cosine": byType("cos"), "stablehlo.tan": byType("tan"), "stablehlo.tanh": byType("tanh"),
	"stablehlo.popcnt": byType("ctpop"), "stablehlo.count_leading_zeros": byType("ctlz"),

	"stablehlo.divide":    division(byType("divf", "divsi", "divui"), func(w width, _ Scalar) Scalar { return w.wrap(-1) }, func(a Scalar) Scalar { return a }),
	"stablehlo.remainder": division(byType("remf", "remsi", "remui"), func(_ width, a Scalar) Scalar { return a }, func(Scalar) Scalar { return exact(0) }),

	"stablehlo.shift_left":             shift(func(_ width, a, n uint64) int64 { return int64(a << n) }),
	"stablehlo.shift_right_logical":    shift(func(_ width, a, n uint64) int64 { return int64(a >> n) }),
	"stablehlo.shift_right_arithmetic": shift(func(w width, a, n uint64) int64 { return w.signed(a) >> n }),

	"stablehlo.compare": stablehloCompare,
	"stablehlo.convert": func(x exec, t *mlir.Type) kernel { return x.stablehloConvert(t, x.resultElem()) },
	"stablehlo.clamp": func(x exec, t *mlir.Type) kernel {
		raise, lower := stablehloMaximum(x, t), stablehloMinimum(x, t)
		return func(lo, a, hi Scalar) Scalar { return lower(raise(a, lo, a), hi, a) }
	},
	"stablehlo.negate": func(x exec, t *mlir.Type) kernel {
		if isFloat(t) {
			return x.floatKernel("negf", t)
		}
		return unary(func(a uint64) Scalar { return intWidth(t).wrap(-int64(a)) })
	},
	"stablehlo.sign": func(_ exec, t *mlir.Type) kernel {
		return unary(func(a uint64) Scalar {
			switch n := exact(a).Value(t); {
			case isInt(t):
				return Int(t, int64(min(max(n, -1), 1)))
			case n == 0 || math.IsNaN(n):
				return formatOf(t).round(n)
			default:
				return Float(t, math.Copysign(1, n))
			}
		})
	},
}

// division gives a division of integers a result for a divisor of 0, and for a quotient that overflows.
func division(usual kernelMaker, byZero func(w width, a Scalar) Scalar, overflows func(a Scalar) Scalar) kernelMaker {
	return func(x exec, t *mlir.Type) kernel {
		k, w := usual(x, t), widthOf(t)
		if isFloat(t) {
			return k
		}
		return binary(func(a, b uint64) Scalar {
			switch {
			case b == 0:
				return byZero(w, exact(a))
			case !lacksSign(t) && b == w.mask() && w.signed(a) == w.lowest():
				return overflows(exact(a))
			}
			return k(exact(a), exact(b), Scalar{})
		})
	}
}

func shift(f func(w width, a, n uint64) int64) kernelMaker {
	return func(_ exec, t *mlir.Type) kernel {
		w := intWidth(t)
		return binary(func(a, n uint64) Scalar { return w.wrap(f(w, a, n)) })
	}
}

func stablehloCompare(x exec, t *mlir.Type) kernel {
	outcomes := map[string]int{
		"EQ": equal, "NE": less | greater | unordered, "LT": less, "LE": less | equal, "GT": greater, "GE": greater | equal,
	}[mlir.StablehloCase(x.op.Attrs.Get("comparison_direction"))]
	if mlir.StablehloCase(x.op.Attrs.Get("compare_type")) != "TOTALORDER" {
		return compare(t, outcomes, lacksSign(t))
	}
	w, k := widthOf(t), compare(mlir.Int(t.Width), outcomes, false)
	rank := func(a Scalar) Scalar { // negative floats count down
		if a = bitcast(a, a, a); w.signed(a.Bits) < 0 {
			a.Bits ^= w.mask() >> 1
		}
		return a
	}
	return func(a, b, c Scalar) Scalar { return k(rank(a), rank(b), c) }
}

func (x exec) stablehloConvert(from, to *mlir.Type) kernel {
	if to.Width == 1 {
		differs := compare(from, less|greater|unordered, false)
		return func(a, _, c Scalar) Scalar { return differs(a, exact(0), c) }
	}
	return x.convert(from, to, lacksSign(from) || isFloat(from) && isUnsigned(to))
}
