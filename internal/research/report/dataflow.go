package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/satin/satin/internal/research/explain"
)

// legible is about how many ops one picture can hold.
const legible = 24

// A Hunk is a part of the dataflow, before and after.
type Hunk struct {
	Function string `json:"function"`
	// Lines has a line of the input for each place that changes in this very way.
	Lines  []int    `json:"lines"`
	Before []Vertex `json:"before"`
	After  []Vertex `json:"after"`
}

// A Vertex is an op of a picture. Its operands point to others of the picture.
type Vertex struct {
	explain.Op
	// Context marks an op that is drawn only for its edge to those of the hunk.
	Context bool `json:"context,omitempty"`
}

// Hunks returns a small program whole, and a large one as a diff does: the
// changed ops that flow into one unchanged op are a hunk. Hunks that look the
// same, as a model's layers do, are given once. The weightiest comes first.
func Hunks(before, after explain.Program) []Hunk {
	old, now := newFlow(before), newFlow(after)
	if len(old.drawn) <= legible && len(now.drawn) <= legible {
		return []Hunk{{Before: old.picture(old.drawn), After: now.picture(now.drawn)}}
	}
	inNow := pair(before.Ops, after.Ops)
	inOld := map[int]int{}
	for i, j := range inNow {
		inOld[j] = i
	}
	removed := old.changes(func(i int) (int, bool) { _, ok := inNow[i]; return i, ok })
	added := now.changes(func(j int) (int, bool) { i, ok := inOld[j]; return i, ok })
	anchors := slices.Concat(slices.Collect(maps.Keys(removed)), slices.Collect(maps.Keys(added)))
	slices.Sort(anchors)

	var hunks []Hunk
	seen := map[string]int{}
	for _, anchor := range slices.Compact(anchors) {
		from, to := removed[anchor], added[anchor]
		if anchor != nowhere {
			from, to = append(from, anchor), append(to, inNow[anchor])
		}
		parts := (max(len(from), len(to))-1)/legible + 1
		for k := range parts {
			part := func(ops []int) []int { return ops[k*len(ops)/parts : (k+1)*len(ops)/parts] }
			h := Hunk{Before: old.picture(part(from)), After: now.picture(part(to))}
			ops := slices.Concat(h.Before, h.After)
			first, look := ops[slices.IndexFunc(ops, func(v Vertex) bool { return !v.Context })], h.look()
			if _, ok := seen[look]; !ok {
				h.Function = first.Function
				seen[look], hunks = len(hunks), append(hunks, h)
			}
			hunks[seen[look]].Lines = append(hunks[seen[look]].Lines, first.Line)
		}
	}
	slices.SortStableFunc(hunks, func(a, b Hunk) int { return cmp.Compare(b.weight(), a.weight()) })
	return hunks
}

// weight is about how many bytes leave the edges, in all the places together.
func (h Hunk) weight() float64 {
	read := func(vertices []Vertex) (bytes float64) {
		for _, v := range vertices {
			for _, edge := range v.Operands {
				bytes += edge.Bytes
			}
		}
		return bytes
	}
	return float64(len(h.Lines)) * (read(h.Before) - read(h.After))
}

// look is the same for hunks that differ only in their values' names and in what feeds them.
func (h Hunk) look() string {
	var text strings.Builder
	for _, side := range [][]Vertex{h.Before, h.After} {
		for _, v := range side {
			if !v.Context {
				fmt.Fprint(&text, v.Name, v.Type, v.Changed, v.Operands)
			}
		}
		text.WriteString("|")
	}
	return text.String()
}

// pair maps the place of each unchanged op in the input to its place in the output.
func pair(before, after []explain.Op) map[int]int {
	type key struct{ function, name, value string }
	waiting, pairs := map[key][]int{}, map[int]int{}
	for j, op := range after {
		if k := (key{op.Function, op.Name, op.Value}); !op.Changed {
			waiting[k] = append(waiting[k], j)
		}
	}
	for i, op := range before {
		if k := (key{op.Function, op.Name, op.Value}); !op.Changed && len(waiting[k]) > 0 {
			pairs[i], waiting[k] = waiting[k][0], waiting[k][1:]
		}
	}
	return pairs
}

// A flow is a program, and the places of its ops that are worth drawing.
type flow struct {
	ops   []explain.Op
	drawn []int
}

func newFlow(p explain.Program) flow {
	f, bytes := flow{ops: p.Ops}, make([]float64, len(p.Ops))
	for _, op := range p.Ops {
		for _, edge := range op.Operands {
			bytes[edge.From] = edge.Bytes
		}
	}
	for i, op := range p.Ops {
		isSize := op.Type == "index" || strings.HasPrefix(op.Type, "!tosa.shape")
		isScalarConstant := (op.Name == "arith.constant" || op.Name == "tosa.const") && bytes[i] <= 8
		if !isSize && !isScalarConstant && op.Name != "tensor.empty" {
			f.drawn = append(f.drawn, i)
		}
	}
	return f
}

func (f flow) isDrawn(i int) bool {
	_, ok := slices.BinarySearch(f.drawn, i)
	return ok
}

// nowhere is the anchor of ops that flow into no unchanged one.
const nowhere = math.MaxInt

// changes groups the changed ops by their anchor: the first unchanged op that
// they flow into, known by its place in the input.
func (f flow) changes(inInput func(int) (place int, unchanged bool)) map[int][]int {
	anchors, groups := slices.Repeat([]int{nowhere}, len(f.ops)), map[int][]int{}
	for _, i := range slices.Backward(f.drawn) {
		anchor, unchanged := inInput(i)
		if !unchanged {
			anchor = anchors[i]
			groups[anchor] = append(groups[anchor], i)
		}
		for _, edge := range f.ops[i].Operands {
			anchors[edge.From] = min(anchors[edge.From], anchor)
		}
	}
	for _, group := range groups {
		slices.Reverse(group)
	}
	return groups
}

// picture returns some ops, after the other ops that they read.
func (f flow) picture(ops []int) []Vertex {
	vertices, places := []Vertex{}, map[int]int{}
	add := func(i int, operands []explain.Edge, context bool) {
		places[i], vertices = len(vertices), append(vertices, Vertex{f.ops[i], context})
		vertices[places[i]].Operands = operands
	}
	for _, i := range ops {
		operands := []explain.Edge{}
		for _, edge := range f.ops[i].Operands {
			if !f.isDrawn(edge.From) {
				continue
			}
			if _, ok := places[edge.From]; !ok {
				add(edge.From, []explain.Edge{}, true)
			}
			operands = append(operands, explain.Edge{From: places[edge.From], Bytes: edge.Bytes})
		}
		add(i, operands, false)
	}
	return vertices
}
