package checktest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/satin/satin/internal/verify/check"
)

func TestOnlyAListedDoubtPasses(t *testing.T) {
	listed := []Excuse{"too large"}
	assert.True(t, passes(check.Verdict{Kind: check.Same}, nil))
	assert.True(t, passes(check.Verdict{Kind: check.Unknown, Reason: "too large to run"}, listed))
	assert.False(t, passes(check.Verdict{Kind: check.Unknown, Reason: "too large to run"}, nil))
	assert.False(t, passes(check.Verdict{Kind: check.Unknown, Reason: "found no input"}, listed))
	assert.False(t, passes(check.Verdict{Kind: check.Unknown, Reason: "too large", Internal: true}, listed))
	assert.False(t, passes(check.Verdict{Kind: check.Different, Reason: "too large"}, listed))
}
