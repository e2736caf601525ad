package view

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/app"
)

// answer words what a player has asked by key.
func (p *page) answer(note app.Note) string {
	switch note.Key {
	case app.ScoreNote:
		scores := p.position.Scores()
		return p.Text("ear.score", p.name(engine.Black), strconv.Itoa(scores[0]), p.name(engine.White), strconv.Itoa(scores[1])) +
			" " + spaced(p.colour()) + p.outlook()
	case app.LastNote:
		if p.game.Len() == 0 {
			return p.Text("ear.no-last")
		}
		return p.played(p.position) + " " + p.Text("ear.flipped", p.squares(p.position.Flipped(), ", "))
	case app.LegalNote:
		if p.position.Over() {
			return p.outlook()
		}
		return p.Text("ear.legal", p.name(p.position.Player()), p.squares(p.position.LegalMoves(p.position.Player()), ", "))
	default:
		return p.line(note.Key == app.RowNote, note.Value)
	}
}

// line reads out the row or the column of a square.
func (p *page) line(isRow bool, square string) string {
	var cells []string
	for c, owner := range p.position.Board() {
		if name := p.square(engine.Cell(c)); isRow && name[1] == square[1] || !isRow && name[0] == square[0] {
			cells = append(cells, name+" "+p.content(owner))
		}
	}
	return p.Text(either(isRow, "ear.row", "ear.column"), either(isRow, square[1:], square[:1]), strings.Join(cells, ", "))
}
