package rulecheck

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

// This file has the makers of what networks have.

// weight returns an operand that a network would have as a constant.
func (g *generator) weight(l *line, arg string, want build.Type) *build.Value {
	if name := l.vars[arg]; g.in[layers] && g.lines[name] == nil && g.bound[name] == nil && !g.Chance(10) {
		return g.Varied(want.Static())
	}
	return g.operand(l, arg, want)
}

// beside returns the two operands of a line: the member that the pattern asks for or any value, and a weight.
func (g *generator) beside(l *line, wants []build.Type, at int) []*build.Value {
	xs := []*build.Value{g.operands(l, wants[at:at+1], false)[0], g.weight(&line{}, "", wants[1-at])}
	return lists.Pick(xs, []int{at, 1 - at})
}

// layer writes a product if the rule names the line's reductions, and else a scale or a bias.
func (g *generator) layer(l *line, n *nest) *build.Value {
	at := pick(g, 0, 0, 1)
	if l.vars["reduced"] == "" {
		maps := [][]int{n.Axes(), n.Axes()}
		maps[1-at] = lists.Filter(n.Axes(), func(int) bool { return g.Chance(35) })
		n.maps = lists.Map(maps, build.Loops)
		n.xs = g.beside(l, lists.Map(maps, func(axes []int) build.Type { return build.Tensor(n.Elem, lists.Pick(n.Shape, axes)) }), at)
		return g.mapped(build.Elementwise(pick(g, "mul", "add", "sub", "div")), n, g.Empty(n.Elem, build.Literals(n.Shape)))
	}
	need(n.Rank() < len(build.Products))
	c, loops := build.Products[n.Rank()], append(slices.Clone(n.Shape), pick(g, 4, 6, 3, 2, 1, 24))
	if len(l.members) > 0 && g.bound[l.members[0]] != nil { // a factor that an earlier product has too
		x := g.bound[l.members[0]]
		need(x.Rank() == len(c.A))
		for d, a := range c.A {
			loops[a] = x.Shape[d]
		}
		at, n.Type = 0, build.Tensor(n.Elem, loops[:n.Rank()])
	}
	xs := g.beside(l, []build.Type{build.Tensor(n.Elem, lists.Pick(loops, c.A)), build.Tensor(n.Elem, lists.Pick(loops, c.B))}, at)
	return g.Named(c.Name, g.weight(l, "init", n.Type), xs...)
}

// shuffle writes the reshape of a transpose that swaps two parts of one axis.
func (g *generator) shuffle(l, transpose *line, want build.Type) *build.Value {
	axes := lists.Filter(want.Axes(), func(d int) bool { return want.Shape[d] > 2 && want.Shape[d]%2 == 0 })
	need(len(axes) > 0)
	d, perm := pick(g, axes...), lists.Range(want.Rank()+1)
	perm[d], perm[d+1] = d+1, d
	g.parameter(transpose, "perm", perm)
	from := slices.Replace(slices.Clone(want.Shape), d, d+1, 2, want.Shape[d]/2)
	return g.Reshape(g.operand(l, "x", build.Tensor(want.Elem, from)), want.Shape)
}

func softmax(g *generator, l *line, want build.Type) *build.Value {
	need(build.IsFloat(want.Elem) && !g.TOSA && !slices.Contains(want.Shape, 0))
	axis, x := g.axis(l, want.Axes()), g.operand(l, "x", build.Tensor(want.Elem, want.Shape))
	return g.Named(fmt.Sprintf("softmax dimension(%d)", axis), g.Empty(x.Elem, g.Dims(x)), x)
}
