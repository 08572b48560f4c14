package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// A script cannot hold a gzipped file.
func TestExtractReadsGzip(t *testing.T) {
	want := []byte(`{"nodes": {}}`)
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(want)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	cmd := extractCmd{File: filepath.Join(t.TempDir(), "graph.json.gz")}
	require.NoError(t, os.WriteFile(cmd.File, packed.Bytes(), 0o600))

	_, got, err := cmd.read()
	require.NoError(t, err)
	require.Equal(t, want, got)
}
