// Package eval is the reference interpreter: it says what a program means.
//
// It works on the syntax tree alone and shares no code with the optimizer
// that it checks. A run ends in one of four ways: with results, whose
// elements may each be undefined; at a failed assertion; in undefined
// behaviour; or without an answer, at a limit or at an op that it cannot run.
//
//	p := eval.New(file)
//	out, err := p.Run(ctx, p.Func("main"), args, eval.Config{})
package eval

import (
	"cmp"
	"context"
	"fmt"

	"github.com/satin/satin/internal/mlir"
)

// The default limits of one run.
const (
	DefaultWork   = 1 << 30
	DefaultMemory = 1 << 27
)

// Config sets the limits of a run, and supplies what a program leaves open.
type Config struct {
	// Work limits the steps of a run. A step is about one scalar op.
	Work int64
	// Memory limits the elements that are alive at once. Each takes 5 bytes,
	// or 9 if it is wider than 32 bits.
	Memory int64
	// Opaque answers for an op without a known meaning, or a call to a
	// function without a body: given the operands, it returns a tensor for
	// each of the values. Those are the op's results followed by the new
	// contents of its memrefs, or the arguments of one of its regions. Each
	// such region runs once, and what it yields is passed here too. If Opaque
	// is nil, such an op is [Unsupported].
	Opaque func(op *mlir.Op, operands []*Tensor, values []*mlir.Value) ([]*Tensor, error)
	// Elided names the data of ops that hold dense_resource<__elided__>.
	// An op that is not listed has data of its own.
	Elided map[*mlir.Op]string
	// Perturb gives each op that has [UnknownAttrs] another meaning than its
	// usual one: the same shapes, with elements that depend on those attributes.
	Perturb bool
	// Rounding asks about rounding errors.
	Rounding Rounding
}

// An Outcome is what a run produced.
type Outcome struct {
	Results []*Tensor
	// Globals holds the global memrefs that the run used.
	Globals map[string]Global
	// Annotated lists the ops that were run although they have [UnknownAttrs].
	Annotated []*mlir.Op
	// Flags is set under [Rounding.Watch].
	Flags Flags
	// Work is the steps taken. Like Annotated, it is set even if the run failed.
	Work int64
}

// A Global is the contents of a global memref, before and after a run.
type Global struct{ Initial, Final *Tensor }

// A Failure is a way in which a run can end without results.
type Failure uint8

// The failures. Only the first two say something about the program.
const (
	UndefinedBehavior Failure = iota + 1
	AssertionFailed
	Unsupported
	OverLimit
	Internal // the interpreter panicked
)

// An Error says why a run ended without results.
type Error struct {
	Kind   Failure
	Op     *mlir.Op
	Reason string
	// Got and Want differ if the run would have gone further had some size
	// or position been Want, where it was Got.
	Got, Want int64
	// Progress grows with the ops and size checks that the run got past.
	Progress int
}

func (e *Error) Error() string {
	if e.Op == nil {
		return e.Reason
	}
	return e.Op.Name + ": " + e.Reason
}

// Failures unwind the interpreter as panics, which Run turns into errors.
func fail(kind Failure, format string, args ...any) {
	panic(&Error{Kind: kind, Reason: fmt.Sprintf(format, args...)})
}

func failSize(got, want int64, format string, args ...any) {
	panic(&Error{Kind: UndefinedBehavior, Reason: fmt.Sprintf(format, args...), Got: got, Want: want})
}

// An abort carries a caller's error, such as a cancellation, out of a run.
type abort struct{ err error }

// A Program is a file that is ready to run. It prepares functions as they
// are first called, so it serves one goroutine at a time.
type Program struct {
	file     *mlir.File
	symbols  map[symbol]*mlir.Op
	funcs    []*mlir.Op
	compiled map[*mlir.Block]*function
	runs     int
	// fpu outlives a run, as the kernels that it made do.
	fpu
}

type symbol struct {
	scope *mlir.Block
	name  string
}

// New prepares a file to be run.
func New(file *mlir.File) *Program {
	p := &Program{file: file, symbols: map[symbol]*mlir.Op{}, compiled: map[*mlir.Block]*function{}}
	p.declare(file.Body)
	return p
}

func (p *Program) declare(scope *mlir.Block) {
	for _, op := range scope.Ops {
		if name := SymbolName(op); name != "" {
			p.symbols[symbol{scope, name}] = op
		}
		if op.Name == "func.func" {
			if !op.Opaque && entry(op) != nil {
				p.funcs = append(p.funcs, op)
			}
		} else if body := entry(op); body != nil {
			p.declare(body)
		}
	}
}

// SymbolName returns the name that an op defines, or "".
func SymbolName(op *mlir.Op) string {
	name, _ := op.Attrs.Get("sym_name").(mlir.String)
	return string(name)
}

// entry returns the first block of an op's first region, or nil.
func entry(op *mlir.Op) *mlir.Block {
	if len(op.Regions) == 0 || len(op.Regions[0].Blocks) == 0 {
		return nil
	}
	return op.Regions[0].Blocks[0]
}

// Funcs returns the functions that have a body, in the order of the file.
func (p *Program) Funcs() []*mlir.Op { return p.funcs }

// Func returns the first function of a name that has a body, or nil.
func (p *Program) Func(name string) *mlir.Op {
	for _, fn := range p.funcs {
		if SymbolName(fn) == name {
			return fn
		}
	}
	return nil
}

// Resolve returns the op that a symbol names, as seen from another op, or nil.
func (p *Program) Resolve(from *mlir.Op, name mlir.Symbol) *mlir.Op {
	for scope := from.Parent; ; scope = scope.Parent.Parent.Parent {
		if op := p.symbols[symbol{scope, string(name)}]; op != nil || scope.Parent == nil {
			return op
		}
	}
}

// Run calls a function, or if fn is nil runs the ops outside all functions.
// It changes the arguments that are memrefs, and no others. The error is an
// [*Error], or comes from ctx or from [Config.Opaque].
func (p *Program) Run(ctx context.Context, fn *mlir.Op, args []*Tensor, config Config) (out Outcome, err error) {
	config.Work = cmp.Or(config.Work, DefaultWork)
	config.Memory = cmp.Or(config.Memory, DefaultMemory)
	p.runs++
	p.reset(config.Rounding)
	m := &machine{Program: p, Config: config, ctx: ctx, current: fn}
	defer func() {
		out.Work, out.Globals, out.Annotated, out.Flags = m.work, m.globals, m.annotated, p.flags
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.err
		case *Error:
			cause.Op, cause.Progress = m.current, m.reached<<8+min(m.checks, 255)
			err = cause
		default:
			err = &Error{Kind: Internal, Op: m.current, Reason: fmt.Sprint("internal error in the interpreter: ", cause)}
		}
	}()
	m.poll()
	body := p.file.Body
	if fn != nil {
		body = entry(fn)
	}
	if len(args) != len(body.Args) {
		fail(Unsupported, "got %d arguments, want %d", len(args), len(body.Args))
	}
	regs := make([]register, len(args))
	for i, arg := range args {
		if p.Noise != 0 && isFloat(arg.Elem) && body.Args[i].Type.Kind != mlir.MemRefType {
			arg = p.disturbAll(arg.Clone(), NoiseULPs)
		}
		regs[i] = unbox(arg, body.Args[i].Type)
	}
	regs, values := m.call(body, regs)
	for i, r := range regs {
		out.Results = append(out.Results, r.box(values[i].Type))
	}
	return out, nil
}
