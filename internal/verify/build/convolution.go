package build

import (
	"fmt"
	"slices"
	"strings"
)

// A Convolution is a named op of linalg with a window. It has a letter for each axis of its
// image, its filter and its result. Of those, d, h and w are spatial.
type Convolution struct{ Name, X, W, Out string }

// Convolutions has every layout of the convolutions and pools.
var Convolutions = []Convolution{
	{"conv_2d_nchw_fchw", "nchw", "fchw", "nfhw"},
	{"conv_2d_nhwc_hwcf", "nhwc", "hwcf", "nhwf"},
	{"conv_2d_nhwc_fhwc", "nhwc", "fhwc", "nhwf"},
	{"conv_1d_ncw_fcw", "ncw", "fcw", "nfw"},
	{"conv_1d_nwc_wcf", "nwc", "wcf", "nwf"},
	{"conv_3d_ncdhw_fcdhw", "ncdhw", "fcdhw", "nfdhw"},
	{"conv_3d_ndhwc_dhwcf", "ndhwc", "dhwcf", "ndhwf"},
	{"conv_2d_ngchw_fgchw", "ngchw", "fgchw", "ngfhw"},
	{"conv_2d_ngchw_gfchw", "ngchw", "gfchw", "ngfhw"},
	{"conv_2d_nhwgc_gfhwc", "nhwgc", "gfhwc", "nhwgf"},
	{"depthwise_conv_1d_ncw_cw", "ncw", "cw", "ncw"},
	{"depthwise_conv_1d_nwc_wc", "nwc", "wc", "nwc"},
	{"depthwise_conv_1d_nwc_wcm", "nwc", "wcm", "nwcm"},
	{"depthwise_conv_2d_nchw_chw", "nchw", "chw", "nchw"},
	{"depthwise_conv_2d_nhwc_hwc", "nhwc", "hwc", "nhwc"},
	{"depthwise_conv_2d_nhwc_hwcm", "nhwc", "hwcm", "nhwcm"},
	{"depthwise_conv_3d_ncdhw_cdhw", "ncdhw", "cdhw", "ncdhw"},
	{"depthwise_conv_3d_ndhwc_dhwc", "ndhwc", "dhwc", "ndhwc"},
	{"depthwise_conv_3d_ndhwc_dhwcm", "ndhwc", "dhwcm", "ndhwcm"},
	{"pooling_ncw_sum", "ncw", "w", "ncw"},
	{"pooling_nwc_max", "nwc", "w", "nwc"},
	{"pooling_nchw_max", "nchw", "hw", "nchw"},
	{"pooling_nhwc_sum", "nhwc", "hw", "nhwc"},
	{"pooling_nhwc_min", "nhwc", "hw", "nhwc"},
	{"pooling_ndhwc_max", "ndhwc", "dhw", "ndhwc"},
}

// A Slide is a convolution with the shapes of its image and its filter, and its steps.
type Slide struct {
	Convolution
	Image, Filter      []int
	Strides, Dilations []int
}

// DrawSlide chooses how a convolution gives a result of some shape, which has no spatial size of 0.
func (t *Tape) DrawSlide(c Convolution, result []int) Slide {
	s := Slide{Convolution: c}
	image, filter := map[rune]int{}, map[rune]int{}
	patches, pointwise := t.Chance(25), t.Chance(20)
	for _, axis := range c.X + c.W {
		d := strings.IndexRune(c.Out, axis)
		switch _, done := image[axis]; {
		case done:
		case d < 0:
			image[axis] = Pick(t, 2, 3, 1, 4)
			filter[axis] = image[axis]
		case !strings.ContainsRune("dhw", axis):
			image[axis], filter[axis] = result[d], result[d]
		default:
			size, stride, dilation := Pick(t, 2, 3, 1), Pick(t, 1, 2, 1, 3), Pick(t, 1, 1, 2)
			if pointwise {
				size = 1
			} else if patches {
				stride, dilation = size, 1
			}
			s.Strides, s.Dilations = append(s.Strides, stride), append(s.Dilations, dilation)
			image[axis], filter[axis] = (result[d]-1)*stride+(size-1)*dilation+1+Pick(t, 0, 0, 0, 1), size
		}
	}
	for _, axis := range c.X {
		s.Image = append(s.Image, image[axis])
	}
	for _, axis := range c.W {
		s.Filter = append(s.Filter, filter[axis])
	}
	return s
}

// Convolve writes a convolution or a pool. With the zero points of x and w, it is the quantized one.
func (b *Builder) Convolve(s Slide, x, w, dest *Value, zeros ...*Value) *Value {
	steps := func(ns []int) string { return fmt.Sprintf("dense<%s> : tensor<%dxi64>", List(ns), len(ns)) }
	name := s.Name
	if len(zeros) > 0 {
		name += "_q"
	}
	if slices.Max(slices.Concat(s.Strides, s.Dilations)) > 1 || b.Chance(50) {
		name += " {dilations = " + steps(s.Dilations) + ", strides = " + steps(s.Strides) + "}"
	}
	return b.Named(name, dest, append([]*Value{x, w}, zeros...)...)
}
