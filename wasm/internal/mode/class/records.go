package class

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
)

// records reads and changes what the device keeps of its classes.
type records struct {
	store *keep.Store
	// signedIn is as of the sum of the versions of the collections that it was read from.
	signedIn []*pupil
	version  int
}

// pupil is one who is signed in on this device.
type pupil struct {
	pass keep.SeatID
	note keep.EventNote
	// sitting tells this signing in from any other, and gives nothing of its key away.
	sitting string
	// sheet is the zero one until the relay has sent it.
	sheet keep.Worksheet
	// marks holds the best mark of each task, and unsent the tasks whose mark the relay lacks.
	marks  map[int]protocol.Mark
	unsent map[int]bool
}

type unsentMark struct {
	keep.UnsentMark
	id keep.MarkID
}

// unsent returns the marks that wait, those of a class together.
func (r *records) unsent() (marks []unsentMark) {
	for _, id := range r.store.UnsentMarks.IDs() {
		mark, _ := r.store.UnsentMarks.Get(id)
		marks = append(marks, unsentMark{mark, keep.ParseMarkID(id)})
	}
	return marks
}

// pupils returns the pupil of each class that has one.
func (r *records) pupils() []*pupil {
	s := r.store
	if version := s.Passes.Version() + s.EventNotes.Version() + s.Worksheets.Version() + s.UnsentMarks.Version(); version != r.version {
		r.signedIn, r.version = nil, version
		for _, id := range s.HeldPasses("") {
			if s.IsPupil(id) && r.pupil(id.Code()) == nil {
				r.signedIn = append(r.signedIn, r.read(id))
			}
		}
	}
	return r.signedIn
}

func (r *records) read(id keep.SeatID) *pupil {
	pass, note := r.store.Pass(id)
	u := &pupil{pass: id, note: note, sitting: itoa(pass.Order), marks: map[int]protocol.Mark{}, unsent: map[int]bool{}}
	u.sheet, _ = r.store.Worksheets.Get(string(id))
	for _, work := range u.sheet.Work {
		u.marks[work.Task] = work.Mark
	}
	for _, mark := range r.unsent() {
		if task := mark.id.Task; u.owns(mark.id) && mark.Mark > u.marks[task] {
			u.marks[task], u.unsent[task] = mark.Mark, true
		}
	}
	return u
}

// pupil returns nil if nobody is signed in to a class.
func (r *records) pupil(code string) *pupil {
	for _, u := range r.pupils() {
		if u.pass.Code() == code {
			return u
		}
	}
	return nil
}

// taught returns the organiser's passes to classes.
func (r *records) taught() []keep.SeatID {
	return slices.DeleteFunc(r.store.HeldPasses(""), func(id keep.SeatID) bool {
		pass, note := r.store.Pass(id)
		return !pass.Organiser || !note.Class
	})
}

func (u *pupil) owns(id keep.MarkID) bool {
	return id.Code == u.pass.Code() && id.Pupil == u.sheet.Pupil
}

// indexOf returns -1 if there is no such task.
func (u *pupil) indexOf(task int) int {
	return slices.IndexFunc(u.sheet.Tasks, func(t protocol.Task) bool { return t.ID == task })
}

// left counts the tasks that are not solved.
func (u *pupil) left() (count int) {
	for _, task := range u.sheet.Tasks {
		if u.marks[task.ID] < protocol.Solved {
			count++
		}
	}
	return count
}

// next returns the first task that is not solved, from an index on and round again.
func (u *pupil) next(from int) (task protocol.Task, found bool) {
	for i := range u.sheet.Tasks {
		if task = u.sheet.Tasks[(from+i)%len(u.sheet.Tasks)]; u.marks[task.ID] < protocol.Solved {
			return task, true
		}
	}
	return task, false
}

// grade turns how a task stands on the board into the pupil's mark. A task is solved at once only
// if this sitting has seen all of it, from its first move, and no slip. An attempt is resumed if it came
// from a bookmark.
func (r *records) grade(u *pupil, task int, attempt mode.Attempt, resumed bool) {
	if attempt == (mode.Attempt{}) {
		return
	}
	tries, id := r.store.FirstTries, string(u.pass)+"/"+itoa(task)
	switch untried := u.marks[task] == protocol.NotTried; {
	case untried && !resumed: // a fresh start, also after the teacher has deleted the marks
		tries.Set(id, keep.FirstTry{Slipped: attempt.Slipped})
	case untried || attempt.Slipped:
		tries.Add(id, keep.FirstTry{Slipped: attempt.Slipped})
	}
	mark := protocol.Tried
	if try, seen := tries.Get(id); attempt.Solved && seen && !try.Slipped {
		mark = protocol.SolvedAtOnce
	} else if attempt.Solved {
		mark = protocol.Solved
	}
	if mark > u.marks[task] {
		id := keep.MarkID{Code: u.pass.Code(), Pupil: u.sheet.Pupil, Task: task}
		r.store.UnsentMarks.Add(id.String(), keep.UnsentMark{
			Mark: mark, Key: u.pass.Key(), Class: u.note.Title, Order: r.store.NextOrder(), Revision: u.note.Revision, NameSum: nameSum(u.note.Player),
		})
	}
}

// nameSum tells names apart without being one, since a mark outlasts "Not you?".
func nameSum(name string) (sum int) {
	for _, letter := range name {
		sum = (sum*31 + int(letter)) % 65521
	}
	return sum
}

// lostPupil reports whether a class no longer has the pupil of a mark. One that is behind may yet
// hear of them, unless it was restored from a backup and has given their ID to someone else.
func (m *unsentMark) lostPupil(class *protocol.Event) bool {
	for _, entrant := range class.Roster {
		if entrant.ID == m.id.Pupil {
			return int(class.Revision) <= m.Revision && nameSum(entrant.Label()) != m.NameSum
		}
	}
	return int(class.Revision) >= m.Revision
}

// setKey changes the key with which a mark is handed in.
func (r *records) setKey(mark unsentMark, key string) {
	mark.Key, mark.Order = key, r.store.NextOrder()
	r.store.UnsentMarks.Add(mark.id.String(), mark.UnsentMark)
}

// signOut forgets every pupil's pass to a class, confirmed or not.
func (r *records) signOut(code string) {
	for _, id := range r.store.HeldPasses(code) {
		if pass, _ := r.store.Pass(id); !pass.Organiser {
			r.store.ForgetPass(id)
		}
	}
}

// tidy removes what hung on a pass that has gone, however it went, and gives the marks that lost
// their key that of their pupil's new pass.
func (r *records) tidy() {
	s := r.store
	orphaned := func(id string) bool { return !s.Passes.Has(string(keep.SeatOf(id))) }
	for _, id := range s.Worksheets.IDs() {
		if orphaned(id) {
			s.Worksheets.Remove(id)
		}
	}
	for _, id := range s.FirstTries.IDs() {
		if orphaned(id) {
			s.FirstTries.Remove(id)
		}
	}
	for _, mark := range r.unsent() {
		if u := r.pupil(mark.id.Code); mark.Key == "" && u != nil && u.owns(mark.id) {
			r.setKey(mark, u.pass.Key())
		}
	}
}
