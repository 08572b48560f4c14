package egraph

import (
	"context"
	"slices"
)

// A query is a pattern and how far the search for it has come.
type query struct {
	pattern   Pattern
	rewrite   *rewrite // if the pattern is its left side
	variables int
	plans     [][]step // by first atom, made when first needed
	since     uint32   // the epoch of the last search that got to its end
}

func newQuery(rule *Rule) query {
	p := rule.Pattern
	return query{pattern: p, rewrite: rule.rewrite, variables: p.variables(), plans: make([][]step, len(p))}
}

func (q *query) plan(first int) []step {
	if q.plans[first] == nil {
		q.plans[first] = q.pattern.plan(first)
		if q.rewrite != nil {
			q.rewrite.specialize(q.plans[first])
		}
	}
	return q.plans[first]
}

// A searcher finds the matches that involve a changed row, and hands each to
// an applier or adds it to a batch. Its methods return false if it must stop.
type searcher struct {
	g       *Graph
	ctx     context.Context
	out     *applier
	since   uint32 // the rule has seen the rows stamped before this epoch
	rule    *Rule
	plain   bool // the rule is a rewrite that calls no function
	match   Match
	key     []ID
	steps   uint
	changed column[Node]

	batch   *batch // nil unless matches go there
	deliver func(*batch) *batch
	kept    column[Node]
}

// mayMatch reports whether the graph has had nodes of all the pattern's operators.
func (g *Graph) mayMatch(p Pattern) bool {
	for i := range p {
		if op := p[i].Op; op != AnyOp && (int(op) >= len(g.ops) || len(g.ops[op].log) == 0) {
			return false
		}
	}
	return true
}

func (s *searcher) search(q *query) (complete bool) {
	s.since = q.since
	s.plain = s.rule.rewrite != nil && s.rule.If == nil && s.rule.Apply == nil && s.rule.Admit == nil
	s.match.Classes = resized(s.match.Classes, q.variables)
	s.match.Nodes = resized(s.match.Nodes, len(q.pattern))
	for first := range q.pattern {
		ops := s.g.ops
		if op := q.pattern[first].Op; op != AnyOp {
			ops = ops[op : op+1]
		}
		for i := range ops {
			if changes := ops[i].since(s.since); len(changes) > 0 && !s.start(q.plan(first), changes) {
				return false
			}
		}
		if s.since == 0 {
			break // the rule has seen no row, so the other plans find nothing
		}
	}
	return true
}

// start carries out a plan from each row that has changed.
func (s *searcher) start(plan []step, changes []change) bool {
	stamps := s.stamps(&plan[0])
	for some := range slices.Chunk(changes, len(s.changed)) {
		n := 0
		for _, c := range some {
			s.changed[uint8(n)] = c.node
			n += count(!s.g.outdated(c)) & count(stamps[c.node] >= s.since)
		}
		if !s.scan(plan, s.changed[:n]) {
			return false
		}
	}
	return true
}

// stamps returns the epochs in which rows changed in a way that matters to a step.
// Once a plain rewrite is done, a new class or fact for its root leaves it done.
func (s *searcher) stamps(st *step) []uint32 {
	if s.plain && st.atom == 0 {
		return s.g.keyStamps
	}
	return s.g.stamps
}

// run carries out the remaining steps of a plan.
func (s *searcher) run(plan []step) bool {
	if s.steps++; s.steps%4096 == 0 && s.ctx.Err() != nil {
		return false // even a search that finds nothing can be long
	}
	g, st := s.g, &plan[0]
	var candidates []Node // the shortest list that is sure to hold all matches
	if st.down {
		if candidates = g.members.having(s.match.Classes[st.class.v], st.ops); candidates == nil {
			return true
		}
	}
	for _, v := range st.up {
		users := g.users.having(s.match.Classes[v], st.ops)
		if users == nil {
			return true
		}
		if candidates == nil || len(users) < len(candidates) {
			candidates = users
		}
	}
	if st.keyed && len(candidates) > 2 && g.soleHead(st.op, len(st.children)) {
		s.key = s.key[:0]
		for _, child := range st.children {
			s.key = append(s.key, s.match.Classes[child.v])
		}
		r, n := g.find(g.ops[st.op].head, s.key)
		return r == nil || n >= g.young() || s.try(plan, []Node{n})
	}
	return s.scan(plan, candidates)
}

// scan continues with each candidate that fits the plan's first step.
func (s *searcher) scan(plan []step, candidates []Node) bool {
	if st := &plan[0]; st.flat && len(candidates) >= 4 && s.batch != nil && s.rule.Admit == nil {
		return s.collect(st, candidates)
	}
	return s.try(plan, candidates)
}

func (g *Graph) soleHead(op Op, arity int) bool {
	return op != AnyOp && g.ops[op].heads == 1 && int(g.heads[g.ops[op].head].arity) == arity
}

// try is scan, a candidate at a time.
func (s *searcher) try(plan []step, candidates []Node) bool {
	g, st := s.g, &plan[0]
next:
	for _, n := range candidates {
		if st.old && s.stamps(st)[n] >= s.since {
			continue
		}
		r := g.rows.at(n)
		if st.exact && r.head != st.head || g.heads[r.head].op != st.op && st.op != AnyOp || r.class == dead || !s.bind(st.class, r.class) {
			continue
		}
		children := g.children(r)
		if len(children) < len(st.children) {
			continue
		}
		for i, child := range st.children {
			if !s.bind(child, children[i]) {
				continue next
			}
		}
		if s.rule.Admit != nil && len(plan)+len(st.among) > 1 && !s.rule.Admit(st.atom, n) {
			continue
		}
		s.match.Nodes[st.atom] = n
		var more bool
		switch {
		case len(st.among) > 0:
			more = s.choose(plan, st.among, children[s.rule.amongFrom(len(st.children)):])
		case len(plan) > 1:
			more = s.run(plan[1:])
		default:
			more = s.found()
		}
		if !more {
			return false
		}
	}
	return true
}

// choose binds the slots to children in every way.
func (s *searcher) choose(plan []step, slots []slot, children []ID) bool {
	if len(slots) == 0 {
		if len(plan) == 1 {
			return s.found()
		}
		return s.run(plan[1:])
	}
	for i, child := range children {
		if s.bind(slots[0], child) && !slices.Contains(children[:i], child) && !s.choose(plan, slots[1:], children) {
			return false
		}
	}
	return true
}

func (s *searcher) found() bool {
	if s.batch == nil {
		return s.out.accept(&s.match)
	}
	s.batch.push(&s.match)
	return s.batch.size < batchSize || s.ship()
}

func (s *searcher) bind(to slot, id ID) bool {
	if to.bound {
		return s.match.Classes[to.v] == id
	}
	s.match.Classes[to.v] = id
	return true
}
