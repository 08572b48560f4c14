package check

import (
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

const (
	// These limit the steps of all corners of a kind, in one function.
	surroundWork, mixWork = 1 << 24, 1 << 18
	// These limit the steps of one run of the first program, and of a search without progress.
	cornerRunWork, cornerSearchWork = 1 << 24, 1 << 14
	// maxCornerVolume bounds the elements of a tensor with one large size, and
	// maxSquareVolume those of one with several.
	maxCornerVolume, maxSquareVolume = 1 << 21, 1 << 17
	// maxSurrounded is how many constants get corners of their own.
	maxSurrounded = 64
	// Each constant adds mixesPerConstant corners that mix all, up to maxMixes.
	mixesPerConstant, maxMixes = 32, 192
	// A function with an argument of fewer than fewElements gets extremeMixes corners of special values.
	fewElements, extremeMixes = 4, 96
)

// A corner is a way to make an input from the programs' constants.
type corner struct {
	// size and index give the next dynamic size and the next index.
	size, index func() int64
	// value gives an element. It is asked for a share of them, and the rest
	// are of the input's flavor. It draws only from its argument, so that the
	// data is the same whenever the input is made again.
	value  func(*rand.Rand) neighbour
	share  float64
	flavor Flavor
	// random picks the sizes that stay small, where not all can be large.
	random *rand.Rand
	// volume, if it is not 0, takes the place of maxSquareVolume.
	volume int64
}

// A neighbour is a multiple of a constant, plus some steps to the next number of its type.
type neighbour struct {
	of           constant
	times, steps int64
}

func (v neighbour) int() int64 { return v.of.n*v.times + v.steps }

func (v neighbour) size() int64 { return max(v.of.n, -v.of.n)*v.times + v.steps }

func (v neighbour) in(t *mlir.Type) eval.Scalar {
	if isInteger(t) {
		return eval.Int(t, v.int())
	}
	return eval.Int(t, int64(eval.Float(t, v.of.x*float64(v.times)).Bits)+v.steps)
}

// surroundings are the multiples and steps that each constant is tried with.
// Where the sizes are the larger, an index can be a position. Equal elements
// hide where each one goes, so each size is also tried with a small share.
var surroundings = []struct {
	size, value [2]int64
	share       float64
}{
	{[2]int64{1, 1}, [2]int64{1, 1}, 0},
	{[2]int64{1, 0}, [2]int64{1, 0}, 1},
	{[2]int64{2, 3}, [2]int64{1, 0}, 0.25},
	{[2]int64{1, 0}, [2]int64{1, 0}, 0},
	{[2]int64{1, 2}, [2]int64{1, 1}, 1},
	{[2]int64{1, -1}, [2]int64{1, -1}, 0},
	{[2]int64{1, 1}, [2]int64{1, -1}, 1},
	{[2]int64{2, 0}, [2]int64{2, 0}, 0.25},
	{[2]int64{3, 1}, [2]int64{3, 1}, 0.25},
	{[2]int64{4, 1}, [2]int64{-1, 0}, 0.75},
}

// surround tries each constant by itself. Every constant
// gets its first corner before any gets its second.
func surround(constants []constant, random *rand.Rand) (list []*corner) {
	for _, s := range surroundings {
		for _, c := range constants[:min(len(constants), maxSurrounded)] {
			size, value := neighbour{c, s.size[0], s.size[1]}, neighbour{c, s.value[0], s.value[1]}
			list = append(list, &corner{size.size, value.int, func(*rand.Rand) neighbour { return value }, s.share, Distinct, random, 0})
		}
	}
	return list
}

// extremes combines special values, where an argument is too small to hold them all at once.
func extremes(params []*mlir.Value, random *rand.Rand) []*corner {
	isSmall := func(v *mlir.Value) bool {
		elem := eval.ElemType(v.Type)
		return (elem.Kind == mlir.FloatType || elem.Kind == mlir.IntType) && eval.Count(v.Type.Shape) < fewElements
	}
	if !slices.ContainsFunc(params, isSmall) {
		return nil
	}
	small := func() int64 { return 1 + random.Int64N(3) }
	return slices.Repeat([]*corner{{size: small, index: small, flavor: Special, random: random}}, extremeMixes)
}

func mixes(constants []constant, random *rand.Rand) (list []*corner) {
	for i := range min(mixesPerConstant*len(constants), maxMixes) {
		list = append(list, mix(constants, i%2 == 0, random))
	}
	return list
}

// mix draws each number anew, from a few of the constants or, unless it is exact, their neighbours.
func mix(constants []constant, exact bool, random *rand.Rand) *corner {
	few := lists.Pick(constants, random.Perm(len(constants))[:min(len(constants), 3)])
	value := func(r *rand.Rand) neighbour {
		v, other := neighbour{few[r.IntN(len(few))], 1, 0}, few[r.IntN(len(few))]
		if exact {
			return v
		}
		switch r.IntN(8) {
		case 0, 1:
			v.steps = 1
		case 2:
			v.steps = -1
		case 3:
			v.times, v.steps = 2+r.Int64N(7), r.Int64N(3)-1
		case 4:
			v.times, v.steps = other.n, r.Int64N(2)
		case 5:
			v.times, v.steps = 1+r.Int64N(3), other.n
		}
		return v
	}
	orSmall := func(large func(neighbour) int64) func() int64 {
		return func() int64 {
			if random.IntN(4) == 0 {
				return random.Int64N(4)
			}
			return large(value(random))
		}
	}
	c := &corner{orSmall(neighbour.size), orSmall(neighbour.int), value, 1, Distinct, random, 0}
	if !exact {
		c.share, c.flavor = random.Float64(), Flavor(random.IntN(int(Small)+1))
	}
	return c
}

// shape fills in the dynamic sizes of a shape. Those that would make it too large stay small.
func (c *corner) shape(static []int64) []int64 {
	if !slices.Contains(static, mlir.Dynamic) {
		return static
	}
	shape := slices.Clone(static)
	for d, size := range static {
		if size == mlir.Dynamic {
			shape[d] = 2
		}
	}
	limit := int64(maxCornerVolume)
	for _, d := range c.random.Perm(len(shape)) {
		if static[d] != mlir.Dynamic {
			continue
		}
		if shape[d] = c.size(); shape[d] < 0 || eval.Count(shape) > limit {
			shape[d] = 2
		} else {
			limit = max(maxSquareVolume, c.volume, eval.Count(shape))
		}
	}
	return shape
}
