package review

import (
	"slices"

	"reversi/engine"
)

// This file names the parts of a board that reasons speak of.

// ray returns the cells from one, itself included, to the border.
func ray(size engine.Size, from engine.Cell, down, right int) []engine.Cell {
	var cells []engine.Cell
	for row, column := size.RowColumn(from); size.Cell(row, column) != engine.NoCell; row, column = row+down, column+right {
		cells = append(cells, size.Cell(row, column))
	}
	return cells
}

// corner has the three lines that start from it.
type corner struct {
	cell     engine.Cell
	edges    [2][]engine.Cell
	diagonal []engine.Cell
}

func cornersOf(size engine.Size) []corner {
	var all []corner
	for _, down := range []int{1, -1} {
		for _, right := range []int{1, -1} {
			last := int(size) - 1
			cell := size.Cell(last*(1-down)/2, last*(1-right)/2)
			all = append(all, corner{
				cell, [2][]engine.Cell{ray(size, cell, 0, right), ray(size, cell, down, 0)}, ray(size, cell, down, right),
			})
		}
	}
	return all
}

func edgesOf(size engine.Size) [][]engine.Cell {
	all := cornersOf(size)
	return [][]engine.Cell{all[0].edges[0], all[0].edges[1], all[1].edges[1], all[2].edges[0]}
}

func neighbours(size engine.Size, cell engine.Cell) []engine.Cell {
	row, column := size.RowColumn(cell)
	var around []engine.Cell
	for i := range 9 {
		if next := size.Cell(row+i/3-1, column+i%3-1); next != engine.NoCell && next != cell {
			around = append(around, next)
		}
	}
	return around
}

// heldBy returns those of the cells that hold a player's disc, or that are
// empty for Nobody.
func heldBy(s engine.State, owner engine.Player, cells []engine.Cell) []engine.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c engine.Cell) bool { return s.At(c) != owner })
}

func without(cells, others []engine.Cell) []engine.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c engine.Cell) bool { return slices.Contains(others, c) })
}

// frontier returns a player's discs that touch an empty cell.
func frontier(s engine.State, player engine.Player) []engine.Cell {
	var cells []engine.Cell
	for cell := range engine.Cell(s.Size().Cells()) {
		if s.At(cell) == player && len(heldBy(s, engine.Nobody, neighbours(s.Size(), cell))) > 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// anchored returns a player's corners and the edge discs joined to them, none
// of which can ever be flipped.
func anchored(s engine.State, player engine.Player) []engine.Cell {
	var cells []engine.Cell
	for _, corner := range cornersOf(s.Size()) {
		for _, edge := range corner.edges {
			for i := 0; i < len(edge) && s.At(edge[i]) == player; i++ {
				cells = append(cells, edge[i])
			}
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// region returns the empty cells that are joined to one, diagonals included.
func region(s engine.State, cell engine.Cell) []engine.Cell {
	cells := []engine.Cell{cell}
	for i := 0; i < len(cells); i++ {
		cells = append(cells, without(heldBy(s, engine.Nobody, neighbours(s.Size(), cells[i])), cells)...)
	}
	return cells
}

// wedge returns the cell of a move and its two neighbours on an edge, if both
// are the other side's before and after it.
func wedge(p ply) []engine.Cell {
	for _, edge := range edgesOf(p.after.Size()) {
		if at := slices.Index(edge, p.cell); at > 0 && at < len(edge)-1 {
			if sides := []engine.Cell{edge[at-1], edge[at+1]}; len(heldBy(p.after, p.player.Opponent(), sides)) == 2 {
				return append([]engine.Cell{p.cell}, sides...)
			}
		}
	}
	return nil
}

func isCorner(size engine.Size, cell engine.Cell) bool { return len(neighbours(size, cell)) == 3 }

// openCorners returns the corners that a player could take if it were their turn.
func openCorners(s engine.State, player engine.Player) []engine.Cell {
	return slices.DeleteFunc(s.LegalMoves(player), func(c engine.Cell) bool { return !isCorner(s.Size(), c) })
}

func wipesOut(after engine.State, player engine.Player) bool {
	return after.Scores()[player.Opponent()] == 0
}

// emptyCornerBeside returns the empty corner that a cell touches.
func emptyCornerBeside(s engine.State, cell engine.Cell) (corner, bool) {
	for _, corner := range cornersOf(s.Size()) {
		if s.At(corner.cell) == engine.Nobody && slices.Contains(neighbours(s.Size(), corner.cell), cell) {
			return corner, true
		}
	}
	return corner{}, false
}

// safeMoves returns a player's legal moves that touch no empty corner.
func safeMoves(s engine.State, player engine.Player) []engine.Cell {
	return slices.DeleteFunc(s.LegalMoves(player), func(cell engine.Cell) bool {
		_, risky := emptyCornerBeside(s, cell)
		return risky
	})
}

// outerFlips returns the discs that a move flips and that still touch an empty cell.
func outerFlips(p ply) []engine.Cell {
	flipped := p.after.Flipped()
	return without(flipped, without(flipped, frontier(p.after, p.player)))
}

// flipDirections counts the rays along which a move flips.
func flipDirections(p ply) int {
	around := neighbours(p.after.Size(), p.cell)
	return len(around) - len(without(around, p.after.Flipped()))
}
