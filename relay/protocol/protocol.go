// Package protocol holds the messages that page and relay exchange, and their
// one codec. docs/protocol.md describes them for other clients.
//
// A message is one WebSocket text frame: a verb, then name=value fields,
// separated by single spaces. A reader skips fields that it does not know, so
// later releases can add some.
//
// The page links this package, so it must not import fmt, time or anything heavier.
package protocol

// Version is the protocol version that an opening command names.
const Version = 1

// Millisecond is the unit of a [Duration] on the wire.
const Millisecond Duration = 1e6

const second = 1000 * Millisecond

// Each side answers a ping with a pong. Browsers hide WebSocket ping frames
// from a page, hence these ordinary messages.
const (
	// PingInterval is how long the relay lets either direction of a connection
	// stay quiet before it sends a ping.
	PingInterval = 4 * second
	// SilenceLimit is how long either side waits for any message before it
	// takes the connection for dead.
	SilenceLimit = 12 * second
)

// Verb is the first word of a message.
type Verb string

// A connection starts with one of these.
const (
	Create Verb = "create"
	Join   Verb = "join"
	Resume Verb = "resume"
	// Takeover moves a seat to a new key, with the ticket of a [Handover].
	Takeover Verb = "takeover"
	// RequestSeat asks the player who stayed for the seat of an absent one. The
	// answers are a [Preview] at each change. From a key that has been admitted,
	// it takes the seat.
	RequestSeat Verb = "request-seat"
)

// These need no seat, and take none.
const (
	// Peek asks for one [Preview], and changes nothing.
	Peek Verb = "peek"
	// Quit is a [Leave] that can be delivered late, on any connection. It also
	// cancels a Create or a RequestSeat. The answer is [Left].
	Quit Verb = "quit"
	// Watch asks for a [View] of a room now and after each change, until Unwatch.
	Watch   Verb = "watch"
	Unwatch Verb = "unwatch"
)

// MaxWatched is how many rooms one connection may watch at once: a round of the largest event.
const MaxWatched = MaxEntrants / 2

// A player sends these: on the seat's connection, or [Command.Keyed] on any.
const (
	Move     Verb = "move"
	SetSize  Verb = "size"
	SetAid   Verb = "aid"
	Ask      Verb = "ask"
	Accept   Verb = "accept"
	Decline  Verb = "decline"
	Withdraw Verb = "withdraw"
	Leave    Verb = "leave"
	// Handover offers the seat to another device.
	Handover Verb = "handover"
	// Admit and Deny answer a [SeatRequest].
	Admit  Verb = "admit"
	Deny   Verb = "deny"
	Resign Verb = "resign"
	// Rekey gives a seat in a slow room to the key in the Ticket, and voids the old one.
	Rekey Verb = "rekey"
)

// Either side sends these.
const (
	Ping Verb = "ping"
	Pong Verb = "pong"
)

// The relay sends these.
const (
	Room    Verb = "room"
	Refused Verb = "refused"
	// Preview is a room as someone sees it who has its code and no connection to a seat.
	Preview Verb = "preview"
	// View is a room as a watcher sees it.
	View Verb = "view"
	// Left answers a Quit.
	Left Verb = "left"
)

// Opens reports whether the verb takes a seat.
func (v Verb) Opens() bool {
	return v == Create || v == Join || v == Resume || v == Takeover || v == RequestSeat
}

// Versioned reports whether the verb can be a connection's first, and so names the version.
func (v Verb) Versioned() bool { return v.Opens() || v == Peek || v == Quit || v == Watch }

// outsideRooms reports whether the verb belongs to a family that has nothing to do with a connection's seat.
func (v Verb) outsideRooms() bool { return v.OfEvent() || v.OfQueue() || v.OfPush() }

// Refusal returns the verb that refuses this one. Only a room's own commands get [Refused],
// so that nothing else on the same connection can be taken for the refusal of a move or a seat.
func (v Verb) Refusal() Verb {
	switch {
	case v.OfEvent():
		return EventRefused
	case v.OfQueue():
		return QueueRefused
	case v.OfPush():
		return PushRefused
	case v == Say || v == Seen:
		return Unsaid
	}
	return Refused
}

// Seat is one of a room's two places. It is not a colour: colours alternate.
type Seat int

// The two seats.
const (
	Host Seat = iota
	Guest
)

// Other returns the opposite seat.
func (s Seat) Other() Seat { return 1 - s }

func (s Seat) String() string {
	if s == Host {
		return "host"
	}
	return "guest"
}

// Presence tells whether the opponent is there.
type Presence string

// The states of the opposite seat.
const (
	Vacant  Presence = "vacant"
	Present Presence = "present"
	Absent  Presence = "absent"
)

// RequestKind is what a player asks the opponent to agree to.
type RequestKind string

// The kinds of request.
const (
	Undo    RequestKind = "undo"
	NewGame RequestKind = "new"
)

// Outcome is where a request stands.
type Outcome string

// A request is Open, then one of the others.
const (
	Open      Outcome = "open"
	Accepted  Outcome = "accepted"
	Declined  Outcome = "declined"
	Withdrawn Outcome = "withdrawn"
	Lapsed    Outcome = "lapsed"
	// Returned ends a [SeatRequest] when the seat's own player comes back.
	Returned Outcome = "returned"
)

// Closure is why a room closed. It is empty while the room is open.
type Closure string

// The reasons for which a room closes.
const (
	HostLeft          Closure = "host-left"
	GuestLeft         Closure = "guest-left"
	SeatExpired       Closure = "seat-expired"
	InvitationExpired Closure = "invitation-expired"
	Idle              Closure = "idle"
	// Cancelled means that the room's event no longer counts its game.
	Cancelled Closure = "cancelled"
)
