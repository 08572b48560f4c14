package prove

import (
	"slices"

	"github.com/satin/satin/egraph"
	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/types"
)

type (
	term  = algebra.Term
	value = algebra.Value
	size  = index.Expr
)

// fixed gives constants to some symbols of a match, by their numbers.
type fixed map[int]int64

var (
	element = &types.Type{Kind: types.FloatType, Text: "f32", Width: 32}
	zero    = index.Const(0)
	one     = index.Const(1)
)

// A match is a graph in which a pattern matches, in a form that a tape chooses.
type match struct {
	*algebra.Graph
	*tape
	variant *rulelang.Variant
	rank    int
	fixed   fixed
	// again asks for this form with more symbols fixed.
	again func(more fixed)
	// concrete is set to write a program. Its graph has the inputs already.
	concrete bool

	space     index.Space
	symbols   []size
	strides   []size
	numberOf  map[*index.Atom]int
	equations []size // differences that are 0
	inputs    []term
	bodies    []*algebra.Body

	nodes   []algebra.Node
	classes []term
	built   []term // all but the inputs
	nodeOf  map[term]algebra.Node
}

func newMatch(v *rulelang.Variant, form *tape, rank int, fixed fixed) *match {
	options := algebra.Options{Format: size.String, SpellBody: func(*algebra.Body) bool { return true }}
	return &match{
		Graph: algebra.NewGraph(algebra.NewTypes(), options), tape: form, variant: v, rank: rank, fixed: fixed,
		numberOf: map[*index.Atom]int{}, nodeOf: map[term]algebra.Node{}, nodes: make([]algebra.Node, len(v.Pattern)),
	}
}

// build makes the ops of the pattern, each after its operands.
func (m *match) build() {
	pattern, variables := m.variant.Pattern, 0
	for _, a := range pattern {
		variables = max(variables, int(slices.Max(slices.Concat([]egraph.Var{a.Class}, a.Children, a.Among)))+1)
	}
	m.classes = slices.Repeat([]term{algebra.Refused}, variables)
	for range pattern {
		waits := func(v egraph.Var) bool {
			return m.classes[v] == algebra.Refused && slices.ContainsFunc(pattern, func(a egraph.Atom) bool { return a.Class == v })
		}
		i := slices.IndexFunc(pattern, func(a egraph.Atom) bool {
			return m.classes[a.Class] == algebra.Refused && !slices.ContainsFunc(slices.Concat(a.Children, a.Among), waits)
		})
		if i < 0 {
			panic(obstacle("its pattern has a cycle, or two ops for one value"))
		}
		m.line(i)
	}
}

// A line is an atom of the pattern, as it is being made.
type line struct {
	*match
	egraph.Atom
}

func (m *match) line(i int) {
	sig, l := m.variant.Ops[i], line{m, m.variant.Pattern[i]}
	if sig == nil {
		panic(obstacle("it matches any op"))
	}
	// Two lines may match one op.
	if twin := slices.IndexFunc(m.nodes, func(n algebra.Node) bool { return n.Head != nil && n.Sig == sig }); twin >= 0 && m.flip() {
		m.nodes[i], m.classes[l.Class] = m.nodes[twin], m.classes[m.variant.Pattern[twin].Class]
		for k, v := range l.Children {
			l.bind(v, m.nodes[i].In[k])
		}
		for _, v := range l.Among {
			rest := m.nodes[i].In[len(l.Children):]
			l.bind(v, rest[m.choose(len(rest))])
		}
		return
	}
	if sig.Name == "scalar" {
		m.classes[l.Class] = m.commit(m.Make(m.Scalar(element, uint64(len(m.built)))))
	} else if write := forms[sig.Name]; write != nil && sig.Declaration == nil {
		m.classes[l.Class] = m.commit(m.Construct(sig, write(l)))
	} else {
		panic(obstacle("the prover has no meaning for " + sig.Name))
	}
	m.nodes[i] = m.nodeOf[m.classes[l.Class]]
}

func (m *match) commit(t term) term {
	if need(t != algebra.Refused); t >= 0 {
		return t
	}
	n := m.Draft(t)
	t = m.Commit(t)
	m.nodeOf[t], m.built = n, append(m.built, t)
	return t
}

func (m *match) bind(v egraph.Var, t term) {
	need(m.classes[v] == algebra.Refused || m.classes[v] == t)
	m.classes[v] = t
}

func (m *match) symbol(kind index.Kind) size {
	n, isFixed := m.fixed[len(m.symbols)]
	s := index.Const(n)
	if !isFixed && !m.concrete {
		s = m.space.NewLeaf(kind)
		m.numberOf[s.Atom()] = len(m.symbols)
	}
	m.symbols = append(m.symbols, s)
	return s
}

// sizes returns new symbols that are not negative.
func (m *match) sizes(n int) []size {
	return lists.Map(lists.Range(n), func(int) size { return m.symbol(index.Size) })
}

// steps returns new strides, which may be 0 or negative.
func (m *match) steps(n int) []size {
	steps := lists.Map(lists.Range(n), func(int) size { return m.symbol(index.Integer) })
	m.strides = append(m.strides, steps...)
	return steps
}

// equate notes that an op requires two shapes to be the same.
func (m *match) equate(a, b []size) {
	need(len(a) == len(b))
	for d := range a {
		if a[d] != b[d] {
			need(m.Sizes.Equal(a[d], b[d]) != index.False)
			m.Sizes.Assume(a[d], b[d])
			m.equations = append(m.equations, a[d].Sub(b[d]))
		}
	}
}

// input returns a new value of the program, about which nothing is known.
func (m *match) input(t *algebra.Type, err error) term {
	need(err == nil)
	x := term(len(m.inputs))
	if !m.concrete {
		x = m.Commit(m.Make(algebra.Leaf{ID: len(m.inputs), Type: t}))
	}
	m.inputs = append(m.inputs, x)
	return x
}

func (m *match) newTensor(shape []size) term { return m.input(m.Types.Tensor(element, shape)) }

// newScalar returns any scalar, which may be one that the match has.
func (m *match) newScalar() term {
	old := lists.Filter(m.inputs, func(x term) bool { return !m.Type(x).IsTensor() })
	if i := m.choose(len(old) + 1); i > 0 {
		return old[i-1]
	}
	return m.input(m.Types.Of(element, nil), nil)
}

// variable returns the value of one of the pattern's variables, which gets a new one if it has none.
func (m *match) variable(v egraph.Var, fresh func() term) term {
	if m.classes[v] == algebra.Refused {
		m.classes[v] = fresh()
	}
	return m.classes[v]
}

// tensor returns an operand of a line, of any shape. It may be another of the match's inputs.
func (l line) tensor(k int) (term, []size) {
	x := l.variable(l.Children[k], func() term {
		if i := l.choose(len(l.inputs) + 1); i > 0 {
			return l.inputs[i-1]
		}
		return l.newTensor(l.sizes(l.choose(l.rank + 1)))
	})
	need(l.Type(x).IsTensor())
	return x, l.Shape(x)
}

// shaped returns an operand of a line that has some shape.
func (l line) shaped(k int, shape []size) term {
	x := l.variable(l.Children[k], func() term { return l.newTensor(shape) })
	need(l.Type(x).IsTensor())
	l.equate(l.Shape(x), shape)
	return x
}

func (l line) scalar(k int) term {
	x := l.variable(l.Children[k], l.newScalar)
	need(!l.Type(x).IsTensor())
	return x
}

// distinct returns k different numbers below n, in any order.
func (m *match) distinct(k, n int) []int {
	rest, picked := lists.Range(n), make([]int, k)
	for i := range picked {
		j := m.choose(len(rest))
		picked[i] = rest[j]
		rest = slices.Delete(rest, j, j+1)
	}
	return picked
}

// solutions returns the ways to fix symbols so that a difference is 0, if it is that of a sum of products of them and 0 or 1.
func (m *match) solutions(difference size) (all []fixed, ok bool) {
	d := m.Sizes.Reduce(difference)
	if d.Static() {
		return nil, true
	}
	if d.Terms()[0].Coef < 0 {
		d = zero.Sub(d)
	}
	terms := d.Terms()
	isSymbol := func(a *index.Atom) bool {
		_, ok := m.numberOf[a]
		return ok && (a.Kind == index.Size || len(terms) == 1)
	}
	if d.Int() < -1 || d.Int() > 0 || !lists.All(terms, func(t index.Term) bool { return t.Coef == 1 && lists.All(t.Factors, isSymbol) }) {
		return nil, false
	}
	for t := range choices {
		solution, unit := fixed{}, -1
		if d.Int() == -1 {
			unit = t.choose(len(terms))
		}
		for i, term := range terms {
			if i != unit {
				solution[m.numberOf[term.Factors[t.choose(len(term.Factors))]]] = 0
				continue
			}
			for _, a := range term.Factors {
				solution[m.numberOf[a]] = 1
			}
		}
		all = append(all, solution)
	}
	return all, true
}

// tryAgain asks for the matches in which a difference is 0 for all to see, and reports whether it could.
func (m *match) tryAgain(difference size) bool {
	all, ok := m.solutions(difference)
	for _, solution := range all {
		m.again(solution)
	}
	return ok
}
