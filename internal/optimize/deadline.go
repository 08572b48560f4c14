package optimize

import (
	"context"
	"errors"
	"time"

	"github.com/satin/satin/extract"
)

// An Extractor is one such as [extract.Search].
type Extractor = func(context.Context, *extract.Problem, extract.Options) (*extract.Solution, error)

// until stops an extractor at a deadline. Saturation may have left it no time,
// so [extract.Search], whose work is bounded, goes on from its best choice.
func until(deadline time.Time, extractor Extractor) Extractor {
	return func(ctx context.Context, p *extract.Problem, options extract.Options) (*extract.Solution, error) {
		limited, cancel := context.WithDeadline(ctx, deadline)
		defer cancel()
		solution, err := extractor(limited, p, options)
		switch {
		case limited.Err() == nil || ctx.Err() != nil || err == nil && solution.Optimal:
			return solution, err
		case err == nil:
			options.Start = solution.Choice
		case !errors.Is(err, context.DeadlineExceeded):
			return nil, err
		}
		return extract.Search(ctx, p, extract.Options{Start: options.Start})
	}
}
