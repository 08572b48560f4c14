package prove

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// This file says which element each op reads.

// A reading is an element, and the condition under which it is undefined.
type reading struct{ text, undefined string }

func plain(text string) reading { return reading{text, "false"} }

func either(condition string, a, b reading) reading {
	return reading{ite(condition, a.text, b.text), ite(condition, a.undefined, b.undefined)}
}

// compute applies an uninterpreted function.
func (c *claim) compute(name string, args ...reading) reading {
	return reading{
		c.call(name, lists.Map(args, func(r reading) string { return r.text })...),
		or(lists.Map(args, func(r reading) string { return r.undefined })...),
	}
}

func bodyName(f value) string { return fmt.Sprint("f", f.Int()) }

func with(at []size, axis int, i size) []size {
	return slices.Concat(at[:axis], []size{i}, at[axis+1:])
}

// producer returns the op of a term, whether the match has it or the rule made it. That of an input has no head.
func (c *claim) producer(t term) algebra.Node {
	if t < 0 {
		return c.Draft(t)
	}
	return c.nodeOf[t]
}

// read returns the element of a term at a position, which means nothing if that is out of bounds.
func (c *claim) read(t term, at []size) reading {
	n := c.producer(t)
	if t >= 0 && (n.Head == nil || n.Sig.Name == "scalar") {
		return plain(c.call(fmt.Sprint("x", t), lists.Map(at, c.text)...))
	}
	switch op := n.Op.(type) {
	case algebra.Empty:
		return reading{"0", "true"}
	case algebra.Fill:
		return c.read(n.In[0], nil)
	case algebra.Iota:
		return plain(c.text(at[0]))
	case algebra.Size:
		return plain(c.text(op.Value))
	case algebra.Cast:
		return c.read(n.In[0], at)
	case algebra.Extract:
		return c.read(n.In[0], op.Position)
	case algebra.Transpose:
		return c.read(n.In[0], lists.Pick(at, lists.Inverse(op.Perm)))
	case algebra.Broadcast:
		return c.read(n.In[0], lists.Pick(at, op.Axes))
	case algebra.Reverse:
		return c.read(n.In[0], with(at, op.Axis, n.Type.Shape[op.Axis].Sub(one).Sub(at[op.Axis])))
	case algebra.Slice:
		return c.read(n.In[0], pairwise(op.Offsets, pairwise(at, op.Strides, size.Mul), size.Add))
	case algebra.Pad:
		from := pairwise(at, op.Low, size.Sub)
		return either(c.inside(from, c.Shape(n.In[0])), c.read(n.In[0], from), c.read(n.In[1], nil))
	case algebra.Reshape:
		return c.readReshaped(n.In[0], n.Type.Shape, at)
	case algebra.Insert:
		return c.readInsert(op, n, at)
	case algebra.Concat:
		return c.readPieces(n.In, op.Axis, at)
	case algebra.Gather:
		end := op.Axis + len(c.Shape(n.In[1])) - op.Batch
		position := c.read(n.In[1], slices.Concat(at[:op.Batch], at[op.Axis:end]))
		c.assume(or(not(c.inside(at, n.Type.Shape)), fmt.Sprint(t < 0), c.below(c.leaf(position.text), c.Shape(n.In[0])[op.Axis])))
		return c.read(n.In[0], slices.Concat(at[:op.Axis], []size{c.leaf(position.text)}, at[end:]))
	case algebra.Pack:
		return c.readPack(op, n, at)
	case algebra.Unpack:
		outer, inner := slices.Clone(at), make([]size, len(op.Tiled))
		for k, d := range op.Tiled {
			outer[d], inner[k] = c.divide(at[d], c.Shape(n.In[0])[len(at)+k])
		}
		return c.read(n.In[0], append(lists.Pick(outer, op.Perm), inner...))
	case algebra.Apply:
		return c.compute(bodyName(op.Body.Value()), lists.Map(n.In, func(x term) reading { return c.read(x, nil) })...)
	case algebra.Generic:
		return c.readGeneric(op, n, at)
	case algebra.Convolution:
		return c.readConvolution(op, n, at)
	}
	return c.readOfDialect(n, at)
}

// readReshaped reads x in another shape, by each run of axes that has equally many elements in both.
func (c *claim) readReshaped(x term, shape, at []size) reading {
	if n := c.producer(x); n.Head != nil && n.Sig.Name == "reshape" {
		return c.readReshaped(n.In[0], shape, at)
	}
	if slices.EqualFunc(c.Shape(x), shape, c.same) {
		return c.read(x, at)
	}
	solid := func(shape []size) []int {
		return lists.Filter(lists.Range(len(shape)), func(d int) bool { return !c.same(shape[d], one) })
	}
	own, from := c.Shape(x), make([]size, len(c.Shape(x)))
	for inner, outer := solid(own), solid(shape); len(inner) > 0; {
		i, j := c.firstGroup(lists.Pick(own, inner), lists.Pick(shape, outer))
		flat := zero
		for _, d := range outer[:j] {
			flat = flat.Mul(shape[d]).Add(at[d])
		}
		for _, d := range slices.Backward(inner[1:i]) {
			flat, from[d] = c.divide(flat, own[d])
		}
		from[inner[0]], inner, outer = flat, inner[i:], outer[j:]
	}
	return c.read(x, from)
}

// firstGroup returns the fewest leading axes of two shapes that have equally many elements.
func (c *claim) firstGroup(a, b []size) (int, int) {
	for i := 1; i < len(a); i++ {
		for j := 1; j < len(b); j++ {
			if c.same(index.Product(a[:i]), index.Product(b[:j])) {
				return i, j
			}
		}
	}
	return len(a), len(b)
}

// With a stride of 0, the last element is the one that stays.
func (c *claim) readInsert(op algebra.Insert, n algebra.Node, at []size) reading {
	shape, from, hit := c.Shape(n.In[0]), make([]size, len(at)), "true"
	for d, stride := range op.Strides {
		distance := at[d].Sub(op.Offsets[d])
		from[d], _ = c.divide(distance, stride)
		if still := c.equal(stride, zero); still != "false" {
			from[d] = c.leaf(ite(still, c.text(shape[d].Sub(one)), c.text(from[d])))
		}
		hit = and(hit, c.equal(distance, from[d].Mul(stride)), c.below(from[d], shape[d]))
	}
	return either(hit, c.read(n.In[0], from), c.read(n.In[1], at))
}

func (c *claim) readPieces(xs []term, axis int, at []size) reading {
	first, n := c.read(xs[0], at), c.Shape(xs[0])[axis]
	if len(xs) == 1 {
		return first
	}
	return either(c.atMost(n, at[axis]), c.readPieces(xs[1:], axis, with(at, axis, at[axis].Sub(n))), first)
}

func (c *claim) readPack(op algebra.Pack, n algebra.Node, at []size) reading {
	from := lists.Pick(at, lists.Inverse(op.Perm))
	for k, d := range op.Tiled {
		from[d] = from[d].Mul(op.Sizes[len(from)+k]).Add(at[len(from)+k])
	}
	if len(n.In) == 1 {
		return c.read(n.In[0], from)
	}
	return either(c.inside(from, c.Shape(n.In[0])), c.read(n.In[0], from), c.read(n.In[1], nil))
}

// reduction returns a fold over some loops, as a function of their sizes and of what they read in one arbitrary
// iteration. Nothing is known of that function, so two folds are equal only if they read the same in every iteration.
func (c *claim) reduction(name string, loops []size, once []reading, reads func(at []size) []reading) reading {
	at, solid := make([]size, len(loops)), 0
	for i, n := range loops {
		if !c.same(n, one) {
			at[i], once = c.unknown(fmt.Sprint("k", c.depth, "_", solid)), append(once, plain(c.text(n)))
			solid++
		}
	}
	c.depth++
	defer func() { c.depth-- }()
	inside := c.inside(at, loops)
	for _, r := range reads(at) {
		once = append(once, either(inside, r, plain("0")))
	}
	return c.compute(name, once...)
}

func (c *claim) readGeneric(op algebra.Generic, n algebra.Node, at []size) reading {
	var once []reading
	if op.Body.ReadsInit {
		once = append(once, c.read(n.In[0], at))
	}
	return c.reduction(bodyName(op.Body.Value()), op.Reduced, once, func(inner []size) []reading {
		loops := slices.Concat(at, inner)
		return lists.Map(lists.Range(len(op.Maps)), func(i int) reading {
			return c.read(n.In[1+i], lists.Map(lists.Range(len(op.Maps[i])), func(d int) size {
				a := op.Maps[i][d]
				if a == algebra.UnitAxis {
					return zero
				} else if a < len(loops) {
					return loops[a]
				}
				window := c.leaf(c.call(fmt.Sprint("w", op.Body.Value().Int(), "_", a-len(loops)), lists.Map(loops, c.text)...))
				c.assume(or(not(c.inside(loops, slices.Concat(n.Type.Shape, op.Reduced))), fmt.Sprint(!c.isOld(n)), c.below(window, c.Shape(n.In[1+i])[d])))
				return window
			}))
		})
	})
}

func (c *claim) isOld(n algebra.Node) bool {
	return slices.ContainsFunc(c.nodes, func(old algebra.Node) bool { return old.Head == n.Head && slices.Equal(old.In, n.In) })
}

func (c *claim) readConvolution(op algebra.Convolution, n algebra.Node, at []size) reading {
	filter := op.Layout[1]
	summed := lists.Filter(lists.Range(len(filter)), func(d int) bool { return filter[d] == algebra.InputChannelAxis || filter[d] >= algebra.SpatialAxis })
	return c.reduction(bodyName(op.Body.Value()), lists.Pick(c.Shape(n.In[2]), summed), []reading{c.read(n.In[0], at)}, func(inner []size) []reading {
		outer := func(role int) size { return at[slices.Index(op.Layout[2], role)] }
		inFilter := func(role int) size {
			if k := slices.Index(lists.Pick(filter, summed), role); k >= 0 {
				return inner[k]
			}
			return outer(role)
		}
		inImage := func(role int) size {
			if i := role - algebra.SpatialAxis; i >= 0 {
				return outer(role).Mul(index.Const(int64(op.Strides[i]))).Add(inFilter(role).Mul(index.Const(int64(op.Dilations[i]))))
			}
			return inFilter(role)
		}
		return []reading{c.read(n.In[1], lists.Map(op.Layout[0], inImage)), c.read(n.In[2], lists.Map(filter, inFilter))}
	})
}

// readOfDialect reads the ops that a dialect adds to the algebra.
func (c *claim) readOfDialect(n algebra.Node, at []size) reading {
	along := func(name string, axis int, once ...reading) reading {
		return c.reduction(name, c.Shape(n.In[0])[axis:axis+1], once, func(k []size) []reading { return []reading{c.read(n.In[0], with(at, axis, k[0]))} })
	}
	switch args := n.Parameters; n.Sig.Name {
	case "softmax":
		return along("softmax", args[1].Int(), plain(c.text(at[args[1].Int()])))
	case "tosa_reduce":
		return along(bodyName(args[0]), args[2].Int())
	case "tosa_matmul": // the factors commute, each with its zero point
		return c.reduction(bodyName(args[0]), c.Shape(n.In[0])[2:], nil, func(k []size) []reading {
			a := c.compute("factor", c.read(n.In[0], with(at, 2, k[0])), c.read(n.In[2], []size{zero}))
			b := c.compute("factor", c.read(n.In[1], with(at, 1, k[0])), c.read(n.In[3], []size{zero}))
			return []reading{{apply("+", min(a.text, b.text), max(a.text, b.text)), or(a.undefined, b.undefined)}}
		})
	}
	panic(obstacle("the prover has no meaning for " + n.Sig.Name))
}
