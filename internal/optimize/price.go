package optimize

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
)

// A Price is what a program costs, with unknown sizes at the nominal value.
type Price struct {
	Cost          float64
	Bytes         float64
	ConstantBytes float64
	Ops           int
	EarlyPads     int
}

// Add adds another price.
func (p *Price) Add(q Price) {
	p.Cost += q.Cost
	p.Bytes += q.Bytes
	p.ConstantBytes += q.ConstantBytes
	p.Ops += q.Ops
	p.EarlyPads += q.EarlyPads
}

// A Pricer prices the ops of a block, with one value for each unknown size.
type Pricer struct {
	model cost.Model
	meter *lower.Meter
}

// Pricers returns those for a block. The first is for the nominal size.
func Pricers(config *Config, b *lower.Block) []Pricer {
	_, isLinear := config.Model.(cost.Weights)
	return lists.Map(b.Meters(config.NominalSize), func(m *lower.Meter) Pricer {
		m.Detailed = !isLinear
		return Pricer{config.Model, m}
	})
}

// Written returns the price of a block as it was written.
func Written(config *Config, b *lower.Block) Price {
	return Pricers(config, b)[0].Program(b.Written(), b.Roots(lower.NewOutput()))
}

// Program returns the price of some items, each of which comes after those that it needs.
func (p Pricer) Program(items []lower.Item, roots []algebra.Term) (sum Price) {
	for _, price := range p.each(items, roots) {
		sum.Add(price)
	}
	return sum
}

// each returns the price of each item. In turn, each fuses with the best producer that has no other user and is in no pair yet.
func (p Pricer) each(items []lower.Item, roots []algebra.Term) []Price {
	producers, unpaired := map[algebra.Term]algebra.Node{}, map[algebra.Term][]cost.Op{}
	var users map[algebra.Term]int
	model, fuses := p.model.(cost.FusingModel)
	if fuses {
		users = countUsers(items, roots)
	}
	return lists.Map(items, func(it lower.Item) Price {
		ops := p.ops(it.Node, it.Class, func(t algebra.Term) algebra.Node { return producers[t] })
		if producers[it.Class].Head == nil {
			producers[it.Class] = it.Node
		}
		price, saved := p.price(ops), 0.0
		for _, t := range it.In {
			if users[t] == 1 {
				saved = max(saved, saving(model, unpaired[t], ops))
			}
		}
		if price.Cost -= saved; fuses && saved == 0 {
			unpaired[it.Class] = ops
		}
		return price
	})
}

// Node returns the price of a node of some class, next to the producers of its operands.
func (p Pricer) Node(n algebra.Node, class algebra.Term, producer lower.Choice) Price {
	return p.price(p.ops(n, class, producer))
}

// Fuses reports whether the model prices some pairs of ops together.
func (p Pricer) Fuses() bool {
	_, fuses := p.model.(cost.FusingModel)
	return fuses
}

// Saving returns how much less the nodes that compute two classes cost if the first runs inside the second. It needs [Pricer.Fuses].
func (p Pricer) Saving(producer, consumer algebra.Term, choice lower.Choice) float64 {
	return saving(p.model.(cost.FusingModel), p.ops(choice(producer), producer, choice), p.ops(choice(consumer), consumer, choice))
}

func (p Pricer) ops(n algebra.Node, class algebra.Term, producer lower.Choice) []cost.Op {
	ops := p.meter.Usage(n, class)
	if len(ops) == 0 || !hasNeighbour(ops[len(ops)-1].Kind) {
		return ops
	}
	for n = producer(n.In[0]); n.Head != nil; n = producer(n.In[0]) {
		if kind := n.Op.Work(p.meter.Block.Graph, n).Kind; kind != cost.Cast {
			return after(kind, ops)
		}
	}
	return ops
}

// hasNeighbour reports whether the price of an op may depend on the kind of its producer, casts aside.
func hasNeighbour(kind cost.Kind) bool { return kind == cost.Reshape || kind == cost.Pad }

// after returns the ops of a node whose operand comes from an op of some kind.
func after(producer cost.Kind, ops []cost.Op) []cost.Op {
	ops = slices.Clone(ops)
	first := &ops[slices.IndexFunc(ops, func(op cost.Op) bool { return op.Kind == ops[len(ops)-1].Kind })]
	first.EarlyPad = first.Kind == cost.Reshape && producer == cost.Pad
	first.LatePad = first.Kind == cost.Pad && producer == cost.Reshape
	return ops
}

func (p Pricer) price(ops []cost.Op) (sum Price) {
	for _, op := range ops {
		sum.Add(Price{Cost: p.model.Cost(op), Bytes: op.Bytes, ConstantBytes: op.ConstantBytes, Ops: op.Count})
		if op.EarlyPad {
			sum.EarlyPads++
		}
	}
	return sum
}

// saving returns how much less the last ops of two nodes cost together than apart.
func saving(model cost.FusingModel, producer, consumer []cost.Op) float64 {
	if len(producer) == 0 || len(consumer) == 0 {
		return 0
	}
	first, second := producer[len(producer)-1], consumer[len(consumer)-1]
	if together, ok := model.Fused(first, second); ok {
		return max(model.Cost(first)+model.Cost(second)-together, 0)
	}
	return 0
}

func countUsers(items []lower.Item, roots []algebra.Term) map[algebra.Term]int {
	users := map[algebra.Term]int{}
	for _, t := range roots {
		users[t]++
	}
	for _, it := range items {
		for _, t := range slices.Compact(slices.Sorted(slices.Values(it.Needs))) {
			users[t]++
		}
	}
	return users
}
