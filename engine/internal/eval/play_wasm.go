//go:build goexperiment.simd && go1.27 && !purego

package eval

import (
	"math/bits"
	"simd/archsimd"
	"unsafe"

	"reversi/engine/internal/bitboard"
)

// Play makes next the position after a legal move in p. The opponent is to move
// in next, even if they must pass.
//
// It is written out, and the helpers below are inlined, because a call and a jump
// backwards each cost dozens of instructions in WebAssembly.
func (w *Weights) Play(next, p *Position, move int) {
	if w.network == nil {
		w.playPlain(next, p, move)
		return
	}
	flips, moves := bitboard.FlipsAndReplies(p.Own, p.Opp, move)
	own, opp := p.Opp^flips, p.Own|flips|1<<(move&63)
	moves &= w.Area
	next.Own, next.Opp, next.Moves = own, opp, moves
	n, empties := w.network, w.Empties(own, opp)
	// This comes before the loop, or the compiler would put off all the sums until it is ready.
	shared := sumOf(&n.rows[atEmpties+int(uint8(empties))], &n.rows[atMoveCount+int(uint8(moveCountIndex(moves, empties)))])

	// The indices, as in patterns.play. Each vector holds two words.
	from, placed := pairsOf(&p.indices), pairsOf(&w.patterns.afterMove[move&63])
	i0, i1, i2 := difference(placed, from, 0), difference(placed, from, 1), difference(placed, from, 2)
	i3, i4, i5 := difference(placed, from, 3), difference(placed, from, 4), difference(placed, from, 5)
	for flip := &w.patterns.flip; ; {
		v := pairsOf(&flip[bits.TrailingZeros64(flips)&63])
		i0, i1, i2, i3, i4, i5 = minus(i0, v, 0), minus(i1, v, 1), minus(i2, v, 2), minus(i3, v, 3), minus(i4, v, 4), minus(i5, v, 5)
		if flips &= flips - 1; flips == 0 {
			break
		}
	}
	to := pairsOf(&next.indices)
	i0.StoreArray(&to[0])
	i1.StoreArray(&to[1])
	i2.StoreArray(&to[2])
	i3.StoreArray(&to[3])
	i4.StoreArray(&to[4])
	i5.StoreArray(&to[5])

	// The sums of the four corners, as in compiledNetwork.score.
	x := (*[words][4]uint16)(unsafe.Pointer(&next.indices))
	a, b, c, d := shared, shared, shared, shared
	a, b, c, d = a.plus(n, atPair0, x, 0, 0), b.plus(n, atPair0, x, 0, 1), c.plus(n, atPair0, x, 0, 2), d.plus(n, atPair0, x, 0, 3)
	a, b, c, d = a.plus(n, atPair0, x, 1, 0), b.plus(n, atPair0, x, 1, 1), c.plus(n, atPair0, x, 1, 2), d.plus(n, atPair0, x, 1, 3)
	a, b, c, d = a.plus(n, atPair1, x, 2, 0), b.plus(n, atPair1, x, 2, 1), c.plus(n, atPair1, x, 2, 2), d.plus(n, atPair1, x, 2, 3)
	a, b, c, d = a.plus(n, atPair1, x, 3, 0), b.plus(n, atPair1, x, 3, 1), c.plus(n, atPair1, x, 3, 2), d.plus(n, atPair1, x, 3, 3)
	a, b, c, d = a.plus(n, atPair2, x, 4, 0), b.plus(n, atPair2, x, 4, 1), c.plus(n, atPair2, x, 4, 2), d.plus(n, atPair2, x, 4, 3)
	a, b, c, d = a.plus(n, atPair2, x, 5, 0), b.plus(n, atPair2, x, 5, 1), c.plus(n, atPair2, x, 5, 2), d.plus(n, atPair2, x, 5, 3)
	a, b, c, d = a.plus(n, atPair3, x, 6, 0), b.plus(n, atPair3, x, 6, 1), c.plus(n, atPair3, x, 6, 2), d.plus(n, atPair3, x, 6, 3)
	a, b, c, d = a.plus(n, atPair3, x, 7, 0), b.plus(n, atPair3, x, 7, 1), c.plus(n, atPair3, x, 7, 2), d.plus(n, atPair3, x, 7, 3)
	a, b, c, d = a.plus(n, atSingle0, x, 8, 0), b.plus(n, atSingle0, x, 8, 1), c.plus(n, atSingle0, x, 8, 2), d.plus(n, atSingle0, x, 8, 3)
	a, b, c, d = a.plus(n, atSingle1, x, 9, 0), b.plus(n, atSingle1, x, 9, 1), c.plus(n, atSingle1, x, 9, 2), d.plus(n, atSingle1, x, 9, 3)
	a, b, c, d = a.plus(n, atSingle2, x, 10, 0), b.plus(n, atSingle2, x, 10, 1), c.plus(n, atSingle2, x, 10, 2), d.plus(n, atSingle2, x, 10, 3)
	// The legal moves borrow the word that the shapes leave free.
	next.indices[movesWord] = movesIndices(&n.movesByRow, moves)
	a, b, c, d = a.plus(n, atMoves, x, 11, 0), b.plus(n, atMoves, x, 11, 1), c.plus(n, atMoves, x, 11, 2), d.plus(n, atMoves, x, 11, 3)
	next.indices[movesWord] = 0

	output := &n.outputs[empties]
	weights := (*[4][8]int16)(unsafe.Pointer(&output.Weights))
	zeroPoint := archsimd.BroadcastUint8x16(zeroPoints & 0xff)
	low0, low1 := activate(a.low, b.low, zeroPoint), activate(c.low, d.low, zeroPoint)
	high0, high1 := activate(a.high, b.high, zeroPoint), activate(c.high, d.high, zeroPoint)
	sums := products(low0.ExtendLo8ToUint16().Add(low1.ExtendLo8ToUint16()), &weights[0]).
		Add(products(low0.ExtendHi8ToUint16().Add(low1.ExtendHi8ToUint16()), &weights[1])).
		Add(products(high0.ExtendLo8ToUint16().Add(high1.ExtendLo8ToUint16()), &weights[2])).
		Add(products(high0.ExtendHi8ToUint16().Add(high1.ExtendHi8ToUint16()), &weights[3]))
	next.Score = w.estimate(int((sums.GetElem(0) + sums.GetElem(1) + sums.GetElem(2) + sums.GetElem(3) + output.Bias) >> OutputShift))
	if moves == 0 {
		next.Score = w.scoreWithoutMove(next)
	}
}

// pairs is [lanes], as vectors load it.
type pairs [words / 2][2]uint64

func pairsOf(x *lanes) *pairs { return (*pairs)(unsafe.Pointer(x)) }

func difference(x, y *pairs, i int) archsimd.Uint64x2 {
	return archsimd.LoadUint64x2Array(&x[i]).Sub(archsimd.LoadUint64x2Array(&y[i]))
}

func minus(x archsimd.Uint64x2, y *pairs, i int) archsimd.Uint64x2 {
	return x.Sub(archsimd.LoadUint64x2Array(&y[i]))
}

// channels is a sum of [packed] rows.
type channels struct{ low, high archsimd.Uint64x2 }

func sumOf(x, y *packed) channels {
	a, b := (*[2][2]uint64)(unsafe.Pointer(x)), (*[2][2]uint64)(unsafe.Pointer(y))
	return channels{
		archsimd.LoadUint64x2Array(&a[0]).Add(archsimd.LoadUint64x2Array(&b[0])),
		archsimd.LoadUint64x2Array(&a[1]).Add(archsimd.LoadUint64x2Array(&b[1])),
	}
}

// plus adds what a corner sees of a shape whose entries begin at start. It reads the
// index itself and calls nothing of ours: the compiler would otherwise fetch every
// index first, and run out of registers.
func (s channels) plus(n *compiledNetwork, start int, x *[words][4]uint16, word, corner int) channels {
	row := &(*[1 << 16][2][2]uint64)(unsafe.Pointer(&n.rows[start]))[x[word][corner]]
	return channels{s.low.Add(archsimd.LoadUint64x2Array(&row[0])), s.high.Add(archsimd.LoadUint64x2Array(&row[1]))}
}

// activate rectifies the sums of two corners and adds them, which still fits in bytes.
func activate(x, y archsimd.Uint64x2, zeroPoint archsimd.Uint8x16) archsimd.Uint8x16 {
	return x.ReshapeToUint8s().SubSaturated(zeroPoint).Add(y.ReshapeToUint8s().SubSaturated(zeroPoint))
}

// products weighs eight channels, and adds them two by two.
func products(pooled archsimd.Uint16x8, weights *[8]int16) archsimd.Int32x4 {
	x, y := pooled.BitsToInt16(), archsimd.LoadInt16x8Array(weights)
	return x.MulWidenLo(y).Add(x.MulWidenHi(y))
}
