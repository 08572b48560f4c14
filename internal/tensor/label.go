package tensor

import (
	"strconv"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// Label names a node for people: "transpose perm=[1, 0]" for one of the
// algebra, and "%3 = linalg.transpose" for an op as it was written.
func (g *Graph) Label(n Node) string {
	switch op := n.Op.(type) {
	case Leaf:
		return op.Value.Name
	case Kept:
		return strings.TrimPrefix(op.MLIR().Results[0].Name+" = "+op.MLIR().Name, " = ")
	case Foreign:
		return op.Model.Name
	case Scalar:
		return "scalar " + mlir.Number{Type: op.typ, Bits: op.bits}.String()
	case Splat:
		return "splat " + mlir.Number{Type: op.typ.Elem(), Bits: op.bits}.String()
	}
	words := []string{n.Sig.Name}
	if op, ok := n.Op.(Generic); ok {
		words[0] = op.name(g, n.In)
	}
	for i, arg := range n.Sig.Args {
		switch {
		case arg.IsOperand():
		case arg.Kind == BodyKind:
			if name := g.Body(n.Parameters[i]).name; name != "" && name != words[0] {
				words = append(words, name)
			}
		case arg.Kind == IntKind:
			words = append(words, arg.Name+"="+strconv.Itoa(n.Parameters[i].Int()))
		case arg.Kind == SizeKind:
			words = append(words, arg.Name+"="+g.Format(n.Parameters[i].Size))
		case arg.Kind == MapsKind:
			words = append(words, arg.Name+"="+bracketed(n.Parameters[i], g.sizeList))
		default:
			words = append(words, arg.Name+"="+g.sizeList(n.Parameters[i]))
		}
	}
	return strings.Join(words, " ")
}

func (g *Graph) sizeList(sizes Value) string {
	return bracketed(sizes, func(n Value) string { return g.Format(n.Size) })
}

func bracketed(list Value, item func(Value) string) string {
	return "[" + strings.Join(each(list.List, item), ", ") + "]"
}
