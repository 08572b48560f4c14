package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/eqsat"
)

// The counts are those that egg and egglog give.
func TestTheories(t *testing.T) {
	for file, want := range map[string]struct {
		counts
		equal string
	}{
		"arithmetic4.term":    {counts{66, 368}, "(Add (Mul v0 (Add 33 (Mul 11 v1))) (Add (Mul 22 v1) 66))"},
		"lambda-church3.term": {counts{39, 295}, "8"},
	} {
		g, root, err := saturate(t.Context(), "../"+file)
		require.NoError(t, err)
		classes, nodes := g.Size()
		assert.Equal(t, want.counts, counts{classes, nodes}, file)
		term, err := eqsat.Parse(want.equal)
		require.NoError(t, err)
		id, ok := g.Lookup(term)
		assert.True(t, ok && g.Find(id) == g.Find(root), "%s does not reach %s", file, term)
	}
}

func TestUnknownTheory(t *testing.T) {
	_, _, err := saturate(t.Context(), "rings2.term")
	assert.EqualError(t, err, `rings2.term: got the theory "rings", want arithmetic or lambda`)
}
