package mlir

import (
	"encoding/binary"
	"encoding/hex"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// resources describes the blobs in a file's "{-# ... #-}" sections.
type resources struct {
	blobs map[string]string // the string literal of each, by name
	// The rest is about the last list of blobs, which is the one that Write edits.
	entries []blobEntry
	list    span // between its braces
	section span
	shared  bool // the section holds something else as well
}

type blobEntry struct {
	name          string
	text, literal span
}

// denseResource reads "dense_resource<name> : type".
func (p *parser) denseResource() (Attr, *Type) {
	start := p.pos
	name := p.resourceName()
	text := p.text[start:p.last]
	p.expect(":")
	t := p.typ()
	if !t.HasShape() {
		return Text(text + " : " + p.spell(t)), t
	}
	return p.handle(name, t), t
}

func (p *parser) resourceName() string {
	p.expect("dense_resource")
	p.expect("<")
	start := p.pos
	name := p.name()
	if name == "" {
		reject(start, "a resource needs a name")
	}
	p.expect(">")
	return name
}

func (p *parser) handle(name string, t *Type) *Elements {
	e := &Elements{Type: t, Resource: name}
	e.parsed = e
	p.handles = append(p.handles, e)
	return e
}

// metadata reads "{-# dialect_resources: { builtin: { name: "0x..." } } #-}".
func (p *parser) metadata() {
	r, start, groups, found := &p.file.resources, p.pos, 0, false
	p.list("{-#", "#-}", func() {
		kind := p.ident()
		p.expect(":")
		p.list("{", "}", func() {
			groups++
			builtin := p.name() == "builtin" && kind == "dialect_resources"
			if p.expect(":"); p.peek() != '{' {
				p.expected(`"{"`)
			}
			if builtin {
				found = true
				p.blobList(r)
			} else {
				p.skipBrackets()
			}
		})
	})
	if found {
		r.section, r.shared = p.since(start), groups > 1
	}
}

func (p *parser) blobList(r *resources) {
	if r.blobs == nil {
		r.blobs = map[string]string{}
	}
	r.entries, r.list.start = nil, int32(p.pos+1)
	p.list("{", "}", func() {
		start := p.pos
		name := p.name()
		p.expect(":")
		at := p.pos
		literal, digits, ok := p.hexLiteral(&p.scanner)
		if !ok || len(digits) < alignmentDigits {
			reject(at, `expected "0x", an alignment of four bytes, and pairs of hexadecimal digits`)
		}
		r.blobs[name] = literal
		r.entries = append(r.entries, blobEntry{name, p.since(start), p.since(at)})
	})
	r.list.end = int32(p.last - 1)
}

// alignmentDigits is how much of a blob precedes its data.
const alignmentDigits = 8

// attachBlobs gives each dense_resource its data, if that is of the right size.
func (p *parser) attachBlobs() {
	for _, e := range p.handles {
		e.Source = p.file.resources.blobs[e.Resource]
		count, ok := product(e.Type.Shape)
		if e.Source == "" || !ok || !e.Type.Elem.IsNumber() {
			continue
		}
		header, _ := hex.DecodeString(e.Source[len(`"0x`):][:alignmentDigits]) // blobList has checked them
		e.Alignment = binary.LittleEndian.Uint32(header)
		digits := e.Source[len(`"0x`)+alignmentDigits : len(e.Source)-1]
		if size := 2 * e.Type.Elem.Bytes(); len(digits)%size == 0 && int64(len(digits)/size) == count {
			e.Load = hexLoader(digits, e.Type.Elem)
		}
	}
}

// resourceNames yields the names in each "dense_resource<name>" of a text.
func resourceNames(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			_, rest, found := strings.Cut(text, "dense_resource")
			if !found {
				return
			}
			text = rest
			s, name := scanner{text: rest, pos: spaceEnd(rest, 0)}, ""
			if s.accept("<") && catch(func() { name = s.name() }) == nil && !yield(name) {
				return
			}
		}
	}
}

// A blobSet tracks the blobs that the output needs.
type blobSet struct {
	before map[string]bool // names that the input mentions; filled on first need
	after  map[string]bool // names that the output mentions
	names  map[*Elements]string
	added  []*Elements
}

// noteBlobs records the resources that some text of the output mentions.
func (w *writer) noteBlobs(text string) {
	if len(w.file.resources.entries) > 0 {
		for name := range resourceNames(text) {
			w.blobs.after[name] = true
		}
	}
}

func (w *writer) mentionedInInput(name string) bool {
	if w.blobs.before == nil {
		w.blobs.before = map[string]bool{}
		text, section := w.file.Text, w.file.resources.section
		for _, part := range []string{text[:section.start], text[section.end:]} {
			for name := range resourceNames(part) {
				w.blobs.before[name] = true
			}
		}
	}
	return w.blobs.before[name]
}

// blobName returns the name by which the output refers to a resource.
func (w *writer) blobName(e *Elements) string {
	b := &w.blobs
	name := b.names[e]
	switch {
	case name != "":
	case e.Load == nil || e.parsed == e && w.file.resources.blobs[e.Resource] == e.Source:
		name = e.Resource
	default:
		name = e.Resource
		for i := len(b.added); b.after[name] || w.file.resources.blobs[name] != "" || w.mentionedInInput(name); i++ {
			name = e.Resource + "_" + strconv.Itoa(i)
		}
		b.names[e], b.added = name, append(b.added, e)
	}
	b.after[name] = true
	return name
}

// tail writes the file from offset on, which is past its last op. It drops the
// blobs that have lost their last use, and adds the new ones.
func (w *writer) tail(offset int32) {
	r, text := &w.file.resources, w.file.Text
	if r.blobs == nil || r.section.start < offset {
		w.gap(text[offset:])
		w.newSection()
		return
	}
	before, after := text[offset:r.section.start], text[r.section.end:]
	w.noteBlobs(before)
	w.noteBlobs(after)
	kept := slices.DeleteFunc(slices.Clone(r.entries), func(e blobEntry) bool {
		return !w.blobs.after[e.name] && w.mentionedInInput(e.name)
	})
	switch {
	case len(kept) == len(r.entries) && len(w.blobs.added) == 0:
		w.gap(before)
		w.put(text[r.section.start:])
	case len(kept)+len(w.blobs.added) == 0 && !r.shared:
		w.gap(strings.TrimRight(before, " \t\r\n"))
		w.put(after)
	default:
		w.gap(before)
		w.put(text[r.section.start:r.list.start])
		w.blobList(kept)
		w.put(text[r.list.end:])
	}
}

func (w *writer) newSection() {
	if len(w.blobs.added) == 0 {
		return
	}
	w.put(w.newline, "{-#", w.newline, "  dialect_resources: {", w.newline, "    builtin: {")
	w.blobList(nil)
	w.put("}", w.newline, "  }", w.newline, "#-}", w.newline)
}

func (w *writer) blobList(kept []blobEntry) {
	comma := ""
	for _, entry := range kept {
		w.put(comma, w.newline, "      ", w.file.Text[entry.text.start:entry.text.end])
		comma = ","
	}
	for _, e := range w.blobs.added {
		w.put(comma, w.newline, "      ", spellName(w.blobs.names[e]), `: "0x`)
		comma = ","
		alignment := max(e.Alignment, 1)
		for int(alignment) < e.Type.Elem.Bytes() {
			alignment *= 2
		}
		writeHex(w.out, binary.LittleEndian.AppendUint32(nil, alignment))
		writeHex(w.out, e.Load())
		w.put(`"`)
	}
	w.put(w.newline, "    ")
}
