package eval

import (
	"context"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

const (
	maxCallDepth = 1000
	// opWork is the steps that an op other than a kernel costs, apart from its elements.
	opWork = 8
	// pollEvery is the steps between two looks at the context.
	pollEvery = 1 << 16
)

// A machine is the state of one run.
type machine struct {
	*Program
	Config
	ctx     context.Context
	globals map[string]Global
	current *mlir.Op
	// annotated lists the ops with unknown attributes that have run.
	annotated []*mlir.Op
	// position is the iteration of the innermost structured op.
	position []int64

	work, nextPoll int64
	live           int64 // elements in registers
	depth          int
	reached        int // distinct ops run
	checks         int // size checks that the current op has passed
}

// A register holds a value: a tensor, or if that is nil, a scalar.
type register struct {
	scalar Scalar
	tensor *Tensor
}

func unbox(t *Tensor, typ *mlir.Type) register {
	if isScalar(typ) {
		return register{scalar: t.At(0)}
	}
	return register{tensor: t}
}

func (r register) box(typ *mlir.Type) *Tensor {
	if r.tensor != nil {
		return r.tensor
	}
	if !isScalar(typ) {
		fail(Unsupported, "uses a value that nothing has defined")
	}
	return scalarTensor(typ, r.scalar)
}

func (r register) size() int64 {
	if r.tensor == nil {
		return 0
	}
	return r.tensor.Len()
}

// afford fails unless the run has some steps left.
func (m *machine) afford(steps int64) {
	if steps > m.Work-m.work {
		fail(OverLimit, "needs more than %d steps", m.Work)
	}
}

func (m *machine) spend(steps int64) {
	m.afford(steps)
	if m.work += steps; m.work >= m.nextPoll {
		m.poll()
	}
}

func (m *machine) poll() {
	m.nextPoll = m.work + pollEvery
	if err := m.ctx.Err(); err != nil {
		panic(abort{err})
	}
}

// reserve accounts for a new tensor, before it is made.
func (m *machine) reserve(shape []int64) {
	for _, size := range shape {
		m.atLeast(size, 0, "size")
	}
	n := Count(shape)
	if n > m.Memory-m.live {
		fail(OverLimit, "needs more than %d elements in memory", m.Memory)
	}
	m.spend(n)
}

func (m *machine) alloc(elem *mlir.Type, shape []int64) *Tensor {
	m.reserve(shape)
	return NewTensor(elem, shape)
}

func (m *machine) clone(t *Tensor) *Tensor {
	m.reserve(t.Shape)
	return t.Clone()
}

func (m *machine) sameSize(got, want int64, what string) {
	if got != want {
		failSize(got, want, "%s is %d, want %d", what, got, want)
	}
	m.checks++
}

func (m *machine) sameShape(got, want []int64) {
	m.sameSize(int64(len(got)), int64(len(want)), "rank")
	for d, size := range want {
		if size != mlir.Dynamic {
			m.sameSize(got[d], size, "size")
		}
	}
}

func (m *machine) atLeast(got, least int64, what string) {
	if got < least {
		failSize(got, least, "%s is %d, want at least %d", what, got, least)
	}
	m.checks++
}

func (m *machine) inBounds(position, size int64) {
	m.atLeast(position, 0, "position")
	if position >= size {
		failSize(position, size-1, "position %d is out of bounds for size %d", position, size)
	}
}

// sum adds sizes, which must not overflow.
func sum(sizes ...int64) (total int64) {
	for _, size := range sizes {
		if total += size; total < 0 {
			fail(OverLimit, "a size overflows")
		}
	}
	return total
}

// call runs a function's body, and returns its results along with the values that name them.
func (m *machine) call(body *mlir.Block, args []register) ([]register, []*mlir.Value) {
	if m.depth++; m.depth > maxCallDepth {
		fail(OverLimit, "calls are nested more than %d deep", maxCallDepth)
	}
	fn := m.compiled[body]
	if fn == nil {
		fn = compile(body)
		m.compiled[body] = fn
	}
	m.spend(int64(len(fn.registers)))
	live := m.live
	f := &frame{m, fn, make([]register, len(fn.registers))}
	exit := f.enter(fn.entry, args)
	m.live = live
	m.depth--
	if exit == nil {
		return nil, nil
	}
	return f.read(exit.in), exit.op.Operands
}

// A frame is the state of one call.
type frame struct {
	*machine
	*function
	regs []register
}

func (f *frame) read(regs []int) []register {
	return lists.Map(regs, func(r int) register { return f.regs[r] })
}

// set fills a register. A tensor that contradicts its type is undefined behaviour.
func (f *frame) set(r int, value register, t *mlir.Type) {
	if value.tensor != nil && t != nil && (t.Kind == mlir.TensorType || t.Kind == mlir.MemRefType) {
		f.sameShape(value.tensor.Shape, t.Shape)
	}
	f.live += value.size() - f.regs[r].size()
	f.regs[r] = value
}

// enter runs a region from a block, and returns the terminator that leaves
// it, or nil if that is implied.
func (f *frame) enter(b *block, args []register) *instr {
	for {
		for i, r := range b.args {
			f.set(r, args[i], b.source.Args[i].Type)
		}
		exit := f.runBlock(b)
		if exit == nil || len(exit.successors) == 0 {
			return exit
		}
		f.spend(opWork)
		b, args = exit.successors[0], f.read(exit.in)
		if len(exit.successors) == 2 {
			taken := defined(args[0].scalar) != 0
			if args = args[1:]; !taken {
				b, args = exit.successors[1], args[len(b.args):]
			}
		}
	}
}

// runBlock runs a block whose arguments are set, up to its terminator.
func (f *frame) runBlock(b *block) *instr {
	m, regs, outer := f.machine, f.regs, f.current
	m.spend(int64(1 + len(b.instrs)))
	for _, in := range b.instrs {
		m.current = in.op
		if in.lastRun != m.runs {
			if in.kernel == nil && in.run == nil {
				in.resolve(m.file, &m.fpu)
			}
			if in.annotated {
				m.annotated = append(m.annotated, in.op)
			}
			in.lastRun = m.runs
			m.reached++
		}
		if in.kernel != nil {
			regs[in.out[0]].scalar = in.kernel(regs[in.abc[0]].scalar, regs[in.abc[1]].scalar, regs[in.abc[2]].scalar)
			continue
		}
		m.work += opWork
		m.checks = 0
		in.run(exec{f, in})
		for _, r := range in.dead {
			f.set(r, register{}, nil)
		}
	}
	m.current = outer
	return b.exit
}

// An exec is an op that is being run: its operands are at hand, and it gives its results.
type exec struct {
	*frame
	*instr
}

func (x exec) scalar(i int) Scalar { return x.regs[x.in[i]].scalar }

func (x exec) tensor(i int) *Tensor { return x.regs[x.in[i]].box(x.op.Operands[i].Type) }

// tensors returns the operands from a position on.
func (x exec) tensors(from int) []*Tensor {
	list := make([]*Tensor, len(x.in)-from)
	for i := range list {
		list[i] = x.tensor(from + i)
	}
	return list
}

func (x exec) index(i int) int64 { return widthOf(x.op.Operands[i].Type).signed(defined(x.scalar(i))) }

// indices returns the integer operands from a position on.
func (x exec) indices(from int) []int64 {
	list := make([]int64, len(x.in)-from)
	for i := range list {
		list[i] = x.index(from + i)
	}
	return list
}

// mixed replaces the dynamic entries of a list by operands, starting at
// from. It also returns the position of the first operand that it did not use.
func (x exec) mixed(static []int64, from int) ([]int64, int) {
	list := slices.Clone(static)
	for i, n := range list {
		if n == mlir.Dynamic {
			list[i] = x.index(from)
			from++
		}
	}
	return list, from
}

func (x exec) ints(name string) []int64 { return intsAttr(x.op, name) }

func (x exec) int(name string) int64 { return intAttr(x.op, name) }

func (x exec) resultType() *mlir.Type { return x.op.Results[0].Type }

func (x exec) resultElem() *mlir.Type { return ElemType(x.resultType()) }

func (x exec) allocResult(shape []int64) *Tensor { return x.alloc(x.resultElem(), shape) }

func (x exec) give(results ...*Tensor) {
	for i, r := range x.out {
		t := x.op.Results[i].Type
		x.set(r, unbox(results[i], t), t)
	}
}

func (x exec) giveScalar(s Scalar) { x.regs[x.out[0]].scalar = s }

func (x exec) giveRegisters(results []register) {
	for i, r := range x.out {
		x.set(r, results[i], x.op.Results[i].Type)
	}
}
