package explain

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/suggest"
)

// An EGraph is the saturated e-graphs of a file's blocks, side by side, as
// extraction sees them: with the ops of the input next to their views.
type EGraph struct {
	extract.Document
	classes []class
	file    *mlir.File
	blocks  []exported
}

// An exported block has a node for each item of its menu, from the first on.
type exported struct {
	*optimize.Chooser
	block *lower.Block
	first int
}

type class struct {
	function, typ string
	nodes         []int
	chosen        int // a node, or -1
}

// An UnknownError is about a name that the program does not have.
type UnknownError string

func (e UnknownError) Error() string { return string(e) }

// Saturate returns the e-graph of a file or, if function is not empty, of the functions of that name.
func Saturate(ctx context.Context, file *mlir.File, config optimize.Config, function string) (*EGraph, error) {
	function = strings.TrimPrefix(function, "@")
	names := lists.Map(lower.Units(file), func(u *lower.Unit) string { return u.Name })
	if !slices.Contains(names, function) {
		return nil, UnknownError(fmt.Sprintf("no function is called %q%s", function, suggest.Hint(function, names[1:])))
	}
	config.Record, config.NoOpening = true, true
	result, err := optimize.File(ctx, file, config)
	if err != nil {
		return nil, err
	}
	g := &EGraph{file: result.Main.File}
	for _, b := range result.Main.Blocks() {
		if function == "" || function == b.Block.Unit.Name {
			g.add(b)
		}
	}
	return g, nil
}

func (g *EGraph) add(b optimize.BlockResult) {
	numbers := map[int]int{}
	number := func(c int) int {
		if _, ok := numbers[c]; !ok {
			numbers[c] = g.Classes
			g.classes = append(g.classes, class{function: b.Block.Unit.Name, typ: b.Block.Type(algebra.Term(c)).MLIR.Text, chosen: -1})
			g.ClassIDs = append(g.ClassIDs, strconv.Itoa(g.Classes))
			g.Classes++
		}
		return numbers[c]
	}
	g.blocks = append(g.blocks, exported{b.Chooser, b.Block, len(g.Nodes)})
	problem := b.Chooser.Flat(b.Selection)
	for i, n := range problem.Nodes {
		node := extract.Node{Class: number(n.Class), Cost: n.Cost, Children: lists.Map(n.Children, number)}
		c := &g.classes[node.Class]
		if b.Selection[n.Class] == i {
			c.chosen = len(g.Nodes)
		}
		g.NodeIDs = append(g.NodeIDs, fmt.Sprintf("%d.%d", node.Class, len(c.nodes)))
		g.Ops = append(g.Ops, b.Block.Label(b.Chooser.Items[i].Node))
		c.nodes, g.Nodes = append(c.nodes, len(g.Nodes)), append(g.Nodes, node)
	}
	g.Roots = append(g.Roots, lists.Map(problem.Roots, number)...)
}

// dotEscape escapes the inside of a quoted label. Graphviz reads entities there too.
var dotEscape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`, "\r", `\r`, "\x00", `\\00`).Replace

// dotText spells a label. It cuts a long one short: Graphviz cannot read a
// string of 16 KB, nor lay out a very wide node.
func dotText(text string) string {
	const most = 200 // characters
	if start := fmt.Sprintf("%.*s", most, text); start != text {
		text = start + "..."
	}
	return dotEscape(text)
}

// WriteDOT draws the e-graph for Graphviz. A class is a cluster inside that of
// its function, with a solid border if it is a root. The chosen nodes are filled.
func (g *EGraph) WriteDOT(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, "digraph egraph {\n  compound=true\n  fontname=Helvetica\n  node [shape=box, style=rounded, fontname=Helvetica]\n")
	isRoot := make([]bool, g.Classes)
	for _, c := range g.Roots {
		isRoot[c] = true
	}
	for i, c := range g.classes {
		if i == 0 || g.classes[i-1].function != c.function {
			fmt.Fprintf(out, "  subgraph cluster_f%d {\n    label=\"@%s\"\n", i, dotText(c.function))
		}
		border := "dashed"
		if isRoot[i] {
			border = "bold"
		}
		fmt.Fprintf(out, "    subgraph cluster_%d {\n      label=\"%s\"\n      style=%s\n", i, dotText(c.typ), border)
		for _, n := range c.nodes {
			mark := ""
			if n == c.chosen {
				mark = `, style="rounded,filled", fillcolor=palegreen`
			}
			fmt.Fprintf(out, "      n%d [label=\"%s\\ncost %.2f\"%s]\n", n, dotText(g.Ops[n]), g.Nodes[n].Cost, mark)
		}
		fmt.Fprint(out, "    }\n")
		if i == g.Classes-1 || g.classes[i+1].function != c.function {
			fmt.Fprint(out, "  }\n")
		}
	}
	for n, node := range g.Nodes {
		color := "gray"
		if g.classes[node.Class].chosen == n {
			color = "black"
		}
		for _, c := range node.Children {
			if to := g.classes[c].nodes; len(to) > 0 {
				fmt.Fprintf(out, "  n%d -> n%d [lhead=cluster_%d, color=%s]\n", n, to[0], c, color)
			}
		}
	}
	fmt.Fprint(out, "}\n")
	return out.Flush()
}
