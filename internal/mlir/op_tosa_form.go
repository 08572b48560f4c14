package mlir

import "slices"

// tosaForm has the op's own attributes in the dictionary or, with [TosaKeywords], before it.
var tosaForm = form{
	{read: func(r *reader) { r.operands(0) }, print: func(p *printer) { p.put(" "); p.values(p.op.Operands) }},
	{read: readTosaAttrs, print: printTosaAttrs}, colon, functionType,
}

// tosaEnums gives the generic spelling of the attributes whose cases TOSA writes bare.
var tosaEnums = map[string]string{
	"nan_mode": "#tosa.nan_mode", "rounding_mode": "#tosa.rounding_mode", "mode": "#tosa.resize_mode", "block_size": "#tosa.block_size",
}

// bareEnum reads the "IGNORE" of "nan_mode = IGNORE", or returns nil.
func (p *parser) bareEnum(attrName string) Attr {
	if c := p.peek(); c < 'A' || c > 'Z' || tosaEnums[attrName] == "" {
		return nil
	}
	return Text(tosaEnums[attrName] + "<" + p.ident() + ">")
}

func readTosaAttrs(r *reader) {
	for r.peekIdent() != "" {
		name := r.ident()
		r.set(name, readTosaKeyword(r, name))
		r.file.shows(TosaKeywords, true, r.op.Offset)
	}
	keywords := len(r.attrs)
	r.optionalDict()
	if slices.ContainsFunc(r.attrs[keywords:], func(a NamedAttr) bool { return r.op.def.owns(a.Name) }) {
		r.file.shows(TosaKeywords, false, r.op.Offset)
	}
}

// readTosaKeyword reads the "(1)" of "axis(1)", or the "<IGNORE>" of "nan_mode<IGNORE>".
func readTosaKeyword(r *reader, name string) (value Attr) {
	if prefix := tosaEnums[name]; prefix != "" {
		r.expect("<")
		value = Text(prefix + "<" + r.ident() + ">")
		r.expect(">")
		return value
	}
	switch r.expect("("); {
	case name == "axis":
		value = Number{i32, r.literal().bits(i32)}
	case name == "perms":
		value = IntArray{32, r.integers()}
	case r.peek() == '[':
		value = Ints(r.integers()...)
	default:
		value = r.attr()
	}
	r.expect(")")
	return value
}

func printTosaAttrs(p *printer) {
	attrs := p.rest()
	// A cast does not own its input_unsigned, so that no rule takes it for a plain one.
	for _, a := range slices.Concat(p.def.attrs, []attrDef{{name: "input_unsigned"}}) {
		switch value := attrs.Get(a.name); {
		case value == nil:
		case p.file.Syntax.Has(TosaKeywords):
			printTosaKeyword(p, a.name, value)
			attrs = attrs.Without(a.name)
		case tosaEnums[a.name] != "":
			attrs = attrs.With(a.name, Text(enumCase(value)))
		}
	}
	p.dict(" ", attrs)
}

func printTosaKeyword(p *printer, name string, value Attr) {
	if tosaEnums[name] != "" {
		p.put(" ", name, "<", enumCase(value), ">")
		return
	}
	switch p.put(" ", name, "("); {
	case name == "axis":
		p.put(value.(Number).literal())
	case is[IntArray](value):
		p.put("[", join(value.(IntArray).Values, itoa), "]")
	default:
		p.attr(value)
	}
	p.put(")")
}

// hasUnsettledAttrs reports whether only the generic form of a TOSA op is sure to be read.
func hasUnsettledAttrs(p *printer) bool {
	return !p.file.Syntax.settles(TosaKeywords) && slices.ContainsFunc(p.attrs, func(a NamedAttr) bool { return p.def.owns(a.Name) })
}
