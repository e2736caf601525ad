package solver

// The table of the middle tier is private to a thread and small enough to stay
// in its cache. One four times as large saves 6% of the nodes, but takes longer.
const (
	recentBits = 12
	recentSize = 1 << recentBits
)

type recentEntry struct {
	own, opp     uint64
	lower, upper int32
}

// middle searches between the two other tiers, fastest move first.
func (w *worker) middle(own, opp, moves, odd uint64, empties, beta int) int {
	if moves == 0 {
		return w.pass(own, opp, beta)
	}
	slot := &w.recent[(own*ownFactor^opp*oppFactor)>>(64-recentBits)]
	if w.mayCutByStability(opp, empties, beta) {
		if bound := w.stabilityBound(own, opp); bound < beta {
			return bound
		}
	}
	if (slot.own^own)|(slot.opp^opp) == 0 {
		if int(slot.lower) >= beta {
			return int(slot.lower)
		}
		if int(slot.upper) < beta {
			return int(slot.upper)
		}
	}
	list := w.expand(own, opp, moves, odd, empties)
	best := -Infinity
	for left := list.count; ; {
		c := &list.items[list.take()&63]
		nextOdd := odd ^ around[c.move&63].quadrant
		var value int
		if empties-1 > fewEmpties {
			value = -w.middle(c.own, c.opp, c.moves, nextOdd, empties-1, 1-beta)
		} else {
			value = -w.searchFew(c.own, c.opp, c.moves, nextOdd, empties-1, 1-beta)
		}
		if value >= beta {
			slot.own, slot.opp, slot.lower, slot.upper = own, opp, int32(value), Infinity
			return value
		}
		best = max(best, value)
		if left--; left == 0 {
			slot.own, slot.opp, slot.lower, slot.upper = own, opp, -Infinity, int32(best)
			return best
		}
	}
}
