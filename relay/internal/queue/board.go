package queue

import (
	"reversi/relay/internal/room"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Board is one revision of the queue, indexed for telling each waiter how things stand.
type Board struct {
	counts  [len(protocol.QueuePaces)]int
	waiters map[secret.Digest]*waiter
	games   map[secret.Digest]*game
}

// Board prepares what waiters are told.
func (q *Queue) Board() *Board {
	b := &Board{waiters: make(map[secret.Digest]*waiter, len(q.Waiters)), games: make(map[secret.Digest]*game, 2*len(q.Games))}
	for i := range q.Waiters {
		w := &q.Waiters[i]
		if b.waiters[w.Key] = w; !w.Delayed {
			b.counts[w.Pace]++
		}
	}
	for i := range q.Games {
		g := &q.Games[i]
		b.games[g.Keys[0]], b.games[g.Keys[1]] = g, g
	}
	return b
}

// Count returns the answer to [protocol.CountWaiters].
func (b *Board) Count() protocol.Reply {
	return protocol.Reply{Verb: protocol.QueueWaiting, Queue: &protocol.QueueReply{Waiters: b.counts}}
}

// Seeker is what one connection has been told of its search.
type Seeker struct {
	Key  secret.Digest
	Conn room.ConnID

	told    bool
	counts  [len(protocol.QueuePaces)]int
	delayed bool
	called  Time
}

// Update returns the message that brings the seeker up to a board, if there is one, and whether it ends the search.
func (s *Seeker) Update(b *Board, now Time) (reply *protocol.Reply, last bool) {
	tell := func(verb protocol.Verb, reason protocol.Refusal, content protocol.QueueReply) *protocol.Reply {
		return &protocol.Reply{Verb: verb, Reason: reason, Queue: &content}
	}
	switch w, g := b.waiters[s.Key], b.games[s.Key]; {
	case g != nil && g.Ready:
		return tell(protocol.QueueMatched, "", protocol.QueueReply{Room: g.Room}), true
	case g != nil:
		return nil, false
	case w == nil:
		return tell(protocol.QueueRefused, protocol.Unanswered, protocol.QueueReply{}), true
	case w.Conn != s.Conn:
		return tell(protocol.QueueRefused, protocol.Replaced, protocol.QueueReply{}), true
	case w.Called && w.Due != s.called:
		s.called = w.Due
		return tell(protocol.QueueCall, "", protocol.QueueReply{}), false
	case s.told && s.counts == b.counts && s.delayed == w.Delayed:
		return nil, false
	default:
		s.told, s.counts, s.delayed = true, b.counts, w.Delayed
		content := protocol.QueueReply{Waiters: b.counts}
		if w.Delayed {
			content.Delay = max(w.Due-now, protocol.Millisecond)
		}
		return tell(protocol.QueueWaiting, "", content), false
	}
}
