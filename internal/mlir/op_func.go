package mlir

import "slices"

// yieldForm is the form of most terminators.
var yieldForm = form{dict, when("%", hasOperands(0), space, typedOperands(0))}

func init() {
	define("builtin", "module", opDef{regions: 1, isolated: true, form: form{readOnly(readModule)}})
	define("func", "func", opDef{
		regions: 1, isolated: true, verify: verifyFunc,
		attrs: []attrDef{
			required("sym_name", is[String]), required("function_type", isFunctionType), optional("sym_visibility", is[String]),
			optional("arg_attrs", isArrayOf(is[Attrs])), optional("res_attrs", isArrayOf(is[Attrs])),
		},
		form: form{{readFunc, printFunc, []string{"sym_name", "function_type", "sym_visibility", "arg_attrs", "res_attrs"}}},
	})
	define("func", "return", opDef{operands: "V", terminator: true, form: yieldForm})
	define("func", "call", opDef{
		operands: "V", results: "V", attrs: []attrDef{required("callee", is[Symbol])}, verify: verifyCall,
		form: form{space, attribute("callee"), word("("), operands(0), word(")"), dict, colon, functionType},
	})
}

func isFunctionType(attr Attr) bool { return is[*Type](attr) && attr.(*Type).Kind == FunctionType }

func (r *reader) keywordDict() {
	if r.accept("attributes") {
		r.attrs = append(r.attrs, r.dict()...)
	}
}

func readModule(r *reader) {
	if r.peek() == '@' {
		r.set("sym_name", String(r.symbol()))
	}
	r.keywordDict()
	r.body()
}

func readFunc(r *reader) {
	if name := r.peekIdent(); name == "private" || name == "public" || name == "nested" {
		r.set("sym_visibility", String(r.ident()))
	}
	r.set("sym_name", String(r.symbol()))
	inputs := r.parameters("arg_attrs")
	var results []*Type
	if r.accept("->") {
		if r.peek() == '(' {
			results = r.parameters("res_attrs")
		} else {
			results = []*Type{r.typ()}
		}
	}
	r.set("function_type", r.functionType(inputs, results))
	r.keywordDict()
	if r.peek() == '{' && !r.at("{-#") {
		r.body()
	} else {
		r.op.Regions = []*Region{{Parent: r.op}}
	}
}

// parameters reads "(%a: t {attrs} loc(...), ...)", in which only the types are required.
func (r *reader) parameters(attrName string) (types []*Type) {
	var dicts Array
	r.list("(", ")", func() {
		arg := &Value{}
		if r.peek() == '%' {
			arg = r.argument(nil)
			r.args = append(r.args, arg)
			r.expect(":")
		}
		arg.Type = r.typ()
		attrs := Attrs{}
		if r.peek() == '{' {
			attrs = r.dict()
		}
		r.location()
		types, dicts = append(types, arg.Type), append(dicts, attrs)
	})
	if slices.ContainsFunc(dicts, func(a Attr) bool { return len(a.(Attrs)) > 0 }) {
		r.set(attrName, dicts)
	}
	return types
}

func printFunc(p *printer) {
	if visibility, ok := p.attrs.Get("sym_visibility").(String); ok {
		p.put(" ", string(visibility))
	}
	p.put(" ", Symbol(p.attrs.Get("sym_name").(String)).String())
	signature, body := p.attrs.Get("function_type").(*Type), p.op.Regions[0]
	parameters := func(types []*Type, args []*Value, attrName string) {
		dicts, _ := p.attrs.Get(attrName).(Array)
		printList(p, "(", types, ")", func(i int, t *Type) {
			if i < len(args) {
				p.put(p.use(args[i]), ": ")
			}
			if p.put(t.Text); i < len(dicts) {
				p.dict(" ", dicts[i].(Attrs))
			}
		})
	}
	p.within(body, func(args []*Value) {
		parameters(signature.Inputs, args, "arg_attrs")
		if p.attrs.Get("res_attrs") != nil {
			p.put(" -> ")
			parameters(signature.Results, nil, "res_attrs")
		} else if len(signature.Results) > 0 {
			p.put(" -> ", spellResults(signature.Results))
		}
		if p.dict(" attributes ", p.rest()); len(body.Blocks) > 0 {
			p.put(" ")
			p.blocks(body, false)
		}
	})
}

func verifyFunc(c *check) {
	name := string(c.op.Attrs.Get("sym_name").(String))
	if first := c.symbol(c.op.Parent, name); first != c.op && c.op.Parent.holdsSymbols() {
		line, _ := c.file.Position(first.Offset)
		c.fail("%s is already defined on line %d", Symbol(name), line)
	}
	signature := c.op.Attrs.Get("function_type").(*Type)
	for i, block := range c.op.Regions[0].Blocks {
		if i == 0 {
			c.sameTypes("argument", block.Args, signature.Inputs)
		}
		if len(block.Ops) == 0 {
			c.fail("a block is empty")
		}
		switch last := block.Ops[len(block.Ops)-1]; {
		case last.Opaque || last.def == nil:
		case last.Name == "func.return":
			c.yields(last, last.Operands, signature.Results)
		case !last.def.terminator:
			reject(last.Offset, "a block must end in a terminator, not in %s", last.Name)
		}
	}
}

func (b *Block) holdsSymbols() bool { return b.Parent == nil || b.owner().Name == "builtin.module" }

// symbol returns the first op of a block that has a name.
func (c *check) symbol(block *Block, name string) *Op {
	table, ok := c.symbols[block]
	if !ok {
		table = map[string]*Op{}
		for _, op := range slices.Backward(block.Ops) {
			if name, ok := op.Attrs.Get("sym_name").(String); ok && op.def != nil {
				table[string(name)] = op
			}
		}
		c.symbols[block] = table
	}
	return table[name]
}

func verifyCall(c *check) {
	block := c.op.Parent
	for block.owner() != nil && block.owner().def != nil && !block.holdsSymbols() {
		block = block.owner().Parent
	}
	// A callee that we do not find may be opaque.
	callee := c.symbol(block, string(c.op.Attrs.Get("callee").(Symbol)))
	if callee != nil && isFunctionType(callee.Attrs.Get("function_type")) {
		signature := callee.Attrs.Get("function_type").(*Type)
		c.sameTypes("operand", c.op.Operands, signature.Inputs)
		c.sameTypes("result", c.op.Results, signature.Results)
	}
}
