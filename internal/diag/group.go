package diag

import (
	"fmt"
	"regexp"
)

// particulars are the types, lists, names and numbers in a message.
var particulars = regexp.MustCompile(`<.*>|\[.*\]|found ".*"|[%@#^][\w.$#-]+|-?\b\d+`)

// Grouped keeps the first of the warnings that differ only in their
// particulars, and adds to it how many more there are.
func Grouped(warnings []Diagnostic) []Diagnostic {
	var firsts []Diagnostic
	var others []int
	places := map[string]int{}
	for _, warning := range warnings {
		kind := particulars.ReplaceAllString(warning.Message, "")
		if i, seen := places[kind]; seen {
			others[i]++
			continue
		}
		places[kind] = len(firsts)
		firsts, others = append(firsts, warning), append(others, 0)
	}
	for i, n := range others {
		if n > 0 {
			firsts[i].Message += fmt.Sprintf(" (and %d more like it)", n)
		}
	}
	return firsts
}
