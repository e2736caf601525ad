package report

import (
	"slices"

	"reversi/engine/internal/fact"
	"reversi/engine/review"
)

// Unexplained is the kind of the mistakes for which the review has no reason. It is never a habit.
const Unexplained = "unexplained"

// kinds gathers the review's forty reasons into what a player would call one habit. Counted
// apart, each would be too rare to tell anything.
var kinds = []struct {
	name    string
	reasons []review.Kind
}{
	{"gives-corners", []review.Kind{fact.GivesCorner, fact.OpensDiagonal, fact.LosesCorner, fact.GivesCornerEarly}},
	{"misses-corners", []review.Kind{fact.MissesCorner, fact.MissesLaterCorner, fact.MissesDiagonal}},
	{"risky-cells", []review.Kind{fact.XSquare, fact.CSquare, fact.ForcedXSquare}},
	{"edges", []review.Kind{fact.AllowsWedge, fact.MissesWedge, fact.MissesStable, fact.UnbalancedEdge, fact.LosesEdge}},
	{"mobility", []review.Kind{fact.GivesMoves, fact.FewMoves, fact.GivesSafeMoves, fact.FewSafeMoves, fact.MissesSqueeze}},
	{"flips", []review.Kind{fact.Frontier, fact.Greedy, fact.MissesQuiet, fact.ManyDirections, fact.Wipeout}},
	{"replies", []review.Kind{fact.OpensReply, fact.LeavesThreat, fact.GivesQuiet, fact.LeavesKeyCell}},
	{"timing", []review.Kind{fact.WrongOrder, fact.LosesAccess, fact.SpendsReserve, fact.CornerCanWait, fact.MissesSacrifice}},
	{"counting", []review.Kind{fact.LosesParity, fact.LosesLastMove, fact.MissesPass, fact.MustPass, fact.AllowsSweep, fact.MissesSweep}},
}

// Kinds lists the names of the kinds of mistake, with [Unexplained] last.
func Kinds() (names []string) {
	for _, kind := range kinds {
		names = append(names, kind.name)
	}
	return append(names, Unexplained)
}

func kindOf(reason review.Kind) string {
	for _, kind := range kinds {
		if slices.Contains(kind.reasons, reason) {
			return kind.name
		}
	}
	return Unexplained
}
