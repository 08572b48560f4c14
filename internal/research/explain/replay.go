package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
)

// A change is a step within one block.
type change struct {
	name       string
	move       *move // nil if it is no rule's
	at         *mlir.Op
	came, went []*vertex
	// replaced are the vertices whose users now use another.
	replaced []*vertex
}

// A replay rewrites a program until it is the output.
type replay struct {
	*program
	ctx    context.Context
	report func(change) error
	// pending is what the next step will report.
	pending change
	err     error
}

// A place is a use of a vertex by its parent. Without a parent, it is all its uses.
type place struct {
	parent *place
	vertex *vertex
	// private keeps a rewrite from the vertex's other users.
	private bool
}

func (at *place) get() *vertex { return at.vertex.current() }

func classID(t algebra.Term) egraph.ID { return egraph.ID(t) }

// maxPasses bounds the passes over a program. One is nearly always enough.
const maxPasses = 8

var errUnfinished = errors.New("the proof does not reach the output")

// run replays the proof. order lists the classes of the output, users first.
func (r *replay) run(order []algebra.Term) error {
	if _, _, err := r.sweep(slices.Concat(r.parts, r.roots)); err != nil {
		return err
	}
	r.step(rulelang.DCE, nil)
	r.share()
	for pass := 0; r.err == nil && !r.isOutput(); pass++ {
		if pass == maxPasses {
			return errUnfinished
		}
		r.pass(order)
	}
	return r.err
}

func (r *replay) isOutput() bool {
	seen := make(map[*enode]bool, len(r.live))
	for _, v := range r.live {
		if !r.isFinal(v) || seen[v.node] {
			return false
		}
		seen[v.node] = true
	}
	return true
}

// step reports what has happened since the last one, if anything has.
func (r *replay) step(name string, m *move) {
	c := r.pending
	if r.pending = (change{}); r.err != nil {
		return
	}
	c.name, c.move = name, m
	if c.came, c.went, r.err = r.sweep(r.roots); r.err != nil {
		return
	}
	if slices.ContainsFunc(c.came, isOp) || slices.ContainsFunc(c.went, isOp) {
		r.err = errors.Join(r.report(c), r.ctx.Err())
	}
}

// substitute replaces a vertex for all its users.
func (r *replay) substitute(old, heir *vertex) {
	r.replace(old, heir)
	r.pending.replaced = append(r.pending.replaced, old)
	if r.pending.at == nil {
		r.pending.at = old.origin
	}
}

// share answers the size queries that other values answer, and merges equal ops, all that it can at once.
func (r *replay) share() {
	for _, name := range []string{rulelang.CSE, rulelang.Reify} {
		for _, v := range r.live {
			if v.heir != nil || v.calm > 1 && name == rulelang.CSE || v.isAnswered() != (name == rulelang.Reify) {
				continue
			}
			w := r.duplicate(v)
			if w == nil {
				continue
			}
			if r.prefers(v, w) && !v.isAnswered() || r.isFinal(v) && !r.isFinal(w) {
				v, w = w, v
			}
			if v.live && !r.reaches(w, v) {
				r.substitute(v, w)
			}
		}
		if len(r.pending.replaced) > 0 {
			if r.step(name, nil); r.err == nil {
				r.share()
			}
			return
		}
	}
}

func (v *vertex) isAnswered() bool { return v.part != nil && v.part.Answered }

// pass takes each class to its goal, after all its users. So a value is
// rewritten only when it is known that the output needs it.
func (r *replay) pass(order []algebra.Term) {
	wanted := map[algebra.Term][]*vertex{}
	want := func(v *vertex) { wanted[v.node.class] = append(wanted[v.node.class], v) }
	for _, v := range r.roots {
		want(v)
	}
	done := map[*vertex]bool{}
	for _, class := range order {
		for _, v := range wanted[class] {
			if !done[v.current()] && r.err == nil {
				r.finish(v.current(), want)
				done[v.current()] = true
			}
		}
	}
	// What is left are ops that became equal to one that the output keeps in more than their operands.
	for _, class := range slices.Backward(order) {
		for _, v := range wanted[class] {
			if kept := r.classes[class].kept; kept != nil && v.current().live && v.current() != kept && !r.reaches(kept, v.current()) {
				r.substitute(v.current(), kept)
				r.step(rulelang.CSE, nil)
				r.share()
			}
		}
	}
}

// finish gives a vertex the node that the output has, and tells want what must be finished next.
func (r *replay) finish(v *vertex, want func(*vertex)) {
	class, at := r.classes[v.node.class], &place{vertex: v}
	goal := r.shallow(class.goal.Node)
	if class.kept != nil {
		goal = viewOf(class.kept, class.kept.part)
	}
	if v != class.kept && !r.achieve(at, goal, nil) {
		r.step(View, nil)
		r.rewrite(at, r.add(r.instance(at.get(), &move{from: &shape{name: v.node.class}, to: goal})))
		r.step(Unexplained, nil)
	}
	name := View
	if v.isAnswered() {
		name = rulelang.Reify
	}
	if v = at.get(); class.kept == nil && v.node == class.goal && !r.isFinal(v) {
		r.rewrite(at, r.addApart(sketch(v.node, each(v.in, (*vertex).current))))
	}
	if len(r.pending.replaced) > 0 {
		r.step(name, nil)
		r.share()
	}
	if v = at.get(); class.kept != nil && v != class.kept && fits(v, goal) {
		variables(v, goal, want)
		return
	}
	for _, w := range v.needs {
		want(w.current())
	}
}

// viewOf returns the view that lowering gave an op, down to its operands.
func viewOf(v *vertex, part *lower.Part) *shape {
	if v.part != part && (v.part != nil || v.isLeaf()) {
		return &shape{name: v.node.class}
	}
	return &shape{v.node.Head, each(v.in, func(w *vertex) *shape { return viewOf(w, part) }), v.node.class, v.node}
}

func variables(v *vertex, s *shape, visit func(*vertex)) {
	if s.node == nil {
		visit(v)
	}
	for i, operand := range s.in {
		variables(v.operand(i), operand, visit)
	}
}

// attempts bounds how often a plan is made anew because sharing has changed the program under it.
const attempts = 4

// achieve brings a place into a shape, by the planned routes where they still apply.
func (r *replay) achieve(at *place, s *shape, planned premises) bool {
	for attempt := 0; !fits(at.get(), s); attempt++ {
		if attempt == attempts || r.err != nil {
			return false
		}
		if at.get().node != s.node {
			route := planned[s]
			if route == nil || route.start != at.get().node || attempt > 0 {
				route = r.plan(at.get(), s)
			}
			if route == nil {
				return false
			}
			for _, l := range route.legs {
				if at.get().node == s.node || !r.apply(at, l) {
					break
				}
			}
		}
		for i := 0; i < len(s.in) && at.get().node == s.node; i++ {
			r.achieve(&place{at, at.get().operand(i), at.private || attempt > 0}, s.in[i], planned)
		}
	}
	return true
}

func (r *replay) apply(at *place, l leg) bool {
	if l.from.node != nil && l.from.node != at.get().node {
		return false
	}
	l.busy = true
	ready := r.achieve(at, l.from, l.premises)
	if l.busy = false; !ready || !r.rewrite(at, r.add(r.instance(at.get(), l.move))) {
		return false
	}
	if l.rule != nil { // a view is part of the step that needs it
		r.step(l.rule.Name, l.move)
		r.share()
	}
	return true
}

// rewrite puts an equal vertex in a place. All users get it, so that a shared
// value is rewritten once, unless that would take them further from the output.
func (r *replay) rewrite(at *place, heir *vertex) bool {
	old := at.get()
	if r.pending.at == nil {
		r.pending.at = old.origin
	}
	class := r.classes[old.node.class]
	switch {
	case heir == old:
		return true
	case at.parent != nil && (at.private || !old.live || old.isLeaf() || old.node == class.goal || r.remaining(heir.node) > r.remaining(old.node)):
		parent := at.parent.get()
		in := each(parent.in, (*vertex).current)
		for i := range in {
			if in[i] == old {
				in[i] = heir
			}
		}
		at.vertex = heir
		return r.rewrite(at.parent, r.add(sketch(parent.node, in)))
	case old == class.kept:
		return false
	}
	if r.reaches(heir, old) {
		if heir = r.without(heir, old, map[*vertex]*vertex{}); r.reaches(heir, old) { // through a size
			return false
		}
	}
	r.substitute(old, heir)
	return true
}
