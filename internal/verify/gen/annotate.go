package gen

import (
	"fmt"
	"strings"
)

// Tags are the names of the attributes that no dialect knows. No two in a program have the same value.
var Tags = []string{"tag", "my.tag"}

// tag returns at times an unknown attribute, and otherwise "".
func (g *generator) tag() string {
	if g.tagged == 0 || !g.chance(g.tagged) {
		return ""
	}
	g.names++
	return fmt.Sprintf("%s = %d", pick(g, Tags...), g.names)
}

// dictionary returns at times a keyword and a dictionary with an unknown attribute, and otherwise "".
func (g *generator) dictionary(keyword string) string {
	if tag := g.tag(); tag != "" {
		return keyword + " {" + tag + "}"
	}
	return ""
}

// location returns at times a location, and otherwise "".
func (g *generator) location() string {
	if g.located == 0 || !g.chance(g.located) {
		return ""
	}
	return fmt.Sprintf(pick(g, ` loc("op%d")`, ` loc("model.py":%d:1)`, ` loc(fused["layer", "op%d"])`), g.names)
}

// end closes the last region of an op whose attributes come between that and its types.
func (g *generator) end(types string) { g.line("}%s%s%s", g.dictionary(""), types, g.location()) }

// annotated gives an op at times an unknown attribute or a location. One that opens a region gets them at its end.
func (g *generator) annotated(op string) string {
	if strings.HasSuffix(op, "{") {
		return op
	}
	if tag := g.tag(); tag != "" {
		op = withAttribute(op, tag)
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
	case "affine.apply", "linalg.transpose", "linalg.broadcast", "linalg.reduce", "linalg.map":
		return op + dictionary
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
