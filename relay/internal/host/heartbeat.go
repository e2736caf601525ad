package host

import (
	"time"

	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// heartbeat is what the store answered to the last one, and when.
type heartbeat struct {
	now             Time
	asked, received time.Time
	// floor is the last reading before the heartbeat, which time never goes behind.
	floor Time
	// listenFailed is set while the other relays' changes do not arrive.
	listenFailed bool
}

// Now reads the service clock. Like the store's, it stops soon after the heartbeats do.
func (h *Host) Now() Time {
	last := h.heartbeat.Load()
	return max(last.now+min(time.Since(last.received), store.MaxGap), last.floor)
}

func (h *Host) writeHeartbeat() error {
	asked := time.Now()
	answer, err := h.config.Store.Heartbeat()
	if err != nil {
		return err
	}
	next := &heartbeat{now: answer.Now, asked: asked, received: time.Now(), listenFailed: answer.ListenErr != nil}
	if last := h.heartbeat.Load(); last != nil && next.now < last.now {
		h.noteClockWentBack(next.now)
	} else if last != nil {
		if next.floor = h.Now(); next.received.Sub(last.received) > stallAge {
			h.noteOutage(last.now, max(next.now, next.floor))
		}
	}
	h.heartbeat.Store(next)
	switch {
	case next.listenFailed:
		h.eachTable(table.refreshAll) // play goes on, a heartbeat late
	case h.Outage():
		h.eachTable(table.updateAll) // which stores the time given back
	}
	// Heartbeats must go on during a long sweep, or the other relays would take over.
	if len(answer.Due) > 0 && h.sweeping.CompareAndSwap(false, true) {
		h.Go(func() {
			h.sweep(answer.Due)
			h.sweeping.Store(false)
		})
	}
	return nil
}

// attempt is the next heartbeat, or the one under way.
type attempt struct {
	done chan struct{}
	err  error
}

func (h *Host) runHeartbeat() {
	err := h.writeHeartbeat()
	if err != nil {
		h.StoreFailed(err)
	} else {
		h.storeAnswered()
	}
	ended := h.nextHeartbeat.Swap(&attempt{done: make(chan struct{})})
	ended.err = err
	close(ended.done)
}

// awaitTrueTime waits until [Host.Now] can be trusted. A relay that has been frozen or cut off
// is behind the others, and a move stamped with its time would start the opponent's clock in the past.
func (h *Host) awaitTrueTime() error {
	// The first to end may have been under way during the freeze, so neither its time nor its failure counts.
	for try := range 2 {
		next := h.nextHeartbeat.Load()
		if time.Since(h.heartbeat.Load().asked) <= store.MaxGap {
			break
		}
		select {
		case <-next.done:
			if try > 0 {
				return next.err
			}
		case <-h.Halting():
			return protocol.Unavailable
		}
	}
	return nil
}
