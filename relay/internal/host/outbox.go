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
		h.underWay.Store(outbox[i].Code, nil)
		h.Go(func() {
			defer h.underWay.Delete(outbox[i].Code)
			h.deliver(&letters[i], outbox[i])
		})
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
	// A newer release's letter is for that release to deliver.
	if err != nil || h.putOff(&record, firstRetry<<min(record.Revision, maxDoublings)) != nil {
		return
	}
	if _, slow := h.underWay.Load(code); !slow {
		h.post([]letter.Letter{l}, []store.Record{record})
	}
}

func (h *Host) putOff(record *store.Record, wait time.Duration) error {
	record.Revision++
	record.Deadline = max(record.Deadline, h.Now()+wait)
	return h.config.Store.Save(*record, record.Revision-1)
}

// deliver leaves a letter that fails in the store, where it falls due again.
func (h *Host) deliver(l *letter.Letter, record store.Record) {
	var wait time.Duration
	var err error
	if l.Push != nil {
		wait, err = h.notify(l)
	} else {
		err = h.handOver(l)
	}
	if err != nil && wait == 0 {
		return
	}
	// A slow delivery may have been put off meanwhile.
	for range maxAttempts {
		var saveErr error
		if err == nil {
			saveErr = h.config.Store.Save(store.Record{Code: record.Code, Kind: store.Letter}, record.Revision)
		} else {
			saveErr = h.putOff(&record, wait)
		}
		if !errors.Is(saveErr, store.ErrConflict) {
			return
		}
		if record, saveErr = h.config.Store.Load(record.Code); saveErr != nil {
			return
		}
	}
}

// handOver returns once the letter's reader has stored its effect. A damaged reader never will.
func (h *Host) handOver(l *letter.Letter) error {
	for _, t := range h.tables {
		if !t.reads(l) {
			continue
		}
		if err := t.deliver(l); err != nil && !errors.Is(err, ErrUnreadable) {
			return err
		}
	}
	return nil
}
