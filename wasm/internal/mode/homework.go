package mode

import (
	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// Tutor is a mode whose lessons, puzzles or exercises can be a class's homework.
type Tutor interface {
	// Prepare acts once the mode has its file, which [Tutor.NewTask] and [Tutor.NewPicker] need.
	// The link, if any, stays in the address meanwhile.
	Prepare(link string, act ui.Action)
	// Describe returns a task's title in the page's language, and its first position. Either is
	// the zero one if it is not known, or not yet.
	Describe(reference string) (title string, position engine.State)
	// NewTask shows a task, at a bookmark, in a copy of the mode that knows only the given
	// page. It returns nil if there is no such task.
	NewTask(page *Page, reference string, at Bookmark) Task
	// NewPicker starts a teacher's choice, given the class's homework so far. A tutor that
	// takes positions begins with the one given, unless that is the zero one.
	NewPicker(assigned []protocol.Task, position engine.State) Picker
}

// Task is one piece of homework on the board. Its screen has no way out, which the class adds.
type Task interface {
	Update(ui.Event)
	Frame(*Frame)
	Screen() *Screen
	Attempt() Attempt
}

// Attempt is how a task stands on the board now. It does not recall earlier tries.
type Attempt struct {
	// Slipped is set by a wrong move, a hint or a look at the answer.
	Begun, Slipped, Solved bool
}

// Picker is the part of a dialog in which a teacher chooses tasks of one kind.
type Picker interface {
	Draw() []*ui.Node
	// Fields hold all that has been chosen or typed, so that it can be put back after a reload.
	Fields() []*string
	// Picked returns the tasks, which have no kind yet, or else a sentence that says why there are none.
	Picked() (tasks []protocol.Task, problem string)
}
