package events

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file decides who a tab is in an event, and lists the device's events.

// OrganiserPass returns the organiser's pass, if the device has one. Every tab uses it.
func (e *Event) OrganiserPass() keep.SeatID {
	for _, id := range e.page.Keep.HeldPasses(e.Code) {
		if pass, _ := e.page.Keep.Pass(id); pass.Organiser {
			return id
		}
	}
	return ""
}

// Places returns the device's places that the relay has recognised, the newest first.
func (e *Event) Places() (places []keep.SeatID) {
	for _, id := range e.page.Keep.HeldPasses(e.Code) {
		if pass, note := e.page.Keep.Pass(id); !pass.Organiser && note.Revision > 0 {
			places = append(places, id)
		}
	}
	return places
}

// Role returns who this tab is. One that has never opened the event assumes the device's newest
// place, or else a key whose tab was closed before the relay's answer came.
func (e *Event) Role() keep.Role {
	store := e.page.Keep
	role, known := store.Tab.Role(e.Code)
	if !known {
		for _, id := range append(e.Places(), store.HeldPasses(e.Code)...) {
			if pass, _ := store.Pass(id); !pass.Organiser {
				return keep.Role{Place: id, Assumed: true}
			}
		}
	}
	if !store.Passes.Has(string(role.Place)) {
		return keep.Role{}
	}
	return role
}

// Place returns the pass of this tab's place, if it has one. You.Player tells whose that is.
func (e *Event) Place() keep.SeatID { return e.Role().Place }

// Become makes this tab the holder of one of the device's places, or a visitor if that is empty.
func (e *Event) Become(place keep.SeatID) { e.page.Keep.Tab.SetRole(e.Code, keep.Role{Place: place}) }

// assumePlace settles the role of a tab that opens the event for the first time. It gives the
// place up again if another tab answers that it is using it. It does so once, or it would
// note the event again just as an erasure has emptied the tab.
func (e *Event) assumePlace() {
	first := !e.settled
	e.settled = true
	if _, known := e.page.Keep.Tab.Role(e.Code); first && !known {
		role := e.Role()
		if e.page.Keep.Tab.SetRole(e.Code, role); role.Assumed {
			e.page.Do(ui.FindSeats{Code: e.Code})
		}
	}
}

// takeLink keeps the key of a link as a seat's link is kept: for the tab, or while remembering is on.
func (e *Event) takeLink(id keep.SeatID, organiser bool) {
	if !e.page.Keep.Passes.Has(string(id)) {
		e.page.Keep.AddPass(id, keep.Pass{Hold: keep.IfRemembering, Organiser: organiser})
	}
	if !organiser {
		e.Become(id)
	}
}

// checkPass notes what the relay has said to a key, or forgets one that it does not know. A key
// that this device has made and never seen recognised is spared: its Enter may be on its way.
func (e *Event) checkPass(key string, recognised bool, player string) {
	store, id := e.page.Keep, keep.NewSeatID(e.Code, key)
	pass, note := store.Pass(id)
	switch {
	case !store.Passes.Has(string(id)):
	case recognised:
		e.note(id, func(n *keep.EventNote) {
			n.Title, n.Player, n.Class, n.Over = e.Settings.Name, ui.Either(player == "", n.Player, player), e.IsClass(), e.Over
		})
	case int(e.Revision) < note.Revision: // another tab has heard later news
	case note.Revision > 0:
		store.ForgetPass(id)
		e.page.Say(e.Text("event.place-lost", e.Settings.Name))
	case !pass.Own:
		store.ForgetPass(id)
		e.page.Say(e.Text("event.void-link"))
	}
}

// GameIsNew reports whether the tab's player has a game to which no page of this device has gone yet.
func (e *Event) GameIsNew() bool {
	_, note := e.page.Keep.Pass(e.Place())
	return e.HasGame() && note.Opened != e.You.Room
}

// HasGame reports whether the tab's player has an unfinished game in a room.
func (e *Event) HasGame() bool { return e.You.Room != "" && e.answered.Place == e.Place().Key() }

// OpenGame goes to that game.
func (e *Event) OpenGame(byPress bool) {
	place := e.Place()
	pass, _ := e.page.Keep.Pass(place)
	e.Become(place)
	e.Opened = e.You.Room
	e.note(place, func(n *keep.EventNote) { n.Opened = e.You.Room })
	e.page.Send(mode.SeatGiven{Code: e.You.Room, Key: place.Key(), Hold: pass.Hold, ByPress: byPress})
}

// rows lists the device's passes for "My games".
func (d *Desk) rows() (rows []mode.GameRow) {
	p := d.Page
	for _, id := range p.Keep.HeldPasses("") {
		pass, note := p.Keep.Pass(id)
		if note.Revision == 0 {
			continue
		}
		e := d.Event(id.Code())
		who := ui.Either(pass.Organiser, p.Text("event.you-organise"), note.Player)
		playing := !pass.Organiser && id == e.Place() && e.HasGame()
		state := ui.Either(note.Over, p.Text("event.over"), ui.Either(playing, p.Text("event.game-ready"), ""))
		rows = append(rows, mode.GameRow{
			Key: string(id), Title: note.Title, Icon: ui.Either(note.Class, "lesson", "trophy"), Online: true, Over: note.Over && !pass.Organiser, YourTurn: playing,
			Standing:    ui.Join(" · ", who, ui.Either(note.Missing != 0, p.Text("games.missing"), state)),
			RemoveLabel: "event.forget", RemoveWarning: p.Text(ui.Either(pass.Organiser, "event.forget-organiser", "event.forget-place")),
			Open: func() {
				if !pass.Organiser {
					e.Become(id)
				}
				d.Show(e.Code, "")
			},
			Remove: func() {
				p.Keep.ForgetPass(id)
				p.SayOnceStored("event.forgotten")
			},
		})
	}
	return rows
}

// offerOwnEvents leads back to the newest event that is not over, from the navigation and the greeting.
func (d *Desk) offerOwnEvents(f *mode.Frame) {
	p := d.Page
	for _, id := range p.Keep.HeldPasses("") {
		if pass, note := p.Keep.Pass(id); note.Revision > 0 && !note.Over && note.Missing == 0 {
			e := d.Event(id.Code())
			open := func() { d.Show(e.Code, "") }
			label := ui.Either(note.Class, "class.return", "event.return")
			f.Offer(mode.Entry{Group: mode.Play, Label: label, Icon: ui.Either(note.Class, "lesson", "trophy"), Action: open, Current: e.OnScreen(), DuringGame: true})
			if f.Greeting && (pass.Organiser || !note.Class) { // a pupil is greeted only by homework that waits
				f.Waiting = append(f.Waiting, ui.Tile{Icon: "trophy", Title: note.Title, Text: p.Text(ui.Either(e.HasGame(), "event.game-ready", label)), Open: open})
			}
			return
		}
	}
}
