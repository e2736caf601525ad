package protocol

import (
	"strings"

	"reversi/engine"
)

// Start is where a room's game begins. The zero Start is the standard one. Any
// other is an opening, written as a transcript, or a position: the cells row by
// row from a1 and then the side to move, with X for Black, O for White and - for
// an empty cell.
type Start string

// cellSigns is indexed by a cell's [engine.Player] plus one.
const cellSigns = "-XO"

// StartAfter returns the start that imposes the moves of a transcript.
func StartAfter(transcript string) Start { return Start(transcript) }

// StartAt returns the start at a position.
func StartAt(position engine.State) Start {
	text := make([]byte, 0, position.Size().Cells()+1)
	for _, owner := range append(position.Board(), position.Player()) {
		text = append(text, cellSigns[owner+1])
	}
	return Start(text)
}

// IsPosition reports whether the start is a position rather than an opening.
func (s Start) IsPosition() bool { return s != "" && strings.IndexByte(cellSigns, s[0]) >= 0 }

// Imposed returns the number of moves of an opening.
func (s Start) Imposed() int {
	if s.IsPosition() {
		return 0
	}
	return len(s) / len("d3")
}

// Game returns the game before the players' first move. The error is [BadStart],
// also if nobody can move.
func (s Start) Game(size engine.Size) (game engine.Game, err error) {
	if s.IsPosition() {
		owners := make([]engine.Player, len(s))
		for i, sign := range []byte(s) {
			// An unknown sign gives a player that Setup refuses.
			owners[i] = engine.Player(strings.IndexByte(cellSigns, sign) - 1)
		}
		var position engine.State
		position, err = engine.Setup(size, owners[:len(s)-1], owners[len(s)-1])
		game = engine.GameFrom(position)
	} else {
		game, err = engine.Replay(size, string(s))
	}
	if err != nil || game.State().Over() {
		return engine.Game{}, BadStart
	}
	return game, nil
}
