package optimize

import (
	"context"
	"math/bits"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
)

// novelty is what an op costs for not being in the input. It only breaks ties.
const novelty = 1.0 / 4096

// A Problem is a menu as an extractor takes it. Costs add up there, so each that
// depends on a neighbour becomes a choice of its own:
//
//   - A reshape may cost more after a pad. So a class that has pads and other
//     items is split into a part for each, and the reshape has a node for each part.
//   - A producer that can be fused into its consumer makes one more node,
//     which stands for both and needs the operands of both.
type Problem struct {
	extract.Problem
	menu    *lower.Menu
	meaning []meaning // by node
}

// A meaning says which items a node stands for. It has none if it only picks a part of a class.
type meaning struct{ item, producer int }

// A side is a kind of producer that matters to some consumer: a pad, a reshape, or any other.
type side uint8

var sideKinds = [...]cost.Kind{cost.Other, cost.Pad, cost.Reshape}

// sides has a bit for each side.
type sides uint8

func (s sides) all(yield func(side) bool) {
	for i := range side(len(sideKinds)) {
		if s&(1<<i) != 0 && !yield(i) {
			return
		}
	}
}

type problemBuilder struct {
	*Problem
	pricer Pricer
	ops    [][]cost.Op                   // by item
	costs  [][len(sideKinds)]float64     // by item, and the side of its producer
	matter sides                         // to any item
	has    []sides                       // by class
	parts  map[algebra.Term]map[side]int // of the classes that are split
}

func newProblem(menu *lower.Menu, pricer Pricer) *Problem {
	b := &problemBuilder{Problem: &Problem{menu: menu}, pricer: pricer, parts: map[algebra.Term]map[side]int{}}
	b.Classes, b.Roots = menu.Classes, lists.Convert[int](menu.Roots)
	b.Nodes, b.meaning = make([]extract.Node, 0, len(menu.Items)), make([]meaning, 0, len(menu.Items))
	b.price()
	b.split()
	for i, it := range menu.Items {
		if b.isPicky(i) || it.Kind == cost.Cast && b.parts[it.Class] != nil {
			for s := range b.has[it.In[0]].all {
				b.add(i, s).Children[0] = b.part(it.In[0], s)
			}
		} else {
			b.add(i, 0)
		}
	}
	if model, ok := pricer.model.(cost.FusingModel); ok {
		b.addPairs(model)
	}
	return b.Problem
}

func (b *problemBuilder) price() {
	b.ops, b.costs = make([][]cost.Op, len(b.menu.Items)), make([][len(sideKinds)]float64, len(b.menu.Items))
	for i, it := range b.menu.Items {
		b.ops[i] = b.pricer.meter.Usage(it.Node, it.Class)
		for s, kind := range sideKinds {
			switch {
			case s == 0:
				b.costs[i][s] = b.pricer.price(b.ops[i]).Cost
			case hasNeighbour(it.Kind) && kind != it.Kind:
				b.costs[i][s] = b.pricer.price(after(kind, b.ops[i])).Cost
			default:
				b.costs[i][s] = b.costs[i][0]
			}
			if b.costs[i][s] != b.costs[i][0] {
				b.matter |= 1 << s
			}
		}
	}
}

// isPicky reports whether an item's cost depends on its producer.
func (b *problemBuilder) isPicky(item int) bool {
	return slices.Min(b.costs[item][:]) != slices.Max(b.costs[item][:])
}

// side returns that of an item. A cast has that of its producer.
func (b *problemBuilder) side(it lower.Item, producer side) side {
	if it.Kind == cost.Cast {
		return producer
	}
	if s := slices.Index(sideKinds[:], it.Kind); s > 0 && b.matter&(1<<s) != 0 {
		return side(s)
	}
	return 0
}

// split finds the sides of each class, and splits those in which it matters to a consumer.
func (b *problemBuilder) split() {
	b.has = make([]sides, b.menu.Classes)
	casts := map[algebra.Term][]algebra.Term{} // the sources, by class
	for _, it := range b.menu.Items {
		if it.Kind == cost.Cast {
			casts[it.Class] = append(casts[it.Class], it.In[0])
		} else {
			b.has[it.Class] |= 1 << b.side(it, 0)
		}
	}
	for changed := true; changed; {
		changed = false
		for class, sources := range casts {
			for _, t := range sources {
				changed = changed || b.has[t]&^b.has[class] != 0
				b.has[class] |= b.has[t]
			}
		}
	}
	var split func(class algebra.Term)
	split = func(class algebra.Term) {
		if b.parts[class] != nil || bits.OnesCount8(uint8(b.has[class])) < 2 {
			return
		}
		b.parts[class] = map[side]int{}
		for s := range b.has[class].all {
			b.Nodes, b.meaning = append(b.Nodes, extract.Node{Class: int(class), Children: []int{b.Classes}}), append(b.meaning, meaning{-1, -1})
			b.parts[class][s] = b.Classes
			b.Classes++
		}
		for _, source := range casts[class] {
			split(source)
		}
	}
	for i, it := range b.menu.Items {
		if b.isPicky(i) {
			split(it.In[0])
		}
	}
}

func (b *problemBuilder) part(class algebra.Term, s side) int {
	if part, ok := b.parts[class][s]; ok {
		return part
	}
	return int(class)
}

// add adds a node for an item whose producer is on some side.
func (b *problemBuilder) add(item int, producer side) *extract.Node {
	it := b.menu.Items[item]
	n := extract.Node{Class: b.part(it.Class, b.side(it, producer)), Cost: b.costs[item][producer], Children: lists.Convert[int](it.Needs)}
	if it.IsNew() {
		n.Cost += novelty
	}
	b.Nodes, b.meaning = append(b.Nodes, n), append(b.meaning, meaning{item, -1})
	return &b.Nodes[len(b.Nodes)-1]
}

func (b *problemBuilder) addPairs(model cost.FusingModel) {
	members := make([][]int, b.menu.Classes)
	// A network repeats its layers, so the model is asked about each pair of ops just once.
	numbers, number, savings := map[cost.Op]int32{}, make([]int32, len(b.ops)), map[[2]int32]float64{}
	for i, it := range b.menu.Items {
		if len(b.ops[i]) == 0 {
			continue
		}
		last := b.ops[i][len(b.ops[i])-1]
		if number[i] = numbers[last]; number[i] == 0 {
			number[i] = int32(len(numbers) + 1)
			numbers[last] = number[i]
		}
		members[it.Class] = append(members[it.Class], i)
	}
	for i, consumer := range b.menu.Items {
		for _, class := range slices.Compact(slices.Sorted(slices.Values(consumer.In))) {
			for _, j := range members[class] {
				pair := [2]int32{number[j], number[i]}
				saved, known := savings[pair]
				if !known {
					saved = saving(model, b.ops[j], b.ops[i])
					savings[pair] = saved
				}
				if saved == 0 {
					continue
				}
				producer := b.menu.Items[j]
				n := b.add(i, b.side(producer, 0))
				n.Children = lists.Convert[int](slices.Concat(lists.Without(consumer.Needs, class), producer.Needs))
				if n.Cost = max(n.Cost+b.costs[j][0]-saved, 0); producer.IsNew() {
					n.Cost += novelty
				}
				b.meaning[len(b.meaning)-1].producer = j
			}
		}
	}
}

// solve runs an extractor on the nodes of the allowed items. It may start from a selection.
func (p *Problem) solve(ctx context.Context, extractor Extractor, allowed func(item int) bool, start []int, effort int) ([]int, *extract.Solution, error) {
	part, meanings := p.Problem, p.meaning
	if allowed != nil {
		part.Nodes, meanings = nil, nil
		for i, m := range p.meaning {
			if (m.item < 0 || allowed(m.item)) && (m.producer < 0 || allowed(m.producer)) {
				part.Nodes, meanings = append(part.Nodes, p.Nodes[i]), append(meanings, m)
			}
		}
	}
	solution, err := extractor(ctx, &part, extract.Options{Start: p.choice(start), Effort: effort})
	if err != nil {
		return nil, nil, err
	}
	// A class may come twice, as two parts or inside a pair. Its first item needs no later one.
	selection := slices.Repeat([]int{-1}, p.menu.Classes)
	for _, class := range postorder(part.Classes, part.Roots, func(class int) []int { return part.Nodes[solution.Choice[class]].Children }) {
		m := meanings[solution.Choice[class]]
		for _, i := range []int{m.producer, m.item} {
			if i >= 0 && selection[p.menu.Items[i].Class] < 0 {
				selection[p.menu.Items[i].Class] = i
			}
		}
	}
	return needed(p.menu, part.Roots, selection), solution, nil
}

// Among returns the cheapest selection of the allowed items, and whether that is proved.
func (p *Problem) Among(ctx context.Context, allowed func(item int) bool) (selection []int, optimal bool, err error) {
	selection, solution, err := p.solve(ctx, extract.Search, allowed, nil, 0)
	return selection, err == nil && solution.Optimal, err
}

// choice returns the nodes that stand for a selection, without pairs.
func (p *Problem) choice(selection []int) []int {
	if selection == nil {
		return nil
	}
	nodes, picks := map[int][]int{}, map[int]int{} // by item, and by part
	for i, m := range p.meaning {
		if m.item < 0 {
			picks[p.Nodes[i].Children[0]] = i
		} else if m.producer < 0 && selection[p.menu.Items[m.item].Class] == m.item {
			nodes[m.item] = append(nodes[m.item], i)
		}
	}
	choice := slices.Repeat([]int{-1}, p.Classes)
	for _, item := range ordered(p.menu, p.Roots, selection) {
		for _, i := range nodes[item] {
			if n := p.Nodes[i]; len(n.Children) == 0 || choice[n.Children[0]] >= 0 {
				if choice[n.Class] = i; n.Class >= p.menu.Classes {
					choice[p.menu.Items[item].Class] = picks[n.Class]
				}
			}
		}
	}
	return choice
}

// postorder lists the classes that the roots need, each after its children.
func postorder(classes int, roots []int, children func(class int) []int) (order []int) {
	entered := make([]bool, classes)
	for stack := slices.Clone(roots); len(stack) > 0; {
		class := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; class < 0 {
			order = append(order, ^class)
		} else if !entered[class] {
			entered[class], stack = true, append(append(stack, ^class), children(class)...)
		}
	}
	return order
}

// ordered lists the items of a selection that the roots need, each after those that it needs.
func ordered(menu *lower.Menu, roots, selection []int) []int {
	needs := func(class int) []int { return lists.Convert[int](menu.Items[selection[class]].Needs) }
	return lists.Pick(selection, postorder(menu.Classes, roots, needs))
}

// needed returns a selection without the classes that the roots do not need.
func needed(menu *lower.Menu, roots, selection []int) []int {
	only := slices.Repeat([]int{-1}, menu.Classes)
	for _, i := range ordered(menu, roots, selection) {
		only[menu.Items[i].Class] = i
	}
	return only
}
