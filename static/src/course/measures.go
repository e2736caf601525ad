package course

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/engine/endgame"
)

// quantity is a number, which may be that of some cells. Its text fills a blank.
type quantity struct {
	number int
	cells  []engine.Cell
	text   string
}

func count(n int) quantity { return quantity{number: n, text: strconv.Itoa(n)} }

func counted(cells []engine.Cell) quantity {
	return quantity{len(cells), cells, strconv.Itoa(len(cells))}
}

func named(cells ...engine.Cell) quantity { return quantity{len(cells), cells, squares(cells, ", ")} }

// moveAt measures a move of the line, counted from 1.
func moveAt(n int) func(*play) quantity {
	return func(p *play) quantity {
		if n >= len(p.states) {
			return named()
		}
		return named(p.states[n].Last())
	}
}

// measures are facts of the rules or of perfect play. None is an estimate.
var measures = map[string]func(*play) quantity{
	"move": moveAt(1), "second": moveAt(2), "third": moveAt(3),
	"last": func(p *play) quantity { return named(p.end().Last()) },

	// Of the step's position.
	"corners":   func(*play) quantity { return counted(cellsWhere(isCorner)) },
	"edges":     func(*play) quantity { return counted(cellsWhere(isEdge)) },
	"centre":    func(*play) quantity { return counted(cellsWhere(isCentral)) },
	"x-squares": func(p *play) quantity { return counted(besideEmptyCorners(p.after(0), false)) },
	"c-squares": func(p *play) quantity { return counted(besideEmptyCorners(p.after(0), true)) },
	"empties":   func(p *play) quantity { return counted(discs(p.after(0), engine.Nobody)) },
	"wedges": func(p *play) quantity {
		return counted(cellsWhere(func(c engine.Cell) bool { return wedges(p.after(0), c) }))
	},
	"choices":   func(p *play) quantity { return counted(p.after(0).LegalMoves(p.learner)) },
	"attacks":   func(p *play) quantity { return counted(attacks(p.after(0))) },
	"had-moves": func(p *play) quantity { return counted(p.after(0).LegalMoves(p.learner.Opponent())) },
	"had-discs": func(p *play) quantity { return counted(discs(p.after(0), p.learner)) },
	"their-frontier": func(p *play) quantity {
		return counted(touchingEmpty(p.after(0), discs(p.after(0), p.learner.Opponent())))
	},
	"odd-cells": func(p *play) quantity {
		return counted(filter(discs(p.after(0), engine.Nobody), func(c engine.Cell) bool { return len(region(p.after(0), c))%2 == 1 }))
	},
	"had-stable": func(p *play) quantity { return counted(stable(p.after(0), p.learner)) },

	// Of the learner's move.
	"flips":       func(p *play) quantity { return counted(p.after(1).Flipped()) },
	"lines":       func(p *play) quantity { return count(directionsFlipped(p.after(1))) },
	"outer-flips": func(p *play) quantity { return counted(touchingEmpty(p.after(1), p.after(1).Flipped())) },
	"frontier":    func(p *play) quantity { return counted(touchingEmpty(p.after(1), discs(p.after(1), p.learner))) },
	"their-moves": func(p *play) quantity { return counted(p.after(1).LegalMoves(p.learner.Opponent())) },
	"new-moves": func(p *play) quantity {
		had := p.after(0).LegalMoves(p.learner.Opponent())
		return counted(filter(p.after(1).LegalMoves(p.learner.Opponent()), func(c engine.Cell) bool { return !slices.Contains(had, c) }))
	},
	"region":              func(p *play) quantity { return counted(region(p.after(0), p.after(1).Last())) },
	"near-corner":         func(p *play) quantity { return named(nearestCorner(p.after(1).Last())) },
	"result":              func(p *play) quantity { return count(p.result()) },
	"edge-flips":          func(p *play) quantity { return counted(filter(p.after(1).Flipped(), isEdge)) },
	"edge-run":            func(p *play) quantity { return counted(edgeRun(p.after(1), p.after(1).Last())) },
	"their-attacks":       func(p *play) quantity { return counted(p.replies(attacks(p.after(1)))) },
	"their-edge-captures": func(p *play) quantity { return counted(edgeCaptures(p.after(1), p.learner.Opponent())) },
	"their-wedges": func(p *play) quantity {
		return counted(p.replies(cellsWhere(func(c engine.Cell) bool { return wedges(p.after(1), c) })))
	},
	"safe-replies": func(p *play) quantity {
		risky := append(besideEmptyCorners(p.after(1), true), besideEmptyCorners(p.after(1), false)...)
		return counted(p.replies(cellsWhere(func(c engine.Cell) bool { return !slices.Contains(risky, c) })))
	},

	// Of the end of the line.
	"mine":       func(p *play) quantity { return counted(discs(p.end(), p.learner)) },
	"theirs":     func(p *play) quantity { return counted(discs(p.end(), p.learner.Opponent())) },
	"left":       func(p *play) quantity { return counted(discs(p.end(), engine.Nobody)) },
	"last-flips": func(p *play) quantity { return counted(p.end().Flipped()) },
	"my-moves":   func(p *play) quantity { return counted(p.end().LegalMoves(p.learner)) },
	"stable":     func(p *play) quantity { return counted(stable(p.end(), p.learner)) },
	"new-stable": func(p *play) quantity {
		return count(len(stable(p.end(), p.learner)) - len(stable(p.after(0), p.learner)))
	},
}

// result is the learner's final lead, with perfect play after the move.
func (p *play) result() int {
	_, lead := endgame.Best(p.after(1))
	if p.after(1).Player() != p.learner {
		return -lead
	}
	return lead
}

// replies keeps the cells where the opponent can answer the learner's move.
func (p *play) replies(cells []engine.Cell) []engine.Cell {
	return filter(cells, func(c engine.Cell) bool { return len(p.after(1).Captures(p.learner.Opponent(), c)) > 0 })
}
