package mlir

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// An opDef is all that we know of an op: what its generic form holds, how its
// custom form spells that, and what makes it well typed.
type opDef struct {
	// operands has a letter for each group, a capital if the group is a list:
	// "v" for any value, "i" for an index, "t" for a ranked tensor, "u" for any
	// tensor, "o" for a tensor of one element and "s" for a TOSA shape.
	// "?" is any value or none.
	operands string
	// results has such letters too, but a capital stands alone.
	results string
	regions int
	attrs   []attrDef
	form    form
	verify  func(*check)
	// hint is the stem of a fresh name for the result.
	hint string
	// compute builds an implied body, and returns what it yields.
	compute func(*bodyBuilder) *Value
	// prefersGeneric, if set, reports whether a new op is better printed in generic form.
	prefersGeneric func(*printer) bool
	// added and removed are the changes to MLIR between which the op exists.
	added, removed Change

	segmented   bool // operandSegmentSizes divides the operands
	impliedBody bool // only the generic form spells the region
	isolated    bool // the regions see no outer values
	terminator  bool
	successors  int
}

var opDefs = map[string]*opDef{}

// Knows reports whether ops of a name are verified, so that their form can be relied on.
func Knows(name string) bool { return opDefs[name] != nil }

// HasUnknownAttrs reports whether an op, or one in its regions, has an attribute that its definition lacks.
func (op *Op) HasUnknownAttrs() bool {
	def := opDefs[op.Name]
	for _, a := range op.Attrs {
		if !def.owns(a.Name) {
			return true
		}
	}
	for block := range op.Blocks {
		if slices.ContainsFunc(block.Ops, (*Op).HasUnknownAttrs) {
			return true
		}
	}
	return false
}

// owns reports whether an attribute belongs to the op. An unknown op, whose d is nil, owns none.
func (d *opDef) owns(name string) bool {
	return d != nil && (name == segmentSizes || slices.ContainsFunc(d.attrs, func(a attrDef) bool { return a.name == name }))
}

// define registers the ops of a dialect that names lists, with spaces between.
func define(dialect, names string, def opDef) {
	for name := range strings.FieldsSeq(names) {
		opDefs[dialect+"."+name] = &def
	}
}

// An attrDef describes an attribute that belongs to an op.
type attrDef struct {
	name     string
	valid    func(Attr) bool
	optional bool
	// standard is the default value, which the tree leaves out, or "".
	standard Text
}

func required(name string, valid func(Attr) bool) attrDef { return attrDef{name: name, valid: valid} }

func optional(name string, valid func(Attr) bool) attrDef {
	return attrDef{name: name, valid: valid, optional: true}
}

// enumAttr is an optional attribute spelled prefix<case>.
func enumAttr(name, prefix, standard string) attrDef {
	return attrDef{name, isEnum(prefix), true, Text(prefix + "<" + standard + ">")}
}

func isEnum(prefix string) func(Attr) bool {
	prefix += "<"
	return func(attr Attr) bool {
		text, ok := attr.(Text)
		return ok && strings.HasPrefix(string(text), prefix) && strings.HasSuffix(string(text), ">")
	}
}

// enumCase returns "x" for "#dialect.kind<x>".
func enumCase(attr Attr) string {
	_, rest, _ := strings.Cut(attr.String(), "<")
	return strings.TrimSpace(strings.TrimSuffix(rest, ">"))
}

func isAny(Attr) bool { return true }

func isInt(attr Attr) bool {
	n, ok := attr.(Number)
	return ok && n.Type.IsInteger()
}

func isBool(attr Attr) bool { return isInt(attr) && attr.(Number).Type.Width == 1 }

func isArrayOf(valid func(Attr) bool) func(Attr) bool {
	return func(attr Attr) bool {
		array, ok := attr.(Array)
		return ok && lists.All(array, valid)
	}
}

// isInts accepts an IntArray of a length.
func isInts(length int) func(Attr) bool {
	return func(attr Attr) bool { return is[IntArray](attr) && len(attr.(IntArray).Values) == length }
}

// withoutDefaults returns attrs less those that have their default value.
func (d *opDef) withoutDefaults(attrs Attrs) Attrs {
	for _, a := range d.attrs {
		if text, ok := attrs.Get(a.name).(Text); ok && text == a.standard {
			attrs = attrs.Without(a.name)
		}
	}
	return attrs
}

func isList(letter byte) bool { return 'A' <= letter && letter <= 'Z' }

// groups divides op's operands as d says, appending to buffer. If their number
// does not fit, it reports false.
func (d *opDef) groups(op *Op, buffer [][]*Value) ([][]*Value, bool) {
	var sizes []int64
	if d.segmented {
		if sizes = op.segmentSizes(); len(sizes) != len(d.operands) {
			return nil, false
		}
	}
	rest := op.Operands
	for i := range len(d.operands) {
		letter, n := d.operands[i], int64(1)
		if d.segmented {
			n = sizes[i]
		} else if isList(letter) {
			n = int64(len(op.Operands) - len(d.operands) + 1)
		}
		if n < 0 || n > int64(len(rest)) || !isList(letter) && n != 1 && (letter != '?' || n != 0) {
			return nil, false
		}
		buffer, rest = append(buffer, rest[:n]), rest[n:]
	}
	return buffer, len(rest) == 0
}

// mismatch says which of op's results, regions or attributes is not as d says, or returns "".
func (d *opDef) mismatch(op *Op) string {
	switch {
	case len(op.Results) != len(d.results) && (d.results == "" || !isList(d.results[0])):
		return "expected " + plural(len(d.results), "result")
	case len(op.Regions) != d.regions && (!d.impliedBody || len(op.Regions) != 1):
		return "expected " + plural(d.regions, "region")
	case len(op.Successors) != d.successors:
		return "expected " + plural(d.successors, "successor")
	}
	for _, a := range d.attrs {
		switch value := op.Attrs.Get(a.name); {
		case value == nil && !a.optional:
			return "it lacks the attribute " + a.name
		case value != nil && !a.valid(value):
			return "its attribute " + a.name + " is not in the form of MLIR 22"
		}
	}
	return ""
}
