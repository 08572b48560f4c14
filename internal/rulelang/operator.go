package rulelang

import (
	"fmt"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
)

var arithmetic = map[string]func(a, b index.Expr) index.Expr{
	"+": index.Expr.Add, "-": index.Expr.Sub, "*": index.Expr.Mul, "//": index.Expr.FloorDiv, "%": index.Expr.Mod,
}

func (s *scope) operator(e *Expr) (code, typ) {
	switch e.Text {
	case "not":
		operand := s.want(e.Args[0], boolType)
		return func(e *Evaluator) value { return algebra.Int(-truth(operand(e))) }, boolType
	case "and", "or":
		left, right := s.want(e.Args[0], boolType), s.want(e.Args[1], boolType)
		sign := index.TruthOf(e.Text == "or") // "and" is "or" with all signs turned
		return func(e *Evaluator) value {
			t := sign * truth(left(e))
			if t != index.True {
				t = max(t, sign*truth(right(e)))
			}
			return algebra.Int(sign * t)
		}, boolType
	case "==", "!=":
		left, t := s.expr(e.Args[0])
		right, t := s.fit(e.Args[1], t)
		sign := index.TruthOf(e.Text == "==")
		return func(e *Evaluator) value { return algebra.Int(sign * e.equal(t, left(e), right(e))) }, boolType
	case "in", "notin":
		item, t := s.expr(e.Args[0])
		list, sign := s.want(e.Args[1], t.list()), index.TruthOf(e.Text == "in")
		return func(e *Evaluator) value {
			x, found := item(e), index.False
			for _, y := range list(e).List {
				found = max(found, e.equal(t, x, y))
			}
			return algebra.Int(sign * found)
		}, boolType
	case "<", "<=", ">", ">=":
		left, right := s.want(e.Args[0], intType), s.want(e.Args[1], intType)
		if e.Text == "<" || e.Text == ">=" {
			left, right = right, left
		}
		sign := index.TruthOf(e.Text == "<=" || e.Text == ">=")
		return func(e *Evaluator) value {
			a, b := left(e).Size, right(e).Size
			return algebra.Int(sign * e.decide(e.Graph.Sizes.AtMost(a, b), a, b, false))
		}, boolType
	}
	return s.arithmetic(e)
}

func (s *scope) arithmetic(e *Expr) (code, typ) {
	left, t := s.expr(e.Args[0])
	if e.Text != "+" || !t.isList() && t != anyType {
		if _, ok := unify(t, intType); !ok {
			s.errorf(e.Args[0], "got %s, want %s", t, intType)
		}
		t = intType
	}
	right, t := s.fit(e.Args[1], t)
	site, f, symbol := s.site(e, ""), arithmetic[e.Text], e.Text
	if t.isList() {
		both := []code{left, right}
		return func(e *Evaluator) value {
			parts, start := e.popList(e.push(both)).List, len(e.stack)
			if e.spend(site, len(parts[0].List)+len(parts[1].List)) {
				e.stack = append(append(e.stack, parts[0].List...), parts[1].List...)
			}
			return e.popList(start)
		}, t
	}
	return func(e *Evaluator) value {
		a, b := left(e).Size, right(e).Size
		n := f(a, b)
		if !n.Valid() && e.Oracle != nil && !e.stopped() && (symbol == "//" || symbol == "%") {
			n = e.divide(a, b, symbol)
		}
		if !n.Valid() && !e.stopped() {
			e.refuse(site, fmt.Errorf("cannot compute (%s) %s (%s)", e.Graph.Format(a), symbol, e.Graph.Format(b)))
		}
		return value{Size: n}
	}, t
}

// equal compares values of one type. Terms go by their classes, since each has a number of its own where proofs are recorded.
func (e *Evaluator) equal(of typ, a, b value) index.Truth {
	if of == termType {
		return index.TruthOf(e.Graph.Find(a.Term()) == e.Graph.Find(b.Term()))
	}
	if len(a.List) != len(b.List) {
		return index.False
	}
	t := index.True
	if a.Size != b.Size {
		t = e.decide(e.Graph.Sizes.Equal(a.Size, b.Size), a.Size, b.Size, true)
	}
	for i := 0; i < len(a.List) && t != index.False && e.Steps < e.limit; i++ {
		e.Steps++
		t = min(t, e.equal(of.elem(), a.List[i], b.List[i]))
	}
	if e.Steps >= e.limit {
		return index.Unknown
	}
	return t
}
