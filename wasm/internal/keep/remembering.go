package keep

import (
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// remembering is the state of "Remember on this device".
type remembering struct {
	// term is set while it is on. It names one stretch of remembering, from turning it on to
	// erasing, so that a tab which slept through both can tell that its data is gone.
	term string
	// turningOn is set until the storage has confirmed that.
	turningOn bool
	// erasing numbers the request that erases the storage, while that goes on.
	erasing int
	// watched is set while the tab has stayed in view since it last found its term in the
	// storage.
	watched bool
	// protected is set if the browser will not erase the storage by itself.
	protected, protectionKnown bool
}

// Beside the entries, the storage has rows about itself.
const (
	formatKey = "format"
	// termPrefix starts the key of a row that is there while remembering is on. Two tabs
	// that turn it on at once make one each.
	termPrefix = "remembering/"
	// erasedKey marks a storage whose deletion was held up, and perhaps forgotten.
	erasedKey = "erased"
	// termOfVersion1 stands for a storage without a format row, which is on by being there.
	termOfVersion1 = "1"
)

func ownRow(key string) ui.Stored { return ui.Stored{Key: key, Value: strconv.Itoa(version)} }

func (d *device) newTerm() ui.Stored {
	return ownRow(termPrefix + strconv.Itoa(d.store.page.RandomInt()))
}

// initialRows returns none if a storage that is not there must not be made. One that has gone
// while remembering was on must not, since the player may have erased it.
func (d *device) initialRows(toWrite bool) []ui.Stored {
	switch {
	case d.turningOn:
		return []ui.Stored{ownRow(formatKey), d.newTerm()}
	case toWrite && !d.store.On():
		return []ui.Stored{ownRow(formatKey)}
	default:
		return nil
	}
}

// receiveRows takes the answer to a read.
func (d *device) receiveRows(r *request, answer *ui.StorageAnswered) {
	s, missing := d.store, answer.Failure == ui.StorageMissing
	var rows []ui.Stored
	var terms []string
	hasFormat, erased := false, false
	for _, row := range answer.Rows {
		switch term, isTerm := strings.CutPrefix(row.Key, termPrefix); {
		case isTerm:
			terms = append(terms, term)
		case row.Key == formatKey:
			hasFormat = true
		case row.Key == erasedKey:
			erased = true
		default:
			rows = append(rows, row)
		}
	}
	if d.connection = connected; missing {
		d.connection = disconnected
	} else if !hasFormat && !erased {
		terms = append(terms, termOfVersion1)
	}
	switch termEnded := s.On() && !slices.Contains(terms, d.term); {
	case termEnded && missing && d.watched:
		// A tab in view hears of the player's erasing, so this was the browser's doing.
		// Kept seats wait a moment to be stored again, in case that word is only late.
		d.term, d.retryAt = "", s.page.Now+reconnectPause
		s.entries.forgetStorage()
		d.report(Evicted)
	case termEnded:
		d.forgetEverything(false)
	case !erased:
		d.takeRows(r, rows, terms)
	}
	if erased {
		d.eraseStorage()
	} else if d.connection == connected && !hasFormat && len(d.requests) == 0 && d.refusedAt == 0 {
		d.writeRows([]ui.Stored{ownRow(formatKey), ownRow(termPrefix + termOfVersion1)})
	} else if d.connection == connected && d.turningOn && !slices.ContainsFunc(d.requests, writesTerm) {
		d.writeRows([]ui.Stored{d.newTerm()})
	}
	d.firstAnswer()
}

func writesTerm(r request) bool {
	return len(r.rows) > 0 && strings.HasPrefix(r.rows[0].Key, termPrefix)
}

func (d *device) takeRows(r *request, rows []ui.Stored, terms []string) {
	s := d.store
	changes, wasOn := s.entries.changes, s.On()
	if len(terms) > 0 {
		d.startTerm(terms[0])
	}
	d.archives.read, d.watched = append(d.archives.read, r.prefixes...), r.watched
	damaged := s.entries.replaceStored(rows, func(key string) bool { return !strings.HasPrefix(key, ui.PastPrefix) || hasPrefixIn(r.prefixes, key) })
	for _, e := range damaged {
		e.rewrite(e.value) // which moves it out of the way, so that it is told once
	}
	if len(d.toWrite()) == 0 {
		d.recover()
	}
	if len(damaged) > 0 {
		d.report(DamagedEntry)
	}
	if d.answered && (changes != s.entries.changes || wasOn != s.On()) {
		s.tell(Changed{})
	}
}

func (d *device) firstAnswer() {
	if !d.answered {
		d.answered = true
		d.store.tell(Changed{AtStart: true})
	}
}

// noteTerm follows a write, which may be the one that turns remembering on.
func (d *device) noteTerm(rows []ui.Stored) {
	if term, isTerm := strings.CutPrefix(rows[0].Key, termPrefix); isTerm {
		d.startTerm(term)
	}
}

func (d *device) startTerm(term string) {
	if d.term == "" {
		d.term = term
	}
	if d.protect(d.turningOn); d.turningOn {
		d.turningOn = false
		d.store.do(ui.TellTabs{Message: changedMessage})
		d.store.tell(TurnedOn{})
	}
}

// protect asks only after a press, since a browser may put the question to the player.
func (d *device) protect(ask bool) {
	if ask || !d.protectionKnown {
		d.protectionKnown = true
		d.store.do(ui.ProtectStorage{Ask: ask})
	}
}

// Protected reports whether the browser has agreed not to erase the storage by itself.
func (s *Store) Protected() bool { return s.device.protected }

// TurnOn starts to remember, beginning with what this visit has done.
func (s *Store) TurnOn() {
	if d := &s.device; !s.On() {
		d.turningOn, d.stale, d.retryAt, d.failures, d.trouble = true, true, 0, 0, ""
	}
}

// TurningOn reports whether the storage has yet to answer [Store.TurnOn].
func (s *Store) TurningOn() bool { return s.device.turningOn }

// Erase turns remembering off, and erases everything in every tab.
func (s *Store) Erase() {
	d := &s.device
	d.eraseStorage()
	s.do(ui.TellTabs{Message: erasedMessage})
	d.forgetEverything(true)
}

// Erasing reports whether the storage is still being erased.
func (s *Store) Erasing() bool { return s.device.erasing != 0 }

func (d *device) eraseStorage() {
	d.lastRequest++
	d.erasing, d.connection, d.requests = d.lastRequest, disconnected, nil
	d.store.do(ui.EraseStorage{Request: d.erasing, Marker: ownRow(erasedKey)})
}

func (d *device) erased(done bool) {
	if d.erasing = 0; done {
		d.store.tell(ErasingDone{})
	} else {
		d.report(NotErased)
	}
}

func (d *device) forgetEverything(here bool) {
	d.disconnect()
	alerts := d.store.AllAlerts()
	d.store.clear()
	d.term, d.turningOn, d.archives, d.trouble = "", false, archives{}, ""
	d.retryAt = 0   // set if the storage was found missing before word of the erasure came
	d.stale = !here // remembering may have been turned on again since
	d.store.tell(Erased{Here: here, Alerts: alerts})
}
