package algebra

import (
	"slices"

	"github.com/satin/satin/internal/copymap"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// The limits of copy maps. A value past one is a source like any other.
const (
	maxMapped    = 1 << 36 // elements
	maxPositions = 1 << 16 // of a gather
	maxCopies    = 32      // that a map may be spelled in
	// A block has this much work for its maps, and that much more for each op that moves data.
	mapBudget, mapBudgetPerOp = 1 << 21, 1 << 7
)

// A chain is a value of the input, as a map from its positions to those of the values that it is copied from.
type chain struct {
	copymap.Map
	// passes is how many times its elements are copied on their way, at most.
	passes int
	// copies spell the map, once that was asked for.
	copies []copymap.Copy
}

// chains holds the input's ops that only move data, and the maps of those that were asked for.
type chains struct {
	ops      map[Term]Node
	maps     map[Term]chain
	composer copymap.Composer
}

// note hears of a node of the input.
func (c *chains) note(class Term, n Node) {
	switch n.Op.(type) {
	case Reshape, Cast, Transpose, Broadcast, Slice, Insert, Concat, Pad, Reverse, Gather, Fill, Empty:
		if c.ops == nil {
			c.ops, c.maps, c.composer.Budget = map[Term]Node{}, map[Term]chain{}, mapBudget
		}
		c.ops[class] = n
		c.composer.Budget += mapBudgetPerOp
	}
}

// Copies returns the pieces of an op of the input that ends a chain of copies, each straight from its source.
func (g *Graph) Copies(n Node, class Term) ([]copymap.Copy, error) {
	class = g.Find(class)
	same := func(a, b Term) bool { return g.Find(a) == g.Find(b) }
	if written := g.chains.ops[class]; written.Head != n.Head || !slices.EqualFunc(written.In, n.In, same) {
		return nil, Refusal("it is no copy that the input has")
	}
	c := g.chain(class)
	if c.passes < 2 {
		return nil, Limitation("it ends no chain of static copies, or one that is past a limit")
	}
	shape := ints(n.Type.Shape)
	if c.Size() < lists.Product(shape) {
		return nil, Refusal("some of its elements are undefined")
	}
	if c.copies != nil {
		return c.copies, nil
	}
	var copies []copymap.Copy
	for _, p := range c.Map {
		own := p.Copies(shape, ints(g.Shape(Term(p.Source))))
		if copies = append(copies, own...); own == nil || len(copies) > maxCopies {
			return nil, Limitation("it has too many pieces")
		}
	}
	c.copies = copies
	g.chains.maps[class] = c
	return copies, nil
}

func isMapped(shape []index.Expr) bool {
	n := index.Product(shape)
	return AllStatic(shape) && n.Valid() && 0 < n.Int() && n.Int() <= maxMapped
}

// chain returns the map of a class whose shape is within the limits, or else no passes.
func (g *Graph) chain(class Term) chain {
	c, done := g.chains.maps[class]
	if done {
		return c
	}
	n, ok := g.chains.ops[class]
	if ok = ok && n.IsStatic() && isMapped(n.Type.Shape) && lists.All(n.In, func(x Term) bool { return isMapped(g.Shape(x)) }); ok {
		c, ok = g.compose(n)
	}
	if !ok {
		c = chain{Map: copymap.Identity(int(class), lists.Product(ints(g.Shape(class))))}
	}
	g.chains.maps[class] = c
	return c
}

func (g *Graph) compose(n Node) (c chain, ok bool) {
	composer, shape := &g.chains.composer, ints(n.Type.Shape)
	if composer.Budget < 0 {
		return c, false
	}
	operands := lists.Map(n.In, func(x Term) copymap.Map {
		own := g.chain(x)
		c.passes = max(c.passes, own.passes)
		return own.Map
	})
	if len(n.In) > 1 && !slices.ContainsFunc(n.In, func(x Term) bool { return x != n.In[0] }) {
		c.passes++ // as a concat of one tensor is a broadcast
	}
	switch op := n.Op.(type) {
	case Empty:
		return c, true
	case Reshape, Cast:
		return chain{Map: operands[0], passes: c.passes}, true
	case Fill:
		return chain{Map: copymap.Map{copymap.Lattice(int(n.In[0]), shape, copymap.Whole(shape), copymap.Nowhere(len(shape)))}}, true
	case Insert:
		sizes, offsets, strides := ints(g.Shape(n.In[0])), ints(op.Offsets), ints(op.Strides)
		box := copymap.Lattice(0, sizes, copymap.In(shape, offsets, strides), copymap.Whole(sizes))
		if c.Map, ok = composer.Compose(copymap.Map{box}, operands); ok {
			c.Map, ok = composer.Overwrite(operands[1], c.Map, copymap.Around(0, shape, offsets, sizes, strides))
		}
	case Gather:
		c.passes++ // as it may be a simpler copy
		if c.Map, ok = op.pieces(g, n); ok {
			c.Map, ok = composer.Compose(c.Map, operands)
		}
	default:
		c.Map, ok = composer.Compose(pieces(n, shape, lists.Map(n.In, func(x Term) []int { return ints(g.Shape(x)) })), operands)
	}
	c.passes++
	return c, ok
}

// pieces returns the map of one op, whose result and operands have some shapes.
func pieces(n Node, shape []int, in [][]int) (m copymap.Map) {
	rank, from := len(shape), copymap.Whole(in[0])
	switch op := n.Op.(type) {
	case Transpose:
		from.Steps = lists.Pick(from.Steps, op.Perm)
	case Broadcast:
		steps := from.Steps
		from = copymap.Nowhere(rank)
		for d, a := range op.Axes {
			from.Steps[a] = steps[d]
		}
	case Slice:
		from = copymap.In(in[0], ints(op.Offsets), ints(op.Strides))
	case Reverse:
		from.Start, from.Steps[op.Axis] = (shape[op.Axis]-1)*from.Steps[op.Axis], -from.Steps[op.Axis]
	case Concat:
		offsets := make([]int, rank)
		for i, sizes := range in {
			m = append(m, copymap.Lattice(i, sizes, copymap.In(shape, offsets, nil), copymap.Whole(sizes)))
			offsets[op.Axis] += sizes[op.Axis]
		}
		return m
	case Pad:
		for _, p := range copymap.Around(1, shape, ints(op.Low), in[0], ints(Ones(rank))) {
			m = append(m, p.Uniform())
		}
		return append(m, copymap.Lattice(0, in[0], copymap.In(shape, ints(op.Low), nil), from))
	}
	return copymap.Map{copymap.Lattice(0, shape, copymap.Whole(shape), from)}
}

// pieces returns the map of a gather at constant positions.
func (op Gather) pieces(g *Graph, n Node) (copymap.Map, bool) {
	x, count := ints(g.Shape(n.In[0])), lists.Product(ints(g.Shape(n.In[1])))
	if !g.IsConstant(n.In[1]) || count > maxPositions {
		return nil, false
	}
	positions, size, inner := Positions(g.Evaluate(g.Data(n.In[1]))), x[op.Axis], lists.Product(x[op.Axis+1:])
	if slices.Min(positions) < 0 || slices.Max(positions) >= size {
		return nil, false
	}
	outer, batches := lists.Product(x[:op.Axis]), lists.Product(x[:op.Batch])
	switch each := count / batches; {
	case slices.Equal(positions[each:], positions[:count-each]): // all batches have the same
		positions = positions[:each]
	case outer == batches:
		for i := range positions {
			positions[i] += i / each * size
		}
		outer = 1
	default:
		return nil, false
	}
	m, ok := g.chains.composer.Table(0, positions)
	return lists.Map(m, func(p copymap.Piece) copymap.Piece {
		return p.Between(copymap.Loop{Count: outer, To: len(positions) * inner, From: size * inner}, inner)
	}), ok
}
