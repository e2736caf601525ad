// Package tournament pairs the rounds of a tournament and ranks its players. It reads
// and writes the federations' .elo file.
package tournament

import (
	"cmp"
	"slices"

	"reversi/engine"
)

// Tournament is the players, and the rounds so far. Games name their players by ID.
type Tournament struct {
	Name, Country, Date, Sender string
	// Size is the board; zero is 8 × 8.
	Size    engine.Size
	Players []Player
	Rounds  []Round
	// Finals are the play-offs after the rounds. They count for no standing.
	Finals []Game
}

// Before returns the tournament as it stood before a round, counting from 1. If that round
// has been played, those who had no part in it are withdrawn.
func (t Tournament) Before(round int) Tournament {
	if round > len(t.Rounds) {
		return t
	}
	present := t.Rounds[round-1].Players()
	t.Players, t.Rounds, t.Finals = slices.Clone(t.Players), slices.Clip(t.Rounds[:round-1]), nil
	for i, p := range t.Players {
		t.Players[i].Withdrawn = !slices.Contains(present, p.ID)
	}
	return t
}

// Player is one entry of a tournament.
type Player struct {
	ID                             int
	FamilyName, FirstName, Country string
	// Withdrawn players are not paired again.
	Withdrawn bool
}

// Name returns the family name, then the first name if there is one.
func (p Player) Name() string {
	if p.FamilyName == "" || p.FirstName == "" {
		return p.FamilyName + p.FirstName
	}
	return p.FamilyName + " " + p.FirstName
}

// Round is the games of one round. A player with neither a game nor a bye is absent.
type Round struct {
	Games []Game
	Byes  []int
}

// Players returns the IDs of those who have a game or a bye.
func (r Round) Players() (ids []int) {
	for _, g := range r.Games {
		ids = append(ids, g.Black, g.White)
	}
	return append(ids, r.Byes...)
}

// Outcome is how a game has ended.
type Outcome int

// The outcomes. A game that is lost on time, resigned or not played is won by all the discs.
const (
	Pending Outcome = iota
	BlackWon
	WhiteWon
	Drawn
	NeitherCame
)

// Game is one pairing and its result.
type Game struct {
	Black, White           int
	Outcome                Outcome
	BlackDiscs, WhiteDiscs int
	// Some files leave out the score, or who had Black.
	DiscsUnknown, ColoursUnknown bool
}

// side is a game as one of its players had it.
type side struct {
	player, opponent int
	// colour is +1 for Black, -1 for White, and 0 if it is unknown.
	colour            int
	halfPoints, discs int
}

const (
	halfPointsForAWin  = 2
	halfPointsForADraw = 1
)

func (t Tournament) sides(g Game) [2]side {
	black, white := side{g.Black, g.White, +1, 0, g.BlackDiscs}, side{g.White, g.Black, -1, 0, g.WhiteDiscs}
	switch g.Outcome {
	case BlackWon:
		black.halfPoints = halfPointsForAWin
	case WhiteWon:
		white.halfPoints = halfPointsForAWin
	case Drawn:
		black.halfPoints, white.halfPoints = halfPointsForADraw, halfPointsForADraw
	case Pending, NeitherCame:
	}
	if g.DiscsUnknown {
		black.discs, white.discs = t.cells()/2, t.cells()/2
	}
	if g.ColoursUnknown {
		black.colour, white.colour = 0, 0
	}
	return [2]side{black, white}
}

func (t Tournament) cells() int {
	size := int(cmp.Or(t.Size, engine.Size8))
	return size * size
}

func (t Tournament) discsForABye() int {
	if t.Size == engine.Size6 {
		return 22
	}
	return 40
}

// history is what one player has done so far.
type history struct {
	games                   []side
	byes, halfPoints, discs int
	// pending counts the games that have yet to end.
	pending int
}

// histories returns each player's history by ID.
func (t Tournament) histories() map[int]history {
	all := map[int]history{}
	for _, round := range t.Rounds {
		for _, g := range round.Games {
			for _, s := range t.sides(g) {
				h := all[s.player]
				if g.Outcome == Pending {
					h.pending++
				} else {
					h.games, h.halfPoints, h.discs = append(h.games, s), h.halfPoints+s.halfPoints, h.discs+s.discs
				}
				all[s.player] = h
			}
		}
		for _, id := range round.Byes {
			h := all[id]
			h.byes, h.halfPoints, h.discs = h.byes+1, h.halfPoints+halfPointsForAWin, h.discs+t.discsForABye()
			all[id] = h
		}
	}
	return all
}
