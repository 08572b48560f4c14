package cost_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
)

// ties is more than the tie-breakers add to any op of these tests.
const ties = 0.5

func storedTable(t *testing.T, edit *strings.Replacer) *cost.Table {
	text, err := os.ReadFile("testdata/table-v1.json")
	require.NoError(t, err)
	table, err := cost.ReadTable("table-v1.json", []byte(edit.Replace(string(text))))
	require.NoError(t, err)
	return table
}

func tensor(shape ...float64) cost.Tensor { return cost.Tensor{Shape: shape, Element: "f32"} }

func along(t cost.Tensor, loops ...int) cost.Tensor {
	t.Map = loops
	return t
}

// sized returns an op that moves 100 bytes, and does 10 operations.
func sized(kind cost.Kind, detail *cost.Detail) cost.Op {
	return cost.Op{Kind: kind, Count: 1, Bytes: 100, Arithmetic: 10, Detail: detail}
}

func matmul(rows float64, right cost.Tensor) cost.Op {
	inputs := []cost.Tensor{along(tensor(rows, 16), 0, 2), right}
	return sized(cost.Contraction, &cost.Detail{Inputs: inputs, Result: tensor(rows, 32), Reduced: []float64{16}})
}

func convolution(name string, stride float64) cost.Op {
	op := sized(cost.Convolution, &cost.Detail{Result: tensor(1, 8, 8, 32), Reduced: []float64{3, 3, 24}, Strides: []float64{stride, stride}})
	op.Name = name
	return op
}

func copied(kind cost.Kind, from, to cost.Tensor, strides ...float64) cost.Op {
	return sized(kind, &cost.Detail{Inputs: []cost.Tensor{from}, Result: to, Strides: strides})
}

func TestTableOfVersion1(t *testing.T) {
	const lastRow = 220
	transposed := along(tensor(32, 16), 1, 2)
	cases := map[string]struct {
		op   cost.Op
		want float64
	}{
		"no detail":             {sized(cost.Other, nil), lastRow},
		"reshape":               {sized(cost.Reshape, nil), 0},
		"known":                 {cost.Op{Kind: cost.Transpose, Bytes: 100, Known: true}, 0},
		"first match":           {cost.Op{Kind: cost.Fill, Bytes: 100, Known: true}, 50},
		"launch for each piece": {cost.Op{Kind: cost.Concat, Count: 3}, 300},
		"type":                  {sized(cost.Other, &cost.Detail{Result: cost.Tensor{Element: "f64"}}), 64000},
		"convolution":           {convolution("linalg.conv_2d_nhwc_hwcf", 2), 30},
		"another stride":        {convolution("linalg.conv_2d_nhwc_hwcf", 1), lastRow},
		"another name":          {convolution("linalg.conv_2d_nhwc_fhwc", 2), lastRow},
		"one row, transposed":   {matmul(1, transposed), 50},
		"two rows":              {matmul(2, transposed), lastRow},
		"one row, plain":        {matmul(1, along(tensor(16, 32), 2, 1)), lastRow},
		"inner concat":          {copied(cost.Concat, tensor(4, 8), tensor(4, 16)), 1700},
		"outer concat":          {copied(cost.Concat, tensor(1, 2, 4), tensor(1, 4, 4)), lastRow},
		"strided slice":         {copied(cost.Slice, tensor(64), tensor(32), 2), 1700},
		"dense slice":           {copied(cost.Slice, tensor(64), tensor(32), 1), lastRow},
		"sizes":                 {sized(cost.Pad, &cost.Detail{Result: tensor(2, 6, 1, 20, 1)}), 1100},
	}
	asSaved := strings.NewReplacer("{\n  \"version", "\ufeff{\r\n\t\"version", "\n", "\r\n")
	for _, table := range []*cost.Table{storedTable(t, strings.NewReplacer()), storedTable(t, asSaved)} {
		for name, c := range cases {
			assert.InDelta(t, c.want, table.Cost(c.op), ties, name)
		}
	}
}

func TestTableFusesPairs(t *testing.T) {
	table := storedTable(t, strings.NewReplacer())
	both, ok := table.Fused(sized(cost.Fill, nil), sized(cost.Contraction, nil))
	assert.True(t, ok)
	assert.InDelta(t, 220, both, ties)
	both, _ = table.Fused(sized(cost.Elementwise, nil), sized(cost.Insert, nil))
	assert.InDelta(t, 220+55, both, ties)
	_, ok = table.Fused(sized(cost.Insert, nil), sized(cost.Elementwise, nil))
	assert.False(t, ok)
}

func TestTableBreaksTies(t *testing.T) {
	table := storedTable(t, strings.NewReplacer())
	plain := cost.Op{Kind: cost.Reshape}
	for _, worse := range []cost.Op{{Count: 1}, {Vague: true}, {EarlyPad: true}, {Departures: 1}, {Bytes: 64}, {ConstantBytes: 64}} {
		worse.Kind = plain.Kind
		assert.Greater(t, table.Cost(worse), table.Cost(plain)+0.001, "%+v", worse)
	}
}

func TestIREEPrefersFiltersLast(t *testing.T) {
	assert.Less(t, cost.IREE().Cost(convolution("linalg.conv_2d_nhwc_hwcf", 1)), cost.IREE().Cost(convolution("linalg.conv_2d_nhwc_fhwc", 1)))
}

func TestIREEAddsAxesOfSizeOneForFree(t *testing.T) {
	assert.Less(t, cost.IREE().Cost(copied(cost.Broadcast, tensor(8), tensor(1, 8))), ties)
	assert.Greater(t, cost.IREE().Cost(copied(cost.Broadcast, tensor(8), tensor(2, 8))), ties)
}

func TestIREEPrefersBatchesFirst(t *testing.T) {
	product := func(result cost.Tensor, batch, row int) float64 {
		inputs := []cost.Tensor{along(tensor(4, 128, 32), batch, row, 3), along(tensor(4, 32, 64), batch, 3, 2)}
		detail := &cost.Detail{Inputs: inputs, Result: result, Reduced: []float64{32}}
		return cost.IREE().Cost(cost.Op{Kind: cost.Contraction, Arithmetic: 2e6, Detail: detail})
	}
	assert.Less(t, product(tensor(4, 128, 64), 0, 1), product(tensor(128, 4, 64), 1, 0))
}

func TestBadTables(t *testing.T) {
	row := func(text string) string { return "{\"version\": 1, \"ops\": [\r\n" + text + ", {}]}" }
	for text, want := range map[string]string{
		``:                              `1:1: error: unexpected end of JSON input`,
		`{"version": 1,}`:               `1:15: error: invalid character '}'`,
		`[]`:                            `1:1: error: a cost table must be an object`,
		`{"nodes": {}}`:                 `1:1: error: not a cost table: there is no "version"`,
		`{"new": 0, "version": 2}`:      `1:23: error: the table has version 2, and this Satin reads version 1`,
		`{"version": "1"}`:              `1:13: error: version must be a whole number`,
		`{"version": 1}`:                `1:1: error: "ops" must end with a row that has no conditions`,
		`{"version": 1, "ops": {}}`:     `1:23: error: ops must be a list`,
		`{"version": 1, "rows": []}`:    `1:16: error: unknown key "rows"`,
		row(`3`):                        `2:1: error: a row must be an object`,
		row(`{"bytes": 1}`):             `2:2: error: unknown key "bytes": want one of arithmetic, byte, if, launch`,
		row(`{"byte": -1}`):             `2:10: error: byte must be a number from 0 to 1e+12`,
		row(`{"byte": 1e999}`):          `2:10: error: byte must be a number`,
		row(`{"byte": null}`):           `2:10: error: byte must be a number`,
		row(`{"byte": 1, "byte": 2}`):   `2:13: error: "byte" is given twice`,
		row(`{"if": {"kind": ["pd"]}}`): `2:18: error: unknown kind "pd"`,
		row(`{"if": {"name": "a"}}`):    `2:17: error: name must be a list of strings`,
		row(`{"if": {"row": [1, 2]}}`):  `2:9: error: unknown key "row"`,
		row(`{"if": {"rows": [1]}}`):    `2:17: error: rows must be a range`,
		row(`{"if": {"rows": [2, 1]}}`): `2:17: error: the range of rows is empty`,

		`{"version": 1, "ops": [{"if": {"known": true}}]}`:              `1:24: error: "ops" must end with a row that has no conditions`,
		`{"version": 1, "ops": [{}], "fused": [{"producer_share": 2}]}`: `1:58: error: producer_share must be a number from 0 to 1`,
	} {
		_, err := cost.ReadTable("t.json", []byte(text))
		assert.ErrorContains(t, err, "t.json:"+want, text)
	}
}
