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
	case "next-size":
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

func (s *step) play(c engine.Cell) {
	next, err := s.Game().Play(c)
	switch {
	case err != nil || !s.CanMove():
	case s.Room.Entered:
		s.command(protocol.Command{Verb: protocol.Move, Square: s.Position().Size().Square(c)})
	default:
		s.Local = next
	}
}

func (s *step) undo() {
	switch {
	case !s.CanUndo():
	case s.Room.Entered:
		s.command(protocol.Command{Verb: protocol.Ask, Kind: protocol.Undo})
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
	default:
		s.Local = newGame(size)
	}
}

func (s *step) restart() {
	if s.Dialog != NewGameDialog {
		return
	}
	s.Dialog = ""
	switch {
	case s.Room.Entered:
		s.proposeGame()
	default:
		s.Local = newGame(s.NextSize)
		s.Story.startAfresh()
	}
}
