package explain

import (
	"cmp"
	"slices"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// A lineage follows ops and values through the runs of an optimization, each of which reads its text anew.
type lineage struct {
	// kept has, for an op of a run's file or of its edits, the op that it is in the next.
	kept map[*mlir.Op]*mlir.Op
	// equal has, for a value of a run's file, the one that stands for it in the next.
	// Alike has that too or, failing it, one that has the same elements.
	equal, alike map[*mlir.Value]*mlir.Value
	// origins has, for an op of any file but the input, the op of the file before in whose place it stands.
	origins map[*mlir.Op]*mlir.Op
	runs    int
}

func newLineage(result *optimize.Result) *lineage {
	l := &lineage{map[*mlir.Op]*mlir.Op{}, map[*mlir.Value]*mlir.Value{}, map[*mlir.Value]*mlir.Value{}, map[*mlir.Op]*mlir.Op{}, len(result.Runs)}
	for i, run := range result.Runs {
		next := result.FileAfter(i)
		if next == run.File { // the first run may change nothing
			l.runs--
			continue
		}
		l.follow(run.Edits, run.File.Body, next.Body)
		for v, to := range run.Edits.Uses {
			if l.equal[v] == nil {
				l.equal[v] = l.equal[to]
			}
		}
		for _, b := range run.Blocks() {
			if _, edited := run.Edits.Blocks[b.Block.MLIR]; edited {
				for v, other := range otherLayouts(b, run.Edits) {
					l.alike[v] = l.equal[other]
				}
			}
		}
	}
	for v, to := range l.equal {
		l.alike[v] = cmp.Or(to, l.alike[v])
	}
	return l
}

// follow pairs the ops of an edited block with those that were read from its text.
func (l *lineage) follow(edits *mlir.Edits, old, now *mlir.Block) {
	ops, edited := edits.Blocks[old]
	if !edited {
		ops = old.Ops
	}
	l.pair(old.Args, now.Args)
	replaced := map[*mlir.Op]*mlir.Op{} // by new ops
	for _, op := range slices.Backward(old.Ops) {
		for _, v := range op.Results {
			if to := edits.Uses[v]; to != nil && to.Def != nil && to.Def.Parent == nil {
				replaced[to.Def] = op
			}
		}
	}
	var place *mlir.Op // a helper comes just before the op that it helps
	for i, op := range slices.Backward(ops[:min(len(ops), len(now.Ops))]) {
		l.pair(op.Results, now.Ops[i].Results)
		l.kept[op] = now.Ops[i]
		if place = cmp.Or(replaced[op], place, old.Ops[len(old.Ops)-1]); op.Parent != nil {
			place = op
			after := nested(now.Ops[i])
			for j, inner := range nested(op) {
				l.follow(edits, inner, after[j])
			}
		}
		l.origins[now.Ops[i]] = place
	}
}

func (l *lineage) pair(old, now []*mlir.Value) {
	for i, v := range old[:min(len(old), len(now))] {
		l.equal[v] = now[i]
	}
}

// last returns what an op or a value of the input is in the output, or nil.
func last[T any](l *lineage, next map[*T]*T, x *T) *T {
	for range l.runs {
		x = next[x]
	}
	return x
}

// origin returns the op of the input that an op of any run is, or came from.
func (l *lineage) origin(op *mlir.Op) *mlir.Op {
	for l.origins[op] != nil {
		op = l.origins[op]
	}
	return op
}
