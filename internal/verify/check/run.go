package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

// maxEffects limits the unknown ops that one run may pass through.
const maxEffects = 1 << 16

// A record is all that can be observed of a run of the first program.
type record struct {
	eval.Outcome
	args    []*eval.Tensor
	effects []effect
	// memory holds the memrefs that came from outside, as the run left them.
	memory []*eval.Tensor
	// assertion is the failed assertion that ended the run, or nil.
	assertion error
	perturbed bool
	// vague says that the second program agreed only within a tolerance that allows nearly anything.
	vague bool
}

// An effect is an unknown op that ran: what it was given, and what was made up as its answers.
type effect struct {
	op                *mlir.Op
	operands, answers []*eval.Tensor
	values            []*mlir.Value
}

func isMemRef(v *mlir.Value) bool { return v.Type != nil && v.Type.Kind == mlir.MemRefType }

// lend returns values for a run to use. It gets copies of the memrefs, which are added to memory.
func lend(tensors []*eval.Tensor, as []*mlir.Value, memory *[]*eval.Tensor) []*eval.Tensor {
	lent := slices.Clone(tensors)
	for i, v := range as {
		if isMemRef(v) {
			lent[i] = lent[i].Clone()
			*memory = append(*memory, lent[i])
		}
	}
	return lent
}

// record runs the first program. The record is of use even if the run fails.
func (t *contest) record(in *input) (r *record, err error) {
	room := cmp.Or(t.opts.Memory, eval.DefaultMemory)
	in.used, in.room, r = in.used[:0], room, &record{perturbed: in.perturbed}
	defer func() { t.work += r.Work + room - in.room }()
	if r.args, err = in.values(t.ctx, 0, parameters(t.f)); err != nil {
		in.room = room
		return r, err
	}
	config, made := t.config(r), len(r.args)
	if in.noise != 0 {
		config.Rounding = eval.Rounding{Noise: in.noise}
		config.Work += config.Work / 8 // it may take another path
	} else if in.corner != nil {
		config.Work = min(config.Work, cornerRunWork)
	}
	config.Opaque = func(op *mlir.Op, operands []*eval.Tensor, values []*mlir.Value) ([]*eval.Tensor, error) {
		e := effect{op: op, values: values}
		for _, operand := range operands {
			if in.room -= operand.Len(); in.room < 0 || len(r.effects) == maxEffects {
				return nil, &eval.Error{Kind: eval.OverLimit, Op: op, Reason: "too much passes through unknown ops"}
			}
			e.operands = append(e.operands, operand.Clone())
		}
		var err error
		if e.answers, err = in.values(t.ctx, made, values); err != nil {
			return nil, err
		}
		r.effects, made = append(r.effects, e), made+len(values)
		return lend(e.answers, values, &r.memory), nil
	}
	r.Outcome, err = t.a.Run(t.ctx, t.f, lend(r.args, parameters(t.f), &r.memory), config)
	if kindOf(err) == eval.AssertionFailed {
		r.assertion = err
	}
	return r, err
}

func (t *contest) config(r *record) eval.Config {
	return eval.Config{
		Work: cmp.Or(t.opts.Work, eval.DefaultWork), Memory: t.opts.Memory,
		Elided: t.elided, Perturb: r.perturbed, Rounding: eval.Rounding{Watch: t.opts.Inexact},
	}
}

// onlyNaNs reports whether the results have elements, and all are NaNs that arithmetic produced.
func (r *record) onlyNaNs() bool {
	found := false
	for _, t := range r.Results {
		for i := range t.Len() {
			if found = true; t.At(i).State != eval.AnyNaN {
				return false
			}
		}
	}
	return found
}

// judge returns nil if the second program agrees with a run of the first,
// whatever the attributes that we do not know may mean.
func (t *contest) judge(in *input, first *record) *Verdict {
	verdict, second := t.replay(in, first)
	annotated := slices.Concat(first.Annotated, second.Annotated)
	if len(annotated) == 0 || verdict != nil && verdict.Kind != Different {
		return t.withInput(verdict, first)
	}
	changed := t.changedOp(first.Annotated, second.Annotated)
	if verdict == nil {
		// They agree if the attributes mean nothing. So they must if they mean something.
		perturbed := *in
		perturbed.perturbed, perturbed.knobs = true, maps.Clone(in.knobs)
		again, err := t.record(&perturbed)
		if err != nil && !excusable(err) {
			return cannotRun(t.a, err)
		}
		if err == nil {
			if verdict, _ = t.replay(in, again); verdict == nil || verdict.Internal {
				return verdict
			}
			changed = cmp.Or(changed, annotated[0])
		}
	}
	if changed != nil {
		return unknown("whether the programs agree depends on unknown attributes, such as %s of %s", eval.UnknownAttrs(changed)[0].Name, changed.Name)
	}
	return t.withInput(verdict, first)
}

// withInput adds to a difference the input that shows it.
func (t *contest) withInput(v *Verdict, first *record) *Verdict {
	if v != nil && v.Kind == Different {
		v.Args, v.Inputs = formatArgs(parameters(t.f), first.args), first.args
	}
	return v
}

// changedOp returns an op of either list whose name and attributes none in the other has, or nil.
func (t *contest) changedOp(first, second []*mlir.Op) *mlir.Op {
	sides, lists := [2]*side{t.a, t.b}, [2][]*mlir.Op{first, second}
	for i, ops := range lists {
		others := set.New[string](len(ops))
		for _, op := range lists[1-i] {
			others.Insert(op.Name + sides[1-i].spelling(op))
		}
		for _, op := range ops {
			if !others.Contains(op.Name + sides[i].spelling(op)) {
				return op
			}
		}
	}
	return nil
}

// errDiverged ends a run of the second program whose verdict is settled.
var errDiverged = errors.New("the programs diverged")

// replay runs the second program on the input of the first, and gives its
// unknown ops the same answers. The verdict is nil if the two agree.
func (t *contest) replay(in *input, first *record) (*Verdict, eval.Outcome) {
	var (
		verdict *Verdict
		memory  []*eval.Tensor
		met     []*mlir.Op
		tol     *tolerance
	)
	if t.opts.Inexact {
		tol = &tolerance{contest: t, in: in, first: first, moved: map[*eval.Tensor][]float64{}}
	}
	config := t.config(first)
	config.Opaque = func(op *mlir.Op, operands []*eval.Tensor, values []*mlir.Value) ([]*eval.Tensor, error) {
		if met = append(met, op); len(met) > len(first.effects) {
			verdict = different("only the second program runs %s", t.b.locate(op))
			return nil, errDiverged
		}
		e := first.effects[len(met)-1]
		if verdict = t.compareEffect(tol, e, op, operands, values); verdict != nil {
			return nil, errDiverged
		}
		return lend(e.answers, e.values, &memory), nil
	}
	second, err := t.b.Run(t.ctx, t.g, lend(first.args, parameters(t.g), &memory), config)
	t.work += second.Work
	if tol != nil {
		tol.exact = !first.Flags.Inexact && !second.Flags.Inexact
	}
	switch {
	case verdict != nil:
	case kindOf(err) == eval.UndefinedBehavior:
		verdict = different("only the second program has undefined behaviour: %s", describe(t.b, err))
	case kindOf(err) == eval.AssertionFailed && first.assertion == nil:
		verdict = different("only the second program fails an assertion: %s", describe(t.b, err))
	case err != nil && kindOf(err) != eval.AssertionFailed:
		return cannotRun(t.b, err), second
	case err == nil && first.assertion != nil:
		verdict = different("only the first program fails an assertion: %s", describe(t.a, first.assertion))
	case len(met) < len(first.effects):
		verdict = different("only the first program runs %s", t.a.locate(first.effects[len(met)].op))
	case err == nil:
		verdict = cmp.Or(
			tol.compareAll("result", first.Results, second.Results),
			tol.compareAll("memref", first.memory, memory),
			tol.compareGlobals(first.Globals, second.Globals))
	}
	if tol != nil && tol.failure != nil {
		return cannotRun(t.a, tol.failure), second
	}
	first.vague = tol != nil && tol.isVague()
	if verdict != nil && verdict.Kind == Different {
		for _, e := range first.effects {
			met = append(met, e.op)
		}
		if i := slices.IndexFunc(met, func(op *mlir.Op) bool { return slices.Contains(t.opts.Declared, op.Name) }); i >= 0 {
			return unknown("whether the programs agree depends on what %s computes", met[i].Name), second
		}
		if name := t.rewritten(met); name != "" {
			return unknown("the programs differ in their %s ops, whose meaning is not known", name), second
		}
	}
	return verdict, second
}

func (t *contest) compareEffect(tol *tolerance, e effect, op *mlir.Op, operands []*eval.Tensor, values []*mlir.Value) *Verdict {
	sameTypes := slices.EqualFunc(e.values, values, func(u, v *mlir.Value) bool { return v.Type == nil || t.sameType(u.Type, v.Type) })
	sameSpelling := t.a.spelling(e.op) == t.b.spelling(op)
	// MLIR may print an attribute that was left to its default.
	onlyAdded := !slices.ContainsFunc(e.op.Attrs, func(attr mlir.NamedAttr) bool {
		other := op.Attrs.Get(attr.Name)
		return other == nil || other.String() != attr.Value.String()
	})
	switch {
	case e.op.Name == op.Name && (e.op.Opaque || op.Opaque || onlyAdded) && !sameSpelling:
		return unknown("%s and %s are spelled differently or refer to different data, and their meaning is not known", t.a.locate(e.op), t.b.locate(op))
	case e.op.Name != op.Name || !sameSpelling || len(operands) != len(e.operands):
		return different("the first program runs %s where the second runs %s", t.a.locate(e.op), t.b.locate(op))
	case !sameTypes:
		return unknown("%s and %s give values of different types", t.a.locate(e.op), t.b.locate(op))
	}
	for i := range operands {
		if tol.compare("", e.operands[i], operands[i]) != nil {
			return tol.compare(fmt.Sprintf("operand %d of %s", i, t.a.locate(e.op)), e.operands[i], operands[i])
		}
	}
	return nil
}

// compareGlobals compares the globals that both runs used. One that only a
// single run used must still hold its initial value.
func (tol *tolerance) compareGlobals(first, second map[string]eval.Global) *Verdict {
	names := slices.AppendSeq(slices.Collect(maps.Keys(first)), maps.Keys(second))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		a, b := cmp.Or(first[name].Final, second[name].Initial), cmp.Or(second[name].Final, first[name].Initial)
		if v := tol.compare("global "+mlir.Symbol(name).String(), a, b); v != nil {
			return v
		}
	}
	return nil
}

// builtinDialects are those of MLIR itself, and StableHLO, whose ops may be free of effects, so
// that a correct rewrite may drop, merge or replace one that we cannot run.
var builtinDialects = []string{
	"affine", "arith", "bufferization", "builtin", "complex", "index", "linalg", "llvm", "math", "memref",
	"ml_program", "quant", "scf", "shape", "sparse_tensor", "stablehlo", "tensor", "tosa", "ub", "vector",
}

// rewritten returns the name of an op among some, if it is one of MLIR's own
// and the programs do not hold the same ops of that name. Otherwise it returns "".
func (t *contest) rewritten(ops []*mlir.Op) string {
	seen := map[string]bool{}
	for _, op := range ops {
		dialect, _, _ := strings.Cut(op.Name, ".")
		if seen[op.Name] || !slices.Contains(builtinDialects, dialect) {
			continue
		}
		seen[op.Name] = true
		spellings := func(s *side) (list []string) {
			walk(s.file.Body, func(other *mlir.Op) {
				if other.Name == op.Name {
					list = append(list, s.spelling(other))
				}
			})
			return list
		}
		if !slices.Equal(spellings(t.a), spellings(t.b)) {
			return op.Name
		}
	}
	return ""
}

func (tol *tolerance) compareAll(noun string, first, second []*eval.Tensor) *Verdict {
	for i := range min(len(first), len(second)) {
		if tol.compare("", first[i], second[i]) != nil {
			return tol.compare(fmt.Sprint(noun, " ", i), first[i], second[i])
		}
	}
	return nil
}

// compare returns nil if b may replace a.
func (tol *tolerance) compare(what string, a, b *eval.Tensor) *Verdict {
	switch {
	case (a.Elem == tokenType) != (b.Elem == tokenType):
		return unknown("the type of %s is not known", what)
	case !slices.Equal(a.Shape, b.Shape) || !a.Elem.Equal(b.Elem):
		return different("%s is %s in the first program and %s in the second", what, shapeText(a), shapeText(b))
	}
	i := tol.mismatch(a, b)
	if i < 0 {
		return nil
	}
	e := &Element{what, coordinates(a.Shape, i), a.At(i).Format(a.Elem), b.At(i).Format(a.Elem)}
	if len(e.Index) > 0 {
		what += " at " + strings.ReplaceAll(fmt.Sprint(e.Index), " ", ", ")
	}
	v := different("%s is %s in the first program and %s in the second%s", what, e.First, e.Second, tol.describe(a, b, i))
	v.Element = e
	return v
}

// coordinates returns the point at a row-major position in a shape.
func coordinates(shape []int64, i int64) []int64 {
	point := make([]int64, len(shape))
	for d, size := range slices.Backward(shape) {
		point[d], i = i%size, i/size
	}
	return point
}

func (s *side) position(op *mlir.Op) string {
	line, col := s.file.Position(op.Offset)
	return fmt.Sprintf("%s:%d:%d", s.file.Name, line, col)
}

func (s *side) locate(op *mlir.Op) string { return op.Name + " (" + s.position(op) + ")" }

// cannotRun is the verdict if a run ended without an answer.
func cannotRun(s *side, err error) *Verdict {
	v := unknown("%s", describe(s, err))
	v.Internal = kindOf(err) == eval.Internal
	return v
}

func describe(s *side, err error) string {
	if e, ok := errors.AsType[*eval.Error](err); ok && e.Op != nil {
		return s.position(e.Op) + ": " + e.Error()
	}
	return err.Error()
}
