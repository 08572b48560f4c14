package rulelang

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// maxSteps bounds the calls and list items of one evaluation.
const maxSteps = 100_000

// stepsPerNode is the work of making a node.
const stepsPerNode = 10

// An Evaluator runs the rules of one program. It is not safe for concurrent use.
type Evaluator struct {
	// Graph is where the terms live. It may change between calls.
	Graph *algebra.Graph
	// Steps counts the work done so far.
	Steps int
	// SkipExplanations saves time, but lets Explain speak only of refusals that are bugs.
	SkipExplanations bool
	// Oracle is set to prove rules.
	Oracle Oracle

	slots    []value
	stack    []value // arguments, and lists under construction
	arena    []value // the finished lists of this evaluation
	naturals []value
	open     *[]Comparison // those that are unknown, inside known()
	memo     memo
	tracer   tracer
	variant  *Variant
	nodes    []algebra.Node
	limit    int
	refusal  Refusal
	terms    []algebra.Term // of the results
	results  []Equality
}

// NewEvaluator returns an evaluator without a graph.
func (p *Program) NewEvaluator() *Evaluator { return &Evaluator{slots: make([]value, p.slots)} }

// An Equality says that a matched class equals a term of the same type, which may be a draft.
type Equality struct{ Class, Term algebra.Term }

// A Refusal says why a match gave nothing.
type Refusal struct {
	// Bug marks a mistake in the rule, such as a subscript out of range.
	Bug   bool
	site  *site
	cause error
}

// A site is a place where a match can be abandoned.
type site struct {
	Position
	message string     // with {name} for the value of a variable
	vars    []variable // in scope
}

func (s *scope) site(e *Expr, message string) *site {
	if message == "" {
		return &site{s.at(e), "", s.vars}
	}
	for _, name := range placeholder.FindAllStringSubmatch(message, -1) {
		if _, ok := s.lookup(name[1]); !ok {
			s.undefinedVariable(&Expr{Start: e.Start, End: e.End, Text: name[1]})
		}
	}
	return &site{s.at(e), message, s.vars}
}

var (
	placeholder = regexp.MustCompile(`\{(\w+)\}`)
	word        = regexp.MustCompile(`\w+`)
)

// Position returns the guard or the expression that refused.
func (r *Refusal) Position() Position { return r.site.Position }

// IsFinal reports whether the match would be refused with any numbers for its sizes. If not, it was refused for being symbolic.
func (r *Refusal) IsFinal() bool {
	_, isInvalid := errors.AsType[algebra.Refusal](r.cause)
	return r.cause == nil || isInvalid
}

// Cause says why the match was refused, unless a guard was just false.
func (r *Refusal) Cause() error { return r.cause }

// Apply evaluates a rule on a match: a node for each atom of the variant's
// pattern, and a class for each variable. It discards earlier drafts, and adds
// nothing to the e-graph. What it returns is valid until the next call.
func (e *Evaluator) Apply(v *Variant, nodes []algebra.Node, classes []algebra.Term) ([]Equality, *Refusal) {
	e.Graph.Matched(classes[v.results[0].root], nodes, classes)
	replayed := e.recall(v, nodes, classes)
	e.concludeAll(v, classes)
	// A refusal that may have to be explained is met anew, for its variables.
	// That is not counted, so that a limit stops both kinds of run at one place.
	if steps := e.Steps; replayed && e.stopped() && (e.refusal.Bug || !e.SkipExplanations) {
		e.evaluate(v, nodes, classes)
		e.concludeAll(v, classes)
		e.Steps = steps
	}
	if e.stopped() {
		return nil, &e.refusal
	}
	return e.results, nil
}

func (e *Evaluator) concludeAll(v *Variant, classes []algebra.Term) {
	e.results = e.results[:0]
	for i := 0; i < len(v.results) && !e.stopped(); i++ {
		e.conclude(v.results[i].site, e.Graph.Find(classes[v.results[i].root]), e.terms[i])
	}
}

// evaluate binds the variables of a match, and evaluates the lets, the guards and the terms of the results.
func (e *Evaluator) evaluate(v *Variant, nodes []algebra.Node, classes []algebra.Term) {
	e.Graph.Discard()
	e.begin()
	e.variant, e.nodes, e.terms = v, nodes, e.terms[:0]
	for i, slot := range v.classSlots {
		e.slots[slot] = algebra.Int(e.Graph.Find(classes[i]))
	}
	for _, c := range v.captures {
		if x := e.captured(c, nodes[c.atom]); c.repeated == nil {
			e.slots[c.slot] = x
		} else if e.equal(c.typ, e.slots[c.slot], x) != index.True {
			e.refuse(c.repeated, nil)
			return
		}
	}
	v.clauses(e)
	for i := 0; i < len(v.results) && !e.stopped(); i++ {
		if t := v.results[i].value(e).Term(); !e.stopped() {
			e.terms = append(e.terms, t)
		}
	}
}

func (e *Evaluator) begin() { e.refusal, e.limit, e.arena = Refusal{}, e.Steps+maxSteps, e.arena[:0] }

func (e *Evaluator) captured(c capture, n algebra.Node) value {
	if !c.operands {
		return n.Parameters[c.arg]
	}
	start := len(e.stack)
	e.Steps += len(n.In)
	for _, t := range n.In[c.arg:] {
		e.stack = append(e.stack, algebra.Int(e.Graph.Find(t)))
	}
	return e.popList(start)
}

// conclude records that a class equals a term, behind a cast if the two are not equally static.
func (e *Evaluator) conclude(at *site, class, t algebra.Term) {
	g := e.Graph
	want, got := g.Type(class), g.Type(t)
	if want.Results != nil || got.Results != nil {
		e.refuse(at, errors.New("an op with several results is replaced one result at a time"))
	} else if !want.Elem().Equal(got.Elem()) || want.IsTensor() != got.IsTensor() || e.equal(intsType, want.Sizes(), got.Sizes()) == index.False {
		e.fail(at, fmt.Errorf("the result is a %s, but what it replaces is a %s", got.MLIR, want.MLIR))
	} else if t = g.Retype(t, want.MLIR); t == algebra.Refused {
		e.refuse(at, g.Refusal())
	}
	e.results = append(e.results, Equality{class, t})
}

func (e *Evaluator) made(t algebra.Term) (value, error) {
	if t == algebra.Refused {
		return value{}, e.Graph.Refusal()
	}
	e.Steps += stepsPerNode
	return algebra.Int(t), nil
}

func (e *Evaluator) stopped() bool { return e.refusal.site != nil }

func (e *Evaluator) refuse(at *site, cause error) {
	if !e.stopped() {
		e.refusal = Refusal{site: at, cause: cause}
	}
}

func (e *Evaluator) fail(at *site, cause error) {
	if !e.stopped() {
		e.refusal = Refusal{true, at, cause}
	}
}

var errTooLong = fmt.Errorf("the rule takes more than %d steps on one match", maxSteps)

// spend counts work, and reports whether the evaluation goes on.
func (e *Evaluator) spend(at *site, steps int) bool {
	if e.Steps += steps; e.Steps > e.limit {
		e.refuse(at, errTooLong)
	}
	return !e.stopped()
}

// weight counts the items of nested lists, and gives up past a limit. Lists
// share their items, so they can be far larger than the work that made them.
func weight(items []value, limit int) int {
	n := len(items)
	for i := 0; i < len(items) && n <= limit; i++ {
		if list := items[i].List; len(list) > 0 {
			n += weight(list, limit-n)
		}
	}
	return n
}

// push evaluates some expressions onto the stack, and returns where they start.
func (e *Evaluator) push(items []code) int {
	start := len(e.stack)
	for _, item := range items {
		v := item(e)
		e.stack = append(e.stack, v)
	}
	return start
}

// popList makes a list of the top of the stack.
func (e *Evaluator) popList(start int) value {
	first := len(e.arena)
	e.arena = append(e.arena, e.stack[start:]...)
	e.stack = e.stack[:start]
	return value{List: slices.Clip(e.arena[first:])}
}

// Explain says what the last call of Apply refused, with the values that it saw.
func (e *Evaluator) Explain() string {
	r := e.refusal
	show := func(name string) (string, bool) {
		v, ok := (&scope{vars: r.site.vars}).lookup(name)
		if !ok {
			return "", false
		}
		return e.format(e.slots[v.slot], v.typ), true
	}
	if r.site.message != "" {
		text := placeholder.ReplaceAllStringFunc(r.site.message, func(name string) string {
			shown, _ := show(name[1 : len(name)-1])
			return shown
		})
		if r.cause != nil {
			text += ", for all that is known"
		}
		return text
	}
	var values []string
	for _, name := range word.FindAllString(r.site.Source(), -1) {
		if shown, ok := show(name); ok && shown != "..." && !slices.Contains(values, name+" = "+shown) {
			values = append(values, name+" = "+shown)
		}
	}
	text := "it is false"
	if r.cause != nil {
		text = r.cause.Error()
	}
	if len(values) > 0 {
		text += " (" + strings.Join(values, ", ") + ")"
	}
	return text
}

// Error returns the last refusal as a diagnostic.
func (e *Evaluator) Error() diag.Diagnostic {
	return e.refusal.site.diagnostic(e.variant.Rule.Name + ": " + e.Explain())
}

func (e *Evaluator) format(v value, t typ) string {
	switch t {
	case intType:
		return e.Graph.Format(v.Size)
	case boolType:
		return []string{"false", "unknown", "true"}[truth(v)-index.False]
	case termType:
		return e.Graph.Type(v.Term()).MLIR.Text
	case bodyType, anyType:
		return "..."
	}
	const most, deepest = 16, "[[[["
	if strings.HasPrefix(string(t), deepest) {
		return "[...]"
	}
	items := lists.Map(v.List[:min(most, len(v.List))], func(item value) string { return e.format(item, t.elem()) })
	if len(v.List) > most {
		items = append(items, "...")
	}
	return "[" + strings.Join(items, ", ") + "]"
}
