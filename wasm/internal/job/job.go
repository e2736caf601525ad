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
	Hint   Kind = "hint"
	Judge  Kind = "judge"
)

// These errands are quick, and run beside a search.
const (
	Read   Kind = "read"
	Write  Kind = "write"
	QRCode Kind = "qr"
)

// What the page imports at most. The command line has no such limits.
const (
	MaxFileSize = 8 << 20
	MaxRecords  = 20000
)

// Ticket ties a reply to its request, and both to one game.
type Ticket struct{ Game, Request int }

// Request asks the worker for one thing.
type Request struct {
	Ticket Ticket
	Kind   Kind
	// Record is the game to Write, or the one whose last position is searched.
	Record Record
	// Move is the move to Judge there, or NoCell for the position alone.
	Move engine.Cell
	// Effort is the level to Choose at, or the pass, from 1, to Judge in.
	Effort int
	Seed   int
	// Text is the file to Read, the format to Write, or the link of a QRCode.
	Text string
}

// Reply answers a request.
type Reply struct {
	Ticket Ticket
	// Failed is set if the worker could not fetch what the request needs.
	Failed  bool
	Move    engine.Cell
	Verdict Verdict
	// Records are the games that were Read. Refusals tell of the first few of
	// the Refused ones.
	Records  []Record
	Refusals []Sentence
	Refused  int
	// Text is what was written, or the SVG path of a QR code that is Width wide.
	Text  string
	Width int
}

// Verdict is what a pass of the review has found of a position and its move.
type Verdict struct {
	// Pass is zero until the first; Final is set by the last.
	Pass  int
	Final bool
	// Values holds every legal move, best first.
	Values []Value
	// Loss is how many discs the move is worse than the best.
	Loss    int
	Mistake bool
	// Line starts with the best move.
	Line []engine.Cell
	// Reply is the opponent's best answer to the move, or NoCell.
	Reply   engine.Cell
	Reasons []Sentence
}

// Value is the final disc difference that a move leads to, for its player.
type Value struct {
	Move  engine.Cell
	Discs int
	Exact bool
	// Sound is set for a move so near the best that it counts as found.
	Sound bool
}

// Of returns the value of a move, and whether the verdict has one.
func (v *Verdict) Of(move engine.Cell) (Value, bool) {
	for _, value := range v.Values {
		if value.Move == move {
			return value, true
		}
	}
	return Value{}, false
}

// Sentence is the key of a text, what fills it, and the cells that it is about.
type Sentence struct {
	Key    string
	Blanks []string
	Cells  []engine.Cell
}
