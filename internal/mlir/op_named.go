package mlir

import (
	"slices"
	"strings"
)

// namedOps gives the operands of each named structured op with a letter for
// each dimension. Loops are numbered in the order of the alphabet. A capital is
// a dimension of a window, which in the first operand slides along the loop of
// the small letter. An operand without letters is a scalar.
var namedOps = map[string]string{
	"dot": "k,k,", "matvec": "ik,k,i", "vecmat": "k,kj,j", "batch_matvec": "bik,bk,bi", "batch_vecmat": "bk,bkj,bj",
	"matmul": "ik,kj,ij", "batch_matmul": "bik,bkj,bij", "batch_reduce_matmul": "bik,bkj,ij",
	"matmul_transpose_a": "ki,kj,ij", "batch_matmul_transpose_a": "bki,bkj,bij",
	"matmul_transpose_b": "ik,jk,ij", "batch_matmul_transpose_b": "bik,bjk,bij",
	"quantized_matmul": "ik,kj,,,ij", "quantized_batch_matmul": "bik,bkj,,,bij",
	"mmt4d": "ikxz,jkyz,ijxy", "batch_mmt4d": "bikxz,bjkyz,bijxy", "fill_rng_2d": ",,,ij",

	"conv_1d": "W,W,w", "conv_2d": "HW,HW,hw", "conv_3d": "DHW,DHW,dhw",
	"conv_1d_nwc_wcf": "nWc,Wcf,nwf", "conv_1d_ncw_fcw": "ncW,fcW,nfw",
	"conv_2d_nhwc_hwcf conv_2d_nhwc_hwcf_q":                     "nHWc,HWcf,nhwf",
	"conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q":                     "nHWc,fHWc,nhwf",
	"conv_2d_nchw_fchw conv_2d_nchw_fchw_q":                     "ncHW,fcHW,nfhw",
	"conv_2d_ngchw_fgchw":                                       "ngcHW,fgcHW,ngfhw",
	"conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q":                 "ngcHW,gfcHW,ngfhw",
	"conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q":                 "nHWgc,gfHWc,nhwgf",
	"conv_3d_ndhwc_dhwcf conv_3d_ndhwc_dhwcf_q":                 "nDHWc,DHWcf,ndhwf",
	"conv_3d_ncdhw_fcdhw":                                       "ncDHW,fcDHW,nfdhw",
	"depthwise_conv_1d_nwc_wc":                                  "nWc,Wc,nwc",
	"depthwise_conv_1d_ncw_cw":                                  "ncW,cW,ncw",
	"depthwise_conv_1d_nwc_wcm":                                 "nWc,Wcm,nwcm",
	"depthwise_conv_2d_nchw_chw":                                "ncHW,cHW,nchw",
	"depthwise_conv_3d_ndhwc_dhwc":                              "nDHWc,DHWc,ndhwc",
	"depthwise_conv_3d_ncdhw_cdhw":                              "ncDHW,cDHW,ncdhw",
	"depthwise_conv_3d_ndhwc_dhwcm":                             "nDHWc,DHWcm,ndhwcm",
	"depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwc_q":   "nHWc,HWc,nhwc",
	"depthwise_conv_2d_nhwc_hwcm depthwise_conv_2d_nhwc_hwcm_q": "nHWc,HWcm,nhwcm",

	"pooling_ncw_sum pooling_ncw_max":                       "ncW,W,ncw",
	"pooling_nchw_sum pooling_nchw_max":                     "ncHW,HW,nchw",
	"pooling_ndhwc_sum pooling_ndhwc_max pooling_ndhwc_min": "nDHWc,DHW,ndhwc",

	"pooling_nwc_sum pooling_nwc_max pooling_nwc_min pooling_nwc_max_unsigned pooling_nwc_min_unsigned":      "nWc,W,nwc",
	"pooling_nhwc_sum pooling_nhwc_max pooling_nhwc_min pooling_nhwc_max_unsigned pooling_nhwc_min_unsigned": "nHWc,HW,nhwc",
}

const (
	memoizedMaps = "linalg.memoized_indexing_maps"
	kindPrefix   = "#linalg.elementwise_kind"
)

func init() {
	castAttr, mapsAttr := enumAttr("cast", "#linalg.type_fn", "cast_signed"), optional("indexing_maps", isArrayOf(is[*AffineMap]))
	maps := when("indexing_maps", hasAttr("indexing_maps"), word(" indexing_maps = "), attribute("indexing_maps"))
	named := func(name string, head form, compute func(*bodyBuilder) *Value, verify func(*check), attrs ...attrDef) {
		define("linalg", name, opDef{
			operands: insAndOuts, results: "T", segmented: true, impliedBody: true, attrs: attrs, compute: compute, verify: verify,
			form: slices.Concat(head, form{implicit(readProperties), dict, ins, outs, leadingDict, arrowResults}),
		})
	}
	product := (*bodyBuilder).product
	for names, letters := range namedOps {
		for name := range strings.FieldsSeq(names) {
			s := newScheme(letters, strings.HasSuffix(name, "_q"))
			steps := []attrDef{optional("strides", s.isSteps), optional("dilations", s.isSteps)}
			switch {
			case name == "matmul" || name == "batch_matmul" || name == "batch_reduce_matmul":
				named(name, form{maps}, product, s.verify, castAttr, mapsAttr)
			case strings.HasPrefix(name, "matmul_transpose"):
				named(name, nil, product, s.verify, castAttr)
			case name == "fill_rng_2d":
				named(name, nil, nil, s.verify)
			case strings.HasPrefix(name, "pooling"):
				named(name, nil, (*bodyBuilder).pool, s.verify, steps...)
			case s.windows != "" && strings.Count(name, "_") > 1:
				named(name, nil, product, s.verify, steps...)
			default:
				named(name, nil, product, s.verify)
			}
		}
	}
	for name, kind := range elementwiseKinds {
		verify := func(c *check) { c.pointwise(kind.inputs) }
		if kind.inputs == 1 {
			verify = verifyUnary
		}
		named(kind.op, nil, func(b *bodyBuilder) *Value { return b.apply(name, b.ins...) }, verify)
		between(noChange, ElementwiseOnly, "linalg", kind.op)
	}
	named("copy", nil, (*bodyBuilder).copy, func(c *check) { c.pointwise(1) }, castAttr)
	named("fill", nil, (*bodyBuilder).copy, verifyFill)
	named("contract", form{maps}, product, verifyContract, castAttr, required("indexing_maps", mapsAttr.valid))
	named("elementwise", form{spelled("kind", readKind, printKind), maps}, (*bodyBuilder).elementwise, verifyElementwise,
		required("kind", isEnum(kindPrefix)), mapsAttr)

	opDefs["linalg.elementwise"].prefersGeneric = func(p *printer) bool { return !p.file.Syntax.settles(ElementwiseOnly) }

	between(LateConvolutions, noChange, "linalg", "conv_2d_nchw_fchw_q conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q")
	between(GeneralProducts, noChange, "linalg", "contract")
	between(ElementwiseOp, noChange, "linalg", "elementwise")
	between(noChange, NoTransposedMatmuls, "linalg", "matmul_transpose_a matmul_transpose_b batch_matmul_transpose_a batch_matmul_transpose_b")
}

// readKind reads "<add>", or "kind=#linalg.elementwise_kind<add>".
func readKind(r *reader) Attr {
	bare := r.accept("<")
	if r.file.shows(ElementwiseOnly, bare, r.op.Offset); !bare {
		r.expect("kind")
		r.expect("=")
		return r.attr()
	}
	kind := r.ident()
	r.expect(">")
	return Text(kindPrefix + "<" + kind + ">")
}

func printKind(p *printer, kind Attr) {
	if p.file.Syntax.Has(ElementwiseOnly) {
		p.put(" <", enumCase(kind), ">")
	} else {
		p.put(" kind=", kind.String())
	}
}

// readProperties reads "<{...}>", which a named op may have before its dictionary.
func readProperties(r *reader) {
	if r.accept("<") {
		r.optionalDict()
		r.expect(">")
	}
}

// A scheme is an entry of namedOps.
type scheme struct {
	operands []string
	loops    string // all the letters, in order
	windows  string // the capitals, in the order of strides and dilations
	standard Array  // the maps, with steps of 1
}

func newScheme(letters string, zeroPoints bool) *scheme {
	s := &scheme{operands: strings.Split(letters, ",")}
	if zeroPoints {
		s.operands = slices.Insert(s.operands, 2, "", "")
	}
	sorted := []byte(strings.ReplaceAll(letters, ",", ""))
	slices.Sort(sorted)
	s.loops = string(slices.Compact(sorted))
	s.windows = strings.TrimRight(s.loops, "abcdefghijklmnopqrstuvwxyz")
	s.standard = s.maps(nil, nil)
	return s
}

func (s *scheme) isSteps(attr Attr) bool {
	e, ok := attr.(*Elements)
	return ok && e.Load != nil && e.Type.Elem.IsInteger() && slices.Equal(e.Type.Shape, []int64{int64(len(s.windows))})
}

func (s *scheme) maps(strides, dilations []int64) (maps Array) {
	loop := func(letter byte, steps []int64, window int) *AffineExpr {
		dim := &AffineExpr{Op: AffineDim, N: int64(strings.IndexByte(s.loops, letter))}
		if steps == nil {
			return dim
		}
		return combine(AffineMul, dim, affineConst(steps[window]))
	}
	for i, letters := range s.operands {
		m := &AffineMap{Dims: len(s.loops)}
		for _, letter := range []byte(letters) {
			if w := strings.IndexByte(s.windows, letter); w >= 0 && i == 0 {
				m.Results = append(m.Results, combine(AffineAdd, loop(letter|0x20, strides, w), loop(letter, dilations, w)))
			} else {
				m.Results = append(m.Results, loop(letter, nil, 0))
			}
		}
		maps = append(maps, m)
	}
	return maps
}

func (s *scheme) verify(c *check) {
	// A product has its maps in the one attribute or the other.
	mapped := c.op.def.owns("indexing_maps")
	if mapped && c.op.Attrs.Get(memoizedMaps) != nil && c.op.Attrs.Get("indexing_maps") == nil {
		c.file.shows(GeneralProducts, false, c.op.Offset)
	}
	c.arity(len(s.operands) - 1)
	maps := s.standard
	if s.windows != "" && len(c.op.def.attrs) > 0 {
		maps = s.maps(c.op.Attrs.Ints("strides"), c.op.Attrs.Ints("dilations"))
	} else if mapped {
		if maps = c.givenMaps(maps); c.op.Attrs.Get("indexing_maps") != nil {
			c.file.shows(GeneralProducts, true, c.op.Offset)
		}
	}
	c.loops(maps, len(s.loops))
}

// arity checks that a named op has so many inputs and one destination.
func (c *check) arity(inputs int) {
	c.count("input", len(c.groups[0]), inputs)
	c.count("destination", len(c.groups[1]), 1)
	c.destinations(c.groups[1])
	if c.op.Attrs.Get(memoizedMaps) != nil {
		c.op.Attrs = c.op.Attrs.Without(memoizedMaps) // it would go stale in a rewritten op
	}
}

// givenMaps returns the op's indexing maps. If they are the standard ones, it leaves them out of the tree.
func (c *check) givenMaps(standard Array) Array {
	given, ok := c.op.Attrs.Get("indexing_maps").(Array)
	if !ok {
		return standard
	}
	if given.String() == standard.String() {
		c.op.Attrs = c.op.Attrs.Without("indexing_maps")
	}
	return given
}

// identityMaps returns a map for each operand over the destination's dimensions. A scalar's has no results.
func (c *check) identityMaps() (maps Array, loops int) {
	loops = len(c.groups[1][0].Type.Shape)
	identity := &AffineMap{Dims: loops}
	for d := range loops {
		identity.Results = append(identity.Results, &AffineExpr{Op: AffineDim, N: int64(d)})
	}
	for _, v := range c.op.Operands {
		if len(loopShape(v.Type)) == 0 && c.op.Name != "linalg.elementwise" {
			maps = append(maps, &AffineMap{Dims: loops})
		} else {
			maps = append(maps, identity)
		}
	}
	return maps, loops
}

func (c *check) pointwise(inputs int) {
	c.arity(inputs)
	c.loops(c.identityMaps())
}

func verifyUnary(c *check) {
	if c.pointwise(1); c.in(0).Element().Kind != FloatType {
		c.doubt("expected floats, not %s", c.in(0))
	}
}

func verifyFill(c *check) {
	if c.arity(1); c.in(0).IsTensor() || c.in(0).Kind == MemRefType {
		c.doubt("expected a scalar, not %s", c.in(0))
	}
}

func verifyContract(c *check) {
	c.arity(2)
	maps := c.op.Attrs.Get("indexing_maps").(Array)
	c.count("indexing map", len(maps), 3)
	c.loops(maps, maps[0].(*AffineMap).Dims)
}

func verifyElementwise(c *check) {
	kind := enumCase(c.op.Attrs.Get("kind"))
	inputs := elementwiseKinds[kind].inputs
	if inputs == 0 {
		c.doubt("we do not know the kind %s", kind)
	}
	c.arity(inputs)
	maps, loops := c.identityMaps()
	c.loops(c.givenMaps(maps), loops)
}
