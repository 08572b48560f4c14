package bench

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A Sweep is some runs to measure.
type Sweep struct {
	// Plan has a record for each run, with its digests. One that has an error is not run.
	Plan []Record
	// Ablate adds a run without each rule that fired, or without each of Only that did.
	Ablate bool
	Only   []string
	Jobs   int
	// Measure does one run. Its error goes into the record.
	Measure func(context.Context, Run) (Measurement, error)
	// Log, if set, receives the new records, and spares the runs that it has.
	Log *Log
	// OnProgress, if set, hears of each finished run. The total grows when ablation starts.
	OnProgress func(done, total int)
}

// Run returns the records in the order of the plan, and then those of the ablation.
func (s *Sweep) Run(ctx context.Context) ([]Record, error) {
	records := slices.Clone(s.Plan)
	if err := s.complete(ctx, records, 0); err != nil || !s.Ablate {
		return records, err
	}
	for _, full := range records {
		for _, rule := range full.PerRule {
			if rule.Equalities > 0 && (len(s.Only) == 0 || slices.Contains(s.Only, rule.Name)) {
				r := Record{Run: full.Run, Input: full.Input, Tools: full.Tools}
				r.Without = rule.Name
				records = append(records, r)
			}
		}
	}
	return records, s.complete(ctx, records, len(s.Plan))
}

// complete measures the records after those that are done.
func (s *Sweep) complete(ctx context.Context, records []Record, done int) error {
	logged := map[Run]Record{}
	if s.Log != nil {
		for _, r := range s.Log.Records {
			logged[r.Run] = r
		}
	}
	var mutex sync.Mutex
	finish := func(r *Record, isNew bool) error {
		mutex.Lock()
		defer mutex.Unlock()
		if done++; s.OnProgress != nil {
			s.OnProgress(done, len(records))
		}
		if s.Log == nil || !isNew {
			return nil
		}
		return s.Log.Append(*r)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.Jobs)
	for i := done; i < len(records); i++ {
		r := &records[i]
		group.Go(func() (err error) {
			// A failure is tried again, as its cause may have been the machine.
			if old, ok := logged[r.Run]; ok && old.Error == "" && old.Input == r.Input && old.Tools == r.Tools {
				*r = old
				return finish(r, false)
			}
			if r.Version = Version; r.Error == "" && ctx.Err() == nil {
				if r.Measurement, err = s.Measure(ctx, r.Run); err != nil {
					r.Measurement, r.Error = Measurement{}, err.Error()
				}
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return finish(r, true)
		})
	}
	return group.Wait()
}
