package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/rules"
)

func TestVersion1OpensWhole(t *testing.T) {
	set, err := rules.Load([]string{"testdata/version1.rules"}, nil)
	require.NoError(t, err)
	assert.Equal(t, []rules.Rule{
		{Name: "repeat_once", Set: "version1", Doc: "Repeating once changes nothing."},
		{Name: "repeat_twice", Set: "version1", Explore: true, Doc: "Two repeats are one."},
		{Name: "same_type", Set: "version1", Doc: "An op that keeps the type and the order of the elements does nothing."},
		{Name: "any_consumer", Set: "version1", Doc: "Any op may take the source of a cast that forgets sizes."},
		{Name: "two_results", Set: "version1", Explore: true, Doc: "One match may give two results."},
	}, set.Rules())
}
