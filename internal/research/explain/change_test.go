package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// hasResults matches an op with several, of which an [Op] has the type of the first.
var hasResults = regexp.MustCompile(`^%[^=]*[:,][^=]*=`)

// isConsistent checks what holds of the ops, the changes and the copies of any explanation.
func isConsistent(t *testing.T, e *Explanation) {
	programs := [2]Program{e.Input, e.Output}
	drawn := [2]map[int]bool{{}, {}}
	for _, c := range e.Changes {
		var ports [2][]Op
		for k, p := range [2]Picture{c.Before, c.After} {
			all := lists.Pick(programs[k].Ops, slices.Concat(p.Inputs, p.Ops))
			ports[k] = slices.Concat(all[:len(p.Inputs)], lists.Pick(all, p.Outputs))
			for n, i := range p.Ops {
				drawn[k][i] = true
				assert.True(t, lists.All(p.Operands[n], func(from int) bool { return 0 <= from && from < len(p.Inputs)+n }), programs[k].Ops[i].Text)
			}
		}
		require.Len(t, c.After.Inputs, len(c.Before.Inputs))
		require.Len(t, c.After.Outputs, len(c.Before.Outputs))
		for n, op := range ports[0] {
			if other := ports[1][n]; !op.Rearranged && !hasResults.MatchString(op.Text) && !hasResults.MatchString(other.Text) && !strings.ContainsAny(op.Type+other.Type, "?*") {
				assert.Equal(t, op.Type, other.Type, op.Text)
			}
		}
	}
	for k, p := range programs {
		var total, bytes float64
		for i, op := range p.Ops {
			total, bytes = total+op.Cost, bytes+op.Bytes
			if op.Changed && !op.Auxiliary {
				stays := op.Function == "" || slices.ContainsFunc(programs[1-k].Ops, func(other Op) bool { return other.Function == op.Function })
				assert.Equal(t, stays, drawn[k][i], "whether a change has %s", op.Text)
			}
			if assert.Equal(t, op.Fate == Kept || op.Fate == Changed, op.Counterpart != nil) && op.Counterpart != nil {
				other := programs[1-k].Ops[*op.Counterpart]
				assert.True(t, other.Fate == op.Fate && *other.Counterpart == i, op.Text)
			}
		}
		assert.InDelta(t, p.Cost, total, noise+p.Cost*1e-12)
		assert.InDelta(t, p.Bytes, bytes, noise+p.Bytes*1e-12)
	}
	for _, step := range e.Steps {
		assert.Equal(t, e.Input.Ops[step.Op].Line, step.Line)
	}
	for _, c := range e.Copies {
		assert.NotEmpty(t, c.Reason, c.Name)
	}
}

func explained(t *testing.T, text string, disable ...string) *Explanation {
	e, err := File(t.Context(), parse(t, text), defaults(t, disable...), nil)
	require.NoError(t, err)
	isConsistent(t, e)
	return e
}

func opNames(p Program, places []int) []string {
	return lists.Map(lists.Pick(p.Ops, places), func(op Op) string { return op.Name })
}

func TestFusedPricesAddUp(t *testing.T) {
	config := defaults(t)
	config.Model = cost.IREE()
	e, err := File(t.Context(), read(t, "../../../bench/suite/transformer.mlir"), config, nil)
	require.NoError(t, err)
	isConsistent(t, e)
	assert.InEpsilon(t, e.Output.Cost, e.Output.Time, 1e-9)
}

func TestAStepCostsWhatItsProgramDoesWithFusion(t *testing.T) {
	config := defaults(t)
	config.Model = cost.IREE()
	e, err := File(t.Context(), read(t, "../../../bench/suite/transformer.mlir"), config, func(number int, step Step, program *mlir.File) error {
		again, err := optimize.File(t.Context(), program, config)
		require.NoError(t, err)
		assert.InEpsilon(t, again.Before.Cost, step.Cost, 1e-6, "step %d", number)
		return nil
	})
	require.NoError(t, err)
	assert.Greater(t, len(e.Steps), 10)
}

// The output reads %x, where the input reads %a, which stays for its other user.
func TestBothSidesStartFromTheSameValues(t *testing.T) {
	e := explained(t, `
func.func @f(%x: tensor<2x3x4xf32>) -> (tensor<3x2x4xf32>, tensor<2x3x4xf32>) {
  %a = tosa.transpose %x {perms = array<i32: 1, 0, 2>} : (tensor<2x3x4xf32>) -> tensor<3x2x4xf32>
  %b = tosa.transpose %a {perms = array<i32: 1, 0, 2>} : (tensor<3x2x4xf32>) -> tensor<2x3x4xf32>
  return %a, %b : tensor<3x2x4xf32>, tensor<2x3x4xf32>
}`)
	require.Len(t, e.Changes, 1)
	assert.Equal(t, Change{
		Saving: e.Input.Cost - e.Output.Cost,
		Before: Picture{Inputs: []int{0}, Ops: []int{1, 2}, Operands: [][]int{{0}, {1}}, Outputs: []int{2}},
		After:  Picture{Inputs: []int{0}, Ops: []int{}, Operands: [][]int{}, Outputs: []int{0}},
	}, e.Changes[0])
	assert.Equal(t, []Fate{Kept, Kept, Removed, Kept}, lists.Map(e.Input.Ops, func(op Op) Fate { return op.Fate }))
}

// Between the two transposes, the output has none of the input's values.
func TestALongChangeIsCutWhereOnlyTheLayoutDiffers(t *testing.T) {
	const length, wide, tall = 2 * legible, "tensor<4x8xf32>", "tensor<8x4xf32>"
	functions := []string{"tosa.exp", "tosa.tanh", "tosa.log"}
	text := fmt.Sprintf("func.func @f(%%x: %s) -> %[1]s {\n%%v0 = tosa.transpose %%x {perms = array<i32: 1, 0>} : (%[1]s) -> %s\n", wide, tall)
	for i := range length {
		text += fmt.Sprintf("%%v%d = %s %%v%d : (%s) -> %[4]s\n", i+1, functions[i%len(functions)], i, tall)
	}
	e := explained(t, text+fmt.Sprintf("%%r = tosa.transpose %%v%d {perms = array<i32: 1, 0>} : (%s) -> %s\nreturn %%r : %[3]s\n}", length, tall, wide))
	require.Len(t, e.Output.Ops, length+2)
	for _, c := range e.Changes {
		assert.Less(t, len(c.Before.Ops), 4)
		assert.Equal(t, lists.Without(opNames(e.Input, c.Before.Ops), "tosa.transpose"), opNames(e.Output, c.After.Ops))
	}
	for i := range length {
		assert.Equal(t, i+1, *e.Input.Ops[i+2].Counterpart)
	}
}

func TestAnInlinedCallPaysForItsFunction(t *testing.T) {
	const text = `
func.func @f(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %a = call @flip(%x) : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %b = stablehlo.transpose %a, dims = [1, 0] : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %c = OTHER
  return %b, %c : tensor<4x4xf32>, tensor<4x4xf32>
}
func.func private @flip(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %t = stablehlo.transpose %x, dims = [1, 0] : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %e = stablehlo.exponential %t : tensor<4x4xf32>
  return %e : tensor<4x4xf32>
}`
	for other, stays := range map[string]bool{"stablehlo.abs %y : tensor<4x4xf32>": false, "call @flip(%y) : (tensor<4x4xf32>) -> tensor<4x4xf32>": true} {
		e := explained(t, strings.Replace(text, "OTHER", other, 1))
		require.Equal(t, stays, slices.ContainsFunc(e.Output.Ops, func(op Op) bool { return op.Function == "flip" }))
		require.Len(t, e.Changes, 1)
		assert.Equal(t, []string{"func.call", "stablehlo.transpose"}, opNames(e.Input, e.Changes[0].Before.Ops))
		assert.InDelta(t, e.Input.Cost-e.Output.Cost, e.Changes[0].Saving, noise)
		assert.Positive(t, e.Input.Ops[e.Changes[0].Before.Ops[0]].Runs)
	}
}

func TestLocations(t *testing.T) {
	aliases := locationAliases(parse(t, "#a = loc(\"#b.py\":1:2)\n#b = loc(\"layer\"(#a))\n#none = loc(unknown)\n"))
	for loc, want := range map[string]string{"": "", "loc(#none)": "", `loc("x")`: `"x"`, "loc(#b)": `"layer"("#b.py":1:2)`} {
		assert.Equal(t, want, location(loc, aliases))
	}
}
