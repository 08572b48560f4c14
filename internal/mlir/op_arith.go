package mlir

import (
	"slices"
	"strings"
)

var (
	intPredicates   = strings.Fields("eq ne slt sle sgt sge ult ule ugt uge")
	floatPredicates = strings.Fields("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")
	roundingModes   = strings.Fields("to_nearest_even downward upward toward_zero to_nearest_away")
)

// A modifier is an optional attribute of arithmetic, which follows the operands.
type modifier struct {
	attr attrDef
	form element
}

// unowned is a modifier that is read and printed, but counts as an unknown attribute, so that no rule takes the op for the plain one.
func unowned(m modifier) modifier { return modifier{form: m.form} }

func flagsModifier(token, name string, set *flagSet) modifier {
	flags := spelled(name, func(r *reader) Attr { return set.read(r.parser) }, func(p *printer, a Attr) { p.put("<", enumCase(a), ">") })
	return modifier{enumAttr(name, set.prefix, "none"), when(token, hasAttr(name), word(" "+token), flags)}
}

func roundingModifier() modifier {
	mode := keyword("roundingmode", i32, roundingModes)
	e := when("to_nearest_even", hasAttr("roundingmode"), space, mode)
	e.read = func(r *reader) {
		if slices.Contains(roundingModes, r.peekIdent()) {
			mode.read(r)
		}
	}
	return modifier{optional("roundingmode", isCase(roundingModes)), e}
}

// A class is a set of element types.
type class struct {
	name string
	has  func(*Type) bool
}

var (
	floats        = class{"a float", func(t *Type) bool { return t.Kind == FloatType }}
	fixedIntegers = class{"a signless integer", func(t *Type) bool { return t.Kind == IntType && t.Text[0] == 'i' }}
	signless      = class{"a signless integer or index", func(t *Type) bool { return t.IsInteger() && t.Text[0] == 'i' }}
	fixedNumbers  = class{"a signless integer or a float", func(t *Type) bool { return floats.has(t) || fixedIntegers.has(t) }}
)

func (c *check) elements(t *Type, want class) {
	if t.Kind == OtherType && t.Elem == nil {
		c.doubt("we do not know the type %s", t)
	}
	if !want.has(t.Element()) {
		c.fail("expected %s, not %s", want.name, t.Element())
	}
}

// sameShape checks that two types differ at most in their elements.
func (c *check) sameShape(t, u *Type) {
	switch {
	case t.Elem == nil && u.Elem == nil, t.Kind == u.Kind && t.Elem != nil && u.Elem != nil && slices.Equal(t.Shape, u.Shape):
	case t.IsTensor() && u.IsTensor() && compatible(t, u):
		c.doubt("%s and %s are not equally static", t, u)
	default:
		c.fail("%s and %s differ in shape", t, u)
	}
}

// arithmetic is an op of the form "%a, %b modifiers {attrs} : types".
func arithmetic(arity int, results string, types form, verify func(*check), modifiers ...modifier) opDef {
	def := opDef{operands: strings.Repeat("v", arity), results: results, verify: verify, form: form{space, operand(0)}}
	for group := 1; group < arity; group++ {
		def.form = append(def.form, comma, operand(slot(group)))
	}
	for _, m := range modifiers {
		if def.form = append(def.form, m.form); m.attr.name != "" {
			def.attrs = append(def.attrs, m.attr)
		}
	}
	def.form = slices.Concat(def.form, form{dict, colon}, types)
	return def
}

// uniform is arithmetic whose operands and result have one type.
func uniform(arity int, of class, modifiers ...modifier) opDef {
	return arithmetic(arity, "v", form{typeFor(result, 0, 1, 2)}, verifyUniform(of), modifiers...)
}

// twoResults is like uniform, with two results.
func twoResults(arity int, of class, modifiers ...modifier) opDef {
	return arithmetic(arity, "vv", form{typeFor(result, secondResult, 0, 1)}, verifyUniform(of), modifiers...)
}

func verifyUniform(of class) func(*check) {
	return func(c *check) {
		c.elements(c.out(), of)
		c.allOfType(c.op.Operands, c.out())
		c.allOfType(c.op.Results, c.out())
	}
}

func (c *check) allOfType(values []*Value, t *Type) {
	for _, v := range values {
		c.same("a value", v.Type, t)
	}
}

// conversion is arithmetic from one type to another, which allowed further limits.
func conversion(from, to class, allowed func(from, to *Type) bool, modifiers ...modifier) opDef {
	return arithmetic(1, "v", form{typeFor(0), word(" to "), typeFor(result)}, func(c *check) {
		c.elements(c.in(0), from)
		c.elements(c.out(), to)
		c.sameShape(c.in(0), c.out())
		if allowed != nil && !allowed(c.in(0).Element(), c.out().Element()) {
			c.fail("it cannot take %s to %s", c.in(0), c.out())
		}
	}, modifiers...)
}

// predicate is arithmetic that gives booleans.
func predicate(arity int, of class, modifiers ...modifier) opDef {
	return arithmetic(arity, "v", form{typeFor(0, 1), derived(result, boolLike, 0)}, func(c *check) {
		c.elements(c.in(0), of)
		c.allOfType(c.op.Operands, c.in(0))
		c.same("the result", c.out(), boolLike(c.in(0)))
	}, modifiers...)
}

func comparison(cases []string, of class, modifiers ...modifier) opDef {
	def := predicate(2, of, modifiers...)
	def.attrs = append(def.attrs, required("predicate", isCase(cases)))
	def.form = slices.Concat(form{space, keyword("predicate", i64, cases), word(",")}, def.form)
	return def
}

func init() {
	arith := func(names string, def opDef) { define("arith", names, def) }
	math := func(names string, def opDef) { define("math", names, def) }
	fast, overflow := flagsModifier("fastmath", "fastmath", &fastMathFlags), flagsModifier("overflow", "overflowFlags", &overflowFlags)
	exact, rounding := modifier{optional("isExact", is[Unit]), flag("exact", "isExact")}, roundingModifier()
	widens := func(from, to *Type) bool { return from.Width < to.Width }
	narrows := func(from, to *Type) bool { return from.Width > to.Width }
	otherKind := func(from, to *Type) bool { return from.Kind != to.Kind }
	notNegative := unowned(modifier{form: flag("nneg", "nonNeg")})
	scaling := form{typeFor(0), comma, typeFor(1), word(" to "), typeFor(result)}

	arith("constant", opDef{
		results: "v", attrs: []attrDef{required("value", isAny)}, verify: verifyConstant,
		form: form{dict, space, spelled("value", readConstant, (*printer).attr)},
	})
	arith("addf subf mulf divf", uniform(2, floats, unowned(rounding), fast))
	arith("remf maximumf minimumf maxnumf minnumf", uniform(2, floats, fast))
	arith("negf", uniform(1, floats, fast))
	arith("addi subi muli shli", uniform(2, signless, overflow))
	arith("divsi divui shrsi shrui", uniform(2, signless, exact))
	arith("andi ori xori ceildivsi ceildivui floordivsi remsi remui maxsi maxui minsi minui", uniform(2, signless))
	arith("mulsi_extended mului_extended", twoResults(2, signless))
	arith("addui_extended", arithmetic(2, "vv", form{typeFor(result, 0, 1), comma, typeFor(secondResult)}, func(c *check) {
		c.elements(c.out(), signless)
		c.allOfType(c.op.Operands, c.out())
		c.sameElements(c.op.Results[1].Type, i1)
		c.sameShape(c.op.Results[1].Type, c.out())
	}))
	arith("extsi", conversion(fixedIntegers, fixedIntegers, widens))
	arith("extui", conversion(fixedIntegers, fixedIntegers, widens, notNegative))
	arith("trunci", conversion(fixedIntegers, fixedIntegers, narrows, overflow))
	arith("extf", conversion(floats, floats, widens, fast))
	arith("truncf", conversion(floats, floats, narrows, rounding, fast))
	arith("sitofp", conversion(fixedIntegers, floats, nil))
	arith("uitofp", conversion(fixedIntegers, floats, nil, notNegative))
	arith("fptosi fptoui", conversion(floats, fixedIntegers, nil))
	arith("bitcast", conversion(fixedNumbers, fixedNumbers, func(from, to *Type) bool { return from.Width == to.Width }))
	arith("index_cast", conversion(signless, signless, otherKind))
	arith("index_castui", conversion(signless, signless, otherKind, notNegative))
	arith("scaling_extf", arithmetic(2, "v", scaling, conversion(floats, floats, widens).verify, fast))
	arith("scaling_truncf", arithmetic(2, "v", scaling, conversion(floats, floats, narrows).verify, rounding, fast))
	arith("cmpi", comparison(intPredicates, signless))
	arith("cmpf", comparison(floatPredicates, floats, fast))
	arith("select", arithmetic(3, "v", form{{read: readSelectTypes, print: printSelectTypes}}, verifySelect))

	math(`absf acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p log2
		round roundeven rsqrt sin sinh sqrt tan tanh trunc`, uniform(1, floats, fast))
	math("atan2 copysign powf", uniform(2, floats, fast))
	math("fma", uniform(3, floats, unowned(rounding), fast))
	math("sincos", twoResults(1, floats, fast))
	math("absi ctlz cttz ctpop", uniform(1, signless))
	math("ipowi", uniform(2, signless))
	math("isfinite isinf isnan isnormal", predicate(1, floats, modifier{fast.attr, implicit(func(*reader) {})}))
	math("fpowi", arithmetic(2, "v", form{typeFor(0, result), comma, typeFor(1)}, func(c *check) {
		c.elements(c.in(0), floats)
		c.elements(c.in(1), signless)
		c.sameShape(c.in(0), c.in(1))
		c.same("the result", c.out(), c.in(0))
	}, fast))
	clamp := uniform(3, floats, fast)
	clamp.form = form{space, operand(0), word(" to ["), operand(1), comma, operand(2), word("]"), fast.form, dict, colon, typeFor(result, 0, 1, 2)}
	math("clampf", clamp)
}

func readConstant(r *reader) Attr {
	value, t := r.typedAttr()
	if r.typeOf[result] = t; t == nil {
		r.expected("a constant with a type")
	}
	return value
}

func verifyConstant(c *check) {
	value := c.op.Attrs.Get("value")
	if t := typeOfAttr(value); t != nil {
		c.same("the value", t, c.out())
	} else if !is[Text](value) {
		c.fail("the value has no type")
	}
	if c.out().Kind == IntType {
		c.elements(c.out(), signless)
	}
}

// readSelectTypes reads the result's type, after that of the condition unless it is i1.
func readSelectTypes(r *reader) {
	condition, t := i1, r.typ()
	if r.accept(",") {
		condition, t = t, r.typ()
	}
	r.typeOf[0], r.typeOf[1], r.typeOf[2], r.typeOf[result] = condition, t, t, t
}

func printSelectTypes(p *printer) {
	if condition := p.typeIn(0); condition.Elem != nil {
		p.put(condition.Text, ", ")
	}
	p.put(p.typeIn(result).Text)
}

func verifySelect(c *check) {
	c.allOfType(c.op.Operands[1:], c.out())
	if !c.in(0).Equal(i1) {
		c.same("the condition", c.in(0), boolLike(c.out()))
	}
}
