package eval

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"strconv"

	"github.com/satin/satin/internal/mlir"
)

// ElidedResource is the name that stands for data that a file does not show.
const ElidedResource = "__elided__"

// maxKept is the size of the largest constant that is kept between runs.
const maxKept = 1 << 16

func constant(name string) func(exec) {
	return func(x exec) {
		if x.kept != nil {
			x.give(x.kept)
			return
		}
		attr, ok := x.op.Attrs.Get(name).(*mlir.Elements)
		if !ok {
			fail(Unsupported, "cannot read a constant of type %s", x.resultType())
		}
		t := x.elements(x.op, attr)
		t.Elem = ElemType(x.resultType())
		if t.Len() <= maxKept && attr.Resource != ElidedResource {
			x.kept = t
		}
		x.give(t)
	}
}

// elements returns the data that an op holds, or makes it up if the file leaves it out.
func (m *machine) elements(op *mlir.Op, attr *mlir.Elements) *Tensor {
	m.reserve(attr.Type.Shape)
	switch {
	case attr.Load != nil:
		return Load(attr)
	case attr.Resource == "" || attr.Source != "":
		fail(Unsupported, "cannot read a constant of type %s", attr.Type)
	}
	name := attr.Resource
	if name == ElidedResource {
		var listed bool
		if name, listed = m.Elided[op]; !listed {
			name = ElidedResource + strconv.Itoa(op.Offset)
		}
	}
	t, err := Weights(m.ctx, attr.Type.Elem, attr.Type.Shape, name)
	if err != nil {
		panic(abort{err})
	}
	return t
}

// Load returns the data of an attribute whose Load is not nil.
func Load(attr *mlir.Elements) *Tensor {
	t, data := NewTensor(attr.Type.Elem, attr.Type.Shape), attr.Load()
	w := widthOf(t.Elem)
	size := int64(w+7) / 8
	element := func(i int64) Scalar {
		var b uint64
		for j, octet := range data[i*size : (i+1)*size] {
			b |= uint64(octet) << (8 * j)
		}
		return exact(b & w.mask())
	}
	if attr.Splat && t.Len() > 0 {
		return t.fill(element(0))
	}
	for i := range t.Len() {
		t.Set(i, element(i))
	}
	return t
}

// Weights returns pseudo-random data that depends on a name. So that a deep
// network stays finite, floats are small, or if they form a vector, which
// may hold variances, positive and near 1. Integers that are wide enough to
// be positions are 0 or 1. The only error is that of ctx.
func Weights(ctx context.Context, elem *mlir.Type, shape []int64, name string) (*Tensor, error) {
	random := seededBy(name)
	t := NewTensor(elem, shape)
	center, spread := 0.0, 1.0/16
	for _, size := range shape {
		if size == t.Len() {
			center, spread = 0.75, 0.25
		}
	}
	f, w := formats[elem.Text], widthOf(elem)
	for i := range t.Len() {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		switch r := random.Uint64(); {
		case f != nil:
			t.Set(i, exact(f.encode(center+spread*(float64(r>>48)/(1<<16)-0.5))))
		case isInt(elem) && w == 64:
			t.Set(i, exact(r&1))
		default:
			t.Set(i, w.wrap(int64(1+r%101)))
		}
	}
	return t, nil
}

func seededBy(name string) *rand.PCG {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.NewPCG(hash.Sum64(), 0)
}

var constantOps = map[string]func(exec){
	"arith.constant":   constant("value"),
	"tosa.const":       constant("values"),
	"tosa.const_shape": constant("values"),
	"ub.poison": func(x exec) {
		if isScalar(x.resultType()) {
			x.giveScalar(Scalar{})
		} else {
			x.give(x.allocResult(x.resultType().Shape))
		}
	},
}
