package eval

import (
	"math/bits"
	"slices"

	"github.com/satin/satin/internal/mlir"
)

// tosaNetworkOps holds the TOSA ops that slide windows, multiply matrices, resize or requantize.
var tosaNetworkOps = map[string]func(exec){
	"tosa.matmul":           tosaMatmul,
	"tosa.conv2d":           func(x exec) { x.tosaConv("conv_2d_nhwc_fhwc") },
	"tosa.conv3d":           func(x exec) { x.tosaConv("conv_3d_ndhwc_fdhwc") },
	"tosa.depthwise_conv2d": tosaDepthwise,
	"tosa.transpose_conv2d": transposeConv,
	"tosa.max_pool2d":       maxPool,
	"tosa.avg_pool2d":       avgPool,
	"tosa.rescale":          rescale,
	"tosa.resize":           resize,
	"tosa.table":            tosaElementwise(1, table),
	"tosa.apply_scale": tosaElementwise(3, func(x exec, t *mlir.Type) kernel {
		v, w, double := intWidth(t), intWidth(x.tensor(1).Elem), x.roundsTwice()
		return func(a, b, c Scalar) Scalar {
			if a.State == Undefined || b.State == Undefined || c.State == Undefined {
				return Scalar{}
			}
			return applyScale(v.signed(a.Bits), w.signed(b.Bits), int64(c.Bits), double)
		}
	}),
}

// factors returns the first two operands in a type. Integers lose their zero
// points, which are the last two operands.
func (x exec) factors(a *Tensor, elem *mlir.Type) (*Tensor, *Tensor) {
	if isFloat(a.Elem) {
		return x.cast(a, elem, false), x.cast(x.tensor(1), elem, false)
	}
	return x.centered(a, x.tensor(len(x.in)-2), elem), x.centered(x.tensor(1), x.tensor(len(x.in)-1), elem)
}

func tosaMatmul(x exec) {
	a, b := x.factors(x.tensor(0), x.resultElem())
	acc := x.allocResult([]int64{a.Shape[0], a.Shape[1], b.Shape[2]}).fill(exact(0))
	x.contract(a, b, acc, einsum("bmk", "bkn", "bmn"))
	x.give(acc)
}

func (x exec) accType() *mlir.Type {
	if t, ok := x.op.Attrs.Get("acc_type").(*mlir.Type); ok {
		return t
	}
	return x.resultElem()
}

// slide pads the input of a convolution or a pool. It also returns the batch
// size followed by how many windows fit along each spatial dimension.
func (x exec) slide(window []int64, padding Scalar) (padded *Tensor, shape []int64) {
	padded = x.padPairs(x.tensor(0), slices.Concat([]int64{0, 0}, x.ints("pad"), []int64{0, 0}), padding)
	strides, dilations := x.ints("stride"), x.ints("dilation")
	shape = []int64{padded.Shape[0]}
	for d, size := range window {
		if dilations != nil {
			size = (size-1)*dilations[d] + 1
		}
		x.atLeast(strides[d], 1, "stride")
		x.atLeast(padded.Shape[1+d], size, "padded size")
		shape = append(shape, (padded.Shape[1+d]-size)/strides[d]+1)
	}
	return padded, shape
}

// convolve adds the convolution that a linalg name describes to acc.
func (x exec) convolve(name string, padded, acc *Tensor) {
	maps, _ := windowed(name, x.ints("stride"), x.ints("dilation"))
	a, b := x.factors(padded, acc.Elem)
	x.contract(a, b, acc, maps)
}

// tosaConv starts each sum from the bias.
func (x exec) tosaConv(name string) {
	filter, elem := x.tensor(1).Shape, x.accType()
	padded, shape := x.slide(filter[1:len(filter)-1], x.tensor(3).At(0))
	acc := x.broadcasting(elem, identity, x.cast(x.tensor(2), elem, false), x.alloc(elem, append(shape, filter[0])))
	x.convolve(name, padded, acc)
	x.give(x.cast(acc, x.resultElem(), false))
}

// tosaDepthwise adds the bias last.
func tosaDepthwise(x exec) {
	filter, elem := x.tensor(1).Shape, x.resultElem()
	padded, shape := x.slide(filter[:2], x.tensor(3).At(0))
	acc := x.alloc(x.accType(), slices.Concat(shape, filter[2:])).fill(exact(0))
	x.convolve("depthwise_conv_2d_nhwc_hwcm", padded, acc)
	acc = x.cast(acc, elem, false).reshaped(append(shape, filter[2]*filter[3]))
	x.give(x.broadcasting(elem, x.arithmetic(elem, "addf", "addi"), x.cast(x.tensor(2), elem, false), acc))
}

// transposeConv follows MLIR's decomposition. With strides of 1 it is a convolution by the
// reversed filter, which starts from the bias. Otherwise each phase of the strides is one, and the bias comes last.
func transposeConv(x exec) {
	elem, strides, pads := x.accType(), x.ints("stride"), x.ints("out_pad")
	input, filter := x.factors(x.tensor(0), elem)
	unit := strides[0] == 1 && strides[1] == 1
	// The phases fill a tensor of shape full, which holds the result from origin on.
	shape := []int64{input.Shape[0], 0, 0, filter.Shape[0]}
	full, taps := slices.Clone(shape), slices.Clone(filter.Shape)
	var origin, low, high, slack [4]int64
	for d := 1; d <= 2; d++ {
		stride, before, after := strides[d-1], pads[2*d-2], pads[2*d-1]
		x.atLeast(stride, 1, "stride")
		shape[d] = (input.Shape[d]-1)*stride + filter.Shape[d] + before + after
		taps[d] = ceilDiv(filter.Shape[d], stride)
		slack[d] = taps[d]*stride - filter.Shape[d]
		low[d], high[d] = taps[d]-1, taps[d]-1
		if origin[d] = -before; unit {
			low[d], high[d], origin[d] = low[d]+max(before, 0), high[d]+max(after, 0), max(-before, 0)
		}
		full[d] = (low[d] + input.Shape[d] + high[d] - taps[d] + 1) * stride
	}
	input, filter = x.pad(input, low[:], high[:], exact(0)), x.pad(filter, make([]int64, 4), slack[:], exact(0))
	maps, _ := windowed("conv_2d_nhwc_fhwc", nil, nil)
	sums := x.alloc(elem, full)
	x.each(strides, func(_ int64, phase []int64) {
		acc := x.alloc(elem, []int64{full[0], full[1] / strides[0], full[2] / strides[1], full[3]}).fill(exact(0))
		if unit {
			acc = x.broadcasting(elem, identity, x.cast(x.tensor(2), elem, false), acc)
		}
		last := []int64{0, filter.Shape[1] - strides[0] + phase[0], filter.Shape[2] - strides[1] + phase[1], 0}
		x.contract(input, x.gather(x.window(filter, last, taps, []int64{1, -strides[0], -strides[1], 1}), taps), acc, maps)
		x.move(x.window(sums, []int64{0, phase[0], phase[1], 0}, acc.Shape, []int64{1, strides[0], strides[1], 1}), whole(acc), acc.Shape)
	})
	for d := range shape {
		low[d], high[d], origin[d] = max(-origin[d], 0), max(origin[d]+shape[d]-full[d], 0), max(origin[d], 0)
	}
	sums = x.pad(sums, low[:], high[:], exact(0))
	result := x.cast(x.gather(x.window(sums, origin[:], shape, nil), shape), x.resultElem(), false)
	if elem = result.Elem; !unit {
		result = x.broadcasting(elem, x.arithmetic(elem, "addf", "addi"), result, x.cast(x.tensor(2), elem, false))
	}
	x.give(result)
}

// pool folds each window in a type. The input is padded with the initial value.
func (x exec) pool(elem *mlir.Type, initial Scalar, combine kernel) *Tensor {
	window := x.ints("kernel")
	padded, shape := x.slide(window, initial)
	acc := x.alloc(elem, append(shape, padded.Shape[3])).fill(initial)
	maps, _ := windowed("pooling_nhwc_sum", x.ints("stride"), nil)
	operands := []*Tensor{x.cast(padded, elem, false), x.alloc(elem, window), acc}
	x.apply(func(in, _, out Scalar) Scalar { return combine(out, in, in) }, operands, maps)
	return acc
}

func maxPool(x exec) {
	if elem := x.resultElem(); isUnsigned(elem) {
		x.give(x.pool(elem, exact(0), intKernel("maxui", elem)))
	} else {
		x.give(x.pool(elem, lowest(elem), x.extremum("max", elem)))
	}
}

// avgPool divides each sum by the part of its window that is not padding.
func avgPool(x exec) {
	acc, elem := x.accType(), x.resultElem()
	sums := x.pool(acc, exact(0), x.linalgFunction("add", acc))
	window, strides, pads := x.ints("kernel"), x.ints("stride"), x.ints("pad")
	counts := x.alloc(mlir.Int(32), []int64{sums.Shape[1], sums.Shape[2], 1})
	x.each(counts.Shape, func(i int64, point []int64) {
		count := int64(1)
		for d, size := range window {
			before, after := point[d]*strides[d], (counts.Shape[d]-1-point[d])*strides[d]
			count *= max(1, size+min(0, before-pads[2*d])+min(0, after-pads[2*d+1]))
		}
		counts.Set(i, exact(uint64(count)))
	})
	if isFloat(acc) {
		x.give(x.cast(x.broadcasting(acc, x.floatKernel("divf", acc), sums, x.cast(counts, acc, false)), elem, false))
		return
	}
	v, w, zeroIn, zeroOut := intWidth(acc), intWidth(elem), x.tensor(1).ints()[0], x.tensor(2).ints()[0]
	x.give(x.broadcasting(elem, binary(func(total, count uint64) Scalar {
		k := int64(bits.Len64(count - 1))
		mean := applyScale(v.signed(total-count*uint64(zeroIn)), (1<<30+1)<<k/int64(count), 30+k, false)
		return w.saturate(int64(int32(mean.Bits) + int32(zeroOut)))
	}), sums, counts))
}

// applyScale returns value*multiplier / 2^shift as a rounded i32.
func applyScale(value, multiplier, shift int64, roundTwice bool) Scalar {
	if shift < 0 || shift > 63 {
		return Scalar{}
	}
	product := value*multiplier + int64(uint64(1)<<shift>>1)
	if roundTwice && shift > 31 {
		product += (value>>63 | 1) << 30
	}
	return width(32).wrap(product >> shift)
}

func (x exec) roundsTwice() bool { return enumAttr(x.op, "rounding_mode") == "DOUBLE_ROUND" }

func rescale(x exec) {
	from, to, scale := intWidth(x.tensor(0).Elem), intWidth(x.resultElem()), intWidth(x.tensor(1).Elem)
	unsignedIn, unsignedOut := x.int("input_unsigned") != 0, x.int("output_unsigned") != 0
	read := func(w width, b uint64, unsigned bool) int64 {
		if unsigned {
			return int64(b)
		}
		return w.signed(b)
	}
	zeroIn, zeroOut := read(from, defined(x.tensor(3).At(0)), unsignedIn), read(to, defined(x.tensor(4).At(0)), unsignedOut)
	lo, hi, double := to.lowest(), to.highest(), x.roundsTwice()
	if unsignedOut {
		lo, hi = 0, int64(to.mask())
	}
	perChannel := func(t *Tensor) *Tensor {
		if t.Len() == 1 {
			return t.reshaped(nil)
		}
		return t
	}
	x.give(x.broadcasting(x.resultElem(), func(a, multiplier, shift Scalar) Scalar {
		value := max(from, 32).signed(uint64(read(from, a.Bits, unsignedIn) - zeroIn))
		scaled := applyScale(value, scale.signed(multiplier.Bits), int64(shift.Bits), double)
		if slices.Contains([]State{a.State, multiplier.State, shift.State, scaled.State}, Undefined) {
			return Scalar{}
		}
		return to.wrap(min(max(int64(int32(scaled.Bits)+int32(zeroOut)), lo), hi))
	}, x.tensor(0), perChannel(x.tensor(1)), perChannel(x.tensor(2))))
}

// table looks up an i8, and interpolates for an i16.
func table(x exec, t *mlir.Type) kernel {
	entries, w := x.tensor(1).ints(), intWidth(t)
	entry := func(i int64) int64 {
		x.inBounds(i, int64(len(entries)))
		return entries[i]
	}
	return unary(func(a uint64) Scalar {
		i := w.signed(a) - w.lowest()
		if w == 8 {
			return w.wrap(entry(i))
		}
		base := entry(i >> 7)
		return width(32).wrap(base<<7 + (entry(i>>7+1)-base)*(i&127))
	})
}
