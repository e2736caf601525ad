package report

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

var seeds = flag.Int("seeds", 1, "how many players of each kind to make up")

func newEngine(t *testing.T, size engine.Size) *ai.Engine {
	t.Helper()
	k, err := knowledge.For(size)
	require.NoError(t, err)
	return ai.New(k)
}

// A fault returns the moves that its player is drawn to, if there are any.
type fault func(engine.State) []engine.Cell

func noFault(engine.State) []engine.Cell { return nil }

func opensACorner(s engine.State) []engine.Cell {
	last := int(s.Size()) - 1
	corners := []engine.Cell{s.Size().Cell(0, 0), s.Size().Cell(0, last), s.Size().Cell(last, 0), s.Size().Cell(last, last)}
	open := func(s engine.State, to engine.Player) bool {
		return slices.ContainsFunc(s.LegalMoves(to), func(c engine.Cell) bool { return slices.Contains(corners, c) })
	}
	return slices.DeleteFunc(s.LegalMoves(s.Player()), func(c engine.Cell) bool {
		after, _ := s.Play(c)
		return open(s, s.Player().Opponent()) || !open(after, s.Player().Opponent())
	})
}

func guessesInTheEnding(s engine.State) []engine.Cell {
	if phaseOf(s) != Ending {
		return nil
	}
	return s.LegalMoves(s.Player())
}

// usualMove is that of a fair player, who misjudges each move by a few discs.
func usualMove(t *testing.T, e *ai.Engine, s engine.State, random *rand.Rand) (move engine.Cell) {
	t.Helper()
	const misjudgement = 4
	found, err := e.Search(t.Context(), s.Position(), ai.Limits{Depth: 2, Best: ai.AllMoves, Repeatable: true}, nil)
	require.NoError(t, err)
	best := 0.0
	for i, v := range found.Variations {
		if seeming := v.Discs + misjudgement*random.NormFloat64(); i == 0 || seeming > best {
			move, best = v.Move, seeming
		}
	}
	return move
}

// madeUpGames are those of a player who has a fault, and is otherwise as good as the opponents.
func madeUpGames(t *testing.T, e *ai.Engine, drawnTo fault, n int, seed uint64) (games []Game) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for number := range n {
		side := engine.Player(number % 2)
		game, err := engine.NewGame(engine.Size6)
		require.NoError(t, err)
		start := game.State().Position()
		for s := game.State(); !s.Over(); s = game.State() {
			move := usualMove(t, e, s, random)
			if moves := drawnTo(s); s.Player() == side && len(moves) > 0 {
				move = moves[random.IntN(len(moves))]
			}
			game, err = game.Play(move)
			require.NoError(t, err)
		}
		judged, err := Judge(t.Context(), e, game, false)
		require.NoError(t, err)
		games = append(games, Game{Number: number, Start: start, Moves: game.Transcript(), Side: side, Judgement: judged})
	}
	return games
}

func weaknesses(figures ...[]Figure) (names []string) {
	for _, f := range slices.Concat(figures...) {
		if f.Weak {
			names = append(names, f.Name)
		}
	}
	return names
}

const plantedGames = 40

func TestAPlayerWhoGivesAwayCornersIsNamedWithThat(t *testing.T) {
	e := newEngine(t, engine.Size6)
	for seed := range uint64(*seeds) {
		r := New(madeUpGames(t, e, opensACorner, plantedGames, seed))
		assert.Equal(t, []string{"gives-corners"}, weaknesses(r.Kinds), "seed %d", seed)
		assert.Equal(t, "gives-corners", kindOf(r.Kinds[0].Reason))
	}
}

func TestAPlayerWhoErrsInEndingsIsNamedWithThat(t *testing.T) {
	e := newEngine(t, engine.Size6)
	for seed := range uint64(*seeds) {
		r := New(madeUpGames(t, e, guessesInTheEnding, plantedGames, seed))
		assert.Equal(t, []string{Ending}, weaknesses(r.Phases), "seed %d", seed)
	}
}

// Drawing many players from one pool of games shows the rate of false alarms without searching for each.
func TestAPlayerWithNoFaultIsNamedWithNone(t *testing.T) {
	pool := madeUpGames(t, newEngine(t, engine.Size6), noFault, plantedGames**seeds, 1)
	r := New(pool[:plantedGames])
	assert.False(t, r.TooFew)
	assert.Empty(t, weaknesses(r.Kinds, r.Phases))

	random, players := rand.New(rand.NewPCG(1, 0)), 100**seeds
	for _, n := range []int{FewestForWeakness, plantedGames} {
		alarms := 0
		for range players {
			random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
			for i := range n {
				pool[i].Side = engine.Player(random.IntN(2))
			}
			if r := New(pool[:n]); len(weaknesses(r.Kinds, r.Phases)) > 0 {
				alarms++
			}
		}
		t.Logf("%d false alarms in %d reports of %d games", alarms, players, n)
		assert.LessOrEqual(t, float64(alarms), falseAlarms*float64(players))
	}
}
