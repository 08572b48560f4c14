package prove

import (
	"fmt"
	"maps"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

// This file says when each op is defined.

// allDefined returns the conditions of all ops that a rule made for a term.
func (c *claim) allDefined(t term) []string {
	if t >= 0 {
		return nil
	}
	n := c.Draft(t)
	conditions := append(c.defined(n), c.likeTheMatch(n))
	for _, x := range slices.Compact(slices.Clone(n.In)) {
		conditions = append(conditions, c.allDefined(x)...)
	}
	return conditions
}

// defined returns what an op requires of sizes.
func (c *claim) defined(n algebra.Node) []string {
	shape := n.Type.Shape
	conditions := lists.Map(shape, func(n size) string { return c.atMost(zero, n) })
	require := func(more ...string) { conditions = append(conditions, more...) }
	var x []size
	if len(n.In) > 0 {
		x = c.Shape(n.In[0])
	}
	switch op := n.Op.(type) {
	case algebra.Reshape:
		require(c.equal(index.Product(x), index.Product(shape)))
	case algebra.Cast:
		require(c.sameShape(x, shape))
	case algebra.Broadcast:
		require(c.sameShape(x, lists.Pick(shape, op.Axes)))
	case algebra.Pad:
		require(lists.Map(slices.Concat(op.Low, op.High), func(n size) string { return c.atMost(zero, n) })...)
	case algebra.Slice:
		require(c.inBounds(op, x)...)
	case algebra.Insert:
		require(c.inBounds(op.Box(c.Graph, n.In[0]), shape)...)
	case algebra.Extract:
		require(c.inside(op.Position, x))
	case algebra.Concat:
		others := lists.Without(lists.Range(len(shape)), op.Axis)
		require(lists.Map(n.In, func(x term) string { return c.sameShape(lists.Pick(c.Shape(x), others), lists.Pick(shape, others)) })...)
	case algebra.Gather:
		require(c.sameShape(x[:op.Batch], c.Shape(n.In[1])[:op.Batch]), or(not(c.hasElements(shape)), c.atMost(one, x[op.Axis])))
	case algebra.Pack:
		require(c.covers(x, shape, op.Tiled, op.Perm, len(n.In) == 2)...)
	case algebra.Unpack:
		require(c.covers(shape, x, op.Tiled, op.Perm, true)...)
	case algebra.Generic:
		loops := slices.Concat(shape, op.Reduced)
		for i, axes := range op.Maps {
			for d, a := range axes {
				if 0 <= a && a < len(loops) {
					require(c.equal(c.Shape(n.In[1+i])[d], loops[a]))
				}
			}
		}
	case algebra.Convolution:
		require(c.slides(op, n)...)
	default:
		if n.Sig.Name == "tosa_matmul" {
			require(c.sameShape([]size{x[0], x[2]}, c.Shape(n.In[1])[:2]))
		}
	}
	return conditions
}

// A box without elements may start at the end of an axis.
func (c *claim) inBounds(box algebra.Slice, shape []size) []string {
	return lists.Map(lists.Range(len(shape)), func(d int) string {
		first, n := box.Offsets[d], shape[d]
		return ite(c.equal(box.Sizes[d], zero), c.below(first, n.Add(one)), and(c.below(first, n), c.below(box.End(d).Sub(one), n)))
	})
}

func (c *claim) covers(plain, packed []size, tiled, perm []int, padding bool) []string {
	return lists.Map(lists.Range(len(perm)), func(i int) string {
		tile := one
		if k := slices.Index(tiled, perm[i]); k >= 0 {
			tile = packed[len(perm)+k]
		}
		extra := packed[i].Mul(tile).Sub(plain[perm[i]])
		if padding {
			return c.below(extra, tile)
		}
		return and(c.atMost(one, tile), c.equal(extra, zero))
	})
}

func (c *claim) slides(op algebra.Convolution, n algebra.Node) (conditions []string) {
	shapes := [][]size{c.Shape(n.In[1]), c.Shape(n.In[2]), c.Shape(n.In[0])}
	along := func(i, role int) size { return shapes[i][slices.Index(op.Layout[i], role)] }
	for role := range algebra.SpatialAxis {
		having := lists.Filter(lists.Range(3), func(i int) bool { return slices.Contains(op.Layout[i], role) })
		for _, i := range having {
			conditions = append(conditions, c.equal(along(having[0], role), along(i, role)))
		}
	}
	runs := c.hasElements(slices.Concat(shapes[1], shapes[2]))
	for i, stride := range op.Strides {
		role := algebra.SpatialAxis + i
		last := along(2, role).Sub(one).Mul(index.Const(int64(stride))).Add(along(1, role).Sub(one).Mul(index.Const(int64(op.Dilations[i]))))
		conditions = append(conditions, or(not(runs), c.below(last, along(0, role))))
	}
	return conditions
}

// likeTheMatch returns what makes a new op safe, given that those of the match are, where that depends on data or on a body.
func (c *claim) likeTheMatch(n algebra.Node) string {
	var alike []string
	for _, t := range c.built {
		old := c.nodeOf[t]
		switch op := n.Op.(type) {
		case algebra.Gather: // its positions are some of the old, for an axis as long, and those were read
			if was, ok := old.Op.(algebra.Gather); ok && c.source(n.In[1]) == old.In[1] {
				alike = append(alike, and(c.equal(c.Shape(n.In[0])[op.Axis], c.Shape(old.In[0])[was.Axis]), c.hasElements(old.Type.Shape)))
			}
		case algebra.Generic: // a window stays in bounds on the same loops and an axis as long
			if was, ok := old.Op.(algebra.Generic); ok && was.Body == op.Body {
				alike = append(alike, and(c.hasElements(slices.Concat(old.Type.Shape, was.Reduced)), c.windowsFit(n, old)))
			}
		}
	}
	switch op := n.Op.(type) {
	case algebra.Gather:
		return or(append(alike, not(c.hasElements(n.Type.Shape)))...)
	case algebra.Generic:
		// A body that may trap must at least not run where that of the match does not.
		if mayTrap, asked := c.answers[rulelang.TrapQuestion(op.Body.Value())]; len(alike) > 0 && (op.Body.HasWindows() || mayTrap || !asked) {
			return or(append(alike, not(c.hasElements(slices.Concat(n.Type.Shape, op.Reduced))))...)
		}
	}
	return "true"
}

// windowsFit returns the condition that each window of a new op runs on the loops of an old one, over an axis as long.
func (c *claim) windowsFit(n, old algebra.Node) string {
	windows := func(n algebra.Node) (loops []size, axes map[int]size) {
		op := n.Op.(algebra.Generic)
		loops, axes = slices.Concat(n.Type.Shape, op.Reduced), map[int]size{}
		for i, entries := range op.Maps {
			for d, a := range entries {
				if a >= len(loops) {
					axes[a] = c.Shape(n.In[1+i])[d]
				}
			}
		}
		return loops, axes
	}
	loops, axes := windows(n)
	oldLoops, oldAxes := windows(old)
	fits := "true"
	for _, a := range slices.Sorted(maps.Keys(axes)) {
		was, ok := oldAxes[a]
		fits = and(fits, fmt.Sprint(ok), c.sameShape(loops, oldLoops), c.equal(axes[a], was))
	}
	return fits
}

// source returns the value of the match that a term only moves elements of.
func (c *claim) source(t term) term {
	for t < 0 {
		switch n := c.Draft(t); n.Op.(type) {
		case algebra.Slice, algebra.Reshape, algebra.Transpose, algebra.Reverse, algebra.Cast:
			t = n.In[0]
		default:
			return t
		}
	}
	return t
}
