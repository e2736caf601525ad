//go:build !purego

package eval

import (
	"golang.org/x/sys/cpu"

	"reversi/engine/internal/bitboard"
)

// HasAVX2 tells whether the engine's assembly can run. Every processor with these
// also has LZCNT, which package cpu does not report.
var HasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

// Play makes next the position after a legal move in p. The opponent is to move
// in next, even if they must pass.
func (w *Weights) Play(next, p *Position, move int) {
	if !HasAVX2 || w.network == nil {
		w.playPlain(next, p, move)
	} else if playAVX2(w, next, p, move); next.Moves == 0 {
		next.Score = w.scoreWithoutMove(next)
	}
}

// playAVX2 is Play for a network, except that Score means nothing where
// there is no move.
//
//go:noescape
func playAVX2(w *Weights, next, p *Position, move int)

//nolint:unused // The assembly reads them.
var (
	rays = func() (table [64][8]uint64) {
		for bit := range table {
			table[bit] = bitboard.Rays(bit)
		}
		return table
	}()
	// The directions, in the order of the rays: their steps, and the cells
	// where a run does not wrap into the next row.
	steps        = [4]uint64{1, 7, 8, 9}
	inner        = [4]uint64{0x7e7e7e7e7e7e7e7e, 0x7e7e7e7e7e7e7e7e, bitboard.Area8, 0x7e7e7e7e7e7e7e7e}
	zeroPointRow = packed{zeroPoints, zeroPoints, zeroPoints, zeroPoints}
)
