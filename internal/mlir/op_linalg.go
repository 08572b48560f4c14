package mlir

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// insAndOuts is the operands of a structured op with segments.
const insAndOuts = "VV"

// clause is " ins(%a : t)", or nothing.
func clause(keyword string, group slot) element {
	return when(keyword, hasOperands(group), word(" "+keyword+"("), typedOperands(group), word(")"))
}

var (
	ins  = clause("ins", 0)
	outs = clause("outs", 1)

	// resultsOfOuts gives an op a result for each destination that is a tensor.
	resultsOfOuts = implicit(func(r *reader) {
		for _, u := range r.uses {
			if u.group == 1 && u.typ.IsTensor() {
				r.results = append(r.results, u.typ)
			}
		}
	})
	// leadingDict is a second place for the dictionary, which MLIR reads but does not use.
	leadingDict = implicit((*reader).optionalDict)
)

func init() {
	linalg := func(names string, def opDef) { define("linalg", names, def) }
	linalg("generic", opDef{
		operands: insAndOuts, results: "T", regions: 1, segmented: true, verify: verifyGeneric,
		attrs: []attrDef{required("indexing_maps", isArrayOf(is[*AffineMap])), required("iterator_types", isArrayOf(isAny))},
		form: form{
			{readTraits, printTraits, traitNames}, ins, outs,
			when("attrs", func(p *printer) bool { return len(p.rest()) > 0 }, word(" attrs = "), dict), space, region, arrowResults,
		},
	})
	linalg("yield", opDef{operands: "V", terminator: true, form: lateDictYieldForm})
	linalg("index", opDef{
		results: "i", attrs: []attrDef{required("dim", isInt)}, verify: verifyLoopIndex,
		form: form{space, integer("dim"), dict, colon, typeFor(result)},
	})
	layout := func(name, hint string, verify func(*check)) opDef {
		return opDef{
			operands: "vv", results: "T", impliedBody: true, hint: hint, attrs: []attrDef{required(name, is[IntArray])}, verify: verify,
			compute: (*bodyBuilder).copy,
			form:    form{leadingDict, ins, outs, resultsOfOuts, word(" " + name + " = "), integers(name), space, dict},
		}
	}
	linalg("transpose", layout("permutation", "transposed", verifyTranspose))
	linalg("broadcast", layout("dimensions", "broadcasted", verifyBroadcast))
	linalg("map", opDef{
		operands: "Vv", results: "T", regions: 1, hint: "mapped", verify: verifyMap,
		form: withBody(mapOperands, form{ins, outs, resultsOfOuts, dict}),
	})
	linalg("reduce", opDef{
		operands: "V", results: "T", regions: 1, hint: "reduced", attrs: []attrDef{required("dimensions", is[IntArray])}, verify: verifyReduce,
		form: withBody(reduceOperands, form{{read: readHalves, print: printHalves}, word(" dimensions = "), integers("dimensions"), space, dict}),
	})
	linalg("softmax", opDef{
		operands: "vv", results: "T", attrs: []attrDef{required("dimension", isInt)}, verify: verifySoftmax,
		form: form{dict, word(" dimension("), integer("dimension"), word(")"), ins, outs, arrowResults},
	})
	definePacks("linalg", LinalgPack, noChange)
	definePacks("tensor", noChange, LinalgPack)
}

// traitNames are the attributes that a generic op gives before its operands.
var traitNames = []string{"doc", "indexing_maps", "iterator_types", "library_call"}

const iteratorPrefix = "#linalg.iterator_type"

var parallel, reduction Attr = Text(iteratorPrefix + "<parallel>"), Text(iteratorPrefix + "<reduction>")

func readTraits(r *reader) {
	start := r.scanner
	traits, ok := r.attr().(Attrs)
	if !ok {
		start.expected("a dictionary")
	}
	for _, trait := range traits {
		if kinds, ok := trait.Value.(Array); ok && trait.Name == "iterator_types" {
			kinds = slices.Clone(kinds)
			for i, kind := range kinds {
				if name, _ := kind.(String); name == "parallel" {
					kinds[i] = parallel
				} else if name == "reduction" {
					kinds[i] = reduction
				}
			}
			trait.Value = kinds
		}
		r.attrs = append(r.attrs, trait)
	}
}

func printTraits(p *printer) {
	var traits Attrs
	for _, name := range traitNames {
		value := p.attrs.Get(name)
		if name == "iterator_types" {
			kinds := slices.Clone(value.(Array))
			for i, kind := range kinds {
				if is[Text](kind) {
					kinds[i] = String(enumCase(kind))
				}
			}
			value = kinds
		}
		if value != nil {
			traits = append(traits, NamedAttr{name, value})
		}
	}
	p.dict(" ", traits)
}

// lateDictYieldForm is like yieldForm, with the dictionary before the types.
var lateDictYieldForm = form{when("%", hasOperands(0), space, operands(0)), dict, typesOfOperands}

var typesOfOperands = element{
	read:  func(r *reader) { r.colonTypes(r.uses) },
	print: func(p *printer) { p.colonTypes(p.op.Operands) },
}

// readHalves reads the ins and outs of a reduction, which are one group.
func readHalves(r *reader) {
	form{ins, outs, resultsOfOuts}.read(r)
	inputs := 0
	for i := range r.uses {
		inputs += 1 - int(r.uses[i].group)
		r.uses[i].group = 0
	}
	if 2*inputs != len(r.uses) {
		reject(r.op.Offset, "linalg.reduce needs as many outs as ins")
	}
}

func printHalves(p *printer) {
	half := len(p.op.Operands) / 2
	p.groups = [][]*Value{p.op.Operands[:half], p.op.Operands[half:]}
	form{ins, outs}.print(p)
}

// mapOperands and reduceOperands give the operands of the one op in a short
// form's body, from the body's arguments.
func mapOperands(args []*Value) []*Value { return args[: len(args)-1 : len(args)-1] }

func reduceOperands(args []*Value) []*Value {
	return append([]*Value{args[len(args)-1]}, args[:len(args)-1]...)
}

// withBody adds a body to a form: either "{ arith.addf }" before it, or
// "(%a: t) { ... }" after it.
func withBody(payloadOperands func([]*Value) []*Value, middle form) form {
	read := func(r *reader) {
		if !r.accept("{") {
			middle.read(r)
			r.args = r.arguments()
			r.body()
			return
		}
		payload := &Op{Name: r.ident(), Offset: r.op.Offset}
		if payload.def = opDefs[payload.Name]; r.peek() == '{' {
			payload.Attrs = r.dict()
		}
		r.expect("}")
		if middle.read(r); len(r.uses) == 0 {
			r.expected(`"ins"`)
		}
		r.impliedBody(payload, payloadOperands)
	}
	write := func(p *printer) {
		body := p.op.Regions[0]
		if payload := p.payloadOf(body, payloadOperands); payload != nil {
			p.put(" { ", payload.Name)
			p.dict(" ", payload.def.withoutDefaults(payload.Attrs))
			p.put(" }")
			middle.print(p)
			return
		}
		middle.print(p)
		p.indent += indentStep
		p.put(p.newline, p.indent)
		p.within(body, func(args []*Value) {
			p.arguments(args)
			p.put(" ")
			p.blocks(body, false)
		})
		p.indent = strings.TrimSuffix(p.indent, indentStep)
	}
	return form{{read, write, []string{"dimensions"}}}
}

// impliedBody gives the op the region that its short form stands for.
func (r *reader) impliedBody(payload *Op, payloadOperands func([]*Value) []*Value) {
	types := lists.Map(r.uses, func(u use) *Type { return u.typ.Element() })
	block := r.op.AddRegion(types...)
	payload.Operands = payloadOperands(block.Args)
	setResults(payload, types[len(types)-1:])
	yield := &Op{Name: "linalg.yield", def: opDefs["linalg.yield"], Operands: payload.Results, Offset: r.op.Offset}
	block.file, block.Ops, payload.Parent, yield.Parent = r.file, []*Op{payload, yield}, block, block
}

// payloadOf returns the op that a body amounts to, if it has a short form.
func (p *printer) payloadOf(body *Region, payloadOperands func([]*Value) []*Value) *Op {
	if len(body.Blocks) != 1 || len(body.Blocks[0].Args) == 0 {
		return nil
	}
	ops := p.opsOf(body.Blocks[0])
	same := func(v, w *Value) bool { return p.target(v) == w }
	if len(ops) != 2 || ops[0].Opaque || len(ops[0].Regions) > 0 || len(ops[0].Results) != 1 || len(ops[1].Attrs) > 0 ||
		!slices.EqualFunc(ops[0].Operands, payloadOperands(body.Blocks[0].Args), same) || !slices.EqualFunc(ops[1].Operands, ops[0].Results, same) {
		return nil
	}
	payload := *ops[0]
	if payload.def = opDefs[payload.Name]; payload.def == nil {
		return nil
	}
	return &payload
}

// destinations checks that the results are the outs that are tensors, and that
// the op does not mix tensors with buffers.
func (c *check) destinations(outs []*Value) {
	tensors, buffers := 0, 0
	for _, v := range c.op.Operands {
		switch t := v.Type; {
		case t.Kind == TensorType:
			tensors++
		case t.Kind == MemRefType:
			buffers++
		case t.Elem != nil && t.Kind != VectorType:
			c.doubt("expected a scalar or a ranked type, not %s", t)
		}
	}
	if tensors > 0 && buffers > 0 {
		c.doubt("it mixes tensors and buffers")
	}
	for _, v := range outs {
		if v.Type.Kind != TensorType && v.Type.Kind != MemRefType {
			c.fail("a destination cannot be %s", v.Type)
		}
	}
	if buffers > 0 {
		outs = nil
	}
	c.sameTypes("result", c.op.Results, typesOf(outs))
}

// shaped checks that all operands are tensors or buffers.
func (c *check) shaped() {
	for _, v := range c.op.Operands {
		if v.Type.Kind != TensorType && v.Type.Kind != MemRefType {
			c.doubt("expected a ranked tensor or memref, not %s", v.Type)
		}
	}
}

// loopShape returns the sizes that a structured op's loops run over in an operand.
func loopShape(t *Type) []int64 {
	if t.Kind == VectorType {
		return nil
	}
	return t.Shape
}

// scalarBody checks a region that takes an element of each operand to one of each of outs.
func (c *check) scalarBody(outs int) {
	elements := typesOf(c.op.Operands)
	for i, t := range elements {
		if t.Kind != VectorType {
			elements[i] = t.Element()
		}
	}
	yield := c.body(elements, "linalg.yield")
	c.yields(yield, yield.Operands, elements[len(elements)-outs:])
}

func verifyGeneric(c *check) {
	kinds := c.op.Attrs.Get("iterator_types").(Array)
	if !lists.All(kinds, func(kind Attr) bool { return is[Text](kind) && (kind == parallel || kind == reduction) }) {
		c.doubt("an iterator is neither parallel nor a reduction")
	}
	c.destinations(c.groups[1])
	c.loops(c.op.Attrs.Get("indexing_maps").(Array), len(kinds))
	c.scalarBody(len(c.groups[1]))
}

// loops checks that the maps take some loops to positions within the operands.
func (c *check) loops(maps Array, loops int) {
	c.count("indexing map", len(maps), len(c.op.Operands))
	const unset = -1
	sizes := slices.Repeat([]int64{unset}, loops)
	for i, attr := range maps {
		m, shape := attr.(*AffineMap), loopShape(c.in(i))
		if m.Dims != loops || m.Symbols != 0 || len(m.Results) != len(shape) {
			c.fail("the map of operand %d should take %s and no symbols to %s", i, plural(loops, "dimension"), plural(len(shape), "result"))
		}
		for d, e := range m.Results {
			switch {
			case e.Op != AffineDim:
			case sizes[e.N] < 0:
				sizes[e.N] = shape[d]
			case !agree(sizes[e.N], shape[d]):
				c.doubt("loop %d has %d steps, but dimension %d of operand %d has the size %d", e.N, sizes[e.N], d, i, shape[d])
			}
		}
	}
	if loop := slices.Index(sizes, unset); loop >= 0 {
		c.doubt("no operand gives the size of loop %d", loop)
	}
	if slices.Contains(sizes, 0) {
		return
	}
	// MLIR too looks only at the first and the last step.
	first, last := make([]int64, loops), lists.Map(sizes, func(n int64) int64 { return max(n, 1) - 1 })
	static := !slices.ContainsFunc(c.op.Operands, func(v *Value) bool { return countDynamic(v.Type.Shape) > 0 })
	for i, attr := range maps {
		for d, e := range attr.(*AffineMap).Results {
			a, okA := e.at(first)
			b, okB := e.at(last)
			if size := c.in(i).Shape[d]; static && (!okA || !okB || min(a, b) < 0 || max(a, b) >= size) {
				c.doubt("its loops run outside dimension %d of operand %d", d, i)
			}
		}
	}
}

func verifyLoopIndex(c *check) {
	parent := c.op.parentOp()
	if parent == nil || parent.Opaque {
		return
	}
	switch parent.Name {
	case "linalg.generic":
		c.axis("dim", len(parent.Attrs.Get("iterator_types").(Array)))
	case "linalg.map", "linalg.reduce":
		c.axis("dim", len(parent.Operands[0].Type.Shape))
	}
}

// hasShape checks the shape of a type.
func (c *check) hasShape(t *Type, want []int64) {
	if !slices.Equal(t.Shape, want) {
		c.fail("%s should have the shape %s", t, spellShape(want))
	}
}

// without returns a shape less the dimensions that an attribute lists.
func (c *check) without(name string, shape []int64) (rest []int64) {
	dims := c.dims(name, len(shape))
	for d, n := range shape {
		if !slices.Contains(dims, int64(d)) {
			rest = append(rest, n)
		}
	}
	return rest
}

// copies checks an op that moves the elements of its input to its destination.
func (c *check) copies() {
	c.shaped()
	c.destinations(c.groups[1])
	c.sameElements(c.in(0), c.in(1))
}

func verifyTranspose(c *check) {
	c.copies()
	c.hasShape(c.in(1), c.permuted("permutation", c.in(0).Shape))
}

func verifyBroadcast(c *check) {
	c.copies()
	dims := c.op.Attrs.Ints("dimensions")
	if !distinctDims(dims, len(c.in(1).Shape)) {
		c.doubt("dimensions must be distinct and below %d", len(c.in(1).Shape))
	}
	c.hasShape(c.in(0), c.without("dimensions", c.in(1).Shape))
}

func verifyMap(c *check) {
	c.shaped()
	c.destinations(c.groups[1])
	for _, v := range c.groups[0] {
		c.hasShape(v.Type, c.groups[1][0].Type.Shape)
	}
	if blocks := c.op.Regions[0].Blocks; len(blocks) == 1 && blocks[0].text.end != 0 && c.op.Parent != nil {
		lacks := len(blocks[0].Args) == len(c.groups[0])
		if c.file.shows(MapDestination, !lacks, c.op.Offset); lacks {
			blocks[0].addArgs([]*Value{{Type: c.groups[1][0].Type.Elem}})
		}
	}
	c.scalarBody(1)
}

func verifyReduce(c *check) {
	half := len(c.op.Operands) / 2
	if half == 0 || len(c.op.Operands)%2 != 0 {
		c.fail("expected as many outs as ins")
	}
	c.shaped()
	c.destinations(c.op.Operands[half:])
	kept := c.without("dimensions", c.in(0).Shape)
	for i := range half {
		c.hasShape(c.in(i), c.in(0).Shape)
		c.hasShape(c.in(half+i), kept)
	}
	c.scalarBody(half)
}

func verifySoftmax(c *check) {
	c.shaped()
	c.destinations(c.groups[1])
	c.compatible(c.in(0), c.in(1))
	c.axis("dimension", len(c.in(0).Shape))
}
