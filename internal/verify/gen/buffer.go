package gen

import (
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

var bufferSteps = []weighted{{30, materialize}, {15, overwrite}, {10, allocCopy}}

func (g *generator) materialized(x, dest *value) *value {
	return g.Op(x.Type, "bufferization.materialize_in_destination %s in %s : (%s, %[3]s) -> %[3]s", x, dest, x.Type)
}

func materializeInto(g *generator, x *value) *value { return g.materialized(g.replacement(x), x) }

// materialize puts x into a new tensor.
func materialize(g *generator, x *value) *value {
	if g.Chance(60) {
		return g.materialized(x, g.Empty(x.Elem, g.Dims(x)))
	}
	return g.materialized(x, g.Op(x.Type, "bufferization.alloc_tensor(%s) : %s", build.Hidden(g.Dims(x)), x.Type))
}

// overwrite saves x for later steps, and then puts other contents in its buffer.
func overwrite(g *generator, x *value) *value {
	g.Values = append(g.Values, g.redundant(x))
	return materializeInto(g, x)
}

func allocCopy(g *generator, x *value) *value {
	return g.Op(x.Type, "bufferization.alloc_tensor() copy(%s) : %s", x, x.Type)
}

// throughMemory writes x to a memref, takes a copy of what that holds, and then stores to it.
func throughMemory(g *generator, x *value) *value {
	if x.Count() == 0 {
		return nil
	}
	typ := strings.Replace(x.Type.String(), "tensor", "memref", 1)
	buffer := g.Op(build.Scalar(typ), "memref.alloc(%s) : %s", build.Hidden(g.Dims(x)), typ)
	g.Line("bufferization.materialize_in_destination %s in writable %s : (%s, %s) -> ()", x, buffer, x.Type, typ)
	view := g.Op(x.Type, "bufferization.to_tensor %s restrict : %s to %s", buffer, typ, x.Type)
	// The copy is the last op, as a mere view of the buffer would see the store.
	if g.Chance(40) {
		view = g.redundant(view)
	}
	y := pick(g, duplicate, duplicate, namedPointwise)(g, view)
	g.Line("memref.store %s, %s[%s] : %s", g.scalar(x.Elem), buffer, build.Join(lists.Map(g.position(x), g.Operand)), typ)
	return y
}
