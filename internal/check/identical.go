package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// identical reports whether two functions, and all that they refer to, are the
// same but for the names of values. If they are nil, it compares the ops
// outside all functions.
func (c *comparison) identical(f, g *mlir.Op) bool {
	m := &matcher{c, map[*mlir.Value]*mlir.Value{}, map[*mlir.Op]*mlir.Op{}}
	if f == nil {
		return slices.EqualFunc(outside(c.a.file.Body), outside(c.b.file.Body), m.ops)
	}
	return m.symbols(f, g)
}

// outside lists the ops of a file that are neither modules nor functions.
func outside(block *mlir.Block) []*mlir.Op {
	var ops []*mlir.Op
	for _, op := range block.Ops {
		switch {
		case op.Name == "builtin.module" && len(op.Regions) == 1 && len(op.Regions[0].Blocks) == 1:
			ops = append(ops, outside(op.Regions[0].Blocks[0])...)
		case op.Name != "func.func" || op.Opaque:
			ops = append(ops, op)
		}
	}
	return ops
}

type matcher struct {
	*comparison
	values  map[*mlir.Value]*mlir.Value
	visited map[*mlir.Op]*mlir.Op
}

func (m *matcher) symbols(a, b *mlir.Op) bool {
	if a == nil || b == nil || m.visited[a] == b {
		return (a == nil) == (b == nil)
	}
	m.visited[a] = b
	return m.ops(a, b)
}

func (m *matcher) define(a, b *mlir.Value) bool {
	m.values[a] = b
	return a.Type.Equal(b.Type) || a.Type == nil && b.Type == nil
}

func (m *matcher) ops(a, b *mlir.Op) bool {
	position := func(block *mlir.Block) int { return slices.Index(block.Parent.Blocks, block) }
	return a.Name == b.Name && a.Opaque == b.Opaque &&
		(!a.Opaque || m.spelling(m.a, a) == m.spelling(m.b, b)) &&
		slices.EqualFunc(a.Operands, b.Operands, func(u, v *mlir.Value) bool { return m.values[u] == v }) &&
		slices.EqualFunc(a.Successors, b.Successors, func(s, t *mlir.Block) bool { return position(s) == position(t) }) &&
		slices.EqualFunc(a.Attrs, b.Attrs, func(s, t mlir.NamedAttr) bool { return s.Name == t.Name && m.attrs(a, b, s.Value, t.Value) }) &&
		slices.EqualFunc(a.Regions, b.Regions, func(r, s *mlir.Region) bool { return slices.EqualFunc(r.Blocks, s.Blocks, m.blocks) }) &&
		slices.EqualFunc(a.Results, b.Results, m.define)
}

func (m *matcher) blocks(a, b *mlir.Block) bool {
	return slices.EqualFunc(a.Args, b.Args, m.define) && slices.EqualFunc(a.Ops, b.Ops, m.ops)
}

func (m *matcher) attrs(a, b *mlir.Op, s, t mlir.Attr) bool {
	switch s := s.(type) {
	case *mlir.Elements:
		t, ok := t.(*mlir.Elements)
		return ok && s.Type.Equal(t.Type) && s.Resource == t.Resource && s.Source == t.Source
	case mlir.Symbol:
		t, ok := t.(mlir.Symbol)
		return ok && s == t && m.symbols(m.a.Resolve(a, s), m.b.Resolve(b, t))
	}
	return s.String() == t.String()
}

// token matches a comment, a string, a word with its sigil, or any other character but a space.
var token = regexp.MustCompile(`//.*|"(?:[^"\\]|\\.)*"|\{-#|[%^#!]?[\w$.]+(?:#\d+)?|\S`)

// spelling returns all that tells an op from another of its name, apart from
// its operands and the ops in its regions. For an opaque op that is its text,
// without spaces, comments and the names of values.
func (c *comparison) spelling(s *side, op *mlir.Op) string {
	text, ok := c.spellings[op]
	if !ok {
		if text = op.Attrs.String(); op.Opaque {
			text = s.ownText(op)
		}
		c.spellings[op] = text
	}
	return text
}

func (s *side) ownText(op *mlir.Op) string {
	end := len(s.file.Text)
	siblings := op.Parent.Ops
	if i, _ := slices.BinarySearchFunc(siblings, op.Offset+1, func(o *mlir.Op, offset int) int { return o.Offset - offset }); i < len(siblings) {
		end = siblings[i].Offset
	}
	nested := map[int]bool{}
	for _, region := range op.Regions {
		if len(region.Blocks) > 0 && len(region.Blocks[0].Ops) > 0 {
			nested[region.Blocks[0].Ops[0].Offset] = true
		}
	}
	var own strings.Builder
	depth, regionDepth := 0, 0 // regionDepth is 0 outside the op's regions
	for at := op.Offset; ; {
		span := token.FindStringIndex(s.file.Text[at:end])
		if span == nil {
			break
		}
		word := s.file.Text[at+span[0] : at+span[1]]
		if regionDepth == 0 && nested[at+span[0]] {
			regionDepth = depth
		}
		at += span[1]
		switch word {
		case "{":
			depth++
		case "}":
			depth--
		}
		if depth < 0 || word == "{-#" {
			break
		}
		if depth < regionDepth {
			regionDepth = 0
		}
		switch {
		case regionDepth > 0, strings.HasPrefix(word, "//"):
		case word[0] == '%', word[0] == '^':
			own.WriteByte(word[0])
		case word[0] == '#', word[0] == '!':
			own.WriteString(s.alias(word))
		default:
			own.WriteString(word)
		}
	}
	return own.String()
}

var aliasLine = regexp.MustCompile(`(?m)^[ \t]*([#!][\w$.]+)[ \t]*=(.*)`)

// alias returns the line that defines an alias, without spaces, or else the name.
func (s *side) alias(name string) string {
	if s.aliases == nil {
		s.aliases = map[string]string{}
		for _, match := range aliasLine.FindAllStringSubmatch(s.file.Text, -1) {
			s.aliases[match[1]] = strings.Join(strings.Fields(match[2]), "")
		}
	}
	if definition, ok := s.aliases[name]; ok {
		return definition
	}
	return name
}
