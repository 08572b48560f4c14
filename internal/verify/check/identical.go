package check

import (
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
	return m.sameType(a.Type, b.Type) || a.Type == nil && b.Type == nil
}

func (m *matcher) ops(a, b *mlir.Op) bool {
	position := func(block *mlir.Block) int { return slices.Index(block.Parent.Blocks, block) }
	return a.Name == b.Name && a.Opaque == b.Opaque &&
		(!a.Opaque || m.a.spelling(a) == m.b.spelling(b)) &&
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
		if f, g := m.a.Resolve(a, s), m.b.Resolve(b, t); f != nil || g != nil {
			return ok && s == t && m.symbols(f, g)
		}
	case mlir.Number, mlir.IntArray, *mlir.AffineMap, mlir.String:
		return s.String() == t.String()
	}
	return m.sameText(s.String(), t.String())
}

// sameType also looks behind the aliases in a dialect's type, which the parser does not.
func (c *comparison) sameType(s, t *mlir.Type) bool {
	return s.Equal(t) && (!strings.ContainsAny(s.Text, "#!") || c.sameText(s.Text, t.Text))
}

func (c *comparison) sameText(s, t string) bool { return c.a.resolved(s) == c.b.resolved(t) }

// conflict returns the name of an attribute to which two functions, or the
// modules around them, give different values, or "".
func (c *comparison) conflict(f, g *mlir.Op) string {
	for ; f != nil && g != nil; f, g = enclosing(f, "builtin.module"), enclosing(g, "builtin.module") {
		for _, attr := range f.Attrs {
			other := g.Attrs.Get(attr.Name)
			if other != nil && !strings.HasPrefix(attr.Name, "sym_") && !c.sameText(attr.Value.String(), other.String()) {
				return attr.Name
			}
		}
	}
	return ""
}
