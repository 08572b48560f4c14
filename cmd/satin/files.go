package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// input is the file argument of a command that reads one program.
type input struct {
	File string `arg:"" optional:"" default:"-" predictor:"file" help:"MLIR file. The default, '-', is standard input."`
}

// readText reads a file, or standard input for "-", with one copy in memory.
func readText(ctx context.Context, path string) (name, text string, err error) {
	file, name := os.Stdin, "<stdin>"
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return "", "", err
		}
		defer file.Close()
		name = path
	}
	var contents strings.Builder
	if info, err := file.Stat(); err == nil {
		if info.Size() > mlir.MaxSize {
			return "", "", fmt.Errorf("%s: a file may have at most %d bytes", name, mlir.MaxSize)
		}
		contents.Grow(int(info.Size()))
	}
	done := make(chan error, 1)
	go func() { // so that Ctrl-C ends the wait for a terminal
		_, err := io.Copy(&contents, io.LimitReader(file, mlir.MaxSize+1))
		done <- err
	}()
	select {
	case err = <-done:
		return name, contents.String(), err
	case <-ctx.Done():
		return "", "", ctx.Err()
	}
}

// parse reads and parses the program, and prints the warnings about it.
func (in input) parse(ctx context.Context) (*mlir.File, error) {
	name, text, err := readText(ctx, in.File)
	if err != nil {
		return nil, err
	}
	file, err := mlir.Parse(name, text)
	if err != nil {
		return nil, err
	}
	for _, warning := range file.Warnings {
		report(warning)
	}
	return file, nil
}

// writeFile writes to standard output for "-". Any other file is replaced
// whole or not at all, whether the disk fills up or the user interrupts.
func writeFile(ctx context.Context, path string, write func(io.Writer) error) error {
	if path == "-" {
		return write(os.Stdout)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() { // a device or a pipe
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		defer file.Close()
		return write(file)
	}
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".satin-%x", rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer os.Remove(draft)
	defer file.Close()
	if exists {
		err = file.Chmod(old.Mode().Perm())
	}
	for _, step := range []func() error{
		func() error { return write(file) }, file.Close, ctx.Err, func() error { return os.Rename(draft, path) },
	} {
		if err == nil {
			err = step()
		}
	}
	return cannotWrite(path, err)
}

// cannotWrite keeps the name of the draft out of an error.
func cannotWrite(path string, err error) error {
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failed.Err)
	}
	return err
}

func printJSON[T any](document T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
