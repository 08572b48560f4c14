package explore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sort"

	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// The search for each program is bounded. Its work counts in nodes given to the extractor.
const (
	workPerProgram = 200_000
	workPerBlock   = 100 // of any size
)

// A ranker lists the programs of a file's e-graphs by cost, as Lawler's method
// does: what remains of a space once its cheapest program is taken out splits
// into one space for each choice, in which that is the first to differ.
type ranker struct {
	ctx    context.Context
	config *optimize.Config
	units  []*lower.Unit
	menus  map[*lower.Block]*menu
	work   int
	proved bool
}

type menu struct {
	*optimize.Chooser
	problem *optimize.Problem
	// nodes has one for each item, for estimates.
	nodes []extract.Node
	// ways are the items that count, by class.
	ways [][]int
}

// A constraint forces an item on its class, or bans it. It also stands for those before it.
type constraint struct {
	menu   *menu
	item   int
	forced bool
	before *constraint
}

// A space is the programs that keep some constraints, and the cheapest of them.
type space struct {
	constraints *constraint
	picks       []pick // by block
	price       optimize.Price
	edits       *mlir.Edits
}

type pick struct {
	menu      *menu
	roots     []int
	selection []int
}

// cheapest returns up to k distinct programs, and whether no cheaper one can be missing.
func cheapest(ctx context.Context, file *mlir.File, config *optimize.Config, saturated *optimize.Result, k int) ([]Program, bool, error) {
	r := &ranker{ctx: ctx, config: config, menus: map[*lower.Block]*menu{}, proved: true}
	for _, b := range saturated.Main.Blocks() {
		if !slices.Contains(r.units, b.Block.Unit) {
			r.units = append(r.units, b.Block.Unit)
		}
	}
	whole, err := r.solve(nil, nil)
	if err != nil {
		return nil, false, err
	}
	var programs []Program
	for queue := []*space{whole}; len(queue) > 0; {
		s := queue[0]
		p := newProgram(file, s.price, s.edits)
		if !slices.ContainsFunc(programs, func(q Program) bool { return q.ID == p.ID }) {
			if programs = append(programs, p); len(programs) == k {
				break
			}
		}
		parts, err := r.split(s, 2*k*workPerProgram)
		if err != nil {
			return nil, false, err
		}
		queue = queue[1:]
		for _, part := range parts {
			queue = slices.Insert(queue, sort.Search(len(queue), func(i int) bool { return queue[i].price.Cost > part.price.Cost }), part)
		}
	}
	slices.SortStableFunc(programs, func(a, b Program) int { return cmp.Compare(a.Cost, b.Cost) })
	return programs, r.proved, ctx.Err()
}

// split returns the spaces that hold all programs of s but its cheapest. If
// that is too much work, it returns those that look most promising.
func (r *ranker) split(s *space, maxWork int) ([]*space, error) {
	type branch struct {
		constraints *constraint
		loss        float64
	}
	var branches []branch
	constraints := s.constraints
	for _, p := range s.picks {
		fixed := p.menu.excluded(s.constraints)
		for _, item := range p.fromRoots() {
			nodes := p.menu.nodes
			others := slices.DeleteFunc(slices.Clone(p.menu.ways[nodes[item].Class]), func(i int) bool { return i == item || fixed[i] })
			if len(others) > 0 {
				other := slices.MinFunc(others, func(i, j int) int { return cmp.Compare(p.step(i), p.step(j)) })
				branches = append(branches, branch{&constraint{p.menu, item, false, constraints}, p.step(other) - p.step(item)})
				constraints = &constraint{p.menu, item, true, constraints}
			}
		}
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return cmp.Compare(a.loss, b.loss) })
	var parts []*space
	maxWork = min(maxWork, r.work+workPerProgram)
	for _, b := range branches {
		if r.work > maxWork {
			r.proved = false
			break
		}
		part, err := r.solve(b.constraints, s)
		if _, empty := errors.AsType[*extract.NoTermError](err); err != nil && !empty {
			return nil, err
		} else if !empty {
			parts = append(parts, part)
		}
	}
	return parts, nil
}

// fromRoots lists the selected items, each after one that needs it.
func (p pick) fromRoots() (items []int) {
	seen := make([]bool, len(p.selection))
	for queue := slices.Clone(p.roots); len(queue) > 0; queue = queue[1:] {
		if class := queue[0]; !seen[class] {
			seen[class], items = true, append(items, p.selection[class])
			queue = append(queue, p.menu.nodes[p.selection[class]].Children...)
		}
	}
	return items
}

// step estimates what an item costs, with those operands that are not there yet.
func (p pick) step(item int) float64 {
	nodes := p.menu.nodes
	cost := nodes[item].Cost
	for _, class := range nodes[item].Children {
		if ways := p.menu.ways[class]; p.selection[class] < 0 && len(ways) > 0 {
			cost += nodes[slices.MinFunc(ways, func(i, j int) int { return cmp.Compare(nodes[i].Cost, nodes[j].Cost) })].Cost
		}
	}
	return cost
}

// solve finds the cheapest program within some constraints, which add one ban to those of parent.
func (r *ranker) solve(constraints *constraint, parent *space) (*space, error) {
	s := &space{constraints: constraints}
	var outputs []*lower.Output
	for _, u := range r.units {
		out, err := u.Raise(func(b *lower.Block, out *lower.Output) (lower.Choice, error) {
			if r.menus[b] == nil {
				r.menus[b] = newMenu(optimize.NewChooser(r.config, b, out))
			}
			p := pick{menu: r.menus[b], roots: lists.Convert[int](b.Roots(out))} // which depend on the choices in inner blocks
			r.work += workPerBlock + len(p.menu.Items)
			if i := len(s.picks); parent != nil && constraints.menu != p.menu && slices.Equal(parent.picks[i].roots, p.roots) {
				p = parent.picks[i]
			} else if err := r.extract(&p, constraints); err != nil {
				return nil, err
			}
			s.picks = append(s.picks, p)
			s.price.Add(p.menu.Price(p.selection))
			return p.menu.Choice(p.selection), nil
		})
		if err != nil {
			return nil, err
		}
		outputs = append(outputs, out)
	}
	s.edits = lower.Edits(outputs...)
	return s, r.ctx.Err()
}

func (r *ranker) extract(p *pick, constraints *constraint) error {
	problem, excluded := *p.menu.problem, p.menu.excluded(constraints)
	problem.Roots = p.roots
	selection, optimal, err := problem.Among(r.ctx, func(i int) bool { return !excluded[i] })
	if err == nil {
		p.selection, r.proved = selection, r.proved && optimal
	}
	return err
}

// excluded says of each item whether it is out of bounds.
func (m *menu) excluded(constraints *constraint) []bool {
	excluded := slices.Repeat([]bool{true}, len(m.Items))
	for _, ways := range m.ways {
		for _, i := range ways {
			excluded[i] = false
		}
	}
	for l := constraints; l != nil; l = l.before {
		if l.menu == m {
			for _, i := range m.ways[m.Items[l.item].Class] {
				excluded[i] = excluded[i] || (i == l.item) != l.forced
			}
		}
	}
	return excluded
}

// newMenu leaves out the items that only spell another anew: they make the same
// value of the same tensors, at the same cost. Each would double the programs to go through.
func newMenu(c *optimize.Chooser) *menu {
	m := &menu{c, c.Problem(), c.Flat(c.Input).Nodes, make([][]int, c.Classes)}
	extra := make([]bool, c.Classes) // what one spelling takes as an operand, and another may not
	for _, it := range c.Items {
		_, empty := it.Op.(algebra.Empty)
		extra[it.Class] = extra[it.Class] || empty || !it.Type.IsTensor() && it.Type.Results == nil
	}
	for i, it := range c.Items {
		respells := func(j int) bool {
			const tie = 0.001
			first := c.Items[j]
			surplus := m.nodes[i].Cost - m.nodes[j].Cost
			return !first.IsNew() && 0 <= surplus && surplus < tie &&
				!slices.ContainsFunc(it.Needs, func(t algebra.Term) bool { return !extra[t] && !slices.Contains(first.Needs, t) })
		}
		if !slices.ContainsFunc(m.ways[it.Class], respells) {
			m.ways[it.Class] = append(m.ways[it.Class], i)
		}
	}
	return m
}
