package stablehlo

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A gather or a scatter that is no lattice may be a gather of the algebra. Its positions may be out of bounds
// here, as every rule keeps them and the axis that they index, and the op that is written clamps them again.

func init() {
	spell(lower.Speller[algebra.Gather]{
		Name: "stablehlo.gather",
		Can: func(b *lower.Block, op algebra.Gather, n algebra.Node) bool {
			return op.Batch == 0 && !b.Shape(n.In[0])[op.Axis].Is(0)
		},
		Emit: emitGather,
	})
}

// keptAxes returns the axes of a gather's result that are those of its operand.
func keptAxes(axis, positions, rank int) []int64 {
	return lists.Convert[int64](slices.Concat(lists.Range(axis), lists.Range(rank)[axis+positions:]))
}

func emitGather(r *lower.Raiser, op algebra.Gather, n algebra.Node) *mlir.Value {
	positions, sizes, kept := len(r.Shape(n.In[1])), slices.Clone(r.Shape(n.In[0])), ""
	sizes[op.Axis] = index.Const(1)
	if axes := keptAxes(op.Axis, positions, len(n.Type.Shape)); len(axes) > 0 {
		kept = "offset_dims = " + strings.ReplaceAll(fmt.Sprint(axes), " ", ", ") + ", "
	}
	numbers := fmt.Sprintf("#stablehlo.gather<%scollapsed_slice_dims = [%d], start_index_map = [%[2]d], index_vector_dim = %d>", kept, op.Axis, positions)
	return r.Add("stablehlo.gather", n.Type.MLIR, lists.Map(n.In, r.Value), lower.Attr("dimension_numbers", mlir.Text(numbers)), lower.SizesAttr("slice_sizes", sizes))
}

// viewTake views a gather of whole slices along one axis.
func viewTake(v *lower.Viewer) algebra.Term {
	w, x, positions := mlir.WindowsOf(v.Op), v.In(0), v.In(1)
	if len(w.Starts) != 1 || !slices.Equal(w.Dropped, w.Starts) || len(w.Batch) > 0 || !alone.Of(v.Unit) || v.Elem(positions).Width < 8 {
		return algebra.Refused
	}
	axis, places := int(w.Starts[0]), lists.Pick(v.Shape(positions), lists.Without(lists.Range(len(v.Shape(positions))), w.Vector))
	if !slices.Equal(resultShape(v), slices.Concat(v.Shape(x)[:axis], places, v.Shape(x)[axis+1:])) || !slices.Equal(w.Kept, keptAxes(axis, len(places), len(resultShape(v)))) {
		return algebra.Refused
	}
	return v.Make(algebra.Gather{Axis: axis}, x, v.Reshaped(positions, places))
}

// maxListed bounds the elements whose positions a view lists.
const maxListed = 1 << 12

// listed returns where each element of the op's tensor of all windows lies in its operand, in row-major order.
// That takes constant indices. A window that is out of bounds is clamped, or else there is no list.
func listed(v *lower.Viewer, windows []int64, clamps bool) []int64 {
	w, whole, count := mlir.WindowsOf(v.Op), v.Op.Operands[0].Type.Shape, index.Product(index.Consts(windows))
	values := indices(v.Graph, v.In(1))
	if values == nil || !count.Valid() || count.Is(0) || count.Int() > maxListed || slices.Contains(whole, 0) {
		return nil
	}
	along := func(i int64, axis int) int64 {
		return i / index.Product(index.Consts(windows[axis+1:])).Int() % windows[axis]
	}
	inner := lists.Without(lists.Range(len(whole)), lists.Convert[int](slices.Concat(w.Dropped, w.Batch))...)
	outer := lists.Without(lists.Range(len(windows)), lists.Convert[int](w.Kept)...)
	positions := make([]int64, count.Int())
	for d, size := range whole {
		starts, k := startsAlong(w, int64(d), lists.Pick(windows, outer), values), slices.Index(inner, d)
		for i := range count.Int() {
			place, offset, limit := int64(0), int64(0), size-1
			for _, axis := range outer {
				place = place*windows[axis] + along(i, axis)
			}
			if k >= 0 {
				offset, limit = along(i, int(w.Kept[k])), size-windows[w.Kept[k]]
			}
			start := min(max(starts[place], 0), limit)
			if !clamps && start != starts[place] {
				return nil
			}
			positions[i] = positions[i]*size + start + offset
		}
	}
	return positions
}

func flattened(v *lower.Viewer, x algebra.Term) algebra.Term {
	return v.Reshaped(x, []index.Expr{index.Product(v.Shape(x))})
}

// lookedUp views the op's result as the elements of a vector at some positions.
func lookedUp(v *lower.Viewer, vector algebra.Term, positions []int64) algebra.Term {
	t, _ := v.Types.Tensor(mlir.Int(64), resultShape(v))
	table := algebra.NewData(t, algebra.Blob{Load: func() []byte {
		bytes, _ := binary.Append(nil, binary.LittleEndian, positions)
		return bytes
	}})
	return v.Make(algebra.Gather{}, vector, v.Constant(table))
}

// viewListedGather views a gather at constant indices.
func viewListedGather(v *lower.Viewer) algebra.Term {
	positions := listed(v, v.Result.Type.Shape, true)
	if positions == nil {
		return algebra.Refused
	}
	t := lookedUp(v, flattened(v, v.In(0)), positions)
	if t != algebra.Refused {
		v.Costs(algebra.Gather{}, algebra.Work{Kind: cost.Slice, In: []*algebra.Type{v.Type(v.In(0)), v.Type(v.In(1))}, Out: v.Type(t)})
	}
	return t
}

// viewListedScatter views a scatter that writes no element twice, as a gather from its operand and its updates.
func viewListedScatter(v *lower.Viewer, updates algebra.Term) algebra.Term {
	written, count := listed(v, v.Op.Operands[2].Type.Shape, false), index.Product(resultShape(v)).Int()
	if written == nil || count > maxListed {
		return algebra.Refused
	}
	positions := lists.Convert[int64](lists.Range(int(count)))
	for i, p := range written {
		if positions[p] != p {
			return algebra.Refused
		}
		positions[p] = count + int64(i)
	}
	t := lookedUp(v, v.Make(algebra.Concat{}, flattened(v, v.In(0)), flattened(v, updates)), positions)
	if t != algebra.Refused { // unlike a box, such elements are not written in place
		v.Costs(algebra.Gather{}, algebra.Work{Kind: cost.Insert, In: []*algebra.Type{v.Type(v.In(0))}, Out: v.Type(t)})
	}
	return t
}
