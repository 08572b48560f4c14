package disguise_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/check/checktest"
	"github.com/satin/satin/internal/verify/disguise"
	"github.com/satin/satin/internal/verify/mlirrun"
	"github.com/satin/satin/rules"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first chain")
	count     = flag.Uint64("chains", 100/testenv.Slowdown, "how many chains to try")
)

// requireSame needs few trials: on distinct elements, copies that agree once always do.
func requireSame(t *testing.T, a, b string) {
	t.Helper()
	before, err := mlir.Parse("before", a)
	require.NoError(t, err, a)
	after, err := mlir.Parse("after", b)
	require.NoError(t, err, b)
	checktest.RequireSame(t, before, after, check.Options{Trials: 3})
}

func TestChainsAmountToPlain(t *testing.T) {
	t.Parallel()
	var texts []string
	for seed := *firstSeed; seed < *firstSeed+*count; seed++ {
		chain := disguise.New(seed)
		require.Equal(t, chain, disguise.New(seed))
		t.Run(fmt.Sprint(seed), func(t *testing.T) { requireSame(t, chain.Plain, chain.Disguised) })
		texts = append(texts, chain.Disguised)
	}
	_, err := mlirrun.Opt(t, strings.Join(texts, mlir.SplitMarker+"\n"), "--split-input-file")
	assert.NoError(t, err)
}

// TestSeenThrough checks Satin's output for each chain. With -v, it reports how often that costs no more than
// the plain program. A chain that starts so cheap is not counted.
func TestSeenThrough(t *testing.T) {
	t.Parallel()
	set, err := rules.Load(nil, nil)
	require.NoError(t, err)
	optimize := func(t *testing.T, text string) (string, *satin.Report) {
		var out strings.Builder
		report, err := satin.Optimize(t.Context(), &out, "chain.mlir", text, satin.Options{Rules: set, Jobs: 1})
		require.NoError(t, err, text)
		return out.String(), report
	}
	var outputs []string
	var missed []uint64
	seen, tried := map[string]int{}, map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*count; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			chain := disguise.New(seed)
			output, got := optimize(t, chain.Disguised)
			outputs = append(outputs, output)
			requireSame(t, chain.Plain, output)
			require.LessOrEqual(t, got.After.Cost, got.Before.Cost)
			_, plain := optimize(t, chain.Plain)
			if got.Before.Cost <= plain.Before.Cost {
				return
			}
			if got.After.Cost > plain.Before.Cost {
				missed = append(missed, seed)
			}
			for _, feature := range append(chain.Features, "(all)") {
				if tried[feature]++; got.After.Cost <= plain.Before.Cost {
					seen[feature]++
				}
			}
		})
	}
	for _, feature := range slices.Sorted(maps.Keys(tried)) {
		t.Logf("%-38s %4d of %4d  %3d%%", feature, seen[feature], tried[feature], 100*seen[feature]/tried[feature])
	}
	t.Logf("first missed: %v", missed[:min(len(missed), 30)])
	assert.GreaterOrEqual(t, 10*seen["(all)"], 9*tried["(all)"], "nine of ten chains are seen through")
	_, err = mlirrun.Opt(t, strings.Join(outputs, mlir.SplitMarker+"\n"), "--split-input-file")
	assert.NoError(t, err)
}
