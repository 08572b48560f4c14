package mlir

import "slices"

func init() {
	scf := func(names string, def opDef) { define("scf", names, def) }
	scf("yield", opDef{operands: "V", terminator: true, form: yieldForm})
	scf("condition", opDef{
		operands: "vV", terminator: true,
		form: form{word("("), operand(0), word(")"), always(i1, 0), dict, when("%", hasOperands(1), space, typedOperands(1))},
	})
	scf("for", opDef{operands: "vvvV", results: "V", regions: 1, form: form{readOnly(readFor), dict}, verify: verifyFor})
	scf("if", opDef{operands: "v", results: "V", regions: 2, form: form{readOnly(readIf), dict}, verify: verifyIf})
	scf("while", opDef{operands: "V", results: "V", regions: 2, form: form{readOnly(readWhile)}, verify: verifyWhile})
	scf("execute_region", opDef{
		results: "V", regions: 1, form: form{arrowResults, flag("no_inline", "no_inline"), space, region, dict},
		verify: func(c *check) { c.yieldsResults(c.op.Regions[0], c.op.Results) },
	})
	scf("forall", opDef{
		operands: "IIIT", results: "T", regions: 1, segmented: true, form: form{readOnly(readForall), dict}, verify: verifyForall,
		attrs: []attrDef{required("staticLowerBound", is[IntArray]), required("staticUpperBound", is[IntArray]), required("staticStep", is[IntArray])},
	})
	scf("forall.in_parallel", opDef{regions: 1, terminator: true, form: form{space, region, dict}})

	define("cf", "br", opDef{operands: "V", successors: 1, terminator: true, form: form{destination(0), dict}, verify: verifyBranch})
	define("cf", "cond_br", opDef{
		operands: "vVV", segmented: true, successors: 2, terminator: true, verify: verifyBranch,
		form: form{operand(0), always(i1, 0), readOnly(readWeights), comma, destination(1), comma, destination(2), dict},
	})
	define("cf", "assert", opDef{
		operands: "v", attrs: []attrDef{required("msg", is[String])},
		form: form{space, operand(0), always(i1, 0), comma, attribute("msg"), dict},
	})
}

// destination is "^bb1(%a : t)".
func destination(group slot) element {
	return readOnly(func(r *reader) {
		if r.successor(r.op); r.accept("(") {
			r.typedOperands(group)
			r.expect(")")
		}
	})
}

func readWeights(r *reader) {
	if r.accept("weights") {
		r.expect("(")
		r.set("branch_weights", IntArray{32, r.integers()})
		r.expect(")")
	}
}

func verifyBranch(c *check) {
	groups := c.groups[len(c.groups)-len(c.op.Successors):]
	for i, block := range c.op.Successors {
		c.sameTypes("operand", groups[i], typesOf(block.Args))
	}
}

// assignments reads "(%arg = %init, ...)", and returns a function that gives both sides their types.
func (r *reader) assignments(group slot) (giveTypes func([]*Type)) {
	firstUse, firstArg := len(r.uses), len(r.args)
	r.list("(", ")", func() {
		r.args = append(r.args, r.argument(nil))
		r.expect("=")
		r.operand(group)
	})
	return func(types []*Type) {
		r.giveTypes(r.uses[firstUse:], types)
		for i, t := range types {
			r.args[firstArg+i].Type = t
		}
	}
}

// carried reads "keyword(%arg = %init) -> (t)", if it comes next.
func (r *reader) carried(keyword string, group slot) {
	if r.accept(keyword) {
		giveTypes := r.assignments(group)
		r.optionalResults()
		giveTypes(r.results)
	}
}

func readFor(r *reader) {
	if r.accept("unsigned") {
		r.set("unsignedCmp", Unit{})
	}
	counter := r.argument(Index)
	r.args = append(r.args, counter)
	for group, token := range []string{"=", "to", "step"} {
		r.expect(token)
		r.operand(slot(group))
	}
	if r.carried("iter_args", 3); r.accept(":") {
		counter.Type = r.typ()
	}
	r.typeOf[0], r.typeOf[1], r.typeOf[2] = counter.Type, counter.Type, counter.Type
	r.body()
}

func readIf(r *reader) {
	r.operand(0)
	r.typeOf[0] = i1
	r.optionalResults()
	if r.body(); r.accept("else") {
		r.body()
	} else {
		r.op.Regions = append(r.op.Regions, &Region{Parent: r.op})
	}
}

func readWhile(r *reader) {
	giveTypes := func(types []*Type) { r.giveTypes(nil, types) }
	if r.peek() == '(' {
		giveTypes = r.assignments(0)
	}
	r.expect(":")
	inputs, results := r.signature()
	giveTypes(inputs)
	r.results = append(r.results, results...)
	r.body()
	r.expect("do")
	r.body()
	r.keywordDict()
}

func readForall(r *reader) {
	r.list("(", ")", func() { r.args = append(r.args, r.argument(Index)) })
	lower, step := Ints(make([]int64, len(r.args))...), Ints(slices.Repeat([]int64{1}, len(r.args))...)
	var upper IntArray
	if r.accept("in") {
		upper = r.mixed("(", ")", 1)
	} else {
		r.expect("=")
		lower = r.mixed("(", ")", 0)
		r.expect("to")
		upper = r.mixed("(", ")", 1)
		r.expect("step")
		step = r.mixed("(", ")", 2)
	}
	r.attrs = append(r.attrs, Attrs{{"staticLowerBound", lower}, {"staticUpperBound", upper}, {"staticStep", step}}...)
	r.carried("shared_outs", 3)
	r.body()
}

// yieldsResults checks each scf.yield of a region. One that is implied yields nothing.
func (c *check) yieldsResults(region *Region, results []*Value) {
	for _, block := range region.Blocks {
		var last *Op
		if len(block.Ops) > 0 {
			last = block.Ops[len(block.Ops)-1]
		}
		switch {
		case last != nil && (last.Opaque || last.def == nil):
		case last != nil && last.Name == "scf.yield":
			c.yields(last, last.Operands, typesOf(results))
		case len(results) > 0 && (last == nil || last.def.successors == 0):
			c.fail("its body must end in scf.yield")
		}
	}
}

// entry checks that a region is one block with arguments of these types.
func (c *check) entry(region *Region, args []*Type) {
	c.count("block", len(region.Blocks), 1)
	c.sameTypes("block argument", region.Blocks[0].Args, args)
}

func verifyFor(c *check) {
	c.allOfType(c.op.Operands[:3], c.in(0))
	c.sameTypes("result", c.op.Results, typesOf(c.groups[3]))
	c.entry(c.op.Regions[0], typesOf(c.op.Operands[2:]))
	c.yieldsResults(c.op.Regions[0], c.op.Results)
}

func verifyIf(c *check) {
	c.same("the condition", c.in(0), i1)
	for i, region := range c.op.Regions {
		if i == 0 || len(region.Blocks) > 0 || len(c.op.Results) > 0 {
			c.entry(region, nil)
			c.yieldsResults(region, c.op.Results)
		}
	}
}

func verifyWhile(c *check) {
	condition := c.body(typesOf(c.op.Operands), "scf.condition")
	c.yields(condition, condition.Operands, append([]*Type{i1}, typesOf(c.op.Results)...))
	c.entry(c.op.Regions[1], typesOf(c.op.Results))
	c.yieldsResults(c.op.Regions[1], c.op.Operands)
}

func verifyForall(c *check) {
	rank := len(c.op.Attrs.Ints("staticUpperBound"))
	for group, name := range []string{"staticLowerBound", "staticUpperBound", "staticStep"} {
		c.mixed(name, slot(group), rank)
	}
	outs := typesOf(c.groups[3])
	c.sameTypes("result", c.op.Results, outs)
	c.entry(c.op.Regions[0], append(slices.Repeat([]*Type{Index}, rank), outs...))
}
