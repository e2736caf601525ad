package keep

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// Tab is where one tab is. It is never merged, since no other tab sees it.
type Tab struct {
	// Seat is the one that is open.
	Seat SeatID
	// Opening is a request for a seat that has had no answer, and Hold is for that seat.
	Opening protocol.Command
	Hold    Hold
	// Closed is the last position of a room that has closed, until the player dismisses it.
	Closed protocol.Snapshot
	// Board is the game on this device, once the player has begun one. It is stored only
	// while remembering is on. Its ID is empty until there is a move to keep.
	Board Listing
	// Creating is the text of a command that creates an event and has had no answer. Hold is then for its key.
	Creating string
	// Draft is what is being typed in a dialog of an event. It begins with the event's code.
	Draft string
	// Search is the wait for an opponent, if it has a Key.
	Search Search
	// Browser is the word that keeps the relay from pairing two tabs of this browser. Other
	// tabs find it after [BrowserMark]. The relay also knows by it who must wait, so it is stored
	// for as long as anything else of the tab is, but never alone.
	Browser string
	// roles holds each [Role].
	roles string
}

// Search is a wait for an opponent. Its Key will open the seat.
type Search struct{ Key, Pace string }

// BrowserMark stands in for a room's code, which it cannot be, where a tab shows its [Tab.Browser].
const BrowserMark = "browser-"

// tabShelf is the tab's own storage. After a heading, it has a line for the [Tab], and a
// line "KEY tab VALUE" for each row that the device's storage does not have: because the
// row is a seat's and lasts for this tab only, or because its write is not yet confirmed.
type tabShelf struct {
	text string
	// The store as the text was made from it.
	tab     Tab
	term    string
	changes int
	shown   []string
}

const (
	shelfHeading = "reversi-tab 2\n"
	// mostShelved keeps the rows of a loaded file out of the tab's storage, which is small.
	mostShelved = 100
)

func (s *Store) writeShelf() {
	shelf := &s.shelf
	if shelf.tab == s.Tab && shelf.term == s.device.term && shelf.changes == s.entries.changes {
		return
	}
	shelf.tab, shelf.term, shelf.changes = s.Tab, s.device.term, s.entries.changes
	if text := s.shelfText(); text != shelf.text {
		shelf.text = text
		s.do(ui.WriteTabStorage{Text: text})
	}
	s.showSeats()
}

func (s *Store) shelfText() string {
	t := &s.Tab
	place := fields("").with("term", s.device.term).with("seat", string(t.Seat)).with("closed", snapshotText(&t.Closed))
	if t.Opening.Verb != "" {
		place = place.with("opening", string(t.Opening.Append(nil)))
	}
	if t.Opening.Verb != "" || t.Creating != "" {
		place = place.withNumber("hold", int(t.Hold))
	}
	place = place.with("creating", t.Creating).with("roles", t.roles).with("draft", t.Draft)
	if t.Search.Key != "" {
		place = place.with("search", t.Search.Key).with("pace", t.Search.Pace)
	}
	if place != "" {
		place = place.with("browser", t.Browser)
	}
	if s.On() && t.Board.Mode != "" {
		place = place.with("game", t.Board.ID).with("line", string(t.Board.fields()))
	}
	text := string(place)
	for _, e := range s.entries.dirty {
		if e.kind.ofSeat || e.kind.forGood || s.On() && !e.kind.unshelved && len(s.entries.dirty) <= mostShelved {
			for _, r := range e.changes() {
				text += "\n" + r.Key + "\t" + r.Value
				if r.Value == "" {
					text += "\t" + e.name() // the key of an older release's row does not name its entry
				}
			}
		}
	}
	return ui.Either(text == "", "", shelfHeading+text)
}

func (s *Store) readShelf(text string) {
	s.shelf.text, s.shelf.changes = text, -1
	text, current := strings.CutPrefix(text, shelfHeading)
	if !current {
		s.readShelfOfVersion1(text)
		return
	}
	lines := strings.Split(text, "\n")
	place := fields(lines[0])
	s.device.term = place.text("term")
	s.Tab = Tab{Seat: SeatID(place.text("seat")), Hold: Hold(place.number("hold")), Closed: parseSnapshot(place.text("closed"))}
	s.Tab.Creating, s.Tab.roles, s.Tab.Draft = place.text("creating"), place.text("roles"), place.text("draft")
	s.Tab.Search, s.Tab.Browser = Search{place.text("search"), place.text("pace")}, place.text("browser")
	s.Tab.Opening, _ = protocol.ParseCommand(place.text("opening")) // the zero command stands for none
	s.Tab.Board = Listing{place.text("game"), decodeLine(fields(place.text("line")))}
	for _, line := range lines[1:] {
		key, value, _ := strings.Cut(line, "\t")
		if name, dropped := strings.CutPrefix(value, "\t"); dropped {
			if e := s.entries.entryAt(name + rowMark); e != nil {
				e.dropped = append(e.dropped, key)
				e.markDirty()
			}
		} else if e, r, sound := s.entries.parseRow(ui.Stored{Key: key, Value: value}); e != nil && sound {
			e.rows, e.unsaved = []row{r}, key
			e.markDirty()
			e.remerge()
		}
	}
	for _, e := range s.entries.dirty {
		e.sent = e.unsaved != "" && s.lasts(e) // the page may have gone just before the answer came
	}
}

// showSeats lets other tabs lead back to the seats that only this one has, and leave its places in events alone.
func (s *Store) showSeats() {
	seats := s.Tab.placesInUse()
	if s.Tab.Browser != "" {
		seats = append(seats, BrowserMark+s.Tab.Browser)
	}
	for _, id := range s.Seats.IDs() {
		if !s.SeatLasts(SeatID(id)) {
			seats = append(seats, id)
		}
	}
	if !slices.Equal(seats, s.shelf.shown) {
		s.shelf.shown = seats
		s.do(ui.ShowSeats{Seats: seats})
	}
}
