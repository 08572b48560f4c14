package explain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLongLabelsAreCutBetweenCharacters(t *testing.T) {
	assert.Equal(t, strings.Repeat(`é\"`, 100), dotText(strings.Repeat(`é"`, 100)))
	assert.Equal(t, strings.Repeat(`é\"`, 100)+"...", dotText(strings.Repeat(`é"`, 10_000)))
}
