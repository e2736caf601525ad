package analysis

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
)

// The ranks of the searches, the most urgent first.
const (
	onScreenRank = iota + 1
	briefRank
	gameRank
	// briefCheckRank is for a position of which a verdict already gives the values.
	briefCheckRank
	deepRank
)

// subject returns the position whose choice of move is in question.
func (m *Mode) subject() engine.State {
	if ply := m.plyInQuestion(); ply >= 0 {
		return m.played[ply].before
	}
	return m.position()
}

func (m *Mode) findings() *findings { return m.positions.at(m.subject(), m.official()) }

// wantValues asks for a first look at all moves, then for each move a step deeper,
// until all are proven. So the workers share the moves as they come free, and a
// change of position loses no step that was finished.
func (m *Mode) wantValues(f *mode.Frame) {
	position, ply := m.subject(), m.plyInQuestion()
	if position.Over() || !m.showsValues() && !m.task.active() {
		return
	}
	found, empties := m.findings(), position.Empties()
	want := func(rank int, move engine.Cell, reach int) {
		request := job.Request{Kind: job.Analyse, Record: found.record, Move: move, Effort: reach, Official: m.official()}
		f.Share(rank, request, func(reply *job.Reply) {
			if found.take(reply.Verdict.Values); move == engine.NoCell {
				found.book = reply.Book
			}
		})
	}
	if len(found.values) == 0 {
		want(onScreenRank, engine.NoCell, job.Deeper(0, empties))
		return
	}
	for _, value := range byUrgency(found.values, m.moveInQuestion(), empties) {
		switch next := job.Deeper(value.Reach(), empties); {
		case job.Brief(next, empties) && ply < 0:
			want(briefRank, value.Move, next)
		case job.Brief(next, empties):
			want(briefCheckRank, value.Move, next)
		case !m.task.active() || m.task.exercise && !m.deepEnough():
			want(deepRank, value.Move, next)
		}
	}
}

// moveInQuestion returns the move that was played or tried in the subject, or NoCell.
func (m *Mode) moveInQuestion() engine.Cell {
	if m.task.active() {
		return m.task.tried
	}
	if ply := m.plyInQuestion(); ply >= 0 {
		return m.played[ply].after.Last()
	}
	return engine.NoCell
}

// byUrgency orders the moves that are not proven: the least searched first, but with
// a poor move up to two steps behind the best and the one in question. Proofs cost
// the most, so they wait until the forecasts have put the moves in order.
func byUrgency(values []job.Value, inQuestion engine.Cell, empties int) (ordered []*job.Value) {
	var steps []int
	for i := range values {
		value := &values[i]
		if value.Exact {
			continue
		}
		n := min(2, (values[0].Discs-value.Discs+3)/6)
		if value.Move == inQuestion {
			n = 0
		}
		for reach := 0; reach < value.Reach(); reach = job.Deeper(reach, empties) {
			n++
		}
		if job.Deeper(value.Reach(), empties) == empties+job.Proven {
			n += 2
		}
		at := len(ordered)
		for ordered, steps = append(ordered, nil), append(steps, 0); at > 0 && steps[at-1] > n; at-- {
			ordered[at], steps[at] = ordered[at-1], steps[at-1]
		}
		ordered[at], steps[at] = value, n
	}
	return ordered
}
