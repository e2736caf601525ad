package analysis

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
)

// count indexes what is kept apart for the two ways of counting.
func (m *Mode) count() int {
	if m.official() {
		return 1
	}
	return 0
}

func (m *Mode) allVerdicts() []job.Verdict     { return m.verdicts[m.count()] }
func (m *Mode) verdictOn(ply int) *job.Verdict { return &m.allVerdicts()[ply] }

// judged returns how many moves have their verdict of an effort, or a final one.
func (m *Mode) judged(effort int) (moves int) {
	verdicts := m.allVerdicts()
	for i := range verdicts {
		if verdicts[i].Final || verdicts[i].Effort >= effort {
			moves++
		}
	}
	return moves
}

func (m *Mode) settled() bool { return m.judged(job.Thorough) == len(m.played) }

// wantVerdicts asks for the move on screen, then for the whole game an effort at a
// time. Likely mistakes go first, so that the story settles early. The rest run
// backwards, so that the search meets positions that it already knows.
func (m *Mode) wantVerdicts(f *mode.Frame) {
	verdicts, onScreen, official := m.allVerdicts(), m.plyInQuestion(), m.official()
	want := func(rank, ply int) {
		move, verdict := &m.played[ply], &verdicts[ply]
		f.Share(rank, job.Request{
			Kind: job.Judge, Record: move.record, Move: move.after.Last(), Effort: verdict.Effort + 1, Official: official, Imposed: ply < m.tree.Imposed(),
		}, func(reply *job.Reply) {
			*verdict = reply.Verdict
			if m.tellMistake(move, verdict); m.settled() {
				m.page.Announce(m.page.Text("review.done") + " " + m.storyTitle())
			}
		})
	}
	if m.task.exercise {
		m.wantAnswerChecked(f)
	}
	if onScreen >= 0 && !verdicts[onScreen].Final {
		want(onScreenRank, onScreen)
	} else if onScreen >= 0 && !m.task.active() {
		m.wantCorrection(f, onScreen)
	}
	for turn := range 2 * job.Thorough {
		for ply := len(verdicts) - 1; ply >= 0; ply-- {
			if v := &verdicts[ply]; !v.Final && ply != onScreen && v.Effort == turn/2 && (v.Suspected || v.Mistake()) == (turn%2 == 0) {
				want(gameRank, ply)
			}
		}
	}
}

// wantCorrection has a verdict made again from the live values, from the time that
// they know more than it does.
func (m *Mode) wantCorrection(f *mode.Frame, ply int) {
	move, verdict, found := &m.played[ply], m.verdictOn(ply), m.findings()
	corrected, played := &move.corrections[m.count()], move.after.Last()
	if *corrected == found.revision || *corrected == 0 && !verdict.OutdatedBy(found.values, played) {
		return
	}
	revision := found.revision
	m.wantRejudged(f, found, played, func(rejudged *job.Verdict) {
		// A screen reader is interrupted for a change of mind or a proof, not for each new number.
		if was := *verdict; was.Mistake() != rejudged.Mistake() || was.Exact != rejudged.Exact {
			m.heard = nil
		} else if m.heard == nil {
			m.heard = &was
		}
		*verdict, *corrected = *rejudged, revision
		m.tellMistake(move, verdict)
	})
}

// wantRejudged asks for the verdict that the live values give on a move.
func (m *Mode) wantRejudged(f *mode.Frame, found *findings, move engine.Cell, done func(*job.Verdict)) {
	values := found.values
	request := job.RejudgeWith(found.record, move, values)
	request.Official = m.official()
	f.Want(request, "worker.failed", func(reply *job.Reply) {
		// A loss is proven only once no other move can turn out better.
		reply.Verdict.Exact = reply.Verdict.Exact && proven(values)
		done(&reply.Verdict)
	})
}

func (m *Mode) tellMistake(move *playedMove, verdict *job.Verdict) {
	if !move.told && verdict.Final && verdict.Mistake() && move.before.Player() == m.voice.Own() {
		move.told = true
		m.page.Send(mode.MistakeFound{Before: move.before, Played: move.after.Last(), Verdict: verdict})
	}
}

// choice is what the board and the words beside it say of the subject.
type choice struct {
	// values are best first. One of them, least, tells how far all were searched.
	values   []job.Value
	least    job.Value
	fromBook bool
}

// choice takes a played move's values from its verdict, so that they agree with the
// words on it, and any others from the book and the live search.
func (m *Mode) choice() (c choice) {
	found, ply := m.findings(), m.plyInQuestion()
	c.least = reach(found.values)
	if ply < 0 || ply < m.tree.Imposed() || m.verdictOn(ply).Effort == 0 {
		c.values, c.fromBook = found.best()
		return c
	}
	verdict := m.verdictOn(ply)
	if m.played[ply].corrections[m.count()] == 0 {
		c.least = job.Value{Depth: verdict.Depth, Certainty: verdict.Certainty}
	}
	for _, value := range verdict.Values {
		live, _ := valueOf(found.values, value.Move)
		if value.Line = live.Line; value.Move == verdict.Better {
			value.Line = verdict.Line
		}
		if live.Exact && verdict.Exact {
			value = live
		}
		c.values = append(c.values, value)
	}
	c.values = replaced(c.values, nil)
	return c
}
