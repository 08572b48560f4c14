package mlir

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

// This file has the ops of StableHLO that move data.

func init() {
	ints := func(names ...string) []attrDef {
		return lists.Map(names, func(name string) attrDef { return required(name, is[IntArray]) })
	}
	mover := func(name, letters string, attrs []attrDef, verify func(*check), f ...element) {
		stablehlo(name, opDef{operands: letters, results: "t", attrs: attrs, form: f, verify: func(c *check) {
			c.keepsElements(c.in(0), c.out())
			verify(c)
		}})
	}
	along := func(name, keyword, attr string, types element, verify func(*check)) {
		mover(name, "t", ints(attr), verify, space, operand(0), word(", "+keyword+" = "), integers(attr), dict, colon, types)
	}
	along("transpose", "dims", "permutation", functionType, func(c *check) { c.resultShape(c.permuted("permutation", c.in(0).Shape)) })
	along("broadcast_in_dim", "dims", "broadcast_dimensions", functionType, verifyBroadcastInDim)
	along("broadcast", "sizes", "broadcast_sizes", functionType, func(c *check) {
		c.resultShape(slices.Concat(c.op.Attrs.Ints("broadcast_sizes"), c.in(0).Shape))
	})
	along("reverse", "dims", "dimensions", commonType, func(c *check) {
		c.dims("dimensions", len(c.in(0).Shape))
		c.resultShape(c.in(0).Shape)
	})
	mover("reshape", "t", nil, func(c *check) {
		if !agree(c.elementCount(c.in(0).Shape), c.elementCount(c.out().Shape)) {
			c.fail("%s and %s differ in their number of elements", c.in(0), c.out())
		}
	}, space, operand(0), dict, colon, functionType)
	mover("slice", "t", ints("start_indices", "limit_indices", "strides"), verifyRanges, space, operand(0), space, ranges, dict, colon, functionType)
	mover("pad", "tt", ints("edge_padding_low", "edge_padding_high", "interior_padding"), verifyPadding,
		space, leadingOperands, word("low = "), integers("edge_padding_low"), word(", high = "), integers("edge_padding_high"),
		word(", interior = "), integers("interior_padding"), dict, colon, functionType)
	mover("dynamic_slice", "tT", ints("slice_sizes"), func(c *check) {
		c.resultShape(c.op.Attrs.Ints("slice_sizes"))
		c.startsWithin(c.out(), c.groups[1])
	}, space, leadingOperands, word("sizes = "), integers("slice_sizes"), dict, colon, functionType)
	mover("dynamic_update_slice", "ttT", nil, func(c *check) {
		c.keepsElements(c.in(1), c.out())
		c.resultShape(c.in(0).Shape)
		c.startsWithin(c.in(1), c.groups[2])
	}, space, allOperands, dict, colon, functionType)
	stablehlo("concatenate", opDef{
		operands: "tT", results: "t", attrs: []attrDef{required("dimension", isInt)},
		form: form{space, leadingOperands, word("dim = "), integer("dimension"), dict, colon, functionType},
		verify: func(c *check) {
			rank := len(c.out().Shape)
			c.resultShape(c.concatenated(rank, c.axis("dimension", rank), c.fail))
		},
	})
	stablehlo("iota", opDef{
		results: "t", attrs: []attrDef{required("iota_dimension", isInt)},
		form:   form{word(" dim = "), integer("iota_dimension"), dict, colon, typeFor(result)},
		verify: func(c *check) { c.axis("iota_dimension", len(c.out().Shape)) },
	})
	stablehlo("gather", opDef{operands: "tt", results: "t", verify: verifyGatherWindows, attrs: []attrDef{
		required("dimension_numbers", hasFields), required("slice_sizes", is[IntArray]), optional("indices_are_sorted", isBool),
	}})
	stablehlo("scatter", opDef{operands: "ttT", results: "T", regions: 1, verify: verifyScatterWindows, attrs: []attrDef{
		required("scatter_dimension_numbers", hasFields), optional("indices_are_sorted", isBool), optional("unique_indices", isBool),
	}})
}

var (
	// allOperands is "%a, %b", whatever their groups.
	allOperands = element{read: func(r *reader) { r.operands(0) }, print: func(p *printer) { p.values(p.op.Operands) }}
	// leadingOperands is "%a, %b, ".
	leadingOperands = element{
		read: func(r *reader) {
			for r.peek() == '%' {
				r.operand(0)
				r.expect(",")
			}
		},
		print: func(p *printer) { p.values(p.op.Operands); p.put(", ") },
	}
	// ranges is "[1:4, 0:8:2]".
	ranges = element{read: readRanges, print: printRanges, shows: []string{"start_indices", "limit_indices", "strides"}}
)

func readRanges(r *reader) {
	var starts, limits, strides []int64
	r.list("[", "]", func() {
		starts = append(starts, r.integer())
		r.expect(":")
		if limits, strides = append(limits, r.integer()), append(strides, 1); r.accept(":") {
			strides[len(strides)-1] = r.integer()
		}
	})
	r.attrs = append(r.attrs, Attrs{{"start_indices", Ints(starts...)}, {"limit_indices", Ints(limits...)}, {"strides", Ints(strides...)}}...)
}

func printRanges(p *printer) {
	limits, strides := p.attrs.Ints("limit_indices"), p.attrs.Ints("strides")
	printList(p, "[", p.attrs.Ints("start_indices"), "]", func(d int, start int64) {
		if p.put(itoa(start), ":", itoa(limits[d])); strides[d] != 1 {
			p.put(":", itoa(strides[d]))
		}
	})
}

// resultShape checks that the first result may have a shape.
func (c *check) resultShape(shape []int64) {
	if !slices.EqualFunc(c.out().Shape, shape, agree) {
		c.fail("%s should have the shape %s", c.out(), spellShape(shape))
	}
}

// perAxis returns an attribute that has an entry for each axis of the first operand.
func (c *check) perAxis(name string) []int64 {
	values := c.op.Attrs.Ints(name)
	if rank := len(c.in(0).Shape); len(values) != rank {
		c.fail("expected %s in %s, found %d", plural(rank, "value"), name, len(values))
	}
	return values
}

func verifyBroadcastInDim(c *check) {
	c.perAxis("broadcast_dimensions")
	for d, axis := range c.dims("broadcast_dimensions", len(c.out().Shape)) {
		if n := c.in(0).Shape[d]; n != 1 && !agree(n, c.out().Shape[axis]) {
			c.fail("dimension %d of %s cannot become dimension %d of %s", d, c.in(0), axis, c.out())
		}
	}
}

func verifyRanges(c *check) {
	starts, limits, strides := c.perAxis("start_indices"), c.perAxis("limit_indices"), c.perAxis("strides")
	var shape []int64
	for d, n := range c.in(0).Shape {
		if starts[d] < 0 || limits[d] < starts[d] || n != Dynamic && limits[d] > n || strides[d] < 1 {
			c.fail("%d:%d:%d is no range of dimension %d", starts[d], limits[d], strides[d], d)
		}
		shape = append(shape, c.sizeOf(AffineCeilDiv, limits[d]-starts[d], strides[d]))
	}
	c.resultShape(shape)
}

func verifyPadding(c *check) {
	c.hasShape(c.in(1), nil)
	c.keepsElements(c.in(1), c.out())
	low, high, interior := c.perAxis("edge_padding_low"), c.perAxis("edge_padding_high"), c.perAxis("interior_padding")
	var shape []int64
	for d, n := range c.in(0).Shape {
		if interior[d] < 0 {
			c.fail("the interior padding of dimension %d is negative", d)
		}
		gaps := c.sizeOf(AffineMul, max(n, 1)-1, interior[d])
		shape = append(shape, c.sizeOf(AffineAdd, c.sizeOf(AffineAdd, n, gaps), c.sizeOf(AffineAdd, low[d], high[d])))
	}
	c.resultShape(shape)
}

// startsWithin checks a box of the first operand, and the indices at which it starts.
func (c *check) startsWithin(box *Type, starts []*Value) {
	whole := c.in(0).Shape
	c.count("dimension", len(box.Shape), len(whole))
	c.count("start index", len(starts), len(whole))
	for d, start := range starts {
		if c.hasShape(start.Type, nil); start.Type.Elem.Kind != IntType {
			c.doubt("a start index is a %s", start.Type)
		}
		if whole[d] != Dynamic && box.Shape[d] > whole[d] {
			c.fail("%s does not fit in %s", box, c.in(0))
		}
	}
}

// Windows say which boxes of an operand a gather reads, or a scatter writes. Each position
// of the indices, but for the axis Vector, gives the start of one. Together they make one tensor.
type Windows struct {
	// Kept are the axes of that tensor that lie within a box. The others are those of the indices.
	Kept []int64
	// Dropped and Batch are the operand's axes along which a box has one element, and no axis.
	// Along one of Batch, it starts at its own position along that of IndexBatch.
	Dropped, Batch, IndexBatch []int64
	// Starts are the operand's axes that the indices are for.
	Starts []int64
	Vector int
}

// WindowsOf returns those of a stablehlo.gather or a stablehlo.scatter.
func WindowsOf(op *Op) Windows {
	attr, names := "dimension_numbers", []string{"offset_dims", "collapsed_slice_dims", "operand_batching_dims", "start_indices_batching_dims", "start_index_map"}
	if op.Name == "stablehlo.scatter" {
		attr, names = "scatter_dimension_numbers", []string{"update_window_dims", "inserted_window_dims", "input_batching_dims", "scatter_indices_batching_dims", "scatter_dims_to_operand_dims"}
	}
	f := Fields(op.Attrs.Get(attr))
	return Windows{f[names[0]], f[names[1]], f[names[2]], f[names[3]], f[names[4]], int(append(f["index_vector_dim"], 0)[0])}
}

// windows checks them against the first operand, the indices, and the tensor of all boxes. It returns the shape of a box.
func (c *check) windows(indices, boxes *Type) []int64 {
	w, rank := WindowsOf(c.op), len(c.in(0).Shape)
	if w.Vector < 0 || w.Vector > len(indices.Shape) {
		c.fail("index_vector_dim is %d, but the indices have rank %d", w.Vector, len(indices.Shape))
	}
	if indices.Elem.Kind != IntType {
		c.doubt("the indices are a %s", indices)
	}
	withVector := append(slices.Clone(indices.Shape), 1)
	places := slices.Delete(slices.Clone(withVector[:max(len(indices.Shape), w.Vector+1)]), w.Vector, w.Vector+1)
	if !distinctDims(w.Kept, len(boxes.Shape)) || !slices.IsSorted(w.Kept) || len(w.Kept)+len(places) != len(boxes.Shape) ||
		!distinctDims(slices.Concat(w.Dropped, w.Batch), rank) || len(w.Kept)+len(w.Dropped)+len(w.Batch) != rank ||
		!distinctDims(slices.Concat(w.Starts, w.Batch), rank) || !agree(withVector[w.Vector], int64(len(w.Starts))) ||
		!distinctDims(w.IndexBatch, len(indices.Shape)) || slices.Contains(w.IndexBatch, int64(w.Vector)) || len(w.IndexBatch) != len(w.Batch) {
		c.fail("its dimension numbers do not fit its types")
	}
	kept := lists.Convert[int](w.Kept)
	if !slices.EqualFunc(lists.Pick(boxes.Shape, lists.Without(lists.Range(len(boxes.Shape)), kept...)), places, agree) ||
		!slices.EqualFunc(lists.Pick(c.in(0).Shape, lists.Convert[int](w.Batch)), lists.Pick(indices.Shape, lists.Convert[int](w.IndexBatch)), agree) {
		c.fail("%s does not fit the indices", boxes)
	}
	box := slices.Repeat([]int64{1}, rank)
	for i, d := range lists.Without(lists.Range(rank), lists.Convert[int](slices.Concat(w.Dropped, w.Batch))...) {
		if box[d] = boxes.Shape[kept[i]]; c.in(0).Shape[d] != Dynamic && box[d] > c.in(0).Shape[d] {
			c.fail("%s has windows that do not fit in %s", boxes, c.in(0))
		}
	}
	return box
}

func verifyGatherWindows(c *check) {
	c.keepsElements(c.in(0), c.out())
	if box := c.windows(c.in(1), c.out()); !slices.EqualFunc(box, c.perAxis("slice_sizes"), agree) {
		c.doubt("its slice_sizes are not %s", spellShape(box)) // a dropped axis may have size 0
	}
}

func verifyScatterWindows(c *check) {
	n := len(c.op.Results)
	c.count("operand", len(c.op.Operands), 2*n+1)
	c.returns(c.op.Regions[0], 2*n, n)
	c.resultShape(c.in(0).Shape)
	c.windows(c.in(n), c.in(n+1))
}

// Fields reads an attribute such as "#stablehlo.dot<a = [0, 1], b = 2>". It returns nil for any other.
func Fields(attr Attr) map[string][]int64 {
	text, _ := attr.(Text)
	s, fields := scanner{text: string(text)}, map[string][]int64{}
	failed := catch(func() {
		s.sigil('#')
		s.list("<", ">", func() {
			if s.peek() == '>' { // a comma may end the list
				return
			}
			name := s.ident()
			if s.expect("="); s.peek() == '[' {
				fields[name] = s.integers()
			} else {
				fields[name] = []int64{s.integer()}
			}
		})
	})
	if failed != nil {
		return nil
	}
	return fields
}

func hasFields(attr Attr) bool { return Fields(attr) != nil }
