package copymap

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

// MaxPieces is how many pieces a map may have.
const MaxPieces = 256

// A Composer composes maps, until it has done too much work.
type Composer struct {
	// Budget is how many more steps it may take.
	Budget int
}

// Compose returns the map of an op whose pieces read its operands, given the maps of those.
// It reports false if that takes too much work, or too many pieces.
func (c *Composer) Compose(op Map, operands []Map) (Map, bool) {
	var m Map
	for _, p := range op {
		for _, q := range operands[p.Source] {
			if m = append(m, c.through(p, q)...); c.Budget < 0 || len(m) > 8*MaxPieces {
				return nil, false
			}
		}
	}
	return c.finish(m)
}

// Overwrite returns the map dest with another on top. Rest reads the positions that this leaves out, each in its own place.
func (c *Composer) Overwrite(dest, top, rest Map) (Map, bool) {
	m := slices.Clone(top)
	for _, q := range dest {
		var left Map
		for _, p := range rest {
			left = append(left, c.through(p, q)...)
		}
		if left.Size() == q.Size() {
			left = Map{q}
		}
		if m = append(m, left...); c.Budget < 0 || len(m) > 8*MaxPieces {
			return nil, false
		}
	}
	return c.finish(m)
}

// finish joins the pieces of a map, and reports whether it and the work so far are within the limits.
func (c *Composer) finish(m Map) (Map, bool) {
	m = c.join(m)
	return m, c.Budget >= 0 && len(m) <= MaxPieces
}

// A point has the values that through follows, each of which is affine in the loops.
type point [4]int

const (
	to    = iota // the position in the result
	rest         // that in the operand, less what the loops of its piece have accounted for
	digit        // the index of one of those loops
	from         // the position in the source
)

func (p point) plus(n int, step point) point {
	for i := range p {
		p[i] += n * step[i]
	}
	return p
}

// A nest is loops around a point.
type nest struct {
	start point
	loops []loop
}

type loop struct {
	count int
	step  point
}

// through returns the parts of p that read what q writes, as pieces that read q's source.
func (c *Composer) through(p, q Piece) (parts Map) {
	first, last := p.read()
	if c.Budget--; !overlap(first, last, q) {
		return nil
	}
	whole := nest{start: point{to: p.To, rest: p.From - q.To, from: q.From}}
	for _, l := range p.Loops {
		step := point{to: l.To, rest: l.From}
		if l.From < 0 { // so that no step of rest or digit is ever negative
			whole.start, step = whole.start.plus(l.Count-1, step), point{}.plus(-1, step)
		}
		whole.loops = append(whole.loops, loop{l.Count, step})
	}
	var descend func(n nest, loops []Loop)
	descend = func(n nest, loops []Loop) {
		if len(loops) == 0 {
			c.restrict(n, 1, func(n nest) { parts = append(parts, n.piece(q.Source)) })
			return
		}
		l := loops[0]
		c.restrict(n, l.Count*l.To, func(n nest) {
			c.divide(n, l.To, func(n nest) {
				n.start[from] += n.start[digit] * l.From
				for i, own := range n.loops {
					n.loops[i].step[from] += own.step[digit] * l.From
				}
				descend(n, loops[1:])
			})
		})
	}
	descend(whole, q.Loops)
	return parts
}

func overlap(first, last int, q Piece) bool {
	start, end := q.written()
	return first <= end && start <= last
}

func (n nest) piece(source int) Piece {
	p := Piece{Source: source, To: n.start[to], From: n.start[from]}
	for _, l := range n.loops {
		p.Loops = append(p.Loops, Loop{l.count, l.step[to], l.step[from]})
	}
	return p.normal()
}

// part returns the nest with count steps of loop i, from the first on.
func (n nest) part(i, first, count int) nest {
	part := nest{n.start.plus(first, n.loops[i].step), slices.Clone(n.loops)}
	if part.loops[i].count = count; count == 1 {
		part.loops = slices.Delete(part.loops, i, i+1)
	}
	return part
}

// cut visits the steps of loop i before some step, and then the others.
func (n nest) cut(i, at int, visit func(nest)) {
	visit(n.part(i, 0, at))
	visit(n.part(i, at, n.loops[i].count-at))
}

// widest returns the loop with the largest step by some measure, and how far all loops go by it.
func (n nest) widest(measure func(point) int) (widest, span int) {
	for i, l := range n.loops {
		if span += (l.count - 1) * measure(l.step); measure(l.step) > measure(n.loops[widest].step) {
			widest = i
		}
	}
	return widest, span
}

// restrict visits the parts of a nest in which rest is at least 0, and below a limit.
func (c *Composer) restrict(n nest, limit int, visit func(nest)) {
	low := n.start[rest]
	i, span := n.widest(func(p point) int { return p[rest] })
	switch c.Budget--; {
	case c.Budget < 0 || low >= limit || low+span < 0:
	case low >= 0 && low+span < limit:
		visit(n)
	default:
		count, step := n.loops[i].count, n.loops[i].step[rest]
		others, at := span-(count-1)*step, 1
		for _, edge := range []int{limit, limit - others, 0, -others} { // where a step starts or stops to reach past an end
			if k := (edge - low + step - 1) / step; 0 < k && k < count {
				at = k
			}
		}
		n.cut(i, at, func(part nest) { c.restrict(part, limit, visit) })
	}
}

// divide visits parts of a nest on which the quotient and the remainder of rest are affine, with those as digit and rest.
func (c *Composer) divide(n nest, divisor int, visit func(nest)) {
	if c.Budget--; c.Budget < 0 {
		return
	}
	again := func(part nest) { c.divide(part, divisor, visit) }
	remainder := func(p point) int { return p[rest] % divisor }
	i, span := n.widest(remainder)
	if remainder(n.start)+span < divisor {
		split := func(p point) point {
			p[digit], p[rest] = p[rest]/divisor, p[rest]%divisor
			return p
		}
		n = nest{split(n.start), slices.Clone(n.loops)}
		for i, l := range n.loops {
			n.loops[i].step = split(l.step)
		}
		visit(n)
		return
	}
	for i, l := range n.loops { // one whose remainders repeat becomes two
		switch period := divisor / lists.GCD(divisor, remainder(l.step)); {
		case period == 1 || l.count <= period:
		case l.count%period != 0:
			n.cut(i, l.count-l.count%period, again)
			return
		default:
			n = n.part(i, 0, period)
			again(nest{n.start, append(n.loops, loop{l.count / period, point{}.plus(period, l.step)})})
			return
		}
	}
	count, step := n.loops[i].count, remainder(n.loops[i].step)
	room := divisor - 1 - remainder(n.start) - (span - (count-1)*step)
	n.cut(i, max(room, 0)/step+1, again)
}
