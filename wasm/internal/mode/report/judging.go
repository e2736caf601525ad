package report

import (
	"slices"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
)

const (
	// rank comes after every search of a position that the player is looking at.
	rank = 1000
	// mostOffers is enough games to keep any device's workers busy.
	mostOffers = 8
	// redrawEvery is how many games are judged before the charts change, so that they can be read meanwhile.
	redrawEvery = 5
)

// judging gets the games of a selection judged, and then their figures.
type judging struct {
	selection
	// byTournament is the count.
	byTournament bool
	// waiting holds the games that have no judgement, as of a version of the store.
	waiting []*game
	version int
	// searched is set if the player has had to wait for them.
	searched bool
	// request asks for the figures of so many judged games, and answered is set once they have come.
	request  job.Request
	covered  int
	answered bool
	figures  []job.Figure
}

func newJudging(s selection, byTournament bool) judging {
	for i := range s.games {
		g := &s.games[i]
		g.judgementID = keep.JudgementID(g.Start, g.Moves, g.Imposed, byTournament)
	}
	return judging{selection: s, byTournament: byTournament, version: -1}
}

func (j *judging) done() int { return len(j.games) - len(j.waiting) }

// complete reports whether the figures cover every game that has been judged.
func (j *judging) complete() bool { return j.answered && j.covered == j.done() }

// refresh finds the judgements that have come, from a worker, a review, another tab or a file.
func (j *judging) refresh(store *keep.Store) {
	if j.version == store.Judgements.Version() {
		return
	}
	j.waiting, j.version = nil, store.Judgements.Version()
	for i := range j.games {
		g := &j.games[i]
		// One that is known stays known, so that the figures do not depend on when the store was last read.
		if judgement, known := store.Judgements.Get(g.judgementID); known {
			g.Judgement = string(judgement)
		} else if g.Judgement == "" {
			j.waiting = append(j.waiting, g)
		}
	}
}

// search offers each worker a game. Two copies of a game are offered once.
func (j *judging) search(f *mode.Frame, store *keep.Store) {
	var offered []string
	j.searched = true
	for _, g := range j.waiting {
		if len(offered) < mostOffers && !slices.Contains(offered, g.judgementID) {
			offered = append(offered, g.judgementID)
			record := job.Record{Start: g.Start, Moves: g.Moves, About: job.About{Imposed: g.Imposed}}
			request := job.Request{Kind: job.JudgeGame, Record: record, Official: j.byTournament}
			f.Share(rank, request, func(reply *job.Reply) { store.Judgements.Add(g.judgementID, keep.Judgement(reply.Text)) })
			f.Tasks[len(f.Tasks)-1].Failure = "report.failed"
		}
	}
}

func (j *judging) wantFigures(f *mode.Frame, running bool) {
	if more := j.done() - j.covered; more > 0 && (!running || j.covered == 0 || more >= redrawEvery) {
		judged := make([]job.Judged, len(j.games))
		for i := range j.games {
			judged[i] = j.games[i].Judged
		}
		j.request, j.covered, j.answered = job.Request{Kind: job.Report, Text: job.PackJudged(judged)}, j.done(), false
	}
	if j.covered > 0 && !j.answered {
		f.Want(j.request, "report.failed", func(reply *job.Reply) { j.figures, j.answered = reply.Figures, true })
	}
}
