package tensor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/internal/dense"
	"github.com/satin/satin/internal/mlir"
)

// A Body is what an op computes for one element, and how the op is spelled.
// Rules move bodies around without looking inside. A [Graph] interns them.
type Body struct {
	spelling spelling
	// name and attrs are those of the op, for all spellings but asGeneric.
	name  string
	attrs mlir.Attrs
	elem  *mlir.Type // of the result

	// steps compute result from the operands. For a TOSA op they may be unknown.
	steps  []step
	result ref
	// accumulates says that the destination's contents matter.
	accumulates bool
	// free are tensors that it reads as it pleases, and TOSA's further operands.
	free []*mlir.Value
	// windows are the entries of indexing maps that are more than a loop.
	windows []*mlir.AffineExpr

	id    int
	exact []dense.Func // by step, if every one is exactly defined
}

type spelling uint8

const (
	asGeneric     spelling = iota
	asMap                  // linalg.map
	asReduce               // linalg.reduce
	asElementwise          // linalg.add and the like
	asContraction          // linalg.matmul and the like
	asQuantized            // linalg.quantized_matmul and its batched form
	asArith                // an arith or math op on tensors
	asTosa
)

// A step is a scalar op with one result.
type step struct {
	name  string
	attrs mlir.Attrs
	in    []ref
	typ   *mlir.Type
}

// A ref is a value inside a body.
type ref struct {
	kind refKind
	n    uint64 // a position, or a literal's bits
	typ  *mlir.Type
}

type refKind uint8

const (
	unknownRef refKind = iota
	operandRef
	accumulatorRef
	stepRef
	literalRef
	freeRef
)

// Body returns the body that a value of the rule language holds.
func (g *Graph) Body(v Value) *Body { return g.bodies[v.Int()] }

// Accumulates reports whether the op reads its destination.
func (f *Body) Accumulates() bool { return f.accumulates }

// IsNamed reports whether the op is a named linalg op or arith on tensors, whose form may change if its maps do.
func (f *Body) IsNamed() bool { return asMap <= f.spelling && f.spelling <= asArith }

// HasMaps reports whether the op, as it is spelled, can read its operands in any order.
func (f *Body) HasMaps() bool { return f.spelling == asGeneric || f.spelling == asContraction }

// HasWindows reports whether a map has an entry such as "i + k". The op's loops must then stay as they are.
func (f *Body) HasWindows() bool { return len(f.windows) > 0 }

func (f *Body) add(name string, typ *mlir.Type, attrs mlir.Attrs, in ...ref) ref {
	f.steps = append(f.steps, step{name, attrs, in, typ})
	return ref{stepRef, uint64(len(f.steps) - 1), typ}
}

func (g *Graph) intern(f *Body) *Body {
	var key strings.Builder
	write := func(refs ...ref) {
		for _, r := range refs {
			if fmt.Fprintf(&key, " %d:%d", r.kind, r.n); r.typ != nil {
				key.WriteString(r.typ.Text)
			}
		}
	}
	fmt.Fprint(&key, f.spelling, f.name, f.attrs, f.elem, f.accumulates, f.windows)
	for _, s := range f.steps {
		fmt.Fprint(&key, ";", s.name, s.attrs, s.typ)
		if write(s.in...); isElided(s.attrs) {
			fmt.Fprint(&key, "#", len(g.bodies))
		}
	}
	write(f.result)
	for _, v := range f.free {
		if info := g.values[v]; info != nil && info.data != nil && info.data.splat {
			fmt.Fprint(&key, ";", v.Type, info.data.bits)
		} else {
			fmt.Fprintf(&key, ";%p", v)
		}
	}
	if known := g.bodyOf[key.String()]; known != nil {
		return known
	}
	f.id, g.bodyOf[key.String()] = len(g.bodies), f
	g.bodies = append(g.bodies, f)
	f.exact = f.compile()
	return f
}

// isElided reports whether attributes stand for data that is not shown, so that no others equal them.
func isElided(attrs mlir.Attrs) bool {
	return slices.ContainsFunc(attrs, func(a mlir.NamedAttr) bool {
		if data, ok := a.Value.(*mlir.Elements); ok {
			return data.Resource == "__elided__"
		}
		return strings.Contains(a.Value.String(), "__elided__")
	})
}

func (f *Body) compile() []dense.Func {
	if f.result.kind == unknownRef {
		return nil
	}
	funcs := []dense.Func{}
	for _, s := range f.steps {
		if len(s.in) == 0 || len(s.in) > 3 || s.attrs.Get("roundingmode") != nil {
			return nil
		}
		in, inKnown := number(s.in[0].typ)
		out, outKnown := number(s.typ)
		predicate, _ := s.attrs.Int("predicate")
		if !inKnown || !outKnown {
			return nil
		}
		funcs = append(funcs, dense.Operation(s.name, predicate, in, out))
		if funcs[len(funcs)-1] == nil {
			return nil
		}
	}
	return funcs
}

// evaluator returns an exact body as a function of its accumulator and its
// operands, which also reports whether the result is defined.
func (f *Body) evaluator() func(in []uint64) (uint64, bool) {
	results := make([]uint64, len(f.steps))
	return func(in []uint64) (uint64, bool) {
		get := func(r ref) uint64 {
			switch r.kind {
			case operandRef:
				return in[1+r.n]
			case accumulatorRef:
				return in[0]
			case stepRef:
				return results[r.n]
			}
			return r.n
		}
		defined := true
		for i, s := range f.steps {
			var args [3]uint64
			for k, r := range s.in {
				args[k] = get(r)
			}
			x, ok := f.exact[i](args[0], args[1], args[2])
			results[i], defined = x, defined && ok
		}
		return get(f.result), defined
	}
}

// MayTrap reports whether the body may misbehave on operands that the program never gives it.
func (f *Body) MayTrap() bool {
	return f.name == "tosa.intdiv" || slices.ContainsFunc(f.steps, func(s step) bool {
		divides := s.typ.Kind != mlir.FloatType && (strings.Contains(s.name, "div") || strings.Contains(s.name, ".rem"))
		return divides || s.name == "math.ipowi" || !strings.HasPrefix(s.name, "arith.") && !strings.HasPrefix(s.name, "math.")
	})
}

// inline builds a body's steps on the given values, and hands each op to add.
func (r *raiser) inline(f *Body, accumulator *mlir.Value, operands []*mlir.Value, add func(*mlir.Op)) *mlir.Value {
	var results []*mlir.Value
	get := func(x ref) *mlir.Value {
		switch x.kind {
		case operandRef:
			return operands[x.n]
		case accumulatorRef:
			return accumulator
		case stepRef:
			return results[x.n]
		case freeRef:
			return r.original(f.free[x.n])
		}
		return r.spare(r.scalar(x.typ, x.n))
	}
	for i, s := range f.steps {
		op := mlir.NewOp(s.name, each(s.in, get), s.attrs, s.typ)
		op.Loc = r.stepLocation(f, i)
		add(op)
		results = append(results, op.Results[0])
	}
	return get(f.result)
}
