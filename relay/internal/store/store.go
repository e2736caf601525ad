// Package store keeps the relay's records: rooms, events and the letters between them. It
// knows a record only as bytes, with the few facts that it needs to order writes and to
// find the records that need attention.
package store

import (
	"errors"
	"math"
	"time"
)

// Kind tells what a record holds. Its numbers are stored.
type Kind uint8

// The kinds of record.
const (
	Room Kind = iota
	EventRoom
	Event
	// Letter records are the outbox. Other relays are not told of their changes.
	Letter
	Queue
	// Setting records belong to the relays themselves, like a certificate. They are not told of either.
	Setting
	// signal is never stored; see [Store.Signal].
	signal

	kinds
)

// Record is one stored thing. All kinds share one set of codes.
type Record struct {
	Code     string
	Revision int64
	// Deadline is when, on the service clock, the thing changes by itself.
	Deadline time.Duration
	// Relays are those that hold each seat's connection, or zero.
	Relays [2]int64
	Kind   Kind
	// Closed records do not count towards any quota.
	Closed bool
	// Slow rooms have a quota of their own.
	Slow bool
	// Data must not be changed once it is handed to a store, or by one.
	Data []byte
}

// Quota is a set of open records that are counted together.
type Quota struct {
	Kind Kind
	Slow bool
}

// The quotas.
var (
	LiveRooms  = Quota{Kind: Room}
	SlowRooms  = Quota{Kind: Room, Slow: true}
	EventRooms = Quota{Kind: EventRoom}
	Events     = Quota{Kind: Event}
	Letters    = Quota{Kind: Letter}
)

// IsSignal reports whether the record only carries the Data of a [Store.Signal].
func (r *Record) IsSignal() bool { return r.Kind == signal }

// occupied rooms have a player on some relay, which runs their deadlines. Only
// the others are indexed by deadline, so a move never touches an index.
func (r *Record) occupied() bool { return r.Relays != [2]int64{} }

// Store is safe for concurrent use, and each call ends in a bounded time.
type Store interface {
	// Relay returns the number that the store gave this relay. No other relay,
	// earlier or later, has the same.
	Relay() int64
	// Secret is random, made once, and the same for all relays of the store.
	Secret() [32]byte
	// Load returns a record, or [ErrNotFound].
	Load(code string) (Record, error)
	// Save returns once the record is stored, provided that the stored revision
	// was previous (zero for a new record); otherwise it returns [ErrConflict].
	// A record without a revision is deleted. The outbox holds new letters of revision 1,
	// which are stored if and only if the record is. After any other error all may or may
	// not have been stored.
	Save(record Record, previous int64, outbox ...Record) error
	// Count returns the number of open records in a quota.
	Count(quota Quota) (int, error)
	// Heartbeat advances the service clock and shows that this relay is alive. A relay
	// calls it every [HeartbeatInterval].
	Heartbeat() (Status, error)
	// Down reports whether another relay has stopped, and its last heartbeat. It
	// knows sooner than [Due] does, but may take a relay that is merely cut off
	// from the others for one that stopped.
	Down(relay int64) (since time.Duration, down bool, err error)
	// Changes delivers the records that other relays have changed. A record
	// without a revision gives only the code, and the code is [Everything] after
	// any gap in which a change may have been missed.
	Changes() <-chan Record
	// Signal sends a few bytes about a record to the other relays, in whose Changes it is
	// a record that [Record.IsSignal]. It is not stored, and may be lost.
	Signal(code string, data []byte) error
	// Retire tells the other relays that this one serves no more players.
	Retire()
	// Close finishes the writes in progress.
	Close() error
}

// Copier is a store that no other program can read while the relay runs.
type Copier interface {
	// Copy makes a new file that holds the store as it is at one moment, while saves go on.
	Copy(path string) error
}

// Purger is a store that can outlast a relay, and so hold records that cannot be read.
type Purger interface {
	// Purge deletes the records whose deadline is [Unreadable], and returns how many there were.
	Purge() (int, error)
}

// Status is what a relay learns from a heartbeat.
type Status struct {
	// Now is the service clock: the time for which some relay has been beating.
	// Deadlines are set on it, so downtime uses up nobody's time, and relays
	// need not agree on the time of day.
	Now time.Duration
	// Due holds up to maxDue records. Later heartbeats name the rest.
	Due []Due
	// ListenErr is why the other relays' changes do not arrive, or nil if they do.
	ListenErr error
}

// addIfDue adds a record to the status if it needs attention.
func (p *Status) addIfDue(record *Record, alive func(relay int64) bool) {
	due := Due{Code: record.Code, Kind: record.Kind, Revision: record.Revision}
	for seat, relay := range record.Relays {
		due.Abandoned[seat] = relay != 0 && !alive(relay)
	}
	deadline := record.Deadline
	if record.occupied() {
		deadline += overdueMargin
	}
	if due.Abandoned != [2]bool{} || deadline <= p.Now {
		p.Due = append(p.Due, due)
	}
}

// Due is a record that is past a deadline which no relay has run, or has a seat
// whose relay has stopped.
type Due struct {
	Code string
	Kind Kind
	// Abandoned holds for this Revision only: a relay that was taken for dead
	// may wake, and seat its players again.
	Revision  int64
	Abandoned [2]bool
}

const (
	// HeartbeatInterval is the time between a relay's heartbeats.
	HeartbeatInterval = time.Second
	// MaxGap is the most that the service clock advances between two heartbeats.
	MaxGap = 2 * HeartbeatInterval

	maxDue = 10_000
	// A relay does not know that it holds a seat if the write landed after it had
	// given up. So an occupied room is due too, when it is this much overdue.
	overdueMargin = 2 * time.Second

	// Unreadable is the deadline of a damaged record that is kept for the operator. It never comes.
	Unreadable time.Duration = math.MaxInt64

	// Everything stands for all records in [Store.Changes].
	Everything = ""
	// Interrupted is Everything, after changes may have gone unheard for as long
	// as [ListenTimeout].
	Interrupted = "*"
	// ListenTimeout is how long a relay may hear nothing, though each heartbeat is a notice.
	ListenTimeout = 3 * HeartbeatInterval
)

// The errors that are no failure of the store.
var (
	ErrNotFound = errors.New("no such record")
	ErrConflict = errors.New("the record has changed")
)
