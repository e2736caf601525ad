package main

import (
	"context"

	"reversi/engine"
	"reversi/engine/internal/fact"
	"reversi/engine/review"
)

// counting is also the theme of a puzzle that none of the others fits.
const counting = "counting"

var themes = map[review.Kind]string{
	fact.GivesCorner: "corner", fact.OpensDiagonal: "corner", fact.LosesCorner: "corner",
	fact.GivesCornerEarly: "corner", fact.MissesLaterCorner: "corner", fact.MissesDiagonal: "corner",
	fact.MissesSacrifice: "sacrifice",
	fact.AllowsWedge:     "edge", fact.MissesWedge: "edge", fact.MissesStable: "edge", fact.LosesEdge: "edge",
	fact.UnbalancedEdge: "edge",
	fact.LosesParity:    "parity", fact.LosesLastMove: "parity",
	fact.MissesPass: "pass", fact.MustPass: "pass",
	fact.WrongOrder: "order", fact.CornerCanWait: "order", fact.LeavesKeyCell: "order",
	fact.LosesAccess: "order", fact.SpendsReserve: "order",
	fact.GivesMoves: "mobility", fact.FewMoves: "mobility", fact.GivesSafeMoves: "mobility",
	fact.FewSafeMoves: "mobility", fact.MissesQuiet: "mobility",
	fact.AllowsSweep: counting, fact.MissesSweep: counting,
}

// theme names what the review finds wrong with the likeliest wrong answer.
func (b *bench) theme(ctx context.Context, s engine.State) (string, error) {
	tempting, err := review.Options{}.Judge(ctx, b.player, s, habits(s)[0], review.Fair)
	for _, reason := range tempting.Reasons {
		if theme := themes[reason.Kind]; theme != "" {
			return theme, nil
		}
	}
	return counting, err
}
