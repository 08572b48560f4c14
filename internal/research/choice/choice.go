// Package choice reads what an extractor chose from an e-graph, and checks it:
//
//	{"egraph": "9f86...", "choices": {"0": "0.0", "1": "1.2"}}
//
// The choices map class ids to node ids. The digest of the e-graph is optional, and other keys are ignored.
package choice

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/satin/satin/extract"
	"github.com/satin/satin/internal/diag"
)

// A File is some choices, with their places in its text.
type File struct {
	source  *diag.Source
	digest  *entry
	start   int // of the key "choices"
	choices []entry
}

// An entry is a member of an object whose value is a string.
type entry struct {
	key, value string
	at         int
}

// Digest returns the SHA-256 of the text that an e-graph was read from, or "" unless that is as Satin writes it.
func Digest(doc *extract.Document, text []byte) string {
	text = bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	if digest, err := digestOf(doc); err == nil && digest == fmt.Sprintf("%x", sha256.Sum256(text)) {
		return digest
	}
	return ""
}

func digestOf(doc *extract.Document) (string, error) {
	hash := sha256.New()
	err := doc.WriteJSON(hash)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// Parse reads choices. Its errors are diagnostics.
func Parse(name, text string) (*File, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	f := &File{source: &diag.Source{Name: name, Text: text}, start: -1}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		return nil, f.errorf(max(int(syntax.Offset)-1, 0), "%v", syntax)
	}
	r := reader{f, json.NewDecoder(strings.NewReader(text))}
	err := r.members(0, "the file", func(key string, at int) error {
		switch key {
		case "egraph":
			digest, err := r.entry(key, at, "a digest")
			f.digest = &digest
			return err
		case "choices":
			f.start = at
			return r.members(at, `"choices"`, func(class string, at int) error {
				choice, err := r.entry(class, at, "a node's id")
				f.choices = append(f.choices, choice)
				return err
			})
		}
		return r.Decode(new(json.RawMessage))
	})
	if err == nil && f.start < 0 {
		err = f.errorf(0, `there is no "choices": want an object that maps class ids to node ids`)
	}
	return f, err
}

func (f *File) errorf(at int, format string, args ...any) error {
	return f.source.At(at, diag.Error, fmt.Sprintf(format, args...))
}

// A reader goes through a text that is known to be JSON.
type reader struct {
	*File
	*json.Decoder
}

// members reads an object, and leaves each member's value to visit.
func (r reader) members(at int, what string, visit func(key string, at int) error) error {
	if open, _ := r.Token(); open != json.Delim('{') {
		return r.errorf(at, "%s must be an object", what)
	}
	for text := r.source.Text; r.More(); {
		at := len(text) - len(strings.TrimLeft(text[r.InputOffset():], ", \t\r\n"))
		token, _ := r.Token()
		key, _ := token.(string)
		if err := visit(key, at); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

func (r reader) entry(key string, at int, want string) (entry, error) {
	var value *string
	if r.Decode(&value) != nil || value == nil {
		return entry{}, r.errorf(at, "the value of %q must be a string: %s", key, want)
	}
	return entry{key, *value, at}, nil
}

// Resolve returns the node of each class that the roots need, and -1 for the others. It
// is an error if the choices are of another e-graph, leave such a class out, or form a cycle.
func (f *File) Resolve(doc *extract.Document) ([]int, error) {
	if f.digest != nil {
		digest, err := digestOf(doc)
		if err != nil {
			return nil, err
		}
		if !strings.EqualFold(digest, f.digest.value) {
			return nil, f.errorf(f.digest.at, "these choices are for another e-graph: %s", hint)
		}
	}
	chosen, places := slices.Repeat([]int{-1}, doc.Classes), make([]int, doc.Classes)
	classes, nodes := positions(doc.ClassIDs), positions(doc.NodeIDs)
	for _, e := range f.choices {
		class, isClass := classes[e.key]
		node, isNode := nodes[e.value]
		switch {
		case !isClass:
			return nil, f.errorf(e.at, "the e-graph has no class %q: %s", e.key, hint)
		case !isNode:
			return nil, f.errorf(e.at, "the e-graph has no node %q: %s", e.value, hint)
		case doc.Nodes[node].Class != class:
			return nil, f.errorf(e.at, "node %q is in class %q, not in %q", e.value, doc.ClassIDs[doc.Nodes[node].Class], e.key)
		case chosen[class] >= 0:
			return nil, f.errorf(e.at, "class %q has a second choice", e.key)
		}
		chosen[class], places[class] = node, e.at
	}
	return f.needed(doc, chosen, places)
}

const hint = "give the program and the flags that it was exported with"

func positions(ids []string) map[string]int {
	at := make(map[string]int, len(ids))
	for i, id := range ids {
		at[id] = i
	}
	return at
}

// needed keeps the choices that the roots reach. Each class has the place of its choice.
func (f *File) needed(doc *extract.Document, chosen, places []int) ([]int, error) {
	needed, entered := slices.Repeat([]int{-1}, doc.Classes), make([]bool, doc.Classes)
	var visit func(class int) error
	visit = func(class int) error {
		node := chosen[class]
		entered[class] = true
		for _, child := range doc.Nodes[node].Children {
			switch {
			case needed[child] >= 0:
			case chosen[child] < 0:
				return f.errorf(places[class], "node %q needs class %q, which has no choice", doc.NodeIDs[node], doc.ClassIDs[child])
			case entered[child]:
				return f.errorf(places[class], "the choices form a cycle: node %q needs class %q, which needs it", doc.NodeIDs[node], doc.ClassIDs[child])
			default:
				if err := visit(child); err != nil {
					return err
				}
			}
		}
		needed[class] = node
		return nil
	}
	for _, root := range doc.Roots {
		if chosen[root] < 0 {
			return nil, f.errorf(f.start, "root class %q has no choice", doc.ClassIDs[root])
		}
		if err := visit(root); err != nil {
			return nil, err
		}
	}
	return needed, nil
}
