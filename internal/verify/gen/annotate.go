package gen

import (
	"fmt"
	"strings"
)

// Tags are the names of the attributes that no dialect knows. No two in a program have the same value.
var Tags = []string{"tag", "my.tag"}

// location returns at times a location, and otherwise "".
func (g *generator) location() string {
	if !g.Chance(g.located) {
		return ""
	}
	return fmt.Sprintf(pick(g, ` loc("op%d")`, ` loc("model.py":%d:1)`, ` loc(fused["layer", "op%d"])`), g.Names())
}

// annotated gives an op at times an unknown attribute or a location.
func (g *generator) annotated(op string) string {
	if g.Chance(g.tagged) {
		op = withAttribute(op, fmt.Sprintf("%s = %d", pick(g, Tags...), g.Names()))
	}
	return op + g.location()
}

// withAttribute puts an attribute where the syntax of an op has its dictionary.
func withAttribute(op, attribute string) string {
	name, rest, _ := strings.Cut(op, " ")
	dictionary := " {" + attribute + "}"
	before := func(text string) string { return strings.Replace(op, text, dictionary+text, 1) }
	switch name {
	case "arith.constant", "tensor.dim":
		return name + dictionary + " " + rest
	case "linalg.generic":
		return strings.Replace(op, " {\n", " attrs ="+dictionary+" {\n", 1)
	case "scf.while":
		return op + " attributes" + dictionary
	case "tensor.pad", "tensor.generate":
		return strings.Replace(op, "\n}", "\n}"+dictionary, 1)
	case "scf.for", "scf.if", "scf.forall", "affine.apply", "linalg.transpose", "linalg.broadcast", "linalg.map":
		return op + dictionary
	case "linalg.reduce":
		head, tail, _ := strings.Cut(op, "]")
		return head + "]" + dictionary + tail
	case `"tosa.const"()`:
		return before(" : ()")
	}
	switch {
	case strings.Contains(op, " {"):
		return strings.Replace(op, " {", " {"+attribute+", ", 1)
	case strings.Contains(op, " ins("):
		return before(" ins(")
	case name == "linalg.pack", name == "linalg.unpack":
		return before(" : tensor<")
	}
	return before(" : ")
}
