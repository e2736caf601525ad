package keep

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// Errand is a command about an event that has had no answer yet. It lasts as long as the [Pass]
// whose key it has, so that whichever page comes next can send it again or report it.
type Errand struct {
	Verb  protocol.Verb
	Board int
	// Command is its text, if it may be sent again.
	Command string
	// At is the time of day at which it was given. It is zero once it only waits to be reported.
	At ui.Duration
}

// Merge lets the report win.
func (e Errand) Merge(other Errand) Errand { return later(e, other, -int(e.At), -int(other.At)) }

func (e Errand) fields() fields {
	return fields("").with("verb", string(e.Verb)).withNumber("board", e.Board).with("command", e.Command).withNumber("at", int(e.At/ui.Millisecond))
}

func decodeErrand(f fields) Errand {
	return Errand{protocol.Verb(f.text("verb")), f.number("board"), f.text("command"), ui.Duration(f.number("at")) * ui.Millisecond}
}

// AddErrand keeps an errand after the earlier ones of its pass, and returns its id. It keeps none for a pass that has gone.
func (s *Store) AddErrand(pass SeatID, errand Errand) (id string) {
	id = string(pass) + "/" + sortable(s.NextOrder()) + "-" + strconv.Itoa(s.page.RandomInt())
	if s.Passes.Has(string(pass)) {
		s.Errands.Add(id, errand)
	}
	return id
}
