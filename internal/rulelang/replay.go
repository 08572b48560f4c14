package rulelang

import (
	"encoding/binary"
	"slices"

	"github.com/satin/satin/internal/algebra"
)

// A rule sees no more of a term than its traits, and which other terms it equals. The layers of a
// network are alike in those, so a match seldom needs to be evaluated: the trace of an earlier one is replayed.

// A trace is what an evaluation did. It refers to terms by number: first those of the match, and then those that it made.
type trace struct {
	steps   []step
	results []int
	refusal Refusal
}

// A step makes a node. The rest of the trace holds only if its term looks as it did.
type step struct {
	head     *algebra.Head
	operands []int
	look     look
}

// A look is all that a rule can find out about a term.
type look struct {
	traits algebra.Traits
	first  int // the number of the first term that equals it
}

// A tracer holds the traces of one graph, and the terms of the current evaluation.
type tracer struct {
	graph  *algebra.Graph
	traces map[*Variant]map[string]*trace
	count  int
	// Where proofs are recorded, a term that was made has a number of its own, beside that of its class.
	terms, classes []algebra.Term
	key            []byte
	// recording is nil if this evaluation cannot be replayed.
	recording *trace
}

// A tracer is emptied when it has this many traces, and keeps none with this many terms.
const (
	maxTraces      = 1 << 16
	maxTracedTerms = 200
)

// add numbers a term.
func (t *tracer) add(term algebra.Term) look {
	if term == algebra.Refused {
		return look{first: -1}
	}
	class := t.graph.Find(term)
	t.terms, t.classes = append(t.terms, term), append(t.classes[:len(t.terms)], class)
	return look{t.graph.Traits(class), slices.Index(t.classes, class)}
}

// start numbers the terms of a match, and returns the trace of one that looked the same.
func (t *tracer) start(g *algebra.Graph, v *Variant, nodes []algebra.Node, classes []algebra.Term) (earlier *trace, traceable bool) {
	if t.graph != g || t.count >= maxTraces {
		t.graph, t.traces, t.count = g, map[*Variant]map[string]*trace{}, 0
	}
	t.terms, t.key = t.terms[:0], append(t.key[:0], byte(g.Now.Dialect))
	describe := func(terms []algebra.Term) bool {
		if len(t.terms)+len(terms) > maxTracedTerms {
			return false
		}
		for _, term := range terms {
			look := t.add(g.Find(term))
			t.key = append(binary.AppendUvarint(t.key, uint64(look.traits)), byte(look.first))
		}
		return true
	}
	traceable = describe(classes)
	for _, n := range nodes {
		t.key = binary.AppendUvarint(t.key, uint64(n.ID))
		traceable = traceable && describe(n.In)
	}
	if !traceable {
		return nil, false
	}
	return t.traces[v][string(t.key)], true
}

func (t *tracer) number(term algebra.Term) int { return slices.Index(t.terms, term) }

// note records that a node was made.
func (t *tracer) note(n algebra.Node, term algebra.Term) {
	if len(t.terms) >= maxTracedTerms {
		t.recording = nil
	}
	if t.recording == nil || n.Head == nil {
		return
	}
	operands := make([]int, len(n.In))
	for i, x := range n.In {
		operands[i] = t.number(x)
	}
	t.recording.steps = append(t.recording.steps, step{n.Head, operands, t.add(term)})
}

// keep ends the recording.
func (t *tracer) keep(v *Variant, results []algebra.Term, refusal Refusal) {
	recorded := t.recording
	if t.recording = nil; recorded == nil || refusal.Bug {
		return
	}
	recorded.refusal = refusal
	for _, term := range results {
		recorded.results = append(recorded.results, t.number(term))
	}
	if t.traces[v] == nil {
		t.traces[v] = map[string]*trace{}
	}
	t.traces[v][string(t.key)] = recorded
	t.count++
}

// replay makes the nodes of a trace again, and reports whether each came out as it did.
func (t *tracer) replay(earlier *trace) bool {
	matched := len(t.terms)
	for _, s := range earlier.steps {
		n := algebra.Node{Head: s.head, In: make([]algebra.Term, len(s.operands))}
		for i, number := range s.operands {
			n.In[i] = t.terms[number]
		}
		if t.add(t.graph.Place(n)) != s.look {
			t.terms = t.terms[:matched]
			return false
		}
	}
	return true
}

// recall gives the terms or the refusal of a match as [Evaluator.evaluate] would, and reports whether that was a replay.
func (e *Evaluator) recall(v *Variant, nodes []algebra.Node, classes []algebra.Term) (replayed bool) {
	if e.Oracle != nil {
		e.evaluate(v, nodes, classes)
		return false
	}
	t := &e.tracer
	e.Graph.Discard()
	earlier, traceable := t.start(e.Graph, v, nodes, classes)
	if earlier != nil && t.replay(earlier) {
		e.Steps += len(t.terms) + stepsPerNode*len(earlier.steps)
		e.variant, e.refusal, e.terms = v, earlier.refusal, e.terms[:0]
		for _, number := range earlier.results {
			e.terms = append(e.terms, t.terms[number])
		}
		return true
	}
	if traceable {
		t.recording = &trace{}
	}
	e.evaluate(v, nodes, classes)
	t.keep(v, e.terms, e.refusal)
	return false
}
