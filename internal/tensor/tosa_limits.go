package tensor

import (
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/mlir"
)

// The limits of TOSA's level 8K.
const (
	tosaMaxRank   = 6
	tosaMaxPieces = 64
	tosaMaxKernel = 8192
)

// tosaLimits keep a function valid for every TOSA profile, extension and level
// that its input is valid for. They go beyond what all allow only as far as the input does.
type tosaLimits struct {
	rank, pieces int
	// shapeLength bounds a !tosa.shape. MLIR 22 holds that of a pad, which has two entries for each axis, to the rank.
	shapeLength int
	// needed are the features that the input's copies need.
	needed *set.Set[string]
}

func newTosaLimits() tosaLimits {
	return tosaLimits{tosaMaxRank, tosaMaxPieces, tosaMaxRank, set.From([]string{""})}
}

// admit widens the limits to an op of the input.
func (l *tosaLimits) admit(op *mlir.Op) {
	if op.Opaque || dialect(op) != "tosa" || len(op.Results) == 0 {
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
	if l.rank > tosaMaxRank || l.shapeLength > tosaMaxRank { // the input is past the level
		l.rank, l.shapeLength = maxRank, 2*maxRank
	}
	switch elem := elemOf(op.Results[0].Type); op.Name {
	case "tosa.concat":
		l.pieces = max(l.pieces, len(op.Operands))
		l.needed.Insert(copyFeature(op.Name, elem))
		fallthrough
	case "tosa.transpose", "tosa.reshape", "tosa.slice", "tosa.tile", "tosa.pad", "tosa.reverse":
		l.needed.Insert(copyFeature("", elem))
	case "tosa.rescale":
		l.needed.Insert(integerProfile)
	}
}

// copies reports whether a new op may move elements of a type.
func (l *tosaLimits) copies(name string, elem *mlir.Type) bool {
	return l.needed.Contains(copyFeature(name, elem))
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
