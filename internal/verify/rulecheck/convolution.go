package rulecheck

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/verify/build"
)

func convolution(g *generator, l *line, want build.Type) *build.Value {
	need(want.Elem != "i1" && want.Elem != "index" && !slices.Contains(want.Shape, 0))
	if g.TOSA {
		return g.tosaWindow("conv2d", l, want)
	}
	fits := lists.Filter(build.Convolutions, func(c build.Convolution) bool { return len(c.Out) == want.Rank() })
	if plain := lists.Filter(fits, func(c build.Convolution) bool { return slices.Contains([]rune(c.W), 'f') }); len(plain) > 0 && g.Chance(50) {
		fits = plain
	}
	need(len(fits) > 0)
	s := g.DrawSlide(pick(g, fits...), want.Shape)
	x, w := g.operand(l, "x", build.Tensor(want.Elem, s.Image)), g.weight(l, "w", build.Tensor(want.Elem, s.Filter))
	return g.Convolve(s, x, w, g.weight(l, "init", want))
}
