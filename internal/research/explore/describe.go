package explore

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/research/greedy"
)

// TopCutShort is what to say of top programs that are not proved.
const TopCutShort = "The search for the top programs was cut short, so cheaper ones may be missing."

// Coverage says how many orders ran, and how they were picked.
func (r *Result) Coverage() string {
	text := fmt.Sprintf("%d, of which %d were drawn at random with seed %d", r.Orders, r.Drawn, r.Seed)
	if r.Exhaustive {
		text = fmt.Sprintf("all %d", r.Orders)
	}
	if r.EffortSpent {
		text += "; the effort is spent, and --orders or --effort runs more"
	}
	return text
}

// Flags returns those with which 'satin opt' does the search.
func (s *Searched) Flags() string {
	text := "--strategy " + string(s.Method)
	if s.Method == greedy.Backtrack {
		text += fmt.Sprintf(" --alpha %v --budget %d", s.Alpha, s.Budget)
	}
	return text
}

var plainWord = regexp.MustCompile(`^[\w+,./-]*$`)

// Flags returns those with which 'satin opt' reaches the group's program, as a shell takes them. The input needs none.
func (g Group) Flags() string {
	if len(g.Order) == 0 {
		return ""
	}
	order := strings.Join(lists.Map(g.Order, strings.NewReplacer(",", `\,`).Replace), ",")
	if !plainWord.MatchString(order) {
		order = "'" + strings.ReplaceAll(order, "'", `'\''`) + "'"
	}
	if g.Direction == greedy.BottomUp {
		order += " --bottom-up"
	}
	return "--order " + order
}
