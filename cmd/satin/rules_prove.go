package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/prove"
)

type rulesProveCmd struct {
	ruleFile `embed:""`

	Rank    uint8         `default:"3" placeholder:"N" help:"The highest rank of a tensor in the pattern (default: 3)."`
	Paths   uint32        `default:"1000000" placeholder:"N" help:"Give up on a rule after this many evaluations (default: 1000000)."`
	Timeout time.Duration `default:"3s" placeholder:"TIME" help:"What the solver may take for one question (default: 3s)."`
	Trials  uint16        `default:"300" placeholder:"N" help:"How often each rule should also fire on generated programs, past the bounds (default: 300)."`
	JSON    bool          `help:"Print JSON."`
}

func (*rulesProveCmd) Help() string {
	return `Proves each rule for all sizes, up to a rank, with z3 or cvc5 from the PATH.
Exits with 1 if a rule is refuted, and else with 2 if one is unknown.

Examples:

  satin rules prove mine.rules
  satin rules prove --rules merge_pads --rank 4`
}

type proof struct {
	Name     string       `json:"name"`
	Position string       `json:"position"`
	Status   prove.Status `json:"status"`
	Reason   string       `json:"reason"`
	Cases    int          `json:"cases"`
	Before   string       `json:"before,omitempty"`
	After    string       `json:"after,omitempty"`
}

func (c *rulesProveCmd) Run(ctx context.Context) error {
	if c.Rank > 6 || c.Timeout <= 0 {
		return misuse{errors.New("--rank is at most 6, and --timeout must be positive")}
	}
	defer runtime.KeepAlive(make([]byte, ballast))
	program, rules, err := c.selected()
	if err != nil {
		return err
	}
	// Each verdict is printed once those before it are, as a proof may take minutes.
	proofs, printed := make([]proof, len(rules)), 0
	width := slices.Max(lists.Map(rules, func(r *rulelang.Rule) int { return len(r.Name) }))
	var printing sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, rule := range rules {
		group.Go(func() error {
			p, err := c.prove(ctx, program, rule)
			printing.Lock()
			defer printing.Unlock()
			for proofs[i] = p; !c.JSON && printed < len(proofs) && proofs[printed].Status != ""; printed++ {
				p := proofs[printed]
				fmt.Printf("%-*s  %-7s  %s\n", width, p.Name, p.Status, p.Reason)
				printCounterexample(p.Before, p.After)
			}
			return err
		})
	}
	if err := group.Wait(); errors.Is(err, prove.ErrNoSolver) {
		return misuse{err}
	} else if err != nil {
		return err
	}
	return c.sumUp(proofs)
}

func (c *rulesProveCmd) prove(ctx context.Context, program *rulelang.Program, rule *rulelang.Rule) (proof, error) {
	solver, err := prove.StartSolver(ctx, c.Timeout)
	if err != nil {
		return proof{}, err
	}
	defer solver.Close()
	r, err := prove.Rule(ctx, solver, program, rule, prove.Options{Rank: int(c.Rank), Paths: int(c.Paths), Tests: int(c.Trials)})
	if err != nil {
		return proof{}, err
	}
	return proof{rule.Name, rule.Position.String(), r.Status, r.Reason, r.Cases, r.Before, r.After}, nil
}

func (c *rulesProveCmd) sumUp(proofs []proof) error {
	count := map[prove.Status]int{}
	for _, p := range proofs {
		count[p.Status]++
	}
	if c.JSON {
		err := printJSON(struct {
			Version int     `json:"version"`
			Rules   []proof `json:"rules"`
		}{1, proofs})
		if err != nil {
			return err
		}
	} else {
		fmt.Printf("\n%d proved, %d refuted, %d unknown\n", count[prove.Proved], count[prove.Refuted], count[prove.Unknown])
	}
	switch {
	case count[prove.Refuted] > 0:
		return exitCode(1)
	case count[prove.Unknown] > 0:
		return exitCode(2)
	}
	return nil
}
