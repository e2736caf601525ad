package mode

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// ResumeWanted asks the mode that played a kept game to open it again.
type ResumeWanted struct{ Game keep.Listing }

// SeatWanted asks for the room of a seat that the player holds.
type SeatWanted struct {
	Seat keep.SeatID
	// Unasked is set when the page opens on it, as the game last in progress.
	Unasked bool
}

// RememberOffer is a quiet offer to remember, for where that helps. It is nil once accepted.
func (p *Page) RememberOffer() *ui.Node {
	return ui.If(!p.Keep.On(), p.Button("remember.offer", p.Keep.TurnOn).Quiet())
}

// Stored asks for a sentence to be said once the storage has taken the latest changes, and
// not at all if it refuses them.
type Stored struct{ Key string }

// SayOnceStored sends [Stored].
func (p *Page) SayOnceStored(key string) { p.Send(Stored{key}) }

// MistakeFound tells of a confirmed mistake of this player's own.
type MistakeFound struct {
	Before  engine.State
	Played  engine.Cell
	Verdict *job.Verdict
}

// MyGamesWanted asks for the list of the player's games.
type MyGamesWanted struct{}

// MyGamesOpened tells that the player wants to know how their games stand.
type MyGamesOpened struct{}

// MyGames gathers what only a mode can say of the player's games. While they are listed,
// a pointer to a new one follows every event.
type MyGames struct {
	Rows []GameRow
	// Events has a row for each place in an event, and for each organiser's key.
	Events []GameRow
	// Unsent has a row for each class whose homework has yet to leave this device.
	Unsent []GameRow
	// Practice leads to the player's own mistakes. See [Page.OfferPractice].
	Practice      []*ui.Node
	practiceLeads bool
}

// GameRow is a game in the list.
type GameRow struct {
	Key string
	// Title says who plays, and Standing whose turn it is.
	Title, Standing string
	YourTurn        bool
	// Position is the zero one if it is not known.
	Position engine.State
	// Icon, if set, stands in for the board.
	Icon string
	// Online is set for a seat in a room, and Over once its game has ended.
	Online, Over bool
	// Missing is set with Over if the game has only vanished from the relay, and may yet go on.
	Missing      bool
	Open, Remove ui.Action
	// RemoveLabel is the key of the button that removes it, and RemoveWarning says what that costs.
	RemoveLabel, RemoveWarning string
}
