package rulecheck

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// This file has the makers of the op "generic", in each of its spellings.

// A nest is a structured op under construction. Its loops are the result's axes, and then the reductions.
type nest struct {
	form
	loops []int
	xs    []*value
	maps  [][]string
	// order lists the loops as the op is to, if that is not in order.
	order []int
}

func (n *nest) loopOrder() []int {
	if n.order == nil {
		return upTo(len(n.loops))
	}
	return n.order
}

func loopNames(axes []int) []string {
	return each(axes, func(a int) string { return "d" + strconv.Itoa(a) })
}

func (n *nest) indexingMaps() string {
	loops := join(loopNames(n.loopOrder()))
	return "indexing_maps = [" + join(each(append(slices.Clip(n.maps), loopNames(upTo(n.rank()))), func(m []string) string {
		return "affine_map<(" + loops + ") -> (" + join(m) + ")>"
	})) + "]"
}

func (n *nest) attributes() string {
	kinds := slices.Concat(slices.Repeat([]string{`"parallel"`}, n.rank()), slices.Repeat([]string{`"reduction"`}, len(n.loops)-n.rank()))
	return n.indexingMaps() + ", iterator_types = [" + join(at(kinds, n.loopOrder())) + "]"
}

// read asks for operands that some loops index.
func (g *generator) read(l *line, n *nest, maps [][]int, alike bool) {
	n.maps = each(maps, loopNames)
	n.xs = g.operands(l, each(maps, func(axes []int) form { return tensorOf(n.elem, at(n.loops, axes)) }), alike)
}

// destination returns a nest's "outs". With exact, its sizes are hidden just where the operands' are.
func (g *generator) destination(l *line, n *nest, accumulates, exact bool) *value {
	sizes := each(n.shape, g.spell)
	for d, name := range loopNames(upTo(n.rank())) {
		for i, m := range n.maps {
			if a := slices.Index(m, name); a >= 0 && (exact || !g.chance(10)) {
				sizes[d] = g.dim(n.xs[i], a)
			}
		}
	}
	if accumulates || g.chance(10) {
		want := sized(n.elem, sizes)
		if !exact {
			want.dynamic = nil
		}
		return g.operand(l, "init", want)
	}
	return g.empty(n.elem, sizes)
}

// arity returns a number of operands that leaves room for a line's members.
func (g *generator) arity(l *line) int { return max(g.length(1, 2, 2, 3), len(l.members)) }

// arithmetic returns an op of two operands. Most tell them apart, and one may trap.
func (g *generator) arithmetic(elem string) string {
	switch {
	case elem == "i1":
		return "arith." + pick(g, "xori", "cmpi ult,", "xori", "cmpi uge,", "andi", "ori", "addi")
	case g.maxElements > usualElements && !isFloat(elem) && !g.chance(10): // among many divisors, one is often 0
		return "arith." + pick(g, "subi", "subi", "xori", "muli", "addi")
	case isFloat(elem):
		return "arith." + pick(g, "subf", "subf", "divf", "mulf", "addf", "maximumf")
	}
	return "arith." + pick(g, "subi", "subi", "divsi", "muli", "remui", "addi")
}

func generic(g *generator, l *line, want form) *value {
	n := &nest{form: tensorOf(want.elem, want.shape), loops: want.shape}
	switch {
	case slices.ContainsFunc(l.members, g.isIota):
		return g.linalgGeneric(l, n)
	case g.tosa:
		return g.tosaElementwise(l, want)
	}
	if g.in[longLists] && !g.chance(30) {
		return pick(g, g.linalgGeneric, g.linalgGeneric, g.linalgMap)(l, n)
	}
	if g.in[booleans] && g.chance(35) {
		return g.predicate(l, n)
	}
	return pick(g, g.linalgGeneric, g.linalgGeneric, g.linalgGeneric, g.linalgGeneric, g.contraction, g.contraction,
		g.namedElementwise, g.namedElementwise, g.arith, g.linalgMap, g.linalgReduce, g.generate)(l, n)
}

// body spells ops that combine some scalars of a nest's element type, each in its own way, and yield that.
func (g *generator) body(elem string, scalars []string, yield string) string {
	var text strings.Builder
	if len(scalars) < 2 {
		scalars = append(scalars, g.number(elem, element(elem, 3)).name)
	}
	last := scalars[0]
	for i, x := range scalars[1:] {
		if g.chance(50) {
			last, x = x, last
		}
		fmt.Fprintf(&text, "  %%t%d = %s %s, %s : %s\n", i, g.arithmetic(elem), last, x, elem)
		last = "%t" + strconv.Itoa(i)
	}
	return fmt.Sprintf("%s  %s %s : %s\n", &text, yield, last, elem)
}

// converted spells the ops that turn a position into the scalar %p.
func converted(position, elem string) string {
	if isFloat(elem) {
		return "  %n = arith.index_cast " + position + " : index to i32\n  %p = arith.sitofp %n : i32 to " + elem + "\n"
	}
	return "  %p = arith.index_cast " + position + " : index to " + elem + "\n"
}

// blockArguments names an element of each operand.
func blockArguments(xs []*value) (names, declarations []string) {
	for i, x := range xs {
		names = append(names, fmt.Sprint("%a", i))
		declarations = append(declarations, names[i]+": "+x.elem)
	}
	return names, declarations
}

// access returns a map for an operand of a nest, and the shape that it reads.
func (g *generator) access(n *nest, axes []int) (m []string, shape []int) {
	m, shape = loopNames(axes), at(n.loops, axes)
	switch d := g.choose(len(axes) + 1); {
	case g.chance(8):
		return slices.Insert(m, d, "0"), slices.Insert(shape, d, 1)
	case d < len(axes) && g.chance(6): // a diagonal
		return append(m, m[d]), append(shape, shape[d])
	case d < len(axes) && axes[d] < n.rank() && product(n.loops) > 0 && g.chance(20): // a window
		if other := g.choose(len(n.loops)); other != axes[d] {
			m[d], shape[d] = fmt.Sprintf("%s + d%d", m[d], other), shape[d]+n.loops[other]-1
		} else {
			m[d], shape[d] = m[d]+" * 2", 2*shape[d]-1
		}
	}
	return m, shape
}

// narrower gives another type that an op with some result may read.
var narrower = map[string]struct{ elem, widen string }{
	"f32": {"f16", "arith.extf"}, "i32": {"i8", "arith.extsi"},
	"i8": {"i1", "arith.extui"},
}

func (g *generator) linalgGeneric(l *line, n *nest) *value {
	n.loops = slices.Concat(n.shape, g.shape(pick(g, 0, 0, 0, 0, 1, 1, 2)))
	loops, reductions := upTo(len(n.loops)), upTo(len(n.loops))[n.rank():]
	if g.chance(20) {
		n.order = g.permutation(len(loops))
	}
	var wants []form
	for i := range g.arity(l) {
		axes := loops
		if g.chance(35) || g.in[equalSizes] && g.chance(50) {
			axes = g.permutation(len(loops))
		}
		if g.chance(35) {
			axes = filter(axes, func(a int) bool { return i == 0 && slices.Contains(reductions, a) || g.chance(50) })
		}
		m, shape := g.access(n, axes)
		n.maps, wants = append(n.maps, m), append(wants, tensorOf(n.elem, shape))
		if len(m) == 0 && g.chance(50) {
			wants[i] = scalarOf(n.elem)
		}
	}
	narrow := narrower[n.elem]
	if narrow.elem != "" && g.chance(20) {
		wants[0].elem = narrow.elem
	}
	n.xs = g.operands(l, wants, false)
	accumulates := len(reductions) > 0 || g.chance(20) || g.lines[l.vars["init"]] != nil && g.lines[l.vars["init"]].op() != "empty"
	dest := g.destination(l, n, accumulates, false)
	scalars, declarations := blockArguments(append(slices.Clip(n.xs), dest))
	if !accumulates {
		scalars = scalars[:len(n.xs)]
	}
	prologue := ""
	if wants[0].elem != n.elem {
		prologue, scalars[0] = fmt.Sprintf("  %%w = %s %s : %s to %s\n", narrow.widen, scalars[0], narrow.elem, n.elem), "%w"
	}
	if len(loops) > 0 && (g.chance(15) || slices.ContainsFunc(l.members, g.isIota)) {
		i := pick(g, loops...)
		prologue, scalars = prologue+fmt.Sprintf("  %%i = linalg.index %d : index\n", i), append(scalars, "%p")
		if g.chance(30) { // a look-up, in a tensor that no map describes
			table := g.source(tensorOf(n.elem, []int{n.loops[n.loopOrder()[i]]}))
			prologue += fmt.Sprintf("  %%p = tensor.extract %s[%%i] : %s\n", table, table.typ())
		} else {
			prologue += converted("%i", n.elem)
		}
	}
	if g.chance(15) {
		scalars = append(scalars, g.source(scalarOf(n.elem)).name)
	}
	return g.define(dest.form, "linalg.generic {%s} ins(%s) outs(%s) {\n^bb0(%s):\n%s%s} ->",
		n.attributes(), typed(n.xs...), typed(dest), join(declarations), prologue, g.body(n.elem, scalars, "linalg.yield"))
}

func (g *generator) generate(_ *line, n *nest) *value {
	need(n.rank() > 0)
	sizes := each(n.shape, g.spell)
	return g.define(sized(n.elem, sizes), "tensor.generate %s {\n^bb0(%s):\n%s%s} :", join(filter(sizes, number.isDynamic)),
		positions(n.rank()), converted(fmt.Sprint("%i", g.choose(n.rank())), n.elem), g.body(n.elem, []string{"%p"}, "tensor.yield"))
}

func (n *nest) pointwise(operands int) [][]int {
	return slices.Repeat([][]int{upTo(n.rank())}, operands)
}

func (g *generator) arith(l *line, n *nest) *value {
	g.read(l, n, n.pointwise(2), true)
	return g.define(n.xs[0].form, "%s %s :", g.arithmetic(n.elem), join(n.xs))
}

// predicate writes a comparison, whose result has another type than its operands, or a choice by a mask.
func (g *generator) predicate(l *line, n *nest) *value {
	mask := tensorOf("i1", n.shape)
	if n.elem != "i1" || g.chance(25) {
		xs := g.operands(l, []form{mask, n.form, n.form}, true)
		return g.define(xs[1].form, "arith.select %s : %s,", join(xs), xs[0].typ())
	}
	compared, op := tensorOf(pick(g, "f32", "i32"), n.shape), "arith.cmpi slt"
	if isFloat(compared.elem) {
		op = "arith.cmpf olt"
	}
	xs := g.operands(l, []form{compared, compared}, true)
	mask.dynamic = xs[0].dynamic
	return &value{form: mask, name: g.emit("%s, %s : %s", op, join(xs), xs[0].typ())}
}

func (g *generator) linalgMap(l *line, n *nest) *value {
	g.read(l, n, n.pointwise(g.arity(l)), true)
	dest := g.destination(l, n, false, true)
	scalars, declarations := blockArguments(append(slices.Clip(n.xs), dest))
	return &value{form: dest.form, name: g.emit("linalg.map ins(%s) outs(%s) (%s) {\n%s}",
		typed(n.xs...), typed(dest), join(declarations), g.body(n.elem, scalars[:len(n.xs)], "linalg.yield"))}
}

func (g *generator) linalgReduce(l *line, n *nest) *value {
	n.loops = slices.Concat(n.shape, g.shape(1+g.choose(2)))
	reduced := g.shuffled(len(n.loops))[n.rank():]
	slices.Sort(reduced)
	g.read(l, n, [][]int{inverse(append(without(upTo(len(n.loops)), reduced), reduced...))}, false)
	dest := g.destination(l, n, true, true)
	scalars, declarations := blockArguments([]*value{n.xs[0], dest})
	return &value{form: dest.form, name: g.emit("linalg.reduce ins(%s) outs(%s) dimensions = [%s] (%s) {\n%s}",
		typed(n.xs...), typed(dest), join(reduced), join(declarations), g.body(n.elem, scalars, "linalg.yield"))}
}

func (g *generator) namedElementwise(l *line, n *nest) *value {
	name, maps := pick(g, "sub", "div", "mul"), n.pointwise(2)
	if n.elem == "i1" {
		name = pick(g, "add", "mul")
	}
	if isFloat(n.elem) && g.chance(30) {
		name, maps = pick(g, "negf", "exp", "square"), maps[:1]
	}
	mapped := g.chance(25)
	if mapped {
		maps[0] = g.permutation(n.rank())[g.choose(n.rank()+1):]
	}
	g.read(l, n, maps, false)
	if mapped {
		name = "elementwise kind=#linalg.elementwise_kind<" + name + "> " + n.indexingMaps()
	}
	dest := g.destination(l, n, false, false)
	return g.define(dest.form, "linalg.%s ins(%s) outs(%s) ->", name, typed(n.xs...), typed(dest))
}

// products are the named contractions with one reduction, by the rank of their result.
var products = []struct {
	name string
	maps [][]int
}{
	{"dot", [][]int{{0}, {0}}},
	{"matvec", [][]int{{0, 1}, {1}}},
	{"matmul", [][]int{{0, 2}, {2, 1}}},
	{"batch_matmul", [][]int{{0, 1, 3}, {0, 3, 2}}},
}

func (g *generator) contraction(l *line, n *nest) *value {
	var name string
	if n.rank() < len(products) && !g.chance(30) {
		n.loops, name = slices.Concat(n.shape, g.shape(1)), products[n.rank()].name
		g.read(l, n, products[n.rank()].maps, false)
	} else {
		n.loops = slices.Concat(n.shape, g.shape(pick(g, 1, 1, 2)))
		lacks := each(n.shape, func(int) int { return g.choose(3) }) // the factor without this axis, if any
		g.read(l, n, each(upTo(2), func(i int) []int {
			return filter(g.permutation(len(n.loops)), func(a int) bool { return a >= n.rank() || lacks[a] != i })
		}), false)
		name = "contract " + n.indexingMaps()
	}
	dest := g.destination(l, n, true, false)
	return g.define(dest.form, "linalg.%s ins(%s) outs(%s) ->", name, typed(n.xs...), typed(dest))
}

// result writes a linalg.generic with two results, which is also the line that its operand names.
func result(g *generator, l *line, want form) *value {
	op := g.lines[l.vars["op"]]
	if op == nil {
		op = &line{}
	}
	xs := g.operands(op, slices.Repeat([]form{tensorOf(want.elem, want.shape)}, 3), false)
	n := &nest{form: want, loops: want.shape}
	n.maps = each(n.pointwise(2), loopNames)
	name := g.emit(":2 = linalg.generic {%s} ins(%s) outs(%s) {\n^bb0(%%a: %s, %%b: %[4]s, %%c: %[4]s):\n"+
		"  %%s = %s %%a, %%b : %[4]s\n  %%t = %[5]s %%c, %%s : %[4]s\n  linalg.yield %%s, %%t : %[4]s, %[4]s\n} -> (%[6]s)",
		n.attributes(), typed(xs[0]), typed(xs[1:]...), want.elem, g.arithmetic(want.elem), types(xs[1:]))
	i := g.choose(2)
	return &value{form: xs[1+i].form, name: fmt.Sprint(name, "#", i)}
}
