// Package suggest finds the name that a user probably meant.
package suggest

import (
	"slices"

	"github.com/agnivade/levenshtein"
)

// Hint returns " (did you mean x?)" for the known name nearest to a wrong
// one, or "" if none is near.
func Hint(wrong string, known []string) string {
	hint, least := "", min(max(len(wrong)/3, 1), len(wrong)-1, 4)+1
	for _, name := range slices.Sorted(slices.Values(known)) {
		if d := levenshtein.ComputeDistance(wrong, name); d < least {
			hint, least = " (did you mean "+name+"?)", d
		}
	}
	return hint
}
