package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/rulecheck"
)

// A ruleFile names the rules to judge.
type ruleFile struct {
	File string `arg:"" optional:"" help:"A .rules file (default: the built-in rules)."`

	ruleFlags `embed:""`
}

type rulesCheckCmd struct {
	ruleFile `embed:""`

	Trials  uint16 `placeholder:"N" help:"How often each rule should fire (default: 300)."`
	Seed    uint64 `placeholder:"N" help:"Pick other programs."`
	Verbose bool   `short:"v" help:"Show how often each guard refused."`
	JSON    bool   `help:"Print JSON."`
}

func (c *rulesCheckCmd) Help() string {
	return `Applies each rule to generated programs, runs both sides, and says what it
covered. Exits with 1 if a rule is wrong or never fired, and else with 2 if it
cannot tell.

Examples:

  satin rules check mine.rules
  satin rules check --rules merge_pads --trials 1000 --verbose`
}

// selected returns the rules to check. With a file, --rules selects among those of the file.
func (c *ruleFile) selected() (*rulelang.Program, []*rulelang.Rule, error) {
	flags := c.ruleFlags
	flags.Inexact = true
	if c.File != "" {
		if filepath.Ext(c.File) != ".rules" {
			return nil, nil, misuse{fmt.Errorf("%s: the name of a rule file ends in .rules; to select built-in rules, use --rules", c.File)}
		}
		flags.Rules = append([]string{c.File}, c.Rules...)
	}
	set, err := flags.load()
	if err != nil {
		return nil, nil, err
	}
	rules := lists.Filter(set.Rules(), func(r *rulelang.Rule) bool {
		return c.File == "" || r.IsCalled(c.File) && (len(c.Rules) == 0 || slices.ContainsFunc(c.Rules, r.IsCalled))
	})
	if len(rules) == 0 {
		return nil, nil, misuse{errors.New("there is no rule to check")}
	}
	return set.Program(), rules, nil
}

func (c *rulesCheckCmd) Run(ctx context.Context) error {
	program, rules, err := c.selected()
	if err != nil {
		return err
	}
	reports := make([]*rulecheck.Report, len(rules))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, rule := range rules {
		group.Go(func() (err error) {
			reports[i], err = rulecheck.Rule(ctx, program, rule, rulecheck.Options{Trials: int(c.Trials), Seed: c.Seed})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	count := map[rulecheck.Status]int{}
	for _, report := range reports {
		count[report.Status]++
	}
	if !c.JSON {
		c.print(rules, reports)
		fmt.Printf("%d ok, %d wrong, %d never fired, %d cannot tell\n",
			count[rulecheck.Passed], count[rulecheck.Wrong], count[rulecheck.NeverFired], count[rulecheck.Undecided])
	} else if err := printRuleReports(rules, reports); err != nil {
		return err
	}
	switch {
	case count[rulecheck.Wrong]+count[rulecheck.NeverFired] > 0:
		return exitCode(1)
	case count[rulecheck.Undecided] > 0:
		return exitCode(2)
	}
	return nil
}

func (c *rulesCheckCmd) print(rules []*rulelang.Rule, reports []*rulecheck.Report) {
	width := 0
	for _, rule := range rules {
		width = max(width, len(rule.Name))
	}
	for i, r := range reports {
		fmt.Printf("%-*s  %-11s  fired on %d of %d matches\n", width, rules[i].Name, r.Status, r.Fired, r.Matches)
		if r.Status == rulecheck.Passed {
			fmt.Printf("  covered %s\n", r.Coverage)
		}
		for _, refusal := range r.Refusals {
			if c.Verbose {
				fmt.Printf("  %5d refused at %s: %s\n", refusal.Count, refusal.Position, refusal.Source())
			}
		}
	}
	for i, r := range reports {
		if r.Status == rulecheck.Passed {
			continue
		}
		fmt.Printf("\n%s: %s: %s: %s\n", rules[i].Position, rules[i].Name, r.Status, r.Reason)
		printCounterexample(r.Before, r.After)
	}
	fmt.Println()
}

func printCounterexample(before, after string) {
	if before != "" {
		fmt.Print("\n// before\n", before)
	}
	if _, function, ok := strings.Cut(after, "func.func"); ok { // without the "// args:" line
		fmt.Print("\n// after\nfunc.func", function)
	}
}

func printRuleReports(rules []*rulelang.Rule, reports []*rulecheck.Report) error {
	type refusal struct {
		Position string `json:"position"`
		Source   string `json:"source"`
		Count    int    `json:"count"`
		Example  string `json:"example"`
	}
	type entry struct {
		Name     string             `json:"name"`
		Position string             `json:"position"`
		Status   rulecheck.Status   `json:"status"`
		Matches  int                `json:"matches"`
		Fired    int                `json:"fired"`
		Agreed   int                `json:"agreed"`
		Refusals []refusal          `json:"refusals"`
		Reason   string             `json:"reason,omitempty"`
		Before   string             `json:"before,omitempty"`
		After    string             `json:"after,omitempty"`
		Coverage rulecheck.Coverage `json:"coverage"`
	}
	var entries []entry
	for i, r := range reports {
		e := entry{
			Name: rules[i].Name, Position: rules[i].Position.String(), Status: r.Status,
			Matches: r.Matches, Fired: r.Fired, Agreed: r.Agreed, Refusals: []refusal{},
			Reason: r.Reason, Before: r.Before, After: r.After, Coverage: r.Coverage,
		}
		for _, f := range r.Refusals {
			e.Refusals = append(e.Refusals, refusal{f.String(), f.Source(), f.Count, f.Example})
		}
		entries = append(entries, e)
	}
	return printJSON(struct {
		Version int     `json:"version"`
		Rules   []entry `json:"rules"`
	}{1, entries})
}
