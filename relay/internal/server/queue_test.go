package server_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

// waiter answers its calls, as a page does.
type waiter struct {
	*relaytest.Player
	t    testing.TB
	seek command
}

func seek(t testing.TB, page string) *waiter {
	w := &waiter{Player: relaytest.Connect(t, page), t: t}
	w.seekAgain()
	return w
}

func (w *waiter) seekAgain() {
	w.Key = client.NewKey()
	w.seek = command{Verb: protocol.Seek, Version: protocol.Version, Key: w.Key, Pace: protocol.QueuePaces[0]}
	require.NoError(w.t, w.Send(w.seek))
}

func (w *waiter) await(verb protocol.Verb) protocol.Reply {
	w.t.Helper()
	for {
		switch reply := w.Next(); {
		case reply.Verb == verb:
			return reply
		case reply.Verb == protocol.QueueCall, reply.Reason == protocol.Unanswered:
			require.NoError(w.t, w.Send(w.seek))
		default:
			require.Empty(w.t, reply.Reason)
		}
	}
}

// meet waits until all have a game, and returns their rooms.
func meet(waiters ...*waiter) []string {
	rooms := make([]string, len(waiters))
	together(waiters, func(i int, w *waiter) { rooms[i] = w.await(protocol.QueueMatched).Queue.Room })
	return rooms
}

func (w *waiter) sit(page, room string) *relaytest.Player {
	p := relaytest.Connect(w.t, page)
	p.Must(command{Verb: protocol.Resume, Code: room, Key: w.Key, Name: "Mallory", Can: relaytest.Everything})
	return p
}

func countWaiters(t *testing.T, page string) protocol.Reply {
	p := relaytest.Connect(t, page)
	defer p.Close()
	require.NoError(t, p.Send(command{Verb: protocol.CountWaiters, Version: protocol.Version}))
	return p.Next()
}

func say(t *testing.T, p *relaytest.Player, phrase protocol.Phrase) protocol.Reply {
	require.NoError(t, p.Send(command{Verb: protocol.Say, Phrase: phrase}))
	return hear(p)
}

func hear(p *relaytest.Player) protocol.Reply {
	for {
		if reply := p.Next(); reply.Verb != protocol.Room {
			return reply
		}
	}
}

func TestTwoStrangersMeetGreetAndPlay(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		ann := seek(t, first.page)
		assert.Equal(t, 1, ann.await(protocol.QueueWaiting).Queue.Waiters[0])
		assert.Equal(t, 1, countWaiters(t, second.page).Queue.Waiters[0])
		bo := seek(t, second.page)
		rooms := meet(ann, bo)
		require.Equal(t, rooms[0], rooms[1])

		a, b := ann.sit(first.page, rooms[0]), bo.sit(second.page, rooms[0])
		a.AwaitOpponent(protocol.Present)
		assert.True(t, a.Room.Pairing.Strangers)
		assert.Zero(t, a.Room.Names)
		said := protocol.Reply{Verb: protocol.Said, Phrase: "good-luck", By: a.Room.You}
		assert.Equal(t, said, say(t, a, "good-luck"))
		assert.Equal(t, said, hear(b))
		relaytest.Play(a, b, relaytest.ShortGame)
	})
}

func TestAWaiterWhoseRelayStopsIsPairedOnce(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		ann := seek(t, first.page)
		ann.await(protocol.QueueWaiting)
		if first != second {
			first.stop()
		}
		bo := seek(t, second.page)
		bo.await(protocol.QueueWaiting)
		back := func() *waiter {
			w := &waiter{Player: relaytest.Connect(t, second.page), t: t, seek: ann.seek}
			require.NoError(t, w.Send(w.seek))
			return w
		}
		rooms := meet(back(), bo)
		assert.Equal(t, []string{rooms[0], rooms[0]}, []string{rooms[1], meet(back())[0]})
		relaytest.AwaitMetric(t, second.page, "reversi_rooms", 1)
	})
}

func TestAWaiterWhoHasClosedThePageIsNotCounted(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann := seek(t, r.page)
	ann.await(protocol.QueueWaiting)
	ann.Close()
	require.Eventually(t, func() bool { return r.server.Hubs() == 0 }, relaytest.Patience, 10*time.Millisecond)
	assert.Zero(t, countWaiters(t, r.page).Queue.Waiters)
}

func TestAConnectionThatDoesNotMoveWaitsAndItsNeighboursDoNot(t *testing.T) {
	t.Parallel()
	r := start(t)
	idle, neighbour := seek(t, r.page), seek(t, r.page)
	room := meet(idle, neighbour)[0]
	idle.sit(r.page, room).Must(leave)
	relaytest.AwaitMetric(t, r.page, "reversi_outbox_letters", 0)

	idle.seek.Key, idle.seek.Browser = client.NewKey(), "AN0THER00000"
	require.NoError(t, idle.Send(idle.seek))
	assert.Positive(t, idle.await(protocol.QueueWaiting).Queue.Delay)
	neighbour.seekAgain()
	assert.Zero(t, neighbour.await(protocol.QueueWaiting).Queue.Delay)
}

func TestTheQueueRefusesWithItsCause(t *testing.T) {
	t.Parallel()
	off := start(t, func(c *config) { c.NoQueue = true })
	assert.Equal(t, protocol.NoQueue, countWaiters(t, off.page).Reason)
	assert.Equal(t, protocol.NoQueue, seek(t, off.page).await(protocol.QueueRefused).Reason)

	full := start(t, func(c *config) { c.Limits.Rooms = 1 })
	full.pair(t)
	assert.Equal(t, protocol.RelayFull, seek(t, full.page).await(protocol.QueueRefused).Reason)

	r := start(t)
	flood := seek(t, r.page)
	for range 20 {
		flood.seekAgain()
	}
	assert.Equal(t, protocol.TooFast, flood.await(protocol.QueueRefused).Reason)
	meet(seek(t, r.page), seek(t, r.page))
}

func TestABadPhraseOrAFloodHarmsNoGame(t *testing.T) {
	t.Parallel()
	r := start(t)
	refused := func(reason protocol.Refusal) protocol.Reply {
		return protocol.Reply{Verb: protocol.Unsaid, Reason: reason}
	}
	assert.Equal(t, refused(protocol.NotSeated), say(t, relaytest.Connect(t, r.page), "hello"))
	host, guest := r.pair(t)
	before := host.Room.Revision
	assert.Equal(t, refused(protocol.UnknownPhrase), say(t, host, "<b>"))
	passed := 0
	for ; say(t, host, "hello").Verb == protocol.Said; passed++ {
		assert.Equal(t, protocol.Said, hear(guest).Verb)
	}
	assert.InDelta(t, 4, passed, 1)
	assert.Equal(t, protocol.Said, say(t, guest, "thanks").Verb)
	host.Must(move("d3"))
	assert.Equal(t, before+1, host.Room.Revision, "a phrase was stored")

	guest.Close()
	host.AwaitOpponent(protocol.Absent)
	assert.Equal(t, refused(protocol.NoOpponent), say(t, host, "goodbye"))
	status, _ := relaytest.Get(t, r.page+"/healthz")
	assert.Equal(t, http.StatusOK, status)
}

// BenchmarkThousandWaiters times how long they take to learn their rooms, when all come at once.
func BenchmarkThousandWaiters(b *testing.B) {
	r := start(b, onAFile(b), func(c *config) { c.Limits.AddressRooms = 1e6 })
	var slowest time.Duration
	for b.Loop() {
		waiters := make([]*waiter, 1000)
		for i := range waiters {
			waiters[i] = &waiter{Player: relaytest.Connect(b, r.page), t: b}
		}
		started := time.Now()
		together(waiters, func(_ int, w *waiter) {
			w.seekAgain()
			w.await(protocol.QueueMatched)
		})
		slowest = max(slowest, time.Since(started))
		together(waiters, func(_ int, w *waiter) { w.Close() })
	}
	b.ReportMetric(slowest.Seconds(), "s-to-pair-all")
}
