package rulecheck

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/rules"
)

var (
	trials = flag.Int("trials", 60, "how often each built-in rule should fire")
	seed   = flag.Uint64("seed", 0, "pick other programs")
)

func builtin(t *testing.T) *rulelang.Program {
	set, err := rules.Load(nil, nil)
	require.NoError(t, err)
	return (*rulelang.Set)(set).Program()
}

// excuses lists when the interpreter may fail to judge a rewrite, with the reason for each.
var excuses = map[string]string{
	`rounding alone changes`:                      "a long sum or product in bf16 or f16 has few digits left",
	`computes nothing but NaN`:                    "a generated body may divide 0 by 0, or subtract infinities",
	`first program is defined: .*: division by 0`: "a generated body may divide by a constant 0, a position or a difference",
}

func isExcused(doubt string) bool {
	for pattern := range excuses {
		if regexp.MustCompile(pattern).MatchString(doubt) {
			return true
		}
	}
	return false
}

func TestBuiltinRules(t *testing.T) {
	program := builtin(t)
	for i, rule := range program.Rules {
		if i%testenv.Slowdown != 0 {
			continue
		}
		t.Run(rule.Name, func(t *testing.T) {
			r, err := Rule(t.Context(), program, rule, Options{Trials: *trials, Seed: *seed})
			require.NoError(t, err)
			require.Equal(t, Passed, r.Status, "%s\n%s\n%s", r.Reason, r.Before, r.After)
			for _, doubt := range r.Doubts {
				assert.True(t, isExcused(doubt), "cannot tell: %s", doubt)
			}
			assert.Greater(t, r.Agreed, r.Fired*3/4, "the interpreter should judge most rewrites")
		})
	}
}

func loadText(t *testing.T, text string) *rulelang.Set {
	path := filepath.Join(t.TempDir(), "own.rules")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	loaded, err := rules.Load([]string{path}, nil)
	require.NoError(t, err)
	return (*rulelang.Set)(loaded)
}

// checkText checks the rule that ends a file.
func checkText(ctx context.Context, t *testing.T, text string, trials int) (*Report, error) {
	set := loadText(t, text)
	return Rule(ctx, set.Program(), set.Rules()[0], Options{Trials: trials})
}

func TestWrongRules(t *testing.T) {
	for name, c := range map[string]struct{ rule, reason, shows string }{
		"for two values":       {`match p = pad(x, a, b, _) r = pad(p, c, d, v) => pad(x, add(a, c), add(b, d), v)`, "result 0", "tensor.pad"},
		"for a cycle of three": {`match t = transpose(x, p) r = extract(t, at) => extract(x, pick(at, p))`, "out of bounds|result 0", "tensor.extract"},
		"for symbolic sizes":   {`match r = reshape(x, _) when type(x) == type(r) => x`, "result 0", "?"},
		"for no elements":      {`match r = reshape(x, _) when known(0 in shape(x)) => x`, "the result is a", "0x"},
		"in TOSA": {`match t = transpose(x, p) r = tosa_reduce(f, t, a) when shape(x) == shape(t) and rank(x) == 2
			=> tosa_reduce(f, x, a)`, "result 0", "tosa.reduce"},
		"in one alternative":   {`match f = fill(v, _) r = reshape(f, _) or pad(f, _, _, _) => fill(v, shape(r))`, "result 0", "tensor.pad"},
		"in its second result": {`match a = transpose(x, p) b = transpose(x, q) when shape(a) == shape(b) => a = a, b = a`, "result", "transpose"},
		"in a subscript":       {`match r = transpose(x, p) when p[1] == 9 => x`, "the subscript is outside a list", "func.func"},
	} {
		t.Run(name, func(t *testing.T) {
			r, err := checkText(t.Context(), t, "rule wrong [explore] "+c.rule, 0)
			require.NoError(t, err)
			require.Equal(t, Wrong, r.Status, r.Reason)
			assert.Regexp(t, c.reason, r.Reason)
			assert.Contains(t, r.Before, c.shows)
			assert.LessOrEqual(t, strings.Count(r.Before, "\n"), 15, "it should be shrunk:\n%s", r.Before)
			if r.After != "" { // satin check can be given the two as they are
				before, err := mlir.Parse("before", r.Before)
				require.NoError(t, err)
				after, err := mlir.Parse("after", r.After)
				require.NoError(t, err)
				assert.Equal(t, check.Different, check.Programs(t.Context(), before, after, check.Options{}).Kind)
			}
		})
	}
}

func TestStatuses(t *testing.T) {
	const flip = `op flip(x: Tensor, axes: [Int]) = "my.flip" shape shape(x) `
	for name, c := range map[string]struct {
		text   string
		status Status
		reason string
	}{
		"uses its own result": {`rule r [explore] match r = pad(_, _, _, _) => transpose(r, indexes(shape(r)))`, Passed, ""},
		"two consumers": {`rule r [explore] match a = pad(x, l, h, v) b = pad(x, l, h2, v) when all(m <= n for m, n in zip(h2, h))
			=> b = slice(a, repeated(0, rank(a)), shape(b), repeated(1, rank(a)))`, Passed, ""},
		"an idle alternative": {`rule r [simplify] match r = reshape(x, _) or tosa_reduce(_, x, _) when rank(x) == 0 => reshape(x, shape(r))`,
			NeverFired, "not with the ops tosa_reduce"},
		"a cyclic pattern":      {`rule r [simplify] match r = transpose(r, _) => r`, NeverFired, "no program was found"},
		"around an unknown op":  {flip + `rule r [simplify] match f = flip(_, _) r = pad(f, l, h, _) when zero(l + h) => f`, Passed, ""},
		"through an unknown op": {flip + `rule r [simplify] match f = flip(x, a) r = flip(f, a) => x`, Undecided, "my.flip"},
		"an unknown op's type":  {flip + `rule r [simplify] match r = flip(x, _) => concat([x, x], 0)`, Wrong, "the result is a"},
	} {
		t.Run(name, func(t *testing.T) {
			r, err := checkText(t.Context(), t, c.text, 20)
			require.NoError(t, err)
			assert.Equal(t, c.status, r.Status, "%s\n%s\n%s", r.Reason, r.Before, r.After)
			assert.Contains(t, r.Reason, c.reason)
		})
	}
}

func TestInexactRules(t *testing.T) {
	// In another order, a long product of f16 may overflow before it meets a zero.
	const sum = ` match c = concat(xs, axis) r = tosa_reduce(f, c, axis) when len(xs) == 2 and known(shape(c)[axis] <= 3)
		=> tosa_reduce(f, concat([xs[1], xs[%d]], axis), axis)`
	for text, want := range map[string]Status{
		"[explore, inexact]" + fmt.Sprintf(sum, 0): Passed,
		"[explore]" + fmt.Sprintf(sum, 0):          Wrong,
		"[explore, inexact]" + fmt.Sprintf(sum, 1): Wrong,
	} {
		set := loadText(t, "rule reorder "+text)
		all := set.Program().Rules
		r, err := Rule(t.Context(), set.Program(), all[len(all)-1], Options{Trials: *trials, Seed: *seed, SkipShrinking: true})
		require.NoError(t, err)
		assert.Equal(t, want, r.Status, "%s\n%s\n%s", text, r.Reason, r.Before)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := checkText(ctx, t, `rule r [simplify] match r = transpose(x, _) => r`, 0)
	assert.ErrorIs(t, err, context.Canceled)
}
