package suite

import (
	"fmt"
	"strings"
)

func (b *builder) tosa(sizes shape, name, attrs string, xs ...value) value {
	if attrs != "" {
		attrs = " {" + attrs + "}"
	}
	return b.op(sizes, "tosa.%s %s%s : (%s) -> RESULT", name, join(xs, value.String), attrs, join(xs, value.Type))
}

func (b *builder) tosaZero() value {
	return b.op(shape{1}, `"tosa.const"() <{values = dense<0.0> : RESULT}> : () -> RESULT`)
}

func (b *builder) tosaShape(s shape) value {
	return b.op(nil, "tosa.const_shape {values = dense<%s> : tensor<%dxindex>} : () -> !tosa.shape<%[2]d>", s, len(s))
}

func (b *builder) tosaTranspose(x value, perm ...int) value {
	return b.tosa(x.shape.pick(perm), "transpose", "perms = array<i32: "+strings.Trim(shape(perm).String(), "[]")+">", x)
}

func (b *builder) tosaReshape(x value, sizes ...int) value {
	return b.op(sizes, "tosa.reshape %s, %s : (%s, !tosa.shape<%d>) -> RESULT", x, b.tosaShape(sizes), x.Type(), len(sizes))
}

func (b *builder) tosaRelu(x value) value {
	return b.tosa(x.shape, "clamp", "min_val = 0.0 : f32, max_val = 6.0 : f32", x)
}

func (b *builder) tosaMatmul(x, y value) value {
	zero := b.tosaZero()
	return b.tosa(x.shape.with(2, y.shape[2]), "matmul", "", x, y, zero, zero)
}

// convolve writes an NCHW convolution that keeps the image's size, as importers do:
// an explicit pad, and transposes to NHWC and back.
func (b *builder) convolve(x value, channels, window int) value {
	zero, sizes := b.tosaZero(), x.shape.with(1, channels)
	if n := window / 2; n > 0 {
		padded := shape{sizes[0], x.shape[1], sizes[2] + 2*n, sizes[3] + 2*n}
		x = b.op(padded, "tosa.pad %s, %s, %s : (%s, !tosa.shape<8>, %s) -> RESULT", x, b.tosaShape(shape{0, 0, 0, 0, n, n, n, n}), zero, x.Type(), zero.Type())
	}
	const attrs = "acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>"
	y := b.tosa(sizes.pick(shape{0, 2, 3, 1}), "conv2d", attrs,
		b.tosaTranspose(x, 0, 2, 3, 1), b.arg(channels, window, window, x.shape[1]), b.arg(channels), zero, zero)
	return b.tosaTranspose(y, 0, 3, 1, 2)
}

func residual(b *builder, x value) value {
	norm := func(y value) value { return b.tosa(y.shape, "add", "", y, b.tosaReshape(b.arg(8), 1, 8, 1, 1)) }
	y := norm(b.convolve(b.tosaRelu(norm(b.convolve(x, 8, 3))), 8, 3))
	return b.tosaRelu(b.tosa(x.shape, "add", "", x, y))
}

func inception(b *builder, x value) value {
	branches := []value{b.convolve(x, 4, 1), b.tosaRelu(b.convolve(x, 4, 3))}
	y := b.convolve(b.tosa(joined(1, branches), "concat", "axis = 1 : i32", branches...), 8, 1)
	for _, axis := range []int{1, 2} { // auxiliary heads
		head := b.convolve(y, 16, 1)
		b.output(b.tosa(head.shape.with(axis, 1), "reduce_max", fmt.Sprintf("axis = %d : i32", axis), head))
	}
	b.output(b.tosa(y.shape, "add", "", b.convolve(y, 8, 1), b.convolve(x, 8, 1)))
	return y
}

func dense(b *builder, x value) value {
	up := b.tosaMatmul(x, b.tosaReshape(b.tosaTranspose(b.arg(128, 64), 1, 0), 1, 64, 128))
	down := b.tosaMatmul(b.tosaTranspose(b.arg(1, 128, 64), 0, 2, 1), b.tosaTranspose(b.tosaRelu(up), 0, 2, 1))
	b.output(b.tosaMatmul(b.tosaTranspose(b.arg(1, 64, 256), 0, 2, 1), b.arg(1, 64, 2)))
	b.output(b.tosaReshape(x, x.shape...))
	return b.tosaTranspose(down, 0, 2, 1)
}
