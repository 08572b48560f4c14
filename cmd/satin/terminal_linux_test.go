package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/satin/satin/internal/testenv"
)

// script(1) gives the command a terminal.
func TestColourOnATerminal(t *testing.T) {
	for setting, coloured := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "script"), "-qc", "satin opt missing.mlir", os.DevNull)
		cmd.Env = append(os.Environ(), "SHELL=/bin/sh", "TERM=xterm", "NO_COLOR=", setting)
		output, _ := cmd.Output()
		assert.Contains(t, string(output), "missing.mlir")
		assert.Equal(t, coloured, strings.Contains(string(output), "\x1b["), "%s: %q", setting, output)
	}
}
