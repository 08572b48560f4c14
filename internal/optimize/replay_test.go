package optimize_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/gen"
)

// An evaluator replays what it did on matches that looked alike. A new one cannot.
func TestReplayGivesWhatEvaluationDoes(t *testing.T) {
	t.Parallel()
	config, matches := configFor(t, nil), 0
	config.Jobs = 1
	config.OnMatch = func(m optimize.Match) {
		if matches++; matches%3 != 0 {
			return
		}
		fresh, replayed := config.Rules.Program().NewEvaluator(), slices.Clone(m.Equalities)
		fresh.Graph = m.Block.Graph
		equalities, refusal := fresh.Apply(m.Variant, m.Nodes, m.Classes)
		if (refusal == nil) != (m.Refusal == nil) || !slices.Equal(equalities, replayed) {
			t.Errorf("%s gives %v, but its replay gave %v", m.Variant.Rule.Name, equalities, replayed)
		}
	}
	for seed := range max(uint64(100/testenv.Slowdown), 20) {
		run(t, config, gen.Program(seed))
	}
	require.Greater(t, matches, 1000)
}
