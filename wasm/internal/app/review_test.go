package app_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/review"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

// lopsidedGame is on 6 × 6, has passes and forced moves, and ends 29–3.
const lopsidedGame = "d5e5c2b4a5c5e4b2c6d6d2f4f5f6a1b6e6a4a6c1b5a3b3d1a2b1e1e3"

func judged(t *testing.T) (*scenario.Tab, engine.Game) {
	t.Helper()
	game, err := engine.Replay(engine.Size6, lopsidedGame)
	require.NoError(t, err)
	return scenario.NewTab(t).Run("open #game="+lopsidedGame, "worker answers"), game
}

// ending is lopsidedGame from where every value is proven, so that no count can
// depend on what a search had in its tables.
func ending(t *testing.T) (*scenario.Tab, []review.Move) {
	t.Helper()
	const skipped = 14
	whole, err := engine.Replay(engine.Size6, lopsidedGame)
	require.NoError(t, err)
	game, err := engine.GameFrom(whole.Prefix(skipped).State()).PlayTranscript(lopsidedGame[2*skipped:])
	require.NoError(t, err)
	known, err := knowledge.For(engine.Size6)
	require.NoError(t, err)
	moves, err := review.Options{}.Game(t.Context(), ai.New(known), game, review.Quick, review.Full, nil)
	require.NoError(t, err)
	return scenario.NewTab(t).Run("open #"+mode.GameLink(game), "worker answers"), moves
}

func TestThePageCountsBestMovesAsTheEngineDoes(t *testing.T) {
	tab, moves := ending(t)
	summaries := review.Summarize(moves)
	require.Less(t, summaries[0].Choices+summaries[1].Choices, len(moves), "forced moves are where the counts could part")
	for player, s := range summaries {
		assert.Regexp(t, fmt.Sprintf(`Player %d %d mistakes? %d discs? lost %d best moves? of %d `, player+1, s.Mistakes, s.Lost, s.Best, s.Choices), tab.Shown())
	}
}

func TestOneWorkerProvesTheEndingBackwardsWhileAnotherEstimates(t *testing.T) {
	tab := scenario.NewTab(t).Run("open #game="+lopsidedGame, "cores 2", "type End")
	var proven, provers, estimators []int
	for len(tab.Requests()) > 0 && len(proven) < 6 {
		request := tab.Requests()[0]
		if game, _ := request.Record.Game(); request.Kind == job.Judge && request.Effort == job.Thorough {
			if empties := game.State().Empties(); empties <= 22 {
				proven, provers = append(proven, empties), append(provers, tab.Taker(&request))
			} else {
				estimators = append(estimators, tab.Taker(&request))
			}
		}
		tab.Run("worker answers-once")
	}
	require.Equal(t, []int{17, 18, 19, 20, 21, 22}, proven)
	assert.Len(t, slices.Compact(provers), 1)
	assert.Equal(t, []int{1 - provers[0]}, slices.Compact(estimators))
}

func TestEachMistakeIsPlayedAgain(t *testing.T) {
	tab, moves := ending(t)
	mistakes, seen := review.Summarize(moves)[engine.White].Mistakes, 0
	require.Positive(t, mistakes)
	tab.Run("press Learn from your mistakes (Player 2)")
	for _, move := range moves {
		if !move.Mistake() || move.Before.Player() != engine.White {
			continue
		}
		seen++
		best := engine.Size6.Square(move.Values[0].Move)
		tab.Run(fmt.Sprintf("in panel Mistake %d of %d", seen, mistakes), `
			attribute board data-turn=1
			marked data-value -
			note-square slip = data-pointer=slip
			play $slip
			in panel Not this one
			press Try again | Hint`)
		assert.Equal(t, "row", tab.CellAttribute(best, "data-pointer"))
		tab.Run("play "+best, "worker answers", "hears Yes!", "press "+ui.Either(seen == mistakes, "Finish", "Next mistake"))
	}
	tab.Run("hears That was the last mistake.")
}

// perfectLead is a player's final lead after best play, by plain minimax.
func perfectLead(position engine.State, player engine.Player) int {
	if position.Over() {
		return position.Scores()[player] - position.Scores()[player.Opponent()]
	}
	best := -position.Size().Cells()
	for _, c := range position.LegalMoves(position.Player()) {
		next, _ := position.Play(c)
		best = max(best, perfectLead(next, position.Player()))
	}
	if position.Player() != player {
		return -best
	}
	return best
}

func TestEveryLegalMoveHasAValueAndProvenOnesAreRight(t *testing.T) {
	tab, game := judged(t)
	tab.Run("type End")
	for ply := game.Len() - 1; ply >= 0; ply-- {
		tab.Run("type ArrowLeft")
		position := game.Prefix(ply).State()
		legal := position.LegalMoves(position.Player())
		assert.Len(t, tab.Marked("data-value"), len(legal), ply)
		if position.Empties() <= 20 {
			assert.Len(t, tab.Marked("data-proven"), len(legal), ply)
		}
		for _, c := range legal {
			if next, _ := position.Play(c); position.Empties() <= 8 {
				shown := strings.TrimPrefix(tab.CellAttribute(engine.Size6.Square(c), "data-value"), "+")
				assert.Equal(t, strconv.Itoa(perfectLead(next, position.Player())), shown, ply)
			}
		}
	}
}
