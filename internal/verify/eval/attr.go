package eval

import (
	"strings"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
)

// intAttr reads an integer or a boolean, which is nonzero if it is true. An absent one is 0.
func intAttr(op *mlir.Op, name string) int64 {
	if n, ok := op.Attrs.Get(name).(mlir.Number); ok {
		return widthOf(n.Type).signed(n.Bits)
	}
	return 0
}

// enumAttr returns the x of "#dialect.kind<x>" or "#dialect<kind x>", or "".
func enumAttr(op *mlir.Op, name string) string {
	attr := op.Attrs.Get(name)
	if attr == nil {
		return ""
	}
	head, inside, _ := strings.Cut(strings.TrimSuffix(attr.String(), ">"), "<")
	if !strings.Contains(head, ".") {
		_, inside, _ = strings.Cut(inside, " ")
	}
	return inside
}

// intsAttr reads a list of integers in any spelling. An absent one is empty.
func intsAttr(op *mlir.Op, name string) []int64 { return intList(op.Attrs.Get(name)) }

func intList(attr mlir.Attr) []int64 {
	switch attr := attr.(type) {
	case mlir.IntArray:
		return attr.Values
	case *mlir.Elements:
		return Load(attr).ints()
	case mlir.Array:
		return lists.Map(attr, func(n mlir.Attr) int64 { return int64(n.(mlir.Number).Bits) })
	}
	return nil
}

// mapsAttr returns the indexing maps that an op states, or nil.
func mapsAttr(op *mlir.Op) []*mlir.AffineMap {
	list, _ := op.Attrs.Get("indexing_maps").(mlir.Array)
	var maps []*mlir.AffineMap
	for _, m := range list {
		maps = append(maps, m.(*mlir.AffineMap))
	}
	return maps
}
