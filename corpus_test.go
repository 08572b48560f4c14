package satin_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/mlirrun"
)

var updateGolden = flag.Bool("golden", false, "rewrite testdata/golden")

// programsIn lists the inputs in a folder of testdata.
func programsIn(t *testing.T, folder string) (paths []string) {
	t.Helper()
	all, err := filepath.Glob(filepath.Join("testdata", folder, "*.mlir"))
	require.NoError(t, err)
	for _, path := range all {
		if !strings.HasSuffix(path, ".best.mlir") {
			paths = append(paths, path)
		}
	}
	require.NotEmpty(t, paths)
	return paths
}

func nameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), ".mlir") }

// The interpreter takes seconds on the 34 million elements of these.
// Smaller programs cover their rules.
var tooLargeToRun = map[string]bool{"core-pad-expand": true, "core-fill-pad-expand": true, "huge-constant": true}

func TestWinsReachTheBestKnownForm(t *testing.T) {
	t.Parallel()
	for _, path := range programsIn(t, "wins") {
		t.Run(nameOf(path), func(t *testing.T) {
			input := testenv.Read(t, path)
			output, got := optimize(t, input, satin.Options{})
			_, best := optimize(t, testenv.Read(t, strings.TrimSuffix(path, ".mlir")+".best.mlir"), withRules(t, "none", "reify"))
			assert.LessOrEqual(t, got.After.Bytes, best.Before.Bytes)
			assert.LessOrEqual(t, got.After.EarlyPads, best.Before.EarlyPads)
			assert.LessOrEqual(t, got.After.Ops, best.Before.Ops)
			if !tooLargeToRun[nameOf(path)] {
				requireSame(t, input, output)
			}
			golden := filepath.Join("testdata", "golden", filepath.Base(path))
			if *updateGolden {
				require.NoError(t, os.WriteFile(golden, []byte(output), 0o644))
			}
			assert.Equal(t, testenv.Read(t, golden), output, "run go test . -golden to accept")
		})
	}
}

// A demand is what a trap's comment asks of the output: how often some
// patterns occur in its code. Without any, the output must be the input.
type demand map[string]int

var traps = map[string]demand{
	"calls-between-pads":          {`func.call @tick`: 3, `splat %v0`: 1, `splat %v2`: 1},
	"cast-fact-leaks-from-branch": {`tensor.dim %x`: 1, `scf.yield %d0`: 1},
	"cast-static-information": {
		`tensor.cast %x : tensor<\?x\?xf32> to tensor<4x\?xf32>`: 1, `tensor.cast %y : tensor<\?x\?xf32> to tensor<3x5xf32>`: 1,
		`: tensor<4xf32> to tensor<\?xf32>`: 1,
	},
	"collapse-inner-padded":     nil,
	"division-by-pad-value":     {`arith.divsi`: 2, `ins\(%x : tensor<3xi32>\)`: 1, `ins\(%pad1 :`: 1},
	"dyn-collapse-expand":       {`output_shape \[%m, %n\]`: 1},
	"elementwise-changes-value": {`tensor.yield %c0\b`: 1, `ins\(%pad0`: 2},
	"elided-weights-differ":     nil,
	"encoding-changes":          nil,
	"expand-misaligned":         {`expand_shape %pad0`: 1, `expand_shape %pad1`: 1},
	"generic-not-pointwise":     {`tensor.pad`: 1, `ins\(%pad0`: 3, `outs\(%y`: 1},
	"half-floats-round": {
		`dense<\[6.550400e\+04, 2.048000e\+03, 2.500000e\+00\]> : tensor<3xf16>`:  1,
		`dense<\[5.120000e\+02, 2.560000e\+02, 2.500000e\+00\]> : tensor<3xbf16>`: 1,
	},
	"huge-constant":             nil,
	"later-is-dearer":           {`to tensor<8xf32>`: 1, `to tensor<6x6xf32>`: 1, `expand_shape %pad1`: 1, `tensor.pad`: 3},
	"merge-different-values":    nil,
	"merge-zero-signs-and-nans": {`\[-0\.0+e\+00, 0\.0`: 1, `\[0x7FC00055, 0x7FC00000`: 1},
	"negative-pad-crops":        nil,
	"nofold-pads":               nil,
	"pack-absorbs-pad":          {`pack %x`: 0, `tensor.pad %x low\[3\]`: 1, `tensor.pad %x low\[0\] high\[1\]`: 1},
	"pack-of-splat-or-unpack":   {`padding_value\(%val|tensor.yield %val`: 2},
	"rank-zero":                 {`expand_shape %x \[\]`: 1, `low\[1, 0\] high\[0, 2\]`: 1, `dense<5.0+e\+00> : tensor<f32>|splat %c1`: 1},
	"reduction-sees-padding":    nil,
	"region-reads-index":        nil,
	"size-defined-later":        {`tensor.dim %x`: 1, `tensor.pad`: 0},
	"slice-rank-reducing":       {`splat %c0 : tensor<3xf32>|dense<9.0+e\+00> : tensor<3xf32>`: 1},
	"tosa-dim-unknown":          nil,
	"tosa-float-identities":     {`tosa.add %x`: 1, `tosa.mul %x`: 1},
	"tosa-pad-into-pool":        nil,
	"used-inside-loop":          {`tensor.extract %pad0`: 1, `iter_args\(%acc = %x\)`: 1, `(pad|extract_slice) %acc`: 1},
	"zero-sized":                {`tensor<0x3xf32> to tensor<2x3xf32>`: 1, `tensor.yield %c0`: 1, `splat %c0 : tensor<10xf32>`: 1},
}

var comments = regexp.MustCompile(`//.*`)

func TestTraps(t *testing.T) {
	t.Parallel()
	for _, path := range programsIn(t, "traps") {
		t.Run(nameOf(path), func(t *testing.T) {
			demands, ok := traps[nameOf(path)]
			require.True(t, ok, "the trap has no demand")
			input := testenv.Read(t, path)
			output, report := optimize(t, input, satin.Options{})
			assert.LessOrEqual(t, report.After.Bytes, report.Before.Bytes)
			if demands == nil {
				assert.Equal(t, input, output)
			}
			for pattern, want := range demands {
				found := regexp.MustCompile(pattern).FindAllString(comments.ReplaceAllString(output, ""), -1)
				assert.Len(t, found, want, "%s in\n%s", pattern, output)
			}
			if !tooLargeToRun[nameOf(path)] {
				requireSame(t, input, output)
			}
		})
	}
}

// In testdata/hazards, what must not happen takes an op's verifier or an abort to show.
func TestHazards(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"unsigned-contract":  `linalg.contract .*cast_unsigned`,
		"affine-index":       `affine.store %x, %m\[%b\]`,
		"affine-bound":       `affine.for %j = .*\(%b\)`,
		"tosa-zero":          `tosa.add %a, %b`,
		"wrap":               `return %q, %s`,
		"fact-before-assert": `call @width\(%s\)`,
	} {
		output, _ := optimize(t, testenv.Read(t, "testdata/hazards/"+name+".mlir"), satin.Options{})
		assert.Regexp(t, want, output, name)
	}
}

func allPrograms(t *testing.T) (texts []string) {
	t.Helper()
	for _, folder := range []string{"wins", "traps", "models"} {
		for _, path := range programsIn(t, folder) {
			texts = append(texts, testenv.Read(t, path))
		}
	}
	return texts
}

func TestNoRulesChangeNothing(t *testing.T) {
	t.Parallel()
	none := withRules(t, "none")
	for _, input := range allPrograms(t) {
		output, report := optimize(t, input, none)
		assert.Equal(t, input, output)
		assert.Equal(t, report.Before, report.After)
	}
}

// However MLIR prints a program, it gains as much, and MLIR accepts the output.
func TestEveryFormOfAProgram(t *testing.T) {
	t.Parallel()
	const marker = mlir.SplitMarker + "\n"
	inputs := allPrograms(t)
	forms := [][]string{inputs}
	for _, flag := range []string{"--mlir-print-op-generic", "--mlir-print-debuginfo"} {
		printed, err := mlirrun.Opt(t, strings.Join(inputs, marker), "--split-input-file", flag)
		require.NoError(t, err)
		forms = append(forms, strings.Split(printed, marker))
	}
	var outputs []string
	for i := range inputs {
		_, want := optimize(t, inputs[i], satin.Options{})
		for _, form := range forms {
			output, got := optimize(t, form[i], satin.Options{})
			assert.Equal(t, want.After, got.After, form[i])
			outputs = append(outputs, output)
		}
	}
	_, err := mlirrun.Opt(t, strings.Join(outputs, marker), "--split-input-file")
	require.NoError(t, err)
}

func TestCommutationsAloneLeaveTheFill(t *testing.T) {
	t.Parallel()
	output, _ := optimize(t, testenv.Read(t, "testdata/wins/core-fill-pad-expand.mlir"), withRules(t, "pad-reshape"))
	assert.Regexp(t, `(?s)linalg.fill .*tensor.expand_shape .* output_shape \[32, 16, 256, 256\].*tensor.pad `, output)
}
