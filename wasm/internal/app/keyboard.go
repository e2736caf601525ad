package app

import "reversi/engine"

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

func (e Typed) apply(s *step) {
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
		// A key still held from a button that gave up the focus must not play.
		if !e.Held {
			s.play(s.Cursor)
		}
	default:
		return
	}
	s.do(Consume{})
}

func (s *step) moveCursor(c engine.Cell) {
	if c != engine.NoCell {
		s.Cursor = c
		s.do(FocusBoard{})
	}
}
