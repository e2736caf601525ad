package scenario

import (
	"fmt"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/ui"
)

func (tab *Tab) cells() (cells []*ui.Node) {
	for _, row := range tab.element("board").Children {
		cells = append(cells, row.Children...)
	}
	return cells
}

func (tab *Tab) size() engine.Size { return engine.Size(len(tab.element("board").Children)) }

func (tab *Tab) parseSquare(square string) engine.Cell {
	c, err := tab.size().ParseSquare(square)
	if err != nil {
		tab.Failf("%v", err)
	}
	return c
}

// CellAttribute returns an attribute of a square.
func (tab *Tab) CellAttribute(square, name string) string {
	return attr(tab.cells()[tab.parseSquare(square)], name)
}

// Marked returns the squares that have an attribute, "name" or "name=value", row by row.
func (tab *Tab) Marked(attribute string) (squares []string) {
	for _, cell := range tab.cells() {
		if attributeIs(cell, attribute) {
			squares = append(squares, attr(cell, "data-square"))
		}
	}
	return squares
}

func (tab *Tab) tap(square string) {
	if has(tab.element("frame"), "inert") {
		tab.Failf("the board is behind a dialog")
	}
	tab.focus = square
	tab.Send(tab.cells()[tab.parseSquare(square)].Press)
}

// play taps a square, which must take a disc.
func (tab *Tab) play(square string) {
	empty := tab.CellAttribute(square, "data-disc") == ""
	if tab.tap(square); !empty || tab.CellAttribute(square, "data-disc") == "" {
		tab.Failf("%s was not played: %s", square, tab.textIn("status"))
	}
}

func eachSquare(act func(tab *Tab, square string)) Action {
	return each(func(tab *Tab, squares string) {
		for square := range slices.Chunk([]byte(strings.ReplaceAll(squares, " ", "")), len("a1")) {
			act(tab, string(square))
		}
	})
}

// Position writes the discs, last move, turn, result and scores that the page shows.
func (tab *Tab) Position() string {
	discs, grid := "", tab.element("board")
	for _, cell := range tab.cells() {
		discs += ui.Either(has(cell, "data-disc"), attr(cell, "data-disc"), "-")
	}
	var scores [2]string
	walk(tab.roots(), func(n *ui.Node) bool {
		if has(n, "data-score") {
			scores[ui.Number(attr(n, "data-score"))] = n.Text
		}
		return true
	})
	return fmt.Sprintf(positionFormat, discs, strings.Join(tab.Marked("data-last"), " "), attr(grid, "data-turn"), attr(grid, "data-result"), scores)
}

const positionFormat = "%s last=%s turn=%s result=%s %v"

func describe(position engine.State) string {
	discs := ""
	for _, owner := range position.Board() {
		discs += ui.Either(owner == engine.Nobody, "-", board.Side(owner))
	}
	result := ui.Either(position.Over() && position.Winner() == engine.Nobody, "draw", board.Side(position.Winner()))
	return fmt.Sprintf(positionFormat, discs, position.Size().Square(position.Last()), board.Side(board.Turn(position)), result, position.Scores())
}

// boardIs takes a size, then any moves.
func boardIs(tab *Tab, want string) (string, bool) {
	size, moves, _ := strings.Cut(want, " ")
	game, err := engine.Replay(engine.Size(ui.Number(size)), strings.ReplaceAll(moves, " ", ""))
	if err != nil {
		tab.Failf("%v", err)
	}
	return tab.Position(), tab.Position() == describe(game.State())
}

func init() {
	Actions["tap"] = eachSquare((*Tab).tap)
	Actions["play"] = eachSquare((*Tab).play)
	Checks["board"] = boardIs
	Checks["marked"] = func(tab *Tab, want string) (string, bool) {
		attribute, squares, _ := strings.Cut(want, " ")
		return equal(func(tab *Tab) string { return strings.Join(tab.Marked(attribute), " ") })(tab, squares)
	}
	Checks["cell"] = func(tab *Tab, want string) (string, bool) {
		square, _, _ := strings.Cut(want, ",")
		name := plain(tab.CellAttribute(square, "aria-label"))
		return name, name == want
	}
	Checks["note-square"] = func(tab *Tab, part string) (string, bool) {
		variable, attribute, _ := strings.Cut(part, " = ")
		squares := tab.Marked(attribute)
		tab.variables[variable] = strings.Join(squares, " ")
		return tab.variables[variable], len(squares) == 1
	}
}
