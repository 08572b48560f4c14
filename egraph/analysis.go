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
	added(r *row) // r is the first node of the newest class
	skip()        // the newest ID is in an old class
	revisit(r *row)
	merge(heir, gone ID)
}

// Analyze attaches an analysis to a graph, which must still be empty.
func Analyze[F comparable](g *Graph, a Analysis[F]) *Facts[F] {
	if g.rows.len > 0 {
		panic("egraph: Analyze on a graph that has nodes")
	}
	f := &Facts[F]{graph: g, analysis: a}
	g.analyses = append(g.analyses, f)
	return f
}

// Of returns the fact about a class.
func (f *Facts[F]) Of(id ID) F { return f.facts[f.graph.Find(id)] }

// Join adds something that is known of a class from outside the graph. [Graph.Rebuild] passes it on.
func (f *Facts[F]) Join(id ID, fact F) { f.join(f.graph.Find(id), fact) }

func (f *Facts[F]) make(r *row) F {
	f.children = f.children[:0]
	for _, child := range f.graph.children(r) {
		f.children = append(f.children, f.Of(child))
	}
	return f.analysis.Make(r.head, f.children)
}

func (f *Facts[F]) added(r *row) { f.facts = append(f.facts, f.make(r)) }

func (f *Facts[F]) skip() { f.facts = append(f.facts, *new(F)) }

func (f *Facts[F]) revisit(r *row) { f.join(f.graph.Find(r.class), f.make(r)) }

// merge leaves the users of gone alone: Rebuild revisits each as it moves it.
func (f *Facts[F]) merge(heir, gone ID) { f.join(heir, f.facts[gone]) }

func (f *Facts[F]) join(id ID, fact F) {
	if joined := f.analysis.Merge(f.facts[id], fact); joined != f.facts[id] {
		f.facts[id] = joined
		f.graph.refined = append(f.graph.refined, id)
	}
}

// revisit lets the analyses see whether a row shows something new about its class.
func (g *Graph) revisit(r *row) {
	for _, a := range g.analyses {
		a.revisit(r)
	}
}
