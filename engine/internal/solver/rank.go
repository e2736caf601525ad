package solver

import "reversi/engine/internal/eval"

// Margins around beta, in the evaluation's units. These give the fewest nodes on
// tournament endings.
const (
	// Under this, a move's exact score is not worth finding.
	belowBeta = 10 * eval.Disc
	// Nor is it this far under the best move so far.
	belowBest = 6 * eval.Disc
	// Past this a move probably works, and a quick proof counts for more.
	likelyCut = 3 * eval.Disc
	// Past this, a higher score adds nothing.
	aboveBeta = 12 * eval.Disc
)

// orderingDepth is how deep a child is searched to rank it: deeper where a wrong
// choice wastes more.
func orderingDepth(empties int) int { return min(maxShallowDepth, max(0, (2*empties-31)/3)) }

// rank adds the score of a shallow search to the merit of each open child.
func (w *worker) rank(list *children, own, opp uint64, empties, beta int) {
	p, depth, target := w.shallow.position(own, opp, empties), orderingDepth(empties), beta*eval.Disc
	floor, top := target-belowBeta, target+aboveBeta
	var after eval.Position
	for i := range list.count {
		if list.keys[i] == 0 {
			continue
		}
		c := &list.items[i]
		w.shallow.Play(&after, p, c.move)
		score := -w.shallowSearch(&after, depth, -top, -floor)
		floor = max(floor, min(score, top)-belowBest)
		score -= max(0, score-target-likelyCut) / 2
		// A deeper search weighs more against the count of replies.
		list.keys[i] += int32(score*(9+6*depth)/8) << indexBits
	}
}

// guess returns the beta to try first.
func (w *worker) guess(own, opp uint64) int {
	if known := w.pool.table.find(own, opp); known.lower == known.upper {
		return int(known.lower)
	}
	if w.shallow == nil {
		return 0
	}
	empties := w.empties(own, opp)
	p, score := w.shallow.position(own, opp, empties), 0
	last := min(maxShallowDepth, max(0, (empties-6)*5/8))
	for depth := last % 2; depth <= last; depth += 2 {
		score = w.shallowSearch(p, depth, -Infinity*eval.Disc, Infinity*eval.Disc)
	}
	// Values are even unless cells stay empty. Asking for the even number above
	// the score is needed whichever of its two neighbours is the value.
	const twoDiscs = 2 * eval.Disc
	return score&-twoDiscs/eval.Disc + 2
}
