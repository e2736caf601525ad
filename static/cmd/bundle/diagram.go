package main

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"reversi/engine"
)

// diagram is the top left corner of a board, with the first player (X) to move.
// The engine must agree with what the rules say beside it.
type diagram struct {
	rows [diagramWidth]string
	// move, if any, is marked with the discs that it would flip.
	move  string
	shows func(position engine.State, flipped []engine.Cell) bool
}

const diagramWidth = 4

var diagrams = map[string]diagram{
	"capture": {[...]string{".OOX", ".O..", "..X.", "...."}, "a1",
		func(_ engine.State, flipped []engine.Cell) bool { return len(flipped) == 3 }},
	"pass": {[...]string{"OOX.", "OX..", "X...", "...."}, "",
		func(position engine.State, _ []engine.Cell) bool { return position.Passed() == engine.Black }},
	"end": {[...]string{"XXX.", "XX..", "X..O", "..O."}, "",
		func(position engine.State, _ []engine.Cell) bool { return position.Winner() == engine.Black }},
}

func drawDiagram(name string) (template.HTML, error) {
	const size = engine.Size6
	d, found := diagrams[name]
	if !found {
		return "", fmt.Errorf("there is no diagram %q", name)
	}
	board := slices.Repeat([]engine.Player{engine.Nobody}, size.Cells())
	for row, discs := range d.rows {
		for column, symbol := range discs {
			board[size.Cell(row, column)] = engine.Player(strings.IndexRune("XO", symbol))
		}
	}
	position, err := engine.Setup(size, board, engine.Black)
	move, _ := size.ParseSquare(d.move) // NoCell for none, which flips nothing
	flipped := position.Captures(engine.Black, move)
	if err != nil || !d.shows(position, flipped) {
		return "", fmt.Errorf("the diagram %q does not show what its rule says", name)
	}
	html := `<span class="diagram" aria-hidden="true">`
	for i := range diagramWidth * diagramWidth {
		switch c := size.Cell(i/diagramWidth, i%diagramWidth); {
		case c == move:
			html += `<i class="move" data-player="0"></i>`
		case slices.Contains(flipped, c):
			html += `<i class="trapped" data-player="1"></i>`
		case board[c] != engine.Nobody:
			html += fmt.Sprintf(`<i data-player="%d"></i>`, board[c])
		default:
			html += `<i></i>`
		}
	}
	return template.HTML(html + `</span>`), nil
}
