//go:build goexperiment.simd && go1.27 && !purego

package bitboard

import (
	"math/bits"
	"simd/archsimd"
)

// twoWays holds a board, and beside it the same board after half a turn. A walk towards
// higher bits in the second is a walk towards lower bits in the first, so four
// directions do the work of eight.
type twoWays = archsimd.Uint64x2

var twoWayRays = func() (table [64][4][2]uint64) {
	for bit := range table {
		for d := range table[bit] {
			table[bit][d] = [2]uint64{rays[bit][d], bits.Reverse64(rays[bit][d+4])}
		}
	}
	return table
}()

// Go has no vector constants, so these are loaded.
var (
	allBits     = [2]uint64{Area8, Area8}
	innerCells  = [2]uint64{innerColumns, innerColumns}
	lowNibbles  = [2]uint64{0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f}
	bytesTurned = [16]int8{15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}
	// What a byte's low or high four bits become when the byte is reversed.
	lowTurned  = [16]int8{0, -128, 64, -64, 32, -96, 96, -32, 16, -112, 80, -48, 48, -80, 112, -16}
	highTurned = [16]int8{0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15}
)

// FlipsAndReplies returns the [Flips] of a move, and the opponent's [Moves] after it.
func FlipsAndReplies(own, opp uint64, bit int) (flips, replies uint64) {
	low, high := archsimd.LoadInt8x16Array(&lowTurned), archsimd.LoadInt8x16Array(&highTurned)
	nibble := archsimd.LoadUint64x2Array(&lowNibbles)
	// merged adds to each board the cells of the other, by reversing all 128 bits. It is
	// a closure because the compiler inlines longer ones than it does functions.
	merged := func(v twoWays) twoWays {
		return v.Or(reverseBytes(lookUp(low, v.And(nibble)).Or(lookUp(high, v.ShiftAllRight(4).And(nibble)))))
	}
	mover, other := merged(twoWays{}.SetElem(0, own|1<<(bit&63))), merged(twoWays{}.SetElem(0, opp))

	r := &twoWayRays[bit&63]
	flipped := merged(flipBoth(mover, other, &r[0]).Or(flipBoth(mover, other, &r[1])).
		Or(flipBoth(mover, other, &r[2])).Or(flipBoth(mover, other, &r[3])))
	mover, other = mover.Or(flipped), other.Xor(flipped)

	inner := mover.And(archsimd.LoadUint64x2Array(&innerCells))
	// Along a row, an addition carries through a whole run at once.
	closed := inner.And(other.Add(other)).Add(inner).
		Or(closeBoth(other, inner, 7)).Or(closeBoth(other, mover, 8)).Or(closeBoth(other, inner, 9))
	return flipped.GetElem(0), merged(closed.AndNot(mover.Or(other))).GetElem(0)
}

// flipBoth is flipUp on both boards.
func flipBoth(own, opp twoWays, rays *[2]uint64) twoWays {
	ray, minusOne := archsimd.LoadUint64x2Array(rays), archsimd.LoadUint64x2Array(&allBits)
	stops := ray.AndNot(opp)
	anchor := stops.AndNot(stops.Add(minusOne)).And(own)
	return anchor.Add(minusOne).And(ray).AndNot(anchor.Equal(twoWays{}).ToInt64x2().ToBits())
}

// closeBoth is closeUp on both boards.
func closeBoth(own, opp twoWays, step uint64) twoWays {
	run := opp.And(own.ShiftAllLeft(step))
	run = run.Or(opp.And(run.ShiftAllLeft(step)))
	pairs := opp.And(opp.ShiftAllLeft(step))
	run = run.Or(pairs.And(run.ShiftAllLeft(2 * step)))
	return run.Or(pairs.And(run.ShiftAllLeft(2 * step))).ShiftAllLeft(step)
}

// lookUp replaces each byte of indices with that entry of the table.
func lookUp(table archsimd.Int8x16, indices twoWays) twoWays {
	return table.LookupOrZero(indices.ReshapeToUint8s().BitsToInt8()).ToBits().ReshapeToUint64s()
}

func reverseBytes(v twoWays) twoWays {
	return v.ReshapeToUint8s().BitsToInt8().LookupOrZero(archsimd.LoadInt8x16Array(&bytesTurned)).ToBits().ReshapeToUint64s()
}
