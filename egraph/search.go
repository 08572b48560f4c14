package egraph

import "slices"

// A searcher finds the matches of a pattern that involve a changed row.
type searcher struct {
	g     *Graph
	match Match
	key   []ID
	since uint32      // rows stamped before this epoch are old to the rule
	found func() bool // returns false to stop
}

// progress is what a searcher remembers about a pattern.
type progress struct {
	since uint32   // the epoch of the last search that got to its end
	plans [][]step // by first atom, made when first needed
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

func (s *searcher) search(p Pattern, state *progress) {
	s.since = state.since
	for first, atom := range p {
		ops := s.g.ops
		if atom.Op != AnyOp {
			ops = ops[atom.Op : atom.Op+1]
		}
		for i := range ops {
			if changes := ops[i].since(s.since); len(changes) > 0 && !s.start(s.prepare(p, state, first), changes) {
				return
			}
		}
		if s.since == 0 {
			break // the rule has seen no row, so the other plans find nothing
		}
	}
	state.since = s.g.epoch
}

// prepare returns the plan that starts from an atom, and sizes the match.
func (s *searcher) prepare(p Pattern, state *progress, first int) []step {
	if state.plans == nil {
		state.plans = make([][]step, len(p))
	}
	if state.plans[first] == nil {
		state.plans[first] = p.plan(first)
	}
	s.match.Classes = append(s.match.Classes[:0], make([]ID, p.variables())...)
	s.match.Nodes = append(s.match.Nodes[:0], make([]Node, len(p))...)
	return state.plans[first]
}

// start carries out a plan from each changed row. Like the methods below, it
// reports whether it got to the end.
func (s *searcher) start(plan []step, changes []change) bool {
	for _, c := range changes {
		if !s.g.outdated(c) && !s.try(plan, []Node{c.node}) {
			return false
		}
	}
	return true
}

// run carries out the remaining steps of a plan.
func (s *searcher) run(plan []step) bool {
	if len(plan) == 0 {
		return s.found()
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
		s.match.Nodes[st.atom] = n
		if !s.choose(plan, st.among, children) {
			return false
		}
	}
	return true
}

// choose binds the slots to children in every way.
func (s *searcher) choose(plan []step, slots []slot, children []ID) bool {
	if len(slots) == 0 {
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
