package search

import "reversi/engine/internal/eval"

// Multi-ProbCut: when a shallow search lands far outside the window, the deep
// one would very likely do so too, and is skipped. "Far" is a number of
// spreads, which the trainer measures by stage and depth.

const (
	// That number, in hundredths, for the plain score and for a shallow search.
	staticTrust, probeTrust = 190, 140
	probeFromDepth          = 3
)

// endingTrust is that number for each pass over an ending before the solver
// proves it.
var endingTrust = [...]int{70, 130, 200}

// never is a margin that no score reaches.
const never = 4 * infinity

type margin struct{ static, probe int16 }

// margins is by empties and depth.
type margins [65][eval.SpreadDepths]margin

func newMargins(w *eval.Weights) (m margins) {
	for empties := range m {
		stage := w.Stage(empties)
		for depth := range m[empties] {
			m[empties][depth] = margin{
				static: int16(scaled(w.Spreads.Static[stage][depth], staticTrust+10*depth)),
				probe:  int16(scaled(w.Spreads.Midgame[stage][depth], probeTrust)),
			}
		}
	}
	return m
}

func scaled(spread uint8, hundredths int) int {
	if spread == 0 {
		return never
	}
	return (int(spread)*hundredths + 50) / 100
}

// ProbeDepth returns the shallow depth that predicts a deep one. It has the same
// parity, because whoever moves last looks a little better.
func ProbeDepth(depth int) int { return max(0, depth-2)/4*2 + depth&1 }

// probCut tries to settle the window beta-1, beta with a shallow search.
func (s *Searcher) probCut(n *node, depth, empties, beta int) (value int, cut bool) {
	probe, margin := ProbeDepth(depth), int(s.margins[empties][min(depth, eval.SpreadDepths-1)].probe)
	high, low := beta, beta-1
	if depth >= empties {
		probe = min(ProbeDepth(empties-4), eval.SpreadDepths-1)
		margin = scaled(s.weights.Spreads.Endgame[s.weights.Stage(empties)][probe], endingTrust[s.caution])
		high, low = discsAbove(high)*eval.Disc, discsBelow(low)*eval.Disc
	}
	if bound := beta + margin; n.static >= beta && bound < infinity && s.search(n, probe, bound-1, bound) >= bound {
		return high, true
	}
	if bound := beta - 1 - margin; n.static < beta && bound > -infinity && s.search(n, probe, bound, bound+1) <= bound {
		return low, true
	}
	return 0, false
}

// promisingMoves is how many moves, in order, always get the full depth.
const promisingMoves = 2

// dismisses tells whether a move that looks poor still does two plies short of
// its depth, by a disc.
func (s *Searcher) dismisses(child *node, depth, floor int) bool {
	bound := floor - eval.Disc
	return s.selective && depth >= 4 && -child.static < floor && -s.search(child, depth-3, -bound-1, -bound) <= bound
}
