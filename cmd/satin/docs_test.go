// Each page of the manual runs, top to bottom, in a folder with a copy of the
// example files. A block opened with ```mlir title=x.mlir writes that file; one
// opened with ```sh runs its commands that call satin; one with ```console runs
// each "$ " command and compares what it prints, where "..." stands for any
// text. Add the word norun, as in ```sh norun, for a block that cannot run.

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

const repository = "../.."

var exampleFolders = []string{"testdata", "examples", "rules", "bench/suite", "bench/engine"}

// outsideTools maps a word of a command to the program that it needs.
var outsideTools = map[string]string{"mlir-opt": "mlir-opt-22", "mlir-opt-22": "mlir-opt-22", "FileCheck": "FileCheck-22", "dot": "dot", "ilp": "highs"}

func TestDocs(t *testing.T) {
	pages, err := filepath.Glob(repository + "/*.md")
	require.NoError(t, err)
	manual, err := filepath.Glob(repository + "/docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, manual)
	for _, page := range append(pages, manual...) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			runPage(t, page)
		})
	}
}

func runPage(t *testing.T, page string) {
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	dir := t.TempDir()
	for _, folder := range exampleFolders {
		require.NoError(t, os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join(repository, folder))))
	}
	for _, b := range fencedBlocks(string(text)) {
		for _, word := range b.info {
			if name, ok := strings.CutPrefix(word, "title="); ok {
				path := filepath.Join(dir, strings.Trim(name, `"`))
				require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
				require.NoError(t, os.WriteFile(path, []byte(b.text), 0o600))
			}
		}
		if len(b.info) == 0 {
			assert.NotRegexp(t, `(?m)^(\$ )?satin `, b.text, "line %d: open a block of commands with ```sh or ```console", b.line)
		}
		for _, c := range b.commands() {
			t.Run(fmt.Sprint("line", c.line), func(t *testing.T) { c.check(t, dir) })
		}
	}
}

type fencedBlock struct {
	line int      // of the opening fence
	info []string // the words after it
	text string
}

func fencedBlocks(page string) (blocks []fencedBlock) {
	var open *fencedBlock
	indent := ""
	for i, line := range strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n") {
		before, info, fenced := strings.Cut(line, "```")
		switch fenced = fenced && strings.TrimSpace(before) == ""; {
		case fenced && open == nil:
			open, indent = &fencedBlock{line: i + 1, info: strings.Fields(info)}, before
		case fenced:
			blocks, open = append(blocks, *open), nil
		case open != nil:
			open.text += strings.TrimPrefix(line, indent) + "\n"
		}
	}
	return blocks
}

type shownCommand struct {
	line         int
	text, output string
	compared     bool
}

var callsSatin = regexp.MustCompile(`(^|[|&;(]\s*)satin\b`)

func (b fencedBlock) commands() (commands []shownCommand) {
	console := slices.Contains(b.info, "console")
	if !console && !slices.Contains(b.info, "sh") || slices.Contains(b.info, "norun") {
		return nil
	}
	continued := false
	for i, line := range strings.Split(b.text, "\n") {
		text, prompted := strings.CutPrefix(line, "$ ")
		switch last := len(commands) - 1; {
		case continued:
			commands[last].text += "\n" + line
		case prompted || !console:
			commands = append(commands, shownCommand{line: b.line + 1 + i, text: text, compared: console})
		case last >= 0:
			commands[last].output += line + "\n"
			continue
		}
		continued = strings.HasSuffix(line, `\`) || strings.HasSuffix(line, "|")
	}
	return slices.DeleteFunc(commands, func(c shownCommand) bool { return !console && !callsSatin.MatchString(c.text) })
}

// check lets a command fail only if the page shows what it then prints.
func (c shownCommand) check(t *testing.T, dir string) {
	output, err := shell(t, dir, c.text)
	if strings.Trim(c.output, ". \n") == "" {
		require.NoError(t, err, "$ %s\n%s", c.text, output)
	}
	if c.compared && !shows(c.output, output) {
		t.Errorf("$ %s\nprints:\n%s\nbut the page shows:\n%s", c.text, output, c.output)
	}
}

// shell runs a command line, in which MLIR's tools go by their plain names.
func shell(t *testing.T, dir, line string) (output string, err error) {
	t.Helper()
	script := line
	for _, word := range strings.Fields(line) {
		if tool, ok := outsideTools[word]; ok {
			script = fmt.Sprintf("%s() { '%s' \"$@\"; }\n%s", word, testenv.Tool(t, tool), script)
		}
	}
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "bash"), "-o", "pipefail", "-c", script)
	cmd.Dir = dir
	bytes, err := cmd.CombinedOutput()
	return string(bytes), err
}

var trailingSpace = regexp.MustCompile(`(?m)[ \t]+$`)

// shows reports whether a page's text stands for an output. A line that has
// nothing but "..." stands for any number of lines.
func shows(shown, output string) bool {
	tidy := func(text string) string {
		return strings.Trim(trailingSpace.ReplaceAllString(text, ""), "\n") + "\n"
	}
	pattern := ""
	for line := range strings.Lines(tidy(shown)) {
		if strings.TrimSpace(line) == "..." {
			pattern += `(?:.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, `.*`)
		}
	}
	return regexp.MustCompile(`\A` + pattern + `\z`).MatchString(tidy(output))
}

func TestShows(t *testing.T) {
	assert.True(t, shows("a\n  ...\ntime: ...\n", "a \nb\nc\ntime: 3ms\n"))
	assert.True(t, shows("a\n...\n", "a\n"))
	assert.False(t, shows("a\n", "a\nb\n"))
	assert.False(t, shows("", "a\n"))
	assert.False(t, shows("a.c...\n", "abc\n"))
}

func TestCommandsOfAPage(t *testing.T) {
	var got []shownCommand
	page := "```sh\ngo test\ncat x |\n satin opt\n```\n```sh norun\nsatin a\n```\n  ```console\n  $ ls\n  x|\n  $ satin b\n  ```\n"
	for _, b := range fencedBlocks(page) {
		got = append(got, b.commands()...)
	}
	assert.Equal(t, []shownCommand{{3, "cat x |\n satin opt", "", false}, {10, "ls", "x|\n", true}, {12, "satin b", "\n", true}}, got)
}
