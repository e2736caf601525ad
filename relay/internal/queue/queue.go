// Package queue is the state machine of those who wait for an opponent. It has no clock,
// goroutine or socket. A *Queue is immutable: a change returns a new one with a higher
// revision, and anything else returns the receiver.
//
// Two waiters are paired only once each has been heard since the other came, so that nobody
// is given an opponent who has gone. The one who has waited is called, and must answer.
package queue

import (
	"slices"
	"time"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/room"
	"reversi/relay/internal/secret"
)

// Time is a reading of the service clock. As a deadline, zero means none.
type Time = time.Duration

// Code is that of a store's one queue. Clients cannot spell it.
const Code = "queue"

const (
	maxWaiters = 5000
	answerTime = 5 * time.Second
	// callInterval bounds how long a waiter whose relay has died is still counted.
	callInterval = 30 * time.Second
	// gameHold is how long a game can still be learnt of, and its room can say who did not come.
	gameHold = 3 * time.Minute
	// emptyHold is how long a queue without anybody stays in the store.
	emptyHold = time.Hour
)

// Queue is the waiters and their recent games. The zero Queue has nobody, and is not stored.
type Queue struct{ content }

// content is also the stored form. A tag keeps its meaning for ever, here and in the types that it holds.
type content struct {
	Rev int64 `cbor:"1,keyasint"`
	// Waiters are in the order of their coming.
	Waiters   []waiter   `cbor:"2,keyasint,omitempty"`
	Games     []game     `cbor:"3,keyasint,omitempty"`
	Offenders []offender `cbor:"4,keyasint,omitempty"`
	Expires   Time       `cbor:"5,keyasint"`
}

type waiter struct {
	Key     secret.Digest `cbor:"1,keyasint"`
	Browser secret.Digest `cbor:"2,keyasint"`
	// Pace is an index of [protocol.QueuePaces].
	Pace int         `cbor:"3,keyasint,omitempty"`
	Conn room.ConnID `cbor:"4,keyasint"`
	// Due is when a Delayed waiter is let in, a Called one is dropped, and any other is called.
	Due     Time `cbor:"5,keyasint"`
	Delayed bool `cbor:"6,keyasint,omitempty"`
	Called  bool `cbor:"7,keyasint,omitempty"`
	// Partner is the key of the waiter whom this one will play, once both have answered.
	Partner secret.Digest `cbor:"8,keyasint"`
}

// Revision rises with every change. It is zero if the queue is not stored.
func (q *Queue) Revision() int64 { return q.Rev }

// Closed is never true of a queue.
func (q *Queue) Closed() bool { return false }

// Encode returns the stored form of the queue.
func (q *Queue) Encode() []byte { return codec.Encode(codec.AfterRooms, &q.content) }

// Decode reads what [Queue.Encode] wrote.
func Decode(data []byte) (*Queue, error) {
	q := new(Queue)
	if err := codec.Decode(codec.AfterRooms, data, &q.content); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(q.Waiters, func(w waiter) bool { return !isPace(w.Pace) }) ||
		slices.ContainsFunc(q.Games, func(g game) bool { return !isPace(g.Pace) }) {
		return nil, codec.ErrNewer
	}
	return q, nil
}

// draft returns the copy in which a change is made. It shares the lists of games and offenders.
func (q *Queue) draft(now Time) *Queue {
	next := *q
	next.Rev, next.Waiters, next.Expires = q.Rev+1, slices.Clone(q.Waiters), now+emptyHold
	return &next
}

// Rewound returns the queue with a revision above one that its store has lost.
func (q *Queue) Rewound(lost int64) *Queue {
	if q.Rev == 0 {
		return q
	}
	next := *q
	next.Rev = max(q.Rev, lost) + 1
	return &next
}

// Deadline returns when [Queue.Advance] next has something to do.
func (q *Queue) Deadline() Time {
	first := q.Expires
	for i := range q.Waiters {
		first = min(first, q.Waiters[i].Due)
	}
	if len(q.Games) > 0 {
		first = min(first, q.Games[0].Until)
	}
	return first
}

// Advance returns the queue after its deadlines. In the end it is the zero Queue.
func (q *Queue) Advance(now Time) *Queue {
	switch {
	case q.Rev == 0 || now < q.Deadline():
		return q
	case now >= q.Expires:
		return new(Queue)
	}
	next := q.draft(now)
	for len(next.Games) > 0 && next.Games[0].Until <= now {
		next.Games = next.Games[1:]
	}
	next.remove(func(w waiter) bool { return w.Called && w.Due <= now })
	for i := range next.Waiters {
		if w := &next.Waiters[i]; w.Due <= now {
			w.Delayed = false
			w.call(now)
		}
	}
	next.findPartners(now)
	return next
}
