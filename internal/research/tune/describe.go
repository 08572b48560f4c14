package tune

import (
	"fmt"
	"math"
)

// Gain is a share of the measure before, unless that is 0.
func Gain(before, after float64) string {
	if before == 0 {
		return fmt.Sprintf("%.3g", before-after)
	}
	return fmt.Sprintf("%.1f%%", 100*(before-after)/math.Abs(before))
}

// Gain is over the trial's rival, or "" if the two were not compared.
func (t Trial) Gain() string {
	if t.Dropped != nil || !t.HasRival {
		return ""
	}
	return Gain(t.Rival, t.Value)
}

// Outcome is "kept", "rejected" or "dropped".
func (t Trial) Outcome() string {
	switch {
	case t.Kept:
		return "kept"
	case t.Dropped != nil:
		return "dropped"
	}
	return "rejected"
}

// Stop says why the search ended.
func (r *Result) Stop() string {
	switch {
	case r.Interrupted:
		return "interrupted"
	case r.Exhausted:
		return "no other candidate is left"
	}
	return "the budget is spent"
}

// Verdict says what the search came to.
func (r *Result) Verdict() string {
	if !r.Improved {
		return "the input, as nothing gained beyond the noise"
	}
	return fmt.Sprintf("%.5g against the input's %.5g, a gain of %s", r.After, r.Before, Gain(r.Before, r.After))
}
