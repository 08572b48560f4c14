package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestRunLines does with a file what lit does.
func TestRunLines(t *testing.T) {
	const path = "testdata/lit.mlir"
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	lines := regexp.MustCompile(`RUN: (.*)`).FindAllStringSubmatch(string(text), -1)
	require.NotEmpty(t, lines)
	for _, line := range lines {
		output, err := shell(t, ".", strings.ReplaceAll(line[1], "%s", path))
		require.NoError(t, err, "%s\n%s", line[0], output)
	}
}
