package prove

// A tape has the choices of one run of a search.
type tape struct {
	made, options []int
	at            int
}

// choose returns a number below n.
func (t *tape) choose(n int) int {
	if need(n > 0); t.at == len(t.made) {
		t.made, t.options = append(t.made, 0), append(t.options, n)
	}
	t.at++
	return t.made[t.at-1]
}

func (t *tape) flip() bool { return t.choose(2) == 1 }

// choices yields a tape until its user has made every sequence of choices.
func choices(yield func(*tape) bool) {
	for t := new(tape); yield(t); t.at = 0 {
		last := len(t.made) - 1
		for last >= 0 && t.made[last] == t.options[last]-1 {
			last--
		}
		if last < 0 {
			return
		}
		t.made, t.options = t.made[:last+1], t.options[:last+1]
		t.made[last]++
	}
}
