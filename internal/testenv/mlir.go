package testenv

import (
	"os/exec"
	"strings"
	"testing"
)

// MLIROpt returns a program as some build of mlir-opt prints it, or fails the test.
func MLIROpt(t testing.TB, tool, text string, flags ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command(Tool(t, tool), append(flags, "--allow-unregistered-dialect", "--mlir-disable-threading")...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(text), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.2000s", tool, err, complaints.String())
	}
	return string(out)
}
