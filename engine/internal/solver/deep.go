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
	if w.mayCutByStability(opp, empties, beta) {
		if bound := w.stabilityBound(own, opp); bound < beta {
			return bound
		}
	}
	table := &w.pool.table
	known := table.find(own, opp)
	if value, ok := known.cutoff(beta); ok {
		return value
	}
	list := w.expand(own, opp, moves, oddQuadrants(w.area&^(own|opp)), empties)
	open, best, move := w.takeTransposed(list, empties, beta)
	if first := w.takeHashMove(list, known, own, opp, beta); best < beta && first != nil {
		open--
		best, move = max(best, -w.search(first.own, first.opp, first.moves, 1-beta)), first.move
	}
	if best < beta && open > 0 {
		if open > 1 && w.shallow != nil {
			w.rank(list, own, opp, empties, beta)
		}
		value, reaching := w.searchChildren(list, open, empties, beta)
		best, move = max(best, value), reaching
	}
	if w.stopped() {
		return 0
	}
	table.store(own, opp, best, beta, move)
	return best
}

// takeHashMove takes out the child that an earlier search recommends, if there is one.
// It usually ends the search, and saves ranking the others.
func (w *worker) takeHashMove(list *children, known bounds, own, opp uint64, beta int) *child {
	move := int(known.move)
	if move == NoMove && w.hint != nil {
		move = w.hint(own, opp, beta)
	}
	for i := 0; move != NoMove && i < list.count; i++ {
		if c := &list.items[i]; c.move == move && list.keys[i] != 0 {
			list.keys[i] = 0
			return c
		}
	}
	return nil
}

// takeTransposed takes out the children that the table settles without a search (enhanced
// transposition cut-offs). It returns how many are left, and the best of the settled ones.
func (w *worker) takeTransposed(list *children, empties, beta int) (open, best, move int) {
	open, best, move = list.count, -Infinity, NoMove
	if empties == deepEmpties {
		return open, best, move
	}
	for i := range list.count {
		w.pool.table.prefetch(list.items[i].own, list.items[i].opp)
	}
	for i := range list.count {
		c := &list.items[i]
		if value, ok := w.pool.table.find(c.own, c.opp).cutoff(1 - beta); ok {
			list.keys[i] = 0
			open--
			if -value > best {
				best, move = -value, c.move
			}
		}
	}
	return open, best, move
}

// searchChildren searches the first child alone, since it usually ends the
// search. If it does not, the rest will most likely all be needed, and other
// threads may take some.
func (w *worker) searchChildren(list *children, open, empties, beta int) (best, move int) {
	best = -Infinity
	for ; open > 0; open-- {
		if best > -Infinity && open > 1 && empties >= splitEmpties && len(w.pool.workers) > 1 {
			value, reaching := w.splitSearch(list, open, beta)
			return max(best, value), reaching
		}
		c := &list.items[list.take()]
		if best = max(best, -w.search(c.own, c.opp, c.moves, 1-beta)); best >= beta {
			return best, c.move
		}
	}
	return best, NoMove
}
