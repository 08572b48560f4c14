package tune

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A result is a value that iree-run-module printed.
type result struct {
	// typ is its shape and element type: "2x3xf32".
	typ string
	// A float has numbers, and anything else its text.
	numbers []float64
	text    string
}

var (
	resultStart = regexp.MustCompile(`(?m)^result\[\d+\]: (hal\.buffer_view\s+)?`)
	floatType   = regexp.MustCompile(`(?:^|x)(b?f\d+)$`)
)

func parseResults(output string) ([]result, error) {
	var results []result
	for _, printed := range resultStart.Split(output, -1)[1:] {
		typ, elements, _ := strings.Cut(strings.TrimSpace(printed), "=")
		r := result{typ: typ}
		if !floatType.MatchString(typ) {
			r.text, elements = elements, ""
		}
		for word := range strings.FieldsFuncSeq(elements, func(r rune) bool { return strings.ContainsRune("[] \r\n", r) }) {
			number, err := strconv.ParseFloat(strings.Replace(strings.ToUpper(word), "-NAN", "NAN", 1), 64)
			if err != nil {
				return nil, fmt.Errorf("cannot read the output of %s: %w", runner, err)
			}
			r.numbers = append(r.numbers, number)
		}
		results = append(results, r)
	}
	return results, nil
}

// An expectation is a result of the input, and how far from it a float may be.
type expectation struct {
	result
	tolerance float64
}

// A back end rounds by the shape of its loops, so even equal programs differ. We allow a share
// of how much a result varies with the arguments, since its size may be all bias, or else a few roundings.
const shareOfVariation = 1e-3

func shareOfSize(typ string) float64 {
	switch {
	case strings.HasSuffix(typ, "bf16"):
		return 2e-2
	case strings.HasSuffix(typ, "f16"):
		return 2e-3
	}
	return 2e-5
}

// expect takes the input's results, and those on other arguments.
func expect(results, others []result) []expectation {
	wanted := make([]expectation, len(results))
	for i, r := range results {
		wanted[i].result = r
		allow := func(distance float64) {
			if !math.IsNaN(distance) && !math.IsInf(distance, 0) {
				wanted[i].tolerance = max(wanted[i].tolerance, math.Abs(distance))
			}
		}
		share, isAlike := shareOfSize(r.typ), i < len(others) && len(others[i].numbers) == len(r.numbers)
		for j, x := range r.numbers {
			allow(share * x)
			if isAlike {
				allow(shareOfVariation * (x - others[i].numbers[j]))
			}
		}
	}
	return wanted
}

// compare returns the first difference.
func compare(wanted []expectation, got []result) error {
	isAlike := func(w expectation, r result) bool { return w.typ == r.typ && len(w.numbers) == len(r.numbers) }
	if !slices.EqualFunc(wanted, got, isAlike) {
		return errors.New("its results differ from the input's in their types")
	}
	for i, w := range wanted {
		if w.text != got[i].text {
			return fmt.Errorf("result %d differs from the input's", i)
		}
		for j, x := range w.numbers {
			y := got[i].numbers[j]
			if agree := x == y || math.Abs(x-y) <= w.tolerance || math.IsNaN(x) && math.IsNaN(y); !agree {
				return fmt.Errorf("result %d differs from the input's: element %d is %g, not %g", i, j, y, x)
			}
		}
	}
	return nil
}
