package keep

import (
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// IsPupil reports whether a pass is that of a pupil who is signed in.
func (s *Store) IsPupil(id SeatID) bool {
	pass, note := s.Pass(id)
	return note.Class && !pass.Organiser
}

// mayBePupil also holds for a pass whose signing in has had no answer. Neither goes into a file,
// which would open the pupil's place without the PIN.
func (s *Store) mayBePupil(id SeatID) bool {
	pass, note := s.Pass(id)
	return s.IsPupil(id) || pass.Own && !pass.Organiser && note.Revision == 0
}

// Worksheet is a pupil's homework and marks as the relay last told them, under the id of their [Pass].
type Worksheet struct {
	Revision, Pupil int
	Tasks           []protocol.Task
	Work            []protocol.Work
}

// Merge keeps the later revision.
func (w Worksheet) Merge(other Worksheet) Worksheet {
	return later(w, other, w.Revision, other.Revision)
}

func (w Worksheet) fields() fields {
	lists := protocol.Reply{Verb: protocol.EventTasks, Event: &protocol.EventReply{Event: protocol.Event{Tasks: w.Tasks, Work: w.Work}}}
	return fields("").withNumber("rev", w.Revision).withNumber("pupil", w.Pupil).with("lists", string(lists.Append(nil)))
}

func decodeWorksheet(f fields) Worksheet {
	w := Worksheet{Revision: f.number("rev"), Pupil: f.number("pupil")}
	if lists, err := protocol.ParseReply(f.text("lists")); err == nil && lists.Event != nil {
		w.Tasks, w.Work = lists.Event.Tasks, lists.Event.Work
	}
	return w
}

// FirstTry is a pupil's first try at a task, under the id of their [Pass], a slash and the task's.
type FirstTry struct {
	// Slipped is set once it has had a wrong move or a hint.
	Slipped bool
}

// Merge forgets no slip.
func (t FirstTry) Merge(other FirstTry) FirstTry { return FirstTry{t.Slipped || other.Slipped} }

func (t FirstTry) fields() fields {
	return fields("").withFlag("begun", true).withFlag("slipped", t.Slipped)
}

func decodeFirstTry(f fields) FirstTry { return FirstTry{f.flag("slipped")} }

// UnsentMark is a pupil's mark that the relay has yet to confirm, under a [MarkID]. It is stored
// even with remembering off, and has its own key, so that it outlasts the pupil's [Pass].
type UnsentMark struct {
	Mark protocol.Mark
	// Key hands it in. It is empty once the relay has refused it, until the pupil signs in again.
	Key string
	// Class is the class's name.
	Class string
	// Order is the [Store.NextOrder] of the last change of Key.
	Order int
	// Revision is one of the class's that had the pupil, and NameSum a checksum of their name in it.
	Revision, NameSum int
	Missing           Missing
}

// Merge keeps the higher mark, and the later key.
func (u UnsentMark) Merge(other UnsentMark) UnsentMark {
	mark := max(u.Mark, other.Mark)
	u.Mark, other.Mark = mark, mark
	return later(u, other, u.Order, other.Order)
}

func (u UnsentMark) fields() fields {
	return fields("").withNumber("mark", int(u.Mark)).with("key", u.Key).with("class", u.Class).withNumber(orderField, u.Order).
		withNumber("rev", u.Revision).withNumber("sum", u.NameSum).withNumber(missingField, int(u.Missing))
}

func decodeUnsentMark(f fields) UnsentMark {
	return UnsentMark{
		min(protocol.Mark(f.number("mark")), protocol.SolvedAtOnce), f.text("key"), f.text("class"), f.number(orderField),
		f.number("rev"), f.number("sum"), Missing(f.number(missingField)),
	}
}

// MarkID tells whose mark for which task an [UnsentMark] is.
type MarkID struct {
	Code        string
	Pupil, Task int
}

func (id MarkID) String() string {
	return id.Code + "-" + strconv.Itoa(id.Pupil) + "-" + strconv.Itoa(id.Task)
}

// ParseMarkID reads what [MarkID.String] writes.
func ParseMarkID(text string) MarkID {
	code, rest, _ := strings.Cut(text, "-")
	pupil, task, _ := strings.Cut(rest, "-")
	return MarkID{code, ui.Number(pupil), ui.Number(task)}
}
