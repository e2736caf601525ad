// Package mode is the contract between the page and its modes. Each mode is a
// package below this one, which owns its state and its screen and knows no other.
package mode

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Part is anything that lives in the page: a mode, or a dialog with a state of its own.
type Part interface {
	// Update gets every event, whether the part is on screen or not.
	Update(ui.Event)
	// Follow reports whether the link #name=value is this part's, and if so opens it.
	Follow(name, value string) bool
	// Frame adds what the part has to show around whichever screen is open.
	Frame(*Frame)
}

// Mode is a part that can hold the board.
type Mode interface {
	Part
	// Screen describes the mode while it is on screen. It changes nothing.
	Screen() *Screen
}

// Passive is embedded by a part that waits for no event, or has no link.
type Passive struct{}

func (Passive) Update(ui.Event)         {}
func (Passive) Follow(_, _ string) bool { return false }

// Layer is a place for one mode. The highest that holds one is on screen, and
// those below wait as they were left.
type Layer int

// The layers, from the lowest.
const (
	// Device is for games on this device. It is never empty.
	Device Layer = iota
	// Remote holds a [Room].
	Remote
	// Study is for what is looked at between two moves or two games.
	Study
	Layers
)

// Host is what a part can ask of the page.
type Host interface {
	// Show puts a mode on screen, and empties the layers above its own. If a [Room]
	// forbids that, it says so instead.
	Show(Layer, Mode)
	// Allows reports whether Show would work, for a control that is better disabled than refused.
	Allows(Layer) bool
	// Close empties a mode's layer and those above it.
	Close(Mode)
	// Holds reports whether a mode is in a layer or will come back to one, and OnScreen whether it is the highest and no place covers it.
	Holds(Mode) bool
	OnScreen(Mode) bool
	// Visit covers the modes with a place, until it is left or a mode is shown. If a [Room]
	// forbids that, it says so instead.
	Visit(*Place)
	Visiting(*Place) bool
	// Leave closes the place, if one is open.
	Leave()
	// Restart marks the board's next game as unrelated to its last.
	Restart()

	// Open opens a dialog in place of any other.
	Open(*Dialog)
	// Dismiss closes the open dialog, as its Cancel would.
	Dismiss()
	IsOpen(*Dialog) bool
	// OpenDialog returns the dialog that is open, or nil.
	OpenDialog() *Dialog
	// HasDialog reports whether any dialog is open.
	HasDialog() bool

	// Send hands an event to every part, once the current one is dealt with.
	Send(ui.Event)
	// StartWorker loads the worker ahead of its first task, or again after a failure.
	StartWorker()
}

// Page is all that a part knows of the rest of the page.
type Page struct {
	*ui.Context
	Host
	Keep *keep.Store
	// Aid is "Show legal moves", wherever no host decides on it.
	Aid bool
	// NotifyControl draws "Tell me when it is my turn" for a seat or a place. It returns nil where the relay notifies nobody.
	NotifyControl func(keep.SeatID) *ui.Node

	shelving shelving
}

// MovedOn reports whether the player has gone to another screen, or has a dialog open. What they
// were waiting for must then not open over it. So a part dismisses any dialog as its wait begins.
func (p *Page) MovedOn(event ui.Event) bool {
	change, _ := event.(ScreenChanged)
	return change.ByPress || p.HasDialog()
}

// Voice returns how to speak of two players.
func (p *Page) Voice(players news.Players) *news.Voice {
	return &news.Voice{Context: p.Context, Players: players}
}
