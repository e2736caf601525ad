package solver

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// child is the position after a move, seen by the side that answers it.
type child struct {
	own, opp, moves uint64
	move            int
}

// children is a list that is never sorted or copied: most searches end after one
// move, and WebAssembly calls its host to copy a struct.
type children struct {
	// A key is a child's merit above its index, or 0 once it has been taken.
	keys  [64]int32
	items [64]child
	count int
}

const (
	indexBits = 6
	// Added to every merit, to keep it positive.
	baseMerit = 1 << 16
	replyCost = 16 // twice that for a corner
	oddMerit  = 6  // of a move in a quadrant with an odd number of empties
)

// expand lists the children of a position. Their merit falls with the
// replies that they leave: such a move is seldom good, and takes long to prove.
func (g *geometry) expand(list *children, own, opp, moves, odd uint64) {
	keys := &list.keys
	*(*[8]int32)(keys[:]), *(*[4]int32)(keys[8:]) = [8]int32{}, [4]int32{}
	list.count = bits.OnesCount64(moves)
	for n := 0; ; n++ {
		move := bits.TrailingZeros64(moves) & 63
		flips, replies := bitboard.FlipsAndReplies(own, opp, move)
		nextOwn, nextOpp := opp^flips, own|flips|1<<move
		replies &= g.area
		c := &list.items[n&63]
		c.own, c.opp, c.moves, c.move = nextOwn, nextOpp, replies, move
		keys[n&63] = g.key(n, move, replies, odd)
		if moves &= moves - 1; moves == 0 {
			return
		}
	}
}

func (g *geometry) key(index, move int, replies, odd uint64) int32 {
	cost := replyCost*(bits.OnesCount64(replies)+bits.OnesCount64(replies&g.corners)) - oddMerit*int(odd>>move&1)
	return (g.cellMerit[move]-int32(cost))<<indexBits | int32(index)
}

// take returns the index of the best child not yet taken, which must exist.
func (list *children) take() int {
	k := &list.keys
	best := max(k[0], k[1], k[2], k[3], k[4], k[5], k[6], k[7], k[8], k[9], k[10], k[11])
	for i := 12; i < list.count; i++ {
		best = max(best, k[i&63])
	}
	k[best&63] = 0
	return int(best & 63)
}
