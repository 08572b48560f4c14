package mlir

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// Input past these limits is refused.
const (
	// MaxSize is the most bytes in a file.
	MaxSize = math.MaxInt32
	// MaxNesting is the most brackets and regions open at once.
	MaxNesting = 1000
	// MaxRank is the most dimensions in a type.
	MaxRank = 256
)

const byteOrderMark = "\uFEFF"

// Parse reads and verifies a file. Its error is a [diag.Diagnostic].
//
// It takes three passes. The first reads syntax alone, so that it can go back
// and read an op again as an opaque one. The second resolves names, and the
// third checks the ops that we know.
func Parse(name, text string) (*File, error) {
	return Chunk{Text: text}.Parse(name)
}

// Parse is like the function [Parse], but gives lines as in the whole file.
func (c Chunk) Parse(name string) (*File, error) {
	return c.parse(name, Syntax{Generic: true, version: c.Version}, nil)
}

// parse adds what the text shows to what is known of its syntax.
func (c Chunk) parse(name string, known Syntax, literals []string) (*File, error) {
	f := &File{Source: diag.Source{Name: name, Text: strings.TrimPrefix(c.Text, byteOrderMark), LinesBefore: c.LinesBefore}, Syntax: known, literals: literals}
	refuse := func(why string) error {
		return diag.Diagnostic{File: name, Line: c.LinesBefore + 1, Col: 1, Message: why}
	}
	if len(f.Text) > MaxSize {
		return nil, refuse(fmt.Sprintf("the file is larger than the limit of %d bytes", MaxSize))
	}
	failed := catch(func() {
		newParser(f).parseFile()
		resolve(f)
		verify(f)
	})
	if failed != nil {
		if what := otherFormat(f.Text); what != "" {
			return nil, refuse(what)
		}
		return nil, f.At(failed.offset, diag.Error, failed.message)
	}
	slices.SortStableFunc(f.Warnings, func(a, b diag.Diagnostic) int { return a.Line - b.Line })
	return f, nil
}

// ParseType reads a type that mentions no aliases.
func ParseType(text string) (t *Type, err error) {
	f := &File{Source: diag.Source{Name: "<type>", Text: text}}
	p := newParser(f)
	failed := catch(func() {
		if t = p.typ(); !p.atEnd() {
			p.expected("the end of the type")
		}
	})
	if failed != nil {
		return nil, f.At(failed.offset, diag.Error, failed.message)
	}
	return t, nil
}

// A parser is the first pass.
type parser struct {
	scanner
	file    *File
	aliases map[string]alias
	// These intern by source text.
	types  map[string]*Type
	dicts  map[string]interned[Attrs]
	shaped map[string]interned[*Type]
	arrays map[string]interned[Attr]
	maps   map[string]interned[*AffineMap]

	expansion int         // bytes that the aliases used so far stand for
	budget    int         // bytes that may still be made from little text
	handles   []*Elements // every dense_resource, to be given its blob
	oneByte   []*Elements // the booleans in one byte, whose meaning depends on the version
	located   []*Op       // those whose location is an alias, which may be defined later
	slabs     slabs
	readers   []*reader // spare ones
}

func newParser(f *File) *parser {
	return &parser{
		scanner: scanner{text: f.Text, pos: spaceEnd(f.Text, 0)},
		file:    f,
		aliases: map[string]alias{},
		types:   map[string]*Type{},
		dicts:   map[string]interned[Attrs]{},
		shaped:  map[string]interned[*Type]{},
		arrays:  map[string]interned[Attr]{},
		maps:    map[string]interned[*AffineMap]{},
		budget:  32<<20 + min(len(f.Text), 64<<20)*16,
	}
}

// spend guards against small texts that ask for much memory.
func (p *parser) spend(bytes int) {
	if p.budget -= bytes; p.budget < 0 {
		reject(p.last, "aliases or result counts expand past the limit for a file of this size")
	}
}

func (p *parser) parseFile() {
	body := &Block{file: p.file, text: span{0, int32(len(p.text))}}
	p.file.Body = body
	for !p.atEnd() {
		switch {
		case p.peek() == '#' || p.peek() == '!':
			p.defineAlias()
		case p.at("{-#"):
			p.metadata()
		default:
			p.op(body)
		}
	}
	p.attachBlobs()
	p.settleBooleans()
	for _, op := range p.located {
		name := op.Loc[len("loc("):suffixEnd(op.Loc, len("loc(#"))]
		if _, ok := p.aliases[name]; !ok && !strings.Contains(name, ".") && op.Loc[len("loc(")+len(name)] != '<' {
			reject(int(op.end)-len(op.Loc), "%s is not defined", name)
		}
	}
}

// op reads an op and adds it to a block.
func (p *parser) op(block *Block) {
	op := p.slabs.ops.new()
	op.Parent, op.Offset = block, p.pos
	if p.peek() == '%' {
		p.resultNames(op)
	}
	op.nameAt = int32(p.pos)
	if p.peek() == '"' {
		p.genericOp(op)
	} else {
		p.customOp(op)
	}
	op.end = int32(p.last)
	block.Ops = append(block.Ops, op)
	if strings.HasPrefix(op.Loc, "loc(#") {
		p.located = append(p.located, op)
	}
}

// resultNames reads "%a, %b:2 =".
func (p *parser) resultNames(op *Op) {
	op.Results = p.slabs.lists.make(1)[:0]
	for ok := true; ok; ok = p.accept(",") {
		offset := p.pos
		name, count := p.sigil('%'), int64(1)
		if p.accept(":") {
			if count = p.integer(); count < 1 {
				reject(offset, "%s must name at least one result", name)
			}
			p.spend(int(min(count, 1<<23)) * 100)
		}
		for i := range count {
			v := p.slabs.values.new()
			v.Name, v.Def, v.Index, v.offset = name, op, len(op.Results), int32(offset)
			if count > 1 {
				v.Name += "#" + itoa(i)
			}
			op.Results = append(op.Results, v)
		}
	}
	op.Results = slices.Clip(op.Results)
	p.expect("=")
}

// setResults gives the results their types. They need not have been named.
func setResults(op *Op, types []*Type) {
	if len(op.Results) == 0 {
		for i := range types {
			op.Results = append(op.Results, &Value{Def: op, Index: i})
		}
	}
	if len(op.Results) != len(types) {
		reject(op.Offset, "%s has %s, but the text names %d", op.Name, plural(len(types), "result"), len(op.Results))
	}
	for i, t := range types {
		op.Results[i].Type = t
	}
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// use reads "%x" or "%x#1".
func (p *parser) use() use {
	start := p.pos
	p.sigil('%')
	if end := digitsEnd(p.text, p.pos+1); p.peek() == '#' && end > p.pos+1 {
		p.take(end)
	}
	return use{span: p.since(start)}
}

func (p *parser) successor(op *Op) {
	start := p.pos
	p.sigil('^')
	op.labels = append(op.labels, p.since(start))
}

func (p *parser) genericOp(op *Op) {
	op.Name = p.str()
	op.def = opDefs[op.Name]
	p.list("(", ")", func() { op.uses = append(op.uses, p.use()) })
	if p.peek() == '[' {
		p.list("[", "]", func() { p.successor(op) })
	}
	if p.accept("<") {
		if properties := p.attr(); is[Attrs](properties) {
			op.Attrs = properties.(Attrs)
		} else {
			op.Attrs = Attrs{{"properties", properties}}
		}
		p.expect(">")
	}
	if p.peek() == '(' {
		p.list("(", ")", func() { p.region(op, nil) })
	}
	if p.peek() == '{' {
		op.Attrs = append(slices.Clip(op.Attrs), p.dict()...)
		op.Attrs.sort()
	}
	p.expect(":")
	start := p.pos
	inputs, results := p.signature()
	if len(inputs) != len(op.uses) {
		reject(start, "%s has %s, but %s", op.Name, plural(len(op.uses), "operand"), plural(len(inputs), "operand type"))
	}
	for i, t := range inputs {
		op.uses[i].typ = t
	}
	setResults(op, results)
	op.Loc = p.location()
}

// shortNames are the ops that are written without their dialect.
var shortNames = map[string]string{
	"module": "builtin.module", "unrealized_conversion_cast": "builtin.unrealized_conversion_cast",
	"return": "func.return", "call": "func.call", "call_indirect": "func.call_indirect", "constant": "func.constant",
}

// opName reads the name of an op in custom form, and supplies its dialect.
func (p *parser) opName(parent *Op) (name string, def *opDef) {
	name = p.peekIdent()
	switch {
	case strings.Contains(name, "."):
	case name != "" && name != "module" && parent != nil && parent.Opaque && parent.def == nil:
		dialect, _, _ := strings.Cut(parent.Name, ".")
		return dialect + "." + p.ident(), nil
	case shortNames[name] != "":
		name = shortNames[name]
	default:
		p.expected("an op")
	}
	p.ident()
	return name, opDefs[name]
}

func (p *parser) customOp(op *Op) {
	op.Name, op.def = p.opName(op.parentOp())
	p.file.Syntax.Generic = false
	if op.def == nil {
		p.opaqueOp(op)
		return
	}
	start := p.scanner
	failed := catch(func() { p.knownOp(op) })
	if failed == nil {
		return
	}
	if failed.final {
		panic(failed)
	}
	p.scanner = start
	if again := catch(func() { p.opaqueOp(op) }); again != nil {
		if again.final {
			panic(again)
		}
		panic(failed)
	}
	p.file.warn(failed.offset, op, failed.message)
}

func (f *File) warn(offset int, op *Op, why string) {
	f.Warnings = append(f.Warnings, f.At(offset, diag.Warning, op.Name+" is left as it is: "+why))
}

// region reads a region and adds it to op. The args are those that the op's
// header gave to the entry block.
func (p *parser) region(op *Op, args []*Value) *Region {
	region, start := &Region{Parent: op}, p.pos
	p.nest()
	p.expect("{")
	// What goes wrong in here is not the fault of op's own form.
	if failed := catch(func() { p.regionBlocks(region, args) }); failed != nil {
		failed.final = true
		panic(failed)
	}
	p.unnest()
	region.text = p.since(start)
	op.Regions = append(op.Regions, region)
	return region
}

func (p *parser) regionBlocks(region *Region, args []*Value) {
	if len(args) > 0 && p.peek() == '^' {
		reject(p.pos, "this block's arguments are already named before the region")
	}
	for p.peek() != '}' || len(args) > 0 {
		block := p.addBlock(region)
		if p.peek() == '^' {
			block.label = p.sigil('^')
			if p.peek() == '(' {
				args = p.arguments()
			}
			p.expect(":")
		}
		block.addArgs(args)
		args = nil
		block.text.start = int32(p.last)
		for p.peek() != '^' && p.peek() != '}' {
			if p.atEnd() {
				p.expected(`"}"`)
			}
			p.op(block)
		}
		block.text.end = int32(p.pos)
	}
	p.expect("}")
}

func (p *parser) addBlock(region *Region) *Block {
	block := &Block{Parent: region, file: p.file}
	region.Blocks = append(region.Blocks, block)
	return block
}

// ensureBlock gives a region that was written "{}" its empty block.
func (p *parser) ensureBlock(region *Region) {
	if len(region.Blocks) == 0 {
		p.addBlock(region).text = span{region.text.start + 1, region.text.end - 1}
	}
}

func (b *Block) addArgs(args []*Value) {
	for i, arg := range args {
		arg.Block, arg.Index = b, len(b.Args)+i
	}
	if b.Args != nil {
		args = append(b.Args, args...)
	}
	b.Args = slices.Clip(args)
}

// argument reads the name of a block argument.
func (p *parser) argument(t *Type) *Value {
	v := p.slabs.values.new()
	v.Type, v.offset = t, int32(p.pos)
	v.Name = p.sigil('%')
	return v
}

// arguments reads "(%a: type loc(...), ...)".
func (p *parser) arguments() (args []*Value) {
	args = p.slabs.lists.make(3)[:0]
	p.list("(", ")", func() {
		arg := p.argument(nil)
		p.expect(":")
		arg.Type = p.typ()
		p.location()
		args = append(args, arg)
	})
	return args
}
