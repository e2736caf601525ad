package search

import "reversi/engine/internal/eval"

// steadyDepth is how near the leaves a value is steadied.
const steadyDepth = 3

// steadier pulls the value of a position's best move an eighth of the way back to the
// position's own score. The two have partly different errors, so their mean has less.
// It leaves wipe-outs alone, which are no estimates. The zero steadier changes nothing.
type steadier struct{ score, wipeOut int }

func (w *worker) steadying(p *eval.Position, depth int, ending bool) steadier {
	if depth > steadyDepth || ending || !w.margins.selective {
		return steadier{}
	}
	return steadier{p.Score, w.weights.Cells * eval.Disc}
}

func (s steadier) value(best int) int {
	if best <= -s.wipeOut || best >= s.wipeOut {
		return best
	}
	return s.score + (7*(best-s.score))>>3
}

// atLeast returns the least best whose value reaches bound, which is the bound for the moves.
func (s steadier) atLeast(bound int) int {
	if bound <= -s.wipeOut || bound > s.wipeOut {
		return bound
	}
	// The offset keeps the division from rounding towards zero.
	const offset = 4 * infinity
	return max(1-s.wipeOut, min(s.wipeOut, s.score+(8*(bound-s.score)+7*offset+6)/7-offset))
}
