package egraph

import (
	"iter"
	"slices"
)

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
// Adding and merging only append to rows and link classes in parent. The
// indexes, and the IDs inside older rows, stay as the last Rebuild left them.
// So a search sees a frozen graph while its rule changes the real one.
type Graph struct {
	heads []headInfo
	ops   []opInfo
	rows  []row
	wide  []ID // children of the rows that have more than two
	table table

	parent  []ID // union-find forest
	members lists
	users   lists

	// A row is stamped with the epoch in which it was added or last changed.
	// Each Rebuild that has work to do ends an epoch.
	stamps  []uint32
	epoch   uint32
	indexed Node   // rows from here on are newer than the indexes
	merged  []ID   // classes that were merged away in this epoch
	changed []Node // rows stamped with this epoch
	refined []ID   // classes whose facts changed, and whose users have yet to hear

	analyses       []analysis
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

type change struct {
	node  Node
	epoch uint32
}

// A row is a node. Up to two children are inline, the unused ones 0.
// Otherwise kids[0] is their position in wide.
type row struct {
	head  Head
	class ID
	kids  [2]ID
}

// dead is the class of a row that turned out to be a duplicate.
const dead = ^ID(0)

// New returns an empty graph.
func New() *Graph { return &Graph{epoch: 1} }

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
func (g *Graph) Head(n Node) Head { return g.rows[n].head }

// Class returns the class that holds a node.
func (g *Graph) Class(n Node) ID { return g.Find(g.rows[n].class) }

// Children returns a node's children, canonical as of the last Rebuild.
// The slice is the graph's own: do not change it.
func (g *Graph) Children(n Node) []ID {
	r := &g.rows[n]
	arity := ID(g.heads[r.head].arity)
	if arity <= 2 {
		return r.kids[:arity]
	}
	return g.wide[r.kids[0] : r.kids[0]+arity]
}

// Nodes yields all nodes, oldest first.
func (g *Graph) Nodes() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for n := range g.rows {
			if g.rows[n].class != dead && !yield(Node(n)) {
				return
			}
		}
	}
}

// Members yields the nodes of a class. Call it only on a rebuilt graph.
func (g *Graph) Members(id ID) iter.Seq[Node] { return slices.Values(g.members.of(g.Find(id))) }

// Lookup returns the class of a node, if the graph holds that node.
func (g *Graph) Lookup(head Head, children ...ID) (ID, bool) {
	if n, _, ok := g.locate(head, children); ok {
		return g.Class(n), true
	}
	return 0, false
}

// Add returns the class of a node, which is a new class if the node is new.
// The number of children must be the head's arity.
func (g *Graph) Add(head Head, children ...ID) ID {
	n, children, ok := g.locate(head, children)
	if ok {
		return g.rows[n].class
	}
	id := ID(len(g.parent))
	g.parent = append(g.parent, id)
	g.classes++
	n = g.insert(head, children, id)
	for _, a := range g.analyses {
		a.added(n)
	}
	return id
}

// AddTo puts a node in a class, as Add and Union would, and reports whether
// that is news.
func (g *Graph) AddTo(id ID, head Head, children ...ID) (changed bool) {
	n, children, ok := g.locate(head, children)
	if ok {
		return g.rows[n].class != id && g.Union(id, g.rows[n].class)
	}
	n = g.insert(head, children, g.Find(id))
	for _, a := range g.analyses {
		a.revisit(n)
	}
	return true
}

// Union records that a and b are equal. Their users may stay in separate
// classes until Rebuild.
func (g *Graph) Union(a, b ID) (changed bool) {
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

// locate finds a node under the given children, which older rows still use,
// or else under the canonical ones, which it then returns. Without the second
// look, most memory would go to duplicates that the next Rebuild removes.
func (g *Graph) locate(head Head, children []ID) (Node, []ID, bool) {
	if n, ok := g.find(head, children); ok {
		return n, nil, true
	}
	g.scratch = append(g.scratch[:0], children...)
	if !g.canonicalize(g.scratch) {
		return 0, g.scratch, false
	}
	n, ok := g.find(head, g.scratch)
	return n, g.scratch, ok
}

func (g *Graph) canonicalize(ids []ID) (changed bool) {
	for i, id := range ids {
		if ids[i] = g.Find(id); ids[i] != id {
			changed = true
		}
	}
	return changed
}

func (g *Graph) checkArity(head Head, children int) {
	if children != int(g.heads[head].arity) {
		panic("egraph: wrong number of children for a head")
	}
}

func (g *Graph) insert(head Head, children []ID, class ID) Node {
	g.checkArity(head, len(children))
	r := row{head: head, class: class}
	if len(children) <= 2 {
		copy(r.kids[:], children)
	} else {
		r.kids[0] = ID(len(g.wide))
		g.wide = append(g.wide, children...)
	}
	n := Node(len(g.rows))
	g.rows = append(g.rows, r)
	g.stamps = append(g.stamps, g.epoch)
	g.nodes++
	g.enter(n)
	return n
}
