package eval

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

var linalgOps = map[string]func(exec){
	"linalg.generic": func(x exec) { x.structured(mapsAttr(x.op)) },
	"linalg.map":     func(x exec) { x.structured(x.identityMaps()) },
	"linalg.index":   func(x exec) { x.giveScalar(exact(uint64(x.position[x.int("dim")]))) },
	"linalg.softmax": softmax,
	"linalg.reduce": func(x exec) {
		rank := len(x.tensor(0).Shape)
		inputs := slices.Repeat([]*mlir.AffineMap{without(rank)}, len(x.in)/2)
		outputs := slices.Repeat([]*mlir.AffineMap{without(rank, x.ints("dimensions")...)}, len(x.in)/2)
		x.structured(slices.Concat(inputs, outputs))
	},
	"linalg.transpose": func(x exec) { x.deliver(x.transpose(x.tensor(0), x.ints("permutation"))) },
	"linalg.broadcast": func(x exec) {
		rank := len(x.tensor(1).Shape)
		x.elementwise(identity, []*mlir.AffineMap{without(rank, x.ints("dimensions")...), without(rank)})
	},
	"linalg.fill": func(x exec) {
		dest := x.tensor(1)
		x.deliver(x.alloc(dest.Elem, dest.Shape).fill(x.cast(x.tensor(0), dest.Elem, false).At(0)))
	},
	"linalg.copy":     func(x exec) { x.elementwise(x.convert(x.tensor(0).Elem, x.tensor(1).Elem, x.castsUnsigned()), nil) },
	"linalg.contract": func(x exec) { x.contraction(mapsAttr(x.op)) },
	"linalg.elementwise": func(x exec) {
		x.elementwise(x.linalgFunction(enumAttr(x.op, "kind"), x.tensor(0).Elem), mapsAttr(x.op))
	},
}

// namedLinalg returns the meaning of an op that belongs to one of linalg's families, or nil.
func namedLinalg(op *mlir.Op) func(exec) {
	name, ok := strings.CutPrefix(op.Name, "linalg.")
	if !ok {
		return nil
	}
	if _, ok := linalgFunctions[name]; ok {
		return func(x exec) { x.elementwise(x.linalgFunction(name, x.tensor(0).Elem), nil) }
	}
	if letters, ok := contractions[name]; ok {
		maps := mapsAttr(op)
		if maps == nil {
			maps = einsum(letters[0], letters[1], letters[2])
		}
		return func(x exec) { x.contraction(maps) }
	}
	maps, pooling := windowed(name, intsAttr(op, "strides"), intsAttr(op, "dilations"))
	switch {
	case maps == nil:
		return nil
	case pooling == "":
		return func(x exec) { x.contraction(maps) }
	}
	return func(x exec) {
		acc := x.destination(2)
		combine := x.linalgFunction(pooling, acc.Elem)
		input := x.cast(x.tensor(0), acc.Elem, strings.HasSuffix(pooling, "unsigned"))
		x.apply(func(in, _, out Scalar) Scalar { return combine(out, in, in) }, []*Tensor{input, x.tensor(1), acc}, maps)
		x.give(acc)
	}
}

// linalgFunctions gives the op behind each elementwise function, on floats and on integers.
var linalgFunctions = map[string][2]string{
	"add": {"addf", "addi"}, "sub": {"subf", "subi"}, "mul": {"mulf", "muli"},
	"div": {"divf", "divsi"}, "div_unsigned": {"", "divui"}, "powf": {"powf"},
	"max": {"maximumf", "maxsi"}, "max_signed": {"maximumf", "maxsi"}, "max_unsigned": {"maximumf", "maxui"},
	"min": {"minimumf", "minsi"}, "min_signed": {"minimumf", "minsi"}, "min_unsigned": {"minimumf", "minui"},
	"abs": {"absf"}, "negf": {"negf"}, "ceil": {"ceil"}, "floor": {"floor"}, "round": {"round"},
	"exp": {"exp"}, "log": {"log"}, "sqrt": {"sqrt"}, "rsqrt": {"rsqrt"}, "tanh": {"tanh"}, "erf": {"erf"},
	"square": {"mulf", "muli"}, "reciprocal": {"divf"}, "select": {},
}

func (u *fpu) linalgFunction(name string, t *mlir.Type) kernel {
	switch {
	case name == "select":
		return choose
	case name == "add" && t.Text == "i1":
		return intKernel("ori", t)
	}
	k := u.arithmetic(t, linalgFunctions[name][0], linalgFunctions[name][1])
	switch name {
	case "square":
		return func(a, _, _ Scalar) Scalar { return k(a, a, a) }
	case "reciprocal":
		one := Float(t, 1)
		return func(a, _, _ Scalar) Scalar { return k(one, a, a) }
	}
	return k
}

// contractions names the loops that index each operand of the matmul family.
var contractions = map[string][3]string{
	"dot":                      {"k", "k", ""},
	"matvec":                   {"mk", "k", "m"},
	"vecmat":                   {"k", "kn", "n"},
	"matmul":                   {"mk", "kn", "mn"},
	"matmul_transpose_a":       {"km", "kn", "mn"},
	"matmul_transpose_b":       {"mk", "nk", "mn"},
	"quantized_matmul":         {"mk", "kn", "mn"},
	"mmt4d":                    {"MKmk", "NKnk", "MNmn"},
	"batch_matvec":             {"bmk", "bk", "bm"},
	"batch_vecmat":             {"bk", "bkn", "bn"},
	"batch_matmul":             {"bmk", "bkn", "bmn"},
	"batch_matmul_transpose_a": {"bkm", "bkn", "bmn"},
	"batch_matmul_transpose_b": {"bmk", "bnk", "bmn"},
	"quantized_batch_matmul":   {"bmk", "bkn", "bmn"},
	"batch_mmt4d":              {"bMKmk", "bNKnk", "bMNmn"},
	"batch_reduce_matmul":      {"bmk", "bkn", "mn"},
}

// einsum makes maps from the letters of two inputs and an output. The
// reductions are nested in the order of their letters in a, then in b.
func einsum(a, b, out string) []*mlir.AffineMap {
	var loops []byte
	for _, letter := range []byte(out + a + b) {
		if !slices.Contains(loops, letter) {
			loops = append(loops, letter)
		}
	}
	return lists.Map([]string{a, b, out}, func(letters string) *mlir.AffineMap {
		dims := lists.Map([]byte(letters), func(letter byte) int64 { return int64(slices.Index(loops, letter)) })
		return projection(len(loops), dims...)
	})
}

// windowed derives the maps of a convolution or a pooling from the layouts in
// its name, such as "conv_2d_nhwc_hwcf" or "pooling_nchw_max", and for a
// pooling its function. The maps are nil for any other name.
func windowed(name string, strides, dilations []int64) (maps []*mlir.AffineMap, pooling string) {
	name, depthwise := strings.CutPrefix(strings.TrimSuffix(name, "_q"), "depthwise_")
	words := strings.SplitN(name, "_", 3)
	spatial := func(layout string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune("dhw", r) {
				return r
			}
			return -1
		}, layout)
	}
	var input, filter, output string
	switch {
	case words[0] == "pooling" && len(words) == 3:
		input, filter, output = words[1], spatial(words[1]), words[1]
		pooling = strings.Replace(words[2], "sum", "add", 1)
	case words[0] == "conv" && len(words) == 2:
		input = map[string]string{"1d": "w", "2d": "hw", "3d": "dhw"}[words[1]]
		filter, output = input, input
	case words[0] == "conv" && len(words) == 3:
		input, filter, _ = strings.Cut(words[2], "_")
		if output = input; !depthwise {
			output = strings.Replace(input, "c", "f", 1)
		} else if strings.HasSuffix(filter, "m") {
			output += "m"
		}
	default:
		return nil, ""
	}
	// A position in the filter is a loop of its own, named by the capital letter.
	filter = strings.NewReplacer("d", "D", "h", "H", "w", "W").Replace(filter)
	maps = einsum(filter, input, output)
	maps[0], maps[1] = maps[1], maps[0]
	for i, letter := range spatial(input) {
		scaled := func(e *mlir.AffineExpr, factors []int64) *mlir.AffineExpr {
			if factors == nil {
				return e
			}
			return &mlir.AffineExpr{Op: mlir.AffineMul, X: e, Y: &mlir.AffineExpr{N: factors[i]}}
		}
		position := &maps[0].Results[strings.IndexRune(input, letter)]
		tap := maps[1].Results[strings.IndexRune(filter, letter-'a'+'A')]
		*position = &mlir.AffineExpr{Op: mlir.AffineAdd, X: scaled(*position, strides), Y: scaled(tap, dilations)}
	}
	return maps, pooling
}

// destination returns the tensor that an op may write, given its operand.
func (x exec) destination(i int) *Tensor {
	if len(x.out) == 0 {
		return x.tensor(i)
	}
	return x.clone(x.tensor(i))
}

// deliver gives a result that replaces all of the second operand, which may be a memref.
func (x exec) deliver(t *Tensor) {
	x.sameShape(x.tensor(1).Shape, t.Shape)
	if len(x.out) == 0 {
		x.move(whole(x.tensor(1)), whole(t), t.Shape)
	}
	x.give(t)
}

// castsUnsigned heeds the attribute only on the ops that define it, as MLIR does.
func (x exec) castsUnsigned() bool {
	defines := []string{
		"linalg.matmul", "linalg.matmul_transpose_a", "linalg.matmul_transpose_b", "linalg.batch_matmul", "linalg.batch_reduce_matmul",
		"linalg.contract", "linalg.copy",
	}
	return slices.Contains(defines, x.op.Name) && enumAttr(x.op, "cast") == "cast_unsigned"
}

// identityMaps indexes each operand by all loops, or by none if it is a scalar.
func (x exec) identityMaps() []*mlir.AffineMap {
	loops := len(x.tensor(len(x.in) - 1).Shape)
	maps := slices.Repeat([]*mlir.AffineMap{without(loops)}, len(x.in))
	for i, v := range x.op.Operands {
		if len(v.Type.Shape) == 0 {
			maps[i] = projection(loops)
		}
	}
	return maps
}

// elementwise runs an op with one output. Without maps, each is the identity.
func (x exec) elementwise(k kernel, maps []*mlir.AffineMap) {
	if maps == nil {
		maps = x.identityMaps()
	}
	operands, last := x.tensors(0), len(x.in)-1
	operands[last] = x.destination(last)
	x.apply(k, operands, maps)
	x.give(operands[last])
}

// structured runs an op whose body is its region.
func (x exec) structured(maps []*mlir.AffineMap) {
	body, operands := x.regions[0], x.tensors(0)
	yields := body.exit.in
	first := len(operands) - len(yields)
	for i := first; i < len(operands); i++ {
		operands[i] = x.destination(i)
	}
	n, outer := x.nest(operands, maps), x.position
	x.afford(Count([]int64{Count(n.loops), int64(2 + len(body.instrs))}))
	x.iterate(n, func(point, offsets []int64) {
		x.position = point
		for i, r := range body.args {
			x.regs[r].scalar = operands[i].At(offsets[i])
		}
		x.runBlock(body)
		for i, r := range yields {
			operands[first+i].Set(offsets[first+i], x.regs[r].scalar)
		}
	})
	x.position = outer
	x.give(operands[first:]...)
}

// contraction runs a matmul or a convolution, whose inputs may be followed by their zero points.
func (x exec) contraction(maps []*mlir.AffineMap) {
	acc := x.destination(len(x.in) - 1)
	factor := func(i int) *Tensor {
		if len(x.in) == 5 {
			return x.centered(x.tensor(i), x.tensor(2+i), acc.Elem)
		}
		return x.cast(x.tensor(i), acc.Elem, x.castsUnsigned())
	}
	x.contract(factor(0), factor(1), acc, maps)
	x.give(acc)
}

// centered converts a tensor and subtracts its zero point.
func (m *machine) centered(t, zero *Tensor, elem *mlir.Type) *Tensor {
	return m.broadcasting(elem, m.linalgFunction("sub", elem), m.cast(t, elem, false), m.cast(zero, elem, false))
}

// reduce folds one axis, in order, and leaves it with size 1. The kernel takes an element, then the total.
func (m *machine) reduce(t *Tensor, axis int64, initial Scalar, k kernel) *Tensor {
	shape := slices.Clone(t.Shape)
	shape[axis] = 1
	totals := whole(m.alloc(t.Elem, shape).fill(initial))
	totals.strides[axis] = 0
	m.points(t.Shape, []view{whole(t), totals}, func(_, offsets []int64) {
		totals.Set(offsets[1], k(t.At(offsets[0]), totals.At(offsets[1]), Scalar{}))
	})
	return totals.Tensor
}

// softmax follows MLIR's decomposition of the op.
func softmax(x exec) {
	t, axis := x.tensor(0), x.int("dimension")
	elem := t.Elem
	peak := x.reduce(t, axis, lowest(elem), x.floatKernel("maxnumf", elem))
	t = x.pointwise(elem, x.floatKernel("exp", elem), x.broadcasting(elem, x.floatKernel("subf", elem), t, peak))
	total := x.reduce(t, axis, exact(0), x.floatKernel("addf", elem))
	x.deliver(x.broadcasting(elem, x.floatKernel("divf", elem), t, total))
}
