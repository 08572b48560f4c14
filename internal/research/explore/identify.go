package explore

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"io"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// identify returns a name for an edited file that does not depend on the names
// of its values, or on the order of its ops.
//
// It only tells apart programs that compute the same. So it need not read the
// text of unknown ops or the data of weights, which would take far longer.
func identify(file *mlir.File, edits *mlir.Edits) string {
	h := hasher{edits, map[*mlir.Value]uint64{}}
	return fmt.Sprintf("%016x", h.block(file.Body, 0))
}

type hasher struct {
	edits  *mlir.Edits
	values map[*mlir.Value]uint64
}

func digest(text string, parts ...uint64) uint64 {
	h := fnv.New64a()
	_, _ = io.WriteString(h, text) // a hash does not fail
	_ = binary.Write(h, binary.LittleEndian, parts)
	return h.Sum64()
}

// block hashes a block, at a place that tells its arguments from those around it.
func (h hasher) block(b *mlir.Block, place uint64) uint64 {
	for i, v := range b.Args {
		h.values[v] = digest("argument", place, uint64(i))
	}
	ops, edited := h.edits.Blocks[b]
	if !edited {
		ops = b.Ops
	}
	hashes := lists.Map(ops, func(op *mlir.Op) uint64 { return h.op(op, place) })
	slices.Sort(hashes)
	return digest("block", hashes...)
}

func (h hasher) op(op *mlir.Op, place uint64) uint64 {
	parts := lists.Map(op.Operands, func(v *mlir.Value) uint64 { return h.values[cmp.Or(h.edits.Uses[v], v)] })
	for _, a := range op.Attrs {
		switch data, ok := a.Value.(*mlir.Elements); {
		case !ok:
			parts = append(parts, digest(a.Name+a.Value.String()))
		case data.Splat && data.Load != nil:
			parts = append(parts, digest(string(data.Load())))
		}
	}
	for _, region := range op.Regions {
		for i, b := range region.Blocks {
			parts = append(parts, h.block(b, digest("", place, uint64(i))))
		}
	}
	for _, v := range op.Results {
		if v.Type != nil {
			parts = append(parts, digest(v.Type.Text))
		}
	}
	hash := digest(op.Name, parts...)
	for i, v := range op.Results {
		h.values[v] = digest("result", hash, uint64(i))
	}
	return hash
}
