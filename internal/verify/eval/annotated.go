package eval

import (
	"path"
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
)

// knownAttrs lists, for each attribute that MLIR 22 defines on an op that we
// run, patterns for the names of the ops that have it.
var knownAttrs = map[string]string{
	"operandSegmentSizes": "*",
	"value":               "*.constant ub.poison",
	"fastmath":            "arith.* math.*",
	"overflowFlags":       "arith.addi arith.subi arith.muli arith.shli arith.trunci",
	"isExact":             "arith.div?i arith.shr?i",
	"predicate":           "arith.cmp?",
	"roundingmode":        "arith.truncf",
	"pred":                "index.cmp",
	"map":                 "affine.*",

	"msg":              "cf.assert",
	"callee":           "func.call",
	"arg_attrs":        "func.call",
	"res_attrs":        "func.call",
	"no_inline":        "func.call scf.execute_region",
	"unsignedCmp":      "scf.for",
	"mapping":          "scf.forall",
	"staticLowerBound": "scf.forall",
	"staticUpperBound": "scf.forall",
	"staticStep":       "scf.forall",

	"name":         "memref.get_global",
	"alignment":    "memref.*",
	"nontemporal":  "memref.load memref.store",
	"memory_space": "bufferization.alloc_tensor",
	"restrict":     "bufferization.*",
	"writable":     "bufferization.*",

	"dim":                 "tensor.concat linalg.index",
	"reassociation":       "tensor.*_shape",
	"static_output_shape": "tensor.expand_shape",
	"static_offsets":      "tensor.*_slice",
	"static_sizes":        "tensor.*_slice",
	"static_strides":      "tensor.*_slice",
	"static_low":          "tensor.pad",
	"static_high":         "tensor.pad",
	"nofold":              "tensor.pad",
	"gather_dims":         "tensor.gather",
	"scatter_dims":        "tensor.scatter",
	"unique":              "tensor.gather tensor.scatter",

	"linalg.memoized_indexing_maps": "linalg.*",

	"indexing_maps":      "linalg.generic linalg.elementwise linalg.contract linalg.*matmul",
	"iterator_types":     "linalg.generic",
	"doc":                "linalg.generic",
	"library_call":       "linalg.generic",
	"cast":               "linalg.copy linalg.contract linalg.*matmul linalg.matmul_transpose_*",
	"kind":               "linalg.elementwise",
	"dimension":          "linalg.softmax",
	"dimensions":         "linalg.broadcast linalg.reduce",
	"permutation":        "linalg.transpose",
	"strides":            "linalg.*conv_* linalg.pooling_*",
	"dilations":          "linalg.*conv_* linalg.pooling_*",
	"inner_dims_pos":     "linalg.*pack",
	"outer_dims_perm":    "linalg.*pack",
	"static_inner_tiles": "linalg.*pack",

	"values":          "tosa.const tosa.const_shape",
	"axis":            "tosa.argmax tosa.concat tosa.dim tosa.reduce_* tosa.reverse",
	"nan_mode":        "tosa.argmax tosa.clamp tosa.max* tosa.minimum tosa.reduce_m*",
	"out_pad":         "tosa.transpose_conv2d",
	"min_val":         "tosa.clamp",
	"max_val":         "tosa.clamp",
	"perms":           "tosa.transpose",
	"round":           "tosa.arithmetic_right_shift",
	"acc_type":        "tosa.*conv?d tosa.avg_pool2d",
	"dilation":        "tosa.*conv?d",
	"local_bound":     "tosa.*conv?d",
	"pad":             "tosa.*conv?d tosa.*_pool2d",
	"stride":          "tosa.*conv?d tosa.*_pool2d",
	"kernel":          "tosa.*_pool2d",
	"rounding_mode":   "tosa.rescale tosa.apply_scale",
	"input_unsigned":  "tosa.rescale",
	"output_unsigned": "tosa.rescale",
	"per_channel":     "tosa.rescale",
	"scale32":         "tosa.rescale",
	"mode":            "tosa.resize",
}

// UnknownAttrs returns the attributes that MLIR 22 does not define on an op
// that we run. Another version, or another tool, may give them a meaning.
func UnknownAttrs(op *mlir.Op) (unknown mlir.Attrs) {
	if op.Name == "builtin.module" || op.Name == "memref.global" {
		return nil // they compute nothing
	}
	for _, attr := range op.Attrs {
		known := slices.ContainsFunc(strings.Fields(knownAttrs[attr.Name]), func(pattern string) bool {
			matched, _ := path.Match(pattern, op.Name)
			return matched
		})
		if !known {
			unknown = append(unknown, attr)
		}
	}
	return unknown
}

// annotate makes an instr that has unknown attributes obey [Config.Perturb].
func (in *instr) annotate() {
	usual, k := in.run, in.kernel
	if k != nil {
		usual = func(x exec) {
			x.giveScalar(k(x.regs[in.abc[0]].scalar, x.regs[in.abc[1]].scalar, x.regs[in.abc[2]].scalar))
		}
	}
	name := in.op.Name + UnknownAttrs(in.op).String()
	in.annotated, in.kernel = true, nil
	in.run = func(x exec) {
		if usual(x); x.Perturb {
			x.perturb(name)
		}
	}
}

// perturb changes the low bits of the op's results, by their position and a name.
func (x exec) perturb(name string) {
	random := seededBy(name)
	for i, r := range x.out {
		typ := x.op.Results[i].Type
		if typ.Kind == mlir.MemRefType {
			continue
		}
		t := x.clone(x.regs[r].box(typ))
		mask := widthOf(t.Elem).mask() >> (widthOf(t.Elem) / 2)
		if isInt(t.Elem) {
			mask &= 3 // so that a position often stays in bounds
		}
		for j := range t.Len() {
			s, noise := t.At(j), random.Uint64()
			if j == 0 {
				noise |= 1
			}
			if s.State == Exact && !s.IsNaN(t.Elem) {
				t.Set(j, exact(s.Bits^noise&mask))
			}
		}
		x.set(r, unbox(t, typ), typ)
	}
}
