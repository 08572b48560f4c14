package rulecheck

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/rules"
)

var (
	trials = flag.Int("trials", 80, "how often each built-in rule should fire")
	seed   = flag.Uint64("seed", 0, "pick other programs")
)

func builtin(t *testing.T) *rulelang.Program {
	set, err := rules.Load(nil, nil)
	require.NoError(t, err)
	return (*rulelang.Set)(set).Program()
}

func TestBuiltinRules(t *testing.T) {
	program := builtin(t)
	for _, rule := range program.Rules {
		t.Run(rule.Name, func(t *testing.T) {
			r, err := Rule(t.Context(), program, rule, Options{Trials: *trials, Seed: *seed})
			require.NoError(t, err)
			require.Equal(t, Passed, r.Status, "%s\n%s\n%s", r.Reason, r.Before, r.After)
			assert.Greater(t, r.Agreed, r.Fired*3/4, "the interpreter should judge most rewrites")
		})
	}
}
