package optimize

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/rules"
)

// Options has the fields of the public satin.Options, which documents them and
// converts to it. So the library and the command line share [Options.Config],
// and the library need not export it.
type Options struct {
	Rules   *rules.Set
	Cost    cost.Model
	Extract func(context.Context, *extract.Problem, extract.Options) (*extract.Solution, error)

	MaxNodes, MaxIterations int
	TimeLimit               time.Duration
	MaxConstantGrowth       int64
	NominalSize             int
	Jobs                    int
	MLIRVersion             int
}

// Config fills in the defaults.
func (o Options) Config() (c Config, err error) {
	version := mlir.Version(o.MLIRVersion)
	if version != 0 && version < mlir.OldestVersion {
		return c, fmt.Errorf("the oldest MLIR that Satin writes for is %d, not %d", mlir.OldestVersion, version)
	}
	if o.Rules == nil {
		if o.Rules, err = rules.Load(nil, nil); err != nil {
			return c, err
		}
	}
	c = Defaults((*rulelang.Set)(o.Rules))
	if o.Cost != nil {
		c.Model = o.Cost
	}
	if o.Extract != nil {
		c.Extract = o.Extract
	}
	c.MaxNodes, c.MaxIterations, c.TimeLimit = o.MaxNodes, o.MaxIterations, o.TimeLimit
	c.MaxGrowth = max(cmp.Or(o.MaxConstantGrowth, c.MaxGrowth), 0)
	c.NominalSize = cmp.Or(max(o.NominalSize, 0), c.NominalSize)
	c.Jobs = cmp.Or(max(o.Jobs, 0), runtime.GOMAXPROCS(0))
	c.Version = version
	return c, nil
}
