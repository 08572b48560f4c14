package lower

import (
	"strconv"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// Label names a node for people: "transpose perm=[1, 0]" for one of the
// algebra, and "%3 = linalg.transpose" for an op as it was written.
func (b *Block) Label(n algebra.Node) string {
	switch op := n.Op.(type) {
	case algebra.Leaf:
		return b.ValueOf(op).Name
	case Kept:
		return strings.TrimPrefix(op.MLIR().Results[0].Name+" = "+op.MLIR().Name, " = ")
	case algebra.Foreign:
		return op.Prototype.(prototype).op.Name
	case algebra.Scalar:
		return "scalar " + mlir.Number{Type: op.Type, Bits: op.Bits}.String()
	case algebra.Splat:
		return "splat " + mlir.Number{Type: op.Type.Elem(), Bits: op.Bits}.String()
	}
	words := []string{n.Sig.Name}
	if _, ok := n.Op.(algebra.Generic); ok {
		ops := b.speller(n, 0).Describe(b.Meters(1)[0], n.Op, n, cost.Op{})
		words[0] = ops[len(ops)-1].Name
	}
	for i, arg := range n.Sig.Args {
		switch {
		case arg.IsOperand():
		case arg.Kind == algebra.BodyKind:
			if name := b.Body(n.Parameters[i]).Name; name != "" && name != words[0] {
				words = append(words, name)
			}
		case arg.Kind == algebra.IntKind:
			words = append(words, arg.Name+"="+strconv.Itoa(n.Parameters[i].Int()))
		case arg.Kind == algebra.SizeKind:
			words = append(words, arg.Name+"="+b.Format(n.Parameters[i].Size))
		case arg.Kind == algebra.MapsKind:
			words = append(words, arg.Name+"="+bracketed(n.Parameters[i], b.sizeList))
		default:
			words = append(words, arg.Name+"="+b.sizeList(n.Parameters[i]))
		}
	}
	return strings.Join(words, " ")
}

func (b *Block) sizeList(sizes algebra.Value) string {
	return bracketed(sizes, func(n algebra.Value) string { return b.Format(n.Size) })
}

func bracketed(list algebra.Value, item func(algebra.Value) string) string {
	return "[" + strings.Join(lists.Map(list.List, item), ", ") + "]"
}
