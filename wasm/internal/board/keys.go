package board

import (
	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Focus follows the focus with the cursor.
func (b *Board) Focus(square string) {
	if c, err := b.model.Position.Size().ParseSquare(square); err == nil {
		b.Cursor = c
	}
}

// Type reports whether a key that was typed on the board means something there.
func (b *Board) Type(e ui.Typed) bool {
	if e.Key == "Shift" || e.Key == "CapsLock" {
		return false // some keyboards need them between a letter and its digit
	}
	letter := b.letter
	b.letter = ""
	return b.typeToMove(e) || b.typeSquare(letter, ui.Lowercase(e.Key))
}

func (b *Board) typeToMove(e ui.Typed) bool {
	size := b.model.Position.Size()
	row, column := size.RowColumn(b.model.View.Inverse().Cell(size, b.Cursor))
	switch e.Key {
	case "ArrowUp":
		row--
	case "ArrowDown":
		row++
	case "ArrowLeft":
		column--
	case "ArrowRight":
		column++
	case "Home":
		column = 0
	case "End":
		column = int(size) - 1
	case "Enter", " ":
		// The board as a whole takes the focus from a control that has gone, and must
		// not play that control's second Enter. Nor must Enter after a typed square complain.
		if e.Square != "" && b.Cursor != b.model.Position.Last() {
			b.press(b.Cursor)
		}
		return true
	default:
		return false
	}
	b.moveCursor(b.model.View.Cell(size, size.Cell(row, column)))
	return true
}

func (b *Board) moveCursor(c engine.Cell) {
	if c != engine.NoCell {
		b.Cursor = c
	}
	b.page.Do(ui.FocusCursor{})
}

func (b *Board) typeSquare(letter, key string) bool {
	switch {
	case len(key) == 1 && "a" <= key && key <= "h":
		b.letter = key
	case len(key) == 1 && "0" <= key && key <= "9" && letter != "":
		c, err := b.model.Position.Size().ParseSquare(letter + key)
		if err != nil {
			b.page.Say(b.page.Text("illegal.off-board", letter+key))
			break
		}
		b.moveCursor(c)
		b.press(c)
	default:
		return false
	}
	return true
}
