package extract

// rootBound is a quick lower bound: each root costs at least its cheapest node.
func (g *graph) rootBound() (bound int64) {
	for _, c := range g.roots {
		least := int64(infinite)
		for _, n := range g.nodes[g.first[c]:g.first[c+1]] {
			least = min(least, n.cost)
		}
		bound += least
	}
	return bound
}
