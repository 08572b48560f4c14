package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var repository = fstest.MapFS{"LICENSE": {Data: []byte("terms")}, "python/satin/__init__.py": {Data: []byte("pass")}}

func requireZip(t *testing.T, packed []byte, files map[string]string) *zip.Reader {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	for name, want := range files {
		got, err := fs.ReadFile(archive, name)
		require.NoError(t, err)
		require.Equal(t, want, string(got))
	}
	return archive
}

func TestZipHoldsTheProgramAndTheLicence(t *testing.T) {
	_, packed, err := platform{system: "windows"}.archive(repository, []byte("code"), "")
	require.NoError(t, err)
	requireZip(t, packed, map[string]string{"satin.exe": "code", "LICENSE": "terms"})
}

func TestWheelHoldsThePackageAndAnExecutable(t *testing.T) {
	name, packed, err := platform{"darwin", "arm64", "macosx_12_0_arm64"}.wheel(repository, []byte("code"), "v1.2.0")
	require.NoError(t, err)
	assert.Equal(t, "satin-1.2.0-py3-none-macosx_12_0_arm64.whl", name)
	archive := requireZip(t, packed, map[string]string{"satin/bin/satin": "code", "satin/__init__.py": "pass", "satin-1.2.0.dist-info/licenses/LICENSE": "terms"})
	binary, err := fs.Stat(archive, "satin/bin/satin")
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o755), binary.Mode())
	record, err := fs.ReadFile(archive, "satin-1.2.0.dist-info/RECORD")
	require.NoError(t, err)
	assert.Contains(t, string(record), "satin/py.typed,sha256=47DEQpj8HBSa-_TImW-5JCeuQeRkm5NMpJWZG3hSuFU,0\n")
}

func TestPythonVersion(t *testing.T) {
	for version, want := range map[string]string{
		"v1.2.3": "1.2.3", "v1.2-3-gabc-dirty": "1.2+3.gabc.dirty", "6850208": "0+6850208", "1e4f-dirty": "0+1e4f.dirty",
	} {
		assert.Equal(t, want, pythonVersion(version))
	}
}
