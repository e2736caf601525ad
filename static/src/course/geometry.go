package course

import (
	"slices"
	"strings"

	"reversi/engine"
)

const (
	size     = engine.Size8
	lastLine = int(size) - 1
)

// axes are the four lines through a cell, as steps of row and column.
var axes = [...][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func square(c engine.Cell) string { return size.Square(c) }

func squares(cells []engine.Cell, separator string) string {
	var names []string
	for _, c := range cells {
		names = append(names, square(c))
	}
	return strings.Join(names, separator)
}

func filter(cells []engine.Cell, keep func(engine.Cell) bool) []engine.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c engine.Cell) bool { return !keep(c) })
}

func cellsWhere(keep func(engine.Cell) bool) (cells []engine.Cell) {
	for c := range engine.Cell(size.Cells()) {
		if keep(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func discs(s engine.State, owner engine.Player) []engine.Cell {
	return cellsWhere(func(c engine.Cell) bool { return s.At(c) == owner })
}

// along returns the cell some steps away, or NoCell.
func along(c engine.Cell, axis [2]int, steps int) engine.Cell {
	row, column := size.RowColumn(c)
	return size.Cell(row+steps*axis[0], column+steps*axis[1])
}

func neighbours(c engine.Cell) (cells []engine.Cell) {
	for _, axis := range axes {
		cells = append(cells, along(c, axis, 1), along(c, axis, -1))
	}
	return filter(cells, size.Contains)
}

func isCorner(c engine.Cell) bool { return c == nearestCorner(c) }

func isEdge(c engine.Cell) bool {
	row, column := size.RowColumn(c)
	return row%lastLine == 0 || column%lastLine == 0
}

// isCentral is true of the sixteen cells from c3 to f6.
func isCentral(c engine.Cell) bool { return !slices.ContainsFunc(neighbours(c), isEdge) }

func nearestCorner(c engine.Cell) engine.Cell {
	row, column := size.RowColumn(c)
	return size.Cell(2*row/int(size)*lastLine, 2*column/int(size)*lastLine)
}

func besideEmptyCorners(s engine.State, onEdge bool) []engine.Cell {
	return cellsWhere(func(c engine.Cell) bool {
		corner := nearestCorner(c)
		return s.At(corner) == engine.Nobody && slices.Contains(neighbours(corner), c) && isEdge(c) == onEdge
	})
}

func touchingEmpty(s engine.State, cells []engine.Cell) []engine.Cell {
	return filter(cells, func(c engine.Cell) bool {
		return slices.ContainsFunc(neighbours(c), func(n engine.Cell) bool { return s.At(n) == engine.Nobody })
	})
}

func edgeAxis(c engine.Cell) [2]int {
	if row, _ := size.RowColumn(c); row%lastLine == 0 {
		return axes[0]
	}
	return axes[1]
}

// edgeRun returns the unbroken row of one colour that an edge disc is part of.
func edgeRun(s engine.State, c engine.Cell) (run []engine.Cell) {
	if !size.Contains(c) || !isEdge(c) {
		return nil
	}
	for _, step := range [...]int{-1, 1} {
		for next := along(c, edgeAxis(c), step); s.At(next) == s.At(c); next = along(next, edgeAxis(c), step) {
			run = append(run, next)
		}
	}
	return append(run, c)
}

// wedges reports whether c is an empty edge cell between two discs of the side not to move.
func wedges(s engine.State, c engine.Cell) bool {
	axis, rival := edgeAxis(c), s.Player().Opponent()
	return isEdge(c) && s.At(c) == engine.Nobody && s.At(along(c, axis, 1)) == rival && s.At(along(c, axis, -1)) == rival
}

func directionsFlipped(s engine.State) int {
	return len(filter(neighbours(s.Last()), func(c engine.Cell) bool { return slices.Contains(s.Flipped(), c) }))
}

// region returns the empty cells that are joined to one, diagonally too.
func region(s engine.State, from engine.Cell) []engine.Cell {
	cells := []engine.Cell{from}
	for i := 0; i < len(cells); i++ {
		cells = append(cells, filter(neighbours(cells[i]), func(c engine.Cell) bool { return s.At(c) == engine.Nobody && !slices.Contains(cells, c) })...)
	}
	return cells
}

// stable returns the discs that a learner can see to be safe for good: on each of its
// four lines, such a disc leans on the rim or on another one.
func stable(s engine.State, owner engine.Player) (safe []engine.Cell) {
	leans := func(c engine.Cell) bool { return c == engine.NoCell || slices.Contains(safe, c) }
	for known := -1; known < len(safe); {
		known = len(safe)
		safe = filter(discs(s, owner), func(c engine.Cell) bool {
			return !slices.ContainsFunc(axes[:], func(axis [2]int) bool { return !leans(along(c, axis, 1)) && !leans(along(c, axis, -1)) })
		})
	}
	return safe
}
