package mlir

import "strings"

// hexValue is 255 for a byte that is no hexadecimal digit.
var hexValue = func() (table [256]byte) {
	for c := range table {
		table[c] = byte(strings.IndexByte(hexDigits, byte(c)))
		if 'a' <= c && c <= 'f' {
			table[c] = byte(c - 'a' + 10)
		}
	}
	return table
}()

func isHex(digits string) bool {
	var all byte
	for ; len(digits) >= 4; digits = digits[4:] {
		all |= hexValue[digits[0]] | hexValue[digits[1]] | hexValue[digits[2]] | hexValue[digits[3]]
	}
	for i := range len(digits) {
		all |= hexValue[digits[i]]
	}
	return all < 16
}

// hexByte decodes byte i of some digits.
func hexByte(digits string, i int) byte { return hexValue[digits[2*i]]<<4 | hexValue[digits[2*i+1]] }

// hexPayload returns the digits of a string's contents, if they are "0x" and whole bytes.
func hexPayload(contents string) (string, bool) {
	digits, ok := strings.CutPrefix(contents, "0x")
	return digits, ok && len(digits)%2 == 0 && isHex(digits)
}

// hexLiteral reads a string, and returns it with its quotes and as [hexPayload] does.
func (p *parser) hexLiteral(s *scanner) (literal, digits string, ok bool) {
	start := s.pos
	s.quoted()
	literal = p.file.literal(s.text[start:s.last])
	digits, ok = hexPayload(literal[1 : len(literal)-1])
	return literal, digits, ok
}

// hexLoader returns a Load for elements that digits spell in whole bytes.
func hexLoader(digits string, elem *Type) func() []byte {
	return func() []byte {
		data := make([]byte, len(digits)/2)
		for i := range data {
			data[i] = hexByte(digits, i)
		}
		if used := elem.Width % 8; used != 0 {
			for size, i := elem.Bytes(), elem.Bytes()-1; i < len(data); i += size {
				data[i] &= 1<<used - 1
			}
		}
		return data
	}
}

// skipDense skips "<...>" after "dense", and returns where the literal is.
func (s *scanner) skipDense() (start, end int) {
	if s.peek() != '<' {
		s.expected(`"<"`)
	}
	start = spaceEnd(s.text, s.pos+1)
	if n := strings.IndexByte(s.text[start:], '>'); n >= 0 && s.text[start] != '"' {
		if body := s.text[start : start+n]; !strings.Contains(body, `"`) && !strings.Contains(body, "/") {
			s.take(start + n + 1)
			return start, start + n
		}
	}
	s.skipBrackets() // strings or comments may hold a ">"
	return start, s.last - 1
}

// dense reads "dense<...> : type".
func (p *parser) dense() (Attr, *Type) {
	at := p.pos
	p.ident()
	start, end := p.skipDense()
	p.expect(":")
	t := p.typ()
	if !t.HasShape() {
		if t.Kind != OtherType {
			reject(at, "dense elements cannot have the type %s", t)
		}
		return Text("dense<" + p.text[start:end] + "> : " + p.spell(t)), t
	}
	return p.elements(start, end, t), t
}

// elements checks a literal against its type, since Load cannot fail, but
// converts no float and keeps no data.
func (p *parser) elements(start, end int, t *Type) *Elements {
	e := &Elements{Type: t, Source: p.file.literal(p.text[start:end])}
	e.parsed = e
	if countDynamic(t.Shape) > 0 {
		reject(start, "dense elements need a static shape, not %s", t)
	}
	// The scanner sees the closing ">", so that it does not take the literal's end for the file's.
	s := scanner{text: p.text[:end+1], pos: start, depth: p.depth}
	failed := catch(func() {
		switch count, ok := product(t.Shape); {
		case start == end:
			if !ok || count != 0 {
				reject(start, "there are no elements for %s", t)
			}
			if t.Elem.IsNumber() {
				e.Load = func() []byte { return []byte{} }
			}
			return
		case !t.Elem.IsNumber():
			if e.Splat = s.peek() == '(' || s.peek() == '-' || isDigit(s.peek()); s.peek() == '[' {
				s.skipBrackets()
			}
			return
		case s.peek() == '"':
			p.readHex(e, &s)
		default:
			e.readList(&s)
		}
		s.expect(">")
	})
	if failed != nil {
		failed.final = true
		panic(failed)
	}
	return e
}

func (p *parser) readHex(e *Elements, s *scanner) {
	start, elem := s.pos, e.Type.Elem
	_, digits, ok := p.hexLiteral(s)
	if !ok {
		reject(start, `expected "0x" and pairs of hexadecimal digits`)
	}
	count, counted := product(e.Type.Shape)
	bytes, size := int64(len(digits)/2), int64(elem.Bytes())
	switch {
	case elem.Width == 1 && bytes == 1 && (hexByte(digits, 0) == 0 || hexByte(digits, 0) == 0xFF):
		e.Splat, e.Load = true, hexLoader(digits, elem)
	case elem.Width == 1 && counted && bytes == count/8+min(count%8, 1):
		if bytes > 1 {
			p.file.shows(ByteBooleans, false, start)
		} else if bytes == 1 {
			p.oneByte = append(p.oneByte, e)
		}
		e.Load = func() []byte {
			data := make([]byte, count)
			for i := range data {
				data[i] = hexByte(digits, i/8) >> (i % 8) & 1
			}
			return data
		}
	case bytes == size, counted && bytes%size == 0 && bytes/size == count:
		if elem.Width == 1 {
			p.file.shows(ByteBooleans, true, start)
		}
		if e.Splat = bytes > 0 && digits[2*size:] == digits[:2*(bytes-size)]; e.Splat {
			digits = digits[:2*size]
		}
		e.Load = hexLoader(digits, elem)
	default:
		reject(start, "%s cannot be the elements of %s", plural(int(bytes), "byte"), e.Type)
	}
}

// settleBooleans makes splats of the literals of one byte, if that is not a byte of bits.
func (p *parser) settleBooleans() {
	if !p.file.Syntax.Has(ByteBooleans) {
		return
	}
	for _, e := range p.oneByte {
		first := e.Load()[0]
		e.Splat, e.Load = true, func() []byte { return []byte{first} }
	}
}

// readList reads nested lists, or the one literal of a splat.
func (e *Elements) readList(s *scanner) {
	from, elem, shape := *s, e.Type.Elem, e.Type.Shape
	if s.peek() != '[' {
		shape = nil
	}
	var first literal
	count, uniform := 0, true
	s.eachElement(shape, func(l literal) {
		if !l.float || elem.Kind != FloatType {
			l.bits(elem)
		}
		if count++; count == 1 {
			first = l
		}
		uniform = uniform && l.digits == first.digits && l.negative == first.negative
	})
	add := func(data []byte, l literal) []byte {
		bits := l.bits(elem)
		for i := range elem.Bytes() {
			data = append(data, byte(bits>>(8*i)))
		}
		return data
	}
	if e.Splat = uniform && count > 0; e.Splat {
		e.Load = func() []byte { return add(nil, first) }
		return
	}
	e.Load = func() []byte {
		data, again := make([]byte, 0, count*elem.Bytes()), from
		again.eachElement(shape, func(l literal) { data = add(data, l) })
		return data
	}
}

// eachElement reads lists nested as shape says.
func (s *scanner) eachElement(shape []int64, visit func(literal)) {
	if len(shape) == 0 {
		visit(s.literal())
		return
	}
	start := s.pos
	n := int64(0)
	s.list("[", "]", func() {
		n++
		s.eachElement(shape[1:], visit)
	})
	if n != shape[0] {
		reject(start, "this list has %s, but the type says %d", plural(int(n), "item"), shape[0])
	}
}
