package main

import (
	"context"

	"reversi/engine"
	"reversi/engine/review"
)

// counting is also the theme of a puzzle that none of the others fits.
const counting = "counting"

var themes = map[review.Kind]string{
	review.GivesCorner: "corner", review.OpensDiagonal: "corner", review.LosesCorner: "corner",
	review.GivesCornerEarly: "corner", review.MissesLaterCorner: "corner", review.MissesDiagonal: "corner",
	review.MissesSacrifice: "sacrifice",
	review.AllowsWedge:     "edge", review.MissesWedge: "edge", review.MissesStable: "edge", review.LosesEdge: "edge",
	review.UnbalancedEdge: "edge",
	review.LosesParity:    "parity", review.LosesLastMove: "parity",
	review.MissesPass: "pass", review.MustPass: "pass",
	review.WrongOrder: "order", review.CornerCanWait: "order", review.LeavesKeyCell: "order",
	review.LosesAccess: "order", review.SpendsReserve: "order",
	review.GivesMoves: "mobility", review.FewMoves: "mobility", review.GivesSafeMoves: "mobility",
	review.FewSafeMoves: "mobility", review.MissesQuiet: "mobility",
	review.AllowsSweep: counting, review.MissesSweep: counting,
}

// theme names what the review finds wrong with the likeliest wrong answer.
func (b *bench) theme(ctx context.Context, s engine.State) (string, error) {
	tempting, err := review.Judge(ctx, b.player, s, habits(s)[0], review.Fair)
	for _, reason := range tempting.Reasons {
		if theme := themes[reason.Kind]; theme != "" {
			return theme, nil
		}
	}
	return counting, err
}
