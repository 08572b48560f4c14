package rulecheck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
)

// Coverage describes the matches on which the interpreter confirmed a rule.
// Of their sizes, amounts and strides, it counts those that are static.
type Coverage struct {
	// Ranks and ElementTypes are those of the ops' results and operands, in order.
	Ranks        []int    `json:"ranks"`
	ElementTypes []string `json:"element_types"`
	LargestSize  int      `json:"largest_size"`
	// LargestAmount is an amount of padding or an offset.
	LargestAmount int `json:"largest_amount"`
	LargestStride int `json:"largest_stride"`
	// LongestList is a list of operands.
	LongestList int `json:"longest_list"`
	// Static and Dynamic count the matches without and with a "?" in a type.
	Static  int `json:"static"`
	Dynamic int `json:"dynamic"`
	// Empty counts those with a size of 0.
	Empty int `json:"empty"`
	// Cyclic counts those that put axes of equal sizes in an order that is not
	// its own inverse. There no shape tells the two apart.
	Cyclic int `json:"cyclic"`
}

// add counts a match of some ops.
func (c *Coverage) add(g *algebra.Graph, ops []*algebra.Signature, m match) {
	terms, cyclic := slices.Clone(m.classes), false
	for i, node := range m.nodes {
		terms = append(terms, node.In...)
		sig := ops[i]
		if sig == nil {
			c.LongestList = max(c.LongestList, len(node.In))
			continue
		}
		for k, value := range node.Arguments() {
			switch arg := sig.Args[k]; {
			case arg.Kind == algebra.TermsKind:
				c.LongestList = max(c.LongestList, len(value.List))
			case arg.Name == "low" || arg.Name == "high" || arg.Name == "offsets":
				c.LargestAmount = max(c.LargestAmount, largest(value))
			case arg.Name == "strides":
				c.LargestStride = max(c.LargestStride, largest(value))
			case sig.Declaration != nil:
			case arg.Name == "perm" || arg.Name == "axes":
				cyclic = cyclic || hidesCycle(value.Ints(), g.Type(node.In[0]))
			case arg.Name == "maps":
				operands := node.Arguments()[k-1].List
				for j, axes := range value.List {
					cyclic = cyclic || hidesCycle(axes.Ints(), g.Type(operands[j].Term()))
				}
			}
		}
	}
	var dynamic, empty bool
	for _, t := range lists.Map(terms, g.Type) {
		if t.MLIR == nil || len(t.Results) > 0 { // an op with several results
			continue
		}
		if c.ElementTypes = including(c.ElementTypes, t.Elem().Text); !t.IsTensor() {
			continue
		}
		dims := algebra.Dims(t.MLIR)
		c.Ranks, c.LargestSize = including(c.Ranks, len(dims)), max(c.LargestSize, largest(t.Sizes()))
		dynamic, empty = dynamic || slices.Contains(dims, -1), empty || slices.Contains(dims, 0)
	}
	if dynamic {
		c.Dynamic++
	} else {
		c.Static++
	}
	if empty {
		c.Empty++
	}
	if cyclic {
		c.Cyclic++
	}
}

// including returns a sorted list with an item in it.
func including[T int | string](sorted []T, x T) []T {
	i, found := slices.BinarySearch(sorted, x)
	if found {
		return sorted
	}
	return slices.Insert(sorted, i, x)
}

// largest returns the largest static number of a list, or 0.
func largest(list algebra.Value) (n int) {
	for _, x := range list.List {
		if x.Static() {
			n = max(n, x.Int())
		}
	}
	return n
}

// hidesCycle reports whether the order of some axes differs from its inverse,
// and the sizes of a type, which are in that order or before it, do not show that.
func hidesCycle(axes []int, t *algebra.Type) bool {
	sorted := slices.Sorted(slices.Values(axes))
	perm := lists.Map(axes, func(a int) int { return slices.Index(sorted, a) })
	if len(slices.Compact(sorted)) < len(axes) || len(t.Shape) < len(axes) {
		return false
	}
	sizes, back := algebra.Dims(t.MLIR), lists.Inverse(perm)
	moved := lists.Filter(lists.Range(len(perm)), func(d int) bool { return perm[d] != back[d] })
	return len(moved) > 0 && !slices.ContainsFunc(moved, func(d int) bool {
		return sizes[d] < 2 || sizes[perm[d]] != sizes[back[d]]
	})
}

// String leaves out what was not met.
func (c Coverage) String() string {
	var parts []string
	if len(c.Ranks) > 0 {
		parts = append(parts, "ranks "+runs(c.Ranks))
	}
	for _, part := range []struct {
		format string
		n      int
	}{
		{"sizes to %d", c.LargestSize},
		{"amounts to %d", c.LargestAmount},
		{"strides to %d", c.LargestStride},
		{"lists to %d", c.LongestList},
		{"%d static", c.Static},
		{"%d dynamic", c.Dynamic},
		{"%d empty", c.Empty},
		{"%d cyclic", c.Cyclic},
	} {
		if part.n > 0 {
			parts = append(parts, fmt.Sprintf(part.format, part.n))
		}
	}
	return strings.Join(parts, ", ") + "; " + strings.Join(c.ElementTypes, " ")
}

// runs spells sorted numbers as "0 2-6".
func runs(ns []int) string {
	var words []string
	for len(ns) > 0 {
		n := 1
		for n < len(ns) && ns[n] == ns[0]+n {
			n++
		}
		word := strconv.Itoa(ns[0])
		if n > 1 {
			word += "-" + strconv.Itoa(ns[n-1])
		}
		words, ns = append(words, word), ns[n:]
	}
	return strings.Join(words, " ")
}
