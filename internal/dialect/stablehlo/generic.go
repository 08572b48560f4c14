package stablehlo

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// The forms of bodies. Only an elementwise op can be written for scalars, and only where the dialect is [alone].
var (
	asElementwise = algebra.Form{Name: "stablehlo"}
	asIota        = algebra.Form{Name: "stablehlo.iota", Maps: true, TensorsOnly: true}
	asProduct     = algebra.Form{Name: "stablehlo.dot_general", Maps: true, TensorsOnly: true}
	asReduction   = algebra.Form{Name: "stablehlo.reduce", Maps: true, TensorsOnly: true}
)

// A plan writes a node as one op, between moves of its operands and of its result.
type plan struct {
	name     string
	attrs    []mlir.NamedAttr
	operands []operand
	work     algebra.Work
	after    moves
	// departures is as in [cost.Op].
	departures int
	// reducer, if set, is the op that its region applies. Its last operand is then what it starts from: a constant, if start is set.
	reducer string
	start   *uint64
}

// An operand is a class, after some moves.
type operand struct {
	class algebra.Term
	moves moves
}

// read adds an operand to a plan and to its work, with the loop for each axis that it has after its moves.
func (p *plan) read(g *algebra.Graph, x algebra.Term, ms moves, loops []int) {
	t := g.Type(x)
	if len(ms) > 0 {
		t = ms[len(ms)-1].work.Out
	}
	if p.operands = append(p.operands, operand{x, ms}); t.IsTensor() {
		p.work.In, p.work.Maps = append(p.work.In, t), append(p.work.Maps, loops)
	}
}

// A planner returns the plan for a node, or nil if it has none. If it may
// reach, it can take in the op that makes an operand.
type planner[T algebra.Op] func(b *algebra.Graph, op T, n algebra.Node, reach bool) *plan

// spellByPlan adds the speller that follows the plans for an op.
func spellByPlan[T algebra.Op](planFor planner[T]) {
	spell(lower.Speller[T]{
		Can: func(b *lower.Block, op T, n algebra.Node) bool {
			p := planFor(b.Graph, op, n, true)
			return p != nil && lists.All(p.operands, func(x operand) bool { return canWrite(b, x.class) })
		},
		Reads: func(b *lower.Block, op T, n algebra.Node) []algebra.Term {
			return lists.Map(planFor(b.Graph, op, n, true).operands, func(x operand) algebra.Term { return b.Find(x.class) })
		},
		Describe: func(m *lower.Meter, op T, n algebra.Node, _ cost.Op) []cost.Op {
			return planFor(m.Block.Graph, op, n, true).describe(m)
		},
		Emit: func(r *lower.Raiser, op T, n algebra.Node) *mlir.Value {
			p := planFor(r.Graph, op, n, true)
			if !lists.All(p.operands, func(x operand) bool { return r.Has(x.class) }) {
				p = planFor(r.Graph, op, n, false)
			}
			return p.emit(r)
		},
	})
}

func (p *plan) describe(m *lower.Meter) (ops []cost.Op) {
	main := m.Describe(p.name, p.work)
	main.Departures = p.departures
	main.Known = lists.All(p.operands, func(x operand) bool { return m.Block.IsKnown(x.class) })
	for _, x := range p.operands {
		ops = append(ops, x.moves.describe(m, m.Block.IsKnown(x.class))...)
	}
	return slices.Concat(ops, []cost.Op{main}, p.after.describe(m, main.Known))
}

func (p *plan) emit(r *lower.Raiser) *mlir.Value {
	operands := lists.Map(p.operands, func(x operand) *mlir.Value { return x.moves.emit(r, value(r, x.class)) })
	if p.start != nil {
		operands = append(operands, number(r, p.work.Out.Elem(), *p.start))
	}
	result := r.Add(p.name, p.work.Out.MLIR, operands, p.attrs...)
	if p.reducer != "" {
		t := mlir.Tensor(nil, p.work.Out.Elem())
		body := result.Def.AddRegion(t, t)
		step := mlir.NewOp(p.reducer, body.Args, nil, t)
		body.Ops = []*mlir.Op{step, mlir.NewOp("stablehlo.return", step.Results, nil)}
	}
	return p.after.emit(r, result)
}

func init() {
	spellByPlan(func(g *algebra.Graph, op algebra.Generic, n algebra.Node, _ bool) *plan {
		if !lists.All(op.Maps, func(axes []int) bool { return canSpread(axes, len(n.Type.Shape)+len(op.Reduced)) }) {
			return nil
		}
		switch op.Body.Form.Name {
		case asElementwise.Name:
			return planElementwise(g, op, n)
		case asIota.Name:
			return planIota(g, op, n)
		case asProduct.Name:
			return planProduct(g, op, n)
		case asReduction.Name:
			return planReduction(g, op, n)
		}
		return nil
	})
}
