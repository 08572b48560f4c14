// Package testenv finds the outside programs, and reads the files, that tests need.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Tool returns the path of a program. Where it is absent the test is skipped,
// except in CI, where it fails.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err == nil {
		return path
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must not skip", name)
	}
	t.Skipf("%s is not installed", name)
	return ""
}
