package queue

import (
	"slices"

	"reversi/engine/clock"
	"reversi/relay/internal/room"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Search is one person's wish for an opponent.
type Search struct {
	Key secret.Digest
	// Browser is the same for all the searches of one browser, which never meet each other.
	Browser secret.Digest
	Pace    clock.Control
	Conn    room.ConnID
}

var none secret.Digest

func isPace(index int) bool { return index >= 0 && index < len(protocol.QueuePaces) }

func (w *waiter) call(now Time) {
	if !w.Called {
		w.Called, w.Due = true, now+answerTime
	}
}

func (q *Queue) indexOf(key secret.Digest) int {
	return slices.IndexFunc(q.Waiters, func(w waiter) bool { return w.Key == key })
}

// Seek returns the queue with a search in it, or q itself and the refusal. A search that is
// there already keeps its place and its pace, and has now answered any call.
func (q *Queue) Seek(s Search, now Time) (*Queue, error) {
	pace, i := slices.Index(protocol.QueuePaces[:], s.Pace), q.indexOf(s.Key)
	switch {
	case pace < 0:
		return q, protocol.BadPace
	case i < 0 && slices.ContainsFunc(q.Games, func(g game) bool { return g.Keys[0] == s.Key || g.Keys[1] == s.Key }):
		return q, nil
	case i < 0 && len(q.Waiters) >= maxWaiters:
		return q, protocol.RelayFull
	case i >= 0 && !q.Waiters[i].Called && q.Waiters[i].Conn == s.Conn:
		return q, nil
	}
	next := q.draft(now)
	if i < 0 {
		i, next.Waiters = len(next.Waiters), append(next.Waiters, waiter{Key: s.Key, Browser: s.Browser, Pace: pace})
		next.Waiters[i].Due = q.barredUntil(s.Browser)
		next.Waiters[i].Delayed = next.Waiters[i].Due > now
	}
	w := &next.Waiters[i]
	if w.Conn = s.Conn; w.Delayed {
		return next, nil
	}
	w.Called, w.Due = false, now+callInterval
	if w.Partner == none {
		next.findPartner(i, now)
	} else if partner := next.Waiters[next.indexOf(w.Partner)]; !partner.Called {
		next.startGame(*w, partner, now)
	}
	return next, nil
}

// findPartner offers the waiter at an index the one who has waited longest, and calls that one.
func (q *Queue) findPartner(i int, now Time) (found bool) {
	w := &q.Waiters[i]
	for j := range q.Waiters {
		if other := &q.Waiters[j]; other.Partner == none && !other.Delayed && other.Pace == w.Pace && other.Browser != w.Browser {
			w.Partner, other.Partner = other.Key, w.Key
			other.call(now)
			return true
		}
	}
	return false
}

// findPartners pairs those who have been waiting. Neither has just been heard, so both are called.
func (q *Queue) findPartners(now Time) {
	for i := range q.Waiters {
		if w := &q.Waiters[i]; w.Partner == none && !w.Delayed && q.findPartner(i, now) {
			w.call(now)
		}
	}
}

// remove takes waiters out of a draft, and frees their partners.
func (q *Queue) remove(gone func(waiter) bool) {
	freed := map[secret.Digest]bool{}
	q.Waiters = slices.DeleteFunc(q.Waiters, func(w waiter) bool {
		if gone(w) {
			freed[w.Partner] = true
		}
		return gone(w)
	})
	for i := range q.Waiters {
		if w := &q.Waiters[i]; freed[w.Key] {
			w.Partner = none
		}
	}
}

// Without returns the queue without the searches that have ended.
func (q *Queue) Without(ended func(key secret.Digest, conn room.ConnID) bool, now Time) *Queue {
	gone := func(w waiter) bool { return ended(w.Key, w.Conn) }
	if !slices.ContainsFunc(q.Waiters, gone) {
		return q
	}
	next := q.draft(now)
	next.remove(gone)
	next.findPartners(now)
	return next
}
