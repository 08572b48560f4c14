package explain

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/rulelang"
)

// An enode is a node of the saturated e-graph. There is one for each, so pointers compare.
type enode struct {
	placed
	id int
	// moves start at this node, once [proofs.link] has seen its class.
	moves []*move
	// distances estimate the way here from the other nodes of the class.
	distances map[*enode]int
	// vertices are those of the program that have this node.
	vertices []*vertex
}

// A move is an equality in one direction. One without a rule is part of a view.
type move struct {
	rule     *rulelang.Rule
	backward bool
	from, to *shape
	time     int
	// busy is set while the operands are being brought into shape for it.
	busy bool
}

// What a move adds to the length of a proof. One backward is worth a detour.
const (
	viewLength     = 1
	forwardLength  = 2
	backwardLength = 12
	far            = 1 << 20
)

func (m *move) length() int {
	switch {
	case m.rule == nil:
		return viewLength
	case m.backward:
		return backwardLength
	}
	return forwardLength
}

// A proofs value makes a graph of each class: its nodes, and the moves between them.
type proofs struct {
	*lower.Block
	nodes   map[string]*enode
	classes map[algebra.Term]*eclass
}

type eclass struct {
	// members start with one whose operands do not need the class.
	members    []*enode
	equalities []equality
	linked     bool
	moves      []*move
	// growths are the moves that start anywhere, as x = transpose(transpose(x)) does.
	growths []*move
	// goal is the node that the output has, and kept the op of the input that spells it. Both may be nil.
	goal *enode
	kept *vertex
}

func newProofs(b *lower.Block, l *log) *proofs {
	p := &proofs{b, map[string]*enode{}, map[algebra.Term]*eclass{}}
	for waiting := slices.Collect(b.E.Nodes()); len(waiting) > 0; {
		waiting = slices.DeleteFunc(waiting, func(id egraph.Node) bool {
			n := &enode{placed: placed{b.Node(id), algebra.Term(b.E.Class(id))}, id: len(p.nodes)}
			if slices.ContainsFunc(n.In, func(t algebra.Term) bool { return p.classes[t] == nil }) {
				return false
			}
			if p.classes[n.class] == nil {
				p.classes[n.class] = &eclass{}
			}
			p.nodes[p.key(n.Node)], p.classes[n.class].members = n, append(p.classes[n.class].members, n)
			return true
		})
	}
	for _, e := range l.equalities {
		class := p.classes[b.Find(e.left.name)]
		class.equalities = append(class.equalities, e)
	}
	// Lowering equates the several views of an op, and a splat is a fill whenever it is made.
	firsts := map[algebra.Term]algebra.Node{}
	for _, n := range l.lowered {
		if first, ok := firsts[n.class]; ok {
			p.equate(first, n.Node)
		} else {
			firsts[n.class] = n.Node
		}
	}
	return p
}

func (p *proofs) key(n algebra.Node) string {
	key := binary.AppendUvarint(nil, uint64(n.ID))
	for _, t := range n.In {
		key = binary.AppendUvarint(key, uint64(p.Find(t)))
	}
	return string(key)
}

func (p *proofs) node(n algebra.Node) *enode { return p.nodes[p.key(n)] }

// shallow returns the shape of a node over variables.
func (p *proofs) shallow(n algebra.Node) *shape {
	return &shape{n.Head, each(n.In, func(t algebra.Term) *shape { return &shape{name: t} }), algebra.Refused, p.node(n)}
}

func (p *proofs) equate(a, b algebra.Node) {
	class := p.classes[p.node(a).class]
	class.equalities = append(class.equalities, equality{nil, p.shallow(a), p.shallow(b), 0})
}

// resolve finds the nodes of a shape. It returns its class, and a text that tells it from others.
func (p *proofs) resolve(s *shape, text []byte) (algebra.Term, []byte) {
	if s.head == nil {
		return p.Find(s.name), append(text, 0)
	}
	n := algebra.Node{Head: s.head, In: make([]algebra.Term, len(s.in))}
	for i, operand := range s.in {
		n.In[i], text = p.resolve(operand, text)
	}
	if s.node = p.node(n); s.node == nil {
		panic(fmt.Sprintf("explain: the e-graph has lost a node %s", p.Label(n)))
	}
	return s.node.class, binary.AppendUvarint(text, uint64(s.node.id+1))
}

// link returns a class with its moves. Most classes are never asked for.
func (p *proofs) link(id algebra.Term) *eclass {
	class := p.classes[id]
	if class.linked {
		return class
	}
	class.linked = true
	for _, splat := range class.members {
		if _, ok := splat.Op.(algebra.Splat); ok {
			for _, fill := range class.members {
				if _, ok := fill.Op.(algebra.Fill); ok {
					p.equate(splat.Node, fill.Node)
				}
			}
		}
	}
	seen := map[string]bool{}
	for _, e := range class.equalities {
		_, text := p.resolve(e.left, nil)
		if _, text = p.resolve(e.right, text); seen[string(text)] || e.left.node == e.right.node {
			continue
		}
		seen[string(text)] = true
		forward := &move{rule: e.rule, from: e.left, to: e.right, time: e.time}
		backward := &move{rule: e.rule, backward: true, from: e.right, to: e.left, time: e.time}
		class.moves = append(class.moves, forward, backward)
		if e.left.node.moves = append(e.left.node.moves, forward); e.right.node == nil {
			class.growths = append(class.growths, backward)
		} else {
			e.right.node.moves = append(e.right.node.moves, backward)
		}
	}
	return class
}

// distance is a lower bound on the length of a proof between two nodes of a
// class. A nil node is a variable, which may turn out to be any.
func (p *proofs) distance(from, to *enode) int {
	if from == to || from == nil || to == nil {
		return 0
	}
	if to.distances == nil {
		class := p.link(to.class)
		to.distances = map[*enode]int{to: 0, nil: 0}
		for _, n := range class.members {
			if n != to {
				to.distances[n] = far
			}
		}
		for changed := true; changed; {
			changed = false
			for _, m := range class.moves {
				starts := class.members
				if m.from.node != nil {
					starts = []*enode{m.from.node}
				}
				d := m.length() + to.distances[m.to.node]
				for _, n := range starts {
					if d < to.distances[n] {
						to.distances[n], changed = d, true
					}
				}
			}
		}
	}
	return to.distances[from]
}

// remaining is the distance from a node to the one that the output has for its class.
func (p *proofs) remaining(n *enode) int { return p.distance(n, p.classes[n.class].goal) }
