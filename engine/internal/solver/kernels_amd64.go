//go:build !purego

package solver

import "reversi/engine/internal/eval"

var useAssembly = eval.HasAVX2

func (w *worker) searchFew(own, opp, moves, odd uint64, empties, beta int) int {
	if useAssembly {
		return fewAVX2(w, own, opp, moves, odd, empties, beta)
	}
	return w.few(own, opp, moves, odd, empties, beta)
}

func (g *geometry) listChildren(list *children, own, opp, moves, odd uint64) {
	if useAssembly {
		expandAVX2(g, list, own, opp, moves, odd)
	} else {
		g.expand(list, own, opp, moves, odd)
	}
}

// fewAVX2 is worker.few: it visits the same positions in the same order.
//
//go:noescape
func fewAVX2(w *worker, own, opp, moves, odd uint64, empties, beta int) int

// expandAVX2 is geometry.expand.
//
//go:noescape
func expandAVX2(board *geometry, list *children, own, opp, moves, odd uint64)

// laneConstants give each of a vector's four lanes one direction, in the order
// of bitboard.Rays.
//
//nolint:unused // The assembly reads it.
type laneConstants struct {
	steps [4]uint64
	// inner leaves out the cells where a run would wrap into the next row.
	inner [4]uint64
	// up and down are where a shift by 1, 2 and 4 steps may land.
	up, down [3][4]uint64
	// Multipliers too wide to stand in an instruction.
	columnA, gatherColumn uint64
}

//nolint:unused // The assembly reads it.
var lanes = laneConstants{
	columnA: columnA, gatherColumn: gatherColumn,
	steps: [4]uint64{1, 7, 8, 9},
	inner: [4]uint64{columnA * 0x7e, columnA * 0x7e, columnA * 0xff, columnA * 0x7e},
	up: [3][4]uint64{
		{columnA * 0xfe, columnA * 0x7f, columnA * 0xff, columnA * 0xfe},
		{columnA * 0xfc, columnA * 0x3f, columnA * 0xff, columnA * 0xfc},
		{columnA * 0xf0, columnA * 0x0f, columnA * 0xff, columnA * 0xf0},
	},
	down: [3][4]uint64{
		{columnA * 0x7f, columnA * 0xfe, columnA * 0xff, columnA * 0x7f},
		{columnA * 0x3f, columnA * 0xfc, columnA * 0xff, columnA * 0x3f},
		{columnA * 0x0f, columnA * 0xf0, columnA * 0xff, columnA * 0x0f},
	},
}
