package linalg

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A convolution is a named op that slides a window.
type convolution struct {
	// pool is how a pool combines elements, such as "max", or empty.
	pool   string
	layout [][]int
}

// convolutions has them by name. Those with zero points, and those without channels, are not among them.
var convolutions = map[string]convolution{}

var asPool = algebra.Form{Name: "pool", Named: true, TensorsOnly: true}

func init() {
	// The axes of the image, the filter and the result: n is the batch, g the
	// group, c the input channel, f the output channel, and a digit is spatial.
	for name, axes := range map[string]string{
		"conv_1d_nwc_wcf": "n0c 0cf n0f", "conv_1d_ncw_fcw": "nc0 fc0 nf0",
		"conv_2d_nhwc_hwcf": "n01c 01cf n01f", "conv_2d_nhwc_fhwc": "n01c f01c n01f", "conv_2d_nchw_fchw": "nc01 fc01 nf01",
		"conv_3d_ndhwc_dhwcf": "n012c 012cf n012f", "conv_3d_ncdhw_fcdhw": "nc012 fc012 nf012",

		"conv_2d_ngchw_fgchw": "ngc01 fgc01 ngf01",
		"conv_2d_ngchw_gfchw": "ngc01 gfc01 ngf01",
		"conv_2d_nhwgc_gfhwc": "n01gc gf01c n01gf",

		"depthwise_conv_1d_nwc_wc": "n0g 0g n0g", "depthwise_conv_1d_ncw_cw": "ng0 g0 ng0",
		"depthwise_conv_2d_nhwc_hwc": "n01g 01g n01g", "depthwise_conv_2d_nchw_chw": "ng01 g01 ng01",
		"depthwise_conv_3d_ndhwc_dhwc": "n012g 012g n012g", "depthwise_conv_3d_ncdhw_cdhw": "ng012 g012 ng012",

		"depthwise_conv_1d_nwc_wcm":     "n0g 0gf n0gf",
		"depthwise_conv_2d_nhwc_hwcm":   "n01g 01gf n01gf",
		"depthwise_conv_3d_ndhwc_dhwcm": "n012g 012gf n012gf",
	} {
		convolutions["linalg."+name] = convolution{layout: layoutOf(axes)}
	}
	for name, axes := range map[string]string{
		"ncw": "ng0 0 ng0", "nwc": "n0g 0 n0g", "nchw": "ng01 01 ng01", "nhwc": "n01g 01 n01g", "ndhwc": "n012g 012 n012g",
	} {
		for _, pool := range []string{"sum", "max", "min", "max_unsigned", "min_unsigned"} {
			if name := "linalg.pooling_" + name + "_" + pool; mlir.Knows(name) {
				convolutions[name] = convolution{pool, layoutOf(axes)}
			}
		}
	}
	view(lower.Names(convolutions), cost.Convolution, viewConvolution, "strides", "dilations")
	lower.Spell(Dialect, lower.Speller[algebra.Convolution]{
		Can: func(b *lower.Block, op algebra.Convolution, _ algebra.Node) bool {
			return b.Unit.Syntax().HasOp(convolutionName(op))
		},
		Describe: func(_ *lower.Meter, op algebra.Convolution, _ algebra.Node, usage cost.Op) []cost.Op {
			return lower.Renamed(usage, convolutionName(op))
		},
		Emit: emitConvolution,
	})
}

func layoutOf(axes string) [][]int {
	return lists.Map(strings.Fields(axes), func(letters string) []int {
		return lists.Map([]rune(letters), func(r rune) int { return strings.IndexRune("ngcf012", r) })
	})
}

// convolutionName returns the op that has a body and a layout, or "".
func convolutionName(op algebra.Convolution) string {
	f := op.Body
	if f.Form != asPool && (f.Form != asContraction || f.Attrs != nil) {
		return ""
	}
	for name, c := range convolutions { // at most one fits
		if c.pool == f.Name && slices.EqualFunc(c.layout, op.Layout, slices.Equal) {
			return name
		}
	}
	return ""
}

// viewConvolution gives a convolution the body of a matmul, so that rules can make one of the other.
func viewConvolution(v *lower.Viewer) algebra.Term {
	c := convolutions[v.Op.Name]
	f := &algebra.Body{Form: asPool, Name: c.pool, Elem: v.Result.Type.Elem, ReadsInit: true}
	if c.pool == "" {
		factor := func(i int) algebra.Ref {
			return algebra.Ref{Kind: algebra.OperandRef, N: uint64(i), Type: v.Elem(v.In(i))}
		}
		f.Form = asContraction
		multiplyAdd(f, factor(0), factor(1))
	}
	steps := func(attr string) []int {
		if v.Op.Attrs.Get(attr) == nil {
			return slices.Repeat([]int{1}, slices.Max(c.layout[0])+1-algebra.SpatialAxis)
		}
		return v.Axes(attr)
	}
	op := algebra.Convolution{Body: v.Intern(f), Layout: c.layout, Strides: steps("strides"), Dilations: steps("dilations")}
	return v.Make(op, v.In(2), v.In(0), v.In(1))
}

func emitConvolution(r *lower.Raiser, op algebra.Convolution, n algebra.Node) *mlir.Value {
	dest, x, w := r.Operand(n.In[0]), r.Operand(n.In[1]), r.Operand(n.In[2])
	return r.Add(convolutionName(op), n.Type.MLIR, lower.Values(x, w, dest), stepsAttr("dilations", op.Dilations), stepsAttr("strides", op.Strides))
}

func stepsAttr(name string, steps []int) mlir.NamedAttr {
	typ, splat := mlir.Tensor([]int64{int64(len(steps))}, mlir.Int(64)), slices.Min(steps) == slices.Max(steps)
	if splat {
		steps = steps[:1]
	}
	var data []byte
	for _, step := range steps {
		data = binary.LittleEndian.AppendUint64(data, uint64(step))
	}
	return lower.Attr(name, &mlir.Elements{Type: typ, Splat: splat, Load: func() []byte { return data }})
}
