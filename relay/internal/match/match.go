// Package match is one game with its clock and outcome. It knows colours, and
// nothing of seats, requests or connections. Like a room, it is a pure value
// that is handed the time.
package match

import (
	"time"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
)

// squareLength is the room that one move takes in a transcript.
const squareLength = len("d3")

// Match is changed only through its methods. The fields are exported to be
// shown and stored.
type Match struct {
	Start protocol.Start
	// Moves is the transcript after Start, and State what it leads to.
	Moves string
	State engine.State
	Clock clock.Clock
	// Forfeit is the outcome of a game that was resigned or lost on time.
	Forfeit engine.Outcome
}

// New returns a game that has not begun. The error is [protocol.BadStart].
func New(size engine.Size, start protocol.Start, pace clock.Control) (Match, error) {
	return Match{Start: start, Clock: clock.New(pace)}.Replay(size)
}

// Replay returns the match with the State that its Start and Moves lead to.
func (m Match) Replay(size engine.Size) (Match, error) {
	game, err := m.game(size)
	m.State = game.State()
	return m, err
}

func (m *Match) game(size engine.Size) (engine.Game, error) {
	return protocol.Snapshot{Size: size, Start: m.Start, Moves: m.Moves}.Replay()
}

// Len returns the number of discs that the players have placed.
func (m *Match) Len() int { return len(m.Moves) / squareLength }

// Outcome returns the result, which is zero while the game goes on.
func (m *Match) Outcome() engine.Outcome {
	if m.Forfeit.Over() {
		return m.Forfeit
	}
	return m.State.Outcome()
}

// Turn returns the player to move, or Nobody once the game is over.
func (m *Match) Turn() engine.Player {
	if m.Outcome().Over() {
		return engine.Nobody
	}
	return m.State.Player()
}

// Move is a disc that a player wants to place.
type Move struct {
	Player engine.Player
	Square string
	// Spent is the time that the player says it took, or zero.
	Spent time.Duration
	// RoundTrip is the network delay that the relay has measured on that player's connection.
	RoundTrip time.Duration
}

// Play returns the match after a move, or m itself and a [protocol.Refusal].
func (m Match) Play(move Move, now time.Duration) (Match, error) {
	switch m.Turn() {
	case engine.Nobody:
		return m, protocol.GameOver
	case move.Player.Opponent():
		return m, protocol.NotYourTurn
	}
	size := m.State.Size()
	cell, err := size.ParseSquare(move.Square)
	if err != nil {
		return m, protocol.IllegalMove
	}
	state, err := m.State.Play(cell)
	if err != nil {
		return m, protocol.IllegalMove
	}
	made := m.madeAt(move, now)
	if m.Clock.Expired(made) {
		return m, protocol.OutOfTime
	}
	m.State, m.Moves = state, m.Moves+size.Square(cell)
	m.Clock = m.Clock.Pause(made, clock.Duration(now)).Press(move.Player, m.Turn(), clock.Duration(now))
	return m, nil
}

// Undoable returns how many discs an undo removes: one or, for a take-back, all
// since the last that p placed. It is zero if there is no such disc.
func (m *Match) Undoable(p engine.Player, takeBack bool) int {
	game, err := m.game(m.State.Size())
	for discs := 1; err == nil && discs <= m.Len(); discs++ {
		// Passes mean that turns do not alternate, so the engine says who moved.
		if game, err = game.Undo(); !takeBack || game.State().Player() == p {
			return discs
		}
	}
	return 0
}

// Undo returns the match without its last discs, of which it has that many.
func (m Match) Undo(discs int, now time.Duration) Match {
	game, _ := m.game(m.State.Size()) // Replay has checked it
	m.Clock = m.Clock.Undo(game, game.Len()-m.Len(), game.Len()-discs, clock.Duration(now))
	m.Moves = m.Moves[:len(m.Moves)-discs*squareLength]
	m, _ = m.Replay(m.State.Size()) // a part of a legal game is legal
	return m.Begin(now)
}

// Resign returns the match after p has given it up, or m itself and [protocol.GameOver].
func (m Match) Resign(p engine.Player, now time.Duration) (Match, error) {
	if m.Outcome().Over() {
		return m, protocol.GameOver
	}
	m.Forfeit = engine.Outcome{Winner: p.Opponent(), Ending: engine.Resignation}
	return m.Halt(now), nil
}
