package search

import "reversi/engine/internal/eval"

// Multi-ProbCut: when a shallow search lands far outside the window, the deep
// one would very likely do so too, and is skipped. "Far" is a number of
// spreads, which the trainer measures by stage and depth.

const (
	// That number, in hundredths: for the static score, for each move of depth on top
	// of that, and for a shallow search.
	staticSpreads, depthSpreads, probeSpreads = 150, 15, 120
	// In an ending, the static score needs this much more than a shallow search.
	endingStaticSpreads = 120
	probeFromDepth      = 3
)

// selectivities holds that number for each search to the end of the game, and
// the share of a normal distribution that lies within so many spreads.
var selectivities = [...]struct{ spreads, percent int }{{}, {70, 52}, {110, 73}, {150, 87}, {195, 95}, {245, 98}}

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
				static: scaled(w.Spreads.Endgame[stage][0], s.spreads+endingStaticSpreads),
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

// probCut tries to settle the window beta-1, beta with a shallow search.
func (w *worker) probCut(p *eval.Position, depth, empties, beta int) (value int, cut bool) {
	if depth >= empties {
		return w.endingCut(p, empties, endingProbeDepth(empties), beta)
	}
	margin := int(w.margins.midgame[empties][min(depth, eval.SpreadDepths-1)].probe)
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
