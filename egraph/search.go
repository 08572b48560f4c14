package egraph

import (
	"cmp"
	"slices"
)

// A searcher finds the matches of one pattern that involve a changed row.
type searcher struct {
	g     *Graph
	plans [][]step // by first atom, made when first needed
	match Match
	key   []ID
	since uint32      // rows stamped before this epoch are old
	found func() bool // returns false to stop
}

func newSearcher(g *Graph, p Pattern) searcher {
	return searcher{g: g, plans: make([][]step, len(p)), match: Match{make([]ID, p.variables()), make([]Node, len(p))}}
}

// search reports whether it got to the end.
func (s *searcher) search(p Pattern) bool {
	for first, atom := range p {
		ops := s.g.ops
		if atom.Op != AnyOp {
			if int(atom.Op) >= len(ops) {
				return true
			}
			ops = ops[atom.Op : atom.Op+1]
		}
		for i := range ops {
			for _, c := range changesSince(ops[i].log, s.since) {
				if s.g.stamps[c.node] != c.epoch {
					continue // a later entry covers it
				}
				if s.plans[first] == nil {
					s.plans[first] = p.plan(first)
				}
				if !s.try(s.plans[first], c.node) {
					return false
				}
			}
		}
		if s.since == 0 {
			break // no row is old, so the other plans find nothing
		}
	}
	return true
}

func changesSince(log []change, epoch uint32) []change {
	if len(log) == 0 || log[len(log)-1].epoch < epoch {
		return nil
	}
	i, _ := slices.BinarySearchFunc(log, epoch, func(c change, e uint32) int { return cmp.Compare(c.epoch, e) })
	return log[i:]
}

// run carries out the remaining steps of a plan.
func (s *searcher) run(plan []step) bool {
	if len(plan) == 0 {
		return s.found()
	}
	g, st := s.g, &plan[0]
	var candidates []Node
	switch from := s.match.Classes[st.from]; {
	case st.route == fromMembers:
		candidates = g.members.of(from)
	case st.route == fromKey && g.soleHead(st.op, len(st.children)):
		s.key = s.key[:0]
		for _, child := range st.children {
			s.key = append(s.key, s.match.Classes[child.v])
		}
		n, ok := g.find(g.ops[st.op].head, s.key)
		return !ok || n >= g.indexed || s.try(plan, n)
	default:
		candidates = g.users.of(from)
	}
	for _, n := range candidates {
		if (st.op == AnyOp || g.heads[g.rows[n].head].op == st.op) && !s.try(plan, n) {
			return false
		}
	}
	return true
}

func (g *Graph) soleHead(op Op, arity int) bool {
	return int(op) < len(g.ops) && g.ops[op].heads == 1 && int(g.heads[g.ops[op].head].arity) == arity
}

// try continues with n as the node of the plan's first step.
func (s *searcher) try(plan []step, n Node) bool {
	g, st := s.g, &plan[0]
	class := g.rows[n].class
	if class == dead || st.old && g.stamps[n] >= s.since || !s.bind(st.class, class) {
		return true
	}
	children := g.Children(n)
	if len(children) < len(st.children) {
		return true
	}
	for i, child := range st.children {
		if !s.bind(child, children[i]) {
			return true
		}
	}
	s.match.Nodes[st.atom] = n
	return s.choose(plan, st.among, children)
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
