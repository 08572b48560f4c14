package mlir

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// A form is an op's custom syntax after its name. It serves both reading and
// printing. Spaces in it matter only to printing.
type form []element

// An element is a part of a form.
type element struct {
	read func(*reader)
	// print is nil if we cannot print the op in custom form.
	print func(*printer)
	// shows lists the attributes that the dictionary need not repeat.
	shows []string
}

func (f form) read(r *reader) {
	for i := range f {
		f[i].read(r)
	}
}

func (f form) print(p *printer) {
	for i := range f {
		f[i].print(p)
	}
}

func (f form) printable() bool {
	return f != nil && lists.All(f, func(e element) bool { return e.print != nil })
}

func (f form) shows(name string) bool {
	return slices.ContainsFunc(f, func(e element) bool { return slices.Contains(e.shows, name) })
}

// A slot is the number of a group of operands, or one of the results.
type slot uint8

const (
	result slot = 6 + iota
	secondResult
	slots
)

// A reader collects an op while its form is read.
type reader struct {
	*parser
	op      *Op
	uses    []use
	attrs   Attrs
	args    []*Value // for the next region
	results []*Type
	typeOf  [slots]*Type // of operands that have none of their own, and of results
}

// knownOp reads an op by its form.
func (p *parser) knownOp(op *Op) {
	def, r := op.def, p.newReader(op)
	if def.form == nil {
		p.expected("the generic form")
	}
	def.form.read(r)
	loc := p.location()
	if !p.atOpEnd() {
		p.expected("the end of the op")
	}
	slices.SortStableFunc(r.uses, func(a, b use) int { return int(a.group) - int(b.group) })
	var sizes []int64
	if def.segmented {
		sizes = p.slabs.numbers.make(len(def.operands))
		r.attrs = slices.DeleteFunc(r.attrs, func(a NamedAttr) bool { return a.Name == segmentSizes })
		r.set(segmentSizes, IntArray{32, sizes})
	}
	for i := range r.uses {
		u := &r.uses[i]
		if u.typ == nil && def.operands[u.group]|0x20 == 'i' {
			u.typ = Index
		} else if u.typ == nil {
			u.typ = r.typeOf[u.group]
		}
		if sizes != nil {
			sizes[u.group]++
		}
	}
	for _, t := range r.typeOf[result:] {
		if t != nil {
			r.results = append(r.results, t)
		}
	}
	setResults(op, r.results)
	r.attrs.sort()
	// An attribute that the syntax gives may be repeated in the dictionary.
	r.attrs = slices.CompactFunc(r.attrs, func(a, b NamedAttr) bool { return a.Name == b.Name })
	op.uses, op.Attrs, op.Loc = p.slabs.uses.clone(r.uses), p.slabs.attrs.clone(r.attrs), loc
	p.readers = append(p.readers, r)
}

func (p *parser) newReader(op *Op) *reader {
	if len(p.readers) == 0 {
		return &reader{parser: p, op: op}
	}
	r := p.readers[len(p.readers)-1]
	p.readers = p.readers[:len(p.readers)-1]
	*r = reader{parser: p, op: op, uses: r.uses[:0], attrs: r.attrs[:0], results: r.results[:0]}
	return r
}

// atOpEnd reports whether what comes next may follow an op.
func (s *scanner) atOpEnd() bool {
	if name := s.peekIdent(); name != "" {
		return strings.Contains(name, ".") || shortNames[name] != "" || s.startsLine() && s.depth > 0 && !s.atClause(name)
	}
	return s.atEnd() || strings.IndexByte(`%"^}#!`, s.peek()) >= 0 || s.at("{-#")
}

// atClause reports whether the word that comes next is rather a keyword than an op.
func (s scanner) atClause(word string) bool {
	s.take(s.pos + len(word))
	return strings.IndexByte("=([<", s.peek()) >= 0
}

func (r *reader) set(name string, value Attr) { r.attrs = append(r.attrs, NamedAttr{name, value}) }

func (r *reader) operand(group slot) {
	u := r.use()
	u.group = group
	r.uses = append(r.uses, u)
}

// operands reads any number of operands, and returns their uses.
func (r *reader) operands(group slot) []use {
	first := len(r.uses)
	for more := r.peek() == '%'; more; more = r.accept(",") {
		r.operand(group)
	}
	return r.uses[first:]
}

// giveTypes gives each use its type.
func (r *reader) giveTypes(uses []use, types []*Type) {
	if len(uses) != len(types) {
		reject(r.op.Offset, "%s has %s for %s", r.op.Name, plural(len(types), "type"), plural(len(uses), "operand"))
	}
	for i, t := range types {
		uses[i].typ = t
	}
}

// typedOperands reads "%a, %b : t, u", or nothing.
func (r *reader) typedOperands(group slot) { r.colonTypes(r.operands(group)) }

// colonTypes reads " : t, u", unless there are no uses.
func (r *reader) colonTypes(uses []use) {
	if len(uses) > 0 {
		r.expect(":")
		var buffer [4]*Type
		r.giveTypes(uses, r.typeList(buffer[:0]))
	}
}

// mixed reads a list of integers and operands.
func (r *reader) mixed(opener, closer string, group slot) IntArray {
	values := r.slabs.numbers.make(4)[:0]
	r.list(opener, closer, func() {
		if r.peek() == '%' {
			r.operand(group)
			values = append(values, Dynamic)
		} else {
			values = append(values, r.integer())
		}
	})
	return Ints(slices.Clip(values)...)
}

func (r *reader) optionalDict() {
	if r.peek() == '{' && !r.at("{-#") {
		r.attrs = append(r.attrs, r.dict()...)
	}
}

func (r *reader) optionalResults() {
	if r.accept("->") {
		r.results = append(r.results, r.resultTypes()...)
	}
}

// body reads a region of at least one block.
func (r *reader) body() {
	r.ensureBlock(r.region(r.op, r.args))
	r.args = nil
}

// readOnly is an element of an op that is never built.
func readOnly(read func(*reader)) element { return element{read: read} }

// implicit is an element that has no text.
func implicit(read func(*reader)) element { return element{read: read, print: func(*printer) {}} }

// word is fixed text: keywords and punctuation.
func word(text string) element {
	var tokens []string
	for _, field := range strings.Fields(text) {
		if end := identEnd(field, 0); end > 0 && end < len(field) {
			tokens, field = append(tokens, field[:end]), field[end:]
		}
		tokens = append(tokens, field)
	}
	return element{
		read: func(r *reader) {
			for _, token := range tokens {
				r.expect(token)
			}
		},
		print: func(p *printer) { p.put(text) },
	}
}

var (
	space = word(" ")
	comma = word(", ")
	colon = word(" : ")
)

// when makes a form optional. It is read if token comes next, and printed if present says so.
func when(token string, present func(*printer) bool, f ...element) element {
	e := element{
		read: func(r *reader) {
			if r.at(token) {
				form(f).read(r)
			}
		},
		print: func(p *printer) {
			if present(p) {
				form(f).print(p)
			}
		},
	}
	for _, part := range f {
		e.shows = append(e.shows, part.shows...)
	}
	return e
}

func hasOperands(group slot) func(*printer) bool {
	return func(p *printer) bool { return len(p.groups[group]) > 0 }
}

func hasAttr(name string) func(*printer) bool {
	return func(p *printer) bool { return p.attrs.Get(name) != nil }
}

// operand is "%a".
func operand(group slot) element {
	return element{read: func(r *reader) { r.operand(group) }, print: func(p *printer) { p.values(p.groups[group]) }}
}

// operands is "%a, %b", or nothing.
func operands(group slot) element {
	return element{read: func(r *reader) { r.operands(group) }, print: operand(group).print}
}

// typedOperands is "%a, %b : t, u", or nothing.
func typedOperands(group slot) element {
	return element{
		read: func(r *reader) { r.typedOperands(group) },
		print: func(p *printer) {
			p.values(p.groups[group])
			p.colonTypes(p.groups[group])
		},
	}
}

// typeFor is one type, which all the slots have.
func typeFor(targets ...slot) element {
	return element{
		read: func(r *reader) {
			t := r.typ()
			for _, s := range targets {
				r.typeOf[s] = t
			}
		},
		print: func(p *printer) { p.put(p.typeIn(targets[0]).Text) },
	}
}

// derived gives a slot a type that follows from another's.
func derived(target slot, derive func(*Type) *Type, source slot) element {
	return implicit(func(r *reader) { r.typeOf[target] = derive(r.typeOf[source]) })
}

// always gives slots a type that goes without saying.
func always(t *Type, targets ...slot) element {
	return implicit(func(r *reader) {
		for _, s := range targets {
			r.typeOf[s] = t
		}
	})
}

// functionType is "(t, u) -> v" for all operands and results.
var functionType = element{
	read: func(r *reader) {
		inputs, results := r.signature()
		r.giveTypes(r.uses, inputs)
		r.results = append(r.results, results...)
	},
	print: (*printer).signature,
}

// arrowResults is " -> t", or nothing.
var arrowResults = element{
	read: (*reader).optionalResults,
	print: func(p *printer) {
		if len(p.op.Results) > 0 {
			p.put(" -> ", spellResults(p.types(p.op.Results)))
		}
	},
}

// dict is the attributes that no other element shows, or nothing.
var dict = element{read: (*reader).optionalDict, print: func(p *printer) { p.dict(" ", p.rest()) }}

// region is a region with a label on its entry block.
var region = element{read: (*reader).body, print: func(p *printer) { p.region(p.op.Regions[0], true) }}

// spelled is an attribute in a syntax of its own.
func spelled(name string, read func(*reader) Attr, spell func(*printer, Attr)) element {
	return element{
		read:  func(r *reader) { r.set(name, read(r)) },
		print: func(p *printer) { spell(p, p.attrs.Get(name)) },
		shows: []string{name},
	}
}

// attribute is an attribute in its usual syntax.
func attribute(name string) element {
	return spelled(name, func(r *reader) Attr { return r.attr() }, (*printer).attr)
}

// integer is an i64 without its type.
func integer(name string) element {
	return spelled(name,
		func(r *reader) Attr { return Number{i64, uint64(r.integer())} },
		func(p *printer, a Attr) { p.put(a.(Number).literal()) })
}

// integers is an IntArray as "[1, 2]".
func integers(name string) element {
	return spelled(name,
		func(r *reader) Attr { return Ints(r.integers()...) },
		func(p *printer, a Attr) { p.put("[", join(a.(IntArray).Values, itoa), "]") })
}

// mixed is "[1, %n]": an IntArray, with an operand for each Dynamic.
func mixed(name string, group slot) element {
	return spelled(name,
		func(r *reader) Attr { return r.mixed("[", "]", group) },
		func(p *printer, a Attr) {
			rest := p.groups[group]
			p.put("[", join(a.(IntArray).Values, func(n int64) string {
				if n != Dynamic || len(rest) == 0 {
					return itoa(n)
				}
				v := rest[0]
				rest = rest[1:]
				return p.use(v)
			}), "]")
		})
}

// keyword is one of some words, held as its position among them.
func keyword(name string, t *Type, cases []string) element {
	return spelled(name,
		func(r *reader) Attr {
			start := r.scanner
			i := slices.Index(cases, r.name())
			if i < 0 {
				start.expected("one of " + strings.Join(cases, ", "))
			}
			return Number{t, uint64(i)}
		},
		func(p *printer, a Attr) { p.put(cases[a.(Number).Bits]) })
}

func isCase(cases []string) func(Attr) bool {
	return func(attr Attr) bool { return isInt(attr) && attr.(Number).Bits < uint64(len(cases)) }
}

// flag is a keyword that stands for a unit attribute.
func flag(token, name string) element {
	unit := spelled(name, func(*reader) Attr { return Unit{} }, func(*printer, Attr) {})
	return when(token, hasAttr(name), word(" "+token), unit)
}
