package rulecheck

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/rules"
)

var seeds = flag.Int("seeds", 5, "at how many seeds each wrong rule must be caught")

func TestRulesThatAreWrongInACorner(t *testing.T) {
	loaded, err := rules.Load([]string{"testdata/unsound.rules", "testdata/corners.rules"}, nil)
	require.NoError(t, err)
	set := (*rulelang.Set)(loaded)
	require.Len(t, set.Rules(), 30)
	for _, rule := range set.Rules() {
		t.Run(rule.Name, func(t *testing.T) {
			var fired []int
			for i := range uint64(max(*seeds/testenv.Slowdown, 1)) {
				r, err := Rule(t.Context(), set.Program(), rule, Options{Seed: *seed + i, SkipShrinking: true})
				require.NoError(t, err)
				if assert.Equal(t, Wrong, r.Status, "at seed %d: %s", *seed+i, r.Coverage) && rule.Name != "booleans" {
					assert.NotEmpty(t, r.After, "it should give a wrong program, not fail to give one: %s", r.Reason)
				}
				fired = append(fired, r.Fired)
			}
			t.Logf("caught after firing %v times", fired)
		})
	}
}

func TestCoverage(t *testing.T) {
	r, err := checkText(t.Context(), t, `rule r [explore]
		match t = transpose(_, _) s = slice(t, _, _, _) r = concat(xs, axis) s in xs
		=> concat([concat(xs, axis)], axis)`, 0)
	require.NoError(t, err)
	require.Equal(t, Passed, r.Status, r.Reason)
	c := r.Coverage
	assert.Equal(t, []int{1, 2, 3, 4, 5, 6}, c.Ranks)
	assert.Equal(t, []string{"bf16", "f16", "f32", "f64", "i1", "i16", "i32", "i64", "i8"}, c.ElementTypes)
	assert.Greater(t, c.LargestSize, 100)
	assert.Greater(t, c.LargestAmount, 16)
	assert.Greater(t, c.LargestStride, 4)
	assert.Greater(t, c.LongestList, 6)
	assert.Equal(t, r.Agreed, c.Static+c.Dynamic)
	assert.Positive(t, min(c.Static, c.Dynamic, c.Empty, c.Cyclic))
}

func TestCoverageCountsOnlyWhatPassedTheGuards(t *testing.T) {
	r, err := checkText(t.Context(), t, `rule r [explore]
		match r = transpose(x, perm) when rank(x) in [0, 2] and all(0 < n and n <= 3 for n in type(x))
		=> transpose(r, indexes(perm))`, 40)
	require.NoError(t, err)
	assert.Regexp(t, `^ranks 0 2, sizes to 3, 40 static; `, r.Coverage.String())
}

func TestMentionedNumbers(t *testing.T) {
	set := loadText(t, `def unused(n) = n > 50
		def inner(n) when n != 1000 => n < 4 * 5
		def outer(n) = inner(n) or inner(n + 1)
		rule r [explore] match r = transpose(x, _) when outer(rank(x)) and rank(x) < 99999999999 => r`)
	assert.Equal(t, []int{3, 4, 5, 6, 19, 20, 21, 999, 1000, 1001}, mentioned(set.Rules()[0]).numbers)
}
