package algebra

import (
	"math"
	"reflect"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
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
	dynamic    bool // in some parameter
}

// A Node is a head with its operands.
type Node struct {
	*Head
	In []Term
}

// Options steer a [Graph].
type Options struct {
	// MaxGrowth is how many bytes larger a folded constant may be than the constants that it is made of.
	MaxGrowth int64
	// SplatsAreFills lets rules match a splat as a fill.
	SplatsAreFills bool
	// CanSpell, if set, says whether a node can be written. No other is made.
	CanSpell func(Node) bool
	// SpellBody, if set, gives a body of scalar ops a form, or says that it has none.
	SpellBody func(*Body) bool
	// Format, if set, spells a size for people.
	Format func(index.Expr) string
	// Record keeps proofs. Each term then has a number of its own, so compare terms only after [Graph.Find].
	Record bool
}

// NoFolding as [Options.MaxGrowth] lets no constant with data be made.
const NoFolding = math.MinInt64

// A Graph is the e-graph of one block. A class has one MLIR type: a cast is a
// node, and never equal to a source of another type.
type Graph struct {
	E     *egraph.Graph
	Types *Types
	// Sizes holds the equations that the block's ops require.
	Sizes index.Facts
	// Now is the origin of the classes that are added next.
	Now Origin
	// Input is the first class that is not the input's.
	Input Term
	// OnMake, if set, hears of each node that Make accepts.
	OnMake func(Node)

	options Options
	facts   *egraph.Facts[fact]
	origins []Origin // by class
	heads   []*Head
	headOf  map[headKey]*Head
	bodies  []*Body
	bodyOf  map[string]*Body
	emptyOf map[string]*Body // by element type
	drafts  []draft
	refusal error
	loaded  loadedData
	chains  chains
	use     flags // of what the drafts are to replace
	key     []byte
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

// NewGraph returns an empty graph.
func NewGraph(types *Types, options Options) *Graph {
	g := &Graph{
		E: egraph.New(), Types: types, options: options,
		headOf: map[headKey]*Head{}, bodyOf: map[string]*Body{}, emptyOf: map[string]*Body{},
	}
	if options.Record {
		g.E.Record()
	}
	g.facts = egraph.Analyze(g.E, analysis{g})
	return g
}

// Format spells a size in terms of the program's values.
func (g *Graph) Format(size index.Expr) string { return g.options.Format(size) }

// Find returns the canonical name of a class. A draft is its own.
func (g *Graph) Find(t Term) Term {
	if t < 0 {
		return t
	}
	return Term(g.E.Find(egraph.ID(t)))
}

// Node returns a node of the e-graph.
func (g *Graph) Node(n egraph.Node) Node {
	return Node{g.HeadOf(n), lists.Convert[Term](g.E.Children(n))}
}

// NodeIn is like Node, but overwrites the operands of an old node.
func (g *Graph) NodeIn(old *Node, n egraph.Node) {
	old.Head, old.In = g.HeadOf(n), old.In[:0]
	for _, id := range g.E.Children(n) {
		old.In = append(old.In, Term(id))
	}
}

// HeadOf returns the head of a node of the e-graph.
func (g *Graph) HeadOf(n egraph.Node) *Head { return g.heads[g.E.Head(n)] }

// Members returns the nodes of a class.
func (g *Graph) Members(class Term) []Node {
	if class < 0 {
		return []Node{g.Draft(class)}
	}
	return lists.Map(slices.Collect(g.E.Members(egraph.ID(class))), g.Node)
}

// Draft returns the node that a draft stands for.
func (g *Graph) Draft(t Term) Node { return g.drafts[^t].Node }

// Make returns the term for a node, with the sharpest type that its sizes
// allow. If the node is invalid or has no spelling, it returns
// [Refused], and [Graph.Refusal] says why.
func (g *Graph) Make(op Op, in ...Term) Term { return g.Place(g.prepare(op, in)) }

// prepare returns a valid node, or else one without a head. Unless the op is declared, which it is depends only on the operands' [Traits].
func (g *Graph) prepare(op Op, in []Term) Node {
	if slices.Contains(in, Refused) {
		return Node{}
	}
	if n, ok := op.(normalizer); ok {
		op = n.normal(g)
	}
	typ, err := g.infer(op, in)
	if err != nil {
		g.refuse(err)
		return Node{}
	}
	return Node{g.Head(op, typ, len(in)), in}
}

func (g *Graph) infer(op Op, in []Term) (*Type, error) {
	if _, foreign := op.(Foreign); len(in) > maxOperands && !foreign {
		return nil, Limitation("the op has too many operands")
	}
	if _, isGeneric := op.(Generic); !isGeneric && slices.ContainsFunc(in, g.IsIota) {
		return nil, Refusal("only a generic can read a position")
	}
	return op.Infer(g, in)
}

// Place returns the term for a node that was prepared, as [Graph.Make] does.
func (g *Graph) Place(n Node) Term {
	if n.Head == nil {
		return Refused
	}
	in := n.In
	if apply, ok := n.Op.(Apply); ok {
		if d := apply.data(n.Type, lists.Map(in, g.Data)); d != nil {
			return g.Constant(d)
		}
		if err := apply.unfolded(); err != nil {
			return g.refuse(err)
		}
	}
	if g.OnMake != nil {
		g.OnMake(n)
	}
	if !slices.ContainsFunc(in, func(t Term) bool { return t < 0 }) {
		if class, ok := g.E.Lookup(n.ID, classIDs(in)...); ok {
			return Term(class)
		}
	}
	if g.options.CanSpell != nil && !g.options.CanSpell(n) {
		return g.refuse(Refusal("the op has no such form in the function's dialects"))
	}
	for i, d := range g.drafts {
		if d.Head == n.Head && slices.EqualFunc(d.In, in, func(a, b Term) bool { return g.Find(a) == g.Find(b) }) {
			return ^Term(i)
		}
	}
	g.drafts = append(g.drafts, draft{n, analysis{g}.Make(n.ID, lists.Map(in, g.fact)), Refused})
	return ^Term(len(g.drafts) - 1)
}

func classIDs(in []Term) []egraph.ID {
	return lists.Map(in, func(t Term) egraph.ID { return egraph.ID(t) })
}

func (g *Graph) refuse(err error) Term {
	g.refusal = err
	return Refused
}

// Refusal says why the last node was refused.
func (g *Graph) Refusal() error { return g.refusal }

// Head returns the head of an op with a type and a number of operands.
func (g *Graph) Head(op Op, typ *Type, arity int) *Head {
	var parameters []Value
	key := headKey{sig: byGoType[reflect.TypeOf(op)], typ: typ, arity: arity}
	if d, ok := op.(Declared); ok {
		key.sig, parameters = d.Sig, d.Args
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
		head = &Head{g.E.NewHead(key.sig.Op, arity), op, key.sig, typ, parameters, !Value{List: parameters}.Static()}
		g.heads = append(g.heads, head)
		g.headOf[key] = head
	}
	return head
}

// Commit adds a draft, and the drafts below it, to the e-graph.
func (g *Graph) Commit(t Term) Term {
	if t >= 0 {
		g.noteOrigin(g.Find(t))
		return t
	}
	if d := g.drafts[^t]; d.class == Refused {
		g.committed(t, Term(g.E.Add(d.ID, classIDs(lists.Map(d.In, g.Commit))...)))
	}
	return g.drafts[^t].class
}

// Equate commits t to a class of the same MLIR type, and reports whether that is news.
func (g *Graph) Equate(class, t Term) bool {
	if t >= 0 || g.drafts[^t].class != Refused {
		return g.E.Union(egraph.ID(class), egraph.ID(g.Commit(t)))
	}
	d := g.drafts[^t]
	changed := g.E.AddTo(egraph.ID(class), d.ID, classIDs(lists.Map(d.In, g.Commit))...)
	g.committed(t, class)
	return changed
}

func (g *Graph) committed(t, class Term) {
	g.drafts[^t].class = class
	if g.noteOrigin(class); g.use != 0 {
		g.facts.Join(egraph.ID(class), fact{flags: g.use})
	}
	if splat, ok := g.drafts[^t].Op.(Splat); ok && g.options.SplatsAreFills {
		if fill := g.Make(Fill{splat.Type.Shape}, g.Make(g.Scalar(splat.Type.Elem(), splat.Bits))); fill != Refused {
			reason := g.E.Because(Viewed)
			g.Equate(g.Restate(g.Draft(t)), fill)
			g.E.Because(reason)
		}
	}
}

// Viewed is the reason why the several views of one op are equal.
const Viewed egraph.Reason = 0

// Root returns the top node of a term, in an e-graph that records.
func (g *Graph) Root(t Term) Node {
	head, in := g.E.Term(egraph.ID(t))
	return Node{g.heads[head], lists.Convert[Term](in)}
}

// Restate returns the class of a node that the e-graph has or, if that records, a new term for it.
func (g *Graph) Restate(n Node) Term { return Term(g.E.Add(n.ID, classIDs(n.In)...)) }

// Discard forgets all drafts.
func (g *Graph) Discard() { g.drafts = g.drafts[:0] }

// Differ reports whether two shapes are known not to be the same.
func (g *Graph) Differ(a, b []index.Expr) bool {
	return !slices.EqualFunc(a, b, func(m, n index.Expr) bool { return g.Sizes.Equal(m, n) != index.False })
}

// Negative reports whether a size is invalid, or known to be below 0.
func (g *Graph) Negative(sizes ...index.Expr) bool {
	return slices.ContainsFunc(sizes, func(n index.Expr) bool {
		return !n.Valid() || g.Sizes.AtMost(index.Expr{}, n) == index.False
	})
}

// HasRank reports whether t is a tensor with as many axes as each list has entries.
func (g *Graph) HasRank(t Term, lengths ...int) bool {
	return g.Type(t).IsTensor() && !slices.ContainsFunc(lengths, func(n int) bool { return n != len(g.Shape(t)) })
}
