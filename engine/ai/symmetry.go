package ai

import (
	"cmp"
	"slices"

	"reversi/engine"
)

// Symmetric returns v for each move that a symmetry of the position makes the same
// as v.Move, in the order of the cells. In most positions that is v alone.
func (v Value) Symmetric(p engine.Position) (same []Value) {
	for _, y := range engine.Symmetries() {
		image := Value{Move: y.Cell(p.Size(), v.Move), Discs: v.Discs, Exact: v.Exact}
		if p.Transform(y) != p || hasMove(same, image.Move) {
			continue
		}
		for _, cell := range v.Line {
			image.Line = append(image.Line, y.Cell(p.Size(), cell))
		}
		same = append(same, image)
	}
	slices.SortFunc(same, func(a, b Value) int { return cmp.Compare(a.Move, b.Move) })
	return same
}

func hasMove(values []Value, move engine.Cell) bool {
	return slices.ContainsFunc(values, func(v Value) bool { return v.Move == move })
}
