package record

import (
	"strconv"

	"reversi/engine/record/internal/draft"
)

// Kind says why a game was refused. The values never change, so a program can
// look up its own wording by them.
type Kind string

// The kinds that a program may want to act on. docs/records.md lists them all.
const (
	NoGame   = Kind(draft.NoGame)   // the input holds no game
	NotText  = Kind(draft.NotText)  // the input is neither text nor WTHOR games
	Notation = Kind(draft.Notation) // something else stands where a move should be
)

// Refusal tells which game could not be read, and why. A number that does not
// apply is 0.
type Refusal struct {
	Kind Kind
	Game int // counted as [Record.Number]
	Line int
	Move int // counted from 1, without passes
	// Text is the square, size or game name refused. It may come from the
	// input, but is short and holds no control character.
	Text string
}

// Blanks returns what a sentence about the refusal needs. That is the game's number, then
// the move's number and its text, or the line, or the text alone, as the kind requires.
func (r *Refusal) Blanks() []string {
	game := strconv.Itoa(r.Game)
	switch draft.Cause(r.Kind) {
	case draft.NoGame, draft.NotText:
		return nil
	case draft.OtherSize, draft.OtherGame, draft.UnknownJSON:
		return []string{game, r.Text}
	case draft.BadPosition, draft.BadGrid, draft.SkippedNumber, draft.BadTag, draft.TooLong, draft.TooDeep:
		return []string{game, strconv.Itoa(r.Line)}
	case draft.Truncated:
		return []string{game}
	}
	return []string{game, strconv.Itoa(r.Move), r.Text}
}

func (r *Refusal) Error() string {
	if r.Game == 0 {
		return r.reason()
	}
	place := "game " + strconv.Itoa(r.Game)
	if r.Line > 0 {
		place += ", line " + strconv.Itoa(r.Line)
	}
	if r.Move > 0 {
		place += ", move " + strconv.Itoa(r.Move) + " (" + r.Text + ")"
	}
	return place + ": " + r.reason()
}

func (r *Refusal) reason() string {
	switch draft.Cause(r.Kind) {
	case draft.NoGame:
		return "no game found: expected moves such as f5d6c3, or a CSV, JSON, PGN, GGF, SGF, WTHOR or OBF file"
	case draft.NotText:
		return "neither text nor a WTHOR file of games: unpack an archive first, save a spreadsheet as CSV, and text as UTF-8"
	case draft.Occupied:
		return "illegal move: the cell is occupied"
	case draft.NoFlip:
		return "illegal move: it flips nothing"
	case draft.OffBoard:
		return "illegal move: the cell is off the board"
	case draft.AfterEnd:
		return "illegal move: the game is over"
	case draft.OutOfTurn:
		return "illegal move: it is the other side's turn"
	case draft.BadPass:
		return "illegal pass: the player has a move"
	case draft.Notation:
		return "not a square: expected a letter and a digit, such as d3"
	case draft.Ambiguous:
		return "this may be a move or only part of a remark: put a move with the others, and a remark after #"
	case draft.BadGrid:
		return "a numbered grid has 8 rows of 8 cells, or 6 of 6, and each move's number once"
	case draft.SkippedNumber:
		return "the move numbers skip one: a line may be missing"
	case draft.OtherSize:
		return "the board is " + r.Text + "; only 8 × 8 and 6 × 6 are played"
	case draft.OtherGame:
		return "this is a game of " + r.Text + ", not Reversi"
	case draft.UnknownJSON:
		return "JSON of an unknown shape (keys: " + r.Text + `): expected squares under a key such as "moves", or a game saved by Othello Quest or Egaroucid`
	case draft.BadPosition:
		return "a position is 64 or 36 cells (X, O or -), then the side to move (X or O)"
	case draft.BadTag:
		return `a PGN tag is written [Name "value"]`
	case draft.TooLong:
		return "the record is too long: the limit is 1 MB"
	case draft.TooDeep:
		return "variations are nested too deep: the limit is 1,000"
	case draft.Truncated:
		return "the record is cut short, or a bracket or quotation mark is never closed"
	}
	return string(r.Kind)
}
