package egraph

// batchSize is small enough for a batch's rows and slots to stay in the cache,
// and for a uint8 to number its matches.
const batchSize = 256

// A batch holds matches of a rewrite, in a column for each variable. A
// selection of them is a list of their numbers, in order.
type batch struct {
	size    int
	classes []column[ID]   // by variable, those of the right side's subterms too
	nodes   []column[Node] // by atom, but only for a rule that has an If or an Apply
	// resolved says that the columns of the right side hold the class of each
	// subterm, up to the first that is no old row, and dead from there on.
	resolved bool
}

type column[T ID | Node] [batchSize]T

// everyMatch is the selection of a whole batch. It is never changed.
var everyMatch = func() (all [batchSize]uint8) {
	for i := range all {
		all[i] = uint8(i)
	}
	return all
}()

// reset empties the batch, for the matches of a rule.
func (b *batch) reset(rule *Rule) {
	b.size, b.resolved = 0, false
	b.classes, b.nodes = resized(b.classes, int(rule.rewrite.variables)), b.nodes[:0]
	if rule.If != nil || rule.Apply != nil {
		b.nodes = resized(b.nodes, len(rule.Pattern))
	}
}

func (b *batch) push(m *Match) {
	i := uint8(b.size)
	for v, id := range m.Classes {
		b.classes[v][i] = id
	}
	for atom := range b.nodes {
		b.nodes[atom][i] = m.Nodes[atom]
	}
	b.size++
}

// load copies a match out of the batch.
func (b *batch) load(m *Match, i uint8) {
	classes, nodes := b.classes[:len(m.Classes)], b.nodes[:len(m.Nodes)]
	for v := range classes {
		m.Classes[v] = classes[v][i]
	}
	for atom := range nodes {
		m.Nodes[atom] = nodes[atom][i]
	}
}

// resized returns a slice of length n, whose elements may be left from earlier.
func resized[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n)
	}
	return s[:n]
}

// count returns 1 for true. A loop that keeps an element by adding this to a
// length has no branch to mispredict, so its cache misses overlap.
func count(keep bool) int {
	if keep {
		return 1
	}
	return 0
}
