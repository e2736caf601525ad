package mode

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// Remembered tells that [Page.Memory] has taken entries from the storage, a file or another tab.
type Remembered struct {
	// AtStart is set for what was stored when the page loaded.
	AtStart bool
}

// ResumeWanted asks the mode that put an entry to open its game again.
type ResumeWanted struct {
	Key string
	// Unasked is set when the page opens on it, as the game last in progress.
	Unasked bool
}

// SeatPrefix starts the keys of seats in rooms.
const SeatPrefix = "seat/"

// RememberWanted turns on "Remember on this device".
type RememberWanted struct{}

// RememberOffer is a quiet offer to remember, for where that helps. It is nil once accepted.
func (p *Page) RememberOffer() *ui.Node {
	return ui.If(!p.Memory.On, p.Button("remember.offer", func() { p.Send(RememberWanted{}) }).Quiet())
}

// GameFinished tells of a game that this player has played to its end.
type GameFinished struct {
	// ID is the same if the game is taken back and finished again.
	ID   string
	Game ReviewWanted
	// Level is the computer's, or zero.
	Level int
}

// MistakeFound tells of a confirmed mistake of this player's own.
type MistakeFound struct {
	Before  engine.State
	Played  engine.Cell
	Verdict *job.Verdict
}

// MistakePrefix starts the keys of those mistakes. The field "reason" holds the key
// of the first reason's sentence, if there is one.
const MistakePrefix = "mistake/"

// MyGames gathers what only a mode can say in "My games". While that is open, a
// pointer to a new one follows every event.
type MyGames struct {
	Rows []GameRow
	// Practice leads to the player's own mistakes.
	Practice []*ui.Node
}

// GameRow is a game in progress.
type GameRow struct {
	// Key is that of its entry, for [ResumeWanted].
	Key string
	// Title says who plays, and Standing whose turn it is.
	Title, Standing string
	YourTurn        bool
}
