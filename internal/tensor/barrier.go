package tensor

import (
	"slices"

	"github.com/satin/satin/internal/mlir"
)

// A barrier is an op that may stop the run, such as an assertion. What follows
// it may be undefined in the runs that it stops. So the ops before it cannot
// rely on sizes that later ops require, and cannot use a later op that may trap.
//
// To that end each class has the time from which it is known to be defined:
// that of the last barrier before its op or, for what a rule made, the latest
// of its match. Time counts pinned ops.

// isBarrier reports whether a pinned op may stop the run.
func isBarrier(op *mlir.Op) bool {
	if op.Name == "cf.assert" || op.Name == "func.call" || op.Opaque || !mlir.Knows(op.Name) || op.Name == "tosa.custom" {
		return true
	}
	for block := range blocksOf(op) {
		if slices.ContainsFunc(block.Ops, isBarrier) {
			return true
		}
	}
	return false
}

// Matched says what the next drafts are made from.
func (g *Graph) Matched(nodes []Node, classes []Term) {
	if !g.hasBarrier {
		return
	}
	g.now = 0
	for _, n := range nodes {
		for _, t := range n.In {
			g.now = max(g.now, g.definedFrom(t))
		}
	}
	for _, t := range classes {
		g.now = max(g.now, g.definedFrom(t))
	}
}

func (g *Graph) definedFrom(class Term) int {
	if class = g.Find(class); int(class) < len(g.defined) {
		return g.defined[class]
	}
	return 0
}

// noteDefined records that a class is defined from now on.
func (g *Graph) noteDefined(class Term) {
	for int(class) >= len(g.defined) {
		g.defined = append(g.defined, g.now)
	}
	g.defined[class] = min(g.defined[class], g.now)
}

// mayTrap reports whether a node may be undefined for some operands: it divides, or has sizes that only a run can check.
func (g *Graph) mayTrap(n Node) bool {
	switch op := n.Op.(type) {
	case Leaf, Size, Result:
		return false
	case Foreign:
		return len(n.In) > 0
	case Generic:
		if op.Body.MayTrap() {
			return true
		}
	}
	dynamic := func(t Term) bool { return !allStatic(g.Shape(t)) }
	return !allStatic(n.Type.Shape) || !(Value{List: n.Parameters}).Static() || slices.ContainsFunc(n.In, dynamic)
}

// noteTrap records whether a pure op of the input may trap.
func (b *Block) noteTrap(s *source) {
	if !s.traps {
		return
	}
	s.defined = b.now
	b.dynamic = b.dynamic || slices.ContainsFunc(slices.Concat(s.op.Operands, s.op.Results), mayBeTensor)
}
