package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// workspace is one open game or board. It joins a study to the verdicts on its played
// line and to the live values, and draws them as a screen.
type workspace struct {
	page     *mode.Page
	study    *study
	verdicts *verdicts
	// positions holds the live values, which all workspaces share.
	positions *positions
	choices   *choices
	coach     *coach
	answers   *answers
	address   address
	about     job.About
	saved     mode.SavedStudy
	// origin is the text of the tree that a review began with.
	origin string
	close  ui.Action
}

func newWorkspace(page *mode.Page, t tree.Tree, players news.Players, positions *positions, closeMode ui.Action) *workspace {
	voice, choices := page.Voice(players), &choices{page: page}
	study := newStudy(page, t, voice)
	return &workspace{
		page: page, study: study, verdicts: newVerdicts(page, choices, t, players.Own()), positions: positions, choices: choices,
		coach: &coach{page: page, voice: voice, size: study.size()}, answers: &answers{study: study, choices: choices}, close: closeMode,
	}
}

func (w *workspace) isExercise() bool {
	_, is := w.study.task.(*exercise)
	return is
}

// isAnalysisBoard reports whether it is a board to move on: no review, and no exercise.
func (w *workspace) isAnalysisBoard() bool { return w.study.free() && !w.isExercise() }

func (w *workspace) startExercise() {
	analyse := func() { w.page.Send(mode.AnalysisWanted{Tree: w.study.tree}) }
	w.study.task = &exercise{page: w.page, coach: w.coach, answers: w.answers, close: w.close, analyse: analyse, attempt: attempt{tried: engine.NoCell}}
}

func (w *workspace) startDrill(plies []int, index int) {
	(&drill{page: w.page, study: w.study, verdicts: w.verdicts, coach: w.coach, answers: w.answers, plies: plies}).goTo(index)
}

// openOnTurningPoint ends a review's wait once the turning points have had their last
// look, so that the board moves by itself only once. It leaves the page's scroll alone.
func (w *workspace) openOnTurningPoint() {
	s := w.study
	s.untouched = s.untouched && !w.page.HasDialog()
	if !s.untouched || !w.verdicts.storyKnown() || w.verdicts.unsettledPoint() >= 0 {
		return
	}
	s.untouched = false
	if points := w.verdicts.turningPoints(); len(points) > 0 {
		s.line = s.tree.Played()
		s.setPath(s.line.Prefix(points[0] + 1))
		s.lookingBack = true
	}
}

func (w *workspace) findings() *findings {
	return w.positions.at(w.study.subject(), w.choices.official())
}

// moveInQuestion returns the move that was played in the subject, or NoCell.
func (w *workspace) moveInQuestion() engine.Cell {
	if ply := w.study.plyInQuestion(); ply >= 0 {
		return w.verdicts.played[ply].after.Last()
	}
	return engine.NoCell
}

// want asks the workers for all that the screen still lacks.
func (w *workspace) want(f *mode.Frame) {
	ply := w.study.plyInQuestion()
	if task := w.study.task; task != nil {
		task.want(f)
		w.verdicts.want(f, ply)
		return
	}
	found, rankIfBrief := w.findings(), briefRank
	if ply >= 0 {
		rankIfBrief = briefCheckRank
		w.verdicts.wantCorrection(f, ply, found, w.study.noteCorrection)
	}
	if w.study.untouched {
		ply = w.verdicts.unsettledPoint()
	}
	w.verdicts.want(f, ply)
	if w.choices.showsValues() {
		found.want(f, w.moveInQuestion(), rankIfBrief)
	}
}
