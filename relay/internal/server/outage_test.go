package server_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/clock"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/server"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// peer is one of two relays on a store, which never finds the other abandoned.
type peer struct {
	*store.Memory
	relay int64
	// otherDown is the service time since which the other is down, or zero.
	otherDown atomic.Int64
}

func (p *peer) Relay() int64 { return p.relay }

func (p *peer) Heartbeat() (store.Status, error) {
	status, err := p.Memory.Heartbeat()
	return store.Status{Now: status.Now}, err
}

func (p *peer) Down(int64) (time.Duration, bool, error) {
	since := p.otherDown.Load()
	return time.Duration(since), since != 0, nil
}

func TestAPlayerWhoseRelayDiedGetsTheTimeBackHoweverOftenTheRoomWasAskedFor(t *testing.T) {
	t.Parallel()
	rooms := store.NewMemory()
	survivor := &peer{Memory: rooms, relay: 2}
	dying := start(t, func(c *server.Config) { c.Store = &peer{Memory: rooms, relay: 1} })
	other := start(t, func(c *server.Config) { c.Store = survivor })
	pace, _ := clock.ParseControl("1+0")
	host, guest := relaytest.Connect(t, dying.page), relaytest.Connect(t, dying.page)
	host.Must(command{Verb: protocol.Create, Pace: pace, Can: relaytest.Everything})
	guest.Must(command{Verb: protocol.Join, Code: host.Room.Code, Can: relaytest.Everything})
	relaytest.Play(host, guest, "d3c3")
	dying.stop()
	status, err := rooms.Heartbeat()
	require.NoError(t, err)
	died := time.Now()

	guest.Reload(other.page)
	for range 10 {
		relaytest.Connect(t, other.page).Must(command{Verb: protocol.Peek, Code: host.Room.Code})
	}
	survivor.otherDown.Store(int64(status.Now))
	time.Sleep(2 * time.Second)
	left := host.Reload(other.page).Room.Clocks[protocol.Host]
	assert.Greater(t, left, time.Minute-time.Since(died)+500*time.Millisecond)
}

// stalling is a store in which the heartbeat that takes a channel from stall waits on it, and then fails.
type stalling struct {
	*store.Memory
	stall chan chan struct{}
}

func (s *stalling) Heartbeat() (store.Status, error) {
	select {
	case end := <-s.stall:
		<-end
		return store.Status{}, errBroken
	default:
		return s.Memory.Heartbeat()
	}
}

func TestAHeartbeatThatRanOutDuringAFreezeDoesNotRefuseTheNextMove(t *testing.T) {
	t.Parallel()
	rooms := &stalling{Memory: store.NewMemory(), stall: make(chan chan struct{})}
	host, guest := start(t, func(c *server.Config) { c.Store = rooms }).pairAt(t, "3+0")
	relaytest.Play(host, guest, "d3c3")
	end := make(chan struct{})
	rooms.stall <- end
	time.Sleep(store.MaxGap)
	sent := host.Post(move("c4"))
	time.Sleep(store.HeartbeatInterval / 2) // for the move to arrive
	close(end)
	assert.Empty(t, host.Answer(sent))
}
