package keep

import "reversi/wasm/internal/ui"

// Missing is since when the relay has not known a room or an event, in milliseconds of the
// time of day, or zero. That answer proves nothing: the relay may be the wrong one, or its store
// may be restored. So a key goes only if the answer is still the same after [missingHold].
type Missing int

const missingHold = 30 * ui.Day

// Again notes one more such answer, and reports whether the key is still worth keeping.
func (m *Missing) Again(now ui.Duration) (keep bool) {
	if *m == 0 {
		*m = Missing(now / ui.Millisecond)
	}
	return now < ui.Duration(*m)*ui.Millisecond+missingHold
}

const missingField = "missing"

// MissEvent follows the relay's word that it knows no such event.
func (s *Store) MissEvent(code string) {
	s.reviewEvent(code, func(m *Missing) bool { return m.Again(s.page.Now) })
}

// FindEvent follows any news of an event.
func (s *Store) FindEvent(code string) {
	s.reviewEvent(code, func(m *Missing) bool {
		*m = 0
		return true
	})
}

// ForgetEvent follows the relay's word that an event is deleted.
func (s *Store) ForgetEvent(code string) { s.reviewEvent(code, func(*Missing) bool { return false }) }

// reviewEvent decides about each thing that holds a key to an event.
func (s *Store) reviewEvent(code string, keep func(*Missing) bool) {
	for _, id := range s.HeldPasses(code) {
		_, note := s.Pass(id)
		if was := note.Missing; !keep(&note.Missing) {
			s.ForgetPass(id)
		} else if note.Missing != was {
			s.EventNotes.Set(string(id), note)
		}
	}
	for _, id := range s.UnsentMarks.IDs() {
		mark, _ := s.UnsentMarks.Get(id)
		switch was := mark.Missing; {
		case ParseMarkID(id).Code != code:
		case !keep(&mark.Missing):
			s.UnsentMarks.Remove(id)
		case mark.Missing != was:
			s.UnsentMarks.Set(id, mark)
		}
	}
}
