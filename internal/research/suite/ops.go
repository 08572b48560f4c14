package suite

import (
	"fmt"
	"slices"
	"strings"
)

func (b *builder) empty(sizes shape) value {
	open := slices.DeleteFunc(slices.Clone(sizes), func(n int) bool { return n >= 0 })
	return b.op(sizes, "tensor.empty(%s) : RESULT", strings.Trim(open.String(), "[]"))
}

// into writes a linalg op that has a fresh destination.
func (b *builder) into(sizes shape, name, suffix string, ins ...value) value {
	return b.op(sizes, "linalg.%s ins(%s) outs(%s) %s", name, typed(ins...), typed(b.empty(sizes)), suffix)
}

func (b *builder) fill(x float64, sizes ...int) value {
	return b.into(sizes, "fill", "-> RESULT", b.scalar(x))
}

// table writes a constant matrix.
func (b *builder) table(rows, columns int) value {
	row := func(i int) string {
		return "[" + join(make(shape, columns).axes(), func(j int) string { return fmt.Sprintf("%d.5", (3*i+j+b.last)%7) }) + "]"
	}
	return b.op(shape{rows, columns}, "arith.constant dense<[%s]> : RESULT", join(make(shape, rows).axes(), row))
}

func (b *builder) pad(x value, low, high shape) value {
	var sizes shape
	for d, n := range x.shape {
		sizes = append(sizes, b.plus(b.plus(low[d], n), high[d]))
	}
	return b.op(sizes, "tensor.pad %s low%s high%s {\n  ^bb0(%s):\n    tensor.yield %s\n  } : %s to RESULT",
		x, low, high, join(x.shape.axes(), func(d int) string { return fmt.Sprintf("%%i%d: index", d) }), typed(b.scalar(0)), x.Type())
}

// expand splits one axis.
func (b *builder) expand(x value, axis int, pieces ...int) value {
	sizes := slices.Concat(x.shape[:axis], pieces, x.shape[axis+1:])
	return b.op(sizes, "tensor.expand_shape %s %s output_shape %s : %s into RESULT", x, groups(sizes, axis, len(pieces)), sizes, x.Type())
}

// collapse merges an axis with the next.
func (b *builder) collapse(x value, axis int) value {
	m, n := x.shape[axis], x.shape[axis+1]
	merged := m * n
	if m < 0 || n < 0 {
		merged = b.size("muli", m, n)
	}
	sizes := slices.Concat(x.shape[:axis], shape{merged}, x.shape[axis+2:])
	return b.op(sizes, "tensor.collapse_shape %s %s : %s into RESULT", x, groups(x.shape, axis, 2), x.Type())
}

// groups spells the reassociation in which only n axes from first on are together.
func groups(sizes shape, first, n int) string {
	list := slices.Replace(slices.Collect(slices.Chunk(sizes.axes(), 1)), first, first+n, sizes.axes()[first:first+n])
	return "[" + join(list, shape.String) + "]"
}

func (b *builder) transpose(x value, perm ...int) value {
	return b.into(x.shape.pick(perm), "transpose", "permutation = "+shape(perm).String(), x)
}

// broadcast inserts new axes before an axis.
func (b *builder) broadcast(x value, axis int, added ...int) value {
	sizes := slices.Concat(x.shape[:axis], added, x.shape[axis:])
	return b.into(sizes, "broadcast", "dimensions = "+sizes.axes()[axis:axis+len(added)].String(), x)
}

// slice takes n steps of an axis.
func (b *builder) slice(x value, axis, offset, n int) value {
	return b.box(x, x.shape.all(0).with(axis, offset), x.shape.with(axis, n))
}

func (b *builder) box(x value, offsets, sizes shape) value {
	return b.op(sizes, "tensor.extract_slice %s%s %s %s : %s to RESULT", x, offsets, sizes, sizes.all(1), x.Type())
}

func (b *builder) insert(x, dest value, offsets ...int) value {
	return b.op(dest.shape, "tensor.insert_slice %s into %s%s %s %s : %s into RESULT", x, dest, shape(offsets), x.shape, x.shape.all(1), x.Type())
}

func joined(axis int, xs []value) shape {
	n := 0
	for _, x := range xs {
		n += x.shape[axis]
	}
	return xs[0].shape.with(axis, n)
}

func (b *builder) concat(axis int, xs ...value) value {
	return b.op(joined(axis, xs), "tensor.concat dim(%d) %s : (%s) -> RESULT", axis, join(xs, value.String), join(xs, value.Type))
}

func (b *builder) cast(x value, sizes ...int) value {
	return b.measured(b.op(sizes, "tensor.cast %s : %s to RESULT", x, x.Type()))
}

func (b *builder) extract(x value, at ...int) value {
	return b.op(nil, "tensor.extract %s[%s] : %s", x, join(at, func(n int) string { return b.index(n).String() }), x.Type())
}

// pack cuts a matrix into whole tiles.
func (b *builder) pack(x value, rows, columns int) value {
	sizes := shape{x.shape[0] / rows, x.shape[1] / columns, rows, columns}
	return b.op(sizes, "linalg.pack %s inner_dims_pos = [0, 1] inner_tiles = %s into %s : %s -> RESULT", x, sizes[2:], b.empty(sizes), x.Type())
}

func (b *builder) unpack(x value) value {
	sizes := shape{x.shape[0] * x.shape[2], x.shape[1] * x.shape[3]}
	return b.op(sizes, "linalg.unpack %s inner_dims_pos = [0, 1] inner_tiles = %s into %s : %s -> RESULT", x, x.shape[2:], b.empty(sizes), x.Type())
}

// generic writes a linalg.generic whose maps are those of the operands and then
// of out. The longest lists the loops. The body reads %a, %b and %out.
func (b *builder) generic(body string, out value, maps []shape, ins ...value) value {
	all := slices.MaxFunc(maps, func(m, n shape) int { return len(m) - len(n) })
	loops := func(axes shape) string { return join(axes, func(d int) string { return fmt.Sprintf("d%d", d) }) }
	affine := func(m shape) string { return fmt.Sprintf("affine_map<(%s) -> (%s)>", loops(all), loops(m)) }
	iterator := func(d int) string {
		if slices.Contains(maps[len(ins)], d) {
			return `"parallel"`
		}
		return `"reduction"`
	}
	return b.op(out.shape, `linalg.generic {indexing_maps = [%s], iterator_types = [%s]}
      ins(%s) outs(%s) {
  ^bb0(%s%%out: f32):
    %%r = %s : f32
    linalg.yield %%r : f32
  } -> RESULT`, join(maps, affine), join(all, iterator), typed(ins...), typed(out), strings.Join([]string{"%a: f32, ", "%b: f32, "}[:len(ins)], ""), body)
}

// each writes an elementwise linalg.generic. An operand of lower rank has the last axes.
func (b *builder) each(name string, xs ...value) value {
	all := xs[0].shape.axes()
	var maps []shape
	for _, x := range xs {
		maps = append(maps, all[len(all)-len(x.shape):])
	}
	return b.generic(name+" "+strings.Join([]string{"%a", "%b"}[:len(xs)], ", "), b.empty(xs[0].shape), append(maps, all), xs...)
}

func (b *builder) relu(x value) value {
	return b.each(fmt.Sprintf("arith.maximumf %s,", b.scalar(0)), x)
}

// reduce folds the last axis.
func (b *builder) reduce(name string, start float64, x value) value {
	last := len(x.shape) - 1
	return b.generic(name+" %a, %out", b.fill(start, x.shape[:last]...), []shape{x.shape.axes(), x.shape.axes()[:last]}, x)
}

// named writes an elementwise named op, such as linalg.add.
func (b *builder) named(name string, xs ...value) value {
	return b.into(xs[0].shape, name, "-> RESULT", xs...)
}

func (b *builder) matmul(x, y value) value {
	name, last := "matmul", len(x.shape)-1
	if last == 2 {
		name = "batch_matmul"
	}
	out := b.fill(0, x.shape.with(last, y.shape[last])...)
	return b.op(out.shape, "linalg.%s ins(%s) outs(%s) -> RESULT", name, typed(x, y), typed(out))
}
