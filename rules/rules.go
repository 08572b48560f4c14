// Package rules selects the rewrites that Satin applies: the built-in ones,
// which are the .rules files of this folder, and a user's own.
package rules

import (
	"embed"
	"os"
	"sync"

	_ "github.com/satin/satin/internal/dialect" // for the ops that dialects define
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

//go:generate go test . -run Current -update

//go:embed *.rules
var texts embed.FS

var builtin = sync.OnceValue(func() []*rulelang.File {
	entries := must(texts.ReadDir("."))
	files := make([]*rulelang.File, len(entries))
	var parsing sync.WaitGroup
	for i, entry := range entries {
		parsing.Go(func() { files[i] = must(rulelang.Parse(entry.Name(), string(must(texts.ReadFile(entry.Name()))))) })
	}
	parsing.Wait()
	return files
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A Set is a selection of rules and steps, checked and ready to run.
// It is safe for concurrent use.
type Set rulelang.Set

// Load selects rules. Each name in enable is one of
//
//   - "default": all built-in rules;
//   - a built-in set, such as "pad-reshape", or a single rule;
//   - the path of a file that ends in ".rules";
//   - "none": no rule, and of the steps only those that are named;
//   - a step: "reify", "cse", "dce" or "inline". Without "none", all four are on;
//   - "inexact": admits those of the selected rules that may change rounding.
//
// No other names at all mean "default". The rules, sets and steps in disable are then
// left out. The error lists every mistake in a file, each with its position.
func Load(enable, disable []string) (*Set, error) {
	var own []*rulelang.File
	for _, name := range lists.Filter(enable, rulelang.IsPath) {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := rulelang.Parse(name, string(text))
		if err != nil {
			return nil, err
		}
		own = append(own, file)
	}
	set, err := rulelang.Select(builtin(), own, enable, disable)
	return (*Set)(set), err
}

// A Rule describes a rule.
type Rule struct {
	Name string
	// Set is the name of the rule's file, without its folder and ending.
	Set string
	// Explore marks a rule that may make a program larger, on the way to a smaller one.
	Explore bool
	// Inexact marks one that holds in real arithmetic, but may round differently.
	Inexact bool
	// Doc is the comment above the rule.
	Doc string
}

// Rules lists the selected rules, in the order in which they run.
func (s *Set) Rules() []Rule {
	var rules []Rule
	for _, r := range (*rulelang.Set)(s).Rules() {
		rules = append(rules, Rule{r.Name, r.Set, r.Explore, r.Inexact, r.Heading.Comment()})
	}
	return rules
}
