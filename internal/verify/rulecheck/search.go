package rulecheck

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/build"
)

// This file decides which programs to try.

const (
	// A pattern gets this many tries for each time that it should fire, and at least minTries.
	triesPerTrial, minTries = 30, 1000
	shrinkingTries          = 6000
	// A program on which the rule fires counts as this many tries.
	triesPerFiring = 8
)

// A corpus holds the tapes of the programs that matched. They are kept by how
// the match ended, so that a rare ending is varied as often as a common one.
type corpus struct {
	endings []rulelang.Position
	tapes   map[rulelang.Position][][]int
}

func (c *corpus) keep(ending rulelang.Position, choices []int) {
	if c.tapes == nil {
		c.tapes = map[rulelang.Position][][]int{}
	}
	if c.tapes[ending] == nil {
		c.endings = append(c.endings, ending)
	}
	c.tapes[ending] = append(c.tapes[ending], choices)
}

// vary returns a variation of a kept tape, or nil. It favours those on which the rule fired.
func (c *corpus) vary(random *rand.Rand) []int {
	if len(c.endings) == 0 {
		return nil
	}
	tapes := c.tapes[rulelang.Position{}]
	if len(tapes) == 0 || random.IntN(3) > 0 {
		tapes = c.tapes[c.endings[random.IntN(len(c.endings))]]
	}
	return varied(tapes[random.IntN(len(tapes))], random)
}

// search tries programs until a variant has fired often enough, or is found wrong.
//
// Each is aimed at the corner that has had the least effort. So a corner in
// which the guards seldom pass gets more programs than one where they mostly do.
func (c *checker) search(v *rulelang.Variant, trials int, random *rand.Rand) {
	p, seen, goal := patternOf(v), set.New[string](trials), c.Fired+trials
	aims := p.aims()
	effort := make([]int, len(aims))
	var kept [corners]corpus
	for tries := max(trials*triesPerTrial, minTries); tries > 0 && c.Fired < goal && c.ctx.Err() == nil; tries-- {
		turn := slices.Index(effort, slices.Min(effort))
		where := aims[turn][0]
		effort[turn]++
		t := &build.Tape{Random: random}
		switch n := random.IntN(10); {
		case n < 2, n < 5 && c.Fired < c.Matches/2: // new programs are better, while the guards let them pass
			t.Choices = kept[where].vary(random)
		case n == 9: // what passed the guards in another corner may pass them in this
			t.Choices = kept[random.IntN(len(kept))].vary(random)
		}
		aimAt(t, aims[turn])
		text, elements := p.generate(t)
		if text == "" || !seen.Insert(text) {
			continue
		}
		fired, empty := c.Fired, c.Coverage.Empty
		ending, matched := c.try(v, text, elements)
		if c.Status == Wrong {
			if !c.options.SkipShrinking {
				c.shrink(v, p, t.Choices[:t.Used], random)
			}
			return
		}
		// Many guards pass easily where there are no elements, but little can go wrong there.
		if matched && (c.Coverage.Empty == empty || where == zeroSizes) {
			kept[where].keep(ending, t.Choices[:t.Used])
		}
		effort[turn] += (c.Fired - fired) * (triesPerFiring + min(elements/mostElements, triesPerFiring))
	}
}

// compareSimplicity orders programs by their length. Booleans count more, as they show less of what went wrong.
func compareSimplicity(a, b string) int {
	length := func(text string) int { return len(text) + 2*strings.Count(text, "i1") }
	return cmp.Or(cmp.Compare(length(a), length(b)), cmp.Compare(a, b))
}

// shrink replaces the counterexample by the simplest that it can reach from its choices.
func (c *checker) shrink(v *rulelang.Variant, p *pattern, choices []int, random *rand.Rand) {
	seen, tries := set.From([]string{c.Before}), shrinkingTries
	improves := func(t *build.Tape) bool {
		text, elements := p.generate(t)
		if tries--; text == "" || compareSimplicity(text, c.Before) > 0 || !seen.Insert(text) {
			return false
		}
		tries -= elements / usualElements
		other := newChecker(c.ctx, c.program, Options{})
		if other.try(v, text, elements); other.Status == Wrong {
			choices, c.Reason, c.Before, c.After = t.Choices[:t.Used], other.Reason, other.Before, other.After
		}
		return other.Status == Wrong
	}
	// A lower rank shifts all later choices, so small steps seldom get there.
	for tries > shrinkingTries/2 && c.ctx.Err() == nil {
		improves(&build.Tape{Random: random})
		improves(&build.Tape{Choices: varied(choices, random), Random: random})
	}
	for before := ""; before != c.Before; {
		before = c.Before
		for i := 0; i < len(choices) && tries > 0 && c.ctx.Err() == nil; i++ {
			for candidate := range simpler(choices, i) {
				if improves(&build.Tape{Choices: candidate}) {
					i--
					break
				}
			}
		}
	}
}
