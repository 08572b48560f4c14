package rulelang

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
)

type value = algebra.Value

// code computes an expression. Once the evaluator has stopped, its result
// means nothing, and it must not act on its operands' results either.
type code func(*Evaluator) value

func truth(v value) index.Truth { return index.Truth(v.Size.Int()) }

func boolean(b bool) value { return algebra.Int(index.TruthOf(b)) }

func (s *scope) want(e *Expr, want typ) code {
	c, _ := s.fit(e, want)
	return c
}

// fit compiles an expression that must fit a type, and returns what both say of it.
func (s *scope) fit(e *Expr, want typ) (code, typ) {
	c, got := s.expr(e)
	t, ok := unify(got, want)
	if !ok {
		s.errorf(e, "got %s, want %s", got, want)
	}
	return c, t
}

func (s *scope) expr(e *Expr) (code, typ) {
	switch e.Kind {
	case Name:
		v, ok := s.lookup(e.Text)
		if !ok {
			s.undefinedVariable(e)
			return nil, anyType
		}
		return func(e *Evaluator) value { return e.slots[v.slot] }, v.typ
	case Number:
		n, err := strconv.ParseInt(e.Text, 10, 64)
		if err != nil {
			s.errorf(e, "the number does not fit 64 bits")
		}
		return func(*Evaluator) value { return algebra.Int(n) }, intType
	case Call:
		return s.call(e)
	case Operator:
		return s.operator(e)
	case Conditional:
		condition := s.decision(e.Args[0])
		yes, t := s.expr(e.Args[1])
		no, t := s.fit(e.Args[2], t)
		return func(e *Evaluator) value {
			if condition(e) {
				return yes(e)
			}
			return no(e)
		}, t
	case List:
		return s.list(e)
	case Subscript, Sublist:
		return s.subscript(e)
	case Comprehension:
		each, t := s.comprehension(e)
		return func(e *Evaluator) value {
			start := len(e.stack)
			each(e, func(v value) bool { e.stack = append(e.stack, v); return true })
			return e.popList(start)
		}, t.list()
	}
	s.errorf(e, "a string is not a value")
	return nil, anyType
}

// decision compiles a condition that must be known, one way or the other.
func (s *scope) decision(e *Expr) func(*Evaluator) bool {
	condition, site := s.want(e, boolType), s.site(e, "")
	return func(e *Evaluator) bool {
		t := truth(condition(e))
		if t == index.Unknown {
			e.refuse(site, errUnknown)
		}
		return t == index.True
	}
}

func (s *scope) list(e *Expr) (code, typ) {
	items, t := make([]code, len(e.Args)), anyType
	for i, item := range e.Args {
		items[i], t = s.fit(item, t)
	}
	return func(e *Evaluator) value { return e.popList(e.push(items)) }, t.list()
}

func (s *scope) subscript(e *Expr) (code, typ) {
	list, t := s.fit(e.Args[0], listType)
	site := s.site(e, "")
	// position compiles a subscript, which counts from the end if it is negative.
	position := func(arg *Expr, absent int) func(e *Evaluator, length int) int {
		if arg.Kind == Omitted {
			return func(_ *Evaluator, length int) int { return absent * length }
		}
		c := s.want(arg, intType)
		return func(e *Evaluator, length int) int {
			v := c(e)
			if !v.Size.Static() {
				e.refuse(site, errNotStatic)
			}
			if v.Int() < 0 {
				return v.Int() + length
			}
			return v.Int()
		}
	}
	from := position(e.Args[1], 0)
	if e.Kind == Subscript {
		return func(e *Evaluator) value {
			items := list(e).List
			i := from(e, len(items))
			if i < 0 || i >= len(items) {
				e.fail(site, fmt.Errorf("the subscript is outside a list of %d", len(items)))
				return value{}
			}
			return items[i]
		}, t.elem()
	}
	to := position(e.Args[2], 1)
	return func(e *Evaluator) value {
		items := list(e).List
		clamp := func(i int) int { return min(max(i, 0), len(items)) }
		i := clamp(from(e, len(items)))
		return value{List: items[i:max(i, clamp(to(e, len(items))))]}
	}, t
}

// A generator yields the items of a comprehension, and reports whether it got to the end.
type generator func(e *Evaluator, yield func(value) bool) bool

func (s *scope) comprehension(e *Expr) (generator, typ) {
	defer func(outer int) { s.vars = slices.Clip(s.vars[:outer]) }(len(s.vars))
	s.loops++
	var t typ
	var from func(clauses []*Expr) generator
	from = func(clauses []*Expr) generator {
		if len(clauses) == 0 {
			var item code
			item, t = s.expr(e.Args[0])
			return func(e *Evaluator, yield func(value) bool) bool { return yield(item(e)) && !e.stopped() }
		}
		if clauses[0].Kind == If {
			condition, rest := s.decision(clauses[0].Args[0]), from(clauses[1:])
			return func(e *Evaluator, yield func(value) bool) bool { return !condition(e) || rest(e, yield) }
		}
		return s.loop(clauses[0], func() generator { return from(clauses[1:]) })
	}
	each := from(e.Args[1:])
	return each, t
}

// loop compiles "for names in list". Several names take the items of
// zip(lists...) or enumerate(list), or unpack items that are lists.
func (s *scope) loop(clause *Expr, body func() generator) generator {
	over, names, site := clause.Args[0], clause.Args[1:], s.site(clause, "")
	sources, counted, zipped := []*Expr{over}, false, over.Kind == Call && (over.Text == "zip" || over.Text == "enumerate")
	var types []typ
	if zipped {
		if sources, counted = over.Args, over.Text == "enumerate"; counted {
			types = append(types, intType)
		}
	}
	var lists []code
	for _, source := range sources {
		list, t := s.fit(source, listType)
		lists, types = append(lists, list), append(types, t.elem())
	}
	unpack := !zipped && len(names) > 1
	if unpack && (types[0].isList() || types[0] == anyType) {
		types = slices.Repeat([]typ{types[0].elem()}, len(names))
	}
	if len(types) != len(names) || len(lists) == 0 {
		s.errorf(over, "this gives %d values at a time, not %d", len(types), len(names))
		types = slices.Repeat([]typ{anyType}, len(names))
	}
	first := s.program.slots
	for i, name := range names {
		s.bind(name.Text, types[i])
	}
	rest := body()
	return func(e *Evaluator, yield func(value) bool) bool {
		sources := e.popList(e.push(lists)).List
		for _, source := range sources {
			if len(source.List) != len(sources[0].List) {
				e.fail(site, fmt.Errorf("lists of %d and %d items do not zip", len(sources[0].List), len(source.List)))
			}
		}
		for i, item := range sources[0].List {
			if unpack && len(item.List) != len(names) {
				e.fail(site, fmt.Errorf("an item has %d parts, not %d", len(item.List), len(names)))
			}
			if !e.spend(site, 1) {
				return false
			}
			slots := e.slots[first : first+len(names)]
			if counted {
				slots[0], slots = algebra.Int(i), slots[1:]
			}
			for k, source := range sources {
				slots[k] = source.List[i]
			}
			if unpack {
				copy(slots, item.List)
			}
			if !rest(e, yield) {
				return false
			}
		}
		return true
	}
}

// clauses compiles lets and guards.
func (s *scope) clauses(clauses []*Clause) func(*Evaluator) {
	var steps []func(*Evaluator)
	for _, clause := range clauses {
		if clause.Name == nil {
			condition, site := s.want(clause.Value, boolType), s.site(clause.Value, clause.Message)
			steps = append(steps, func(e *Evaluator) {
				if t := truth(condition(e)); t == index.Unknown {
					e.refuse(site, errUnknown)
				} else if t == index.False {
					e.refuse(site, nil)
				}
			})
			continue
		}
		c, t := s.expr(clause.Value)
		if _, ok := s.lookup(clause.Name.Text); ok {
			s.errorf(clause.Name, "%s is already bound", clause.Name.Text)
		}
		slot := s.bind(clause.Name.Text, t)
		steps = append(steps, func(e *Evaluator) { e.slots[slot] = c(e) })
	}
	return func(e *Evaluator) {
		for i := 0; i < len(steps) && !e.stopped(); i++ {
			steps[i](e)
		}
	}
}
