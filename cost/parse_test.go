package cost_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/satin/satin/cost"
)

func TestParse(t *testing.T) {
	heavy, mixed := cost.LatePads(), cost.Ops()
	heavy.Ops, mixed.Bytes, mixed.LatePads = 64, 0.5, 2
	for spec, want := range map[string]cost.Weights{
		"late-pads": cost.LatePads(), "early-pads": cost.EarlyPads(), "ops": cost.Ops(),
		"ops=64": heavy, "ops, bytes=0.5,late-pads=2": mixed,
	} {
		got, err := cost.Parse(spec)
		assert.NoError(t, err)
		assert.Equal(t, want, got, spec)
	}
	for spec, want := range map[string]string{
		"":          `unknown cost model "": want one of early-pads, late-pads, ops`,
		"flops=1":   `unknown cost weight "flops"`,
		"ops=1,ops": "must come first",
		"ops=-1":    "want a number from 0 to 1e12",
		"ops=nan":   "want a number",
		"ops=inf":   "want a number",
		"ops=":      "want a number",
	} {
		_, err := cost.Parse(spec)
		assert.ErrorContains(t, err, want, spec)
	}
}
