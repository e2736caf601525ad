package solver

import "reversi/engine/internal/eval"

// Margins around beta, in the evaluation's units. They were tuned for the fewest
// nodes on tournament endings.
const (
	// Under this, a move's exact score is not worth finding.
	hopeless = 10 * eval.Disc
	// Nor is it this far under the best move so far.
	outclassed = 6 * eval.Disc
	// Past this a move probably works, and a quick proof counts for more.
	comfortable = 3 * eval.Disc
	// Past this, a higher score adds nothing.
	certain = 12 * eval.Disc
)

// lookahead is how deep a child is searched to rank it: deeper where a wrong
// choice wastes more.
func lookahead(empties int) int { return min(maxLookahead, max(0, (2*empties-31)/3)) }

// rank adds the evaluation's opinion to the merit of each open child.
func (w *worker) rank(list *children, own, opp uint64, empties, beta int) {
	p, depth, target := w.guide.position(own, opp, empties), lookahead(empties), beta*eval.Disc
	floor, top := target-hopeless, target+certain
	var after eval.Position
	for i := range list.count {
		if list.keys[i] == 0 {
			continue
		}
		c := &list.items[i]
		w.guide.Play(&after, p, c.move)
		score := -w.look(&after, depth, -top, -floor)
		floor = max(floor, min(score, top)-outclassed)
		score -= max(0, score-target-comfortable) / 2
		// A deeper search earns more trust against the count of replies.
		list.keys[i] += int32(score*(9+6*depth)/8) << indexBits
	}
}

// guess returns the beta to try first.
func (w *worker) guess(own, opp uint64) int {
	if known := w.team.table.find(own, opp); known.lower == known.upper {
		return int(known.lower)
	}
	if w.guide == nil {
		return 0
	}
	empties := w.empties(own, opp)
	p, score := w.guide.position(own, opp, empties), 0
	last := min(maxLookahead, max(0, (empties-6)*5/8))
	for depth := last % 2; depth <= last; depth += 2 {
		score = w.look(p, depth, -Infinity*eval.Disc, Infinity*eval.Disc)
	}
	// Values are even unless cells stay empty. Asking for the even number above
	// the score is needed whichever of its two neighbours is the value.
	const twoDiscs = 2 * eval.Disc
	return score&-twoDiscs/eval.Disc + 2
}
