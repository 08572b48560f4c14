package tosa

import (
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lower"
)

func init() {
	Dialect.Op("tosa.resize", lower.OpInfo{View: viewResize, Attrs: []string{"mode"}, Kind: cost.Other, Shape: sameBatch})
}

// maxResized is TOSA's limit on the height and the width of an image.
const maxResized = 16384

// viewResize views a resize that repeats each pixel as the broadcast that it is.
func viewResize(v *lower.Viewer) algebra.Term {
	x, result := v.In(0), v.Result.Type
	scale, offset := v.Held(v.Op.Operands[1]), v.Held(v.Op.Operands[2])
	nearest := strings.Contains(v.Op.Attrs.String(), "NEAREST_NEIGHBOR") && v.Elem(x).Equal(result.Elem)
	if !nearest || !v.HasRank(x, 4) || len(scale) != 4 || len(offset) != 2 || !algebra.AllStatic(scale, offset, v.Shape(x)[1:3]) {
		return algebra.Refused
	}
	shape := v.Shape(x)
	sizes, axes, resized := shape[:1:1], []int{0}, slices.Clone(shape)
	for d := range 2 {
		times, ok := repeats(shape[1+d].Int(), result.Shape[1+d], scale[2*d].Int(), scale[2*d+1].Int(), offset[d].Int())
		if !ok {
			return algebra.Refused
		}
		if axes, sizes = append(axes, len(sizes)), append(sizes, shape[1+d]); times > 1 {
			sizes = append(sizes, index.Const(times))
		}
		resized[1+d] = index.Const(result.Shape[1+d])
	}
	return v.Reshaped(v.Spread(x, append(axes, len(sizes)), append(sizes, shape[3])), resized)
}

// repeats returns how often an axis that is scaled by up over down has each of its elements in a row, if that is all it does.
func repeats(from, to, up, down, offset int64) (int64, bool) {
	if min(from, to, up, down) < 1 || max(to, up, down, offset, -offset) > maxResized || to%from != 0 {
		return 0, false
	}
	for i := range to {
		if nearest := (2*(i*down+offset) + up) / (2 * up); min(max(nearest, 0), from-1) != i/(to/from) {
			return 0, false
		}
	}
	return to / from, true
}
