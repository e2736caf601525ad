package host

import (
	"crypto/rand"
	"errors"
	"time"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/store"
)

// A letter is stored with the change that wrote it, and deleted once its reader has stored
// its effect. The relay that wrote it tries at once. If that relay fails or dies, the letter
// falls due like any record, and any relay tries again. So it arrives at least once.
const (
	firstRetry = 2 * time.Second
	// The wait doubles after each failure, this many times at most.
	maxDoublings = 8
	// letterPrefix keeps letters apart from the codes that clients can name, and together in a file.
	letterPrefix = "~"
)

// envelop returns the records that keep some letters.
func (h *Host) envelop(letters []letter.Letter) (outbox []store.Record) {
	for i := range letters {
		outbox = append(outbox, store.Record{
			Code: letterPrefix + rand.Text(), Kind: store.Letter, Revision: 1, Deadline: h.Now() + firstRetry, Data: letters[i].Encode(),
		})
	}
	return outbox
}

// post delivers letters that have just been stored, side by side so that their writes share commits.
func (h *Host) post(letters []letter.Letter, outbox []store.Record) {
	for i := range letters {
		h.Go(func() { h.deliver(&letters[i], &outbox[i]) })
	}
}

// postAgain first puts off the letter's deadline, so that only one relay tries at a time.
func (h *Host) postAgain(code string) {
	record, err := h.config.Store.Load(code)
	if err != nil || record.Deadline > h.Now() {
		return
	}
	l, err := letter.Decode(record.Data)
	if errors.Is(err, codec.ErrDamaged) {
		h.quarantine(record, err)
	}
	if err != nil {
		return // a newer release's letter is for that release to deliver
	}
	previous := record.Revision
	record.Revision, record.Deadline = previous+1, h.Now()+firstRetry<<min(previous, maxDoublings)
	if h.config.Store.Save(record, previous) == nil {
		h.post([]letter.Letter{l}, []store.Record{record})
	}
}

func (h *Host) deliver(l *letter.Letter, record *store.Record) {
	for _, t := range h.tables {
		if !t.reads(l) {
			continue
		}
		// A damaged reader will never take it.
		if err := t.deliver(l); err != nil && !errors.Is(err, ErrUnreadable) {
			return
		}
	}
	_ = h.config.Store.Save(store.Record{Code: record.Code, Kind: store.Letter}, record.Revision) // or it is delivered again
}

// delivery is a letter that waits for a hub's lock. That lock guards done and err.
type delivery struct {
	letter *letter.Letter
	done   bool
	err    error
}

var errHalted = errors.New("the relay is stopping")

// deliver returns once the letter's effect is stored. Whoever gets the hub's lock takes all the
// letters that wait, so that the results of a whole round need only a few writes.
func (t *Table[S]) deliver(l *letter.Letter) error {
	h, mine := t.Acquire(l.To), &delivery{letter: l}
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
	err := errHalted
	if !t.host.Halted() {
		// A state that is behind another relay's might find no use for a letter, and drop it.
		h.current = false
		err = h.Update(func(at Moment) (S, error) {
			next := h.State
			for _, d := range waiting {
				next = t.rules.Receive(next, d.letter, at.Now)
			}
			return next, nil
		})
	}
	for _, d := range waiting {
		d.done, d.err = true, err
	}
	return err
}
