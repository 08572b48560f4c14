package cost_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
)

// Scripts and logs hold settings like these, so they must keep their meaning.
func TestVersion1OpensWhole(t *testing.T) {
	for spec, want := range map[string]cost.Weights{
		"late-pads":  cost.LatePads(),
		"early-pads": cost.EarlyPads(),
		"ops":        cost.Ops(),
		"ops, bytes=1,constants=0.5,ops=3,early-pads=4,late-pads=5e2,vague=0": {Bytes: 1, Constants: 0.5, Ops: 3, EarlyPads: 4, LatePads: 500},
	} {
		got, err := cost.Parse(spec)
		require.NoError(t, err)
		assert.Equal(t, want, got, spec)
	}
}
