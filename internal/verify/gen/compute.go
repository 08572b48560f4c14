package gen

import (
	"fmt"
	"slices"
	"strings"
)

// pureSteps have neither effects nor control flow.
var pureSteps = []weighted{
	{12, pad}, {6, slice}, {3, insert}, {4, concat}, {4, cast}, {7, collapse}, {7, expand}, {2, reshape},
	{9, transpose}, {4, broadcast}, {2, duplicate}, {3, pack}, {2, unpack},
	{10, pointwise}, {6, namedPointwise}, {3, reduce}, {5, matmul}, {3, convolution},
	{2, remake}, {1, element},
}

var linalgSteps = slices.Concat(pureSteps, []weighted{{2, loop}, {1, branch}, {1, call}})

// An operand of a generic names the loop of each dim, or first for a constant 0.
type operand struct {
	*value
	loops []int
}

const first = -1

func indexingMaps(loops int, operands ...operand) string {
	name := func(d int) string {
		if d == first {
			return "0"
		}
		return fmt.Sprint("d", d)
	}
	return "indexing_maps = [" + join(each(operands, func(o operand) string {
		return "affine_map<(" + join(each(upTo(loops), name)) + ") -> (" + join(each(o.loops, name)) + ")>"
	})) + "]"
}

// generic writes a linalg.generic. The loops that its first output lacks are reductions.
func (g *generator) generic(loops int, ins, outs []operand, body func(args []string) []string) []*value {
	values := func(list []operand) []*value { return each(list, func(o operand) *value { return o.value }) }
	kinds := each(upTo(loops), func(d int) string {
		if slices.Contains(outs[0].loops, d) {
			return `"parallel"`
		}
		return `"reduction"`
	})
	all := slices.Concat(ins, outs)
	results := each(outs, func(o operand) *value { return like(o.value, o.elem) })
	for _, r := range results {
		r.name = g.name()
	}
	g.line("%s = linalg.generic {%s, iterator_types = [%s]} ins(%s) outs(%s)%s {",
		join(results), indexingMaps(loops, all...), join(kinds), typed(values(ins)...), typed(values(outs)...), g.dictionary(" attrs ="))
	args := each(all, func(operand) string { return g.name() })
	g.line("^bb0(%s):", join(each(upTo(len(all)), func(i int) string { return args[i] + ": " + all[i].elem })))
	g.nested(func() {
		g.line("linalg.yield %s : %s", join(body(args)), join(each(outs, func(o operand) string { return o.elem })))
	})
	g.line("} -> (%s)%s", join(each(results, (*value).typ)), g.location())
	return results
}

// movement writes a generic that only yields its input.
func (g *generator) movement(from, to operand) *value {
	return g.generic(to.rank(), []operand{from}, []operand{to}, func(args []string) []string { return args[:1] })[0]
}

// destination returns an output with the type of x: empty, or at times a tensor that gets overwritten.
func (g *generator) destination(x *value, elem string) *value {
	if g.chance(10) {
		return g.retyped(g.partner(elem, x.shape), x.dynamic)
	}
	return g.empty(elem, g.sizes(x))
}

func (g *generator) binaryOp(elem string) string {
	if isFloat(elem) {
		return "arith." + pick(g, "addf", "addf", "mulf", "mulf", "subf", "divf", "maximumf", "maximumf", "minimumf")
	}
	return "arith." + pick(g, "addi", "addi", "muli", "subi", "maxsi", "minui", "xori", "andi")
}

func (g *generator) combine(a, b, elem string) string {
	if g.chance(8) {
		test := "cmpi slt"
		if isFloat(elem) {
			test = pick(g, "cmpf olt", "cmpf ugt")
		}
		return g.emit("arith.select %s, %s, %s : %s", g.emit("arith.%s, %s, %s : %s", test, a, b, elem), a, b, elem)
	}
	return g.emit("%s %s, %s : %s", g.binaryOp(elem), a, b, elem)
}

func (g *generator) transform(a, elem string) string {
	switch {
	case g.chance(60):
		return g.combine(a, g.scalar(elem), elem)
	case isFloat(elem):
		return g.emit("%s %s : %s", pick(g, "arith.negf", "arith.negf", "math.absf", "math.floor", "math.sqrt", "math.exp"), a, elem)
	}
	return g.emit("arith.%s %s, %s : %s", pick(g, "divsi", "remui", "shli"), a, g.emit("arith.constant 3 : %s", elem), elem)
}

// conversions gives for each element type another, and the op that leads to it.
var conversions = map[string][][2]string{
	"f32": {{"f16", "truncf"}, {"bf16", "truncf"}, {"f64", "extf"}}, "f16": {{"f32", "extf"}}, "bf16": {{"f32", "extf"}},
	"f64": {{"f32", "truncf"}}, "i8": {{"i32", "extsi"}, {"i32", "extui"}}, "i32": {{"i8", "trunci"}, {"f32", "sitofp"}},
	"i64": {{"i32", "trunci"}},
}

// input returns one more input for loops of some sizes. It may be permuted or broadcast.
func (g *generator) input(elem string, sizes []int64) operand {
	loops := upTo(len(sizes))
	switch kind := g.random.IntN(100); {
	case kind < 20:
		loops = g.order(len(sizes))
	case kind < 35:
		loops = filter(loops, func(int) bool { return g.chance(50) })
	case kind < 45:
		loops = each(loops, func(d int) int { return pick(g, d, first) })
	}
	return operand{g.partner(elem, each(loops, func(d int) int64 {
		if d == first {
			return 1
		}
		return sizes[d]
	})), loops}
}

func pointwise(g *generator, x *value) *value {
	loops := upTo(x.rank())
	ins := []operand{{x, each(loops, func(d int) int {
		if x.shape[d] == 1 && !x.dynamic[d] && g.chance(30) {
			return first
		}
		return d
	})}}
	for range pick(g, 0, 0, 0, 1, 1, 2) {
		ins = slices.Insert(ins, g.random.IntN(len(ins)+1), g.input(x.elem, x.shape))
	}
	to, reads := [2]string{x.elem}, g.chance(8)
	var outs []operand
	switch {
	case reads:
		outs = []operand{{g.partner(x.elem, x.shape), loops}}
	case g.chance(12):
		order := g.order(x.rank())
		outs = []operand{{g.empty(x.elem, permute(g.sizes(x), order)), order}}
	case g.chance(15):
		to = pick(g, conversions[x.elem]...)
		fallthrough
	default:
		outs = []operand{{g.destination(x, to[0]), loops}}
	}
	if g.chance(7) {
		outs = append(outs, operand{g.destination(x, x.elem), loops})
	}
	if g.chance(40) {
		g.scalar(x.elem) // for the body to capture
	}
	results := g.generic(x.rank(), ins, outs, func(args []string) []string {
		r, others := args[0], slices.Clone(args[1:len(ins)])
		if reads {
			others = append(others, args[len(ins)])
		}
		if x.rank() > 0 && g.chance(8) {
			others = append(others, g.fromIndex(g.emit("linalg.index %d : index", pick(g, loops...)), x.elem))
		}
		for _, other := range others {
			if g.chance(95) {
				r = g.combine(r, other, x.elem)
			}
		}
		if len(others) == 0 && to[1] == "" || g.chance(20) {
			r = g.transform(r, x.elem)
		}
		if to[1] != "" {
			r = g.emit("arith.%s %s : %s to %s", to[1], r, x.elem, to[0])
		}
		if len(outs) > 1 {
			return []string{r, g.transform(args[0], x.elem)}
		}
		return []string{r}
	})
	g.values = append(g.values, results[1:]...)
	if slices.Equal(results[0].shape, x.shape) {
		results[0].undo = x.undo
	}
	return results[0]
}

func namedPointwise(g *generator, x *value) *value {
	y, ins := like(x, x.elem), []*value{x}
	y.undo = x.undo
	name := pick(g, "negf", "abs", "floor", "square", "sqrt", "exp")
	if !isFloat(x.elem) || g.chance(65) {
		name = pick(g, "add", "add", "sub", "mul", "max", "min")
		ins = slices.Insert(ins, g.random.IntN(2), g.retyped(g.partner(x.elem, x.shape), x.dynamic))
	}
	switch kind := g.random.IntN(10); {
	case kind == 0 && len(ins) == 2:
		return g.define(y, "linalg.map { %s } ins(%s) outs(%s)", g.binaryOp(x.elem), typed(ins...), typed(g.destination(x, x.elem)))
	case kind == 1 && len(ins) == 2:
		return g.define(y, "%s %s : %s", g.binaryOp(x.elem), join(ins), y.typ())
	case kind < 4 && x.rank() > 0:
		maps := ""
		if own := (operand{x, upTo(x.rank())}); len(ins) == 2 && g.chance(50) {
			other := operand{loops: g.order(x.rank())[g.random.IntN(x.rank()):]}
			other.value = g.partner(x.elem, permute(x.shape, other.loops))
			ins, maps = []*value{x, other.value}, " "+indexingMaps(x.rank(), own, other, own)
		}
		if name == "max" || name == "min" {
			name += "_signed"
		}
		name = "elementwise kind=#linalg.elementwise_kind<" + name + ">" + maps
	}
	return g.define(y, "linalg.%s ins(%s) outs(%s) -> %s", name, typed(ins...), typed(g.destination(x, x.elem)), y.typ())
}

// accumulator returns the initial value of a reduction.
func (g *generator) accumulator(elem string, sizes []index) *value {
	if g.chance(20) {
		return g.partner(elem, tensor(elem, sizes).shape)
	}
	return g.fill(elem, sizes)
}

func reduce(g *generator, x *value) *value {
	loops := upTo(x.rank())
	kept := filter(loops, func(int) bool { return g.chance(55) })
	if len(kept) == x.rank() {
		return nil
	}
	acc := g.retyped(g.accumulator(x.elem, permute(g.sizes(x), kept)), permute(x.dynamic, kept))
	if g.chance(50) {
		dropped := filter(loops, func(d int) bool { return !slices.Contains(kept, d) })
		return g.define(like(acc, x.elem), "linalg.reduce { %s } ins(%s) outs(%s) dimensions = [%s]",
			g.binaryOp(x.elem), typed(x), typed(acc), join(dropped))
	}
	return g.generic(x.rank(), []operand{{x, loops}}, []operand{{acc, kept}}, func(args []string) []string {
		return []string{g.combine(args[0], args[1], x.elem)}
	})[0]
}

// contractions gives, by the rank of x, some ops and the loops of their operands.
var contractions = map[int][]struct {
	name      string
	a, b, out []int
}{
	1: {{"dot", []int{0}, []int{0}, nil}, {"vecmat", []int{1}, []int{1, 0}, []int{0}}},
	2: {
		{"matmul", []int{0, 2}, []int{2, 1}, []int{0, 1}},
		{"matmul", []int{0, 2}, []int{2, 1}, []int{0, 1}},
		{"matvec", []int{0, 1}, []int{1}, []int{0}},
	},
	3: {{"batch_matmul", []int{0, 1, 3}, []int{0, 3, 2}, []int{0, 1, 2}}, {"contract", []int{0, 2, 3}, []int{3, 1, 2}, []int{1, 0}}},
}

func matmul(g *generator, x *value) *value {
	if contractions[x.rank()] == nil {
		return nil
	}
	c := pick(g, contractions[x.rank()]...)
	ins, mapped := []operand{{loops: c.a}, {loops: c.b}}, c.name == "contract"
	if strings.HasSuffix(c.name, "matmul") && g.chance(30) {
		swapped := &ins[g.random.IntN(2)]
		swapped.loops, mapped = slices.Clone(swapped.loops), true
		slices.Reverse(swapped.loops[x.rank()-2:])
		c.name = pick(g, c.name, "contract")
	}
	own := 0
	if len(c.b) == x.rank() {
		own = g.random.IntN(2)
	}
	sizes := each(upTo(1+slices.Max(slices.Concat(c.a, c.b))), func(int) index { return literal(min(g.size(), 4)) })
	for d, loop := range ins[own].loops {
		sizes[loop] = g.sizeOf(x, d)
	}
	ins[own].value = x
	ins[1-own].value = g.partner(x.elem, tensor(x.elem, permute(sizes, ins[1-own].loops)).shape)
	elem := x.elem
	if wider := map[string]string{"i8": "i32", "f16": "f32", "bf16": "f32"}[elem]; wider != "" && g.chance(50) {
		elem = wider
	}
	acc := operand{g.accumulator(elem, permute(sizes, c.out)), c.out}
	if mapped {
		c.name += " " + indexingMaps(len(sizes), ins[0], ins[1], acc)
	}
	return g.define(like(acc.value, elem), "linalg.%s ins(%s) outs(%s) -> %s", c.name, typed(ins[0].value, ins[1].value), typed(acc.value), acc.typ())
}

// convolution slides a filter, or a pool, over an x of rank 3 or 4.
func convolution(g *generator, x *value) *value {
	if x.rank() != 3 && x.rank() != 4 || x.count() == 0 {
		return nil
	}
	name := pick(g, "conv_2d_nhwc_hwcf", "conv_2d_nchw_fchw", "conv_2d_nhwc_fhwc", "depthwise_conv_2d_nhwc_hwc", "pooling_nhwc_max", "pooling_nchw_sum")
	if x.rank() == 3 {
		name = pick(g, "conv_1d_nwc_wcf", "conv_1d_ncw_fcw")
	}
	words := strings.Split(name, "_")
	layout, filterLayout := words[len(words)-2], words[len(words)-1]
	if words[0] == "pooling" {
		filterLayout = "hw"
	}
	stride, sizes := pick[int64](g, 1, 1, 2), g.sizes(x)
	filter := map[rune]int64{'f': g.between(1, 3)}
	for d, letter := range layout {
		switch filter[letter] = x.shape[d]; {
		case letter == 'h', letter == 'w':
			filter[letter] = g.between(1, min(3, x.shape[d]))
			sizes[d] = g.compute(g.compute(sizes[d], "-", literal(filter[letter]-1)), "ceildiv", literal(stride))
		case letter == 'c' && words[0] == "conv":
			sizes[d] = literal(filter['f'])
		}
	}
	shape := each([]rune(filterLayout), func(letter rune) int64 { return filter[letter] })
	var window *value
	if words[0] == "pooling" {
		window = g.empty(x.elem, each(shape, literal))
	} else {
		window = g.partner(x.elem, shape)
	}
	acc := g.accumulator(x.elem, sizes)
	return g.define(like(acc, x.elem), "linalg.%s {dilations = dense<1> : tensor<%dxi64>, strides = dense<%d> : tensor<%[2]dxi64>} ins(%[4]s) outs(%s) -> %s",
		name, x.rank()-2, stride, typed(x, window), typed(acc), acc.typ())
}

// remake uses nothing of x but its sizes.
func remake(g *generator, x *value) *value {
	y := g.fill(x.elem, each(upTo(x.rank()), func(d int) index {
		if g.chance(50) {
			return g.dim(x, d)
		}
		return g.sizeOf(x, d)
	}))
	y.undo = x.undo
	return y
}

// element reads an element, which later ops may use as a scalar, and writes it elsewhere.
func element(g *generator, x *value) *value {
	if x.count() == 0 {
		return nil
	}
	at := func() string {
		return join(each(x.shape, func(size int64) string { return g.named(g.amount(g.between(0, size-1))) }))
	}
	s := scalar{name: g.emit("tensor.extract %s[%s] : %s", x, at(), x.typ()), elem: x.elem}
	if g.scalars = append(g.scalars, s); g.chance(50) {
		return g.fill(x.elem, g.sizes(x))
	}
	return g.define(like(x, x.elem), "tensor.insert %s into %s[%s] : %s", s.name, x, at(), x.typ())
}
