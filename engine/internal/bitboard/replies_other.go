//go:build purego || !(wasm && goexperiment.simd && go1.27)

package bitboard

// FlipsAndReplies returns the [Flips] of a move, and the opponent's [Moves] after it.
func FlipsAndReplies(own, opp uint64, bit int) (flips, replies uint64) {
	flips = Flips(own, opp, bit)
	return flips, Moves(opp^flips, own|flips|1<<(bit&63))
}
