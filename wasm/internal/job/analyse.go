package job

import "reversi/engine"

// Analyse asks for the value of Move and of the moves that are the same by symmetry,
// or with NoCell for those of all moves and of the book. It is a search.
const Analyse Kind = "analyse"

// Proven is the certainty of an exact value.
const Proven = 100

// Reach tells how far the search for a value went: its depth, plus its certainty
// once that depth is the end of the game.
func (v *Value) Reach() int { return v.Depth + v.Certainty }

// Deeper returns the next reach after one, from zero up to a proof. Each costs a
// few times as much as the last. Depths are even, since an estimate swings with
// who moves last.
func Deeper(reach, empties int) int {
	depth := max(10, reach&^1+2)
	switch {
	case empties <= 12:
	case reach == 0:
		return 6
	case reach < empties && depth <= min(empties*7/5-22, empties-8):
		return depth
	case reach < empties && empties > 18:
		return empties + 73
	case reach < empties+95 && empties > 21:
		return empties + 95
	}
	return empties + Proven
}

// Brief reports whether a search to that reach is short enough to wait for.
func Brief(reach, empties int) bool { return reach <= 10 || empties <= 20 }

// PositionRecord returns the record of a position alone, which is the same by any
// order of moves.
func PositionRecord(position engine.State) Record { return RecordOf(engine.GameFrom(position)) }
