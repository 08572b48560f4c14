package mlir

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/testenv"
)

const genericFlag = "--mlir-print-op-generic"

var customOp = regexp.MustCompile(` = (linalg|tensor|arith|math|tosa)\.\w+`)

// TestOtherVersions has each version print a file in both forms, reads that,
// prints every op anew, and expects the same version to read the same program.
func TestOtherVersions(t *testing.T) {
	t.Parallel()
	for tool, files := range map[string][]string{
		"mlir-opt-19": {"versions/19", "valid/tensor"},
		"mlir-opt-22": {"valid/arith", "valid/linalg", "valid/named", "valid/tensor", "valid/tosa", "versions/bodies"},
		"iree-opt":    {"versions/24", "valid/named", "valid/tensor", "valid/tosa", "versions/bodies"},
	} {
		for _, name := range files {
			t.Run(tool+"/"+name, func(t *testing.T) {
				t.Parallel()
				text := testenv.Read(t, "testdata/"+name+".mlir")
				if name == "valid/tosa" { // whose custom form only 22 reads
					text = mlirOpt(t, text, genericFlag)
				}
				generic := testenv.MLIROpt(t, tool, text, genericFlag)
				printed := testenv.MLIROpt(t, tool, generic)
				custom, spelled := mustParse(t, printed), mustParse(t, generic)
				matcher{t, custom, map[*Value]*Value{}}.blocks(topOps(custom), topOps(spelled))
				for _, f := range []*File{custom, spelled} {
					require.Empty(t, f.Warnings)
					again := written(t, f, rebuilt(f))
					if f == spelled {
						assert.Subset(t, []string{" = linalg.fill_rng_2d"}, customOp.FindAllString(again, -1))
					}
					// The custom form leaves out caches and defaults, and the generic one shows the implied bodies.
					sameLines(t, printed, testenv.MLIROpt(t, tool, again))
					sameLines(t, scalarOps(generic), scalarOps(testenv.MLIROpt(t, tool, again, genericFlag)))
				}
			})
		}
	}
}

// scalarOps keeps the lines of a generic text that are about arithmetic.
func scalarOps(text string) (kept string) {
	for line := range strings.Lines(text) {
		if strings.Contains(line, `"arith.`) || strings.Contains(line, `"math.`) || strings.Contains(line, `"linalg.yield`) {
			kept += line
		}
	}
	return kept
}

func TestWhatAFileShows(t *testing.T) {
	const (
		values     = "%a, %b, %c = my.op\n"
		pack       = "%0 = tensor.pack %b inner_dims_pos = [0] inner_tiles = [4] into %c : tensor<8xi8> -> tensor<2x4xi8>\n"
		square     = " ins(%a, %a : tensor<2x2xi8>, tensor<2x2xi8>) outs(%a : tensor<2x2xi8>) -> tensor<2x2xi8>\n"
		transposed = "%1 = linalg.matmul_transpose_b" + square
		bytes      = `%2 = arith.constant dense<"0x0100"> : tensor<2xi1>` + "\n"
		oldReverse = "%3 = tosa.reverse %b {axis = 0 : i32} : (tensor<8xi8>) -> tensor<8xi8>\n"
		newReverse = "%3 = tosa.reverse %b axis(0) : (tensor<8xi8>) -> tensor<8xi8>\n"
		oldReshape = "%4 = tosa.reshape %b {new_shape = array<i64: 8>} : (tensor<8xi8>) -> tensor<8xi8>\n"
	)
	for _, c := range []struct {
		text     string
		version  Version
		has, not []Change
	}{
		{"", 0, []Change{GeneralProducts, MapDestination}, []Change{ByteBooleans, TosaKeywords}},
		{"", 19, nil, []Change{LateConvolutions}},
		{"", 21, []Change{GeneralProducts}, []Change{MapDestination}},
		{"", 25, []Change{ByteBooleans, TosaKeywords}, nil},
		{pack, 0, nil, []Change{LateConvolutions, LinalgPack}},
		{oldReshape, 0, nil, []Change{Tosa1, GeneralProducts}},
		{transposed, 0, nil, []Change{GeneralProducts}},
		{transposed + strings.Replace(pack, "tensor.pack", "linalg.pack", 1), 0, []Change{GeneralProducts}, []Change{MapDestination}},
		{bytes + oldReverse, 0, []Change{ByteBooleans}, []Change{TosaKeywords, ElementwiseOnly}},
		{newReverse, 0, []Change{ByteBooleans, TosaKeywords}, nil},
		{newReverse, 23, []Change{TosaKeywords}, nil},
		{"%0 = linalg.elementwise <add>" + square, 0, []Change{ElementwiseOnly}, nil},
	} {
		f, err := Chunk{Text: values + c.text, Version: c.version}.Parse("in.mlir")
		require.NoError(t, err)
		for _, change := range c.has {
			assert.True(t, f.Syntax.Has(change), "%v", c)
		}
		for _, change := range c.not {
			assert.False(t, f.Syntax.Has(change), "%v", c)
		}
	}

	f, err := Chunk{Text: values + pack, Version: 22}.Parse("in.mlir")
	require.NoError(t, err)
	assert.True(t, f.Syntax.Has(LinalgPack))
	assert.Contains(t, fmt.Sprint(f.Warnings), "in.mlir:2:1: warning: MLIR 22 cannot read this")
}

func TestOneByteOfBooleans(t *testing.T) {
	for version, want := range map[Version]string{0: "[-1 0 0]", 22: "[-1 0 0]", 24: "[-1 -1 -1]"} {
		f, err := Chunk{Text: `%0 = arith.constant dense<"0x01"> : tensor<3xi1>`, Version: version}.Parse("in.mlir")
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprint(f.Body.Ops[0].Attrs.Ints("value")), version)
	}
}

func TestManyBooleans(t *testing.T) {
	list := "[true" + strings.Repeat(", false", 103) + "]"
	for version, want := range map[Version]string{
		0: list, 23: list, 22: `"0x01` + strings.Repeat("00", 12) + `"`, 24: `"0x01` + strings.Repeat("00", 103) + `"`,
	} {
		f, err := Chunk{Text: "%0 = arith.constant dense<" + list + "> : tensor<104xi1>", Version: version}.Parse("in.mlir")
		require.NoError(t, err)
		assert.Contains(t, written(t, f, rebuilt(f)), "dense<"+want+">", version)
	}
}
