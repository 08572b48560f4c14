package tune

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

func TestIREETimesAndCompares(t *testing.T) {
	for _, name := range []string{compiler, benchmarker, runner} {
		testenv.Tool(t, name)
	}
	const text = `func.func @f(%x: tensor<?x3xf32>, %n: i32, %b: tensor<2xi1>) -> (i32, tensor<2xi1>, tensor<?x3xf32>) {
  %y = arith.addf %x, %x : tensor<?x3xf32>
  return %n, %b, %y : i32, tensor<2xi1>, tensor<?x3xf32>
}`
	write := func(text string) string {
		path := filepath.Join(t.TempDir(), "a b.mlir")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		return path
	}
	call, err := NewCall(parse(t, text), "", "2x3xf32, i32=7, 2xi1")
	require.NoError(t, err)
	m, input := NewIREE(call), write(text)

	value, err := m.Measure(t.Context(), write(text+"\n"), input)
	require.NoError(t, err)
	assert.Positive(t, value)
	_, err = m.Measure(t.Context(), write(strings.Replace(text, "addf", "mulf", 1)), input)
	assert.ErrorContains(t, err, "result 2 differs from the input's: element 0")
	_, err = m.Measure(t.Context(), write("}"), input)
	assert.ErrorContains(t, err, "a b.mlir:1:1: error:")
}

func TestCalls(t *testing.T) {
	const (
		static  = "func.func @f(%x: tensor<2x3xf16>, %s: f32) { return }\n"
		dynamic = "func.func @g(%x: tensor<?xf32>, %n: index) { return }\n"
		buffers = `util.func public @main$async(%a: !hal.buffer_view, %b: !hal.buffer_view, %wait: !hal.fence) {
  %0 = hal.tensor.import wait(%wait) => %b : !hal.buffer_view -> tensor<5xi64>
  %1 = hal.tensor.import wait(%wait) => %a : !hal.buffer_view -> tensor<4xf32>
  util.return
}
util.func public @main(%a: !hal.buffer_view, %b: !hal.buffer_view) attributes {iree.abi.stub} {
  util.return
}`
	)
	for _, c := range []struct{ text, function, args, want string }{
		{static + "func.func private @p() { return }", "", "", "@f(2x3xf16, f32=0.5)"},
		{buffers, "", "", "@main(4xf32, 5xi64)"},
		{"// args: 8xf32, index=2\r\n" + dynamic, "", "", "@g(8xf32, index=2)"},
		{static + dynamic, "g", "9xf32,index=1", "@g(9xf32, index=1)"},
		{static + dynamic, "", "", "--function takes one of [f, g]"},
		{dynamic, "", "", `cannot make argument 0 of @g from "?xf32"`},
		{dynamic, "", "9xf32", "--args has 1 arguments, and @g takes 2"},
	} {
		if call, err := NewCall(parse(t, c.text), c.function, c.args); strings.HasPrefix(c.want, "@") {
			require.NoError(t, err)
			assert.Equal(t, c.want, call.String())
		} else {
			assert.ErrorContains(t, err, c.want)
		}
	}
}

func TestResultsAgreeWithinRounding(t *testing.T) {
	results := func(floats, integers string) []result {
		r, err := parseResults("EXEC @f\nresult[0]: hal.buffer_view\n2x2xf32=" + floats + "\nresult[1]: i32=" + integers + "\n")
		require.NoError(t, err)
		return r
	}
	wanted := expect(results("[100 1][-NAN INF]", "3"), results("[110 1][0 0]", "3"))
	assert.NoError(t, compare(wanted, results("[100.009 1][NAN INF]", "3")))
	for _, floats := range []string{"[100.02 1][NAN INF]", "[100 NAN][NAN INF]", "[100 1][0 INF]", "[100 1][NAN -INF]", "[100 1]"} {
		assert.Error(t, compare(wanted, results(floats, "3")), floats)
	}
	assert.Error(t, compare(wanted, results("[100 1][NAN INF]", "4")))
}
