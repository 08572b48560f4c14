package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A speller writes single ops. A value keeps its name from step to step, and
// hands it on to a new op that replaces it.
type speller struct {
	block *lower.Block
	file  *mlir.File
	// stem starts the new names, and none of the file's.
	stem  string
	count int
}

func newSpeller(file *mlir.File) *speller {
	s := &speller{file: file, stem: "%new"}
	for strings.Contains(file.Text, s.stem) {
		s.stem += "_"
	}
	return s
}

func (s *speller) fresh() string {
	s.count++
	return fmt.Sprint(s.stem, s.count)
}

func (s *speller) name(v *vertex) string {
	if len(v.names) > 0 {
		return v.names[0]
	}
	switch op := v.spelled().Op.(type) {
	case algebra.Leaf:
		return s.block.ValueOf(op).Name
	case algebra.Result:
		return fmt.Sprint(s.name(v.needs[0]), "#", op.Position)
	case lower.Kept:
		if name, _, _ := strings.Cut(op.MLIR().Results[0].Name, "#"); name != "" {
			return name
		}
	}
	v.names = []string{s.fresh()}
	return v.names[0]
}

// isOp reports whether a vertex has a line in the program.
func isOp(v *vertex) bool {
	switch v.spelled().Op.(type) {
	case algebra.Leaf, algebra.Result, algebra.Iota:
		return false
	}
	return true
}

// change returns the ops that a change takes away, and those that it brings.
func (s *speller) change(p *program, c change) (before, after []string) {
	s.block = p.Block
	before, after = []string{}, []string{}
	before = append(before, s.spellAll(p, c.went, c.replaced)...)
	var notes []*vertex
	for _, old := range c.replaced {
		now := old.current()
		switch {
		case !slices.Contains(c.went, old) || !now.live:
		case now.part == nil && now.names == nil && isOp(now) && isOp(old):
			now.names = []string{s.name(old)}
		default:
			notes = append(notes, old)
		}
	}
	after = append(after, s.spellAll(p, c.came, lists.Map(c.replaced, (*vertex).current))...)
	for _, old := range notes {
		if was, is := s.name(old), s.name(old.current()); was != is {
			after = append(after, fmt.Sprintf("// %s is now %s", was, is))
		}
	}
	return before, after
}

// spellAll leaves out a new scalar or destination that its users do without, as they have their own or need none.
func (s *speller) spellAll(p *program, vertices, results []*vertex) (ops []string) {
	texts := lists.Map(vertices, func(v *vertex) []string { return s.spell(p, v) })
	mentions := map[string]int{}
	for _, name := range valueName.FindAllString(strings.Join(slices.Concat(texts...), " "), -1) {
		mentions[name]++
	}
	for i, v := range vertices {
		if v.part != nil || len(v.in) > 0 || texts[i] == nil || mentions[s.name(v)] > 1 || slices.Contains(results, v) || len(vertices) == 1 {
			ops = append(ops, texts[i]...)
		}
	}
	return ops
}

var valueName = regexp.MustCompile(`%[\w$.-]+(#\d+)?`)

func (s *speller) spell(p *program, v *vertex) []string {
	if !isOp(v) {
		return nil
	}
	if v.part != nil {
		names := map[string]string{}
		for i, use := range v.part.Uses {
			names[use.Name] = s.name(v.needs[i])
		}
		return []string{valueName.ReplaceAllStringFunc(excerpt(s.file, v.origin), func(name string) string {
			if now, ok := names[name]; ok {
				return now
			}
			return name
		})}
	}
	n := v.spelled()
	operands := lists.Map(slices.Concat(v.in, v.needs), (*vertex).current)
	ops, result := p.Spell(n, lists.Map(operands, (*vertex).term), lists.Map(operands, func(w *vertex) *algebra.Head { return w.head }), lists.Map(operands, func(w *vertex) *mlir.Value {
		if p.IsIota(w.id) {
			return nil
		}
		return &mlir.Value{Name: s.name(w), Type: w.head.Type.MLIR}
	}), v.origin)
	if result.Def == nil || !slices.Contains(ops, result.Def) {
		return []string{fmt.Sprintf("// %s is %s", s.name(v), result.Name)}
	}
	s.name(v)
	helpers := 0
	return lists.Map(ops, func(op *mlir.Op) string {
		name := v.names[0]
		if op != result.Def {
			if helpers++; helpers == len(v.names) {
				v.names = append(v.names, s.fresh())
			}
			name = v.names[helpers]
		}
		return format(op, name)
	})
}

// format prints a new op, without its data, and names its results.
func format(op *mlir.Op, name string) string {
	var text string
	if i := slices.IndexFunc(op.Attrs, hasData); i >= 0 {
		text = fmt.Sprintf("%s dense<...> : %s", op.Name, op.Results[0].Type)
	} else {
		_, text, _ = strings.Cut(strings.TrimSpace(mlir.Format([]*mlir.Op{op})), " = ")
	}
	if len(op.Results) > 1 {
		name += fmt.Sprint(":", len(op.Results))
	}
	op.Results[0].Name = name
	return name + " = " + text
}

func hasData(a mlir.NamedAttr) bool {
	data, ok := a.Value.(*mlir.Elements)
	return ok && !data.Splat && data.Type.Elem.Kind != mlir.IndexType
}

// Past these sizes, an op of the input is cut short.
const (
	mostLines = 24
	mostBytes = 400 // of a line
)

// excerpt returns the text of a parsed op, without the indentation of its block.
func excerpt(file *mlir.File, op *mlir.Op) string {
	_, column := file.Position(op.Offset)
	var lines []string
	for line := range strings.Lines(op.Text(file)) {
		if len(lines) == mostLines {
			return strings.Join(append(lines, "..."), "\n")
		}
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		if line = strings.TrimRight(line[min(indent, column-1):], "\r\n"); len(line) > mostBytes {
			line = strings.ToValidUTF8(line[:mostBytes*3/4]+" ... "+line[len(line)-mostBytes/4:], "")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
