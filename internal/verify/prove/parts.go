package prove

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// Most conditions concern one axis. Asked apart, and with their names numbered anew, they come up again and again.

// conjuncts returns the conditions that must all hold for some to.
func conjuncts(conditions ...string) (all []string) {
	for _, condition := range conditions {
		args, isAnd := strings.CutPrefix(condition, "(and ")
		if !isAnd && condition != "true" {
			all = append(all, condition)
		}
		for start, depth, i := 0, 0, 0; isAnd && i < len(args); i++ {
			if depth == 0 && (args[i] == ' ' || i == len(args)-1) {
				all, start = append(all, conjuncts(args[start:i])...), i+1
			}
			depth += strings.Count(args[i:i+1], "(") - strings.Count(args[i:i+1], ")")
		}
	}
	return all
}

// namesIn returns the functions that a term applies. Only their names have an underscore.
func namesIn(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '(' || r == ')' })
	return lists.Filter(words, func(word string) bool { return strings.Contains(word, "_") })
}

// A part is conditions that share names, and share none with other parts.
type part struct{ conditions, names []string }

// parts divides conditions. The last is in the last part.
func parts(conditions []string) (all []part) {
	for _, condition := range conditions {
		names := namesIn(condition)
		joined := part{names: names}
		all = slices.DeleteFunc(all, func(p part) bool {
			shares := slices.ContainsFunc(names, func(name string) bool { return slices.Contains(p.names, name) })
			if shares {
				joined = part{append(joined.conditions, p.conditions...), append(joined.names, p.names...)}
			}
			return shares
		})
		slices.Sort(joined.names)
		all = append(all, part{append(joined.conditions, condition), slices.Compact(joined.names)})
	}
	return all
}

var name = regexp.MustCompile(`\w+_\d+\b`)

// script asserts a part's conditions, with names by the order in which they come.
func (p part) script() string {
	var declarations strings.Builder
	renamed := map[string]string{}
	assertions := name.ReplaceAllStringFunc("(assert "+strings.Join(p.conditions, ")\n(assert ")+")\n", func(old string) string {
		if renamed[old] == "" {
			renamed[old] = fmt.Sprint("v", len(renamed))
			declarations.WriteString(declaration(renamed[old], old))
		}
		return renamed[old]
	})
	return declarations.String() + assertions
}

// declaration declares a function with the arity that ends another name.
func declaration(name, like string) string {
	var arity int
	_, _ = fmt.Sscan(like[strings.LastIndex(like, "_")+1:], &arity)
	return fmt.Sprintf("(declare-fun %s (%s) Int)\n", name, strings.Repeat("Int ", arity))
}
