// Package app is the page's logic: state + event -> state + effects. It has no
// clock, socket or DOM, so its tests run natively.
package app

import (
	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/locale"
)

// State is all that the page knows. [Update] never changes one in place.
type State struct {
	// Now is the time of the latest event, on any clock that counts forwards.
	Now      protocol.Duration
	Site     Site
	Language locale.Language

	// Local is the same-device game. It waits here while another is shown.
	Local engine.Game
	// Aid is "Show legal moves" outside a room.
	Aid bool

	Lobby Lobby
	Link  Link
	Room  Room

	// Cursor is the cell that holds the board's one Tab stop.
	Cursor engine.Cell
	Dialog Dialog
	// NextSize is the size ticked in the dialog that starts a game.
	NextSize engine.Size
	Story    Story

	seed uint64
}

// Dialog is the id of the open dialog, or empty.
type Dialog string

// The dialogs.
const (
	NewGameDialog Dialog = "new-game-dialog"
	OnlineDialog  Dialog = "online-dialog"
	LeaveDialog   Dialog = "leave-dialog"
)

// Game returns the game on the board.
func (s *State) Game() engine.Game {
	if s.Room.Entered {
		return s.Room.Game()
	}
	return s.Local
}

// Position returns the position on the board.
func (s *State) Position() engine.State { return s.Game().State() }

// CanMove reports whether the board takes a move now.
func (s *State) CanMove() bool {
	if s.Room.Entered {
		return s.Room.canMove()
	}
	return !s.Position().Over()
}

// ShowsLegalMoves reports whether the aid is on.
func (s *State) ShowsLegalMoves() bool {
	if s.Room.Entered {
		return s.Room.aid()
	}
	return s.Aid
}

// CanSetAid reports whether this player decides on the aid.
func (s *State) CanSetAid() bool { return !s.Room.Entered || s.Room.Hosting() }

// CanResize reports whether the size changes without a new game.
func (s *State) CanResize() bool {
	if s.Room.Entered {
		return s.Room.Hosting() && !s.Room.Snapshot.SizeLocked && s.Room.Game().Len() == 0 && !s.Room.RequestOpen()
	}
	return s.Game().Len() == 0
}

// CanUndo reports whether the undo button works now.
func (s *State) CanUndo() bool { return s.Game().Len() > 0 && s.CanRestart() }

// CanRestart reports whether the button for a new game works now.
func (s *State) CanRestart() bool { return !s.Room.Entered || s.Room.canAsk(s.Now) }

// Mover returns who placed the last disc, or Nobody at the start.
func Mover(position engine.State) engine.Player { return position.At(position.Last()) }

func newGame(size engine.Size) engine.Game {
	game, err := engine.NewGame(size)
	if err != nil {
		return newGame(engine.Size8)
	}
	return game
}
