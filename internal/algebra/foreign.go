package algebra

// A Leaf is a value that the e-graph takes as given.
type Leaf struct {
	ID   int
	Type *Type
	// Known says that it is fixed before the program runs, as weights are.
	Known bool
}

// Foreign is a pure op that the algebra cannot express. It can be shared and dropped.
type Foreign struct {
	Prototype Prototype
	Type      *Type
}

// A Prototype is what lowering knows of a foreign op. Equal prototypes are the same op.
type Prototype interface {
	// Work is as for an [Op].
	Work(g *Graph, n Node) Work
	// Over returns the op's type on operands of other types, or nil if it cannot have those.
	// It may put back some of the node's own.
	Over(g *Graph, n Node, operands []Term) *Type
}

// Result is one result of an op that has several.
type Result struct{ Position int }

var (
	_ = Define[Leaf]("")
	_ = Define[Foreign]("")
	_ = Define[Result]("result", "op", "position")
)

func (op Leaf) Infer(*Graph, []Term) (*Type, error) { return op.Type, nil }

func (op Foreign) Infer(*Graph, []Term) (*Type, error) { return op.Type, nil }

func (op Result) Infer(g *Graph, in []Term) (*Type, error) {
	if results := g.Type(in[0]).Results; 0 <= op.Position && op.Position < len(results) {
		return results[op.Position], nil
	}
	return nil, ErrMismatch
}

func (Leaf) Work(*Graph, Node) Work           { return Work{} }
func (op Foreign) Work(g *Graph, n Node) Work { return op.Prototype.Work(g, n) }
func (Result) Work(*Graph, Node) Work         { return Work{} }

// IsLeaf reports whether the node is a [Leaf].
func (n Node) IsLeaf() bool {
	_, ok := n.Op.(Leaf)
	return ok
}
