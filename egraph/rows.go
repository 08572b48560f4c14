package egraph

// A row is a node, in 16 bytes. Up to two children are inline, the unused ones
// 0. Otherwise kids[0] is their position in the graph's wide array.
type row struct {
	head  Head
	class ID
	kids  [2]ID
}

// dead is the class of a row that turned out to be a duplicate.
const dead = ^ID(0)

// pair returns the first two children, or 0 for each that is missing.
func pair(children []ID) (a, b ID) {
	if len(children) > 0 {
		a = children[0]
	}
	if len(children) > 1 {
		b = children[1]
	}
	return a, b
}

func (g *Graph) children(r *row) []ID {
	arity := ID(g.heads[r.head].arity)
	if arity <= 2 {
		return r.kids[:arity:arity]
	}
	return g.wide[r.kids[0]:][:arity:arity]
}

// rows is an array that grows by pages, so it never holds two copies of itself.
type rows struct {
	pages []*[pageSize]row
	len   Node
}

const pageSize = 512

func (r *rows) at(n Node) *row { return &r.pages[n/pageSize][n%pageSize] }

// extend adds a row, for the caller to fill.
func (r *rows) extend() (Node, *row) {
	n := r.len
	if int(n/pageSize) == len(r.pages) {
		r.pages = append(r.pages, new([pageSize]row))
	}
	r.len++
	return n, r.at(n)
}
