package main

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/internal/fact"
	"reversi/engine/record"
	"reversi/engine/review"
)

var colourNames = [2]string{"Black", "White"}

// reasonTexts is terser than the page's sentences, which are for beginners.
var reasonTexts = map[review.Kind]string{
	fact.Wipeout:           "loses every disc, the last to {1}; {2} does not",
	fact.GivesCorner:       "gives access to the corner {1}; {2} does not",
	fact.OpensDiagonal:     "leaves the diagonal to the corner {1} open; {2} does not",
	fact.LosesCorner:       "loses the corner {1} later; {2} does not",
	fact.GivesCornerEarly:  "gives the corner {1} at once; {2} puts that off",
	fact.CornerCanWait:     "the corner {1} could wait: {2} keeps it for later",
	fact.WrongOrder:        "{1} could wait, whereas the opponent takes {2}",
	fact.MissesCorner:      "misses the corner {1}",
	fact.MissesLaterCorner: "misses the corner {1}, which {2} wins later",
	fact.XSquare:           "{1} is diagonally next to the empty corner {2}",
	fact.CSquare:           "{1} is on the edge next to the empty corner {2}",
	fact.AllowsWedge:       "allows a wedge at {1}, between {2} and {3}",
	fact.MissesWedge:       "misses the wedge at {1}, between {2} and {3}",
	fact.MissesStable:      "stable edge discs: {3}, against {2} after {1}",
	fact.LosesEdge:         "the opponent ends with {3} discs of the edge {1}-{2}, against {4} after {5}",
	fact.MissesPass:        "misses {1}, which makes the opponent pass",
	fact.MustPass:          "has to pass after the reply {1}; playing {2} avoids it",
	fact.LosesParity:       "enters an even region of {1} cells, where the opponent plays last ({2}); {3} keeps that move",
	fact.LosesLastMove:     "gives up the last move of the game ({1}); {2} keeps it",
	fact.GivesMoves:        "gives the opponent {1} moves, against {2} after {3}",
	fact.FewMoves:          "moves left after {1}: {2}, against {3} with {4}",
	fact.Frontier:          "leaves {1} discs next to empty cells, against {2} after {3}",
	fact.Greedy:            "flips {1} discs early, where {3} flips {2}",
	fact.OpensReply:        "opens {1}, the opponent's best reply; {2} does not",
	fact.LeavesKeyCell:     "leaves {1} to the opponent, whose best reply it is",
	fact.LeavesThreat:      "leaves the opponent's best reply {1}, which {2} takes away",
	fact.MissesSacrifice:   "guards the corner {1}, which {2} rightly gives up",
	fact.MissesDiagonal:    "misses control of the diagonal {1}-{2}, which {3} takes",
	fact.ForcedXSquare:     "leads to {1}, diagonally next to the empty corner {2}; {3} does not",
	fact.UnbalancedEdge:    "leaves an unbalanced edge, open at {1} and exposed at {2}; {3} does not",
	fact.GivesSafeMoves:    "the opponent's moves away from empty corners: {1}, against {2} after {3}",
	fact.FewSafeMoves:      "moves away from empty corners, once {1} is played: {2}, against {3} with {4}",
	fact.MissesSqueeze:     "the line of {4} cuts the opponent's moves away from empty corners to {2} after {1}, against {3}",
	fact.GivesQuiet:        "allows the quiet reply {1}; {2} allows none",
	fact.MissesQuiet:       "flips discs next to empty cells; {1} flips none",
	fact.ManyDirections:    "flips in {1} directions, where {2} flips in one",
	fact.LosesAccess:       "loses access to {1} after {2}; {3} could wait",
	fact.SpendsReserve:     "spends the spare move {1}, and leaves {2} open to the opponent",
	fact.AllowsSweep:       "allows {1}, which flips {2} discs for good; {3} saves them",
	fact.MissesSweep:       "misses {2} discs that {1} flips for good, in the line of {3}",
}

func reasonText(r review.Reason) string {
	text := reasonTexts[r.Kind]
	for i, blank := range r.Blanks() {
		text = strings.ReplaceAll(text, "{"+strconv.Itoa(i+1)+"}", blank)
	}
	return text
}

func reviewAsText(game record.Record, moves []review.Move, official bool) string {
	var text strings.Builder
	end := game.Game.State()
	scores := end.Scores()
	if official {
		scores = end.OfficialScores()
	}
	fmt.Fprintf(&text, "Game %d: %s %d-%d %s", game.Number, cmp.Or(game.Black, colourNames[engine.Black]),
		scores[engine.Black], scores[engine.White], cmp.Or(game.White, colourNames[engine.White]))
	if !end.Over() {
		text.WriteString(" (unfinished)")
	}
	if len(moves) == 0 {
		return text.String() + "\nNo moves to judge.\n\n"
	}
	text.WriteString("\nLead is Black's expected margin, in discs. ? marks a mistake, and ~ an estimate, whose\nreasons tell of the play expected.\n\n  #  Player  Move  Lead  Best  Loss\n")
	for i, m := range moves {
		writeReviewedMove(&text, i+1, m)
	}
	text.WriteString("\n")
	for player, s := range review.Summarize(moves) {
		fmt.Fprintf(&text, "%s: discs lost %d, mistakes %d, best moves %d of %d", colourNames[player], s.Lost, s.Mistakes, s.Best, s.Choices)
		for rank, i := range review.TurningPoints(moves, engine.Player(player)) {
			lead := [...]string{"costliest move", "then", "then"}[rank]
			fmt.Fprintf(&text, ", %s %d (%s)", lead, i+1, end.Size().Square(moves[i].Played.Move))
		}
		text.WriteString("\n")
	}
	return text.String() + "\n"
}

func writeReviewedMove(text *strings.Builder, number int, m review.Move) {
	size := m.Before.Size()
	estimate, mark := "~", ""
	if m.Exact {
		estimate = ""
	}
	if m.Mistake() {
		mark = "?"
	}
	lead := fmt.Sprintf("%s%+d", estimate, int(math.Round(m.Lead())))
	fmt.Fprintf(text, "%3d  %-6s  %-4s  %4s", number, colourNames[m.Before.Player()], size.Square(m.Played.Move)+mark, lead)
	if m.Imposed {
		text.WriteString("  imposed")
	} else if m.Loss > 0 {
		fmt.Fprintf(text, "  %-4s  %4s", size.Square(m.Best.Move), estimate+strconv.Itoa(m.Loss))
	}
	text.WriteString("\n")
	const indent, shownPlies = "               ", 8
	for _, r := range m.Reasons {
		fmt.Fprintln(text, indent+reasonText(r))
	}
	if m.Mistake() {
		fmt.Fprintln(text, indent+"better:", strings.Join(squareNames(size, m.Best.Line[:min(shownPlies, len(m.Best.Line))]), " "))
	}
}
