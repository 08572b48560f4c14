package explain

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// A vertex is an op of a program on its way to the output.
type vertex struct {
	// id is the vertex's own term, and proved the term of its node by which a proof last came to it.
	id, proved algebra.Term
	// head and in are the op as rules see it.
	head *algebra.Head
	in   []*vertex
	// part is set for an op that is spelled as the input has it.
	part *lower.Part
	// needs are the operands as spelled, and the values that sizes and bodies mention.
	needs []*vertex
	// replacement, if set, is what all users now use instead.
	replacement *vertex

	origin *mlir.Op
	names  []string // of its result, and then of the ops that help to spell it

	// Marking sets these. The nearest change was so many operands down.
	live          bool
	cost          float64
	savings       []float64 // by fusing with each of needs
	visit, change int
	// saved is the saving that pricing took.
	saved float64
}

func (v *vertex) current() *vertex {
	for v.replacement != nil {
		v = v.replacement
	}
	return v
}

func (v *vertex) isAnswered() bool { return v.part != nil && v.part.Answered }

func (v *vertex) isLeaf() bool { return v.spelled().IsLeaf() }

func (v *vertex) term() algebra.Term { return v.current().id }

// spelled returns the node of a vertex as raising and the cost model take it.
func (v *vertex) spelled() algebra.Node {
	if v.part != nil {
		return algebra.Node{Head: v.part.Head, In: lists.Map(v.needs, (*vertex).term)}
	}
	return algebra.Node{Head: v.head, In: lists.Map(v.in, (*vertex).term)}
}

// A program is a block as a DAG of terms. Unlike a choice from an e-graph, it
// may compute a class in several ways at once.
type program struct {
	*lower.Block
	pricer optimize.Pricer
	// parts are the ops of the input.
	parts, roots []*vertex
	// live lists what the roots need, operands first, as last marked.
	live    []*vertex
	byTerm  map[algebra.Term]*vertex
	byClass map[algebra.Term][]*vertex
	walks   int
}

func newProgram(b *lower.Block, before *lower.Output, pricer optimize.Pricer) *program {
	p := &program{Block: b, pricer: pricer, byTerm: map[algebra.Term]*vertex{}, byClass: map[algebra.Term][]*vertex{}}
	for _, part := range b.Separate(func(t algebra.Term) algebra.Term { return p.vertex(t).term() }) {
		kept := part.Op.(lower.Kept)
		v := p.vertex(kept.Term())
		v.part, v.origin, v.needs = &part, kept.MLIR(), lists.Map(part.In, p.vertex)
		p.parts = append(p.parts, v)
	}
	p.roots = lists.Map(b.Roots(before), p.vertex)
	return p
}

// vertex returns the vertex of a term.
func (p *program) vertex(t algebra.Term) *vertex {
	if v := p.byTerm[t]; v != nil {
		return v
	}
	n := p.Root(t)
	v := &vertex{id: t, proved: t, head: n.Head, in: lists.Map(n.In, p.vertex)}
	p.byTerm[t], p.byClass[p.class(v)] = v, append(p.byClass[p.class(v)], v)
	v.needs = p.needs(v)
	return v
}

// needs returns those of a vertex that is not spelled as in the input.
func (p *program) needs(v *vertex) []*vertex {
	n := algebra.Node{Head: v.head, In: lists.Map(v.in, func(w *vertex) algebra.Term { return w.id })}
	return lists.Map(slices.Concat(p.Operands(n, v.id), p.Mentions(v.head)), p.vertex)
}

func (p *program) class(v *vertex) algebra.Term { return p.Graph.Find(v.id) }

// with returns a new vertex for the node of a term, on other operands.
func (p *program) with(t algebra.Term, in []*vertex) *vertex {
	v := p.vertex(p.Restate(algebra.Node{Head: p.Root(t).Head, In: lists.Map(in, (*vertex).term)}))
	v.proved = t
	return v
}

// choice is the program as raising takes it.
func (p *program) choice(t algebra.Term) algebra.Node {
	if v := p.vertex(t); v.live {
		return v.spelled()
	}
	return algebra.Node{}
}

// same reports whether two vertices have one view. The inner nodes of a view are not live.
func (p *program) same(a, b *vertex) bool {
	return a.head == b.head && p.class(a) == p.class(b) && slices.EqualFunc(a.in, b.in, func(x, y *vertex) bool {
		x, y = x.current(), y.current()
		return x == y || (!x.live || !y.live) && p.same(x, y)
	})
}

// reaches reports whether a vertex needs another, as it is spelled or viewed.
func (p *program) reaches(from, to *vertex) bool {
	p.walks++
	var walk func(v *vertex) bool
	walk = func(v *vertex) bool {
		if v = v.current(); v == to || v.visit == p.walks {
			return v == to
		}
		v.visit = p.walks
		return slices.ContainsFunc(v.needs, walk) || slices.ContainsFunc(v.in, walk)
	}
	return walk(from)
}

// equalBelow returns a vertex that v is computed from and that is of its class, or nil.
func (p *program) equalBelow(v *vertex) *vertex {
	p.walks++
	var walk func(operands []*vertex) *vertex
	walk = func(operands []*vertex) *vertex {
		for _, w := range operands {
			if w = w.current(); w.visit == p.walks {
				continue
			}
			if w.visit = p.walks; p.class(w) == p.class(v) {
				return w
			}
			if found := walk(w.in); found != nil {
				return found
			}
		}
		return nil
	}
	return walk(v.in)
}

// without returns a vertex that is like v, but has a copy of old wherever v has that as an operand.
func (p *program) without(v, old *vertex, copies map[*vertex]*vertex) *vertex {
	if v = v.current(); copies[v] == nil {
		if copies[v] = v; p.reaches(v, old) {
			copies[v] = p.with(v.proved, lists.Map(v.in, func(w *vertex) *vertex { return p.without(w, old, copies) }))
		}
	}
	return copies[v]
}

func (p *program) canSpell(v *vertex) bool {
	return v.part != nil || p.CanSpell(v.spelled(), p.class(v))
}

// costReach is how many operands down the cost model looks.
const costReach = 3

// markLive finds what some roots need, and prices it. It returns the ops that came and those that went.
func (p *program) markLive(roots []*vertex) (came, went []*vertex) {
	before := p.live
	p.live, p.walks = make([]*vertex, 0, len(before)), p.walks+1
	var walk func(v *vertex)
	walk = func(v *vertex) {
		if v.visit == p.walks {
			return
		}
		v.visit, v.change = p.walks, costReach+1
		for i, w := range v.needs {
			if w.replacement != nil {
				v.needs[i], v.change = w.current(), 0
			}
			walk(v.needs[i])
			v.change = min(v.change, v.needs[i].change+1)
		}
		if !v.live {
			v.live, v.change, came = true, 0, append(came, v)
		}
		if v.change <= costReach && p.canSpell(v) {
			p.price(v)
		}
		p.live = append(p.live, v)
	}
	for _, root := range roots {
		walk(root.current())
	}
	for _, v := range before {
		if v.visit != p.walks {
			v.live, went = false, append(went, v)
		}
	}
	return came, went
}

// price notes what a vertex costs by itself, and what it would save by fusing.
func (p *program) price(v *vertex) {
	n := v.spelled()
	v.cost = p.pricer.Node(n, p.class(v), p.choice).Cost
	if !p.pricer.Fuses() {
		return
	}
	v.savings = lists.Map(v.needs, func(w *vertex) float64 {
		if !p.canSpell(w) || !slices.Contains(n.In, w.id) {
			return 0
		}
		return p.pricer.Saving(w.id, v.id, p.choice)
	})
}

// cost adds up the prices of the last marking, and pairs ops as [optimize.Pricer.Program] does.
func (p *program) cost() (sum float64) {
	var users map[algebra.Term]int
	if p.pricer.Fuses() {
		users = p.users()
	}
	for _, v := range p.live {
		v.saved = 0
		for i, saving := range v.savings {
			if w := v.needs[i]; saving > v.saved && w.saved == 0 && users[p.class(w)] == 1 {
				v.saved = saving
			}
		}
		sum += v.cost - v.saved
	}
	return sum
}

// users counts by class, as a back end shares equal ops before it fuses.
func (p *program) users() map[algebra.Term]int {
	users := make(map[algebra.Term]int, len(p.live))
	for _, v := range p.live {
		for i, w := range v.needs {
			if class := p.class(w); !slices.ContainsFunc(v.needs[:i], func(x *vertex) bool { return p.class(x) == class }) {
				users[class]++
			}
		}
	}
	for _, root := range p.roots {
		users[p.class(root)]++
	}
	return users
}
