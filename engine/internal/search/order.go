package search

import "math/bits"

const (
	// What each reply adds to a move's key, at most in the midgame and in an ending.
	replyCost, endingReplyCost = 4, 10
	// From this depth, or this many empties of an ending, moves are ranked by a
	// search that is one deeper for every three more.
	lookDepth, lookEmpties = 9, 17
	// hopeless is how far below alpha a move may look and still be worth ranking.
	hopeless = 80
)

// expand pushes the positions after the given moves, and fills keys for
// nextInOrder. The lower a key, the sooner its move is tried.
func (s *Searcher) expand(n *node, moves uint64, depth, empties, alpha int, keys *[64]int32) []node {
	base, count := len(s.children), bits.OnesCount64(moves)
	if base+count > cap(s.children) {
		// Searches in progress keep their part of the old stack.
		s.children = make([]node, base, 2*(base+count))
	}
	s.children = s.children[:base+count]
	children := s.children[base:]
	// A move that leaves few replies is cheap to search, which matters more
	// the deeper the search goes.
	lookAhead, perReply := 0, min(depth-1, replyCost)
	if depth >= empties {
		lookAhead, perReply = max(0, (empties-lookEmpties+3)/3), endingReplyCost
	} else if depth >= lookDepth {
		lookAhead = (depth - lookDepth + 3) / 3
	}
	for i := range children {
		child := &children[i]
		s.play(child, n, bits.TrailingZeros64(moves))
		moves &= moves - 1
		value := child.static
		if lookAhead > 0 && value < hopeless-alpha {
			value = s.search(child, lookAhead, -infinity, min(infinity, hopeless-alpha))
		}
		keys[i&63] = int32((value+perReply*bits.OnesCount64(child.moves))<<6 | i)
	}
	return children
}

// nextInOrder moves the lowest key to the front and returns its child's index.
func nextInOrder(keys []int32) int {
	lowest := keys[0]
	for i := 1; i < len(keys); i++ {
		lowest, keys[i] = min(lowest, keys[i]), max(lowest, keys[i])
	}
	return int(lowest & 63)
}
