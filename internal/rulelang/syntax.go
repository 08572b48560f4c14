// Package rulelang is the language of .rules files: parsing, checking and evaluation.
//
//	# Two borders of one value are one wider border.
//	rule merge_pads [simplify]
//	  match p = pad(x, lo1, hi1, v)
//	        r = pad(p, lo2, hi2, v)
//	  => pad(x, add(lo1, lo2), add(hi1, hi2), v)
//
// [Parse] gives a syntax tree. [Compile] resolves names, infers types and
// turns each expression into a closure. An [Evaluator] then takes the nodes
// that a pattern matched, whoever matched them, and returns what they equal.
package rulelang

import (
	"fmt"
	"strings"

	"github.com/satin/satin/internal/diag"
)

// A File is the syntax tree of a rule file.
type File struct {
	diag.Source
	Ops       []*OpDecl
	Defs      []*DefDecl
	Rules     []*RuleDecl
	Switches  []*SwitchDecl
	Aliases   []*AliasDecl
	Schedules []*Expr
}

// An OpDecl declares a pure op of a user's dialect.
type OpDecl struct {
	Name   *Expr
	Params []*Expr // each a Name, with its type as its only argument
	MLIR   string
	// Requires are Guard clauses.
	Requires    []*Clause
	Shape, Cost *Expr
}

// A DefDecl names an expression.
type DefDecl struct {
	Name    *Expr
	Params  []*Expr
	Clauses []*Clause
	Result  *Expr
}

// A Heading names a rule, and says when it runs.
type Heading struct {
	Name, Tag *Expr
	Rounds    *Expr // or nil
	Inexact   bool
	First     bool
}

// A SwitchDecl gives a name of their own to the matches of a rule for which a condition holds.
type SwitchDecl struct {
	Heading
	Rule, When *Expr
}

// An AliasDecl keeps the name of a removed rule, for those that now do its work.
type AliasDecl struct {
	Name  *Expr
	Rules []*Expr
}

// A RuleDecl states an equality.
type RuleDecl struct {
	Heading
	Binds   []*Bind
	Clauses []*Clause
	// Results are Let clauses, which name the matched value that each equals.
	// A rule with one result leaves the name out, and means its last op.
	Results []*Clause
}

// A Bind is a line of a pattern: a value and the ops that may compute it, or
// the list of operands that holds it.
type Bind struct {
	Name  *Expr
	Ops   []*Expr // calls whose arguments are names
	Among *Expr
}

// A Clause is "let Name = Value" or, without a name, the guard "when Value else Message".
type Clause struct {
	Name, Value *Expr
	Message     string
}

// An Expr is an expression, or a name where it is bound.
type Expr struct {
	Kind       ExprKind
	Start, End int // in the file's text
	Text       string
	Args       []*Expr
}

// An ExprKind says what an [Expr] is, and so what its Text and Args mean.
type ExprKind uint8

// The kinds of expression.
const (
	Name          ExprKind = iota
	Number                 // Text
	String                 // Text, only in schedules and as a type
	Call                   // Text(Args...)
	Operator               // Args[0] Text Args[1], or Text Args[0]
	Conditional            // Args[1] if Args[0] else Args[2]
	List                   // [Args...]
	Subscript              // Args[0][Args[1]]
	Sublist                // Args[0][Args[1]:Args[2]]; an absent end is Omitted
	Omitted                //
	Comprehension          // [Args[0] Args[1:]...], whose others are For and If
	For                    // for Args[1:]... in Args[0]
	If                     // if Args[0]
)

// A Position is a place in a rule file.
type Position struct {
	File       *File
	Start, End int
}

func (f *File) at(e *Expr) Position { return Position{f, e.Start, e.End} }

func (p Position) diagnostic(message string) diag.Diagnostic {
	return p.File.At(p.Start, diag.Error, message)
}

// String returns "file:line:column".
func (p Position) String() string {
	line, column := p.File.Position(p.Start)
	return fmt.Sprintf("%s:%d:%d", p.File.Name, line, column)
}

// Source returns the text at the position, on one line.
func (p Position) Source() string {
	return strings.Join(strings.Fields(p.File.Text[p.Start:p.End]), " ")
}

// Comment returns the comment that ends on the line above the position.
func (p Position) Comment() string {
	lines := strings.Split(p.File.Text[:p.Start], "\n")
	lines = lines[:len(lines)-1]
	first := len(lines)
	for ; first > 0 && strings.HasPrefix(lines[first-1], "#"); first-- {
		lines[first-1] = strings.TrimSpace(lines[first-1][1:])
	}
	return strings.Join(lines[first:], "\n")
}
