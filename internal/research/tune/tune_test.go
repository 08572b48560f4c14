package tune

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/rules"
)

// A mock measures a program's text.
type mock func(ctx context.Context, text string) (float64, error)

func (mock) String() string { return "mock" }

func (m mock) Measure(ctx context.Context, program, _ string) (float64, error) {
	text, err := os.ReadFile(program)
	if err != nil {
		return 0, err
	}
	return m(ctx, string(text))
}

// picky is a back end that gains from merged pads, as the cost model expects, but loses by a merged slice.
func picky(_ context.Context, text string) (float64, error) {
	return float64(100 + 10*strings.Count(text, "tensor.pad") - 30*strings.Count(text, "tensor.extract_slice")), nil
}

func parse(t *testing.T, text string) *mlir.File {
	file, err := mlir.Parse("in.mlir", text)
	require.NoError(t, err)
	return file
}

func twoSites(t *testing.T) *mlir.File { return parse(t, testenv.Read(t, "testdata/two-sites.mlir")) }

func optionsWith(t *testing.T, m Measurer) Options {
	pairs, err := rules.Load(nil, []string{"copies"}) // so that each site has just two forms
	require.NoError(t, err)
	config := optimize.Defaults((*rulelang.Set)(pairs))
	return Options{
		Config: config, Measurer: m, Budget: 30,
		OnWork: func(string) {}, OnMeasurement: func(Measurement) {}, OnTrial: func(Trial) {}, OnWarnings: func([]diag.Diagnostic) {},
	}
}

func TestOneDecisionMendsTheModelsChoice(t *testing.T) {
	r, err := File(t.Context(), twoSites(t), optionsWith(t, mock(picky)))
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(r.Text, "tensor.pad"))
	assert.Equal(t, 2, strings.Count(r.Text, "tensor.extract_slice"))
	assert.Equal(t, []float64{60, 50}, []float64{r.Before, r.After})
	assert.True(t, r.Exhausted)
	assert.Equal(t, []Trial{{
		Number: 3, Decision: "avoid tensor.extract_slice: 64xf32 -> 16xf32", Value: 50, Rival: 80, HasRival: true, Kept: true,
	}}, lists.Filter(r.Trials, func(trial Trial) bool { return trial.Kept }))
}

func TestEachMeasurementNamesItsProgram(t *testing.T) {
	var given, heard []float64
	byProgram := map[int]float64{}
	options := optionsWith(t, mock(func(ctx context.Context, text string) (float64, error) {
		value, err := picky(ctx, text)
		given = append(given, value)
		return value, err
	}))
	options.OnMeasurement = func(m Measurement) { heard, byProgram[m.Program] = append(heard, m.Value), m.Value }
	r, err := File(t.Context(), twoSites(t), options)
	require.NoError(t, err)
	assert.Equal(t, given, heard)
	assert.Len(t, byProgram, r.Programs)
	assert.Equal(t, []float64{60, 80, 50}, []float64{byProgram[1], byProgram[2], byProgram[3]})
}

func TestTheBudgetCountsPrograms(t *testing.T) {
	programs := map[string]bool{}
	options := optionsWith(t, mock(func(ctx context.Context, text string) (float64, error) {
		programs[text] = true
		return picky(ctx, text)
	}))
	options.Budget = 2
	r, err := File(t.Context(), twoSites(t), options)
	require.NoError(t, err)
	assert.Len(t, programs, 2)
	assert.Equal(t, twoSites(t).Text, r.Text)
}

func TestNoiseIsNoGainAndHidesNone(t *testing.T) {
	for seed := range 10 / min(testenv.Slowdown, 5) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		r, err := File(t.Context(), twoSites(t), optionsWith(t, mock(func(context.Context, string) (float64, error) {
			return 100 + 40*random.Float64(), nil
		})))
		require.NoError(t, err)
		assert.False(t, r.Improved, "seed %d", seed)

		r, err = File(t.Context(), twoSites(t), optionsWith(t, mock(func(ctx context.Context, text string) (float64, error) {
			value, err := picky(ctx, text)
			return value + 8*random.Float64(), err
		})))
		require.NoError(t, err)
		assert.True(t, r.Improved, "seed %d", seed)
	}
}

func TestADuelSurvivesAnOutlierButNoDrift(t *testing.T) {
	input, c := newCandidate(parse(t, "// input")), newCandidate(parse(t, "// other"))
	wins := func(value func(call int, isInput bool) float64) bool {
		call := 0
		options := optionsWith(t, mock(func(_ context.Context, text string) (float64, error) {
			call++
			return value(call, text == input.file.Text), nil
		}))
		won, err := (&timer{Options: &options, dir: t.TempDir(), input: input}).duel(t.Context(), c, input)
		require.NoError(t, err)
		return won
	}
	steady := func(mine float64) func(int, bool) float64 {
		return func(call int, isInput bool) float64 {
			if isInput {
				return 100
			} else if call == 2 {
				return 900
			}
			return mine
		}
	}
	assert.True(t, wins(steady(90)))
	assert.False(t, wins(steady(99.5)))
	assert.False(t, wins(func(call int, _ bool) float64 { return 1000 / float64(call) }))
}

func TestASlowerMachineHidesNoGain(t *testing.T) {
	load := 1.0
	r, err := File(t.Context(), twoSites(t), optionsWith(t, mock(func(_ context.Context, text string) (float64, error) {
		value := load * float64(1+strings.Count(text, "tensor.pad"))
		load = 3
		return value, nil
	})))
	require.NoError(t, err)
	assert.True(t, r.Trials[0].Kept)
	assert.Equal(t, []float64{9, 6}, []float64{r.Before, r.After})
}

func TestAFailureOfTheInputLosesNoGain(t *testing.T) {
	input, calls := twoSites(t), 0
	r, err := File(t.Context(), input, optionsWith(t, mock(func(_ context.Context, text string) (float64, error) {
		if text != input.Text {
			return 1, nil
		} else if calls++; calls > 1+shortDuel {
			return 0, errors.New("crashed")
		}
		return 2, nil
	})))
	require.EqualError(t, err, "cannot measure the input: crashed")
	assert.True(t, r.Improved)
}

func TestAWinnerThatFailsLaterIsDropped(t *testing.T) {
	input, calls := twoSites(t), 0
	options := optionsWith(t, mock(func(_ context.Context, text string) (float64, error) {
		if text == input.Text {
			return 2, nil
		} else if calls++; calls > 1+shortDuel {
			return 0, errors.New("crashed")
		}
		return 1, nil
	}))
	options.Budget = 2
	r, err := File(t.Context(), input, options)
	require.NoError(t, err)
	assert.Equal(t, input.Text, r.Text)
	assert.True(t, r.Trials[0].Kept)
	assert.EqualError(t, r.Trials[1].Dropped, "crashed")
}

func TestACandidateThatHangsIsDropped(t *testing.T) {
	input := twoSites(t)
	options := optionsWith(t, mock(func(ctx context.Context, text string) (float64, error) {
		if text == input.Text {
			return 1, nil
		}
		<-ctx.Done()
		return 0, ctx.Err()
	}))
	options.Timeout = time.Millisecond
	r, err := File(t.Context(), input, options)
	require.NoError(t, err)
	assert.Equal(t, input.Text, r.Text)
	assert.ErrorContains(t, r.Trials[0].Dropped, "no answer within 1ms")
}

func TestAnInterruptedSearchResumes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	search := func(logged bool, interruptAt int) (r *Result, calls int) {
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		options := optionsWith(t, mock(func(ctx context.Context, text string) (float64, error) {
			if calls++; calls == interruptAt {
				interrupt()
			}
			return picky(ctx, text)
		}))
		var err error
		if logged {
			options.Log, err = Open(path)
			require.NoError(t, err)
			defer options.Log.Close()
		}
		r, err = File(ctx, twoSites(t), options)
		require.Equal(t, ctx.Err(), err)
		return r, calls
	}
	whole, calls := search(false, 0)
	early, _ := search(true, 6)
	assert.False(t, early.Improved, "a gain counts only when it is confirmed")
	resumed, rest := search(true, 0)
	assert.Equal(t, whole, resumed)
	assert.Equal(t, calls-5, rest)
}

func TestStoredLogsOpen(t *testing.T) {
	text := testenv.Read(t, "testdata/version1.jsonl")
	records, warnings, err := Parse("log", "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")+`{"version":1,"meas`)
	require.NoError(t, err)
	require.Len(t, records, 3)
	assert.Equal(t, Record{1, Question{"./time.sh {}", "aa", "bb", "aa"}, Answer{Value: 1.5, Seconds: 0.25}}, records[1])
	assert.Equal(t, "the command failed: exit status 1", records[2].Dropped)
	require.Len(t, warnings, 1)
	assert.Equal(t, 4, warnings[0].Line)

	_, _, err = Parse("log", text+`{"version":2}`)
	assert.ErrorContains(t, err, "log:4:1: error: this record has version 2")
}

type fusing struct{ cost.Weights }

func (fusing) Fused(_, _ cost.Op) (float64, bool) { return 1.5, true }

func TestBiasedModels(t *testing.T) {
	product := func(name string, arithmetic float64) cost.Op {
		return cost.Op{Name: name, Kind: cost.Contraction, Count: 1, Arithmetic: arithmetic, Detail: &cost.Detail{}}
	}
	a, b, larger := product("a", 8), product("b", 8), product("a", 64)
	plain := bias(cost.Ops(), nil)
	plain.Cost(a)
	plain.Cost(b)
	_, fuses := plain.model().(cost.FusingModel)
	assert.False(t, fuses)

	prefer := func(name string) decision { return decision{kind{layout: name}, plain.products[name]} }
	costs := func(decisions ...decision) []float64 {
		return lists.Map([]cost.Op{a, b, larger}, bias(cost.Ops(), decisions).Cost)
	}
	assert.Equal(t, []float64{penalty, 1, 1}, costs(prefer("b")))
	assert.Equal(t, []float64{1, penalty, 1}, costs(prefer("b"), prefer("a")))
	assert.Equal(t, []float64{penalty, 1, penalty}, costs(decision{kind: kind{layout: "a"}}))

	together, _ := bias(fusing{cost.Ops()}, []decision{prefer("b")}).model().(cost.FusingModel).Fused(a, b)
	assert.Equal(t, penalty+0.5, together)
}
