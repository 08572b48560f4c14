package bench

import (
	"cmp"
	"math"
	"slices"

	"github.com/satin/satin/internal/lists"
)

// noise is the least difference in cost that counts. Smaller ones lose to the preference for the input.
const noise = 0.001

// Full returns the records of runs that leave no rule out.
func Full(records []Record) []Record {
	return lists.Filter(records, func(r Record) bool { return r.Without == "" })
}

// Ratio is the cost after over the cost before. Each has 1 added, so that a
// program that comes to cost nothing does not decide a geometric mean.
func (m Measurement) Ratio() float64 { return (m.After.Cost + 1) / (m.Before.Cost + 1) }

// A Total sums up a setup.
type Total struct {
	Setup
	Files  int `json:"files"`
	Failed int `json:"failed"`
	// Ratio is the geometric mean of [Measurement.Ratio] over Compared files: those on
	// which no setup failed, so that all setups are judged on the same.
	Compared int     `json:"compared"`
	Ratio    float64 `json:"ratio"`
	// Best counts the files on which no setup with the same model is cheaper.
	Best      int     `json:"best"`
	Seconds   float64 `json:"seconds"`
	PeakBytes uint64  `json:"peak_bytes"`
}

// Totals sums up each setup.
func Totals(records []Record) []Total {
	type contest struct{ file, model string }
	var totals []Total
	cheapest, measured := map[contest]float64{}, map[string]int{}
	records = Full(records)
	for _, r := range records {
		if r.Error != "" {
			continue
		}
		measured[r.File]++
		if cost, ok := cheapest[contest{r.File, r.Model}]; !ok || r.After.Cost < cost {
			cheapest[contest{r.File, r.Model}] = r.After.Cost
		}
	}
	setups := Setups(records)
	for _, setup := range setups {
		t, logs := Total{Setup: setup}, 0.0
		for _, r := range records {
			if r.Setup != setup {
				continue
			}
			if t.Files++; r.Error != "" {
				t.Failed++
				continue
			}
			if measured[r.File] == len(setups) {
				t.Compared, logs = t.Compared+1, logs+math.Log(r.Ratio())
			}
			if r.After.Cost <= cheapest[contest{r.File, r.Model}]+noise {
				t.Best++
			}
			t.Seconds, t.PeakBytes = t.Seconds+r.Seconds, max(t.PeakBytes, r.PeakBytes)
		}
		t.Ratio = math.Exp(logs / float64(max(t.Compared, 1)))
		totals = append(totals, t)
	}
	return totals
}

// Setups lists the setups of some records, as they first occur.
func Setups(records []Record) (setups []Setup) {
	for _, r := range records {
		if !slices.Contains(setups, r.Setup) {
			setups = append(setups, r.Setup)
		}
	}
	return setups
}

// A RuleTotal sums up a rule under one setup.
type RuleTotal struct {
	Setup
	RuleWork
	// Fired counts the files that it changed, and Ablated those that ran without it too.
	Fired   int `json:"fired"`
	Ablated int `json:"ablated"`
	// Helps counts the files that end dearer without it, and Harms those that end cheaper.
	Helps int `json:"helps"`
	Harms int `json:"harms"`
	// Lost is the cost that its absence adds, as a share of the input's, averaged over all files.
	Lost float64 `json:"lost"`
	// Needs is the file that loses the largest share.
	Needs string `json:"needed_most_by,omitempty"`

	most float64
}

// Rules sums up each rule. Within a setup they are ranked by what is lost without them, and then by use.
func Rules(records []Record) (totals []RuleTotal) {
	byRun := map[Run]*Record{}
	for i, r := range records {
		byRun[r.Run] = &records[i]
	}
	full := Full(records)
	for _, setup := range Setups(full) {
		var rules []RuleTotal
		places, files := map[string]int{}, 0
		for _, r := range full {
			if r.Setup != setup || r.Error != "" {
				continue
			}
			files++
			for _, work := range r.PerRule {
				if _, ok := places[work.Name]; !ok {
					places[work.Name], rules = len(rules), append(rules, RuleTotal{Setup: setup, RuleWork: RuleWork{Name: work.Name}})
				}
				rules[places[work.Name]].add(work, &r, byRun[Run{r.File, setup, work.Name}])
			}
		}
		for i := range rules {
			rules[i].Lost /= float64(files)
		}
		slices.SortFunc(rules, func(a, b RuleTotal) int {
			return cmp.Or(cmp.Compare(b.Lost, a.Lost), b.Uses-a.Uses, b.Equalities-a.Equalities, cmp.Compare(a.Name, b.Name))
		})
		totals = append(totals, rules...)
	}
	return totals
}

func (t *RuleTotal) add(work RuleWork, with, without *Record) {
	t.Matches += work.Matches
	t.Equalities += work.Equalities
	t.Seconds += work.Seconds
	t.Uses += work.Uses
	t.Fired += min(work.Equalities, 1)
	if without == nil || without.Error != "" {
		return
	}
	t.Ablated++
	switch change := without.After.Cost - with.After.Cost; {
	case change > noise:
		t.Helps++
	case change < -noise:
		t.Harms++
	default:
		return
	}
	share := without.Ratio() - with.Ratio()
	if t.Lost += share; share > t.most {
		t.most, t.Needs = share, with.File
	}
}
