package eval

import (
	"math"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A nest is the loops of a structured op, with a view of each operand from them.
type nest struct {
	loops []int64
	views []view
	// bent holds the map of each operand that strides cannot describe, as it
	// divides, and nil for the others. It is itself nil if there are none.
	bent []*mlir.AffineMap
}

// nest finds the loop sizes that maps imply, and checks the operands against them.
func (m *machine) nest(operands []*Tensor, maps []*mlir.AffineMap) *nest {
	n := &nest{loops: slices.Repeat([]int64{-1}, maps[0].Dims), views: make([]view, len(operands))}
	for i, t := range operands {
		for d, e := range maps[i].Results {
			switch {
			case e.Op != mlir.AffineDim:
			case n.loops[e.N] < 0:
				n.loops[e.N] = t.Shape[d]
			default:
				m.sameSize(t.Shape[d], n.loops[e.N], "size")
			}
		}
	}
	if slices.Contains(n.loops, -1) {
		fail(Unsupported, "no operand gives the size of a loop")
	}
	if Count(n.loops) == 0 {
		return n
	}
	factors := make([]int64, len(n.loops))
	for i, t := range operands {
		v, strides := view{t, 0, make([]int64, len(n.loops))}, whole(t).strides
		for d, e := range maps[i].Results {
			clear(factors)
			constant, ok := linear(e, 1, factors)
			if !ok {
				if n.bent == nil {
					n.bent = make([]*mlir.AffineMap, len(operands))
				}
				n.bent[i] = maps[i]
				continue
			}
			first, last := constant, constant
			for loop, factor := range factors {
				first += min(factor, 0) * (n.loops[loop] - 1)
				last += max(factor, 0) * (n.loops[loop] - 1)
				v.strides[loop] += factor * strides[d]
			}
			m.inBounds(first, t.Shape[d])
			m.inBounds(last, t.Shape[d])
			v.base += constant * strides[d]
		}
		n.views[i] = v
	}
	return n
}

// linear adds the factor of each dimension in scale*e to factors, and returns the constant term.
func linear(e *mlir.AffineExpr, scale int64, factors []int64) (constant int64, ok bool) {
	switch {
	case e.Op == mlir.AffineConst:
		return scale * e.N, true
	case e.Op == mlir.AffineDim:
		factors[e.N] += scale
		return 0, true
	case e.Op == mlir.AffineAdd:
		a, okA := linear(e.X, scale, factors)
		b, okB := linear(e.Y, scale, factors)
		return a + b, okA && okB
	case e.Op == mlir.AffineMul && e.Y.Op == mlir.AffineConst:
		return linear(e.X, scale*e.Y.N, factors)
	}
	return 0, false
}

// iterate visits the iterations of a nest in order, with the offset in each operand.
func (m *machine) iterate(n *nest, visit func(point, offsets []int64)) {
	if n.bent == nil {
		m.points(n.loops, n.views, visit)
		return
	}
	offsets := make([]int64, len(n.views))
	m.points(n.loops, n.views, func(point, straight []int64) {
		m.work += opWork
		copy(offsets, straight)
		for i, indexing := range n.bent {
			if indexing == nil {
				continue
			}
			offsets[i] = 0
			for d, size := range n.views[i].Shape {
				position := evalAffine(indexing.Results[d], point, nil)
				m.inBounds(position, size)
				offsets[i] = offsets[i]*size + position
			}
		}
		visit(point, offsets)
	})
}

// apply stores into the last operand what a kernel makes of the first three.
func (m *machine) apply(k kernel, operands []*Tensor, maps []*mlir.AffineMap) {
	last := len(operands) - 1
	m.iterate(m.nest(operands, maps), func(_, offsets []int64) {
		var in [3]Scalar
		for i, t := range operands[:min(3, last+1)] {
			in[i] = t.At(offsets[i])
		}
		operands[last].Set(offsets[last], k(in[0], in[1], in[2]))
	})
}

// contract adds the products of a and b to acc. All have one element type.
func (m *machine) contract(a, b, acc *Tensor, maps []*mlir.AffineMap) {
	operands := []*Tensor{a, b, acc}
	if acc.Elem.Text == "f32" && !slices.ContainsFunc(operands, hasUndefined) {
		if n := m.nest(operands, maps); n.bent == nil {
			m.contractF32(n)
			return
		}
	}
	mul, add := m.linalgFunction("mul", acc.Elem), m.linalgFunction("add", acc.Elem)
	m.apply(func(a, b, c Scalar) Scalar { return add(c, mul(a, b, c), c) }, operands, maps)
}

func hasUndefined(t *Tensor) bool { return slices.Contains(t.state, Undefined) }

// productsPerStep is how many products of contractF32 count as one step.
const productsPerStep = 4

// contractF32 is contract for the case in which networks spend their time.
func (m *machine) contractF32(n *nest) {
	if Count(n.loops) == 0 {
		return
	}
	m.afford(Count(n.loops) / productsPerStep)
	// Noise goes in as a whole: the errors of n roundings add up to about √n of one.
	ulps := NoiseULPs + int64(math.Sqrt(float64(Count(n.loops)/n.views[2].Len())))
	if m.Noise != 0 {
		n.views[0].Tensor = m.disturbAll(n.views[0].Clone(), ulps)
		m.disturbAll(n.views[2].Tensor, ulps)
	}
	wasFinite := m.Watch && !slices.ContainsFunc(n.views, view.hasNonFinite)
	mul, add := m.floatKernel("mulf", f32Type), m.floatKernel("addf", f32Type)
	// A loop over outputs may run innermost: each sum keeps the order of its terms.
	acc, best := n.views[2], -1
	for loop, size := range n.loops {
		if acc.strides[loop] == 1 && size > 1 {
			best = loop
		}
	}
	if best >= 0 {
		toEnd := func(list []int64) {
			moved := list[best]
			list[best+copy(list[best:], list[best+1:])] = moved
		}
		toEnd(n.loops)
		for _, v := range n.views {
			toEnd(v.strides)
		}
		n.views[0], n.views[1] = m.inLoopOrder(n.views[0], n.loops), m.inLoopOrder(n.views[1], n.loops)
	}
	a, b, c := n.views[0].low, n.views[1].low, acc.low
	rows(n.loops, n.views, func(_, offsets, strides []int64, length int64) {
		m.spend(1 + length/productsPerStep)
		i, j, k := offsets[0], offsets[1], offsets[2]
		di, dj, dk := strides[0], strides[1], strides[2]
		switch {
		case m.Watch && !m.flags.Inexact:
			for range length {
				product := mul(exact(uint64(a[i])), exact(uint64(b[j])), Scalar{})
				c[k] = uint32(add(exact(uint64(c[k])), product, Scalar{}).Bits)
				i, j, k = i+di, j+dj, k+dk
			}
		case di == 0 && dj == 1 && dk == 1:
			addScaled(c[k:k+length], a[i], b[j:])
		case di == 1 && dj == 0 && dk == 1:
			addScaled(c[k:k+length], b[j], a[i:])
		default:
			for range length {
				c[k] = addProduct(c[k], a[i], b[j])
				i, j, k = i+di, j+dj, k+dk
			}
		}
	})
	for i, b := range c {
		acc.Set(int64(i), f32.round(f32.decode(uint64(b))))
	}
	if wasFinite && acc.hasNonFinite() {
		m.flags.Overflow = true
	}
	if m.Noise != 0 {
		m.disturbAll(acc.Tensor, ulps)
	}
}

// hasNonFinite reports whether a tensor of f32 holds an infinity or a NaN.
func (t *Tensor) hasNonFinite() bool {
	return slices.ContainsFunc(t.low, func(b uint32) bool { return !isFinite(f32.decode(uint64(b))) })
}

// inLoopOrder copies a view that the innermost loop would stride through,
// unless the copy would be larger than its tensor.
func (m *machine) inLoopOrder(v view, loops []int64) view {
	box := slices.Clone(loops)
	for loop, stride := range v.strides {
		if stride == 0 {
			box[loop] = 1
		}
	}
	if v.strides[len(loops)-1] <= 1 || Count(box) > min(v.Len(), m.Memory-m.live) {
		return v
	}
	dense := whole(m.gather(v, box))
	for loop, size := range box {
		if size == 1 {
			dense.strides[loop] = 0
		}
	}
	return dense
}

func addScaled(sums []uint32, scale uint32, terms []uint32) {
	for i, term := range terms[:len(sums)] {
		sums[i] = addProduct(sums[i], scale, term)
	}
}

// addProduct rounds the product: its conversion forbids a fused multiply-add.
func addProduct(sum, a, b uint32) uint32 {
	return math.Float32bits(math.Float32frombits(sum) + float32(math.Float32frombits(a)*math.Float32frombits(b)))
}

// projection returns the map from some loops to a list of them.
func projection(loops int, dims ...int64) *mlir.AffineMap {
	results := lists.Map(dims, func(d int64) *mlir.AffineExpr { return &mlir.AffineExpr{Op: mlir.AffineDim, N: d} })
	return &mlir.AffineMap{Dims: loops, Results: results}
}

// without returns the map from some loops to all but a few of them.
func without(loops int, dropped ...int64) *mlir.AffineMap {
	return projection(loops, lists.Without(lists.Convert[int64](lists.Range(loops)), dropped...)...)
}
