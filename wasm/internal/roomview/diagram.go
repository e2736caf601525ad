package roomview

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Diagram draws a position small, as a picture that takes no press. A disc is a
// line of no length with round ends, so a board is a few elements however full.
func Diagram(position engine.State) *ui.Node {
	size := position.Size()
	width, grid := strconv.Itoa(int(size)), ""
	var discs [2]string
	dot := func(c engine.Cell) string {
		row, column := size.RowColumn(c)
		return "M" + strconv.Itoa(column) + ".5 " + strconv.Itoa(row) + ".5h0"
	}
	for c, owner := range position.Board() {
		if owner != engine.Nobody {
			discs[owner] += dot(engine.Cell(c))
		}
	}
	for i := 1; i < int(size); i++ {
		grid += "M0 " + strconv.Itoa(i) + "h" + width + "M" + strconv.Itoa(i) + " 0v" + width
	}
	picture := ui.Box("svg", "small-board").Set("viewBox", "0 0 "+width+" "+width).Set("aria-hidden", "true")
	add := func(class, path string) { picture.Add(ui.Box("path", class).SetIf("d", path)) }
	add("lines", grid)
	if last := position.Last(); last != engine.NoCell {
		add("keyline", dot(last))
		add("last", dot(last))
	}
	add("first", discs[0])
	add("second", discs[1])
	add("ring", discs[1])
	add("second centre", discs[1])
	return picture
}
