package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryCommandIsDocumented(t *testing.T) {
	text, err := os.ReadFile(repository + "/docs/commands.md")
	require.NoError(t, err)
	for _, command := range visibleCommands(newParser(t.Context()).Model.Node) {
		name := command.FullPath()
		assert.True(t, strings.Contains(string(text), name), "docs/commands.md lacks %s", name)
		for _, flag := range command.Flags {
			assert.True(t, regexp.MustCompile("--"+flag.Name+"[`= ]").Match(text), "docs/commands.md lacks %s --%s", name, flag.Name)
		}
		if command.Leaf() {
			assert.Contains(t, command.Detail, "  "+strings.TrimSuffix(name, " run"), "the help of %s has no example", name)
		}
	}
}

func TestExitCodes(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"bad", "bad.rules"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte("}\n"), 0o600))
	}
	for _, line := range []string{
		"opt @", "tune @ --measure {}", "explain @", "graph @", "explore @", "shapes @", "check @ @", "extract @",
		"rules check @.rules", "rules list --rules @.rules", "bench show @", "bench compare @ @", "bench engine @",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			fails := func(with string, code int, message string) {
				cmd := exec.CommandContext(t.Context(), "satin", strings.Fields(strings.ReplaceAll(line, "@", with))...)
				cmd.Dir = dir
				output, err := cmd.Output()
				exit, ok := errors.AsType[*exec.ExitError](err)
				require.True(t, ok, "%s: %v", with, err)
				assert.Equal(t, code, exit.ExitCode(), with)
				assert.Regexp(t, message, string(exit.Stderr))
				assert.Empty(t, string(output))
			}
			fails("missing", 1, `^satin: error: .*missing`)
			fails("bad", 1, `^bad(\.rules)?:1:1: error: `)
			fails("bad --bogus", 2, `^satin: error: unknown flag --bogus`)
		})
	}
}
