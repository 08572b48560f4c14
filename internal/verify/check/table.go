package check

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

// This file steers inputs to the entries in which the programs' constant tables differ.

const (
	// maxTable is the most elements of a constant that is compared with others.
	maxTable = 1 << 22
	// Up to maxEntries entries get cornersPerEntry each.
	maxEntries, cornersPerEntry = 16, 32
)

// A table is a constant tensor.
type table struct {
	*mlir.Elements
	data []byte
}

// tables returns the constant tensors of a function, and the ops that may look something up in one.
func (s *side) tables(fn *mlir.Op) (tables []table, lookups []*mlir.Op) {
	s.reach(s.roots(fn), func(op *mlir.Op) {
		for _, attr := range op.Attrs {
			if e, ok := attr.Value.(*mlir.Elements); ok && e.Load != nil && eval.Count(e.Type.Shape) <= maxTable {
				tables = append(tables, table{Elements: e})
			}
		}
		if !op.Opaque && slices.Contains(lookupOps, op.Name) {
			lookups = append(lookups, op)
		}
	})
	return tables, lookups
}

var lookupOps = []string{"tensor.extract", "tensor.extract_slice", "tensor.gather", "memref.load", "tosa.gather", "tosa.table"}

// differingEntries pairs the tables of one type that only one program has, in order.
// It returns the first and the last position at which each pair differs, with the shape.
func differingEntries(first, second []table) (entries []tableEntry) {
	for _, tables := range [][]table{first, second} {
		for i := range tables {
			tables[i].data = tables[i].Load()
		}
	}
	lone := func(tables, others []table) []table {
		return lists.Filter(tables, func(a table) bool {
			return !slices.ContainsFunc(others, func(b table) bool { return a.Type.Equal(b.Type) && bytes.Equal(a.data, b.data) })
		})
	}
	first, second = lone(first, second), lone(second, first)
	for _, a := range first {
		i := slices.IndexFunc(second, func(b table) bool { return a.Type.Equal(b.Type) })
		if i < 0 || len(entries) >= maxEntries {
			continue
		}
		x, y := eval.Load(a.Elements), eval.Load(second[i].Elements)
		second = slices.Delete(second, i, i+1)
		low, high := int64(0), x.Len()-1
		for low <= high && x.At(low) == y.At(low) {
			low++
		}
		for high > low && x.At(high) == y.At(high) {
			high--
		}
		if low <= high {
			entries = append(entries, tableEntry{x.Shape, low}, tableEntry{x.Shape, high})
		}
	}
	return entries
}

// A tableEntry is a row-major position in a shape.
type tableEntry struct {
	shape []int64
	at    int64
}

// keys returns the coordinates of an entry, and the numbers from which some lookups would compute them.
func (e tableEntry) keys(lookups []*mlir.Op) []constant {
	point := coordinates(e.shape, e.at)
	found := constantSet{}
	for _, op := range lookups {
		switch {
		case op.Name == "tosa.table" && slices.Equal(op.Operands[1].Type.Shape, e.shape):
			key := e.at - 128
			if eval.ElemType(op.Operands[0].Type).Width > 8 { // which interpolates
				key = (e.at - 256) * 128
			}
			found[integer(key)] = true
		case slices.Equal(op.Operands[0].Type.Shape, e.shape) && len(op.Operands) == 1+len(point):
			for d, n := range point {
				found.solve(op.Operands[1+d], integer(n), maxSolved)
			}
		}
	}
	for _, n := range point {
		found[integer(n)] = true
	}
	return slices.SortedFunc(maps.Keys(found), bySize)
}

// tableCorners returns inputs whose integers and elements are the keys of an entry that differs.
func (t *contest) tableCorners() (list []*corner) {
	first, inA := t.a.tables(t.f)
	second, inB := t.b.tables(t.g)
	lookups := slices.Concat(inA, inB)
	if len(lookups) == 0 {
		return nil
	}
	keys := lists.Map(differingEntries(first, second), func(e tableEntry) []constant { return e.keys(lookups) })
	for range cornersPerEntry {
		for _, keys := range lists.Filter(keys, func(keys []constant) bool { return len(keys) > 0 }) {
			key := func(r *rand.Rand) neighbour { return neighbour{keys[r.IntN(len(keys))], 1, 0} }
			list = append(list, &corner{
				size: func() int64 { return 2 }, index: func() int64 { return key(t.random).int() },
				value: key, share: 1, random: t.random,
			})
		}
	}
	return list
}
