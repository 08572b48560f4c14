package rulecheck

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

func convolution(g *generator, l *line, want build.Type) *build.Value {
	fits := lists.Filter(build.Convolutions, func(c build.Convolution) bool { return len(c.Out) == want.Rank() })
	need(len(fits) > 0 && !g.TOSA && want.Elem != "i1" && want.Elem != "index" && !slices.Contains(want.Shape, 0))
	s := g.DrawSlide(pick(g, fits...), want.Shape)
	x, w := g.operand(l, "x", build.Tensor(want.Elem, s.Image)), g.operand(l, "w", build.Tensor(want.Elem, s.Filter))
	return g.Convolve(s, x, w, g.operand(l, "init", want))
}
