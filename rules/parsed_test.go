package rules

import (
	"bytes"
	"encoding/gob"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/rulelang"
)

var update = flag.Bool("update", false, "rewrite generated files")

func parseFiles(t *testing.T) (files []*rulelang.File) {
	t.Helper()
	names, err := filepath.Glob("*.rules")
	require.NoError(t, err)
	for _, name := range names {
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		file, err := rulelang.Parse(name, strings.ReplaceAll(string(text), "\r\n", "\n"))
		require.NoError(t, err)
		files = append(files, file)
	}
	return files
}

func TestParsedRulesAreCurrent(t *testing.T) {
	files := parseFiles(t)
	_, err := rulelang.Select(files, nil, nil, nil)
	require.NoError(t, err)
	if *update {
		var encoded bytes.Buffer
		require.NoError(t, gob.NewEncoder(&encoded).Encode(files))
		require.NoError(t, os.WriteFile("parsed.gob", encoded.Bytes(), 0o644))
		return
	}
	require.True(t, reflect.DeepEqual(files, builtin()), "a .rules file has changed: run go generate ./rules")
}
