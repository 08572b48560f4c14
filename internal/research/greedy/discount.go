package greedy

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
)

// A discount is how much less an op of the input costs as it is written than its view does, as
// a pad and a convolution may be one op. It holds while no rewrite has touched the view.
type discount struct {
	amount float64
	// links join the ops of the view.
	links []link
}

type link struct{ user, operand algebra.Term }

// noteDiscounts finds those of the input, which must be loaded.
func (w *workspace) noteDiscounts() {
	beyond := w.beyondViews()
	producer := func(t algebra.Term) (n algebra.Node) {
		if w.slots[t].op != nil {
			n = w.producer(t)
		}
		return n
	}
	for _, it := range w.written {
		top := w.slots[it.Class]
		if top.op == nil {
			continue
		}
		d := discount{amount: top.cost - w.pricer.Node(it.Node, it.Class, producer).Cost}
		var descend func(o *op, own bool)
		descend = func(o *op, own bool) {
			saved := w.slots[o.name].saved // by fusion within the view, at most once
			for _, t := range o.operands {
				if inner := w.slots[t]; !beyond[t] {
					own := own && inner.uses == 1
					if d.links = append(d.links, link{o.name, t}); own {
						d.amount, saved = d.amount+inner.cost-saved, 0
					}
					descend(inner.op, own)
				}
			}
		}
		if descend(top.op, true); d.amount > w.discounts[it.Class].amount {
			w.discounts[it.Class] = d
		}
	}
}

// discountOn returns what a loaded op gains by being written as in the input.
func (w *workspace) discountOn(o *op) float64 {
	d := w.discounts[o.name]
	for _, l := range d.links {
		if user := w.slots[l.user].op; user == nil || !slices.Contains(user.operands, l.operand) {
			return 0
		}
	}
	return d.amount
}
