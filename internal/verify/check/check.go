// Package check compares two programs by running them on generated inputs.
//
// The second may refine the first: where the first is undefined, as a whole or
// in an element, anything goes; everywhere else the bits must be the same.
// [Options.Inexact] relaxes that for floats.
// This is testing, not proof: [Different] is certain, and [Same] means that no
// input that was tried told the programs apart.
package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

// DefaultTrials is how many inputs a function gets, if it is cheap to run,
// before those that are made of its constants.
const DefaultTrials = 16

// Options adjust a comparison. The zero value is ready to use.
type Options struct {
	// Trials is how many inputs to try on each function. If it is 0, a
	// function gets DefaultTrials and some for each of its constants, or
	// fewer if it is slow.
	Trials int
	// Seed picks other inputs.
	Seed uint64
	// Function restricts the comparison to the functions of one name.
	Function string
	// Args fixes the shapes of all arguments and the values of some scalars,
	// spelled as in an "// args:" comment: "2x3xf32, index=4, f32=-1.5, i8".
	Args string
	// Work and Memory limit each run, as in [eval.Config].
	Work, Memory int64
	// Declared names the ops that rules may rewrite, though they cannot be run.
	// A function that runs one is never found different.
	Declared []string
	// Inexact lets floats differ by what rounding explains, on ordinary data.
	// Where neither program rounds they must be equal, but for the sign of zero.
	Inexact bool
	// NeedCode makes the verdict [Unknown] if the first program has nothing to run.
	NeedCode bool
}

// A Kind is the answer to whether two programs agree.
type Kind uint8

// The answers.
const (
	Same Kind = iota
	Different
	Unknown
)

func (k Kind) String() string { return [...]string{"same", "different", "unknown"}[k] }

// A Verdict is the result of a comparison.
type Verdict struct {
	Kind Kind
	// Trials counts the inputs on which the first program was defined and the
	// second agreed. Functions that are the same op for op need none.
	Trials int

	// Function is where the programs differ, or cannot be compared. It is
	// empty for the ops outside all functions.
	Function string
	// Reason says how they differ, or why that is not known.
	Reason string
	// Internal says that the verdict is [Unknown] because the interpreter panicked.
	Internal bool
	// Args is the input that shows a difference, spelled as [Options.Args].
	Args string
	// Inputs holds the elements of that input.
	Inputs []*eval.Tensor
	// Element is the first element that differs, if the difference is in one.
	Element *Element
}

// An Element is a place where two programs computed different values.
type Element struct {
	// Of names the tensor: "result 0".
	Of     string  `json:"of"`
	Index  []int64 `json:"index"`
	First  string  `json:"first"`
	Second string  `json:"second"`
}

// shownElements is how many elements of each input a verdict prints.
const shownElements = 12

func (v Verdict) String() string {
	switch {
	case v.Kind == Same && v.Trials == 0:
		return "same: op for op"
	case v.Kind == Same && v.Trials == 1:
		return "same: on 1 input"
	case v.Kind == Same:
		return fmt.Sprintf("same: on %d inputs", v.Trials)
	}
	var text strings.Builder
	text.WriteString(map[Kind]string{Different: "different: ", Unknown: "cannot tell: "}[v.Kind])
	if v.Function != "" {
		fmt.Fprintf(&text, "%s: ", mlir.Symbol(v.Function))
	}
	text.WriteString(v.Reason)
	if v.Args != "" {
		text.WriteString("\n  args: " + v.Args)
	}
	entries := strings.Split(v.Args, ", ")
	for i, t := range v.Inputs {
		if !strings.Contains(entries[i], "=") {
			fmt.Fprintf(&text, "\n  argument %d: [%s]", i, strings.Join(Elements(t, shownElements), ", "))
		}
	}
	return text.String()
}

// Elements spells at most limit elements of a tensor, then "..." if it has more.
func Elements(t *eval.Tensor, limit int64) []string {
	list := []string{}
	for i := range min(t.Len(), limit) {
		list = append(list, t.At(i).Format(t.Elem))
	}
	if t.Len() > limit {
		list = append(list, "...")
	}
	return list
}

func different(format string, args ...any) *Verdict {
	return &Verdict{Kind: Different, Reason: fmt.Sprintf(format, args...)}
}

func unknown(format string, args ...any) *Verdict {
	return &Verdict{Kind: Unknown, Reason: fmt.Sprintf(format, args...)}
}

// Programs says whether b may replace a. It compares each function of a that
// is public, that nothing calls or that an unknown op names, and the ops
// outside all functions. A difference in one outweighs doubt about another.
func Programs(ctx context.Context, a, b *mlir.File, opts Options) Verdict {
	return newComparison(ctx, a, b, opts).all()
}

// A side is one of the two programs.
type side struct {
	*eval.Program
	file *mlir.File
	// called holds the functions that some other function calls.
	called map[*mlir.Op]bool
	// elided lists the ops whose data the file does not show.
	elided []*mlir.Op
	*speller
}

func newSide(file *mlir.File) *side {
	s := &side{Program: eval.New(file), file: file, speller: newSpeller(file), called: map[*mlir.Op]bool{}}
	walk(file.Body, func(op *mlir.Op) {
		if callee, ok := op.Attrs.Get("callee").(mlir.Symbol); ok && op.Name == "func.call" {
			if fn := s.Resolve(op, callee); fn != enclosing(op, "func.func") {
				s.called[fn] = true
			}
		}
		if elidedType(op) != nil {
			s.elided = append(s.elided, op)
		}
	})
	return s
}

func walk(block *mlir.Block, visit func(*mlir.Op)) {
	for _, op := range block.Ops {
		visit(op)
		for _, region := range op.Regions {
			for _, inner := range region.Blocks {
				walk(inner, visit)
			}
		}
	}
}

// enclosing returns the nearest op of a name around op, or nil.
func enclosing(op *mlir.Op, name string) *mlir.Op {
	for op.Parent.Parent != nil {
		if op = op.Parent.Parent.Parent; op.Name == name {
			return op
		}
	}
	return nil
}

type comparison struct {
	ctx  context.Context
	opts Options
	a, b *side
	// runIdentical has even functions that are the same op for op run.
	runIdentical bool
}

func newComparison(ctx context.Context, a, b *mlir.File, opts Options) *comparison {
	return &comparison{ctx: ctx, opts: opts, a: newSide(a), b: newSide(b)}
}

func (c *comparison) all() Verdict {
	var total Verdict
	add := func(name string, v Verdict) {
		total.Trials += v.Trials
		if v.Kind == Different || v.Kind == Unknown && (total.Kind == Same || v.Internal) {
			v.Function, v.Trials = name, total.Trials
			total = v
		}
	}
	// Modules may each have a function of one name. Those pair up in order.
	partners := map[string][]*mlir.Op{}
	for _, g := range c.b.Funcs() {
		partners[eval.SymbolName(g)] = append(partners[eval.SymbolName(g)], g)
	}
	escaped, hasCode := c.escaped(), slices.ContainsFunc(outside(c.a.file.Body), isCode)
	for _, f := range c.a.Funcs() {
		name := eval.SymbolName(f)
		private := f.Attrs.Get("sym_visibility") == mlir.String("private")
		var g *mlir.Op
		if list := partners[name]; len(list) > 0 {
			g, partners[name] = list[0], list[1:]
		}
		wanted := c.opts.Function == name || c.opts.Function == "" && (!private || g != nil && !c.a.called[f])
		switch {
		case !wanted && (g == nil || !escaped.Contains(f)):
			continue
		case c.ctx.Err() != nil:
			add(name, *unknown("%v", c.ctx.Err()))
		case g == nil:
			add(name, *different("the second program does not define it"))
		default:
			add(name, c.functions(f, g))
		}
		if hasCode = true; total.Kind == Different {
			return total
		}
	}
	if c.opts.NeedCode && !hasCode && c.opts.Function == "" {
		return *unknown("the first program has no function to compare")
	}
	if c.opts.Function == "" || slices.ContainsFunc(escaped.Slice(), isUnknownCode) {
		add("", c.functions(nil, nil))
	}
	if c.opts.Function != "" && c.a.Func(c.opts.Function) == nil {
		add(c.opts.Function, *unknown("the first program does not define it"))
	}
	return total
}

// isCode reports whether an op outside all functions does more than declare a symbol.
func isCode(op *mlir.Op) bool {
	return len(op.Regions) > 0 || len(op.Results) > 0 || !op.Opaque && eval.SymbolName(op) == ""
}

func isUnknownCode(op *mlir.Op) bool {
	return len(op.Regions) > 0 && (op.Name != "func.func" || op.Opaque)
}

// escaped returns the definitions that the compared code names other than by
// calling a function. No run enters those, so they are compared by themselves.
func (c *comparison) escaped() *set.Set[*mlir.Op] {
	roots := c.a.file.Body.Ops
	if c.opts.Function != "" {
		roots = lists.Filter(c.a.Funcs(), func(f *mlir.Op) bool { return eval.SymbolName(f) == c.opts.Function })
	}
	escaped := set.New[*mlir.Op](0)
	c.a.reach(roots, func(op *mlir.Op) {
		for _, def := range c.a.named(op) {
			if op.Name != "func.call" || isUnknownCode(def) {
				escaped.Insert(def)
			}
		}
	})
	return escaped
}

// reach visits some ops, all within them, and likewise the definitions that they name.
func (s *side) reach(roots []*mlir.Op, visit func(*mlir.Op)) {
	queue, seen := slices.Clone(roots), set.From(roots)
	for i := 0; i < len(queue); i++ {
		walk(&mlir.Block{Ops: queue[i : i+1]}, func(op *mlir.Op) {
			visit(op)
			for _, def := range s.named(op) {
				if seen.Insert(def) {
					queue = append(queue, def)
				}
			}
		})
	}
}

// functions compares two functions, or if they are nil, the ops outside all functions.
func (c *comparison) functions(f, g *mlir.Op) Verdict {
	if f != nil {
		if s, t := f.Attrs.Get("function_type"), g.Attrs.Get("function_type"); s.String() != t.String() {
			return *different("its type is %s in the first program and %s in the second", s, t)
		}
	}
	var verdict Verdict
	if c.runIdentical || !c.identical(f, g) {
		verdict = c.overPairings(f, g)
	}
	if name := c.conflict(f, g); name != "" && verdict.Kind == Same {
		return *unknown("the programs differ in the attribute %s, whose meaning is not known", name)
	}
	return verdict
}
