package explain

import (
	"errors"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A vertex is an op of a program on its way to the output. It never changes:
// a rewrite makes another, and leaves that as its heir, whom all users then mean.
type vertex struct {
	// node and in are the op as rules see it.
	node *enode
	in   []*vertex
	// part is set for an op that is spelled as the input has it.
	part *lower.Part
	heir *vertex
	// interned is for [planner.intern].
	interned bool

	// A sketch, whose id is 0, has none of the following.
	id   int
	twin algebra.Term
	// needs are the operands as spelled, and the values that sizes and bodies mention.
	needs  []*vertex
	origin *mlir.Op
	names  []string // of its result, and then of the ops that help to spell it

	live bool
	cost float64
	// visit tells whether a walk has been here, and calm how many operands down the last change was.
	visit, calm int
}

func sketch(n *enode, in []*vertex) *vertex { return &vertex{node: n, in: in} }

func (v *vertex) current() *vertex {
	for v.heir != nil {
		v = v.heir
	}
	return v
}

func (v *vertex) operand(i int) *vertex { return v.in[i].current() }

func (v *vertex) isLeaf() bool {
	_, leaf := v.node.Op.(algebra.Leaf)
	return leaf && v.part == nil
}

// spelled returns the node of a vertex as raising and the cost model take it.
func (v *vertex) spelled() algebra.Node {
	n := v.node.Node
	if v.part != nil {
		n = v.part.Node
	}
	return algebra.Node{Head: n.Head, In: each(v.needs[:len(n.In)], func(w *vertex) algebra.Term { return w.current().twin })}
}

// A program is a block as a DAG of vertices. Unlike a choice from an
// e-graph, it may compute a class in several ways at once.
type program struct {
	*proofs
	price func(algebra.Node, algebra.Term, lower.Choice) float64
	// parts are the ops of the input.
	parts, roots []*vertex
	// live lists what the roots need, operands first, as of the last sweep.
	live   []*vertex
	byTwin map[algebra.Term]*vertex
	// lowered has a vertex for each class that there was before saturation.
	lowered map[algebra.Term]*vertex
	count   int
	walks   int
}

func newProgram(b block, l *log, out *lower.Output) *program {
	p := &program{proofs: newProofs(b.Block, l), byTwin: map[algebra.Term]*vertex{}}
	p.price = func(n algebra.Node, class algebra.Term, producer lower.Choice) float64 {
		return b.chooser.Pricers[0].Node(n, class, producer).Cost
	}
	parts := p.Separate()

	// The view of a class that lowering made is its leaf, or else its first node.
	views, byClass := map[algebra.Term]algebra.Node{}, map[algebra.Term]*vertex{}
	for _, n := range l.lowered {
		if _, leaf := n.Op.(algebra.Leaf); leaf || views[n.class].Head == nil {
			views[n.class] = n.Node
		}
	}
	inputs := map[*vertex]algebra.Node{}
	enter := func(class, twin algebra.Term, part *lower.Part) *vertex {
		v := p.enter(&vertex{node: p.node(views[class]), part: part}, twin)
		if inputs[v] = views[class]; byClass[class] == nil {
			byClass[class] = v
		}
		return v
	}
	for _, n := range l.lowered {
		if _, leaf := n.Op.(algebra.Leaf); leaf {
			enter(n.class, p.Find(n.class), nil)
		}
	}
	for i, part := range parts {
		v := enter(l.classes[part.Class], part.Twin, &parts[i])
		v.origin, p.parts = part.Source, append(p.parts, v)
	}
	for _, n := range l.lowered {
		if byClass[n.class] == nil { // inside a view of several nodes
			enter(n.class, p.Twin(n.Op, p.Find(n.class)), nil)
		}
	}
	for v, view := range inputs {
		v.in = each(view.In, func(t algebra.Term) *vertex { return byClass[t] })
	}
	for v := range inputs {
		p.connect(v)
	}
	p.roots, p.lowered = each(p.Roots(out), p.at), byClass
	p.aim(b)
	return p
}

// aim tells the classes what the output has for them.
func (p *program) aim(b block) {
	kept := map[algebra.Op]*vertex{}
	for _, v := range p.parts {
		kept[v.part.Op] = v
	}
	for id, i := range b.Selection {
		if i < 0 {
			continue
		}
		class, item := p.classes[algebra.Term(id)], b.chooser.Items[i]
		if _, ok := item.Op.(lower.Kept); ok {
			class.kept = kept[item.Op]
			class.goal = class.kept.node
		} else {
			class.goal = p.node(item.Node)
		}
	}
}

func (p *program) enter(v *vertex, twin algebra.Term) *vertex {
	p.count++
	v.id, v.twin, v.node.vertices = p.count, twin, append(v.node.vertices, v)
	if p.at(twin) == nil {
		p.byTwin[p.Find(twin)] = v
	}
	return v
}

func (p *program) connect(v *vertex) {
	if v.part != nil {
		v.needs = each(v.part.In, p.at)
	} else {
		v.needs = slices.Concat(v.in, each(p.Mentions(v.node.Head), p.at))
	}
}

func (p *program) at(twin algebra.Term) *vertex { return p.byTwin[p.Find(twin)] }

// choice is the program as raising takes it.
func (p *program) choice(twin algebra.Term) algebra.Node {
	if v := p.at(twin); v != nil && v.live {
		return v.spelled()
	}
	return algebra.Node{}
}

// add makes a sketch part of the program. What the program has already is shared.
func (p *program) add(v *vertex) *vertex {
	if v.id != 0 {
		return v.current()
	}
	v = sketch(v.node, each(v.in, p.add))
	if twin := p.duplicate(v); twin != nil {
		return twin
	}
	return p.addApart(v)
}

// addApart adds a sketch over vertices of the program, and shares nothing.
func (p *program) addApart(v *vertex) *vertex {
	p.connect(p.enter(v, p.Twin(v.node.Op, v.node.class)))
	return v
}

// duplicate returns the best other vertex that is the same op on the same
// operands, or nil. An answered size query will not do: it may come too late.
func (p *program) duplicate(v *vertex) (best *vertex) {
	v.node.vertices = slices.DeleteFunc(v.node.vertices, func(w *vertex) bool { return w.heir != nil })
	for _, w := range v.node.vertices {
		if w != v && (w.live && !w.isAnswered() || w.part == nil || p.isFinal(w)) && same(v, w) && (best == nil || p.prefers(w, best)) {
			best = w
		}
	}
	return best
}

// same reports whether two vertices have one view. The inner nodes of a view are not live.
func same(a, b *vertex) bool {
	for i := 0; a != b && a.node == b.node && i < len(a.in); i++ {
		if x, y := a.operand(i), b.operand(i); x != y && (x.live && y.live || !same(x, y)) {
			return false
		}
	}
	return a.node == b.node
}

// isFinal reports whether a vertex is what the output has for its class, operands aside.
func (p *program) isFinal(v *vertex) bool {
	class := p.classes[v.node.class]
	if class.kept != nil {
		return v == class.kept
	}
	_, isResult := v.node.Op.(algebra.Result)
	return v.node == class.goal && (v.part == nil || isResult && v.part.Head == v.node.Head)
}

// prefers says which of two equal vertices is to stay.
func (p *program) prefers(a, b *vertex) bool {
	switch {
	case p.isFinal(a) != p.isFinal(b):
		return p.isFinal(a)
	case a.live != b.live:
		return a.live
	}
	return a.id < b.id
}

// replace makes all users of a vertex use another, which must not need it.
func (p *program) replace(old, heir *vertex) {
	old.heir = heir
	p.E.Union(classID(old.twin), classID(heir.twin))
	p.byTwin[p.Find(heir.twin)] = heir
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
		return slices.ContainsFunc(v.needs, walk) || v.part != nil && slices.ContainsFunc(v.in, walk)
	}
	return walk(from)
}

// without returns a vertex that is like v, but has a copy of old where v needs that.
func (p *program) without(v, old *vertex, copies map[*vertex]*vertex) *vertex {
	if v = v.current(); copies[v] == nil {
		if copies[v] = v; p.reaches(v, old) {
			copies[v] = p.addApart(sketch(v.node, each(v.in, func(w *vertex) *vertex { return p.without(w, old, copies) })))
		}
	}
	return copies[v]
}

var errCycle = errors.New("a step of the proof makes a value depend on itself")

// costReach is how many operands down the cost model looks.
const costReach = 3

// sweep finds what the roots need, and prices it. It returns the ops that came and those that went.
func (p *program) sweep(roots []*vertex) (came, went []*vertex, err error) {
	p.walks += 2
	entered, left, before := p.walks-1, p.walks, p.live
	p.live = make([]*vertex, 0, len(before)+8)
	var walk func(v *vertex)
	walk = func(v *vertex) {
		if v.visit >= entered {
			if v.visit == entered {
				err = errCycle
			}
			return
		}
		v.visit, v.calm = entered, costReach+1
		for i, w := range v.needs {
			if w.heir != nil {
				v.needs[i], v.calm = w.current(), 0
			}
			walk(v.needs[i])
			v.calm = min(v.calm, v.needs[i].calm+1)
		}
		if !v.live {
			v.live, v.calm, came = true, 0, append(came, v)
		}
		if v.calm <= costReach && err == nil {
			v.cost = p.price(v.spelled(), v.node.class, p.choice)
		}
		v.visit, p.live = left, append(p.live, v)
	}
	for _, root := range roots {
		walk(root.current())
	}
	for _, v := range before {
		if v.visit != left {
			v.live, went = false, append(went, v)
		}
	}
	return came, went, err
}

func (p *program) cost() (sum float64) {
	for _, v := range p.live {
		sum += v.cost
	}
	return sum
}
