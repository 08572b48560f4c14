package optimize

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
)

// Without its dead op the region captures nothing, and is a unit of its own.
func TestALossIsNotKeptWhenTheUnitsChange(t *testing.T) {
	file, err := mlir.Parse("in.mlir", `%x = "my.source"() : () -> tensor<4xf32>
"my.region"() ({
  %dead = math.exp %x : tensor<4xf32>
  "my.end"() : () -> ()
}) : () -> ()`)
	require.NoError(t, err)
	config, err := Options{}.Config()
	require.NoError(t, err)
	for _, isLoss := range []bool{false, true} {
		p, err := load(t.Context(), file, &config, nil)
		require.NoError(t, err)
		if isLoss {
			p.prices[0].Cost = -1
		}
		run, next, err := p.run(t.Context(), t.Context(), func(int) bool { return true })
		require.NoError(t, err)
		assert.Equal(t, isLoss, next == p)
		assert.Equal(t, isLoss, len(next.units) == len(p.units))
		assert.Equal(t, !isLoss, run.Units[0].Changed)
	}
}
