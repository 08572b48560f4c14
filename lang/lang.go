// Package lang tells what Satin knows about the values of a program: their
// sizes, as expressions in the sizes of the arguments, and which casts can fold.
package lang

import (
	"context"
	"slices"

	"github.com/satin/satin/internal/dialect"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A Program is parsed MLIR. It is not safe for concurrent use.
type Program struct{ values []Value }

// Parse reads MLIR. The name is for messages, which have the form
// "name:line:column: error: ...".
func Parse(ctx context.Context, name, text string) (*Program, error) {
	file, err := mlir.Parse(name, text)
	if err != nil {
		return nil, err
	}
	p := &Program{}
	for _, u := range lower.Units(file) {
		if err := u.Lower(ctx, lower.Options{Dialects: dialect.All, Views: true, Reify: true}); err != nil {
			return nil, err
		}
		for _, b := range slices.Backward(u.Blocks) {
			values := b.MLIR.Args
			for _, op := range b.MLIR.Ops {
				values = append(slices.Clip(values), op.Results...)
			}
			for _, v := range values {
				p.values = append(p.values, Value{b, v})
			}
		}
	}
	return p, nil
}

// Values lists the arguments and results of each block, outer blocks first.
// It leaves out the scalar bodies of tensor and linalg ops.
func (p *Program) Values() []Value { return slices.Clone(p.values) }

// A Value is an argument or a result.
type Value struct {
	block *lower.Block
	value *mlir.Value
}

// Name returns the value's name, such as "%x".
func (v Value) Name() string { return v.value.Name }

// Function returns the name of the function that holds the value, or "".
func (v Value) Function() string { return v.block.Unit.Name }

// Type returns the value's type, or "" if only unknown ops have to do with it.
func (v Value) Type() string {
	if v.value.Type == nil {
		return ""
	}
	return v.value.Type.Text
}

// Shape returns the sizes of a ranked tensor, such as "4" and
// "dim(%x, 0) + %low + %high". It is nil for any other value.
func (v Value) Shape() []string {
	if t, _ := v.block.Unit.Describe(v.value); t.IsTensor() {
		return v.format(t.Shape)
	}
	return nil
}

// Holds returns what an index or a TOSA shape holds, spelled as by
// [Value.Shape]. It is nil for any other value.
func (v Value) Holds() []string {
	if t, sizes := v.block.Unit.Describe(v.value); sizes != nil && t.MLIR.Kind != mlir.IntType {
		return v.format(sizes)
	}
	return nil
}

func (v Value) format(sizes []index.Expr) []string {
	texts := make([]string, len(sizes))
	for i, n := range sizes {
		texts[i] = v.block.Format(n)
	}
	return texts
}

// CanFoldCast reports whether the value is a tensor.cast that can fold into its
// consumers: one that only forgets sizes. Rules ask the same with can_fold_cast.
func (v Value) CanFoldCast() bool {
	n, ok := v.block.Definition(v.value)
	return ok && v.block.IsCast(v.value) && v.block.CanFoldCast(n)
}

// FoldCasts returns the operands and the result types that the value's op has
// once the casts that can fold into it have done so. Where a result type
// changes, the op's users need a cast back. It reports false if no cast folds.
// Rules get the op itself with fold_casts.
func (v Value) FoldCasts() (operands []Value, results []string, ok bool) {
	sources, types := v.block.FoldedSignature(v.value)
	for _, source := range sources {
		operands = append(operands, Value{v.block, source})
	}
	for _, t := range types {
		results = append(results, t.Text)
	}
	return operands, results, types != nil
}
