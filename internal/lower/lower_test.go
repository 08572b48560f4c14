package lower_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/dialect"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

func lowered(t *testing.T, text string, table lower.Table) (*mlir.File, *lower.Block) {
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err)
	u := lower.Units(file)[1]
	require.NoError(t, u.Lower(t.Context(), lower.Options{Dialects: table, Views: true, Reify: true, CSE: true, DCE: true}))
	return file, u.Blocks[0]
}

const (
	inLinalg = `func.func @f(%x: tensor<4x8xf32>) -> tensor<8xf32> {
  %s = tensor.extract_slice %x[2, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
  return %s : tensor<8xf32>
}`
	inTosa = `func.func @f(%x: tensor<4x8xf32>) -> tensor<8x4xf32> {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<4x8xf32>) -> tensor<8x4xf32>
  return %t : tensor<8x4xf32>
}`
)

func labels(b *lower.Block) []string {
	return lists.Map(b.Menu(lower.NewOutput()).Items, func(it lower.Item) string { return b.Label(it.Node) })
}

func TestTheMenuHasTheOpAndItsView(t *testing.T) {
	_, b := lowered(t, inLinalg, dialect.All)
	assert.Equal(t, []string{"%x", "%s = tensor.extract_slice", "slice offsets=[2, 0] sizes=[1, 8] strides=[1, 1]", "reshape sizes=[8]"}, labels(b))
}

func TestWithoutItsDialectAnOpIsPinned(t *testing.T) {
	_, b := lowered(t, inTosa, dialect.All[:2])
	assert.True(t, b.IsAllPinned())
	assert.Equal(t, 1, b.Unit.Unknown["tosa.transpose"])
}

// Raising the views gives the ops back, and each is priced as the one that was written.
func TestViewsAreSpelledInTheirDialect(t *testing.T) {
	for text, want := range map[string]string{inLinalg: "[2, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>", inTosa: "tosa.transpose %x"} {
		file, b := lowered(t, text, dialect.All)
		out := lower.NewOutput()
		b.Raise(out, func(class algebra.Term) algebra.Node { return b.Members(class)[0] })
		raised, err := file.Apply(lower.Edits(out))
		require.NoError(t, err)
		assert.NotEqual(t, text, raised.Text)
		assert.Contains(t, raised.Text, want)

		items, meter := b.Menu(lower.NewOutput()).Items, b.Meters(64)[0]
		assert.Equal(t, meter.Usage(items[1].Node, items[1].Class), meter.Usage(items[2].Node, items[2].Class))
	}
}

func TestImmutableGlobalsAreKnown(t *testing.T) {
	for global, want := range map[string]bool{
		"util.global private @w = dense_resource<w> : tensor<2xf32>":      true,
		"util.global private mutable @w : tensor<2xf32>":                  false,
		"util.global private @v = dense_resource<w> : tensor<2xf32>":      false,
		`"ml_program.global"() <{sym_name = "w"}> : () -> ()`:             true,
		`"ml_program.global"() <{is_mutable, sym_name = "w"}> : () -> ()`: false,
	} {
		_, b := lowered(t, global+`
func.func @f() -> tensor<2xf32> {
  %w = util.global.load @w : tensor<2xf32>
  %r = math.exp %w : tensor<2xf32>
  return %r : tensor<2xf32>
}`, dialect.All)
		assert.Equal(t, want, b.IsKnown(b.Written()[0].Class), global)
	}
}

func TestWhatAModelSees(t *testing.T) {
	_, b := lowered(t, `func.func @f(%x: tensor<?x3xf16>, %o: tensor<?x5xf16>) -> tensor<?x5xf16> {
  %w = arith.constant dense_resource<w> : tensor<5x3xf16>
  %e = tensor.empty() : tensor<3x5xf16>
  %t = linalg.transpose ins(%w : tensor<5x3xf16>) outs(%e : tensor<3x5xf16>) permutation = [1, 0]
  %r = linalg.matmul ins(%x, %t : tensor<?x3xf16>, tensor<3x5xf16>) outs(%o : tensor<?x5xf16>) -> tensor<?x5xf16>
  return %r : tensor<?x5xf16>
}`, dialect.All)
	meter := b.Meters(10)[0]
	meter.Detailed = true
	ops := lists.Map(b.Written(), func(it lower.Item) cost.Op { return meter.Usage(it.Node, it.Class)[0] })
	assert.True(t, ops[2].Known)
	assert.Equal(t, cost.Op{
		Name: "linalg.matmul", Kind: cost.Contraction, Bytes: 2 * (30 + 15 + 50), Count: 1, Grows: true, Arithmetic: 2 * 10 * 3 * 5,
		Detail: &cost.Detail{
			Inputs: []cost.Tensor{{Shape: []float64{10, 3}, Element: "f16", Map: []int{0, 2}}, {Shape: []float64{3, 5}, Element: "f16", Map: []int{2, 1}}},
			Result: cost.Tensor{Shape: []float64{10, 5}, Element: "f16"}, Reduced: []float64{3}, Strides: []float64{},
		},
	}, ops[3])
}
