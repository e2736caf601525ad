// Package app is the page's logic: state + event -> state + effects. It has no
// clock, socket or DOM, so its tests run natively.
package app

import (
	"reversi/engine"
	"reversi/relay/protocol"
)

// State is all that the page knows. [Update] never changes one in place.
type State struct {
	// Now is the time of the latest event, on any clock that counts forwards.
	Now  protocol.Duration
	Site Site
	// Hidden is set while the tab is in the background.
	Hidden, CanShare bool
	Preferences
	// Aid is "Show legal moves" outside a room.
	Aid bool

	// The board shows the first of these that is open. The others wait.
	Review   Review
	Lesson   Lesson
	Room     Room
	Computer Computer
	Local    engine.Game

	Lobby   Lobby
	Link    Link
	Worker  Worker
	Upgrade Upgrade

	// Cursor is the cell that holds the board's one Tab stop.
	Cursor engine.Cell
	Story  Story

	Dialog Dialog
	// NextSize is the size ticked in a dialog that starts a game.
	NextSize engine.Size
	Import   Import
	Export   Export
	QR       QR
	// Copied is the key of the sentence that follows a press on Copy.
	Copied string

	// letter is the first half of a square that is being typed.
	letter string
	seed   uint64
}

// Dialog is the id of the open dialog, or empty.
type Dialog string

// The dialogs.
const (
	NewGameDialog  Dialog = "new-game-dialog"
	OnlineDialog   Dialog = "online-dialog"
	LeaveDialog    Dialog = "leave-dialog"
	QRDialog       Dialog = "qr-dialog"
	HandoverDialog Dialog = "handover-dialog"
	ComputerDialog Dialog = "computer-dialog"
	ImportDialog   Dialog = "import-dialog"
	ExportDialog   Dialog = "export-dialog"
	HelpDialog     Dialog = "help-dialog"
)

// Game returns the game on the board.
func (s *State) Game() engine.Game {
	if s.Review.Open {
		return s.Review.Shown
	}
	return s.Playing()
}

// Playing returns the game that is being played, even behind a review.
func (s *State) Playing() engine.Game {
	switch {
	case s.Lesson.Open:
		return s.Lesson.Game
	case s.Room.Entered:
		return s.Room.Game()
	case s.Computer.Active:
		return s.Computer.Game
	default:
		return s.Local
	}
}

// Position returns the position on the board.
func (s *State) Position() engine.State { return s.Game().State() }

// CanMove reports whether the board takes a move now.
func (s *State) CanMove() bool {
	switch {
	case s.Position().Over():
		return false
	case s.Review.Open:
		return !s.Review.Drill.Active || !s.Review.Varying()
	case s.Lesson.Open:
		return !s.Lesson.Done
	case s.Room.Entered:
		return s.Room.canMove()
	default:
		return !s.ComputersTurn()
	}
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
	if s.Room.Entered && (!s.Room.Hosting() || s.Room.Snapshot.SizeLocked || s.Room.RequestOpen()) {
		return false
	}
	return s.Game().Len() == 0 && !s.Review.Open && !s.Lesson.Open
}

// CanUndo reports whether the undo button works now.
func (s *State) CanUndo() bool {
	if s.AgainstComputer() {
		_, moved := beforeLastMoveOf(s.Computer.Colour, s.Computer.Game)
		return moved
	}
	return s.Game().Len() > 0 && s.CanRestart() && !s.Review.Open && !s.Lesson.Open
}

// CanTakeBack reports whether this player of a room can ask for their own last
// move back.
func (s *State) CanTakeBack() bool {
	_, moved := beforeLastMoveOf(s.Room.Colour(), s.Room.Game())
	return moved && s.Room.Entered && s.CanUndo()
}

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
