package rulelang

import (
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
)

// A Variant is a rule with one op on each line of its pattern.
type Variant struct {
	Rule *Rule
	// Pattern is for a rule with [egraph.Rule.AmongRest].
	Pattern egraph.Pattern
	// Ops are the signatures of the pattern's atoms, and nil for "any op".
	Ops []*algebra.Signature

	classSlots []int // by variable of the pattern
	captures   []capture
	clauses    func(*Evaluator)
	results    []result
	screens    []*Variant // by atom
}

// A capture binds a variable to a parameter of a matched node, or to its
// remaining operands. If the variable is bound already, the two must be equal.
type capture struct {
	atom, arg int
	operands  bool // from position arg on
	slot      int
	typ       typ
	repeated  *site
}

type result struct {
	root  egraph.Var
	value code
	site  *site
}

const maxAtoms = 16

// anyOp is the signature of the pattern "_(xs)".
var anyOp = &algebra.Signature{Name: "_", Op: egraph.AnyOp, Args: []algebra.Arg{{Name: "xs", Kind: algebra.TermsKind}}}

func (s *scope) variant(rule *Rule, ops []*Expr) *Variant {
	v := &Variant{Rule: rule}
	owners := map[string]int{} // the atom that each list of operands belongs to
	var root egraph.Var
	for _, bind := range rule.Decl.Binds {
		if bind.Among == nil {
			root = s.class(v, bind.Name)
			s.atom(v, root, ops[len(v.Pattern)], owners)
		}
	}
	for _, bind := range rule.Decl.Binds {
		if bind.Among == nil {
			continue
		}
		atom, ok := owners[bind.Among.Text]
		if !ok {
			s.errorf(bind.Among, "%s is not a list of operands in this pattern", bind.Among.Text)
			s.class(v, bind.Name)
			return v
		}
		member := s.class(v, bind.Name)
		v.Pattern[atom].Among = append(v.Pattern[atom].Among, member)
	}
	if len(v.Pattern) > maxAtoms || !connected(v.Pattern) {
		s.errorf(rule.Decl.Name, "a pattern has from 1 to %d ops, all connected by shared values", maxAtoms)
	}
	for _, guard := range rule.guards {
		there := *s
		there.owner, there.fileScope = guard.name, guard.home
		v.clauses = then(v.clauses, there.clauses([]*Clause{guard.clause}))
	}
	v.clauses = then(v.clauses, s.clauses(rule.Decl.Clauses))
	for _, r := range rule.Decl.Results {
		result := result{root, s.want(r.Value, termType), s.site(r.Value, "")}
		if r.Name != nil {
			matched, _ := s.lookup(r.Name.Text)
			if result.root = egraph.Var(slices.Index(v.classSlots, matched.slot)); matched.name == "" || result.root < 0 {
				s.errorf(r.Name, "%s is not a value of the pattern", r.Name.Text)
			}
		} else if len(rule.Decl.Results) > 1 {
			s.errorf(r.Value, "each of several results must name the value that it equals")
		}
		v.results = append(v.results, result)
	}
	v.screens = s.screens(v, ops)
	return v
}

// class returns the pattern's variable for a value.
func (s *scope) class(v *Variant, name *Expr) egraph.Var {
	if known, ok := s.lookup(name.Text); ok {
		if i := slices.Index(v.classSlots, known.slot); i >= 0 {
			return egraph.Var(i)
		}
		s.errorf(name, "%s is %s here, but %s before", name.Text, termType, known.typ)
	}
	v.classSlots = append(v.classSlots, s.bind(name.Text, termType))
	return egraph.Var(len(v.classSlots) - 1)
}

func (s *scope) atom(v *Variant, class egraph.Var, op *Expr, owners map[string]int) {
	_, sig := s.callee(op.Text)
	if v.Ops = append(v.Ops, sig); op.Text == anyOp.Name {
		sig = anyOp
	}
	if sig == nil && slices.Contains(generics, op.Text) {
		s.errorf(op, "%s is no op here: match generic(f, init, xs, maps, reduced), which stands for all structured and elementwise ops", op.Text)
	} else if sig == nil {
		_, ops := s.names()
		s.undefined(op, ops)
	}
	atom := egraph.Atom{Class: class}
	if sig == nil || !s.hasArity(op, paramsOf(sig)) {
		for _, name := range op.Args { // spare the user the mistakes that would follow
			if known, ok := s.lookup(name.Text); !ok {
				s.bind(name.Text, anyType)
			} else if known.typ == termType {
				atom.Children = append(atom.Children, s.class(v, name))
			}
			owners[name.Text] = len(v.Pattern)
		}
		v.Pattern = append(v.Pattern, atom)
		return
	}
	atom.Op = sig.Op
	for i, arg := range sig.Args {
		name, t := op.Args[i], kindTypes[arg.Kind]
		if arg.Kind == algebra.TermKind {
			atom.Children = append(atom.Children, s.class(v, name))
			continue
		}
		c := capture{atom: len(v.Pattern), arg: i, typ: t}
		if arg.Kind == algebra.TermsKind {
			c.arg, c.operands, owners[name.Text] = len(atom.Children), true, c.atom
		}
		if known, ok := s.lookup(name.Text); ok {
			if _, fits := unify(known.typ, t); !fits {
				s.errorf(name, "%s is %s here, but %s before", name.Text, t, known.typ)
			}
			c.slot, c.repeated = known.slot, s.site(name, "the two values of "+name.Text+" are not known to be equal")
		} else {
			c.slot = s.bind(name.Text, t)
		}
		if name.Text != "_" {
			v.captures = append(v.captures, c)
		}
	}
	v.Pattern = append(v.Pattern, atom)
}

func then(first, second func(*Evaluator)) func(*Evaluator) {
	if first == nil {
		return second
	}
	return func(e *Evaluator) {
		if first(e); !e.stopped() {
			second(e)
		}
	}
}

func connected(p egraph.Pattern) bool {
	if len(p) == 0 {
		return false
	}
	vars := func(a egraph.Atom) []egraph.Var { return slices.Concat(a.Children, a.Among, []egraph.Var{a.Class}) }
	reached, rest := vars(p[0]), slices.Clone(p[1:])
	for len(rest) > 0 {
		i := slices.IndexFunc(rest, func(a egraph.Atom) bool {
			return slices.ContainsFunc(vars(a), func(v egraph.Var) bool { return slices.Contains(reached, v) })
		})
		if i < 0 {
			return false
		}
		reached, rest = append(reached, vars(rest[i])...), slices.Delete(rest, i, i+1)
	}
	return true
}

// generics are ops that users look for, and that are all a generic.
var generics = []string{"matmul", "batch_matmul", "matvec", "dot", "reduce", "map", "elementwise", "add", "sub", "mul", "div", "neg", "max", "min", "exp"}
