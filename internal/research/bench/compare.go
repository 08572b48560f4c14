package bench

import "math"

// A Verdict says how a run differs between two sweeps.
type Verdict string

// The verdicts. The first three are regressions, and the last four cannot be judged.
const (
	Fails        Verdict = "fails"
	Dearer       Verdict = "dearer"
	Slower       Verdict = "slower"
	Fixed        Verdict = "fixed"
	Cheaper      Verdict = "cheaper"
	InputChanged Verdict = "input changed"
	Repriced     Verdict = "repriced" // the same input has another cost, as the model has changed
	OnlyOld      Verdict = "only in old"
	OnlyNew      Verdict = "only in new"
)

// A Change is a run that differs. Old and New are costs, or seconds if it is [Slower].
type Change struct {
	Run
	Verdict Verdict `json:"verdict"`
	Old     float64 `json:"old"`
	New     float64 `json:"new"`
}

// A Comparison is how one sweep differs from another.
type Comparison struct {
	Version int `json:"version"`
	// Compared counts the runs that both have, on the same input at the same cost.
	Compared    int      `json:"compared"`
	Regressions int      `json:"regressions"`
	Changes     []Change `json:"changes"`
}

// Tolerances are the shares by which cost and time may grow. Time counts only
// if its share is positive, and then not for a difference within jitter.
type Tolerances struct{ Cost, Time float64 }

const jitter = 0.05 // seconds

// Compare compares the full runs of two sweeps.
func Compare(before, after []Record, tolerate Tolerances) Comparison {
	c := Comparison{Version: Version, Changes: []Change{}}
	unmatched := map[Run]Record{}
	for _, now := range Full(after) {
		unmatched[now.Run] = now
	}
	for _, was := range Full(before) {
		now, ok := unmatched[was.Run]
		delete(unmatched, was.Run)
		change := Change{Run: was.Run, Old: was.After.Cost, New: now.After.Cost}
		switch {
		case !ok:
			change.Verdict = OnlyOld
		case was.Input != now.Input && was.Error == "" && now.Error == "":
			change.Verdict = InputChanged
		case math.Abs(was.Before.Cost-now.Before.Cost) > noise && was.Error == "" && now.Error == "":
			change.Verdict = Repriced
		default:
			c.Compared++
			change.Verdict = judge(was, now, tolerate)
		}
		switch change.Verdict {
		case "":
			continue
		case Slower:
			change.Old, change.New = was.Seconds, now.Seconds
			fallthrough
		case Fails, Dearer:
			c.Regressions++
		}
		c.Changes = append(c.Changes, change)
	}
	for _, now := range after {
		if _, ok := unmatched[now.Run]; ok {
			c.Changes = append(c.Changes, Change{Run: now.Run, Verdict: OnlyNew, New: now.After.Cost})
		}
	}
	return c
}

func judge(was, now Record, tolerate Tolerances) Verdict {
	switch {
	case was.Error != "" && now.Error != "":
		return ""
	case now.Error != "":
		return Fails
	case was.Error != "":
		return Fixed
	case now.After.Cost > was.After.Cost*(1+tolerate.Cost)+noise:
		return Dearer
	case tolerate.Time > 0 && now.Seconds > was.Seconds*(1+tolerate.Time)+jitter:
		return Slower
	case now.After.Cost < was.After.Cost-noise:
		return Cheaper
	}
	return ""
}
