package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestZipHoldsTheProgramAndTheLicence(t *testing.T) {
	packed, err := packZip(contents("satin.exe", []byte("code"), []byte("terms")))
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	for name, want := range map[string]string{"satin.exe": "code", "LICENSE": "terms"} {
		got, err := fs.ReadFile(archive, name)
		require.NoError(t, err)
		require.Equal(t, want, string(got))
	}
}
