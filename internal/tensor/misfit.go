package tensor

import (
	"fmt"
	"slices"
)

// perAxis names, for an op, the lists that have an entry for each axis of its first operand.
var perAxis = map[string][]string{
	"pad":       {"low", "high"},
	"transpose": {"perm"},
	"broadcast": {"axes"},
	"slice":     {"offsets", "sizes", "strides"},
	"insert":    {"offsets", "strides"},
	"cast":      {"dims"},
	"extract":   {"position"},
}

// Misfit describes a list among the arguments of [Graph.Construct] whose length
// is not the rank of its operand. It returns nil if there is none.
func (g *Graph) Misfit(sig *Signature, args []Value) error {
	if sig.Declaration != nil {
		return nil
	}
	for i, arg := range sig.Args {
		if !slices.Contains(perAxis[sig.Name], arg.Name) {
			continue
		}
		if x, n := args[0].Term(), len(args[i].List); g.Type(x).IsTensor() && n != len(g.Shape(x)) {
			entries := "entries"
			if n == 1 {
				entries = "entry"
			}
			return fmt.Errorf("%s: %s has %d %s, but %s has rank %d", sig.Name, arg.Name, n, entries, sig.Args[0].Name, len(g.Shape(x)))
		}
	}
	return nil
}
