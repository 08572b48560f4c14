package algebra

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/types"
)

// A Body is what an op computes for one element, and how the op is spelled.
// Rules move bodies around, and look inside by a [Formula]. A [Graph] interns them.
type Body struct {
	Form Form
	// Name and Attrs are those of the op, where its form needs them.
	Name  string
	Attrs Opaque
	Elem  *types.Type // of the result

	// Steps compute Result from the operands. They may be unknown, and Result then is.
	Steps  []Step
	Result Ref
	// ReadsInit says that the destination's contents matter.
	ReadsInit bool
	// Captures are tensors that it reads as it pleases.
	Captures []Capture
	// Windows are the entries of indexing maps that are more than a loop.
	Windows []Opaque
	// Unique keeps it from equalling any other, and Traps says that unknown steps may trap.
	Unique, Traps bool

	id    int
	exact []dense.Func // by step, if every one is exactly defined
}

// Opaque is something that only a dialect understands. Two are the same if their text is.
type Opaque = fmt.Stringer

// A Form is a family of ops of some dialect that have bodies.
type Form struct {
	Name string
	// Named says that other maps would make it another op, and Maps that it can have any.
	Named, Maps bool
	// TensorsOnly says that the steps cannot be written by themselves.
	TensorsOnly bool
}

// A Capture is a value from outside a body. Type is set if the op reads all of it.
type Capture struct {
	Value Opaque
	Type  *Type
}

// A Step is a scalar op with one result.
type Step struct {
	Name  string
	Attrs Opaque
	In    []Ref
	Type  *types.Type
	// Predicate is that of a comparison. Inexact marks a rounding other than to the nearest.
	Predicate int64
	Inexact   bool
}

// A Ref is a value inside a body.
type Ref struct {
	Kind RefKind
	N    uint64 // a position, or a literal's bits
	Type *types.Type
}

// A RefKind says what a [Ref] refers to.
type RefKind uint8

// The kinds of reference.
const (
	UnknownRef RefKind = iota
	OperandRef
	AccumulatorRef
	StepRef
	LiteralRef
	CaptureRef
)

// Body returns the body that a value of the rule language holds.
func (g *Graph) Body(v Value) *Body { return g.bodies[v.Int()] }

// Value undoes [Graph.Body].
func (f *Body) Value() Value { return Int(f.id) }

// Accumulates reports whether the op reads its destination.
func (f *Body) Accumulates() bool { return f.ReadsInit }

// IsNamed reports whether the op's form may change if its maps do.
func (f *Body) IsNamed() bool { return f.Form.Named }

// HasMaps reports whether the op, as it is spelled, can read its operands in any order.
func (f *Body) HasMaps() bool { return f.Form.Maps }

// HasWindows reports whether a map has an entry such as "i + k". The op's loops must then stay as they are.
func (f *Body) HasWindows() bool { return len(f.Windows) > 0 }

// OnlyStep returns the name of the one step that an elementwise body applies to its operands in order, or "".
func (f *Body) OnlyStep() string {
	if len(f.Steps) != 1 || f.ReadsInit || f.Result.Kind != StepRef {
		return ""
	}
	for i, x := range f.Steps[0].In {
		if x.Kind != OperandRef || x.N != uint64(i) {
			return ""
		}
	}
	return f.Steps[0].Name
}

// Add appends a step without attributes, and returns its result.
func (f *Body) Add(name string, typ *types.Type, in ...Ref) Ref {
	return f.AddStep(Step{Name: name, In: in, Type: typ})
}

// AddStep appends a step, and returns its result.
func (f *Body) AddStep(s Step) Ref {
	f.Steps = append(f.Steps, s)
	return Ref{StepRef, uint64(len(f.Steps) - 1), s.Type}
}

// Convert adds the step that widens or narrows a signed number, or makes it a float.
func (f *Body) Convert(x Ref, to *types.Type) Ref {
	switch from := x.Type; {
	case from.Equal(to):
		return x
	case from.Kind != to.Kind:
		return f.Add("arith.sitofp", to, x)
	case from.Width < to.Width:
		return f.Add(ByKind(to, "arith.extf", "arith.extsi"), to, x)
	}
	return f.Add(ByKind(to, "arith.truncf", "arith.trunci"), to, x)
}

// NameIn returns the first op of a dialect's table that is just the body's [Body.OnlyStep], or "".
func (f *Body) NameIn(ops []string, steps func(op string) (float, integer string)) string {
	step := f.OnlyStep()
	if step == "" {
		return ""
	}
	for _, op := range ops {
		if float, integer := steps(op); ByKind(f.Elem, float, integer) == step {
			return op
		}
	}
	return ""
}

// ByKind picks the name of a step on floats or on integers.
func ByKind(t *types.Type, float, integer string) string {
	if t.Kind == types.FloatType {
		return float
	}
	return integer
}

// Intern returns the graph's body that equals f.
func (g *Graph) Intern(f *Body) *Body {
	var key strings.Builder
	write := func(refs ...Ref) {
		for _, r := range refs {
			if fmt.Fprintf(&key, " %d:%d", r.Kind, r.N); r.Type != nil {
				key.WriteString(r.Type.Text)
			}
		}
	}
	fmt.Fprint(&key, f.Form.Name, ";", f.Name, f.Attrs, f.Elem, f.ReadsInit, f.Windows)
	for _, s := range f.Steps {
		fmt.Fprint(&key, ";", s.Name, s.Attrs, s.Type)
		write(s.In...)
	}
	write(f.Result)
	for _, c := range f.Captures {
		fmt.Fprint(&key, ";", c.Value)
	}
	if known := g.bodyOf[key.String()]; known != nil && !f.Unique {
		return known
	}
	f.id, f.exact, g.bodyOf[key.String()] = len(g.bodies), f.compile(), f
	g.bodies = append(g.bodies, f)
	return f
}

func (f *Body) compile() []dense.Func {
	if f.Result.Kind == UnknownRef {
		return nil
	}
	funcs := []dense.Func{}
	for _, s := range f.Steps {
		if len(s.In) == 0 || len(s.In) > 3 || s.Inexact {
			return nil
		}
		in, inKnown := Arithmetic(s.In[0].Type)
		out, outKnown := Arithmetic(s.Type)
		if !inKnown || !outKnown {
			return nil
		}
		funcs = append(funcs, dense.Operation(s.Name, s.Predicate, in, out))
		if funcs[len(funcs)-1] == nil {
			return nil
		}
	}
	return funcs
}

// evaluator returns an exact body as a function of its accumulator and its
// operands, which also reports whether the result is defined.
func (f *Body) evaluator() func(in []uint64) (uint64, bool) {
	results := make([]uint64, len(f.Steps))
	return func(in []uint64) (uint64, bool) {
		get := func(r Ref) uint64 {
			switch r.Kind {
			case OperandRef:
				return in[1+r.N]
			case AccumulatorRef:
				return in[0]
			case StepRef:
				return results[r.N]
			}
			return r.N
		}
		defined := true
		for i, s := range f.Steps {
			var args [3]uint64
			for k, r := range s.In {
				args[k] = get(r)
			}
			x, ok := f.exact[i](args[0], args[1], args[2])
			results[i], defined = x, defined && ok
		}
		return get(f.Result), defined
	}
}

// MayTrap reports whether the body may misbehave on operands that the program never gives it.
func (f *Body) MayTrap() bool {
	return f.Traps || slices.ContainsFunc(f.Steps, func(s Step) bool {
		divides := s.Type.Kind != types.FloatType && (strings.Contains(s.Name, "div") || strings.Contains(s.Name, ".rem"))
		return divides || s.Name == "math.ipowi" || !strings.HasPrefix(s.Name, "arith.") && !strings.HasPrefix(s.Name, "math.")
	})
}

// takes reports whether terms have the element types that the body reads.
func (f *Body) takes(g *Graph, xs []Term) bool {
	fits := func(r Ref) bool { return r.Kind != OperandRef || int(r.N) < len(xs) && g.Elem(xs[r.N]).Equal(r.Type) }
	return fits(f.Result) && lists.All(f.Steps, func(s Step) bool { return lists.All(s.In, fits) })
}
