package solver

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// child is the position after a move, seen by the side that answers it.
type child struct {
	own, opp, moves uint64
	cost            int32 // the cheapest is searched first
	move            int32
}

// A move known from the table goes before all others.
const knownMoveCost = -1 << 20

// expand lists the children of a position. Their cost grows with the replies
// that they leave: such a move is seldom good, and takes long to prove.
func (w *worker) expand(own, opp, moves uint64) []child {
	return w.expandOdd(own, opp, moves, oddQuadrants(w.area&^(own|opp)), w.empties(own, opp))
}

func (w *worker) expandOdd(own, opp, moves, odd uint64, empties int) []child {
	list := &w.lists[empties]
	n := 0
	for ; moves != 0; moves &= moves - 1 {
		move := bits.TrailingZeros64(moves) & 63
		flips := bitboard.Flips(own, opp, move)
		nextOwn, nextOpp := opp^flips, own|flips|1<<move
		replies := bitboard.Moves(nextOwn, nextOpp) & w.area
		frontier := spread(nextOpp) & w.area &^ (nextOwn | nextOpp)
		cost := P[2]*bits.OnesCount64(replies) + P[3]*bits.OnesCount64(replies&w.corners) +
			P[4]*bits.OnesCount64(frontier) - P[5]*int(odd>>move&1) + P[6]*bits.OnesCount64(flips)
		list[n&63] = child{nextOwn, nextOpp, replies, int32(cost) + w.cellCost[move], int32(move)}
		n++
	}
	w.nodes += uint64(n)
	return list[:n]
}

// next brings the cheapest of children[i:] to place i. Most searches end after
// one move, so sorting the whole list would be wasted.
func next(children []child, i int) *child {
	cheapest := int(children[i].cost)<<6 | i
	for j := i + 1; j < len(children); j++ {
		cheapest = min(cheapest, int(children[j].cost)<<6|j)
	}
	children[i], children[cheapest&63] = children[cheapest&63], children[i]
	return &children[i]
}

func favour(children []child, move int8) {
	for i := range children {
		if children[i].move == int32(move) {
			children[i].cost = knownMoveCost
		}
	}
}
