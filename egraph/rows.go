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
	pages   []*[pageSize]row
	len     Node
	fetched ID // keeps the compiler from dropping fetch's loads
}

const pageSize = 512

func (r *rows) at(n Node) *row { return &r.pages[n/pageSize][n%pageSize] }

// fetch brings some rows into the cache, as [table.fetch] does slots. A number past all rows does no harm.
func (r *rows) fetch(nodes []Node) {
	var sum ID
	for _, n := range nodes {
		sum += r.at(min(n, r.len-1)).class
	}
	r.fetched = sum
}

// extend adds a row, for the caller to fill.
func (r *rows) extend() (Node, *row) {
	n := r.len
	if int(n/pageSize) == len(r.pages) {
		r.pages = append(r.pages, new([pageSize]row))
	}
	r.len++
	return n, r.at(n)
}
