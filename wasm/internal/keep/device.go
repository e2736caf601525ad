package keep

import (
	"slices"

	"reversi/wasm/internal/ui"
)

// device is this tab's connection to the device's storage. Each connection begins with a
// read, and writes only after it, so a tab that slept through an erasure stores nothing.
type device struct {
	store *Store
	connection
	archives archives
	remembering

	// requests are those that have yet to be answered.
	requests    []request
	lastRequest int
	// stale is set when the storage may hold something that this tab has not read.
	stale bool
	// answered is set once the first read has ended, well or not.
	answered bool

	// failures counts the connections that have failed in a row, and retryAt is when to make the next.
	failures int
	retryAt  ui.Duration
	// refusedAt is when the storage last had no room.
	refusedAt ui.Duration
	// retryPutOff is set while a large write waits for the end of [largeRetryPause].
	retryPutOff bool
	trouble     Trouble
}

type connection int

const (
	disconnected connection = iota
	connecting
	connected
)

// request is a read or a write under way.
type request struct {
	number   int
	deadline ui.Duration
	reading  bool
	prefixes []string
	rows     []ui.Stored
	// watched is set while the tab has stayed in view since it asked, and heard of no deletion.
	watched bool
}

const (
	// answerLimit is how long the storage may take, and rowLimit how much longer for each row to write.
	answerLimit = 10 * ui.Second
	rowLimit    = 5 * ui.Millisecond
	// megabyteLimit is how much longer for each megabyte of a row.
	megabyteLimit = 2 * ui.Second
	// archiveLimit is for reading all the finished games on a slow phone.
	archiveLimit = 60 * ui.Second
	// reconnectPause follows the second failure in a row, and grows with each further one.
	reconnectPause        = 2 * ui.Second
	longestReconnectPause = 60 * ui.Second
	// largeRetryPause keeps a loaded file that did not fit from being written again at every move.
	largeRetryPause = 60 * ui.Second
)

// What tabs tell each other.
const changedMessage, erasedMessage = "changed", "erased"

func (d *device) update(event ui.Event) {
	switch e := event.(type) {
	case ui.Started:
		d.stale = true
	case ui.Shown:
		if d.stopWatching(); e.InFront {
			d.stale, d.retryAt, d.refusedAt = true, 0, 0 // the player may have been away to make room
			d.retryRefused()
		}
	case ui.TabSpoke:
		if d.stale = true; e.Message == erasedMessage {
			d.forgetEverything(false)
		}
	case ui.StorageAnswered:
		d.receive(&e)
	case ui.StorageClosed:
		if e.Deleting {
			d.stopWatching()
		}
		if d.connection == connected {
			d.disconnect()
			d.stale = true
		}
	case ui.StorageProtected:
		d.protected = e.Protected
	case ui.Ticked:
		if len(d.requests) > 0 && d.store.page.Now >= d.requests[0].deadline {
			d.fail(false)
		}
	}
}

// stopWatching also marks the reads under way, whose answers may be from before an erasure.
func (d *device) stopWatching() {
	d.watched = false
	for i := range d.requests {
		d.requests[i].watched = false
	}
}

// settle starts whatever the storage has yet to do.
func (d *device) settle() {
	page := d.store.page
	d.store.entries.tidy()
	unread := d.archives.endEvent() && d.store.On()
	d.store.entries.releaseBulk(d.archives.wanted)
	if d.retryPutOff && !d.pausesLargeRetries() {
		d.retryRefused()
	}
	toWrite := d.toWrite()
	switch needed := d.stale || unread || len(toWrite) > 0 || d.turningOn; {
	case d.erasing != 0 || d.connection == connecting:
	case d.connection == connected:
		d.write(toWrite)
		if (d.stale || unread) && !d.reading() {
			d.read()
		}
		d.disconnectIfIdle()
	case needed && page.Now < d.retryAt:
		page.WakeAt(d.retryAt)
	case needed:
		d.connect(len(toWrite) > 0)
	}
	if len(d.requests) > 0 {
		page.WakeAt(d.requests[0].deadline)
	}
	if d.retryPutOff {
		page.WakeAt(d.refusedAt + largeRetryPause)
	}
}

func (d *device) begin(r request) int {
	d.lastRequest++
	r.watched = !d.store.page.Hidden
	r.number, r.deadline = d.lastRequest, d.store.page.Now+answerLimit+ui.Duration(len(r.rows))*rowLimit
	if slices.Contains(r.prefixes, string(Everything)) || slices.Contains(r.prefixes, string(d.store.Games.Archive())) {
		r.deadline += archiveLimit
	}
	for _, row := range r.rows {
		r.deadline += ui.Duration(len(row.Value)>>20) * megabyteLimit
	}
	if n := len(d.requests); n > 0 {
		r.deadline = max(r.deadline, d.requests[n-1].deadline) // it waits its turn
	}
	d.requests = append(d.requests, r)
	return r.number
}

func (d *device) connect(toWrite bool) {
	prefixes := d.toRead()
	d.connection, d.stale = connecting, false
	d.store.do(ui.OpenStorage{Request: d.begin(request{reading: true, prefixes: prefixes}), Initial: d.initialRows(toWrite), Prefixes: prefixes})
}

func (d *device) read() {
	prefixes := d.toRead()
	d.stale = false
	d.store.do(ui.ReadStorage{Request: d.begin(request{reading: true, prefixes: prefixes}), Prefixes: prefixes})
}

// toWrite returns the entries that have a change for the storage, and no write under way.
func (d *device) toWrite() (entries []*entry) {
	for _, e := range d.store.entries.dirty {
		if e.request == 0 && (e.unsaved == "" || d.store.lasts(e)) {
			entries = append(entries, e)
		}
	}
	return entries
}

// write makes one transaction of an event's changes. Those that a full disk refused before
// follow in their own, so that they cannot hold up a change that would fit.
func (d *device) write(entries []*entry) {
	if len(entries) > 0 {
		d.writeTogether(entries)
		d.retryRefused()
	}
}

func (d *device) writeTogether(entries []*entry) {
	var rows []ui.Stored
	for _, e := range entries {
		rows = append(rows, e.changes()...)
	}
	number := d.writeRows(rows)
	for _, e := range entries {
		e.request, e.sent = number, e.unsaved != ""
	}
}

func (d *device) writeRows(rows []ui.Stored) (number int) {
	number = d.begin(request{rows: rows})
	d.store.do(ui.WriteStorage{Request: number, Rows: rows})
	return number
}

// refused returns the entries whose write found no room, by that write.
func (d *device) refused() (batches [][]*entry) {
	for _, e := range d.store.entries.dirty {
		if e.request == 0 || !e.isDirty() || slices.ContainsFunc(d.requests, func(r request) bool { return r.number == e.request }) {
			continue
		}
		at := slices.IndexFunc(batches, func(batch []*entry) bool { return batch[0].request == e.request })
		if at < 0 {
			at, batches = len(batches), append(batches, nil)
		}
		batches[at] = append(batches[at], e)
	}
	return batches
}

func (d *device) pausesLargeRetries() bool {
	return d.refusedAt != 0 && d.store.page.Now < d.refusedAt+largeRetryPause
}

func (d *device) retryRefused() {
	d.retryPutOff = false
	for _, batch := range d.refused() {
		large := len(batch) > mostShelved || slices.ContainsFunc(batch, func(e *entry) bool { return e.kind.bulky })
		switch {
		case large && d.pausesLargeRetries():
			d.retryPutOff = true
		case d.connection == connected:
			d.writeTogether(batch)
		default:
			for _, e := range batch {
				e.request = 0
			}
		}
	}
}

func (d *device) receive(answer *ui.StorageAnswered) {
	if answer.Request == d.erasing {
		d.erased(answer.Failure == "")
		return
	}
	at := slices.IndexFunc(d.requests, func(r request) bool { return r.number == answer.Request })
	if at < 0 {
		return // its connection was given up
	}
	r := d.requests[at]
	if answer.Failure == ui.StorageBroken || answer.Failure == ui.StorageFull && r.reading {
		d.fail(true)
		return
	}
	switch d.requests = slices.Delete(d.requests, at, at+1); {
	case r.reading:
		d.receiveRows(&r, answer)
	case answer.Failure == ui.StorageFull:
		d.refusedAt, d.turningOn = d.store.page.Now, false
		d.report(Full)
	default:
		d.store.entries.confirm(r.rows)
		d.noteTerm(r.rows)
		d.recover()
		d.store.do(ui.TellTabs{Message: changedMessage})
		if slices.ContainsFunc(r.rows, func(row ui.Stored) bool { return row.Value != "" }) {
			d.retryRefused() // there is room now, and no later change may come
		}
	}
}

// disconnect gives up the requests under way. Their writes are made again, which does no
// harm if they did land.
func (d *device) disconnect() {
	for _, r := range d.requests {
		d.stale = d.stale || r.reading
		for _, e := range d.store.entries.dirty {
			if e.request == r.number {
				e.request = 0
			}
		}
	}
	if d.connection != disconnected {
		d.store.do(ui.CloseStorage{})
	}
	d.connection, d.requests = disconnected, nil
}

// disconnectIfIdle lets go of a storage that holds nothing, and of any storage while the tab
// is hidden: a phone may freeze it at any time, and its connection would then block an erasure.
func (d *device) disconnectIfIdle() {
	switch s := d.store; {
	case len(d.requests) > 0:
	case !s.On() && !d.turningOn && !s.storesAnything():
		d.connection = disconnected
		s.do(ui.DropEmptyStorage{})
	case s.page.Hidden:
		d.disconnect()
	}
}

func (s *Store) storesAnything() bool {
	for _, k := range s.entries.kinds {
		for _, e := range k.byID {
			if e.wasStored() || len(e.rows) > 1 || len(e.rows) == 1 && e.unsaved == "" {
				return true
			}
		}
	}
	return false
}

// fail connects again at once the first time, since browsers drop connections with the data intact.
func (d *device) fail(refused bool) {
	wasConnecting := d.connection == connecting
	d.disconnect()
	d.failures++
	d.stale = true
	switch pause := min(ui.Duration(d.failures-1)*reconnectPause, longestReconnectPause); {
	case d.turningOn && wasConnecting:
		d.turningOn, d.stale = false, false
		d.report(Blocked)
	case d.failures == 1:
		return
	case d.store.On() || len(d.toWrite()) > 0:
		d.retryAt = d.store.page.Now + pause
		d.report(Unreachable)
	case refused:
		d.stale = false
		d.report(Unreachable)
	default:
		d.stale = false // a player who has asked for nothing is not troubled by a storage that hangs
	}
	d.firstAnswer()
}

// Reading reports whether another tab may have done something that this one has yet to read.
func (s *Store) Reading() bool {
	d := &s.device
	return d.failures < 2 && d.erasing == 0 && (d.stale || d.reading())
}

func (d *device) reading() bool {
	return slices.ContainsFunc(d.requests, func(r request) bool { return r.reading })
}

// CatchingUp reports whether a remembered game may have gone on in another tab. Nothing should
// happen to it by itself meanwhile, such as a loss on time. A hidden tab may just have been frozen.
func (s *Store) CatchingUp() bool { return s.On() && (s.Reading() || s.page.Hidden) }

// Busy reports whether something that belongs in the storage has yet to be written, or refused.
func (s *Store) Busy() bool {
	d := &s.device
	writing := slices.ContainsFunc(d.requests, func(r request) bool { return !r.reading })
	return d.failures < 2 && (writing || d.turningOn || len(d.toWrite()) > 0)
}

// Started reports whether the storage has told what it holds, or failed to.
func (s *Store) Started() bool { return s.device.answered }

// Retry tries a storage that has failed again at once.
func (s *Store) Retry() {
	d := &s.device
	d.stale, d.retryAt, d.refusedAt = true, 0, -largeRetryPause
	d.retryRefused()
}
