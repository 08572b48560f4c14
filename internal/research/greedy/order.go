package greedy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

// A Pass is some rules that run together to a fixed point. Where several
// apply to an op, the first wins.
type Pass struct {
	Name  string
	Rules []*rulelang.Rule
}

// An Order is a pipeline of passes.
type Order []Pass

// Together returns the order that has all selected rules in one pass, as
// MLIR's canonicalizer has. Those that simplify come first.
func Together(set *rulelang.Set) Order { return Order{{"all", simplifyFirst(set.Rules())}} }

// NewOrder makes a pass of each name, with the selected rules that it stands
// for. "a+b" is one pass with the rules of both, and "all" has every rule.
func NewOrder(set *rulelang.Set, names []string) (Order, error) {
	var order Order
	for _, name := range names {
		pass := Pass{Name: name}
		for part := range strings.SplitSeq(name, "+") {
			rules, err := named(set, part)
			if err != nil {
				return nil, err
			}
			pass.Rules = append(pass.Rules, lists.Without(rules, pass.Rules...)...)
		}
		order = append(order, pass)
	}
	return order, nil
}

func named(set *rulelang.Set, name string) ([]*rulelang.Rule, error) {
	rules := lists.Filter(simplifyFirst(set.Rules()), func(r *rulelang.Rule) bool { return name == "all" || r.IsCalled(name) })
	switch {
	case len(rules) > 0 || name == "all":
		return rules, nil
	case slices.Contains(rulelang.Steps, name):
		return nil, fmt.Errorf("%s is a step that always runs, and has no place in an order", name)
	}
	if _, err := set.Program().Named(name); err != nil {
		if rulelang.IsPath(name) {
			return nil, fmt.Errorf("%s is not loaded: add it to --rules, as in --rules default,%[1]s", name)
		}
		return nil, err
	}
	return nil, fmt.Errorf("no rule of %q is selected", name)
}

func simplifyFirst(rules []*rulelang.Rule) []*rulelang.Rule {
	explore := lists.Filter(rules, func(r *rulelang.Rule) bool { return r.Explore })
	return append(lists.Without(rules, explore...), explore...)
}

// Names returns what [NewOrder] takes.
func (o Order) Names() []string {
	return lists.Map(o, func(p Pass) string { return p.Name })
}

// A Direction says which ops a pass visits first.
type Direction string

// The directions, named as in MLIR.
const (
	// TopDown visits producers before their consumers.
	TopDown Direction = "top-down"
	// BottomUp visits consumers first.
	BottomUp Direction = "bottom-up"
)
