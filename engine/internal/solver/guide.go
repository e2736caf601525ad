package solver

import "reversi/engine/internal/eval"

// rank adds the evaluation's opinion to the cost of each child, from a search
// that goes deeper where more is at stake.
func (w *worker) rank(own, opp uint64, list *children, known, empties, beta int) {
	if g := w.guide; g != nil && empties >= P[7] {
		p := g.position(own, opp, empties)
		depth := 0
		if empties >= P[8] {
			depth = min(maxLookahead, 1+(empties-P[8])*8/P[9])
			if g.Score(p) < (beta-P[10])*eval.Disc {
				// Every move is likely to fail, and then their order is idle.
				depth = max(0, depth-P[11])
			}
		}
		alpha, top := (beta-P[12])*eval.Disc, (beta+P[13])*eval.Disc
		weight := P[14] + P[15]*depth + P[18]*(empties-12)
		var after eval.Position
		for i := range list.count {
			if list.keys[i] == 0 {
				continue
			}
			c := &list.items[i]
			g.Play(&after, p, c.move, opp^c.own)
			extra += 2
			value := -w.look(&after, c.moves, depth, -top, -alpha)
			if depth > 0 {
				alpha = max(alpha, min(value, top)-P[16]*eval.Disc)
			}
			over := max(0, value-(beta+P[19])*eval.Disc)
			list.keys[i] += int32((value*weight - over*weight*P[20]/8) / 16) << indexBits
			if value >= beta*eval.Disc-eval.Disc {
				list.keys[i] += int32(P[21]) << indexBits
			}
		}
	}
	if known != NoMove {
		list.favour(known)
	}
}

// guess estimates the value, as the place to start proving it.
func (w *worker) guess(own, opp uint64) int {
	empties := w.empties(own, opp)
	if known := w.team.table.find(own, opp); known.lower == known.upper {
		return int(known.lower)
	}
	if w.guide == nil {
		return 0
	}
	p, moves, score := w.guide.position(own, opp, empties), w.moves(own, opp), 0
	last := min(maxLookahead, max(0, (empties-P[17])*P[22]/8))
	for depth := last % 2; depth <= last; depth += 2 {
		score = w.look(p, moves, depth, -Infinity*eval.Disc, Infinity*eval.Disc)
	}
	// Values are even unless cells stay empty.
	return (score+(Infinity+1)*eval.Disc+eval.Disc)/(2*eval.Disc)*2 - (Infinity + 1)
}
