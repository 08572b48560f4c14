package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/satin/satin"

// In another module, the programs can reach nothing under internal/.
func TestFromAnotherModule(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(".")))
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join("..", name))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	pads, err := os.ReadFile("pads.mlir")
	require.NoError(t, err)
	run := func(name string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir, cmd.Env, cmd.Stdin = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off"), strings.NewReader(string(pads))
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return string(output)
	}
	root, err := filepath.Abs("..")
	require.NoError(t, err)
	run("go", "mod", "edit", "-module=user", "-require="+module+"@v0.0.0", "-replace="+module+"="+root)
	run("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", "bin/", "./optimize", "./costmodel", "./regexp", "./arithmetic")

	output := run(filepath.Join(dir, "bin", "optimize"))
	assert.Contains(t, output, "tensor.pad %x low[3] high[1]")
	assert.Contains(t, output, "saturated: 48 bytes moved, down from 96\n")
	assert.Equal(t, "cost.Weights: 16 bytes stored, 0 moved\nmain.smallFlash: 4 bytes stored, 20 moved\n", run(filepath.Join(dir, "bin", "costmodel")))
	assert.Equal(t, "a*b*\n", run(filepath.Join(dir, "bin", "regexp")))
	assert.Equal(t, `  (/ (* 2 (+ x 0)) (+ 1 1))
= (/ (* (+ x 0) 2) (+ 1 1))  by commute
= (/ (* x 2) (+ 1 1))  by add-zero
= (/ (* x 2) 2)  by folding
= x  by cancel
`, run(filepath.Join(dir, "bin", "arithmetic")))
}
