package tournament

import (
	"cmp"
	"slices"
)

// Tiebreak orders players who have the same points.
type Tiebreak int

// The tiebreaks.
const (
	Brightwell Tiebreak = iota // the quotient, then discs
	Discs
)

// Standing is one row of the standings.
type Standing struct {
	Player
	// Place counts from 1. Players whom nothing separates share one.
	Place           int
	Points          float64
	Discs, Quotient int
}

// The Brightwell quotient values an opponent's point at six discs.
const discsForAHalfPoint = 3

// Standings returns every player, best first. A game that is pending counts for nothing yet.
func (t Tournament) Standings(tiebreak Tiebreak) []Standing {
	histories, withdrawn := t.histories(), map[int]bool{}
	for _, p := range t.Players {
		withdrawn[p.ID] = p.Withdrawn
	}
	var rows []Standing
	for _, p := range t.Players {
		h := histories[p.ID]
		// A round without an opponent who stayed counts as a draw against oneself.
		quotient, againstOneself := 0, len(t.Rounds)-h.pending
		for _, game := range h.games {
			if !withdrawn[game.opponent] {
				quotient += game.discs + discsForAHalfPoint*histories[game.opponent].halfPoints
				againstOneself--
			}
		}
		quotient += againstOneself * (t.cells()/2 + discsForAHalfPoint*h.halfPoints)
		rows = append(rows, Standing{Player: p, Points: float64(h.halfPoints) / 2, Discs: h.discs, Quotient: quotient})
	}
	slices.SortStableFunc(rows, tiebreak.compare)
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && tiebreak.compare(rows[i-1], rows[i]) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

func (tiebreak Tiebreak) compare(a, b Standing) int {
	byQuotient := 0
	if tiebreak == Brightwell {
		byQuotient = cmp.Compare(b.Quotient, a.Quotient)
	}
	return cmp.Or(cmp.Compare(b.Points, a.Points), byQuotient, cmp.Compare(b.Discs, a.Discs))
}
