//go:build goexperiment.simd && go1.27 && !purego

package bitboard

// FlipsAndReplies returns the [Flips] of a move, and the opponent's [Moves] after it.
func FlipsAndReplies(own, opp uint64, bit int) (flips, replies uint64) {
	own |= 1 << (bit & 63)
	mover, other := BothWays(own), BothWays(opp)
	flipped := Merge(Stars[bit&63].Runs(mover, other))
	return flipped.GetElem(0), Merge(RunEnds(other.Xor(flipped), mover.Or(flipped))).GetElem(0) &^ (own | opp)
}
