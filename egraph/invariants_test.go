package egraph

import (
	"slices"

	"github.com/stretchr/testify/require"
)

// checkIndexes verifies that the indexes of a rebuilt graph list each node
// where they should, and once.
func checkIndexes(t require.TestingT, g *Graph) {
	members, users := map[ID][]Node{}, map[ID][]Node{}
	for n := range g.Nodes() {
		members[g.Class(n)] = append(members[g.Class(n)], n)
		for _, child := range slices.Compact(slices.Sorted(slices.Values(g.Children(n)))) {
			users[child] = append(users[child], n)
		}
		r, found := g.find(g.Head(n), g.Children(n))
		require.True(t, r != nil && found == n, "node %d is not in the table", n)
	}
	for id := range members {
		require.Equal(t, members[id], slices.Sorted(g.Members(id)))
		live := slices.DeleteFunc(slices.Clone(g.users.of(id)), func(n Node) bool { return g.rows.at(n).class == dead })
		require.ElementsMatch(t, users[id], live)
	}
}
