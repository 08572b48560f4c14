package eval

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// stablehloSums are the products and reductions of StableHLO.
var stablehloSums = map[string]func(exec){
	"stablehlo.dot_general":   onNumbers(dotGeneral),
	"stablehlo.convolution":   onNumbers(stablehloConvolution),
	"stablehlo.reduce":        onNumbers(stablehloReduce),
	"stablehlo.reduce_window": onNumbers(reduceWindow),
}

// combiner returns what applies the op's region to element i of some accumulators and element j of some operands.
func (x exec) combiner() func(into []*Tensor, i int64, from []*Tensor, j int64) {
	params := x.op.Regions[0].Blocks[0].Args
	if maker := stablehloKernels[mlir.Applied(x.op.Regions[0])]; maker != nil && x.resultElem().IsNumber() && x.tensor(0).Elem.Equal(x.resultElem()) {
		k := maker(x, x.resultElem())
		return func(into []*Tensor, i int64, from []*Tensor, j int64) {
			into[0].Set(i, k(into[0].At(i), from[0].At(j), Scalar{}))
		}
	}
	return func(into []*Tensor, i int64, from []*Tensor, j int64) {
		args := make([]register, len(params))
		for k, t := range slices.Concat(into, from) {
			if !t.Elem.Equal(ElemType(params[k].Type)) {
				fail(Unsupported, "its region takes a wider type than its operand has")
			}
			args[k].tensor = scalarTensor(t.Elem, t.At([]int64{i, j}[k/len(into)]))
		}
		for k, r := range x.region(0, args) {
			into[k].Set(i, r.tensor.At(0))
		}
	}
}

// fold gives the results of a reduction. The loops run over their shape and some more, and read the operands by some strides.
func (x exec) fold(operands []*Tensor, shape, loops, from, to []int64) {
	results := lists.Map(x.tensors(len(operands)), func(init *Tensor) *Tensor { return x.alloc(init.Elem, shape).fill(init.At(0)) })
	combine := x.combiner()
	x.points(loops, []view{{nil, 0, to}, {nil, 0, from}}, func(_, offsets []int64) { combine(results, offsets[0], operands, offsets[1]) })
	x.give(results...)
}

func stridesOf(shape []int64) []int64 { return whole(&Tensor{Shape: shape}).strides }

func stablehloReduce(x exec) {
	operands := x.tensors(0)[:len(x.out)]
	loops := operands[0].Shape
	kept := lists.Without(lists.Range(len(loops)), lists.Convert[int](x.ints("dimensions"))...)
	shape, to := lists.Pick(loops, kept), make([]int64, len(loops))
	for i, stride := range stridesOf(shape) {
		to[kept[i]] = stride
	}
	x.fold(operands, shape, loops, stridesOf(loops), to)
}

// slid pads and dilates the last axes of a tensor. It also returns how many windows of
// some sizes fit along those, and the strides from one window to the next, and within one.
func (m *machine) slid(t *Tensor, slides []mlir.Slide, window []int64, border Scalar) (padded *Tensor, places, between, within []int64) {
	first := len(t.Shape) - len(slides)
	low, high, gaps := make([]int64, first), make([]int64, first), make([]int64, first)
	for _, s := range slides {
		low, high, gaps = append(low, s.Low), append(high, s.High), append(gaps, s.BaseDilation-1)
	}
	padded = m.spaced(t, low, high, gaps, border)
	for i, stride := range stridesOf(padded.Shape)[first:] {
		s := slides[i]
		places = append(places, max(floorDiv(padded.Shape[first+i]-(window[i]-1)*s.Dilation-1, s.Stride)+1, 0))
		between, within = append(between, stride*s.Stride), append(within, stride*s.Dilation)
	}
	return padded, places, between, within
}

func reduceWindow(x exec) {
	operands, window := x.tensors(0)[:len(x.out)], x.ints("window_dimensions")
	var shape, between, within []int64
	for i, t := range operands {
		operands[i], shape, between, within = x.slid(t, mlir.SlidesOf(x.op, len(window)), window, x.tensor(len(operands)+i).At(0))
	}
	x.fold(operands, shape, slices.Concat(shape, window), slices.Concat(between, within), append(stridesOf(shape), make([]int64, len(window))...))
}

// products sums the products of two views, over the loops that follow those of the result's shape.
func (x exec) products(a, b view, shape, summed []int64) *Tensor {
	elem := x.resultElem()
	result, add, multiply := x.allocResult(shape).fill(exact(0)), stablehloAdd(x, elem), stablehloMultiply(x, elem)
	left, right, none := x.stablehloConvert(a.Elem, elem), x.stablehloConvert(b.Elem, elem), Scalar{}
	to := view{result, 0, append(stridesOf(shape), make([]int64, len(summed))...)}
	x.points(slices.Concat(shape, summed), []view{to, a, b}, func(_, at []int64) {
		result.Set(at[0], add(result.At(at[0]), multiply(left(a.At(at[1]), none, none), right(b.At(at[2]), none, none), none), none))
	})
	return result
}

func dotGeneral(x exec) {
	dot, a, b := mlir.DotOf(x.op.Attrs.Get("dot_dimension_numbers")), whole(x.tensor(0)), whole(x.tensor(1))
	x.sameShape(permute(a.Shape, slices.Concat(dot.Batch[0], dot.Contracted[0])), permute(b.Shape, slices.Concat(dot.Batch[1], dot.Contracted[1])))
	rows, columns := dot.Free(0, len(a.Shape)), dot.Free(1, len(b.Shape))
	a.strides = slices.Concat(permute(a.strides, dot.Batch[0]), lists.Pick(a.strides, rows), make([]int64, len(columns)), permute(a.strides, dot.Contracted[0]))
	b.strides = slices.Concat(permute(b.strides, dot.Batch[1]), make([]int64, len(rows)), lists.Pick(b.strides, columns), permute(b.strides, dot.Contracted[1]))
	shape := slices.Concat(permute(a.Shape, dot.Batch[0]), lists.Pick(a.Shape, rows), lists.Pick(b.Shape, columns))
	x.give(x.products(a, b, shape, permute(a.Shape, dot.Contracted[0])))
}

// stablehloConvolution computes with the axes batch, group, feature and space, and sums over the window and then the channels.
func stablehloConvolution(x exec) {
	axes := lists.Map(mlir.ConvolutionAxes(x.op.Attrs.Get("dimension_numbers")), lists.Convert[int64, int])
	filter := whole(x.transpose(x.tensor(1), axes[1]))
	window := filter.Shape[2:]
	image, places, between, within := x.slid(x.transpose(x.tensor(0), axes[0]), mlir.SlidesOf(x.op, len(window)), window, exact(0))
	a := whole(image)
	for i, reversed := range x.ints("window_reversal") {
		if reversed != 0 {
			a.base, within[i] = a.base+(window[i]-1)*within[i], -within[i]
		}
	}
	batches, groups := x.int("batch_group_count"), x.int("batch_group_count")*x.int("feature_group_count")
	batch, features, channels := image.Shape[0]/batches, filter.Shape[0]/groups, filter.Shape[1]
	x.sameSize(image.Shape[1], channels*x.int("feature_group_count"), "the number of channels")
	nextGroup := channels * a.strides[1]
	if batches > 1 {
		nextGroup = batch * a.strides[0]
	}
	a.strides = slices.Concat([]int64{a.strides[0], nextGroup, 0}, between, within, a.strides[1:2])
	filter.strides = slices.Concat([]int64{0, features * filter.strides[0], filter.strides[0]}, make([]int64, len(window)), filter.strides[2:], filter.strides[1:2])
	result := x.products(a, filter, append([]int64{batch, groups, features}, places...), append(slices.Clip(window), channels))
	result = result.reshaped(append([]int64{batch, groups * features}, places...))
	x.give(x.transpose(result, lists.Convert[int64](lists.Inverse(lists.Convert[int](axes[2])))))
}
