package record

import (
	"errors"
	"iter"
	"math"
	"strconv"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
)

// Format is a way to write a record.
type Format string

// The formats that can be written. PGN and SGF carry variations, marks and comments.
const (
	Transcript Format = "transcript"
	PGN        Format = "pgn"
	GGF        Format = "ggf"
	SGF        Format = "sgf"
	OBF        Format = "obf" // the last position only
)

// Formats lists the formats that can be written.
func Formats() []Format { return []Format{Transcript, PGN, GGF, SGF, OBF} }

var errFormat = errors.New("the formats that can be written are transcript, pgn, ggf, sgf and obf")

var errNoGame = errors.New("the record holds no game")

// Options say how a record is written.
type Options struct {
	// Official writes results as tournaments count them, with the empty cells
	// given to the winner.
	Official bool
	// Ruling, if not empty, is a result such as "40-24" that an arbiter has given in place
	// of the game's own. Only PGN writes it.
	Ruling string
}

func (o Options) scores(end engine.State) [2]int {
	if o.Official {
		return end.OfficialScores()
	}
	return end.Scores()
}

func (o Options) blackLead(end engine.State) int {
	return o.scores(end)[engine.Black] - o.scores(end)[engine.White]
}

// Encode returns the record in one of the [Formats]. The text ends with a line
// break, and texts put end to end make a file of several games. The result
// written is [Record.Outcome] or [Options.Ruling], never the stated one.
func (r Record) Encode(format Format, options Options) (string, error) {
	if !r.Game.State().Size().Valid() {
		return "", errNoGame
	}
	switch format {
	case Transcript:
		return writeTranscript(r.Game), nil
	case PGN:
		return writePGN(&r, options), nil
	case GGF:
		return writeGGF(&r, options), nil
	case SGF:
		return writeSGF(&r, options), nil
	case OBF:
		return draft.PositionText(r.Game.State()) + ";\n", nil
	}
	return "", errFormat
}

func writeTranscript(game engine.Game) string {
	start, moves := unwind(game)
	switch {
	case moves == "":
		return draft.PositionText(start) + ";\n"
	case isStandard(start):
		return moves + "\n"
	default:
		return draft.PositionText(start) + " " + moves + "\n"
	}
}

// unwind returns a game's start and its transcript, in one walk where Game's own
// methods take seven.
func unwind(game engine.Game) (start engine.State, moves string) {
	var text [2 * 64]byte
	at := len(text)
	for before, err := game.Undo(); err == nil; before, err = game.Undo() {
		at -= 2
		copy(text[at:], game.State().Size().Square(game.State().Last()))
		game = before
	}
	return game.State(), string(text[at:])
}

// movesOf yields the square of each move, with the position before it.
func movesOf(game engine.Game) iter.Seq2[engine.State, string] {
	return func(yield func(engine.State, string) bool) {
		state, moves := unwind(game)
		for ; moves != "" && yield(state, moves[:2]); moves = moves[2:] {
			cell, _ := state.Size().ParseSquare(moves[:2])
			state, _ = state.Play(cell) // a Game holds only legal moves
		}
	}
}

// followsPass reports whether a pass is to be written before a position's move.
func followsPass(s engine.State) bool { return s.Moves() > 0 && s.Passed() != engine.Nobody }

// playedApart returns the game's own moves, and whether the main line is another.
func (r *Record) playedApart() (string, bool) {
	if !r.Annotated() {
		return "", false
	}
	played := r.Game.Transcript()
	return played, played != string(r.annotated.End(""))
}

// countText and ratingText are empty for what is not known.
func countText(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func ratingText(rating float64) string {
	if rating == 0 || math.IsNaN(rating) || math.IsInf(rating, 0) {
		return ""
	}
	return strconv.FormatFloat(rating, 'f', -1, 64)
}
