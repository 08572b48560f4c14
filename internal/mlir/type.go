package mlir

import (
	"math"
	"slices"

	"github.com/satin/satin/internal/types"
)

// Type is the type of a value.
type Type = types.Type

// These are as in package types.
const (
	Dynamic      = types.Dynamic
	OtherType    = types.OtherType
	IntType      = types.IntType
	IndexType    = types.IndexType
	FloatType    = types.FloatType
	TensorType   = types.TensorType
	UnrankedType = types.UnrankedType
	MemRefType   = types.MemRefType
	VectorType   = types.VectorType
	ShapeType    = types.ShapeType
	FunctionType = types.FunctionType
)

// These are as in package types.
var (
	Index     = types.Index
	Int       = types.Int
	Tensor    = types.Tensor
	TosaShape = types.TosaShape
)

// product multiplies static sizes. It fails on a dynamic one and on overflow.
func product(sizes []int64) (int64, bool) {
	if slices.Contains(sizes, Dynamic) {
		return 0, false
	}
	if slices.Contains(sizes, 0) {
		return 0, true
	}
	total := int64(1)
	for _, n := range sizes {
		if n < 0 || total > math.MaxInt64/n {
			return 0, false
		}
		total *= n
	}
	return total, true
}
