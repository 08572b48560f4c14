package greedy

import (
	"context"
	"errors"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/optimize"
)

// A program is a block that is being rewritten. Its e-graph serves as a store
// of terms: a rewrite adds a term, but does not equate it with the old one. So
// a class is one op, terms never change, and the program is what the current
// forms of its roots reach.
type program struct {
	*lower.Block
	// roots are the input's classes that other blocks, pinned ops, sizes and bodies use.
	roots []algebra.Term
	// forms has the current form of each of the input's classes.
	forms []algebra.Term
	// written are the input's ops, and lowered the views of its classes.
	written []lower.Item
	lowered [][]algebra.Node
	cache   [][]algebra.Node // of views, by class
	// spelled says of each of the input's classes whether a view of it can be written.
	spelled []bool
	// visits counts how often the rewriting came to an op. A search also counts its matches, and the ops that it loads.
	visits, matches, loads int
}

func newProgram(b *lower.Block, out *lower.Output) *program {
	menu := b.Menu(out)
	p := &program{Block: b, roots: menu.Roots, written: b.Written(), spelled: make([]bool, menu.Classes)}
	for _, it := range menu.Items {
		if _, kept := it.Op.(lower.Kept); !kept {
			p.spelled[it.Class] = true
		}
		if it.IsNew() {
			p.roots = append(p.roots, it.Needs[len(b.Operands(it.Node, it.Class)):]...)
		}
	}
	slices.Sort(p.roots)
	p.roots = slices.Compact(p.roots)
	for t := range algebra.Term(menu.Classes) {
		p.forms, p.lowered = append(p.forms, t), append(p.lowered, p.views(t))
	}
	return p
}

// What each part of the work weighs, in steps of the evaluator.
const (
	workPerInput = 1500 // to lower, price and raise a class of the input
	workPerNode  = 100
	workPerVisit = 20
	workPerMatch = 5
	workPerLoad  = 3
)

// work returns what was done for the block so far, but for evaluating rules.
func (p *program) work() int {
	_, nodes := p.E.Size()
	return workPerInput*len(p.forms) + workPerNode*nodes + workPerVisit*p.visits + workPerMatch*p.matches + workPerLoad*p.loads
}

// views returns the nodes of a class. There is one, but for an op that the
// algebra knows in two ways, as it knows a splat as a fill.
func (p *program) views(t algebra.Term) []algebra.Node {
	for int(t) >= len(p.cache) {
		p.cache = append(p.cache, nil)
	}
	if p.cache[t] == nil {
		p.cache[t] = p.Members(t)
	}
	return p.cache[t]
}

// commit returns the class of a draft.
func (p *program) commit(t algebra.Term) algebra.Term {
	t = p.Commit(t)
	p.E.Rebuild()
	return p.Find(t)
}

// withOperands returns the op t on other operands.
func (p *program) withOperands(t algebra.Term, replace func(algebra.Term) algebra.Term) algebra.Term {
	result := t
	for _, n := range p.views(t) {
		in, changed := make([]egraph.ID, len(n.In)), false
		for i, x := range n.In {
			y := replace(x)
			in[i], changed = egraph.ID(y), changed || p.Find(y) != p.Find(x)
		}
		if changed && result == t {
			result = algebra.Term(p.E.Add(n.ID, in...))
		} else if changed {
			p.E.AddTo(egraph.ID(result), n.ID, in...)
		}
	}
	return p.commit(result)
}

// add returns the term of some views, on the forms of their operands.
func (p *program) add(views []algebra.Node, forms map[algebra.Term]algebra.Term) algebra.Term {
	var class egraph.ID
	for i, n := range views {
		in := lists.Map(n.In, func(t algebra.Term) egraph.ID { return egraph.ID(forms[t]) })
		if i == 0 {
			class = p.E.Add(n.ID, in...)
		} else {
			p.E.AddTo(class, n.ID, in...)
		}
	}
	return p.commit(algebra.Term(class))
}

// choose ends the rewriting, and returns the current program as a selection.
// Cost decides only how an op is spelled: as written, or as its view.
func (p *program) choose(ctx context.Context, config *optimize.Config, out *lower.Output) (*optimize.Chooser, []int, error) {
	live := p.join()
	kept := p.untouched(live)
	c := optimize.NewChooser(config, p.Block, out)
	menu := c.Menu
	current := func(i int) bool {
		it := menu.Items[i]
		if op, ok := it.Op.(lower.Kept); ok && kept[op] {
			return true
		}
		// A class that is not live may be a destination or a size of a kept op.
		return live[it.Class] == nil || p.holds(live[it.Class], it.Node)
	}
	among := func(allowed func(item int) bool) ([]int, error) {
		c.Menu = reached(menu, allowed)
		selection, _, err := c.Problem().Among(ctx, nil)
		return selection, err
	}
	selection, err := among(current)
	if _, stuck := errors.AsType[*extract.NoTermError](err); stuck { // a new op needs a size that is defined after it
		selection, err = among(func(i int) bool { return current(i) || menu.Input[menu.Items[i].Class] == i })
	}
	return c, selection, err
}

// reached returns a menu of the allowed items that the roots may need. Most
// others are forms that a pass went through, and pricing them takes as long as making them did.
func reached(menu *lower.Menu, allowed func(item int) bool) *lower.Menu {
	members := make([][]int, menu.Classes)
	for i, it := range menu.Items {
		members[it.Class] = append(members[it.Class], i)
	}
	var items []int
	for stack := slices.Clone(menu.Roots); len(stack) > 0; {
		class := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, i := range lists.Filter(members[class], allowed) {
			items, stack = append(items, i), append(stack, menu.Items[i].Needs...)
		}
		members[class] = nil
	}
	slices.Sort(items)
	return &lower.Menu{Classes: menu.Classes, Roots: menu.Roots, Items: lists.Pick(menu.Items, items)}
}

// join equates the input's classes with their forms, and returns the program's nodes by class.
func (p *program) join() map[algebra.Term][]algebra.Node {
	var terms, stack []algebra.Term
	for _, root := range p.roots {
		stack = append(stack, p.forms[root])
	}
	nodes := map[algebra.Term][]algebra.Node{}
	for len(stack) > 0 {
		t := p.Find(stack[len(stack)-1])
		if stack = stack[:len(stack)-1]; nodes[t] == nil {
			terms, nodes[t] = append(terms, t), p.Members(t)
			for _, n := range nodes[t] {
				stack = append(stack, n.In...)
			}
		}
	}
	for t, form := range p.forms {
		p.Equate(algebra.Term(t), form)
	}
	p.E.Rebuild()
	live := map[algebra.Term][]algebra.Node{}
	for _, t := range terms {
		live[p.Find(t)] = append(live[p.Find(t)], nodes[t]...)
	}
	return live
}

func (p *program) holds(nodes []algebra.Node, n algebra.Node) bool {
	return slices.ContainsFunc(nodes, func(m algebra.Node) bool {
		return m.Head == n.Head && slices.EqualFunc(m.In, n.In, func(x, y algebra.Term) bool { return p.Find(x) == p.Find(y) })
	})
}

// beyondViews says of each of the input's classes whether it lies outside any view, once past its top.
func (p *program) beyondViews() []bool {
	beyond := make([]bool, len(p.lowered))
	for _, it := range p.written {
		beyond[it.Class] = true
		for _, t := range it.In {
			beyond[t] = true
		}
	}
	return beyond
}

// untouched returns the input's ops whose whole view is still in the program.
func (p *program) untouched(live map[algebra.Term][]algebra.Node) map[lower.Kept]bool {
	beyond := p.beyondViews()
	var intact func(t algebra.Term) bool
	intact = func(t algebra.Term) bool {
		return slices.ContainsFunc(p.lowered[t], func(n algebra.Node) bool {
			return p.holds(live[p.Find(t)], n) && !slices.ContainsFunc(n.In, func(x algebra.Term) bool { return !beyond[x] && !intact(x) })
		})
	}
	kept := map[lower.Kept]bool{}
	for _, it := range p.written {
		kept[it.Op.(lower.Kept)] = intact(it.Class)
	}
	return kept
}
