package build

import (
	"slices"

	"github.com/satin/satin/internal/lists"
)

// LargeNumbers are sizes and amounts at and beside those that hardware likes.
var LargeNumbers = []int{7, 8, 9, 5, 12, 15, 16, 17, 18, 24, 31, 32, 33, 48, 64, 65, 101, 128, 129, 256, 257}

var factors = slices.Concat([]int{2, 3, 4, 6}, LargeNumbers)

// Factor returns a number that divides n.
func (t *Tape) Factor(n int) int {
	return Pick(t, append(lists.Filter(factors, func(k int) bool { return n%k == 0 && k <= max(n, 6) }), 1)...)
}

// Split returns a shape of which each size of another is a group. It splits a
// percentage of the sizes, up to a rank or to one more axis than there are.
func (t *Tape) Split(shape []int, rank, percent int) (finer []int, groups [][]int) {
	for d, n := range shape {
		first := len(finer)
		for len(finer)+len(shape)-d < max(rank, len(shape)+1) && t.Chance(percent) {
			factor := t.Factor(n)
			finer, n = append(finer, factor), n/factor
		}
		finer = append(finer, n)
		groups = append(groups, lists.Range(len(finer))[first:])
	}
	if len(shape) == 0 {
		finer = slices.Repeat([]int{1}, t.Choose(3))
	}
	return finer, groups
}

// Merge returns a shape whose sizes are groups of another.
func (t *Tape) Merge(shape []int) (coarser []int, groups [][]int) {
	if lists.Product(shape) == 1 && t.Chance(40) {
		return nil, nil
	}
	for d := range shape {
		if d == 0 || !t.Chance(50) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], d)
	}
	return merged(shape, groups), groups
}

func merged(shape []int, groups [][]int) []int {
	return lists.Map(groups, func(axes []int) int { return lists.Product(lists.Pick(shape, axes)) })
}

// Joining returns the groups of a reshape in which only one axis is with the next.
func Joining(rank, axis int) [][]int {
	return slices.Replace(lists.Map(lists.Range(rank), func(d int) []int { return []int{d} }), axis, axis+2, []int{axis, axis + 1})
}

// Collapse merges each group of axes.
func (b *Builder) Collapse(x *Value, groups [][]int) *Value {
	t := Tensor(x.Elem, merged(x.Shape, groups)).Hiding(func(d int) bool { return !x.Pick(groups[d]).IsStatic() })
	return b.Define(t, "tensor.collapse_shape %s %s : %s into", x, List(lists.Map(groups, List)), x.Type)
}

// Expand splits each axis into a group.
func (b *Builder) Expand(x *Value, groups [][]int, sizes []Index) *Value {
	return b.Define(Sized(x.Elem, sizes), "tensor.expand_shape %s %s output_shape %s : %s into",
		x, List(lists.Map(groups, List)), List(sizes), x.Type)
}

// ExpandedSizes spells a shape for Expand. It hides one size of each group whose source is hidden, or at times more.
func (b *Builder) ExpandedSizes(x *Value, groups [][]int, shape []int) []Index {
	sizes := Literals(shape)
	for i, axes := range groups {
		if !x.Dynamic[i] {
			continue
		}
		d := Pick(b.Tape, axes...)
		if others := lists.Product(lists.Pick(shape, lists.Without(axes, d))); others > 0 && !b.Chance(50) {
			sizes[d] = b.Compute(b.Dim(x, i), "floordiv", Literal(others))
			continue
		}
		for _, a := range axes {
			sizes[a] = b.Amount(shape[a])
		}
		sizes[d] = b.Hide(shape[d])
	}
	return sizes
}

// Reshape gives a tensor any shape with as many elements. Of a dynamic one, TOSA infers one size.
func (b *Builder) Reshape(x *Value, shape []int) *Value {
	if b.TOSA {
		stated := slices.Clone(shape)
		if len(shape) > 0 && !x.IsStatic() {
			stated[b.Choose(len(shape))*b.Choose(2)] = -1
		}
		t := Tensor(x.Elem, shape).Hiding(func(d int) bool { return stated[d] < 0 })
		return b.Tosa("reshape", t, "", x, b.tosaShape(stated))
	}
	sizes, listType := lists.Map(shape, b.Amount), Tensor("index", []int{len(shape)})
	var list *Value
	if Hidden(sizes) == "" && (len(shape) == 0 || b.Chance(50)) {
		list = b.Table(listType, func(i int) string { return sizes[i].Text })
	} else {
		list = b.FromElements(listType.Shape, lists.Map(lists.Map(sizes, b.Operand), Index.Value)...)
	}
	return b.Define(Sized(x.Elem, sizes), "tensor.reshape %s(%s) : (%s, %s) ->", x, list, x.Type, list.Type)
}
