package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/tune"
	"github.com/satin/satin/internal/rulelang"
)

// A content is a kind of file that only its own kind may replace.
type content string

const (
	aProgram   content = "a program"
	aRuleFile  content = "a rule file"
	aLog       content = "a benchmark log"
	aTable     content = "a cost table"
	aTuningLog content = "a tuning log"
	// Pages, graphs and lists can be made again, so anything may replace them.
	disposable content = ""
)

// An output is a file that a flag names. It has no path if the flag is not given.
type output struct {
	flag, path string
	content    content
}

// check refuses an output that would destroy an input, a read-only file or
// another content. Commands call it before they start their work.
func (o output) check(ctx context.Context, inputs ...string) error {
	if o.path == "" || o.path == "-" {
		return nil
	}
	old, err := os.Stat(o.path)
	if err != nil || !old.Mode().IsRegular() {
		return nil
	}
	if i := slices.IndexFunc(inputs, func(input string) bool { return isInput(input, old) }); i >= 0 {
		name := inputs[i]
		if name == "-" {
			name = "<stdin>"
		}
		return misuse{fmt.Errorf("%s would overwrite the input %s", o.flag, name)}
	}
	if descriptor(resolve(o.path)) != "" {
		return nil
	}
	if o.content != aLog || old.Size() == 0 { // bench.Open refuses any line that is no record
		if held := contentOf(ctx, o.path); held != disposable && held != o.content {
			return misuse{fmt.Errorf("%s would overwrite %s, which is %s", o.flag, o.path, held)}
		}
	}
	return cannotWrite(o.path, writable(o.path, old))
}

func isInput(input string, file fs.FileInfo) bool {
	info, err := os.Stat(input)
	if input == "-" {
		info, err = os.Stdin.Stat()
	}
	return err == nil && os.SameFile(info, file)
}

// samePlace reports whether two outputs, which need not exist yet, are one file.
func samePlace(a, b string) bool {
	dirA, errA := os.Stat(filepath.Dir(resolve(a)))
	dirB, errB := os.Stat(filepath.Dir(resolve(b)))
	return errA == nil && errB == nil && os.SameFile(dirA, dirB) && filepath.Base(resolve(a)) == filepath.Base(resolve(b))
}

// contentOf judges a file by its name, or else by what reads it.
func contentOf(ctx context.Context, path string) content {
	switch strings.ToLower(filepath.Ext(resolve(path))) {
	case ".mlir", ".mlirbc", ".onnx", ".tflite":
		return aProgram
	case ".rules":
		return aRuleFile
	}
	_, text, err := readText(ctx, path)
	if err != nil {
		return disposable
	}
	if file, err := mlir.Parse(path, text); err == nil && len(file.Body.Ops) > 0 {
		return aProgram
	}
	if _, err := cost.ReadTable(path, []byte(text)); err == nil {
		return aTable
	}
	if records, _, err := bench.Parse(path, text); err == nil && len(records) > 0 {
		return aLog
	}
	if records, _, err := tune.Parse(path, text); err == nil && len(records) > 0 {
		return aTuningLog
	}
	if file, err := rulelang.Parse(path, text); err == nil && len(file.Ops)+len(file.Defs)+len(file.Rules)+len(file.Switches)+len(file.Aliases) > 0 {
		return aRuleFile
	}
	return disposable
}

// checkFolder checks the programs in a folder that a flag may write anew.
func checkFolder(ctx context.Context, flag, dir string, mayWrite func(name string) bool, inputs ...string) error {
	entries, _ := os.ReadDir(dir) // what does not exist holds nothing to lose
	for _, entry := range entries {
		if mayWrite(entry.Name()) {
			if err := (output{flag, filepath.Join(dir, entry.Name()), aProgram}).check(ctx, inputs...); err != nil {
				return err
			}
		}
	}
	return nil
}
