package optimize

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"

	"github.com/hashicorp/go-set/v3"
	"golang.org/x/sync/errgroup"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A program is a file, lowered and priced.
type program struct {
	file   *mlir.File
	config *Config
	units  []*lower.Unit
	prices []Price
	calls  *callGraph
}

// Measure returns the price of a file as it is written.
func Measure(ctx context.Context, file *mlir.File, config Config) (Price, error) {
	p, err := load(ctx, file, &config, nil)
	if err != nil {
		return Price{}, err
	}
	return p.price(), nil
}

// load lowers and prices a file. If it was rewritten from an input, it is priced at the sizes of that.
func load(ctx context.Context, file *mlir.File, config *Config, input *program) (*program, error) {
	p := &program{file: file, config: config, units: lower.Units(file)}
	p.prices = make([]Price, len(p.units))
	err := p.eachUnit(func(_ int, u *lower.Unit) error { return u.Lower(ctx, config.Lowering()) })
	if err != nil {
		return p, err
	}
	if input != nil {
		p.measureLike(input)
	}
	err = p.eachUnit(func(i int, u *lower.Unit) error {
		for _, b := range u.Blocks {
			p.prices[i].Add(Written(config, b))
		}
		return nil
	})
	if err == nil {
		p.calls = newCallGraph(p)
	}
	return p, err
}

// measureLike pairs blocks by their order: they belong to ops with effects, which no rewrite moves or drops.
// Only a function that was inlined may be gone.
func (p *program) measureLike(input *program) {
	names := set.FromFunc(p.units, func(u *lower.Unit) string { return u.Name })
	before, after := lists.Filter(input.blocks(), func(b *lower.Block) bool { return names.Contains(b.Unit.Name) }), p.blocks()
	if len(before) != len(after) {
		return
	}
	for i, b := range after {
		b.MeasureLike(before[i], p.config.NominalSize)
	}
}

// blocks returns the lowered blocks in an order that does not depend on how the file divides into units.
func (p *program) blocks() []*lower.Block {
	lowered := map[*mlir.Block]*lower.Block{}
	for _, u := range p.units {
		for _, b := range u.Blocks {
			lowered[b.MLIR] = b
		}
	}
	blocks := []*lower.Block{lowered[p.file.Body]}
	for op := range p.file.Body.Walk {
		for block := range op.Blocks {
			if b := lowered[block]; b != nil {
				blocks = append(blocks, b)
			}
		}
	}
	return blocks
}

func (p *program) price() (sum Price) {
	for i, n := range p.repeats() {
		price, times := p.prices[i], float64(n)
		sum.Add(Price{float64(price.Cost * times), float64(price.Bytes * times), price.ConstantBytes, price.Ops * n, price.EarlyPads * n})
	}
	return sum
}

// eachUnit works on units side by side. It returns the error that one job would have met first.
func (p *program) eachUnit(work func(i int, u *lower.Unit) error) error {
	errs := make([]error, len(p.units))
	var group errgroup.Group
	group.SetLimit(p.config.Jobs)
	for i, u := range p.units {
		group.Go(func() error {
			defer func() {
				if cause := recover(); cause != nil {
					errs[i] = fmt.Errorf("%s: internal error in @%s: %v\n%s", p.file.Name, u.Name, cause, debug.Stack())
				}
			}()
			errs[i] = work(i, u)
			return nil
		})
	}
	return cmp.Or(group.Wait(), cmp.Or(errs...))
}
