package eval

import (
	"math"
	"math/bits"
	"slices"

	"github.com/satin/satin/internal/mlir"
)

// A TOSA op means what MLIR 22 lowers it to, where that differs from the
// specification: a maximum starts from the lowest finite value, for one.
var tosaOps = map[string]func(exec){
	"tosa.add":                 tosaArithmetic("addf", "addi"),
	"tosa.sub":                 tosaArithmetic("subf", "subi"),
	"tosa.abs":                 tosaArithmetic("absf", "absi"),
	"tosa.pow":                 tosaArithmetic("powf", ""),
	"tosa.ceil":                tosaArithmetic("ceil", ""),
	"tosa.floor":               tosaArithmetic("floor", ""),
	"tosa.exp":                 tosaArithmetic("exp", ""),
	"tosa.log":                 tosaArithmetic("log", ""),
	"tosa.sin":                 tosaArithmetic("sin", ""),
	"tosa.cos":                 tosaArithmetic("cos", ""),
	"tosa.tanh":                tosaArithmetic("tanh", ""),
	"tosa.erf":                 tosaArithmetic("erf", ""),
	"tosa.rsqrt":               tosaArithmetic("rsqrt", ""),
	"tosa.intdiv":              tosaArithmetic("", "divsi"),
	"tosa.clz":                 tosaArithmetic("", "ctlz"),
	"tosa.bitwise_and":         tosaArithmetic("", "andi"),
	"tosa.bitwise_or":          tosaArithmetic("", "ori"),
	"tosa.bitwise_xor":         tosaArithmetic("", "xori"),
	"tosa.logical_and":         tosaArithmetic("", "andi"),
	"tosa.logical_or":          tosaArithmetic("", "ori"),
	"tosa.logical_xor":         tosaArithmetic("", "xori"),
	"tosa.logical_left_shift":  tosaArithmetic("", "shli"),
	"tosa.logical_right_shift": tosaArithmetic("", "shrui"),

	"tosa.arithmetic_right_shift": tosaElementwise(2, roundingShift),
	"tosa.bitwise_not":            tosaElementwise(1, complement),
	"tosa.logical_not":            tosaElementwise(1, complement),
	"tosa.negate":                 tosaElementwise(1, negate),
	"tosa.mul":                    tosaElementwise(2, multiply),
	"tosa.sigmoid":                tosaElementwise(1, sigmoid),
	"tosa.clamp":                  tosaElementwise(1, clamp),
	"tosa.cast":                   tosaElementwise(1, func(x exec, t *mlir.Type) kernel { return x.tosaCast(t, x.resultElem()) }),
	"tosa.reciprocal":             tosaElementwise(1, func(x exec, t *mlir.Type) kernel { return x.linalgFunction("reciprocal", t) }),
	"tosa.maximum":                tosaElementwise(2, func(x exec, t *mlir.Type) kernel { return x.extremum("max", t) }),
	"tosa.minimum":                tosaElementwise(2, func(x exec, t *mlir.Type) kernel { return x.extremum("min", t) }),
	"tosa.equal":                  tosaCompare(equal),
	"tosa.greater":                tosaCompare(greater),
	"tosa.greater_equal":          tosaCompare(greater | equal),
	"tosa.select":                 tosaElementwise(3, func(exec, *mlir.Type) kernel { return choose }),

	"tosa.reduce_sum":     tosaSum,
	"tosa.reduce_product": tosaReduce(func(x exec, t *mlir.Type) (Scalar, kernel) { return one(t), x.linalgFunction("mul", t) }),
	"tosa.reduce_all":     tosaReduce(func(_ exec, t *mlir.Type) (Scalar, kernel) { return exact(1), intKernel("andi", t) }),
	"tosa.reduce_any":     tosaReduce(func(_ exec, t *mlir.Type) (Scalar, kernel) { return exact(0), intKernel("ori", t) }),
	"tosa.reduce_max":     func(x exec) { x.reduceExtremum("max", lowest(x.resultElem())) },
	"tosa.reduce_min":     func(x exec) { x.reduceExtremum("min", highest(x.resultElem())) },
	"tosa.argmax":         argmax,

	"tosa.identity":  func(x exec) { x.give(x.tensor(0)) },
	"tosa.concat":    func(x exec) { x.give(x.concat(x.tensors(0), x.int("axis"))) },
	"tosa.transpose": func(x exec) { x.give(x.transpose(x.tensor(0), x.ints("perms"))) },
	"tosa.pad":       func(x exec) { x.give(x.padPairs(x.tensor(0), x.tensor(1).ints(), x.tensor(2).At(0))) },
	"tosa.reshape":   tosaReshape,
	"tosa.slice":     tosaSlice,
	"tosa.reverse":   reverse,
	"tosa.tile":      tile,
	"tosa.gather":    tosaGather,
	"tosa.scatter":   tosaScatter,

	"tosa.add_shape":        tosaArithmetic("", "addi"),
	"tosa.sub_shape":        tosaArithmetic("", "subi"),
	"tosa.mul_shape":        tosaArithmetic("", "muli"),
	"tosa.div_ceil_shape":   tosaArithmetic("", "ceildivsi"),
	"tosa.div_floor_shape":  tosaArithmetic("", "floordivsi"),
	"tosa.mod_shape":        tosaArithmetic("", "remsi"),
	"tosa.max_shape":        tosaArithmetic("", "maxsi"),
	"tosa.min_shape":        tosaArithmetic("", "minsi"),
	"tosa.exp2_shape":       tosaShapeFunction(0, func(n uint64) int { return 1 << n }),
	"tosa.log2_ceil_shape":  tosaShapeFunction(1, func(n uint64) int { return bits.Len64(n - 1) }),
	"tosa.log2_floor_shape": tosaShapeFunction(1, func(n uint64) int { return bits.Len64(n) - 1 }),
	"tosa.concat_shape":     func(x exec) { x.give(x.concat(x.tensors(0), 0)) },
	"tosa.slice_shape":      tosaSlice,
	"tosa.dim": func(x exec) {
		shape := x.tensor(0).Shape
		x.inBounds(x.int("axis"), int64(len(shape)))
		x.give(x.allocResult([]int64{1}).fill(exact(uint64(shape[x.int("axis")]))))
	},

	"tosa.cond_if": func(x exec) { x.giveRegisters(x.region(1-int(defined(x.tensor(0).At(0))), x.read(x.in[1:]))) },
	"tosa.while_loop": func(x exec) {
		carried := x.read(x.in)
		for defined(x.region(0, carried)[0].tensor.At(0)) != 0 {
			carried = x.region(1, carried)
		}
		x.giveRegisters(carried)
	},
}

// tosaElementwise runs the kernel that is made for the element type on the first operands.
func tosaElementwise(operands int, kernelFor func(x exec, t *mlir.Type) kernel) func(exec) {
	return func(x exec) {
		x.give(x.broadcasting(x.resultElem(), kernelFor(x, x.tensor(0).Elem), x.tensors(0)[:operands]...))
	}
}

func tosaArithmetic(floatName, intName string) func(exec) {
	return func(x exec) {
		x.give(x.broadcasting(x.resultElem(), x.arithmetic(x.tensor(0).Elem, floatName, intName), x.tensors(0)...))
	}
}

func tosaCompare(outcomes int) func(exec) {
	return tosaElementwise(2, func(_ exec, t *mlir.Type) kernel { return compare(t, outcomes, false) })
}

func tosaShapeFunction(least int64, f func(uint64) int) func(exec) {
	return tosaElementwise(1, func(x exec, _ *mlir.Type) kernel {
		return unary(func(n uint64) Scalar {
			x.atLeast(int64(n), least, "size")
			return exact(uint64(f(n)))
		})
	})
}

func one(t *mlir.Type) Scalar {
	if isFloat(t) {
		return Float(t, 1)
	}
	return exact(1)
}

// highest returns the largest finite value of a type.
func highest(t *mlir.Type) Scalar {
	if isFloat(t) {
		return exact(formatOf(t).largest())
	}
	return Int(t, intWidth(t).highest())
}

// lowest returns the most negative finite value of a type.
func lowest(t *mlir.Type) Scalar {
	if isFloat(t) {
		return exact(formatOf(t).largest() | formatOf(t).sign())
	}
	return Int(t, intWidth(t).lowest())
}

func complement(_ exec, t *mlir.Type) kernel {
	w := intWidth(t)
	return unary(func(a uint64) Scalar { return exact(a ^ w.mask()) })
}

func roundingShift(x exec, t *mlir.Type) kernel {
	shift, w := intKernel("shrsi", t), intWidth(t)
	if x.int("round") == 0 {
		return shift
	}
	return func(a, b, c Scalar) Scalar {
		r := shift(a, b, c)
		if r.State == Undefined || b.Bits == 0 {
			return r
		}
		return w.wrap(int64(r.Bits + a.Bits>>(b.Bits-1)&1))
	}
}

func negate(x exec, t *mlir.Type) kernel {
	if isFloat(t) {
		return x.floatKernel("negf", t)
	}
	w, zero := intWidth(t), x.tensor(1).ints()[0]+x.tensor(2).ints()[0]
	return unary(func(a uint64) Scalar { return w.saturate(zero - w.signed(a)) })
}

func multiply(x exec, t *mlir.Type) kernel {
	if isFloat(t) {
		return x.floatKernel("mulf", t)
	}
	from, to, shift := intWidth(t), intWidth(x.resultElem()), x.tensor(2).ints()[0]
	return binary(func(a, b uint64) Scalar {
		if shift == 0 {
			return to.wrap(from.signed(a) * from.signed(b))
		}
		return applyScale(from.signed(a), from.signed(b), shift, false)
	})
}

func sigmoid(x exec, t *mlir.Type) kernel {
	neg, exp, add, div := x.floatKernel("negf", t), x.floatKernel("exp", t), x.floatKernel("addf", t), x.floatKernel("divf", t)
	unit := one(t)
	return func(a, _, _ Scalar) Scalar { return div(unit, add(exp(neg(a, a, a), a, a), unit, a), a) }
}

func (x exec) ignoresNaN(t *mlir.Type) bool {
	return isFloat(t) && enumAttr(x.op, "nan_mode") == "IGNORE"
}

// extremum returns the kernel of "max" or "min" in the op's NaN mode.
func (x exec) extremum(name string, t *mlir.Type) kernel {
	k := x.linalgFunction(name, t)
	if !x.ignoresNaN(t) {
		return k
	}
	isNaN := x.floatKernel("isnan", t)
	return func(a, b, c Scalar) Scalar { return choose(isNaN(b, c, c), a, choose(isNaN(a, c, c), b, k(a, b, c))) }
}

func clamp(x exec, t *mlir.Type) kernel {
	bound := func(name string) Scalar { return exact(x.op.Attrs.Get(name).(mlir.Number).Bits) }
	lo, hi, suffix := bound("min_val"), bound("max_val"), ""
	if isUnsigned(t) {
		suffix = "_unsigned"
	}
	lower, raise, ignore := x.linalgFunction("min"+suffix, t), x.linalgFunction("max"+suffix, t), x.ignoresNaN(t)
	return func(a, _, _ Scalar) Scalar {
		if ignore && a.IsNaN(t) {
			return lo
		}
		return raise(lower(a, hi, a), lo, a)
	}
}

// tosaCast rounds a float to the nearest integer and saturates it.
func (u *fpu) tosaCast(from, to *mlir.Type) kernel {
	switch {
	case to.Text == "i1":
		nonzero := compare(from, less|greater|unordered, false)
		return func(a, _, _ Scalar) Scalar { return nonzero(a, exact(0), a) }
	case isFloat(from) && !isFloat(to):
		f, w := formatOf(from), intWidth(to)
		return unary(func(a uint64) Scalar {
			switch x := math.RoundToEven(f.decode(a)); {
			case math.IsNaN(x):
				return Scalar{}
			case x >= power2(int(w)-1):
				return w.wrap(w.highest())
			default:
				return w.wrap(int64(max(x, -power2(int(w)-1))))
			}
		})
	}
	return u.convert(from, to, from.Text == "i1" || isUnsigned(from) && isFloat(to))
}

func tosaReduce(with func(x exec, t *mlir.Type) (initial Scalar, k kernel)) func(exec) {
	return func(x exec) {
		initial, k := with(x, x.resultElem())
		x.give(x.reduce(x.tensor(0), x.int("axis"), initial, k))
	}
}

// tosaSum adds bf16 in f32, and any other type in itself.
func tosaSum(x exec) {
	t := x.tensor(0)
	if t.Elem.Text == "bf16" {
		t = x.cast(t, f32Type, false)
	}
	x.give(x.cast(x.reduce(t, x.int("axis"), exact(0), x.arithmetic(t.Elem, "addf", "addi")), x.resultElem(), false))
}

func (x exec) reduceExtremum(name string, initial Scalar) {
	t, axis := x.tensor(0), x.int("axis")
	result := x.reduce(t, axis, initial, x.extremum(name, t.Elem))
	if x.ignoresNaN(t.Elem) {
		nans := x.pointwise(mlir.Int(1), x.floatKernel("isnan", t.Elem), t)
		onlyNaNs := x.reduce(nans, axis, exact(1), intKernel("andi", nans.Elem))
		result = x.pointwise(t.Elem, choose, onlyNaNs, scalarTensor(t.Elem, formatOf(t.Elem).round(math.NaN())), result)
	}
	x.give(result)
}

// argmax finds the first maximum, or unless it ignores them, the first NaN.
func argmax(x exec) {
	t, axis := x.tensor(0), x.int("axis")
	shape := slices.Delete(slices.Clone(t.Shape), int(axis), int(axis)+1)
	result, best := x.allocResult(shape).fill(exact(0)), x.alloc(t.Elem, shape).fill(lowest(t.Elem))
	beats := compare(t.Elem, greater|unordered, false)
	if x.ignoresNaN(t.Elem) {
		beats = compare(t.Elem, greater, false)
	}
	reduced := view{result, 0, slices.Insert(whole(result).strides, int(axis), 0)}
	x.points(t.Shape, []view{whole(t), reduced}, func(point, offsets []int64) {
		if in, i := t.At(offsets[0]), offsets[1]; !best.At(i).IsNaN(t.Elem) {
			wins := beats(in, best.At(i), in)
			best.Set(i, choose(wins, in, best.At(i)))
			result.Set(i, choose(wins, Int(result.Elem, point[axis]), result.At(i)))
		}
	})
	x.give(result)
}

// padPairs pads by a list of low and high amounts in turn.
func (m *machine) padPairs(t *Tensor, amounts []int64, value Scalar) *Tensor {
	var low, high []int64
	for pair := range slices.Chunk(amounts, 2) {
		low, high = append(low, pair[0]), append(high, pair[1])
	}
	return m.pad(t, low, high, value)
}

// tosaReshape takes a size of -1 from the result type, or else infers it.
func tosaReshape(x exec) {
	t, shape := x.tensor(0), x.tensor(1).ints()
	if d := slices.Index(shape, -1); d >= 0 {
		shape[d] = 1
		if stated := x.resultType().Shape; d < len(stated) && stated[d] != mlir.Dynamic {
			shape[d] = stated[d]
		} else {
			x.atLeast(Count(shape), 1, "the product of the other sizes")
			shape[d] = ceilDiv(t.Len(), Count(shape))
		}
	}
	x.give(x.reshape(t, shape))
}

// tosaSlice reads a size of -1 as all that remains.
func tosaSlice(x exec) {
	t, origin, box := x.tensor(0), x.tensor(1).ints(), x.tensor(2).ints()
	for d, size := range box {
		if size == -1 {
			box[d] = t.Shape[d] - origin[d]
		}
	}
	x.give(x.gather(x.window(t, origin, box, nil), box))
}

func reverse(x exec) {
	v, axis := whole(x.tensor(0)), x.int("axis")
	v.base = (v.Shape[axis] - 1) * v.strides[axis]
	v.strides[axis] *= -1
	x.give(x.gather(v, v.Shape))
}

func tile(x exec) {
	t := whole(x.tensor(0))
	var box, strides, shape []int64
	for d, times := range x.tensor(1).ints() {
		if stated := x.resultType().Shape; times == -1 && d < len(stated) && stated[d] != mlir.Dynamic && t.Shape[d] > 0 {
			times = stated[d] / t.Shape[d]
		}
		box, strides = append(box, times, t.Shape[d]), append(strides, 0, t.strides[d])
		shape = append(shape, times*t.Shape[d])
	}
	x.give(x.gather(view{t.Tensor, 0, strides}, box).reshaped(shape))
}

// pairRows visits each row of picked, shaped [N, W, C], with the row of
// table, shaped [N, K, C], that indices names for it.
func (m *machine) pairRows(table, indices, picked *Tensor, visit func(inTable, inPicked view, row []int64)) {
	batches, width, row := table.Shape[0], indices.Shape[1], table.Shape[2:]
	m.sameSize(indices.Shape[0], batches, "size")
	m.sameShape(picked.Shape, []int64{batches, width, row[0]})
	unit := []int64{1}
	for i, k := range indices.ints() {
		m.inBounds(k, table.Shape[1])
		visit(view{table, (int64(i)/width*table.Shape[1] + k) * row[0], unit}, view{picked, int64(i) * row[0], unit}, row)
	}
}

func tosaGather(x exec) {
	table, indices := x.tensor(0), x.tensor(1)
	result := x.allocResult([]int64{table.Shape[0], indices.Shape[1], table.Shape[2]})
	x.pairRows(table, indices, result, func(from, to view, row []int64) { x.move(to, from, row) })
	x.give(result)
}

func tosaScatter(x exec) {
	result := x.clone(x.tensor(0))
	x.pairRows(result, x.tensor(1), x.tensor(2), x.move)
	x.give(result)
}
