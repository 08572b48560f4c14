//go:build !unix

package tune

import "os/exec"

// killAsGroup does nothing where there are no process groups: only the command itself is killed.
func killAsGroup(*exec.Cmd) {}
