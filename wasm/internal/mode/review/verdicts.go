package review

import (
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

// question is a position, as the moves that lead to it, and the move to judge
// there, if any.
type question struct {
	moves string
	move  engine.Cell
}

// otherVerdict is a verdict on something that is not a move of the played game.
type otherVerdict struct {
	question question
	verdict  job.Verdict
}

// maxOthers bounds memory; an older verdict is simply asked for again.
const maxOthers = 64

// plyOf returns which move of the played game a question is about, or -1.
func (m *Mode) plyOf(q question) int {
	if q.move == engine.NoCell || !strings.HasPrefix(m.played.Transcript(), q.moves+m.square(q.move)) {
		return -1
	}
	return len(q.moves) / 2
}

func (m *Mode) verdict(q question) *job.Verdict {
	if ply := m.plyOf(q); ply >= 0 {
		return &m.verdicts[ply]
	}
	for i := len(m.others) - 1; i >= 0; i-- {
		if m.others[i].question == q {
			return &m.others[i].verdict
		}
	}
	return &job.Verdict{}
}

// ahead returns the verdict that holds the values of the position shown.
func (m *Mode) ahead() *job.Verdict { return m.verdict(question{m.shown.Transcript(), m.nextPlayed()}) }

// behind returns the verdict on the move that led to the position shown.
func (m *Mode) behind() *job.Verdict {
	before, err := m.shown.Undo()
	if err != nil {
		return &job.Verdict{}
	}
	return m.verdict(question{before.Transcript(), m.shown.State().Last()})
}

// judged returns how many moves of the game have their final verdict.
func (m *Mode) judged() (moves int) {
	for i := range m.verdicts {
		if m.verdicts[i].Final {
			moves++
		}
	}
	return moves
}

func (m *Mode) settled() bool { return m.judged() == len(m.verdicts) }

// wanted picks the next thing to judge: what is on screen, then the whole game
// an effort at a time. Each effort runs backwards, so that the search meets
// positions that it already knows.
func (m *Mode) wanted() job.Request {
	ahead, behind := m.ahead(), m.behind()
	before, err := m.shown.Undo()
	behindDone := err != nil || behind.Final
	if !m.shown.State().Over() && !m.drill.active() && !ahead.Final && (behindDone || behind.Effort >= ahead.Effort) {
		return judge(m.shown, m.nextPlayed(), ahead)
	}
	if !behindDone {
		return judge(before, m.shown.State().Last(), behind)
	}
	next := -1
	for ply := range m.verdicts {
		if v := &m.verdicts[ply]; !v.Final && (next < 0 || v.Effort <= m.verdicts[next].Effort) {
			next = ply
		}
	}
	if next < 0 {
		return job.Request{}
	}
	return judge(m.played.Prefix(next), m.played.Moves()[next], &m.verdicts[next])
}

func judge(game engine.Game, move engine.Cell, known *job.Verdict) job.Request {
	return job.Request{Kind: job.Judge, Record: job.RecordOf(game), Move: move, Effort: known.Effort + 1}
}

func (m *Mode) receive(request *job.Request, verdict *job.Verdict) {
	q := question{request.Record.Moves, request.Move}
	ply := m.plyOf(q)
	if ply < 0 {
		m.others = append(m.others[max(0, len(m.others)-maxOthers):], otherVerdict{q, *verdict})
		return
	}
	if m.verdicts[ply] = *verdict; m.settled() {
		m.page.Announce(m.page.Text("review.done"))
	}
}
