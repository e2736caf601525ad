package engine

import (
	"errors"
	"strconv"
)

// Why a move is refused.
var (
	ErrOffBoard = errors.New("the cell is off the board")
	ErrOccupied = errors.New("the cell is occupied")
	ErrNoFlip   = errors.New("the move flips nothing")
	ErrGameOver = errors.New("the game is over")
)

// Why other input is refused.
var (
	ErrSize     = errors.New("the board must be 8 × 8 or 6 × 6")
	errPosition = errors.New("a position needs a side to move and one of Nobody, Black or White for each cell")
	ErrNotation = errors.New("a square is a letter and a digit, such as d3")
	errNoUndo   = errors.New("there is no move to undo")
)

// moveError tells which move of a transcript was refused.
type moveError struct {
	Number int    // counted from 1, without passes
	Square string // as written
	Err    error
}

func (e *moveError) Error() string {
	return "move " + strconv.Itoa(e.Number) + " (" + e.Square + "): " + e.Err.Error()
}

// Unwrap returns the reason, for [errors.Is].
func (e *moveError) Unwrap() error { return e.Err }
