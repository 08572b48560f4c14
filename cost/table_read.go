package cost

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
)

const tableVersion = 1

var kinds = []Kind{
	Other, Scalar, Constant, Splat, Empty, Cast, Reshape, Fill, Slice, Insert, Concat, Pad,
	Transpose, Broadcast, Pack, Unpack, Elementwise, Reduction, Contraction, Convolution,
}

// ReadTable reads a table from JSON. An error starts with "name:line:col: error:".
func ReadTable(name string, text []byte) (*Table, error) {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	r := tableReader{source: &diag.Source{Name: name, Text: string(text)}}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); ok {
		return nil, r.source.At(max(int(syntax.Offset)-1, 0), diag.Error, syntax.Error())
	}
	t := r.table(member{key: "a cost table", value: text})
	if r.err != nil {
		return nil, r.err
	}
	return t, nil
}

// A tableReader reads valid JSON. It keeps the first error, and goes on with zero values.
type tableReader struct {
	source *diag.Source
	err    error
}

// A member is a value in an object or a list. Its key names it in errors.
type member struct {
	key            string
	value          json.RawMessage
	start, valueAt int // offsets in the file
}

func (r *tableReader) fail(at int, format string, args ...any) {
	if r.err == nil {
		r.err = r.source.At(at, diag.Error, fmt.Sprintf(format, args...))
	}
}

func (r *tableReader) want(m member, what string) {
	r.fail(m.valueAt, "%s must be %s", m.key, what)
}

func (r *tableReader) unknown(m member, known string) {
	r.fail(m.start, "unknown key %q: want one of %s", m.key, known)
}

func (r *tableReader) table(top member) *Table {
	members := r.object(top)
	// The version comes first, as it explains any other error.
	if i := slices.IndexFunc(members, func(m member) bool { return m.key == "version" }); i < 0 {
		r.fail(0, `not a cost table: there is no "version"`)
	} else if version := decode[int](r, members[i], "a whole number"); version != tableVersion {
		r.fail(members[i].valueAt, "the table has version %d, and this Satin reads version %d", version, tableVersion)
	}
	t, lastRow := &Table{}, 0
	for _, m := range members {
		switch m.key {
		case "version":
		case "description":
			decode[string](r, m, "a string")
		case "ops":
			for _, item := range r.list(m, "a row") {
				t.rows, lastRow = append(t.rows, r.row(item)), item.start
			}
		case "fused":
			t.pairs = lists.Map(r.list(m, "a pair"), r.pair)
		default:
			r.unknown(m, "description, fused, ops, version")
		}
	}
	if len(t.rows) == 0 || len(t.rows[len(t.rows)-1].pattern) > 0 {
		r.fail(lastRow, `"ops" must end with a row that has no conditions, so that every op has a time`)
	}
	return t
}

func (r *tableReader) row(item member) (row row) {
	const maxRate = 1e12
	for _, m := range r.object(item) {
		switch m.key {
		case "if":
			row.pattern = r.pattern(m)
		case "launch":
			row.launch = r.number(m, maxRate)
		case "byte":
			row.byte = r.number(m, maxRate)
		case "arithmetic":
			row.arithmetic = r.number(m, maxRate)
		default:
			r.unknown(m, "arithmetic, byte, if, launch")
		}
	}
	return row
}

func (r *tableReader) pair(item member) pair {
	p := pair{producerShare: 1, consumerShare: 1}
	for _, m := range r.object(item) {
		switch m.key {
		case "producer":
			p.producer = r.pattern(m)
		case "consumer":
			p.consumer = r.pattern(m)
		case "producer_share":
			p.producerShare = r.number(m, 1)
		case "consumer_share":
			p.consumerShare = r.number(m, 1)
		default:
			r.unknown(m, "consumer, consumer_share, producer, producer_share")
		}
	}
	return p
}

func (r *tableReader) pattern(m member) pattern { return lists.Map(r.object(m), r.condition) }

func (r *tableReader) condition(m member) func(Op) bool {
	switch m.key {
	case "kind":
		wanted := lists.Map(r.list(m, "a kind"), r.kind)
		return func(op Op) bool { return slices.Contains(wanted, op.Kind) }
	case "name":
		wanted := decode[[]string](r, m, "a list of strings")
		return func(op Op) bool { return slices.Contains(wanted, op.Name) }
	case "type":
		wanted := decode[[]string](r, m, "a list of strings")
		return func(op Op) bool { return op.Detail != nil && slices.Contains(wanted, op.Detail.Result.Element) }
	case "known":
		wanted := decode[bool](r, m, "true or false")
		return func(op Op) bool { return op.Known == wanted }
	}
	feature := features[m.key]
	if feature == nil {
		r.unknown(m, "kind, known, name, type, "+names(features))
	}
	low, high := r.bounds(m)
	return func(op Op) bool {
		if op.Detail == nil {
			return false
		}
		value := feature(op.Detail)
		return low <= value && value <= high
	}
}

func (r *tableReader) kind(m member) Kind {
	kind := decode[Kind](r, m, "a string")
	if !slices.Contains(kinds, kind) {
		all := lists.Map(kinds, func(k Kind) string { return string(k) })
		r.fail(m.valueAt, "unknown kind %q: want one of %s", kind, strings.Join(all, ", "))
	}
	return kind
}

func (r *tableReader) bounds(m member) (low, high float64) {
	const what = "a range, such as [1, 8] or [9, null]"
	ends := decode[[]*float64](r, m, what)
	if len(ends) != 2 {
		r.want(m, what)
		return 0, 0
	}
	low, high = math.Inf(-1), math.Inf(1)
	if ends[0] != nil {
		low = *ends[0]
	}
	if ends[1] != nil {
		high = *ends[1]
	}
	if low > high {
		r.fail(m.valueAt, "the range of %s is empty", m.key)
	}
	return low, high
}

func (r *tableReader) number(m member, most float64) float64 {
	what := fmt.Sprintf("a number from 0 to %g", most)
	n := decode[float64](r, m, what)
	if n < 0 || n > most {
		r.want(m, what)
	}
	return n
}

func decode[T any](r *tableReader, m member, what string) (value T) {
	if string(m.value) == "null" || json.Unmarshal(m.value, &value) != nil {
		r.want(m, what)
	}
	return value
}

func (r *tableReader) object(m member) []member {
	members, seen := r.members(m, '{', "an object"), map[string]bool{}
	for _, m := range members {
		if seen[m.key] {
			r.fail(m.start, "%q is given twice", m.key)
		}
		seen[m.key] = true
	}
	return members
}

func (r *tableReader) list(m member, itemName string) []member {
	items := r.members(m, '[', "a list")
	for i := range items {
		items[i].key = itemName
	}
	return items
}

func (r *tableReader) members(parent member, open json.Delim, what string) (members []member) {
	dec := json.NewDecoder(bytes.NewReader(parent.value))
	if token, _ := dec.Token(); token != open {
		r.want(parent, what)
		return nil
	}
	next := func() int {
		rest := bytes.TrimLeft(parent.value[dec.InputOffset():], ",: \t\r\n")
		return parent.valueAt + len(parent.value) - len(rest)
	}
	for dec.More() {
		m := member{start: next()}
		if open == '{' {
			token, _ := dec.Token()
			m.key, _ = token.(string)
		}
		m.valueAt = next()
		_ = dec.Decode(&m.value) // the syntax has been checked
		members = append(members, m)
	}
	return members
}
