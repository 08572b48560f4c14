package explain

import (
	"context"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// A flow is a file as a list of priced ops.
type flow struct {
	file    *mlir.File
	listing optimize.Listing
	nominal float64
	ops     []Op
	// sources are the ops as parsed, with nil for an argument. Places and defined lead back.
	sources []*mlir.Op
	places  map[*mlir.Op]int
	defined map[*mlir.Value]int
}

// newFlow lists the input or the output of an optimization.
func newFlow(ctx context.Context, result *optimize.Result, file *mlir.File, config *optimize.Config) (*flow, error) {
	listing, err := result.List(ctx, file)
	if err != nil {
		return nil, err
	}
	f := &flow{file: file, listing: listing, nominal: float64(config.NominalSize), ops: []Op{}, places: map[*mlir.Op]int{}, defined: map[*mlir.Value]int{}}
	f.block(file.Body, "", 1)
	prices := listing.Prices(config.Model)
	for i, source := range f.sources {
		op, price := &f.ops[i], prices[source]
		op.Kind, op.Cost, op.Bytes = price.Kind, price.Cost, price.Bytes
		op.Auxiliary = op.Type == "index" || source != nil && len(source.Results) == 1 && f.isAuxiliary(source, op.Kind)
	}
	return f, nil
}

// shares returns what each op costs, if a call that is not kept pays for its function. It notes that in the call.
func (f *flow) shares() []float64 {
	shares := f.listing.Shares(func(call *mlir.Op) bool { return f.ops[f.places[call]].Fate == Kept })
	for i, op := range f.sources {
		if f.ops[i].Kind == "" {
			f.ops[i].Runs = shares[op]
		}
	}
	return lists.Map(f.sources, func(op *mlir.Op) float64 { return shares[op] })
}

// describe adds what only a reader needs: the ops' text, their locations and their time under a table.
func (f *flow) describe(table *cost.Table) {
	times, aliases := f.listing.Prices(table), locationAliases(f.file)
	for i, source := range f.sources {
		if source == nil {
			continue
		}
		op := &f.ops[i]
		op.Text, op.Time, op.Location = excerpt(f.file, source), times[source].Cost, location(source.Loc, aliases)
		if first, _, cut := strings.Cut(op.Text, "\n"); cut && nested(source) != nil {
			op.Text = first + " ..."
		}
	}
}

func (f *flow) program(price optimize.Price) Program {
	p := Program{Cost: price.Cost, Bytes: price.Bytes, Ops: f.ops}
	for _, op := range f.ops {
		p.Time += op.Time
	}
	return p
}

// nested returns the blocks of an op, unless they only compute one element of its result.
func nested(op *mlir.Op) []*mlir.Block {
	if !op.Opaque && (strings.HasPrefix(op.Name, "linalg.") || strings.HasPrefix(op.Name, "tensor.")) {
		return nil
	}
	return slices.Collect(op.Blocks)
}

func (f *flow) block(b *mlir.Block, function string, line int) {
	for _, v := range b.Args {
		f.add(nil, Op{Function: function, Name: Argument, Text: v.Name, Line: line, Operands: []Edge{}}, v)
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
		if op.Name != "builtin.module" && op.Name != "func.func" {
			f.places[op] = len(f.ops)
			f.add(op, Op{Function: function, Name: op.Name, Line: line, Operands: f.edges([]Edge{}, op)}, op.Results...)
		}
	}
}

func (f *flow) add(source *mlir.Op, op Op, results ...*mlir.Value) {
	for _, v := range slices.Backward(results) {
		if f.defined[v], op.Value = len(f.ops), v.Name; v.Type != nil {
			op.Type = v.Type.Text
		}
	}
	f.ops, f.sources = append(f.ops, op), append(f.sources, source)
}

// isAuxiliary reports whether an op of some kind makes a destination, a constant of a few bytes, or a value of a dialect's own type, such as a shape.
func (f *flow) isAuxiliary(op *mlir.Op, kind cost.Kind) bool {
	t := op.Results[0].Type
	return kind == cost.Empty || kind != "" && (len(op.Operands) == 0 && f.bytes(t) <= 8 || strings.HasPrefix(t.Text, "!"))
}

// edges appends the uses by an op, and by its scalar body.
func (f *flow) edges(edges []Edge, op *mlir.Op) []Edge {
	for _, v := range op.Operands {
		if from, ok := f.defined[v]; ok {
			edges = append(edges, Edge{from, f.bytes(v.Type)})
		}
	}
	if nested(op) == nil {
		for b := range op.Blocks {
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

// operands returns the distinct operands of an op that are not auxiliary.
func operands(ops []Op, i int) (places []int) {
	for _, edge := range ops[i].Operands {
		if !ops[edge.From].Auxiliary && !slices.Contains(places, edge.From) {
			places = append(places, edge.From)
		}
	}
	return places
}

// users returns the inverse of [operands].
func users(ops []Op) [][]int {
	all := make([][]int, len(ops))
	for i, op := range ops {
		for _, from := range operands(ops, i) {
			if !op.Auxiliary {
				all[from] = append(all[from], i)
			}
		}
	}
	return all
}
