// Package record reads and writes Reversi games.
//
// [Read] takes transcripts as people type them, CSV, PGN, GGF, SGF, WTHOR and
// OBF, and recognises each from its content. Every game is replayed under the
// rules, so what comes out is either a legal game or a [Refusal].
// [Record.Text] writes a game in one of the [Formats].
package record

import (
	"strings"
	"unicode"

	"reversi/engine"
)

// What one record may hold. A real game takes a few kilobytes.
const (
	MaxBytes = 1 << 20 // of text
	MaxDepth = 1000    // of variations within variations
)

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
}

// Format is a way to write a record.
type Format string

// The formats that can be written.
const (
	Transcript Format = "transcript"
	PGN        Format = "pgn"
	GGF        Format = "ggf"
	SGF        Format = "sgf"
	OBF        Format = "obf" // the last position only
)

// Formats lists the formats that can be written.
func Formats() []Format { return []Format{Transcript, PGN, GGF, SGF, OBF} }

// Text returns the record in one of the [Formats], or "" for any other. It ends
// with a line break, and texts put end to end make a file of several games.
// The result written is that of the replay.
func (r Record) Text(format Format) string {
	switch format {
	case Transcript:
		return writeTranscript(r.Game)
	case PGN:
		return writePGN(r)
	case GGF:
		return writeGGF(r)
	case SGF:
		return writeSGF(r)
	case OBF:
		return positionText(r.Game.State()) + ";\n"
	}
	return ""
}

// oneLine makes a text safe to put on a line of a file or of a terminal.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text))
}

// known drops the marks that programs write for a missing name.
func known(text string) string {
	if text = oneLine(text); text == "?" || text == "-" {
		return ""
	}
	return text
}

func isStandard(start engine.State) bool {
	standard, _ := engine.Initial(start.Size())
	return start == standard
}

// turn is a move or a pass, for the formats that write passes.
type turn struct {
	player engine.Player
	square string // empty for a pass
}

func turnsOf(game engine.Game) []turn {
	state := game.Prefix(0).State()
	var turns []turn
	for _, cell := range game.Moves() {
		if state.Moves() > 0 && state.Passed() != engine.Nobody {
			turns = append(turns, turn{player: state.Passed()})
		}
		turns = append(turns, turn{state.Player(), state.Size().Square(cell)})
		state, _ = state.Play(cell) // a Game holds only legal moves
	}
	return turns
}
