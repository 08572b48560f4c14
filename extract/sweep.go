package extract

import (
	"cmp"
	"slices"
)

// A sweeper runs dynamic programming down a graph, knot by knot. What is left
// to decide depends only on which of the remaining classes are needed, so it
// keeps one state, the cheapest, for each such set. Where the graph is narrow
// there are few, and the sweep is exact. Where there are more than it may
// keep, it keeps those that the best known choice would finish most cheaply.
//
// The zero value is ready for use, and keeps its buffers between sweeps.
type sweeper struct {
	g     *graph
	work  *budget
	width int
	exact bool // no state has been dropped that might have been the best

	states, next []state
	sets, spare  []int32 // what the states' spans, and the next states', refer to
	seen         table
	trail        []decision
	menu         menu
	certain      []bool // classes that every state needs; they are in no state's set
	count        []int32

	finish tally   // the cost of finishing a state with the best known choice
	held   []int32 // what finish holds, apart from certain classes still to come

	alone []int64 // for each class, a cost at which it can always be had
	stamp []int32 // equals clock for the classes of the state under test
	clock int32
}

type span struct{ from, to int32 }

func (s span) of(all []int32) []int32 { return all[s.from:s.to] }

type state struct {
	needs span // sorted classes
	cost  int64
	guess int64 // cost, once finished
	trail int32 // the last decision
	dish  int32 // decisions not yet on the trail, or none
}

type decision struct{ node, previous int32 }

// sweep returns an acyclic choice that costs less than limit, or nil, and
// whether it has ruled out anything cheaper. The guide is a complete acyclic
// choice, and alone holds each class's cost as a tree.
func (s *sweeper) sweep(g *graph, guide choice, alone []int64, limit int64, width int, work *budget) (_ choice, exact bool) {
	s.g, s.work, s.width, s.exact, s.alone = g, work, width, true, alone
	s.states = append(s.states[:0], state{trail: none, dish: none})
	s.trail, s.held = s.trail[:0], s.held[:0]
	s.certain, s.count, s.stamp = zeroed(s.certain, g), zeroed(s.count, g), zeroed(s.stamp, g)
	s.finish, s.clock = newTally(g, guide), 0
	for _, c := range g.roots {
		s.certain[c] = true
	}
	for hi := g.classes(); hi > 0; hi = g.knot[hi-1] {
		if !s.advance(g.knot[hi-1], hi, limit) {
			continue
		}
		if len(s.states) == 0 {
			return nil, s.exact
		}
		if work.exhausted() {
			s.width = 1
		}
		s.prune()
		s.record()
		s.hoist()
	}
	// A class that was decided twice keeps its last node, which cannot depend
	// on the earlier decisions.
	ch := filled[int32](g.classes(), none)
	for at := s.states[0].trail; at != none; at = s.trail[at].previous {
		if n := s.trail[at].node; ch[g.nodes[n].class] == none {
			ch[g.nodes[n].class] = n
		}
	}
	return ch, s.exact
}

// zeroed returns a zero for each class, in buffer if it fits.
func zeroed[T any](buffer []T, g *graph) []T {
	return append(buffer[:0], make([]T, g.classes())...)
}

// advance replaces each state by its ways through the knot from lo to hi. It
// reports false if no state needs the knot.
func (s *sweeper) advance(lo, hi int32, limit int64) bool {
	var certain uint64
	for c := lo; c < hi; c++ {
		if s.certain[c] {
			certain |= 1 << (c - lo)
			s.held = append(s.held, c)
		}
	}
	s.work.spend(len(s.states))
	if certain == 0 && !slices.ContainsFunc(s.states, func(st state) bool {
		return st.needs.to > st.needs.from && s.sets[st.needs.to-1] >= lo
	}) {
		return false
	}
	s.menu.open(s, lo, hi)
	s.next, s.spare = s.next[:0], s.spare[:0]
	s.seen.reset()
	for _, st := range s.states {
		needs, wanted := st.needs.of(s.sets), certain
		for len(needs) > 0 && needs[len(needs)-1] >= lo {
			wanted |= 1 << (pop(&needs) - lo)
		}
		dishes := s.menu.serve(wanted)
		for i := dishes.from; i < dishes.to; i++ {
			if d := &s.menu.dishes[i]; st.cost+d.cost < limit {
				s.reach(state{cost: st.cost + d.cost, trail: st.trail, dish: i}, needs, d.needs.of(s.menu.lists))
			}
		}
	}
	s.states, s.next = s.next, s.states
	s.sets, s.spare = s.spare, s.sets
	return true
}

// reach adds a next state that needs the union of a and b.
func (s *sweeper) reach(st state, a, b []int32) {
	s.work.spend(8 + len(a) + len(b))
	from, sets := len(s.spare), s.spare
	var hash uint64
	for len(a) > 0 || len(b) > 0 {
		var c int32
		switch {
		case len(b) == 0 || len(a) > 0 && a[0] < b[0]:
			c, a = a[0], a[1:]
		case len(a) == 0 || b[0] < a[0]:
			c, b = b[0], b[1:]
		default:
			c, a, b = a[0], a[1:], b[1:]
		}
		sets, hash = append(sets, c), mix(hash, uint64(c))
	}
	i := s.seen.find(hash, int32(len(s.next)), func(i int32) bool {
		return slices.Equal(s.next[i].needs.of(sets), sets[from:])
	})
	if int(i) == len(s.next) {
		st.needs = span{int32(from), int32(len(sets))}
		s.next, s.spare = append(s.next, st), sets
		return
	}
	if s.spare = sets[:from]; st.cost < s.next[i].cost {
		st.needs = s.next[i].needs
		s.next[i] = st
	}
}

// prune drops the dominated states, and then the least promising until the
// rest fit the width.
func (s *sweeper) prune() {
	if len(s.states) == 1 {
		return
	}
	slices.SortStableFunc(s.states, func(a, b state) int { return cmp.Compare(a.cost, b.cost) })
	kept := s.states[:1]
	for _, st := range s.states[1:] {
		if !s.dominated(st, kept) {
			kept = append(kept, st)
		}
	}
	if s.states = kept; len(kept) <= s.width {
		return
	}
	for i := range kept {
		needs := kept[i].needs.of(s.sets)
		s.finish.hold(needs)
		s.finish.release(s.held)
		s.held = append(s.held[:0], needs...)
		kept[i].guess = kept[i].cost + s.finish.cost
	}
	s.work.spend(s.finish.steps + 16*len(kept))
	slices.SortStableFunc(kept, func(a, b state) int { return cmp.Compare(a.guess, b.guess) })
	s.states, s.exact, s.finish.steps = kept[:s.width], false, 0
}

// dominated reports whether one of the cheaper states could build all that it
// needs from what st needs, and still cost no more.
func (s *sweeper) dominated(st state, cheaper []state) bool {
	const rivals = 48 // keeps wide sweeps linear
	s.clock++
	for _, c := range st.needs.of(s.sets) {
		s.stamp[c] = s.clock
	}
	for _, rival := range cheaper[:min(len(cheaper), rivals)] {
		slack := st.cost - rival.cost
		needs := rival.needs.of(s.sets)
		s.work.spend(2 + len(needs))
		for i := len(needs) - 1; i >= 0 && slack >= 0; i-- {
			if c := needs[i]; s.stamp[c] != s.clock {
				slack -= s.extra(c)
			}
		}
		if slack >= 0 {
			return true
		}
	}
	return false
}

// extra returns a cost at which c can be added to any solution of the state
// under test.
func (s *sweeper) extra(c int32) int64 {
	g, least := s.g, s.alone[c]
	for n := g.first[c]; n < min(g.first[c+1], g.first[c]+16); n++ {
		cost := g.nodes[n].cost
		for _, child := range g.children(n) {
			if s.stamp[child] != s.clock && !s.certain[child] {
				if cost += s.alone[child]; cost >= least {
					break
				}
			}
		}
		least = min(least, cost)
	}
	return least
}

// record puts the surviving states' latest decisions on the trail.
func (s *sweeper) record() {
	for i := range s.states {
		st := &s.states[i]
		for _, n := range s.menu.dishes[st.dish].nodes.of(s.menu.lists) {
			s.trail = append(s.trail, decision{n, st.trail})
			st.trail = int32(len(s.trail) - 1)
		}
	}
}

// hoist makes certain the classes that all states need, to keep sets short.
func (s *sweeper) hoist() {
	for _, st := range s.states {
		for _, c := range st.needs.of(s.sets) {
			if s.count[c]++; int(s.count[c]) == len(s.states) {
				s.certain[c] = true
				s.finish.hold([]int32{c})
			}
		}
	}
	for i := range s.states {
		needs := &s.states[i].needs
		all := needs.of(s.sets)
		needs.to = needs.from
		for _, c := range all {
			if s.count[c] = 0; !s.certain[c] {
				s.sets[needs.to] = c
				needs.to++
			}
		}
	}
}
