package extract

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/satin/satin/internal/diag"
	"github.com/satin/satin/internal/lists"
)

// A Document is a Problem with the names that it has in egraph-serialize JSON,
// the format that egg, egglog and extraction-gym share.
//
// For writing, a list may be nil: ids are then numbers, and ops are empty.
type Document struct {
	Problem
	ClassIDs []string // by class, distinct
	NodeIDs  []string // by node, distinct
	Ops      []string // by node
}

type jsonNode struct {
	Op       string   `json:"op"`
	Children []string `json:"children"` // node ids
	Class    *string  `json:"eclass"`
	Cost     *float64 `json:"cost"` // null is infinity
	Subsumed bool     `json:"subsumed,omitempty"`
}

// ReadJSON reads a document. Nodes and classes are numbered in the order of
// the text, and those that are subsumed or whose cost is null, which is how
// egraph-serialize writes infinity, are left out. An error has the form
// "name:line:col: error: message".
func ReadJSON(name string, text []byte) (*Document, error) {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	r := jsonReader{text: text, dec: json.NewDecoder(bytes.NewReader(text)), classes: map[string]int{}, classOf: map[string]int{}}
	err := r.read()
	if err == nil {
		return &r.doc, nil
	}
	// The decoder's own offsets are unreliable once tokens and values are mixed.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); ok {
		r.at, err = max(int(syntax.Offset)-1, 0), syntax
	}
	line, col := (&diag.Source{Text: string(text)}).Position(r.at)
	return nil, fmt.Errorf("%s:%d:%d: error: %w", name, line, col, err)
}

type jsonReader struct {
	text    []byte
	dec     *json.Decoder
	at      int // where the member being read starts
	doc     Document
	classes map[string]int // by class id
	classOf map[string]int // by node id
	links   []jsonLinks    // by node
}

// jsonLinks holds a node's children until all node ids are known.
type jsonLinks struct {
	at       int
	children []string
}

func (r *jsonReader) read() error {
	var roots []string
	hasNodes := false
	err := r.members("the e-graph", func(key string) error {
		switch key {
		case "nodes":
			hasNodes = true
			return r.members(`"nodes"`, r.node)
		case "root_eclasses":
			if r.dec.Decode(&roots) != nil {
				return errors.New(`"root_eclasses" must be a list of strings`)
			}
			return nil
		}
		return r.dec.Decode(new(json.RawMessage))
	})
	if err != nil {
		return err
	}
	if _, err := r.dec.Token(); !errors.Is(err, io.EOF) {
		return errors.New("text after the e-graph")
	}
	if r.at = 0; !hasNodes {
		return errors.New(`not an e-graph: there is no "nodes"`)
	}
	for n, links := range r.links {
		for _, id := range links.children {
			class, ok := r.classOf[id]
			if !ok {
				r.at = links.at
				return fmt.Errorf("node %q has the child %q, which is not a node's id", r.doc.NodeIDs[n], id)
			}
			r.doc.Nodes[n].Children = append(r.doc.Nodes[n].Children, class)
		}
	}
	for _, id := range roots {
		r.doc.Roots = append(r.doc.Roots, r.class(id))
	}
	return nil
}

// members reads an object, leaving each member's value to visit.
func (r *jsonReader) members(what string, visit func(key string) error) error {
	if open, _ := r.dec.Token(); open != json.Delim('{') {
		return fmt.Errorf("%s must be an object", what)
	}
	for r.dec.More() {
		r.at = len(r.text) - len(bytes.TrimLeft(r.text[r.dec.InputOffset():], ", \t\r\n"))
		token, err := r.dec.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if err := visit(key); err != nil {
			return err
		}
	}
	_, err := r.dec.Token()
	return err
}

func (r *jsonReader) node(id string) error {
	n := jsonNode{Cost: new(1.0)}
	err := r.dec.Decode(&n)
	_, repeated := r.classOf[id]
	switch wrong, _ := errors.AsType[*json.UnmarshalTypeError](err); {
	case wrong != nil && wrong.Field == "":
		return fmt.Errorf("node %q must be an object", id)
	case wrong != nil:
		return fmt.Errorf("node %q has an unexpected %s in %q", id, wrong.Value, wrong.Field)
	case err != nil:
		return err
	case repeated:
		return fmt.Errorf("node %q is defined twice", id)
	case n.Class == nil:
		return fmt.Errorf(`node %q has no "eclass"`, id)
	case n.Cost != nil && *n.Cost < 0:
		return fmt.Errorf("node %q has the negative cost %v", id, *n.Cost)
	}
	r.classOf[id] = r.class(*n.Class)
	if !n.Subsumed && n.Cost != nil {
		r.doc.Nodes = append(r.doc.Nodes, Node{Class: r.classOf[id], Cost: *n.Cost})
		r.doc.NodeIDs, r.doc.Ops = append(r.doc.NodeIDs, id), append(r.doc.Ops, n.Op)
		r.links = append(r.links, jsonLinks{r.at, n.Children})
	}
	return nil
}

func (r *jsonReader) class(id string) int {
	c, ok := r.classes[id]
	if !ok {
		c = r.doc.Classes
		r.classes[id], r.doc.ClassIDs = c, append(r.doc.ClassIDs, id)
		r.doc.Classes++
	}
	return c
}

// WriteJSON writes the document, a node to a line. The format names a child by
// one of its nodes, so a child without nodes gets a subsumed one.
func (d *Document) WriteJSON(w io.Writer) error {
	if err := d.check(); err != nil {
		return err
	}
	if d.ClassIDs != nil && len(d.ClassIDs) != d.Classes ||
		d.NodeIDs != nil && len(d.NodeIDs) != len(d.Nodes) || d.Ops != nil && len(d.Ops) != len(d.Nodes) {
		return errors.New("the document's ids and ops do not match its problem")
	}
	id := func(ids []string, i int) string {
		if ids == nil {
			return strconv.Itoa(i)
		}
		return ids[i]
	}
	out := bufio.NewWriter(w) // keeps the first error for Flush
	separator := "\n"
	put := func(id string, n jsonNode) {
		key, _ := json.Marshal(id)
		value, _ := json.Marshal(n) // check has seen that costs are finite
		fmt.Fprintf(out, "%s    %s: %s", separator, key, value)
		separator = ",\n"
	}
	member := make(map[int]string, d.Classes)
	for n := len(d.Nodes) - 1; n >= 0; n-- {
		member[d.Nodes[n].Class] = id(d.NodeIDs, n)
	}
	fmt.Fprint(out, "{\n  \"version\": 1,\n  \"nodes\": {")
	for i, n := range d.Nodes {
		node := jsonNode{Children: []string{}, Class: new(id(d.ClassIDs, n.Class)), Cost: &n.Cost}
		if d.Ops != nil {
			node.Op = d.Ops[i]
		}
		for _, c := range n.Children {
			if _, ok := member[c]; !ok {
				member[c] = "empty class " + id(d.ClassIDs, c)
				put(member[c], jsonNode{Children: []string{}, Class: new(id(d.ClassIDs, c)), Cost: new(0.0), Subsumed: true})
			}
			node.Children = append(node.Children, member[c])
		}
		put(id(d.NodeIDs, i), node)
	}
	list, _ := json.Marshal(lists.Map(d.Roots, func(c int) string { return id(d.ClassIDs, c) }))
	fmt.Fprintf(out, "\n  },\n  \"root_eclasses\": %s\n}\n", list)
	return out.Flush()
}
