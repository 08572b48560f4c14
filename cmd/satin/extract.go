package main

import (
	"bufio"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/research/choice"
)

type extractCmd struct {
	File      string        `arg:"" optional:"" default:"-" help:"E-graph in egraph-serialize JSON, gzipped if its name ends in .gz. The default is standard input."`
	Extract   string        `enum:"greedy,search,ilp" default:"search" help:"Extractor: greedy, search (the default) or ilp."`
	Effort    int           `default:"100000000" placeholder:"N" help:"Steps that the search may take (default: 100 million)."`
	TimeLimit time.Duration `placeholder:"TIME" help:"Stop after this long (5s, 2m) with the best choice so far."`
	JSON      bool          `help:"Print JSON."`
}

func (*extractCmd) Help() string {
	return `Examples:

  satin extract egraph.json
  satin graph in.mlir --json | satin extract --extract ilp --time-limit 10s --json`
}

func (c *extractCmd) Validate() error {
	if c.Effort <= 0 || c.TimeLimit < 0 {
		return errors.New("--effort and --time-limit must be positive")
	}
	return nil
}

func (c *extractCmd) Run(ctx context.Context) error {
	name, text, err := c.read()
	if err != nil {
		return err
	}
	doc, err := extract.ReadJSON(name, text)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return exitCode(1)
	}
	if len(doc.Roots) == 0 {
		return fmt.Errorf(`%s: nothing to extract: "root_eclasses" is missing or empty`, name)
	}
	if c.TimeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.TimeLimit)
		defer cancel()
	}
	solution, err := extractors[c.Extract](ctx, &doc.Problem, extract.Options{Effort: c.Effort})
	if root, ok := errors.AsType[*extract.NoTermError](err); ok {
		return fmt.Errorf("%s: root class %q has no acyclic term of finite cost", name, doc.ClassIDs[root.Class])
	}
	if err != nil {
		return err
	}
	return c.print(doc, text, solution)
}

func (c *extractCmd) read() (name string, text []byte, err error) {
	if c.File == "-" {
		text, err = io.ReadAll(os.Stdin)
		return "<stdin>", text, err
	}
	file, err := os.Open(c.File)
	if err != nil {
		return "", nil, err
	}
	defer file.Close()
	var r io.Reader = file
	if strings.HasSuffix(c.File, ".gz") {
		r, err = gzip.NewReader(file)
	}
	if err == nil {
		text, err = io.ReadAll(r)
	}
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", c.File, err)
	}
	return c.File, text, nil
}

func (c *extractCmd) print(doc *extract.Document, text []byte, s *extract.Solution) error {
	if c.JSON {
		chosen := map[string]string{}
		for class, node := range s.Choice {
			if node >= 0 {
				chosen[doc.ClassIDs[class]] = doc.NodeIDs[node]
			}
		}
		return printJSON(struct {
			Version int               `json:"version"`
			EGraph  string            `json:"egraph,omitempty"`
			Cost    float64           `json:"cost"`
			Bound   float64           `json:"bound"`
			Optimal bool              `json:"optimal"`
			Choices map[string]string `json:"choices"`
		}{1, choice.Digest(doc, text), s.Cost, s.Bound, s.Optimal, chosen})
	}
	decimal := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	out := bufio.NewWriter(os.Stdout)
	fmt.Fprintf(out, "cost     %s\nbound    %s\noptimal  %t\nchoices\n", decimal(s.Cost), decimal(s.Bound), s.Optimal)
	for class, node := range s.Choice {
		if node >= 0 {
			fmt.Fprintf(out, "  %q: %q  %q\n", doc.ClassIDs[class], doc.NodeIDs[node], doc.Ops[node])
		}
	}
	return out.Flush()
}
