package tournament

import (
	"cmp"
	"slices"
)

// gaps is the rounds in which one player has no game.
type gaps struct {
	id     int
	rounds []int
	// byes is how many of them were byes.
	byes int
	// first and last are the rounds of the player's first and last games.
	first, last int
}

// findByes tells byes from absences, and so who has withdrawn. A file writes neither, but the
// points of a player's own line include their byes.
func (r *eloReader) findByes() {
	all := r.gaps()
	// Those who leave no choice go first, and rule their rounds out for the others.
	slices.SortStableFunc(all, func(a, b gaps) int { return cmp.Compare(len(a.rounds)-a.byes, len(b.rounds)-b.byes) })
	for _, g := range all {
		// A round seldom has two byes, and a bye falls while the player is there.
		distance := func(round int) int { return max(0, g.first-round, round-g.last) }
		slices.SortStableFunc(g.rounds, func(a, b int) int {
			return cmp.Or(cmp.Compare(len(r.Rounds[a].Byes), len(r.Rounds[b].Byes)), cmp.Compare(distance(a), distance(b)))
		})
		for _, round := range g.rounds[:g.byes] {
			r.Rounds[round].Byes = append(r.Rounds[round].Byes, g.id)
		}
	}
	if len(r.Rounds) == 0 {
		return
	}
	// A player who has had no round yet is a latecomer.
	stayed, histories := r.Rounds[len(r.Rounds)-1].Players(), r.histories()
	for i, p := range r.Players {
		_, came := histories[p.ID]
		r.Players[i].Withdrawn = came && !slices.Contains(stayed, p.ID)
	}
}

func (r *eloReader) gaps() (all []gaps) {
	histories, present := r.histories(), make([][]int, len(r.Rounds))
	for i, round := range r.Rounds {
		present[i] = round.Players()
	}
	for _, p := range r.Players {
		g := gaps{id: p.ID, first: len(r.Rounds)}
		for round, ids := range present {
			if slices.Contains(ids, p.ID) {
				g.first, g.last = min(g.first, round), round
			} else {
				g.rounds = append(g.rounds, round)
			}
		}
		if points, stated := r.stated[p.ID]; stated {
			g.byes = min(len(g.rounds), max(0, int(points-float64(histories[p.ID].halfPoints)/2)))
		} else if len(g.rounds) == 1 && len(present[g.rounds[0]]) == len(r.Players)-1 {
			g.byes = 1 // the odd one out, and for that round alone
		}
		all = append(all, g)
	}
	return all
}
