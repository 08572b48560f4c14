package extract

// A refCounter keeps the cost of a changing set of held classes, when each class is
// computed by its node in an acyclic choice. It counts references, so a change
// takes time in proportion to the classes that come and go.
type refCounter struct {
	g      *graph
	choice choice
	refs   []int32
	cost   int64
	steps  int
	stack  []int32
}

func (t *refCounter) hold(classes []int32) {
	for stack := t.stack[:0]; ; classes = t.g.children(pop(&stack)) {
		t.steps += 1 + len(classes)
		for _, c := range classes {
			if t.refs[c]++; t.refs[c] == 1 {
				t.cost += t.g.nodes[t.choice[c]].cost
				stack = append(stack, t.choice[c])
			}
		}
		if len(stack) == 0 {
			t.stack = stack
			return
		}
	}
}

func (t *refCounter) release(classes []int32) {
	for stack := t.stack[:0]; ; classes = t.g.children(pop(&stack)) {
		t.steps += 1 + len(classes)
		for _, c := range classes {
			if t.refs[c]--; t.refs[c] == 0 {
				t.cost -= t.g.nodes[t.choice[c]].cost
				stack = append(stack, t.choice[c])
			}
		}
		if len(stack) == 0 {
			t.stack = stack
			return
		}
	}
}
