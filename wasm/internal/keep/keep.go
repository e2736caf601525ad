// Package keep holds all that a player owns, and is the only writer of any storage.
//
// Each kind of thing is a type with a Merge, and lives in a [Collection]. Modes read and
// change those in the same way whether or not anything is stored: this package decides
// what lasts for the visit, for the tab or for good. docs/remembering.md has the format.
//
// The device's storage is the one truth that tabs share. An entry there is the Merge of
// its rows. A change adds a row under a new key, and deletes the rows that it
// replaces, of those that this tab had seen. So tabs never write over each other, a removal
// needs no record of itself, and it spares whatever another tab has added meanwhile.
package keep

import "reversi/wasm/internal/ui"

// Store is what the player owns.
type Store struct {
	Games    Games
	Seats    Collection[Seat]
	Rooms    Collection[Room]
	Promises Collection[Promise]
	// Passes are the keys to events, and EventNotes what the relay has said to each.
	Passes     Collection[Pass]
	EventNotes Collection[EventNote]
	// Errands are the promises of passes: commands about an event.
	Errands  Collection[Promise]
	Choices  Choices
	Lessons  Collection[Lesson]
	Puzzles  Collection[Puzzle]
	Homework Collection[Homework]
	Levels   Collection[Level]
	Mistakes Collection[Mistake]
	// MissedCounts are under the text of their line. MissedLines are under a colour, a study's id and a position.
	MissedCounts, MissedLines Misses
	// Worksheets and FirstTries are those of the pupils who are signed in. UnsentMarks are anyone's.
	Worksheets  Collection[Worksheet]
	FirstTries  Collection[FirstTry]
	UnsentMarks Collection[UnsentMark]
	// Studies, Files and Volumes are the library. Edits are about its games and files, under their ids.
	Studies Collection[Study]
	Files   Collection[LibraryFile]
	Volumes Collection[Volume]
	Edits   Collection[Facts]
	// Alerts and StartLinks serve notifications.
	Alerts     Collection[Alert]
	StartLinks Collection[StartLink]
	// Judgements are those of the games that a report or a review has searched.
	Judgements Collection[Judgement]
	// Tab is where this tab is, for its next reload.
	Tab Tab

	page    *ui.Context
	tell    func(ui.Event)
	entries entries
	damaged Collection[damagedRow]
	device  device
	shelf   tabShelf
	effects []ui.Effect
	// inMemory is set for a store that has no storage.
	inMemory bool
}

// What a [Store] tells the page.
type (
	// Changed follows whatever came from the storage, another tab or a file.
	Changed struct {
		// AtStart is set for what was stored when the page loaded.
		AtStart bool
	}
	// Erased tells that the player has erased everything, here or in another tab. The
	// store is now empty, and the page must forget what it holds too.
	Erased struct {
		Here bool
		// Alerts are those that were erased, of which the relay has yet to hear.
		Alerts []KeptAlert
	}
	// ErasingDone follows the Erased of this tab once the storage is gone.
	ErasingDone struct{}
	// TurnedOn tells that the player has turned remembering on in this tab.
	TurnedOn struct{}
)

// New returns an empty store, which waits for [ui.Started].
func New(page *ui.Context, tell func(ui.Event)) *Store {
	s := &Store{page: page, tell: tell}
	s.entries.page, s.device.store = page, s
	all := &s.entries
	s.Games.Collection = newCollection(all, &kind{name: "game"}, decodeGame)
	s.Seats = newCollection(all, &kind{name: "seat", ofSeat: true}, decodeSeat)
	s.Rooms = newCollection(all, &kind{name: "room", ofSeat: true}, decodeRoom)
	s.Promises = newCollection(all, &kind{name: "promise", ofSeat: true, staysHere: true}, decodePromise)
	s.Passes = newCollection(all, &kind{name: "pass", ofSeat: true}, decodePass)
	s.EventNotes = newCollection(all, &kind{name: "event", ofSeat: true}, decodeEventNote)
	s.Errands = newCollection(all, &kind{name: "errand", ofSeat: true, staysHere: true}, decodePromise)
	s.Worksheets = newCollection(all, &kind{name: "worksheet", ofSeat: true, staysHere: true}, decodeWorksheet)
	s.FirstTries = newCollection(all, &kind{name: "try", ofSeat: true, staysHere: true}, decodeFirstTry)
	s.UnsentMarks = newCollection(all, &kind{name: "mark", forGood: true, staysHere: true}, decodeUnsentMark)
	s.Alerts = newCollection(all, &kind{name: "alert", forGood: true, staysHere: true}, decodeAlert)
	s.StartLinks = newCollection(all, &kind{name: "start", forGood: true, staysHere: true}, decodeStartLink)
	s.Choices.Collection = newCollection(all, &kind{name: "choice"}, decodeChoice)
	s.Lessons = newCollection(all, &kind{name: "lesson"}, decodeLesson)
	s.Puzzles = newCollection(all, &kind{name: "puzzle"}, decodePuzzle)
	s.Homework = newCollection(all, &kind{name: "homework"}, decodeHomework)
	s.Levels = newCollection(all, &kind{name: "level"}, decodeLevel)
	s.Mistakes = newCollection(all, &kind{name: "mistake"}, decodeMistake)
	s.Studies = newCollection(all, &kind{name: "study", isDetail: hasNoTree}, decodeStudy)
	s.Files = newCollection(all, &kind{name: "file", unshelved: true}, decodeLibraryFile)
	s.Volumes = newCollection(all, &kind{name: "volume", unshelved: true, bulky: true}, decodeVolume)
	s.Edits = newCollection(all, &kind{name: "edit"}, decodeFacts)
	s.MissedCounts.Collection = newCollection(all, &kind{name: "count"}, decodeMiss)
	s.MissedLines.Collection = newCollection(all, &kind{name: "line"}, decodeMiss)
	s.Judgements = newCollection(all, &kind{name: "judgement", unshelved: true}, decodeJudgement)
	s.damaged = newCollection(all, &kind{name: "damaged"}, decodeDamagedRow)
	return s
}

// StayInMemory keeps the store from ever reading or writing any storage. It must come before [ui.Started].
func (s *Store) StayInMemory() { s.inMemory, s.device.answered = true, true }

// Update takes every event before the modes do.
func (s *Store) Update(event ui.Event) {
	if s.inMemory {
		return
	}
	if started, ok := event.(ui.Started); ok {
		s.readShelf(started.TabStorage)
	}
	s.device.update(event)
}

// Settle stores what an event has changed, and must come after all else that the event does.
// Its effects must be performed before any other, so that a key is stored before it is sent.
func (s *Store) Settle() (effects []ui.Effect) {
	if s.inMemory {
		return nil
	}
	s.device.settle()
	s.dropLostRoles()
	s.writeShelf()
	effects, s.effects = s.effects, nil
	return effects
}

func (s *Store) do(effect ui.Effect) { s.effects = append(s.effects, effect) }

// On reports whether "Remember on this device" is on.
func (s *Store) On() bool { return s.device.term != "" }

// NextOrder returns a number above that of every game and seat that this device knows.
// It orders them for "the game last in progress", even if a clock is wrong.
func (s *Store) NextOrder() int {
	s.entries.highestOrder = max(s.entries.highestOrder+1, int(s.page.Now/ui.Millisecond))
	return s.entries.highestOrder
}

// lasts reports whether an entry belongs in the device's storage.
func (s *Store) lasts(e *entry) bool {
	if !e.kind.ofSeat {
		return s.On() || e.kind.forGood
	}
	if hold, held := s.holdOf(SeatOf(e.id)); held {
		return hold == ForGood || hold == IfRemembering && s.On()
	}
	return s.On() || e.wasStored() // such as the report of a promise that a closed room never got
}

// holdOf returns the hold of a seat or a pass.
func (s *Store) holdOf(id SeatID) (hold Hold, held bool) {
	if pass, held := s.Passes.Get(string(id)); held {
		return pass.Hold, true
	}
	seat, held := s.Seats.Get(string(id))
	return seat.Hold, held
}

// clear empties the store, and leaves the device's storage alone.
func (s *Store) clear() {
	s.entries.clear()
	s.Tab = Tab{}
}
