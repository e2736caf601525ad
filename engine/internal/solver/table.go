package solver

import (
	"math/bits"
	"runtime"
	"sync/atomic"
)

// bounds is what has been proven of a position.
type bounds struct {
	lower, upper int8
	move         int8  // one that is worth at least lower, or NoMove
	epoch        uint8 // when the shared table stored it
}

var unknown = bounds{lower: -Infinity, upper: Infinity, move: NoMove}

// cutoff returns the result of a search for beta, if the bounds give it.
func (b bounds) cutoff(beta int) (value int, ok bool) {
	if int(b.lower) >= beta {
		return int(b.lower), true
	}
	return int(b.upper), int(b.upper) < beta
}

// with adds the result of a search for beta, which move reached if any did.
func (b bounds) with(value, beta int, move int) bounds {
	if value < beta {
		b.upper = min(b.upper, int8(value))
	} else if int8(value) > b.lower {
		b.lower, b.move = int8(value), int8(move)
	}
	return b
}

// Odd multipliers, which mix every bit of a board into the highest ones.
const ownFactor, oppFactor = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f

func hash(own, opp uint64) uint64 {
	mixed := own*ownFactor + bits.RotateLeft64(opp*oppFactor, 32)
	return (mixed ^ mixed>>32) * 0xd6e8feb86659fd93
}

const (
	bucketBytes = 64
	bucketWays  = 3
)

// bucket fills one cache line. It holds whole positions, not signatures, so a
// collision cannot spoil a proof.
type bucket struct {
	boards [bucketWays]struct{ own, opp uint64 }
	bounds [bucketWays]bounds
	busy   atomic.Uint32
}

// table is the memory of the deep tier, which all threads share.
type table struct {
	buckets []bucket
	shared  bool
	epoch   uint8
}

func newTable(size int) table {
	return table{buckets: make([]bucket, max(1, size/bucketBytes))}
}

// age lets the entries of earlier calls give way, once enough has been searched
// since to fill the table.
func (t *table) age(nodes uint64) {
	const nodesPerEntry = 128
	t.epoch = uint8(nodes / (uint64(len(t.buckets)) * bucketWays * nodesPerEntry))
}

func (t *table) bucket(own, opp uint64) *bucket {
	return &t.buckets[hash(own, opp)>>32*uint64(len(t.buckets))>>32]
}

// prefetch starts fetching a bucket, so that the waits for several overlap.
func (t *table) prefetch(own, opp uint64) { t.bucket(own, opp).busy.Load() }

func (b *bucket) lock() {
	for !b.busy.CompareAndSwap(0, 1) {
		runtime.Gosched()
	}
}

func (t *table) find(own, opp uint64) bounds {
	b, known := t.bucket(own, opp), unknown
	if t.shared {
		b.lock()
	}
	for i := range b.boards {
		if (b.boards[i].own^own)|(b.boards[i].opp^opp) == 0 {
			known = b.bounds[i]
		}
	}
	if t.shared {
		b.busy.Store(0)
	}
	return known
}

// store adds the result of a search, in place of the entry that is cheapest to
// prove again or has gone unused for longest.
func (t *table) store(own, opp uint64, value, beta int, move int) {
	b := t.bucket(own, opp)
	if t.shared {
		b.lock()
	}
	known, way, worst := unknown, 0, -1
	for i := range b.boards {
		board := b.boards[i]
		if board.own == own && board.opp == opp {
			known, way = b.bounds[i], i
			break
		}
		staleness := bits.OnesCount64(board.own|board.opp) + 2*int(t.epoch-b.bounds[i].epoch)
		if board.own|board.opp == 0 {
			staleness = 1 << 10
		}
		if staleness > worst {
			way, worst = i, staleness
		}
	}
	known.epoch = t.epoch
	b.boards[way].own, b.boards[way].opp, b.bounds[way] = own, opp, known.with(value, beta, move)
	if t.shared {
		b.busy.Store(0)
	}
}
