package opening

import (
	"errors"
	"hash/maphash"
	"slices"

	"reversi/engine"
)

// MaxGames is how many games an [Explorer] holds. The whole WTHOR base has fewer.
const MaxGames = 200_000

var errFull = errors.New("an explorer holds up to 200,000 games")

// Explorer finds the games that went through a position. The zero value is empty
// and ready to use. A game takes about 250 bytes.
type Explorer struct {
	games []game
	seed  maphash.Seed
}

type game struct {
	start engine.State
	// steps has an entry for each position, the start included.
	steps   []step
	outcome Tally
}

// step is a position and the move made there. Only a game whose fingerprint fits is
// replayed, so a search reads one step of most games.
type step struct {
	fingerprint [2]byte
	move        int8
}

// Tally counts games by their result. Games includes the unfinished ones.
type Tally struct {
	Games, Draws int32
	// Wins are Black's and White's.
	Wins [2]int32
}

func (t *Tally) add(other Tally) {
	*t = Tally{t.Games + other.Games, t.Draws + other.Draws, [2]int32{t.Wins[0] + other.Wins[0], t.Wins[1] + other.Wins[1]}}
}

// Move is a move that was played, and how those games ended.
type Move struct {
	Cell engine.Cell
	Tally
}

// Add adds a game, or fails once there are [MaxGames]. Indexes count from 0, in the
// order added.
func (e *Explorer) Add(played engine.Game, outcome engine.Outcome) error {
	switch len(e.games) {
	case MaxGames:
		return errFull
	case 0:
		e.seed = maphash.MakeSeed()
	}
	g := game{steps: make([]step, played.Len()+1), outcome: Tally{Games: 1}}
	for i, next := len(g.steps)-1, engine.NoCell; i >= 0; i-- {
		g.start = played.State()
		g.steps[i], next = step{e.fingerprint(g.start.Position()), int8(next)}, g.start.Last()
		played, _ = played.Undo() // fails only at the start, which comes last
	}
	switch {
	case !outcome.Over():
	case outcome.Winner == engine.Nobody:
		g.outcome.Draws = 1
	default:
		g.outcome.Wins[outcome.Winner] = 1
	}
	e.games = append(e.games, g)
	return nil
}

func (e *Explorer) fingerprint(position engine.Position) [2]byte {
	hash := maphash.Comparable(e.seed, position)
	return [2]byte{byte(hash), byte(hash >> 8)}
}

// At returns the indexes of the games that went through a position in any
// orientation, and the moves that they made there, the commonest first. The moves
// are turned to fit the position as given, and those that its own symmetry makes
// alike count as one.
func (e *Explorer) At(position engine.Position) (games []int, moves []Move) {
	if len(e.games) == 0 {
		return nil, nil
	}
	var (
		images       [8]engine.Position
		fingerprints [8][2]byte
		played       [8][64]Tally // by image and cell
	)
	for i, y := range engine.Symmetries() {
		images[i] = position.Transform(y)
		fingerprints[i] = e.fingerprint(images[i])
	}
	empties := position.State().Empties()
	for index := range e.games {
		g := &e.games[index]
		ply := g.start.Empties() - empties
		if ply < 0 || ply >= len(g.steps) || !slices.Contains(fingerprints[:], g.steps[ply].fingerprint) {
			continue
		}
		if image := slices.Index(images[:], g.after(ply)); image >= 0 {
			if games = append(games, index); ply < len(g.steps)-1 {
				played[image][g.steps[ply].move].add(g.outcome)
			}
		}
	}
	return games, gather(position, &played)
}

func (g *game) after(ply int) engine.Position {
	state := g.start
	for _, s := range g.steps[:ply] {
		state, _ = state.Play(engine.Cell(s.move)) // it came from a Game
	}
	return state.Position()
}

// gather turns the moves of each image back, and sums those that lead to the same
// position under the cell that most of them used.
func gather(position engine.Position, played *[8][64]Tally) (moves []Move) {
	var byCell [64]Move
	for image, y := range engine.Symmetries() {
		for cell, tally := range played[image] {
			if tally.Games > 0 {
				turned := y.Inverse().Cell(position.Size(), engine.Cell(cell))
				byCell[turned].Cell = turned
				byCell[turned].add(tally)
			}
		}
	}
	commonestFirst := func(a, b Move) int { return int(b.Games - a.Games) }
	slices.SortStableFunc(byCell[:], commonestFirst)
	var reached []engine.Position
	for _, move := range byCell {
		if move.Games == 0 {
			break
		}
		next, _ := position.State().Play(move.Cell) // a game made it
		canonical, _ := next.Position().Canonical()
		if alike := slices.Index(reached, canonical); alike >= 0 {
			moves[alike].add(move.Tally)
		} else {
			moves, reached = append(moves, move), append(reached, canonical)
		}
	}
	slices.SortStableFunc(moves, commonestFirst)
	return moves
}
