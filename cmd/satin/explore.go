package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/research/explore"
	"github.com/satin/satin/internal/research/greedy"
	present "github.com/satin/satin/internal/research/report"
	"github.com/satin/satin/internal/rulelang"
)

type exploreCmd struct {
	input `embed:""`

	By      string   `enum:"set,rule" default:"set" help:"Make a pass of each set (the default), or of each rule."`
	Passes  []string `placeholder:"PASS" help:"Put these passes in order instead, named as for 'satin opt --order'."`
	Cleanup string   `placeholder:"PASS" help:"Rules that are part of every pass, such as 'simplify'."`
	Orders  *uint16  `placeholder:"N" help:"Run at most this many orders, counting each direction (default: 240)."`
	Effort  *uint32  `placeholder:"MILLIONS" help:"Steps of work for the orders. Each search gets a third as many (default: 100, which does not cut --orders short)."`
	Seed    uint64   `placeholder:"N" help:"Draw other orders, if not all can be run."`
	Groups  uint16   `default:"10" placeholder:"N" help:"Print this many of the cheapest groups, and the dearest (default: 10)."`
	Top     uint8    `placeholder:"K" help:"Also list the K cheapest distinct programs in the e-graph, at most 255."`
	Write   string   `placeholder:"DIR" help:"Write the programs of --top to DIR/1.mlir, DIR/2.mlir and so on."`
	JSON    bool     `help:"Print JSON, with every group."`

	searchFlags    `embed:""`
	htmlFlag       `embed:""`
	optimizerFlags `embed:""`
}

const (
	defaultOrders = 240
	defaultEffort = 100e6
)

func (*exploreCmd) Help() string {
	return `Runs passes in many orders with a greedy driver, as 'satin opt --order' does,
and groups the orders by the program that they reach. It also runs descent and
backtracking, as 'satin opt --strategy' does. Regret is how much more a program
costs than the cheapest that was found.

Examples:

  satin explore model.mlir
  satin explore --by rule --cleanup simplify --orders 1000 model.mlir
  satin explore --passes sink_pad_reshape,hoist_pad_reshape,merge_pads in.mlir
  satin explore --top 5 --write programs in.mlir`
}

func (c *exploreCmd) Run(ctx context.Context) error {
	if err := c.checkBounds(); err != nil {
		return err
	}
	config, err := c.config()
	if err != nil {
		return err
	}
	options, err := c.options(config.Rules)
	if err != nil {
		return misuse{err}
	}
	if err := c.checkOutputs(ctx); err != nil {
		return err
	}
	file, err := c.parse(ctx, config, c.warn)
	if err != nil {
		return err
	}
	line := newProgress()
	options.OnProgress = func(done int) { line.show(func() string { return fmt.Sprintf("%d orders", done) }) }
	result, err := explore.File(ctx, file, config, options)
	if line.clear(); err != nil {
		return err
	}
	if err := c.writeTop(ctx, file, result.Top); err != nil {
		return err
	}
	if err := c.drawExploration(ctx, result, file, config); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(result)
	}
	return c.print(result)
}

// drawExploration also explains the result of saturation, which only the page shows.
func (c *exploreCmd) drawExploration(ctx context.Context, r *explore.Result, file *mlir.File, config optimize.Config) error {
	if c.HTML == "" {
		return nil
	}
	e, err := explain.File(ctx, file, config, nil)
	if err != nil {
		return err
	}
	return c.draw(ctx, present.Exploration(r, e))
}

func (c *exploreCmd) options(set *rulelang.Set) (o explore.Options, err error) {
	o = explore.Options{Passes: explore.BySet(set), Orders: defaultOrders, Effort: defaultEffort, Seed: c.Seed, Top: int(c.Top)}
	if c.Effort != nil {
		o.Effort = int(min(int64(*c.Effort)*1e6, math.MaxInt))
	}
	o.Descent, o.Backtrack = greedy.Search{Method: greedy.Descent}, c.search(greedy.Backtrack)
	o.Descent.Effort, o.Backtrack.Effort = o.Effort/3, o.Effort/3
	if c.Orders != nil {
		if o.Orders = int(*c.Orders); c.Effort == nil {
			o.Effort = 0
		}
	}
	switch {
	case o.Orders < 2:
		return o, errors.New("--orders must be at least 2, one in each direction")
	case c.Effort != nil && o.Effort == 0:
		return o, errors.New("--effort must be positive")
	case c.Write != "" && c.Top == 0:
		return o, errors.New("--write needs --top")
	case c.Passes != nil:
		o.Passes, err = greedy.NewOrder(set, c.Passes)
	case c.By == "rule":
		o.Passes = explore.ByRule(set)
	}
	if err != nil || c.Cleanup == "" {
		return o, err
	}
	cleanup, err := greedy.NewOrder(set, []string{c.Cleanup})
	if err == nil {
		o.Cleanup = cleanup[0]
	}
	return o, err
}

func (c *exploreCmd) checkOutputs(ctx context.Context) error {
	inputs := append(c.files(), c.File)
	if err := c.checkPage(ctx, inputs...); err != nil {
		return err
	}
	isTop := func(name string) bool {
		rank, err := strconv.Atoi(strings.TrimSuffix(name, ".mlir"))
		return err == nil && name == topName(rank) && rank >= 1 && rank <= int(c.Top)
	}
	return checkFolder(ctx, "--write", c.Write, isTop, inputs...)
}

func topName(rank int) string { return fmt.Sprintf("%d.mlir", rank) }

func (c *exploreCmd) writeTop(ctx context.Context, file *mlir.File, programs []explore.Program) error {
	if c.Write == "" {
		return nil
	}
	if err := os.MkdirAll(c.Write, 0o777); err != nil {
		return err
	}
	for i, p := range programs {
		path := filepath.Join(c.Write, topName(i+1))
		if err := writeFile(ctx, path, func(w io.Writer) error { return file.Write(w, p.Edits) }); err != nil {
			return err
		}
	}
	return nil
}

func (c *exploreCmd) print(r *explore.Result) error {
	fmt.Printf("passes: %d, and %d that cannot fire\norders: %s\n", len(r.Passes), len(r.Idle), r.Coverage())
	fmt.Printf("cost:   best %.2f, median %.2f, worst %.2f\n\n", r.Best, r.Median, r.Worst)

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(name string, p explore.Program, orders, note string) {
		fmt.Fprintf(table, "%-10s\t%.6s\t%.2f\t%.2f\t%d\t%s\t%s\n", name, p.ID, p.Cost, p.Regret, p.Ops, orders, strings.TrimRight("  "+note, " "))
	}
	fmt.Fprintf(table, "%-10s\tprogram\tcost\tregret\tops\torders\t  how\n", "")
	row("input", r.Input, "-", "")
	row("saturation", r.Saturation.Program, "-", string(r.Saturation.Stop))
	row("one pass", r.Together.Program, "-", describeOrder(r.Together))
	for _, s := range r.Searches() {
		row(string(s.Method), s.Program, "-", describeSearch(s))
	}
	for i, g := range r.Groups {
		if last := len(r.Groups) - 1; i < int(c.Groups) || i == last {
			row(fmt.Sprint("group ", i+1), g.Program, fmt.Sprint(g.Orders), describeOrder(g))
		} else if i == int(c.Groups) {
			fmt.Fprintf(table, "%-10s\t\t\t\t\t\t  %d more\n", "...", last-i)
		}
	}
	for i, p := range r.Top {
		row(fmt.Sprint("top ", i+1), p, "-", "")
	}
	if len(r.Top) > 0 && !r.TopProved {
		fmt.Fprintln(table, "\n"+explore.TopCutShort)
	}
	return table.Flush()
}

// describeSearch gives the flags of a search, and any limit that it reached.
func describeSearch(s *explore.Searched) string {
	if s.ReachedLimit() {
		return fmt.Sprintf("%s (%s)", s.Flags(), s.Stop)
	}
	return s.Flags()
}

// describeOrder does the same for a group.
func describeOrder(g explore.Group) string {
	switch {
	case len(g.Order) == 0:
		return "no pass changes anything"
	case g.Stop != greedy.FixedPoint:
		return fmt.Sprintf("%s (%s)", g.Flags(), g.Stop)
	}
	return g.Flags()
}
