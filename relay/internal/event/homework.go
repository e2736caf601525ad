package event

import (
	"slices"

	"reversi/relay/protocol"
)

// task is a [protocol.Task] in its stored form.
type task struct {
	ID        int               `cbor:"1,keyasint"`
	Kind      protocol.TaskKind `cbor:"2,keyasint"`
	Reference string            `cbor:"3,keyasint"`
	Title     string            `cbor:"4,keyasint,omitempty"`
}

var taskKinds = []protocol.TaskKind{protocol.LessonTask, protocol.PuzzleTask, protocol.ExerciseTask}

// taskIndex returns -1 if there is no such task.
func (e *Event) taskIndex(id int) int {
	return slices.IndexFunc(e.tasks, func(t task) bool { return t.ID == id })
}

// assign passes over a task that is set already, which would only split its marks in two.
func (e *Event) assign(r *request) error {
	before := len(e.tasks)
	e.tasks = slices.Clone(e.tasks)
	for _, t := range r.Tasks {
		switch {
		case !slices.Contains(taskKinds, t.Kind) || t.Reference == "":
			return protocol.BadTask
		case slices.ContainsFunc(e.tasks, func(set task) bool { return set.Kind == t.Kind && set.Reference == t.Reference }):
			continue
		case len(e.tasks) == protocol.MaxTasks:
			return protocol.TooManyTasks
		}
		e.lastTask++
		t.ID = e.lastTask
		e.tasks = append(e.tasks, task(t))
	}
	if len(e.tasks) == before {
		return errNoChange
	}
	return nil
}

func (e *Event) unassign(r *request) error {
	column := e.taskIndex(r.Task)
	if column < 0 {
		return errNoChange
	}
	e.tasks, e.entrants = without(e.tasks, column), slices.Clone(e.entrants)
	for i := range e.entrants {
		if p := &e.entrants[i]; column < len(p.Marks) {
			p.Marks = without(p.Marks, column)
		}
	}
	return nil
}

// handIn takes the work for the key's own pupil, whoever the rows name. Work done offline
// may be for a task that has gone since.
func (e *Event) handIn(r *request) error {
	p, err := e.entrant(r.holder)
	if err != nil {
		return protocol.WrongKey
	}
	marks, improved := make([]byte, len(e.tasks)), false
	copy(marks, p.Marks)
	for _, w := range r.Work {
		if column := e.taskIndex(w.Task); column >= 0 && w.Mark > protocol.Mark(marks[column]) {
			marks[column], improved = byte(w.Mark), true
		}
	}
	if !improved {
		return errNoChange
	}
	p.Marks = marks
	e.put(p)
	return nil
}

func (e *Event) eraseWork(r *request) error {
	p, err := e.entrant(r.Player)
	switch {
	case err != nil:
		return err
	case len(p.Marks) == 0:
		return errNoChange
	}
	p.Marks = nil
	e.put(p)
	return nil
}

// workOf lists the tasks that some pupils have tried.
func (e *Event) workOf(pupils ...entrant) (work []protocol.Work) {
	for _, p := range pupils {
		for column, mark := range p.Marks {
			if mark := protocol.Mark(mark); mark != protocol.NotTried {
				work = append(work, protocol.Work{Player: p.ID, Task: e.tasks[column].ID, Mark: mark})
			}
		}
	}
	return work
}
