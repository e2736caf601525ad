package app

import (
	"reversi/engine"
	"reversi/relay/protocol"
)

// pressGameControl handles the controls that every kind of game has.
func (s *step) pressGameControl(e Pressed) bool {
	switch e.Action {
	case "undo":
		s.undo()
	case "aid":
		s.setAid(e.Value != "")
	case "size":
		s.resize(sizeOf(e.Value))
	case "new-game":
		if s.CanRestart() {
			s.Dialog, s.NextSize = NewGameDialog, s.Position().Size()
		}
	case "next-size", "computer-size":
		if s.CanChooseNextSize() {
			s.NextSize = sizeOf(e.Value)
		}
	case "start":
		s.restart()
	default:
		return false
	}
	return true
}

// CanChooseNextSize reports whether this player picks the size of a new game.
func (s *State) CanChooseNextSize() bool { return !s.Room.Entered || s.Room.Hosting() }

func sizeOf(value string) engine.Size {
	if value == "6" {
		return engine.Size6
	}
	return engine.Size8
}

// Places reports whether a press on a square would put a disc there, and where
// that is. It costs far less than [Update].
func (s *State) Places(square string) (row, column int, places bool) {
	position := s.Position()
	c, err := position.Size().ParseSquare(square)
	if err != nil || !s.CanMove() || s.Lesson.Open && !s.Lesson.Answers(square) {
		return 0, 0, false
	}
	_, err = position.Play(c)
	row, column = position.Size().RowColumn(c)
	return row, column, err == nil
}

func (s *step) play(c engine.Cell) {
	next, err := s.Game().Play(c)
	switch {
	case !s.CanMove():
	case s.Lesson.Open:
		s.tryInLesson(c)
	case err != nil:
	case s.Review.Open:
		s.Review.try(next)
	case s.Room.Entered:
		s.command(protocol.Command{Verb: protocol.Move, Square: s.Position().Size().Square(c)})
	case s.Computer.Active:
		s.setComputerGame(next)
	default:
		s.Local = next
	}
}

func (s *step) undo() {
	switch {
	case !s.CanUndo():
	case s.Room.Entered:
		s.command(protocol.Command{Verb: protocol.Ask, Kind: protocol.Undo})
	case s.Computer.Active:
		game, _ := beforeLastMoveOf(s.Computer.Colour, s.Computer.Game)
		s.setComputerGame(game)
	default:
		s.Local = s.Local.Prefix(s.Local.Len() - 1)
	}
}

func (s *step) setAid(on bool) {
	switch {
	case !s.CanSetAid():
	case s.Room.Entered:
		s.command(protocol.Command{Verb: protocol.SetAid, Aid: on})
	default:
		s.Aid = on
	}
}

func (s *step) resize(size engine.Size) {
	switch {
	case !s.CanResize():
	case s.Room.Entered:
		s.command(protocol.Command{Verb: protocol.SetSize, Size: size})
	case s.Computer.Active:
		s.setComputerGame(newGame(size))
	default:
		s.Local = newGame(size)
	}
}

func (s *step) restart() {
	if s.Dialog != NewGameDialog {
		return
	}
	s.Dialog = ""
	if s.Room.Entered {
		s.proposeGame()
		return
	}
	againstComputer := s.Computer.Active
	if s.leaveModes(); againstComputer {
		s.startComputerGame(s.Computer.Settings)
	} else {
		s.Local = newGame(s.NextSize)
	}
}
