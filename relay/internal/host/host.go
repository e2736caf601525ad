// Package host runs the pure things of the relay, such as rooms and events: it loads one,
// applies a change, saves it with the letters that it owes, and only then has it shown.
// It also runs their deadlines, follows what other relays store, and delivers the letters.
// It knows no socket.
//
// A kind of thing is a pure package, a [Rules] that describes it, and a line in [New].
package host

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"reversi/relay/internal/event"
	"reversi/relay/internal/push"
	"reversi/relay/internal/queue"
	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
)

// Time is a reading of the service clock, which stands still while no relay is serving.
type Time = time.Duration

// Config is what a [Host] is made from.
type Config struct {
	Store  store.Store
	Delays *room.Delays
	Push   *push.Sender
	Log    *slog.Logger
	// Saved is told how long each write took.
	Saved func(time.Duration)
	// Notified is told how each attempt to send a notification ended.
	Notified func(outcome string)
}

// Host is all that one relay has in memory of what the store holds.
type Host struct {
	Rooms  *Table[*room.Room]
	Events *Table[*event.Event]
	Queue  *Table[*queue.Queue]

	config Config
	tables []table
	health health
	// underWay has the codes of the letters that this relay is delivering.
	underWay   sync.Map
	complaints rate.Sometimes

	heartbeat     atomic.Pointer[heartbeat]
	nextHeartbeat atomic.Pointer[attempt]
	sweeping      atomic.Bool
	running       context.Context
	halt          context.CancelFunc
	working       sync.WaitGroup // every goroutine that may use the store
}

// New returns a host that does nothing yet. The caller gives each table its audience, then calls [Host.Start].
func New(config Config) *Host {
	h := &Host{config: config, complaints: rate.Sometimes{Interval: complaintInterval}}
	h.running, h.halt = context.WithCancel(context.Background())
	h.Rooms = newTable(h, roomRules{h})
	h.Events = newTable(h, eventRules{})
	h.Queue = newTable(h, queueRules{})
	return h
}

// Start writes the first heartbeat, and runs the host until [Host.Halt].
func (h *Host) Start() error {
	if err := h.writeHeartbeat(); err != nil {
		return fmt.Errorf("the store does not answer: %w", err)
	}
	h.nextHeartbeat.Store(&attempt{done: make(chan struct{})})
	h.Every(store.HeartbeatInterval, h.runHeartbeat)
	h.Every(DeadlineInterval, h.checkDeadlines)
	h.Go(h.followChanges)
	return nil
}

// Relay returns this relay's number.
func (h *Host) Relay() int64 { return h.config.Store.Relay() }

// Go runs a job that may use the store, and that [Host.Wait] waits for.
func (h *Host) Go(job func()) { h.working.Go(job) }

// Every repeats a job until the host is halted.
func (h *Host) Every(interval time.Duration, job func()) {
	h.Go(func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				job()
			case <-h.Halting():
				return
			}
		}
	})
}

// Halt lets no new job begin.
func (h *Host) Halt() { h.halt() }

// Halting is closed by [Host.Halt].
func (h *Host) Halting() <-chan struct{} { return h.running.Done() }

// Halted reports whether the relay is stopping.
func (h *Host) Halted() bool { return h.running.Err() != nil }

// Wait returns once the jobs of a halted host have ended.
func (h *Host) Wait(ctx context.Context) error {
	done := make(chan struct{})
	go func() {
		h.working.Wait()
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("commands were still in progress: %w", ctx.Err())
	}
}
