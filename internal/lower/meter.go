package lower

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// A Meter describes nodes to a cost model, with a value for each unknown size.
type Meter struct {
	Block *Block
	// Detailed makes it fill in [cost.Op.Detail], which takes time.
	Detailed bool

	sample
	bytesOf map[*algebra.Type]float64
	details map[string]*cost.Detail
	key     []byte
}

// A sample is a value for every unknown size, and one for every other index.
type sample struct{ size, index float64 }

// Meters returns meters with which the block's input makes sense: no slice
// out of bounds, no negative amount. The first is nearest the nominal size, and
// the others range from small to large.
func (b *Block) Meters(nominal int) []*Meter {
	n := float64(nominal)
	if len(b.Unit.sizes) == 0 {
		return []*Meter{b.meter(sample{n, n})}
	}
	return lists.Map(b.samples(n), b.meter)
}

// MeasureLike gives the block the sizes of the one that it was rewritten from, so that their prices compare.
func (b *Block) MeasureLike(input *Block, nominal int) {
	if len(input.Unit.sizes) > 0 {
		b.inherited = input.samples(float64(nominal))
	}
}

func (b *Block) meter(s sample) *Meter {
	return &Meter{Block: b, sample: s, bytesOf: map[*algebra.Type]float64{}, details: map[string]*cost.Detail{}}
}

// samples returns those that violate the fewest of the block's requirements.
func (b *Block) samples(nominal float64) []sample {
	if b.inherited != nil {
		return b.inherited
	}
	var best []sample
	fewest := len(b.required)
	for _, size := range []float64{nominal, 12, 4, 1, 64 * nominal} {
		for _, index := range slices.Compact([]float64{min(size, 4), 1, 0, size}) {
			m, violated := Meter{Block: b, sample: sample{size, index}}, 0
			for _, required := range b.required {
				if m.estimate(required) < 0 {
					violated++
				}
			}
			if violated < fewest {
				best, fewest = nil, violated
			}
			if violated == fewest {
				best = append(best, m.sample)
			}
		}
	}
	return best
}

func (m *Meter) estimate(n index.Expr) float64 {
	if n.Static() {
		return float64(n.Int())
	}
	if reduced := m.Block.Sizes.Reduce(n); reduced.Valid() {
		n = reduced
	}
	return n.Estimate(func(a *index.Atom) float64 {
		if a.Kind == index.Size {
			return m.size
		}
		return m.index
	})
}

// elements returns the product of some sizes. It is 0 only if that is certain, or all ops on such a tensor would tie.
func (m *Meter) elements(sizes []index.Expr) float64 {
	product := 1.0
	for _, n := range sizes {
		if n.Is(0) {
			return 0
		}
		product = min(product*max(m.estimate(n), 0), 1e30)
	}
	return max(product, 1)
}

// bytes returns what it takes to read or write a value.
// A tensor of one element lives in a register, like a scalar.
func (m *Meter) bytes(t *algebra.Type) float64 {
	bytes, ok := m.bytesOf[t]
	if ok {
		return bytes
	}
	if !lists.All(t.Shape, func(n index.Expr) bool { return n.Is(1) }) {
		bytes = float64(algebra.Width(t.Elem())) * m.elements(t.Shape)
	}
	for _, result := range t.Results {
		bytes += m.bytes(result)
	}
	m.bytesOf[t] = bytes
	return bytes
}

// Usage describes the ops that compute a class by some node: the one of the input, or those that
// raising would write. The last gives the result. It leaves out what depends on their neighbours.
func (m *Meter) Usage(n algebra.Node, class algebra.Term) []cost.Op {
	b, work := m.Block, n.Op.Work(m.Block.Graph, n)
	if work.Kind == "" {
		return nil
	}
	usage := m.Describe("", work)
	usage.Known = lists.All(n.In, b.IsKnown)
	if !b.Unit.target.loose && work.Kind != cost.Cast {
		usage.Vague = n.Type.IsVague() || slices.ContainsFunc(n.In, func(t algebra.Term) bool { return b.Type(t).IsVague() })
	}
	if kept, ok := n.Op.(Kept); ok {
		s := kept.source
		usage.Name, usage.Departures, usage.Vague = s.op.Name, s.departures, usage.Vague || s.answered
		return []cost.Op{usage}
	}
	s := b.speller(n, b.Origin(class).Dialect)
	usage.Name = s.Name
	return s.Describe(m, n.Op, n, usage)
}

// Describe describes one op.
func (m *Meter) Describe(name string, work algebra.Work) cost.Op {
	op := cost.Op{Name: name, Kind: work.Kind, Count: 1}
	if !slices.ContainsFunc(algebra.ResultTypes(work.Out), (*algebra.Type).IsTensor) {
		op.Kind = cost.Scalar
	}
	switch op.Kind {
	case cost.Scalar, cost.Empty:
		op.Count = 0
	case cost.Constant:
		op.Count, op.ConstantBytes = 0, m.bytes(work.Out)
	case cost.Splat: // it is written out like a fill
		op.Count, op.Bytes = 0, m.bytes(work.Out)
	case cost.Cast, cost.Reshape:
	case cost.Slice:
		op.Bytes = 2 * m.bytes(work.Out)
	case cost.Insert:
		op.Bytes = 2 * m.bytes(work.In[0])
	case cost.Concat: // a back end copies each piece by itself, as it would for inserts
		op.Count = len(work.In)
		fallthrough
	default:
		op.Bytes = m.bytes(work.Out)
		for _, t := range work.In {
			op.Bytes += m.bytes(t)
		}
	}
	if work.Bytes != nil {
		op.Bytes = max(m.estimate(*work.Bytes), 0)
	}
	op.Arithmetic = float64(work.Steps) * m.elements(work.Out.Shape) * m.elements(work.Reduced)
	largest := 0.0
	for i, t := range work.In {
		if largest = max(largest, m.bytes(t)); i < len(work.Maps) && len(work.Reduced) == 0 && !slices.IsSorted(work.Maps[i]) {
			if d := m.detail(work); d.IsStrided(d.Inputs[i]) {
				op.StridedBytes += m.bytes(t)
			}
		}
	}
	op.Grows = m.bytes(work.Out) > largest
	if m.Detailed && op.Kind != cost.Scalar {
		op.Detail = m.detail(work)
	}
	return op
}

func (m *Meter) detail(work algebra.Work) *cost.Detail {
	m.key = m.appendKey(m.key[:0], work)
	if d := m.details[string(m.key)]; d != nil {
		return d
	}
	tensor := func(t *algebra.Type) cost.Tensor {
		return cost.Tensor{Shape: lists.Map(t.Shape, m.estimate), Element: t.Elem().Text}
	}
	d := &cost.Detail{
		Inputs: lists.Map(work.In, tensor), Result: tensor(algebra.ResultTypes(work.Out)[0]),
		Reduced: lists.Map(work.Reduced, m.estimate), Strides: lists.Map(work.Strides, m.estimate),
	}
	for i, axes := range work.Maps {
		d.Inputs[i].Map = slices.Clone(axes)
	}
	m.details[string(m.key)] = d
	return d
}

// appendKey appends bytes that tell the detail of some work from all others.
func (m *Meter) appendKey(key []byte, work algebra.Work) []byte {
	sizes := func(ns []index.Expr) {
		key = binary.AppendUvarint(key, uint64(len(ns)))
		for _, n := range ns {
			key = binary.BigEndian.AppendUint64(key, math.Float64bits(m.estimate(n)))
		}
	}
	tensor := func(t *algebra.Type) {
		sizes(t.Shape)
		key = append(append(key, t.Elem().Text...), 0)
	}
	sizes(work.Reduced)
	sizes(work.Strides)
	tensor(algebra.ResultTypes(work.Out)[0])
	for i, t := range work.In {
		if tensor(t); i < len(work.Maps) {
			for _, loop := range work.Maps[i] {
				key = binary.AppendUvarint(key, uint64(loop-algebra.UnitAxis+1))
			}
		}
		key = append(key, 0)
	}
	return key
}

// Renamed returns an op under another name, as [Speller.Describe] does.
func Renamed(usage cost.Op, name string) []cost.Op {
	usage.Name = name
	return []cost.Op{usage}
}
