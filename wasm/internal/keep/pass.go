package keep

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
)

// Pass is a key to an event: a player's place there, or the organiser's key. Its id is a
// [SeatID] of the event's code and that key, and it is held as a [Seat] is. It is written
// when it is taken and never again, so no other tab can bring it back once it is forgotten.
type Pass struct {
	Hold      Hold
	Organiser bool
	// Own is set if it was made on this device, and did not come by a link or a file.
	Own bool
	// Order is the [Store.NextOrder] of its taking.
	Order int
}

// Merge keeps the longer hold.
func (p Pass) Merge(other Pass) Pass {
	return Pass{max(p.Hold, other.Hold), p.Organiser || other.Organiser, p.Own || other.Own, max(p.Order, other.Order)}
}

func (p Pass) imported() Pass { return Pass{Hold: IfRemembering, Organiser: p.Organiser} }

func (p Pass) fields() fields {
	return fields("").withNumber("hold", int(p.Hold)).withFlag("organiser", p.Organiser).withFlag("own", p.Own).withNumber(orderField, p.Order)
}

func decodePass(f fields) Pass {
	return Pass{min(Hold(f.number("hold")), ForGood), f.flag("organiser"), f.flag("own"), f.number(orderField)}
}

// EventNote is what the relay has said to a [Pass], under the same id. Its Revision is zero
// until the relay has recognised the key.
type EventNote struct {
	Revision int
	// Title is the event's name, and Player that of the place's holder.
	Title, Player string
	Class, Over   bool
	// Opened is the code of the last room that a page of this device has gone to for this place.
	Opened  string
	Missing Missing
}

// Merge keeps the later revision.
func (n EventNote) Merge(other EventNote) EventNote {
	return later(n, other, n.Revision, other.Revision)
}

// imported is not missing, since that may have been another site's relay.
func (n EventNote) imported() EventNote {
	n.Missing = 0
	return n
}

func (n EventNote) fields() fields {
	return fields("").withNumber("rev", n.Revision).with("title", n.Title).with("player", n.Player).
		withFlag("class", n.Class).withFlag("over", n.Over).with("opened", n.Opened).withNumber(missingField, int(n.Missing))
}

func decodeEventNote(f fields) EventNote {
	return EventNote{f.number("rev"), f.text("title"), f.text("player"), f.flag("class"), f.flag("over"), f.text("opened"), Missing(f.number(missingField))}
}

// AddPass takes a pass, for at least as long as it was held already.
func (s *Store) AddPass(id SeatID, pass Pass) {
	if !s.Passes.Has(string(id)) {
		pass.Order = s.NextOrder()
	}
	if s.Passes.Add(string(id), pass); pass.Hold == ForGood {
		s.device.protect(true)
	}
}

// Pass returns a pass and its note. Either is the zero one if there is none.
func (s *Store) Pass(id SeatID) (Pass, EventNote) {
	pass, _ := s.Passes.Get(string(id))
	note, _ := s.EventNotes.Get(string(id))
	return pass, note
}

// HeldPasses returns the passes to an event, the newest first. The empty code stands for every event.
func (s *Store) HeldPasses(code string) (passes []SeatID) {
	order := func(id string) int {
		pass, _ := s.Passes.Get(id)
		return pass.Order
	}
	for _, id := range highestFirst(s.Passes.IDs(), order) {
		if strings.HasPrefix(id, code) {
			passes = append(passes, SeatID(id))
		}
	}
	return passes
}

// PassLasts reports whether a pass outlives its tab.
func (s *Store) PassLasts(id SeatID) bool {
	return s.Passes.Has(string(id)) && s.lasts(s.Passes.kind.byID[string(id)])
}

// ForgetPass removes a pass with its note and its errands.
func (s *Store) ForgetPass(id SeatID) {
	s.Passes.Remove(string(id))
	s.EventNotes.Remove(string(id))
	for _, errand := range s.Errands.IDs() {
		if SeatOf(errand) == id {
			s.Errands.Remove(errand)
		}
	}
}

// Role is who a tab is in one event. A device may hold several places there, and each tab stays who it is.
type Role struct {
	// Place is empty for a visitor.
	Place SeatID
	// Assumed is set if the tab took the device's place unasked, and the player has yet to use it.
	Assumed bool
}

// A tab's roles are words: the event's code, then any key, then assumedMark if so.
const (
	assumedMark = "?"
	mostRoles   = 32
)

func (t *Tab) roleWords() []string { return strings.Split(t.roles, " ") }

// Role returns who the tab is in an event, and whether it has been there.
func (t *Tab) Role(code string) (role Role, known bool) {
	for _, word := range t.roleWords() {
		if strings.HasPrefix(word, code) {
			if place, assumed := strings.CutSuffix(word, assumedMark); place != code {
				role = Role{SeatID(place), assumed}
			}
			return role, true
		}
	}
	return Role{}, false
}

// SetRole notes who the tab is in an event.
func (t *Tab) SetRole(code string, role Role) {
	word := code + role.Place.Key()
	if role.Assumed {
		word += assumedMark
	}
	words := slices.DeleteFunc(t.roleWords(), func(other string) bool { return other == "" || strings.HasPrefix(other, code) })
	t.roles = strings.Join(append(words[max(0, len(words)+1-mostRoles):], word), " ")
}

// dropLostRoles takes the key of a forgotten pass out of the tab too, and its draft, whichever tab forgot it.
func (s *Store) dropLostRoles() {
	if s.Tab.roles == "" || !s.Started() || s.device.failures > 0 {
		return
	}
	if draft := s.Tab.Draft; draft != "" && len(s.HeldPasses(draft[:min(len(draft), protocol.CodeLength)])) == 0 {
		s.Tab.Draft = ""
	}
	for _, word := range s.Tab.roleWords() {
		if place := strings.TrimSuffix(word, assumedMark); len(place) == seatIDLength && !s.Passes.Has(place) {
			s.Tab.SetRole(SeatID(place).Code(), Role{})
		}
	}
}

// placesInUse returns those that the tab's player has chosen.
func (t *Tab) placesInUse() []string {
	return slices.DeleteFunc(t.roleWords(), func(word string) bool { return len(word) != seatIDLength })
}
