package host

import (
	"errors"
	"time"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/push"
)

// complaintInterval is the least time between two lines in the log about notifications.
const complaintInterval = time.Minute

// notify sends a notification, and returns how long its service asks to be left alone if that fails.
// A notification that has expired or been rejected is done with, like one that was sent.
func (h *Host) notify(l *letter.Letter) (wait time.Duration, err error) {
	life := l.Push.Expires - h.Now()
	if life <= 0 {
		return 0, nil
	}
	err = h.config.Push.Send(h.running, l.Push, life)
	switch later, _ := errors.AsType[push.LaterError](err); {
	case err == nil:
		h.config.Notified("sent")
		return 0, nil
	case errors.Is(err, push.ErrGone):
		h.config.Notified("gone")
		return 0, h.handOver(&letter.Letter{To: l.To, Gone: l.Push.Device.Endpoint})
	case errors.Is(err, push.ErrRejected):
		h.complain("rejected", err)
		return 0, nil
	default:
		h.complain("failed", err)
		return later.Wait, err
	}
}

func (h *Host) complain(outcome string, cause error) {
	h.config.Notified(outcome)
	if !h.Halted() {
		h.complaints.Do(func() { h.config.Log.Warn("a notification was not sent", "cause", cause) })
	}
}
