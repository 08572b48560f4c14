package suite

import "github.com/satin/satin/internal/verify/build"

func (b *builder) reshape(x value, sizes ...int) value { return b.Reshape(x, sizes) }

func (b *builder) tosaRelu(x value) value { return b.TosaClamp(x, "0.0") }

func (b *builder) tosaAdd(x, y value) value { return b.TosaMap("add", "f32", x, y) }

func (b *builder) tosaMatmul(x, y value) value {
	zero := b.Zero("f32")
	return b.TosaMatmul(x, y, zero, zero)
}

// convolve writes an NCHW convolution that keeps the image's size, as importers do:
// an explicit pad, and transposes to NHWC and back.
func (b *builder) convolve(x value, channels, window int) value {
	zero := b.Zero("f32")
	if n := window / 2; n > 0 {
		x = b.TosaPad(x, shape{0, 0, n, n}, shape{0, 0, n, n}, zero)
	}
	y := b.TosaWindow("conv2d", build.Window{Kernel: shape{window, window}, Stride: shape{1, 1}, Pad: shape{0, 0, 0, 0}},
		b.transpose(x, 0, 2, 3, 1), b.arg(channels, window, window, x.Shape[1]), b.arg(channels), zero, zero)
	return b.transpose(y, 0, 3, 1, 2)
}

func residual(b *builder, x value) value {
	b.TOSA = true
	norm := func(y value) value { return b.tosaAdd(y, b.reshape(b.arg(8), 1, 8, 1, 1)) }
	y := norm(b.convolve(b.tosaRelu(norm(b.convolve(x, 8, 3))), 8, 3))
	return b.tosaRelu(b.tosaAdd(x, y))
}

func inception(b *builder, x value) value {
	b.TOSA = true
	branches := []value{b.convolve(x, 4, 1), b.tosaRelu(b.convolve(x, 4, 3))}
	y := b.convolve(b.Concat(1, branches...), 8, 1)
	for _, axis := range []int{1, 2} { // auxiliary heads
		b.output(b.TosaReduce("max", b.convolve(y, 16, 1), axis))
	}
	b.output(b.tosaAdd(b.convolve(y, 8, 1), b.convolve(x, 8, 1)))
	return y
}

func dense(b *builder, x value) value {
	b.TOSA = true
	up := b.tosaMatmul(x, b.reshape(b.transpose(b.arg(128, 64), 1, 0), 1, 64, 128))
	down := b.tosaMatmul(b.transpose(b.arg(1, 128, 64), 0, 2, 1), b.transpose(b.tosaRelu(up), 0, 2, 1))
	b.output(b.tosaMatmul(b.transpose(b.arg(1, 64, 256), 0, 2, 1), b.arg(1, 64, 2)))
	b.output(b.reshape(x, x.Shape...))
	return b.transpose(down, 0, 2, 1)
}
