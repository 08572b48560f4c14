package extract

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/extract/internal/mip"

	"github.com/satin/satin/internal/testenv"
)

// eachSolver runs a test with one solver at a time on the PATH.
func eachSolver(t *testing.T, test func(t *testing.T)) {
	for _, name := range []string{"highs", "cbc"} {
		t.Run(name, func(t *testing.T) {
			path, dir := testenv.Tool(t, name), t.TempDir()
			require.NoError(t, os.Symlink(path, filepath.Join(dir, filepath.Base(path))))
			t.Setenv("PATH", dir)
			test(t)
		})
	}
}

func TestILPFindsTheOptimum(t *testing.T) {
	eachSolver(t, func(t *testing.T) {
		improved := 0
		for seed := range uint64(24) {
			p := tangle(seed, 9)
			want := bruteForce(p)
			if seed%4 == 0 {
				p, _ = newNetwork(seed, 80, 2, seed%8 == 0)
				want = solve(t, Search, p, Options{}).Cost
			}
			// From the greedy choice, so that the solver has something to find.
			got := solve(t, func(ctx context.Context, p *Problem, _ Options) (*Solution, error) {
				s, err := newSearcher(ctx, p, Options{})
				require.NoError(t, err)
				if before, _ := s.result(0); before.Cost > want {
					improved++
				}
				solver, err := mip.Find()
				require.NoError(t, err)
				return s.askSolver(ctx, solver)
			}, p, Options{})
			require.True(t, got.Optimal)
			require.InEpsilon(t, want, got.Cost, 1e-9)
		}
		require.Greater(t, improved, 3)
	})
}

func TestILPStopsAtTheDeadline(t *testing.T) {
	eachSolver(t, func(t *testing.T) {
		p := tangle(1, 1500)
		ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
		defer cancel()
		s, err := ILP(ctx, p, Options{})
		require.NoError(t, err)
		require.False(t, s.Optimal)
		require.Less(t, s.Bound, s.Cost)
	})
}

func TestILPWithoutASolver(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := ILP(context.Background(), tangle(1, 5), Options{})
	require.ErrorContains(t, err, "conda install -c conda-forge highs")
}
