package host

import "reversi/relay/protocol"

// submission is a change that waits for a hub's lock. That lock guards done and err.
type submission[S any] struct {
	change func(S, Time) S
	done   bool
	err    error
}

// Submit returns once a change is stored. Whoever gets the hub's lock takes all the changes that
// wait, so that a crowd needs only a few writes. The change may be called more than once.
func (t *Table[S]) Submit(code string, change func(s S, now Time) S) error {
	h, mine := t.Acquire(code), &submission[S]{change: change}
	defer h.Release()
	t.mu.Lock()
	h.inbox = append(h.inbox, mine)
	t.mu.Unlock()

	h.Lock()
	defer h.Unlock()
	if mine.done {
		return mine.err
	}
	t.mu.Lock()
	waiting := h.inbox
	h.inbox = nil
	t.mu.Unlock()
	err := error(protocol.Unavailable)
	if !t.host.Halted() {
		// A state that is behind another relay's might find no use for a change, and drop it.
		h.current = false
		err = h.Update(func(at Moment) (S, error) {
			next := h.State
			for _, s := range waiting {
				next = s.change(next, at.Now)
			}
			return next, nil
		})
	}
	for _, s := range waiting {
		s.done, s.err = true, err
	}
	return err
}
