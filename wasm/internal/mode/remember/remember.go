// Package remember is "Remember on this device", and "My games" with its saved file.
package remember

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// Part is the option, and opens the page on the game last in progress.
type Part struct {
	page *mode.Page
	// busy is set once the player has done something, or come for something else
	// than the last game.
	busy bool
	// aid is "Show legal moves" as last kept.
	aid     bool
	news    storageNews
	games   *myGames
	erasure erasure
	// gathered is what the modes have said of their games since the last event.
	gathered mode.MyGames
	// gathering is set while it waits its turn among the events. Sent twice, it would get each row twice.
	gathering bool
	// greeting is set if the last frame showed what waits.
	greeting bool
}

// New returns the part, which finds out from the store whether remembering is on.
func New(page *mode.Page) *Part {
	r := &Part{page: page, news: storageNews{page: page}}
	r.games = newMyGames(page, &r.gathered)
	r.erasure = erasure{page: page, gathered: &r.gathered}
	return r
}

// Harmless implements [mode.Harmless]: the list opens no game while a room forbids that.
func (r *Part) Harmless() {}

func (r *Part) Follow(name, value string) bool {
	known := name == gamesLink && value == ""
	if known {
		r.games.open()
	}
	return known
}

func (r *Part) Update(event ui.Event) {
	p, store := r.page, r.page.Keep
	if r.aid != p.Aid {
		r.aid = p.Aid
		store.Choices.Switch(keep.LegalMoveAid, p.Aid)
	}
	switch e := event.(type) {
	case *mode.MyGames:
		r.gathering = false
		return
	case ui.Started:
		// A tab that was reloaded goes back to where it was.
		r.busy = e.Address.Fragment != "" || store.Tab.Board.Mode != "" || store.Tab.Closed.Revision > 0
	case ui.Action, ui.Typed:
		r.busy = true
	case keep.Changed:
		p.Aid = store.Choices.IsOn(keep.LegalMoveAid)
		if r.aid = p.Aid; e.AtStart && store.On() && !r.busy && store.Tab.Seat == "" {
			r.resumeLast()
		}
	}
	r.games.update(event)
	r.erasure.update(event)
	r.news.update(event)
	if !r.gathering && (r.games.isOpen() || r.erasure.isAsking() || r.greeting) {
		r.gathered, r.gathering = mode.MyGames{}, true
		p.Send(&r.gathered)
	}
}

func (r *Part) resumeLast() {
	store := r.page.Keep
	game, found := store.Games.LastInProgress("")
	for _, seat := range store.HeldSeats() {
		if room := store.RoomOf(seat); store.SeatOrder(seat) > game.Order && !store.Leaving(seat) && room.Missing == 0 && inProgress(&room.Latest) {
			r.page.Send(mode.SeatWanted{Seat: seat, Unasked: true})
			return
		}
	}
	if found {
		r.page.Send(mode.ResumeWanted{Game: game})
	}
}

// inProgress is true of a room of which nothing is known.
func inProgress(room *protocol.Snapshot) bool {
	game, err := room.Replay()
	return room.Closed == "" && (err != nil || !room.Outcome(game.State()).Over())
}

func (r *Part) Frame(f *mode.Frame) {
	p, store := r.page, r.page.Keep
	option := p.Checkbox("remember", store.On() || store.TurningOn(), func(on bool) {
		if on {
			store.TurnOn()
		} else {
			r.erasure.ask()
		}
	})
	f.Options = append(f.Options, option, p.Paragraph("hint", ui.Either(store.On(), "remember.hint-on", "remember.hint-off")), fragilityHint(p))
	f.Offer(mode.Entry{Group: mode.Play, Label: "games.open", Icon: "list", Action: r.games.open, Current: r.games.isOpen(), DuringGame: true})
	if f.Greeting && r.greeting {
		r.games.greet(f)
	} else if f.Greeting {
		p.WakeAt(p.Now + ui.Millisecond) // the rooms are gathered at the next event
	}
	r.greeting = f.Greeting
	f.Notify(r.news.card())
	f.Notify(r.erasure.card())
}

// fragilityHint says that the browser may erase what is kept, and how to prevent that.
func fragilityHint(p *mode.Page) *ui.Node {
	store := p.Keep
	return ui.If((store.On() || keepsSeat(store)) && !store.Protected(), p.Paragraph("hint", "remember.fragile").Keyed("fragile"))
}

// keepsSeat reports whether any seat, or any key to an event, outlives its tab.
func keepsSeat(store *keep.Store) bool {
	return slices.ContainsFunc(store.HeldSeats(), store.SeatIsSafe) || slices.ContainsFunc(store.HeldPasses(""), store.PassLasts)
}
