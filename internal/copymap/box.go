package copymap

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// A Box is a lattice as a strided slice, of a tensor that has been reshaped to Shape.
type Box struct{ Shape, Offsets, Sizes, Strides []int }

// A Copy is a piece in the terms of tensor ops. It reads the box From, whose elements are the nest
// of some loops. It turns those around that run Backward, and writes the nest of all loops to the box To.
type Copy struct {
	Source   int
	From, To Box
	// Counts are those of all loops, in the order of the result. Read lists those
	// that move in the source, in its order. The others repeat an element.
	Counts, Read, Backward []int
}

// maxUnrolled is how long a loop may be that is taken apart, because no box has it.
const maxUnrolled = 4

// Copies spells a piece between tensors of some shapes, whose axes it keeps where it can. It returns nil if no boxes fit.
func (p Piece) Copies(result, source []int) []Copy {
	loops := p.refined(result, source)
	c := Copy{Source: p.Source}
	var written, read []axis
	for i, l := range loops {
		c.Counts, written = append(c.Counts, l.Count), append(written, axis{l.Count, l.To})
		if l.From != 0 {
			c.Read = append(c.Read, i)
		}
	}
	slices.SortStableFunc(c.Read, func(i, j int) int { return cmp.Compare(abs(loops[j].From), abs(loops[i].From)) })
	for d, i := range c.Read {
		if read = append(read, axis{loops[i].Count, abs(loops[i].From)}); loops[i].From < 0 {
			c.Backward = append(c.Backward, d)
		}
	}
	first, _ := p.read()
	if len(result) > 0 && len(source) > 0 && result[0] == 1 && source[0] == 1 { // a batch of one stays
		c.Counts, c.Read, c.Backward = append([]int{1}, c.Counts...), append([]int{0}, shifted(c.Read)...), shifted(c.Backward)
	}
	var reads, writes bool
	c.From, reads = boxOf(source, first, read)
	c.To, writes = boxOf(result, p.To, written)
	if reads && writes {
		return []Copy{c}
	}
	return p.unrolled(result, source)
}

// unrolled spells each step of the shortest loop by itself.
func (p Piece) unrolled(result, source []int) (copies []Copy) {
	shortest := slices.MinFunc(p.Loops, func(a, b Loop) int { return cmp.Compare(a.Count, b.Count) })
	if shortest.Count > maxUnrolled {
		return nil
	}
	_, others := p.along(shortest)
	for i := range shortest.Count {
		part := Piece{p.Source, p.To + i*shortest.To, p.From + i*shortest.From, others}.Copies(result, source)
		if copies = append(copies, part...); part == nil || len(copies) > MaxPieces {
			return nil
		}
	}
	return copies
}

// refined cuts the loops where they pass from one axis of a shape to the next, if they do so evenly.
func (p Piece) refined(result, source []int) (loops []Loop) {
	resultSteps, sourceSteps := lists.Strides(result), lists.Strides(source)
	for _, l := range p.Loops {
		var cuts []int
		note := func(steps []int, stride int) {
			for _, step := range steps {
				if stride > 0 && step > stride && step%stride == 0 {
					cuts = append(cuts, step/stride)
				}
			}
		}
		note(resultSteps, l.To)
		note(sourceSteps, abs(l.From))
		slices.Sort(cuts)
		for _, inner := range slices.Backward(cuts) {
			if inner < l.Count && l.Count%inner == 0 {
				loops, l.Count = append(loops, Loop{l.Count / inner, inner * l.To, inner * l.From}), inner
			}
		}
		loops = append(loops, l)
	}
	return loops
}

// An axis is a loop as one tensor sees it.
type axis struct{ count, stride int }

// boxOf finds the box that some axes reach from a first position. The outermost comes first.
func boxOf(shape []int, first int, axes []axis) (Box, bool) {
	var runs []axis // those that run on from each other are one
	for _, a := range axes {
		if n := len(runs) - 1; n >= 0 && runs[n].stride == a.count*a.stride {
			runs[n] = axis{runs[n].count * a.count, a.stride}
		} else {
			runs = append(runs, a)
		}
	}
	for _, try := range []struct {
		shape []int
		axes  []axis
	}{{shape, cutAt(lists.Strides(shape), runs)}, {shape, axes}, {[]int{lists.Product(shape)}, runs}} {
		if b, ok := boxIn(try.shape, first, try.axes); ok {
			return b, true
		}
	}
	return Box{}, false
}

// cutAt cuts axes at some steps, where that is even.
func cutAt(steps []int, axes []axis) (cut []axis) {
	for _, a := range axes {
		for _, step := range steps {
			if inner := step / a.stride; step%a.stride == 0 && 1 < inner && inner < a.count && a.count%inner == 0 {
				cut, a.count = append(cut, axis{a.count / inner, step}), inner
			}
		}
		cut = append(cut, a)
	}
	return cut
}

// boxIn gives each axis one of a shape to itself, which it may have to split for that.
func boxIn(shape []int, first int, axes []axis) (b Box, ok bool) {
	ok = true
	add := func(size, step int, a axis) {
		offset := first / step % size
		ok = ok && a.stride%step == 0 && offset+(a.count-1)*(a.stride/step) < size
		b.Shape, b.Offsets = append(b.Shape, size), append(b.Offsets, offset)
		b.Sizes, b.Strides = append(b.Sizes, a.count), append(b.Strides, a.stride/step)
	}
	for d, step := range lists.Strides(shape) {
		size := shape[d]
		for len(axes) > 1 && axes[1].stride >= step && size > 1 {
			inner := lists.GCD(size, axes[0].stride/step)
			add(size/inner, step*inner, axes[0])
			size, axes = inner, axes[1:]
		}
		if len(axes) > 0 && axes[0].stride >= step && size > 1 {
			add(size, step, axes[0])
			axes = axes[1:]
		} else {
			add(size, step, axis{1, step})
		}
	}
	return b, ok && len(axes) == 0
}

func shifted(axes []int) []int { return lists.Map(axes, func(d int) int { return d + 1 }) }

func abs(n int) int { return max(n, -n) }
