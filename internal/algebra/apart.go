package algebra

type twin struct {
	Op
	value *Data
}

func (op twin) data(*Type, []*Data) *Data { return op.value }

// Twin returns a new class for an op of the given one. What no op computes is its own twin.
func (g *Graph) Twin(op Op, class Term) Term {
	f := g.fact(class)
	if _, leaf := op.(Leaf); leaf || f.iota {
		return class
	}
	head := &Head{ID: g.E.NewHead(0, 0), Op: twin{op, f.data}, Type: f.typ}
	g.heads = append(g.heads, head)
	return Term(g.E.Add(head.ID))
}
