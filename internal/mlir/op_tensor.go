package mlir

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

func init() {
	tensor := func(names string, def opDef) { define("tensor", names, def) }
	to, into, element := word(" to "), word(" into "), (*Type).Element
	indices := func(group slot) form { return form{word("["), operands(group), word("]")} }
	slice := func(first slot) form {
		return form{mixed("static_offsets", first), space, mixed("static_sizes", first+1), space, mixed("static_strides", first+2), dict, colon}
	}
	sliceAttrs := []attrDef{required("static_offsets", is[IntArray]), required("static_sizes", is[IntArray]), required("static_strides", is[IntArray])}
	reassociation := required("reassociation", isArrayOf(isArrayOf(isInt)))
	insertSlice := slices.Concat(form{space, operand(0), into, operand(1)}, slice(2), form{typeFor(0), into})
	cast := form{space, operand(0), dict, colon, typeFor(0), to, typeFor(result)}

	tensor("cast", opDef{operands: "u", results: "u", hint: "cast", form: cast, verify: verifyCast})
	tensor("bitcast", opDef{operands: "u", results: "u", form: cast, verify: verifyBitcast})
	tensor("collapse_shape", opDef{
		operands: "t", results: "t", hint: "collapsed", attrs: []attrDef{reassociation},
		form:   form{space, operand(0), space, attribute("reassociation"), dict, colon, typeFor(0), into, typeFor(result)},
		verify: func(c *check) { c.reassociation(c.out(), c.in(0)) },
	})
	tensor("expand_shape", opDef{
		operands: "tI", results: "t", hint: "expanded", verify: verifyExpand,
		attrs: []attrDef{reassociation, required("static_output_shape", is[IntArray])},
		form: form{
			space, operand(0), space, attribute("reassociation"), word(" output_shape "), mixed("static_output_shape", 1),
			dict, colon, typeFor(0), into, typeFor(result),
		},
	})
	tensor("concat", opDef{
		operands: "T", results: "t", hint: "concat", attrs: []attrDef{required("dim", isInt)}, verify: verifyConcat,
		form: form{word(" dim("), integer("dim"), word(") "), operands(0), dict, colon, functionType},
	})
	tensor("dim", opDef{
		operands: "ui", results: "i", hint: "dim", verify: verifyDim,
		form: form{dict, space, operand(0), comma, operand(1), colon, typeFor(0), always(Index, result)},
	})
	tensor("rank", opDef{operands: "u", results: "i", hint: "rank", form: form{space, operand(0), dict, colon, typeFor(0), always(Index, result)}})
	tensor("empty", opDef{
		operands: "I", results: "t", verify: func(c *check) { c.dynamicSizes(0) },
		form: form{word("("), operands(0), word(")"), dict, colon, typeFor(result)},
	})
	tensor("extract", opDef{
		operands: "tI", results: "v", hint: "extracted", verify: func(c *check) { c.access(c.out(), c.in(0), c.groups[1]) },
		form: slices.Concat(form{space, operand(0)}, indices(1), form{dict, colon, typeFor(0), derived(result, element, 0)}),
	})
	tensor("insert", opDef{
		operands: "vtI", results: "t", hint: "inserted",
		form: slices.Concat(form{space, operand(0), into, operand(1)}, indices(2), form{dict, colon, typeFor(1, result), derived(0, element, 1)}),
		verify: func(c *check) {
			c.same("the result", c.out(), c.in(1))
			c.access(c.in(0), c.in(1), c.groups[2])
		},
	})
	tensor("extract_slice", opDef{
		operands: "tIII", results: "t", segmented: true, hint: "extracted_slice", attrs: sliceAttrs,
		form:   slices.Concat(form{space, operand(0)}, slice(1), form{typeFor(0), to, typeFor(result)}),
		verify: func(c *check) { c.slice(c.out(), c.in(0), 1) },
	})
	tensor("insert_slice", opDef{
		operands: "ttIII", results: "t", segmented: true, hint: "inserted_slice", attrs: sliceAttrs,
		form: slices.Concat(insertSlice, form{typeFor(1, result)}),
		verify: func(c *check) {
			c.same("the result", c.out(), c.in(1))
			c.slice(c.in(0), c.in(1), 2)
		},
	})
	tensor("parallel_insert_slice", opDef{
		operands: "ttIII", segmented: true, attrs: sliceAttrs,
		form: slices.Concat(insertSlice, form{typeFor(1)}), verify: func(c *check) { c.slice(c.in(0), c.in(1), 2) },
	})
	tensor("from_elements", opDef{
		operands: "V", results: "t", hint: "from_elements", verify: verifyFromElements,
		form: form{space, operands(0), dict, colon, typeFor(result), derived(0, element, result)},
	})
	tensor("gather", opDef{
		operands: "tt", results: "t", hint: "gather", attrs: []attrDef{required("gather_dims", is[IntArray]), optional("unique", is[Unit])},
		form:   slices.Concat(form{space, operand(0)}, coordinates("gather_dims", 1)),
		verify: func(c *check) { c.gather("gather_dims", c.out(), c.in(0), c.in(1)) },
	})
	tensor("scatter", opDef{
		operands: "ttt", results: "t", hint: "scatter", attrs: []attrDef{required("scatter_dims", is[IntArray]), optional("unique", is[Unit])},
		form:   slices.Concat(form{space, operand(0), into, operand(1)}, coordinates("scatter_dims", 2)),
		verify: func(c *check) { c.gather("scatter_dims", c.in(0), c.in(1), c.in(2)) },
	})
	tensor("generate", opDef{
		operands: "I", results: "t", regions: 1, hint: "generated",
		form: form{space, operands(0), space, region, dict, colon, typeFor(result)},
		verify: func(c *check) {
			c.dynamicSizes(0)
			c.elementBody()
		},
	})
	tensor("pad", opDef{
		operands: "tII", results: "t", regions: 1, segmented: true, hint: "padded", verify: verifyPad,
		attrs: []attrDef{required("static_low", is[IntArray]), required("static_high", is[IntArray]), optional("nofold", is[Unit])},
		form: form{
			space, operand(0), flag("nofold", "nofold"), word(" low"), mixed("static_low", 1), word(" high"), mixed("static_high", 2),
			space, region, dict, colon, typeFor(0), to, typeFor(result),
		},
	})
	tensor("reshape", opDef{
		operands: "ut", results: "u", hint: "reshape", verify: verifyReshape,
		form: form{space, operand(0), word("("), operand(1), word(")"), dict, colon, functionType},
	})
	tensor("splat", opDef{
		operands: "vI", results: "t", hint: "splat",
		form: form{space, operand(0), when("[", hasOperands(1), indices(1)...), dict, colon, typeFor(result), derived(0, element, result)},
		verify: func(c *check) {
			c.same("the value", c.in(0), c.out().Elem)
			c.dynamicSizes(1)
		},
	})
	tensor("yield", opDef{operands: "v", terminator: true, form: form{space, operand(0), dict, colon, typeFor(0)}})
}

// coordinates is the end of a gather or scatter.
func coordinates(dims string, group slot) form {
	return form{word("["), operand(group), word("] " + dims + "("), integers(dims), word(")"), flag("unique", "unique"), dict, colon, functionType}
}

func verifyCast(c *check) {
	c.sameElements(c.out(), c.in(0))
	c.compatible(c.out(), c.in(0))
}

func (c *check) compatible(t, u *Type) {
	if !compatible(t, u) {
		c.fail("%s and %s cannot have the same shape", t, u)
	}
}

func verifyBitcast(c *check) {
	if c.compatible(c.out(), c.in(0)); c.out().Elem.Width != c.in(0).Elem.Width {
		c.fail("%s and %s differ in width", c.in(0).Elem, c.out().Elem)
	}
}

// reassociation checks that the groups collapse one type to another.
func (c *check) reassociation(collapsed, expanded *Type) {
	c.sameElements(c.out(), c.in(0))
	groups, next := c.op.Attrs.Get("reassociation").(Array), 0
	c.count("group", len(groups), len(collapsed.Shape))
	for i, attr := range groups {
		group, first := attr.(Array), next
		for _, d := range group {
			if d.(Number).Int() != int64(next) || next == len(expanded.Shape) {
				c.fail("the groups must list the dimensions of %s in order", expanded)
			}
			next++
		}
		if len(group) == 0 {
			c.doubt("a group is empty")
		}
		size := c.elementCount(expanded.Shape[first:next])
		if size != collapsed.Shape[i] && c.op.Name == "tensor.expand_shape" && agree(size, collapsed.Shape[i]) {
			c.doubt("dimension %d of %s and its group in %s are not both static", i, collapsed, expanded)
		} else if size != collapsed.Shape[i] {
			c.fail("dimension %d of %s should be %s", i, collapsed, spellShape([]int64{size}))
		}
	}
	if len(groups) > 0 && next < len(expanded.Shape) {
		c.fail("the groups must list all the dimensions of %s", expanded)
	}
	if len(groups) == 0 && !lists.All(expanded.Shape, func(n int64) bool { return n == 1 }) {
		c.doubt("only sizes of 1 collapse to rank 0")
	}
}

func verifyExpand(c *check) {
	sizes := c.mixed("static_output_shape", 1, len(c.out().Shape))
	c.reassociation(c.in(0), c.out())
	c.plausible("output_shape", sizes, c.out().Shape)
}

// plausible doubts sizes that are negative or contradict a shape.
func (c *check) plausible(what string, sizes, shape []int64) {
	if slices.ContainsFunc(sizes, isNegative) {
		c.doubt("%s is %s, which has a negative size", what, spellShape(sizes))
	}
	if !slices.EqualFunc(sizes, shape, agree) {
		c.doubt("%s is %s, but the type says %s", what, spellShape(sizes), spellShape(shape))
	}
}

func isNegative(n int64) bool { return n < 0 && n != Dynamic }

// concatenated returns the shape of the operands joined along d. They have one rank or none.
func (c *check) concatenated(rank, d int, complain func(string, ...any)) []int64 {
	shape := slices.Repeat([]int64{Dynamic}, rank)
	shape[d] = 0
	for _, v := range c.op.Operands {
		if c.sameElements(v.Type, c.out()); v.Type.Kind == UnrankedType {
			shape[d] = Dynamic
			continue
		}
		c.count("dimension", len(v.Type.Shape), rank)
		for i, n := range v.Type.Shape {
			switch {
			case i == d:
				shape[d] = c.sizeOf(AffineAdd, shape[d], n)
			case !agree(shape[i], n):
				complain("the inputs differ in dimension %d", i)
			case n != Dynamic:
				shape[i] = n
			}
		}
	}
	return shape
}

func verifyConcat(c *check) {
	if len(c.op.Operands) == 0 {
		c.fail("expected at least one input")
	}
	rank := len(c.out().Shape)
	if shape := c.concatenated(rank, c.axis("dim", rank), c.fail); !slices.EqualFunc(shape, c.out().Shape, agree) {
		c.fail("the inputs add up to %s, not to %s", spellShape(shape), c.out())
	}
}

func verifyDim(c *check) {
	t := c.in(0)
	if t.Kind == TensorType && len(t.Shape) == 0 {
		c.fail("%s has no dimensions", t)
	}
	if d := constantOf(c.op.Operands[1]); isNegative(d) || t.Kind == TensorType && d >= int64(len(t.Shape)) {
		c.doubt("%s has no dimension %d", t, d)
	}
}

// dynamicSizes checks that a group has a size for each "?" of the result.
func (c *check) dynamicSizes(group slot) {
	c.count("dynamic size", len(c.groups[group]), countDynamic(c.out().Shape))
	for _, v := range c.groups[group] {
		if n := constantOf(v); isNegative(n) {
			c.doubt("the size %d is negative", n)
		}
	}
}

// access checks the reading or writing of one element.
func (c *check) access(scalar, whole *Type, indices []*Value) {
	c.same("the element", scalar, whole.Elem)
	if len(indices) != len(whole.Shape) {
		c.fail("expected %s for %s, found %d", plural(len(whole.Shape), "index operand"), whole, len(indices))
	}
	for d, v := range indices {
		if i := constantOf(v); isNegative(i) || whole.Shape[d] != Dynamic && i >= whole.Shape[d] {
			c.doubt("index %d is outside dimension %d of %s", i, d, whole)
		}
	}
}

// slice checks a part of a whole. The offsets, sizes and strides start at a group.
func (c *check) slice(part, whole *Type, first slot) {
	rank := len(whole.Shape)
	offsets, sizes, strides := c.mixed("static_offsets", first, rank), c.mixed("static_sizes", first+1, rank), c.mixed("static_strides", first+2, rank)
	c.sameElements(part, whole)
	static, rest := c.op.Attrs.Ints("static_sizes"), part.Shape
	for _, n := range static {
		if len(rest) > 0 && rest[0] == n {
			rest = rest[1:]
		} else if n != 1 {
			rest = static
			break
		}
	}
	if len(rest) > 0 {
		c.fail("%s is not %s, with or without its sizes of 1", part, spellShape(static))
	}
	for d, size := range sizes {
		offset, bound, last := offsets[d], whole.Shape[d], int64(Dynamic)
		if size > 0 {
			last = c.sizeOf(AffineAdd, offset, c.sizeOf(AffineMul, size-1, strides[d]))
		}
		// MLIR refuses an offset at the end that it sees in the op, even for no elements.
		if offset == bound && bound != Dynamic && c.op.Attrs.Ints("static_offsets")[d] == bound || isNegative(size) || isNegative(offset) || isNegative(last) ||
			bound != Dynamic && (offset > bound || last >= bound || size > 0 && offset == bound || size > bound && strides[d] != 0 && strides[d] != Dynamic) {
			c.doubt("the slice is outside dimension %d of %s", d, whole)
		}
	}
}

func verifyFromElements(c *check) {
	if n, ok := product(c.out().Shape); !ok || n != int64(len(c.op.Operands)) {
		c.fail("%s does not have %s", c.out(), plural(len(c.op.Operands), "element"))
	}
	for _, v := range c.op.Operands {
		c.same("an element", v.Type, c.out().Elem)
	}
}

func (c *check) gather(name string, part, whole, indices *Type) {
	c.sameElements(part, whole)
	dims, last := c.dims(name, len(whole.Shape)), len(indices.Shape)-1
	if last < 0 || indices.Shape[last] != int64(len(dims)) {
		c.fail("the last size of %s should be %d", indices, len(dims))
	}
	full, reduced := slices.Clone(indices.Shape[:last]), slices.Clone(indices.Shape[:last])
	for d, n := range whole.Shape {
		if slices.Contains(dims, int64(d)) {
			full = append(full, 1)
		} else {
			full, reduced = append(full, n), append(reduced, n)
		}
	}
	if !slices.Equal(part.Shape, full) && !slices.Equal(part.Shape, reduced) {
		c.fail("%s should have the shape %s or %s", part, spellShape(full), spellShape(reduced))
	}
}

// elementBody checks a region that takes a position in the result to an element.
func (c *check) elementBody() {
	yield := c.body(slices.Repeat([]*Type{Index}, len(c.out().Shape)), "tensor.yield")
	c.yields(yield, yield.Operands, []*Type{c.out().Elem})
}

func verifyPad(c *check) {
	source, shape := c.in(0).Shape, c.out().Shape
	low, high := c.mixed("static_low", 1, len(source)), c.mixed("static_high", 2, len(source))
	c.count("dimension", len(shape), len(source))
	c.keepsElements(c.out(), c.in(0))
	c.elementBody()
	padded := func(low, high []int64) []int64 {
		sizes := make([]int64, len(source))
		for d, n := range source {
			sizes[d] = c.sizeOf(AffineAdd, c.sizeOf(AffineAdd, n, low[d]), high[d])
		}
		return sizes
	}
	static := padded(c.op.Attrs.Ints("static_low"), c.op.Attrs.Ints("static_high"))
	if !slices.EqualFunc(static, shape, func(want, n int64) bool { return want == n || want == Dynamic }) {
		c.fail("the result is %s, but should have the shape %s", c.out(), spellShape(static))
	}
	c.plausible("the padded shape", padded(low, high), shape)
}

func verifyReshape(c *check) {
	c.sameElements(c.out(), c.in(0))
	sizes := c.in(1)
	if len(sizes.Shape) != 1 || !sizes.Elem.IsInteger() {
		c.fail("the shape should be a list of integers, not %s", sizes)
	}
	if c.out().Kind == UnrankedType {
		return
	}
	if sizes.Shape[0] != int64(len(c.out().Shape)) {
		c.fail("%s cannot be the shape of %s", sizes, c.out())
	}
	if c.in(0).Kind == TensorType && !agree(c.elementCount(c.in(0).Shape), c.elementCount(c.out().Shape)) {
		c.fail("%s and %s differ in their number of elements", c.in(0), c.out())
	}
}
