package solver

// deep searches the positions whose subtrees repay careful ordering. Its result
// means nothing once the worker is stopped.
func (w *worker) deep(own, opp, moves uint64, empties, beta int) int {
	if moves == 0 {
		return w.pass(own, opp, beta)
	}
	if w.stopped() {
		return 0
	}
	table := &w.team.table
	known := table.find(own, opp)
	if value, ok := known.settle(beta); ok {
		return value
	}
	if ceiling := w.ceiling(own, opp, empties, beta); ceiling < beta {
		return ceiling
	}
	children, best, move := w.sift(w.expand(own, opp, moves), empties, beta)
	if best < beta && len(children) > 0 {
		w.rank(own, opp, children, known.move, empties, beta)
		value, reaching := w.searchChildren(children, empties, beta)
		if w.stopped() {
			return 0
		}
		best, move = max(best, value), reaching
	}
	table.store(own, opp, best, beta, move)
	return best
}

// sift takes out the children that the table settles without a search. It
// returns the others, and the best of the settled ones.
func (w *worker) sift(children []child, empties, beta int) (open []child, best int, move int32) {
	best, move = -Infinity, NoMove
	if empties <= deepEmpties {
		return children, best, move
	}
	open = children[:0]
	for _, c := range children {
		value, ok := w.team.table.find(c.own, c.opp).settle(1 - beta)
		if !ok {
			open = append(open, c)
		} else if -value > best {
			best, move = -value, c.move
		}
	}
	return open, best, move
}

// searchChildren searches the first child alone, since it usually ends the
// search. If it does not, the rest will most likely all be needed, and other
// threads may take some.
func (w *worker) searchChildren(children []child, empties, beta int) (best int, move int32) {
	best = -Infinity
	for i := range children {
		if i > 0 && w.team.table.shared && empties >= splitEmpties && len(children)-i > 1 {
			value, reaching := w.share(children[i:], empties, beta)
			return max(best, value), reaching
		}
		c := next(children, i)
		if best = max(best, -w.search(c.own, c.opp, c.moves, 1-beta)); best >= beta {
			return best, c.move
		}
	}
	return best, NoMove
}
