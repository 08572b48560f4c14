package prove

import (
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// forms chooses the arguments of each op.
var forms = map[string]func(line) []value{
	"transpose": func(l line) []value {
		x, shape := l.tensor(0)
		return []value{algebra.Int(x), algebra.Ints(l.distinct(len(shape), len(shape)))}
	},
	"broadcast": func(l line) []value {
		x, shape := l.tensor(0)
		sizes := l.sizes(len(shape) + l.choose(l.rank-len(shape)+1))
		axes := l.distinct(len(shape), len(sizes))
		for d, a := range axes {
			sizes[a] = shape[d]
		}
		return []value{algebra.Int(x), algebra.Ints(axes), algebra.Sizes(sizes)}
	},
	"pad": func(l line) []value {
		x, shape := l.tensor(0)
		return []value{algebra.Int(x), algebra.Sizes(l.sizes(len(shape))), algebra.Sizes(l.sizes(len(shape))), algebra.Int(l.scalar(1))}
	},
	"slice": func(l line) []value {
		x, shape := l.tensor(0)
		return []value{algebra.Int(x), algebra.Sizes(l.sizes(len(shape))), algebra.Sizes(l.sizes(len(shape))), algebra.Sizes(l.steps(len(shape)))}
	},
	"insert": func(l line) []value {
		x, shape := l.tensor(0)
		dest, whole := l.tensor(1)
		need(len(shape) == len(whole))
		return []value{algebra.Int(x), algebra.Int(dest), algebra.Sizes(l.sizes(len(shape))), algebra.Sizes(l.steps(len(shape)))}
	},
	"extract": func(l line) []value {
		x, shape := l.tensor(0)
		return []value{algebra.Int(x), algebra.Sizes(l.sizes(len(shape)))}
	},
	"fill": func(l line) []value {
		return []value{algebra.Int(l.scalar(0)), algebra.Sizes(l.sizes(l.choose(l.rank + 1)))}
	},
	"empty": func(l line) []value {
		return []value{l.Empty(element, nil).Like.Value(), algebra.Sizes(l.sizes(l.choose(l.rank + 1)))}
	},
	"tosa_reduce": func(l line) []value { return append([]value{l.body(false, 0, 1)}, alongAxis(l)...) },
	"tosa_matmul": tosaMatmul,
	"reverse":     alongAxis,
	"softmax":     alongAxis,
	"reshape":     reshape,
	"concat":      concat,
	"gather":      gather,
	"pack":        pack,
	"unpack":      unpack,
	"generic":     generic,
	"convolution": convolution,
}

func alongAxis(l line) []value {
	x, shape := l.tensor(0)
	return []value{algebra.Int(x), algebra.Int(l.choose(len(shape)))}
}

func tosaMatmul(l line) []value {
	need(l.rank >= 3)
	n := l.sizes(4)
	operands := []term{l.shaped(0, n[:3]), l.shaped(1, []size{n[0], n[2], n[3]}), l.shaped(2, []size{one}), l.shaped(3, []size{one})}
	return append([]value{l.body(false, 0, 2)}, algebra.Ints(operands).List...)
}

// A reshape is groups of axes. The sizes in each are the products of the rows of a matrix before it, and of the columns after.
func reshape(l line) []value {
	x, from := l.tensor(0)
	rank, to := l.choose(l.rank+1), []size{}
	if len(from) == 0 || rank == 0 {
		for _, n := range from {
			l.needUnit(n)
		}
		return []value{algebra.Int(x), algebra.Sizes(algebra.Ones(rank))}
	}
	for len(from) > 0 {
		rows, columns := 1+l.choose(len(from)), 1+l.choose(rank-len(to))
		need((rows == len(from)) == (len(to)+columns == rank))
		if columns == 1 {
			to, from = append(to, index.Product(from[:rows])), from[rows:]
			continue
		}
		matrix := slices.Collect(slices.Chunk(l.sizes(rows*columns), columns))
		l.equate(from[:rows], lists.Map(matrix, index.Product))
		for c := range columns {
			to = append(to, index.Product(lists.Map(matrix, func(row []size) size { return row[c] })))
		}
		from = from[rows:]
	}
	return []value{algebra.Int(x), algebra.Sizes(to)}
}

// needUnit goes on only if a size is the constant 1, and else asks for the matches in which it is.
func (m *match) needUnit(n size) {
	if m.Sizes.Equal(n, one) != index.True {
		m.tryAgain(n.Sub(one))
		need(false)
	}
}

// members returns the values that must be among a line's operands.
func (l line) members() []term {
	return slices.Compact(lists.Map(l.Among, func(v egraph.Var) term {
		return l.variable(v, func() term { return l.newTensor(l.sizes(l.choose(l.rank + 1))) })
	}))
}

const maxPieces = 3

func concat(l line) []value {
	xs := l.members()
	if len(xs) == 0 {
		xs = append(xs, l.newTensor(l.sizes(1+l.choose(l.rank))))
	}
	axis, shape := l.choose(len(l.Shape(xs[0]))), l.Shape(xs[0])
	for _, x := range xs[1:] {
		need(len(l.Shape(x)) == len(shape))
		l.equate(l.Shape(x), with(shape, axis, l.Shape(x)[axis]))
	}
	if len(xs) == 2 && l.flip() {
		slices.Reverse(xs)
	}
	for len(xs) < maxPieces && l.flip() {
		x := xs[0]
		if !l.flip() {
			x = l.newTensor(with(shape, axis, l.symbol(index.Size)))
		}
		xs = slices.Insert(xs, l.choose(len(xs)+1), x)
	}
	return []value{algebra.Ints(xs), algebra.Int(axis)}
}

func gather(l line) []value {
	x, shape := l.tensor(0)
	axis := l.choose(len(shape))
	batch := l.choose(axis + 1)
	sizes := slices.Concat(shape[:batch], l.sizes(l.choose(l.rank-len(shape)+2)))
	positions := l.variable(l.Children[1], func() term { return l.input(l.Types.Tensor(types.Int(64), sizes)) })
	l.equate(l.Shape(positions), sizes)
	return []value{algebra.Int(x), algebra.Int(positions), algebra.Int(axis), algebra.Int(batch)}
}

func pack(l line) []value {
	x, shape := l.tensor(0)
	tiled, perm := l.distinct(l.choose(min(len(shape), l.rank-len(shape))+1), len(shape)), l.distinct(len(shape), len(shape))
	outer, tiles, values := slices.Clone(shape), l.sizes(len(tiled)), []term{}
	if l.flip() {
		values = append(values, l.newScalar())
	}
	for k, d := range tiled {
		if outer[d] = l.symbol(index.Size); len(values) == 0 {
			l.equate(shape[d:d+1], []size{outer[d].Mul(tiles[k])})
		}
	}
	need(len(l.Among) == 0)
	return []value{algebra.Int(x), algebra.Ints(values), algebra.Ints(tiled), algebra.Ints(perm), algebra.Sizes(append(lists.Pick(outer, perm), tiles...))}
}

func unpack(l line) []value {
	x, shape := l.tensor(0)
	rank := len(shape) - l.choose(len(shape)/2+1)
	tiled, perm := l.distinct(len(shape)-rank, rank), l.distinct(rank, rank)
	sizes := lists.Pick(shape, lists.Inverse(perm))
	for _, d := range tiled {
		sizes[d] = l.symbol(index.Size)
	}
	return []value{algebra.Int(x), algebra.Ints(tiled), algebra.Ints(perm), algebra.Sizes(sizes)}
}

// A convolution is plain, depthwise or a pool, along one axis, and in any layout that has the batch first.
func convolution(l line) []value {
	need(l.rank >= 3)
	const n, g, c, f, w = algebra.BatchAxis, algebra.GroupAxis, algebra.InputChannelAxis, algebra.OutputChannelAxis, algebra.SpatialAxis
	layout := [][][]int{{{n, c, w}, {f, c, w}, {n, f, w}}, {{n, g, w}, {g, w}, {n, g, w}}, {{n, g, w}, {w}, {n, g, w}}}[l.choose(3)]
	shared, operands := l.sizes(w), make([]term, 3)
	for i, roles := range layout {
		layout[i] = lists.Pick(roles, l.distinct(len(roles), len(roles)))
		need(i == 1 || layout[i][0] == n)
		operands[(i+1)%3] = l.shaped((i+1)%3, lists.Pick(append(shared[:w:w], l.symbol(index.Size)), layout[i]))
	}
	steps := [][]int{{1, 1}, {2, 3}}[l.choose(2)]
	return slices.Concat([]value{l.body(true, 0, 2)}, algebra.Ints(operands).List,
		[]value{{List: lists.Map(layout, algebra.Ints)}, algebra.Ints(steps[:1]), algebra.Ints(steps[1:])})
}
