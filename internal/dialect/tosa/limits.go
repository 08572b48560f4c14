package tosa

import (
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// The limits of TOSA's level 8K.
const (
	maxRank   = 6
	maxPieces = 64
	maxKernel = 8192
)

// limits keep a function valid for every TOSA profile, extension and level
// that its input is valid for. They go beyond what all allow only as far as the input does.
type limits struct {
	rank, pieces int
	// shapeLength bounds a !tosa.shape. MLIR 22 holds that of a pad, which has two entries for each axis, to the rank.
	shapeLength int
	// needed are the features that the input's copies need.
	needed *set.Set[string]
}

var limitsOf = &lower.Survey[*limits]{Find: func(u *lower.Unit) *limits {
	l := &limits{maxRank, maxPieces, maxRank, set.From([]string{""})}
	for op := range u.Ops {
		l.admit(op)
	}
	return l
}}

// admit widens the limits to an op of the input.
func (l *limits) admit(op *mlir.Op) {
	if op.Opaque || op.Dialect() != "tosa" || len(op.Results) == 0 {
		return
	}
	for _, values := range [][]*mlir.Value{op.Operands, op.Results} {
		for _, v := range values {
			l.rank = max(l.rank, len(v.Type.Shape))
			if v.Type.Kind == mlir.ShapeType {
				l.shapeLength = max(l.shapeLength, v.Type.Width)
			}
		}
	}
	if l.rank > maxRank || l.shapeLength > maxRank { // the input is past the level
		l.rank, l.shapeLength = algebra.MaxRank, 2*algebra.MaxRank
	}
	switch elem := algebra.ElemOf(op.Results[0].Type); op.Name {
	case "tosa.concat":
		l.pieces = max(l.pieces, len(op.Operands))
		l.needed.Insert(copyFeature(op.Name, elem))
		fallthrough
	case "tosa.transpose", "tosa.reshape", "tosa.slice", "tosa.tile", "tosa.pad", "tosa.reverse", "tosa.gather":
		l.needed.Insert(copyFeature("", elem))
	case "tosa.rescale", "tosa.table", "tosa.clz", "tosa.arithmetic_right_shift", "tosa.bitwise_and", "tosa.bitwise_or", "tosa.bitwise_xor", "tosa.bitwise_not":
		l.needed.Insert(integerProfile)
	}
}

// copies reports whether a new op of some name, or any copy but a concat, may move elements of a type.
func copies(b *lower.Block, name string, elem *mlir.Type) bool {
	return limitsOf.Of(b.Unit).needed.Contains(copyFeature(name, elem))
}

const integerProfile = "pro_int"

// copyFeature names what a target needs to copy elements of a type, beyond what
// it needs to compute with them. The floating-point profile, for one, adds
// 32-bit integers but cannot transpose them, and no profile can move an i48.
func copyFeature(name string, elem *mlir.Type) string {
	switch {
	case elem.Text == "i1" || elem.Kind == mlir.FloatType && elem.Width >= 8 && elem.Text != "f8E8M0FNU":
		return ""
	case elem.Text == "i16" && name == "tosa.concat":
		return "int16"
	case elem.Text == "i8" || elem.Text == "i16" || elem.Text == "i32" || strings.HasPrefix(elem.Text, "!quant"):
		return integerProfile
	}
	return elem.Text
}
