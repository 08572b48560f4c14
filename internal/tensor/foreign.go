package tensor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/index"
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
func (Leaf) inTosa(*Graph, Node) bool               { return true }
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
func (Foreign) inTosa(*Graph, Node) bool               { return true }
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
	if first < 0 || dialect(op.Model) == "scf" || strings.HasSuffix(op.Model.Name, "pack") {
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

func (Result) inTosa(*Graph, Node) bool   { return true }
func (Result) usage(*Meter, Node) cost.Op { return cost.Op{} }

func (op Result) emit(r *raiser, n Node) *mlir.Value {
	return r.value(n.In[0]).Def.Results[op.Position]
}

// modelOf returns the first op that is spelled like a foreign op, and the
// first that also has its operands, if these may be shared.
func (b *Block) modelOf(s *source) (model, twin *mlir.Op) {
	op := s.op
	if !b.options.CSE || len(op.Regions) > 0 {
		return op, nil
	}
	var key strings.Builder
	key.WriteString(op.Name)
	for _, attr := range op.Attrs {
		if data, ok := attr.Value.(*mlir.Elements); !ok {
			key.WriteString(attr.String())
		} else if data.Resource == "__elided__" {
			return op, nil // it stands for data that is not shown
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

// isPure reports whether an op's only effect is its results.
func (b *Block) isPure(op *mlir.Op) bool {
	if op.Opaque || len(op.Results) == 0 || len(op.Successors) > 0 {
		return false
	}
	if _, ok := b.options.Declared[op.Name]; ok {
		return len(op.Regions) == 0
	}
	isBuffer := func(v *mlir.Value) bool { return v.Type == nil || strings.HasPrefix(v.Type.Text, "memref<") }
	if !isPureName(op.Name) || slices.ContainsFunc(op.Operands, isBuffer) {
		return false
	}
	for block := range blocksOf(op) {
		for _, inner := range block.Ops {
			if !isYield(inner) && inner.Name != "linalg.index" && !b.isPure(inner) {
				return false
			}
		}
	}
	return len(op.Regions) == 0 || hasScalarBody(op)
}

func isPureName(name string) bool {
	switch name {
	case "affine.apply", "affine.min", "affine.max":
		return true
	case "linalg.index", "tosa.custom", "tosa.variable_read":
		return false
	}
	dialect, _, _ := strings.Cut(name, ".")
	return mlir.Knows(name) && slices.Contains([]string{"arith", "math", "index", "tensor", "linalg", "tosa"}, dialect)
}

func isYield(op *mlir.Op) bool { return op.Name == "linalg.yield" || op.Name == "tensor.yield" }

// hasScalarBody reports whether an op's region computes one element.
func hasScalarBody(op *mlir.Op) bool {
	return mlir.Knows(op.Name) && (dialect(op) == "linalg" || dialect(op) == "tensor")
}

// isUnderstood reports whether a pinned op is pinned for a reason that we know.
func isUnderstood(op *mlir.Op) bool {
	return !op.Opaque && mlir.Knows(op.Name) && slices.Contains([]string{"builtin", "func", "scf", "cf", "linalg", "tensor", "memref"}, dialect(op))
}

// firstDestination returns the position of the first operand that gives a
// result its type, or -1 if the op is not destination-style.
func firstDestination(op *mlir.Op) int {
	switch op.Name {
	case "linalg.pack", "linalg.unpack", "tensor.pack", "tensor.unpack", "tensor.insert", "tensor.insert_slice", "tensor.scatter":
		return 1
	}
	first := len(op.Operands) - len(op.Results)
	if op.Opaque || !mlir.Knows(op.Name) || first < 0 || dialect(op) != "linalg" && op.Name != "scf.forall" || !op.Operands[first].Type.Equal(op.Results[0].Type) {
		return -1
	}
	return first
}

// inheritedShape returns the sizes that an op without a view takes from its operands.
func (v *viewer) inheritedShape() []index.Expr {
	if first := firstDestination(v.op); first >= 0 {
		return v.Shape(v.in(first + v.result.Index))
	}
	switch v.op.Name {
	case "scf.for":
		body := v.op.Regions[0].Blocks[0]
		carried := v.values[body.Args[1+v.result.Index]]
		yielded := v.values[body.Ops[len(body.Ops)-1].Operands[v.result.Index]]
		if carried != nil && yielded != nil && slices.Equal(carried.typ.Shape, yielded.typ.Shape) {
			return v.Shape(v.in(3 + v.result.Index))
		}
	case "tosa.reverse", "tosa.rescale", "tensor.bitcast":
		return v.Shape(v.in(0))
	case "tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d", "tosa.transpose_conv2d", "tosa.max_pool2d", "tosa.avg_pool2d", "tosa.resize":
		if shape := v.Shape(v.in(0)); len(shape) > 0 {
			return append(shape[:1:1], slices.Repeat([]index.Expr{index.Invalid}, len(shape)-1)...)
		}
	}
	return nil
}

func isLeaf(n Node) bool {
	_, ok := n.Op.(Leaf)
	return ok
}
