package optimize_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/gen"
	"github.com/satin/satin/rules"
)

// spell writes out the nodes that a match drafted, as a draft's term is only its position.
func spell(g *algebra.Graph, equalities []rulelang.Equality) []string {
	var term func(t algebra.Term) string
	term = func(t algebra.Term) string {
		if t >= 0 {
			return fmt.Sprint(g.Find(t))
		}
		return fmt.Sprint("head", g.Draft(t).ID, lists.Map(g.Draft(t).In, term))
	}
	return lists.Map(equalities, func(e rulelang.Equality) string { return term(e.Class) + " = " + term(e.Term) })
}

// These rules are never replayed, and each evaluation of them makes heads of its own.
var makeNewHeads = []string{"fold_constants", "fold_cast_results"}

// An evaluator replays what it did on matches that looked alike. A new one cannot.
func TestReplayGivesWhatEvaluationDoes(t *testing.T) {
	t.Parallel()
	config, matches := configFor(t, nil), 0
	config.Jobs = 1
	config.OnMatch = func(m optimize.Match) {
		if matches++; matches%3 != 0 {
			return
		}
		g := m.Block.Graph
		fresh, replayed, drafts := config.Rules.Program().NewEvaluator(), slices.Clone(m.Equalities), spell(g, m.Equalities)
		fresh.Graph = g
		equalities, refusal := fresh.Apply(m.Variant, m.Nodes, m.Classes)
		if (refusal == nil) != (m.Refusal == nil) || !slices.Equal(equalities, replayed) {
			t.Errorf("%s gives %v, but its replay gave %v", m.Variant.Rule.Name, equalities, replayed)
		}
		if !slices.Contains(makeNewHeads, m.Variant.Rule.Name) && !slices.Equal(spell(g, equalities), drafts) {
			t.Errorf("%s drafts %v, but its replay drafted %v", m.Variant.Rule.Name, spell(g, equalities), drafts)
		}
	}
	for seed := range max(uint64(100/testenv.Slowdown), 20) {
		run(t, config, gen.Program(seed))
	}
	require.Greater(t, matches, 1000)
}

// The two divisors look alike to a rule, but not to the op that it makes.
func TestReplayAsksADeclaredOpAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "acme.rules")
	require.NoError(t, os.WriteFile(path, []byte(`
op quotient(x: Tensor, d: Tensor) = "acme.div"
  shape shape(x)
  cost 100000
op fast(x: Tensor, d: Tensor) = "acme.div_by_positive"
  requires value(d) > 0
  shape shape(x)
  cost 1
rule use_fast [simplify]
  match r = quotient(x, d)
  => fast(x, d)
`), 0o644))
	set, err := rules.Load([]string{path}, nil)
	require.NoError(t, err)
	for _, divisors := range [][2]string{{"positive", "negative"}, {"negative", "positive"}} {
		output := run(t, optimize.Defaults((*rulelang.Set)(set)), fmt.Sprintf(`
func.func @f(%%x: tensor<8xi32>) -> (tensor<8xi32>, tensor<8xi32>) {
  %%positive = arith.constant dense<3> : tensor<8xi32>
  %%negative = arith.constant dense<-3> : tensor<8xi32>
  %%a = "acme.div"(%%x, %%%s) : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
  %%b = "acme.div"(%%x, %%%s) : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
  return %%a, %%b : tensor<8xi32>, tensor<8xi32>
}`, divisors[0], divisors[1])).Output.Text
		require.Contains(t, output, `"acme.div_by_positive"(%x, %positive)`)
		require.Contains(t, output, `"acme.div"(%x, %negative)`)
	}
}
