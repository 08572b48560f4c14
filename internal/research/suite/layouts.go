package suite

import "github.com/satin/satin/internal/verify/build"

func padChain(b *builder, x value) value {
	y := b.expand(b.pad(x, shape{1, 0}, shape{1, 0}), 1, 4, 4)
	y = b.collapse(b.pad(b.relu(y), shape{2, 0, 0}, shape{0, 0, 0}), 0)
	y = b.transpose(b.pad(y, shape{0, 0}, shape{4, 0}), 1, 0)
	b.output(b.pad(y, shape{0, 4}, shape{0, 4}))
	halo := b.pad(b.each("arith.negf", x), shape{2, 2}, shape{2, 2})
	return b.box(b.each("math.absf", halo), shape{1, 2}, x.Shape)
}

func borders(b *builder, x value) value {
	one, none := shape{1, 0}, shape{0, 0}
	b.output(b.pad(b.broadcast(b.pad(b.arg(16), shape{1}, shape{1}), 0, 8), one, shape{0, 2}))
	b.output(b.pad(b.broadcast(b.arg(16), 0, 8), shape{0, 2}, shape{0, 2}))
	b.output(b.Concat(1, b.pad(x, one, one), b.pad(b.arg(8, 4), one, one)))
	b.output(b.pad(b.Concat(0, b.fill(0, 2, 16), x), none, one))
	b.output(b.pad(b.insert(x, b.fill(0, 10, 18), 1, 1), one, one))
	b.output(b.transpose(b.pad(b.transpose(x, 1, 0), one, one), 1, 0))
	b.output(b.matmul(b.pad(b.transpose(b.arg(16, 6), 1, 0), none, shape{2, 0}), b.arg(16, 4)))
	canvas := b.insert(b.arg(2, 4), b.fill(0, 32, 20), 0, 0)
	b.output(b.insert(b.pad(x, one, one), canvas, 4, 2))
	return b.relu(x)
}

func packs(b *builder, x value) value {
	lhs := b.pack(b.pad(x, shape{0, 0}, shape{2, 0}), 8, 4)
	rhs := b.pack(b.transpose(b.arg(16, 16), 1, 0), 4, 4)
	b.output(rhs, b.transpose(b.pack(b.arg(16, 32), 4, 8), 1, 0, 3, 2))
	b.output(b.transpose(b.unpack(b.arg(4, 4, 8, 4)), 1, 0), b.unpack(b.transpose(b.arg(4, 2, 8, 4), 1, 0, 3, 2)))
	b.output(b.pack(b.arg(8, 16), 1, 16), b.slice(b.unpack(b.arg(4, 4, 8, 4)), 0, 0, 30))
	repacked := b.pack(b.unpack(b.relu(lhs)), 8, 4)
	return b.slice(b.unpack(b.each("arith.negf", repacked)), 0, 0, 30)
}

func splits(b *builder, x value) value {
	fused := b.Concat(1, b.Concat(1, b.relu(x), b.arg(8, 32)), b.arg(8, 32))
	q := b.slice(b.slice(fused, 1, 0, 64), 1, 0, 32)
	rotated := b.Concat(1, b.each("arith.negf", b.slice(q, 1, 16, 16)), b.slice(q, 1, 0, 16))
	b.output(b.Concat(0, b.Concat(0, x, b.arg(2, 32)), b.arg(2, 32)))
	b.output(b.slice(b.matmul(x, b.arg(32, 64)), 0, 7, 1)) // the last token's logits
	b.output(b.slice(b.transpose(b.arg(16, 32), 1, 0), 0, 0, 4))
	b.output(b.slice(b.expand(b.each("math.absf", x), 1, 4, 8), 1, 1, 2))
	b.output(b.box(b.expand(b.each("arith.negf", x), 0, 1, 8), shape{0, 2, 4}, shape{1, 4, 8}))
	b.output(b.transpose(b.Concat(0, b.transpose(b.arg(16, 32), 1, 0), b.arg(2, 16)), 1, 0))
	b.output(b.transpose(b.Concat(0, b.relu(b.arg(8, 16)), b.relu(b.arg(4, 16))), 1, 0))
	b.output(b.slice(b.slice(b.arg(8, 64), 1, 16, 32), 0, 2, 4))
	b.output(b.Concat(1, b.transpose(b.arg(16, 8), 1, 0), b.transpose(b.arg(4, 8), 1, 0)))
	y := b.each("arith.addf", q, rotated)
	return b.Concat(1, b.slice(y, 1, 0, 8), b.slice(y, 1, 8, 24))
}

func cache(b *builder, x value) value {
	written := func() value { return b.insert(x, b.arg(32, 16), 8, 0) }
	b.output(b.slice(written(), 0, 9, 2), b.slice(written(), 0, 0, 8), b.slice(written(), 0, 4, 12))
	b.output(b.insert(b.arg(8, 16), written(), 6, 0))
	b.output(b.slice(b.insert(x, b.relu(b.arg(32, 16)), 8, 0), 0, 4, 12))
	old := b.arg(32, 16)
	b.output(b.insert(b.slice(old, 0, 4, 4), old, 4, 0))
	b.output(b.insert(b.arg(4, 16), b.insert(x, b.fill(1, 8, 16), 0, 0), 4, 0))
	return b.relu(b.slice(written(), 0, 8, 4))
}

// dynamic computes the sizes of each result beside it, whether a later op needs them or not.
func dynamic(b *builder, x value) value {
	rows, columns, zero, four := b.Dim(x, 0), b.Dim(x, 1), build.Literal(0), build.Literal(4)
	padRows := func(x value, low, high build.Index) value {
		sizes, none := b.Dims(x), make(shape, x.Rank()-1)
		if low != zero {
			sizes[0] = b.Arith("addi", low, sizes[0], unknown)
		}
		sizes[0] = b.Compute(sizes[0], "+", high)
		lows, highs := append([]build.Index{low}, build.Literals(none)...), append([]build.Index{high}, build.Literals(none)...)
		return sized(b.Pad(x, lows, highs, build.Always(b.scalar(0))), sizes...)
	}
	tiles := b.Compute(rows, "ceildiv", four)
	padded := padRows(x, zero, b.Compute(b.Compute(tiles, "*", four), "-", rows))
	tiled := []build.Index{tiles, four, columns}
	y := b.relu(sized(b.Expand(padded, groups(3, 0, 2), tiled), tiled...))
	b.Compute(tiles, "*", four)
	y = sized(b.Slice(b.collapse(y, 0), b.Whole(x)), rows, columns)

	neither, first, both := []bool{false, false}, []bool{true, false}, []bool{true, true}
	measured := func(v value) value { return sized(v, b.Dims(v)...) }
	weight := measured(b.Cast(measured(b.Cast(b.arg(16, 16), first)), both))
	lhs := b.Cast(y, both)
	product := b.matmul(sized(lhs, rows, b.Measure(lhs, 1)), sized(b.transpose(weight, 1, 0), weight.Sizes[1], weight.Sizes[0]))
	b.output(padRows(b.expand(padRows(y, build.Literal(1), rows), 1, 4, 4), build.Literal(1), zero))
	b.output(b.Cast(measured(b.Cast(b.arg(4, 4), first)), neither), b.Cast(b.arg(2, 4), neither))
	return sized(b.Cast(b.Cast(product, first), first), rows, columns)
}

func elements(b *builder, x value) value {
	read := []value{
		b.extract(b.transpose(x, 1, 0), 3, 2),
		b.extract(b.broadcast(x, 0, 4), 1, 2, 3),
		b.extract(b.slice(x, 0, 2, 4), 1, 5),
		b.extract(b.collapse(b.each("math.absf", x), 0), 37),
	}
	gather := func(xs ...value) value { return b.FromElements(shape{len(xs)}, xs...) }
	b.output(b.expand(gather(read...), 0, 2, 2), b.extract(b.fill(2, 8, 16), 1, 1), b.extract(gather(read[:2]...), 1))
	return b.relu(x)
}

func leftovers(b *builder, x value) value {
	none, rest := shape{0, 0}, b.slice(x, 0, 0, 0)
	b.output(b.pad(rest, shape{2, 0}, none), b.pad(b.fill(0, 4, 4), shape{1, 1}, shape{1, 1}))
	b.output(b.transpose(b.fill(1, 8, 16), 1, 0), b.insert(x, b.transpose(b.empty(16, 32), 1, 0), 4, 0))
	b.output(b.insert(b.arg(0, 16), x, 4, 0))
	ones := b.fill(3, 4, 8)
	b.output(ones, b.transpose(ones, 1, 0), b.transpose(b.expand(x, 0, 1, 8), 1, 0, 2))
	x = b.insert(b.slice(b.pad(b.Concat(0, x, rest), none, none), 0, 0, 8), b.arg(8, 16), 0, 0)
	return b.relu(b.collapse(b.expand(b.insert(rest, x, 0, 0), 1, 4, 4), 1))
}
