package app

import (
	"errors"

	"reversi/engine"
)

// Notes that answer a key. Their Value, if any, is a square.
const (
	ScoreNote  = "score"
	LastNote   = "last"
	LegalNote  = "legal"
	RowNote    = "row"
	ColumnNote = "column"
)

func (e Focused) apply(s *step) {
	if c, err := s.Position().Size().ParseSquare(e.Square); err == nil {
		s.Cursor = c
	}
}

func (s *step) pressCell(square string) {
	if c, err := s.Position().Size().ParseSquare(square); err == nil {
		s.Cursor = c
		s.play(c)
	}
}

// apply gives letters a meaning on the board only, where they cannot clash
// with a screen reader's own keys.
func (e Typed) apply(s *step) {
	if e.Key == "Shift" || e.Key == "CapsLock" {
		return // some keyboards need them for digits
	}
	letter := s.letter
	s.letter = ""
	if s.typeInReview(e) || !e.Elsewhere && (s.typeToMove(e) || s.typeSquare(letter, lowercase(e.Key)) || s.typeQuestion(lowercase(e.Key))) {
		s.do(Consume{})
	}
}

func (s *step) typeToMove(e Typed) bool {
	size := s.Position().Size()
	row, column := size.RowColumn(s.Cursor)
	switch e.Key {
	case "ArrowUp":
		s.moveCursor(size.Cell(row-1, column))
	case "ArrowDown":
		s.moveCursor(size.Cell(row+1, column))
	case "ArrowLeft":
		s.moveCursor(size.Cell(row, column-1))
	case "ArrowRight":
		s.moveCursor(size.Cell(row, column+1))
	case "Home":
		s.moveCursor(size.Cell(row, 0))
	case "End":
		s.moveCursor(size.Cell(row, int(size)-1))
	case "Enter", " ":
		// A key still held from a button that gave up the focus must not play,
		// and Enter after a typed square must not complain.
		if !e.Held && s.Cursor != s.Position().Last() {
			s.playAloud(s.Cursor)
		}
	default:
		return false
	}
	return true
}

func (s *step) moveCursor(c engine.Cell) {
	if c != engine.NoCell {
		s.Cursor = c
		s.do(FocusBoard{})
	}
}

func (s *step) typeSquare(letter, key string) bool {
	switch {
	case len(key) == 1 && "a" <= key && key <= "h":
		s.letter = key
	case len(key) == 1 && "0" <= key && key <= "9" && letter != "":
		c, err := s.Position().Size().ParseSquare(letter + key)
		if err != nil {
			s.whisper("ear.off-board", letter+key)
			break
		}
		s.moveCursor(c)
		s.playAloud(c)
	default:
		return false
	}
	return true
}

// playAloud says why a move is not played, to a player who cannot see that.
func (s *step) playAloud(c engine.Cell) {
	square := s.Position().Size().Square(c)
	switch _, err := s.Position().Play(c); {
	case !s.CanMove():
		s.whisper("ear.not-now", "")
	case err == nil || s.Lesson.Open:
		s.play(c)
	case errors.Is(err, engine.ErrOccupied):
		s.whisper("ear.occupied", square)
	default:
		s.whisper("ear.no-flip", square)
	}
}

func (s *step) typeQuestion(key string) bool {
	square := s.Position().Size().Square(s.Cursor)
	switch key {
	case "s":
		s.say(ScoreNote, "")
	case "l":
		s.say(LastNote, "")
	case "m":
		if s.ShowsLegalMoves() {
			s.say(LegalNote, "")
		} else {
			s.say("ear.aid-off", "")
		}
	case "r":
		s.say(RowNote, square)
	case "v":
		s.say(ColumnNote, square)
	case "?":
		s.Dialog = HelpDialog
	default:
		return false
	}
	return true
}
