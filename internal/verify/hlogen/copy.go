package hlogen

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// along writes an op with one operand and one list.
func (g *generator) along(shape []int, name string, x *value, attr string, list []int) *value {
	return g.op(build.Tensor(x.Elem, shape), name, []*value{x}, fmt.Sprintf("%s, dims = %s : $", x, build.List(list)), attr+" = "+build.Array(list))
}

// amounts returns one of some numbers for each axis.
func (g *generator) amounts(x *value, choices ...int) []int {
	return lists.Map(x.Shape, func(int) int { return pick(g, choices...) })
}

// someAxes returns a few of n axes, in any order.
func (g *generator) someAxes(n int) []int { return g.Shuffled(n)[:min(pick(g, 1, 1, 2, 0), n)] }

func reshape(g *generator, x *value) *value {
	shape := slices.Clone(x.Shape)
	switch d := g.Choose(len(shape) + 1); {
	case d+1 < len(shape) && g.Chance(60):
		shape = slices.Replace(shape, d, d+2, shape[d]*shape[d+1])
	case d < len(shape) && shape[d]%2 == 0:
		shape = slices.Replace(shape, d, d+1, pick(g, []int{2, shape[d] / 2}, []int{shape[d] / 2, 2})...)
	case slices.Contains(shape, 1):
		shape = lists.Without(shape, 1)
	default:
		shape = slices.Insert(shape, d, 1)
	}
	return g.plain(g.tensor(shape), "reshape", x)
}

func transpose(g *generator, x *value) *value {
	perm := g.Permutation(x.Rank())
	return g.along(lists.Pick(x.Shape, perm), "transpose", x, "permutation", perm)
}

func (g *generator) spread(x *value, axes, shape []int) *value {
	return g.along(shape, "broadcast_in_dim", x, "broadcast_dimensions", axes)
}

func broadcast(g *generator, x *value) *value {
	rank := x.Rank() + g.Choose(2)
	axes, shape := g.Shuffled(rank)[:x.Rank()], lists.Map(lists.Range(rank), func(int) int { return pick(g, 2, 3, 1) })
	if g.Chance(70) {
		slices.Sort(axes)
	}
	for d, n := range x.Shape {
		if n != 1 {
			shape[axes[d]] = n
		}
	}
	return g.spread(x, axes, shape)
}

func reverse(g *generator, x *value) *value {
	return g.along(x.Shape, "reverse", x, "dimensions", g.someAxes(x.Rank()))
}

// box returns sizes that fit in a value.
func (g *generator) box(x *value) []int {
	return lists.Map(x.Shape, func(n int) int { return pick(g, n, g.between(min(n, 1), n)) })
}

func slice(g *generator, x *value) *value {
	spans, strides := g.box(x), g.amounts(x, 1, 1, 1, 1, 2, 3)
	var starts, limits, shape []int
	var ranges []string
	for d, n := range x.Shape {
		start := g.between(0, n-spans[d])
		starts, limits, shape = append(starts, start), append(limits, start+spans[d]), append(shape, (spans[d]+strides[d]-1)/strides[d])
		ranges = append(ranges, fmt.Sprintf("%d:%d:%d", start, limits[d], strides[d]))
	}
	return g.op(g.tensor(shape), "slice", []*value{x}, fmt.Sprintf("%s %s : $", x, build.List(ranges)),
		fmt.Sprintf("limit_indices = %s, start_indices = %s, strides = %s", build.Array(limits), build.Array(starts), build.Array(strides)))
}

// padded returns nil if a size would be negative.
func (g *generator) padded(x, border *value, low, high, gaps []int) *value {
	shape := lists.Map(x.Axes(), func(d int) int { return low[d] + x.Shape[d] + max(x.Shape[d]-1, 0)*gaps[d] + high[d] })
	if slices.ContainsFunc(shape, func(n int) bool { return n < 0 }) {
		return nil
	}
	return g.op(g.tensor(shape), "pad", []*value{x, border},
		fmt.Sprintf("%s, %s, low = %s, high = %s, interior = %s : $", x, border, build.List(low), build.List(high), build.List(gaps)),
		fmt.Sprintf("edge_padding_high = %s, edge_padding_low = %s, interior_padding = %s", build.Array(high), build.Array(low), build.Array(gaps)))
}

func pad(g *generator, x *value) *value {
	edges := pick(g, []int{0, 0, 1, 2}, []int{0, 0, 1, 2}, []int{0, 0, 1, -1, -2})
	return g.padded(x, g.scalar(), g.amounts(x, edges...), g.amounts(x, edges...), g.amounts(x, 0, pick(g, 0, 0, 0, 1, 2)))
}

func (g *generator) join(axis int, xs ...*value) *value {
	shape := slices.Clone(xs[0].Shape)
	for _, x := range xs[1:] {
		shape[axis] += x.Shape[axis]
	}
	return g.op(g.tensor(shape), "concatenate", xs, fmt.Sprintf("%s, dim = %d : $", build.Join(xs), axis), fmt.Sprintf("dimension = %d : i64", axis))
}

func concatenate(g *generator, x *value) *value {
	if x.Rank() == 0 {
		return nil
	}
	xs, axis := []*value{x}, g.Choose(x.Rank())
	for range g.between(1, 2) {
		shape := slices.Clone(x.Shape)
		shape[axis] = pick(g, shape[axis], 1, 2)
		xs = slices.Insert(xs, g.Choose(len(xs)+1), g.source(shape))
	}
	return g.join(axis, xs...)
}

// place returns a start index for an axis that has some room, or one a little beyond.
func (g *generator) place(room int) int {
	if g.indexElem[0] == 'u' || !g.Chance(10) {
		return g.between(0, room+pick(g, 0, 0, 0, 2))
	}
	return -1
}

func (g *generator) index(room int) *value {
	t := build.Tensor(g.indexElem, nil)
	// jaxlib's interpreter takes a large unsigned index for a negative one, against the specification.
	if !g.nested && g.indexElem[0] != 'u' && len(g.indices) < 2 && g.Chance(30) {
		g.indices = append(g.indices, g.Argument(t))
	}
	if len(g.indices) > 0 && g.Chance(50) {
		return pick(g, g.indices...)
	}
	return g.constant(t, strconv.Itoa(g.place(room)))
}

func (g *generator) starts(x *value, box []int) []*value {
	return lists.Map(x.Axes(), func(d int) *value { return g.index(x.Shape[d] - box[d]) })
}

func dynamicSlice(g *generator, x *value) *value {
	box := g.box(x)
	xs := append([]*value{x}, g.starts(x, box)...)
	return g.op(g.tensor(box), "dynamic_slice", xs, fmt.Sprintf("%s, sizes = %s : $", build.Join(xs), build.List(box)), "slice_sizes = "+build.Array(box))
}

func update(g *generator, x *value) *value {
	whole, part := x, x
	if g.Chance(50) {
		part = g.source(g.box(x))
	} else {
		whole = g.source(lists.Map(x.Shape, func(n int) int { return n + pick(g, 0, 1, 2) }))
	}
	return g.plain(whole.Type, "dynamic_update_slice", append([]*value{whole, part}, g.starts(whole, part.Shape)...)...)
}

// windows are those of a gather or a scatter.
type windows struct {
	indices               *value
	box, shape            []int
	kept, dropped, starts []int
	batch, indexBatch     []int
	vector                int
}

// windows returns some in a value. Their indices are mostly evenly spaced.
func (g *generator) windows(x *value) (w windows) {
	places, order := lists.Map(lists.Range(pick(g, 1, 1, 2, 0)), func(int) int { return pick(g, 2, 3, 1) }), g.Shuffled(x.Rank())
	w.box, w.vector = g.box(x), g.Choose(len(places)+1)
	if len(places) > 0 && len(order) > 1 && g.Chance(20) {
		p := g.Choose(len(places))
		w.batch, order, places[p] = order[:1], order[1:], x.Shape[order[0]]
		if w.box[w.batch[0]], w.indexBatch = 1, []int{p}; p >= w.vector {
			w.indexBatch[0]++
		}
	}
	w.starts = order[:min(g.between(1, 2), len(order))]
	for _, d := range slices.Sorted(slices.Values(w.starts)) {
		if g.Chance(70) {
			w.box[d], w.dropped = 1, append(w.dropped, d)
		}
	}
	sizes := lists.Pick(w.box, lists.Without(x.Axes(), slices.Concat(w.dropped, w.batch)...))
	w.kept, w.shape = slices.Sorted(slices.Values(g.Shuffled(len(sizes) + len(places))[:len(sizes)])), slices.Clone(places)
	for i, d := range w.kept {
		w.shape = slices.Insert(w.shape, d, sizes[i])
	}
	shape := slices.Insert(slices.Clone(places), w.vector, len(w.starts))
	origin := lists.Map(w.starts, func(d int) int { return pick(g, 0, g.place(x.Shape[d]-1)) })
	steps := lists.Map(shape, func(int) []int { return lists.Map(origin, func(int) int { return pick(g, 1, 1, 0, 0, 2, -1, 3) }) })
	t, noise := build.Tensor(g.indexElem, shape), pick(g, 0, 0, 0, 30)
	if w.vector == len(places) && len(w.starts) == 1 && g.Chance(50) {
		t.Shape = places
	}
	w.indices = g.table(t, func(i int) string {
		at := func(d int) int { return i / lists.Product(shape[d+1:]) % shape[d] }
		n := origin[at(w.vector)]
		for _, d := range lists.Without(lists.Range(len(shape)), w.vector) {
			n += at(d) * steps[d][at(w.vector)]
		}
		if g.Chance(noise) || n < 0 && g.indexElem[0] == 'u' {
			n = g.place(3)
		}
		return strconv.Itoa(n)
	})
	return w
}

func gather(g *generator, x *value) *value {
	if x.Count() == 0 || x.Rank() == 0 {
		return nil
	}
	w := g.windows(x)
	return g.op(g.tensor(w.shape), "gather", []*value{x, w.indices}, "", fmt.Sprintf(
		"dimension_numbers = #stablehlo.gather<offset_dims = %s, collapsed_slice_dims = %s, operand_batching_dims = %s, "+
			"start_indices_batching_dims = %s, start_index_map = %s, index_vector_dim = %d>, slice_sizes = %s",
		build.List(w.kept), build.List(w.dropped), build.List(w.batch), build.List(w.indexBatch), build.List(w.starts), w.vector, build.Array(w.box)))
}

// take looks up whole slices, at positions that only a run knows and that may be out of bounds.
func take(g *generator, x *value) *value {
	if x.Count() == 0 || x.Rank() == 0 || g.nested {
		return nil
	}
	axis, places := g.Choose(x.Rank()), lists.Map(lists.Range(pick(g, 1, 1, 2, 0)), func(int) int { return pick(g, 2, 3, 1) })
	shape, box := slices.Concat(x.Shape[:axis], places, x.Shape[axis+1:]), slices.Clone(x.Shape)
	box[axis] = 1
	return g.op(g.tensor(shape), "gather", []*value{x, g.Argument(build.Tensor("i32", append(places, 1)[:len(places)+g.Choose(2)]))}, "", fmt.Sprintf(
		"dimension_numbers = #stablehlo.gather<offset_dims = %s, collapsed_slice_dims = [%d], start_index_map = [%[2]d], index_vector_dim = %d>, slice_sizes = %s",
		build.List(slices.Delete(lists.Range(len(shape)), axis, axis+len(places))), axis, len(places), build.Array(box)))
}

func scatter(g *generator, x *value) *value {
	if x.Count() == 0 || x.Rank() == 0 {
		return nil
	}
	w := g.windows(x)
	updates, region := g.source(w.shape), g.reducer(pick(g, "", "", "add"))
	if g.Chance(20) {
		written := g.scalar()
		region = g.region([]*value{g.Fresh(g.tensor(nil)), g.Fresh(g.tensor(nil))}, func() []*value { return []*value{written} })
	}
	return g.op(x.Type, "scatter", []*value{x, w.indices, updates}, "", fmt.Sprintf(
		"scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = %s, inserted_window_dims = %s, input_batching_dims = %s, "+
			"scatter_indices_batching_dims = %s, scatter_dims_to_operand_dims = %s, index_vector_dim = %d>",
		build.List(w.kept), build.List(w.dropped), build.List(w.batch), build.List(w.indexBatch), build.List(w.starts), w.vector),
		region)
}
