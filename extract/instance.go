package extract

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A NoTermError says that a root has no acyclic term.
type NoTermError struct{ Class int }

func (e *NoTermError) Error() string {
	return fmt.Sprintf("root class %d has no acyclic term", e.Class)
}

// An instance is a checked Problem with its graph, in which every class has a
// term. Costs are integers there, so that sums and differences are exact.
type instance struct {
	problem *Problem
	start   []int // trimmed, or nil
	g       *graph
	shift   int // a cost c counts as c·2^shift, rounded down
}

func newInstance(p *Problem, start []int) (*instance, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	in := &instance{problem: p}
	if start != nil {
		var err error
		if in.start, err = p.needed(start); err != nil {
			return nil, fmt.Errorf("invalid start: %w", err)
		}
	}
	in.g = in.build().sorted()
	if d := in.g.anyTerms(); len(d.order) < len(d.choice) {
		terms := in.publish(in.g.chosen(nil, d.choice))
		if i := slices.IndexFunc(p.Roots, func(c int) bool { return terms[c] == none }); i >= 0 {
			return nil, &NoTermError{p.Roots[i]}
		}
		in.g = in.g.withTerms(d)
	}
	// A prohibitive cost on a node that nobody needs must not blur the others.
	for exact := in.price(math.MaxFloat64); !exact; {
		known := p.cost(in.publish(in.g.chosen(nil, in.g.greedy(in.g.cheapestTrees()).choice)))
		before := in.shift
		if exact = in.price(max(2*known, 0x1p-1000)); in.shift < before+8 {
			break
		}
	}
	return in, nil
}

func (p *Problem) check() error {
	size := max(p.Classes, len(p.Nodes))
	outside := func(c int) bool { return c < 0 || c >= p.Classes }
	for i, n := range p.Nodes {
		if outside(n.Class) || slices.ContainsFunc(n.Children, outside) {
			return fmt.Errorf("node %d names a class outside the problem's %d", i, p.Classes)
		}
		if !(n.Cost >= 0 && n.Cost <= math.MaxFloat64) {
			return fmt.Errorf("node %d has cost %v, want a finite cost that is not negative", i, n.Cost)
		}
		size += len(n.Children)
	}
	if p.Classes < 0 || slices.ContainsFunc(p.Roots, outside) {
		return fmt.Errorf("a root is outside the problem's %d classes", p.Classes)
	}
	if size > 1<<30 {
		return errors.New("the problem has more than 2^30 nodes and edges")
	}
	return nil
}

// needed checks a choice, and returns it with -1 for the classes not needed.
func (p *Problem) needed(choice []int) ([]int, error) {
	if len(choice) != p.Classes {
		return nil, fmt.Errorf("%d choices for %d classes", len(choice), p.Classes)
	}
	needed := filled(int32(p.Classes), none)
	open := make([]bool, p.Classes)
	for stack := slices.Clone(p.Roots); len(stack) > 0; {
		c := pop(&stack)
		switch {
		case c < 0: // the children of ^c are done
			open[^c] = false
		case open[c]:
			return nil, fmt.Errorf("class %d depends on itself", c)
		case needed[c] == none:
			n := choice[c]
			if n < 0 || n >= len(p.Nodes) || p.Nodes[n].Class != c {
				return nil, fmt.Errorf("class %d is needed, and %d is not one of its nodes", c, n)
			}
			needed[c], open[c] = n, true
			stack = append(append(stack, ^c), p.Nodes[n].Children...)
		}
	}
	return needed, nil
}

// cost sums a trimmed choice, carrying the rounding errors along.
func (p *Problem) cost(choice []int) float64 {
	var sum, lost float64
	for _, n := range choice {
		if n != none {
			large, small := max(sum, p.Nodes[n].Cost), min(sum, p.Nodes[n].Cost)
			if sum = large + small; math.IsInf(sum, 1) {
				return sum
			}
			lost += large - sum + small
		}
	}
	return sum + lost
}

// build makes an unsorted graph without costs. A class's starting node comes
// first, so that it wins ties.
func (in *instance) build() *graph {
	p := in.problem
	isStart := func(n int) bool { return in.start != nil && in.start[p.Nodes[n].Class] == n }
	first, order := groupBy(int32(p.Classes), func(add func(key, value int32)) {
		for c, n := range in.start {
			if n != none {
				add(int32(c), int32(n))
			}
		}
		for n, nd := range p.Nodes {
			if !isStart(n) && !slices.Contains(nd.Children, nd.Class) {
				add(int32(nd.Class), int32(n))
			}
		}
	})
	g := &graph{first: first, nodes: make([]node, 0, len(order)), edges: make([]int32, 0, 2*len(order))}
	for _, n := range order {
		from := len(g.edges)
		for _, c := range p.Nodes[n].Children {
			g.edges = append(g.edges, int32(c))
		}
		g.add(node{class: int32(p.Nodes[n].Class), origin: n, start: isStart(int(n))}, from)
	}
	g.roots = lists.Convert[int32](p.Roots)
	return g
}

// price sets the graph's costs, capped at ceiling, in the finest unit at which
// no choice overflows. It reports whether nothing was rounded.
func (in *instance) price(ceiling float64) (exact bool) {
	g := in.g
	cost := func(n node) float64 { return min(in.problem.Nodes[n.origin].Cost, ceiling) }
	const headroom = 32 // keeps the sum finite
	var total float64
	for c := range g.classes() {
		var dearest float64
		for _, n := range g.nodes[g.first[c]:g.first[c+1]] {
			dearest = max(dearest, cost(n))
		}
		total += dearest / (1 << headroom)
	}
	_, exponent := math.Frexp(total)
	in.shift, exact = min(61-exponent-headroom, 1023), true
	scale := math.Ldexp(1, in.shift)
	for i, n := range g.nodes {
		scaled := cost(n) * scale
		g.nodes[i].cost = int64(scaled)
		exact = exact && float64(g.nodes[i].cost) == scaled
	}
	return exact
}

// chosen appends a choice's nodes to list.
func (g *graph) chosen(list []node, ch choice) []node {
	for _, n := range ch {
		if n != none {
			list = append(list, g.nodes[n])
		}
	}
	return list
}

// publish turns nodes into a [Solution.Choice].
func (in *instance) publish(nodes []node) []int {
	choice := filled(int32(in.problem.Classes), none)
	for _, n := range nodes {
		choice[in.problem.Nodes[n.origin].Class] = int(n.origin)
	}
	return choice
}

// solution verifies the chosen nodes, and answers with them or with the start,
// whichever is cheaper.
func (in *instance) solution(nodes []node, bound int64) (*Solution, error) {
	p := in.problem
	choice, err := p.needed(in.publish(nodes))
	if err != nil {
		return nil, fmt.Errorf("extraction made an invalid choice: %w", err)
	}
	units := in.units(choice)
	if in.start != nil && in.units(in.start) <= units {
		choice, units = in.start, in.units(in.start)
	}
	s := &Solution{Choice: choice, Cost: p.cost(choice), Optimal: units <= bound}
	if in.start != nil && p.cost(in.start) < s.Cost { // they differ by less than was rounded
		s.Choice, s.Cost = in.start, p.cost(in.start)
	}
	if s.Bound = s.Cost; !s.Optimal {
		s.Bound = min(s.Cost, math.Ldexp(float64(bound), -in.shift))
	}
	return s, nil
}

// units returns the cost of a trimmed choice in the graph's units.
func (in *instance) units(choice []int) (sum int64) {
	scale := math.Ldexp(1, in.shift)
	for _, n := range choice {
		if n != none {
			sum = min(sum+int64(min(in.problem.Nodes[n].Cost*scale, 1<<61)), infinite)
		}
	}
	return sum
}
