package mode

import "reversi/wasm/internal/keep"

// An event's page, its games and its wall lead to each other through these events.

// SeatGiven asks for a seat to be opened, in a game that an event or the queue has made.
type SeatGiven struct {
	// Code is the room's. In an event, Key is that of the player's place, and so the same in every round.
	Code, Key string
	Hold      keep.Hold
	// ByPress is set if the player asked for the game, and unset if a round has just started or an
	// opponent has come. What the player was studying then comes back after the game.
	ByPress bool
}

// EventWanted asks for the page of the event with this code.
type EventWanted struct{ Code string }

// WallWanted asks for a wall of the boards of an event, whose code is Event.
type WallWanted struct {
	Title  string
	Tokens []string
	Event  string
}

// Link is the wall's address: the event's, since a round's tokens would take 7 kB. Whoever
// serves the event's links gets it after a reload.
func (w WallWanted) Link() string { return "event=" + w.Event + "&wall" }

// Opens implements [Opening].
func (WallWanted) Opens() Layer { return Remote }
