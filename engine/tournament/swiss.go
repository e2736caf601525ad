package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"reversi/engine/tournament/internal/matching"
)

// entrant is a player of the round being paired.
type entrant struct {
	id int
	history
	// balance is Blacks minus Whites, and lastColour that of the latest game.
	balance, lastColour int
}

// Swiss pairs the next round among the players who have not withdrawn. Of all the ways to pair them it takes one with:
//
//  1. the fewest rematches and second byes; then
//  2. the smallest sum of differences in points, a bye being an opponent with none; then
//  3. the least sum of squares of each player's Blacks minus Whites.
//
// The leaders' games come first. The same rounds give the same pairing, in whatever order the players are listed.
func (t Tournament) Swiss() (round Round) {
	field := t.field()
	weights := weightsFor(len(field), len(t.Rounds)+1)
	// In an odd field, the bye is one more vertex.
	mates := matching.Perfect(len(field)+len(field)%2, func(a, b int) int64 {
		if b == len(field) {
			return weights.ofBye(field[a])
		}
		return weights.ofGame(field[a], field[b])
	})
	for a, b := range mates[:len(field)] {
		switch {
		case b == len(field):
			round.Byes = []int{field[a].id}
		case a < b:
			black, white := giveColours(field[a], field[b])
			round.Games = append(round.Games, Game{Black: black.id, White: white.id})
		}
	}
	return round
}

// field lists the entrants by points. Equals are shuffled, so that a first round does not follow the players' numbers.
func (t Tournament) field() (field []entrant) {
	histories := t.histories()
	for _, p := range t.Players {
		if p.Withdrawn {
			continue
		}
		e := entrant{id: p.ID, history: histories[p.ID]}
		for _, game := range e.games {
			e.balance, e.lastColour = e.balance+game.colour, game.colour
		}
		field = append(field, e)
	}
	lot := func(e entrant) uint64 { return rand.NewPCG(uint64(e.id), uint64(len(t.Rounds))).Uint64() }
	slices.SortFunc(field, func(a, b entrant) int {
		return cmp.Or(cmp.Compare(b.halfPoints, a.halfPoints), cmp.Compare(lot(a), lot(b)))
	})
	return field
}

// giveColours gives Black to the player who has had it less, or else to the one who has just had White.
func giveColours(a, b entrant) (black, white entrant) {
	if cmp.Or(cmp.Compare(a.balance, b.balance), cmp.Compare(a.lastColour, b.lastColour)) > 0 {
		return b, a
	}
	return a, b
}

// weights turn the three criteria into one cost: a unit of each outweighs all that the later ones can add up to.
type weights struct{ repeat, halfPoint int64 }

func weightsFor(players, rounds int) weights {
	halfPoint := int64(players*rounds*rounds + 1)
	return weights{halfPoint * int64(players*rounds*halfPointsForAWin+1), halfPoint}
}

func (w weights) ofGame(a, b entrant) int64 {
	black, white := giveColours(a, b)
	rematch := slices.ContainsFunc(a.games, func(game side) bool { return game.opponent == b.id })
	return w.cost(rematch, max(a.halfPoints-b.halfPoints, b.halfPoints-a.halfPoints), square(black.balance+1)+square(white.balance-1))
}

func (w weights) ofBye(e entrant) int64 { return w.cost(e.byes > 0, e.halfPoints, square(e.balance)) }

func (w weights) cost(repeat bool, halfPoints, colours int) int64 {
	cost := w.halfPoint*int64(halfPoints) + int64(colours)
	if repeat {
		cost += w.repeat
	}
	return cost
}

func square(n int) int { return n * n }
