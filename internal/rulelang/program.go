package rulelang

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/algebra"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/suggest"
)

// A Program is some rule files, checked and ready to run. It is immutable.
type Program struct {
	Rules []*Rule
	// Declared are the ops that the files declare, by MLIR name.
	Declared map[string]*algebra.Signature
	// Schedule is that of the last file that has one.
	Schedule *Schedule
	// replaced are the schedules of users' files before it.
	replaced []*Schedule
	// slots counts the variables. No def can recurse, so each has one place.
	slots int
}

// A Rule is a named equality.
type Rule struct {
	Name string
	// Set is the name of its file, less the folder and the ending.
	Set string
	// Explore marks a rule that may make the program larger.
	Explore bool
	// Inexact marks one that holds in real arithmetic, but may round differently.
	Inexact bool
	// First marks one that has a run with the simplifying rules alone, before the others.
	First bool
	// Rounds, if positive, is in how many iterations on a block it may add something.
	Rounds int
	// Builtin is set by [Select].
	Builtin bool
	// Aliases are the names of removed rules that select this one.
	Aliases []string
	// Heading is where it gets its name, and Position where Decl does. They differ for a switch.
	Heading, Position Position
	Decl              *RuleDecl
	// Variants has one pattern for each choice among the alternatives.
	Variants []*Variant

	home   *fileScope // of Decl
	guards []switchGuard
}

// Compile checks rule files. Each sees its own defs and ops, then those of the
// prelude, then the built-in ones. It reports all mistakes at once, up to a limit.
func Compile(prelude *File, files ...*File) (*Program, error) {
	c := &compiler{program: &Program{Declared: map[string]*algebra.Signature{}}, reported: map[Position]bool{}}
	shared := c.file(prelude, nil)
	scopes := append([]*fileScope{shared}, lists.Map(files, func(f *File) *fileScope { return c.file(f, shared) })...)
	for _, link := range c.links {
		link()
	}
	for _, rule := range c.program.Rules {
		if rule.Decl != nil { // else a switch without a target
			c.variants(rule)
		}
	}
	for _, fs := range scopes {
		for _, decl := range fs.file.Defs { // a def that nothing calls has mistakes too
			if d := fs.defs[decl.Name.Text]; d != nil && len(d.instances) == 0 {
				c.instantiate(d, slices.Repeat([]typ{anyType}, len(decl.Params)))
			}
		}
	}
	slices.SortStableFunc(c.mistakes, func(a, b mistake) int {
		return cmp.Or(cmp.Compare(a.at.File.Name, b.at.File.Name), cmp.Compare(a.at.Start, b.at.Start))
	})
	errs := lists.Map(c.mistakes[:min(len(c.mistakes), maxMistakes)], func(m mistake) error { return m.at.diagnostic(m.message) })
	return c.program, errors.Join(errs...)
}

type compiler struct {
	program  *Program
	mistakes []mistake
	reported map[Position]bool
	// links resolve switches and aliases, once all rules have their names.
	links []func()
	// expansions counts the bodies of defs compiled, one for each list of argument types.
	expansions int
}

type mistake struct {
	at      Position
	message string
}

// A fileScope holds what a file defines.
type fileScope struct {
	file  *File
	outer *fileScope
	defs  map[string]*def
	ops   map[string]*algebra.Signature
}

func (c *compiler) file(f *File, outer *fileScope) *fileScope {
	fs := &fileScope{f, outer, map[string]*def{}, map[string]*algebra.Signature{}}
	if outer == nil {
		for _, sig := range algebra.Signatures() {
			if sig.Name != "" {
				fs.ops[sig.Name] = sig
			}
		}
	}
	fresh := func(name *Expr) bool {
		if fs.defs[name.Text] != nil || fs.ops[name.Text] != nil {
			c.scope(fs, name.Text).errorf(name, "this name is already defined")
			return false
		}
		return true
	}
	for _, decl := range f.Defs {
		if fresh(decl.Name) {
			fs.defs[decl.Name.Text] = &def{decl: decl, home: fs, instances: map[string]*instance{}}
		}
	}
	declared := lists.Map(f.Ops, func(decl *OpDecl) *algebra.Signature { return c.scope(fs, decl.Name.Text).declare(decl) })
	for i, decl := range f.Ops {
		if fresh(decl.Name) {
			fs.ops[decl.Name.Text] = declared[i]
		}
	}
	for _, decl := range f.Rules {
		rule := c.rule(fs, decl.Heading)
		rule.Position, rule.Decl, rule.home = rule.Heading, decl, fs
	}
	for _, decl := range f.Switches {
		rule := c.rule(fs, decl.Heading)
		c.links = append(c.links, func() { c.scope(fs, rule.Name).split(decl, rule) })
	}
	for _, decl := range f.Aliases {
		c.links = append(c.links, func() { c.scope(fs, decl.Name.Text).alias(decl) })
	}
	for _, e := range f.Schedules {
		if old := c.program.Schedule; old != nil && old.Position.File != outer.file {
			c.program.replaced = append(c.program.replaced, old)
		}
		c.program.Schedule = c.scope(fs, "schedule").schedule(e)
	}
	return fs
}

// rule adds a rule that has nothing but its heading yet.
func (c *compiler) rule(fs *fileScope, decl Heading) *Rule {
	set := strings.TrimSuffix(path.Base(strings.ReplaceAll(fs.file.Name, `\`, "/")), ".rules")
	rule := &Rule{Name: decl.Name.Text, Set: set, Explore: decl.Tag.Text == "explore", Inexact: decl.Inexact, First: decl.First, Heading: fs.file.at(decl.Name)}
	s := c.scope(fs, rule.Name)
	if slices.ContainsFunc(c.program.Rules, func(r *Rule) bool { return r.Heading.File == fs.file && r.Name == rule.Name }) {
		s.errorf(decl.Name, "a rule of this name is already defined")
	}
	if !rule.Explore && decl.Tag.Text != "simplify" {
		s.errorf(decl.Tag, "a rule is tagged simplify or explore, not %s", decl.Tag.Text)
	}
	if decl.Rounds != nil {
		if rule.Rounds, _ = strconv.Atoi(decl.Rounds.Text); rule.Rounds < 1 {
			s.errorf(decl.Rounds, "a rule takes at least one round")
		}
	}
	c.program.Rules = append(c.program.Rules, rule)
	return rule
}

func (c *compiler) variants(rule *Rule) {
	choices := [][]*Expr{nil}
	for _, bind := range rule.Decl.Binds {
		var longer [][]*Expr
		for _, choice := range choices {
			for _, op := range bind.Ops {
				longer = append(longer, append(slices.Clip(choice), op))
			}
		}
		if len(longer) > maxVariants {
			c.scope(rule.home, rule.Name).errorf(bind.Name, "the alternatives make more than %d patterns", maxVariants)
			return
		}
		if bind.Among == nil {
			choices = longer
		}
	}
	for _, ops := range choices {
		rule.Variants = append(rule.Variants, c.scope(rule.home, rule.Name).variant(rule, ops))
	}
}

const (
	maxVariants = 64
	maxMistakes = 100
)

// A scope holds the variables of a rule, a def or a declaration.
type scope struct {
	*compiler
	*fileScope
	owner string // for messages
	vars  []variable
	loops int // see instance
}

type variable struct {
	name string
	typ  typ
	slot int
}

func (c *compiler) scope(fs *fileScope, owner string) *scope {
	return &scope{compiler: c, fileScope: fs, owner: owner}
}

func (s *scope) at(e *Expr) Position { return s.fileScope.file.at(e) }

func (s *scope) errorf(e *Expr, format string, args ...any) {
	if at := s.at(e); !s.reported[at] {
		s.reported[at] = true
		s.mistakes = append(s.mistakes, mistake{at, s.owner + ": " + fmt.Sprintf(format, args...)})
	}
}

// bind adds a variable, and returns its slot.
func (s *scope) bind(name string, t typ) int {
	s.vars = append(s.vars, variable{name, t, s.program.slots})
	s.program.slots++
	return s.program.slots - 1
}

func (s *scope) lookup(name string) (variable, bool) {
	for _, v := range slices.Backward(s.vars) {
		if v.name == name && name != "_" {
			return v, true
		}
	}
	return variable{}, false
}

func (s *scope) undefined(e *Expr, known []string) {
	if len(s.mistakes) > maxMistakes {
		known = nil // the search for a hint is slow
	}
	s.errorf(e, "undefined: %s%s", e.Text, suggest.Hint(e.Text, known))
}

func (s *scope) undefinedVariable(e *Expr) {
	s.undefined(e, lists.Map(s.vars, func(v variable) string { return v.name }))
}

// callee finds a def or an op.
func (fs *fileScope) callee(name string) (*def, *algebra.Signature) {
	for ; fs != nil; fs = fs.outer {
		if fs.defs[name] != nil || fs.ops[name] != nil {
			return fs.defs[name], fs.ops[name]
		}
	}
	return nil, nil
}

func (fs *fileScope) names() (defs, ops []string) {
	for ; fs != nil; fs = fs.outer {
		defs, ops = slices.AppendSeq(defs, maps.Keys(fs.defs)), slices.AppendSeq(ops, maps.Keys(fs.ops))
	}
	return defs, ops
}
