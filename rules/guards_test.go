package rules

import (
	"flag"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/prove"
	"github.com/satin/satin/internal/verify/rulecheck"
)

// unmissed lists the guards that nothing misses, as "owner: guard", with the reason for each.
var unmissed = map[string]string{
	"fold_cast: can_fold_cast(c)":           "fold_casts repeats it",
	"fold_cast_results: can_fold_cast(c)":   "fold_casts repeats it",
	"drop_concat_pieces: len(rest) > 0":     "concat refuses an empty list",
	"whole_steps: multiple(low, step)":      "div repeats it, with a poorer message",
	"whole_steps: multiple(high, step)":     "div repeats it, with a poorer message",
	"pieces: len(from) > 0 and len(to) > 0": "the rules that call it refuse rank 0 too",

	"elementwise_of_fill: all(x == s or is_scalar(x) for x in xs)": "apply refuses a tensor",

	"loop_along: m[axis] >= 0 and len([a for a in m if a == m[axis]]) == 1":                 "generic refuses such a piece, with a poorer message",
	"sink_concat: loop < rank(r)":                                                           "slice refuses such an axis, with a poorer message",
	"applied: all(a == -1 or to[a] >= 0 or shape(c)[a] == 1 for a in maps[i])":              "generic refuses such a map, with a poorer message",
	"partner: is_written(c)":                                                                "it ends growth among values that only saturation makes",
	"split_loops_for_operand: len(reduced) == 0 or is_written(r)":                           "it ends growth among values that only saturation makes",
	"sink_concat: is_written(c)":                                                            "it ends growth among values that only saturation makes",
	"slice_pad: not is_needed(p) or is_written(r) or known(inside == sizes or 0 in inside)": "it ends growth among values that only saturation makes",

	"merge_concats: c != r and c not in inner and r not in inner": "it ends growth in a class that contains itself, which only saturation makes",
	"fold_constants: not is_literal(r)":                           "it spares folding a class twice, which only saturation does",
}

var everyNth = flag.Int("nth", 9, "hold every nth guard against the prover")

var conjuncts = flag.Bool("conjuncts", false, `remove each side of an "and" in a guard alone, and list what is not missed`)

// A guard is a "when" of a rule or a def.
type guard struct {
	file   *rulelang.File
	owner  *rulelang.Expr
	clause *rulelang.Clause
}

// name spells the guard's condition, or a part of it, after its owner.
func (g guard) name(part *rulelang.Expr) string {
	return g.owner.Text + ": " + rulelang.Position{File: g.file, Start: part.Start, End: part.End}.Source()
}

func guardsOf(files []*rulelang.File) (guards []guard) {
	for _, f := range files {
		add := func(owner *rulelang.Expr, clauses []*rulelang.Clause) {
			for _, c := range clauses {
				if c.Name == nil {
					guards = append(guards, guard{f, owner, c})
				}
			}
		}
		for _, d := range f.Defs {
			add(d.Name, d.Clauses)
		}
		for _, r := range f.Rules {
			add(r.Name, r.Clauses)
		}
	}
	return guards
}

// reaches reports whether a rule has a guard, itself or through the defs that it calls.
func (g guard) reaches(rule *rulelang.Rule) bool {
	prelude := builtin()[slices.IndexFunc(builtin(), func(f *rulelang.File) bool { return f.Name == "prelude.rules" })]
	defs := slices.Concat(rule.Position.File.Defs, prelude.Defs)
	var inClause func(c *rulelang.Clause) bool
	var inExpr func(e *rulelang.Expr) bool
	inClause = func(c *rulelang.Clause) bool { return c == g.clause || inExpr(c.Value) }
	inExpr = func(e *rulelang.Expr) bool {
		i := slices.IndexFunc(defs, func(d *rulelang.DefDecl) bool { return e.Kind == rulelang.Call && d.Name.Text == e.Text })
		return i >= 0 && (slices.ContainsFunc(defs[i].Clauses, inClause) || inExpr(defs[i].Result)) || slices.ContainsFunc(e.Args, inExpr)
	}
	return slices.ContainsFunc(slices.Concat(rule.Decl.Clauses, rule.Decl.Results), inClause)
}

// parts returns the conditions that must all hold for one to.
func parts(e *rulelang.Expr) []*rulelang.Expr {
	if *conjuncts && e.Kind == rulelang.Operator && e.Text == "and" {
		return append(parts(e.Args[0]), parts(e.Args[1])...)
	}
	return []*rulelang.Expr{e}
}

// withoutPart compiles the built-in rules with "0 == 0" in place of a condition.
func withoutPart(t *testing.T, part *rulelang.Expr) *rulelang.Program {
	defer func(old rulelang.Expr) { *part = old }(*part)
	zero := &rulelang.Expr{Kind: rulelang.Number, Text: "0"}
	part.Kind, part.Text, part.Args = rulelang.Operator, "==", []*rulelang.Expr{zero, zero}
	return compile(t, builtin())
}

func (g guard) users(t *testing.T, program *rulelang.Program) []*rulelang.Rule {
	rules := slices.DeleteFunc(slices.Clone(program.Rules), func(r *rulelang.Rule) bool { return !g.reaches(r) })
	require.NotEmpty(t, rules, "no rule uses %s", g.owner.Text)
	return rules
}

// addNearMiss writes down a program that is refused with a guard, and not in a program that lacks it.
func (g guard) addNearMiss(t *testing.T, lacking *rulelang.Program) bool {
	whole := compile(t, builtin())
	return slices.ContainsFunc(g.users(t, lacking), func(rule *rulelang.Rule) bool {
		return addCase(t, lacking, rule, "expect-not", func(text string) bool {
			file, err := mlir.Parse("", text)
			require.NoError(t, err)
			_, problem := expectation{rule.Name, false, file}.run(t, whole)
			return problem == ""
		})
	})
}

// missedBy returns what fails in a program that lacks a guard, or "".
func (g guard) missedBy(t *testing.T, program *rulelang.Program, cases []expectation, trials int) string {
	rules := g.users(t, program)
	for _, e := range cases {
		if !e.fires && slices.Contains(rules, named(t, program, e.rule)) {
			if _, problem := e.run(t, program); problem != "" {
				return "a near miss of " + e.rule
			}
		}
	}
	for _, rule := range rules {
		report, err := rulecheck.Rule(t.Context(), program, rule, rulecheck.Options{Trials: trials, SkipShrinking: true})
		if require.NoError(t, err); report.Status == rulecheck.Wrong {
			return "the check of " + rule.Name
		}
	}
	return ""
}

// A guard that no test misses is either needless, or shows a hole in the tests.
// With -update, it gets a generated near miss, if it makes any difference.
func TestEveryGuardIsMissed(t *testing.T) {
	cases, gone := expectations(t, casePaths(t)...), maps.Clone(unmissed)
	for i, g := range guardsOf(builtin()) {
		if delete(gone, g.name(g.clause.Value)); i%testenv.Slowdown != 0 {
			continue
		}
		t.Run(g.owner.Text, func(t *testing.T) {
			for _, part := range parts(g.clause.Value) {
				name, lacking, trials := g.name(part), withoutPart(t, part), rulecheck.DefaultTrials
				_, excepted := unmissed[name]
				if excepted {
					trials /= 10 // all of them will be used
				}
				switch by := g.missedBy(t, lacking, cases, trials); {
				case by != "":
					t.Logf("%s: missed by %s", name, by)
					assert.False(t, excepted, "its exception is stale")
				case excepted || *conjuncts:
					t.Logf("%s: not missed", name)
				case *update && g.addNearMiss(t, lacking):
					cases = expectations(t, casePaths(t)...)
				default:
					t.Errorf("nothing fails without %q: add a near miss (-update looks for one), or an exception with its reason", name)
				}
			}
		})
	}
	assert.Empty(t, gone, "these exceptions are about guards that are gone")
}

// The checker finds a fault without such a guard, so the prover must not accept the rule either.
func TestNoRuleIsProvedWithoutAGuardThatItNeeds(t *testing.T) {
	testenv.Tool(t, "z3")
	solver, err := prove.StartSolver(t.Context(), 3*time.Second)
	require.NoError(t, err)
	defer solver.Close()
	needed := 0
	for i, g := range guardsOf(builtin()) {
		if i%(*everyNth*testenv.Slowdown) != 0 {
			continue
		}
		lacking := withoutPart(t, g.clause.Value)
		for _, rule := range lists.Filter(g.users(t, lacking), func(r *rulelang.Rule) bool { return !r.Inexact }) {
			checked, err := rulecheck.Rule(t.Context(), lacking, rule, rulecheck.Options{Trials: 60, SkipShrinking: true})
			if require.NoError(t, err); checked.Status != rulecheck.Wrong {
				continue
			}
			needed++
			proof, err := prove.Rule(t.Context(), solver, lacking, rule, prove.Options{Rank: 3, Paths: 200_000})
			require.NoError(t, err)
			assert.NotEqual(t, prove.Proved, proof.Status, "%s without %s", rule.Name, g.name(g.clause.Value))
		}
	}
	assert.Positive(t, needed)
	t.Logf("%d rules need a guard", needed)
}
