package mlir

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// maxInts bounds the lists that [Attrs.Ints] takes from [Elements].
const maxInts = 1 << 16

// Get returns the value of an attribute, or nil.
func (a Attrs) Get(name string) Attr {
	for i := range a {
		if a[i].Name == name {
			return a[i].Value
		}
	}
	return nil
}

// Int returns the value of an integer, index or boolean attribute.
func (a Attrs) Int(name string) (int64, bool) {
	n, ok := a.Get(name).(Number)
	if !ok || !n.Type.IsInteger() {
		return 0, false
	}
	return n.Int(), true
}

// Ints returns the integers of an [IntArray], of an [Array] of numbers or of
// small [Elements], and otherwise nil. The caller must not modify them.
func (a Attrs) Ints(name string) []int64 {
	values, _ := intsOf(a.Get(name))
	return values
}

func intsOf(attr Attr) ([]int64, bool) {
	switch attr := attr.(type) {
	case IntArray:
		return attr.Values, true
	case Array:
		values := make([]int64, len(attr))
		for i, item := range attr {
			n, ok := item.(Number)
			if !ok || !n.Type.IsInteger() {
				return nil, false
			}
			values[i] = n.Int()
		}
		return values, true
	case *Elements:
		count, ok := product(attr.Type.Shape)
		if !ok || count > maxInts || attr.Load == nil || !attr.Type.Elem.IsInteger() {
			return nil, false
		}
		data, values := attr.Load(), make([]int64, count)
		for i := range values {
			values[i] = attr.number(data, i).Int()
		}
		return values, true
	}
	return nil, false
}

// With returns a copy in which name has the value.
func (a Attrs) With(name string, value Attr) Attrs {
	with := append(a.Without(name), NamedAttr{name, value})
	with.sort()
	return with
}

// Without returns a copy that lacks the names.
func (a Attrs) Without(names ...string) Attrs {
	return lists.Filter(a, func(attr NamedAttr) bool { return !slices.Contains(names, attr.Name) })
}

func (a Attrs) sort() {
	slices.SortStableFunc(a, func(x, y NamedAttr) int { return strings.Compare(x.Name, y.Name) })
}

// Int returns an integer's value, sign-extended unless its type is unsigned.
// So the i1 "true" is -1.
func (n Number) Int() int64 {
	if n.Type.IsUnsigned() || n.Type.Width >= 64 {
		return int64(n.Bits)
	}
	shift := 64 - n.Type.Width
	return int64(n.Bits) << shift >> shift
}

// Ints returns "array<i64: values>".
func Ints(values ...int64) IntArray { return IntArray{Width: 64, Values: values} }

// number returns element i of what Load returned.
func (e *Elements) number(data []byte, i int) Number {
	if e.Splat {
		i = 0
	}
	n, size := Number{Type: e.Type.Elem}, e.Type.Elem.Bytes()
	for k, b := range data[i*size : (i+1)*size] {
		n.Bits |= uint64(b) << (8 * k)
	}
	return n
}

const segmentSizes = "operandSegmentSizes"

// Segments returns the operands in the groups that operandSegmentSizes gives.
// For a built pad, slice or structured op that lacks it, the groups follow from
// the other attributes. Any other op has one group.
func (op *Op) Segments() [][]*Value {
	sizes := op.segmentSizes()
	if sizes == nil {
		return [][]*Value{op.Operands}
	}
	groups, rest := make([][]*Value, len(sizes)), op.Operands
	for i, size := range sizes {
		n := min(max(int(size), 0), len(rest))
		groups[i], rest = rest[:n:n], rest[n:]
	}
	return groups
}

func (op *Op) segmentSizes() []int64 {
	if sizes := op.Attrs.Ints(segmentSizes); sizes != nil || op.Opaque {
		return sizes
	}
	dynamic := func(name string) int64 { return int64(countDynamic(op.Attrs.Ints(name))) }
	switch op.Name {
	case "tensor.pad":
		return []int64{1, dynamic("static_low"), dynamic("static_high")}
	case "tensor.extract_slice":
		return []int64{1, dynamic("static_offsets"), dynamic("static_sizes"), dynamic("static_strides")}
	case "tensor.insert_slice", "tensor.parallel_insert_slice":
		return []int64{1, 1, dynamic("static_offsets"), dynamic("static_sizes"), dynamic("static_strides")}
	}
	if def := opDefs[op.Name]; def != nil && def.segmented && def.operands == insAndOuts {
		outs := len(op.Results)
		if outs == 0 {
			outs = 1 // a buffer
		}
		return []int64{int64(len(op.Operands) - outs), int64(outs)}
	}
	return nil
}

func countDynamic(values []int64) (n int) {
	for _, v := range values {
		if v == Dynamic {
			n++
		}
	}
	return n
}

// Dialect returns the start of the op's name, up to the first dot.
func (op *Op) Dialect() string {
	prefix, _, _ := strings.Cut(op.Name, ".")
	return prefix
}

// Captures lists the values that an op's regions use but do not define.
func (op *Op) Captures() []*Value {
	if len(op.Regions) == 0 {
		return nil
	}
	var used []*Value
	seen := map[*Value]bool{} // true if defined inside
	var walk func(op *Op)
	walk = func(op *Op) {
		for block := range op.Blocks {
			for _, v := range block.Args {
				seen[v] = true
			}
			for _, inner := range block.Ops {
				for _, v := range inner.Operands {
					if _, ok := seen[v]; !ok {
						seen[v], used = false, append(used, v)
					}
				}
				for _, v := range inner.Results {
					seen[v] = true
				}
				walk(inner)
			}
		}
	}
	walk(op)
	free := used[:0]
	for _, v := range used {
		if !seen[v] {
			free = append(free, v)
		}
	}
	return free
}

// Walk yields the block's ops, and after each those in its regions.
func (b *Block) Walk(yield func(*Op) bool) { b.walk(yield) }

func (b *Block) walk(yield func(*Op) bool) bool {
	for _, op := range b.Ops {
		if !yield(op) {
			return false
		}
		for inner := range op.Blocks {
			if !inner.walk(yield) {
				return false
			}
		}
	}
	return true
}
