package explore

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/satin/satin/internal/research/greedy"
)

func TestAnOrderIsOneWordOfAShell(t *testing.T) {
	assert.Equal(t, "--order pad,simplify+slice --bottom-up", Group{Order: []string{"pad", "simplify+slice"}, Direction: greedy.BottomUp}.Flags())
	assert.Equal(t, `--order 'pad,it'\''s $a\,b.rules'`, Group{Order: []string{"pad", "it's $a,b.rules"}}.Flags())
}
