package rulelang_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
)

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// builtin is the prelude, and a set with a rule of each tag.
var builtin = sync.OnceValues(func() ([]*rulelang.File, error) {
	text, readErr := os.ReadFile("../../rules/prelude.rules")
	prelude, preludeErr := rulelang.Parse("prelude.rules", string(text))
	small, err := rulelang.Parse("small.rules", `
		rule shrink [simplify] match r = reshape(x, sizes) when shape(x) == sizes => x
		rule grow [explore] match r = concat(xs, axis) => concat([r], axis)`)
	return []*rulelang.File{prelude, small}, errors.Join(readErr, preludeErr, err)
})

// load compiles a user's file, and selects its rules.
func load(t testing.TB, text string) (*rulelang.Set, error) {
	t.Helper()
	shared, err := builtin()
	require.NoError(t, err)
	file, err := rulelang.Parse("my.rules", text)
	if err != nil {
		return nil, err
	}
	return rulelang.Select(shared, []*rulelang.File{file}, []string{"my.rules"}, nil)
}

// FuzzRules holds that a rule file is either refused with a position, or runs.
func FuzzRules(f *testing.F) {
	for _, pattern := range []string{"../../rules/*.rules", "testdata/*.rules"} {
		paths, err := filepath.Glob(pattern)
		require.NoError(f, err)
		for _, path := range paths {
			for i, paragraph := range strings.Split(read(f, path), "\n\n") {
				if i < 8 {
					f.Add(paragraph)
				}
			}
		}
	}
	program := read(f, "testdata/layouts.mlir")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := load(t, text)
		if err == nil {
			file, parseErr := mlir.Parse("layouts.mlir", program)
			require.NoError(t, parseErr)
			config := optimize.Defaults(set)
			config.MaxNodes = 200
			_, err = optimize.File(t.Context(), file, config)
		}
		if err != nil {
			require.Regexp(t, `^(my|prelude)\.rules:\d+:\d+: error: `, err.Error())
		}
	})
}
