package eval

import (
	"fmt"
	"slices"

	"github.com/satin/satin/internal/mlir"
)

var controlOps = map[string]func(exec){
	"builtin.module":         func(x exec) { x.region(0, nil) },
	"func.call":              call,
	"cf.assert":              assert,
	"scf.execute_region":     func(x exec) { x.giveRegisters(x.region(0, nil)) },
	"scf.if":                 func(x exec) { x.giveRegisters(x.region(1-int(defined(x.scalar(0))), nil)) },
	"scf.for":                forLoop,
	"scf.while":              whileLoop,
	"scf.forall":             forall,
	"scf.forall.in_parallel": func(x exec) { x.region(0, nil) },
}

// region runs one of the op's regions, and returns what it yields.
func (x exec) region(i int, args []register) []register {
	if i >= len(x.regions) || x.regions[i] == nil {
		return nil
	}
	x.spend(opWork)
	if exit := x.enter(x.regions[i], args); exit != nil {
		return x.read(exit.in)
	}
	return nil
}

func call(x exec) {
	callee := x.Resolve(x.op, x.op.Attrs.Get("callee").(mlir.Symbol))
	if callee == nil || callee.Name != "func.func" || callee.Opaque || entry(callee) == nil {
		opaque(x)
		return
	}
	results, _ := x.call(entry(callee), x.read(x.in))
	x.giveRegisters(results)
}

// assert hints at the operands of the comparison that failed, as they are often sizes.
func assert(x exec) {
	if defined(x.scalar(0)) != 0 {
		return
	}
	var got, want int64
	if test := x.op.Operands[0].Def; test != nil && test.Name == "arith.cmpi" {
		value := func(i int) int64 { return int64(x.regs[x.registers[test.Operands[i]]].scalar.Bits) }
		got, want = value(0), value(1)
	}
	panic(&Error{Kind: AssertionFailed, Reason: fmt.Sprint("assertion failed: ", x.op.Attrs.Get("msg")), Got: got, Want: want})
}

// trips returns how often a loop runs.
func (m *machine) trips(lower, upper, step int64, unsigned bool) int64 {
	if !unsigned || step == 0 {
		m.atLeast(step, 1, "step")
	}
	if unsigned && uint64(upper) <= uint64(lower) || !unsigned && upper <= lower {
		return 0
	}
	n := int64(min(ceilDivUnsigned(uint64(upper-lower), uint64(step)), 1<<62))
	m.afford(n)
	return n
}

func forLoop(x exec) {
	lower, upper, step := x.index(0), x.index(1), x.index(2)
	w, unsigned := widthOf(x.op.Operands[0].Type), x.op.Attrs.Get("unsignedCmp") != nil
	if unsigned {
		lower, upper, step = int64(x.scalar(0).Bits), int64(x.scalar(1).Bits), int64(x.scalar(2).Bits)
	}
	carried := x.read(x.in[3:])
	for i := range x.trips(lower, upper, step, unsigned) {
		carried = x.region(0, slices.Insert(carried, 0, register{scalar: w.wrap(lower + i*step)}))
	}
	x.giveRegisters(carried)
}

func whileLoop(x exec) {
	passed := x.region(0, x.read(x.in))
	for defined(passed[0].scalar) != 0 {
		passed = x.region(0, x.region(1, passed[1:]))
	}
	x.giveRegisters(passed[1:])
}

// forall runs its iterations in order. They write to its own copies of the shared outputs.
func forall(x exec) {
	lower, next := x.mixed(x.ints("staticLowerBound"), 0)
	upper, next := x.mixed(x.ints("staticUpperBound"), next)
	step, next := x.mixed(x.ints("staticStep"), next)
	trips := make([]int64, len(upper))
	for d := range trips {
		trips[d] = x.trips(lower[d], upper[d], step[d], false)
	}
	args := make([]register, len(trips))
	for _, t := range x.tensors(next) {
		args = append(args, register{tensor: x.clone(t)})
	}
	x.each(trips, func(_ int64, at []int64) {
		for d, i := range at {
			args[d].scalar = exact(uint64(lower[d] + i*step[d]))
		}
		x.region(0, args)
	})
	x.giveRegisters(args[len(trips):])
}

// opaque leaves an op to [Config.Opaque].
func opaque(x exec) {
	if x.Opaque == nil || len(x.successors) > 0 {
		fail(Unsupported, "its meaning is not known")
	}
	ask := func(from exec, values []*mlir.Value) []register {
		operands := from.tensors(0)
		for _, t := range operands {
			x.spend(opWork + t.Len())
		}
		answers, err := x.Opaque(from.op, operands, values)
		if err != nil {
			panic(abort{err})
		}
		regs := make([]register, len(values))
		for i, t := range answers {
			x.spend(opWork + t.Len())
			regs[i] = unbox(t, values[i].Type)
		}
		return regs
	}
	for _, b := range x.regions {
		if b == nil {
			continue
		}
		exit := x.enter(b, ask(x, b.source.Args))
		if exit != nil {
			ask(exec{x.frame, exit}, nil)
		} else if len(b.source.Parent.Blocks) > 1 {
			fail(Unsupported, "cannot follow the branches in its region")
		}
	}
	// The op may write to any memref that it is given.
	values, written := slices.Clone(x.op.Results), []*Tensor(nil)
	for i, operand := range x.op.Operands {
		if operand.Type != nil && operand.Type.Kind == mlir.MemRefType {
			t := x.tensor(i)
			values, written = append(values, &mlir.Value{Type: mlir.Tensor(t.Shape, t.Elem)}), append(written, t)
		}
	}
	answers := ask(x, values)
	for i, t := range written {
		x.move(whole(t), whole(answers[len(x.out)+i].tensor), t.Shape)
	}
	x.giveRegisters(answers)
}
