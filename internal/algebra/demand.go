package algebra

import (
	"cmp"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/index"
)

// A demand says how much of a value the input needs.
type demand int

const (
	inPart   demand = iota
	inSteps         // as a strided slice takes it
	inSlices        // that add up to all of it
	inWhole         // or in slices that overlap
)

// IsNeeded reports whether the input needs all of a term at once. To compute a part of it by itself would only repeat work.
func (g *Graph) IsNeeded(t Term) bool { return g.fact(t).has(isNeeded) }

// IsShuffled reports whether the input splits a term's axes and transposes the parts, as a pixel shuffle does.
func (g *Graph) IsShuffled(t Term) bool { return g.fact(t).has(isShuffled) }

// noteShuffle hears that the input transposes a class.
func (g *Graph) noteShuffle(class Term) {
	for _, n := range g.Members(g.Find(class)) {
		if _, ok := n.Op.(Reshape); ok && len(n.Type.Shape) > len(g.Shape(n.In[0])) {
			g.facts.Join(egraph.ID(n.In[0]), fact{flags: isShuffled})
		}
	}
}

// Seal says that the graph holds the whole input, of which some classes must be computed.
// With wholeProducts, a product counts as needed if its slices add up to all of it.
func (g *Graph) Seal(roots []Term, wholeProducts bool) {
	demands, sliced := map[Term]demand{}, map[Term]int64{} // the latter counts elements
	want := func(t Term, d demand) { demands[g.Find(t)] = max(demands[g.Find(t)], d) }
	for _, t := range roots {
		want(t, inWhole)
	}
	usersFirst := func(a, b egraph.Node) int { return cmp.Compare(g.E.Class(b), g.E.Class(a)) }
	for _, id := range slices.SortedStableFunc(g.E.Nodes(), usersFirst) {
		n, class := g.Node(id), g.E.Class(id)
		g.chains.note(Term(class), n)
		d := demands[Term(class)]
		if d == inWhole || d == inSlices && wholeProducts && n.Op.Work(g, n).Kind == cost.Contraction {
			g.facts.Join(class, fact{flags: isNeeded})
		}
		switch op := n.Op.(type) {
		case Slice:
			x, part, all := g.Find(n.In[0]), index.Product(op.Sizes), index.Product(g.Shape(n.In[0]))
			if d = inPart; part.Static() && all.Static() {
				sliced[x] += part.Int()
				d = inSlices + demand(cmp.Compare(sliced[x], all.Int()))
			}
			if d == inSteps && slices.Equal(op.Strides, Ones(len(op.Strides))) {
				d = inPart
			}
		case Transpose:
			g.noteShuffle(n.In[0])
		case Extract:
			d = inPart
		case Concat: // its slices will seldom cut a piece
			if d == inSlices {
				d = inWhole
			}
		case Convolution: // whose windows fill the gaps between steps
			if d > inPart {
				d = inWhole
			}
		case Gather:
			want(n.In[1], d)
			continue
		case Insert: // which may overwrite much of its destination
			n.In = n.In[:1]
		default:
			if d == inSlices && len(n.Op.Work(g, n).Reduced) > 0 { // each slice of a sum takes all its terms
				d = inWhole
			}
		}
		for _, x := range n.In {
			want(x, d)
		}
	}
	g.E.Rebuild()
}
