package tensor

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/mlir"
)

// A Meter describes nodes to a cost model, with a value for each unknown size.
type Meter struct {
	g           *Graph
	size, index float64 // the value of every unknown size, and of every other index
	bytesOf     map[*Type]float64
}

// Meters returns meters with which the block's input makes sense: no slice
// out of bounds, no negative amount. The first is nearest the nominal size, and
// the others range from small to large.
func (b *Block) Meters(nominal int) []*Meter {
	n := float64(nominal)
	meter := func(size, index float64) *Meter { return &Meter{b.Graph, size, index, map[*Type]float64{}} }
	if len(b.leaves) == 0 {
		return []*Meter{meter(n, n)}
	}
	var best []*Meter
	fewest := len(b.required)
	for _, size := range []float64{n, 12, 4, 1, 64 * n} {
		for _, index := range slices.Compact([]float64{min(size, 4), 1, 0, size}) {
			m, violated := meter(size, index), 0
			for _, required := range b.required {
				if m.estimate(required) < 0 {
					violated++
				}
			}
			if violated < fewest {
				best, fewest = nil, violated
			}
			if violated == fewest {
				best = append(best, m)
			}
		}
	}
	return best
}

func (m *Meter) estimate(n index.Expr) float64 {
	if reduced := m.g.Sizes.Reduce(n); reduced.Valid() {
		n = reduced
	}
	return n.Estimate(func(a *index.Atom) float64 {
		if a.Kind == index.Size {
			return m.size
		}
		return m.index
	})
}

// bytes returns what it takes to read or write a value.
// A tensor of one element lives in a register, like a scalar.
func (m *Meter) bytes(t *Type) float64 {
	bytes, ok := m.bytesOf[t]
	if ok {
		return bytes
	}
	if slices.ContainsFunc(t.Shape, func(n index.Expr) bool { return !n.Is(1) }) {
		bytes = float64(width(t.Elem()))
		for _, n := range t.Shape {
			bytes = min(bytes*max(m.estimate(n), 0), 1e30)
		}
	}
	for _, result := range t.Results {
		bytes += m.bytes(result)
	}
	m.bytesOf[t] = bytes
	return bytes
}

// moves describes one op that reads some operands and writes its result, all in full.
func (m *Meter) moves(name string, n Node, reads ...Term) cost.Op {
	op := cost.Op{Name: name, Bytes: m.bytes(n.Type), Count: 1}
	for _, t := range reads {
		if f := m.g.fact(t); !f.iota {
			op.Bytes += m.bytes(f.typ)
		}
	}
	return op
}

// copies describes one op that reads and writes only a part of the given type.
func (m *Meter) copies(name string, part *Type) cost.Op {
	return cost.Op{Name: name, Bytes: 2 * m.bytes(part), Count: 1}
}

// asWritten describes an op of the input.
func (m *Meter) asWritten(op *mlir.Op, n Node) cost.Op {
	in := n.In[:len(op.Operands)]
	switch op.Name {
	case "tensor.empty", "tensor.dim", "tensor.rank", "tensor.extract", "tosa.dim":
		return cost.Op{Name: op.Name}
	case "tensor.cast", "tensor.bitcast", "tensor.expand_shape", "tensor.collapse_shape", "tensor.reshape", "tosa.reshape", "tensor.insert":
		return cost.Op{Name: op.Name, Count: 1}
	case "tensor.extract_slice", "tosa.slice":
		return m.copies(op.Name, n.Type)
	case "tensor.concat", "tosa.concat":
		usage := Concat{}.usage(m, n)
		usage.Name = op.Name
		return usage
	case "tensor.insert_slice":
		return m.copies(op.Name, m.g.Type(in[0]))
	case "arith.constant", "tosa.const":
		if data := elementsOf(op); data != nil && !data.Splat {
			return cost.Op{Name: op.Name, ConstantBytes: m.bytes(n.Type)}
		}
		return cost.Op{Name: op.Name, Bytes: m.bytes(n.Type)}
	}
	if first := firstDestination(op); first >= 0 {
		in = in[:first]
	}
	usage := m.moves(op.Name, n, in...)
	if !slices.ContainsFunc(resultTypes(n.Type), (*Type).IsTensor) {
		usage.Count = 0
	}
	return usage
}

// Usage describes a node. The nodes that compute its operands matter too,
// and producer gives them.
func (m *Meter) Usage(n Node, producer func(Term) Node) cost.Op {
	usage := n.Op.usage(m, n)
	switch role := roleOf(n); role {
	case casts, given:
		return usage
	case reshapes, pads:
		from := producer(n.In[0])
		for range 2 { // look through a cast or two
			if from.Head != nil && roleOf(from) == casts {
				from = producer(from.In[0])
			}
		}
		usage.EarlyPad = role == reshapes && from.Head != nil && roleOf(from) == pads
		usage.LatePad = role == pads && from.Head != nil && roleOf(from) == reshapes
	}
	if !m.g.pureTosa { // where a sharper type would take an op
		usage.Vague = usage.Vague || n.Type.vague() || slices.ContainsFunc(n.In, func(t Term) bool { return m.g.Type(t).vague() })
	}
	return usage
}

type role uint8

const (
	other role = iota
	given
	casts
	reshapes
	pads
)

func roleOf(n Node) role {
	var name string
	switch op := n.Op.(type) {
	case Leaf, Result:
		return given
	case Cast:
		return casts
	case Reshape:
		return reshapes
	case Pad:
		return pads
	case Kept:
		name = op.source.op.Name
	case Foreign:
		name = op.Model.Name
	}
	switch name {
	case "tensor.cast":
		return casts
	case "tensor.expand_shape", "tensor.collapse_shape", "tensor.reshape", "tosa.reshape":
		return reshapes
	case "tensor.pad", "tosa.pad":
		return pads
	}
	return other
}
