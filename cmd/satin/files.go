package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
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

func parseFile(ctx context.Context, path string, version mlir.Version) (*mlir.File, error) {
	name, text, err := readText(ctx, path)
	if err != nil {
		return nil, err
	}
	return mlir.Chunk{Text: text, Version: version}.Parse(name)
}

// parse reads and parses the program, and hands on the warnings about it.
func (in input) parse(ctx context.Context, config optimize.Config, warn func([]diag.Diagnostic)) (*mlir.File, error) {
	file, err := parseFile(ctx, in.File, config.Version)
	if err != nil {
		return nil, err
	}
	warn(append(config.Rules.Warnings(), diag.Grouped(file.Warnings)...))
	if warning, wrong := optimize.WrongLevel(file, &config); wrong {
		warn([]diag.Diagnostic{warning})
	}
	return file, nil
}

func printJSON[T any](document T) error { return writeJSON(os.Stdout, document) }

func writeJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
