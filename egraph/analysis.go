package egraph

// An Analysis derives a fact of type F about each class, such as its constant
// value. Facts must form a semilattice of finite height.
type Analysis[F comparable] interface {
	// Make returns what one node shows, given the facts of its children.
	Make(head Head, children []F) F
	// Merge joins two facts about one class. The first is the older.
	Merge(a, b F) F
}

// Facts holds the results of an analysis, which the graph keeps up to date.
// When a fact changes, rules see the class's nodes and users again.
type Facts[F comparable] struct {
	graph    *Graph
	analysis Analysis[F]
	facts    []F // by class
	children []F
}

type analysis interface {
	added(n Node)   // n is the first node of the newest class
	revisit(n Node) // n may show something new about its class
	merge(heir, gone ID)
}

// Analyze attaches an analysis to a graph, which must still be empty.
func Analyze[F comparable](g *Graph, a Analysis[F]) *Facts[F] {
	if len(g.rows) > 0 {
		panic("egraph: Analyze on a graph that has nodes")
	}
	f := &Facts[F]{graph: g, analysis: a}
	g.analyses = append(g.analyses, f)
	return f
}

// Of returns the fact about a class.
func (f *Facts[F]) Of(id ID) F { return f.facts[f.graph.Find(id)] }

func (f *Facts[F]) make(n Node) F {
	f.children = f.children[:0]
	for _, child := range f.graph.Children(n) {
		f.children = append(f.children, f.Of(child))
	}
	return f.analysis.Make(f.graph.Head(n), f.children)
}

func (f *Facts[F]) added(n Node) { f.facts = append(f.facts, f.make(n)) }

func (f *Facts[F]) revisit(n Node) {
	id := f.graph.Class(n)
	if joined := f.analysis.Merge(f.facts[id], f.make(n)); joined != f.facts[id] {
		f.facts[id] = joined
		f.graph.refined = append(f.graph.refined, id)
	}
}

func (f *Facts[F]) merge(heir, gone ID) {
	joined := f.analysis.Merge(f.facts[heir], f.facts[gone])
	if joined != f.facts[heir] || joined != f.facts[gone] {
		f.graph.refined = append(f.graph.refined, heir)
	}
	f.facts[heir] = joined
}
