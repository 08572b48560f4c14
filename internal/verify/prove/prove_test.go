package prove

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/rules"
)

func load(t *testing.T, names ...string) *rulelang.Set {
	set, err := rules.Load(names, nil)
	require.NoError(t, err)
	return (*rulelang.Set)(set)
}

func proof(t *testing.T, set *rulelang.Set, rule *rulelang.Rule, options Options) *Report {
	solver, err := StartSolver(t.Context(), 20*time.Second)
	if errors.Is(err, ErrNoSolver) {
		testenv.Tool(t, "z3")
	}
	require.NoError(t, err)
	defer solver.Close()
	if options.Paths == 0 {
		options.Paths = 1_000_000
	}
	report, err := Rule(t.Context(), solver, set.Program(), rule, options)
	require.NoError(t, err)
	return report
}

func proveText(t *testing.T, text string, options Options) *Report {
	path := filepath.Join(t.TempDir(), "test.rules")
	require.NoError(t, os.WriteFile(path, []byte("rule r [explore] "+text), 0o644))
	set := load(t, path)
	return proof(t, set, set.Rules()[0], options)
}

// The list is what docs/rules.md shows.
func TestASampleOfTheProofsHolds(t *testing.T) {
	listed, err := os.ReadFile("../../../rules/testdata/proofs.txt")
	require.NoError(t, err)
	set := load(t, "merge_pads", "sink_pad_transpose", "merge_slices", "merge_reshapes", "merge_transposes", "absorb_fill",
		"spell_out_pack", "sink_broadcast_concat", "sink_transpose_gather", "flip_matmul", "insert_into_fill", "sink_transpose_softmax")
	for i, rule := range set.Rules() {
		if i%testenv.Slowdown != 0 {
			continue
		}
		t.Run(rule.Name, func(t *testing.T) {
			t.Parallel()
			r := proof(t, set, rule, Options{Rank: 3})
			require.Equal(t, Proved, r.Status, r.Reason)
			assert.Regexp(t, `(?m)^`+rule.Name+` +proved +`+r.Reason+`$`, string(listed))
		})
	}
}

func TestEveryPermutationIsTried(t *testing.T) {
	r := proveText(t, `match t = transpose(x, p) r = extract(t, at) => extract(x, pick(at, inverse(p)))`, Options{Rank: 4})
	assert.Equal(t, Proved, r.Status, r.Reason)
	assert.Equal(t, 1+1+2+6+24, r.Cases)
}

func TestWrongRulesAreRefuted(t *testing.T) {
	for name, rule := range map[string]string{
		"two values":       `match p = pad(x, a, b, _) r = pad(p, c, d, v) => pad(x, add(a, c), add(b, d), v)`,
		"a cycle of three": `match t = transpose(x, p) r = extract(t, at) => extract(x, pick(at, p))`,
		"a stride":         `match s = slice(x, a, _, m) r = slice(s, b, sizes, n) => slice(x, add(a, b), sizes, mul(m, n))`,
		"an order":         `match r = concat(xs, axis) when len(xs) == 2 => concat([xs[1], xs[0]], axis)`,
		"a map":            `match t = transpose(x, p) r = generic(f, i, xs, m, k) t in xs => absorb(f, i, xs, m, k, t, x, p)`,
		"a unit axis":      `match r = transpose(x, p) when rank(x) == 3 and known(shape(x)[0] == 1) => reshape(x, shape(r))`,
		"a known size":     `match r = reverse(x, _) when rank(x) == 1 => x if known(shape(x)[0] != 0) else r`,
		"two questions": `match r = reverse(x, _) when rank(x) == 1
			=> x if known(shape(x)[0] != 2) and not known(shape(x)[0] == 2) else r`,
		"a million": `match r = slice(x, offsets, sizes, strides) when rank(x) == 1
			=> slice(x, [offsets[0] - 1 if offsets[0] > 1000000 else offsets[0]], sizes, strides)`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := proveText(t, rule, Options{Rank: 3})
			require.Equal(t, Refuted, r.Status, r.Reason)
			assert.LessOrEqual(t, strings.Count(r.Before, "\n"), 20, r.Before)
			before, err := mlir.Parse("before", r.Before)
			require.NoError(t, err)
			after, err := mlir.Parse("after", r.After)
			require.NoError(t, err)
			assert.Equal(t, check.Different, check.Programs(t.Context(), before, after, check.Options{Trials: 2}).Kind)
		})
	}
}

func TestWhatIsNotShownIsUnknown(t *testing.T) {
	const pads = `match p = pad(x, a, b, v) r = pad(p, c, d, v) `
	for reason, c := range map[string]struct {
		rule  string
		paths int
	}{
		"passes its guards":   {pads + `when rank(x) == 1 and a[0] > c[0] and c[0] > b[0] and b[0] > a[0] => x`, 0},
		"more than 2 paths":   {pads + `=> pad(x, add(a, c), add(b, d), v)`, 2},
		"must be known":       {pads + `when rank(x) == 1 and len(range(a[0])) > 5 => x`, 0},
		"rests on more":       {`match r = slice(x, at, sizes, s) when rank(x) == 1 => slice(x, at, sizes, [1] if known(s[0] == -1) else s)`, 0},
		"no meaning for cast": {`match r = cast(x, _) => x`, 0},
		"what a body":         {`match r = generic(f, _, xs, m, _) when computes(f, x0 * 1) and m == [indexes(shape(r))] => xs[0]`, 0},
	} {
		r := proveText(t, c.rule, Options{Rank: 2, Paths: c.paths})
		assert.Equal(t, Unknown, r.Status, reason)
		assert.Contains(t, r.Reason, reason)
	}
}

// These are wrong only in a corner, which may lie past the bounds. The generated programs then find it.
func TestNoRuleThatIsWrongInACornerIsProved(t *testing.T) {
	set := load(t, "../rulecheck/testdata/unsound.rules", "../rulecheck/testdata/corners.rules")
	for i, rule := range set.Rules() {
		if i%testenv.Slowdown != 0 {
			continue
		}
		t.Run(rule.Name, func(t *testing.T) {
			t.Parallel()
			assert.Equal(t, Refuted, proof(t, set, rule, Options{Rank: 2, Paths: 5000, Tests: 300}).Status)
		})
	}
}
