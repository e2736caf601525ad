// Package record reads and writes Reversi games.
//
// [Read] takes transcripts as people type them, CSV, JSON, PGN, GGF, SGF, WTHOR and
// OBF, and recognises each from its content. Every game is replayed under the
// rules, so what comes out is either a legal game or a [Refusal].
// [Record.Encode] writes a game in one of the [Formats].
package record

import (
	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/tree"
)

// MaxBytes is how much text one record may take. A real game takes a few kilobytes.
const MaxBytes = scan.MaxBytes

// Record is a game with what its file says about it. A text that the file does
// not give is empty.
type Record struct {
	// Game begins at the record's own start, if it has one. A position alone
	// is a game without moves.
	Game engine.Game

	Black, White, Event string
	// Date is "2024-03-17", "2024-03" or "2024". One that is ambiguous, such
	// as 01/02/2024, is kept as written.
	Date string

	// Stated is the file's own result, as written.
	Stated string
	// Disagrees is set when the game is over and Stated does not fit its final
	// discs, whether or not the empty cells go to the winner.
	Disagrees bool

	// Number counts the games of the input from 1, refused ones included.
	Number int
	// Line is where the game begins, from 1. It is 0 in a WTHOR file.
	Line int

	Round string
	// Ratings are Black's and White's, or 0.
	Ratings [2]float64
	// Forfeit is set if the game ended by resignation or on time.
	Forfeit engine.Outcome
	// Imposed counts the first moves that were set for the players, as in XOT.
	Imposed int
	// Official is set if the file's format counts as tournaments do.
	Official bool
	// CutOff is set when Stated is a final result, but the moves stop short of one.
	CutOff bool
	// Pruned is set when a variation was illegal, or the variations and comments
	// were past the limits of package tree. The game itself is whole.
	Pruned bool

	// UnreadFields names the columns, tags, properties and keys of the file that the record
	// has no place for. UnreadText quotes the other words that were left out, such as a title,
	// or names in a table with no header. Each is one short line, or empty.
	UnreadFields, UnreadText string

	// annotated is the zero Tree unless there are variations, marks or comments.
	annotated tree.Tree
}

// Outcome returns how the game ended.
func (r Record) Outcome() engine.Outcome {
	if r.Forfeit.Forfeit() {
		return r.Forfeit
	}
	return r.Game.State().Outcome()
}

// Tree returns the game with its variations, marks, comments, outcome and imposed moves.
func (r Record) Tree() tree.Tree {
	t := r.annotated
	if !r.Annotated() {
		t = tree.New(r.Game)
	}
	return t.WithOutcome(r.Forfeit).WithImposed(r.Imposed)
}

// WithTree returns the record with all that a tree holds, in place of its own game.
func (r Record) WithTree(t tree.Tree) Record {
	r.Game, r.Imposed, r.Forfeit, r.annotated = t.Game(), t.Imposed(), engine.Outcome{}, tree.Tree{}
	if t.Outcome().Forfeit() {
		r.Forfeit = t.Outcome()
	}
	if t.Annotated() {
		r.annotated = t
	}
	return r
}

// Annotated reports whether [Record.Tree] has variations, marks or comments. They are left
// behind once another Game is put in the record.
func (r Record) Annotated() bool { return r.annotated.Root() != nil && r.annotated.Game() == r.Game }

func isStandard(start engine.State) bool {
	standard, _ := engine.Initial(start.Size())
	return start.Position() == standard.Position()
}

// ReadDate returns a date as a person wrote it in the form of [Record.Date].
func ReadDate(text string) string { return draft.ReadDate(text) }
