package mlir

import (
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// A printer spells one op from its description, as mlir-opt does.
type printer struct {
	*writer
	op     *Op
	def    *opDef
	groups [][]*Value
	attrs  Attrs // sorted, without defaults
	labels map[*Block]string
	// regions are those of the generic form.
	regions []*Region
}

// print spells a built or borrowed op, whose results have their names, within parent.
func (w *writer) print(op, parent *Op, labels map[*Block]string) {
	p := printer{writer: w, op: op, def: opDefs[op.Name], attrs: slices.Clone(op.Attrs), labels: labels, regions: op.Regions}
	custom := p.def != nil && p.def.form.printable() && !w.file.Syntax.Generic
	if op.Parent != nil && !op.implied() && (op.Opaque || !custom && len(op.Successors) == 0) {
		w.borrow(op)
		return
	}
	if p.attrs.sort(); p.def != nil {
		p.attrs = p.def.withoutDefaults(p.attrs)
		var fits bool
		why := p.def.mismatch(op)
		if p.groups, fits = p.def.groups(op, nil); !fits {
			why = "it cannot have " + plural(len(op.Operands), "operand")
		}
		if why != "" {
			w.fail("a built %s is malformed: %s", op.Name, why)
			custom = false
		} else {
			custom = custom && (p.def.prefersGeneric == nil || !p.def.prefersGeneric(&p))
			if !custom && p.def.impliedBody {
				p.regions = p.def.impliedRegions(op)
				custom = p.regions == nil
			}
		}
	}
	w.resultNames(op)
	if custom {
		name := op.Name
		if parent != nil && parent.Name == "func.func" && name != "func.func" {
			name = strings.TrimPrefix(name, "func.")
		}
		p.put(name)
		p.def.form.print(&p)
	} else {
		p.generic()
	}
	if op.Loc != "" {
		p.put(" ")
		p.copy(op.Loc)
	}
}

func (p *printer) generic() {
	op := p.op
	if p.def != nil && p.def.segmented {
		p.attrs = p.attrs.With(segmentSizes, IntArray{Width: 32, Values: op.segmentSizes()})
	}
	if op.Name == "linalg.elementwise" && p.attrs.Get("indexing_maps") == nil { // only its custom form has a default
		maps, _ := (&check{op: op, groups: p.groups}).identityMaps()
		p.attrs = p.attrs.With("indexing_maps", maps)
	}
	p.put(String(op.Name).String(), "(")
	p.values(op.Operands)
	if p.put(")"); len(op.Successors) > 0 {
		p.put("[", join(op.Successors, func(b *Block) string {
			if label := p.labels[b]; label != "" {
				return label
			}
			return b.label
		}), "]")
	}
	var properties, discardable Attrs
	for _, a := range p.attrs {
		if p.def.owns(a.Name) {
			properties = append(properties, a)
		} else {
			discardable = append(discardable, a)
		}
	}
	if len(properties) > 0 {
		p.dict(" <", properties)
		p.put(">")
	}
	if len(p.regions) > 0 {
		printList(p, " (", p.regions, ")", func(_ int, region *Region) { p.region(region, true) })
	}
	p.dict(" ", discardable)
	p.put(" : ")
	p.signature()
}

// printList writes items with commas between them, in brackets.
func printList[T any](p *printer, opener string, items []T, closer string, write func(i int, item T)) {
	p.put(opener)
	for i, item := range items {
		if i > 0 {
			p.put(", ")
		}
		write(i, item)
	}
	p.put(closer)
}

func (p *printer) values(values []*Value) { p.put(join(values, p.use)) }

// typeOf returns the type of a value, or of the one that its uses are redirected to.
func (p *printer) typeOf(v *Value) *Type {
	if to := p.target(v); v.Def != p.op && to.Type != nil {
		return to.Type
	}
	if v.Type == nil {
		p.fail("%s uses %s, whose type is not known", p.op.Name, v.Name)
		return &Type{Text: "none"}
	}
	return v.Type
}

func (p *printer) types(values []*Value) []*Type { return lists.Map(values, p.typeOf) }

// colonTypes writes " : t, u", unless there are no values.
func (p *printer) colonTypes(values []*Value) {
	if len(values) > 0 {
		p.put(" : ", join(p.types(values), (*Type).String))
	}
}

func (p *printer) typeIn(s slot) *Type {
	if s >= result {
		return p.typeOf(p.op.Results[s-result])
	}
	return p.typeOf(p.groups[s][0])
}

func (p *printer) signature() {
	p.put("(", join(p.types(p.op.Operands), (*Type).String), ") -> ", spellResults(p.types(p.op.Results)))
}

// rest returns the attributes that the op's form does not show.
func (p *printer) rest() Attrs {
	return lists.Filter(p.attrs, func(a NamedAttr) bool {
		return !p.def.form.shows(a.Name) && (a.Name != segmentSizes || !p.def.segmented)
	})
}

// dict writes a dictionary after a prefix, or nothing if it is empty.
func (p *printer) dict(prefix string, attrs Attrs) {
	if len(attrs) > 0 {
		p.put(prefix)
		p.attr(attrs)
	}
}

// attr writes an attribute without first making a string of its elements.
func (p *printer) attr(attr Attr) {
	switch attr := attr.(type) {
	case *Elements:
		if attr.Resource == "" {
			attr.writeDense(p.out, &p.file.Syntax)
		} else {
			p.put("dense_resource<", spellName(p.blobName(attr)), "> : ", attr.Type.Text)
		}
	case Attrs:
		printList(p, "{", attr, "}", func(_ int, a NamedAttr) {
			if p.put(spellName(a.Name)); !is[Unit](a.Value) {
				p.put(" = ")
				p.attr(a.Value)
			}
		})
	case Array:
		printList(p, "[", attr, "]", func(_ int, item Attr) {
			if n, ok := item.(Number); ok {
				p.put(n.listed())
			} else {
				p.attr(item)
			}
		})
	default:
		text := attr.String()
		p.noteBlobs(text)
		p.put(text)
	}
}

// arguments writes "(%a: t, ...)".
func (p *printer) arguments(args []*Value) {
	if p.op.Name == "linalg.map" && !p.file.Syntax.Has(MapDestination) {
		args = args[:len(args)-1]
	}
	p.put("(", join(args, func(v *Value) string { return p.nameOf(v) + ": " + v.Type.String() }), ")")
}

// within names all that a region defines, for as long as f runs. It gives f the entry block's arguments.
func (p *printer) within(region *Region, f func(args []*Value)) {
	p.nested(func() {
		var defined, entry []*Value
		for i, block := range region.Blocks {
			if i == 0 {
				entry = block.Args
			}
			for k, arg := range block.Args {
				p.names[arg] = p.fresh(argumentHint(p.op, k))
			}
			defined = append(defined, block.Args...)
			p.nameResults(p.opsOf(block))
			for _, op := range p.opsOf(block) {
				defined = append(defined, op.Results...)
			}
		}
		f(entry)
		for _, v := range defined {
			delete(p.names, v)
		}
	})
}

// region writes a region, with a label on the entry block if labelled and it has arguments.
func (p *printer) region(region *Region, labelled bool) {
	p.within(region, func([]*Value) { p.blocks(region, labelled) })
}

func (p *printer) blocks(region *Region, labelled bool) {
	outer, labels := p.indent, map[*Block]string{}
	for i, block := range region.Blocks {
		labels[block] = "^bb" + strconv.Itoa(i)
	}
	p.put("{")
	for i, block := range region.Blocks {
		ops := p.opsOf(block)
		if i > 0 || labelled && (len(block.Args) > 0 || len(ops) == 0) {
			if p.put(p.newline, outer, labels[block]); len(block.Args) > 0 {
				p.arguments(block.Args)
			}
			p.put(":")
		}
		p.indent = outer + indentStep
		for _, op := range ops {
			p.startLine()
			p.print(op, p.op, labels)
		}
	}
	p.indent = outer
	p.put(p.newline, outer, "}")
}
