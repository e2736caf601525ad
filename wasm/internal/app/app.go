// Package app is the page's logic: an event in, the elements to draw and the
// effects to perform out. It keeps which mode is open, the address, the navigation
// and the dialog. It has no clock, socket or DOM, so its tests run natively.
package app

import (
	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// App is the whole page.
type App struct {
	page     *mode.Page
	catalogs func(locale.Language) locale.Catalog
	parts    []mode.Part
	// moreParts are a test's own.
	moreParts []func(*mode.Page) mode.Part
	layers    [mode.Layers]mode.Mode
	// interrupted, if not nil, is the study that comes back when the room closes.
	interrupted mode.Mode
	// interrupting is set while a game opens unasked. A room that gives way to it must not bring that study back.
	interrupting bool
	// place, if not nil, covers the layers.
	place *mode.Place
	// events are those that parts have sent and that wait their turn.
	events []ui.Event

	board   *board.Board
	status  news.Status
	workers *workers.Pool
	moves   moveList
	// screen is the one that was last drawn.
	screen *mode.Screen
	// restarts counts the games that were unrelated to the one before on the
	// board. drawnRestarts is that count at the last drawing.
	restarts, drawnRestarts int

	dialog   *mode.Dialog
	menuOpen bool
	// coverings counts the times that a dialog, the menu or a mode came or went.
	coverings int
	// byPlayer is set while the event is a press, a key or a new address.
	byPlayer bool
	// byPress leaves out the new address.
	byPress bool
	// aidOffered is set after a press on a cell that another would have bettered.
	aidOffered bool
	// workerFailureTold keeps the status from repeating itself.
	workerFailureTold bool
	warnedOfTime      [2]bool
	// wasLive is whether a room's game was live at the last event.
	wasLive bool
	// failed is set after a panic, until the player has seen that.
	failed bool

	address     address
	preferences preferences
	// fromLink marks the preferences that the address chose against what is remembered.
	fromLink [len(parameters)]bool
	offline  offline
	greeting greeting
	embed    embed
}

// Result is what the browser must do after an event.
type Result struct {
	Roots   []*ui.Node
	Effects []ui.Effect
	// Deadline is when to send a [ui.Ticked], or zero.
	Deadline ui.Duration
	// Coverings rises whenever what lies under the pointer may have changed as a whole.
	Coverings int
}

// New returns a page that waits for [ui.Started]. Tests may add parts of their own.
func New(catalogs func(locale.Language) locale.Catalog, more ...func(*mode.Page) mode.Part) *App {
	a := &App{catalogs: catalogs, moreParts: more}
	a.page = &mode.Page{Context: &ui.Context{}, Host: a}
	a.page.Keep = keep.New(a.page.Context, a.Send)
	a.board, a.workers = board.New(a.page.Context, a.refused), workers.New(a.page.Context)
	a.address.history = history{Context: a.page.Context, current: entry{kind: screenEntry}}
	a.makeParts()
	return a
}

// Update takes an event at a time, on any clock that counts forwards.
func (a *App) Update(event ui.Event, now ui.Duration) Result {
	p := a.page
	p.Now, p.Effects, p.Notes, p.Deadline = now, nil, nil, 0
	_, navigated := event.(ui.Navigated)
	a.byPlayer = isByPlayer(event)
	a.byPress = a.byPlayer && !navigated
	a.guard(func() { a.handle(event) })
	a.guard(func() { p.Keep.Update(event) })
	for a.events = append([]ui.Event{event}, a.events...); len(a.events) > 0; a.events = a.events[1:] {
		a.distribute(a.events[0])
	}
	var roots []*ui.Node
	if !a.guard(func() { roots = a.draw(a.currentScreen()) }) {
		a.place = nil
		roots = a.draw(a.lastPosition())
	}
	if a.screen.Place != nil {
		p.Effects = aimAtPlace(p.Effects)
	}
	var storing []ui.Effect
	a.guard(func() { storing = p.Keep.Settle() })
	result := Result{roots, append(storing, p.Effects...), p.Deadline, a.coverings}
	if a.embed.on {
		a.finishEmbed(&result)
	}
	return result
}

func isByPlayer(event ui.Event) bool {
	switch event.(type) {
	case ui.Action, ui.Typed, ui.Navigated:
		return true
	default:
		return false
	}
}

// distribute hands an event to every part.
func (a *App) distribute(event ui.Event) {
	if a.isOwnStep(event) || !a.admitsEvent(event) {
		return
	}
	if _, erased := event.(keep.Erased); erased {
		a.forgetEverything()
	}
	given, isGiven := event.(mode.SeatGiven)
	if a.interrupting = isGiven && !given.ByPress; a.interrupting && a.layers[mode.Study] != nil {
		a.interrupted = a.layers[mode.Study]
	}
	for _, part := range a.parts {
		a.guard(func() { part.Update(event) })
	}
	a.interrupting = false
	switch e := event.(type) {
	case ui.Navigated:
		a.guard(func() { a.follow(e.Address) })
	case mode.ReviewWanted:
		if a.embed.on {
			a.wantEngine(true)
		}
	case keep.Changed:
		a.recallPreferences()
		a.startGreeting(e)
	case keep.TurnedOn:
		a.keepPreferences()
	}
	a.closeStudyForPlay()
}

func (a *App) handle(event ui.Event) {
	p := a.page
	switch e := event.(type) {
	case ui.Started:
		p.Site, p.Random, p.Hidden, p.CanShare = e.Site, e.Random, e.Hidden, e.CanShare
		if e.Embedded {
			a.startEmbed()
		}
		a.readPreferences(e.Address.Query, e.Languages)
		// The parts must know of a stored seat before they are offered a link.
		a.Send(ui.Navigated{Address: e.Address})
	case ui.Action:
		a.gesture()
		e()
	case ui.Typed:
		a.gesture()
		if a.typeKey(e) {
			p.Do(ui.Consume{})
		}
	case ui.CellFocused:
		a.board.Focus(e.Square)
		a.setMenu(false)
	case ui.DialogDismissed:
		a.Dismiss()
	case ui.Shown:
		if p.Hidden = !e.InFront; e.InFront {
			a.Send(ui.Woke{})
		}
		a.workers.Update(e)
	case ui.Copied:
		p.Tell("copy", p.Text(ui.Either(e.OK, "copied", "copy-by-hand")))
	default:
		a.workers.Update(event)
		a.updateOffline(event)
	}
}

func (a *App) gesture() {
	if a.page.Sound {
		a.page.Do(ui.UnlockSound{})
	}
}

// refused follows a press on the board that played nothing.
func (a *App) refused(illegal bool) {
	a.aidOffered = illegal
	a.moves.lookingBack = false
	a.page.Do(ui.ShowBoard{InPlace: true})
}

// guard reports whether a step ran to its end. A fault in one part must not cost
// the player the page, nor the games that the others hold.
func (a *App) guard(step func()) (ok bool) {
	defer func() {
		if fault := recover(); fault != nil && !a.failed {
			a.failed, a.dialog = true, nil
			a.page.Do(ui.ReportFault{Fault: fault}, ui.ShowBoard{})
			a.page.Announce(a.page.Text("fault"))
		}
	}()
	step()
	return true
}

// lastPosition stands in for a screen that cannot be drawn.
func (a *App) lastPosition() *mode.Screen {
	if a.screen == nil {
		return a.page.NewScreen(mode.Start(engine.Size8), news.Players{})
	}
	return a.page.NewScreen(a.screen.Game, a.screen.Players)
}

func (a *App) faultNotice() *ui.Node {
	if !a.failed {
		return nil
	}
	return ui.Box("div", "card warning", a.page.Paragraph("", "fault"), a.page.Button("back-to-game", func() {
		a.failed = false
		a.Close(a.layers[mode.Study])
	}))
}
