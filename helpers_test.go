package satin_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/check/checktest"
	"github.com/satin/satin/rules"
)

var defaultRules = sync.OnceValues(func() (*rules.Set, error) { return rules.Load(nil, nil) })

func optimize(t testing.TB, text string, options satin.Options) (string, *satin.Report) {
	t.Helper()
	if options.Rules == nil {
		var err error
		options.Rules, err = defaultRules()
		require.NoError(t, err)
	}
	var out strings.Builder
	report, err := satin.Optimize(t.Context(), &out, "test.mlir", text, options)
	require.NoError(t, err, text)
	return out.String(), report
}

func withRules(t testing.TB, names ...string) satin.Options {
	t.Helper()
	set, err := rules.Load(names, nil)
	require.NoError(t, err)
	return satin.Options{Rules: set}
}

func parse(t testing.TB, text string) *mlir.File {
	t.Helper()
	file, err := mlir.Parse("test.mlir", text)
	require.NoError(t, err)
	return file
}

// requireSame fails unless the interpreter finds that two programs agree.
func requireSame(t testing.TB, before, after string, excuses ...checktest.Excuse) {
	t.Helper()
	checktest.RequireSame(t, parse(t, before), parse(t, after), check.Options{}, excuses...)
}
