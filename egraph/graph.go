package egraph

import "iter"

type (
	// An ID names a class. After a union, both IDs name the merged class,
	// and [Graph.Find] gives the smaller, which is the older.
	ID uint32
	// An Op is an operator. A language numbers its own from 0, without large gaps.
	Op uint32
	// A Head is an operator with an arity and whatever payload the language gave it.
	Head uint32
	// A Node names a node until the next [Graph.Rebuild].
	Node uint32
)

// A Graph is an e-graph. The zero value is not ready for use: call [New].
//
// Each node is a row. The rows that the indexes list are old, and the others
// are young. Adding and merging only append young rows and link classes in
// parent: the old rows and the indexes stay as the last Rebuild left them.
// So a search sees a frozen graph while its rule changes the real one.
type Graph struct {
	heads  []headInfo
	ops    []opInfo
	rows   rows
	wide   []ID // children of the rows that have more than two
	table  table
	parent []ID // union-find forest

	// An old row is listed under exactly the IDs that it holds.
	members, users lists
	stamps         []uint32 // by old row, the epoch in which it last changed
	keyStamps      []uint32 // and that in which it was added, or its children changed
	epoch          uint32   // counts iterations

	rebuilt Node // rows from here on were added since the last Rebuild
	tidied  Node // how many rows were young after the last tidying
	merged  []ID // classes that were merged away, and that rows may still hold
	refined []ID // classes whose facts changed, and whose users have yet to hear

	analyses       []analysis
	proofs         *recorder // nil unless the graph records
	nodes, classes int
	scratch        []ID
}

type headInfo struct {
	op    Op
	arity uint32
}

type opInfo struct {
	heads int
	head  Head     // the latest, which matters if it is the only one
	log   []change // in order of epoch
}

// New returns an empty graph.
func New() *Graph {
	g := &Graph{epoch: 1}
	g.refill()
	return g
}

// NewHead returns a head that differs from all others. Heads count from 0.
func (g *Graph) NewHead(op Op, arity int) Head {
	head := Head(len(g.heads))
	g.heads = append(g.heads, headInfo{op, uint32(arity)})
	for int(op) >= len(g.ops) {
		g.ops = append(g.ops, opInfo{})
	}
	g.ops[op].heads++
	g.ops[op].head = head
	return head
}

// Size returns the numbers of classes and nodes. They are exact after Rebuild.
func (g *Graph) Size() (classes, nodes int) { return g.classes, g.nodes }

// Find returns the canonical ID of a class.
func (g *Graph) Find(id ID) ID {
	for g.parent[id] != id {
		g.parent[id] = g.parent[g.parent[id]]
		id = g.parent[id]
	}
	return id
}

// Head returns a node's head.
func (g *Graph) Head(n Node) Head { return g.rows.at(n).head }

// Class returns the class that holds a node.
func (g *Graph) Class(n Node) ID { return g.Find(g.rows.at(n).class) }

// Children returns a node's children, canonical as of the last Rebuild.
// The slice is the graph's own: do not change it.
func (g *Graph) Children(n Node) []ID { return g.children(g.rows.at(n)) }

// Nodes yields all nodes, oldest first.
func (g *Graph) Nodes() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for n := range g.rows.len {
			if g.rows.at(n).class != dead && !yield(n) {
				return
			}
		}
	}
}

// Members yields the nodes of a class. Call it only on a rebuilt graph.
func (g *Graph) Members(id ID) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		g.index(g.rebuilt)
		for _, n := range g.members.of(g.Find(id)) {
			if g.rows.at(n).class != dead && !yield(n) {
				return
			}
		}
	}
}

// Lookup returns the class of a node, if the graph holds that node.
func (g *Graph) Lookup(head Head, children ...ID) (ID, bool) {
	r, _ := g.locate(head, children)
	if r == nil {
		return 0, false
	}
	if g.proofs != nil {
		return g.instance(r, children, g.Find(r.class)), true
	}
	return g.Find(r.class), true
}

// Add returns the class of a node, which is a new class if the node is new.
// The number of children must be the head's arity.
func (g *Graph) Add(head Head, children ...ID) ID {
	g.checkArity(head, len(children))
	r, canonical := g.locate(head, children)
	if r != nil {
		if g.proofs != nil {
			return g.instance(r, children, r.class)
		}
		return r.class
	}
	id := ID(len(g.parent))
	g.parent = append(g.parent, id)
	g.classes++
	r = g.insert(head, canonical, id)
	if g.proofs != nil {
		g.proofs.termOf[r] = g.proofs.add(head, children, id)
	}
	for _, a := range g.analyses {
		a.added(r)
	}
	return id
}

// AddTo puts a node in a class, as Add and Union would, and reports whether
// that is news.
func (g *Graph) AddTo(id ID, head Head, children ...ID) (changed bool) {
	g.checkArity(head, len(children))
	r, canonical := g.locate(head, children)
	if r != nil {
		if g.proofs != nil && g.Find(id) != g.Find(r.class) {
			return g.Union(id, g.instance(r, children, r.class))
		}
		return r.class != id && g.merge(id, r.class)
	}
	r = g.insert(head, canonical, g.Find(id))
	if g.proofs != nil {
		g.proofs.termOf[r] = g.newTerm(head, children, r.class)
		g.justify(id, g.proofs.termOf[r])
	}
	g.revisit(r)
	return true
}

// Union records that a and b are equal. Their users may stay in separate
// classes until Rebuild.
func (g *Graph) Union(a, b ID) (changed bool) {
	if g.proofs != nil && g.Find(a) != g.Find(b) {
		g.justify(a, b)
	}
	return g.merge(a, b)
}

func (g *Graph) merge(a, b ID) (changed bool) {
	a, b = g.Find(a), g.Find(b)
	if a == b {
		return false
	}
	a, b = min(a, b), max(a, b)
	g.parent[b] = a
	g.classes--
	g.merged = append(g.merged, b)
	for _, analysis := range g.analyses {
		analysis.merge(a, b)
	}
	return true
}

// locate finds a row under the canonical children, which it also returns, or
// else under the given ones, which an old row may still hold. Without both
// looks, most memory would go to duplicates that the next Rebuild removes.
func (g *Graph) locate(head Head, children []ID) (*row, []ID) {
	if g.canonical(children) {
		r, _ := g.find(head, children)
		return r, children
	}
	canonical := g.canonicalized(children)
	r, _ := g.find(head, canonical)
	if r == nil {
		if g.proofs != nil {
			children = g.proofs.classes(children)
		}
		r, _ = g.find(head, children)
	}
	return r, canonical
}

func (g *Graph) canonical(ids []ID) bool {
	for _, id := range ids {
		if g.parent[id] != id {
			return false
		}
	}
	return true
}

// canonicalized returns a slice that is valid until the next call.
func (g *Graph) canonicalized(ids []ID) []ID {
	g.scratch = g.scratch[:0]
	for _, id := range ids {
		g.scratch = append(g.scratch, g.Find(id))
	}
	return g.scratch
}

func (g *Graph) checkArity(head Head, children int) {
	if children != int(g.heads[head].arity) {
		panic("egraph: wrong number of children for a head")
	}
}

func (g *Graph) insert(head Head, children []ID, class ID) *row {
	n, r := g.rows.extend()
	r.head, r.class = head, class
	r.kids[0], r.kids[1] = pair(children)
	if len(children) > len(r.kids) {
		r.kids[0] = ID(len(g.wide))
		g.wide = append(g.wide, children...)
	}
	g.nodes++
	g.enter(n, hash(head, children))
	return r
}
