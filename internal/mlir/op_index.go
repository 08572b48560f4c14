package mlir

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

func init() {
	index := func(names string, def opDef) { define("index", names, def) }
	index("add sub mul divs divu ceildivs ceildivu floordivs rems remu maxs maxu mins minu shl shrs shru and or xor", opDef{
		operands: "ii", results: "i", form: form{space, operand(0), comma, operand(1), dict, always(Index, result)},
	})
	index("sizeof", opDef{results: "i", form: form{dict, always(Index, result)}})
	index("casts castu", opDef{operands: "v", results: "v", form: form{space, operand(0), dict, colon, typeFor(0), word(" to "), typeFor(result)}})
	constant := func(t *Type) opDef {
		value := spelled("value",
			func(r *reader) Attr { return Number{t, r.literal().bits(t)} },
			func(p *printer, a Attr) { p.put(a.(Number).literal()) })
		return opDef{
			results: "v", attrs: []attrDef{required("value", isInt)}, form: form{dict, space, value, always(t, result)},
			verify: func(c *check) { c.same("the result", c.out(), t) },
		}
	}
	index("constant", constant(Index))
	index("bool.constant", constant(i1))
	predicate := func(name string) Attr { return Text("#index<cmp_predicate " + name + ">") }
	predicates := lists.Map(intPredicates, predicate)
	position := func(a Attr) int {
		return slices.IndexFunc(predicates, func(b Attr) bool { return is[Text](a) && a == b })
	}
	pred := spelled("pred",
		func(r *reader) Attr { return predicate(r.ident()) },
		func(p *printer, a Attr) { p.put(intPredicates[position(a)]) })
	index("cmp", opDef{
		operands: "ii", results: "v", attrs: []attrDef{required("pred", func(a Attr) bool { return position(a) >= 0 })},
		form: form{space, pred, word("("), operand(0), comma, operand(1), word(")"), dict, always(i1, result)},
	})

	affine := opDef{
		operands: "I", results: "i", attrs: []attrDef{required("map", is[*AffineMap])}, verify: verifyAffine,
		form: form{space, attribute("map"), {read: readMapOperands, print: printMapOperands}, dict, always(Index, result)},
	}
	define("affine", "apply min max", affine)
}

// readMapOperands reads "(dims)[symbols]".
func readMapOperands(r *reader) {
	r.list("(", ")", func() { r.operand(0) })
	if m, ok := r.attrs.Get("map").(*AffineMap); ok && r.op.Name == "affine.apply" && m.Dims != len(r.uses) {
		reject(r.op.Offset, "affine.apply: the map has %s, not %d", plural(m.Dims, "dimension"), len(r.uses))
	}
	if r.peek() == '[' {
		r.list("[", "]", func() { r.operand(0) })
	}
}

func printMapOperands(p *printer) {
	dims := min(p.attrs.Get("map").(*AffineMap).Dims, len(p.op.Operands))
	p.put("(")
	p.values(p.op.Operands[:dims])
	if p.put(")"); dims < len(p.op.Operands) {
		p.put("[")
		p.values(p.op.Operands[dims:])
		p.put("]")
	}
}

func verifyAffine(c *check) {
	m := c.op.Attrs.Get("map").(*AffineMap)
	c.count("operand", len(c.op.Operands), m.Dims+m.Symbols)
	if len(m.Results) == 0 || c.op.Name == "affine.apply" {
		c.count("map result", len(m.Results), 1)
	}
}
