package eval

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

var tensorOps = map[string]func(exec){
	"tensor.empty":          empty,
	"tensor.dim":            dim,
	"tensor.extract":        extract,
	"tensor.pad":            pad,
	"tensor.generate":       generate,
	"tensor.collapse_shape": collapse,
	"tensor.expand_shape":   expand,
	"tensor.extract_slice":  extractSlice,
	"tensor.gather":         gatherSlices,
	"tensor.scatter":        scatterSlices,
	"tensor.pack":           pack,
	"tensor.unpack":         unpack,
	"linalg.pack":           pack,
	"linalg.unpack":         unpack,

	"tensor.cast":    func(x exec) { x.give(x.tensor(0)) },
	"tensor.bitcast": func(x exec) { x.give(x.pointwise(x.resultElem(), bitcast, x.tensor(0))) },
	"tensor.rank":    func(x exec) { x.giveScalar(exact(uint64(len(x.tensor(0).Shape)))) },
	"tensor.reshape": func(x exec) { x.give(x.reshape(x.tensor(0), x.tensor(1).ints())) },
	"tensor.concat":  func(x exec) { x.give(x.concat(x.tensors(0), x.int("dim"))) },
	"tensor.splat":   func(x exec) { x.give(x.allocSized(1).fill(x.scalar(0))) },

	"tensor.insert_slice":          func(x exec) { x.give(x.insertSlice(x.clone(x.tensor(1)))) },
	"tensor.parallel_insert_slice": func(x exec) { x.insertSlice(x.tensor(1)) },
	"tensor.insert": func(x exec) {
		t := x.clone(x.tensor(1))
		t.Set(x.offset(t, 2), x.scalar(0))
		x.give(t)
	},
	"tensor.from_elements": func(x exec) {
		t := x.allocResult(x.resultType().Shape)
		for i := range x.in {
			t.Set(int64(i), x.scalar(i))
		}
		x.give(t)
	},
}

// allocSized makes a result whose dynamic sizes are the operands from a position on.
func (x exec) allocSized(from int) *Tensor {
	shape, _ := x.mixed(x.resultType().Shape, from)
	return x.allocResult(shape)
}

func empty(x exec) { x.give(x.allocSized(0)) }

func dim(x exec) {
	shape, d := x.tensor(0).Shape, x.index(1)
	x.inBounds(d, int64(len(shape)))
	x.giveScalar(exact(uint64(shape[d])))
}

// offset finds the element that the operands from a position on point to.
func (x exec) offset(t *Tensor, from int) (offset int64) {
	for d, size := range t.Shape {
		i := x.index(from + d)
		x.inBounds(i, size)
		offset = offset*size + i
	}
	return offset
}

func extract(x exec) {
	t := x.tensor(0)
	x.giveScalar(t.At(x.offset(t, 1)))
}

// yieldAt runs the op's region on a point.
func (x exec) yieldAt(point []int64) Scalar {
	body := x.regions[0]
	for d, r := range body.args {
		x.regs[r].scalar = exact(uint64(point[d]))
	}
	return x.regs[x.runBlock(body).in[0]].scalar
}

func generate(x exec) {
	t := x.allocSized(0)
	x.each(t.Shape, func(i int64, point []int64) { t.Set(i, x.yieldAt(point)) })
	x.give(t)
}

func pad(x exec) {
	source := x.tensor(0)
	low, next := x.mixed(x.ints("static_low"), 1)
	high, _ := x.mixed(x.ints("static_high"), next)
	if body := x.regions[0]; len(body.instrs) == 0 && !slices.Contains(body.args, body.exit.in[0]) {
		x.give(x.pad(source, low, high, x.regs[body.exit.in[0]].scalar))
		return
	}
	t := x.pad(source, low, high, Scalar{})
	x.each(t.Shape, func(i int64, point []int64) {
		for d, p := range point {
			if p < low[d] || p >= low[d]+source.Shape[d] {
				t.Set(i, x.yieldAt(point))
				return
			}
		}
	})
	x.give(t)
}

// grouped returns the shape that the op's reassociation collapses a shape to.
func (x exec) grouped(shape []int64) []int64 {
	groups := x.op.Attrs.Get("reassociation").(mlir.Array)
	return lists.Map(groups, func(group mlir.Attr) int64 { return Count(permute(shape, intList(group))) })
}

func collapse(x exec) { x.give(x.reshape(x.tensor(0), x.grouped(x.tensor(0).Shape))) }

func expand(x exec) {
	shape, _ := x.mixed(x.ints("static_output_shape"), 1)
	x.sameShape(x.grouped(shape), x.tensor(0).Shape)
	x.give(x.reshape(x.tensor(0), shape))
}

// slice reads the offsets, sizes and strides of a slice of t, whose operands
// start at from. It also returns the sizes that remain in a type of lower rank.
func (x exec) slice(t *Tensor, from int, reduced *mlir.Type) (v view, box, kept []int64) {
	static := x.ints("static_sizes")
	origin, from := x.mixed(x.ints("static_offsets"), from)
	box, from = x.mixed(static, from)
	steps, _ := x.mixed(x.ints("static_strides"), from)
	for d, size := range static {
		if size != 1 || len(kept) < len(reduced.Shape) && reduced.Shape[len(kept)] == 1 {
			kept = append(kept, box[d])
		}
	}
	return x.window(t, origin, box, steps), box, kept
}

func extractSlice(x exec) {
	v, box, kept := x.slice(x.tensor(0), 1, x.resultType())
	x.give(x.gather(v, box).reshaped(kept))
}

func (x exec) insertSlice(dest *Tensor) *Tensor {
	v, box, kept := x.slice(dest, 2, x.op.Operands[0].Type)
	x.sameShape(x.tensor(0).Shape, kept)
	x.move(v, whole(x.tensor(0).reshaped(box)), box)
	return dest
}

// slicesAt returns the slices of t that tensor.gather reads or tensor.scatter
// writes, and their common shape. Each row of indices is a point in some dims.
func (x exec) slicesAt(t, indices *Tensor, dims []int64) (views []view, box []int64) {
	box, origin := slices.Clone(t.Shape), make([]int64, len(t.Shape))
	for _, d := range dims {
		box[d] = 1
	}
	for row := range slices.Chunk(indices.ints(), len(dims)) {
		for i, d := range dims {
			origin[d] = row[i]
		}
		views = append(views, x.window(t, origin, box, nil))
	}
	return views, box
}

func gatherSlices(x exec) {
	source, indices, dims := x.tensor(0), x.tensor(1), x.ints("gather_dims")
	views, box := x.slicesAt(source, indices, dims)
	shape := slices.Clone(indices.Shape[:len(indices.Shape)-1])
	reduced := len(x.resultType().Shape) < len(shape)+len(box)
	for d, size := range box {
		if !reduced || !slices.Contains(dims, int64(d)) {
			shape = append(shape, size)
		}
	}
	to := whole(x.allocResult(shape).reshaped(box))
	for _, from := range views {
		x.move(to, from, box)
		to.base += Count(box)
	}
	x.give(to.reshaped(shape))
}

func scatterSlices(x exec) {
	dest := x.clone(x.tensor(1))
	views, box := x.slicesAt(dest, x.tensor(2), x.ints("scatter_dims"))
	x.sameSize(x.tensor(0).Len(), int64(len(views))*Count(box), "the number of elements")
	from, written := whole(x.tensor(0).reshaped(box)), map[int64]bool{}
	for _, to := range views {
		if written[to.base] && Count(box) > 0 {
			fail(UndefinedBehavior, "an index is repeated")
		}
		written[to.base] = true
		x.move(to, from, box)
		from.base += Count(box)
	}
	x.give(dest)
}

// tiles returns the inner tile sizes of a pack or an unpack, and the operands that precede them.
func (x exec) tiles() (sizes []int64, others int) {
	static := x.ints("static_inner_tiles")
	others = len(x.in)
	for _, size := range static {
		if size == mlir.Dynamic {
			others--
		}
	}
	sizes, _ = x.mixed(static, others)
	return sizes, others
}

// tiling relates a plain shape to its packed shape, which it checks. It returns
// what each plain size lacks to be whole tiles, and the strides that lead from
// a point of the packed tensor to the plain one, once that is padded.
func (x exec) tiling(plain, packed, tiles []int64) (lack, strides []int64) {
	outer, padded, dims := slices.Clone(plain), slices.Clone(plain), x.ints("inner_dims_pos")
	lack = make([]int64, len(plain))
	for i, d := range dims {
		x.atLeast(tiles[i], 1, "tile size")
		outer[d] = ceilDiv(plain[d], tiles[i])
		padded[d] = outer[d] * tiles[i]
		lack[d] = padded[d] - plain[d]
	}
	strides = whole(&Tensor{Shape: padded}).strides
	inner := permute(strides, dims)
	for i, d := range dims {
		strides[d] *= tiles[i]
	}
	if order := x.ints("outer_dims_perm"); len(order) > 0 {
		outer, strides = permute(outer, order), permute(strides, order)
	}
	x.sameShape(packed, slices.Concat(outer, tiles))
	return lack, append(strides, inner...)
}

func pack(x exec) {
	source, dest := x.tensor(0), x.tensor(1)
	tiles, others := x.tiles()
	lack, strides := x.tiling(source.Shape, dest.Shape, tiles)
	if others == 3 {
		source = x.pad(source, make([]int64, len(lack)), lack, x.scalar(2))
	} else {
		for d, size := range source.Shape {
			x.sameSize(size, size+lack[d], "without a padding value, a size")
		}
	}
	x.deliver(x.gather(view{source, 0, strides}, dest.Shape))
}

func unpack(x exec) {
	source, dest := x.tensor(0), x.tensor(1)
	tiles, _ := x.tiles()
	padded, strides := x.tiling(dest.Shape, source.Shape, tiles)
	for d, size := range dest.Shape {
		padded[d] += size
	}
	t := x.alloc(source.Elem, padded)
	x.move(view{t, 0, strides}, whole(source), source.Shape)
	x.deliver(x.gather(whole(t), dest.Shape))
}
