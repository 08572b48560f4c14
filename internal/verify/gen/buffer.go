package gen

import (
	"strings"
)

var bufferSteps = []weighted{{30, materialize}, {15, overwrite}, {10, allocCopy}}

func (g *generator) materialized(x, dest *value) *value {
	y := like(x, x.elem)
	y.undo = x.undo
	return g.define(y, "bufferization.materialize_in_destination %s in %s : (%s, %[3]s) -> %[3]s", x, dest, x.typ())
}

func materializeInto(g *generator, x *value) *value { return g.materialized(g.replacement(x), x) }

// materialize puts x into a new tensor.
func materialize(g *generator, x *value) *value {
	if g.chance(60) {
		return g.materialized(x, g.empty(x.elem, g.sizes(x)))
	}
	sizes := filter(g.sizes(x), index.dynamic)
	return g.materialized(x, g.define(like(x, x.elem), "bufferization.alloc_tensor(%s) : %s", join(sizes), x.typ()))
}

// overwrite saves x for later steps, and then puts other contents in its buffer.
func overwrite(g *generator, x *value) *value {
	g.values = append(g.values, g.redundant(x))
	return materializeInto(g, x)
}

func allocCopy(g *generator, x *value) *value {
	y := like(x, x.elem)
	y.undo = x.undo
	return g.define(y, "bufferization.alloc_tensor() copy(%s) : %s", x, x.typ())
}

// throughMemory writes x to a memref, takes a copy of what that holds, and then stores to it.
func throughMemory(g *generator, x *value) *value {
	if x.count() == 0 {
		return nil
	}
	typ := strings.Replace(x.typ(), "tensor", "memref", 1)
	buffer := g.emit("memref.alloc(%s) : %s", join(filter(g.sizes(x), index.dynamic)), typ)
	g.line("bufferization.materialize_in_destination %s in writable %s : (%s, %s) -> ()", x, buffer, x.typ(), typ)
	view := g.define(like(x, x.elem), "bufferization.to_tensor %s restrict : %s to %s", buffer, typ, x.typ())
	// The copy is the last op, as a mere view of the buffer would see the store.
	if g.chance(40) {
		view = g.redundant(view)
	}
	y := pick(g, duplicate, duplicate, namedPointwise)(g, view)
	at := each(x.shape, func(size int64) string { return g.named(literal(g.between(0, size-1))) })
	g.line("memref.store %s, %s[%s] : %s", g.scalar(x.elem), buffer, join(at), typ)
	y.undo = x.undo
	return y
}
