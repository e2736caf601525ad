package opening

import (
	"errors"

	"reversi/engine"
)

// MaxGames is how many games an [Explorer] holds. The whole WTHOR base has fewer.
const MaxGames = 200_000

var errFull = errors.New("an explorer holds up to 200,000 games")

// Explorer finds the games that went through a position. The zero value is empty
// and ready to use. A game takes about 100 bytes.
type Explorer struct{ games []game }

type game struct {
	start   *engine.State
	moves   Packed
	outcome Tally
}

// Tally counts games by their result. Games includes the unfinished ones.
type Tally struct {
	Games, Draws int32
	// Wins are Black's and White's.
	Wins [2]int32
}

// TallyOf counts one game.
func TallyOf(outcome engine.Outcome) Tally {
	t := Tally{Games: 1}
	switch {
	case !outcome.Over():
	case outcome.Winner == engine.Nobody:
		t.Draws = 1
	default:
		t.Wins[outcome.Winner] = 1
	}
	return t
}

// Add counts the games of another tally too.
func (t *Tally) Add(other Tally) {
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
	if len(e.games) == MaxGames {
		return errFull
	}
	start := new(played.Prefix(0).State())
	if last := len(e.games) - 1; last >= 0 && *e.games[last].start == *start {
		start = e.games[last].start
	}
	e.games = append(e.games, game{start, Pack(played), TallyOf(outcome)})
	return nil
}

// At returns the indexes of the games that went through a position in any
// orientation, and the moves that they made there, as [Probe.Moves] does.
func (e *Explorer) At(position engine.Position) (games []int, moves []Move) {
	probe := NewProbe(position)
	for index, g := range e.games {
		if probe.Visit(g.start, g.moves, g.outcome) {
			games = append(games, index)
		}
	}
	return games, probe.Moves()
}
