// Package event is a tournament's page, for its organiser, its players and its visitors. It also
// takes a player to each new game. What tournaments share with classes is in package events.
package event

import (
	"strconv"

	"reversi/wasm/internal/events"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// Part draws the tournaments of a desk.
type Part struct {
	mode.Passive
	desk *events.Desk
	// tournaments holds the page's own state for each event that it has heard of.
	tournaments []*tournament
}

// New gives the desk its view of a tournament.
func New(desk *events.Desk) *Part {
	part := &Part{desk: desk}
	desk.Tournament = func(e *events.Event) []*ui.Node { return part.of(e).draw() }
	return part
}

func (part *Part) of(e *events.Event) *tournament {
	for _, t := range part.tournaments {
		if t.Event == e {
			return t
		}
	}
	t := &tournament{Event: e, desk: part.desk, page: part.desk.Page}
	part.tournaments = append(part.tournaments, t)
	return t
}

func (part *Part) Update(event ui.Event) {
	if changed, ok := event.(events.Changed); ok && !changed.Event.IsClass() {
		part.of(changed.Event).followChange()
	}
	for _, t := range part.tournaments {
		if t.projectorTurns() {
			t.projector.update(t.page.Context)
		}
		t.closeNotifications(event)
		t.recoverScore()
		t.RecoverDialogs(t.statusChoice)
	}
}

func (part *Part) Frame(f *mode.Frame) {
	for _, t := range part.tournaments {
		f.Notify(t.gameCard())
		t.export.frame(t.page, f)
	}
}

// followChange goes to a new game, or else tells what has happened. A slow game is in no hurry, so
// it opens only from the event's own page, and so does any game in a tab that has never been there.
func (t *tournament) followChange() {
	p, newRound := t.page, t.Round != t.lastRound && t.heardOf
	t.lastRound, t.heardOf = t.Round, true
	if newRound {
		t.shownRound = 0
	}
	_, visited := p.Keep.Tab.Role(t.Code)
	switch news := t.news(); {
	case t.GameIsNew() && (t.OnScreen() || t.Settings.Pace.Timed() && visited):
		t.OpenGame(false)
	case t.OnScreen() && t.Screen == wallScreen:
		t.reopenWall()
	case t.OnScreen() && news != t.told:
		if t.told != "" {
			p.Announce(news)
		}
		t.told = news
	case !t.OnScreen() && newRound && t.Round > 0 && t.You.Player != 0:
		p.Tell("event", p.Text("tournament.round-started", t.Settings.Name, strconv.Itoa(t.Round)))
	}
}

// gameCard leads to a game that waits while the player is elsewhere in the page.
func (t *tournament) gameCard() *ui.Node {
	p := t.page
	elsewhere := !t.OnScreen() && p.Keep.Tab.Seat.Code() != t.You.Room && t.dismissed != t.You.Room
	roomHasCard := !p.Allows(mode.Remote) && t.Opened == t.You.Room // a room that held the player back, until a reload
	clockRuns := t.Settings.Pace.Timed() && !roomHasCard
	if !elsewhere || !t.HasGame() || !t.GameIsNew() && !clockRuns {
		return nil
	}
	return ui.Box("div", "card warning game-waits",
		p.Paragraph("", "tournament.game-waits", t.Settings.Name, strconv.Itoa(t.Round)),
		p.Button("tournament.go", func() { t.OpenGame(true) }).Lead(true),
		p.Button("close", func() { t.dismissed = t.You.Room }).IconOnly("close"))
}

// closeNotifications takes away word of a round that has no room, once the player has its page in view.
func (t *tournament) closeNotifications(event ui.Event) {
	switch event.(type) {
	case events.Changed, ui.Woke:
		if p := t.page; t.OnScreen() && !p.Hidden && p.Keep.Notifies(t.Place()) {
			p.Do(ui.CloseNotifications{Code: t.Code})
		}
	}
}
