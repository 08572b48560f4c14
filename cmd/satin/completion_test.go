package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

// Each driver loads the script, and prints what it offers for the line in $LINE.
var completionDrivers = map[string]string{
	"bash": `source <(satin completion bash); COMP_WORDS=($LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _satin; echo "${COMPREPLY[@]}"`,
	"zsh":  `compdef() { :; }; compadd() { echo ${(P)2}; }; source <(satin completion zsh); words=(${=LINE}); CURRENT=$#words; _satin`,
	"fish": `satin completion fish | source; complete -C $LINE`,
}

func TestCompletionInShells(t *testing.T) {
	for name, driver := range completionDrivers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			// Without this folder, fish indexes the manual pages in the background.
			require.NoError(t, os.MkdirAll(filepath.Join(home, ".local/share/fish/generated_completions"), 0o700))
			for line, want := range map[string]string{"satin sha": "shapes", "satin opt --spl": "--split-input-file", "satin opt --extract gr": "greedy"} {
				cmd := exec.CommandContext(t.Context(), testenv.Tool(t, name), "-c", driver)
				cmd.Env = append(os.Environ(), "HOME="+home, "LINE="+line)
				output, err := cmd.Output()
				require.NoError(t, err)
				assert.Equal(t, want, strings.TrimSpace(string(output)), line)
			}
		})
	}
}
