package mlir

import (
	"slices"
	"strconv"
	"strings"
)

// An op in unknown custom syntax is read by the shape of its tokens alone. It
// goes on until, outside all brackets, something starts that can only be the
// next op, a label or the end of the block. Reading two ops as one is harmless,
// as both then stay in place; cutting one in two is not. So in doubt it goes on.

// A role is what the tokens around a "%name" in an opaque op suggest.
type role uint8

const (
	roleUse       role = iota // a use, unless no such value is in scope
	roleEither                // "(%x : t)": a use, or an argument that hides an outer value
	roleParameter             // "@f(%x : t)": like roleEither, but it may also name nothing, in a declaration
	roleAssigned              // "%x = ...": like roleEither, but never a use of a later value
	roleArgument              // "x.func @f(%x: t)" or "= (%x: t)": an argument for certain, if there is a region
)

// continuations are the tokens that no op ends with.
var continuations = []string{",", ":", "=", "->", "<", "applies"}

// An opaqueReader holds the state of one opaque op.
type opaqueReader struct {
	*parser
	op       *Op
	earlier  []*Region // those read before the op's own form failed
	open     []openBracket
	previous string // token
}

type openBracket struct {
	offset int
	after  string // the token before it
}

func (p *parser) opaqueOp(op *Op) {
	r := opaqueReader{parser: p, op: op, earlier: op.Regions}
	op.Opaque, op.Regions, op.Attrs, op.uses, op.labels, op.Loc = true, nil, nil, nil, nil, ""
	for len(r.open) > 0 || !r.ended() {
		if p.atEnd() {
			p.unclosed(r.open[len(r.open)-1].offset)
		}
		start := p.pos
		op.Loc = ""
		r.token()
		r.previous = p.text[start:p.last]
	}
	if p.atEnd() && slices.Contains(continuations, r.previous) {
		p.expected("the rest of " + op.Name)
	}
}

// ended reports whether the op is over, given that no bracket is open.
func (r *opaqueReader) ended() bool {
	if r.atEnd() || r.peek() == '}' || r.at("{-#") {
		return true
	}
	if slices.Contains(continuations, r.previous) {
		return false
	}
	switch s := r.scanner; s.peek() {
	case '^':
		return s.atLabel()
	case '#', '!':
		s.take(suffixEnd(s.text, s.pos+1))
		return r.op.Parent.Parent == nil && s.peek() == '='
	case '"': // torch.operator "onnx.Relu"(%x) is one op
		return (r.previous != "" || s.startsLine()) && s.atOp()
	default:
		return s.atOp()
	}
}

// atOp reports whether an op starts here. It works on a copy of the scanner.
func (s scanner) atOp() bool {
	ownLine, named := s.startsLine(), s.peek() == '%'
	if named && !s.skipResultNames() {
		return false
	}
	if s.peek() == '"' {
		end := stringEnd(s.text, s.pos)
		return end > 0 && (strings.Contains(s.take(end), ".") || named) && s.peek() == '('
	}
	name := s.peekIdent()
	dotted := strings.Contains(name, ".")
	if named {
		return dotted || shortNames[name] != "" || ownLine && name != "" && name != "affine_map" && name != "min" && name != "max"
	}
	if s.take(s.pos + len(name)); s.peek() == '=' {
		return false
	}
	return opDefs[name] != nil || name == "return" || ownLine && (dotted || shortNames[name] != "" && name != "constant")
}

// skipResultNames skips "%a, %b:2 =" and reports whether that is what came.
func (s *scanner) skipResultNames() bool {
	for s.peek() == '%' {
		if s.take(suffixEnd(s.text, s.pos+1)); s.accept(":") {
			s.take(digitsEnd(s.text, s.pos))
		}
		if !s.accept(",") {
			return s.accept("=")
		}
	}
	return false
}

// atLabel tells "^bb1(%x: i32):" from a successor.
func (s scanner) atLabel() bool {
	ownLine := s.startsLine()
	if s.take(suffixEnd(s.text, s.pos+1)); s.peek() == '(' {
		s.skipBrackets()
	}
	return s.accept(":") && (ownLine || s.atOp() || isLetter(s.peek()) && strings.Contains(s.peekIdent(), "."))
}

// atRegion tells a region from a dictionary, or from sizes such as "{%n}".
func (s scanner) atRegion() bool {
	s.take(s.pos + 1)
	ownLine := s.startsLine()
	switch s.peek() {
	case '^', '}':
		return true
	case '%':
		return s.skipResultNames() && (isLetter(s.peek()) || s.peek() == '"')
	case '"':
		return s.atOp()
	}
	name := s.peekIdent()
	s.take(s.pos + len(name))
	switch c := s.peek(); {
	case name == "" || c == '=' || c == ',' || c == ':' && !strings.Contains(name, "."):
		return false
	case c == '}':
		name = strings.ToLower(name) // one op without operands, or one unit attribute
		return ownLine && strings.Contains(name, ".") ||
			strings.HasSuffix(name, "return") || strings.HasSuffix(name, "yield") || strings.HasSuffix(name, "terminator")
	default:
		return strings.Contains(name, ".") || shortNames[name] != "" || c == '%' || c == '@' || s.startsLine()
	}
}

func (r *opaqueReader) token() {
	switch c := r.peek(); {
	case c == '"':
		r.quoted()
	case c == '%' && suffixEnd(r.text, r.pos+1) > r.pos+1:
		r.mention()
	case c == '^' && suffixEnd(r.text, r.pos+1) > r.pos+1:
		r.successor(r.op)
	case c == '@' && r.pos+1 < len(r.text) && r.text[r.pos+1] == '"':
		r.symbol()
	case c == '#' || c == '!' || c == '@':
		// These may hold anything, but a dialect's text has its brackets in order.
		if r.take(suffixEnd(r.text, r.pos+1)); c != '@' && r.peek() == '<' && r.pos == r.last {
			r.skipInert()
		}
	case c == '{' && r.atRegion():
		r.nestedRegion()
	case c == '(' || c == '[' || c == '{':
		r.nest()
		r.open = append(r.open, openBracket{r.pos, r.previous})
		r.take(r.pos + 1)
	case c == ')' || c == ']' || c == '}':
		if len(r.open) == 0 {
			r.expected("an op")
		}
		if closer := closerOf(r.text[r.open[len(r.open)-1].offset]); c != closer {
			r.expected(strconv.Quote(string(closer)))
		}
		r.unnest()
		r.open = r.open[:len(r.open)-1]
		r.take(r.pos + 1)
	case r.accept("->"):
	default:
		start := r.pos
		switch word := r.take(max(identEnd(r.text, r.pos), digitsEnd(r.text, r.pos), r.pos+1)); {
		case word == "dense" && r.peek() == '<':
			r.skipDense()
		case word == "loc" && r.peek() == '(':
			r.skipBrackets()
			r.op.Loc = r.text[start:r.last]
		}
	}
}

// skipInert skips brackets, unless they may mention a value.
func (r *opaqueReader) skipInert() {
	s := r.scanner
	if s.skipDialectText(); !strings.Contains(r.text[r.pos:s.last], "%") {
		r.scanner = s
	}
}

func (r *opaqueReader) mention() {
	u := r.use()
	typed, after := r.peek() == ':' && len(r.open) > 0, ""
	if typed {
		after = r.open[len(r.open)-1].after
	}
	afterSymbol := strings.HasPrefix(after, "@")
	switch {
	case strings.Contains(r.text[u.start:u.end], "#"):
	case afterSymbol && strings.HasSuffix(r.op.Name, "func"), after == "=" && r.pos == r.last:
		u.role = roleArgument
	case afterSymbol:
		u.role = roleParameter
	case r.peek() == '=' || r.previous == "as":
		u.role = roleAssigned
	case typed:
		u.role = roleEither
	}
	r.op.uses = append(r.op.uses, u)
}

// nestedRegion reads a region. One that was read before is not read again,
// which would take time exponential in the depth.
func (r *opaqueReader) nestedRegion() {
	i := slices.IndexFunc(r.earlier, func(region *Region) bool { return int(region.text.start) == r.pos })
	if i < 0 {
		r.ensureBlock(r.region(r.op, nil))
		return
	}
	region := r.earlier[i]
	r.ensureBlock(region)
	if entry := region.Blocks[0]; entry.label == "" {
		entry.Args = nil // the header names them anew
	}
	r.op.Regions = append(r.op.Regions, region)
	r.take(int(region.text.end))
}
