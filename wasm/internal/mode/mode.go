// Package mode is the contract between the page and its modes. Each mode is a
// package below this one, which owns its state and its screen and knows no other.
package mode

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// Part is anything that lives in the page: a mode, or a dialog with a state of its own.
type Part interface {
	// Update gets every event, whether the part is on screen or not.
	Update(ui.Event)
	// Follow reports whether the link #name=value is this part's, and if so opens it.
	Follow(name, value string) bool
	// Frame adds what the part has to show around whichever screen is open.
	Frame(*Frame)
}

// Mode is a part that can hold the board.
type Mode interface {
	Part
	// Screen describes the mode while it is on screen. It changes nothing.
	Screen() *Screen
}

// Passive is embedded by a part that waits for no event, or has no link.
type Passive struct{}

func (Passive) Update(ui.Event)         {}
func (Passive) Follow(_, _ string) bool { return false }

// Layer is a place for one mode. The highest that holds one is on screen, and
// those below wait as they were left.
type Layer int

// The layers, from the lowest.
const (
	// Device is for games on this device. It is never empty.
	Device Layer = iota
	Remote
	// Study is for what is looked at between two moves or two games.
	Study
	Layers
)

// Host is what a part can ask of the page.
type Host interface {
	// Show puts a mode on screen, and empties the layers above its own.
	Show(Layer, Mode)
	// Close empties a mode's layer and those above it.
	Close(Mode)
	// Holds reports whether a mode is in a layer, and OnScreen whether that is the highest.
	Holds(Mode) bool
	OnScreen(Mode) bool
	// Restart marks the board's next game as unrelated to its last.
	Restart()

	// Open opens a dialog in place of any other.
	Open(*Dialog)
	// Dismiss closes the open dialog, as its Cancel would.
	Dismiss()
	IsOpen(*Dialog) bool

	// Send hands an event to every part, once the current one is dealt with.
	Send(ui.Event)
	// StartWorker loads the worker ahead of its first task, or again after a failure.
	StartWorker()
}

// Page is all that a part knows of the rest of the page.
type Page struct {
	*ui.Context
	Host
	Memory *keep.Memory
	// Aid is "Show legal moves", wherever no host decides on it.
	Aid bool
	// Seated is set while the player is in a room, where no other game and no
	// engine may be opened.
	Seated bool
}

// Voice returns how to speak of two players.
func (p *Page) Voice(players news.Players) *news.Voice {
	return &news.Voice{Context: p.Context, Players: players}
}

// Frame is what surrounds a screen.
type Frame struct {
	// Screen is the one that is open.
	Screen *Screen

	Entries []Entry
	// Notices show beside the board, and in any dialog.
	Notices []*ui.Node
	// AfterRules ends the section on the rules, and Options follow the screen's own.
	AfterRules, Options []*ui.Node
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

// ReviewWanted asks for the review of a game.
type ReviewWanted struct {
	Game    engine.Game
	Players news.Players
	About   job.About
	// Outcome is needed only if Game ended on time or by resignation.
	Outcome engine.Outcome
	// Tree, if it has a root, stands in for Game, Outcome and the imposed moves.
	Tree tree.Tree
}

// ReviewButton opens the review of the game on a screen.
func (p *Page) ReviewButton(s *Screen) *ui.Node {
	return p.Button("review.open", func() { p.Review(s) })
}

// Review opens the review of the game on a screen.
func (p *Page) Review(s *Screen) {
	p.Send(ReviewWanted{Game: s.Game, Players: s.Players, About: s.About, Outcome: s.Outcome})
}
