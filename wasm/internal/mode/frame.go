package mode

import (
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// Frame is what surrounds a screen.
type Frame struct {
	// Screen is the one that is open. An empty board stands in for a room's live game.
	Screen *Screen
	// LiveScreen is that game's own screen, or nil. Nothing may lead from it to the engine.
	LiveScreen *Screen

	Entries []Entry
	// Notices show beside the board, and in any dialog.
	Notices []*ui.Node
	// AfterRules ends the section on the rules, and Options follow the screen's own.
	AfterRules, Options []*ui.Node
	// Greeting is set while a player who has come back is shown what waits for them. A part
	// then adds its own to Waiting.
	Greeting bool
	Waiting  []ui.Tile
	// PendingLink stays in the address while it is being opened.
	PendingLink string
	// Tasks are wanted from the worker, the most urgent first.
	Tasks []workers.Task
	// Title replaces the tab's.
	Title string
	// Unsaved is the most that a reload would lose.
	Unsaved Progress
}

// Group is a section of the navigation. It is also the key of its title.
type Group string

// The groups, in their order.
const (
	ThisGame Group = "menu.game"
	Play     Group = "menu.play"
	Analyse  Group = "menu.analyse"
	Learn    Group = "menu.learn"
)

// Entry is a way to another place.
type Entry struct {
	Group Group
	// Label is the key of its text.
	Label, Icon string
	Action      ui.Action
	// Current marks the place that is on screen.
	Current bool
	// Shortcut entries are in view on a phone until the first move.
	Shortcut bool
	// DuringGame entries stay while a [Room] closes the other places.
	DuringGame bool
}

// Offer adds an entry to the navigation.
func (f *Frame) Offer(entry Entry) { f.Entries = append(f.Entries, entry) }

// Notify adds a notice.
func (f *Frame) Notify(notice *ui.Node) { f.Notices = append(f.Notices, notice) }

// Want adds a task for the worker.
func (f *Frame) Want(request job.Request, failure string, done func(*job.Reply)) {
	f.Tasks = append(f.Tasks, workers.Task{Request: request, Done: done, Failure: failure})
}

// Share adds a search that any worker may take, at a [workers.Task.Rank] from 1.
func (f *Frame) Share(rank int, request job.Request, done func(*job.Reply)) {
	f.Tasks = append(f.Tasks, workers.Task{Request: request, Done: done, Failure: "worker.failed", Rank: rank})
}

// Keep tells what a reload would lose of a part.
func (f *Frame) Keep(progress Progress) { f.Unsaved = max(f.Unsaved, progress) }

// Progress is how far a player has gone with something.
type Progress int

// The stages of progress, from the least to lose.
const (
	Untouched Progress = iota
	Idle
	UnderWay
)
