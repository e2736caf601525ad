//go:build goexperiment.simd && go1.27 && !purego

package bitboard

import (
	"math/bits"
	"simd/archsimd"
)

// TwoWays holds a board, and beside it the same board after half a turn. A walk towards
// higher bits in the second is a walk towards lower bits in the first, so four
// directions do the work of eight.
//
// A call costs dozens of instructions in WebAssembly, so its functions stay just small
// enough to be inlined. That is why merging is left to their callers.
type TwoWays = archsimd.Uint64x2

// Star is a cell and its [Rays], both ways.
type Star struct {
	rays [4][2]uint64
	cell [2]uint64
}

// Stars holds the star of each cell.
var Stars = func() (table [64]Star) {
	for bit := range table {
		table[bit].cell = [2]uint64{1 << bit, 1 << (63 - bit)}
		for d := range table[bit].rays {
			table[bit].rays[d] = [2]uint64{rays[bit][d], bits.Reverse64(rays[bit][d+4])}
		}
	}
	return table
}()

// Cell returns the board that holds only the star's cell.
func (s *Star) Cell() TwoWays { return archsimd.LoadUint64x2Array(&s.cell) }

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

// BothWays returns a board both ways. GetElem(0) gives it back.
func BothWays(board uint64) TwoWays { return Merge(TwoWays{}.SetElem(0, board)) }

// Merge adds to each board the cells of the other, by reversing all 128 bits.
func Merge(v TwoWays) TwoWays {
	nibble := archsimd.LoadUint64x2Array(&lowNibbles)
	turned := lookUp(&lowTurned, v.And(nibble)).Or(lookUp(&highTurned, v.ShiftAllRight(4).And(nibble)))
	return v.Or(turned.LookupOrZero(archsimd.LoadInt8x16Array(&bytesTurned)).ToBits().ReshapeToUint64s())
}

// lookUp replaces each byte of indices with that entry of the table.
func lookUp(table *[16]int8, indices TwoWays) archsimd.Int8x16 {
	return archsimd.LoadInt8x16Array(table).LookupOrZero(indices.ReshapeToUint8s().BitsToInt8())
}

// Runs returns the [Flips] of the star's cell, yet to be merged.
func (s *Star) Runs(own, opp TwoWays) TwoWays {
	return flipBoth(own, opp, &s.rays[0]).Or(flipBoth(own, opp, &s.rays[1])).
		Or(flipBoth(own, opp, &s.rays[2])).Or(flipBoth(own, opp, &s.rays[3]))
}

// flipBoth is flipUp on both boards.
func flipBoth(own, opp TwoWays, rays *[2]uint64) TwoWays {
	ray, minusOne := archsimd.LoadUint64x2Array(rays), archsimd.LoadUint64x2Array(&allBits)
	stops := ray.AndNot(opp)
	anchor := stops.AndNot(stops.Add(minusOne)).And(own)
	return anchor.Add(minusOne).And(ray).AndNot(anchor.Equal(TwoWays{}).ToInt64x2().ToBits())
}

// RunEnds returns cells of which the empty ones are the [Moves], yet to be merged.
func RunEnds(own, opp TwoWays) TwoWays {
	inner := opp.And(archsimd.LoadUint64x2Array(&innerCells))
	// Along a row, an addition carries through a whole run at once.
	return inner.And(own.Add(own)).Add(inner).Or(closeBoth(own, inner, 7)).Or(closeBoth(own, opp, 8)).Or(closeBoth(own, inner, 9))
}

// closeBoth is closeUp on both boards.
func closeBoth(own, opp TwoWays, step uint64) TwoWays {
	run := opp.And(own.ShiftAllLeft(step))
	run = run.Or(opp.And(run.ShiftAllLeft(step)))
	pairs := opp.And(opp.ShiftAllLeft(step))
	run = run.Or(pairs.And(run.ShiftAllLeft(2 * step)))
	return run.Or(pairs.And(run.ShiftAllLeft(2 * step))).ShiftAllLeft(step)
}
