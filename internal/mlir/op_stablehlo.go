package mlir

import (
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// This file has StableHLO's constants, elementwise ops and control flow.

func stablehlo(names string, def opDef) { define("stablehlo", names, def) }

func init() {
	pointwise := func(names string, arity int, types element, verify func(*check), attrs ...attrDef) {
		stablehlo(names, opDef{
			operands: strings.Repeat("u", arity), results: "u", attrs: attrs, verify: verify,
			form: form{space, allOperands, dict, colon, types},
		})
	}
	stablehlo("constant", opDef{
		results: "t", attrs: []attrDef{required("value", isAny)}, hint: "cst", verify: verifyLiteral,
		form: form{dict, space, spelled("value", readConstant, (*printer).attr)},
	})
	pointwise("ceil floor negate not popcnt count_leading_zeros round_nearest_afz round_nearest_even sign", 1, commonType, verifyAlike)
	pointwise("cbrt cosine exponential exponential_minus_one log log_plus_one logistic rsqrt sine sqrt tan tanh", 1,
		commonType, verifyAlike, optional("result_accuracy", isAny))
	pointwise("abs convert real imag", 1, commonType, verifyPointwise)
	pointwise("is_finite", 1, functionType, verifyPointwise)
	pointwise("add subtract multiply divide remainder power atan2 maximum minimum and or xor "+
		"shift_left shift_right_arithmetic shift_right_logical", 2, commonType, verifyAlike)
	pointwise("complex", 2, complexType, verifyPointwise)
	pointwise("bitcast_convert", 1, functionType, nil)
	pointwise("select", 3, selectTypes, func(c *check) { c.besideScalars(0); c.allKeepElements(c.op.Operands[1:]) })
	pointwise("clamp", 3, commonType, func(c *check) { c.besideScalars(0, 2); c.allKeepElements(c.op.Operands) })
	stablehlo("compare", opDef{
		operands: "uu", results: "u", verify: func(c *check) { verifyPointwise(c); c.keepsElements(c.in(0), c.in(1)) },
		attrs: []attrDef{required("comparison_direction", isCaseOf("comparison_direction")), optional("compare_type", isCaseOf("comparison_type"))},
		form: form{
			space, bareCase("comparison_direction", "comparison_direction"), comma, operand(0), comma, operand(1),
			when(",", hasAttr("compare_type"), comma, bareCase("compare_type", "comparison_type")), dict, colon, functionType,
		},
	})

	stablehlo("return", opDef{operands: "V", terminator: true, form: form{
		when("%", hasOperands(0), space, operands(0)), dict,
		{read: func(r *reader) { r.colonTypes(r.uses) }, print: func(p *printer) { p.colonTypes(p.op.Operands) }},
	}})
	stablehlo("while", opDef{operands: "V", results: "V", regions: 2, form: form{readOnly(readLoop)}, verify: verifyLoop})
	stablehlo("if", opDef{operands: "t", results: "V", regions: 2, verify: func(c *check) {
		c.hasShape(c.in(0), nil)
		for _, region := range c.op.Regions {
			c.returns(region, 0, len(c.op.Results))
		}
	}})
}

// StablehloCase returns the "LT" of "#stablehlo<comparison_direction LT>", or "" for another attribute.
func StablehloCase(attr Attr) string {
	text, _ := attr.(Text)
	inside, ok := strings.CutPrefix(string(text), "#stablehlo<")
	if words := strings.Fields(strings.TrimSuffix(inside, ">")); ok && len(words) == 2 {
		return words[1]
	}
	return ""
}

func isCaseOf(enum string) func(Attr) bool {
	return func(attr Attr) bool { return StablehloCase(attr) != "" && strings.Contains(attr.String(), enum) }
}

func (r *reader) stablehloCase(enum string) Attr {
	return Text("#stablehlo<" + enum + " " + r.ident() + ">")
}

// bareCase is a case of one of StableHLO's enums, by its name alone.
func bareCase(name, enum string) element {
	return spelled(name, func(r *reader) Attr { return r.stablehloCase(enum) }, func(p *printer, a Attr) { p.put(StablehloCase(a)) })
}

// shortTypes is a function type or, where that says as much, a short list of types.
// Expand gives the types of the operands and then the result, and shorten is its inverse.
func shortTypes(length int, expand func(r *reader, short []*Type) []*Type, shorten func(all []*Type) []*Type) element {
	return element{
		read: func(r *reader) {
			if r.peek() == '(' {
				functionType.read(r)
				return
			}
			short := []*Type{r.typ()}
			for len(short) < length {
				r.expect(",")
				short = append(short, r.typ())
			}
			all := expand(r, short)
			r.giveTypes(r.uses, all[:len(all)-1])
			r.results = append(r.results, all[len(all)-1])
		},
		print: func(p *printer) {
			if short := shorten(p.types(slices.Concat(p.op.Operands, p.op.Results))); short != nil {
				p.put(join(short, (*Type).String))
			} else {
				p.signature()
			}
		},
	}
}

var (
	// commonType is "t", if all operands and the result have it.
	commonType = shortTypes(1,
		func(r *reader, short []*Type) []*Type { return slices.Repeat(short, len(r.uses)+1) },
		func(all []*Type) []*Type {
			if !lists.All(all, all[0].Equal) {
				return nil
			}
			return all[:1]
		})
	// selectTypes is that of the condition, and that of the rest.
	selectTypes = shortTypes(2,
		func(_ *reader, short []*Type) []*Type { return []*Type{short[0], short[1], short[1], short[1]} },
		func(all []*Type) []*Type {
			if !lists.All(all[1:], all[1].Equal) {
				return nil
			}
			return all[:2]
		})
	// complexType is that of the result, whose parts are the operands.
	complexType = shortTypes(1,
		func(r *reader, short []*Type) []*Type {
			part, err := ParseType(strings.Replace(strings.Replace(short[0].Text, "complex<", "", 1), ">", "", 1))
			if err != nil {
				reject(r.op.Offset, "%s must give a tensor of complex numbers", r.op.Name)
			}
			return []*Type{part, part, short[0]}
		},
		func([]*Type) []*Type { return nil })
)

// verifyLiteral lets a quantized constant be written in its storage type.
func verifyLiteral(c *check) {
	if t := typeOfAttr(c.op.Attrs.Get("value")); t != nil && !strings.Contains(c.out().Text, "!") {
		c.same("the value", t, c.out())
	}
}

func verifyPointwise(c *check) { c.besideScalars() }

func verifyAlike(c *check) {
	c.besideScalars()
	c.allKeepElements(c.op.Operands)
}

// besideScalars checks that the operands have the result's shape. Those at some positions may have rank 0 instead.
func (c *check) besideScalars(positions ...int) {
	for i, v := range c.op.Operands {
		if !slices.Contains(positions, i) || len(v.Type.Shape) > 0 {
			c.compatible(v.Type, c.out())
		}
	}
}

func (c *check) allKeepElements(values []*Value) {
	for _, v := range values {
		c.keepsElements(v.Type, c.out())
	}
}

// readLoop reads "(%arg = %init) : t cond {...} do {...}". The names serve both regions.
func readLoop(r *reader) {
	giveTypes := r.assignments(0)
	if len(r.uses) > 0 {
		r.expect(":")
		r.results = r.typeList(r.results)
	}
	giveTypes(r.results)
	r.keywordDict()
	again := lists.Map(r.args, func(arg *Value) *Value { return new(*arg) })
	r.expect("cond")
	r.body()
	r.expect("do")
	r.args = again
	r.body()
}

func verifyLoop(c *check) {
	n := len(c.op.Operands)
	c.count("result", len(c.op.Results), n)
	c.returns(c.op.Regions[0], n, 1)
	c.returns(c.op.Regions[1], n, n)
}

// returns checks that a region is one block, with so many arguments and results.
func (c *check) returns(region *Region, args, results int) {
	c.count("block", len(region.Blocks), 1)
	block := region.Blocks[0]
	c.count("block argument", len(block.Args), args)
	if len(block.Ops) == 0 || block.Ops[len(block.Ops)-1].Name != "stablehlo.return" {
		c.doubt("a region does not end in stablehlo.return")
	}
	c.count("returned value", len(block.Ops[len(block.Ops)-1].Operands), results)
}
