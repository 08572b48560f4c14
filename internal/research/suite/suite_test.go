package suite

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the files in bench/suite")

func TestFilesAreCurrent(t *testing.T) {
	for _, f := range Families {
		path := filepath.Join("../../../bench/suite", f.Name+".mlir")
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(f.Member(1)), 0o666))
		}
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, f.Member(1), string(text), "run go test ./internal/research/suite -update")
	}
}

func TestMLIRAcceptsEveryFamily(t *testing.T) {
	var text strings.Builder
	for _, f := range Families {
		text.WriteString(f.Member(3))
	}
	cmd := exec.Command(testenv.Tool(t, "mlir-opt-22"), "-o", os.DevNull)
	cmd.Stdin = strings.NewReader(text.String())
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
}
