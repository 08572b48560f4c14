package rulelang

import (
	"strings"

	"github.com/satin/satin/internal/algebra"
)

// A typ is a type of the language, as messages spell it.
type typ string

const (
	intType  typ = "Int" // perhaps symbolic
	boolType typ = "Bool"
	termType typ = "Tensor" // or any other value of the program
	bodyType typ = "Body"
	// anyType fits all. It is the element of an empty list, and the type of a
	// mistake that has been reported.
	anyType typ = "?"

	intsType  typ = "[Int]"
	boolsType typ = "[Bool]"
	termsType typ = "[Tensor]"
	listType  typ = "[?]"
)

var kindTypes = map[algebra.Kind]typ{
	algebra.TermKind: termType, algebra.TermsKind: termsType, algebra.IntKind: intType, algebra.SizeKind: intType,
	algebra.IntsKind: intsType, algebra.SizesKind: intsType, algebra.MapsKind: intsType.list(), algebra.BodyKind: bodyType,
}

func (t typ) list() typ { return "[" + t + "]" }

func (t typ) isList() bool { return strings.HasPrefix(string(t), "[") }

func (t typ) elem() typ {
	if !t.isList() {
		return anyType
	}
	return t[1 : len(t)-1]
}

// unify returns the more precise of two types, if they fit.
func unify(a, b typ) (typ, bool) {
	switch {
	case a == anyType || a == b:
		return b, true
	case b == anyType:
		return a, true
	case a.isList() && b.isList():
		elem, ok := unify(a.elem(), b.elem())
		return elem.list(), ok
	}
	return anyType, false
}

// holdsProgram reports whether a value may be more than numbers and truths.
func (t typ) holdsProgram() bool {
	elem := typ(strings.Trim(string(t), "[]"))
	return elem != intType && elem != boolType
}
