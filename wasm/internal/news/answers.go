package news

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/ui"
)

// Answer words what a key asks about the board, or returns "" for any other key.
func (v *Voice) Answer(key string, m *board.Model, cursor engine.Cell) string {
	position, size := m.Position, m.Position.Size()
	outlook := v.Outlook(position)
	if m.Outcome.Forfeit() {
		outlook = v.Forfeit(m.Outcome)
	}
	switch key {
	case "s":
		scores := position.Scores()
		score := v.Text("ear.score", v.Colour(engine.Black), strconv.Itoa(scores[0]), v.Colour(engine.White), strconv.Itoa(scores[1]))
		return ui.Join(" ", score, v.OwnColour(), outlook)
	case "l":
		if position.Last() == engine.NoCell {
			return v.Text("ear.no-last")
		}
		return v.Played(position) + " " + v.Text("ear.flipped", board.Squares(size, position.Flipped(), ", "))
	case "m":
		switch {
		case m.Ended().Over() || m.Busy:
			return outlook
		case !m.ShowLegal:
			return v.Text("ear.aid-off")
		}
		return v.Text("ear.legal", v.Colour(position.Player()), board.Squares(size, position.LegalMoves(position.Player()), ", "))
	case "r":
		return v.line("ear.row", 1, m, cursor)
	case "v":
		return v.line("ear.column", 0, m, cursor)
	default:
		return ""
	}
}

// line reads out the cells whose names share one character with the cursor's.
func (v *Voice) line(key string, character int, m *board.Model, cursor engine.Cell) string {
	size, cells := m.Position.Size(), ""
	shared := size.Square(cursor)[character:][:1]
	for c := range engine.Cell(size.Cells()) {
		if name := size.Square(c); name[character] == shared[0] {
			cells = ui.Join(", ", cells, name+" "+m.Content(v.Context, c))
		}
	}
	return v.Text(key, shared, cells)
}
