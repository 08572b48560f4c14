package egraph

import (
	"context"
	"sync"
)

const (
	// chunkSize is how many batches change hands at once. Waking a thread costs about as much as rewriting one.
	chunkSize = 16
	// chunks bounds how far the search runs ahead.
	chunks = 6
)

// A pipeline searches for a rewrite's matches on a goroutine of its own, while
// the caller's applies them.
//
// The search reads a snapshot: the old rows and the indexes, which are frozen
// anyway, and a copy of the hash-cons. While chunks are waiting for the applier,
// it also looks up the right sides there. The applier takes only the results
// that it would get itself, so timing decides who does that work, but never
// what comes of it.
type pipeline struct {
	least   int // changed rows, for a search to be worth a goroutine
	backlog int // of chunks, from which the search resolves its batches

	snapshot Graph
	searcher searcher
	resolver rewriter
	chunks   [chunks][chunkSize]batch
}

func newPipeline() *pipeline {
	p := &pipeline{least: 4096, backlog: 2}
	p.searcher.g, p.resolver.g = &p.snapshot, &p.snapshot
	return p
}

// suits reports whether a rule can search on another goroutine, and has enough
// to search to pay for that and for the copy of the hash-cons.
func (p *pipeline) suits(g *Graph, rule *Rule, q *query) bool {
	if rule.Admit != nil || rule.Apply != nil {
		return false
	}
	changed := 0
	for _, t := range rule.rewrite.left {
		changed += len(g.ops[g.heads[t.head].op].since(q.since))
	}
	return changed >= p.least+len(g.table.slots)/1024
}

// capture brings the snapshot up to date.
func (p *pipeline) capture(g *Graph) {
	s := &p.snapshot
	if s.epoch != g.epoch {
		s.epoch, s.wide = g.epoch, g.wide
		s.rows.pages, s.rows.len = g.rows.pages, g.young()
		s.members, s.users, s.stamps, s.keyStamps = g.members, g.users, g.stamps, g.keyStamps
		s.table.slots, s.table.mask = append(s.table.slots[:0], g.table.slots...), g.table.mask
		for id := len(s.parent); id < len(g.members.spans); id++ {
			s.parent = append(s.parent, ID(id)) // no old class has been merged
		}
	}
	s.heads, s.ops = g.heads, append(s.ops[:0], g.ops...) // an analysis may add heads meanwhile
}

// run hands the applier the batches that a serial search would, in the same order.
func (p *pipeline) run(ctx context.Context, a *applier, q *query) (complete bool) {
	p.capture(a.g)
	ctx, cancel := context.WithCancel(ctx)
	var search sync.WaitGroup
	defer search.Wait()
	defer cancel()

	full, free := make(chan []batch, chunks), make(chan []batch, chunks)
	for i := range p.chunks {
		free <- p.chunks[i][:0]
	}
	searched := false
	p.searcher.ctx, p.searcher.rule = ctx, a.rule
	search.Go(func() {
		defer close(full)
		searched = p.produce(q, full, free)
	})
	for chunk := range full {
		for i := range chunk {
			if a.acceptBatch(&chunk[i]) == nil {
				return false
			}
		}
		free <- chunk[:0]
	}
	return searched
}

// produce fills the free chunks with a query's matches.
func (p *pipeline) produce(q *query, full chan<- []batch, free <-chan []batch) (complete bool) {
	s, chunk := &p.searcher, <-free
	next := func() *batch { return &chunk[:chunkSize][len(chunk)] }
	complete = s.searchBatches(q, next(), func(b *batch) *batch {
		if len(full) >= p.backlog {
			p.resolver.resolve(s.rule.rewrite, b)
		}
		if chunk = chunk[:len(chunk)+1]; len(chunk) == chunkSize {
			full <- chunk
			select {
			case chunk = <-free:
			case <-s.ctx.Done():
				return nil
			}
		}
		return next()
	})
	if complete {
		full <- chunk
	}
	return complete
}
