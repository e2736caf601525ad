// Package board draws a board from a description, and takes its presses and keys.
// It knows nothing of why a cell is marked or a move is not allowed.
package board

import (
	"errors"

	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Model describes a board.
type Model struct {
	Position engine.State
	// Outcome is needed only if the game ended here on time or by resignation.
	Outcome engine.Outcome
	// Play takes a legal move. While it is nil the board takes none, and a press
	// is answered with Locked.
	Play   func(engine.Cell)
	Locked string
	// Edit, if not nil, takes a press on any cell. No game is then on the board.
	Edit func(engine.Cell)
	// Puzzle is "solving", "solved" or "failed" while the board holds one.
	Puzzle string
	// Earlier is set if the game has gone on from this position.
	Earlier bool
	// Own is the [Side] of a seated player.
	Own string
	// Busy is set while the board waits for the computer or the relay.
	Busy bool
	// ShowLegal marks the legal moves.
	ShowLegal bool
	// Animate shows the last move being played.
	Animate bool
	// View turns or mirrors the picture. Each cell keeps its name.
	View engine.Symmetry
	// Names are those of the two colours, for the cells' own names.
	Names [2]string

	marks []Mark
}

// Mark is what a cell shows besides its disc.
type Mark struct {
	// Faded is for a disc that is not confirmed, and Leaving for one that a
	// request would remove.
	Faded, Leaving bool
	// Pointer draws the eye to the cell. The style sheet gives its look, and the
	// text cell.POINTER its words.
	Pointer string
	// Number, if not zero, is the cell's place in a line of moves, where Mover plays.
	Number int
	Mover  engine.Player
	// Value, if Valued, is the final lead in discs that a move here is worth.
	Valued, Proven bool
	Value          int
	// Best is set for a move of the top value, and Next for the one that was played.
	Best, Next bool
	// Past is set if the value is that of the choice before the last move.
	Past bool
}

// Mark returns a cell's mark, for the caller to set.
func (m *Model) Mark(c engine.Cell) *Mark {
	if m.marks == nil {
		m.marks = make([]Mark, m.Position.Size().Cells())
	}
	return &m.marks[c]
}

// Content names what a cell holds.
func (m *Model) Content(page *ui.Context, c engine.Cell) string {
	if owner := m.Position.At(c); owner != engine.Nobody {
		return m.Names[owner]
	}
	return page.Text("cell.empty")
}

// Board is the one board of the page.
type Board struct {
	page  *ui.Context
	model *Model
	// Cursor is the cell that holds the board's one Tab stop.
	Cursor engine.Cell
	// Refused is called after a press that played nothing. Illegal is set if
	// another cell would have done.
	Refused func(illegal bool)

	// letter is the first half of a square that is being typed.
	letter string
	drawn  drawing
}

// New returns a board that has yet to be drawn.
func New(page *ui.Context, refused func(illegal bool)) *Board {
	return &Board{page: page, Refused: refused}
}

// press plays a cell of the board as it was last drawn, or says why it cannot.
func (b *Board) press(c engine.Cell) {
	b.Cursor = c
	m := b.model
	square := m.Position.Size().Square(c)
	_, err := m.Position.Play(c)
	switch {
	case m.Edit != nil:
		m.Edit(c)
		return
	case m.Play == nil && m.Locked != "":
		b.page.Say(m.Locked)
	case errors.Is(err, engine.ErrGameOver), m.Play == nil && m.Outcome.Over():
		b.page.Say(b.page.Text("locked.over"))
	case m.Play == nil:
		b.page.Say(b.page.Text("locked.now"))
	case errors.Is(err, engine.ErrOccupied):
		b.page.Say(b.page.Text("illegal.occupied", square))
	case err != nil:
		b.page.Say(b.page.Text("illegal.no-flip", square))
	default:
		m.Play(c)
		return
	}
	b.Refused(m.Play != nil && !m.Position.Over())
}

// Side returns "0" or "1", and "" for Nobody.
func Side(player engine.Player) string { return [...]string{"", "0", "1"}[player+1] }

// Mover returns who placed the last disc, or Nobody at the start.
func Mover(position engine.State) engine.Player { return position.At(position.Last()) }

// Turn returns who is to move, or Nobody once the game is over.
func Turn(position engine.State) engine.Player {
	if position.Over() {
		return engine.Nobody
	}
	return position.Player()
}

// Squares names cells, with a separator between them.
func Squares(size engine.Size, cells []engine.Cell, separator string) (names string) {
	for _, c := range cells {
		names = ui.Join(separator, names, size.Square(c))
	}
	return names
}
