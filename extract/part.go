package extract

import "math/rand/v2"

// A part is a piece of a problem that shares no class with the rest.
type part struct {
	g     *graph
	best  incumbent
	bound int64
	alone []int64 // tree costs

	restricted bool // a piece of another part's restriction
	beamCost   int  // the work of the last beam search
	ascent     *ascent
}

func (p *part) solved() bool { return p.bound >= p.best.cost }

// divide reduces g and cuts it into parts, each with a greedy choice.
func divide(g *graph, work *budget) (parts []*part, settled []node) {
	const short = 8 // classes; any order will do
	graphs, settled := g.reduced(work).split()
	for _, g := range graphs {
		if g.classes() > short {
			g = g.scheduled()
		}
		trees := g.cheapestTrees()
		parts = append(parts, &part{g: g, best: g.greedy(trees), bound: g.rootBound(), alone: g.treeCosts(trees)})
	}
	return parts, settled
}

// An improver lowers the costs of parts and raises their bounds.
type improver struct {
	work   budget
	beam   beam
	random *rand.Rand
}

// round works on a part for about that many steps. The first round is one
// beam search. Later ones search wider while they can afford to, and divide the rest
// between the bound and local search.
func (im *improver) round(p *part, round, steps int) {
	began, width := im.work.left, 128<<min(2*round, 8)
	left := func() int { return steps - (began - im.work.left) }
	// With large SCCs, trying many orders pays better than a wide beam search of one.
	if round == 0 || 2*p.beamCost < steps && !p.g.hasLargeSCC() {
		im.beamSearch(p, width, steps/min(1+round, 2))
		p.beamCost = began - im.work.left
	}
	if round == 0 || p.solved() {
		return
	}
	im.raise(p, left()/2)
	if p.ascent.done && im.working(p, began-steps) {
		im.close(p, width, left()/2)
	}
	im.searchLocally(p, left())
}

// working reports whether to go on with p, until only end steps are left.
func (im *improver) working(p *part, end int) bool {
	return im.work.left > end && !p.solved() && !im.work.exhausted()
}

// raise works on the bound by dual ascent.
func (im *improver) raise(p *part, steps int) {
	if p.ascent == nil {
		p.ascent = newAscent(p.g)
	}
	for end := im.work.left - steps; im.working(p, end) && !p.ascent.done; {
		p.ascent.pass(&im.work)
		p.bound = max(p.bound, p.ascent.bound)
	}
}

// close tries to close the gap between the ascent's bound and the best cost. No
// better solution has a node whose slack fills the gap, so a bound on the other
// nodes is a bound on all.
func (im *improver) close(p *part, width, steps int) {
	r := p.restrict()
	r.core(p.ascent.slack, p.best.cost-p.ascent.bound-1)
	p.bound = max(p.bound, im.search(p, r, width, steps))
}

// searchLocally searches random restrictions.
func (im *improver) searchLocally(p *part, steps int) {
	for end := im.work.left - steps; im.working(p, end); {
		r := p.restrict()
		switch im.random.IntN(5) {
		case 0, 1:
			r.breakCycles(1<<im.random.IntN(7), 1<<im.random.IntN(5), im.random)
		case 2:
			r.core(p.ascent.slack, (p.best.cost-p.ascent.bound)>>im.random.IntN(12))
		default:
			r.window(im.random)
		}
		width := 4 << im.random.IntN(1+im.random.IntN(6)) // mostly narrow
		im.search(p, r, width, min(steps/4, 20*p.g.size()<<im.random.IntN(3)))
	}
}

// beamSearch runs one beam search over a part, of at most that width.
func (im *improver) beamSearch(p *part, width, steps int) {
	if p.g.hasLargeSCC() {
		r := p.restrict()
		// Keeping clusters may leave a large SCC, so it is tried only once.
		cluster := int32(maxSCC / 4)
		if p.restricted {
			cluster = 1
		}
		r.breakCycles(maxSCC/2, cluster, im.random)
		im.search(p, r, min(width, 32), steps)
		return
	}
	ch, bound := im.beam.search(p, width, steps, &im.work)
	if p.bound = max(p.bound, bound); ch != nil {
		p.best.offer(p.g, ch)
	}
}

// search searches a restriction of p, and returns a bound on that restriction.
func (im *improver) search(p *part, r restriction, width, steps int) (bound int64) {
	im.work.spend(2000 + 8*p.g.size())
	g := r.graph()
	size := g.size()
	im.work.spend(24 * size)
	parts, nodes := divide(g, &im.work)
	for _, n := range nodes {
		bound += n.cost
	}
	for _, sub := range parts {
		if sub.restricted = true; !sub.solved() {
			im.beamSearch(sub, width, share(steps, sub.g.size(), size))
		}
		nodes, bound = sub.g.chosen(nodes, sub.best.choice), bound+sub.bound
	}
	ch := filled[int32](p.g.classes(), none)
	for _, n := range nodes {
		ch[p.g.nodes[n.origin].class] = n.origin
	}
	p.best.offer(p.g, ch)
	return bound
}

// share returns steps·size/total without overflow.
func share(steps, size, total int) int {
	return int(float64(steps) * float64(size) / float64(total))
}
