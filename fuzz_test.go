package satin_test

import (
	"context"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/gen"
)

// FuzzOptimize holds that whatever parses is optimized, and parses again.
func FuzzOptimize(f *testing.F) {
	for _, pattern := range []string{"testdata/wins/core-*.mlir", "testdata/traps/*.mlir", "testdata/unusual/*.mlir"} {
		paths, err := filepath.Glob(pattern)
		require.NoError(f, err)
		for _, path := range paths {
			for _, chunk := range mlir.Split(testenv.Read(f, path)) {
				f.Add(chunk.Text, uint64(0))
			}
		}
	}
	for seed := range uint64(20) {
		f.Add(gen.Program(seed), seed)
	}
	set, err := defaultRules()
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, text string, swap uint64) {
		text = swapWords(text, swap)
		if _, err := mlir.Parse("in.mlir", text); err != nil {
			return
		}
		var out strings.Builder
		_, err := satin.Optimize(context.Background(), &out, "in.mlir", text, satin.Options{Rules: set, MaxNodes: 500, Jobs: 1})
		require.NoError(t, err, text)
		_, err = mlir.Parse("out.mlir", out.String())
		require.NoError(t, err, "input:\n%s\noutput:\n%s", text, &out)
	})
}

// swapWords replaces a size or a type throughout. Unlike a change to one
// byte, that tends to leave a program that still parses.
func swapWords(text string, swap uint64) string {
	sizes := []string{"1", "2", "3", "4", "8", "16", "0", "4294967296", "9223372036854775807"}
	types := []string{"f32", "i32", "f16", "i8", "i1", "i4", "ui8", "i128", "index", "f8E5M2", "f80", "complex<f32>", "vector<2xf32>"}
	for ; swap > 0; swap >>= 16 {
		from, to := int(swap>>1&0x7F), int(swap>>8&0xFF)
		if swap&1 == 0 {
			text = strings.ReplaceAll(text, types[from%4], types[to%len(types)])
			continue
		}
		for _, form := range []string{"<#x", "x#x", "[#,", " #,", " #]", "[#]", " # :"} {
			text = strings.ReplaceAll(text, strings.Replace(form, "#", sizes[from%7], 1), strings.Replace(form, "#", sizes[to%len(sizes)], 1))
		}
	}
	return text
}
