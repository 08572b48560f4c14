package report

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATieHasNoCheapest(t *testing.T) {
	tie, win := []Cell{cost(2), cost(2)}, []Cell{cost(2), cost(1)}
	markCheapest(tie)
	markCheapest(win)
	assert.Equal(t, []bool{false, false, false, true}, []bool{tie[0].Best, tie[1].Best, win[0].Best, win[1].Best})
}
