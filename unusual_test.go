package satin_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check/checktest"
	"github.com/satin/satin/internal/verify/mlirrun"
)

var expectation = regexp.MustCompile(`(?m)^// expect(-not)?: (.*?)\r?\n`)

// Each part of a file in testdata/unusual says what text its output has, or has not.
func TestUnusualPrograms(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/unusual/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var outputs []string
			for i, chunk := range mlir.Split(testenv.Read(t, path)) {
				t.Run(fmt.Sprint(i), func(t *testing.T) { outputs = append(outputs, meetDemands(t, chunk.Text)) })
			}
			if filepath.Base(path) != "unverified.mlir" {
				_, err := mlirrun.Opt(t, strings.Join(outputs, mlir.SplitMarker+"\n"), "--split-input-file", "--allow-unregistered-dialect")
				require.NoError(t, err)
			}
		})
	}
}

// excuse matches a comment that lets the checker give up on a program.
var excuse = regexp.MustCompile(`// cannot tell: (.*)`)

func meetDemands(t *testing.T, text string) string {
	input, demands := expectation.ReplaceAllString(text, ""), expectation.FindAllStringSubmatch(text, -1)
	require.NotEmpty(t, demands)
	output, _ := optimize(t, input, satin.Options{})
	for _, d := range demands {
		assert.Equal(t, d[1] == "", strings.Contains(output, d[2]), "%s%s", d[0], output)
	}
	var excuses []checktest.Excuse
	for _, match := range excuse.FindAllStringSubmatch(input, -1) {
		excuses = append(excuses, checktest.Excuse(match[1]))
	}
	requireSame(t, input, output, excuses...)
	untouched, _ := optimize(t, input, withRules(t, "none"))
	assert.Equal(t, input, untouched)
	return output
}

func TestWaysToSaveAFile(t *testing.T) {
	t.Parallel()
	clean := testenv.Read(t, "testdata/wins/core-pad-expand.mlir")
	clean = regexp.MustCompile(`//.*\n`).ReplaceAllString(clean, "")
	want, _ := optimize(t, clean, satin.Options{})
	require.NotEqual(t, clean, want)
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":              "\uFEFF" + clean,
		"tabs":             strings.ReplaceAll(clean, " ", "\t"),
		"no final newline": strings.TrimSpace(clean),
		"comments":         strings.ReplaceAll(clean, "\n", " //größe→大\n"),
		"a word a line":    strings.ReplaceAll(clean, " ", "\n"),
		"one line":         strings.ReplaceAll(clean, "\n", " "),
	} {
		got, _ := optimize(t, text, satin.Options{})
		assert.Equal(t, strings.Fields(want), strings.Fields(strings.ReplaceAll(got, "//größe→大", "")), name)
	}
}
