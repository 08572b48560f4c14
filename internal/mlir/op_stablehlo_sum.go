package mlir

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// This file has StableHLO's products and reductions.

func init() {
	precision := optional("precision_config", isArrayOf(isCaseOf("precision")))
	stablehlo("dot_general", opDef{
		operands: "tt", results: "t", verify: verifyDot,
		attrs: []attrDef{required("dot_dimension_numbers", hasFields), precision, optional("algorithm", is[Text])},
		form: form{
			space, operand(0), comma, operand(1), comma, spelled("dot_dimension_numbers", readDot, printDot),
			{readDotOptions, printDotOptions, []string{"precision_config", "algorithm"}}, dict, colon, functionType,
		},
	})
	stablehlo("reduce", opDef{
		operands: "ttT", results: "T", regions: 1, attrs: []attrDef{required("dimensions", is[IntArray])}, verify: verifyReduction,
		form: form{{readReduce, printReduce, []string{"dimensions"}}},
	})
	padding := optional("padding", func(a Attr) bool { _, readable := intsOf(a); return readable && is[*Elements](a) })
	stablehlo("reduce_window", opDef{operands: "ttT", results: "T", regions: 1, verify: verifyReduceWindow, attrs: []attrDef{
		required("window_dimensions", is[IntArray]), optional("window_strides", is[IntArray]),
		optional("base_dilations", is[IntArray]), optional("window_dilations", is[IntArray]), padding,
	}})
	stablehlo("convolution", opDef{
		operands: "tt", results: "t", verify: verifyConvolution,
		attrs: []attrDef{
			required("dimension_numbers", func(a Attr) bool { return ConvolutionAxes(a) != nil }),
			required("feature_group_count", isInt), required("batch_group_count", isInt), precision, padding,
			optional("window_strides", is[IntArray]), optional("lhs_dilation", is[IntArray]),
			optional("rhs_dilation", is[IntArray]), optional("window_reversal", is[IntArray]),
		},
		form: form{
			word("("), allOperands, word(") dim_numbers = "), spelled("dimension_numbers", readConvolutionAxes, printConvolutionAxes),
			word(", window = "), {readWindow, printWindow, windowAttrs}, dict, colon, functionType,
		},
	})
}

// A Dot pairs axes of the two factors of a stablehlo.dot_general.
type Dot struct{ Batch, Contracted [2][]int64 }

// DotOf reads the attribute dot_dimension_numbers.
func DotOf(attr Attr) Dot {
	f := Fields(attr)
	return Dot{
		[2][]int64{f["lhs_batching_dimensions"], f["rhs_batching_dimensions"]},
		[2][]int64{f["lhs_contracting_dimensions"], f["rhs_contracting_dimensions"]},
	}
}

// Attr is the inverse of [DotOf].
func (d Dot) Attr() Attr {
	var fields []string
	names := []string{"lhs_batching", "rhs_batching", "lhs_contracting", "rhs_contracting"}
	for i, axes := range slices.Concat(d.Batch[:], d.Contracted[:]) {
		if len(axes) > 0 {
			fields = append(fields, names[i]+"_dimensions = "+spellInts(axes))
		}
	}
	return Text("#stablehlo.dot<" + strings.Join(fields, ", ") + ">")
}

// Free returns the other axes of a factor of some rank.
func (d Dot) Free(side, rank int) []int {
	return lists.Without(lists.Range(rank), lists.Convert[int](slices.Concat(d.Batch[side], d.Contracted[side]))...)
}

func spellInts(values []int64) string { return "[" + join(values, itoa) + "]" }

func readDot(r *reader) Attr {
	var d Dot
	pair := func() [2][]int64 {
		r.expect("=")
		left := r.integers()
		r.expect("x")
		return [2][]int64{left, r.integers()}
	}
	if r.accept("batching_dims") {
		d.Batch = pair()
		r.expect(",")
	}
	r.expect("contracting_dims")
	d.Contracted = pair()
	return d.Attr()
}

func printDot(p *printer, attr Attr) {
	d := DotOf(attr)
	if len(d.Batch[0]) > 0 {
		p.put("batching_dims = ", spellInts(d.Batch[0]), " x ", spellInts(d.Batch[1]), ", ")
	}
	p.put("contracting_dims = ", spellInts(d.Contracted[0]), " x ", spellInts(d.Contracted[1]))
}

const dotAlgorithm = "#stablehlo.dot_algorithm"

func readDotOptions(r *reader) {
	for r.accept(",") {
		if r.accept("precision") {
			r.expect("=")
			cases := Array{}
			r.list("[", "]", func() { cases = append(cases, r.stablehloCase("precision")) })
			r.set("precision_config", cases)
			continue
		}
		r.expect("algorithm")
		if r.expect("="); r.peek() != '<' {
			r.expected(`"<"`)
		}
		start := r.pos
		r.skipBrackets()
		r.set("algorithm", Text(dotAlgorithm+r.text[start:r.last]))
	}
}

func printDotOptions(p *printer) {
	if cases, ok := p.attrs.Get("precision_config").(Array); ok {
		p.put(", precision = [", join(cases, StablehloCase), "]")
	}
	if algorithm := p.attrs.Get("algorithm"); algorithm != nil {
		p.put(", algorithm = ", strings.TrimPrefix(algorithm.String(), dotAlgorithm))
	}
}

func verifyDot(c *check) {
	d := DotOf(c.op.Attrs.Get("dot_dimension_numbers"))
	var paired, free [2][]int64
	for side := range 2 {
		axes, shape := slices.Concat(d.Batch[side], d.Contracted[side]), c.in(side).Shape
		if !distinctDims(axes, len(shape)) {
			c.fail("the batching and contracting dimensions of %s must be distinct, and below %d", c.in(side), len(shape))
		}
		paired[side], free[side] = lists.Pick(shape, lists.Convert[int](axes)), lists.Pick(shape, d.Free(side, len(shape)))
	}
	if len(d.Batch[0]) != len(d.Batch[1]) || !slices.EqualFunc(paired[0], paired[1], agree) {
		c.fail("%s and %s differ in a batching or contracting dimension", c.in(0), c.in(1))
	}
	c.resultShape(slices.Concat(paired[0][:len(d.Batch[0])], free[0], free[1]))
}

// readReduce reads "(%x init: %zero) applies stablehlo.add across dimensions = [1] : type". Without "applies", a "reducer" follows.
func readReduce(r *reader) {
	for more := true; more; more = r.accept(",") {
		r.expect("(")
		r.operand(0)
		r.expect("init")
		r.expect(":")
		r.operand(1)
		r.expect(")")
	}
	slices.SortStableFunc(r.uses, func(a, b use) int { return int(a.group) - int(b.group) })
	applied := ""
	if r.accept("applies") {
		applied = r.ident()
	}
	form{word("across dimensions = "), integers("dimensions"), dict, colon, functionType}.read(r)
	if applied != "" {
		t := Tensor(nil, r.uses[0].typ.Element())
		block := r.op.AddRegion(t, t)
		step := &Op{Name: applied, def: opDefs[applied], Operands: block.Args, Offset: r.op.Offset, Parent: block}
		setResults(step, []*Type{t})
		end := &Op{Name: "stablehlo.return", def: opDefs["stablehlo.return"], Operands: step.Results, Offset: r.op.Offset, Parent: block}
		block.file, block.Ops = r.file, []*Op{step, end}
		return
	}
	r.expect("reducer")
	var elements []*Value
	for r.peek() == '(' {
		pair := r.arguments()
		if len(pair) != 2 {
			reject(r.last, "a reducer's arguments come in pairs")
		}
		r.args, elements = append(r.args, pair[0]), append(elements, pair[1])
	}
	r.args = append(r.args, elements...)
	r.body()
}

// Applied returns the name of the one op that a region applies to its two arguments, in order, or "".
func Applied(region *Region) string {
	if len(region.Blocks) != 1 || len(region.Blocks[0].Args) != 2 || len(region.Blocks[0].Ops) != 2 {
		return ""
	}
	block := region.Blocks[0]
	step, end := block.Ops[0], block.Ops[1]
	if step.Opaque || !Knows(step.Name) || len(step.Attrs)+len(end.Attrs)+len(step.Regions) > 0 || len(step.Results) != 1 ||
		!slices.Equal(step.Operands, block.Args) || !slices.Equal(end.Operands, step.Results) ||
		!lists.All(typesOf(block.Args), step.Results[0].Type.Equal) {
		return ""
	}
	return step.Name
}

// commutative are the ops that may follow "applies".
var commutative = []string{"add", "multiply", "maximum", "minimum", "and", "or", "xor"}

func printReduce(p *printer) {
	n, body := len(p.op.Results), p.op.Regions[0]
	printList(p, "", p.op.Operands[:n], "", func(i int, x *Value) { p.put("(", p.use(x), " init: ", p.use(p.op.Operands[n+i]), ")") })
	applied := Applied(body)
	short := slices.Contains(commutative, strings.TrimPrefix(applied, "stablehlo.")) && body.Blocks[0].Args[0].Type.Elem.Equal(p.typeIn(0).Elem)
	if short {
		p.put(" applies ", applied)
	}
	if (form{word(" across dimensions = "), integers("dimensions"), dict, colon, functionType}).print(p); short {
		return
	}
	p.put(p.newline, p.indent, " reducer")
	p.within(body, func(args []*Value) {
		for i := range n {
			p.arguments([]*Value{args[i], args[n+i]})
			p.put(" ")
		}
		p.blocks(body, false)
	})
}

// reduces checks that the op has an operand and an initial value for each result, and a body for them.
func (c *check) reduces() {
	n := len(c.op.Results)
	c.count("operand", len(c.op.Operands), 2*n)
	c.returns(c.op.Regions[0], 2*n, n)
	for i := range n {
		c.compatible(c.in(i), c.in(0))
		c.hasShape(c.in(n+i), nil)
	}
}

func verifyReduction(c *check) {
	c.reduces()
	c.resultShape(c.without("dimensions", c.in(0).Shape))
}

// A Slide is how a window moves along one axis of a stablehlo.convolution or a stablehlo.reduce_window.
type Slide struct{ Stride, Low, High, BaseDilation, Dilation int64 }

// SlidesOf returns those of an op whose window has some rank, or nil if its attributes have other lengths.
func SlidesOf(op *Op, rank int) []Slide {
	base, window := "base_dilations", "window_dilations"
	if op.Name == "stablehlo.convolution" {
		base, window = "lhs_dilation", "rhs_dilation"
	}
	or := func(name string, standard ...int64) []int64 {
		if values := op.Attrs.Ints(name); len(values) > 0 {
			return values
		}
		return slices.Repeat(standard, rank)
	}
	strides, padding, bases, windows := or("window_strides", 1), or("padding", 0, 0), or(base, 1), or(window, 1)
	if len(strides) != rank || len(padding) != 2*rank || len(bases) != rank || len(windows) != rank {
		return nil
	}
	return lists.Map(lists.Range(rank), func(d int) Slide { return Slide{strides[d], padding[2*d], padding[2*d+1], bases[d], windows[d]} })
}

// places returns how often a window fits along each of some sizes.
func (c *check) places(sizes, window []int64) []int64 {
	slides := SlidesOf(c.op, len(sizes))
	if slides == nil || len(window) != len(sizes) {
		c.fail("its window should have %s", plural(len(sizes), "dimension"))
	}
	extent := func(n, dilation int64) int64 {
		if n <= 0 {
			return n
		}
		return c.sizeOf(AffineAdd, c.sizeOf(AffineMul, n-1, dilation), 1)
	}
	return lists.Map(lists.Range(len(sizes)), func(d int) int64 {
		s := slides[d]
		if min(s.Stride, s.BaseDilation, s.Dilation) < 1 {
			c.fail("its strides and dilations must be positive")
		}
		room, reach := c.sizeOf(AffineAdd, extent(sizes[d], s.BaseDilation), c.sizeOf(AffineAdd, s.Low, s.High)), extent(window[d], s.Dilation)
		switch {
		case room == Dynamic || reach == Dynamic:
			return Dynamic
		case room <= 0 || reach > room:
			return 0
		}
		return (room-reach)/s.Stride + 1
	})
}

func verifyReduceWindow(c *check) {
	c.reduces()
	c.resultShape(c.places(c.in(0).Shape, c.perAxis("window_dimensions")))
}

// ConvolutionAxes reads "#stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>", or returns nil. For the image, the filter and
// the result, it gives the positions of "b" and "f", or of "o" and "i", and then those of the spatial axes.
func ConvolutionAxes(attr Attr) (axes [][]int) {
	text, _ := attr.(Text)
	s := scanner{text: string(text)}
	failed := catch(func() {
		s.expect("#stablehlo.conv")
		for i, before := range []string{"<", "x", "->"} {
			s.expect(before)
			var labels []string
			s.list("[", "]", func() { labels = append(labels, s.take(max(identEnd(s.text, s.pos), digitsEnd(s.text, s.pos)))) })
			axes = append(axes, lists.Map(convolutionLabels(i, len(labels)), func(l string) int { return slices.Index(labels, l) }))
		}
	})
	if failed != nil || !lists.All(axes, func(own []int) bool { return len(own) == len(axes[0]) && !slices.Contains(own, -1) }) {
		return nil
	}
	return axes
}

// ConvolutionAttr is the inverse of [ConvolutionAxes].
func ConvolutionAttr(axes [][]int) Attr {
	spell := func(i int) string {
		return "[" + strings.Join(lists.Pick(convolutionLabels(i, len(axes[i])), lists.Inverse(axes[i])), ", ") + "]"
	}
	return Text("#stablehlo.conv<" + spell(0) + "x" + spell(1) + "->" + spell(2) + ">")
}

func convolutionLabels(tensor, rank int) []string {
	return slices.Concat([][]string{{"b", "f"}, {"o", "i"}, {"b", "f"}}[tensor], lists.Map(lists.Range(max(rank-2, 0)), strconv.Itoa))
}

func readConvolutionAxes(r *reader) Attr {
	start := r.pos
	for _, after := range []string{"x", "->", ""} {
		if r.peek() != '[' {
			r.expected(`"["`)
		}
		if r.skipBrackets(); after != "" {
			r.expect(after)
		}
	}
	return Text("#stablehlo.conv<" + r.text[start:r.last] + ">")
}

func printConvolutionAxes(p *printer, attr Attr) {
	p.put(enumCase(ConvolutionAttr(ConvolutionAxes(attr))))
}

// A convolution's custom form has windowKeys for windowAttrs.
var (
	windowKeys  = []string{"stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"}
	windowAttrs = []string{"window_strides", "padding", "lhs_dilation", "rhs_dilation", "window_reversal"}
)

// PaddingAttr returns the attribute for some pairs of amounts.
func PaddingAttr(amounts []int64) Attr {
	var data []byte
	for _, n := range amounts {
		data = binary.LittleEndian.AppendUint64(data, uint64(n))
	}
	return &Elements{Type: Tensor([]int64{int64(len(amounts) / 2), 2}, i64), Load: func() []byte { return data }}
}

func readWindow(r *reader) {
	r.list("{", "}", func() {
		start := r.scanner
		i := slices.Index(windowKeys, r.ident())
		if i < 0 {
			start.expected("one of " + strings.Join(windowKeys, ", "))
		}
		var values []int64
		switch r.expect("="); windowKeys[i] {
		case "pad":
			r.list("[", "]", func() { values = append(values, r.integers()...) })
			r.set("padding", PaddingAttr(values))
		case "reverse":
			r.list("[", "]", func() { values = append(values, Number{i1, r.literal().bits(i1)}.Int()) })
			r.set("window_reversal", IntArray{1, values})
		default:
			r.set(windowAttrs[i], Ints(r.integers()...))
		}
	})
}

func printWindow(p *printer) {
	present := lists.Filter(lists.Range(len(windowAttrs)), func(i int) bool { return p.attrs.Get(windowAttrs[i]) != nil })
	printList(p, "{", present, "}", func(_, i int) {
		values := p.attrs.Ints(windowAttrs[i])
		switch p.put(windowKeys[i], " = "); windowKeys[i] {
		case "pad":
			p.put("[", join(slices.Collect(slices.Chunk(values, 2)), spellInts), "]")
		case "reverse":
			p.put("[", join(values, func(n int64) string { return strconv.FormatBool(n != 0) }), "]")
		default:
			p.put(spellInts(values))
		}
	})
}

func verifyConvolution(c *check) {
	axes := ConvolutionAxes(c.op.Attrs.Get("dimension_numbers"))
	for _, t := range []*Type{c.in(0), c.in(1), c.out()} {
		c.count("dimension", len(t.Shape), len(axes[0]))
	}
	x, w := lists.Pick(c.in(0).Shape, axes[0]), lists.Pick(c.in(1).Shape, axes[1])
	features, _ := c.op.Attrs.Int("feature_group_count")
	batches, _ := c.op.Attrs.Int("batch_group_count")
	if min(features, batches) < 1 || !agree(x[1], c.sizeOf(AffineMul, w[1], features)) {
		c.fail("its groups do not fit %s and %s", c.in(0), c.in(1))
	}
	shape := append([]int64{c.sizeOf(AffineFloorDiv, x[0], batches), w[0]}, c.places(x[2:], w[2:])...)
	c.resultShape(lists.Pick(shape, lists.Inverse(axes[2])))
}
