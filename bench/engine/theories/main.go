// Command theories saturates a term under a theory that has an analysis and
// conditions, and prints the size of the e-graph. The theory is the first word of
// the file's name:
//
//	go run ./bench/engine/theories bench/engine/lambda-church3.term
//
// bench/peers/engine has the same theories for egg and egglog. A condition that
// holds keeps holding, so all three saturate to the same graph in any order.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/eqsat"
)

// theories attach their analyses to an empty graph, and return their rules.
var theories = map[string]func(*eqsat.Graph) []eqsat.Rule{"arithmetic": arithmetic, "lambda": lambda}

var firstWord = regexp.MustCompile(`^\pL*`)

type counts struct {
	Classes int `json:"classes"`
	Nodes   int `json:"nodes"`
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: theories FILE.term")
	}
	g, _, err := saturate(context.Background(), os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	classes, nodes := g.Size()
	if err := json.NewEncoder(os.Stdout).Encode(counts{classes, nodes}); err != nil {
		log.Fatal(err)
	}
}

// saturate returns the saturated graph of a file's term, and the class of that term.
func saturate(ctx context.Context, file string) (*eqsat.Graph, egraph.ID, error) {
	name := firstWord.FindString(filepath.Base(file))
	theory, ok := theories[name]
	if !ok {
		return nil, 0, fmt.Errorf("%s: got the theory %q, want arithmetic or lambda", file, name)
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, 0, err
	}
	term, err := eqsat.Parse(string(text))
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", file, err)
	}
	g := eqsat.New(eqsat.Options{})
	rules := theory(g)
	root := g.Add(term)
	_, err = g.Saturate(ctx, rules, egraph.Limits{})
	return g, root, err
}
