package suite

const tokens, width, heads = 16, 32, 4

// linear is torch.nn.Linear: the weight is stored transposed, and the bias is repeated for each row.
func (b *builder) linear(x value, n int) value {
	y := b.matmul(x, b.transpose(b.arg(n, x.Shape[1]), 1, 0))
	return b.named("add", y, b.broadcast(b.arg(n), 0, x.Shape[0]))
}

// across applies an op to each row and a number for that row.
func (b *builder) across(name string, x, perRow value) value {
	last := x.Rank() - 1
	return b.each(name, x, b.broadcast(perRow, last, x.Shape[last]))
}

func (b *builder) softmax(x value) value {
	e := b.each("math.exp", b.across("arith.subf", x, b.reduce("arith.maximumf", -1e9, x)))
	return b.across("arith.divf", e, b.reduce("arith.addf", 0, e))
}

func (b *builder) norm(x value) value {
	scale := b.each("math.rsqrt", b.reduce("arith.addf", 0.001, b.each("arith.mulf", x, x)))
	return b.each("arith.mulf", b.across("arith.mulf", x, scale), b.broadcast(b.arg(width), 0, tokens))
}

func attention(b *builder, x value) value {
	project := func() value { return b.transpose(b.expand(b.linear(x, width), 1, heads, width/heads), 1, 0, 2) }
	q, k, v := project(), project(), project()
	scores := b.matmul(q, b.transpose(k, 0, 2, 1))
	mixed := b.matmul(b.softmax(b.named("mul", scores, b.fill(0.125, scores.Shape...))), v)
	return b.linear(b.collapse(b.transpose(mixed, 1, 0, 2), 1), width)
}

func transformer(b *builder, x value) value {
	x = b.each("arith.addf", x, attention(b, b.norm(x)))
	return b.each("arith.addf", x, b.linear(b.relu(b.linear(b.norm(x), 4*width)), width))
}

func patches(b *builder, x value) value {
	sequence := b.transpose(b.collapse(b.each("math.absf", x), 1), 1, 0)
	mixed := b.relu(b.matmul(sequence, b.transpose(b.table(8, 8), 1, 0)))
	image := b.transpose(b.expand(mixed, 0, 16, 16), 2, 0, 1)
	shuffled := b.collapse(b.transpose(b.expand(image, 0, 2, 4), 1, 0, 2, 3), 0)
	b.output(b.reduce("arith.addf", 0, b.transpose(x, 2, 1, 0)))
	b.output(b.transpose(b.expand(b.transpose(x, 2, 0, 1), 2, 4, 4), 1, 2, 3, 0))
	b.output(b.transpose(b.collapse(b.transpose(b.expand(x, 2, 4, 4), 0, 2, 1, 3), 2), 0, 2, 1))
	b.output(b.reduce("arith.addf", 0, b.collapse(b.transpose(b.arg(4, 8, 16), 1, 0, 2), 0)))
	return b.each("arith.addf", shuffled, x)
}

func broadcasts(b *builder, x value) value {
	mask := b.each("arith.negf", b.broadcast(b.broadcast(b.arg(16), 0, 8), 0, 4))
	bias := b.transpose(b.broadcast(b.transpose(b.arg(8, 4), 1, 0), 0, 16), 1, 2, 0)
	scale := b.expand(b.broadcast(b.arg(16), 0, 32), 0, 4, 8)
	x = b.each("arith.mulf", b.each("arith.addf", b.each("arith.addf", x, mask), bias), scale)
	shared := b.collapse(b.broadcast(b.arg(2, 16, 16), 1, 2), 0) // two heads to a key
	x = b.matmul(b.matmul(x, shared), b.broadcast(b.arg(16, 16), 0, 4))
	b.output(b.slice(b.broadcast(b.arg(8, 16), 0, 8), 0, 0, 2))
	b.output(b.broadcast(b.broadcast(b.transpose(b.arg(8, 16), 1, 0), 0, 2), 0, 2))
	b.output(b.transpose(b.broadcast(b.arg(8, 16), 0, 4), 1, 0, 2))
	b.output(b.broadcast(x, 0, 1))
	x = b.each("arith.mulf", x, b.generic("math.exp %a", b.empty(x.Shape...), b.arg(16)))
	return b.each("arith.mulf", x, b.each("math.sqrt", b.fill(4, x.Shape...)))
}
