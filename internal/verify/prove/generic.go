package prove

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// This file has the forms of a generic. The operands that the pattern names have any
// map with at most one irregular entry: a unit axis, a window or a diagonal. If
// their maps have none, there may be one more operand, of the kinds in [nest.another].

type nest struct {
	line
	loops     []size // invalid until an operand has one
	xs        []term
	maps      [][]int
	windows   int
	irregular bool
}

func generic(l line) []value {
	n, accumulates, rank := &nest{line: l}, l.flip(), l.choose(l.rank+1)
	loops := rank
	if accumulates {
		loops += l.choose(l.rank - rank + 1)
	}
	n.loops = slices.Repeat([]size{index.Invalid}, loops)
	members := l.members()
	if len(members) == 0 {
		members = append(members, l.newTensor(l.sizes(l.choose(l.rank+1))))
	}
	for _, x := range members {
		n.read(x, n.anyMap(l.Shape(x)))
	}
	for a, size := range n.loops {
		if !size.Valid() {
			n.loops[a] = l.symbol(index.Size)
		}
	}
	if !n.irregular && l.flip() {
		n.another()
	}
	if len(n.xs) > 1 && l.flip() {
		slices.Reverse(n.xs)
		slices.Reverse(n.maps)
	}
	if !accumulates {
		l.variable(l.Children[0], func() term { return l.commit(l.Make(l.Empty(element, n.loops[:rank]))) })
	}
	init := l.shaped(0, n.loops[:rank])
	need(accumulates || l.nodeOf[init].Head != nil && l.nodeOf[init].Sig.Name == "empty")
	return []value{l.body(accumulates, n.windows, len(n.xs)), algebra.Int(init), algebra.Ints(n.xs), {List: lists.Map(n.maps, algebra.Ints)}, algebra.Sizes(n.loops[rank:])}
}

func (n *nest) anyMap(shape []size) []int {
	if n.irregular || len(shape) == 0 || !n.flip() {
		return n.distinct(len(shape), len(n.loops))
	}
	d, axes := n.choose(len(shape)), n.distinct(len(shape)-1, len(n.loops))
	entry := append([]int{algebra.UnitAxis, len(n.loops)}, axes...)[n.choose(2+len(axes))]
	if n.irregular = true; entry == len(n.loops) {
		n.windows++
	}
	if entry == algebra.UnitAxis {
		n.needUnit(shape[d])
	}
	return slices.Insert(axes, d, entry)
}

func (n *nest) read(x term, axes []int) {
	for d, a := range axes {
		switch {
		case a < 0 || a >= len(n.loops):
		case n.loops[a].Valid():
			n.equate(n.Shape(x)[d:d+1], n.loops[a:a+1])
		default:
			n.loops[a] = n.Shape(x)[d]
		}
	}
	n.xs, n.maps = append(n.xs, x), append(n.maps, axes)
}

// another adds a scalar, the position in a loop, the first operand again with its map reversed,
// or a tensor with all loops, with all in reverse, with the last alone, with a unit axis for the first, or as a matmul's right factor.
func (n *nest) another() {
	all, kind := lists.Range(len(n.loops)), n.choose(8)
	reversed := func(axes []int) []int {
		axes = slices.Clone(axes)
		slices.Reverse(axes)
		return axes
	}
	switch need(kind < 3 || len(all) > 0); kind {
	case 0:
		n.read(n.newScalar(), nil)
	case 1:
		n.read(n.xs[0], reversed(n.maps[0]))
	case 2:
		n.read(n.newTensor(n.loops), all)
	case 3:
		n.read(n.commit(n.Make(algebra.Iota{Size: n.loops[0]})), all[:1])
	default:
		axes := [][]int{reversed(all), all[len(all)-1:], append([]int{algebra.UnitAxis}, all[1:]...), reversed(all[1:])}[kind-4]
		n.read(n.newTensor(lists.Pick(append([]size{one}, n.loops...), lists.Map(axes, func(a int) int { return a + 1 }))), axes)
	}
}

// body returns a new body, or one that the match has. Its steps are unknown, unless it is to be run.
func (m *match) body(accumulates bool, windows, operands int) value {
	old := lists.Filter(m.bodies, func(f *algebra.Body) bool { return f.ReadsInit == accumulates && len(f.Windows) == windows })
	if i := m.choose(len(old) + 1); i > 0 {
		return old[i-1].Value()
	}
	f := &algebra.Body{Elem: element, ReadsInit: accumulates, Unique: true, Windows: slices.Repeat([]algebra.Opaque{types.Index}, windows)}
	if m.concrete {
		v, err := m.BodyOf(telling(accumulates, operands, len(m.bodies)), element)
		need(err == nil && windows == 0)
		f = m.Body(v)
	} else {
		f = m.Intern(f)
	}
	m.bodies = append(m.bodies, f)
	return f.Value()
}

// telling returns a formula whose result shows the order of its operands.
func telling(accumulates bool, operands, salt int) algebra.Formula {
	x := algebra.Formula{Kind: algebra.NumberFormula, N: int64(salt + 1)}
	if accumulates {
		x = algebra.Formula{Kind: algebra.AccumulatorFormula}
	}
	for i := range operands {
		x = algebra.Formula{Op: "sub", Args: []algebra.Formula{{Kind: algebra.OperandFormula, N: int64(i)}, x}}
	}
	return x
}
