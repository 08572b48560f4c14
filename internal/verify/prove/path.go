package prove

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

// A path is a [rulelang.Oracle] for one evaluation. It keeps what its answers assume.
type path struct {
	*match
	forks *tape
	// facts has the equations among plain symbols, by which all else is simplified.
	facts     index.Facts
	decided   []decision
	quotients []quotient
	answers   map[string]bool
	numbers   map[string]size
}

type decision struct {
	rulelang.Comparison
	holds bool
}

type quotient struct {
	a, b, result size
	exact        bool
}

func newPath(m *match, forks *tape) *path {
	p := &path{match: m, forks: forks, answers: map[string]bool{}, numbers: map[string]size{}}
	for _, difference := range m.equations {
		p.assume(decision{rulelang.Comparison{Difference: difference, Equation: true}, true})
	}
	return p
}

func (p *path) assume(d decision) {
	isPlain := func(t index.Term) bool {
		return lists.All(t.Factors, func(a *index.Atom) bool { _, ok := p.numberOf[a]; return ok })
	}
	if p.decided = append(p.decided, d); d.Equation && d.holds && lists.All(d.Difference.Terms(), isPlain) {
		p.facts.Assume(d.Difference, zero)
	}
}

func needValid(sizes ...size) {
	if !lists.All(sizes, size.Valid) {
		panic(obstacle("its sizes grow too complex"))
	}
}

func (p *path) Decide(c rulelang.Comparison) bool {
	needValid(c.Difference)
	t := p.facts.AtMost(zero, c.Difference)
	if c.Equation {
		t = p.facts.Equal(zero, c.Difference)
	}
	if t != index.Unknown {
		return t == index.True
	}
	if i := slices.IndexFunc(p.decided, func(d decision) bool { return d.Comparison == c }); i >= 0 {
		return p.decided[i].holds
	}
	holds := !p.forks.flip()
	p.assume(decision{c, holds})
	return holds
}

// What is not known may hold all the same, so that answer assumes nothing.
func (p *path) Knows(condition string, open []rulelang.Comparison, isEquation bool) bool {
	if isEquation && p.tryAgain(open[0].Difference) {
		return false
	}
	return p.Holds(fmt.Sprint(condition, open))
}

func (p *path) Abandon() { need(false) }

func (p *path) Holds(question string) bool {
	if _, asked := p.answers[question]; !asked {
		p.answers[question] = p.forks.flip()
	}
	return p.answers[question]
}

func (p *path) Number(question string) size {
	if _, asked := p.numbers[question]; !asked {
		p.numbers[question] = p.space.NewLeaf(index.Integer)
	}
	return p.numbers[question]
}

func (p *path) Quotient(a, b size, exact bool) size {
	needValid(a, b)
	if q := a.Div(b); q.Valid() {
		return q
	}
	need(!b.Is(0) && (!a.Static() || !b.Static()))
	if i := slices.IndexFunc(p.quotients, func(q quotient) bool { return q.a == a && q.b == b && q.exact == exact }); i >= 0 {
		return p.quotients[i].result
	}
	p.quotients = append(p.quotients, quotient{a, b, p.space.NewLeaf(index.Integer), exact})
	return p.quotients[len(p.quotients)-1].result
}
