package app

import "reversi/wasm/internal/job"

// Effect is something that the page asks the browser to do, after drawing.
type Effect interface{ effect() }

type (
	// Consume keeps the browser from acting on the key that was typed.
	Consume struct{}
	// Focus moves the focus to an element.
	Focus struct{ ID string }
	// FocusBoard moves the focus to the cursor's cell.
	FocusBoard struct{}
	// ShowBoard scrolls to the top of the page.
	ShowBoard struct{}
	// Ring plays a sound.
	Ring struct{ Sound Sound }
	// SetParameter writes a choice into the address; an empty Value removes it.
	SetParameter struct{ Name, Value string }
	// ClearFragment takes the "#…" off the address.
	ClearFragment struct{}
	// Copy puts the text of a field on the clipboard, and selects it there for
	// browsers that have none.
	Copy struct{ FieldID string }
	// Share offers a link to the system's share sheet.
	Share struct{ Link string }
	// Download saves a text as a file.
	Download struct{ Name, Text string }

	// StartWorker loads the worker ahead of its first request.
	StartWorker struct{}
	// Work sends a request to the worker, which it starts if need be.
	Work struct{ Request job.Request }
	// StopWorker ends the worker. No event comes from it afterwards.
	StopWorker struct{}

	// SwitchVersion lets the version that waits in the cache take over.
	SwitchVersion struct{}
	// Reload loads the page again.
	Reload struct{}

	// MakeSecret asks for random bytes that nobody can guess.
	MakeSecret struct{}
	// KeepSeat stores a seat for this tab; an empty Seat forgets it.
	KeepSeat struct{ Seat string }
	// Dial opens a socket to the relay, in place of any earlier one.
	Dial struct{}
	// Send writes a message to the socket.
	Send struct{ Message string }
	// HangUp closes the socket. No event comes from it afterwards.
	HangUp struct{}
)

func (Consume) effect()       {}
func (Focus) effect()         {}
func (FocusBoard) effect()    {}
func (SetParameter) effect()  {}
func (ClearFragment) effect() {}
func (Copy) effect()          {}
func (MakeSecret) effect()    {}
func (KeepSeat) effect()      {}
func (Dial) effect()          {}
func (Send) effect()          {}
func (HangUp) effect()        {}
func (ShowBoard) effect()     {}
func (Ring) effect()          {}
func (Share) effect()         {}
func (Download) effect()      {}
func (StartWorker) effect()   {}
func (Work) effect()          {}
func (StopWorker) effect()    {}
func (SwitchVersion) effect() {}
func (Reload) effect()        {}
