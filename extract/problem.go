package extract

// A Problem asks for one node in each class that the roots need, such that no
// class depends on itself and the sum of the chosen nodes' costs is least.
// Classes are numbered from 0.
type Problem struct {
	Classes int
	Nodes   []Node
	Roots   []int
}

// A Node is one way to compute a class. Its Cost is finite and not negative.
type Node struct {
	Class    int
	Cost     float64
	Children []int // classes
}

// A Solution is an acyclic choice of nodes.
type Solution struct {
	// Choice holds for each class its node's position in [Problem.Nodes],
	// or -1 if the roots do not need the class.
	Choice []int
	Cost   float64
	// Bound is a cost that no solution is below.
	Bound float64
	// Optimal says that no cheaper solution exists.
	Optimal bool
}
