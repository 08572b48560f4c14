package lower

import (
	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

func viewDeclared(v *Viewer, sig *algebra.Signature) algebra.Term {
	args, operands, attrs := make([]algebra.Value, len(sig.Args)), lists.Map(v.Op.Operands, v.Class), 0
	for i, arg := range sig.Args {
		switch value := v.Op.Attrs.Get(arg.Name).(type) {
		case mlir.Number:
			args[i], attrs = algebra.Int(value.Int()), attrs+1
			v.Partial = v.Partial || arg.Kind != algebra.IntKind || value.Type.Text != "i64"
		case mlir.IntArray:
			args[i], attrs = algebra.Sizes(index.Consts(value.Values)), attrs+1
			v.Partial = v.Partial || arg.Kind != algebra.IntsKind || value.Width != 64
		default:
			switch {
			case arg.Kind == algebra.TermsKind:
				args[i], operands = algebra.Ints(operands), nil
			case arg.Kind == algebra.TermKind && len(operands) > 0:
				args[i], operands = algebra.Int(operands[0]), operands[1:]
			default:
				return algebra.Refused
			}
		}
	}
	if v.Partial || len(operands) > 0 || attrs < len(v.Op.Attrs) || len(v.Op.Results) > 1 {
		return algebra.Refused
	}
	return v.Construct(sig, args)
}

func describeDeclared(_ *Meter, op algebra.Declared, _ algebra.Node, usage cost.Op) []cost.Op {
	return Renamed(usage, op.Sig.Declaration.MLIR)
}

func emitDeclared(r *Raiser, op algebra.Declared, n algebra.Node) *mlir.Value {
	var attrs []mlir.NamedAttr
	for i, arg := range op.Sig.Args {
		switch arg.Kind {
		case algebra.IntKind:
			attrs = append(attrs, IntAttr(arg.Name, 64, op.Args[i].Int()))
		case algebra.IntsKind:
			attrs = append(attrs, IntsAttr(arg.Name, op.Args[i].Ints()))
		}
	}
	return r.Add(op.Sig.Declaration.MLIR, n.Type.MLIR, lists.Map(n.In, r.Value), attrs...)
}
