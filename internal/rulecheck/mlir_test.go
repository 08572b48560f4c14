package rulecheck

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

// The checker trusts our own verifier, for the programs that it makes and for what rules make of them.
func TestMLIRAcceptsBothSides(t *testing.T) {
	opt := exec.CommandContext(t.Context(), testenv.Tool(t, "mlir-opt-22"), "--split-input-file")
	program := builtin(t)
	var texts []string
	for _, rule := range program.Rules {
		_, err := Rule(t.Context(), program, rule, Options{Trials: *trials / 10, Seed: *seed + 1, OnRewrite: func(before, after string) {
			texts = append(texts, before, after)
		}})
		require.NoError(t, err)
	}
	var complaints strings.Builder
	opt.Stdin, opt.Stderr = strings.NewReader(strings.Join(texts, "// -----\n")), &complaints
	require.NoError(t, opt.Run(), "%s", &complaints)
	t.Logf("%d programs", len(texts))
}
