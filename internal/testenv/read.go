package testenv

import (
	"os"
	"testing"
)

// Read returns the text of a file, or fails the test.
func Read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
