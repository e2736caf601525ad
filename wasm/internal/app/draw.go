package app

import (
	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// draw sets a screen in its frame, and returns the roots of the page.
func (a *App) draw(s *mode.Screen) []*ui.Node {
	p, voice := a.page, a.page.Voice(s.Players)
	var dialogBody []*ui.Node
	if a.dialog != nil && !a.guard(func() { dialogBody = a.dialog.Body() }) {
		a.dialog = nil // before anything is made inert for it
	}
	f := a.frame(s)
	s.Board.Outcome = s.Outcome
	a.addMoveList(s)
	s.Board.Names = [2]string{voice.Colour(engine.Black), voice.Colour(engine.White)}
	a.warnOfLowTime(s, voice)
	if s.Place != nil {
		a.tellHiddenEnd(s, voice)
		letNotesPass(p.Notes)
	}
	status := a.drawStatus(s, voice)

	notices, offers := ui.Root("notices"), ui.Root("offers", s.Result...)
	if a.dialog == nil {
		notices.Add(f.Notices...)
	}
	if a.aidOffered && !s.Options.Aid && s.Options.SetAid != nil && (!s.Words.Quiet || s.Board.Puzzle != "") {
		offers.Add(p.Button("aid.offer", func() { s.Options.SetAid(true) }).Icon("eye"))
	}
	roots := []*ui.Node{
		a.drawPlayer(s, voice, engine.Black), a.drawPlayer(s, voice, engine.White), ui.Root("frame"),
		offers, ui.Root("panel", s.Panel...), a.drawMovesPlace(f, voice),
		a.drawWaiting(f), ui.Root("graph", s.Graph), ui.Root("opening-place", s.Opening...), ui.Root("story", s.Story),
		ui.Root("details", s.Details...), ui.Root("bar", s.Bar...), ui.Root("reading"),
	}
	// A place hides the game, but for its status and notices.
	for _, root := range roots {
		root.Flag("hidden", s.Place != nil)
	}
	roots = append(roots, ui.Root("header"), a.drawMenu(f), ui.Root("place", s.Place))
	// A dialog covers everything but the status, which a modal one would silence.
	for _, root := range roots {
		root.Flag("inert", a.dialog != nil)
	}
	backdrop := ui.Root("backdrop").SetIf("data-behind", ui.Either(a.dialog != nil, "dialog", ui.Either(a.menuOpen, "menu", "")))
	backdrop.Press = ui.When(a.menuOpen, func() { a.setMenu(false) })
	roots = append(roots, a.drawHead(f)...)
	roots = append(roots, a.board.Draw(&s.Board)...)
	roots = append(roots,
		ui.Root("game").SetIf("data-layout", s.Layout).Flag("data-study", s.Words.Quiet || s.Explore != nil).Flag("data-covered", s.Place != nil).
			Set("data-near", ui.Either(s.Players.Own() == engine.White, "1", "0")),
		ui.Root("news").SetIf("data-mood", ui.Either(len(s.Result) == 0, "", resultMood(s))).
			SetIf("data-player", ui.Either(s.Ended().Over(), board.Side(s.Ended().Winner), "")),
		a.drawHeader(), status, notices, ui.Root("after-rules", f.AfterRules...), a.drawOptions(f),
		ui.Root("offline", ui.If(a.offline.ready, ui.Line("span", "", p.Text("offline.ready")))),
		backdrop, a.drawDialog(dialogBody, f))
	a.screen, a.drawnRestarts = s, a.restarts
	return roots
}

// frame gathers what the parts put around a screen, and acts on what they want.
func (a *App) frame(s *mode.Screen) *mode.Frame {
	p, f := a.page, a.newFrame(s)
	for _, part := range a.parts {
		earlier := len(f.Tasks)
		a.guard(func() { part.Frame(f) })
		f.Tasks = append(f.Tasks[:earlier], a.watchedTasks(part, f.Tasks[earlier:])...)
	}
	a.restrictFrame(f)
	f.Notify(a.wayBack(s))
	f.Notify(a.faultNotice())
	a.frameUpgrade(f)
	if a.embed.on {
		a.restrictToEmbed(f)
	} else {
		a.writeAddress(f)
	}
	a.workers.Assign(f.Tasks, a.restarts)
	failed := a.workers.Failed && len(f.Tasks) > 0
	if failed {
		failure := p.Text(ui.Either(a.workers.Crashed, "worker.crashed", f.Tasks[0].Failure))
		f.Notify(ui.Box("div", "card warning", ui.Line("p", "", failure), p.Button("retry", a.workers.Start)).Keyed("worker"))
		s.Board.Busy, s.Halted = false, s.Halted || s.Board.Busy
		if !a.workerFailureTold {
			p.Announce(failure)
		}
	}
	a.workerFailureTold = failed
	return f
}

func (a *App) drawStatus(s *mode.Screen, voice *news.Voice) *ui.Node {
	p, position := a.page, s.Game.State()
	if a.status.Follow(p.Context, s.Game, news.Change{ByPlayer: a.byPlayer, Unrelated: a.restarts != a.drawnRestarts}) {
		a.aidOffered = false
		if a.status.Fresh > 0 && s.Ended().Over() {
			p.Play(ui.EndSound)
		} else if a.status.Fresh > 0 {
			p.Play(ui.DiscSound)
		}
	} else if s.Outcome.Forfeit() && a.screen != nil && !a.screen.Outcome.Over() {
		p.Play(ui.EndSound)
	}
	s.Board.Animate = a.status.Fresh > 0 && !a.moves.lookingBack
	words := s.Words
	if words.History == "" {
		words.Pass, words.History = a.status.MissedPass(voice), a.status.History(voice)
	}
	if words.Outlook == "" && (s.Outcome.Forfeit() || !s.Halted || position.Over()) {
		words.Outlook = outlook(s, voice)
	}
	if a.moves.lookingBack {
		a.moves.wordEarlier(&words, s, voice)
	}
	if s.Place != nil && !a.coversLiveGame() {
		words = news.Words{}
	}
	return a.status.Draw(&words)
}

// outlook says whose turn it is, or how the game ended.
func outlook(s *mode.Screen, voice *news.Voice) string {
	if s.Outcome.Forfeit() {
		return voice.Forfeit(s.Outcome)
	}
	return voice.Outlook(s.Game.State())
}

// resultMood tells the style sheet whether the result is one to celebrate.
func resultMood(s *mode.Screen) string {
	winner, own := s.Ended().Winner, s.Players.Own()
	return ui.Either(winner == engine.Nobody, "draw", ui.Either(own == winner.Opponent(), "loss", "win"))
}

// drawDialog repeats the notices and the latest notes, which the dialog hides.
func (a *App) drawDialog(body []*ui.Node, f *mode.Frame) *ui.Node {
	root, dialog := ui.Root("dialog"), a.dialog
	if dialog == nil {
		return root
	}
	content := ui.Box("div", "content", ui.Line("h2", "", a.page.Text(dialog.Title)).Focusable("dialog-title")).Add(body...).Keyed(dialog.Title)
	foot := ui.Box("div", "foot", f.Notices...)
	for _, note := range a.status.Notes {
		foot.Add(ui.If(!note.Unseen, ui.Line("p", "note", note.Text)))
	}
	return root.Add(content, ui.If(len(foot.Children) > 0, foot)).Flag("open", true)
}
