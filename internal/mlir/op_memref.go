package mlir

func init() {
	memref := func(names string, def opDef) { define("memref", names, def) }
	element := (*Type).Element
	// Versions after 22 take it out of the dictionary.
	alignment := readOnly(func(r *reader) {
		if r.accept("alignment") {
			r.expect("=")
			r.set("alignment", Number{i64, uint64(r.integer())})
		}
	})
	memref("alloc alloca", opDef{
		operands: "II", results: "v", segmented: true, hint: "alloc",
		form:   form{word("("), operands(0), word(")"), when("[", hasOperands(1), word("["), operands(1), word("]")), alignment, dict, colon, typeFor(result)},
		verify: func(c *check) { c.count("dynamic size", len(c.groups[0]), countDynamic(c.memref(c.out()).Shape)) },
	})
	memref("load", opDef{
		operands: "vI", results: "v", verify: func(c *check) { c.access(c.out(), c.memref(c.in(0)), c.groups[1]) },
		form: form{space, operand(0), word("["), operands(1), word("]"), dict, colon, typeFor(0), derived(result, element, 0)},
	})
	memref("store", opDef{
		operands: "vvI", verify: func(c *check) { c.access(c.in(0), c.memref(c.in(1)), c.groups[2]) },
		form: form{space, operand(0), comma, operand(1), word("["), operands(2), word("]"), dict, colon, typeFor(1), derived(0, element, 1)},
	})
	memref("get_global", opDef{
		results: "v", attrs: []attrDef{required("name", is[Symbol])}, verify: func(c *check) { c.memref(c.out()) },
		form: form{space, attribute("name"), colon, typeFor(result), dict},
	})
	memref("global", opDef{
		attrs: []attrDef{required("sym_name", is[String]), required("type", is[*Type])}, form: form{readOnly(readGlobal), alignment, dict},
		verify: func(c *check) { c.memref(c.op.Attrs.Get("type").(*Type)) },
	})
}

func (c *check) memref(t *Type) *Type {
	if t.Kind != MemRefType {
		c.doubt("expected a ranked memref, not %s", t)
	}
	return t
}

func readGlobal(r *reader) {
	if r.peek() == '"' {
		r.set("sym_visibility", String(r.str()))
	}
	if r.accept("constant") {
		r.set("constant", Unit{})
	}
	r.set("sym_name", String(r.symbol()))
	r.expect(":")
	t := r.typ()
	if r.set("type", t); t.Kind != MemRefType || !r.accept("=") {
		return
	}
	// The value's type goes unsaid.
	switch contents := Tensor(t.Shape, t.Elem); {
	case r.accept("uninitialized"):
		r.set("initial_value", Unit{})
	case r.accept("dense"):
		start, end := r.skipDense()
		r.set("initial_value", r.elements(start, end, contents))
	case r.at("dense_resource"):
		r.set("initial_value", r.handle(r.resourceName(), contents))
	default:
		r.set("initial_value", r.attr())
	}
}
