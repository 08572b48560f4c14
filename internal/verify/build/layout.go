package build

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// Cast hides some sizes of a tensor, and shows the others.
func (b *Builder) Cast(x *Value, dynamic []bool) *Value {
	return b.Define(Type{Elem: x.Elem, Shape: x.Shape, Dynamic: dynamic}, "tensor.cast %s to", Typed(x))
}

func padded(x *Value, low, high []Index) Type {
	t := x.Of(x.Elem)
	for d := range t.Shape {
		t.Shape[d] += low[d].N + high[d].N
		t.Dynamic[d] = t.Dynamic[d] || low[d].IsDynamic() || high[d].IsDynamic()
	}
	return t
}

// Pad writes a tensor.pad.
func (b *Builder) Pad(x *Value, low, high []Index, border Element) *Value {
	nofold := ""
	if b.Chance(2) {
		nofold = " nofold"
	}
	return b.Define(padded(x, low, high), "tensor.pad %s%s low%s high%s %s : %s to",
		x, nofold, List(low), List(high), b.yielding(x.Rank(), border), x.Type)
}

// TosaPad writes a tosa.pad, whose border is a tensor of one element.
func (b *Builder) TosaPad(x *Value, low, high []int, border *Value) *Value {
	var pairs []int
	for d := range low {
		pairs = append(pairs, low[d], high[d])
	}
	return b.Tosa("pad", padded(x, Literals(low), Literals(high)), "", x, b.tosaShape(pairs), border)
}

// A Box is the part of a tensor that a slice reads or an insert writes.
type Box struct{ Offsets, Sizes, Strides []Index }

// BoxAt returns a box whose strides are 1.
func BoxAt(offsets, sizes []Index) Box {
	return Box{offsets, sizes, slices.Repeat([]Index{Literal(1)}, len(sizes))}
}

// Whole returns the box that covers a tensor.
func (b *Builder) Whole(x *Value) Box { return BoxAt(Literals(make([]int, x.Rank())), b.Dims(x)) }

func (b Box) String() string { return List(b.Offsets) + " " + List(b.Sizes) + " " + List(b.Strides) }

// Slice reads a box, without some axes of size 1. TOSA's has no strides, and drops no axes.
func (b *Builder) Slice(x *Value, box Box, dropped ...int) *Value {
	t := Sized(x.Elem, box.Sizes)
	if b.TOSA && x.Rank() > 0 {
		return b.Tosa("slice", t.Static(), "", x, b.tosaShape(Numbers(box.Offsets)), b.tosaShape(t.Shape))
	}
	return b.Define(t.Pick(lists.Without(t.Axes(), dropped...)), "tensor.extract_slice %s%s : %s to", x, box, x.Type)
}

// Insert replaces a box.
func (b *Builder) Insert(x, dest *Value, box Box) *Value {
	return b.Define(dest.Type, "tensor.insert_slice %s into %s%s : %s into", x, dest, box, x.Type)
}

// Concat joins tensors along an axis.
func (b *Builder) Concat(axis int, xs ...*Value) *Value {
	t := xs[0].Of(xs[0].Elem).Hiding(func(d int) bool {
		hidden := len(lists.Filter(xs, func(x *Value) bool { return x.Dynamic[d] }))
		return hidden == len(xs) || d == axis && hidden > 0
	})
	for _, x := range xs[1:] {
		t.Shape[axis] += x.Shape[axis]
	}
	if b.TOSA {
		return b.Tosa("concat", t, tosaAxis(axis), xs...)
	}
	return b.Define(t, "tensor.concat dim(%d) %s : (%s) ->", axis, Join(xs), Types(xs))
}

// Broadcast writes a tensor of some sizes, in which x has some axes. Their sizes are taken from x.
func (b *Builder) Broadcast(x *Value, axes []int, sizes []Index) *Value {
	for d, axis := range axes {
		sizes[axis] = b.Dim(x, d)
	}
	return b.BroadcastInto(x, b.Empty(x.Elem, sizes), axes)
}

// BroadcastInto is Broadcast with a destination.
func (b *Builder) BroadcastInto(x, dest *Value, axes []int) *Value {
	if !slices.IsSorted(axes) || b.Chance(25) {
		return b.move(Access(x, axes), Pointwise(dest))
	}
	return b.Op(dest.Type, "linalg.broadcast %s dimensions = %s", insOuts(dest, x), List(lists.Without(dest.Axes(), axes...)))
}

// Copy overwrites a destination.
func (b *Builder) Copy(x, dest *Value) *Value {
	if b.Chance(40) {
		return b.move(Pointwise(x), Pointwise(dest))
	}
	return b.Named("copy", dest, x)
}

// A Tiling is the attributes of a pack or an unpack: the axes that are tiled,
// the size of each tile, and the order of the outer axes.
type Tiling struct {
	Axes  []int
	Tiles []Index
	Perm  []int
}

func (t Tiling) String() string {
	text := fmt.Sprintf("inner_dims_pos = %s inner_tiles = %s", List(t.Axes), List(t.Tiles))
	if !slices.IsSorted(t.Perm) {
		text = "outer_dims_perm = " + List(t.Perm) + " " + text
	}
	return text
}

// Pack cuts a tensor into tiles. If they are whole, the padding may be nil.
func (b *Builder) Pack(x *Value, t Tiling, padding *Value) *Value {
	sizes, clause := b.Dims(x), ""
	for i, d := range t.Axes {
		sizes[d] = b.Compute(sizes[d], "ceildiv", t.Tiles[i])
	}
	if padding != nil {
		clause = " padding_value(" + Typed(padding) + ")"
	}
	dest := b.Empty(x.Elem, append(lists.Pick(sizes, t.Perm), t.Tiles...))
	return b.Define(dest.Type, "linalg.pack %s%s %s into %s : %s ->", x, clause, t, dest, x.Type)
}

// Unpack joins tiles into a tensor of some sizes.
func (b *Builder) Unpack(x *Value, t Tiling, sizes []Index) *Value {
	dest := b.Empty(x.Elem, sizes)
	return b.Define(dest.Type, "linalg.unpack %s %s into %s : %s ->", x, t, dest, x.Type)
}
