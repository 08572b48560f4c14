package explain_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/explain"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/check/checktest"
	"github.com/satin/satin/internal/verify/gen"
)

// Random costs stand for an extractor that may choose anything.
func TestAnyChoiceKeepsTheMeaning(t *testing.T) {
	config, err := optimize.Options{Jobs: 1}.Config()
	require.NoError(t, err)
	programs, texts := 60/testenv.Slowdown, map[string]bool{}
	for seed := range uint64(programs) {
		file, err := mlir.Parse("in.mlir", gen.Program(seed))
		require.NoError(t, err)
		graph, err := explain.Saturate(t.Context(), file, config, "")
		require.NoError(t, err)
		random, problem := rand.New(rand.NewPCG(seed, 0)), graph.Problem
		problem.Nodes = slices.Clone(problem.Nodes)
		for range 3 {
			for i := range problem.Nodes {
				problem.Nodes[i].Cost = float64(int(1) << random.IntN(20))
			}
			solution, err := extract.Greedy(t.Context(), &problem, extract.Options{})
			require.NoError(t, err)
			output, err := graph.Raise(solution.Choice)
			require.NoError(t, err, file.Text)
			options := check.Options{Trials: 2, Args: check.Hint(file)}
			checktest.RequireSame(t, checktest.Untagged(t, file), checktest.Untagged(t, output), options, checktest.OnlyNaN)
			texts[output.Text] = true
		}
	}
	assert.Greater(t, len(texts), 2*programs)
}
