package greedy

import (
	"context"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

// The limits of a pass on a block, which count from the size of the input.
const (
	baseSteps     = 256
	stepsPerClass = 8
	workPerStep   = 5000 // in steps of the evaluator
)

// A step replaces one term by another.
type step struct {
	*plan
	from, to algebra.Term
}

// A site is a rule, by its priority, on a term.
type site struct {
	priority int
	term     algebra.Term
}

// A pass takes a program to a fixed point of some rules.
//
// Its worklist is the call stack: new ops and changed consumers are visited
// before all else, as in MLIR, and each term is visited once.
type pass struct {
	*driver
	matcher
	ctx   context.Context
	plans *planIndex

	replaced map[algebra.Term]step // the rewrites so far
	barred   map[site]bool         // those that closed a cycle
	fired    []int                 // by priority, with those that were taken back
	steps    int
	maxSteps int
	maxWork  int

	// These hold for one traversal over the program.
	normal map[algebra.Term]algebra.Term // what each visited term became
	active map[algebra.Term]int          // how long chain was when each unfinished visit began
	chain  []step                        // the steps whose results are being visited
	usedBy map[algebra.Term][]algebra.Term
	stale  bool // an op was replaced that finished terms may still use

	// All visits return at once up to that of blamed or, on a stop, to the top.
	blamed algebra.Term
	stop   egraph.Stop
	// suspects counts the rewrites that reached a [StepLimit], by priority.
	suspects []int
	// cycles are the rules of each cycle that was met, with the barred one last.
	cycles [][]*rulelang.Rule
}

func newPass(ctx context.Context, d *driver, prog *program, rules []*rulelang.Rule) *pass {
	p := &pass{
		driver: d, ctx: ctx, plans: newPlanIndex(rules), replaced: map[algebra.Term]step{}, barred: map[site]bool{},
		fired: make([]int, len(rules)), maxSteps: baseSteps + stepsPerClass*len(prog.forms), blamed: unbound,
	}
	p.maxWork = d.evaluator.Steps + workPerStep*p.maxSteps
	p.matcher = matcher{program: prog, nodesOf: prog.views, users: p.settledUsers, accept: p.apply}
	return p
}

// run returns the new forms of the input's classes, unless it sets stop.
func (p *pass) run() []algebra.Term {
	forms := slices.Clone(p.forms)
	for p.stale = true; p.stale && p.stop == ""; {
		p.stale, p.normal, p.active, p.usedBy = false, make(map[algebra.Term]algebra.Term, len(forms)), map[algebra.Term]int{}, nil
		if slices.ContainsFunc(p.plans.all, func(q *plan) bool { return q.climbs }) {
			p.usedBy = map[algebra.Term][]algebra.Term{}
		}
		for _, root := range p.roots {
			p.visit(forms[root])
		}
		for i, t := range forms {
			if to, ok := p.normal[p.Find(t)]; ok {
				forms[i] = to
			}
		}
	}
	return forms
}

func (p *pass) unwinding() bool { return p.blamed != unbound || p.stop != "" }

// visit returns what a term becomes.
func (p *pass) visit(t algebra.Term) algebra.Term {
	t = p.Find(t)
	if to, ok := p.normal[t]; ok {
		return to
	}
	if p.unwinding() {
		return t
	}
	if start, ok := p.active[t]; ok {
		p.breakCycle(p.chain[start:])
		return t
	}
	p.visits++
	p.active[t] = len(p.chain)
	to := p.settle(t)
	delete(p.active, t)
	if p.unwinding() {
		return t
	}
	if p.normal[t] = to; to == t && p.usedBy != nil {
		for _, n := range p.views(t) {
			for _, x := range n.In {
				p.usedBy[p.Find(x)] = append(p.usedBy[p.Find(x)], t)
			}
		}
	}
	return to
}

func (p *pass) settle(t algebra.Term) algebra.Term {
	for !p.unwinding() {
		if s, ok := p.replaced[t]; ok {
			p.chain = append(p.chain, s)
			to := p.visit(s.to)
			if p.chain = p.chain[:len(p.chain)-1]; p.blamed != t {
				return to
			}
			p.blamed, p.barred[site{s.priority, t}] = unbound, true
			delete(p.replaced, t)
			continue
		}
		if p.direction == BottomUp && p.rewrite(t) {
			continue
		}
		if u := p.withOperands(t, p.visit); u != p.Find(t) {
			return p.visit(u)
		}
		if p.unwinding() || p.direction == BottomUp && p.usedBy == nil || !p.rewrite(t) {
			break
		}
	}
	return t
}

// breakCycle blames the step of the rule that the pass lists last. The others
// then have their way at this place, wherever in the cycle the input was.
func (p *pass) breakCycle(cycle []step) {
	if len(cycle) == 0 { // two views of one op, of which one uses the op
		return
	}
	last := 0
	for i, s := range cycle {
		if s.priority >= cycle[last].priority {
			last = i
		}
	}
	p.blamed = cycle[last].from
	var rules []*rulelang.Rule
	for _, s := range cycle {
		if !slices.Contains(rules, s.Rule) && s.Rule != cycle[last].Rule {
			rules = append(rules, s.Rule)
		}
	}
	p.cycles = append(p.cycles, append(rules, cycle[last].Rule))
}

// settledUsers returns the consumers of t that this traversal has visited and left.
func (p *pass) settledUsers(t algebra.Term) []algebra.Term {
	return lists.Filter(p.usedBy[t], func(user algebra.Term) bool {
		_, gone := p.replaced[user]
		return !gone
	})
}

// rewrite applies the first rule that changes something at t.
func (p *pass) rewrite(t algebra.Term) bool {
	return slices.ContainsFunc(p.plans.at(p.views(t)), func(q *plan) bool { return p.match(q, t) })
}

// apply evaluates the rule of a match, and reports whether the search is over.
func (p *pass) apply() bool {
	p.evaluator.Steps++
	equalities, refusal := p.evaluator.Apply(p.plan.Variant, p.nodes, p.classes)
	switch {
	case refusal != nil && refusal.Bug && !p.plan.Rule.Builtin:
		p.stop, p.err = egraph.Canceled, p.evaluator.Error()
	case p.ctx.Err() != nil:
		p.stop = optimize.TimeLimit
	case p.evaluator.Steps > p.maxWork:
		p.stop = optimize.WorkLimit
	case p.steps >= p.maxSteps:
		p.stop, p.suspects = StepLimit, p.fired
	case len(p.chain) >= baseSteps+len(p.forms): // more than it takes to move an op past all others
		p.stop, p.suspects = StepLimit, make([]int, len(p.fired))
		for _, s := range p.chain {
			p.suspects[s.priority]++
		}
	default:
		return p.replace(equalities)
	}
	return true
}

// replace records the results of a match, if they change anything.
func (p *pass) replace(equalities []rulelang.Equality) (changed bool) {
	for _, e := range equalities {
		if _, gone := p.replaced[e.Class]; gone || p.barred[site{p.plan.priority, e.Class}] {
			return false
		}
	}
	anchor, aside := p.classes[p.plan.Pattern[p.plan.atoms[0]].Class], false
	for _, e := range equalities {
		if to := p.commit(e.Term); to != p.Find(e.Class) {
			p.replaced[e.Class] = step{p.plan, e.Class, to}
			changed, aside = true, aside || e.Class != anchor
		}
	}
	if changed {
		p.steps++
		p.fired[p.plan.priority]++
	}
	if aside {
		p.stale = true
		for _, atom := range p.plan.Pattern {
			delete(p.normal, p.classes[atom.Class])
		}
	}
	return changed
}

// runaway returns the priority of the rule to blame for a pass that did not
// end: the last of those that fired often. The others cleaned up after it.
func (p *pass) runaway() int {
	most, last := slices.Max(p.suspects), 0
	for priority, n := range p.suspects {
		if 4*n >= most {
			last = priority
		}
	}
	return last
}
