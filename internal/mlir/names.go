package mlir

import (
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// A namer gives fresh names. A fresh name differs from every name that is kept
// in the same function, at any depth, and from the fresh names in scope.
type namer struct {
	names   map[*Value]string // fresh ones, of built and parsed values
	dropped map[*Op]bool
	// unnamed holds the ops whose results the text does not name, but the edits use.
	unnamed map[*Op]bool
	// respelled renames the definitions in the text of a borrowed opaque op.
	respelled map[string]string
	scope     *nameScope
	module    nameScope // for ops in no function
	// moduleNames are those of the values that are defined in no function.
	moduleNames []string
}

// A nameScope holds the names of one function.
type nameScope struct {
	root  *Op             // nil for the whole file
	taken map[string]bool // nil until a name is needed
	given []string        // the fresh names, oldest first
	counters
}

// counters are the next numbers for "%7", "%arg7" and "%padded_7".
type counters struct{ number, argument, suffix int }

func (w *writer) inModule(op *Op) bool { return w.scope == nil && op.Parent.holdsSymbols() }

// enterScope starts the names of a function, and returns those of the outside.
func (w *writer) enterScope(root *Op) (outer *nameScope) {
	outer, w.scope = w.scope, &nameScope{root: root}
	return outer
}

func (w *writer) leaveScope(outer *nameScope) { w.scope = outer }

// current returns the scope, with the names that are kept in it.
func (w *writer) current() *nameScope {
	s := w.scope
	if s == nil {
		s = &w.module
	}
	if s.taken != nil {
		return s
	}
	s.taken = map[string]bool{}
	if s.root == nil {
		w.keptNames(w.file.Body, true, s.reserve)
		return s
	}
	for block := range s.root.Blocks {
		w.keptNames(block, true, s.reserve)
	}
	if s.root.def == nil || !s.root.def.isolated {
		if w.moduleNames == nil {
			w.moduleNames = []string{}
			w.keptNames(w.file.Body, false, func(name string) { w.moduleNames = append(w.moduleNames, name) })
		}
		for _, name := range slices.Concat(w.moduleNames, w.module.given) {
			s.reserve(name)
		}
	}
	return s
}

// keptNames visits the names that a block still defines after the edits: in
// nested modules, and if deep then in all regions.
func (w *writer) keptNames(block *Block, deep bool, visit func(string)) {
	for _, arg := range block.Args {
		visit(arg.Name)
	}
	for _, op := range w.opsOf(block) {
		if op.Parent != block {
			continue
		}
		for _, v := range op.Results {
			visit(baseName(v.Name))
		}
		if deep || op.Name == "builtin.module" {
			for inner := range op.spelledBlocks {
				w.keptNames(inner, deep, visit)
			}
		}
	}
}

// spelledBlocks yields the blocks in an op's text, whether or not the tree lists them.
func (op *Op) spelledBlocks(yield func(*Block) bool) {
	if op.unlisted != nil {
		op = &Op{Regions: op.unlisted}
	}
	op.Blocks(yield)
}

// reserve marks a name as taken, and moves the counters past it.
func (s *nameScope) reserve(name string) {
	s.taken[name] = true
	stem := strings.TrimRight(name, "0123456789")
	n, err := strconv.ParseUint(name[len(stem):], 10, 30)
	switch {
	case err != nil:
	case stem == "%":
		s.number = max(s.number, int(n)+1)
	case stem == "%arg":
		s.argument = max(s.argument, int(n)+1)
	case strings.HasSuffix(stem, "_"):
		s.suffix = max(s.suffix, int(n)+1)
	}
}

// reserveFree reserves the names of the parsed values that ops use.
func (w *writer) reserveFree(ops []*Op) {
	for _, op := range ops {
		for _, v := range op.Operands {
			w.current().reserve(baseName(v.Name))
		}
		for block := range op.Blocks {
			w.reserveFree(block.Ops)
		}
	}
}

// fresh returns an unused name: the hint itself, or with a number.
func (w *writer) fresh(hint string) string {
	s := w.current()
	name, stem, counter := "%"+hint, "%"+hint+"_", &s.suffix
	switch hint {
	case "":
		name, stem, counter = "", "%", &s.number
	case "arg":
		name, stem, counter = "", "%arg", &s.argument
	}
	for name == "" || s.taken[name] {
		name = stem + strconv.Itoa(*counter)
		*counter++
	}
	s.taken[name], s.given = true, append(s.given, name)
	return name
}

// nested runs f, and then frees the names that it gave.
func (w *writer) nested(f func()) {
	s := w.current()
	given, saved := len(s.given), s.counters
	f()
	for _, name := range s.given[given:] {
		delete(s.taken, name)
	}
	s.given, s.counters = s.given[:given], saved
}

// hintFor returns the stem that MLIR gives the name of an op's result.
func hintFor(op *Op) string {
	if op.Name != "arith.constant" {
		if def := opDefs[op.Name]; def != nil && len(op.Results) == 1 {
			return def.hint
		}
		return ""
	}
	switch n, _ := op.Attrs.Get("value").(Number); {
	case n.Type == nil || n.Type.Kind == FloatType:
		return "cst"
	case n.Type.Kind == IndexType:
		return "c" + n.literal()
	case n.Type.Width == 1:
		return n.literal()
	default:
		return "c" + n.literal() + "_" + n.Type.Text
	}
}

// nameResults gives the results of ops fresh names.
func (w *writer) nameResults(ops []*Op) {
	for _, op := range ops {
		if len(op.Results) == 0 {
			continue
		}
		name := w.fresh(hintFor(op))
		for i, v := range op.Results {
			if w.names[v] = name; len(op.Results) > 1 {
				w.names[v] += "#" + strconv.Itoa(i)
			}
		}
	}
}

// argumentHint returns the stem that MLIR gives the name of an argument of op's body.
func argumentHint(op *Op, i int) string {
	inputs, output := len(op.Operands)-1, "init"
	switch op.Name {
	case "linalg.generic":
		inputs, output = len(op.Segments()[0]), "out"
	case "linalg.reduce":
		inputs = len(op.Operands) / 2
	case "linalg.map":
	default:
		return "arg"
	}
	if i < inputs {
		return "in"
	}
	return output
}

// nameBlock names the results of those of a parsed block's new ops that need it:
// the built ones, and a kept one that has moved above a region that defines its name.
func (w *writer) nameBlock(block *Block) {
	ops := w.opsOf(block)
	if len(w.unnamed) == 0 && w.respelled == nil && slices.Equal(ops, block.Ops) {
		return
	}
	own := lists.Filter(ops, func(op *Op) bool { return op.Parent == block })
	clashing := map[*Op]bool{}
	if !slices.IsSortedFunc(own, func(a, b *Op) int { return a.Offset - b.Offset }) {
		below := map[string]int{} // for each name, the first op in the text that defines it inside
		for _, op := range slices.Backward(own) {
			for _, v := range op.Results {
				if offset, ok := below[baseName(v.Name)]; ok && v.Name != "" && offset < op.Offset {
					clashing[op] = true
				}
			}
			for inner := range op.spelledBlocks {
				w.keptNames(inner, true, func(name string) {
					if offset, ok := below[name]; !ok || op.Offset < offset {
						below[name] = op.Offset
					}
				})
			}
		}
	}
	w.nameResults(lists.Filter(ops, func(op *Op) bool { return op.Parent != block || clashing[op] || w.unnamed[op] || w.respelled != nil }))
}

// findUnnamed fills w.unnamed.
func (w *writer) findUnnamed() {
	w.unnamed = map[*Op]bool{}
	note := func(v *Value) {
		if v != nil && v.Name == "" && v.Def != nil && v.Def.Parent != nil {
			w.unnamed[v.Def] = true
		}
	}
	var visit func(ops []*Op)
	visit = func(ops []*Op) {
		for _, op := range ops {
			if op.Parent != nil {
				continue
			}
			for _, v := range op.Operands {
				note(v)
			}
			for block := range op.Blocks {
				visit(block.Ops)
			}
		}
	}
	for _, v := range w.edits.Uses {
		note(v)
	}
	for _, ops := range w.edits.Blocks {
		visit(ops)
	}
}

// use returns the spelling of a use of v.
func (w *writer) use(v *Value) string { return w.nameOf(w.target(v)) }

func (w *writer) nameOf(v *Value) string {
	if name := w.names[v]; name != "" {
		return name
	}
	if v.Name == "" {
		w.fail("a value of type %v is used where it is not defined", v.Type)
		w.names[v] = w.fresh("")
		return w.names[v]
	}
	if w.dropped[v.Def] {
		w.fail("%s is used, but its op was left out", v.Name)
	}
	return v.Name
}

// resultNames writes "%a = " or "%a:2 = ".
func (w *writer) resultNames(op *Op) {
	if len(op.Results) == 0 {
		return
	}
	w.put(baseName(w.names[op.Results[0]]))
	if len(op.Results) > 1 {
		w.put(":", strconv.Itoa(len(op.Results)))
	}
	w.put(" = ")
}

// borrow writes an op from elsewhere as its text, with fresh names for all that it defines.
func (w *writer) borrow(op *Op) {
	outer := w.respelled
	w.respelled = map[string]string{}
	var defined []*Value
	var visit func(op *Op)
	visit = func(op *Op) {
		for block := range op.Blocks {
			for _, arg := range block.Args {
				if arg.Name == "" || arg.follows != nil {
					continue
				}
				if w.respelled[arg.Name] == "" {
					w.respelled[arg.Name] = w.fresh("arg")
				}
				w.names[arg], defined = w.respelled[arg.Name], append(defined, arg)
			}
			for _, inner := range w.opsOf(block) {
				if defined = append(defined, inner.Results...); inner.Parent == block {
					visit(inner)
				}
			}
		}
	}
	w.nested(func() {
		visit(op)
		w.keep(op)
	})
	for _, v := range defined {
		delete(w.names, v)
	}
	w.respelled = outer
}

// respell replaces the names of values in a text, outside its strings and comments.
func respell(text string, names map[string]string) string {
	var out strings.Builder
	for i := 0; i < len(text); {
		end := i + 1
		switch {
		case text[i] == '"':
			end = max(stringEnd(text, i), end)
		case strings.HasPrefix(text[i:], "//"):
			end = lineEnd(text, i)
		case text[i] == '%':
			end = suffixEnd(text, end)
		}
		if name := names[text[i:end]]; name != "" {
			out.WriteString(name)
		} else {
			out.WriteString(text[i:end])
		}
		i = end
	}
	return out.String()
}
