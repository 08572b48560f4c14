package check

import (
	"maps"
	"math"
	"slices"

	"github.com/satin/satin/internal/mlir"
)

// This file makes several sizes large at once, and notices when that is out of reach.

// maxCubeVolume bounds the elements of a tensor whose sizes all pass a constant.
const maxCubeVolume = 1 << 21

// cubes returns, for each constant that other corners cannot pass with all sizes, one that passes it with more.
func (t *contest) cubes(constants []constant) (list []*corner) {
	for _, c := range constants[:min(len(constants), maxSurrounded)] {
		past := neighbour{c, 1, 1}
		if n := float64(past.size()); math.Pow(n, float64(t.freeSizes)) > maxSquareVolume && n*n <= maxCubeVolume && t.freeSizes > 1 {
			list = append(list, &corner{size: past.size, index: past.int, random: t.random, volume: maxCubeVolume})
		}
	}
	return list
}

// noteSizes remembers the dynamic sizes of an input on which the programs agreed.
func (t *contest) noteSizes(in *input) {
	var sizes []int64
	perValue := map[int]int{}
	for _, k := range t.freeKnobs(in) {
		if k.kind == sizeKnob {
			sizes = append(sizes, in.knobs[k])
			perValue[k.value]++
			t.freeSizes = max(t.freeSizes, perValue[k.value])
		}
	}
	slices.Sort(sizes)
	slices.Reverse(sizes)
	for i, n := range sizes {
		if i == len(t.largest) {
			t.largest = append(t.largest, 0)
		}
		t.largest[i] = max(t.largest[i], n)
	}
}

// unreached returns a verdict if a program compares sizes with a number that no input took them all to.
func (t *contest) unreached() *Verdict {
	if len(t.largest) == 0 {
		return nil
	}
	for _, thresholds := range []map[int64][]*mlir.Value{t.a.thresholds(t.f), t.b.thresholds(t.g)} {
		for _, n := range slices.Sorted(maps.Keys(thresholds)) {
			if t.largest[min(len(thresholds[n]), t.freeSizes)-1] < n {
				return unknown("a program compares sizes with %d, which is beyond the inputs tried: give such sizes with --args", n)
			}
		}
	}
	return nil
}

// maxThreshold leaves out the numbers that stand for "no limit".
const maxThreshold = math.MaxInt32 - 1

// thresholds returns the dynamic sizes of arguments that a function compares with each
// number. An assertion does not count, as it only says which sizes the function takes.
func (s *side) thresholds(fn *mlir.Op) map[int64][]*mlir.Value {
	deciding := map[*mlir.Op]bool{}
	s.reach(s.roots(fn), func(op *mlir.Op) {
		for _, v := range op.Operands {
			if v.Def != nil && !v.Def.Opaque && (v.Def.Name == "arith.cmpi" || v.Def.Name == "index.cmp") && op.Name != "cf.assert" {
				deciding[v.Def] = true
			}
		}
	})
	found := map[int64][]*mlir.Value{}
	for op := range deciding {
		for i, v := range op.Operands {
			c, ok := valueOf(op.Operands[1-i])
			if ok && c.n <= maxThreshold && c.n > maxListed && isDynamicSize(v, fn) && !slices.Contains(found[c.n], v) {
				found[c.n] = append(found[c.n], v)
			}
		}
	}
	return found
}

func isDynamicSize(v *mlir.Value, fn *mlir.Op) bool {
	if v.Def == nil || v.Def.Opaque || v.Def.Name != "tensor.dim" || !slices.Contains(parameters(fn), v.Def.Operands[0]) {
		return false
	}
	shape := v.Def.Operands[0].Type.Shape
	d, ok := valueOf(v.Def.Operands[1])
	return !ok || d.n < 0 || d.n >= int64(len(shape)) || shape[d.n] == mlir.Dynamic
}
