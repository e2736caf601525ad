package report

import (
	"cmp"
	"slices"

	"reversi/engine"
	"reversi/engine/library"
)

// MostGames is how many games a report takes, unless it is asked for more.
const MostGames = 200

// Game is a game that a report may take. It holds its moves as text, so that a large
// file is cheap to choose from.
type Game struct {
	// Number is the caller's name for the game, by which a [Figure] lists it.
	Number int
	Names  [2]string
	// Date is "2024-03-17", "2024-03" or "2024". Any other counts as its year, if it has one.
	Date  string
	Start engine.Position
	Moves string
	// Imposed counts the first moves, which the players did not choose.
	Imposed int

	// Side is the player's colour, which [Choose] sets.
	Side      engine.Player
	Judgement Judgement
}

// Replay returns the game's moves, played.
func (g *Game) Replay() (engine.Game, error) {
	return engine.GameFrom(g.Start.State()).PlayTranscript(g.Moves)
}

// Choose returns the latest games of the player who has these names, the latest first, and
// how many that player has in all. Of games with the same date, the last given is the latest.
//
// It leaves out a game with no move of the players' own, one that has the player on both
// sides, and a second copy of a game, which would pass for more evidence.
func Choose(games []Game, names []string, most int) (chosen []Game, found int) {
	type identity struct {
		start                 engine.Position
		moves, date, opponent string
	}
	own, keys, seen := map[string]bool{}, nameKeys{}, map[identity]bool{}
	for _, name := range names {
		own[keys.of(name)] = true
	}
	for _, g := range slices.Backward(games) {
		black, white := own[keys.of(g.Names[engine.Black])], own[keys.of(g.Names[engine.White])]
		if g.Side = engine.Black; white {
			g.Side = engine.White
		}
		id := identity{g.Start, g.Moves, g.Date, keys.of(g.Names[g.Side.Opponent()])}
		if black != white && len(g.Moves) > g.Imposed*len("a1") && !seen[id] {
			seen[id], g.Date = true, library.KnownDate(g.Date)
			chosen = append(chosen, g)
		}
	}
	slices.SortStableFunc(chosen, func(a, b Game) int { return cmp.Compare(b.Date, a.Date) })
	return chosen[:min(len(chosen), most)], len(chosen)
}

// monthOf returns "2024-03", "2024" or nothing.
func monthOf(date string) string {
	date = library.KnownDate(date)
	return date[:min(len(date), len("2006-01"))]
}
