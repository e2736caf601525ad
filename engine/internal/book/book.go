// Package book makes, checks and reads the opening books: a [Tree] of estimates
// for 8 × 8, and a [Book] of proven moves for 6 × 6.
//
// The small game is worth 16–20 to the first player. A [Claim] says that one side can
// always get its share of that. The book holds a move that keeps the claim
// for each position that this side meets early, whatever the opponent does.
// Where the book ends, the solver proves the claim during play, at a cost that
// is known to be small.
package book

import (
	"cmp"
	"math/bits"
	"slices"

	"reversi/engine/internal/bitboard"
)

const area = bitboard.Area6

// Entry is a move that keeps a claim.
type Entry struct {
	Move int
	// Estimate is the likely final disc difference. Proving how much more than
	// the claim a move wins would cost a hundred times as much as the claim.
	Estimate int
}

// Book maps positions to entries. The eight turned and mirrored forms of a
// position share one. A nil *Book is empty.
type Book struct {
	records []record // by key
}

type record struct {
	key      uint64
	move     uint8 // in the form of the position that the key describes
	estimate int8
}

// Len returns the number of entries.
func (b *Book) Len() int {
	if b == nil {
		return 0
	}
	return len(b.records)
}

// Find returns the entry for the side that owns own, and is to move.
func (b *Book) Find(own, opp uint64) (Entry, bool) {
	if b == nil {
		return Entry{}, false
	}
	key, form := position{own, opp}.key()
	at, found := b.search(key)
	if !found {
		return Entry{}, false
	}
	r := b.records[at]
	for moves := (position{own, opp}).moves(); moves != 0; moves &= moves - 1 {
		if transform(moves&-moves, form) == 1<<r.move {
			return Entry{bits.TrailingZeros64(moves), int(r.estimate)}, true
		}
	}
	return Entry{}, false
}

func (b *Book) put(p position, e Entry) {
	key, form := p.key()
	r := record{key, uint8(bits.TrailingZeros64(transform(1<<e.Move, form))), int8(e.Estimate)}
	if at, found := b.search(key); found {
		b.records[at] = r
	} else {
		b.records = slices.Insert(b.records, at, r)
	}
}

func (b *Book) search(key uint64) (int, bool) {
	return slices.BinarySearchFunc(b.records, key, func(r record, key uint64) int { return cmp.Compare(r.key, key) })
}
