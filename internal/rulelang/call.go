package rulelang

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
)

// A def is compiled once for each list of argument types that it is called with.
type def struct {
	decl      *DefDecl
	home      *fileScope
	instances map[string]*instance
	active    bool // being compiled
}

type instance struct {
	id      int
	first   int // the slot of the first parameter
	clauses func(*Evaluator)
	result  code
	typ     typ
	// loops counts the comprehensions in it, and in the defs that it calls.
	loops int
}

const (
	maxExpansions = 10_000
	itemsPerStep  = 32 // of the lists that a builtin or an op reads
)

func (c *compiler) instantiate(d *def, args []typ) *instance {
	key := strings.Join(lists.Map(args, func(t typ) string { return string(t) }), " ")
	if d.instances[key] == nil {
		s, in := c.scope(d.home, d.decl.Name.Text), &instance{id: c.expansions, first: c.program.slots, typ: anyType}
		d.instances[key] = in
		if c.expansions++; c.expansions > maxExpansions || len(key) > maxChain {
			s.errorf(d.decl.Name, "defs are called with too many different types")
			return in
		}
		for i, param := range d.decl.Params {
			if _, ok := s.lookup(param.Text); ok {
				s.errorf(param, "%s is already bound", param.Text)
			}
			s.bind(param.Text, args[i])
		}
		d.active = true
		in.clauses = s.clauses(d.decl.Clauses)
		in.result, in.typ = s.expr(d.decl.Result)
		d.active, in.loops = false, s.loops
	}
	return d.instances[key]
}

func paramsOf(sig *algebra.Signature) []param {
	return lists.Map(sig.Args, func(a algebra.Arg) param { return param{a.Name, kindTypes[a.Kind]} })
}

func signature(callee string, params []param) string {
	return callee + "(" + strings.Join(lists.Map(params, func(p param) string { return p.name }), ", ") + ")"
}

func (s *scope) hasArity(call *Expr, params []param) bool {
	if len(call.Args) != len(params) {
		s.errorf(call, "got %d arguments, want %s", len(call.Args), signature(call.Text, params))
	}
	return len(call.Args) == len(params)
}

// A ruleBug is an error of a builtin for which the rule is to blame, not the match.
type ruleBug struct{ error }

func (s *scope) call(e *Expr) (code, typ) {
	d, sig := s.callee(e.Text)
	b, isBuiltin := builtins[e.Text]
	switch {
	case d != nil:
		return s.callDef(e, d)
	case sig != nil && sig.MatchOnly:
		s.errorf(e, "%s can be matched, but not made", e.Text)
		return nil, termType
	case sig != nil:
		file := s.at(e).File
		b = builtin{result: termType, run: func(e *Evaluator, args []value) (value, error) {
			n := e.Graph.Prepare(sig, args)
			t := e.Graph.Place(n)
			if sig.Declaration != nil { // its own clauses may see more of the operands than their traits
				e.tracer.recording = nil
			}
			e.tracer.note(n, t)
			// A built-in rule may rely on the refusal. In a user's, it is a bug.
			if t == algebra.Refused && e.variant != nil && !e.variant.Rule.Builtin && file == e.variant.Rule.Position.File {
				if err := e.Graph.CheckLengths(sig, args); err != nil {
					return value{}, ruleBug{err}
				}
			}
			return e.made(t)
		}}
		b.params = paramsOf(sig)
	case e.Text == "all" || e.Text == "any":
		return s.quantifier(e)
	case quoting[e.Text] != nil:
		return s.quote(e)
	case e.Text == "known":
		return s.known(e)
	case e.Text == "fold":
		return s.fold(e)
	case e.Text == "zip" || e.Text == "enumerate":
		s.errorf(e, "%s can only follow \"for ... in\"", e.Text)
		return nil, anyType
	case !isBuiltin:
		defs, ops := s.names()
		s.undefined(e, slices.Concat(defs, ops, slices.Collect(maps.Keys(builtins)), slices.Collect(maps.Keys(quoting)), []string{"known"}))
		s.arguments(e)
		return nil, anyType
	}
	if !s.hasArity(e, b.params) {
		s.arguments(e)
		return nil, b.result
	}
	args, site := make([]code, len(e.Args)), s.site(e, "")
	for i, arg := range e.Args {
		args[i] = s.want(arg, b.params[i].typ)
	}
	reads := e.Text != "len" && slices.ContainsFunc(b.params, func(p param) bool { return p.typ.isList() || p.typ == anyType })
	name, symbolic := e.Text, b.run
	if b.standIn != nil {
		symbolic = func(e *Evaluator, args []value) (value, error) { return b.standIn(e.Oracle, name, args) }
	}
	return func(e *Evaluator) (v value) {
		run := b.run
		if e.Oracle != nil {
			run = symbolic
		}
		start := e.push(args)
		if reads && !e.stopped() {
			e.spend(site, weight(e.stack[start:], itemsPerStep*maxSteps)/itemsPerStep)
		}
		if !e.stopped() {
			var err error
			switch v, err = run(e, e.stack[start:]); err.(type) { //nolint:errorlint // never wrapped, and this is hot
			case nil:
			case ruleBug:
				e.fail(site, err)
			default:
				e.refuse(site, err)
			}
			e.spend(site, 1+len(v.List))
		}
		e.stack = e.stack[:start]
		return v
	}, b.result
}

func (s *scope) arguments(call *Expr) (args []code, types []typ) {
	for _, arg := range call.Args {
		c, t := s.expr(arg)
		args, types = append(args, c), append(types, t)
	}
	return args, types
}

func (s *scope) callDef(e *Expr, d *def) (code, typ) {
	params := lists.Map(d.decl.Params, func(p *Expr) param { return param{p.Text, anyType} })
	args, types := s.arguments(e)
	if d.active {
		s.errorf(e, "%s calls itself, which a def may not", e.Text)
	}
	if d.active || !s.hasArity(e, params) {
		return nil, anyType
	}
	before := len(s.mistakes)
	in, site := s.instantiate(d, types), s.site(e, "")
	if len(s.mistakes) > before && d.home != s.fileScope { // the call is at fault, not the prelude
		s.mistakes = s.mistakes[:before]
		got := lists.Map(types, func(t typ) string { return string(t) })
		s.errorf(e, "%s cannot take (%s)", signature(e.Text, params), strings.Join(got, ", "))
	}
	s.loops = min(s.loops+in.loops, maxChain)
	run := func(e *Evaluator) value {
		if e.spend(site, 1) {
			in.clauses(e)
		}
		if e.stopped() {
			return value{}
		}
		return in.result(e)
	}
	if in.loops > 1 && !slices.ContainsFunc(append(types, in.typ), typ.holdsProgram) {
		run = remembered(in, len(args), run)
	}
	return func(e *Evaluator) value {
		start := e.push(args)
		copy(e.slots[in.first:], e.stack[start:])
		e.stack = e.stack[:start]
		return run(e)
	}, in.typ
}

// quantifier compiles all and any, which stop at the first item that settles them.
func (s *scope) quantifier(e *Expr) (code, typ) {
	if !s.hasArity(e, []param{{"conditions", boolsType}}) {
		return nil, boolType
	}
	var each generator
	if arg := e.Args[0]; arg.Kind == Comprehension {
		var t typ
		if each, t = s.comprehension(arg); t != boolType && t != anyType {
			s.errorf(arg, "got %s, want %s", t.list(), boolsType)
		}
	} else {
		list := s.want(arg, boolsType)
		each = func(e *Evaluator, yield func(value) bool) bool {
			return lists.All(list(e).List, yield)
		}
	}
	sign := index.TruthOf(e.Text == "any")
	return func(e *Evaluator) value {
		t := index.False
		each(e, func(v value) bool {
			t = max(t, sign*truth(v))
			return t != index.True
		})
		return algebra.Int(sign * t)
	}, boolType
}

// fold compiles fold(r, start, [step for ...]). Each step sees the one before it as r, and the last is the result.
func (s *scope) fold(e *Expr) (code, typ) {
	if !s.hasArity(e, []param{{"name", anyType}, {"start", anyType}, {"steps", listType}}) {
		return nil, anyType
	}
	name, steps := e.Args[0], e.Args[2]
	if name.Kind != Name || steps.Kind != Comprehension {
		s.errorf(e, "want a name, a start and a comprehension, as in fold(n, 0, [n + x for x in xs])")
		return nil, anyType
	}
	if _, ok := s.lookup(name.Text); ok {
		s.errorf(name, "%s is already bound", name.Text)
	}
	start, t := s.expr(e.Args[1])
	defer func(outer int) { s.vars = slices.Clip(s.vars[:outer]) }(len(s.vars))
	slot := s.bind(name.Text, t)
	each, step := s.comprehension(steps)
	both, ok := unify(t, step)
	if !ok {
		s.errorf(steps, "got %s, want %s", step.list(), t.list())
	}
	return func(e *Evaluator) value {
		e.slots[slot] = start(e)
		each(e, func(v value) bool {
			e.slots[slot] = v
			return true
		})
		return e.slots[slot]
	}, both
}

// known compiles known(c).
func (s *scope) known(call *Expr) (code, typ) {
	if !s.hasArity(call, []param{{"condition", boolType}}) {
		s.arguments(call)
		return nil, boolType
	}
	condition, name := s.want(call.Args[0], boolType), fmt.Sprintf("%p", call)
	return func(e *Evaluator) value {
		if e.Oracle == nil {
			return boolean(truth(condition(e)) == index.True)
		}
		outer, open := e.open, []Comparison{}
		defer func() { e.open = outer }()
		e.open = &open
		if t := truth(condition(e)); t != index.Unknown || e.stopped() || !e.Oracle.Knows(name, open, e.needsEquation(condition, open)) {
			return boolean(t == index.True)
		}
		if e.open = nil; truth(condition(e)) != index.True && !e.stopped() {
			e.Oracle.Abandon()
		}
		return boolean(true)
	}, boolType
}
