package rulelang

import "github.com/alecthomas/participle/v2/lexer"

// These types are the grammar, as participle reads it. parse.go turns them
// into the much plainer syntax tree.

var tokens = lexer.MustSimple([]lexer.SimpleRule{
	{Name: "space", Pattern: `\s+`},
	{Name: "comment", Pattern: `#[^\r\n]*`},
	{Name: "Keyword", Pattern: `(?:rule|def|match|let|when|and|or|not|if|else|for|in)\b`},
	{Name: "Name", Pattern: `[A-Za-z_]\w*`},
	{Name: "Number", Pattern: `\d+`},
	{Name: "String", Pattern: `"[^"\r\n]*"`},
	{Name: "Mark", Pattern: `=>|==|!=|<=|>=|//|[-+*%<>=(),:\[\]]`},
})

type fileText struct {
	Items []struct {
		Rule     *ruleText `parser:"  'rule' @@"`
		Def      *defText  `parser:"| 'def' @@"`
		Op       *opText   `parser:"| 'op' @@"`
		Schedule *exprText `parser:"| 'schedule' @@"`
	} `parser:"@@*"`
}

type name struct {
	Pos  lexer.Position
	Text string `parser:"@Name"`
}

type countText struct {
	Pos  lexer.Position
	Text string `parser:"@Number"`
}

type opText struct {
	Name     name        `parser:"@@ '('"`
	Params   []paramText `parser:"@@ (',' @@)* ')'"`
	MLIR     string      `parser:"'=' @String"`
	Requires []*exprText `parser:"('requires' @@)*"`
	Shape    *exprText   `parser:"'shape' @@"`
	Cost     *exprText   `parser:"('cost' @@)?"`
}

type paramText struct {
	Name name   `parser:"@@ ':'"`
	Type string `parser:"@(Name | '[' Name ']')"`
}

type defText struct {
	Name    name         `parser:"@@ '('"`
	Params  []name       `parser:"(@@ (',' @@)*)? ')'"`
	Clauses []clauseText `parser:"('=' | @@* '=>')"`
	Result  *exprText    `parser:"@@"`
}

type ruleText struct {
	Name    name         `parser:"@@"`
	Tag     name         `parser:"'[' @@"`
	Rounds  *countText   `parser:"(',' 'rounds' @@)? ']'"`
	Binds   []bindText   `parser:"'match' @@+"`
	Clauses []clauseText `parser:"@@*"`
	Results []resultText `parser:"'=>' @@ (',' @@)*"`
}

type bindText struct {
	Name  name          `parser:"@@"`
	Ops   []patternText `parser:"( '=' @@ ('or' @@)*"`
	Among *name         `parser:"| 'in' @@ )"`
}

type patternText struct {
	Op   name   `parser:"@@ '('"`
	Args []name `parser:"(@@ (',' @@)*)? ')'"`
}

type clauseText struct {
	Name    *name     `parser:"('let' @@ '=' | 'when')"`
	Value   *exprText `parser:"@@"`
	Message string    `parser:"('else' @String)?"`
}

type resultText struct {
	Name  *name     `parser:"((?= Name '=') @@ '=')?"`
	Value *exprText `parser:"@@"`
}

type exprText struct {
	Value     chainText  `parser:"@@"`
	Condition *chainText `parser:"('if' @@"`
	Otherwise *exprText  `parser:"'else' @@)?"`
}

// A chainText is operands and binary operators, which precedence then groups.
type chainText struct {
	First operandText `parser:"@@"`
	Rest  []linkText  `parser:"@@*"`
}

type linkText struct {
	Operator string      `parser:"@('or' | 'and' | 'not' 'in' | 'in' | '==' | '!=' | '<=' | '>=' | '<' | '>' | '+' | '-' | '*' | '//' | '%')"`
	Operand  operandText `parser:"@@"`
}

type operandText struct {
	Pos        lexer.Position
	Not        []string        `parser:"@'not'*"`
	Minus      bool            `parser:"@'-'?"`
	Number     string          `parser:"( @Number"`
	String     string          `parser:"| @String"`
	Name       *name           `parser:"| @@"`
	Call       *itemsText      `parser:"  ('(' @@)?"`
	List       *itemsText      `parser:"| '[' @@"`
	Group      *exprText       `parser:"| '(' @@"`
	GroupEnd   *closeText      `parser:"  @@ )"`
	Subscripts []subscriptText `parser:"@@*"`
}

type closeText struct {
	Pos  lexer.Position
	Mark string `parser:"@(')' | ']')"`
}

type itemsText struct {
	Items []*exprText `parser:"(@@ (',' @@)*"`
	Loops []loopText  `parser:" @@*)?"`
	End   closeText   `parser:"@@"`
}

type loopText struct {
	Names      []name      `parser:"'for' @@ (',' @@)*"`
	Over       chainText   `parser:"'in' @@"`
	Conditions []chainText `parser:"('if' @@)*"`
}

type subscriptText struct {
	From  *exprText `parser:"'[' @@?"`
	Colon bool      `parser:"(@':'"`
	To    *exprText `parser:" @@?)?"`
	End   closeText `parser:"@@"`
}
