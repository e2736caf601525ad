// Package job holds the messages between the page and its worker. Both ends
// come from one build, so the format has no version and promises nothing.
package job

import "reversi/engine"

// Kind is what a request asks for.
type Kind string

// A search, or Cancel, ends the search before it.
const (
	Cancel Kind = "cancel"
	Choose Kind = "choose"
	// Balanced draws an opening on the board of that Size. Its moves are the reply's Text.
	Balanced Kind = "balanced"
	Hint     Kind = "hint"
	Judge    Kind = "judge"
	// Answer judges Move as the answer to an exercise or a drill. With NoCell it finds the solution.
	Answer Kind = "answer"
)

// These are quick, and run beside a search.
const (
	Read   Kind = "read"
	Write  Kind = "write"
	QRCode Kind = "qr"
	// ReadPlayers reads the list of players in Text. The reply's Text is the relay's message
	// for such a roster, and its Refusals tell what was left out, or why there is none.
	ReadPlayers Kind = "read-players"
	// WriteGames and WriteStandings write an event as PGN and as CSV. Text holds the relay's
	// messages about it, a line each, with those of its games last.
	WriteGames     Kind = "write-games"
	WriteStandings Kind = "write-standings"
	// WriteTable returns the Text as CSV. Its first line is the separator, and the others have tabs between their cells.
	WriteTable Kind = "write-table"
	// DealEnding draws an ending with so many Empties. The reply's Text is that of its line, as a tree.
	DealEnding Kind = "deal-ending"
	// Rejudge comes from [RejudgeWith].
	Rejudge Kind = "rejudge"
)

// Quick reports whether a request of this kind runs beside a search.
func (k Kind) Quick() bool {
	return k == Read || k == Open || k == Browse || k == Shelve || k == Report || k == Write || k == QRCode || k == Rejudge || k == DealEnding || k.ofEvent()
}

func (k Kind) ofEvent() bool {
	return k == ReadPlayers || k == WriteGames || k == WriteStandings || k == WriteTable
}

// Harmless reports whether a request of this kind tells nothing about the moves of a game.
func (k Kind) Harmless() bool { return k == Balanced || k == Write || k == QRCode || k.ofEvent() }

// ID ties a reply to its request, and both to one game.
type ID struct{ Game, Request int }

// Request asks the worker for one thing.
type Request struct {
	ID   ID
	Kind Kind
	// Record is the game to Write, or the one whose last position is searched.
	Record Record
	// Move is the move to Judge there, or NoCell for the position alone.
	Move engine.Cell
	// Level is that of the computer, to Choose at.
	Level int
	// Size is that of the board, for a Balanced opening.
	Size engine.Size
	// Empties is how many empty cells DealEnding leaves.
	Empties int
	// Depth is how far to Analyse, as [Value.Reach] counts it.
	Depth int
	// Effort is how hard to Judge: Glance, Confirm or Thorough.
	Effort int
	// Limit is how many files are Opened together.
	Limit int
	// Query is what to Browse.
	Query Query
	Seed  int
	// Milliseconds bounds the time to Choose, or is zero for the level's own bound.
	Milliseconds int
	// Official gives empty cells to the winner. Imposed tells that Move was not chosen.
	Official, Imposed bool
	// Text is the file to Read, the format to Write, or the link of a QRCode. To Judge, it
	// holds any moves that follow Move and are to be judged alike, a byte each.
	Text string
}

// Reply answers a request.
type Reply struct {
	ID ID
	// Failed is set if the worker could not fetch what the request needs.
	Failed bool
	// Megabytes is the size of the worker's memory, and HasTables tells that a search's tables are in it.
	Megabytes int
	HasTables bool

	Move    engine.Cell
	Verdict Verdict
	// Following has the verdicts on the moves in the Text of a request to Judge.
	Following []Verdict
	// Book is what the opening book has to add to the values of an Analyse.
	Book []Value
	// Records are the games that were Read. Refusals tell of the first few that
	// could not be, and Refused counts the others.
	Records  []Record
	Refusals []Sentence
	Refused  int
	Opened   Opened
	Found    Found
	// Figures are those of a Report.
	Figures []Figure
	// Text is what was written, or the SVG path of a QR code that is Width wide.
	Text  string
	Width int
}

// Sentence is the key of a text, what fills it, and the cells that it is about.
type Sentence struct {
	Key    string
	Blanks []string
	Cells  []engine.Cell
}
