package rulelang

import (
	"encoding/binary"

	"github.com/satin/satin/internal/algebra"
)

// A memo holds the outcomes of defs on plain numbers, in one graph. The layers
// of a network have the same shapes, so most such calls have been made before.
type memo struct {
	graph    *algebra.Graph
	outcomes map[string]outcome
	key      []byte
}

type outcome struct {
	value   value
	refusal Refusal
}

// A memo is emptied when it has this many outcomes, and keeps none that took this many steps or has this many items.
const (
	maxOutcomes     = 1 << 15
	maxOutcomeSteps = 1000
	maxOutcomeItems = 300
)

// remembered wraps the code of a def whose arguments are in their slots.
func remembered(in *instance, arity int, run code) code {
	return func(e *Evaluator) value {
		if e.stopped() {
			return value{}
		}
		if e.Oracle != nil {
			return run(e)
		}
		m := &e.memo
		if m.graph != e.Graph || len(m.outcomes) >= maxOutcomes {
			m.graph, m.outcomes = e.Graph, map[string]outcome{}
		}
		args := e.slots[in.first : in.first+arity]
		if weight(args, maxOutcomeItems) > maxOutcomeItems {
			return run(e)
		}
		m.key = value{List: args}.AppendKey(binary.AppendUvarint(m.key[:0], uint64(in.id)))
		// A refusal that may have to be explained is met anew, for its variables.
		// That is not counted, so that a limit stops both kinds of run at one place.
		if known, ok := m.outcomes[string(m.key)]; ok {
			steps := e.Steps
			if known.refusal.site != nil && !e.SkipExplanations {
				run(e)
			}
			e.refusal, e.Steps = known.refusal, steps+4
			return known.value
		}
		key, before := string(m.key), e.Steps
		v := run(e)
		if e.Steps-before < maxOutcomeSteps && e.Steps <= e.limit && !e.refusal.Bug && weight(v.List, maxOutcomeItems) <= maxOutcomeItems {
			m.outcomes[key] = outcome{v.Clone(), e.refusal}
		}
		return v
	}
}
