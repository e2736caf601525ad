package record

import "strconv"

// Kind says why a game was refused. The values never change, so a program can
// look up its own wording by them.
type Kind string

// The kinds of refusal. After each, what [Refusal.Blanks] returns for it.
const (
	NoGame  Kind = "no-game"  // nothing
	NotText Kind = "not-text" // nothing

	Occupied  Kind = "occupied"   // game, move, square
	NoFlip    Kind = "no-flip"    // game, move, square
	OffBoard  Kind = "off-board"  // game, move, square
	AfterEnd  Kind = "after-end"  // game, move, square
	OutOfTurn Kind = "wrong-turn" // game, move, square
	BadPass   Kind = "bad-pass"   // game, move, the pass as written
	Notation  Kind = "notation"   // game, move, the text that is no square
	Ambiguous Kind = "ambiguous"  // game, move, the square that may be only a remark's

	OtherSize Kind = "size"       // game, the size as "10 × 10"
	OtherGame Kind = "other-game" // game, the other game's name

	BadPosition   Kind = "position"       // game, line
	BadGrid       Kind = "grid"           // game, line
	SkippedNumber Kind = "skipped-number" // game, line
	BadTag        Kind = "tag"            // game, line
	TooLong       Kind = "too-long"       // game, line
	TooDeep       Kind = "too-deep"       // game, line
	Truncated     Kind = "truncated"      // game
)

// Kinds lists every kind of refusal.
func Kinds() []Kind {
	return []Kind{
		NoGame, NotText, Occupied, NoFlip, OffBoard, AfterEnd, OutOfTurn, BadPass, Notation,
		OtherSize, OtherGame, BadPosition, BadTag, TooLong, TooDeep, Truncated, Ambiguous, BadGrid, SkippedNumber,
	}
}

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

// Blanks returns what a sentence about the refusal needs, in the order given
// with each [Kind].
func (r *Refusal) Blanks() []string {
	game := strconv.Itoa(r.Game)
	switch r.Kind {
	case NoGame, NotText:
		return nil
	case OtherSize, OtherGame:
		return []string{game, r.Text}
	case BadPosition, BadGrid, SkippedNumber, BadTag, TooLong, TooDeep:
		return []string{game, strconv.Itoa(r.Line)}
	case Truncated:
		return []string{game}
	}
	return []string{game, strconv.Itoa(r.Move), r.Text}
}

func (r *Refusal) Error() string {
	if r.Game == 0 {
		return r.cause()
	}
	place := "game " + strconv.Itoa(r.Game)
	if r.Line > 0 {
		place += ", line " + strconv.Itoa(r.Line)
	}
	if r.Move > 0 {
		place += ", move " + strconv.Itoa(r.Move) + " (" + r.Text + ")"
	}
	return place + ": " + r.cause()
}

func (r *Refusal) cause() string {
	switch r.Kind {
	case NoGame:
		return "no game found: expected moves such as f5d6c3, or a CSV, PGN, GGF, SGF, WTHOR or OBF file"
	case NotText:
		return "neither text nor a WTHOR file of games: unpack an archive first, save a spreadsheet as CSV, and text as UTF-8"
	case Occupied:
		return "illegal move: the cell is occupied"
	case NoFlip:
		return "illegal move: it flips nothing"
	case OffBoard:
		return "illegal move: the cell is off the board"
	case AfterEnd:
		return "illegal move: the game is over"
	case OutOfTurn:
		return "illegal move: it is the other side's turn"
	case BadPass:
		return "illegal pass: the player has a move"
	case Notation:
		return "not a square: expected a letter and a digit, such as d3"
	case Ambiguous:
		return "this may be a move or only part of a remark: put a move with the others, and a remark after #"
	case BadGrid:
		return "a numbered grid has 8 rows of 8 cells, or 6 of 6, and each move's number once"
	case SkippedNumber:
		return "the move numbers skip one: a line may be missing"
	case OtherSize:
		return "the board is " + r.Text + "; only 8 × 8 and 6 × 6 are played"
	case OtherGame:
		return "this is a game of " + r.Text + ", not Reversi"
	case BadPosition:
		return "a position is 64 or 36 cells (X, O or -), then the side to move (X or O)"
	case BadTag:
		return `a PGN tag is written [Name "value"]`
	case TooLong:
		return "the record is too long: the limit is 1 MB"
	case TooDeep:
		return "variations are nested too deep: the limit is 1,000"
	case Truncated:
		return "the record is cut short, or a bracket or quotation mark is never closed"
	}
	return string(r.Kind)
}

// excerpt shortens a piece of the input for a message.
func excerpt(text string) string {
	const maxRunes = 24
	runes := 0
	for at := range text {
		if runes++; runes > maxRunes {
			return oneLine(text[:at]) + "…"
		}
	}
	return oneLine(text)
}
