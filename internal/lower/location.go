package lower

import (
	"slices"

	"github.com/satin/satin/internal/algebra"
)

// Equal ops share a node whatever their locations, so nodes have none. A new op
// takes that of the op of the input that it most likely is: the nearest of its
// kind, looking back from the op being replaced.

// maxLookBack bounds the ops that the search for an origin visits.
const maxLookBack = 64

// A kind tells ops apart but for their sizes and layouts.
type kind struct {
	sig       *algebra.Signature
	body      *algebra.Body
	prototype algebra.Prototype
}

func (b *Block) kindOf(h *algebra.Head) kind {
	k := kind{sig: h.Sig}
	if op, ok := h.Op.(algebra.Foreign); ok {
		k.prototype = op.Prototype
	}
	if i := slices.IndexFunc(h.Sig.Args, func(a algebra.Arg) bool { return a.Kind == algebra.BodyKind }); i >= 0 {
		k.body = b.Body(h.Parameters[i])
	}
	return k
}

// originOf returns the op of the input whose location a new node takes.
func (r *Raiser) originOf(n algebra.Node) *source {
	if r.at.op.Loc == "" {
		return r.at
	}
	want, found := r.block.kindOf(n.Head), r.at
	queue := []*source{r.at}
	for i := 0; i < min(len(queue), maxLookBack); i++ {
		s := queue[i]
		if s.kind == want && !r.claimed.Contains(s) {
			r.claimed.Insert(s)
			return s
		}
		if s.kind == want && found.kind != want {
			found = s
		}
		for _, v := range s.uses {
			if info := r.block.own(v); info != nil && info.source != nil && !slices.Contains(queue, info.source) {
				queue = append(queue, info.source)
			}
		}
	}
	return found
}

// StepLocation returns the location for step i of a new op's body. The yield comes after the last.
func (r *Raiser) StepLocation(f *algebra.Body, i int) string {
	if s := r.origin; s.kind.body == f && i < len(s.steps) && s.steps[i].Loc != "" {
		return s.steps[i].Loc
	}
	return r.origin.op.Loc
}
