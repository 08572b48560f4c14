package mlir

import (
	"io"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// maxListed is the most elements that MLIR prints as a list.
const maxListed = 100

const hexDigits = "0123456789ABCDEF"

// A textWriter is a strings.Builder or a bufio.Writer. Neither needs each write checked.
type textWriter interface {
	io.Writer
	io.StringWriter
}

func put(w textWriter, parts ...string) {
	for _, part := range parts {
		_, _ = w.WriteString(part)
	}
}

// join spells each item, with commas between.
func join[T any](items []T, spell func(T) string) string {
	return strings.Join(lists.Map(items, spell), ", ")
}

func itoa(n int64) string { return strconv.FormatInt(n, 10) }

func (n Number) String() string {
	if n.Type.Text == "i1" {
		return n.literal()
	}
	return n.literal() + " : " + n.Type.Text
}

// listed spells the number in an Array, where the type that a bare literal would have goes unsaid.
func (n Number) listed() string {
	if text := n.literal(); n.Type.Text == "i64" || n.Type.Text == "f64" && !strings.HasPrefix(text, "0x") {
		return text
	}
	return n.String()
}

// literal spells the number without its type.
func (n Number) literal() string {
	switch {
	case n.Type.Kind == FloatType:
		return floatFormats[n.Type.Text].spell(n.Bits)
	case n.Type.Text == "i1":
		return strconv.FormatBool(n.Bits&1 != 0)
	case n.Type.IsUnsigned():
		return strconv.FormatUint(n.Bits, 10)
	}
	return itoa(n.Int())
}

func (s String) String() string {
	text := []byte{'"'}
	for _, c := range []byte(s) {
		switch {
		case c == '\\':
			text = append(text, c, c)
		case c < ' ' || c > '~' || c == '"':
			text = append(text, '\\', hexDigits[c>>4], hexDigits[c&15])
		default:
			text = append(text, c)
		}
	}
	return string(append(text, '"'))
}

// spellName quotes a name unless it is an identifier.
func spellName(name string) string {
	if name == "" || identEnd(name, 0) < len(name) {
		return String(name).String()
	}
	return name
}

func (s Symbol) String() string { return "@" + spellName(string(s)) }
func (Unit) String() string     { return "unit" }
func (t Text) String() string   { return string(t) }

func (a Array) String() string {
	return "[" + join(a, func(item Attr) string {
		if n, ok := item.(Number); ok {
			return n.listed()
		}
		return item.String()
	}) + "]"
}

func (a IntArray) String() string {
	head := "array<i" + strconv.Itoa(a.Width)
	switch {
	case len(a.Values) == 0:
		return head + ">"
	case a.Width == 1:
		return head + ": " + join(a.Values, func(v int64) string { return strconv.FormatBool(v != 0) }) + ">"
	}
	return head + ": " + join(a.Values, itoa) + ">"
}

func (a Attrs) String() string { return "{" + join(a, NamedAttr.String) + "}" }

func (a NamedAttr) String() string {
	if _, ok := a.Value.(Unit); ok {
		return spellName(a.Name)
	}
	return spellName(a.Name) + " = " + a.Value.String()
}

// String spells a parsed literal as the file does, and loads a built one.
func (e *Elements) String() string {
	var text strings.Builder
	if e.Resource != "" {
		put(&text, "dense_resource<", spellName(e.Resource), "> : ", e.Type.Text)
	} else {
		e.writeDense(&text, &Syntax{})
	}
	return text.String()
}

// writeDense writes "dense<...> : type".
func (e *Elements) writeDense(w textWriter, syntax *Syntax) {
	put(w, "dense<")
	if e.parsed == e || e.Load == nil {
		put(w, e.Source)
	} else if count, ok := product(e.Type.Shape); count > 0 || !ok {
		e.writeLiteral(w, e.Load(), syntax)
	}
	put(w, "> : ", e.Type.Text)
}

func (e *Elements) writeLiteral(w textWriter, data []byte, syntax *Syntax) {
	size, booleans := e.Type.Elem.Bytes(), e.Type.Elem.Width == 1
	switch {
	case e.Splat || string(data[size:]) == string(data[:len(data)-size]):
		put(w, e.number(data, 0).literal())
	case len(data) > maxListed*size && (!booleans || syntax.settles(ByteBooleans)):
		if booleans && !syntax.Has(ByteBooleans) {
			data = packBits(data)
		}
		put(w, `"0x`)
		writeHex(w, data)
		put(w, `"`)
	default:
		next := 0
		var list func(shape []int64) string
		list = func(shape []int64) string {
			if len(shape) == 0 {
				next++
				return e.number(data, next-1).literal()
			}
			return "[" + join(make([]Unit, shape[0]), func(Unit) string { return list(shape[1:]) }) + "]"
		}
		put(w, list(e.Type.Shape))
	}
}

// packBits puts eight booleans in a byte, the first in the lowest bit.
func packBits(data []byte) []byte {
	packed := make([]byte, (len(data)+7)/8)
	for i, b := range data {
		packed[i/8] |= b & 1 << (i % 8)
	}
	return packed
}

func writeHex(w io.Writer, data []byte) {
	buffer := make([]byte, 0, 4096)
	for i, b := range data {
		buffer = append(buffer, hexDigits[b>>4], hexDigits[b&15])
		if len(buffer) == cap(buffer) || i == len(data)-1 {
			_, _ = w.Write(buffer)
			buffer = buffer[:0]
		}
	}
}

func (m *AffineMap) String() string {
	names := func(prefix string, n int) string {
		return join(lists.Range(n), func(i int) string { return prefix + strconv.Itoa(i) })
	}
	text := "affine_map<(" + names("d", m.Dims) + ")"
	if m.Symbols > 0 {
		text += "[" + names("s", m.Symbols) + "]"
	}
	return text + " -> (" + join(m.Results, (*AffineExpr).String) + ")>"
}

var affineOperators = [...]string{AffineAdd: " + ", AffineMul: " * ", AffineFloorDiv: " floordiv ", AffineCeilDiv: " ceildiv ", AffineMod: " mod "}

func (e *AffineExpr) String() string {
	switch e.Op {
	case AffineConst:
		if e.N == Dynamic {
			return "(-9223372036854775807 - 1)" // its magnitude is no literal
		}
		return itoa(e.N)
	case AffineDim:
		return "d" + itoa(e.N)
	case AffineSymbol:
		return "s" + itoa(e.N)
	case AffineAdd:
		switch y := e.Y; {
		case y.isNegative():
			return e.X.String() + " - " + itoa(-y.N)
		case y.Op == AffineMul && y.Y.is(-1) && y.X.Op == AffineAdd:
			return e.X.String() + " - " + y.X.factor()
		case y.Op == AffineMul && y.Y.is(-1):
			return e.X.String() + " - " + y.X.String()
		case y.Op == AffineMul && y.Y.isNegative():
			return e.X.String() + " - " + y.X.factor() + " * " + itoa(-y.Y.N)
		}
		return e.X.String() + " + " + e.Y.String()
	default:
		if e.Op == AffineMul && e.Y.is(-1) {
			return "-" + e.X.factor()
		}
		return e.X.factor() + affineOperators[e.Op] + e.Y.factor()
	}
}

// factor spells the expression as an operand of a product.
func (e *AffineExpr) factor() string {
	if e.Op < AffineAdd {
		return e.String()
	}
	return "(" + e.String() + ")"
}

func (e *AffineExpr) is(n int64) bool  { return e.Op == AffineConst && e.N == n }
func (e *AffineExpr) isNegative() bool { return e.Op == AffineConst && e.N < 0 && e.N != Dynamic }
