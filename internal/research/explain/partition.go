package explain

import "github.com/satin/satin/internal/lists"

// A partition is a union-find over the numbers below its length.
type partition []int

func newPartition(n int) partition { return lists.Range(n) }

func (p partition) find(i int) int {
	for p[i] != i {
		p[i] = p[p[i]]
		i = p[i]
	}
	return i
}

func (p partition) union(i, j int) { p[p.find(i)] = p.find(j) }
