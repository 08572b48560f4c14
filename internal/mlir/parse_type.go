package mlir

import (
	"slices"
	"strconv"
	"strings"
)

var (
	i1  = Int(1)
	i32 = Int(32)
	i64 = Int(64)
	f64 = scalarType("f64")
)

type interned[T any] struct {
	value     T
	expansion int // of the aliases in its text
}

// intern returns what read gave before for the text from here through the next
// closer, and otherwise calls read.
func intern[T any](p *parser, cache map[string]interned[T], closer string, read func(*parser) T) T {
	const longestKey = 1024
	start, handles, before := p.pos, len(p.handles), p.expansion
	window := p.text[start:min(start+longestKey, len(p.text))]
	key := window[:strings.Index(window, closer)+len(closer)]
	if known, ok := cache[key]; ok {
		p.take(start + len(key))
		p.expansion += known.expansion
		return known.value
	}
	value := read(p)
	// No two resources are the same, even by name: they may be elided.
	if p.last == start+len(key) && len(p.handles) == handles {
		cache[key] = interned[T]{value, p.expansion - before}
	}
	return value
}

func (p *parser) typ() *Type {
	switch p.peek() {
	case '(':
		return p.functionType(p.signature())
	case '!':
		return p.dialectType()
	}
	name := p.peekIdent()
	switch name {
	case "tensor", "memref", "vector":
		return intern(p, p.shaped, ">", (*parser).shapedType)
	case "complex", "tuple":
		var parts []*Type
		p.ident()
		p.list("<", ">", func() { parts = append(parts, p.typ()) })
		return &Type{Text: name + "<" + p.spell(parts...) + ">"}
	}
	t := p.types[name]
	if t == nil {
		if t = scalarType(name); t == nil {
			p.expected("a type")
		}
		p.types[name] = t
	}
	p.take(p.pos + len(name))
	return t
}

// spell lists types, at the cost of the budget: an alias may stand for much.
func (p *parser) spell(types ...*Type) string {
	for _, t := range types {
		p.spend(len(t.Text))
	}
	return join(types, (*Type).String)
}

// scalarType returns the type that one word names, or nil.
func scalarType(name string) *Type {
	if format, ok := floatFormats[name]; ok {
		return &Type{Kind: FloatType, Text: name, Width: format.width()}
	}
	switch name {
	case "index":
		return Index
	case "none":
		return &Type{Text: name}
	case "f80", "f128":
		width, _ := strconv.Atoi(name[1:])
		return &Type{Kind: FloatType, Text: name, Width: width}
	}
	sign, digits, _ := strings.Cut(name, "i")
	width, err := strconv.ParseUint(digits, 10, 24)
	if err != nil || sign != "" && sign != "s" && sign != "u" {
		return nil
	}
	return &Type{Kind: IntType, Text: sign + "i" + itoa(int64(width)), Width: int(width)}
}

func (p *parser) shapedType() *Type {
	start := p.pos
	family := p.ident()
	t := &Type{Kind: TensorType}
	switch family {
	case "memref":
		t.Kind = MemRefType
	case "vector":
		t.Kind = VectorType
	}
	p.nest()
	p.expect("<")
	text := family + "<" + p.dimensions(t)
	if len(t.Shape) > MaxRank {
		reject(start, "the rank is above the limit of %d", MaxRank)
	}
	t.Elem = p.typ()
	var extras []string
	for p.accept(",") {
		before := p.expansion
		extra := p.attr()
		p.spend(p.expansion - before)
		switch n, isNumber := extra.(Number); {
		case family == "memref" && isDefaultLayout(extra):
		case family == "memref" && isNumber && n.Type.Equal(i64):
			extras = append(extras, n.literal())
		default:
			extras = append(extras, extra.String())
		}
	}
	p.expect(">")
	p.unnest()
	text += p.spell(t.Elem)
	if t.Encoding = strings.Join(extras, ", "); t.Encoding != "" {
		text += ", " + t.Encoding
	}
	if t.Text = text + ">"; t.Kind == OtherType {
		t.Shape = nil
	}
	return t
}

// dimensions reads "4x?x" into t, and returns it without spaces. Unranked
// memrefs and scalable vectors become an OtherType.
func (p *parser) dimensions(t *Type) string {
	var text []byte
	size := func() {
		end := digitsEnd(p.text, p.pos)
		n, err := strconv.ParseInt(p.text[p.pos:end], 10, 64)
		if err != nil {
			reject(p.pos, "expected a size below 2^63")
		}
		p.take(end)
		t.Shape, text = append(t.Shape, n), strconv.AppendInt(text, n, 10)
	}
	for len(t.Shape) <= MaxRank {
		switch c := p.peek(); {
		case t.Kind == UnrankedType:
			return string(text)
		case isDigit(c):
			size()
		case t.Kind != VectorType && p.accept("?"):
			t.Shape, text = append(t.Shape, Dynamic), append(text, '?')
		case len(text) == 0 && p.accept("*"):
			if text = append(text, '*'); t.Kind == TensorType {
				t.Kind = UnrankedType
			} else {
				t.Kind = OtherType
			}
		case t.Kind != TensorType && p.accept("["):
			t.Kind, text = OtherType, append(text, '[')
			size()
			p.expect("]")
			text = append(text, ']')
		default:
			return string(text)
		}
		if p.peek() != 'x' {
			p.expected(`"x"`)
		}
		p.take(p.pos + 1)
		text = append(text, 'x')
	}
	return ""
}

// isDefaultLayout reports whether MLIR leaves a layout or memory space out of a memref.
func isDefaultLayout(attr Attr) bool {
	if m, ok := attr.(*AffineMap); ok {
		return m.isIdentity()
	}
	n, ok := attr.(Number)
	return ok && n.Bits == 0
}

func (p *parser) dialectType() *Type {
	start := p.pos
	if a := p.aliasOrDialectText('!'); a != nil {
		return a.(*Type)
	}
	text := p.text[start:p.last]
	t := p.types[text]
	if t == nil {
		t = &Type{Text: text}
		if rank, ok := strings.CutPrefix(text, "!tosa.shape<"); ok {
			if n, err := strconv.ParseUint(strings.TrimSpace(rank[:len(rank)-1]), 10, 31); err == nil {
				t = TosaShape(int(n))
			}
		}
		p.types[text] = t
	}
	return t
}

// typeList reads one or more types with commas between them.
func (p *parser) typeList(types []*Type) []*Type {
	for ok := true; ok; ok = p.accept(",") {
		types = append(types, p.typ())
	}
	return types
}

// resultTypes reads what follows "->": one type, or any number in parentheses.
func (p *parser) resultTypes() (types []*Type) {
	if p.peek() != '(' {
		return p.slabs.types.clone([]*Type{p.typ()})
	}
	p.list("(", ")", func() { types = append(types, p.typ()) })
	return types
}

// signature reads a function type, or an alias of one, without spelling it.
func (p *parser) signature() (inputs, results []*Type) {
	if p.peek() == '!' {
		start := p.pos
		t := p.typ()
		if t.Kind != FunctionType {
			reject(start, "expected a function type")
		}
		return t.Inputs, t.Results
	}
	inputs = p.slabs.types.make(3)[:0]
	p.list("(", ")", func() { inputs = append(inputs, p.typ()) })
	p.expect("->")
	return slices.Clip(inputs), p.resultTypes()
}

func (p *parser) functionType(inputs, results []*Type) *Type {
	for _, t := range slices.Concat(inputs, results) {
		p.spend(len(t.Text))
	}
	return Function(inputs, results)
}

// Function returns the type of functions from inputs to results.
func Function(inputs, results []*Type) *Type {
	text := "(" + join(inputs, (*Type).String) + ") -> " + spellResults(results)
	return &Type{Kind: FunctionType, Text: text, Inputs: inputs, Results: results}
}

// spellResults spells the types after "->".
func spellResults(types []*Type) string {
	if len(types) == 1 && types[0].Kind != FunctionType {
		return types[0].Text
	}
	return "(" + join(types, (*Type).String) + ")"
}

// maybeSame reports whether MLIR may take two types to be one. Only a dialect
// knows which spellings of its types and attributes mean the same.
func maybeSame(t, u *Type) bool {
	switch {
	case t == u || t.Text == u.Text:
		return true
	case t.Kind != u.Kind:
		return false
	case t.Kind == FunctionType:
		return slices.EqualFunc(t.Inputs, u.Inputs, maybeSame) && slices.EqualFunc(t.Results, u.Results, maybeSame)
	case t.Kind == OtherType:
		return strings.Contains(t.Text, "!") && strings.Contains(u.Text, "!") || t.Encoding != "" && u.Encoding != ""
	}
	return t.Elem != nil && slices.Equal(t.Shape, u.Shape) && maybeSame(t.Elem, u.Elem) && (t.Encoding == "") == (u.Encoding == "")
}

// boolLike returns the type of the same shape with i1 elements.
func boolLike(t *Type) *Type {
	if t.Elem == nil {
		return i1
	}
	like := *t
	// The element type starts after the last "x" of the dimensions.
	open := strings.IndexByte(t.Text, '<') + 1
	at := len(t.Text) - len(strings.TrimLeft(t.Text[open:], "0123456789?*[]x"))
	like.Elem, like.Text = i1, t.Text[:at]+"i1"+t.Text[at+len(t.Elem.Text):]
	return &like
}
