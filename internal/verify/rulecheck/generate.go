package rulecheck

import (
	"maps"
	"slices"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/verify/build"
)

// A pattern is what the generator needs of a variant.
type pattern struct {
	lines map[string]*line     // by the value that each computes
	ops   []*algebra.Signature // nil for any op
	// roots are the lines that no other uses, and named the values that the rule speaks of.
	roots    []*line
	named    []string
	onlyTOSA bool // some op is TOSA's alone
	mentions
	// elementLimit leaves room for the numbers that the rule mentions.
	elementLimit int
}

// A line is an op of a pattern. The zero line asks for nothing in particular.
type line struct {
	name string
	sig  *algebra.Signature // nil for any op
	// vars has the variable for each argument of sig, by the argument's name.
	vars map[string]string
	// members must be in its list of operands.
	members []string
}

func patternOf(v *rulelang.Variant) *pattern {
	p, decl := &pattern{lines: map[string]*line{}, ops: v.Ops}, v.Rule.Decl
	p.mentions = mentioned(v.Rule)
	p.elementLimit = elementLimit(p.numbers)
	var lines []*line
	var used []string
	// Variants count through the alternatives, those of the last line first.
	choice, atom := slices.Index(v.Rule.Variants, v), len(v.Ops)
	for _, bind := range slices.Backward(decl.Binds) {
		if bind.Among != nil {
			continue
		}
		op := bind.Ops[choice%len(bind.Ops)]
		choice, atom = choice/len(bind.Ops), atom-1
		l := &line{name: bind.Name.Text, sig: v.Ops[atom], vars: map[string]string{}}
		for i, arg := range op.Args {
			if l.sig != nil && arg.Text != "_" {
				l.vars[l.sig.Args[i].Name] = arg.Text
			}
			for _, among := range decl.Binds {
				if among.Among != nil && among.Among.Text == arg.Text {
					l.members = append(l.members, among.Name.Text)
				}
			}
		}
		used = slices.Concat(used, l.members, slices.Collect(maps.Values(l.vars)))
		if lines = append(lines, l); l.name != "_" {
			p.lines[l.name] = l
		}
		p.onlyTOSA = p.onlyTOSA || strings.HasPrefix(l.op(), "tosa_")
	}
	p.roots = lists.Filter(lines, func(l *line) bool { return !slices.Contains(used, l.name) })
	for _, result := range decl.Results {
		if result.Name != nil {
			p.named = append(p.named, result.Name.Text)
		}
	}
	return p
}

func (l *line) op() string {
	if l == nil || l.sig == nil {
		return ""
	}
	return l.sig.Name
}

// A generator writes one program in which a pattern is likely to match.
//
// It works from the result up: an op is asked for a type, chooses plain numbers
// for its parameters, asks for its operands, and only then decides which numbers
// to hide behind values. It shares nothing with the code that raises programs.
type generator struct {
	*build.Builder
	*pattern
	style

	// bound and parameters hold the pattern's variables.
	bound      map[string]*build.Value
	parameters map[string][]int
	// The rest is what the program has so far. Guards compare the parts of a
	// match, so new parts are often old ones, exactly or with a slip.
	drawn map[role][][]int
	depth int
}

func pick[T any](g *generator, choices ...T) T { return build.Pick(g.Tape, choices...) }

// A misfit is the panic that abandons choices which lead to no program.
type misfit struct{}

func need(ok bool) {
	if !ok {
		panic(misfit{})
	}
}

// attempt runs f to its end, or to a misfit.
func attempt(f func()) {
	defer func() {
		if p := recover(); p != nil && p != (misfit{}) {
			panic(p)
		}
	}()
	f()
}

// generate returns the program that a tape gives, or "", and the elements of its largest tensor.
func (p *pattern) generate(t *build.Tape) (text string, elements int) {
	g := &generator{
		Builder: build.New(t), pattern: p,
		bound: map[string]*build.Value{}, parameters: map[string][]int{}, drawn: map[role][][]int{},
	}
	g.chooseStyle()
	attempt(func() {
		need(len(p.roots) > 0)
		results := lists.Map(p.roots, g.root)
		for _, name := range p.named {
			if v := g.bound[name]; v != nil && !slices.Contains(results, v) {
				results = append(results, v)
			}
		}
		g.Prune(results...)
		text = g.Program("f", results...)
	})
	for _, v := range g.Values {
		elements = max(elements, v.Count())
	}
	return text, elements
}

// root makes a line whose type is free. One that shares operands with an earlier root may take some tries.
func (g *generator) root(l *line) (v *build.Value) {
	for tries := 1 + 10*min(len(g.bound), 1); tries > 0 && v == nil; tries-- {
		want := build.Tensor(g.elem, g.shape(g.rank()))
		switch l.op() {
		case "extract", "apply", "scalar":
			want = build.Scalar(g.elem)
		case "index":
			want = build.Scalar("index")
		case "tosa_matmul":
			want.Shape = g.shape(3)
		case "convolution":
			want.Shape = g.shape(pick(g, 4, 3, 4, 5))
		case "generic":
			if g.onlyTOSA {
				want.Shape = g.shape(4)
			} else if g.in[layers] {
				want.Shape = g.shape(pick(g, 2, 3, 3, 4))
			}
		case "tosa_convolve":
			want.Shape = g.shape(4)
		case "slice": // its source makes the room for large offsets
			if !g.in[largeSizes] {
				want.Shape = g.list(sizes, want.Rank())
			}
		case "broadcast": // its operand has fewer axes
			if g.in[equalSizes] || g.in[highRank] {
				want.Shape = append(want.Shape, g.list(sizes, g.Choose(2))...)
			}
		case "pack": // its tiles are axes too
			want.Shape = append(want.Shape, g.list(sizes, g.Choose(3))...)
		case "tosa_reduce":
			want.Shape = want.Shape[:min(want.Rank(), highestRank-1)]
			want.Shape = slices.Insert(want.Shape, g.Choose(want.Rank()+1), 1)
		}
		attempt(func() { v = g.make(l, want) })
	}
	need(v != nil)
	return v
}

// A maker writes an op of the algebra, in one of its spellings. It aims for a type.
type maker func(g *generator, l *line, want build.Type) *build.Value

var tensorMakers, scalarMakers map[string]maker

func init() { // not in the declaration, since makers lead back to these
	tensorMakers = map[string]maker{
		"pad": pad, "reshape": reshape, "broadcast": broadcast, "cast": cast,
		"slice": slice, "insert": insert, "concat": concat, "pack": pack, "unpack": unpack,
		"fill": fill, "empty": empty, "constant": constant, "elements": elements, "generic": generic, "result": result,
		"convolution": convolution, "gather": gather, "softmax": softmax,
		"tosa_reduce": tosaReduce, "tosa_matmul": tosaMatmul, "tosa_convolve": tosaConvolve,
	}
	for _, m := range build.Movers {
		tensorMakers[m.Name] = mover(m)
	}
	scalarMakers = map[string]maker{"scalar": scalar, "extract": extract, "apply": apply, "index": index}
}

func (g *generator) make(l *line, want build.Type) *build.Value {
	g.depth++
	defer func() { g.depth-- }()
	need(g.depth <= 2*len(g.lines)+4 && g.allows(want))
	var write maker
	switch {
	case l.sig == nil:
		write, l = g.anyOp(l, want), &line{name: l.name, members: slices.Clone(l.members)}
	case l.sig.Declaration != nil:
		write = declared
	case want.IsScalar:
		write = scalarMakers[l.op()]
	default:
		write = tensorMakers[l.op()]
	}
	need(write != nil)
	g.remember(sizes, want.Shape)
	v := g.offer(write(g, l, want))
	if g.lines[l.name] != nil {
		g.bound[l.name] = v
	}
	return v
}

// allows reports whether a type is within the limits of the program, and of TOSA.
func (g *generator) allows(f build.Type) bool {
	if g.TOSA && f.Rank() > highestRank {
		return false
	}
	// An empty tensor counts too, as what pads or reduces it is not empty.
	return f.Rank() <= 2*highestRank && lists.Product(lists.Without(f.Shape, 0)) <= g.maxElements
}

func (g *generator) anyOp(l *line, want build.Type) maker {
	transpose := mover(build.Transposes)
	switch {
	case want.IsScalar:
		return pick(g, extract, apply)
	case slices.ContainsFunc(l.members, g.isIota):
		return generic
	case g.TOSA:
		return pick(g, transpose, reshape, pad, slice, concat, broadcast, generic, generic, tosaReduce)
	}
	return pick(g, transpose, reshape, pad, slice, concat, broadcast, generic, generic, generic,
		insert, pack, unpack, cast, fill, elements, foreign)
}

func (g *generator) isIota(name string) bool { return g.lines[name].op() == "iota" }

// offer lets later ops use a value and its sizes.
func (g *generator) offer(v *build.Value) *build.Value {
	g.Values = append(g.Values, v)
	for d, dynamic := range v.Dynamic {
		if dynamic && !g.TOSA {
			g.Indices = append(g.Indices, g.Dim(v, d))
		}
	}
	return v
}

// operand returns an operand of a line. In "any op", each may be one of the members.
func (g *generator) operand(l *line, arg string, want build.Type) *build.Value {
	if l.sig == nil && len(l.members) > 0 && want.IsScalar == (scalarMakers[g.lines[l.members[0]].op()] != nil) && !g.Chance(25) {
		name := l.members[0]
		l.members = l.members[1:]
		return g.variable(name, want)
	}
	return g.variable(l.vars[arg], want)
}

// operands returns the list of operands of a line, with its members among them.
// If alike is set, all have the same sizes hidden.
func (g *generator) operands(l *line, wants []build.Type, alike bool) []*build.Value {
	members := lists.Filter(l.members, func(name string) bool { return !g.isIota(name) })
	xs := make([]*build.Value, len(wants))
	var dynamic []bool
	for k, i := range g.Shuffled(len(wants)) {
		name := ""
		if k < len(members) {
			name = members[k]
		}
		if alike {
			wants[i].Dynamic = dynamic
		}
		xs[i] = g.variable(name, wants[i])
		dynamic = xs[i].Dynamic
	}
	return xs
}

// variable returns the value of one of the pattern's variables, or for "" any value.
func (g *generator) variable(name string, want build.Type) *build.Value {
	v := g.bound[name]
	switch {
	case v != nil:
	case g.lines[name] != nil:
		v = g.make(g.lines[name], want)
	case g.in[chains] && !want.IsScalar && g.depth <= longestChain && !g.Chance(25):
		v = g.copied(want)
	default:
		v = g.source(want)
	}
	need(v.Fits(want))
	if name != "" {
		g.bound[name] = v
	}
	return v
}

// source returns a value that the pattern says nothing about.
func (g *generator) source(want build.Type) *build.Value {
	need(g.allows(want))
	if old := lists.Filter(g.Values, func(v *build.Value) bool { return v.Fits(want) }); len(old) > 0 && g.Chance(20) {
		return pick(g, old...)
	}
	g.remember(sizes, want.Shape)
	switch {
	case want.IsScalar && (g.TOSA || g.Chance(max(g.constants, 50))):
		return g.offer(scalar(g, &line{}, want))
	case want.IsScalar:
	case !slices.Contains(want.Dynamic, true) && g.Chance(g.constants) && want.Count() <= usualElements:
		return g.offer(pick(g, constant, constant, splat)(g, &line{}, want))
	case want.Dynamic == nil:
		want = want.Hiding(func(int) bool { return g.Chance(g.Dynamic) })
	}
	return g.offer(g.Argument(want))
}

// parameter returns what a line's variable for an argument holds. If it holds nothing yet, that is fresh.
func (g *generator) parameter(l *line, arg string, fresh []int) []int {
	name := l.vars[arg]
	if arg == "perm" && isPermutation(fresh) {
		fresh = g.quoteOrder(fresh)
	}
	if old, ok := g.parameters[name]; ok {
		need(len(old) == len(fresh))
		return slices.Clone(old)
	}
	if name != "" {
		g.parameters[name] = fresh
	}
	return fresh
}

// order returns a permutation.
func (g *generator) order(l *line, arg string, n int) []int {
	perm := g.Permutation(n)
	if n > 2 && g.in[layers] && g.Chance(50) { // channels come first
		perm = slices.Concat([]int{0, n - 1}, lists.Range(n - 1)[1:])
	}
	perm = g.parameter(l, arg, perm)
	need(isPermutation(perm))
	return perm
}

// axis returns one of some axes.
func (g *generator) axis(l *line, axes []int) int {
	need(len(axes) > 0)
	axis := g.parameter(l, "axis", []int{pick(g, axes...)})[0]
	need(slices.Contains(axes, axis))
	return axis
}
