package tensor

import (
	"fmt"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/mlir"
)

// A Leaf is a value that the e-graph takes as given.
type Leaf struct {
	Value *mlir.Value
	typ   *Type
	time  int // how many of the block's pinned ops must have run
}

var _ = define[Leaf]("")

func (op Leaf) infer(*Graph, []Term) (*Type, error) { return op.typ, nil }
func (Leaf) usage(*Meter, Node) cost.Op             { return cost.Op{} }
func (op Leaf) emit(*raiser, Node) *mlir.Value      { return op.Value }

// Foreign is a pure op that has no view. It can be shared and dropped, and if
// it is destination-style, casts fold into it. Its operands are the op's,
// followed by the values that its regions capture.
type Foreign struct {
	Model *mlir.Op
	typ   *Type
}

var _ = define[Foreign]("")

func (op Foreign) infer(*Graph, []Term) (*Type, error) { return op.typ, nil }
func (op Foreign) usage(m *Meter, n Node) cost.Op      { return m.asWritten(op.Model, n) }

func (op Foreign) emit(r *raiser, n Node) *mlir.Value {
	operands := each(n.In, r.value)
	clone := op.clone(operands[:len(op.Model.Operands)])
	return r.append(clone)
}

func (op Foreign) clone(operands []*mlir.Value) *mlir.Op {
	results := each(resultTypes(op.typ), func(t *Type) *mlir.Type { return t.MLIR })
	clone := mlir.NewOp(op.Model.Name, operands, op.Model.Attrs, results...)
	clone.Regions = op.Model.Regions
	return clone
}

// over returns the op for operands of other types, if it can have them.
func (op Foreign) over(g *Graph, in []Term) (Foreign, bool) {
	first := firstDestination(op.Model)
	if first < 0 || dialect(op.Model) == "scf" || strings.HasSuffix(op.Model.Name, "pack") || op.Model.HasUnknownAttrs() {
		return op, false
	}
	results := each(in[first:first+len(op.Model.Results)], g.Type)
	if op.typ = results[0]; len(results) > 1 {
		op.typ = tuple(results)
	}
	operands := each(in[:len(op.Model.Operands)], func(t Term) *mlir.Value { return &mlir.Value{Type: g.Type(t).MLIR} })
	return op, mlir.Verify(op.clone(operands)) == nil
}

func tuple(results []*Type) *Type { return &Type{MLIR: untyped, Results: results} }

func resultTypes(t *Type) []*Type {
	if t.Results != nil {
		return t.Results
	}
	return []*Type{t}
}

// Result is one result of an op that has several.
type Result struct{ Position int }

var _ = define[Result]("result", "op", "position")

func (op Result) infer(g *Graph, in []Term) (*Type, error) {
	if results := g.Type(in[0]).Results; 0 <= op.Position && op.Position < len(results) {
		return results[op.Position], nil
	}
	return nil, errMismatch
}

func (Result) usage(*Meter, Node) cost.Op { return cost.Op{} }

func (op Result) emit(r *raiser, n Node) *mlir.Value {
	return r.value(n.In[0]).Def.Results[op.Position]
}

// modelOf returns the first op that is spelled like a foreign op, and the
// first that also has its operands, if these may be shared.
func (b *Block) modelOf(s *source) (model, twin *mlir.Op) {
	op := s.op
	if !b.options.CSE || len(op.Regions) > 0 || isElided(op.Attrs) {
		return op, nil
	}
	var key strings.Builder
	key.WriteString(op.Name)
	for _, attr := range op.Attrs {
		if data, ok := attr.Value.(*mlir.Elements); !ok {
			key.WriteString(attr.String())
		} else {
			fmt.Fprint(&key, attr.Name, "=", data.Resource, ":", data.Source, data.Type)
		}
	}
	for _, v := range op.Results {
		key.WriteString(v.Type.Text)
	}
	if model = b.models[key.String()]; model == nil {
		model, b.models[key.String()] = op, op
	}
	fmt.Fprint(&key, each(s.in, b.Find))
	if twin = b.shared[key.String()]; twin == nil {
		b.shared[key.String()] = op
	}
	return model, twin
}

func isLeaf(n Node) bool {
	_, ok := n.Op.(Leaf)
	return ok
}
