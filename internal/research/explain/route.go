package explain

import (
	"cmp"
	"math"
	"slices"

	"github.com/satin/satin/internal/algebra"
)

// A route is a plan to give a vertex another node of its class.
type route struct {
	start  *enode
	legs   []leg
	length int
	// end is what the vertex would be then. It is no part of the program.
	end *vertex
}

// A leg is a move, with the routes that first bring the operands into its shape.
type leg struct {
	*move
	premises premises
}

type premises map[*shape]*route

// A planner finds routes by A*. A move's premises are searches of their own,
// which in a cyclic e-graph would never end, so each has limits.
type planner struct {
	*program
	// chronological lets premises use only what was proved before their move,
	// and settles for the first route once carefulMoves have been tried.
	chronological bool
	backward      bool
	known         map[errand]finding
	sketches      map[sketchKey]*vertex
	tried         int
}

type errand struct {
	from *vertex
	to   *enode
}

// A finding is the route for an errand or, if that is nil, limits within which there is none.
type finding struct {
	*route
	limits
}

// limits bound the time of each move of a route, and its length.
type limits struct{ time, length int }

type sketchKey struct {
	node *enode
	in   [4]*vertex
}

const (
	carefulMoves = 1_000
	mostMoves    = 30_000
)

// plan returns a route from a vertex to the top of a shape, or nil. Nearly
// always there is one that goes forward, in the order of saturation. If not, it
// looks for the shortest of any kind, and at last for a long one in that order.
func (p *program) plan(v *vertex, goal *shape) *route {
	planner := func(chronological, backward bool) *planner {
		return &planner{p, chronological, backward, map[errand]finding{}, map[sketchKey]*vertex{}, 0}
	}
	r := planner(true, false).route(v, goal, limits{math.MaxInt, far})
	for deepening, length := planner(false, true), forwardLength; r == nil && deepening.tried < mostMoves && length < far; length += 1 + length/4 {
		r = deepening.route(v, goal, limits{math.MaxInt, length})
	}
	if r == nil {
		r = planner(true, true).route(v, goal, limits{math.MaxInt, far})
	}
	return r
}

// intern makes equal sketches one, so that what is known of one holds for all.
func (p *planner) intern(v *vertex) *vertex {
	key := sketchKey{node: v.node}
	if v.id != 0 || len(v.in) > len(key.in) || v.interned {
		return v
	}
	for i := range v.in {
		v.in[i] = p.intern(v.in[i])
		key.in[i] = v.in[i]
	}
	if p.sketches[key] == nil {
		p.sketches[key], v.interned = v, true
	}
	return p.sketches[key]
}

// An option is a route so far, and the move to try next. Without one, the route is complete.
type option struct {
	*route
	next     *move
	estimate int
}

type visit struct {
	*move
	from *vertex
}

// visit is the same for options that need not both be tried. A move that ends
// at a variable, such as dropping a copy, may be needed several times in a row.
func (o option) visit() visit {
	if o.next.to.node == nil {
		return visit{o.next, o.end}
	}
	return visit{o.next, nil}
}

func (p *planner) route(v *vertex, goal *shape, within limits) *route {
	start := &route{start: v.node, end: v}
	if v.node == goal.node {
		return start
	}
	if f, ok := p.known[errand{v, goal.node}]; f.route != nil && f.route.length <= within.length {
		return f.route
	} else if ok && within.time <= f.time && within.length <= f.limits.length {
		return nil
	}
	var best *route
	taken := map[visit]bool{}
	for options := p.options(nil, start, goal, within); len(options) > 0 && best == nil && p.tried < mostMoves; {
		o := slices.MinFunc(options, func(a, b option) int { return cmp.Compare(a.estimate, b.estimate) })
		options = slices.DeleteFunc(options, func(other option) bool { return other == o })
		if o.next == nil {
			best = o.route
		} else if !taken[o.visit()] {
			if r := p.extend(o.route, o.next, limits{within.time, within.length - p.distance(o.next.to.node, goal.node)}); r != nil {
				taken[o.visit()], options = true, p.options(options, r, goal, within)
			}
		}
	}
	p.known[errand{v, goal.node}] = finding{best, within}
	return best
}

// options appends the ways to go on with a route.
func (p *planner) options(options []option, r *route, goal *shape, within limits) []option {
	behind := r.length
	if p.chronological && p.tried > carefulMoves {
		behind = -far * len(r.legs) // depth first
	}
	if r.end.node == goal.node {
		return append(options, option{r, nil, behind + p.unfinished(r.end, goal)})
	}
	growths := p.link(goal.node.class).growths
	for _, m := range slices.Concat(r.end.node.moves, growths) {
		if m.busy || m.time >= within.time && m.rule != nil || m.backward && m.rule != nil && !p.backward {
			continue
		}
		if ahead := m.length() + p.misfit(r.end, m.from) + p.distance(m.to.node, goal.node); r.length+ahead <= within.length {
			options = append(options, option{r, m, behind + ahead})
		}
	}
	return options
}

// misfit estimates what it takes to bring a vertex into a shape.
func (p *planner) misfit(v *vertex, s *shape) int {
	if v.node != s.node {
		return p.distance(v.node, s.node)
	}
	sum := 0
	for i, operand := range s.in {
		sum += p.misfit(v.operand(i), operand)
	}
	return sum
}

// unfinished estimates the work that the operands of a vertex still need, to
// fit a shape or else the output. It decides between routes of one length.
func (p *planner) unfinished(v *vertex, s *shape) (sum int) {
	for i, operand := range s.in {
		if operand.node != nil {
			sum += p.misfit(v.operand(i), operand)
		} else {
			sum += p.remaining(v.operand(i).node)
		}
	}
	return min(sum, far/2)
}

// extend returns a route with one more move, or nil if the operands cannot be brought into its shape.
func (p *planner) extend(r *route, m *move, within limits) *route {
	if within.length -= r.length + m.length(); p.chronological {
		within = limits{m.time, far} // lengths add up as in a tree, so they may be huge
	}
	p.tried++
	m.busy = true
	l := leg{m, premises{}}
	v, length := p.fit(r.end, m.from, l.premises, within)
	if m.busy = false; v == nil {
		return nil
	}
	return &route{r.start, append(slices.Clip(r.legs), l), min(r.length+length+m.length(), far/2), p.intern(p.instance(v, m))}
}

// fit returns what a vertex would be in a shape, and the length of the routes that takes.
func (p *planner) fit(v *vertex, s *shape, routes premises, within limits) (*vertex, int) {
	if s.node == nil {
		return v, 0
	}
	r := p.route(v, s, within)
	if r == nil {
		return nil, 0
	}
	routes[s] = r
	v, length, changed := r.end, r.length, false
	in := make([]*vertex, len(s.in))
	for i, operand := range s.in {
		var more int
		rest := within
		if !p.chronological {
			rest.length -= length
		}
		if in[i], more = p.fit(v.operand(i), operand, routes, rest); in[i] == nil {
			return nil, 0
		}
		length, changed = length+more, changed || in[i] != v.operand(i)
	}
	if changed {
		v = p.intern(sketch(v.node, in))
	}
	return v, length
}

// fits reports whether a vertex has a shape.
func fits(v *vertex, s *shape) bool {
	if s.node == nil {
		return true
	}
	for i := 0; v.node == s.node && i < len(s.in); i++ {
		if !fits(v.operand(i), s.in[i]) {
			return false
		}
	}
	return v.node == s.node
}

// instance sketches the result of a move on a vertex that has its shape.
func (p *program) instance(v *vertex, m *move) *vertex {
	bound := map[algebra.Term]*vertex{}
	var bind func(v *vertex, s *shape)
	bind = func(v *vertex, s *shape) {
		for i, operand := range s.in {
			bind(v.operand(i), operand)
		}
		if bound[s.name] == nil {
			bound[s.name] = v
		}
	}
	bind(v, m.from)
	var build func(s *shape) *vertex
	build = func(s *shape) *vertex {
		switch {
		case s.node != nil:
			return sketch(s.node, each(s.in, build))
		case m.rule == nil && p.lowered[s.name] != nil: // another view of an op is over the input's values
			return p.lowered[s.name].current()
		case bound[s.name] != nil:
			return bound[s.name]
		}
		return p.some(p.Find(s.name))
	}
	return build(m.to)
}

// some returns a vertex of a class, for a variable that only one side of an equality has.
func (p *program) some(class algebra.Term) *vertex {
	var oldest *vertex
	members := p.classes[class].members
	for _, n := range members {
		for _, v := range n.vertices {
			if v.heir == nil && (oldest == nil || v.live && !oldest.live || v.live == oldest.live && v.id < oldest.id) {
				oldest = v
			}
		}
	}
	if oldest != nil {
		return oldest
	}
	return p.add(sketch(members[0], each(members[0].In, p.some)))
}
