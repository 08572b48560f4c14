package optimize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// An Inlining is a call, and the ops that take its place.
type Inlining struct {
	Function string
	Call     *mlir.Op
	Ops      []*mlir.Op
}

// inline returns the run that puts the ops of their functions in the place of some calls, and drops the functions that lose their last use.
func (p *program) inline(calls []*mlir.Op) *Run {
	g := p.calls
	run := &Run{File: p.file, Edits: &mlir.Edits{Blocks: map[*mlir.Block][]*mlir.Op{}, Uses: map[*mlir.Value]*mlir.Value{}}}
	replaced, dead := map[*mlir.Op][]*mlir.Op{}, g.unused(set.From(calls))
	for _, call := range calls {
		if dead.Contains(enclosing(call)) {
			continue
		}
		ops, results := g.expand(call, copier(run.Edits.Uses).values(call.Operands), call.Loc)
		for i, v := range call.Results {
			run.Edits.Uses[v] = results[i]
		}
		replaced[call], run.Inlined = ops, append(run.Inlined, Inlining{p.units[g.unit[call]].Name, call, ops})
	}
	// A call may come before the one that gives it its operand, in a block that runs later.
	for v, to := range run.Edits.Uses {
		for range len(run.Edits.Uses) {
			if run.Edits.Uses[to] == nil {
				break
			}
			to = run.Edits.Uses[to]
		}
		run.Edits.Uses[v] = to
	}
	for fn := range dead.Items() {
		replaced[fn] = nil
	}
	for op := range replaced {
		if _, done := run.Edits.Blocks[op.Parent]; done {
			continue
		}
		run.Edits.Blocks[op.Parent] = slices.Concat(lists.Map(op.Parent.Ops, func(own *mlir.Op) []*mlir.Op {
			if ops, ok := replaced[own]; ok {
				return ops
			}
			return []*mlir.Op{own}
		})...)
	}
	return run
}

// unused returns the small functions that nothing names once some calls are inlined.
func (g *callGraph) unused(inlined *set.Set[*mlir.Op]) *set.Set[*mlir.Op] {
	dead := set.New[*mlir.Op](0)
	for changed := true; changed; {
		changed = false
		for fn, calls := range g.callsOf {
			gone := func(call *mlir.Op) bool { return inlined.Contains(call) || dead.Contains(enclosing(call)) }
			if !g.escapes[fn] && lists.All(calls, gone) && dead.Insert(fn) {
				changed = true
			}
		}
	}
	return dead
}

// expand returns copies of the ops that a call runs on some arguments, and its results.
func (g *callGraph) expand(call *mlir.Op, args []*mlir.Value, site string) (ops []*mlir.Op, results []*mlir.Value) {
	body, c := bodyOf(g.callee[call]), copier{}
	c.bind(body.Args, args)
	for _, op := range body.Ops[:len(body.Ops)-1] {
		if g.callee[op] == nil {
			ops = append(ops, c.op(op, site))
			continue
		}
		inner, results := g.expand(op, c.values(op.Operands), calledFrom(op.Loc, site))
		ops = append(ops, inner...)
		c.bind(op.Results, results)
	}
	return ops, c.values(body.Ops[len(body.Ops)-1].Operands)
}

// calledFrom joins the locations of an op and of a call, of which either may be missing.
// An alias cannot be joined: MLIR defines it at the end, and lets only a whole location refer ahead.
func calledFrom(own, site string) string {
	if own == "" || site == "" || strings.Contains(own+site, "#") {
		return cmp.Or(site, own)
	}
	inside := func(loc string) string { return loc[strings.IndexByte(loc, '(')+1 : len(loc)-1] }
	return "loc(callsite(" + inside(own) + " at " + inside(site) + "))"
}

// A copier has the copy of each value.
type copier map[*mlir.Value]*mlir.Value

func (c copier) bind(from, to []*mlir.Value) {
	for i, v := range from {
		c[v] = to[i]
	}
}

func (c copier) values(vs []*mlir.Value) []*mlir.Value {
	return lists.Map(vs, func(v *mlir.Value) *mlir.Value { return cmp.Or(c[v], v) })
}

// op copies a pure op, whose regions have one block each.
func (c copier) op(op *mlir.Op, site string) *mlir.Op {
	types := func(vs []*mlir.Value) []*mlir.Type {
		return lists.Map(vs, func(v *mlir.Value) *mlir.Type { return v.Type })
	}
	copied := mlir.NewOp(op.Name, c.values(op.Operands), op.Attrs, types(op.Results)...)
	copied.Loc = calledFrom(op.Loc, site)
	for block := range op.Blocks {
		body := copied.AddRegion(types(block.Args)...)
		c.bind(block.Args, body.Args)
		body.Ops = lists.Map(block.Ops, func(inner *mlir.Op) *mlir.Op { return c.op(inner, site) })
	}
	c.bind(op.Results, copied.Results)
	return copied
}
