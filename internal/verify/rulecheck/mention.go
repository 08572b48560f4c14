package rulecheck

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
)

// Mentions are the numbers in a rule's text. That is where its guards and
// conditionals change their minds.
type mentions struct {
	// numbers has each with its two neighbours, in order.
	numbers []int
	// literals are the lists of numbers.
	literals [][]int
	// entries are the comparisons such as "perm[0] == 5".
	entries []entry
	// ranks are those that it compares with, and the lengths of the literals.
	ranks []int
	// calls are the builtins, defs and ops that it calls.
	calls []string
	// formulas are what it looks for in bodies, and elems the types that it names.
	formulas []algebra.Formula
	elems    []string
}

// An entry is a number at a position in a list. Position -1 is the last.
type entry struct{ at, value int }

// mentioned reads a rule, the defs that it calls and the declarations of its file.
func mentioned(rule *rulelang.Rule) (m mentions) {
	file := rule.Position.File
	unread := slices.Clone(file.Defs)
	var read func(e *rulelang.Expr)
	readClauses := func(clauses []*rulelang.Clause) {
		for _, c := range clauses {
			read(c.Value)
		}
	}
	read = func(e *rulelang.Expr) {
		m.add(e)
		called := func(d *rulelang.DefDecl) bool { return d.Name.Text == e.Text }
		if i := slices.IndexFunc(unread, called); i >= 0 && e.Kind == rulelang.Call {
			def := unread[i]
			unread = slices.Delete(unread, i, i+1)
			readClauses(def.Clauses)
			read(def.Result)
		}
		for _, arg := range e.Args {
			read(arg)
		}
	}
	readClauses(rule.Decl.Clauses)
	readClauses(rule.Decl.Results)
	for _, op := range file.Ops {
		readClauses(op.Requires)
	}
	slices.Sort(m.numbers)
	m.numbers = slices.Compact(m.numbers)
	return m
}

// add notes what an expression mentions, apart from its parts.
func (m *mentions) add(e *rulelang.Expr) {
	if e.Kind == rulelang.Call {
		m.calls = append(m.calls, e.Text)
	}
	if e.Kind == rulelang.String {
		m.elems = append(m.elems, e.Text)
	}
	if e.Kind == rulelang.Call && e.Text == "computes" && len(e.Args) == 2 {
		if x, err := rulelang.ReadFormula(e.Args[1]); err == nil {
			m.formulas = append(m.formulas, x)
		}
	}
	if n, ok := constantValue(e); ok && 3 <= n && n <= mentionedSize {
		m.numbers = append(m.numbers, n-1, n, n+1)
	}
	if list := constantList(e); len(list) > 1 && len(list) <= mentionedRank {
		m.literals, m.ranks = append(m.literals, list), append(m.ranks, len(list))
	}
	if e.Kind == rulelang.Operator && len(e.Args) == 2 {
		if step, ok := comparisons[e.Text]; ok {
			m.addComparison(e.Args[0], e.Args[1], step)
			m.addComparison(e.Args[1], e.Args[0], -step)
		}
	}
}

// callsAny reports whether the rule calls one of some names.
func (m *mentions) callsAny(names ...string) bool {
	return slices.ContainsFunc(m.calls, func(name string) bool { return slices.Contains(names, name) })
}

// comparisons gives the step from the right side to a left side at which the outcome tips.
var comparisons = map[string]int{"==": 0, "!=": 0, ">=": 0, "<": 0, ">": 1, "<=": 1}

func (m *mentions) addComparison(subject, bound *rulelang.Expr, step int) {
	n, ok := constantValue(bound)
	switch n += step; {
	case !ok || n < 0 || n > mentionedSize:
	case subject.Kind == rulelang.Subscript:
		if at, ok := constantValue(subject.Args[1]); ok {
			m.entries = append(m.entries, entry{at, n})
		}
	case subject.Kind == rulelang.Call && (subject.Text == "rank" || subject.Text == "len") && 3 <= n && n <= mentionedRank:
		m.ranks = append(m.ranks, n)
	}
}

// constantList returns the value of a list of numbers that could be sizes, or nil.
func constantList(e *rulelang.Expr) (list []int) {
	if e.Kind != rulelang.List {
		return nil
	}
	for _, item := range e.Args {
		n, ok := constantValue(item)
		if !ok || n < 0 || n > mentionedSize {
			return nil
		}
		list = append(list, n)
	}
	return list
}

// constantValue returns the value of a number, its negation, or a sum or a product of numbers.
func constantValue(e *rulelang.Expr) (int, bool) {
	if e.Kind == rulelang.Number {
		n, err := strconv.ParseInt(e.Text, 10, 32)
		return int(n), err == nil
	}
	if e.Kind == rulelang.Operator && len(e.Args) == 1 && e.Text == "-" {
		n, ok := constantValue(e.Args[0])
		return -n, ok
	}
	if e.Kind != rulelang.Operator || len(e.Args) != 2 || e.Text != "+" && e.Text != "*" {
		return 0, false
	}
	a, okA := constantValue(e.Args[0])
	b, okB := constantValue(e.Args[1])
	ok := okA && okB && max(a, b) <= mentionedSize
	if e.Text == "+" {
		return a + b, ok
	}
	return a * b, ok
}

// quote returns a list like a drawn one, but with what the rule mentions in it, if the program is in that corner.
func (g *generator) quote(drawn []int) []int {
	if !g.in[quotations] {
		return drawn
	}
	list := g.literal(drawn, g.literals)
	for _, e := range g.entries {
		if d, ok := e.within(list); ok && g.Chance(60) {
			list[d] = e.value
		}
	}
	return list
}

// quoteOrder is quote for a permutation.
func (g *generator) quoteOrder(drawn []int) []int {
	if !g.in[quotations] {
		return drawn
	}
	perm := g.literal(drawn, lists.Filter(g.literals, isPermutation))
	for _, e := range g.entries {
		if d, ok := e.within(perm); ok && e.value < len(perm) && g.Chance(75) {
			other := slices.Index(perm, e.value)
			perm[d], perm[other] = perm[other], perm[d]
		}
	}
	return perm
}

// literal returns a copy of a drawn list or, more often, of one of some others that is as long.
func (g *generator) literal(drawn []int, others [][]int) []int {
	others = lists.Filter(others, func(list []int) bool { return len(list) == len(drawn) })
	if len(others) > 0 && g.Chance(75) {
		return slices.Clone(pick(g, others...))
	}
	return slices.Clone(drawn)
}

func (e entry) within(list []int) (d int, ok bool) {
	if d = e.at; d < 0 {
		d += len(list)
	}
	return d, 0 <= d && d < len(list)
}

func isPermutation(list []int) bool { return len(lists.Without(lists.Range(len(list)), list...)) == 0 }

// quotedShape returns sizes that the rule mentions, or that leave room for amounts that it does.
func (g *generator) quotedShape(rank int) []int {
	shape := lists.Map(lists.Range(rank), func(int) int { return pick(g, 2, 2, 3) })
	quoted := g.quote(make([]int, rank))
	if g.takes("offsets") && g.Chance(50) {
		times := pick(g, 1, 2)
		return lists.Map(lists.Range(rank), func(d int) int { return shape[d] + times*quoted[d] })
	}
	if g.Chance(85) {
		return lists.Map(lists.Range(rank), func(d int) int { return cmp.Or(quoted[d], shape[d]) })
	}
	return shape
}

// quotesOperand reports whether a root is to give the shape that it was asked for to its operand instead.
func (g *generator) quotesOperand() bool { return g.in[quotations] && g.depth == 1 && g.Chance(70) }
