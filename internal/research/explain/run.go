package explain

import (
	"context"
	"sync"

	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// A block is an optimized block, with the menu that its selection is from.
type block struct {
	optimize.BlockResult
	chooser *optimize.Chooser
}

// run optimizes a file as `satin opt` does, and returns the blocks of each run with their menus.
func run(ctx context.Context, file *mlir.File, config optimize.Config) (*optimize.Result, [][]block, error) {
	var choosers byBlock[optimize.Chooser]
	config.OnChoice = choosers.set
	result, err := optimize.File(ctx, file, config)
	if err != nil {
		return nil, nil, err
	}
	return result, each(result.Runs, func(r *optimize.Run) []block {
		return each(r.Blocks(), func(b optimize.BlockResult) block { return block{b, choosers.get(b.Block)} })
	}), nil
}

// byBlock holds what the hooks of an optimization gather, from several goroutines.
type byBlock[T any] struct{ m sync.Map }

func (t *byBlock[T]) set(b *lower.Block, value *T) { t.m.Store(b, value) }

func (t *byBlock[T]) get(b *lower.Block) *T {
	value, _ := t.m.Load(b)
	return value.(*T)
}

func each[T, U any](xs []T, f func(T) U) []U {
	ys := make([]U, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return ys
}
