package tensor

import (
	"math"
	"reflect"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// A Term is a class of the e-graph or, if negative, a draft: a node that has
// been made but not yet committed. A rule builds its whole right side as
// drafts, so one that gives up halfway leaves nothing behind.
type Term int32

// Refused is the term of a node that could not be made, and of all nodes above it.
const Refused Term = math.MinInt32

// A Head is an op with its result type. A [Graph] interns its heads.
type Head struct {
	ID   egraph.Head
	Op   Op
	Sig  *Signature
	Type *Type
	// Parameters are the op's fields, at the positions of Sig.Args.
	Parameters []Value
}

// A Node is a head with its operands.
type Node struct {
	*Head
	In []Term
}

// A Graph is the e-graph of one block. A class has one MLIR type: a cast is a
// node, and never equal to a source of another type.
type Graph struct {
	E *egraph.Graph
	// Sizes holds the equations that the block's ops require.
	Sizes index.Facts
	// OnFound, if set, hears of each node that Make finds in the e-graph already.
	OnFound func(n Node, class Term)

	*Unit
	facts   *egraph.Facts[fact]
	heads   []*Head
	headOf  map[headKey]*Head
	bodies  []*Body
	bodyOf  map[string]*Body
	emptyOf map[string]*Body // by element type
	lowered egraph.ID        // the classes below it are the input's
	drafts  []draft
	refusal error

	// made lists the nodes of the view being built, while recording.
	made      []Node
	recording bool
	// defined has the time from which each class is defined, and now is that of the drafts. See [isBarrier].
	defined    []int
	now        int
	hasBarrier bool
}

type headKey struct {
	sig        *Signature
	typ        *Type
	arity      int
	parameters string
	contents   Op // of an op that parameters do not describe
}

type draft struct {
	Node
	fact
	class Term // once committed
}

// A fact is what is known of a class.
type fact struct {
	typ  *Type
	data *Data // its value, if that is constant
	iota bool
	// fill and leaf say that it holds such a node.
	fill, leaf bool
}

func newGraph(u *Unit) *Graph {
	g := &Graph{E: egraph.New(), Unit: u, headOf: map[headKey]*Head{}, bodyOf: map[string]*Body{}, emptyOf: map[string]*Body{}}
	g.facts = egraph.Analyze(g.E, analysis{g})
	return g
}

type analysis struct{ g *Graph }

func (a analysis) Make(id egraph.Head, in []fact) fact {
	head := a.g.heads[id]
	f := fact{typ: head.Type}
	if op, ok := head.Op.(constantOp); ok {
		f.data = op.data(head.Type, each(in, func(f fact) *Data { return f.data }))
	}
	_, f.iota = head.Op.(Iota)
	_, f.fill = head.Op.(Fill)
	_, f.leaf = head.Op.(Leaf)
	return f
}

// Merge keeps the sizes of the older class, whose leaves are defined earlier.
func (analysis) Merge(a, b fact) fact {
	if a.data == nil || b.data != nil && b.data.literal && !a.data.literal {
		a.data = b.data
	}
	a.fill, a.leaf = a.fill || b.fill, a.leaf || b.leaf
	return a
}

func (g *Graph) fact(t Term) fact {
	if t < 0 {
		return g.drafts[^t].fact
	}
	return g.facts.Of(egraph.ID(t))
}

// Type returns the type of a term.
func (g *Graph) Type(t Term) *Type { return g.fact(t).typ }

// Shape returns the sizes of a tensor. A scalar has none.
func (g *Graph) Shape(t Term) []index.Expr { return g.fact(t).typ.Shape }

func (g *Graph) elem(t Term) *mlir.Type { return g.Type(t).Elem() }

// Find returns the canonical name of a class. A draft is its own.
func (g *Graph) Find(t Term) Term {
	if t < 0 {
		return t
	}
	return Term(g.E.Find(egraph.ID(t)))
}

// Node returns a node of the e-graph.
func (g *Graph) Node(n egraph.Node) Node {
	return Node{g.HeadOf(n), each(g.E.Children(n), func(id egraph.ID) Term { return Term(id) })}
}

// IsIdle reports whether a node only leads back to where it came from: it
// equals one of its own operands, or a leaf, or it cuts a value out of one that
// the input makes later. Rewriting it could only wrap its class in more such nodes.
func (g *Graph) IsIdle(n egraph.Node) bool {
	class, operands := g.E.Class(n), g.E.Children(n)
	switch g.HeadOf(n).Op.(type) {
	case Fill, Constant, Scalar: // how rules see a constant of another block
		return false
	case Slice:
		if whole := g.E.Find(operands[0]); class < whole && whole < g.lowered {
			return true
		}
	}
	return len(operands) > 0 && g.facts.Of(class).leaf || slices.ContainsFunc(operands, func(id egraph.ID) bool { return g.E.Find(id) == class })
}

// IsOutdone reports whether a node moves data to make what is known to be a fill.
func (g *Graph) IsOutdone(n egraph.Node) bool {
	_, isFill := g.HeadOf(n).Op.(Fill)
	return !isFill && g.facts.Of(g.E.Class(n)).fill
}

// HeadOf returns the head of a node of the e-graph.
func (g *Graph) HeadOf(n egraph.Node) *Head { return g.heads[g.E.Head(n)] }

// Draft returns the node that a draft stands for.
func (g *Graph) Draft(t Term) Node { return g.drafts[^t].Node }

// Make returns the term for a node, with the sharpest type that its sizes
// allow. If the node is invalid, or has no spelling in a function that must
// stay TOSA, it returns [Refused], and [Graph.Refusal] says why.
func (g *Graph) Make(op Op, in ...Term) Term {
	if slices.Contains(in, Refused) {
		return Refused
	}
	if _, foreign := op.(Foreign); len(in) > maxOperands && !foreign {
		return g.refuse(refusal("the op has too many operands"))
	}
	if n, ok := op.(normalizer); ok {
		op = n.normal(g)
	}
	_, isGeneric := op.(Generic)
	facts := each(in, g.fact)
	if !isGeneric && slices.ContainsFunc(facts, func(f fact) bool { return f.iota }) {
		return g.refuse(refusal("only a generic can read a position"))
	}
	typ, err := op.infer(g, in)
	if err != nil {
		return g.refuse(err)
	}
	if apply, ok := op.(Apply); ok {
		if d := apply.data(typ, each(facts, func(f fact) *Data { return f.data })); d != nil {
			return g.constant(d)
		}
	}
	n := Node{g.head(op, typ, len(in)), in}
	if g.recording {
		g.made = append(g.made, n)
	}
	if !slices.ContainsFunc(in, func(t Term) bool { return t < 0 }) {
		if class, ok := g.E.Lookup(n.ID, classIDs(in)...); ok {
			if g.OnFound != nil {
				g.OnFound(n, Term(class))
			}
			return Term(class)
		}
	}
	if (g.pureTosa || isTosaOnly(op)) && !g.inTosa(n) {
		return g.refuse(refusal("TOSA cannot spell it"))
	}
	for i, d := range g.drafts {
		if d.Head == n.Head && slices.Equal(d.In, in) {
			return ^Term(i)
		}
	}
	g.drafts = append(g.drafts, draft{n, analysis{g}.Make(n.ID, facts), Refused})
	return ^Term(len(g.drafts) - 1)
}

func classIDs(in []Term) []egraph.ID { return each(in, func(t Term) egraph.ID { return egraph.ID(t) }) }

func (g *Graph) refuse(err error) Term {
	g.refusal = err
	return Refused
}

// Refusal says why the last node was refused.
func (g *Graph) Refusal() error { return g.refusal }

func (g *Graph) head(op Op, typ *Type, arity int) *Head {
	var parameters []Value
	key := headKey{sig: byGoType[reflect.TypeOf(op)], typ: typ, arity: arity}
	if d, ok := op.(Declared); ok {
		key.sig, parameters = d.sig, d.args
	} else {
		parameters = key.sig.parameters(op)
	}
	if key.sig.MatchOnly {
		key.contents = op
	} else {
		g.key = Value{List: parameters}.AppendKey(g.key[:0])
		key.parameters = string(g.key)
	}
	head := g.headOf[key]
	if head == nil {
		head = &Head{g.E.NewHead(key.sig.Op, arity), op, key.sig, typ, parameters}
		g.heads = append(g.heads, head)
		g.headOf[key] = head
	}
	return head
}

// Commit adds a draft, and the drafts below it, to the e-graph.
func (g *Graph) Commit(t Term) Term {
	if t >= 0 {
		g.noteDefined(g.Find(t))
		return t
	}
	if d := g.drafts[^t]; d.class == Refused {
		g.committed(t, Term(g.E.Add(d.ID, classIDs(each(d.In, g.Commit))...)))
	}
	return g.drafts[^t].class
}

// Equate commits t to a class of the same MLIR type, and reports whether that is news.
func (g *Graph) Equate(class, t Term) bool {
	if t >= 0 || g.drafts[^t].class != Refused {
		return g.E.Union(egraph.ID(class), egraph.ID(g.Commit(t)))
	}
	d := g.drafts[^t]
	changed := g.E.AddTo(egraph.ID(class), d.ID, classIDs(each(d.In, g.Commit))...)
	g.committed(t, class)
	return changed
}

func (g *Graph) committed(t, class Term) {
	g.drafts[^t].class = class
	g.noteDefined(class)
	if splat, ok := g.drafts[^t].Op.(Splat); ok && g.options.CSE { // rules know a splat as a fill
		if fill := g.Make(Fill{splat.typ.Shape}, g.Make(g.scalar(splat.typ.Elem(), splat.bits))); fill != Refused {
			g.Equate(class, fill)
		}
	}
}

// Discard forgets all drafts.
func (g *Graph) Discard() { g.drafts = g.drafts[:0] }

// differ reports whether two shapes are known not to be the same.
func (g *Graph) differ(a, b []index.Expr) bool {
	return !slices.EqualFunc(a, b, func(m, n index.Expr) bool { return g.Sizes.Equal(m, n) != index.False })
}

// negative reports whether a size is invalid, or known to be below 0.
func (g *Graph) negative(sizes ...index.Expr) bool {
	return slices.ContainsFunc(sizes, func(n index.Expr) bool {
		return !n.Valid() || g.Sizes.AtMost(index.Expr{}, n) == index.False
	})
}

// hasRank reports whether t is a tensor with as many axes as each list has entries.
func (g *Graph) hasRank(t Term, lengths ...int) bool {
	return g.Type(t).IsTensor() && !slices.ContainsFunc(lengths, func(n int) bool { return n != len(g.Shape(t)) })
}

// Members returns the nodes of a class.
func (g *Graph) Members(class Term) []Node {
	if class < 0 {
		return []Node{g.Draft(class)}
	}
	return each(slices.Collect(g.E.Members(egraph.ID(class))), g.Node)
}
