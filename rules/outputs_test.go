package rules

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCases(t *testing.T) {
	program := compile(t, builtin())
	for _, path := range casePaths(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var goldens []string
			for _, e := range expectations(t, path) {
				golden, problem := e.run(t, program)
				assert.Empty(t, problem, "%s on\n%s", e.rule, strings.TrimSpace(e.file.Text))
				goldens = append(goldens, golden)
			}
			path, got := strings.TrimSuffix(path, ".mlir")+".golden", strings.Join(goldens, "\n")
			if *update && !t.Failed() {
				require.NoError(t, os.WriteFile(path, []byte(got), 0o644))
			}
			assert.Equal(t, readText(t, path), got, "if the change is meant, run go test ./rules -update")
		})
	}
}
