package protocol

import (
	"strings"

	"reversi/engine/clock"
)

// QueuePaces are those at which strangers meet. They are few, so that people find each other.
var QueuePaces = [...]clock.Control{
	{Time: 3 * 60 * clock.Second, Increment: 2 * clock.Second},
	{Time: 10 * 60 * clock.Second, Increment: 5 * clock.Second},
}

// Any connection may send these. Its end is how a waiter leaves the queue.
const (
	// Seek waits for an opponent at a Pace. The Key will open the seat, so each search has a new one.
	// The same Seek on another connection keeps its place, or learns of its game.
	Seek Verb = "queue-seek"
	// CountWaiters asks for one [QueueWaiting], and joins nothing.
	CountWaiters Verb = "queue-count"
)

// The relay sends these.
const (
	// QueueWaiting answers both commands, and follows each change that a waiter can see.
	QueueWaiting Verb = "queue-waiting"
	// QueueCall asks a waiter to prove that they are still there, by sending their Seek again at once.
	QueueCall Verb = "queue-call"
	// QueueMatched ends the wait with the code of a Room, in which Resume takes the seat.
	QueueMatched Verb = "queue-matched"
	// QueueRefused ends the wait with a Reason.
	QueueRefused Verb = "queue-refused"
)

// Refusals of a waiter. They can also meet [BadPace], [RelayFull] and those of a message as such.
const (
	// NoQueue means that the operator has turned the queue off.
	NoQueue Refusal = "no-queue"
	// Unanswered means that a [QueueCall] had no answer in time. A new Seek joins again.
	Unanswered Refusal = "unanswered"
)

// OfQueue reports whether the verb is about finding an opponent.
func (v Verb) OfQueue() bool { return strings.HasPrefix(string(v), "queue-") }

// QueueReply is what the relay tells of the queue.
type QueueReply struct {
	// Waiters counts those who wait at each of the [QueuePaces], the reader included unless there is a Delay.
	Waiters [len(QueuePaces)]int
	// Delay is how long the reader is kept out, for having let games be cancelled.
	Delay Duration
	Room  string
}

func (q *QueueReply) append(l line) line {
	for i, waiters := range q.Waiters {
		if waiters > 0 {
			l = l.row("waiting", QueuePaces[i].String(), cell(waiters))
		}
	}
	return l.duration("delay", q.Delay).word("room", q.Room)
}

func (q *QueueReply) read(f *fields) {
	switch f.name {
	case "waiting":
		c := f.row()
		pace, waiters := c.word(), c.count()
		for i := range QueuePaces {
			if QueuePaces[i].String() == pace {
				q.Waiters[i] = waiters
			}
		}
	case "delay":
		q.Delay = f.duration()
	case "room":
		q.Room = f.value
	}
}
