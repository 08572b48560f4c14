package extract

import (
	"cmp"
	"slices"
)

// A beam runs dynamic programming down a graph, SCC by SCC. What is left
// to decide depends only on which of the remaining classes are needed, so it
// keeps one state, the cheapest, for each such set. Where the graph is narrow
// there are few, and the beam search is exact. Where there are more than it may
// keep, it keeps those that the best known choice would finish most cheaply.
//
// The zero value is ready for use, and keeps its buffers between searches.
type beam struct {
	*part
	work  *budget
	width int
	lost  int64 // no choice that the beam search has lost track of costs less

	states, next   []state
	sets, nextSets []int32 // what the states' spans, and the next states', refer to
	seen           table
	trail          []decision
	finder         pathFinder
	certain        []bool // classes that every state needs; they are in no state's set
	count          []int32

	finish refCounter // the cost of finishing a state with the best known choice
	held   []int32    // what finish holds, apart from certain classes still to come

	stamp []int32 // equals clock for the classes of the state under test
	clock int32
}

type span struct{ from, to int32 }

func (s span) of(all []int32) []int32 { return all[s.from:s.to] }

type state struct {
	needs span // sorted classes
	cost  int64
	floor int64 // cost, less what the states dropped in its favour might have saved
	rank  int64 // cost, or while pruning a guess of the cost once finished
	trail int32 // the last decision
	path  int32 // decisions not yet on the trail, or none
}

type decision struct{ node, previous int32 }

// search returns an acyclic choice that is cheaper than the part's best, or nil,
// and a lower bound. It narrows from the given width as it must, to finish in
// about that many steps.
func (s *beam) search(p *part, width, steps int, work *budget) (_ choice, bound int64) {
	g, began := p.g, work.left
	s.part, s.work, s.width, s.lost = p, work, width, p.best.cost
	s.states = append(s.states[:0], state{trail: none, path: none})
	s.trail, s.held = s.trail[:0], s.held[:0]
	s.certain, s.count, s.stamp = zeroed(s.certain, g), zeroed(s.count, g), zeroed(s.stamp, g)
	s.finish, s.clock = refCounter{}, 0
	for _, c := range g.roots {
		s.certain[c] = true
	}
	for hi := g.classes(); hi > 0; hi = g.scc[hi-1] {
		if !s.advance(g.scc[hi-1], hi) {
			continue
		}
		if len(s.states) == 0 {
			return nil, s.lost
		}
		if work.cancelled() {
			return nil, 0
		}
		s.pace(width, began-work.left, steps, hi)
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
	return ch, min(s.lost, s.states[0].floor)
}

// pace sets the width by how many of its steps the beam search has spent on coming
// down to hi. Its allowance starts at a quarter, and grows with the nodes passed.
// The width follows the credit smoothly, as one narrow stretch loses more than a
// wide one gains.
func (s *beam) pace(widest, spent, steps int, hi int32) {
	const narrow = 6
	passed, quarter := len(s.g.nodes)-int(s.g.first[hi]), max(steps/4, 1)
	credit := min(max(quarter+share(3*quarter, passed, len(s.g.nodes))-spent, 0), quarter)
	s.width = min(narrow+share(share(widest, credit, quarter), credit, quarter), widest, 2*s.width+narrow)
	if spent > 2*steps+300*s.g.size() {
		s.width = 1 // takes linear time on any graph
	}
}

// zeroed returns a zero for each class, in buffer if it fits.
func zeroed[T any](buffer []T, g *graph) []T {
	return append(buffer[:0], make([]T, g.classes())...)
}

// advance replaces each state by its ways through the SCC from lo to hi. It
// reports false if no state needs the SCC.
func (s *beam) advance(lo, hi int32) bool {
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
	s.finder.open(s, lo, hi)
	s.next, s.nextSets = s.next[:0], s.nextSets[:0]
	s.seen.reset()
	for _, st := range s.states {
		// One wide class must not take all the time and memory.
		if len(s.next) > 1024+64*s.width || len(s.nextSets) > 1<<24 {
			s.lost = min(s.lost, st.floor)
			continue
		}
		needs, wanted := st.needs.of(s.sets), certain
		for len(needs) > 0 && needs[len(needs)-1] >= lo {
			wanted |= 1 << (pop(&needs) - lo)
		}
		paths := s.finder.find(wanted)
		s.lost = min(s.lost, st.floor+s.best.cost) // the finder omits paths that dear
		for i := paths.from; i < paths.to; i++ {
			d := &s.finder.paths[i]
			next := state{cost: st.cost + d.cost, floor: st.floor + d.cost, trail: st.trail, path: i}
			if next.cost < s.best.cost {
				s.reach(next, needs, d.needs.of(s.finder.lists))
			} else {
				s.lost = min(s.lost, next.floor)
			}
		}
	}
	s.states, s.next = s.next, s.states
	s.sets, s.nextSets = s.nextSets, s.sets
	return true
}

// reach adds a next state that needs the union of a and b.
func (s *beam) reach(st state, a, b []int32) {
	s.work.spend(8 + len(a) + len(b))
	from, sets := len(s.nextSets), s.nextSets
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
		s.next, s.nextSets = append(s.next, st), sets
		return
	}
	old := &s.next[i]
	old.floor = min(old.floor, st.floor)
	if s.nextSets = sets[:from]; st.cost < old.cost {
		old.cost, old.trail, old.path = st.cost, st.trail, st.path
	}
}

// prune drops the dominated states, and then the least promising until the
// rest fit the width.
func (s *beam) prune() {
	if len(s.states) == 1 {
		return
	}
	for i := range s.states {
		s.states[i].rank = s.states[i].cost
	}
	sortStates(s.states)
	kept := s.states[:1]
	for _, st := range s.states[1:] {
		if !s.dominate(st, kept, 0) {
			kept = append(kept, st)
		}
	}
	if s.states = kept; len(kept) <= s.width {
		return
	}
	for i := range kept {
		kept[i].rank = kept[i].cost + s.costToFinish(kept[i].needs.of(s.sets))
	}
	s.work.spend(s.finish.steps + 16*len(kept))
	sortStates(kept)
	s.states, s.finish.steps = kept[:s.width], 0
	for _, st := range kept[s.width:] {
		if s.lost > 0 && !s.dominate(st, s.states, s.best.cost) {
			s.lost = min(s.lost, st.floor)
		}
	}
}

// costToFinish guesses what it takes to compute some classes. To follow the best known
// choice may take a pass over the graph, so the narrowest search adds up trees instead.
func (s *beam) costToFinish(needs []int32) (cost int64) {
	if s.width == 1 {
		for _, c := range needs {
			cost = min(cost+s.alone[c], infinite)
		}
		return cost
	}
	s.startFinish()
	s.finish.hold(needs)
	s.finish.release(s.held)
	s.held = append(s.held[:0], needs...)
	return s.finish.cost
}

// sortStates sorts by rank. Most lists are short, and worth sorting by hand.
func sortStates(states []state) {
	if len(states) > 64 {
		slices.SortFunc(states, func(a, b state) int {
			return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.needs.to, b.needs.to))
		})
		return
	}
	for i, st := range states {
		for ; i > 0 && st.rank < states[i-1].rank; i-- {
			states[i] = states[i-1]
		}
		states[i] = st
	}
}

// startFinish sets up the refCounter, which a narrow graph never needs.
func (s *beam) startFinish() {
	if s.finish.g != nil {
		return
	}
	s.work.spend(8 * s.g.size())
	s.finish = refCounter{g: s.g, choice: s.g.complete(s.best.choice).choice, refs: make([]int32, s.g.classes())}
	s.held = s.held[:0]
	for c := range s.finder.lo {
		if s.certain[c] {
			s.finish.hold([]int32{c})
		}
	}
}

// dominate looks for the rival that loses least by standing in for st, which it
// does by building what it needs from what st needs. If that loss is within
// tolerance, the rival's floor takes it, and st can be dropped.
func (s *beam) dominate(st state, rivals []state, tolerance int64) bool {
	const most = 48 // rivals; keeps wide searches linear
	s.clock++
	for _, c := range st.needs.of(s.sets) {
		s.stamp[c] = s.clock
	}
	var dominator *state
	var floor int64
	for i := range min(len(rivals), most) {
		rival := &rivals[i]
		needs, loss := rival.needs.of(s.sets), rival.cost-st.cost
		s.work.spend(2 + len(needs))
		for i := len(needs) - 1; i >= 0 && loss <= tolerance; i-- {
			if c := needs[i]; s.stamp[c] != s.clock {
				loss += s.extra(c)
			}
		}
		if loss <= tolerance {
			dominator, floor, tolerance = rival, rival.cost-loss-(st.cost-st.floor), loss-1
			if loss <= 0 {
				break
			}
		}
	}
	if dominator != nil {
		dominator.floor = max(min(dominator.floor, floor), -s.best.cost)
		if dominator.floor == -s.best.cost {
			s.lost = 0
		}
	}
	return dominator != nil
}

// extra returns a cost at which c can be added to any solution of the state
// under test.
func (s *beam) extra(c int32) int64 {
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
func (s *beam) record() {
	for i := range s.states {
		st := &s.states[i]
		for _, n := range s.finder.paths[st.path].nodes.of(s.finder.lists) {
			s.trail = append(s.trail, decision{n, st.trail})
			st.trail = int32(len(s.trail) - 1)
		}
	}
}

// hoist makes certain the classes that all states need, to keep sets short.
func (s *beam) hoist() {
	for _, st := range s.states {
		for _, c := range st.needs.of(s.sets) {
			if s.count[c]++; int(s.count[c]) == len(s.states) {
				s.certain[c] = true
				if s.finish.g != nil {
					s.finish.hold([]int32{c})
				}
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
