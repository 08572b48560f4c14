package explain

import (
	"errors"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// A change is a step within one block.
type change struct {
	name       string
	rule       *rulelang.Rule // or nil
	backward   bool
	at         *mlir.Op
	came, went []*vertex
	// replaced are the vertices whose users now use another.
	replaced []*vertex
}

// include adds what came and went afterwards.
func (c *change) include(came, went []*vertex) {
	except := func(all, others []*vertex) []*vertex {
		return lists.Filter(all, func(v *vertex) bool { return !slices.Contains(others, v) })
	}
	c.came, c.went = append(except(c.came, went), except(came, c.went)...), append(except(c.went, came), except(went, c.came)...)
}

// A replay rewrites a program along the e-graph's proofs, until it is the output.
type replay struct {
	*program
	config *optimize.Config
	report func(change) error
	// goals has a term for each class of the output, whose root is the node that the output has.
	// If the output keeps an op of the input, that is the op's term.
	goals map[algebra.Term]algebra.Term
	// matched are the vertices that a rule waits to be applied to.
	matched []*vertex
	// pending is what the next step will report.
	pending change
	// budget bounds the steps that are left, so that a mistake here is an error and no endless loop.
	budget int
	err    error
}

// A place is a use of a vertex by its parent. Without a parent, it is all its uses.
type place struct {
	parent *place
	vertex *vertex
}

func (at *place) get() *vertex { return at.vertex.current() }

var errUnfinished = errors.New("the proof does not reach the output")

// run takes each class of the output to its goal, after all its users. So a
// value is rewritten only when it is known that the output needs it.
func (r *replay) run(usersFirst []algebra.Term) error {
	r.markLive(slices.Concat(r.parts, r.roots))
	r.step(rulelang.DCE)
	r.share()
	wanted := map[algebra.Term][]*vertex{}
	want := func(vertices []*vertex) {
		for _, v := range vertices {
			if class := r.class(v); !slices.Contains(wanted[class], v.current()) {
				wanted[class] = append(wanted[class], v.current())
			}
		}
	}
	want(r.roots)
	for _, class := range usersFirst {
		for _, v := range wanted[class] {
			want(r.finish(&place{vertex: v}, r.vertex(r.goals[class])))
		}
	}
	// What is left are ops that equal one that the output keeps, but for what their view leaves out.
	for _, class := range slices.Backward(usersFirst) {
		for _, v := range wanted[class] {
			if kept := r.vertex(r.goals[class]); kept.part != nil && v.current() != kept {
				r.replace(v.current(), kept)
				r.step(rulelang.CSE)
				r.share()
			}
		}
	}
	if r.err == nil && !lists.All(r.live, r.isFinal) {
		return errUnfinished
	}
	return r.err
}

// isFinal reports whether a vertex is what the output has for its class, operands aside.
func (r *replay) isFinal(v *vertex) bool {
	goal, ok := r.goals[r.class(v)]
	return ok && (v.id == goal || v.part == nil && r.vertex(goal).part == nil && r.hasRoot(v, goal))
}

// hasRoot reports whether a vertex has the node that is the root of a term.
func (r *replay) hasRoot(v *vertex, t algebra.Term) bool {
	n := r.Root(t)
	return v.head == n.Head && slices.EqualFunc(v.in, n.In, func(w *vertex, t algebra.Term) bool { return r.class(w) == r.Graph.Find(t) })
}

// finish gives a vertex the node of its goal, and returns what must be finished next.
func (r *replay) finish(at *place, goal *vertex) (next []*vertex) {
	name := View
	if at.get().isAnswered() {
		name = rulelang.Reify
	}
	if at.get() != goal {
		next = r.match(at, goal.id, func(t algebra.Term) bool {
			return t == goal.id || goal.part != nil && r.vertex(t).part == nil && isOp(r.vertex(t))
		})
		r.matched = nil
	}
	if v := at.get(); v.part != nil && goal.part == nil {
		r.replace(v, r.with(v.proved, lists.Map(v.in, r.spelledOnce)))
	}
	if len(r.pending.replaced) > 0 {
		r.step(name)
		r.share()
	}
	if goal.part != nil {
		return append(next, goal.needs...)
	}
	return at.get().needs
}

// match rewrites a place until it fits a term, as far down as that is a pattern.
// It returns the vertices for the term's subterms, operands first.
func (r *replay) match(at *place, t algebra.Term, isPattern func(algebra.Term) bool) (vertices []*vertex) {
	if !isPattern(t) {
		return []*vertex{at.get()}
	}
	for r.err == nil {
		if !r.hasRoot(at.get(), t) {
			r.apply(at, r.nextStep(at.get(), t))
		} else if step, ok := r.detour(at, t, isPattern); ok {
			r.apply(at, step)
		} else {
			break
		}
	}
	for i, operand := range r.Root(t).In {
		if r.err == nil {
			vertices = append(vertices, r.match(&place{at, at.get().in[i]}, operand, isPattern)...)
		}
	}
	r.matched = append(r.matched, at.get())
	return append(vertices, at.get())
}

// nextStep returns the step by which the proof from a vertex to a term leaves the vertex's node for good.
// So it is no congruence: operands are rewritten only when a rule or the output needs them to be.
func (r *replay) nextStep(v *vertex, to algebra.Term) egraph.Step {
	steps, _ := r.E.Explain(egraph.ID(v.proved), egraph.ID(to))
	for _, step := range slices.Backward(steps) {
		if r.hasRoot(v, algebra.Term(step.From)) {
			return step
		}
	}
	return egraph.Step{}
}

// detour returns a step away from a node that fits a term already, if the term has a value that is being rewritten above it in another form.
// So it is with transpose(transpose(x)), once x has absorbed both: the proof comes back to the node with the new x.
func (r *replay) detour(at *place, t algebra.Term, isPattern func(algebra.Term) bool) (egraph.Step, bool) {
	var differs func(v *vertex, t algebra.Term) bool
	differs = func(v *vertex, t algebra.Term) bool {
		if !r.hasRoot(v, t) {
			return !isPattern(t) && r.isAbove(at, r.class(v))
		}
		for i, operand := range r.Root(t).In {
			if isPattern(t) && differs(v.in[i].current(), operand) {
				return true
			}
		}
		return false
	}
	if differs(at.get(), t) {
		steps, _ := r.E.Explain(egraph.ID(at.get().proved), egraph.ID(t))
		if i := slices.IndexFunc(steps, func(s egraph.Step) bool { return s.Reason != egraph.Congruence }); i >= 0 {
			return steps[i], true
		}
	}
	return egraph.Step{}, false
}

// isAbove reports whether a place, or one that it is an operand of, has a value of some class.
func (r *replay) isAbove(at *place, class algebra.Term) bool {
	return at != nil && (r.class(at.get()) == class || r.isAbove(at.parent, class))
}

// apply takes a step of a proof at a place, once the operands fit it.
func (r *replay) apply(at *place, step egraph.Step) {
	if r.budget--; r.budget < 0 {
		r.err = errUnfinished
	}
	rule, to := r.config.RuleOf(step.Reason), algebra.Term(step.To)
	isPattern := func(t algebra.Term) bool { return t >= algebra.Term(step.Fresh) }
	var bound []*vertex
	if rule == nil { // another view of an op, which is over the values of the input
		isPattern = func(t algebra.Term) bool { return t == to }
	} else {
		outer := len(r.matched)
		bound = r.match(at, algebra.Term(step.From), isPattern)
		r.matched = r.matched[:outer]
		// A builtin may name a value below the pattern. If that equals the root, it is not the root.
		if root := len(bound) - 1; isPattern(algebra.Term(step.From)) && r.err == nil {
			if below := r.equalBelow(bound[root]); below != nil {
				bound[root] = below
			} else if !isPattern(to) {
				bound = bound[:root]
			}
		}
	}
	goal, needed := r.goals[r.class(at.get())]
	if r.err == nil {
		r.rewrite(at, r.instance(to, isPattern, bound), !needed || r.nextStep(at.get(), goal) == step)
	}
	if rule != nil { // a view is part of the step that needs it
		r.pending.rule, r.pending.backward = rule, step.Backward
		r.step(rule.Name)
		r.share()
	}
}

// instance returns the vertex for a side of a step, given those that the other side matched.
func (r *replay) instance(t algebra.Term, isPattern func(algebra.Term) bool, bound []*vertex) *vertex {
	if isPattern(t) {
		return r.add(t, lists.Map(r.Root(t).In, func(t algebra.Term) *vertex { return r.instance(t, isPattern, bound) }))
	}
	v := r.vertex(t)
	if i := slices.IndexFunc(bound, func(w *vertex) bool { return r.class(w) == r.class(v) }); i >= 0 {
		v = bound[i]
	}
	return r.spelledOnce(v)
}

// spelledOnce returns a vertex or, if that is only inside a view, what the program has for it elsewhere.
func (r *replay) spelledOnce(v *vertex) *vertex {
	if v = v.current(); !v.live && v.part == nil {
		return r.add(v.proved, v.in)
	}
	return v
}

// add is like [program.with], but shares what the program has already.
func (r *replay) add(t algebra.Term, in []*vertex) *vertex {
	v := r.duplicate(&vertex{id: t, head: r.Root(t).Head, in: in})
	if v == nil {
		return r.with(t, in)
	}
	if v.proved = t; !v.live && v.part == nil { // its own operands may be copies that the program lacks
		copy(v.in, in)
		v.needs = r.needs(v)
	}
	return v
}

// rewrite puts an equal vertex in a place. If that is progress for the other
// users too, they all get it, so that a shared value is rewritten once.
func (r *replay) rewrite(at *place, v *vertex, progress bool) {
	old := at.get()
	if r.pending.at == nil {
		r.pending.at = old.origin
	}
	goal, needed := r.goals[r.class(old)]
	isDone := needed && r.hasRoot(old, goal)
	isMatched := slices.ContainsFunc(r.matched, func(m *vertex) bool { return m.current() == old })
	switch {
	case v == old:
	case at.parent == nil || progress && old.live && !old.isLeaf() && !isMatched && !isDone:
		if v = r.without(v, old, map[*vertex]*vertex{}); r.reaches(v, old) { // through a size
			r.err = errUnfinished
			return
		}
		r.replace(old, v)
	default:
		parent := at.parent.get()
		in := lists.Map(parent.in, (*vertex).current)
		for i, w := range in {
			if in[i] = r.spelledOnce(w); w == old {
				in[i] = v
			}
		}
		at.vertex = v
		r.rewrite(at.parent, r.add(parent.proved, in), true)
	}
}

// replace makes all users of a vertex use another, which must not need it.
func (r *replay) replace(old, v *vertex) {
	old.replacement, v.replacement = v, nil
	r.pending.replaced = append(r.pending.replaced, old)
	if r.pending.at == nil {
		r.pending.at = old.origin
	}
}

// step reports what has happened since the last one, if anything has.
func (r *replay) step(name string) {
	c := r.pending
	if r.pending, c.name = (change{}), name; c.rule != nil {
		c.name = c.rule.Name
	}
	c.include(r.markLive(r.roots))
	switch {
	case !slices.ContainsFunc(slices.Concat(c.came, c.went), isOp): // a rule inside a view shows only with the step that respells the op
		r.pending = change{rule: c.rule, backward: c.backward}
	case !lists.All(c.came, r.canSpell): // this program has no text, so the step is part of the next
		r.pending = change{at: c.at, came: c.came, went: c.went}
	case r.err == nil:
		r.err = r.report(c)
	}
}

// share merges equal ops, or else answers the size queries that other values answer, all that it can at once.
func (r *replay) share() {
	for _, name := range []string{rulelang.CSE, rulelang.Reify} {
		for _, v := range r.live {
			if v.replacement != nil || v.change > 1 && name == rulelang.CSE || v.isAnswered() != (name == rulelang.Reify) {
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
				r.replace(v, w)
			}
		}
		if len(r.pending.replaced) > 0 {
			r.step(name)
			r.share()
			return
		}
	}
}

// duplicate returns the best other vertex that is the same op on the same
// operands, or nil. An answered size query will not do: it may come too late.
func (r *replay) duplicate(v *vertex) (best *vertex) {
	for _, w := range r.byClass[r.class(v)] {
		usable := w != v && w.replacement == nil && (w.live && !w.isAnswered() || w.part == nil || r.isFinal(w))
		if usable && r.same(v, w) && (best == nil || r.prefers(w, best)) {
			best = w
		}
	}
	return best
}

// prefers says which of two equal vertices is to stay.
func (r *replay) prefers(a, b *vertex) bool {
	switch {
	case r.isFinal(a) != r.isFinal(b):
		return r.isFinal(a)
	case a.live != b.live:
		return a.live
	}
	return a.id < b.id
}
