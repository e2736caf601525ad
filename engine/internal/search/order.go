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
	lookDepth, lookEmpties = 11, 22
	// hopeless is how far below alpha a move may look and still be worth ranking.
	hopeless = 80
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
	lookAhead, perReply := 0, min(depth-1, replyCost)
	if depth >= empties {
		lookAhead, perReply = max(0, (empties-lookEmpties+3)/3), endingReplyCost
	} else if depth >= lookDepth {
		lookAhead = (depth - lookDepth + 3) / 3
	}
	for i := range count {
		c := &list.items[i&63]
		c.move = bits.TrailingZeros64(moves)
		moves &= moves - 1
		w.play(&c.Position, p, c.move)
		value := c.Score
		if lookAhead > 0 && value < hopeless-alpha {
			value = w.search(&c.Position, lookAhead, -infinity, min(infinity, hopeless-alpha))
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
