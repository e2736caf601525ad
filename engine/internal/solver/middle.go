package solver

// The table of the middle tier is private to a thread and small enough to stay
// in its cache. Transpositions so near the end are found soon or never.
const (
	recentBits = 14
	recentSize = 1 << recentBits
)

type recentEntry struct {
	own, opp uint64
	bounds
}

func (w *worker) recentSlot(own, opp uint64) *recentEntry {
	return &w.recent[hash(own, opp)>>(64-recentBits)]
}

// middle searches between the two other tiers, fastest move first.
func (w *worker) middle(own, opp, moves, odd uint64, empties, beta int) int {
	if moves == 0 {
		return w.pass(own, opp, beta)
	}
	slot, known := w.recentSlot(own, opp), unknown
	if slot.own == own && slot.opp == opp {
		known = slot.bounds
		if value, ok := known.settle(beta); ok {
			return value
		}
	}
	if ceiling := w.ceiling(own, opp, empties, beta); ceiling < beta {
		return ceiling
	}
	children := w.expandOdd(own, opp, moves, odd, empties)
	if known.move != NoMove {
		favour(children, known.move)
	}
	best, move := -Infinity, int32(NoMove)
	for i := range children {
		c := next(children, i)
		nextOdd := odd ^ around[c.move&63].quadrant
		var value int
		if empties-1 > fewEmpties {
			value = -w.middle(c.own, c.opp, c.moves, nextOdd, empties-1, 1-beta)
		} else {
			value = -w.few(c.own, c.opp, c.moves, nextOdd, empties-1, 1-beta)
		}
		if best = max(best, value); value >= beta {
			move = c.move
			break
		}
	}
	*slot = recentEntry{own, opp, known.with(best, beta, move)}
	return best
}
