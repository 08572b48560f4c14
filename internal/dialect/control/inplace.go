package control

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// Tensors are values, but some programs count on how they bufferize: a loop
// updates what it carries in place, materialize_in_destination overwrites its
// destination, and to_tensor looks at memory that a store may change. Those
// buffers are mutable, and a rewrite that is right for values could move a read
// past a write, or a write elsewhere. So these ops stay as they are:
//
//   - each write to a mutable buffer, and the views that lead to its destination;
//   - a read that comes after a write;
//   - the last op before a write, of a chain that reads the buffer and is used after the write.
//
// All else is still optimized. Buffers are followed through calls, loops and branches.

// buffers is a set of mutable buffers. Past 64, several share a bit.
type buffers uint64

// memory stands for all memrefs.
const memory buffers = 1

// A placement says how a tensor, or a scalar read from one, relates to the mutable buffers.
type placement struct {
	livesIn buffers
	// reads are those from which a rewrite could compute it anew.
	reads   buffers
	defined int // by the clock
}

// A symbolName is a name within the body of a module.
type symbolName struct {
	module *mlir.Block
	name   string
}

type aliasAnalysis struct {
	unit      *lower.Unit // any one, to ask about ops
	file      *mlir.File
	functions map[symbolName]*mlir.Op
	// called has, for each function that was followed from a call, the buffers that it was given.
	called    map[*mlir.Op]buffers
	values    map[*mlir.Value]placement
	count     int
	clock     int // counts ops
	lastWrite [64]int
	pinned    *set.Set[*mlir.Op]
}

// inPlaceOps returns the pure ops that bufferization needs as they are.
func inPlaceOps(u *lower.Unit, file *mlir.File) *set.Set[*mlir.Op] {
	a := &aliasAnalysis{
		unit: u, file: file, functions: map[symbolName]*mlir.Op{}, called: map[*mlir.Op]buffers{},
		values: map[*mlir.Value]placement{}, pinned: set.New[*mlir.Op](0),
	}
	for op := range file.Body.Walk {
		if name, ok := op.Attrs.Get("sym_name").(mlir.String); ok && op.Name == "func.func" {
			a.functions[symbolName{op.Parent, string(name)}] = op
		}
	}
	for op := range file.Body.Walk {
		a.findBuffers(op)
	}
	if len(a.values) > 0 {
		a.block(file.Body, false)
	}
	a.keepStrides()
	return a.pinned
}

func (a *aliasAnalysis) newBuffer() buffers {
	a.count++
	return 2 << (a.count % 63)
}

func (a *aliasAnalysis) place(v *mlir.Value, in buffers) {
	a.values[v] = placement{livesIn: a.values[v].livesIn | in}
}

// overwritten makes a mutable buffer of some tensors, and pins the ops that lead to it.
func (a *aliasAnalysis) overwritten(tensors []*mlir.Value) {
	buffer := a.newBuffer()
	for _, v := range a.origins(tensors, nil) {
		if a.place(v, buffer); v.Def != nil {
			a.pinned.Insert(v.Def)
		}
	}
}

func (a *aliasAnalysis) findBuffers(op *mlir.Op) {
	switch {
	case op.Name == "bufferization.to_tensor" && len(op.Results) == 1:
		a.place(op.Results[0], memory)
	case op.Name == "bufferization.materialize_in_destination" && len(op.Operands) == 2 && len(op.Results) == 1:
		a.overwritten(op.Operands[1:])
	case op.Name == "bufferization.dealloc_tensor":
		a.overwritten(op.Operands)
	case op.Name == "bufferization.alloc_tensor" && strings.Contains(op.Text(a.file), "memory_space"):
		a.overwritten(op.Results)
	case op.Opaque:
	case isLoop(op):
		for body := range op.Blocks {
			carried := body.Args
			if op.Name != "scf.forall" {
				carried = a.origins(yielded(body), body)
			}
			for _, v := range carried {
				if v.Block == body && mayBeTensor(v) {
					a.place(v, a.newBuffer())
				}
			}
		}
	}
}

// regions goes through an op's blocks. If it has branches, that takes two rounds, as they may lead back.
func (a *aliasAnalysis) regions(op *mlir.Op, called bool) {
	for _, region := range op.Regions {
		for range min(len(region.Blocks), 2) {
			for _, block := range region.Blocks {
				a.block(block, called)
			}
		}
	}
}

func (a *aliasAnalysis) block(block *mlir.Block, called bool) {
	for _, v := range block.Args {
		if mayBeTensor(v) {
			a.define(v, a.sharedBy(incoming(block)), 0)
		}
	}
	for _, op := range block.Ops {
		a.clock++
		switch {
		case op.Name == "tensor.dim":
		case a.unit.IsPure(op):
			a.pure(op)
		case op.Name == "func.return" && !called: // nothing comes later, but for what is done to memory
			a.use(op, op.Operands)
			for _, v := range op.Operands {
				if a.values[v].reads&memory != 0 {
					a.expose(v)
				}
			}
		default:
			a.effectful(op)
		}
	}
}

// call goes through a function, unless it has been given these buffers before.
func (a *aliasAnalysis) call(function *mlir.Op, operands []*mlir.Value) {
	given := a.sharedBy(operands)
	before, seen := a.called[function]
	if seen && given&^before == 0 || len(function.Regions) == 0 || len(function.Regions[0].Blocks) == 0 {
		return
	}
	a.called[function] = before | given
	for i, v := range function.Regions[0].Blocks[0].Args {
		a.place(v, a.sharedBy(operands[min(i, len(operands)):min(i+1, len(operands))]))
	}
	a.regions(function, true)
}

func (a *aliasAnalysis) define(v *mlir.Value, livesIn, reads buffers) {
	if livesIn |= a.values[v].livesIn; livesIn|reads != 0 {
		a.values[v] = placement{livesIn, reads | livesIn, a.clock}
	}
}

func (a *aliasAnalysis) pure(op *mlir.Op) {
	reads := a.use(op, slices.Concat(op.Operands, op.Captures()))
	if dests := a.unit.Destinations(op); dests != nil {
		for _, dest := range dests {
			a.expose(dest)
			if written := a.values[dest].livesIn; written != 0 {
				a.pinned.Insert(op)
				a.write(written)
			}
		}
		a.use(op, op.Operands) // an op may not read what it overwrites, either
	}
	if a.pinned.Contains(op) {
		reads = 0
	}
	for _, v := range op.Results {
		a.define(v, a.sharedBy(a.aliased(v)), reads)
	}
}

// effectful takes an op to overwrite its operands, and to return them.
func (a *aliasAnalysis) effectful(op *mlir.Op) {
	for _, v := range op.Operands {
		if mayBeTensor(v) {
			a.expose(v)
		}
	}
	a.passMemory(op)
	if a.regions(op, false); a.callee(op) != nil {
		a.call(a.callee(op), op.Operands)
	}
	if isLast := op.Parent.Ops[len(op.Parent.Ops)-1] == op; !isLast || len(op.Results) > 0 {
		a.write(a.sharedBy(op.Operands))
	}
	if mayWriteMemory(op) {
		a.write(memory)
	}
	a.use(op, slices.Concat(op.Operands, op.Captures()))
	for _, v := range op.Results {
		if mayBeTensor(v) {
			a.define(v, a.sharedBy(a.aliased(v)), 0)
		}
	}
	if op.Dialect() == "scf" && op.Name != "scf.if" {
		a.keepScratch(op)
	}
}

// passMemory notes that if an operand looks at memory, so may any argument of the op's regions.
func (a *aliasAnalysis) passMemory(op *mlir.Op) {
	if a.sharedBy(op.Operands)&memory == 0 {
		return
	}
	for block := range op.Blocks {
		for _, v := range block.Args {
			if mayBeTensor(v) {
				a.place(v, memory)
			}
		}
	}
}

func mayWriteMemory(op *mlir.Op) bool {
	switch op.Name {
	case "func.func", "func.return", "bufferization.to_tensor", "bufferization.alloc_tensor", "memref.load", "memref.alloc", "memref.alloca":
		return false
	}
	return !strings.HasPrefix(op.Name, "scf.") && !strings.HasPrefix(op.Name, "cf.")
}

// keepScratch keeps the empty tensors that a loop captures apart from those that it carries.
func (a *aliasAnalysis) keepScratch(loop *mlir.Op) {
	for _, v := range a.origins(loop.Captures(), nil) {
		if v.Def != nil && v.Def.Name == "tensor.empty" && len(loop.Results) > 0 {
			a.pinned.Insert(v.Def)
		}
	}
}

func (a *aliasAnalysis) sharedBy(values []*mlir.Value) (all buffers) {
	for _, v := range values {
		all |= a.values[v].livesIn
	}
	return all
}

func (a *aliasAnalysis) write(written buffers) {
	for ; written != 0; written &= written - 1 {
		a.lastWrite[bits.TrailingZeros64(uint64(written))] = a.clock
	}
}

// use pins what it takes for an op to read its operands no later than before, and returns what they read.
func (a *aliasAnalysis) use(op *mlir.Op, values []*mlir.Value) (reads buffers) {
	for _, v := range values {
		p := a.values[v]
		if a.writtenSince(p.reads, p.defined) {
			if a.expose(v); a.writtenSince(p.livesIn, p.defined) {
				a.pinned.Insert(op)
			}
		}
		reads |= a.values[v].reads
	}
	return reads
}

func (a *aliasAnalysis) writtenSince(some buffers, time int) bool {
	for ; some != 0; some &= some - 1 {
		if a.lastWrite[bits.TrailingZeros64(uint64(some))] > time {
			return true
		}
	}
	return false
}

// expose pins the op that gives a value its buffer, and the views between, if they read a mutable one.
func (a *aliasAnalysis) expose(v *mlir.Value) {
	for p := a.values[v]; p.reads != 0 && v.Def != nil; p = a.values[v] {
		a.pinned.Insert(v.Def)
		if a.values[v] = (placement{p.livesIn, p.livesIn, p.defined}); !isView(v.Def) {
			return
		}
		v = v.Def.Operands[0]
	}
}
