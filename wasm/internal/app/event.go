package app

import (
	"reversi/relay/protocol"
)

// Event is something that happened to the page.
type Event interface{ apply(*step) }

// Started is the first event.
type Started struct {
	Site Site
	// Query holds the address's parameters, and Fragment its "#…".
	Query    map[string]string
	Fragment string
	// Languages are the browser's, most wanted first.
	Languages []string
	// Seat is what [KeepSeat] last stored in this tab.
	Seat string
	Seed uint64
	// CanShare is set where the system has a share sheet.
	Hidden, CanShare bool
}

// Navigated tells that the fragment changed under the open page.
type Navigated struct{ Fragment string }

// Pressed is the use of a control: Action is its data-action, and Value its
// value. A checkbox has the value "on" or none.
type Pressed struct{ Action, Value string }

// Typed is a key, named as by KeyboardEvent.key. It was pressed on the board,
// or Elsewhere outside a field.
type Typed struct {
	Key             string
	Held, Elsewhere bool
}

// Focused tells that a cell took the focus.
type Focused struct{ Square string }

// Ticked tells that the time named by [State.Deadline] may have come.
type Ticked struct{}

// Woke tells that the page is back in view or the network has returned.
type Woke struct{}

// Shown tells that the tab came to the front, or went to the background.
type Shown struct{ InFront bool }

// SecretMade answers [MakeSecret].
type SecretMade struct{ Random [protocol.KeyLength]byte }

// Connected tells that the socket of the latest [Dial] is open.
type Connected struct{}

// Received is a message on that socket.
type Received struct{ Message string }

// Disconnected tells that the socket closed or never opened.
type Disconnected struct{ Cause Cause }

// Cause is what the browser knows of a failed connection.
type Cause string

// The causes.
const (
	Unreachable   Cause = "unreachable"
	Offline       Cause = "offline"
	Misconfigured Cause = "misconfigured"
)

// Copied answers [Copy].
type Copied struct{ OK bool }
