package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// verdicts is the review of a played line, which no edit of the tree changes.
type verdicts struct {
	page    *mode.Page
	choices *choices
	// own is the colour of the person at this device, or Nobody.
	own engine.Player
	// imposed counts the first moves, which the players did not choose.
	imposed int
	played  []playedMove
	// byCount holds a verdict for each move, by the disc count and by the tournament count.
	byCount [2][]job.Verdict
	// forReport is indexed in the same way.
	forReport [2]judgement
}

type playedMove struct {
	before, after engine.State
	record        job.Record
	// told is set once the page's memory has heard of it as a mistake.
	told bool
	// corrections are the revisions of the live values that its verdicts rest on.
	corrections [2]int
}

func newVerdicts(page *mode.Page, choices *choices, t tree.Tree, own engine.Player) *verdicts {
	game, length := t.Game(), t.Played().Len()
	v := &verdicts{
		page: page, choices: choices, own: own, imposed: t.Imposed(), played: make([]playedMove, length),
		byCount: [2][]job.Verdict{make([]job.Verdict, length), make([]job.Verdict, length)},
	}
	record := job.RecordOf(game.Prefix(length))
	v.forReport = [2]judgement{newJudgement(&record, v.imposed, false), newJudgement(&record, v.imposed, true)}
	for ply := range v.played {
		before := game.Prefix(ply).State()
		v.played[ply] = playedMove{before: before, after: game.Prefix(ply + 1).State(), record: job.PositionRecord(before)}
	}
	return v
}

// count indexes what is kept apart for the two ways of counting.
func (v *verdicts) count() int {
	if v.choices.official() {
		return 1
	}
	return 0
}

func (v *verdicts) all() []job.Verdict { return v.byCount[v.count()] }

func (v *verdicts) on(ply int) *job.Verdict { return &v.all()[ply] }

// judged returns how many moves have their verdict of an effort, or a final one.
func (v *verdicts) judged(effort int) (moves int) {
	verdicts := v.all()
	for i := range verdicts {
		if verdicts[i].Final || verdicts[i].Effort >= effort {
			moves++
		}
	}
	return moves
}

func (v *verdicts) settled() bool { return v.judged(job.Thorough) == len(v.played) }

// storyKnown reports whether every move has had the look that can confirm a mistake.
func (v *verdicts) storyKnown() bool { return v.judged(job.Confirm) == len(v.played) }

// turningPoints are the player's own, or both sides' in a game between others.
func (v *verdicts) turningPoints() []int {
	if !v.storyKnown() {
		return nil
	}
	return job.TurningPoints(v.all(), v.own)
}

// unsettledPoint returns a turning point that a deeper look may still change, or -1.
func (v *verdicts) unsettledPoint() int {
	for _, ply := range v.turningPoints() {
		if !v.on(ply).Final {
			return ply
		}
	}
	return -1
}

func (v *verdicts) storyTitle() string {
	whose := ui.Either(v.own == engine.Nobody, "", "-own")
	switch points := len(v.turningPoints()); {
	case !v.storyKnown():
		return v.page.Text("story.wait")
	case points == 0:
		return v.page.Text("story.none" + whose)
	default:
		return v.page.Count("story.title"+whose, points)
	}
}

// want asks for the move on screen, unless that is -1, then for the rest of the game.
func (v *verdicts) want(f *mode.Frame, onScreen int) {
	verdicts, official, forReport := v.all(), v.choices.official(), &v.forReport[v.count()]
	forReport.want(v.page.Keep)
	want := func(rank int, r run) {
		var following []byte
		for ply := r.first + 1; ply <= r.last; ply++ {
			following = append(following, byte(v.played[ply].after.Last()))
		}
		move := &v.played[r.first]
		f.Share(rank, job.Request{
			Kind: job.Judge, Record: move.record, Move: move.after.Last(), Text: string(following),
			Effort: verdicts[r.first].Effort + 1, Official: official, Imposed: r.first < v.imposed,
		}, func(reply *job.Reply) {
			verdicts[r.first] = reply.Verdict
			copy(verdicts[r.first+1:], reply.Following)
			for ply := r.last; ply >= r.first; ply-- {
				v.tellMistake(&v.played[ply], &verdicts[ply])
				forReport.note(v.page.Keep, ply, &verdicts[ply])
			}
			if v.settled() {
				v.page.Announce(v.page.Text("review.done") + " " + v.storyTitle())
			}
		})
	}
	if onScreen >= 0 && !verdicts[onScreen].Final {
		want(onScreenRank, run{onScreen, onScreen})
	}
	for _, r := range v.order(onScreen) {
		want(gameRank, r)
	}
}

// wantCorrection has a final verdict made again from the live values, from the time that
// they know more than it does. It calls changed with the old verdict and the new.
func (v *verdicts) wantCorrection(f *mode.Frame, ply int, found *findings, changed func(was, now job.Verdict)) {
	move, verdict := &v.played[ply], v.on(ply)
	corrected, played := &move.corrections[v.count()], move.after.Last()
	if !verdict.Final || *corrected == found.revision || *corrected == 0 && !verdict.OutdatedBy(found.values, played) {
		return
	}
	revision := found.revision
	found.wantVerdict(f, played, func(rejudged *job.Verdict) {
		changed(*verdict, *rejudged)
		*verdict, *corrected = *rejudged, revision
		v.tellMistake(move, verdict)
	})
}

func (v *verdicts) tellMistake(move *playedMove, verdict *job.Verdict) {
	if !move.told && verdict.Final && verdict.Mistake() && move.before.Player() == v.own {
		move.told = true
		v.page.Send(mode.MistakeFound{Before: move.before, Played: move.after.Last(), Verdict: verdict})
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
// words on it, and any others, with ply -1, from the book and the live search.
func (v *verdicts) choice(ply int, found *findings) (c choice) {
	c.least = reach(found.values)
	if ply < 0 || ply < v.imposed || v.on(ply).Effort == 0 {
		c.values, c.fromBook = found.best()
		return c
	}
	verdict := v.on(ply)
	if v.played[ply].corrections[v.count()] == 0 {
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
