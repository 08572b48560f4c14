package eval

import (
	"maps"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// A function is a body whose values have been numbered, so that a call keeps
// them in a slice of registers.
type function struct {
	registers map[*mlir.Value]int
	entry     *block
}

type block struct {
	source *mlir.Block
	args   []int
	// instrs leaves out the terminator, which is exit, or nil if it is implied.
	instrs []*instr
	exit   *instr
}

// An instr is an op with its meaning looked up.
type instr struct {
	op      *mlir.Op
	in, out []int
	// An op from scalars to one scalar has a kernel, which is applied to the
	// registers in abc. Any other has run.
	kernel kernel
	abc    [3]int
	run    func(exec)
	// regions holds entry blocks, and nil for an empty region.
	regions    []*block
	successors []*block
	// dead lists the registers that nothing reads after this.
	dead []int
	// kept is the value of a constant.
	kept *Tensor
	// annotated says that the op has a meaning, but also unknown attributes.
	annotated bool
	// lastRun is the latest run that got here.
	lastRun int
}

// meanings holds every op that is not a kernel or a terminator.
var meanings = map[string]func(exec){}

func init() {
	for _, family := range []map[string]func(exec){
		constantOps, indexOps, tensorOps, linalgOps, tosaOps, tosaNetworkOps, controlOps, memrefOps,
	} {
		maps.Copy(meanings, family)
	}
}

var terminators = map[string]bool{
	"func.return": true, "linalg.yield": true, "tensor.yield": true, "tosa.yield": true,
	"scf.yield": true, "scf.condition": true, "cf.br": true, "cf.cond_br": true,
}

type compiler struct {
	registers map[*mlir.Value]int
	blocks    map[*mlir.Block]*block
	// open holds the instr being compiled in each enclosing block.
	open     map[*mlir.Block]*instr
	lastUser []*instr
}

func compile(body *mlir.Block) *function {
	c := &compiler{registers: map[*mlir.Value]int{}, blocks: map[*mlir.Block]*block{}, open: map[*mlir.Block]*instr{}}
	entry := c.block(body)
	for r, user := range c.lastUser {
		if user != nil {
			user.dead = append(user.dead, r)
		}
	}
	return &function{c.registers, entry}
}

// values returns the registers of values that the open instrs define or use.
func (c *compiler) values(values []*mlir.Value) []int {
	list := make([]int, len(values))
	for i, v := range values {
		r, ok := c.registers[v]
		if !ok {
			r = len(c.lastUser)
			c.registers[v], c.lastUser = r, append(c.lastUser, nil)
		}
		list[i] = r
		if v.Def != nil && !isScalar(v.Type) {
			// Where blocks branch, the last use in the text may not be the last to run.
			if home := v.Def.Parent; home != nil && (home.Parent == nil || len(home.Parent.Blocks) == 1) {
				c.lastUser[r] = c.open[home]
			}
		}
	}
	return list
}

func (c *compiler) block(source *mlir.Block) *block {
	if b := c.blocks[source]; b != nil {
		return b
	}
	b := &block{source: source, args: c.values(source.Args)}
	c.blocks[source] = b
	for _, op := range source.Ops {
		if op.Name == "func.func" && !op.Opaque {
			continue
		}
		in := &instr{op: op}
		c.open[source] = in
		in.in, in.out = c.values(op.Operands), c.values(op.Results)
		for _, region := range op.Regions {
			var entry *block
			if len(region.Blocks) > 0 {
				entry = c.block(region.Blocks[0])
			}
			in.regions = append(in.regions, entry)
		}
		in.successors = lists.Map(op.Successors, c.block)
		if terminators[op.Name] && !op.Opaque {
			b.exit = in
			break
		}
		b.instrs = append(b.instrs, in)
	}
	return b
}

// resolve looks up the meaning of an op. It waits until the op first runs,
// so that one that cannot be run does no harm in a branch that is not taken.
func (in *instr) resolve(file *mlir.File, u *fpu) {
	switch op := in.op; {
	case op.Opaque && isPlain(op, file):
		in.run = meanings[op.Name]
	case op.Opaque || !in.lookUp(u):
		in.run = opaque
	case len(UnknownAttrs(op)) > 0:
		in.annotate()
	}
}

// lookUp gives an instr its usual meaning, and reports whether it has one.
func (in *instr) lookUp(u *fpu) bool {
	op := in.op
	if n, ok := op.Attrs.Get("value").(mlir.Number); ok && (op.Name == "arith.constant" || op.Name == "index.constant" || op.Name == "index.bool.constant") {
		in.kernel = func(_, _, _ Scalar) Scalar { return exact(n.Bits) }
		return true
	}
	if in.run = meanings[op.Name]; in.run != nil {
		return true
	}
	if in.run = namedLinalg(op); in.run != nil {
		return true
	}
	switch kernels := u.kernelsOf(op); {
	case kernels == nil:
		return false
	case len(kernels) == 1 && isScalar(op.Results[0].Type):
		in.kernel = kernels[0]
		copy(in.abc[:], in.in)
	default:
		in.run = func(x exec) {
			for i, k := range kernels {
				t := op.Results[i].Type
				x.set(in.out[i], unbox(x.pointwise(ElemType(t), k, x.tensors(0)...), t), t)
			}
		}
	}
	return true
}
