package lists

// A Partition is a union-find structure over the numbers below its length. The least of each set leads it.
type Partition[T ~int | ~int32] []T

// NewPartition puts each number below n in a set of its own.
func NewPartition[T ~int | ~int32](n T) Partition[T] {
	p := make(Partition[T], n)
	for i := range p {
		p[i] = T(i)
	}
	return p
}

// Find returns the leader of a number's set.
func (p Partition[T]) Find(i T) T {
	for p[i] != i {
		p[i] = p[p[i]]
		i = p[i]
	}
	return i
}

// Union joins the sets of two numbers.
func (p Partition[T]) Union(i, j T) (leader T) {
	i, j = p.Find(i), p.Find(j)
	p[max(i, j)] = min(i, j)
	return min(i, j)
}
