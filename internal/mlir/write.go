package mlir

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

const indentStep = "  "

// A writer copies a file's text, and departs from it where edits say so.
type writer struct {
	file    *File
	edits   Edits
	out     *bufio.Writer
	newline string
	indent  string // of the op being printed
	started bool   // something has been written
	// unfinished says that the line holds a comment or an alias, so no op may join it.
	unfinished bool
	err        error
	blobs      blobSet
	namer
}

// Write writes the file as edits change it. With none it writes the file as it was read.
//
// It fails, after writing, if the edits make no program: if a value is used
// but its op is in no block, or a built op lacks what its name requires.
func (f *File) Write(out io.Writer, edits *Edits) error {
	text, err := f.edited(edits)
	return cmp.Or(f.writeInFull(out, text), err)
}

func (f *File) edited(edits *Edits) (string, error) {
	if edits == nil {
		return f.Text, nil
	}
	var text strings.Builder
	text.Grow(len(f.Text) + len(f.Text)/64)
	w := newWriter(f, *edits, &text)
	w.nameBlock(f.Body)
	w.block(f.Body)
	_ = w.out.Flush() // a strings.Builder does not fail
	return text.String(), w.err
}

// Apply returns the file that edits make, as it is read from its text. It is an
// internal error if that is invalid.
func (f *File) Apply(edits *Edits) (*File, error) {
	text, err := f.edited(edits)
	if err != nil {
		return nil, fmt.Errorf("internal error: %w", err)
	}
	edited, err := Chunk{Text: text}.parse("<output>", f.Syntax, f.literals)
	if err != nil {
		return nil, fmt.Errorf("%s: internal error: the result would be invalid, so nothing was written\n%s", f.Name, err.Error())
	}
	edited.Syntax = f.Syntax
	return edited, nil
}

// Format prints ops, each on lines of its own. Those that it is given, and all
// within them, get fresh names. Other parsed values keep theirs.
func Format(ops []*Op) string {
	var text strings.Builder
	w := newWriter(&File{Body: &Block{}, Syntax: Syntax{version: usualVersion}}, Edits{}, &text)
	w.enterScope(nil)
	w.reserveFree(ops)
	w.nameResults(ops)
	for _, op := range ops {
		w.print(op, nil, nil)
		w.put("\n")
	}
	w.newSection()
	_ = w.out.Flush() // a strings.Builder does not fail
	return text.String()
}

func newWriter(f *File, edits Edits, out io.Writer) *writer {
	w := &writer{file: f, edits: edits, out: bufio.NewWriterSize(out, 4<<10), newline: "\n"}
	if end := lineEnd(f.Text, 0); strings.HasPrefix(f.Text[end:], "\r\n") {
		w.newline = "\r\n"
	}
	w.blobs = blobSet{after: map[string]bool{}, names: map[*Elements]string{}}
	w.names, w.dropped = map[*Value]string{}, map[*Op]bool{}
	w.findUnnamed()
	for block, ops := range edits.Blocks {
		for _, op := range block.Ops {
			w.dropped[op] = true
		}
		for _, op := range ops {
			if op.Parent == block {
				delete(w.dropped, op)
			}
		}
	}
	return w
}

func (w *writer) fail(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf("writing %s: %s", w.file.Name, fmt.Sprintf(format, args...))
	}
}

func (w *writer) put(parts ...string) {
	for _, part := range parts {
		if part != "" {
			_, _ = w.out.WriteString(part) // Flush reports the first error
			w.started = true
		}
	}
}

// copy writes text of the input.
func (w *writer) copy(text string) {
	w.noteBlobs(text)
	if w.respelled != nil {
		text = respell(text, w.respelled)
	}
	w.put(text)
}

// opsOf returns a block's ops after the edits.
func (w *writer) opsOf(block *Block) []*Op {
	if ops, ok := w.edits.Blocks[block]; ok {
		return ops
	}
	return block.Ops
}

// target returns the value that a use of v is to be a use of.
func (w *writer) target(v *Value) *Value {
	if to := w.edits.Uses[v]; to != nil {
		return to
	}
	if v.follows != nil {
		return w.target(v.follows)
	}
	return v
}

// keep writes a parsed op as its text, with its uses redirected and its blocks edited.
func (w *writer) keep(op *Op) {
	text, at := op.Parent.file.Text, int32(op.Offset)
	if len(op.Results) > 0 && w.names[op.Results[0]] != "" {
		w.resultNames(op)
		at = op.nameAt
	}
	type change struct {
		span
		name string
	}
	var changes []change
	for i, u := range op.uses {
		if name := w.use(op.Operands[i]); name != op.Operands[i].Name || w.respelled != nil {
			changes = append(changes, change{u.span, name})
		}
	}
	slices.SortFunc(changes, func(a, b change) int { return int(a.start - b.start) })
	copyTo := func(end int32) {
		for ; len(changes) > 0 && changes[0].start < end; changes = changes[1:] {
			w.copy(text[at:changes[0].start])
			w.put(changes[0].name)
			if at = changes[0].end; int(at) < len(text) && (identByte[text[at]] || text[at] == '-') {
				w.put(" ") // a number ends the name in "%0-1", but a letter would not
			}
		}
		w.copy(text[at:end])
	}
	if len(op.Regions) > 0 && op.Name != "builtin.module" && w.inModule(op) {
		defer w.leaveScope(w.enterScope(op))
	}
	for block := range op.Blocks {
		w.nameBlock(block) // all first, as one block may use what a later one defines
	}
	for block := range op.Blocks {
		if block.text.end != 0 { // edits to an implied body gain nothing
			copyTo(block.text.start)
			w.block(block)
			at = block.text.end
		}
	}
	copyTo(op.end)
}

// block writes the text of a parsed block.
func (w *writer) block(block *Block) {
	ops := w.opsOf(block)
	if slices.Equal(ops, block.Ops) {
		at := block.text.start
		for _, op := range ops {
			w.copy(block.file.Text[at:op.Offset])
			w.keep(op)
			at = op.end
		}
		w.blockEnd(block, at)
		return
	}
	indent := w.indent
	w.editedBlock(block, ops)
	w.indent = indent
}

func (w *writer) blockEnd(block *Block, from int32) {
	if block == w.file.Body {
		w.tail(from)
	} else {
		w.gap(block.file.Text[from:block.text.end])
	}
}

// gap writes text that is between ops, on a new line if the last is unfinished.
func (w *writer) gap(text string) {
	if w.unfinished && (text == "" || !isBreak(text[0])) {
		w.put(w.newline)
	}
	w.unfinished = false
	w.copy(text)
}

// A layout is the text around an op. Each line break belongs to the line after it.
type layout struct {
	above  string // comments, aliases and empty lines
	before string // the line break and the indentation, or spaces
	after  string // a comment on the op's last line
}

// trailingComment returns the comment, if any, that starts a gap on the same line.
func trailingComment(gap string) string {
	line := gap[:lineEnd(gap, 0)]
	if rest := strings.TrimLeft(line, " \t"); strings.HasPrefix(rest, "//") || rest == "" && line != gap {
		return line
	}
	return ""
}

// layouts divides the text between a block's ops. It also returns the comment
// after the block's opening, and where the text after the last op's starts.
func layouts(block *Block) (opening string, all []layout, rest int32) {
	text, at := block.file.Text, int(block.text.start)
	all = make([]layout, len(block.Ops))
	gapEnd := func(i int) int {
		if i < len(block.Ops) {
			return block.Ops[i].Offset
		}
		return int(block.text.end)
	}
	opening = trailingComment(text[at:gapEnd(0)])
	at += len(opening)
	for i, op := range block.Ops {
		gap := text[at:op.Offset]
		above := strings.TrimRight(gap, " \t")
		above = strings.TrimSuffix(strings.TrimSuffix(above, "\n"), "\r")
		all[i] = layout{above, gap[len(above):], trailingComment(text[op.end:gapEnd(i+1)])}
		at = int(op.end) + len(all[i].after)
	}
	return opening, all, int32(at)
}

// indentAt returns the indentation of the line that holds an offset.
func indentAt(text string, offset int) string {
	const reach = 1024 // so that a file of one line is not searched for each block
	line := text[max(offset-reach, 0):offset]
	line = line[strings.LastIndexAny(line, "\r\n")+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// blockIndent returns the indentation for ops that are added to a block.
func blockIndent(block *Block, all []layout) string {
	for _, l := range all {
		if l.before != "" && isBreak(l.before[0]) {
			return strings.TrimLeft(l.before, "\r\n")
		}
	}
	if owner := block.owner(); owner != nil {
		return indentAt(block.file.Text, owner.Offset) + indentStep
	}
	return ""
}

// editedBlock writes ops in place of a block's own. Comments move with the op
// that they precede. Those of a dropped op stay, before whatever replaces it.
func (w *writer) editedBlock(block *Block, ops []*Op) {
	opening, all, rest := layouts(block)
	w.indent = blockIndent(block, all)
	w.remark(opening)
	passed := 0 // of the block's own ops, those whose comments are dealt with
	pass := func(end int) {
		for ; passed < end; passed++ {
			if op := block.Ops[passed]; w.dropped[op] {
				w.droppedComments(op, all[passed])
			}
		}
	}
	for len(ops) > 0 {
		built := slices.IndexFunc(ops, func(op *Op) bool { return op.Parent == block })
		own := len(block.Ops)
		if built < 0 {
			built = len(ops)
		} else {
			own, _ = slices.BinarySearchFunc(block.Ops, ops[built].Offset, func(op *Op, offset int) int { return op.Offset - offset })
		}
		if block.Parent == nil {
			w.hoistAliases(all[passed:max(passed, min(own+1, len(all)))])
		}
		pass(own)
		for _, op := range ops[:built] {
			w.startLine()
			w.print(op, block.owner(), nil)
		}
		if ops = ops[built:]; len(ops) > 0 {
			w.place(ops[0], all[own])
			ops = ops[1:]
		}
	}
	pass(len(block.Ops))
	w.blockEnd(block, rest)
}

// hoistAliases writes what is above some top-level ops now, so that no alias moves past a use.
func (w *writer) hoistAliases(layouts []layout) {
	for i := range layouts {
		w.remark(layouts[i].above)
		layouts[i].above = ""
	}
}

// remark writes text that ends a line.
func (w *writer) remark(text string) {
	if text != "" {
		w.gap(text)
		w.unfinished = true
	}
}

func (w *writer) startLine() {
	if w.started {
		w.put(w.newline)
	}
	w.put(w.indent)
	w.unfinished = false
}

// place writes a kept op with the text around it.
func (w *writer) place(op *Op, l layout) {
	w.remark(l.above)
	if (l.before == "" || !isBreak(l.before[0])) && w.started && (w.unfinished || l.before == "") || !w.started {
		w.startLine()
	} else {
		w.gap(l.before)
	}
	w.keep(op)
	w.remark(l.after)
}

// droppedComments writes the comments of a dropped op, each on a line of its own.
func (w *writer) droppedComments(op *Op, l layout) {
	w.remark(l.above)
	w.comments(op.Text(op.Parent.file))
	w.comments(l.after)
}

func (w *writer) comments(text string) {
	if !strings.Contains(text, "//") {
		return
	}
	for i := 0; i < len(text); {
		switch {
		case text[i] == '"':
			i = max(stringEnd(text, i), i+1)
		case strings.HasPrefix(text[i:], "//"):
			w.startLine()
			w.remark(text[i:lineEnd(text, i)])
			i = lineEnd(text, i)
		default:
			i++
		}
	}
}
