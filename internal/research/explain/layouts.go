package explain

import (
	"slices"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// rearranges reports whether an op of some kind has the elements of its operand, each once.
func rearranges(kind cost.Kind) bool {
	return kind == cost.Reshape || kind == cost.Transpose || kind == cost.Cast
}

// otherLayouts gives values of a block's input a value of its output that has the same elements.
// The e-graph knows of those: reshapes and transposes lead from one's class to the other's.
func otherLayouts(b optimize.BlockResult, edits *mlir.Edits) map[*mlir.Value]*mlir.Value {
	families := lists.NewPartition(b.Chooser.Classes)
	for _, it := range b.Chooser.Items {
		if it.IsNew() && rearranges(it.Kind) && len(it.In) == 1 {
			families.Union(int(it.Class), int(it.In[0]))
		}
	}
	members := map[int]*mlir.Value{}
	for class, v := range outputValues(b, edits) {
		if family := families.Find(class); members[family] == nil {
			members[family] = v
		}
	}
	others := map[*mlir.Value]*mlir.Value{}
	for _, op := range b.Block.MLIR.Ops {
		for _, v := range op.Results {
			others[v] = members[families.Find(int(b.Block.ClassOf(v)))]
		}
	}
	return others
}

// outputValues returns the value of the edits for each class, or nil. Edits name only the classes that
// the input has, so the selection is raised again, and the two graphs are walked side by side from those.
func outputValues(b optimize.BlockResult, edits *mlir.Edits) []*mlir.Value {
	again, twins := b.Block.Values(b.Chooser.Choice(b.Selection)), map[*mlir.Value]*mlir.Value{}
	isBuilt := func(v *mlir.Value) bool { return v != nil && v.Def != nil && v.Def.Parent == nil }
	var walk func(v, twin *mlir.Value)
	walk = func(v, twin *mlir.Value) {
		if !isBuilt(v) || !isBuilt(twin) || twins[v] != nil || v.Def.Name != twin.Def.Name || len(v.Def.Operands) != len(twin.Def.Operands) {
			return
		}
		twins[v] = twin
		for i, operand := range v.Def.Operands {
			walk(operand, twin.Def.Operands[i])
		}
	}
	for _, op := range slices.Backward(b.Block.MLIR.Ops) {
		for _, v := range op.Results {
			walk(again[b.Block.ClassOf(v)], edits.Uses[v])
		}
	}
	values := make([]*mlir.Value, b.Chooser.Classes)
	for class := range values {
		if values[class] = again[algebra.Term(class)]; isBuilt(values[class]) {
			values[class] = twins[values[class]]
		}
	}
	return values
}
