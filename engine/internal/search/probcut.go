package search

import (
	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

// Multi-ProbCut: when a shallow search lands far outside the window, the deep
// one would very likely do so too, and is skipped. "Far" is a number of
// spreads, which the trainer measures by stage and depth.

const (
	// That number, in hundredths: for the static score, for each move of depth on top
	// of that, and for a shallow search.
	staticSpreads, depthSpreads, probeSpreads = 150, 15, 150
	// In an ending, the static score needs this percentage of a shallow search's number.
	endingStaticPercent = 190
	probeFromDepth      = 3
	// A shallow search seldom cuts unless the static score is this percentage of the way to its margin.
	probeFromPercent = 40
	// A bound from the table that is up to so many moves too shallow cuts by this margin.
	shortfall, shortfallMargin = 2, 10
)

// selectivities holds that number for each search to the end of the game, the share of a
// normal distribution that lies within so many spreads, and the empties from which the
// solver is the better buy: cuts save little there, and their errors add up.
var selectivities = [...]struct{ spreads, percent, solveFrom int }{
	{solveFrom: solver.SmallEmpties}, {70, 52, 7}, {110, 73, 7}, {150, 87, 8}, {195, 95, 9}, {245, 98, 9},
}

// never is a margin that no score reaches.
const never = 4 * infinity

type margin struct{ static, probe int16 }

type margins struct {
	// selective is false for weights without spreads: then nothing is cut.
	selective bool
	midgame   [65][eval.SpreadDepths]margin // by empties and depth
	ending    [65][noCuts]margin            // by empties and selectivity
}

func newMargins(w *eval.Weights) *margins {
	m := &margins{selective: w.Spreads != eval.Spreads{}}
	for empties := range m.midgame {
		stage := w.Stage(empties)
		for depth := range m.midgame[empties] {
			m.midgame[empties][depth] = margin{
				static: scaled(w.Spreads.Static[stage][depth], staticSpreads+depthSpreads*depth),
				probe:  scaled(w.Spreads.Midgame[stage][depth], probeSpreads),
			}
		}
		for i, s := range selectivities {
			m.ending[empties][i] = margin{
				static: scaled(w.Spreads.Endgame[stage][0], s.spreads*endingStaticPercent/100),
				probe:  scaled(w.Spreads.Endgame[stage][endingProbeDepth(empties)], s.spreads),
			}
		}
	}
	return m
}

func scaled(spread uint8, hundredths int) int16 {
	if spread == 0 {
		return never
	}
	return int16((int(spread)*hundredths + 50) / 100)
}

// ProbeDepth returns the shallow depth that predicts a deep one. It has the same
// parity, so that the same side moves last in both.
func ProbeDepth(depth int) int { return max(0, depth-2)/4*2 + depth&1 }

func endingProbeDepth(empties int) int {
	return min(ProbeDepth(empties-6), eval.SpreadDepths-1)
}

// tableCut tries to settle the window beta-1, beta with what an earlier search found.
func (w *worker) tableCut(known found, draft, beta int) (value int, cut bool) {
	margin := 0
	if missing := draft - int(known.draft); missing > 0 {
		if missing > shortfall || known.draft == 0 || draft > endingDraft || !w.margins.selective {
			return 0, false
		}
		margin = shortfallMargin
	}
	if value = int(known.lower) - margin; value >= beta {
		return value, true
	}
	value = int(known.upper) + margin
	return value, value < beta
}

// probCut tries to settle the window beta-1, beta with a shallow search.
func (w *worker) probCut(p *eval.Position, depth, empties, beta int) (value int, cut bool) {
	if depth >= empties {
		return w.endingCut(p, empties, endingProbeDepth(empties), beta)
	}
	margin := int(w.margins.midgame[empties][min(depth, eval.SpreadDepths-1)].probe)
	if 100*max(p.Score-beta, beta-p.Score) < probeFromPercent*margin {
		return 0, false
	}
	if p.Score >= beta {
		return beta, w.reaches(p, ProbeDepth(depth), beta+margin)
	}
	return beta - 1, w.staysUnder(p, ProbeDepth(depth), beta-margin)
}

// endingCut is probCut for a search to the end of the game. That chooses between
// two even results, so the margins are taken from halfway between them.
func (w *worker) endingCut(p *eval.Position, empties, probe, beta int) (value int, cut bool) {
	margins := w.margins.ending[empties][w.selectivity]
	margin, halfway := int(margins.probe), evenAbove(beta)-eval.Disc
	if probe == 0 {
		margin = int(margins.static)
	}
	if p.Score >= halfway {
		return halfway + eval.Disc, w.reaches(p, probe, halfway+margin)
	}
	return halfway - eval.Disc, w.staysUnder(p, probe, halfway-margin)
}

func (w *worker) reaches(p *eval.Position, depth, bound int) bool {
	return bound < infinity && w.search(p, depth, bound-1, bound) >= bound
}

func (w *worker) staysUnder(p *eval.Position, depth, bound int) bool {
	return bound > 1-infinity && w.search(p, depth, bound-1, bound) < bound
}
