package lower

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A prototype is an op that has no view, as the algebra takes it. The operands of
// its nodes are the op's, followed by the values that its regions capture.
type prototype struct {
	op   *mlir.Op
	unit *Unit
}

func (b *Block) lowerForeign(s *source, views []view) []*valueInfo {
	first, equal := b.prototypeOf(s)
	lacksView := func(v *mlir.Value) bool {
		return v.Type != nil && v.Type.IsTensor() && views[v.Index].term == algebra.Refused
	}
	if len(s.in) > 0 && b.Unit.options.Views && slices.ContainsFunc(s.op.Results, lacksView) {
		b.Unit.Unviewed[s.op.Name]++
	}
	infos := lists.Map(s.op.Results, func(v *mlir.Value) *valueInfo {
		if equal != nil {
			return new(*b.Unit.values[equal.Results[v.Index]])
		}
		info := b.Unit.describe(v, views[v.Index].shape)
		if sizes := views[v.Index].sizes; sizes != nil {
			info.sizes = sizes
		}
		return info
	})
	typ := algebra.Tuple(lists.Map(infos, func(info *valueInfo) *algebra.Type { return info.typ }))
	op := algebra.Foreign{Prototype: prototype{first, b.Unit}, Type: typ}
	s.class = b.Commit(b.Make(op, s.in...))
	n := algebra.Node{Head: b.Head(op, typ, len(s.in)), In: s.in}
	s.traits = traits{work: op.Work(b.Graph, n), traps: len(s.in) > 0, kind: b.kindOf(n.Head)}
	if len(views) == 1 && views[0].work.Kind != "" { // it has a view, which says less than the op
		s.work, s.departures = views[0].work, views[0].departures
	}
	for i, info := range infos {
		if info.class = s.class; len(infos) > 1 {
			info.class = b.Commit(b.Make(algebra.Result{Position: i}, s.class))
			if views[i].term != algebra.Refused {
				b.Equate(info.class, views[i].term)
			}
		}
	}
	return infos
}

// prototypeOf returns the first op that is spelled like a foreign op, and the
// first that also has its operands, if these may be shared.
func (b *Block) prototypeOf(s *source) (first, equal *mlir.Op) {
	op := s.op
	if !b.Unit.options.CSE || len(op.Regions) > 0 || IsElided(op.Attrs) {
		return op, nil
	}
	var key strings.Builder
	fmt.Fprint(&key, op.Name, len(op.Operands))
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
	if first = b.Unit.prototypes[key.String()]; first == nil {
		first, b.Unit.prototypes[key.String()] = op, op
	}
	fmt.Fprint(&key, lists.Map(s.in, b.Find))
	if equal = b.shared[key.String()]; equal == nil {
		b.shared[key.String()] = op
	}
	return first, equal
}

// IsElided reports whether attributes stand for data that is not shown, so that no others equal them.
func IsElided(attrs mlir.Attrs) bool {
	return slices.ContainsFunc(attrs, func(a mlir.NamedAttr) bool {
		if data, ok := a.Value.(*mlir.Elements); ok {
			return data.Resource == "__elided__"
		}
		return strings.Contains(a.Value.String(), "__elided__")
	})
}

func (p prototype) Work(g *algebra.Graph, n algebra.Node) algebra.Work {
	in, kind := n.In[:len(p.op.Operands)], cmp.Or(p.unit.Info(p.op).Kind, cost.Other)
	if first := p.unit.firstDestination(p.op); first >= 0 {
		in = in[:first]
	}
	if data := ElementsOf(p.op); kind == cost.Constant && (data == nil || data.Splat) {
		kind = cost.Splat
	}
	return g.Reads(kind, n, in...)
}

// Over lets casts fold into the operands of a destination-style op.
func (p prototype) Over(g *algebra.Graph, n algebra.Node, in []algebra.Term) *algebra.Type {
	first, own := p.unit.firstDestination(p.op), len(p.op.Operands)
	if kind := p.unit.Info(p.op).Kind; first < 0 || kind == cost.Pack || kind == cost.Unpack || p.op.HasUnknownAttrs() {
		return nil
	}
	copy(in[own:], n.In[own:]) // its regions still use what they captured
	typ := algebra.Tuple(lists.Map(in[first:][:len(p.op.Results)], g.Type))
	operands := lists.Map(in[:own], func(t algebra.Term) *mlir.Value { return &mlir.Value{Type: g.Type(t).MLIR} })
	if mlir.Verify(p.clone(operands, typ)) != nil {
		return nil
	}
	return typ
}

func (p prototype) clone(operands []*mlir.Value, typ *algebra.Type) *mlir.Op {
	results := lists.Map(algebra.ResultTypes(typ), func(t *algebra.Type) *mlir.Type { return t.MLIR })
	clone := mlir.NewOp(p.op.Name, operands, p.op.Attrs, results...)
	clone.Regions = p.op.Regions
	return clone
}

func describeForeign(_ *Meter, op algebra.Foreign, _ algebra.Node, usage cost.Op) []cost.Op {
	return Renamed(usage, op.Prototype.(prototype).op.Name)
}

func emitForeign(r *Raiser, op algebra.Foreign, n algebra.Node) *mlir.Value {
	p := op.Prototype.(prototype)
	return r.Append(p.clone(lists.Map(n.In, r.Value)[:len(p.op.Operands)], op.Type))
}
