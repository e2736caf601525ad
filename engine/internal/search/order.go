package search

import (
	"math/bits"

	"reversi/engine/internal/eval"
)

const (
	// What each reply adds to a move's key, at most in the midgame and in an ending.
	replyCost, endingReplyCost = 4, 10
	// From this depth, or this many empties of an ending, moves are ranked by a
	// search that is one deeper for every three more.
	orderingDepth, orderingEmpties = 11, 22
	// orderingMargin is how far below alpha a move may look and still be worth ranking.
	orderingMargin = 80
)

// child is the position after a move.
type child struct {
	eval.Position
	move int
}

// children are tried in the order of their keys, lowest first. A key ends with
// its child's index.
type children struct {
	keys  [64]int32
	items [64]child
}

// expand lists the positions after the given moves, and returns how many.
func (w *worker) expand(list *children, p *eval.Position, moves uint64, depth, empties, alpha int) int {
	count := bits.OnesCount64(moves)
	// A move that leaves few replies is cheap to search, which matters more
	// the deeper the search goes.
	shallowDepth, perReply := 0, min(depth-1, replyCost)
	if depth >= empties {
		shallowDepth, perReply = max(0, (empties-orderingEmpties+3)/3), endingReplyCost
	} else if depth >= orderingDepth {
		shallowDepth = (depth - orderingDepth + 3) / 3
	}
	for i := range count {
		c := &list.items[i&63]
		c.move = bits.TrailingZeros64(moves)
		moves &= moves - 1
		w.play(&c.Position, p, c.move)
		value := c.Score
		if shallowDepth > 0 && value < orderingMargin-alpha {
			value = w.search(&c.Position, shallowDepth, -infinity, min(infinity, orderingMargin-alpha))
		}
		list.keys[i&63] = int32((value+perReply*bits.OnesCount64(c.Moves))<<6 | i)
	}
	return count
}

// nextInOrder moves the lowest key to the front and returns its child's index.
func nextInOrder(keys []int32) int {
	lowest := keys[0]
	for i := 1; i < len(keys); i++ {
		lowest, keys[i] = min(lowest, keys[i]), max(lowest, keys[i])
	}
	return int(lowest & 63)
}
