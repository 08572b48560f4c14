package satin_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/check/checktest"
	"github.com/satin/satin/rules"
)

// padThenSlice undoes the pad of one call, and returns that of another. The pad is as JAX writes it.
const padThenSlice = `func.func @main(%x: tensor<8xf32>, %y: tensor<8xf32>) -> (tensor<8xf32>, tensor<10xf32>) {
  %c = stablehlo.constant dense<0> : tensor<i32>
  %0 = call @pad(%x, %c) : (tensor<8xf32>, tensor<i32>) -> tensor<10xf32>
  %1 = stablehlo.slice %0 [1:9] : (tensor<10xf32>) -> tensor<8xf32>
  %2 = call @pad(%y, %c) : (tensor<8xf32>, tensor<i32>) -> tensor<10xf32>
  return %1, %2 : tensor<8xf32>, tensor<10xf32>
}
func.func private @pad(%x: tensor<8xf32>, %c: tensor<i32>) -> tensor<10xf32> {
  %0 = stablehlo.convert %c : (tensor<i32>) -> tensor<f32>
  %1 = stablehlo.pad %x, %0, low = [1], high = [1], interior = [0] : (tensor<8xf32>, tensor<f32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}
`

// twoPads pads twice by way of a wrapper. The region of the pad captures a value.
const twoPads = `func.func @main(%x: tensor<8xf32>) -> tensor<12xf32> {
  %0 = call @outer(%x) : (tensor<8xf32>) -> tensor<10xf32> loc("site")
  %zero = arith.constant 0.0 : f32
  %1 = tensor.pad %0 low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<10xf32> to tensor<12xf32>
  return %1 : tensor<12xf32>
}
func.func private @outer(%x: tensor<8xf32>) -> tensor<10xf32> {
  %0 = call @inner(%x) : (tensor<8xf32>) -> tensor<10xf32>
  return %0 : tensor<10xf32>
}
func.func private @inner(%x: tensor<8xf32>) -> tensor<10xf32> {
  %zero = arith.constant 0.0 : f32 loc("zero")
  %0 = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<8xf32> to tensor<10xf32>
  return %0 : tensor<10xf32>
}
`

func TestCallsAreInlinedWhereThatGains(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		input      string
		has, lacks []string
	}{
		"one call of two": {padThenSlice, []string{"call @pad(%y, %c)", "return %x, %2", "private @pad"}, []string{"call @pad(%x"}},
		"nested calls":    {twoPads, []string{"low[2] high[2]", `loc(callsite("zero" at "site"))`}, []string{"@inner", "@outer"}},
		"a comment":       {"// CHECK-NOT: @inner\n" + twoPads, []string{"low[2] high[2]"}, []string{"private"}},
		"a quoted name":   {strings.ReplaceAll(twoPads, "@inner", `@"<\CE\BB>"`), []string{"low[2] high[2]"}, []string{"private"}},
		"in a string":     {twoPads + `"my.entry"() {url = "a://b/@inner"} : () -> ()`, []string{"private @inner"}, []string{"@outer"}},
		"after slashes":   {twoPads + `"my.entry"() {url = #my.url<a://b>, function = @inner} : () -> ()`, []string{"private @inner"}, []string{"@outer"}},
		"an alias": {"#f = @inner\n" + strings.Replace(twoPads, "call @inner(%x)", `"func.call"(%x) <{callee = #f}>`, 1) + `"my.entry"() {function = #f} : () -> ()`,
			[]string{"private @inner"}, []string{"@outer"}},
		"another use": {twoPads + `"my.entry"() {function = @inner} : () -> ()`, []string{"low[2] high[2]", "private @inner"}, []string{"@outer"}},
	} {
		t.Run(name, func(t *testing.T) {
			output, report := optimize(t, c.input, satin.Options{})
			for _, text := range c.has {
				assert.Contains(t, output, text)
			}
			for _, text := range c.lacks {
				assert.NotContains(t, output, text)
			}
			assert.Less(t, report.After.Cost, report.Before.Cost)
			checktest.RequireSame(t, parse(t, c.input), parse(t, output), check.Options{})
		})
	}
}

func TestCallsStay(t *testing.T) {
	t.Parallel()
	edited := func(old, text string) string {
		require.Contains(t, padThenSlice, old)
		return strings.Replace(padThenSlice, old, text, 1)
	}
	for name, c := range map[string]struct{ input, disabled string }{
		"disabled":     {padThenSlice, "inline"},
		"no gain":      {input: edited("  %1 = stablehlo.slice %0 [1:9] : (tensor<10xf32>) -> tensor<8xf32>", `  %1 = "my.op"(%0) : (tensor<10xf32>) -> tensor<8xf32>`)},
		"public":       {input: edited("private ", "")},
		"no_inline":    {input: edited("-> tensor<10xf32> {", "-> tensor<10xf32> attributes {no_inline} {")},
		"on the call":  {input: edited("@pad(%x, %c)", "@pad(%x, %c) {no_inline}")},
		"an effect":    {input: edited("  return %1 : ", "  \"my.print\"(%1) : (tensor<10xf32>) -> ()\n  return %1 : ")},
		"calls itself": {input: edited("  return %1 : ", "  %2 = call @pad(%x, %c) : (tensor<8xf32>, tensor<i32>) -> tensor<10xf32>\n  return %1 : ")},
	} {
		t.Run(name, func(t *testing.T) {
			set, err := rules.Load(nil, strings.Fields(c.disabled))
			require.NoError(t, err)
			output, _ := optimize(t, c.input, satin.Options{Rules: set})
			assert.Equal(t, c.input, output)
		})
	}
}
