package explain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRepeatedFindingsAreMerged(t *testing.T) {
	a, b := Finding{Rule: "a", Outcome: Refused, Reason: "odd"}, Finding{Rule: "a", Outcome: Refused, Reason: "even"}
	var out strings.Builder
	require.NoError(t, (&Inquiry{File: "in", Stop: "saturated", Findings: []Finding{a, b, a}}).Print(&out))
	assert.Equal(t, "in: a: refused: odd (2 matches)\nin: a: refused: even\n", out.String())
}
