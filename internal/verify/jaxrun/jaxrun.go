// Package jaxrun lets tests verify and run StableHLO with the reference interpreter in jaxlib.
package jaxrun

import (
	"bytes"
	_ "embed" // for the script
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/eval"
)

//go:embed reference.py
var script string

// A Call runs the function @main of a module. No argument or result may be of i1.
type Call struct {
	Module string
	Args   []*eval.Tensor
}

// A Result is what a call gave.
type Result struct {
	Values []*eval.Tensor
	Err    error
}

// Python returns the path of a Python that has jaxlib. Where there is none the test is skipped, except in CI.
func Python(t testing.TB) string {
	t.Helper()
	python := testenv.Tool(t, "python3")
	if exec.CommandContext(t.Context(), python, "-c", "import jaxlib").Run() != nil {
		require.Empty(t, os.Getenv("CI"), "python3 has no jaxlib, and CI must not skip")
		t.Skip("python3 has no jaxlib: pip install jax")
	}
	return python
}

// Run returns the result of each call. The interpreter aborts on what it does not support, which is then that call's error.
func Run(t testing.TB, calls []Call) (results []Result) {
	t.Helper()
	for python := Python(t); len(results) < len(calls); {
		var input, log bytes.Buffer
		for _, c := range calls[len(results):] {
			require.NoError(t, json.NewEncoder(&input).Encode(struct {
				Module    string   `json:"module"`
				Arguments []string `json:"arguments"`
			}{c.Module, lists.Map(c.Args, literal)}))
		}
		cmd := exec.CommandContext(t.Context(), python, "-c", script)
		cmd.Stdin, cmd.Stderr = &input, &log
		output, err := cmd.Output()
		for line := range bytes.Lines(output) {
			results = append(results, decode(t, line))
		}
		if len(results) < len(calls) {
			require.Error(t, err)
			results = append(results, Result{Err: fmt.Errorf("%w: %.500s", err, &log)})
		}
	}
	return results
}

func literal(t *eval.Tensor) string {
	var data []byte
	for i := range t.Len() {
		data = append(data, binary.LittleEndian.AppendUint64(nil, t.At(i).Bits)[:t.Elem.Bytes()]...)
	}
	text := fmt.Sprintf(`dense<"0x%X"> : %s`, data, mlir.Tensor(t.Shape, t.Elem))
	return strings.Replace(text, `"0x"`, "", 1)
}

func decode(t testing.TB, line []byte) Result {
	var answer struct {
		Results []string
		Error   string
	}
	require.NoError(t, json.Unmarshal(line, &answer))
	if answer.Error != "" {
		return Result{Err: errors.New(answer.Error)}
	}
	return Result{Values: lists.Map(answer.Results, func(text string) *eval.Tensor {
		file, err := mlir.Parse("result", "%0 = stablehlo.constant "+text)
		require.NoError(t, err)
		return eval.Load(file.Body.Ops[0].Attrs.Get("value").(*mlir.Elements))
	})}
}

// Mismatch describes how a result differs from some values, or returns nil. All NaNs are alike.
func (r Result) Mismatch(want []*eval.Tensor) error {
	if r.Err != nil {
		return r.Err
	}
	if len(r.Values) != len(want) {
		return fmt.Errorf("got %d results, want %d", len(r.Values), len(want))
	}
	for k, got := range r.Values {
		if a, b := mlir.Tensor(got.Shape, got.Elem), mlir.Tensor(want[k].Shape, want[k].Elem); !a.Equal(b) {
			return fmt.Errorf("result %d is a %s, want %s", k, a, b)
		}
		for i := range got.Len() {
			if a, b := got.At(i), want[k].At(i); a != b && (!a.IsNaN(got.Elem) || !b.IsNaN(got.Elem)) {
				return fmt.Errorf("element %d of result %d is %s, want %s", i, k, a.Format(got.Elem), b.Format(got.Elem))
			}
		}
	}
	return nil
}
