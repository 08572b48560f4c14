package algebra

import "slices"

// An Origin says where a class comes from: an op of the input or, for what a rule made, its match.
type Origin struct {
	// Time says from when on the class is defined. An assertion may stop the
	// runs in which it is not, so an op that may trap must not come earlier.
	Time int
	// Dialect is the one that its ops are spelled in, if that can spell them.
	Dialect int
}

// Origin returns the origin of a class.
func (g *Graph) Origin(class Term) Origin {
	if class = g.Find(class); int(class) < len(g.origins) {
		return g.origins[class]
	}
	return Origin{}
}

// IsWritten reports whether a term is a value of the input, and not one that only rules have made.
func (g *Graph) IsWritten(t Term) bool { return t >= 0 && g.Find(t) < g.Input }

// Matched sets the origin of what a rule makes of a match, to replace root.
func (g *Graph) Matched(root Term, nodes []Node, classes []Term) {
	g.Now, g.use = g.Origin(root), g.fact(root).flags&ofUse
	for _, t := range classes {
		g.Now.Time = max(g.Now.Time, g.Origin(t).Time)
	}
	for _, n := range nodes {
		for _, t := range n.In {
			g.Now.Time = max(g.Now.Time, g.Origin(t).Time)
		}
	}
}

// noteOrigin records that a class is defined now.
func (g *Graph) noteOrigin(class Term) {
	class = g.Find(class)
	for int(class) >= len(g.origins) {
		g.origins = append(g.origins, g.Now)
	}
	g.origins[class].Time = min(g.origins[class].Time, g.Now.Time)
}

// MayTrap reports whether a node may be undefined for some operands: it divides, or has positions or sizes that only a run can check.
func (g *Graph) MayTrap(n Node) bool {
	switch op := n.Op.(type) {
	case Leaf, Size, Result:
		return false
	case Foreign:
		return len(n.In) > 0
	case Gather:
		return true
	case Generic:
		if op.Body.MayTrap() {
			return true
		}
	}
	dynamic := func(t Term) bool { return !AllStatic(g.Shape(t)) }
	return !n.IsStatic() || slices.ContainsFunc(n.In, dynamic)
}
