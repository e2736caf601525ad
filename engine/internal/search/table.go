package search

import (
	"math/bits"
	"runtime"
	"sync/atomic"

	"reversi/engine/internal/eval"
)

// endingDraft ranks a search to the end of the game above any depth.
const endingDraft = 64

// estimate is what a search found. The solver has a table of its own, so none of
// these can pass for a proof.
type estimate struct {
	lower, upper int16
	draft        uint8
	move         uint8
	age          uint8
}

// entry holds the whole board, with the side to move first, so that two
// positions are never taken for one. A table serves one board size.
type entry struct {
	own, opp uint64
	estimate
}

// bucket fills one cache line. It keeps the deepest recent entry, then the newest.
type bucket struct {
	entries [2]entry
	busy    atomic.Uint32
	_       [12]byte
}

const bucketBytes = 64

type table struct {
	buckets []bucket
	shared  bool
	age     uint8
}

func newTable(bytes int) table { return table{buckets: make([]bucket, max(1, bytes/bucketBytes))} }

// begin starts a search, and undoes shrinkAndClear. What is then in the wrong bucket
// is merely not found.
func (t *table) begin() { t.buckets, t.age = t.buckets[:cap(t.buckets)], t.age+1 }

// shrinkAndClear keeps to an emptied part that is large enough for one depth, as
// emptying the whole would take longer than a shallow search.
func (t *table) shrinkAndClear(depth int) {
	t.buckets = t.buckets[:min(cap(t.buckets), 16<<min(depth, 24))]
	clear(t.buckets)
}

func (t *table) empty() { clear(t.buckets[:cap(t.buckets)]) }

func hash(own, opp uint64) uint64 {
	mixed := own*0x9e3779b97f4a7c15 + bits.RotateLeft64(opp*0xc2b2ae3d27d4eb4f, 32)
	mixed = (mixed ^ mixed>>32) * 0xd6e8feb86659fd93
	return mixed >> 32
}

func (t *table) lock(own, opp uint64) *bucket {
	b := &t.buckets[hash(own, opp)*uint64(len(t.buckets))>>32]
	for t.shared && !b.busy.CompareAndSwap(0, 1) {
		runtime.Gosched()
	}
	return b
}

func (t *table) unlock(b *bucket) {
	if t.shared {
		b.busy.Store(0)
	}
}

func (b *bucket) find(own, opp uint64) *entry {
	if e := &b.entries[0]; e.own == own && e.opp == opp {
		return e
	}
	if e := &b.entries[1]; e.own == own && e.opp == opp {
		return e
	}
	return nil
}

// found is an estimate small enough to travel in registers.
type found struct {
	lower, upper int16
	draft, move  uint8
}

func (t *table) find(own, opp uint64) found {
	b, known := t.lock(own, opp), found{move: noMove}
	if e := b.find(own, opp); e != nil {
		known = found{e.lower, e.upper, e.draft, e.move}
	}
	t.unlock(b)
	return known
}

func (t *table) store(p *eval.Position, draft, alpha, beta, value, move int) {
	lower, upper := int16(-infinity), int16(infinity)
	if value > alpha {
		lower = int16(value)
	}
	if value < beta {
		upper = int16(value)
	}
	b := t.lock(p.Own, p.Opp)
	e := b.find(p.Own, p.Opp)
	if e == nil {
		if e = &b.entries[0]; e.age == t.age && int(e.draft) > draft {
			e = &b.entries[1]
		} else {
			second := &b.entries[1]
			second.own, second.opp, second.estimate = e.own, e.opp, e.estimate
		}
		e.own, e.opp, e.draft = p.Own, p.Opp, 0
	}
	// Selective searches can contradict one another; then the newer stands alone.
	if int(e.draft) == draft && e.lower <= upper && lower <= e.upper {
		lower, upper = max(lower, e.lower), min(upper, e.upper)
	}
	if e.age = t.age; int(e.draft) <= draft {
		e.lower, e.upper, e.draft, e.move = lower, upper, uint8(draft), uint8(move)
	}
	t.unlock(b)
}
