package optimize

import (
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/rulelang"
)

// crowded is how often a rule may add to a class before it goes depth first there.
const crowded = 64

// An op with n operands that can each be rewritten has 2^n forms. So where a rule has crowded a
// class, it rewrites just one node in each iteration, which reaches the last of those forms in n. Its other matches there are dropped.
type crowds struct {
	added map[ruleInClass]int
	turns map[ruleInClass]turn // of those that are crowded
}

type ruleInClass struct {
	rule  *rulelang.Rule
	class egraph.ID
}

// A turn is the node that was last rewritten in a crowded class.
type turn struct {
	iteration int
	node      egraph.Node
}

// admits reports whether a rule may rewrite a node.
func (c *crowds) admits(at ruleInClass, now turn) bool {
	last, isCrowded := c.turns[at]
	return !isCrowded || last.iteration < now.iteration || last.node == now.node
}

// note hears that it did, and that this was news.
func (c *crowds) note(at ruleInClass, now turn) {
	if c.added == nil {
		c.added, c.turns = map[ruleInClass]int{}, map[ruleInClass]turn{}
	}
	if c.added[at]++; c.added[at] >= crowded {
		c.turns[at] = now
	}
}
