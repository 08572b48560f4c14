package rulelang

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/index"
)

var declaredKinds = map[typ]algebra.Kind{
	termType: algebra.TermKind, termsType: algebra.TermsKind, intType: algebra.IntKind, intsType: algebra.IntsKind,
}

// declare compiles the declaration of an op. No op of its file is in scope yet, so none recurses.
func (s *scope) declare(decl *OpDecl) *algebra.Signature {
	program, first := s.program, s.program.slots
	var args []algebra.Arg
	for _, param := range decl.Params {
		t := typ(param.Args[0].Text)
		kind, ok := declaredKinds[t]
		if !ok {
			s.errorf(param, "got the type %s, want Tensor, [Tensor], Int or [Int]", t)
			t = anyType
		}
		arg := algebra.Arg{Name: param.Text, Kind: kind}
		if arg.IsOperand() && slices.ContainsFunc(args, func(a algebra.Arg) bool { return a.Kind == algebra.TermsKind }) {
			s.errorf(param, "a list of operands must be the last operand")
		}
		args = append(args, arg)
		s.bind(param.Text, t)
	}
	switch dialect, _, dotted := strings.Cut(decl.MLIR, "."); {
	case !slices.ContainsFunc(args, algebra.Arg.IsOperand):
		s.errorf(decl.Name, "an op needs an operand, which gives its element type")
	case !dotted || dialect == "":
		s.errorf(decl.Name, "%q is not the name of an op: want \"dialect.op\"", decl.MLIR)
	case program.Declared[decl.MLIR] != nil:
		s.errorf(decl.Name, "%q is already declared", decl.MLIR)
	}
	requires, shape := s.clauses(decl.Requires), s.want(decl.Shape, intsType)
	bytes := func(*Evaluator) value { return value{Size: index.Invalid} }
	if decl.Cost != nil {
		bytes = s.want(decl.Cost, intType)
	}
	// The op may be made in the middle of an evaluation, so it has evaluators of its own.
	evaluators := sync.Pool{New: func() any { return program.NewEvaluator() }}
	infer := func(g *algebra.Graph, values []value) ([]index.Expr, index.Expr, error) {
		e := evaluators.Get().(*Evaluator)
		defer evaluators.Put(e)
		e.Graph = g
		e.begin()
		copy(e.slots[first:], values)
		requires(e)
		if sizes, cost := shape(e), bytes(e); !e.stopped() {
			return sizes.Sizes(), cost.Size, nil
		}
		return nil, index.Invalid, errors.New(decl.Name.Text + " requires " + e.refusal.site.Source())
	}
	sig := algebra.Declare(len(program.Declared), decl.Name.Text, args, &algebra.Declaration{MLIR: decl.MLIR, Infer: infer})
	program.Declared[decl.MLIR] = sig
	return sig
}
