package mlir

import (
	"slices"
	"strconv"
	"strings"
)

func is[T Attr](attr Attr) bool {
	_, ok := attr.(T)
	return ok
}

// An alias is what "#name" or "!name" stands for.
type alias struct {
	value Attr
	size  int // of its text, with aliases resolved
}

// maxExpansion is the most text that the aliases within one alias may stand
// for. A larger one stays a name, since each level can double the size.
const maxExpansion = 1 << 16

func (p *parser) defineAlias() {
	start := p.pos
	sigil := p.peek()
	name := p.sigil(sigil)
	if _, ok := p.aliases[name]; ok {
		reject(start, "%s is already defined", name)
	}
	p.expect("=")
	start, before := p.pos, p.expansion
	var value, named Attr
	if sigil == '!' {
		value, named = p.typ(), &Type{Text: name}
	} else {
		value, named = p.attr(), Text(name)
	}
	if inner := p.expansion - before; inner <= maxExpansion || is[*Elements](value) {
		p.aliases[name] = alias{value, p.last - start + inner}
	} else {
		p.aliases[name] = alias{named, len(name)}
	}
}

// aliasOrDialectText reads an alias and returns its value, or skips
// "#dialect.name<...>" and returns nil.
func (p *parser) aliasOrDialectText(sigil byte) Attr {
	start := p.pos
	name := p.sigil(sigil)
	dotted := strings.Contains(name, ".")
	if p.peek() == '<' && (p.pos == p.last || dotted) {
		p.skipDialectText()
		return nil
	}
	if dotted {
		return nil
	}
	a, ok := p.aliases[name]
	if !ok {
		reject(start, "%s is not defined", name)
	}
	p.expansion += a.size
	return a.value
}

func (p *parser) attr() Attr {
	attr, _ := p.typedAttr()
	return attr
}

// typedAttr reads an attribute, and also returns its type if it has one.
func (p *parser) typedAttr() (Attr, *Type) {
	start := p.pos
	switch c := p.peek(); {
	case p.at("[["): // reassociations repeat
		return intern(p, p.arrays, "]]", (*parser).array), nil
	case c == '[':
		return p.array(), nil
	case c == '{':
		return p.dict(), nil
	case c == '"':
		if s := p.str(); p.peek() != ':' {
			return String(s), nil
		}
		return p.textFrom(start)
	case c == '@':
		name := p.symbol()
		if !p.at("::") {
			return Symbol(name), nil
		}
		for p.accept("::") {
			p.symbol()
		}
		return Text(p.text[start:p.last]), nil
	case c == '#':
		return p.hashAttr()
	case c == '-' || isDigit(c):
		return p.number()
	}
	switch name := p.peekIdent(); name {
	case "true", "false":
		return Number{i1, p.literal().bits(i1)}, i1
	case "unit":
		p.ident()
		return Unit{}, nil
	case "loc":
		return Text(p.location()), nil
	case "affine_map":
		return intern(p, p.maps, ")>", (*parser).affineMap), nil
	case "array":
		return p.denseArray(), nil
	case "dense":
		return p.dense()
	case "dense_resource":
		return p.denseResource()
	case "affine_set", "strided", "sparse", "distinct":
		p.ident()
		if p.peek() == '[' {
			p.skipBrackets()
		}
		if p.peek() != '<' {
			p.expected(`"<"`)
		}
		p.skipBrackets()
		return p.textFrom(start)
	}
	return p.typ(), nil
}

func (p *parser) array() Attr {
	array := Array{}
	p.list("[", "]", func() { array = append(array, p.attr()) })
	return slices.Clip(array)
}

// textFrom returns what was read since start as a Text, with any type that follows.
func (p *parser) textFrom(start int) (Attr, *Type) {
	text := p.text[start:p.last]
	if !p.accept(":") {
		return Text(text), nil
	}
	t := p.typ()
	return Text(text + " : " + p.spell(t)), t
}

func (p *parser) hashAttr() (Attr, *Type) {
	start := p.pos
	for _, set := range []*flagSet{&fastMathFlags, &overflowFlags} {
		if strings.HasPrefix(p.text[start:], set.prefix) && suffixEnd(p.text, start+1) == start+len(set.prefix) {
			p.sigil('#')
			return set.read(p), nil
		}
	}
	if value := p.aliasOrDialectText('#'); value != nil {
		return value, typeOfAttr(value)
	}
	return p.textFrom(start)
}

// typeOfAttr returns the type of a constant, or nil.
func typeOfAttr(attr Attr) *Type {
	switch attr := attr.(type) {
	case Number:
		return attr.Type
	case *Elements:
		return attr.Type
	case Text:
		if at := strings.LastIndex(string(attr), " : "); at >= 0 {
			t, _ := ParseType(string(attr[at+len(" : "):]))
			return t
		}
	}
	return nil
}

func (p *parser) number() (Attr, *Type) {
	l, t := p.literal(), i64
	text := p.text[l.offset:p.last]
	if p.accept(":") {
		t = p.typ()
	} else if l.float {
		t = f64
	}
	if t.Kind != FloatType && !t.IsInteger() {
		reject(l.offset, "a number cannot have the type %s", t)
	}
	if !t.IsNumber() {
		return Text(text + " : " + t.Text), t
	}
	return Number{t, l.bits(t)}, t
}

// bits returns the literal's representation in a type for which isNumber holds.
func (l literal) bits(t *Type) uint64 {
	switch {
	case l.digits == "true" || l.digits == "false":
		if t.Width != 1 {
			reject(l.offset, "%s is not a value of %s", l.digits, t)
		}
		if l.digits == "true" {
			return 1
		}
		return 0
	case l.float && t.Kind == FloatType:
		x, _ := strconv.ParseFloat(l.digits, 64) // out of range is infinity
		if l.negative {
			x = -x
		}
		return floatFormats[t.Text].encode(x)
	case l.float:
		reject(l.offset, "expected an integer for %s", t)
	case t.Kind == FloatType && (!l.isHex() || l.negative):
		reject(l.offset, "a value of %s needs a decimal point, or its bits in hexadecimal", t)
	}
	mask := ^uint64(0) >> (64 - t.Width)
	limit := mask
	if l.negative {
		limit = mask/2 + 1
	} else if t.Kind == IndexType || t.Text[0] == 's' {
		limit = mask / 2
	}
	n, ok := l.magnitude()
	if !ok || n > limit || l.negative && t.IsUnsigned() {
		reject(l.offset, "this number is out of range for %s", t)
	}
	if l.negative {
		return -n & mask
	}
	return n
}

// denseArray reads "array<i64: 1, 2>".
func (p *parser) denseArray() Attr {
	start := p.pos
	p.ident()
	p.expect("<")
	t := p.typ()
	signless := t.Kind == IntType && t.IsNumber() && t.Text[0] == 'i'
	array := IntArray{Width: t.Width, Values: []int64{}}
	for more := p.accept(":"); more; more = p.accept(",") {
		if l := p.literal(); signless {
			array.Values = append(array.Values, Number{t, l.bits(t)}.Int())
		}
	}
	p.expect(">")
	if !signless {
		return Text(p.text[start:p.last])
	}
	return array
}

// dict reads a dictionary, and sorts it. The result may be shared.
func (p *parser) dict() Attrs { return intern(p, p.dicts, "}", (*parser).readDict) }

func (p *parser) readDict() Attrs {
	start, attrs := p.pos, Attrs{}
	p.list("{", "}", func() {
		entry := NamedAttr{p.name(), Unit{}}
		if p.accept("=") {
			if entry.Value = p.bareEnum(entry.Name); entry.Value == nil {
				entry.Value = p.attr()
			}
		}
		attrs = append(attrs, entry)
	})
	attrs.sort()
	for i := 1; i < len(attrs); i++ {
		if attrs[i].Name == attrs[i-1].Name {
			reject(start, "this dictionary has %q twice", attrs[i].Name)
		}
	}
	return slices.Clip(attrs)
}

// A flagSet is a kind of attribute that holds any of some flags.
type flagSet struct {
	prefix    string
	flags     []string
	separator string
	all       string // the name for all flags together, or ""
}

var (
	fastMathFlags = flagSet{"#arith.fastmath", []string{"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"}, ",", "fast"}
	overflowFlags = flagSet{"#arith.overflow", []string{"nsw", "nuw"}, ", ", ""}
)

// read reads "<flag, ...>" and spells it as MLIR does.
func (s *flagSet) read(p *parser) Text {
	var given []string
	p.list("<", ">", func() { given = append(given, p.ident()) })
	var set []string
	for _, flag := range s.flags {
		if slices.Contains(given, flag) || slices.Contains(given, s.all) {
			set = append(set, flag)
		}
	}
	if len(set) == len(s.flags) && s.all != "" {
		set = []string{s.all}
	}
	for _, flag := range given {
		if flag != "none" && flag != s.all && !slices.Contains(s.flags, flag) {
			set = append(set, flag) // of a later MLIR
		}
	}
	if len(set) == 0 {
		set = []string{"none"}
	}
	return Text(s.prefix + "<" + strings.Join(set, s.separator) + ">")
}
