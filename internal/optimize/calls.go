package optimize

import (
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/lower"
	"github.com/satin/satin/internal/mlir"
)

// A small function is private, has no attributes, and is one block of at most maxInlined
// pure ops, counting those of the small functions that it calls. It stores at most maxInlinedBytes.
const (
	maxInlined      = 40
	maxInlinedBytes = 1 << 10
)

// A callGraph has the calls of a program's lowered blocks that name a small function.
type callGraph struct {
	calls  []*mlir.Op // in the order of the text
	callee map[*mlir.Op]*mlir.Op
	unit   map[*mlir.Op]int // of each call and each small function
	// callsOf leads back from each function that is called, and escapes says that something else names it too.
	callsOf map[*mlir.Op][]*mlir.Op
	escapes map[*mlir.Op]bool
}

func enclosing(op *mlir.Op) *mlir.Op {
	if op.Parent.Parent == nil {
		return nil
	}
	return op.Parent.Parent.Parent
}

func bodyOf(fn *mlir.Op) *mlir.Block { return fn.Regions[0].Blocks[0] }

func newCallGraph(p *program) *callGraph {
	g := &callGraph{callee: map[*mlir.Op]*mlir.Op{}, unit: map[*mlir.Op]int{}}
	type symbol struct {
		module *mlir.Block
		name   mlir.Symbol
	}
	private := map[symbol]*mlir.Op{}
	for i, u := range p.units {
		if len(u.Roots) != 1 || u.Roots[0].Parent == nil {
			continue
		}
		fn := u.Roots[0].Parent.Parent
		if fn.Name == "func.func" && fn.Attrs.Get("sym_visibility") == mlir.String("private") && len(fn.Attrs) == 3 && p.prices[i].ConstantBytes <= maxInlinedBytes {
			private[symbol{fn.Parent, mlir.Symbol(u.Name)}], g.unit[fn] = fn, i
		}
	}
	for i, u := range p.units {
		for _, b := range u.Blocks {
			for _, op := range b.MLIR.Ops {
				if name, ok := op.Attrs.Get("callee").(mlir.Symbol); ok && op.Name == "func.call" && len(op.Attrs) == 1 && u.Roots[0].Parent != nil {
					if fn := private[symbol{u.Roots[0].Parent.Parent.Parent, name}]; fn != nil {
						g.calls, g.callee[op], g.unit[op] = append(g.calls, op), fn, i
					}
				}
			}
		}
	}
	sizes := map[*mlir.Op]int{}
	g.calls = lists.Filter(g.calls, func(call *mlir.Op) bool { return g.size(p.units, g.callee[call], sizes) <= maxInlined })
	slices.SortFunc(g.calls, func(a, b *mlir.Op) int { return a.Offset - b.Offset })
	if len(g.calls) > 0 {
		g.findUses(p.file)
	}
	return g
}

func (g *callGraph) findUses(file *mlir.File) {
	g.callsOf, g.escapes = map[*mlir.Op][]*mlir.Op{}, map[*mlir.Op]bool{}
	for _, call := range g.calls {
		g.callsOf[g.callee[call]] = append(g.callsOf[g.callee[call]], call)
	}
	mentions := mlir.Mentions(file.Text)
	for fn, calls := range g.callsOf {
		name := calls[0].Attrs.Get("callee").(mlir.Symbol)
		own := mlir.Mentions(fn.Text(file))[name]
		for _, call := range calls {
			own += mlir.Mentions(call.Text(file))[name]
		}
		g.escapes[fn] = mentions[name] != own
	}
}

// size counts the ops that a function would bring along. It is too large if the function cannot be inlined at all.
func (g *callGraph) size(units []*lower.Unit, fn *mlir.Op, sizes map[*mlir.Op]int) int {
	if n, ok := sizes[fn]; ok {
		return n
	}
	sizes[fn] = maxInlined + 1 // also for a call that leads back here
	u, ops := units[g.unit[fn]], bodyOf(fn).Ops
	if last := ops[len(ops)-1]; len(u.Blocks) != 1 || u.Uses("affine") || last.Name != "func.return" || last.Opaque || len(last.Attrs) > 0 {
		return sizes[fn]
	}
	pure, calls := len(u.Blocks[0].Written()), lists.Filter(ops, func(op *mlir.Op) bool { return g.callee[op] != nil })
	if pure+len(calls) < len(ops)-1 {
		return sizes[fn]
	}
	n := pure + len(calls)
	for _, call := range calls {
		n += g.size(units, g.callee[call], sizes)
	}
	sizes[fn] = min(n, maxInlined+1)
	return sizes[fn]
}

// repeats returns how often each unit's price counts: a small function's once for each call, so that inlining is free.
func (p *program) repeats() []int {
	return p.calls.repeats(len(p.units), func(*mlir.Op) bool { return true })
}

// repeats counts how often each unit runs by way of calls that pass a test. One that has any other use, or none, runs once more.
func (g *callGraph) repeats(units int, counts func(call *mlir.Op) bool) []int {
	functions := map[int]*mlir.Op{}
	for fn := range g.callsOf {
		functions[g.unit[fn]] = fn
	}
	repeats := slices.Repeat([]int{-1}, units)
	var count func(unit int) int
	count = func(unit int) int {
		fn := functions[unit]
		if fn == nil {
			return 1
		}
		if repeats[unit] < 0 {
			if repeats[unit] = 0; g.escapes[fn] {
				repeats[unit] = 1
			}
			for _, call := range lists.Filter(g.callsOf[fn], counts) {
				repeats[unit] += count(g.unit[call])
			}
		}
		return repeats[unit]
	}
	return lists.Map(lists.Range(units), count)
}
