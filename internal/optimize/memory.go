package optimize

import (
	"context"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// PeakMemory returns the most bytes that the results of any one block hold at
// once, if its ops run in order and each materializes its result. Arguments,
// weights and what is computed from weights alone do not count.
func PeakMemory(ctx context.Context, file *mlir.File, config Config) (peak float64, err error) {
	p, err := load(ctx, file, &config, nil)
	if err != nil {
		return 0, err
	}
	for _, u := range p.units {
		for _, b := range u.Blocks {
			peak = max(peak, blockPeak(b, b.Meters(config.NominalSize)[0]))
		}
	}
	return peak, nil
}

// A buffer holds a result, and its reshapes and casts, from one item to another.
type buffer struct {
	bytes       float64
	first, last int
}

func blockPeak(b *lower.Block, meter *lower.Meter) (peak float64) {
	items := b.Written()
	var buffers []*buffer
	holding := map[algebra.Term]*buffer{}
	use := func(values []algebra.Term, at int) {
		for _, t := range values {
			if held := holding[b.Find(t)]; held != nil {
				held.last = at
			}
		}
	}
	for i, it := range items {
		use(it.Needs, i)
		switch {
		case it.Kind == cost.Reshape || it.Kind == cost.Cast:
			holding[it.Class] = holding[it.In[0]]
		case !b.IsKnown(it.Class) && it.Kind != cost.Empty:
			written := meter.Describe("", algebra.Work{Kind: cost.Fill, Out: it.Type})
			holding[it.Class] = &buffer{written.Bytes, i, i}
			buffers = append(buffers, holding[it.Class])
		}
	}
	use(b.Roots(lower.NewOutput()), len(items))

	changes := make([]float64, len(items)+2)
	for _, held := range buffers {
		changes[held.first] += held.bytes
		changes[held.last+1] -= held.bytes
	}
	live := 0.0
	for _, change := range changes {
		live += change
		peak = max(peak, live)
	}
	return peak
}
