package ui

import (
	"strconv"

	"reversi/engine"
)

// SmallBoard draws a position small, as a picture that takes no press. A disc is a
// line of no length with round ends, so a board is a few elements however full.
func SmallBoard(position engine.State) *Node {
	size, picture := position.Size(), Box("svg", "small-board").Set("aria-hidden", "true")
	if !size.Valid() {
		return picture
	}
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
	picture.Set("viewBox", "0 0 "+width+" "+width)
	add := func(class, path string) { picture.Add(Box("path", class).SetIf("d", path)) }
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
