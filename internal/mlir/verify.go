package mlir

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// A check is the third pass, at one op. An op that MLIR would refuse for its
// types is an error. One that is in another version's form, or that MLIR might
// let through although it can never run, is doubted: it becomes opaque.
type check struct {
	file    *File
	op      *Op
	groups  [][]*Value
	symbols map[*Block]map[string]*Op
}

func verify(f *File) {
	c := check{file: f, symbols: map[*Block]map[string]*Op{}}
	c.block(f.Body)
}

func (c *check) block(block *Block) {
	for i, op := range block.Ops {
		known := op.def != nil && !op.Opaque
		if known && op.def.terminator && i < len(block.Ops)-1 {
			reject(op.Offset, "%s must be the last op in its block", op.Name)
		}
		if op.def != nil {
			c.file.shows(op.def.added, true, op.Offset)
			c.file.shows(op.def.removed, false, op.Offset)
		}
		if known {
			c.known(op)
		}
		for inner := range op.Blocks {
			c.block(inner)
		}
	}
}

func (c *check) known(op *Op) {
	c.op = op
	failed := catch(c.run)
	switch {
	case failed == nil:
	case failed.final:
		panic(failed)
	default:
		if op.implied() {
			op = op.parentOp()
		}
		c.file.warn(op.Offset, op, failed.message)
		op.Opaque, op.Attrs = true, nil
		op.Regions = slices.DeleteFunc(slices.Clone(op.Regions), func(r *Region) bool { return r.text.end == 0 })
	}
}

func (c *check) run() {
	op, def := c.op, c.op.def
	if old := op.Attrs.Get("operand_segment_sizes"); old != nil && def.segmented {
		op.Attrs = op.Attrs.Without("operand_segment_sizes").With(segmentSizes, old)
	}
	if def.segmented && !is[IntArray](op.Attrs.Get(segmentSizes)) {
		c.doubt("it lacks the attribute %s", segmentSizes)
	}
	var ok bool
	if c.groups, ok = def.groups(op, c.groups[:0]); !ok {
		c.noteOldTosa()
		c.doubt("it does not take %s in MLIR 22, or not in these groups", plural(len(op.Operands), "operand"))
	}
	if why := def.mismatch(op); why != "" {
		c.noteOldTosa()
		c.doubt("%s", why)
	}
	op.Attrs = def.withoutDefaults(op.Attrs)
	for i, group := range c.groups {
		for _, v := range group {
			c.class(def.operands[i], v.Type)
		}
	}
	for i, v := range op.Results {
		c.class(def.results[min(i, len(def.results)-1)], v.Type)
	}
	if def.verify != nil {
		def.verify(c)
	}
	if def.impliedBody && len(op.Regions) > 0 {
		if captures(op, op) || hasOtherBody(op) {
			c.doubt("its body is not the one that its name implies")
		}
		op.Regions, op.unlisted = nil, op.Regions
	}
}

// hasOtherBody reports whether a named op's body computes where it should only move,
// or widens without sign although the op does not say so. Printing it in custom
// form would lose that.
func hasOtherBody(op *Op) bool {
	moves := op.Name == "linalg.transpose" || op.Name == "linalg.broadcast"
	signed := op.Attrs.Get("cast") == nil && !strings.Contains(op.Name, "unsigned") && op.Name != "linalg.fill_rng_2d"
	for block := range op.Blocks {
		for _, inner := range block.Ops {
			unsigned := inner.Name == "arith.extui" || inner.Name == "arith.uitofp" || inner.Name == "arith.fptoui"
			if moves && inner.Name != "linalg.yield" || signed && unsigned {
				return true
			}
		}
	}
	return false
}

// captures reports whether the regions of op use a value defined outside of outer.
func captures(op, outer *Op) bool {
	outside := func(v *Value) bool { return v.offset < outer.nameAt || v.offset >= outer.end }
	for block := range op.Blocks {
		for _, inner := range block.Ops {
			if slices.ContainsFunc(inner.Operands, outside) || captures(inner, outer) {
				return true
			}
		}
	}
	return false
}

func (c *check) fail(format string, args ...any) {
	reject(c.op.Offset, "%s: %s", c.op.Name, fmt.Sprintf(format, args...))
}

func (c *check) doubt(format string, args ...any) {
	panic(&failure{message: fmt.Sprintf(format, args...)})
}

// class checks a type against a letter of [opDef].
func (c *check) class(letter byte, t *Type) {
	want := ""
	switch letter |= 0x20; {
	case letter == 'i' && t.Kind != IndexType:
		want = "index"
	case letter == 't' && t.Kind != TensorType:
		want = "a ranked tensor"
	case letter == 'u' && !t.IsTensor():
		want = "a tensor"
	case letter == 'o' && (!t.IsTensor() || !agree(c.elementCount(t.Shape), 1)):
		c.doubt("expected a tensor of one element, not %s", t)
	case letter == 's' && t.Kind != ShapeType:
		c.doubt("expected a !tosa.shape, not %s", t) // it was a tensor before TOSA 1.0
	default:
		return
	}
	if t.Kind == OtherType || t.Kind == MemRefType { // a dialect's own tensor, or a later MLIR
		c.doubt("expected %s, not %s", want, t)
	}
	c.fail("expected %s, not %s", want, t)
}

// in and out are the types of an operand and of the first result.
func (c *check) in(i int) *Type { return c.op.Operands[i].Type }
func (c *check) out() *Type     { return c.op.Results[0].Type }

func (c *check) same(what string, got, want *Type) {
	if !maybeSame(got, want) {
		c.fail("%s is %s, but should be %s", what, got, want)
	}
}

func (c *check) sameElements(got, want *Type) {
	c.same("the element type", got.Element(), want.Element())
}

// keepsElements is like sameElements, where MLIR forgets to check.
func (c *check) keepsElements(t, u *Type) {
	if !maybeSame(t.Elem, u.Elem) {
		c.doubt("%s and %s differ in their elements", t, u)
	}
}

func (c *check) count(what string, got, want int) {
	if got != want {
		c.fail("expected %s, found %d", plural(want, what), got)
	}
}

// sameTypes checks the types of values, one by one.
func (c *check) sameTypes(what string, values []*Value, want []*Type) {
	c.count(what, len(values), len(want))
	for i, v := range values {
		if !maybeSame(v.Type, want[i]) {
			c.fail("%s %d is %s, but should be %s", what, i, v.Type, want[i])
		}
	}
}

func typesOf(values []*Value) []*Type {
	return lists.Map(values, func(v *Value) *Type { return v.Type })
}

// agree reports whether two sizes may be equal.
func agree(a, b int64) bool { return a == b || a == Dynamic || b == Dynamic }

// compatible reports whether two tensors may have one shape.
func compatible(t, u *Type) bool {
	return t.Kind == UnrankedType || u.Kind == UnrankedType || slices.EqualFunc(t.Shape, u.Shape, agree)
}

func spellShape(shape []int64) string {
	return "[" + join(shape, func(n int64) string {
		if n == Dynamic {
			return "?"
		}
		return itoa(n)
	}) + "]"
}

// sizeOf computes on sizes, of which either may be Dynamic.
func (c *check) sizeOf(op AffineOp, a, b int64) int64 {
	if a == Dynamic || b == Dynamic {
		return Dynamic
	}
	n, ok := op.apply(a, b)
	if !ok || n == Dynamic {
		c.doubt("its sizes overflow 64 bits")
	}
	return n
}

// elementCount multiplies sizes, of which any may be Dynamic.
func (c *check) elementCount(sizes []int64) int64 {
	n, ok := product(sizes)
	if !ok && countDynamic(sizes) == 0 {
		c.doubt("its sizes overflow 64 bits")
	}
	if !ok {
		return Dynamic
	}
	return n
}

// constantOf returns the integer that a value is known to be, or Dynamic.
func constantOf(v *Value) int64 {
	if def := v.Def; def != nil && (def.Name == "arith.constant" || def.Name == "index.constant") {
		if n, ok := def.Attrs.Int("value"); ok {
			return n
		}
	}
	return Dynamic
}

// mixed checks a static list against its operands, and returns it with the
// values of those that are constants.
func (c *check) mixed(name string, group slot, length int) []int64 {
	static, rest := c.op.Attrs.Ints(name), c.groups[group]
	if len(static) != length {
		c.fail("expected %s in %s, found %d", plural(length, "value"), name, len(static))
	}
	if countDynamic(static) != len(rest) {
		c.fail("%s asks for %s, not %d", name, plural(countDynamic(static), "operand"), len(rest))
	}
	if len(rest) == 0 {
		return static
	}
	known := slices.Clone(static)
	for i, n := range static {
		if n == Dynamic {
			known[i], rest = constantOf(rest[0]), rest[1:]
		}
	}
	return known
}

// distinctDims reports whether dims are different dimensions of a rank.
func distinctDims(dims []int64, rank int) bool {
	var seen [MaxRank]bool
	for _, d := range dims {
		if d < 0 || d >= int64(rank) || d >= MaxRank || seen[d] {
			return false
		}
		seen[d] = true
	}
	return true
}

// dims returns an attribute that lists different dimensions of a rank.
func (c *check) dims(name string, rank int) []int64 {
	dims := c.op.Attrs.Ints(name)
	if !distinctDims(dims, rank) {
		c.fail("%s must be distinct dimensions below %d", name, rank)
	}
	return dims
}

// permuted returns a shape in the order that an attribute gives.
func (c *check) permuted(name string, shape []int64) []int64 {
	order := c.dims(name, len(shape))
	c.count("dimension", len(order), len(shape))
	return lists.Pick(shape, lists.Convert[int](order))
}

// axis returns an attribute that is a dimension of a rank.
func (c *check) axis(name string, rank int) int {
	d, _ := c.op.Attrs.Int(name)
	if d < 0 || d >= int64(rank) {
		c.fail("%s is %d, but the rank is %d", name, d, rank)
	}
	return int(d)
}

// body checks that the first region is one block with these arguments, which
// ends in yield. It returns that op.
func (c *check) body(args []*Type, yield string) *Op {
	blocks := c.op.Regions[0].Blocks
	c.count("block", len(blocks), 1)
	c.sameTypes("block argument", blocks[0].Args, args)
	ops := blocks[0].Ops
	if len(ops) == 0 {
		c.fail("its body is empty")
	}
	last := ops[len(ops)-1]
	if last.Name != yield || last.Opaque || opDefs[yield].mismatch(last) != "" {
		c.doubt("its body does not end in %s", yield)
	}
	return last
}

// yields checks the operands of a terminator within the op, and blames that.
func (c *check) yields(terminator *Op, values []*Value, want []*Type) {
	op := c.op
	c.op = terminator
	c.sameTypes("operand", values, want)
	c.op = op
}

// Verify returns what is wrong with the types of a built op. It does not look inside regions.
func Verify(op *Op) error {
	def := opDefs[op.Name]
	if def == nil {
		return nil
	}
	probe := *op
	if probe.def = def; def.segmented {
		probe.Attrs = op.Attrs.With(segmentSizes, IntArray{Width: 32, Values: op.segmentSizes()})
	}
	c := check{file: &File{}, op: &probe}
	if failed := catch(c.run); failed != nil {
		return errors.New(failed.message)
	}
	return nil
}
