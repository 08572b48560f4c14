package lower

import (
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A view is what we make of one result of an op.
type view struct {
	// term equals the result and has its type, or is Refused.
	term algebra.Term
	// shape may be known even so. Its entries may be invalid.
	shape []index.Expr
	// sizes is what an integer or a shape holds.
	sizes []index.Expr
	traits
}

// traits are what an op as it was written takes from its view.
type traits struct {
	work       algebra.Work
	departures int
	// answered marks a computation or a size query whose result we know.
	answered bool
	traps    bool
	// helper is set if the op makes something that new ops may need too,
	// such as a constant, a size or an empty tensor.
	helper *algebra.Head
	// kind is that of the node that stands for the op, and steps are the ops of its body.
	kind  kind
	steps []*mlir.Op
}

// A Viewer builds the view of one result of an op.
type Viewer struct {
	*algebra.Graph
	Unit   *Unit
	Op     *mlir.Op
	Result *mlir.Value

	// Partial marks a term that has the result's shape, but does not say all that the op does.
	Partial bool
	// Holds is what an integer or a shape holds, and Answered says that it is known without running the op.
	Holds    []index.Expr
	Answered bool
	// Departures is as in [cost.Op].
	Departures int
	// Steps are the ops behind the steps of a body, and then its terminator.
	Steps []*mlir.Op
	// Also, if set, makes a second view, which gives no price.
	Also func() algebra.Term

	block *Block
}

// view returns the view of a result. If a rule file declares the op, that node joins it, and gives its price.
func (b *Block) view(op *mlir.Op, result int) view {
	builtin, sig := b.viewAs(b.Unit.Info(op), op, result), b.Unit.options.Declared[op.Name]
	if sig == nil {
		return builtin
	}
	declared := b.viewAs(&OpInfo{View: func(v *Viewer) algebra.Term { return viewDeclared(v, sig) }, AllAttrs: true}, op, result)
	switch {
	case declared.term == algebra.Refused:
		return builtin
	case builtin.term == algebra.Refused:
		return declared
	}
	builtin.term, builtin.work = b.Commit(builtin.term), declared.work
	b.Equate(builtin.term, declared.term)
	return builtin
}

func (b *Block) viewAs(info *OpInfo, op *mlir.Op, result int) view {
	v := &Viewer{Graph: b.Graph, Unit: b.Unit, Op: op, Result: op.Results[result], Partial: !b.Unit.options.Views, block: b}
	out := view{term: algebra.Refused}
	if op.Opaque || v.Result.Type == nil || info.Effects == Pure && mlir.Knows(op.Name) && op.HasUnknownAttrs() { // it may compute anything
		return out
	}
	if info.View != nil && v.typesAreSimple() {
		b.OnMake = func(n algebra.Node) { out.note(b, n) }
		out.term = info.View(v)
		b.OnMake = nil
	}
	if out.sizes = v.Holds; out.term == algebra.Refused {
		out.traits, out.shape = traits{}, v.inheritedShape(info)
		return out
	}
	out.shape, out.departures, out.steps = b.Shape(out.term), v.Departures, v.Steps
	if !b.Type(out.term).IsTensor() {
		out.work = algebra.Work{Kind: cost.Scalar, Out: b.Type(out.term)}
	}
	if out.term < 0 && len(b.Draft(out.term).In) == 0 && b.Type(out.term).MLIR.Equal(v.Result.Type) {
		out.helper = b.Draft(out.term).Head
	}
	understood := func(a mlir.NamedAttr) bool {
		return info.AllAttrs || slices.Contains(info.Attrs, a.Name) || a.Name == "operandSegmentSizes"
	}
	out.term, out.answered = b.Retype(out.term, v.Result.Type), v.Answered
	// A rewrite would give it another destination.
	v.Partial = v.Partial || slices.ContainsFunc(b.Unit.Destinations(op), func(dest *mlir.Value) bool {
		return dest.Def != nil && b.Unit.Info(dest.Def).Kind == cost.Empty && dest.Def.HasUnknownAttrs()
	})
	if v.Partial || !lists.All(op.Attrs, understood) || !b.Unit.options.CSE && out.term >= 0 && !v.Answered {
		out.term = algebra.Refused
	}
	if v.Also != nil && out.term != algebra.Refused && b.Unit.options.CSE {
		if also := b.Retype(v.Also(), v.Result.Type); also != algebra.Refused {
			out.term = b.Commit(out.term)
			b.Equate(out.term, also)
		}
	}
	return out
}

// note hears of a node of a view. The one that stands for the op is the last that does more than give a type.
func (t *traits) note(b *Block, n algebra.Node) {
	t.traps = t.traps || b.MayTrap(n)
	if work := n.Op.Work(b.Graph, n); work.Kind != cost.Reshape && work.Kind != cost.Cast || t.work.Kind == "" {
		t.work, t.kind = work, b.kindOf(n.Head)
	}
}

// typesAreSimple reports whether all tensors are ranked. An encoding, which the
// algebra would lose, makes the view partial. So do elements that name an axis.
func (v *Viewer) typesAreSimple() bool {
	for _, value := range slices.Concat(v.Op.Operands, v.Op.Results) {
		if t := value.Type; t == nil || t.Kind == mlir.UnrankedType || t.Kind == mlir.MemRefType {
			return false
		} else if t.Encoding != "" || isPerAxis(algebra.ElemOf(t)) {
			v.Partial = true
		}
	}
	return true
}

// isPerAxis reports whether a type is quantized with a list of scales.
func isPerAxis(elem *mlir.Type) bool {
	return strings.HasPrefix(elem.Text, "!quant") && strings.Contains(elem.Text, "{")
}

// inheritedShape returns the sizes that an op without a view takes from its operands.
func (v *Viewer) inheritedShape(info *OpInfo) []index.Expr {
	if dests := v.Unit.Destinations(v.Op); dests != nil {
		return v.Shape(v.Class(dests[v.Result.Index]))
	}
	if info.Shape != nil {
		return info.Shape(v)
	}
	return nil
}

// Costs prices the op being viewed at some work, and not at that of the last node of its view.
func (v *Viewer) Costs(op algebra.Op, work algebra.Work) {
	head := *v.Head(op, work.Out, 0)
	head.Op = priced{op, work}
	v.OnMake(algebra.Node{Head: &head})
}

type priced struct {
	algebra.Op
	work algebra.Work
}

func (op priced) Work(*algebra.Graph, algebra.Node) algebra.Work { return op.work }
