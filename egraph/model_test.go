package egraph

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// signature is the language of the random tests, by head. Ops 0, 4 and 5 have
// several heads, and those of op 5 differ in arity.
var signature = []struct {
	op    Op
	arity int
}{{0, 0}, {0, 0}, {0, 0}, {0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 2}, {4, 2}, {5, 1}, {5, 2}, {5, 5}}

// reach is an analysis: the set of heads in and below a class.
type reach struct{}

func (reach) Merge(a, b uint) uint { return a | b }

func (reach) Make(head Head, children []uint) uint {
	heads := uint(1) << head
	for _, child := range children {
		heads |= child
	}
	return heads
}

// A model is a graph beside a naive record of all that it was told.
type model struct {
	t     *rapid.T
	g     *Graph
	facts *Facts[uint] // or nil
	told  []equation
	label map[ID]ID // the least ID known to be equal
	ids   []ID
}

type equation struct {
	class    ID
	head     Head
	children []ID
}

func newModel(t *rapid.T) *model {
	m := &model{t: t, g: New(), label: map[ID]ID{}}
	if rapid.Bool().Draw(t, "analyze") {
		m.facts = Analyze(m.g, reach{})
	}
	for i, s := range signature {
		require.Equal(t, Head(i), m.g.NewHead(s.op, s.arity))
	}
	m.add(0, nil)
	return m
}

func (m *model) add(head Head, children []ID) {
	id := m.g.Add(head, children...)
	if _, ok := m.label[id]; !ok {
		m.label[id] = id
		m.ids = append(m.ids, id)
	}
	m.told = append(m.told, equation{id, head, slices.Clone(children)})
}

func (m *model) addTo(id ID, head Head, children []ID) {
	m.g.AddTo(id, head, children...)
	m.told = append(m.told, equation{id, head, slices.Clone(children)})
}

func (m *model) union(a, b ID) {
	want := m.g.Find(a) != m.g.Find(b)
	require.Equal(m.t, want, m.g.Union(a, b))
	m.relabel(a, b)
}

func (m *model) relabel(a, b ID) (changed bool) {
	a, b = m.label[a], m.label[b]
	for id, label := range m.label {
		if label == max(a, b) {
			m.label[id] = min(a, b)
		}
	}
	return a != b
}

// mutate makes a few random changes.
func (m *model) mutate(most int) {
	class := func() ID { return rapid.SampledFrom(m.ids).Draw(m.t, "class") }
	for range rapid.IntRange(0, most).Draw(m.t, "changes") {
		head := Head(rapid.IntRange(0, len(signature)-1).Draw(m.t, "head"))
		children := make([]ID, signature[head].arity)
		for i := range children {
			children[i] = class()
		}
		switch rapid.IntRange(0, 9).Draw(m.t, "kind") {
		case 5:
			m.union(class(), class())
		case 6:
			m.addTo(class(), head, children)
		default:
			m.add(head, children)
		}
	}
}

func (m *model) labels(ids []ID) []ID {
	labels := make([]ID, len(ids))
	for i, id := range ids {
		labels[i] = m.label[id]
	}
	return labels
}

// closure merges congruent classes the slow way, and returns each node's class.
func (m *model) closure() map[string]ID {
	for {
		nodes, changed := map[string]ID{}, false
		for _, e := range m.told {
			key := fmt.Sprint(e.head, m.labels(e.children))
			if twin, ok := nodes[key]; ok && m.relabel(twin, e.class) {
				changed = true
			}
			nodes[key] = m.label[e.class]
		}
		if !changed {
			return nodes
		}
	}
}

// check compares the rebuilt graph with the record.
func (m *model) check() {
	t, g := m.t, m.g
	want, got := m.closure(), map[string]ID{}
	for n := range g.Nodes() {
		got[fmt.Sprint(g.Head(n), g.Children(n))] = g.Class(n)
	}
	require.Equal(t, want, got)
	for _, id := range m.ids {
		require.Equal(t, m.label[id], g.Find(id))
	}
	for _, e := range m.told {
		id, ok := g.Lookup(e.head, e.children...)
		require.True(t, ok)
		require.Equal(t, m.label[e.class], id)
	}
	for _, e := range m.told { // and with the children reversed, which is mostly absent
		children := m.labels(e.children)
		slices.Reverse(children)
		_, present := want[fmt.Sprint(e.head, children)]
		_, ok := g.Lookup(e.head, children...)
		require.Equal(t, present, ok)
	}
	classes, nodes := g.Size()
	require.Equal(t, len(want), nodes)
	require.Len(t, slices.Compact(slices.Sorted(maps.Values(m.label))), classes)
	checkIndexes(t, g)
	if m.facts != nil {
		m.checkFacts()
	}
}

func (m *model) checkFacts() {
	facts := map[ID]uint{}
	for changed := true; changed; {
		changed = false
		for _, e := range m.told {
			old := facts[m.label[e.class]]
			fact := old | 1<<e.head
			for _, child := range e.children {
				fact |= facts[m.label[child]]
			}
			facts[m.label[e.class]], changed = fact, changed || fact != old
		}
	}
	for _, id := range m.ids {
		require.Equal(m.t, facts[m.label[id]], m.facts.Of(id))
	}
}

func TestRebuildAgreesWithNaiveClosure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newModel(t)
		for range 12 {
			m.mutate(rapid.SampledFrom([]int{2, 40}).Draw(t, "pace"))
			m.g.Rebuild()
			m.check()
		}
	})
}
