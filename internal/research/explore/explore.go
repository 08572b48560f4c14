package explore

import (
	"cmp"
	"context"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/greedy"
	"github.com/satin/satin/internal/rulelang"
)

// Options say which orders to try.
type Options struct {
	// Passes are what is put in order. Cleanup, if it has rules, is part of each, with the first say.
	Passes  []greedy.Pass
	Cleanup greedy.Pass
	// Orders is the most runs to make. It must be positive.
	Orders int
	Seed   uint64
	// Effort, if positive, is the [greedy.Result.Work] after which no further order starts.
	Effort int
	// Descent and Backtrack run if they have a method.
	Descent, Backtrack greedy.Search
	// Top is how many of the e-graph's cheapest programs to list.
	Top int
	// OnProgress, if set, hears how many runs are done.
	OnProgress func(done int)
}

// BySet returns a pass for each set that has selected rules.
func BySet(set *rulelang.Set) []greedy.Pass {
	var passes []greedy.Pass
	for _, rule := range greedy.Together(set)[0].Rules {
		i := slices.IndexFunc(passes, func(p greedy.Pass) bool { return p.Name == rule.Set })
		if i < 0 {
			i, passes = len(passes), append(passes, greedy.Pass{Name: rule.Set})
		}
		passes[i].Rules = append(passes[i].Rules, rule)
	}
	return passes
}

// ByRule returns a pass for each selected rule.
func ByRule(set *rulelang.Set) []greedy.Pass {
	return lists.Map(set.Rules(), func(r *rulelang.Rule) greedy.Pass { return greedy.Pass{Name: r.Name, Rules: []*rulelang.Rule{r}} })
}

type explorer struct {
	Options
	file   *mlir.File
	config optimize.Config
	passes []greedy.Pass // those that may fire, with the cleanup
	tried  map[string]bool
	trials []trial // those that have run
	work   int     // of the trials
}

// File saturates a file, and runs orders of passes on it. The result is the same for any number of jobs.
func File(ctx context.Context, file *mlir.File, config optimize.Config, options Options) (*Result, error) {
	config.NoOpening = true
	saturated, err := optimize.File(ctx, file, config)
	if err != nil {
		return nil, err
	}
	summary, last := saturated.Summary, saturated.Runs[len(saturated.Runs)-1]
	r := &Result{
		Version: Version, File: file.Name, Passes: []string{}, Idle: []string{}, Seed: options.Seed,
		Input:      newProgram(file, summary.Before, &mlir.Edits{}),
		Saturation: Saturation{newProgram(last.File, summary.After, last.Edits), summary.Stop, summary.Optimal},
	}
	e := &explorer{Options: options, file: file, config: config, tried: map[string]bool{}}
	e.selectPasses(saturated, r)
	if err := e.search(ctx, r); err != nil {
		return nil, err
	}
	if r.Together, _, err = e.run(ctx, greedy.Together(config.Rules), greedy.TopDown); err != nil {
		return nil, err
	}
	if r.Descent, err = e.searchBy(ctx, options.Descent); err != nil {
		return nil, err
	}
	if r.Backtrack, err = e.searchBy(ctx, options.Backtrack); err != nil {
		return nil, err
	}
	if options.Top > 0 {
		if r.Top, r.TopProved, err = cheapest(ctx, file, &config, saturated, options.Top); err != nil {
			return nil, err
		}
	}
	e.summarize(r)
	return r, nil
}

// selectPasses leaves out those that can never fire. A saturated e-graph holds
// every program that an order can reach, so they are those that never did there.
func (e *explorer) selectPasses(saturated *optimize.Result, r *Result) {
	complete := saturated.Stop == egraph.Saturated
	mayFire := func(rule *rulelang.Rule) bool {
		stats := saturated.Rules[rule]
		if stats == nil || !complete {
			return len(saturated.Main.Blocks()) > 0
		}
		refusals := 0
		for _, n := range stats.Refusals {
			refusals += n
		}
		return stats.Matches > refusals
	}
	for _, pass := range e.Passes {
		own := lists.Without(pass.Rules, e.Cleanup.Rules...)
		switch {
		case len(own) == 0: // it is all cleanup
		case !slices.ContainsFunc(own, mayFire):
			r.Idle = append(r.Idle, pass.Name)
		case len(e.Cleanup.Rules) > 0:
			e.passes = append(e.passes, greedy.Pass{Name: e.Cleanup.Name + "+" + pass.Name, Rules: slices.Concat(e.Cleanup.Rules, own)})
		default:
			e.passes = append(e.passes, pass)
		}
	}
	if len(e.passes) == 0 && slices.ContainsFunc(e.Cleanup.Rules, mayFire) {
		e.passes = []greedy.Pass{e.Cleanup}
	}
	r.Passes = greedy.Order(e.passes).Names()
}

// run returns the group that has just one order, and the work that it took.
func (e *explorer) run(ctx context.Context, order greedy.Order, direction greedy.Direction) (Group, int, error) {
	result, err := greedy.File(ctx, e.file, e.config, order, direction)
	if err != nil {
		return Group{}, 0, err
	}
	g := Group{newProgram(e.file, result.After, result.Edits), 1, []string{}, direction, result.Steps, result.Stop}
	for i, pass := range order {
		if result.Changed[i] {
			g.Order = append(g.Order, pass.Name)
		}
	}
	return g, result.Work, nil
}

// searchBy returns nil for a search without a method.
func (e *explorer) searchBy(ctx context.Context, s greedy.Search) (*Searched, error) {
	if s.Method == "" {
		return nil, nil
	}
	result, err := s.File(ctx, e.file, e.config)
	if err != nil {
		return nil, err
	}
	return &Searched{newProgram(e.file, result.After, result.Edits), s.Method, s.Alpha, s.Budget, result.Steps, result.Stop}, nil
}

// try runs some trials side by side, and files their results in order, until the work
// reaches a limit. It reports whether it filed them all, which does not depend on the jobs.
func (e *explorer) try(ctx context.Context, trials []trial, limit int) (all bool, err error) {
	for len(trials) > 0 && e.work < limit {
		batch := trials[:min(len(trials), e.batchSize(limit))]
		works, errs := make([]int, len(batch)), make([]error, len(batch))
		var workers errgroup.Group
		workers.SetLimit(e.config.Jobs)
		for i := range batch {
			workers.Go(func() error {
				t := &batch[i]
				t.reached, works[i], errs[i] = e.run(ctx, lists.Pick(e.passes, t.passes), t.direction)
				t.reached.Edits = nil // they would keep the whole e-graph alive
				return nil
			})
		}
		_ = workers.Wait() // the errors are in errs
		for i := 0; i < len(batch) && e.work < limit; i++ {
			if errs[i] != nil {
				return false, errs[i]
			}
			e.trials, e.work, trials = append(e.trials, batch[i]), e.work+works[i], trials[1:]
		}
		if e.OnProgress != nil {
			e.OnProgress(len(e.trials))
		}
	}
	return len(trials) == 0, nil
}

// batchSize is enough to keep the jobs busy, but runs few orders that the limit will leave out.
func (e *explorer) batchSize(limit int) int {
	if len(e.trials) == 0 {
		return e.config.Jobs
	}
	left := (limit - e.work) / (e.work/len(e.trials) + 1)
	return e.config.Jobs * min(left/(2*e.config.Jobs)+1, 8)
}

// grouped returns the programs that some trials reached, in the order of the first to reach each.
func grouped(trials []trial) (groups []Group) {
	for _, t := range trials {
		g := t.reached
		i := slices.IndexFunc(groups, func(h Group) bool { return h.ID == g.ID })
		if i < 0 {
			groups = append(groups, g)
			continue
		}
		h := &groups[i]
		if h.Orders++; len(g.Order) < len(h.Order) {
			h.Order, h.Direction, h.Steps, h.Stop = g.Order, g.Direction, g.Steps, g.Stop
		}
	}
	return groups
}

func (e *explorer) summarize(r *Result) {
	r.Orders, r.Groups = len(e.trials), grouped(e.trials)
	slices.SortStableFunc(r.Groups, func(a, b Group) int { return cmp.Or(cmp.Compare(a.Cost, b.Cost), b.Orders-a.Orders) })
	drawn := slices.SortedFunc(slices.Values(e.trials[:r.Drawn]), byCost)
	r.Best, r.Median, r.Worst = r.Groups[0].Cost, drawn[(len(drawn)-1)/2].reached.Cost, r.Groups[len(r.Groups)-1].Cost

	programs := []*Program{&r.Input, &r.Saturation.Program, &r.Together.Program}
	for _, s := range r.Searches() {
		programs = append(programs, &s.Program)
	}
	for i := range r.Groups {
		programs = append(programs, &r.Groups[i].Program)
	}
	for i := range r.Top {
		programs = append(programs, &r.Top[i])
	}
	least := math.Inf(1)
	for _, p := range programs {
		least = min(least, p.Cost)
	}
	for _, p := range programs {
		p.Regret = p.Cost - least
	}
}
