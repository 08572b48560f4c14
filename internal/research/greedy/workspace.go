package greedy

import (
	"math"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/optimize"
)

// A workspace holds one candidate by name, and prices it and its moves.
type workspace struct {
	*program
	pricer optimize.Pricer
	fuses  bool
	// prices are those of ops and of pairs of them, by a hash of all that they depend on.
	prices map[uint64]float64
	// fixed are the prices of the input's ops that can be written only as they are.
	fixed     map[algebra.Term]float64
	discounts map[algebra.Term]discount

	loaded *candidate
	slots  []slot           // by name
	users  [][]algebra.Term // by name
	undo   []change

	// These serve [workspace.after].
	marks []mark // by name
	round int
	byKey map[uint64]*op
}

// A slot is the place of a name. It is empty unless the loaded candidate has such an op.
type slot struct {
	op   *op
	uses int // by ops, and as a root
	// cost is the op's own, and saved what it gains by fusion with a producer.
	cost, saved float64
}

type change struct {
	name algebra.Term
	old  slot
}

func newWorkspace(prog *program, config *optimize.Config) *workspace {
	_, fuses := config.Model.(cost.FusingModel)
	w := &workspace{
		program: prog, pricer: optimize.Pricers(config, prog.Block)[0], fuses: fuses,
		prices: map[uint64]float64{}, fixed: map[algebra.Term]float64{}, discounts: map[algebra.Term]discount{},
		loaded: &candidate{}, byKey: map[uint64]*op{},
	}
	w.reserve(algebra.Term(len(prog.forms)))
	for _, it := range prog.written {
		if !prog.spelled[it.Class] {
			w.fixed[it.Class] = w.pricer.Program([]lower.Item{it}, nil).Cost
		}
	}
	return w
}

// reserve makes room for a term of the store, and all below it.
func (w *workspace) reserve(t algebra.Term) {
	for len(w.slots) <= int(t) {
		w.slots, w.users, w.marks = append(w.slots, slot{}), append(w.users, nil), append(w.marks, mark{})
	}
}

// opOf returns the loaded op of some name, or else the one that the store has.
func (w *workspace) opOf(name algebra.Term) *op {
	if w.reserve(name); w.slots[name].op != nil {
		return w.slots[name].op
	}
	var views []algebra.Node
	isComputed := func(t algebra.Term) bool { return t == name || len(w.views(t)[0].In) > 0 }
	for i, n := range w.views(name) {
		if i == 0 || !slices.ContainsFunc(n.In, isComputed) { // so that no view leads back to the op
			views = append(views, n)
		}
	}
	o := newOp(name, views)
	for _, t := range o.operands {
		w.reserve(t)
	}
	return o
}

// load fills the slots with a candidate, and returns its cost.
func (w *workspace) load(c *candidate) (sum float64) {
	for _, o := range w.loaded.ops {
		w.slots[o.name], w.users[o.name] = slot{}, w.users[o.name][:0]
	}
	w.loaded = c
	for _, o := range c.ops {
		w.slots[o.name].op = o
		for _, t := range o.operands {
			w.slots[t].uses++
			w.users[t] = append(w.users[t], o.name)
		}
	}
	for _, root := range c.roots {
		w.slots[root].uses++
	}
	for _, o := range c.ops {
		sum += w.reprice(o.name)
	}
	w.loads += len(c.ops)
	return sum
}

// reprice brings the costs in a slot up to date, and returns by how much they grew.
// As in [optimize.Pricer.Program], an op fuses with a producer that has no other use and is in no pair yet.
func (w *workspace) reprice(name algebra.Term) float64 {
	s := &w.slots[name]
	old := s.cost - s.saved
	if s.cost, s.saved = 0, 0; s.op == nil {
		return -old
	}
	s.cost = w.price(s.op) - w.discountOn(s.op)
	for _, t := range s.op.operands {
		if producer := &w.slots[t]; w.fuses && producer.uses == 1 && producer.saved == 0 && !math.IsInf(s.cost+producer.cost, 1) {
			s.saved = max(s.saved, w.saving(producer.op, s.op))
		}
	}
	return s.cost - s.saved - old
}

func (w *workspace) producer(t algebra.Term) algebra.Node { return w.slots[t].op.views[0] }

// price returns the cost of an op's cheapest view. It is infinite if none can be written.
func (w *workspace) price(o *op) float64 {
	if fixed, ok := w.fixed[o.name]; ok {
		return fixed
	}
	key, casts := mix(o.key, uint64(o.name)), 0
	for n, isCast := o.views[0], true; isCast && len(n.In) > 0; _, isCast = n.Op.(algebra.Cast) {
		if casts++; casts > len(w.slots) { // a move has tied them in a cycle
			return math.Inf(1)
		}
		n = w.producer(n.In[0])
		key = mix(key, uint64(n.ID))
	}
	least, ok := w.prices[key]
	if ok {
		return least
	}
	least = math.Inf(1)
	for _, n := range o.views {
		if w.Place(n) != algebra.Refused {
			least = min(least, w.pricer.Node(n, o.name, w.producer).Cost)
		}
	}
	w.Discard()
	w.prices[key] = least
	return least
}

// saving returns how much less two ops cost together than apart.
func (w *workspace) saving(producer, consumer *op) float64 {
	if _, ok := w.fixed[producer.name]; ok {
		return 0
	}
	if _, ok := w.fixed[consumer.name]; ok {
		return 0
	}
	key := mix(mix(^producer.key, consumer.key), uint64(consumer.name))
	saved, ok := w.prices[key]
	if !ok {
		item := func(o *op) lower.Item { return lower.Item{Node: o.views[0], Class: o.name, Needs: o.operands} }
		pair := []lower.Item{item(producer), item(consumer)}
		saved = w.pricer.Program(pair, []algebra.Term{producer.name}).Cost - w.pricer.Program(pair, nil).Cost
		w.prices[key] = saved
	}
	return saved
}

// estimate returns what a move adds to the cost of the loaded candidate, from the ops that it
// touches alone. It misses that ops further down become alike, or fuse in other pairs.
func (w *workspace) estimate(m *move) (added float64) {
	for _, e := range m.equalities {
		uses := w.slots[e.Class].uses
		if uses == 0 {
			continue
		}
		w.use(e.Term, uses)
		for _, user := range w.users[e.Class] {
			if o := w.slots[user].op; o != nil {
				w.edit(user).op = o.on(func(t algebra.Term) algebra.Term {
					if t == e.Class {
						return e.Term
					}
					return t
				})
			}
		}
		w.use(e.Class, -uses)
	}
	for _, c := range w.undo {
		if o := w.slots[c.name].op; o != nil && slices.ContainsFunc(o.operands, func(t algebra.Term) bool { return w.slots[t].op == nil }) {
			added = math.Inf(1) // a result uses what it replaces
		}
	}
	for i := 0; i < len(w.undo) && !math.IsInf(added, 1); i++ {
		added += w.reprice(w.undo[i].name)
	}
	for _, c := range slices.Backward(w.undo) {
		w.slots[c.name] = c.old
	}
	w.visits, w.undo = w.visits+len(w.undo), w.undo[:0]
	return added
}

// use changes how often a name is used. An op comes with its first use, and goes with its last.
func (w *workspace) use(name algebra.Term, n int) {
	o := w.opOf(name)
	if w.slots[name].uses == 0 {
		for _, t := range o.operands {
			w.use(t, 1)
		}
	}
	s := w.edit(name)
	if s.op, s.uses = o, s.uses+n; s.uses == 0 {
		s.op = nil
		for _, t := range o.operands {
			w.use(t, -1)
		}
	}
}

func (w *workspace) edit(name algebra.Term) *slot {
	w.undo = append(w.undo, change{name, w.slots[name]})
	return &w.slots[name]
}
