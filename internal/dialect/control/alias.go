package control

import (
	"cmp"
	"slices"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/mlir"
)

// origins returns some tensors and all that they may share a buffer with. It does not look outside a block.
func (a *aliasAnalysis) origins(tensors []*mlir.Value, within *mlir.Block) []*mlir.Value {
	var found []*mlir.Value
	seen := set.New[*mlir.Value](0)
	for stack := slices.Clone(tensors); len(stack) > 0; {
		v := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !mayBeTensor(v) || !seen.Insert(v) {
			continue
		}
		if found = append(found, v); v.Def == nil {
			stack = append(stack, incoming(v.Block)...)
		} else if within == nil || v.Def.Offset > within.Parent.Parent.Offset {
			stack = append(stack, a.aliased(v)...)
		}
	}
	return found
}

// aliased returns the values whose buffer a result may take.
func (a *aliasAnalysis) aliased(result *mlir.Value) []*mlir.Value {
	op := result.Def
	switch dests := a.unit.Destinations(op); {
	case dests != nil:
		return dests[result.Index:][:1]
	case isView(op):
		return op.Operands[:1]
	case op.Name == "arith.select" && !op.Opaque && !op.Operands[0].Type.IsTensor():
		return op.Operands[1:]
	case op.Name == "scf.for" && !op.Opaque:
		return op.Operands[3+result.Index:][:1]
	case op.Name == "bufferization.materialize_in_destination":
		return op.Operands[min(1, len(op.Operands)):]
	case op.Name == "bufferization.alloc_tensor" || a.unit.IsPure(op):
		return nil
	}
	values := slices.Clone(op.Operands)
	for block := range cmp.Or(a.callee(op), op).Blocks {
		values = append(values, yielded(block)...)
	}
	return values
}

// incoming returns what branches pass to a block.
func incoming(block *mlir.Block) (values []*mlir.Value) {
	for _, from := range block.Parent.Blocks {
		if len(from.Ops) > 0 && slices.Contains(from.Ops[len(from.Ops)-1].Successors, block) {
			values = append(values, yielded(from)...)
		}
	}
	return values
}

// callee returns the function that an op calls, from the nearest module that has its name, or nil.
func (a *aliasAnalysis) callee(op *mlir.Op) *mlir.Op {
	name, _ := op.Attrs.Get("callee").(mlir.Symbol)
	for block := op.Parent; name != ""; block = block.Parent.Parent.Parent {
		if f := a.functions[symbolName{block, string(name)}]; f != nil || block.Parent == nil {
			return f
		}
	}
	return nil
}

func isView(op *mlir.Op) bool {
	switch op.Name {
	case "tensor.cast", "tensor.expand_shape", "tensor.collapse_shape", "tensor.reshape", "tensor.extract_slice":
		return !op.Opaque
	}
	return false
}

func yielded(block *mlir.Block) []*mlir.Value {
	if len(block.Ops) == 0 {
		return nil
	}
	return block.Ops[len(block.Ops)-1].Operands
}

func mayBeTensor(v *mlir.Value) bool { return v.Type == nil || v.Type.IsTensor() }
