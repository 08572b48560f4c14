package mlir

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

func init() {
	tosa := func(names, operands, results string, verify func(*check), attrs ...attrDef) {
		define("tosa", names, opDef{operands: operands, results: results, attrs: attrs, form: tosaForm, prefersGeneric: hasUnsettledAttrs, verify: verify})
	}
	enum := func(name string) attrDef { return required(name, isEnum(tosaEnums[name])) }
	boolean := func(name string) attrDef { return required(name, isBool) }
	ints := func(name string, length int) attrDef { return required(name, isInts(length)) }
	nan, axis := enumAttr("nan_mode", tosaEnums["nan_mode"], "PROPAGATE"), required("axis", isInt)
	accumulator, local := required("acc_type", is[*Type]), optional("local_bound", isBool)

	tosa("abs bitwise_not ceil clz cos erf exp floor identity log logical_not reciprocal rsqrt sigmoid sin tanh", "u", "u", pointwiseTosa(1, 0))
	tosa("cast", "u", "u", func(c *check) { c.broadcast(1) })
	tosa("clamp", "u", "u", pointwiseTosa(1, 0), required("min_val", is[Number]), required("max_val", is[Number]), nan)
	tosa("negate", "uoo", "u", pointwiseTosa(1, 0))
	tosa("table", "uu", "u", func(c *check) { c.broadcast(1) })
	tosa("rescale", "uuuoo", "u", verifyRescale,
		boolean("scale32"), enum("rounding_mode"), boolean("per_channel"), boolean("input_unsigned"), boolean("output_unsigned"))
	tosa(`add sub pow intdiv bitwise_and bitwise_or bitwise_xor logical_and logical_or logical_xor
		logical_left_shift logical_right_shift`, "uu", "u", pointwiseTosa(2, 0))
	tosa("arithmetic_right_shift", "uu", "u", pointwiseTosa(2, 0), boolean("round"))
	tosa("maximum minimum", "uu", "u", pointwiseTosa(2, 0), nan)
	tosa("mul", "uuo", "u", verifyTosaMul)
	tosa("equal greater greater_equal", "uu", "u", verifyTosaCompare)
	tosa("select", "uuu", "u", pointwiseTosa(3, 1))
	tosa("apply_scale", "vvv", "v", nil, enum("rounding_mode"))

	tosa("reduce_all reduce_any reduce_product reduce_sum", "u", "u", verifyTosaReduce, axis)
	tosa("reduce_max reduce_min", "u", "u", verifyTosaReduce, axis, nan)
	tosa("argmax", "u", "u", verifyArgmax, axis, nan)

	tosa("concat", "U", "u", verifyTosaConcat, axis)
	tosa("pad", "uso", "u", verifyTosaPad)
	tosa("reshape", "us", "u", verifyTosaReshape)
	tosa("reverse", "u", "u", verifyReverse, axis)
	tosa("slice", "uss", "u", verifyTosaSlice)
	tosa("tile", "us", "u", verifyTile)
	tosa("transpose", "u", "u", verifyTosaTranspose, required("perms", is[IntArray]))
	tosa("gather", "uu", "u", dimensions("nkc,nw,nwc"))
	tosa("scatter", "uuu", "u", dimensions("nkc,nw,nwc,nkc"))
	tosa("resize", "usss", "u", dimensions("n..c,,,,n..c"), enum("mode"))

	tosa("matmul", "uuoo", "u", dimensions("nhc,ncw,.,.,nhw"))
	tosa("conv2d", "uuuoo", "u", windowed("n..c,f..c,.,.,.,n..f", 1), ints("pad", 4), ints("stride", 2), ints("dilation", 2), accumulator, local)
	tosa("depthwise_conv2d", "uuuoo", "u", windowed("n..c,..c.,.,.,.,n...", 0), ints("pad", 4), ints("stride", 2), ints("dilation", 2), accumulator, local)
	tosa("conv3d", "uuuoo", "u", windowed("n...c,f...c,.,.,.,n...f", 1), ints("pad", 6), ints("stride", 3), ints("dilation", 3), accumulator, local)
	tosa("transpose_conv2d", "uuuoo", "u", dimensions("n...,f...,.,.,.,n..f"), ints("out_pad", 4), ints("stride", 2), accumulator, local)
	tosa("avg_pool2d", "uoo", "u", windowed("n..c,.,.,n..c", 0), ints("kernel", 2), ints("stride", 2), ints("pad", 4), accumulator)
	tosa("max_pool2d", "u", "u", windowed("n..c,n..c", 0), ints("kernel", 2), ints("stride", 2), ints("pad", 4), nan)
	tosa("fft2d", "uu", "uu", dimensions("nhw,nhw,nhw,nhw"), boolean("inverse"), local)
	tosa("rfft2d", "u", "uu", dimensions("nh.,nhw,nhw"), local)
	tosa("cast_from_block_scaled", "uu", "u", nil, enum("block_size"))
	tosa("cast_to_block_scaled", "u", "uu", nil, enum("block_size"))
	tosa("matmul_t_block_scaled", "uuuu", "u", nil, enum("block_size"))
	tosa("custom", "V", "V", nil, required("operator_name", is[String]), required("domain_name", is[String]), required("implementation_attrs", is[String]))

	tosa("const_shape", "", "s", verifyConstShape, required("values", is[*Elements]))
	tosa("dim", "u", "s", verifyTosaDim, axis)
	tosa("add_shape sub_shape mul_shape div_ceil_shape div_floor_shape mod_shape max_shape min_shape", "ss", "s", verifyShapeArithmetic)
	tosa("exp2_shape log2_ceil_shape log2_floor_shape", "s", "s", verifyShapeArithmetic)
	tosa("concat_shape", "S", "s", verifyConcatShape)
	tosa("slice_shape", "soo", "s", nil)
	define("tosa", "const", opDef{
		results: "u", attrs: []attrDef{required("values", isAny)}, form: tosaForm, verify: verifyTosaConst,
		prefersGeneric: func(p *printer) bool { return !p.file.Syntax.Has(TosaKeywords) },
	})
	define("tosa", "yield", opDef{operands: "V", terminator: true, form: lateDictYieldForm})
}

// noteOldTosa takes a malformed op for one from before TOSA 1.0, if it has the marks of that.
func (c *check) noteOldTosa() {
	op := c.op
	if op.Dialect() == "tosa" && (op.Attrs.Get("value") != nil || len(op.Operands) != len(op.def.operands) && strings.ToLower(op.def.operands) == op.def.operands) {
		c.file.shows(Tosa1, false, op.Offset)
	}
}

// sameStorage checks element types. MLIR compares quantized ones by how they are stored, which we cannot, so those are only doubted.
func (c *check) sameStorage(t, u *Type) {
	if t.Elem.Kind == OtherType || u.Elem.Kind == OtherType || c.op.Name == "tosa.identity" {
		c.keepsElements(t, u)
	}
	c.sameElements(t, u)
}

// gives doubts an op whose result cannot have a shape.
func (c *check) gives(shape []int64) {
	if c.out().Kind == TensorType {
		c.plausible("the shape of the result", shape, c.out().Shape)
	}
}

// rank returns the rank that the op's first operands and its result share, or -1 if none is ranked.
func (c *check) rank(inputs int) int {
	rank := -1
	for i := range inputs + 1 {
		t := c.out()
		if i < inputs {
			t = c.in(i)
		}
		if t.Kind == TensorType && rank >= 0 && len(t.Shape) != rank {
			c.doubt("expected the rank %d, not %s", rank, t)
		}
		if t.Kind == TensorType {
			rank = len(t.Shape)
		}
	}
	return rank
}

// shapeIn returns the shape of an operand of a rank, even if its type does not say so.
func (c *check) shapeIn(i, rank int) []int64 {
	if t := c.in(i); t.Kind == TensorType {
		return t.Shape
	}
	return slices.Repeat([]int64{Dynamic}, max(rank, 0))
}

// broadcast checks that the first operands broadcast to the result.
func (c *check) broadcast(inputs int) {
	rank := c.rank(inputs)
	shape := slices.Clone(c.shapeIn(0, rank))
	for i := 1; i < inputs; i++ {
		for d, n := range c.shapeIn(i, rank) {
			switch {
			case shape[d] == 1 || shape[d] == Dynamic && n != 1:
				shape[d] = n
			case n != 1 && !agree(n, shape[d]):
				c.doubt("the sizes %d and %d do not broadcast", shape[d], n)
			}
		}
	}
	c.gives(shape)
}

// pointwiseTosa checks an elementwise op whose inputs, from one on, have the result's elements.
func pointwiseTosa(inputs, from int) func(*check) {
	return func(c *check) {
		c.broadcast(inputs)
		for i := from; i < inputs; i++ {
			c.sameStorage(c.in(i), c.out())
		}
	}
}

func verifyTosaMul(c *check) {
	c.broadcast(2)
	if c.sameStorage(c.in(0), c.in(1)); c.out().Elem.Kind == FloatType {
		c.sameStorage(c.in(0), c.out())
	}
}

func verifyRescale(c *check) {
	c.broadcast(1)
	channels := int64(1)
	if each, _ := c.op.Attrs.Int("per_channel"); each != 0 {
		shape := append([]int64{1}, c.shapeIn(0, 1)...)
		channels = shape[len(shape)-1]
	}
	c.plausible("the shape of the multipliers", []int64{channels}, c.shapeIn(1, 1))
	c.plausible("the shape of the shifts", []int64{channels}, c.shapeIn(2, 1))
}

func verifyTosaCompare(c *check) {
	c.broadcast(2)
	c.sameStorage(c.in(0), c.in(1))
	c.same("the result's element type", c.out().Elem, i1)
}

// dimensions checks the ranks of the operands and results, which have a letter
// or a "." for each dimension. Those with the same letter have one size.
func dimensions(letters string) func(*check) {
	operands := strings.Split(letters, ",")
	return func(c *check) {
		sizes := slices.Repeat([]int64{Dynamic}, 26)
		for i, v := range slices.Concat(c.op.Operands, c.op.Results) {
			if v.Type.Kind != TensorType {
				continue
			}
			if len(v.Type.Shape) != len(operands[i]) {
				c.doubt("expected the rank %d, not %s", len(operands[i]), v.Type)
			}
			for d, n := range v.Type.Shape {
				if letter := operands[i][d]; letter != '.' && n != Dynamic {
					if !agree(sizes[letter-'a'], n) {
						c.doubt("dimension %d of %s should be %d", d, v.Type, sizes[letter-'a'])
					}
					sizes[letter-'a'] = n
				}
			}
		}
	}
}

// windowed is like dimensions, for a convolution or a pooling. In the weights,
// if there are any, the window's sizes start at a dimension.
func windowed(letters string, first int) func(*check) {
	ranks := dimensions(letters)
	return func(c *check) {
		ranks(c)
		attrs := c.op.Attrs
		pad, stride, window, dilation := attrs.Ints("pad"), attrs.Ints("stride"), attrs.Ints("kernel"), []int64{1, 1}
		if !strings.HasSuffix(c.op.Name, "pool2d") {
			window, dilation = c.shapeIn(1, len(stride)+2)[first:], attrs.Ints("dilation")
			if bias := c.shapeIn(2, 1)[0]; bias != 1 && c.out().Kind == TensorType && !agree(bias, c.out().Shape[len(stride)+1]) {
				c.doubt("a bias of %d does not fit the channels of %s", bias, c.out())
			}
		}
		shape := slices.Repeat([]int64{Dynamic}, len(stride)+2)
		for i, n := range c.shapeIn(0, len(shape))[1 : len(shape)-1] {
			if pad[2*i] < 0 || pad[2*i+1] < 0 || stride[i] < 1 || dilation[i] < 1 || window[i] < 1 && window[i] != Dynamic {
				c.doubt("a pad is negative, or a stride, dilation or window is below 1")
			}
			padded := c.sizeOf(AffineAdd, n, c.sizeOf(AffineAdd, pad[2*i], pad[2*i+1]))
			reach := c.sizeOf(AffineMul, c.sizeOf(AffineAdd, window[i], -1), -dilation[i])
			shape[i+1] = c.sizeOf(AffineCeilDiv, c.sizeOf(AffineAdd, padded, reach), stride[i])
		}
		c.gives(shape)
	}
}

// tosaAxis returns the axis, or -1 if the rank is unknown.
func (c *check) tosaAxis(rank int) int {
	axis, _ := c.op.Attrs.Int("axis")
	if axis < 0 || rank >= 0 && axis >= int64(rank) {
		c.doubt("there is no axis %d", axis)
	}
	return min(int(axis), max(rank-1, -1))
}

// inputRank returns the rank of the first operand, or -1.
func (c *check) inputRank() int {
	if c.in(0).Kind != TensorType {
		return -1
	}
	return len(c.in(0).Shape)
}

// shapeOperand returns the values of a shape that should have a length, with Dynamic for those not known.
func (c *check) shapeOperand(i, length int) []int64 {
	v := c.op.Operands[i]
	if v.Type.Width != length && length >= 0 || v.Type.Width > 2*MaxRank {
		c.doubt("operand %d should have %s, not %d", i, plural(length, "value"), v.Type.Width)
	}
	if v.Def != nil && v.Def.Name == "tosa.const_shape" {
		if values := v.Def.Attrs.Ints("values"); len(values) == v.Type.Width {
			return values
		}
	}
	return slices.Repeat([]int64{Dynamic}, v.Type.Width)
}

func verifyTosaReduce(c *check) {
	c.keepsElements(c.in(0), c.out())
	rank := c.rank(1)
	if d := c.tosaAxis(rank); d >= 0 {
		shape := slices.Clone(c.shapeIn(0, rank))
		shape[d] = 1
		c.gives(shape)
	}
}

func verifyArgmax(c *check) {
	if d := c.tosaAxis(c.inputRank()); d >= 0 {
		c.gives(slices.Delete(slices.Clone(c.in(0).Shape), d, d+1))
	}
}

func verifyReverse(c *check) {
	pointwiseTosa(1, 0)(c)
	c.tosaAxis(c.rank(1))
}

func verifyTosaConcat(c *check) {
	if len(c.op.Operands) == 0 {
		c.fail("expected at least one input")
	}
	for _, v := range c.op.Operands {
		c.sameStorage(v.Type, c.out())
	}
	rank := c.rank(len(c.op.Operands))
	if d := c.tosaAxis(rank); d >= 0 {
		c.gives(c.concatenated(rank, d, c.doubt))
	}
}

func verifyTosaPad(c *check) {
	c.sameStorage(c.in(0), c.out())
	if c.out().Elem.Kind != OtherType {
		c.sameStorage(c.in(2), c.out())
	}
	rank := c.rank(1)
	amounts, shape := c.shapeOperand(1, 2*rank), slices.Clone(c.shapeIn(0, rank))
	for d := range shape {
		if low, high := amounts[2*d], amounts[2*d+1]; low < 0 || high < 0 {
			shape[d] = Dynamic // TOSA writes -1 for an amount not known
		} else {
			shape[d] = c.sizeOf(AffineAdd, c.sizeOf(AffineAdd, shape[d], low), high)
		}
	}
	c.gives(shape)
}

// unknownAsDynamic returns sizes with Dynamic for TOSA's -1.
func unknownAsDynamic(sizes []int64) []int64 {
	sizes = slices.Clone(sizes)
	for i, n := range sizes {
		if n == -1 {
			sizes[i] = Dynamic
		}
	}
	return sizes
}

func verifyTosaReshape(c *check) {
	c.sameStorage(c.in(0), c.out())
	given := c.shapeOperand(1, -1)
	shape := unknownAsDynamic(given)
	if countDynamic(shape) > countDynamic(given)+1 {
		c.doubt("more than one size is -1")
	}
	c.plausible("the new shape", shape, shape)
	c.gives(shape)
	for d, n := range c.out().Shape {
		shape[d] = max(shape[d], n)
	}
	if c.in(0).Kind != TensorType {
		return
	}
	count := c.elementCount(c.in(0).Shape)
	static := c.elementCount(lists.Without(shape, Dynamic))
	if !agree(count, c.elementCount(shape)) || count > 0 && (static == 0 || count%static != 0) {
		c.doubt("%s cannot have the shape %s", c.in(0), spellShape(shape))
	}
}

func verifyTosaSlice(c *check) {
	c.sameStorage(c.in(0), c.out())
	rank := c.rank(1)
	starts, sizes := c.shapeOperand(1, rank), unknownAsDynamic(c.shapeOperand(2, rank))
	c.gives(sizes)
	for d, n := range c.shapeIn(0, rank) {
		size := max(sizes[d], 0)
		if c.out().Kind == TensorType {
			size = max(size, c.out().Shape[d])
		}
		if isNegative(starts[d]) || isNegative(sizes[d]) || n != Dynamic && c.sizeOf(AffineAdd, max(starts[d], 0), size) > n {
			c.doubt("the slice is outside dimension %d of %s", d, c.in(0))
		}
	}
}

func verifyTile(c *check) {
	c.sameStorage(c.in(0), c.out())
	rank := c.rank(1)
	multiples, shape := unknownAsDynamic(c.shapeOperand(1, rank)), slices.Clone(c.shapeIn(0, rank))
	c.plausible("the list of multiples", multiples, multiples)
	for d := range shape {
		shape[d] = c.sizeOf(AffineMul, shape[d], multiples[d])
	}
	c.gives(shape)
}

func verifyTosaTranspose(c *check) {
	c.sameStorage(c.in(0), c.out())
	c.gives(c.permuted("perms", c.shapeIn(0, len(c.op.Attrs.Ints("perms")))))
}

func verifyTosaConst(c *check) {
	t := typeOfAttr(c.op.Attrs.Get("values"))
	if t == nil || t.Kind != TensorType || c.out().Kind != TensorType || !slices.Equal(t.Shape, c.out().Shape) {
		c.doubt("its values are not of the shape of %s", c.out())
	}
	if c.out().Elem.Kind != OtherType { // quantized values are given as they are stored
		c.keepsElements(t, c.out())
	}
}

func verifyConstShape(c *check) {
	values, rank := c.op.Attrs.Get("values").(*Elements), int64(c.out().Width)
	// MLIR lets one element stand for none.
	if shape := values.Type.Shape; values.Load == nil || values.Type.Elem.Kind != IndexType || rank > maxInts ||
		len(shape) != 1 || shape[0] != rank && (rank != 0 || shape[0] != 1) {
		c.doubt("%s cannot be the values of %s", values.Type, c.out())
	}
	if values.Type.Shape[0] != rank {
		none := &Elements{Type: Tensor([]int64{0}, Index), Load: func() []byte { return []byte{} }}
		c.op.Attrs = c.op.Attrs.With("values", none)
	}
}

func verifyTosaDim(c *check) {
	c.same("the result", c.out(), TosaShape(1))
	c.tosaAxis(c.inputRank())
}

func verifyShapeArithmetic(c *check) { c.allOfType(c.op.Operands, c.out()) }

func verifyConcatShape(c *check) {
	rank := 0
	for _, v := range c.op.Operands {
		rank += v.Type.Width
	}
	c.same("the result", c.out(), TosaShape(rank))
}
