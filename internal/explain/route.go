package explain

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/tensor"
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

// A planner finds routes by A*. After carefulMoves it takes the first route
// that it finds, and after mostMoves it gives up.
type planner struct {
	*program
	known map[errand]*route
	tried int
}

type errand struct {
	from *vertex
	to   *enode
}

const (
	carefulMoves = 2_000
	mostMoves    = 200_000
)

// plan returns a route from a vertex to the top of a shape, or nil.
func (p *program) plan(v *vertex, goal *shape) *route {
	return (&planner{program: p, known: map[errand]*route{}}).route(v, goal)
}

// An option is a route so far, and the move to try next. Without one, the route is complete.
type option struct {
	*route
	next     *move
	estimate int
}

func (p *planner) route(v *vertex, goal *shape) *route {
	start := &route{start: v.node, end: v}
	if v.node == goal.node {
		return start
	}
	if r, ok := p.known[errand{v, goal.node}]; ok {
		return r
	}
	var best *route
	taken := map[*move]bool{}
	for options := p.options(nil, start, goal); len(options) > 0 && best == nil && p.tried < mostMoves; {
		o := slices.MinFunc(options, func(a, b option) int { return cmp.Compare(a.estimate, b.estimate) })
		options = slices.DeleteFunc(options, func(other option) bool { return other == o })
		if o.next == nil {
			best = o.route
		} else if !taken[o.next] {
			if r := p.extend(o.route, o.next); r != nil {
				taken[o.next], options = true, p.options(options, r, goal)
			}
		}
	}
	p.known[errand{v, goal.node}] = best
	return best
}

// options appends the ways to go on with a route.
func (p *planner) options(options []option, r *route, goal *shape) []option {
	behind := r.length
	if p.tried > carefulMoves {
		behind = -far * len(r.legs) // depth first
	}
	if r.end.node == goal.node {
		return append(options, option{r, nil, behind + p.unfinished(r.end, goal)})
	}
	growths := p.link(goal.node.class).growths
	for _, m := range slices.Concat(r.end.node.moves, growths) {
		if ahead := m.length() + p.misfit(r.end, m.from) + p.distance(m.to.node, goal.node); !m.busy && ahead < far {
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
func (p *planner) extend(r *route, m *move) *route {
	p.tried++
	m.busy = true
	l := leg{m, premises{}}
	v, length := p.fit(r.end, m.from, l.premises)
	if m.busy = false; v == nil {
		return nil
	}
	return &route{r.start, append(slices.Clip(r.legs), l), min(r.length+length+m.length(), far), p.instance(v, m)}
}

// fit returns what a vertex would be in a shape, and the length of the routes that takes.
func (p *planner) fit(v *vertex, s *shape, routes premises) (*vertex, int) {
	if s.node == nil {
		return v, 0
	}
	r := p.route(v, s)
	if r == nil {
		return nil, 0
	}
	routes[s] = r
	v, length, changed := r.end, r.length, false
	in := make([]*vertex, len(s.in))
	for i, operand := range s.in {
		var more int
		if in[i], more = p.fit(v.operand(i), operand, routes); in[i] == nil {
			return nil, 0
		}
		length, changed = length+more, changed || in[i] != v.operand(i)
	}
	if changed {
		v = sketch(v.node, in)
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
	bound := map[tensor.Term]*vertex{}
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
		case bound[s.name] != nil:
			return bound[s.name]
		}
		return p.some(p.Find(s.name))
	}
	return build(m.to)
}

// some returns a vertex of a class, for a variable that only one side of an equality has.
func (p *program) some(class tensor.Term) *vertex {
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
