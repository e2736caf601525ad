package app

import (
	"slices"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// This file is the one home of "no engine during a live game". Everything that a part
// offers, opens or asks of the worker passes through it, and is refused by default.

func (a *App) restrictions() mode.Restrictions {
	if room := a.layers[mode.Remote]; room != nil {
		return room.(mode.Room).Restrictions()
	}
	return mode.Restrictions{}
}

// Allows implements [mode.Host].
func (a *App) Allows(layer mode.Layer) bool {
	r := a.restrictions()
	closed := r.Live && r.Exclusive
	switch layer {
	case mode.Device:
		return !closed && !r.Binding
	case mode.Remote:
		return !r.Binding
	default:
		return !closed
	}
}

func (a *App) isRoom(part mode.Part) bool { return part == a.layers[mode.Remote] }

// admits reports whether a layer may be opened, and says why if not.
func (a *App) admits(layer mode.Layer) bool {
	allowed := a.Allows(layer)
	if !allowed {
		a.page.Say(a.page.Text("import.in-room"))
	}
	return allowed
}

// admitsEvent reports whether the parts may hear of an event.
func (a *App) admitsEvent(event ui.Event) bool {
	switch e := event.(type) {
	case mode.Opening:
		return a.admits(e.Opens())
	case ui.FilesChosen:
		return a.admits(mode.Study)
	default:
		return true
	}
}

// mayFollow reports whether a part may be offered a link.
func (a *App) mayFollow(part mode.Part) bool {
	if _, isRoom := part.(mode.Room); isRoom {
		return a.isRoom(part) || a.Allows(mode.Remote)
	}
	_, harmless := part.(mode.Harmless)
	return harmless || a.Allows(mode.Study)
}

// closeStudyForPlay returns to a room whose game has come to life under a review,
// through an undo or a new game.
func (a *App) closeStudyForPlay() {
	live := a.restrictions().Live
	if study := a.layers[mode.Study]; study != nil && live && (!a.wasLive || !a.Allows(mode.Study)) {
		a.Dismiss()
		a.Close(study)
		a.page.Say(a.page.Text("review.closed-for-play"))
	}
	if a.coversLiveGame() && !a.place.DuringGame {
		a.Dismiss()
		a.Leave()
	}
	a.wasLive = live
}

// newFrame hides a live game from the parts, which get an empty board in its place.
func (a *App) newFrame(s *mode.Screen) *mode.Frame {
	f := &mode.Frame{Screen: s, Entries: make([]mode.Entry, 0, 16), Greeting: a.greets(s)}
	if a.isRoom(a.open()) && a.restrictions().Live {
		s.Reviewable, s.Explore = false, nil
		f.Screen, f.LiveScreen = a.page.NewScreen(mode.Start(s.Game.State().Size()), news.Players{}), s
	}
	return f
}

// restrictFrame takes out what the room forbids.
func (a *App) restrictFrame(f *mode.Frame) {
	f.Entries = slices.DeleteFunc(f.Entries, func(entry mode.Entry) bool {
		switch {
		case entry.DuringGame || entry.Group == mode.ThisGame:
			return false
		case entry.Group == mode.Play:
			return !a.Allows(mode.Device)
		default:
			return !a.Allows(mode.Study)
		}
	})
	if !a.Allows(mode.Study) {
		f.AfterRules = nil
	}
	if f.LiveScreen != nil {
		f.Screen = f.LiveScreen
		f.Tasks = slices.DeleteFunc(f.Tasks, func(task workers.Task) bool { return !task.Request.Kind.Harmless() })
	}
}
