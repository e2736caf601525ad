package host

import (
	"reversi/relay/internal/letter"
	"reversi/relay/internal/store"
)

// State is a pointer to an immutable value of a pure package. Its revision rises
// with every change, and is zero if the thing does not exist.
type State[S any] interface {
	Revision() int64
	// Deadline is the next moment at which it changes by itself.
	Deadline() Time
	Closed() bool
	Encode() []byte
	// Letters returns what the step from an earlier state to this one owes to other things.
	Letters(before S) []letter.Letter
}

// Rules tell the host how to run one kind of thing.
type Rules[S any] interface {
	// Stores reports whether a record is of this kind.
	Stores(kind store.Kind) bool
	// Reads reports whether a letter is for a thing of this kind.
	Reads(l *letter.Letter) bool
	// None returns the state of a thing that does not exist.
	None() S
	Decode(data []byte) (S, error)
	// Facts returns a record with its Kind, and what else only this kind knows.
	Facts(s S) store.Record

	// Advance returns the state after its deadlines, and the time up to which it was run.
	Advance(s S, at Moment) (S, Time, error)
	// Rewound returns the state with a revision above one that the store has lost.
	Rewound(s S, lost int64, now Time) S
	// Abandon returns the state without the connections that a stopped relay held at an earlier one.
	Abandon(s, earlier S, seats [2]bool, now Time) S
	Receive(s S, l *letter.Letter, now Time) S
}

// Moment is when a change is made.
type Moment struct {
	Now Time
	// Loaded is set if the state has just been read from the store.
	Loaded bool
}

// Audience is those who are connected to one thing on this relay. Its methods are
// called under the hub's lock.
type Audience[S any] interface {
	// Reconcile returns the state without those whom it takes to be connected here, but who have gone.
	Reconcile(s S, now Time) S
	// Publish shows the hub's new state.
	Publish()
}

// Listener is an [Audience] that takes what another relay has sent with [store.Store.Signal].
type Listener interface{ Hear(signal []byte) }
