package report

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

const markup = `</script><b id="injected">é`

// browse opens a page in Chromium, and returns what a script then gives back. It is
// the body of an async function, and has the helpers of testdata/driver.js.
func browse[T any](t *testing.T, page Page, script string) (result T) {
	t.Helper()
	chromium, dir := testenv.Tool(t, "chromium"), t.TempDir()
	var text strings.Builder
	require.NoError(t, page.Write(&text))
	fmt.Fprintf(&text, "<script>%s\ndrive(async () => { %s })</script>", testenv.Read(t, "testdata/driver.js"), script)
	path := filepath.Join(dir, "page.html")
	require.NoError(t, os.WriteFile(path, []byte(text.String()), 0o666))
	flags := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=1200,800", "--virtual-time-budget=60000", "--dump-dom",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	dom, err := exec.CommandContext(t.Context(), chromium, append(flags, path)...).Output()
	require.NoError(t, err)
	found := regexp.MustCompile(`<body>(RESULT|FAILURE) (.*)`).FindStringSubmatch(string(dom))
	require.NotNil(t, found, "the script did not end")
	answer := html.UnescapeString(strings.TrimSuffix(found[2], "</body></html>"))
	require.Equal(t, "RESULT", found[1], answer)
	require.NoError(t, json.Unmarshal([]byte(answer), &result), answer)
	return result
}
