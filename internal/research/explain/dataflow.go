package explain

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// dataflows lists the ops of the input and of the output.
func dataflows(result *optimize.Result, nominal int) (before, after []Op) {
	// kept has, for an op of each run's file, the op that it still is in the next.
	kept := map[*mlir.Op]*mlir.Op{}
	var compare func(edits *mlir.Edits, old, now *mlir.Block)
	compare = func(edits *mlir.Edits, old, now *mlir.Block) {
		ops, edited := edits.Blocks[old]
		if !edited {
			ops = old.Ops
		}
		for i, op := range ops[:min(len(ops), len(now.Ops))] {
			if op.Parent != nil {
				kept[op] = now.Ops[i]
				after := nested(now.Ops[i])
				for j, inner := range nested(op) {
					compare(edits, inner, after[j])
				}
			}
		}
	}
	input, output := result.Runs[0].File, result.Output
	files := append(lists.Map(result.Runs, func(r *optimize.Run) *mlir.File { return r.File }), output)
	for i, run := range result.Runs {
		compare(run.Edits, run.File.Body, files[i+1].Body)
	}
	unchanged := map[*mlir.Op]bool{}
	for first := range kept {
		last := first
		for range result.Runs {
			last = kept[last]
		}
		if last != nil {
			unchanged[first], unchanged[last] = true, true
		}
	}
	list := func(file *mlir.File) []Op {
		f := flow{file, unchanged, float64(nominal), map[*mlir.Value]int{}, []Op{}}
		f.block(file.Body, "", 1)
		return f.ops
	}
	return list(input), list(output)
}

func blocksOf(op *mlir.Op) (blocks []*mlir.Block) {
	for _, region := range op.Regions {
		blocks = append(blocks, region.Blocks...)
	}
	return blocks
}

// nested returns the blocks of an op, unless they only compute one element of its result.
func nested(op *mlir.Op) []*mlir.Block {
	if !op.Opaque && (strings.HasPrefix(op.Name, "linalg.") || strings.HasPrefix(op.Name, "tensor.")) {
		return nil
	}
	return blocksOf(op)
}

type flow struct {
	file      *mlir.File
	unchanged map[*mlir.Op]bool
	nominal   float64
	defined   map[*mlir.Value]int
	ops       []Op
}

func (f *flow) block(b *mlir.Block, function string, line int) {
	for _, v := range b.Args {
		f.add(Op{Function: function, Name: "argument", Text: v.Name, Line: line, Operands: []Edge{}}, v)
	}
	for _, op := range b.Ops {
		line, _ := f.file.Position(op.Offset)
		inside := function
		if name, ok := op.Attrs.Get("sym_name").(mlir.String); ok && op.Name != "builtin.module" {
			inside = string(name)
		}
		for _, inner := range nested(op) {
			f.block(inner, inside, line)
		}
		if op.Name == "builtin.module" || op.Name == "func.func" {
			continue
		}
		text := excerpt(f.file, op)
		if first, _, cut := strings.Cut(text, "\n"); cut && nested(op) != nil {
			text = first + " ..."
		}
		f.add(Op{Function: function, Name: op.Name, Text: text, Line: line, Operands: f.edges([]Edge{}, op), Changed: !f.unchanged[op]}, op.Results...)
	}
}

func (f *flow) add(op Op, results ...*mlir.Value) {
	for _, v := range slices.Backward(results) {
		if f.defined[v], op.Value = len(f.ops), v.Name; v.Type != nil {
			op.Type = v.Type.Text
		}
	}
	f.ops = append(f.ops, op)
}

// edges appends the uses by an op, and by its scalar body.
func (f *flow) edges(edges []Edge, op *mlir.Op) []Edge {
	for _, v := range op.Operands {
		if from, ok := f.defined[v]; ok {
			edges = append(edges, Edge{from, f.bytes(v.Type)})
		}
	}
	if nested(op) == nil {
		for _, b := range blocksOf(op) {
			for _, inner := range b.Ops {
				edges = f.edges(edges, inner)
			}
		}
	}
	return edges
}

func (f *flow) bytes(t *mlir.Type) float64 {
	if t == nil || t.Kind != mlir.TensorType {
		return 0
	}
	bytes := float64(max((t.Elem.Width+7)/8, 1))
	for _, n := range t.Shape {
		size := float64(n)
		if n == mlir.Dynamic {
			size = f.nominal
		}
		bytes = min(bytes*size, 1e30)
	}
	return bytes
}
