// Package event is the state machine of a tournament or a class: an event, a command and
// the time give the next event or a refusal. It has no clock, goroutine or socket.
//
// An *Event is immutable. A change returns a new one with a higher revision, and anything
// else returns the receiver. The new one shares what it can with the old, so a method that
// changes a draft copies a slice before it writes to it.
package event

import (
	"time"

	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Time is a reading of the service clock, which stands still while no relay
// is serving. As a deadline, zero means none.
type Time = time.Duration

// Moment is the time of a change.
type Moment struct {
	Now Time
	// Unix is the calendar's time, in seconds. It only dates rounds.
	Unix int64
}

// Event is a tournament or a class. The zero Event is one that does not exist.
type Event struct {
	code     string
	revision int64
	// created tells the event from an earlier one of the same key, whose rooms may still be there.
	created   Time
	organiser secret.Digest
	settings  protocol.Settings
	// recent holds the Once of the latest commands, oldest first.
	recent []string
	// managed is the revision at which the organiser gave their latest command.
	managed int64

	// entrants are in the order of their IDs.
	entrants    []entrant
	lastEntrant int
	// field holds the IDs of a round robin's players once it has begun, which fixes its schedule.
	field  []int
	rounds []round

	tasks    []task
	lastTask int

	// reminded is the revision at which the rooms were last asked for their results.
	reminded                int64
	nextReminder, nextRound Time

	closed bool
	// expires is when an open event has been idle too long, and when a closed one is forgotten.
	expires Time
}

// CodeFor returns the code of the event that a key creates. Deriving it lets an
// organiser whose reply was lost ask again and find the same event.
func CodeFor(organiserKey string) string { return secret.Code("event", organiserKey) }

// Revision rises with every change. It is zero if the event does not exist.
func (e *Event) Revision() int64 { return e.revision }

// Closed reports whether the event has been deleted or has expired. It then holds nothing but
// its code, by which devices learn that they can drop their keys, and a late create does not bring it back.
func (e *Event) Closed() bool { return e.closed }

// Absence returns why there is no event to follow or to change, or "" if there is one.
func (e *Event) Absence() protocol.Refusal {
	switch {
	case e.closed:
		return protocol.EventDeleted
	case e.code == "":
		return protocol.NoEvent
	}
	return ""
}

func (e *Event) open() bool { return e.Absence() == "" }

func (e *Event) isClass() bool { return e.settings.System == protocol.Class }

// draft returns the copy in which a change is made.
func (e *Event) draft() *Event {
	next := *e
	next.revision++
	return &next
}

// Rewound returns the event after its store has lost the changes up to a revision. It takes
// a higher one, so that no revision stands for two states. Its rooms get their orders
// again, since they may have obeyed one that is lost.
func (e *Event) Rewound(lost int64) *Event {
	if e.revision == 0 {
		return e
	}
	next := *e
	next.revision = max(e.revision, lost) + 1
	for i := range e.running() {
		next.reissue(i, 0)
	}
	return &next
}
