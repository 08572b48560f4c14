package egraph

import "slices"

// A query is a pattern and how far the search for it has come.
type query struct {
	pattern   Pattern
	variables int
	plans     [][]step // by first atom, made when first needed
	since     uint32   // the epoch of the last search that got to its end
}

func newQuery(p Pattern) query {
	return query{pattern: p, variables: p.variables(), plans: make([][]step, len(p))}
}

func (q *query) plan(first int) []step {
	if q.plans[first] == nil {
		q.plans[first] = q.pattern.plan(first)
	}
	return q.plans[first]
}

// A searcher finds the matches that involve a changed row, and hands each to
// an applier. Its methods return false if the applier told it to stop.
type searcher struct {
	g     *Graph
	out   *applier
	since uint32 // the rule has seen the rows stamped before this epoch
	rule  *Rule
	match Match
	key   []ID
	steps uint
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

func (s *searcher) search(q *query) {
	s.since = q.since
	s.match.Classes = slices.Grow(s.match.Classes[:0], q.variables)[:q.variables]
	s.match.Nodes = slices.Grow(s.match.Nodes[:0], len(q.pattern))[:len(q.pattern)]
	for first := range q.pattern {
		ops := s.g.ops
		if op := q.pattern[first].Op; op != AnyOp {
			ops = ops[op : op+1]
		}
		for i := range ops {
			for _, c := range ops[i].since(s.since) {
				if !s.g.outdated(c) && !s.try(q.plan(first), []Node{c.node}) {
					return
				}
			}
		}
		if s.since == 0 {
			break // the rule has seen no row, so the other plans find nothing
		}
	}
	q.since = s.g.epoch
}

// run carries out the remaining steps of a plan.
func (s *searcher) run(plan []step) bool {
	if s.steps++; s.steps%4096 == 0 && s.out.canceled() {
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
	return s.try(plan, candidates)
}

func (g *Graph) soleHead(op Op, arity int) bool {
	return op != AnyOp && g.ops[op].heads == 1 && int(g.heads[g.ops[op].head].arity) == arity
}

// try continues with each candidate that fits the plan's first step.
func (s *searcher) try(plan []step, candidates []Node) bool {
	g, st := s.g, &plan[0]
next:
	for _, n := range candidates {
		if st.old && g.stamps[n] >= s.since {
			continue
		}
		r := g.rows.at(n)
		if g.heads[r.head].op != st.op && st.op != AnyOp || r.class == dead || !s.bind(st.class, r.class) {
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
		if len(st.among) == 0 && len(plan) == 1 { // as choose would, without the call
			if !s.out.accept(&s.match) {
				return false
			}
		} else if !s.choose(plan, st.among, children[s.rule.amongFrom(len(st.children)):]) {
			return false
		}
	}
	return true
}

// choose binds the slots to children in every way.
func (s *searcher) choose(plan []step, slots []slot, children []ID) bool {
	if len(slots) == 0 {
		if len(plan) == 1 {
			return s.out.accept(&s.match)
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

func (s *searcher) bind(to slot, id ID) bool {
	if to.bound {
		return s.match.Classes[to.v] == id
	}
	s.match.Classes[to.v] = id
	return true
}
