package satin_test

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/research/stress"
	"github.com/satin/satin/internal/testenv"
)

// repeatLines returns n lines, in which %[1]d counts from 1 and %[2]d from 0. A "$" stands for "%".
func repeatLines(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i+1, i)
	}
	return strings.ReplaceAll(text.String(), "$", "%")
}

// A chain needs no stack for each op: 1 MiB would not hold that.
func TestLongChains(t *testing.T) {
	const n = 10_000
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	for _, start := range []string{`"my.input"() : () -> tensor<2xi8>`, "arith.constant dense<[1, 2]> : tensor<2xi8>"} {
		text := "%v0 = " + start + "\n" + repeatLines(n, "$v%[1]d = arith.addi $v%[2]d, $v0 : tensor<2xi8>") +
			fmt.Sprintf(`"my.use"(%%v%d) : (tensor<2xi8>) -> ()`, n)
		out, report := optimize(t, text, satin.Options{})
		if strings.Contains(start, "constant") {
			assert.Contains(t, out, "dense<[17, 34]>")
		} else {
			assert.Equal(t, n, report.After.Ops)
		}
	}
}

func TestWideOpsPassThrough(t *testing.T) {
	const n = 2000
	text := repeatLines(n, "$v%[1]d = arith.constant dense<[%[1]d, %[2]d]> : tensor<2xi32>") +
		"%r = tensor.concat dim(0) " + repeatLines(n, "$v%[1]d,") + "%v1 : (" + strings.Repeat("tensor<2xi32>, ", n) +
		"tensor<2xi32>) -> tensor<?xi32>\n" + `"my.use"(%r) : (tensor<?xi32>) -> ()`
	out, report := optimize(t, text, satin.Options{})
	assert.Equal(t, text, out)
	assert.Equal(t, "saturated", report.Stop)
}

// These have far more forms than an e-graph may hold.
func TestOpsWithTooManyForms(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"pads": stress.Pads(400), "fewer pads": stress.Pads(300), "broadcasts": stress.Broadcasts(30)} {
		_, report := optimize(t, text, satin.Options{})
		assert.Equal(t, 1, report.After.Ops, name)
		assert.Equal(t, "saturated", report.Stop, name)
	}
}

// Each iteration about halves the chain, and a new run would start the count again.
func TestARestartDoesNotPassTheUsersLimit(t *testing.T) {
	t.Parallel()
	_, report := optimize(t, stress.Pads(1000), satin.Options{MaxIterations: 8})
	assert.NotEqual(t, "saturated", report.Stop)
	assert.Greater(t, report.After.Ops, 1)
}

func TestAWarningQuotesLargeWeightsAsWritten(t *testing.T) {
	t.Parallel()
	_, report := optimize(t, `%w = acme.const dense<"0x`+strings.Repeat("07", 1<<21+1)+`"> : tensor<2097153xi8>`, satin.Options{})
	require.Len(t, report.Warnings, 1)
	assert.True(t, strings.Contains(fmt.Sprint(report.Warnings[0]), `dense<"0x0707`))
}

func TestLargeWeightsComeThrough(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	require.NoError(t, stress.WriteWeights(&text, 1))
	out, report := optimize(t, text.String(), satin.Options{})
	assert.Equal(t, 1, report.After.Ops)
	_, blobs, _ := strings.Cut(text.String(), "{-#")
	assert.True(t, strings.HasSuffix(out, blobs))
}

func TestCancellation(t *testing.T) {
	text := testenv.Read(t, "testdata/wins/core-pad-expand.mlir")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	midway := satin.Options{Extract: func(ctx context.Context, p *extract.Problem, o extract.Options) (*extract.Solution, error) {
		cancel()
		return extract.Search(ctx, p, o)
	}}
	for _, options := range []satin.Options{midway, {}} {
		var out strings.Builder
		_, err := satin.Optimize(ctx, &out, "in.mlir", text, options)
		require.ErrorIs(t, err, context.Canceled)
		assert.Empty(t, out.String())
	}
}

// An extractor that never ends by itself is stopped, and the gain is kept.
func TestTimeLimitStopsTheExtractor(t *testing.T) {
	text := "%a = arith.constant dense<1> : tensor<2xi8>\n%dead = arith.addi %a, %a : tensor<2xi8>\n"
	want, _ := optimize(t, text, satin.Options{})
	require.NotEqual(t, text, want)
	for name, finish := range map[string]func(context.Context, *extract.Problem, extract.Options) (*extract.Solution, error){
		"with its best": extract.Greedy,
		"with an error": func(ctx context.Context, _ *extract.Problem, _ extract.Options) (*extract.Solution, error) {
			return nil, ctx.Err()
		},
	} {
		endless := func(ctx context.Context, p *extract.Problem, o extract.Options) (*extract.Solution, error) {
			<-ctx.Done()
			return finish(ctx, p, o)
		}
		got, _ := optimize(t, text, satin.Options{Extract: endless, TimeLimit: time.Millisecond})
		assert.Equal(t, want, got, name)
	}
}
